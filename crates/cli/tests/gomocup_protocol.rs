//! `pbrain-inarow`, as a manager sees it.

mod brain;

use std::io::{BufRead, BufReader, Write};

use brain::{QUICK, board, cell, replies, spawn};
use inarow::{Cell, Game, Rules, Status};

#[test]
fn two_brains_play_a_legal_game_line_by_line() {
    let mut brains = [spawn(), spawn()];
    let mut outputs = brains
        .each_mut()
        .map(|brain| BufReader::new(brain.stdout.take().unwrap()).lines());
    let mut ask = |side: usize, line: &str| {
        write!(brains[side].stdin.as_ref().unwrap(), "{QUICK}{line}\r\n").unwrap();
        outputs[side].next().unwrap().unwrap()
    };
    assert_eq!([0, 1].map(|side| ask(side, "RECTSTART 12,9")), ["OK", "OK"]);
    let mut game = Game::new(Rules::new(9, 12, 5).unwrap());
    let mut reply = ask(0, "BEGIN");
    while matches!(game.play(cell(&reply)).unwrap(), Status::Turn { .. }) {
        reply = ask(game.history().len() % 2, &format!("TURN {reply}"));
    }
    for mut brain in brains {
        assert!(brain.wait().unwrap().success());
    }
}

#[test]
fn x_is_the_column_and_a_win_comes_before_a_block() {
    let position = board("25,1 26,1 27,1 29,1", "3,3 3,4 3,5 3,6");
    assert_eq!(
        replies(format!("RECTSTART 30,8\n{position}")),
        ["OK", "28,1"]
    );
}

#[test]
fn rule_1_does_not_count_six() {
    let position = board("0,0 1,0 2,0 4,0 5,0 9,4", "9,5 9,6 9,7 9,8 14,14 12,14");
    assert_eq!(
        replies(format!("START 15\n{position}INFO rule 1\n{position}")),
        ["OK", "3,0", "9,9"]
    );
}

#[test]
fn a_six_listed_in_any_order_does_not_end_a_game_of_rule_1() {
    let position = board(
        "0,0 1,0 2,0 3,0 4,0 5,0 9,4",
        "9,5 9,6 9,7 9,8 14,14 12,14 10,14",
    );
    assert_eq!(
        replies(format!("START 15\n{position}INFO rule 1\n{position}")),
        ["OK", "ERROR the game is over", "9,9"]
    );
}

