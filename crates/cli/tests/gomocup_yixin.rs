//! `pbrain-inarow`, as Yixin-Board sees it.

mod brain;

use brain::{board, cell, replies};

/// What Yixin-Board sends as it opens, at its level that has no node limit.
const GREETING: &str = "\
info show_detail 1\nyxshowinfo\nSTART 15 15\nINFO max_node -1\nINFO timeout_match 100000000
INFO time_left 100000000\nINFO timeout_turn 2000000\nINFO max_depth 225\nINFO time_increment 0
INFO caution_factor 1\nINFO thread_num 1\nINFO hash_size 524288\nINFO pondering 0\nINFO vcthread 0
INFO rule 0\nstart 15 15\nyxboard\ndone\nyxshowforbid\ninfo usedatabase 1\nyxquerydatabaseall\ndone
";

#[test]
fn a_move_is_asked_for_and_stopped_without_an_error() {
    let mut replies = replies(format!(
        "{GREETING}INFO time_left 100000000\nyxhashclear\nstart 15 15\nboard\n7,7,2\ndone\n\
         yxquerydatabaseall\n7,7\ndone\nyxstop\nyxblockreset\nyxblockpathreset\nyxstop\nend\n"
    ));
    replies.retain(|reply| !reply.starts_with("MESSAGE depth "));
    assert_eq!(replies[..4], ["OK", "OK", "FORBID .", "OK"]);
    assert_ne!(cell(&replies[4]), cell("7,7"));
    assert_eq!(replies.len(), 5);
}

#[test]
fn a_database_query_or_a_stop_leaves_the_board_alone() {
    let position = board("0,0 1,0 2,0 3,0", "0,5 1,5 2,5").replace("DONE", "YXSTOP\nDONE");
    let script = format!("START 15 15\nYX{position}yxquerydatabaseall\n4,0\ndone\nturn 9,9\n");
    assert_eq!(replies(script), ["OK", "4,0"]);
}

#[test]
fn the_first_coordinate_runs_over_the_second_size() {
    assert_eq!(
        replies("start 20 10\ntakeback 9,19\ntakeback 10,0\n")[1..],
        ["ERROR 9,19 has no stone", "ERROR 10,0 is off the board"]
    );
}

#[test]
fn rule_2_is_renju() {
    let position = board("5,7 6,7 7,6 7,5", "0,0 0,14 14,0 14,14");
    let script = format!("{GREETING}INFO rule 2\nyx{position}yxshowforbid\n");
    assert_eq!(replies(script)[3..], ["FORBID 0707."]);
}

#[test]
fn yxhashclear_forgets_the_last_search() {
    let position = board("7,7", "8,8 6,8");
    let replies = replies(format!(
        "START 15\nINFO show_detail 1\n{position}{position}yxhashclear\n{position}"
    ));
    assert_ne!(replies[1..3], replies[3..5]);
    assert_eq!(replies[1..3], replies[5..]);
}
