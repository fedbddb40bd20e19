//! Which game a record holds: its rule where it names none, each game of a collection, and not Go.

use std::fmt::Write;

use inarow::{
    ErrorCode, Fault, Game, GameResult, PartialRules, Player, ReadError, Record, RecordFormat,
    Rules, UnsupportedKind, Variant, limits,
};

/// X's last move makes six.
const SIX: &str = "aa ac ba cc ca ec ea gc fa ic da";
const FIVE: &str = "aa ac ba cc ca ec da gc ea";
/// X's last move makes two threes.
const THREES: &str = "fh ao gh an hg am hf oa hh";
/// X's last move makes five between two of O's stones.
const BLOCKED: &str = "ba aa ca ga da ac ea cc fa";

fn sgf(info: &str, moves: &str) -> String {
    let mut text = format!("(;{info}");
    for (point, colour) in moves.split(' ').zip(['B', 'W'].iter().cycle()) {
        _ = write!(text, ";{colour}[{point}]");
    }
    text + ")"
}

/// As Piskvork saves it.
fn psq(began: u8, moves: &str) -> String {
    let mut text = format!("Piskvorky 15x15, 0:0, {began}\n");
    for point in moves.split(' ').map(str::as_bytes) {
        _ = writeln!(text, "{},{},9", point[0] - 96, point[1] - 96);
    }
    text + "homo-1\nhomo-2\n-1\n"
}

fn rule(code: u64) -> Rules {
    Rules::GOMOKU.with_gomocup_rule(code).unwrap()
}

fn reading(record: &Record) -> (Rules, Option<Player>) {
    let winner = record.tree.result().and_then(GameResult::winner);
    (record.tree.game().rules(), winner)
}

fn all(text: &str) -> Vec<Result<Record, ReadError>> {
    Record::parse_all(text, PartialRules::default()).collect()
}

fn is(error: &ReadError, kind: &UnsupportedKind) -> bool {
    matches!(error, ReadError::Unsupported(it) if it.kind() == kind)
}

#[test]
fn the_moves_alone_may_show_the_rule() {
    for (moves, code, winner) in [
        (FIVE.into(), 0, Some(Player::X)),
        (THREES.into(), 0, None),
        (format!("{THREES} ob"), 0, None),
        (format!("oo {SIX}"), 0, Some(Player::O)),
        (format!("{SIX} oo"), 1, None),
        (format!("{BLOCKED} oo"), 9, None),
    ] {
        for file in [sgf("", &moves), psq(0, &moves)] {
            let record: Record = file.parse().unwrap();
            assert_eq!(reading(&record), (rule(code), winner), "{file}");
            let taken = record.inferred_rules().unwrap();
            assert_eq!(taken.contains("freestyle"), code == 0, "{taken}");
            assert_eq!(record.skipped, []);
        }
    }
}

#[test]
fn the_stated_result_may_show_the_rule() {
    for (info, moves, code, winner, notices) in [
        ("RE[W+F]", SIX, 4, Some(Player::O), 0),
        ("RE[B+]", SIX, 0, Some(Player::X), 0),
        ("RE[0]", SIX, 1, None, 0),
        ("RE[W+]", THREES, 4, Some(Player::O), 0),
        ("RE[B+R]", THREES, 0, Some(Player::X), 0),
        ("RE[W+R]", BLOCKED, 9, Some(Player::O), 0),
        ("RU[House]RE[W+F]", SIX, 4, Some(Player::O), 1),
        (
            "RE[W+F]",
            &format!("{THREES} ob ih oc jh"),
            4,
            Some(Player::O),
            1,
        ),
        ("RE[W+R]", FIVE, 0, Some(Player::X), 1),
    ] {
        let record: Record = sgf(info, moves).parse().unwrap();
        assert_eq!(reading(&record), (rule(code), winner), "{info} {moves}");
        assert_eq!(record.skipped.len(), notices, "{info} {moves}");
    }
}

#[test]
fn rules_with_different_winners_are_offered_and_each_can_be_given() {
    for file in [sgf("", SIX), psq(0, SIX)] {
        let Err(ReadError::Ambiguous(readings)) = file.parse::<Record>() else {
            panic!("{file}");
        };
        let expected = [(0, Some(Player::X)), (1, None), (4, Some(Player::O))];
        let expected = expected.map(|(code, winner)| (rule(code), winner));
        assert_eq!(readings.iter().map(reading).collect::<Vec<_>>(), expected);
        for offered in readings {
            let given = Record::parse_with(&file, offered.tree.game().rules()).unwrap();
            assert!(given.tree == offered.tree && !given.rules_are_inferred);
        }
    }
}

#[test]
fn a_player_who_is_o_under_one_rule_and_x_under_another_is_one_winner() {
    let record: Record = psq(1, FIVE).parse().unwrap();
    assert_eq!(reading(&record).1, Some(Player::O));
    let error = psq(1, SIX).parse::<Record>().unwrap_err();
    assert!(matches!(error, ReadError::Ambiguous(_)), "{error}");
}