#[test]
fn other_rules_are_refused_when_a_move_is_due() {
    for rule in [2, 3, 6, 12, 13] {
        let replies = replies(format!("START 15\nINFO rule {rule}\nABOUT\nBEGIN\n"));
        assert!(replies[1].starts_with(r#"name="inarow", version=""#));
        assert!(replies[2].starts_with(&format!("ERROR unsupported rule {rule}")));
    }
}

#[test]
fn rules_8_and_9_do_not_count_a_five_that_is_blocked_at_both_ends() {
    let position = board("1,0 2,0 3,0 4,0 9,4 14,14", "0,0 6,0 9,5 9,6 9,7 9,8");
    // The four is stopped at its gap, or where that would leave the five blocked.
    for (rule, good) in [
        (0, &["5,0"][..]),
        (8, &["9,9", "9,10"]),
        (9, &["9,9", "9,10"]),
    ] {
        let replies = replies(format!("START 15\nINFO rule {rule}\n{position}"));
        assert!(good.contains(&replies[1].as_str()), "{rule}: {replies:?}");
    }
}

#[test]
fn rule_4_shows_and_avoids_forbidden_cells() {
    // O threatens 7,7, where X would make two threes.
    let (x, o) = ("5,7 6,7 7,6 7,5 2,12", "3,11 4,10 5,9 6,8 14,0");
    let position = board(x, o);
    let script = format!(
        "START 15\nYXSHOWFORBID\nYX{position}YXSHOWFORBID\nINFO rule 4\nyxshowforbid\n{position}YXSHOWFORBID\n"
    );
    let replies = replies(script);
    assert_eq!(replies[..4], ["OK", "FORBID .", "FORBID .", "FORBID 0707."]);
    assert_ne!(cell(&replies[4]), Cell::new(7, 7));
    assert_eq!(replies[5..], ["FORBID ."]);
}

#[test]
fn rule_5_is_renju_too() {
    let position = board("5,7 6,7 7,6 7,5", "0,0 0,2 0,4 0,6");
    let script = format!("START 15\nINFO rule 5\nYX{position}YXSHOWFORBID\n");
    assert_eq!(replies(script), ["OK", "FORBID 0707."]);
}

#[test]
fn rule_4_says_why_x_has_no_move() {
    let position = board("2,0 3,0 4,0 6,0 7,0", "0,0 1,0 8,0 9,0 10,0");
    assert_eq!(
        replies(format!("RECTSTART 11,1\nINFO rule 4\n{position}"))[1],
        "ERROR the game is drawn: every empty cell is forbidden to me"
    );
}

#[test]
fn the_forbidden_cells_are_shown_when_the_rival_is_x() {
    let position = board("1,0 2,0 3,0 14,14", "4,0 5,7 6,7 7,6 7,5");
    let stones = "5,7,2\n0,0,1\n6,7,2\n0,14,1\n7,6,2\n14,0,1\n7,5,2\n14,14,1";
    let replies = replies(format!(
        "START 15\nINFO rule 4\nYXBOARD\n{stones}\nDONE\nYXSHOWFORBID\nYX{position}YXSHOWFORBID\n"
    ));
    assert_eq!(replies[1..], ["FORBID 0707.", "FORBID ."]);
}

#[test]
fn takeback_and_restart_free_cells() {
    let position = board("0,0 1,0 2,0 14,14", "0,5 1,5 2,5 3,5");
    let script = format!(
        "START 15\n{position}TAKEBACK 4,5\nTAKEBACK 4,5\nTAKEBACK 3,5\nTURN 4,5\nRESTART\nTURN 0,0\n"
    );
    let replies = replies(script);
    assert_eq!(
        replies[..7],
        [
            "OK",
            "4,5",
            "OK",
            "ERROR 4,5 has no stone",
            "OK",
            "3,5",
            "OK"
        ]
    );
    assert_ne!(cell(&replies[7]), Cell::new(0, 0));
}

#[test]
fn a_refused_command_gets_one_error_and_leaves_the_board_alone() {
    let position = board("0,0 1,0 2,0 14,14", "0,5 1,5 2,5 3,5");
    for (command, cause) in [
        ("START 4", "unsupported size"),
        ("START 101", "unsupported size"),
        ("START 15 15 15", "takes a size"),
        ("START", "takes a size"),
        ("RECTSTART 15", "takes width,height"),
        ("TURN 0,0", "0,0 is occupied"),
        ("TURN 15,2", "15,2 is off the board"),
        ("TURN -1,2", "takes x,y"),
        ("TURN 99999999999999999999,2", "takes x,y"),
        ("BEGIN", "I have 5 stones and my opponent has 4"),
        ("BOARD\n1,1,1\n1,1,2\n2,2,1\nDONE", "1,1 is occupied"),
        ("BOARD\n1,1,3\n2,2,1\nDONE", "1,1,3"),
        (
            "INFO timeout_turn soon\nTURN 9,9",
            "timeout_turn takes a whole number",
        ),
        (
            "INFO max_node -2\nTURN 9,9",
            "max_node takes a whole number",
        ),
        (
            "INFO max_memory 1000\nTURN 9,9\nINFO max_memory 0",
            "too small",
        ),
    ] {
        let replies = replies(format!("START 15\n{position}{command}\nTAKEBACK 4,5\n"));
        assert!(
            replies[2].starts_with("ERROR ") && replies[2].contains(cause),
            "{replies:?}"
        );
        assert_eq!(replies[3..], ["OK"], "{command}");
    }
}

#[test]
fn a_refused_size_is_told_what_sizes_there_are() {
    let refusal = "ERROR unsupported size: a side may be from 1 to 100, and the longer one must be at least 5";
    let replies = replies("START 4\nSTART 0\nSTART 101\nSTART 4 3\nRECTSTART 0,9\nRECTSTART 1,5\n");
    assert_eq!(replies[..5], [refusal; 5]);
    assert_eq!(replies[5..], ["OK"]);
}

#[test]
fn nothing_is_played_before_start() {
    let replies = replies("BEGIN\nTURN 1,1\nRESTART\nTAKEBACK 1,1\nBOARD\n1,1,2\nDONE\n");
    assert_eq!(replies, ["ERROR there is no board: send START first"; 5]);
}

#[test]
fn strange_lines_get_unknown_and_the_brain_goes_on() {
    let long = "x".repeat(20_000);
    let script = [
        b"YXBALANCEONE\nDONE\n\xff\xfe\r\0\n",
        long.as_bytes(),
        b"\n\n \r\nINFO folder C:\\a b\n start  20 \r\n",
    ];
    let replies = replies(script.concat());
    assert!(
        replies[..4]
            .iter()
            .all(|reply| reply.starts_with("UNKNOWN ") && reply.len() < 80)
    );
    assert_eq!(replies[4..], ["OK"]);
}

#[test]
fn it_moves_with_no_time_and_little_memory() {
    for info in [
        "timeout_turn 0",
        "time_left -5",
        "max_memory 8388608",
        "hash_size 0",
    ] {
        let replies = replies(format!("START 20\nINFO {info}\nTURN 10,10\n"));
        assert!(cell(&replies[1]).row.abs_diff(10) <= 3, "{info}");
    }
}

#[test]
fn nothing_follows_end() {
    assert_eq!(replies("START 15\nBOARD\nEND\nDONE\nABOUT\n"), ["OK"]);
}
