mod random;
mod reference;

use std::{collections::HashSet, fs};

use inarow::{ErrorCode, Fault, Game, PartialRules, Player, ReadError, Rules, Status, limits};
use proptest::prelude::*;

fn read(text: &str) -> Result<Game, ReadError> {
    Game::from_board(text, PartialRules::default())
}

#[test]
fn boards_are_read_as_people_type_them() {
    for text in [
        "X-O-X----",
        "x.o.x....",
        "X_0_X____",
        " \"X-O/-X-/---\" \n",
        "“X-O-X----”",
        "\u{feff}X-O \r\n-X-\t\r\n\r\n---\r\n",
        "X-O\r-X-\r---",
        "X - O - X - - - -",
        "X-O -X- ---",
        "X-O|-X-|---",
        "X,-,O;-,X,-;-,-,-",
        "X, -, O,\n-, X, -,\n-, -, -,",
        "\"X\";\"\";\"O\"\n\"\";\"X\";\"\"\n\"\";\"\";\"\"",
        "X,,O,,X,,,,",
        "X\t\tO\r\n\tX\t\r\n\t\t\r\n",
        "X\t-\tO\n-\tX\t-\n-\t-\t-\n\t",
        "X O\n X \n   ",
        "X|-|O\n-|X|-\n-|-|-",
        "X|.|O\n-+-+-\n.|X|.\n-+-+-\n.|.|.",
        "X| |O\n-----\n |X| \n-----\n | | ",
        " X |   | O \n---+---+---\n   | X |\n---+---+---\n   |   |",
        "+---+---+---+\n| X |   | O |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+",
        "| X |   | O |\n|---|---|---|\n|   | X |   |\n|   |   |   |",
        "┌─┬─┬─┐\n│X│ │O│\n├─┼─┼─┤\n│ │X│ │\n├─┼─┼─┤\n│ │ │ │\n└─┴─┴─┘",
        "Ｘ－Ｏ／－ｘ－／－－－",
        "×–○–×––––",
        "X—O—X————",
        "X-O-X——",
        "X.O.X….",
        "X\u{a0}-\u{a0}O\u{200b}-X----",
    ] {
        assert_eq!(
            read(text).map(|game| game.board()),
            Ok("X-O/-X-/---".into()),
            "{text:?}"
        );
    }
}

#[test]
fn stray_separators_after_grouped_cells_add_no_cells() {
    for text in [
        "XOX\t\nXOO\t\nOXX\t",
        "XOX,\nXOO,\nOXX,",
        "XOXXOOOXX,,,,,,,",
    ] {
        assert_eq!(read(text).unwrap().board(), "XOX/XOO/OXX", "{text:?}");
    }
}

#[test]
fn blank_outer_columns_are_not_taken_for_a_frame() {
    let drawn = read("   | X |\n---+---+---\n   | O |\n---+---+---\n   |   |").unwrap();
    assert_eq!(drawn.board(), "-X-/-O-/---");
    let ruleless = " |X| \n |O| \n | | ";
    assert_eq!(
        Game::from_board(ruleless, Rules::TIC_TAC_TOE)
            .unwrap()
            .board(),
        "-X-/-O-/---"
    );
    assert_eq!(read(ruleless).unwrap().board(), "-X-/-O-/---");
}

#[test]
fn unreadable_text_is_refused_with_its_place() {
    for (text, message) in [
        (
            "X-O--Z---",
            "character 6: expected X, O or - for an empty cell, found \"Z\"",
        ),
        ("X-O\r\n-é-\r\n---", "line 2, character 2: expected"),
        (
            "X-O/--/---",
            "character 5: row 2 has 2 cells, but row 1 has 3",
        ),
        ("X-O-----", "the board has 8 cells, which is no square"),
        (
            "X0O000000",
            "character 2: ambiguous board: it holds both 0 and O",
        ),
        ("X=O------", "character 2: expected"),
        (" \n", "the board has no cells"),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!(error.code(), ErrorCode::Syntax, "{text:?}");
        assert!(error.to_string().starts_with(message), "{text:?}: {error}");
    }
    let error = Game::from_board("X-O/---/---", Rules::CONNECT_FOUR).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the board is 3×3, but the rules ask for 6×7"
    );
}

