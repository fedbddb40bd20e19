//! Renju on a board whose threes depend on each other in more ways than the referee follows.

use inarow::analysis::Analyzer;
use inarow::opponent::Opponent;
use inarow::search::{Budget, Solver, Verdict};
use inarow::{
    Cell, ErrorCode, Fault, FlatTree, Game, GameTree, Level, Link, MoveError, NodeId, Player,
    Rules, Variant,
};

const LINK: &str = include_str!("fixtures/slow-renju.link");

/// The link's last move.
const TANGLED: Cell = Cell::new(1, 32);

fn stored() -> Game {
    Link::from_stored(LINK).unwrap().game
}

#[test]
fn only_the_move_past_the_limit_is_refused() {
    let error = LINK.parse::<Link>().unwrap_err();
    assert_eq!(error.code(), ErrorCode::TooLarge);
    assert!(error.to_string().contains("2401"), "{error}");

    let before = LINK.trim().strip_suffix("ag79").unwrap();
    let mut game = before.parse::<Link>().unwrap().game;
    let (before, legal, forbidden) = (game.clone(), game.legal_moves(), game.forbidden_moves());
    assert_eq!(game.play(TANGLED), Err(MoveError::Undecided));
    assert_eq!(game, before);
    assert!(!legal.contains(&TANGLED) && forbidden.iter().all(|it| it.0 != TANGLED));
    assert!(!forbidden.is_empty());
    assert!(game.play(legal[0]).is_ok());
}

#[test]
fn a_stored_game_keeps_such_a_move() {
    let mut game = stored();
    assert_eq!(
        (game.history().len(), game.at(TANGLED)),
        (2401, Some(Player::X))
    );
    assert!(game.undo() && game.redo());
    let json = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);

    let mut tree = FlatTree::new(&GameTree::new(&game)).to_tree().unwrap();
    tree.go_to(NodeId::default());
    assert_eq!(tree.main_line(), game);
    tree.go_to(tree.main_end());
    assert_eq!(tree.game(), &game);
    assert!(tree.back() && tree.play(TANGLED).is_ok());
}

#[test]
fn a_stored_game_does_not_keep_a_forbidden_move() {
    let link = "#rows=15&k=5&variant=renju&moves=f8a1g8a2h9a3h10o15h8";
    assert_eq!(
        Link::from_stored(link).unwrap_err().code(),
        ErrorCode::Forbidden
    );
}

#[test]
fn searches_keep_to_their_nodes_and_give_moves_that_are_accepted() {
    let mut game = stored();
    game.undo();
    let budget = || Budget::unlimited().with_nodes(2_000);
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Best] {
        let cell = Opponent::new().best_move(&game, level, 0, &mut budget());
        assert!(game.clone().play(cell.unwrap()).is_ok(), "{level}");
    }
    let wins = Analyzer::new().wins_within(&game, TANGLED, 3, &mut budget());
    assert_eq!(wins, Ok(None));
}

/// O wins at once if X's only block is forbidden, and the referee cannot tell.
#[test]
fn nothing_is_proved_by_an_undecided_block() {
    let mut board = [[b'-'; 100]; 100];
    let cells = || (0..100).flat_map(|row| (0..100).map(move |col| (row, col)));
    // A lattice of 1,200 marks with many threes and no four.
    for (row, col) in cells().filter(|&(row, col)| row < 60 && col < 60) {
        board[row][col] = b"X-X----X-"[(col + 4 * row) % 9];
    }
    for (row, &mark) in (58..).zip(b"OOOOX") {
        board[row][21] = mark;
    }
    let far =
        cells().filter(|&(row, col)| row.max(col) > 65 && [0, 2].contains(&((col + 2 * row) % 5)));
    for (row, col) in far.take(1201 - 4) {
        board[row][col] = b'O';
    }
    let rules = Rules::new(100, 100, 5).and_then(|rules| rules.with_variant(Variant::Renju));
    let board = String::from_utf8(board.concat()).unwrap();
    let mut game = Game::from_board(&board, rules.unwrap()).unwrap();
    assert_eq!(game.play(Cell::new(57, 21)), Err(MoveError::Undecided));
    let verdict = Solver::new().verdict(&game, &mut Budget::unlimited());
    assert_eq!(verdict, Ok(Verdict::Unknown));
}
