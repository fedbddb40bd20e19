//! `TicTacToe` and `simulate`.

mod random;

use inarow::{Cell, MoveError, Player, TicTacToe, simulate};
use proptest::prelude::*;

fn results(n: usize, players: usize, moves: &[(usize, usize, u8)]) -> Result<Vec<u8>, String> {
    let moves = moves
        .iter()
        .map(|&(row, col, player)| (Cell::new(row, col), Player::new(player).unwrap()));
    let winners = simulate(n, players, moves).map_err(|error| error.to_string())?;
    Ok(winners
        .into_iter()
        .map(|winner| winner.map_or(0, Player::number))
        .collect())
}

#[test]
#[rustfmt::skip]
fn each_kind_of_line_wins() {
    let check = |n, moves: &[_], expected: &[u8]| assert_eq!(results(n, 2, moves).unwrap(), expected);
    check(3, &[(0,0,1), (0,2,2), (2,2,1), (1,1,2), (2,0,1), (1,0,2), (2,1,1)], &[0, 0, 0, 0, 0, 0, 1]);
    check(1, &[(0,0,2)], &[2]);
    check(4, &[(0,1,1), (0,0,2), (1,0,1), (1,1,2), (2,3,1), (2,2,2), (3,2,1), (3,3,2)], &[0, 0, 0, 0, 0, 0, 0, 2]);
    check(3, &[(0,0,1), (0,2,2), (1,0,1), (1,1,2), (2,2,1), (2,0,2)], &[0, 0, 0, 0, 0, 2]);
    check(3, &[(0,1,2), (0,0,1), (1,1,2), (1,0,1), (2,2,2), (2,0,1)], &[0, 0, 0, 0, 0, 1]);
    check(3, &[], &[]);
}

#[test]
fn an_error_names_the_move_or_the_rule() {
    let error = |n, moves: &[_]| results(n, 2, moves).unwrap_err();
    assert_eq!(
        error(3, &[(0, 0, 1), (0, 0, 2)]),
        "move at index 1: the cell is taken"
    );
    assert_eq!(
        error(128, &[(127, 127, 1), (127, 127, 1)]),
        "move at index 1: the cell is taken"
    );
    assert_eq!(
        error(3, &[(3, 0, 1)]),
        "move at index 0: it is off the board"
    );
    assert_eq!(
        error(3, &[(0, 0, 3)]),
        "move at index 0: the game has no such player"
    );
    assert_eq!(
        error(2000, &vec![(0, 1, 1); 2000]),
        "move at index 1999: a cell in its line was played twice"
    );
    assert_eq!(error(0, &[]), "n must be from 1 to 1000000, not 0");
}

#[test]
fn the_largest_board_is_won_on_the_last_cell_of_a_diagonal() {
    let n = 1_000_000;
    let (mut game, player) = (TicTacToe::new(n, 255).unwrap(), Player::new(255).unwrap());
    let wins = (0..n).position(|i| {
        game.play(Cell::new(i, n - 1 - i), player)
            .unwrap()
            .is_some()
    });
    assert_eq!(wins, Some(n - 1));
    assert_eq!(game.play(Cell::new(0, 0), player), Err(MoveError::GameOver));
}

#[test]
fn a_repeated_cell_never_wins_on_a_large_board() {
    const N: usize = 129;
    let lines: [fn(usize) -> Cell; 4] = [
        |place| Cell::new(5, place),
        |place| Cell::new(place, 5),
        |place| Cell::new(place, place),
        |place| Cell::new(place, N - 1 - place),
    ];
    let swapped = |old: &[usize], new: &[usize]| {
        let kept = (0..N).filter(|place| !old.contains(place));
        new.iter().copied().chain(kept).collect::<Vec<_>>()
    };
    // The last two have the plain sum of a full line, and the last has its sum of squares too.
    let repeats = [
        vec![0; N],
        swapped(&[7], &[8]),
        swapped(&[0, 3], &[1, 2]),
        swapped(&[0, 4, 5], &[1, 2, 6]),
    ];
    for (line, places) in lines
        .iter()
        .flat_map(|line| repeats.iter().map(move |it| (line, it)))
    {
        let mut board = TicTacToe::new(N, 2).unwrap();
        for &place in &places[..N - 1] {
            assert_eq!(board.play(line(place), Player::X), Ok(None));
        }
        let before = board.clone();
        assert_eq!(
            board.play(line(places[N - 1]), Player::X),
            Err(MoveError::Repeated)
        );
        assert_eq!(board, before);
    }
}

#[test]
fn a_line_goes_on_after_a_refused_repeat_and_takes_no_mark_once_it_is_full() {
    let mut board = TicTacToe::new(200, 2).unwrap();
    let mut mark = |col, player| board.mark(Cell::new(1, col), player);
    assert!((0..199).all(|col| mark(col, Player::X) == Ok(None)));
    assert_eq!(mark(3, Player::X), Err(MoveError::Repeated));
    assert_eq!(mark(199, Player::X), Ok(Some(Player::X)));
    assert_eq!(mark(3, Player::O), Err(MoveError::Occupied));
}

fn shuffled_moves() -> impl Strategy<Value = (usize, Vec<(usize, u8)>)> {
    (1..=6_usize, 2..=4_u8).prop_flat_map(|(n, players)| {
        let order = Just((0..n * n).collect::<Vec<_>>()).prop_shuffle();
        let movers = prop::collection::vec(prop_oneof![Just(1), 1..=players], n * n);
        (order, movers)
            .prop_map(move |(order, movers)| (n, order.into_iter().zip(movers).collect()))
    })
}

proptest! {
    #![proptest_config(random::seeded(500))]

    #[test]
    fn counters_agree_with_a_scan_of_the_board((n, moves) in shuffled_moves()) {
        let line = |first: usize, step: usize| (0..n).map(|i| first + i * step).collect::<Vec<_>>();
        let mut lines = vec![line(0, n + 1), line(n - 1, n - 1)];
        lines.extend((0..n).flat_map(|i| [line(i * n, 1), line(i, n)]));

        let mut judge = TicTacToe::new(n, 4).unwrap();
        let mut board = vec![0; n * n];
        for (index, number) in moves {
            board[index] = number;
            let player = Player::new(number).unwrap();
            let won = lines.iter().any(|line| line.contains(&index) && line.iter().all(|&i| board[i] == number));
            prop_assert_eq!(judge.mark(Cell::new(index / n, index % n), player), Ok(won.then_some(player)));

            let mixed = |line: &Vec<usize>| {
                let marks = line.iter().map(|&i| board[i]).filter(|&mark| mark != 0);
                marks.clone().min() != marks.max()
            };
            prop_assert_eq!(judge.draw_certain(), lines.iter().all(mixed));
        }
    }
}
