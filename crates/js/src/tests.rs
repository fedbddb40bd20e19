use inarow::{
    Link,
    search::{Budget, Solver},
};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{
    enumerate::{RawGames, count_games},
    error::Result,
    game::RawGame,
    search::RawSearch,
    tictactoe::{RawTicTacToe, refusal},
    tiles::{lettered_tile, numbered_tile, winner},
};

const DEFAULT: [i32; 8] = [-1; 8];
const CONNECT_FOUR: [i32; 8] = [6, 7, 4, 2, 1, 0, 0, 1];

fn code<T>(result: Result<T>) -> String {
    result.err().expect("an error").0.code()
}

#[wasm_bindgen_test]
fn a_refused_move_leaves_its_reason() {
    let mut board = RawTicTacToe::new(2, 2, 0.5).unwrap();
    assert_eq!(board.mark(0, 0, 2), 0);
    for (row, player, reason) in [
        (0, 1, "OCCUPIED"),
        (2, 1, "OUT_OF_BOUNDS"),
        (1, 0, "INVALID_ARGUMENT"),
        (1, 257, "INVALID_ARGUMENT"),
    ] {
        assert_eq!(board.mark(row, 0, player), -1);
        assert_eq!(refusal().code(), reason);
    }
    assert_eq!(board.mark(1, 0, 2), 2);
}

#[wasm_bindgen_test]
fn a_batch_stops_at_its_first_bad_move() {
    let mut results = [0; 3];
    let mut board = RawTicTacToe::new(2, 2, 0.5).unwrap();
    assert_eq!(
        board.mark_all(&[0, 0, 1, 0, 1, 1, u32::MAX, 0, 1], &mut results),
        2
    );
    assert_eq!(results, [0, 1, 0]);
}

#[wasm_bindgen_test]
fn a_game_reports_its_turn_and_its_line() {
    let mut game = RawGame::from_moves("121212", &CONNECT_FOUR).unwrap();
    assert_eq!(game.rules(), CONNECT_FOUR);
    assert_eq!(game.turn(), 1);
    game.drop_in(0).unwrap();
    assert_eq!(game.turn(), 0);
    assert_eq!(game.winning_line(), [0x200, 0x300, 0x400, 0x500]);
    assert_eq!(
        RawGame::from_board("XOX/XOO/OX-", &DEFAULT).unwrap().turn(),
        -1
    );
}

#[wasm_bindgen_test]
fn errors_carry_their_codes() {
    assert_eq!(code(RawGame::new(&[101])), "INVALID_ARGUMENT");
    assert_eq!(
        code(RawGame::from_board("XX-------", &DEFAULT)),
        "ILLEGAL_POSITION"
    );
    assert_eq!(code(RawGame::from_record("hello", &DEFAULT)), "SYNTAX");
    assert_eq!(
        code(RawGame::new(&DEFAULT).unwrap().to_record("psq")),
        "UNSUPPORTED"
    );
    assert_eq!(code(count_games(&[100])), "TOO_LARGE");
}

#[wasm_bindgen_test]
fn searches_run_on_the_host_clock() {
    let game = RawGame::from_board("XX-OO----", &DEFAULT).unwrap();
    let (mut solving, choosing) = (
        RawSearch::solve(&game, Some(60_000.0), None),
        RawSearch::best_move(&game, "medium", 1, Some(60_000.0), None).unwrap(),
    );
    assert_eq!(solving.advance().unwrap(), "X1 2");
    assert_eq!(choosing.finish(None).unwrap(), "2");
    let mut short = RawSearch::solve(&RawGame::new(&[15, 15, 5]).unwrap(), Some(1.0), None);
    assert_eq!(short.advance().unwrap(), "?");
    assert!(solving.is_over && short.is_over);
}

#[wasm_bindgen_test]
fn games_are_listed_and_counted() {
    let mut games = RawGames::new(&[1, 2, 2]).unwrap();
    assert_eq!(games.next_batch(), "12 XO D 21 OX D ");
    assert_eq!(games.next_batch(), "");
    assert_eq!(
        count_games(&DEFAULT).unwrap(),
        "255168 131184 77904 46080 5478 958"
    );
}

#[wasm_bindgen_test]
fn tiles_of_both_kinds_compare() {
    assert_eq!(
        winner(&numbered_tile(10).unwrap(), &lettered_tile(" b").unwrap()).unwrap(),
        0
    );
    assert_eq!(code(numbered_tile(11)), "INVALID_ARGUMENT");
}

#[wasm_bindgen_test]
fn the_solver_searches_as_many_nodes_as_it_does_natively() {
    for row in include_str!("../../cli/tests/bench.tsv").lines().skip(1) {
        let (position, _) = row.split_once('\t').unwrap();
        let game = position.parse::<Link>().unwrap().game;
        let mut budget = Budget::unlimited();
        let verdict = Solver::without_book().verdict(&game, &mut budget).unwrap();
        assert_eq!(format!("{position}\t{verdict}\t{}", budget.nodes()), row);
    }
}
