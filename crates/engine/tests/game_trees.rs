//! Records read into a `GameTree`, and are written from it, whole.

mod random;
mod reference;

use std::fs;

use inarow::{
    Cell, ErrorCode, Expected, Fault, Foul, Game, GamePart, GameResult, GameTree, Link, Player,
    ReadError, Record, RecordFormat, Rules, SyntaxErrorKind, UnsupportedKind, WinReason,
};
use proptest::prelude::*;
use proptest::sample::Index;

/// After these, h8 makes two threes.
const BEFORE_FOUL: &str = ";B[fh];W[ao];B[gh];W[an];B[hg];W[am];B[hf];W[oa]";

fn read(file: &str) -> Record {
    Record::read(file.as_bytes()).unwrap()
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(format!(
        "{}/tests/fixtures/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn round_trip(tree: &GameTree, format: RecordFormat) {
    let file = tree.to_record(format).unwrap();
    assert_eq!(&read(&file).tree, tree, "{file}");
}

fn win(player: Player, by: WinReason) -> GameResult {
    GameResult::Win { player, by }
}

#[test]
fn saved_files_with_the_variants_open_whole() {
    for (name, format) in [
        ("renju.sgf", RecordFormat::Sgf),
        ("caro.psq", RecordFormat::Psq),
    ] {
        let file = fixture(&format!("v1/{name}"));
        assert_eq!(
            Record::read(&file)
                .unwrap()
                .tree
                .to_record(format)
                .unwrap()
                .as_bytes(),
            file
        );
    }
    let link = String::from_utf8(fixture("v1/caro.link")).unwrap();
    assert_eq!(link.parse::<Link>().unwrap().to_string(), link.trim());
}

#[test]
fn variations_keep_their_comments_and_markup() {
    let mut tree =
        read("(;C[a\\]]DT[2020];B[hh](;C[first]W[ig];B[aa])(;W[oo]C[b\\\\];C[c]TR[aa][bb]))").tree;
    round_trip(&tree, RecordFormat::Sgf);
    assert!(
        tree.to_record(RecordFormat::Sgf)
            .unwrap()
            .contains(";W[oo]TR[aa][bb]C[b\\\\];C[c]")
    );
    assert_eq!(tree.comments(), ["a]"]);
    tree.play(Cell::new(7, 7)).unwrap();
    assert_eq!(
        tree.variations().collect::<Vec<_>>(),
        [Cell::new(6, 8), Cell::new(14, 14)]
    );
    assert!(tree.comments().is_empty());
    tree.play(Cell::new(14, 14)).unwrap();
    assert_eq!(tree.comments(), ["b\\", "c"]);
    assert_eq!(tree.main_line().moves(), "h8i9a15");
    tree.make_main_line();
    assert_eq!(tree.main_line().moves(), "h8o1");
}

#[test]
fn a_record_that_ends_with_a_forbidden_move_says_that_x_lost_by_it() {
    let sgf = read(&format!("(;RU[Renju]RE[B+]{BEFORE_FOUL};B[hh]C[Oops])"));
    let psq = read(
        &read(&format!("(;RU[4]{BEFORE_FOUL};B[hh])"))
            .tree
            .to_record(RecordFormat::Psq)
            .unwrap(),
    );
    for record in [&sgf, &psq] {
        assert_eq!(record.tree.main_line().history().len(), 8);
        assert_eq!(
            record.tree.result(),
            Some(win(
                Player::O,
                WinReason::Foul(Cell::new(7, 7), Foul::DoubleThree)
            ))
        );
        round_trip(&record.tree, RecordFormat::Sgf);
    }
    let saved = sgf.tree.to_record(RecordFormat::Sgf).unwrap();
    assert!(saved.contains(";B[hh]C[Oops]"), "{saved}");

    let psq = psq
        .tree
        .to_record(RecordFormat::Psq)
        .unwrap()
        .replace("8,8,0\n", "8,8,0\n2,2,0\n");
    let going_on = |rest| format!("(;RU[Renju]{BEFORE_FOUL};B[hh]{rest})");
    for file in [
        going_on(";W[bb];B[cc]"),
        going_on("W[bb]"),
        going_on("(;W[bb])(;W[cc])"),
        psq,
    ] {
        let record = read(&file);
        assert_eq!(
            (&record.tree.main_line(), record.tree.result()),
            (&sgf.tree.main_line(), sgf.tree.result())
        );
        let reason = record.skipped[0].to_string();
        assert!(reason.starts_with("move 9, \"h8\""), "{reason}");
    }
}

#[test]
fn renju_is_known_by_its_other_names_and_an_unknown_rule_is_named() {
    for name in [
        "RIF",
        "Soosyrv-8",
        "taraguchi10",
        "Renju Standard",
        "Standard Renju",
    ] {
        let record = read(&format!("(;RU[{name}];B[hh])"));
        assert_eq!(
            (record.tree.main_line().rules(), record.skipped),
            (Rules::RENJU, vec![])
        );
    }
    let record = read("(;RU[Pente];B[hh])");
    assert_eq!(record.tree.main_line().rules(), Rules::GOMOKU);
    assert!(
        record.skipped[0]
            .to_string()
            .contains("\"Pente\" is not known")
    );
}

#[test]
fn a_player_to_move_that_the_stones_rule_out_is_ignored_with_the_reason() {
    for (file, turn) in [
        ("(;AB[hh]PL[B])", "O's turn"),
        ("(;RU[Renju]AB[hh]AW[ii]PL[W])", "X's turn"),
    ] {
        assert!(read(file).skipped[0].to_string().ends_with(turn), "{file}");
    }
}

#[test]
fn a_stated_result_stays_with_its_line() {
    let mut tree = read("(;RE[B+R];B[hh])").tree;
    tree.play(Cell::new(7, 7)).unwrap();
    tree.make_main_line();
    tree.play(Cell::new(0, 0)).unwrap();
    assert_eq!(tree.main_line().moves(), "h8");
    assert_eq!(tree.result(), Some(win(Player::X, WinReason::Resignation)));
    round_trip(&tree, RecordFormat::Sgf);
    tree.make_main_line();
    assert_eq!(tree.result(), None);
}

#[test]
fn results_are_read_unless_the_board_knows_better() {
    let psq = |moves: &str, result| {
        format!(
            "Piskvorky 15x15, 0:0, 0\n{}\na\nb\n-1\n{result},Freestyle1",
            moves.replace(' ', "\n")
        )
    };
    for (file, result) in [
        (
            "(;RE[W+Resign];B[hh])".into(),
            Some(win(Player::O, WinReason::Resignation)),
        ),
        (
            "(;RE[B+T];B[hh])".into(),
            Some(win(Player::X, WinReason::Time)),
        ),
        (
            "(;GM[4]RE[B+1];B[hh])".into(),
            Some(win(Player::X, WinReason::Unknown)),
        ),
        ("(;RE[0];B[hh])".into(), Some(GameResult::Draw)),
        ("(;RE[Void];B[hh])".into(), Some(GameResult::Void)),
        (
            "(;RE[W+R]AB[aa:ea]AW[ab:db])".into(),
            Some(win(Player::X, WinReason::Line)),
        ),
        (
            psq("1,1,0 2,2,9 3,3,9", 1),
            Some(win(Player::O, WinReason::Unknown)),
        ),
        (
            psq("1,1,0 2,2,0 3,3,9", 1),
            Some(win(Player::X, WinReason::Unknown)),
        ),
        (psq("1,1,0 2,2,9", 0), Some(GameResult::Draw)),
    ] {
        assert_eq!(read(&file).tree.result(), result, "{file}");
    }
}

#[test]
fn the_psq_header_says_which_player_began() {
    let [free, renju] = ["Freestyle", "Renju"].map(|rule| {
        read(&format!(
            "Piskvorky 15x15, 0:0, 1\n8,8,0\na\nb\n-1\n-1,{rule}"
        ))
    });
    assert_eq!(
        (
            free.tree.main_line().at(Cell::new(7, 7)),
            free.tree.names()[1].as_deref()
        ),
        (Some(Player::O), Some("b"))
    );
    assert_eq!(
        (
            renju.tree.main_line().at(Cell::new(7, 7)),
            renju.tree.names()[0].as_deref()
        ),
        (Some(Player::X), Some("b"))
    );
}

#[test]
fn a_variation_that_cannot_be_played_is_cut_short_with_the_reason() {
    let record =
        read("(;B[hh](;W[ig])(;W[aa];B[];W[bb](;B[cc])(;B[dd]))(;W[hh])(;AB[aa])(;W[x])(;W[oo]))");
    assert_eq!(record.tree, read("(;B[hh](;W[ig])(;W[aa])(;W[oo]))").tree);
    let codes: Vec<_> = record.skipped.iter().map(Fault::code).collect();
    assert_eq!(
        codes,
        [
            ErrorCode::Unsupported,
            ErrorCode::Occupied,
            ErrorCode::Unsupported,
            ErrorCode::Syntax
        ]
    );

    let problems = read("(;SZ[15](;AB[aa];W[bb])(;W[cc]))");
    assert_eq!(
        (problems.tree.variations().count(), problems.skipped.len()),
        (1, 1)
    );
    assert_eq!(
        read(&format!("(;B[hh](;W[ig]){})", "(;W[x])".repeat(1_000)))
            .skipped
            .len(),
        10
    );
}

#[test]
fn a_refusal_holds_its_facts_as_data() {
    let ReadError::Syntax(error) = Record::read(b"(;B[hh]\n;W[x])").unwrap_err() else {
        panic!("a syntax error")
    };
    let kind = SyntaxErrorKind::Unexpected {
        expected: Expected::Point,
        found: "x".into(),
    };
    assert_eq!(
        (error.line, error.character, error.kind),
        (Some(2), Some(4), kind)
    );

    let ReadError::Unsupported(error) = &read("(;AB[hh]PL[B])").skipped[0] else {
        panic!("an unsupported record")
    };
    assert_eq!(
        error.kind(),
        &UnsupportedKind::PlayerToMove {
            player: Player::X,
            to_move: Player::O
        }
    );
}

#[test]
fn a_format_refuses_what_it_would_lose() {
    for (file, format, expected) in [
        (
            "(;B[hh](;W[aa])(;W[bb]))",
            RecordFormat::Psq,
            GamePart::Variations,
        ),
        ("(;B[hh]C[Good])", RecordFormat::Psq, GamePart::Comments),
        ("(;PB[1,1]PW[b];B[hh])", RecordFormat::Psq, GamePart::Names),
        ("(;RE[W+R];B[hh])", RecordFormat::Psq, GamePart::Result),
        ("(;RU[8];B[hh])", RecordFormat::Psq, GamePart::Variant),
        ("(;PB[a];B[hh])", RecordFormat::Link, GamePart::Names),
    ] {
        let error = read(file).tree.to_record(format).unwrap_err();
        assert!(
            matches!(error.kind(), UnsupportedKind::CannotHold { part, .. } if *part == expected),
            "{file}: {error}"
        );
    }
}

fn five_in_a_row() -> impl Strategy<Value = Rules> {
    (
        5..=8_usize,
        1..=8_usize,
        prop::sample::select(&[0, 1, 4, 8, 9]),
        any::<bool>(),
    )
        .prop_map(|(rows, cols, rule, o_first)| {
            let rules = Rules::new(rows, cols, 5)
                .unwrap()
                .with_gomocup_rule(rule)
                .unwrap();
            rules
                .with_first(if o_first { Player::O } else { Player::X })
                .unwrap_or(rules)
        })
}

proptest! {
    #![proptest_config(random::seeded(300))]

    #[test]
    fn any_tree_comes_back_whole_from_sgf(
        start in random::game(five_in_a_row(), 6),
        edits in prop::collection::vec((0..10, any::<Index>(), "x[ -~é\n]{0,6}"), 0..60),
    ) {
        let mut tree = GameTree::new(&Game::from_board(&start.board(), start.rules()).unwrap());
        for (edit, choice, text) in edits {
            let before = tree.clone();
            match (edit, &tree.game().legal_moves()[..]) {
                (0 | 1, _) => {
                    tree.back();
                    prop_assert_eq!(&tree, &before);
                }
                (2, _) => {
                    tree.make_main_line();
                    prop_assert_eq!(tree.main_line().history().to_vec(), tree.game().history());
                }
                (3, _) => {
                    tree.comments_mut().push(text);
                    prop_assert_ne!(&tree, &before);
                }
                (4, _) => tree.names_mut()[choice.index(2)] = Some(text),
                (5, _) => tree.set_result(Some(win(Player::O, *choice.get(&[WinReason::Time, WinReason::Line])))),
                (_, []) => {}
                (_, legal) => _ = tree.play(*choice.get(legal)).unwrap(),
            }
        }
        round_trip(&tree, RecordFormat::Sgf);
    }

    #[test]
    fn any_game_of_gomocup_comes_back_whole_from_psq(game in random::game(five_in_a_row(), 64)) {
        let mut tree = GameTree::new(&game);
        tree.names_mut()[1] = Some("Birch".into());
        if game.rules().with_gomocup_rule(8) != Some(game.rules()) {
            round_trip(&tree, RecordFormat::Psq);
        }
    }
}
