mod random;

use inarow::{Cell, ErrorCode, Fault, Game, Rules};
use proptest::prelude::*;

fn assert_read_as(clean: &str, rules: Rules, texts: &[&str]) {
    for text in texts {
        assert_eq!(
            Game::from_moves(text, rules).map(|game| game.moves()),
            Ok(clean.into()),
            "{text:?}"
        );
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    let coordinates = [
        "H8 I9 J10",
        "h8,i9, j10\r\n",
        "1. h8 i9 2. j10",
        "1) h8 2) i9 3) j10.",
        "1. h8 1... i9 2. j10",
        "“ｈ８ｉ９ｊ１０”",
    ];
    assert_read_as("h8i9j10", Rules::GOMOKU, &coordinates);
    assert_read_as(
        "4453",
        Rules::CONNECT_FOUR,
        &["4 4 5 3", "1. 4 4 2. 5 3", "4453.", "d1d2e1c1"],
    );
    assert_read_as(
        "b2a3c3c1a1",
        Rules::TIC_TAC_TOE,
        &["51397", "5, 1, 3, 9, 7"],
    );
}

#[test]
fn columns_go_on_after_z() {
    let game = Game::from_moves("z1aa1cv100", Rules::new(100, 100, 5).unwrap()).unwrap();
    assert_eq!(
        game.history(),
        [Cell::new(99, 25), Cell::new(99, 26), Cell::new(0, 99)]
    );
}

#[test]
fn a_bad_move_is_refused_with_its_place() {
    use ErrorCode::{GameOver, IllegalPosition, Occupied, OutOfBounds, Syntax};
    for (text, rules, code, message) in [
        (
            "h8 H8",
            Rules::GOMOKU,
            Occupied,
            "move 2, \"H8\": the cell is taken",
        ),
        ("h8p1", Rules::GOMOKU, OutOfBounds, "move 2, \"p1\""),
        ("h0", Rules::GOMOKU, OutOfBounds, "move 1"),
        (
            "zzzzzzzzzzzzzzzzzzzz99999999999999999999999",
            Rules::GOMOKU,
            OutOfBounds,
            "move 1",
        ),
        (
            "h8 i",
            Rules::GOMOKU,
            Syntax,
            "character 5: expected a row number",
        ),
        (
            "h8\n44",
            Rules::GOMOKU,
            Syntax,
            "line 2, character 1: expected a coordinate",
        ),
        ("h8?", Rules::GOMOKU, Syntax, "character 3: expected a move"),
        (
            "4.4.5.3",
            Rules::CONNECT_FOUR,
            Syntax,
            "character 1: this looks like a move number",
        ),
        (
            "1.1.2",
            Rules::CONNECT_FOUR,
            Syntax,
            "character 3: this looks like a move number",
        ),
        (
            "1111111",
            Rules::CONNECT_FOUR,
            Occupied,
            "move 7, \"1\": the column is full",
        ),
        ("40", Rules::CONNECT_FOUR, OutOfBounds, "move 2"),
        ("d2", Rules::CONNECT_FOUR, IllegalPosition, "move 1"),
        ("142536", Rules::TIC_TAC_TOE, GameOver, "move 6"),
    ] {
        let error = Game::from_moves(text, rules).unwrap_err();
        assert_eq!(error.code(), code, "{text}");
        assert!(error.to_string().starts_with(message), "{text}: {error}");
    }
}

proptest! {
    #![proptest_config(random::seeded(500))]

    #[test]
    fn written_moves_read_back(game in random::game(prop_oneof![random::rules(4), random::rules(30)], 60)) {
        prop_assert_eq!(Game::from_moves(&game.moves(), game.rules()), Ok(game));
    }
}