#[test]
fn what_no_rule_allows_is_refused_for_the_fault_that_none_would_mend() {
    for (file, message) in [
        (sgf("", &format!("{SIX} oo oo")), "move 13"),
        (sgf("", &format!("{FIVE} oo")), "move 10"),
        (
            sgf("RE[W+R]", &format!("{THREES} ob ih oc jh od")),
            "move 14",
        ),
        ("(;W[hh];B[hh])".into(), "move 2"),
    ] {
        let error = file.parse::<Record>().unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn given_rules_replace_those_of_the_text_or_are_refused() {
    let mut renju = PartialRules::default();
    renju.variant = Some(Variant::Renju);
    for text in ["(;RU[Standard];B[hh])", "h8", "#rows=15&k=5&moves=h8"] {
        let game = Record::parse_with(text, renju).unwrap().tree.main_line();
        assert_eq!(Ok(game), Game::from_moves("h8", Rules::RENJU));
    }
    for rules in [Rules::new(19, 19, 5), Rules::GOMOKU.with_players(3)] {
        assert!(Record::parse_with(&psq(0, FIVE), rules.unwrap()).is_err());
    }
}

#[test]
fn each_game_of_a_collection_has_its_own_rules_and_errors() {
    let file =
        "Round 1\r\n(;RU[Renju];B[hh])\r\n(;SZ[9]\r\n;B[?]) é (;B[!])(;B[aa](;)(;W[?]))\r\nEnd";
    let [first, second, third, fourth] = &all(file)[..] else {
        panic!();
    };
    assert_eq!(reading(first.as_ref().unwrap()).0, Rules::RENJU);
    let errors = [
        second.as_ref().unwrap_err(),
        third.as_ref().unwrap_err(),
        &fourth.as_ref().unwrap().skipped[0],
    ];
    for (error, character) in errors.into_iter().zip([4, 14, 31]) {
        let place = format!("line 4, character {character}:");
        assert!(error.to_string().starts_with(&place), "{error}");
    }
    let error = Game::from_record(file.as_bytes()).unwrap_err();
    assert!(is(&error, &UnsupportedKind::SeveralGames { games: 4 }));
}

#[test]
fn a_file_whose_games_cannot_be_told_apart_is_refused_whole() {
    for (file, message) in [
        ("(;B[hh])\n(;B[aa]\n(;B[bb])", "line 3, character 9"),
        ("(;B[hh]);W[ig])", "character 9"),
        ("(;B[hh])\n(GM[4];B[aa])", "line 2, character 7"),
    ] {
        let [Err(error)] = &all(file)[..] else {
            panic!("{file}");
        };
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn a_collection_has_a_limit() {
    let file = "(;)".repeat(limits::SGF_GAMES);
    assert_eq!(
        Record::parse_all(&file, Rules::GOMOKU).len(),
        limits::SGF_GAMES
    );
    let [Err(error)] = &all(&(file + "(;)"))[..] else {
        panic!();
    };
    assert_eq!(error.code(), ErrorCode::TooLarge);
}

#[test]
fn go_is_refused_as_go_and_gomoku_from_an_editor_for_go_opens() {
    for (info, moves, is_go) in [
        ("GM[1]SZ[19]RE[W+3.5]", "pd dp", true),
        ("SZ[15]RE[B+2]", FIVE, true),
        ("GM[1]SZ[19]KM[6.5]RE[B+R]", "pd dp", true),
        ("GM[1]SZ[19]HA[2]AB[dd][pp]", "pd dp", true),
        ("SZ[9]RU[Japanese]", "ee ee", true),
        ("KM[7.5]", "pd dp", true),
        ("GM[1]SZ[19]", "pd dp", false),
        ("GM[1]SZ[15]KM[6.5]RU[Japanese]", "hh ig", false),
        ("GM[1]SZ[19]KM[6.5]RU[Japanese]", FIVE, false),
        ("GM[1]SZ[19]KM[0]RU[Renju]", "hh ig", false),
        ("GM[1]KM[0]RE[B+]", SIX, false),
        ("GM[4]SZ[19]KM[6.5]RE[B+1]", "pd dp", false),
    ] {
        let error = sgf(info, moves).parse::<Record>().err();
        let go = error.as_ref().map(|it| is(it, &UnsupportedKind::Go));
        assert_eq!(go, is_go.then_some(true), "{info}: {error:?}");
    }
}

#[test]
fn psq_has_piskvorks_words_for_people_without_names() {
    let mut tree = psq(0, FIVE).parse::<Record>().unwrap().tree;
    assert_eq!(tree.names(), [None, None]);
    let saved = tree.to_record(RecordFormat::Psq).unwrap();
    assert!(saved.contains("5,1,0\nhomo-1\nhomo-2\n-1\n"), "{saved}");
    tree.names_mut()[0] = Some("Ann".into());
    let saved = tree.to_record(RecordFormat::Psq).unwrap();
    for file in [saved.replace("homo-2", "?"), saved] {
        assert_eq!(file.parse::<Record>().unwrap().tree, tree);
    }
}
