//! The SQL that the engine writes, and the examples in `docs/sql`, in a real database.

mod reference;

use inarow::{
    Game, Rules,
    enumerate::{Format, games, write_games},
    search::{Budget, Solver},
};
use rusqlite::{Connection, named_params};

const GAMES: &str = include_str!("../../../docs/sql/games.sql");
const VERDICT: &str = include_str!("../../../docs/sql/verdict.sql");

fn load(rules: Rules) -> Connection {
    let mut script = Vec::new();
    write_games(rules, Format::Sql, &mut script).unwrap();
    let database = Connection::open_in_memory().unwrap();
    for statement in String::from_utf8(script).unwrap().lines() {
        database.execute_batch(statement).unwrap();
    }
    assert!(database.is_autocommit(), "the script must commit");
    database
}

fn rows(database: &Connection) -> Vec<(String, String, String)> {
    let sql = "SELECT MOVES, BOARD, WINNER FROM TICTACTOE ORDER BY MOVES";
    let mut query = database.prepare(sql).unwrap();
    let rows = query.query_map([], |row| row.try_into()).unwrap();
    rows.map(Result::unwrap).collect()
}

fn verdict(board: &str) -> String {
    let database = Connection::open_in_memory().unwrap();
    database
        .query_row(VERDICT, named_params! {":V_BOARD": board}, |row| row.get(0))
        .unwrap()
}

#[test]
fn the_script_and_the_recursive_statement_fill_equal_tables() {
    let database = load(Rules::TIC_TAC_TOE);
    let written = rows(&database);
    let games_with = |winner| written.iter().filter(|row| row.2 == winner).count();
    assert_eq!(["X", "O", "D"].map(games_with), [131_184, 77_904, 46_080]);

    database.execute_batch("DELETE FROM TICTACTOE").unwrap();
    database.execute_batch(GAMES).unwrap();
    let recursive = rows(&database);
    assert_eq!(recursive.len(), written.len());
    for (recursive, written) in recursive.iter().zip(&written) {
        assert_eq!(recursive, written);
    }
}

#[test]
fn scripts_for_other_rules_load() {
    let falling = Rules::new(3, 3, 3).unwrap().with_gravity(true).unwrap();
    for rules in [falling, Rules::new(2, 30, 1).unwrap()] {
        assert_eq!(rows(&load(rules)).len(), games(rules).unwrap().count());
    }
}

#[test]
fn the_verdict_query_agrees_with_the_solver() {
    let positions = reference::table("3x3.tsv");
    // A multiplicative generator with a fixed seed. Its prime modulus keeps the low digits mixed.
    let random = std::iter::successors(Some(2024_u64), |seed| Some(seed * 48_271 % 2_147_483_647));
    let mut solver = Solver::new();
    for number in random.take(300) {
        let board = positions[number as usize % positions.len()].text("board");
        let game = Game::from_board(board, Rules::TIC_TAC_TOE).unwrap();
        let proved = solver.verdict(&game, &mut Budget::unlimited()).unwrap();
        assert_eq!(verdict(board), proved.to_string(), "{board}");
    }
}

#[test]
fn the_verdict_query_reads_boards_as_people_type_them() {
    for board in ["X-O------", "X-0------", "x-o/---/---"] {
        assert_eq!(verdict(board), "X3", "{board}");
    }
    assert_eq!(verdict("---------"), "D");
}

#[test]
fn a_board_that_no_game_reaches_gets_no_verdict() {
    for board in ["XX-------", "XXXOO-O--", "X"] {
        assert!(verdict(board).starts_with("Illegal:"), "{board}");
    }
}
