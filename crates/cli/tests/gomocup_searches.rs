//! When `pbrain-inarow` ends a search, and what it says of one.
//!
//! A search that should be stopped has no limit in reach, so no test here reads a clock.

mod brain;

use std::io::{BufRead, BufReader, Write};

use brain::{board, cell, replies, spawn};
use inarow::opponent::Opponent;
use inarow::search::Budget;
use inarow::{Cell, Game, Level, Rules, Status};

const ENDLESS: &str = "INFO show_detail 0\nINFO max_node -1\nINFO timeout_turn -1\n";

fn named(cells: &[Cell]) -> String {
    let name = |cell: &Cell| format!("{},{}", cell.col, cell.row);
    cells.iter().map(name).collect::<Vec<_>>().join(" ")
}

/// A level position, which no search settles.
fn opening() -> Game {
    Game::from_moves("j10h11g7", Rules::GOMOKU).unwrap()
}

/// The `BOARD` command that asks for the next move of `game`.
fn position(game: &Game) -> String {
    let side = |back| {
        let cells = game.history().iter().copied().rev().skip(back).step_by(2);
        named(&cells.rev().collect::<Vec<_>>())
    };
    board(&side(1), &side(0))
}

fn assert_legal(reply: &str) {
    opening().play(cell(reply)).unwrap();
}

#[test]
fn end_stops_each_long_search_and_every_reply_comes_in_order() {
    let position = position(&opening());
    for limit in ["timeout_turn 999999999", "max_node 999999999999"] {
        let replies = replies(format!(
            "START 15\n{ENDLESS}INFO {limit}\n{position}RESTART\n{position}ABOUT\nEND\nABOUT\n"
        ));
        assert_eq!([&replies[0], &replies[2]], ["OK", "OK"]);
        assert_legal(&replies[1]);
        assert_legal(&replies[3]);
        assert!(replies[4].starts_with("name=") && replies.len() == 5);
    }
}

#[test]
fn yxstop_and_end_need_no_end_of_input() {
    let position = position(&opening());
    let mut brain = spawn();
    let mut input = brain.stdin.take().unwrap();
    let mut output = BufReader::new(brain.stdout.take().unwrap()).lines();
    write!(input, "START 15\n{ENDLESS}").unwrap();
    assert_eq!(output.next().unwrap().unwrap(), "OK");
    for command in ["YXSTOP", "END"] {
        writeln!(input, "{position}{command}").unwrap();
        assert_legal(&output.next().unwrap().unwrap());
    }
    assert!(output.next().is_none());
    assert!(brain.wait().unwrap().success());
}

#[test]
fn a_search_with_no_limit_ends_when_no_stop_can_come() {
    let script = format!("START 15\n{ENDLESS}{}", position(&opening()));
    assert_legal(&replies(&script)[1]);
    let more_than_is_read_ahead = "INFO a\n".repeat(5_000);
    assert_legal(&replies(script + &more_than_is_read_ahead)[1]);
}

#[test]
fn a_piped_search_uses_all_its_nodes_and_reports_what_the_engine_found() {
    const NODES: u64 = 400_000;
    let (game, mut opponent) = (opening(), Opponent::new());
    let mut budget = Budget::unlimited().with_nodes(NODES);
    let best = opponent.best_move(&game, Level::Best, NODES, &mut budget);
    let found = opponent.principal_variation(&game).unwrap();
    let message = format!(
        "MESSAGE depth {}, estimated score {:.3}, line {}",
        found.depth,
        found.expected_score,
        named(&found.line)
    );
    // The stop comes before the search, and so is not meant for it.
    let script = format!(
        "START 15\nYXSTOP\nINFO show_detail 1\nINFO max_node {NODES}\n{}",
        position(&game)
    );
    for ending in ["", "END\n"] {
        assert_eq!(
            replies(format!("{script}{ending}")),
            ["OK", &message, &named(&[best.unwrap()])]
        );
    }
}

#[test]
fn a_script_that_fixes_the_nodes_gets_messages_only_if_it_asks() {
    for (infos, messages) in [
        ("", 0),
        ("INFO show_detail 1", 1),
        ("INFO max_node 0\nINFO timeout_turn -1", 1),
        (
            "INFO max_node 0\nINFO timeout_turn -1\nINFO show_detail 0",
            0,
        ),
        ("INFO show_detail 1\nINFO timeout_turn 0", 0),
    ] {
        let replies = replies(format!("START 15\n{infos}\n{}", position(&opening())));
        assert_eq!(replies.len(), 2 + messages, "{infos}");
    }
}

#[test]
fn a_reported_line_is_legal_and_begins_with_the_move() {
    let (mut game, mut reported, mut unreported) = (opening(), 0, 0);
    while matches!(game.status(), Status::Turn { .. }) {
        let replies = replies(format!(
            "START 15\nINFO show_detail 1\nINFO max_node 20000\n{}",
            position(&game)
        ));
        let played = cell(replies.last().unwrap());
        if let Some((_, line)) = replies[1].split_once("line ") {
            let (mut line, mut future) = (line.split(' ').map(cell).peekable(), game.clone());
            assert_eq!(line.peek(), Some(&played));
            assert!(line.all(|cell| future.play(cell).is_ok()));
            reported += 1;
        } else {
            unreported += 1;
        }
        game.play(played).unwrap();
    }
    assert!(reported > 0 && unreported > 0);
}

#[test]
fn a_proved_move_is_not_given_the_line_of_another() {
    // Either end makes an open four. The estimate and the solver choose different ends.
    let position = board("7,7 5,6 7,9 7,8", "5,9 6,5 8,6 8,7");
    let script = format!("START 15\nINFO show_detail 1\nINFO max_node 50000\n{position}");
    if let [_, message, played] = &replies(script)[..] {
        assert!(message.contains(&format!("line {played}")), "{message}");
    }
}

#[test]
fn any_number_of_threads_finds_the_win_and_stops_when_told() {
    // k8 makes a four along the row and an open three up the column.
    let winning = Game::from_moves("h8g8i8a1j8a15k9o1k10o15", Rules::GOMOKU).unwrap();
    let (winning, level) = (position(&winning), position(&opening()));
    for threads in ["-1", "0", "2", "1000000"] {
        let replies = replies(format!(
            "START 15\nINFO thread_num {threads}\n{winning}{ENDLESS}{level}END\n"
        ));
        assert_eq!(replies[1], "10,7", "{threads}");
        assert_legal(&replies[2]);
    }
}
