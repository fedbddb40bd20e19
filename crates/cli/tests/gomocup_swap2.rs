//! `SWAP2BOARD`, in the three cases that the protocol gives.

mod brain;

use brain::{board, cell, replies};
use inarow::{Game, Rules};

/// The command, for cells as `x,y` that are split by spaces.
fn swap2(cells: &str) -> String {
    let lines = cells.split_whitespace().chain(["DONE\n"]);
    format!("SWAP2BOARD\n{}", lines.collect::<Vec<_>>().join("\n"))
}

fn answer(cells: &str) -> String {
    replies(format!("START 15\n{}", swap2(cells))).remove(1)
}

/// The number of `cells`, which must be legal moves in this order.
fn count(cells: &str, rules: Rules) -> usize {
    let mut game = Game::new(rules);
    for name in cells.split(' ') {
        game.play(cell(name)).unwrap();
    }
    game.history().len()
}

#[test]
fn an_empty_board_gets_three_stones() {
    for (start, rows, cols) in [
        ("START 15", 15, 15),
        ("START 5\nINFO timeout_turn 0", 5, 5),
        ("RECTSTART 5,1", 1, 5),
        ("RECTSTART 6,100\nINFO rule 4", 100, 6),
    ] {
        let replies = replies(format!("{start}\n{}", swap2("")));
        assert_eq!(count(&replies[1], Rules::new(rows, cols, 5).unwrap()), 3);
    }
}

#[test]
fn it_swaps_where_black_is_ahead() {
    assert_eq!(answer("7,7 0,0 7,8"), "SWAP");
    assert_eq!(answer("7,7 0,0 7,8 14,0 8,8"), "SWAP");
}

#[test]
fn it_moves_where_white_is_ahead() {
    for (opening, stones) in [("0,0 7,7 14,0", 4), ("0,0 7,7 14,0 7,8 0,14", 6)] {
        let game = format!("{opening} {}", answer(opening));
        assert_eq!(count(&game, Rules::GOMOKU), stones);
    }
}

#[test]
fn it_adds_two_stones_to_a_close_opening_and_chooses_after_them() {
    let start = "START 15\nINFO max_node 60000";
    let opening = "1,10 2,8 1,9";
    let added = replies(format!("{start}\n{}", swap2(opening))).remove(1);
    let five = format!("{opening} {added}");
    assert_eq!(count(&five, Rules::GOMOKU), 5);
    let choice = replies(format!("{start}\n{}", swap2(&five))).remove(1);
    assert!(!choice.contains(' '), "{choice}");
}

#[test]
fn the_game_goes_on_by_turn_or_by_board() {
    let ahead = format!("START 15\n{}", swap2("7,7 0,0 7,8 14,0 7,9"));
    for next in ["TURN 0,14\n".into(), board("7,7 7,8 7,9", "0,0 14,0 0,14")] {
        let replies = replies(format!("{ahead}{next}"));
        assert!(["7,6", "7,10"].contains(&&*replies[2]), "{replies:?}");
    }
    let behind = swap2("0,0 7,7 14,0");
    let replies = replies(format!("START 15\n{behind}TURN 0,14\nTURN 7,7\n"));
    assert_eq!(count(&replies[2], Rules::GOMOKU), 1);
    assert_eq!(replies[3], "ERROR 7,7 is occupied");
}

#[test]
fn a_bad_opening_is_refused_and_leaves_the_board_as_it_was() {
    for (opening, error) in [
        ("7,7", "SWAP2BOARD takes 0, 3 or 5 stones, not 1"),
        (
            "1,1 2,2 3,3 4,4",
            "SWAP2BOARD takes 0, 3 or 5 stones, not 4",
        ),
        ("7,7 8,8 7,7", "7,7 is occupied"),
        ("7,7 8,8 15,0", "15,0 is off the board"),
        ("7,7,1", r#"a line of SWAP2BOARD is x,y, not "7,7,1""#),
    ] {
        let replies = replies(format!("START 15\nTURN 7,7\n{}TURN 7,7\n", swap2(opening)));
        assert_eq!(replies[2], format!("ERROR {error}"));
        assert_eq!(replies[3], "ERROR 7,7 is occupied");
    }
    assert_eq!(
        replies(swap2("")),
        ["ERROR there is no board: send START first"]
    );
}
