//! When the computer accepts a draw.

use inarow::opponent::Opponent;
use inarow::search::Budget;
use inarow::{Cell, Game, Link, Player};

fn game(link: &str) -> Game {
    link.parse::<Link>().unwrap().game
}

/// The numbers of the players who accept.
fn accepting(game: &Game, nodes: u64) -> Vec<u8> {
    let accepts = |&number: &u8| {
        let budget = &mut Budget::unlimited().with_nodes(nodes);
        Opponent::new().accepts_draw(game, Player::new(number).unwrap(), budget)
    };
    (1..=game.rules().players() as u8).filter(accepts).collect()
}

#[test]
fn a_proof_decides_at_any_stage() {
    for (link, players) in [
        ("rows=3", &[1, 2][..]),
        ("moves=b2b1", &[2]),
        ("rows=15&k=5&moves=a1h8o1h9a15h10o15h11", &[1]),
        ("moves=a1b1a2b2a3", &[2]),
        ("rows=1&cols=5&k=3&players=3&moves=c1b1d1", &[1, 2, 3]),
    ] {
        assert_eq!(accepting(&game(link), 20_000), players, "{link}");
    }
}

#[test]
fn an_open_game_is_played_on() {
    for link in [
        "rows=15&k=5&moves=b5c7b6",
        "variant=connect6&moves=j10",
        "variant=ultimate&moves=e5",
        "rows=9&k=4&players=3&moves=e5d4",
    ] {
        assert_eq!(accepting(&game(link), 20_000), [], "{link}");
    }
}

/// A game that is well under way, with all its marks in the top rows and no line among them.
fn with_full_rows(link: &str, rows: usize) -> Game {
    let mut game = game(link);
    let (cols, players) = (game.rules().cols(), game.rules().players());
    let owner = |cell: &Cell| (cell.col / 2 + cell.row) % players;
    let mut cells: Vec<_> = (0..rows * cols)
        .map(|at| Cell::new(at / cols, at % cols))
        .collect();
    for player in (0..players).cycle().take(cells.len()) {
        let next = cells.iter().position(|cell| owner(cell) == player);
        game.play(cells.remove(next.unwrap())).unwrap();
    }
    game
}

#[test]
fn later_whoever_has_less_than_an_equal_share_accepts() {
    for (link, players) in [
        ("rows=16&k=5", &[2][..]),
        ("rows=12&k=4&players=3", &[2, 3]),
    ] {
        let mut game = with_full_rows(link, 2);
        // X takes the centre, and the others answer in the corners.
        let (last, middle) = (game.rules().rows() - 1, game.rules().rows() / 2);
        if game.rules().players() == 2 {
            // With five in a row, one mark there is too small a lead to be sure of.
            game.play(Cell::new(middle - 2, middle)).unwrap();
            game.play(Cell::new(last, last)).unwrap();
        }
        let cells = [(middle, middle), (last, 0), (last, last)];
        for (row, col) in cells.into_iter().take(game.rules().players()) {
            game.play(Cell::new(row, col)).unwrap();
            assert_eq!(accepting(&game, 3_000), players, "{link}, {row}, {col}");
            assert_eq!(accepting(&game, 0), [], "{link}");
        }
    }
}