#[test]
fn impossible_boards_are_explained() {
    let gravity = Rules::TIC_TAC_TOE.with_gravity(true).unwrap();
    for (text, rules, reason) in [
        ("XX-------", Rules::TIC_TAC_TOE, "the board has 2 X and 0 O"),
        ("XOT------", Rules::TIC_TAC_TOE, "T is player 3"),
        (
            "XXXOO-O--",
            Rules::TIC_TAC_TOE,
            "X has completed a line, but O moved after it",
        ),
        ("----X----", gravity, "the mark on b2 floats"),
        (
            "---/OO-/XXX",
            gravity.with_players(3).unwrap(),
            "the board has 3 X and 2 O and 0 T",
        ),
        ("OOX/XXX/OXO", gravity, "X had already completed a line"),
        (
            "XXX-/OO-O/XXX-/O-O-",
            Rules::new(4, 4, 3).unwrap(),
            "X had already completed a line",
        ),
    ] {
        let error = Game::from_board(text, rules).unwrap_err();
        assert_eq!(error.code(), ErrorCode::IllegalPosition);
        assert!(error.to_string().contains(reason), "{text}: {error}");
    }
}

#[test]
fn exactly_the_reachable_3x3_boards_are_accepted() {
    let table = reference::table("3x3.tsv");
    let reachable: HashSet<_> = table.iter().map(|row| row.text("board")).collect();
    for code in 0..3_usize.pow(9) {
        let board: String = (0..9)
            .map(|place| ['X', 'O', '-'][code / 3_usize.pow(place) % 3])
            .collect();
        assert_eq!(read(&board).is_ok(), reachable.contains(&*board), "{board}");
    }
}

#[test]
fn oversized_boards_are_refused() {
    assert!(read(&"-".repeat(10_000)).is_ok());
    let wide = format!("{0}/{0}", "-".repeat(101));
    for text in [
        "-".repeat(10_201),
        "-/".repeat(101),
        wide,
        " ".repeat(limits::TEXT_BYTES + 1),
    ] {
        assert_eq!(read(&text).unwrap_err().code(), ErrorCode::TooLarge);
    }
}

#[test]
fn the_uci_endgames_have_the_labelled_winner() {
    let Some(path) = reference::outside("uci/tic-tac-toe.csv") else {
        return;
    };
    let text = fs::read_to_string(path).unwrap();
    assert_eq!(text.lines().count(), 959);
    for line in text.lines().skip(1) {
        let (board, label) = line.rsplit_once(',').unwrap();
        let x_wins = matches!(
            read(&board.replace('b', "")).unwrap().status(),
            Status::Won {
                player: Player::X,
                ..
            }
        );
        assert_eq!(x_wins.to_string(), label, "{board}");
    }
}

#[test]
fn the_exercism_boards_have_the_expected_state() {
    let Some(path) = reference::outside("exercism/canonical-data.json") else {
        return;
    };
    let data: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    let list = |value: &serde_json::Value| value.as_array().unwrap().clone();
    let cases: Vec<_> = list(&data["cases"])
        .iter()
        .flat_map(|group| list(&group["cases"]))
        .collect();
    assert!(cases.len() > 20);
    for case in cases.iter().filter(|case| {
        cases
            .iter()
            .all(|other| other["reimplements"] != case["uuid"])
    }) {
        let rows: Vec<String> = serde_json::from_value(case["input"]["board"].clone()).unwrap();
        let state = match read(&rows.join("\n")).map(|game| game.status()) {
            Ok(Status::Won { .. }) => Some("win"),
            Ok(Status::Draw) => Some("draw"),
            Ok(Status::Turn { .. }) => Some("ongoing"),
            Err(ReadError::Position(_)) => None,
            Err(error) => panic!("{error}"),
        };
        assert_eq!(state, case["expected"].as_str(), "{}", case["description"]);
    }
}

proptest! {
    #![proptest_config(random::seeded(1000))]

    #[test]
    fn a_written_board_reads_back(game in random::game(random::rules(12), 150)) {
        for text in [game.board(), game.board().replace('/', ""), game.board().replace('/', "\r\n").to_lowercase()] {
            let copy = Game::from_board(&text, game.rules()).unwrap();
            prop_assert_eq!(copy.board(), game.board());
            match (copy.status(), game.status()) {
                (Status::Won { player: a, .. }, Status::Won { player: b, .. }) => prop_assert_eq!(a, b),
                (a, b) => prop_assert_eq!(a, b),
            }
            prop_assert!(copy.history().is_empty());
        }
    }
}

#[test]
fn a_blank_sheet_under_a_title_does_not_fit_a_height_of_zero() {
    let mut given = PartialRules::default();
    given.rows = Some(0);
    assert!(Game::from_board("Title\n,,", given).is_err());
}
