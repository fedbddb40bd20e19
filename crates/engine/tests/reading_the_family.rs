//! Boards, moves and records of misère, vanishing marks, Ultimate and Connect6.

use inarow::{
    Cell, ErrorCode, Fault, Game, GameResult, GameTree, Link, PartialRules, Player, Record,
    RecordFormat, Rules, Square, Variant, WinReason,
};

fn given(variant: Variant) -> PartialRules {
    let mut rules = PartialRules::default();
    rules.variant = Some(variant);
    rules
}

fn game(link: &str) -> Game {
    link.parse::<Link>().unwrap().game
}

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

#[test]
fn moves_are_on_the_variant_s_own_board() {
    for (rules, text, moves) in [
        (Rules::MISERE, "51 3", "b2a3c3"),
        (Rules::MISERE, "b2 a1", "b2a1"),
        (Rules::VANISHING, "12346951", "a3b3c3a2c2c1b2a3"),
        (
            Rules::VANISHING,
            "a3 b3 c3 a2 c2 c1 b2 a3",
            "a3b3c3a2c2c1b2a3",
        ),
        (Rules::ULTIMATE, "1. e5 e4 2. e2", "e5e4e2"),
        (Rules::CONNECT6, "a1 b2 c3", "a1b2c3"),
        (Rules::CONNECT6, "[[9,9],[8,8],[8,9]]", "j10i11j11"),
        (Rules::CARO.with_exact(false).unwrap(), "a1 b2", "a1b2"),
    ] {
        let given = given(rules.variant());
        let expected = Game::new(rules).after_moves(moves).unwrap();
        assert_eq!(Game::from_moves(text, given).as_ref(), Ok(&expected));
        for pasted in [text.into(), format!("My game:\n{text}")] {
            let read = Record::parse_with(&pasted, given).map(|it| it.tree.main_line());
            assert_eq!(read.as_ref(), Ok(&expected), "{pasted}");
        }
    }
    let refusal = Record::parse_with("e5 a1", given(Variant::Ultimate)).unwrap_err();
    assert_eq!(refusal.code(), ErrorCode::Forbidden);
    let replayed = Record::parse_with("#moves=b2", given(Variant::Vanishing)).unwrap();
    assert_eq!(
        replayed.tree.main_line(),
        game("variant=vanishing&moves=b2")
    );
}

#[test]
fn no_board_is_a_position_of_a_game_that_needs_its_moves() {
    for rules in [Rules::VANISHING, Rules::ULTIMATE] {
        let (given, empty) = (given(rules.variant()), Game::new(rules).board());
        let boards = [&empty, "X-O------", "XXXX", "", "?", "[[1,1],[0,0],[2,2]]"];
        let refusals = boards.map(|board| Game::from_board(board, given).unwrap_err());
        let array = Game::from_array(&[vec![Square::Number(7)]], given).unwrap_err();
        let pasted = Record::parse_with("X-O/---/---", given).unwrap_err();
        for refusal in refusals.into_iter().chain([array, pasted]) {
            assert_eq!(refusal.code(), ErrorCode::Unsupported);
            assert!(refusal.to_string().starts_with("a board alone"));
        }
    }
}

#[test]
fn a_board_of_connect6_has_six_in_a_row_and_whoever_can_have_begun() {
    let given = given(Variant::Connect6);
    let moves = ["j10", "a1", "c1", "e1", "g1", "i1", "k1", "m1"];
    for (count, first) in (0..=moves.len()).flat_map(|it| [(it, 1), (it, 2)]) {
        let moves = moves[..count].concat();
        let played = game(&format!("variant=connect6&first={first}&moves={moves}"));
        let inarow::Status::Turn { player, .. } = played.status() else {
            unreachable!()
        };
        let text = format!("{}\n{player} to move", played.board().replace('/', "\n"));
        let pasted = Record::parse_with(&text, given).unwrap().tree.main_line();
        for read in [Game::from_board(&text, given).unwrap(), pasted] {
            let state = |it: &Game| (it.rules(), it.status(), it.moves_left_in_turn());
            assert_eq!(state(&read), state(&played), "{moves}");
            let file = read.to_record(RecordFormat::Sgf).unwrap();
            assert_eq!(record(&file).tree.main_line(), read, "{file}");
        }
    }
}

#[test]
fn numbers_may_count_the_moves_turns_or_rounds_of_connect6() {
    let expected = game("variant=connect6&moves=j10i9l10j8l8k8m7i11");
    for text in [
        "1.j10 2.i9l10 3.j8l8 4.k8m7 5.i11",
        "1. j10 i9 l10 2. j8 l8 k8 m7 3. i11",
        "1.j10 2.i9 3.l10 4.j8 5.l8 6.k8 7.m7 8.i11",
    ] {
        assert_eq!(
            Game::from_moves(text, Rules::CONNECT6).as_ref(),
            Ok(&expected)
        );
    }
    let pasted = record("1.j10 2.i9l10 3.j8l8 4.k8m7 5.i11");
    assert_eq!(pasted.tree.main_line(), expected);
    assert!(Game::from_moves("1.j10 2.i9l10 5.j8", Rules::CONNECT6).is_err());
}

#[test]
fn sgf_of_connect6_is_read_in_each_form() {
    let expected = game("variant=connect6&moves=j10i9k9j8l8");
    for (text, is_inferred) in [
        (
            "(;FF[4]EV[connect6.ch.1]PB[a]PW[b];B[j10];W[i9k9];B[j8l8])",
            false,
        ),
        ("(;GM[511];B[JJ];W[IK];W[KK];B[JL];B[LL])", false),
        ("(;GM[511];B[JJ];W[IKKK];B[JLLL])", false),
        (
            "(;GM[40]SZ[19]RU[Connect6];B[jj];W[ik][kk];B[jl]B[ll])",
            false,
        ),
        ("(;GM[1]SZ[19]KM[6.5];B[jj];W[ik];W[kk];B[jl];B[ll])", true),
        ("(;B[j10];W[i9k9];B[j8l8])", true),
    ] {
        let record = record(text);
        assert_eq!(record.tree.main_line(), expected, "{text}");
        assert_eq!(record.rules_are_inferred, is_inferred, "{text}");
    }
    let short = Record::parse_with("(;B[aa];W[bb])", given(Variant::Connect6)).unwrap();
    assert_eq!(
        short.tree.main_line(),
        game("variant=connect6&moves=a19b18")
    );

    let (player, by) = (Player::X, WinReason::Resignation);
    let resigned = record("(;EV[connect6];B[j10];W[resign])").tree;
    assert_eq!(resigned.result(), Some(GameResult::Win { player, by }));
}

#[test]
fn bad_sgf_of_connect6_names_the_cause() {
    for (moves, cause) in [
        (";B[j10k10]", "move 2 is by X"),
        (";B[j10];W[a1];B[b1]", "move 3 is by X"),
        (";B[j10];W[a1a20]", "move 3, \"a20\": it is off the board"),
        (";B[j10];W[a1a1]", "taken"),
        (";B[j10];W[a1b1c1]", "expected a point"),
        (";B[é1]", "expected a point"),
    ] {
        let error = format!("(;GM[511]{moves})").parse::<Record>().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_stone_after_a_winning_one_is_left_out_but_a_further_turn_is_refused() {
    let won = "(;GM[511];B[a1];W[a9c9];B[a2a3];W[e9g9];B[a4a5];W[i9k9];B[a6s19]C[Six]";
    let mut record = record(&format!("{won})"));
    assert_eq!(record.tree.result().unwrap().winner(), Some(Player::X));
    assert!(record.skipped[0].to_string().contains("s19"));
    record.tree.go_to(record.tree.main_end());
    assert_eq!(record.tree.comments(), ["Six"]);
    let error = format!("{won};W[b1b2])").parse::<Record>().unwrap_err();
    assert_eq!(error.code(), ErrorCode::GameOver);
}

#[test]
fn sgf_holds_a_whole_tree_of_connect6_with_a_node_for_each_stone() {
    let mut tree = GameTree::new(&game("variant=connect6&moves=j10i9k9j8"));
    let (player, by) = (Player::O, WinReason::Time);
    tree.set_result(Some(GameResult::Win { player, by }));
    tree.names_mut()[1] = Some("Wen".into());
    tree.back();
    tree.back();
    tree.play(Cell::new(0, 0)).unwrap();
    tree.comments_mut().push("Far".into());
    let file = tree.to_record(RecordFormat::Sgf).unwrap();
    let expected = "(;FF[4]GM[511]CA[UTF-8]SZ[19]RU[Connect6]PW[Wen]RE[W+T]\
                    ;B[jj];W[ik](;W[kk];B[jl])(;W[aa]C[Far]))";
    assert_eq!(file.replace('\n', ""), expected);
    assert_eq!(record(&file).tree, tree);
}

#[test]
fn a_format_refuses_by_name_a_game_that_it_cannot_hold() {
    use RecordFormat::{Psq, Sgf};
    for (link, formats, name) in [
        ("variant=misere&rows=15&k=5", &[Psq, Sgf][..], "misere"),
        ("variant=vanishing&rows=15&k=5", &[Psq, Sgf], "vanishing"),
        ("variant=ultimate", &[Psq, Sgf], "ultimate"),
        ("variant=connect6&rows=15&k=5", &[Psq, Sgf], "onnect6"),
        ("variant=connect6", &[Psq], "connect6"),
    ] {
        for &format in formats {
            let error = game(link).to_record(format).unwrap_err();
            assert!(error.to_string().contains(name), "{error}");
        }
    }
    for text in ["Piskvorky 19x19, 0:0, 0\n10,10,0\n", "(;GM[4];B[hh])"] {
        let error = Record::parse_with(text, given(Variant::Misere)).unwrap_err();
        assert!(error.to_string().contains("misere"), "{error}");
    }
}

#[test]
fn a_caption_may_name_the_variant_or_who_began() {
    for (text, link) in [
        ("Renju: h8 i9", "variant=renju&moves=h8i9"),
        ("Connect6:\nj10 k10 k11", "variant=connect6&moves=j10k10k11"),
        ("Ultimate tic-tac-toe\ne5 e4", "variant=ultimate&moves=e5e4"),
        ("Misère:\nX-O\n---\n---", "variant=misere&board=X-O------"),
        ("White first: h8 i9", "rows=15&k=5&first=2&moves=h8i9"),
        ("O first\nX-O\n---\n---", "first=2&board=X-O------"),
        ("Caro against Bob: h8 i9", "rows=15&k=5&moves=h8i9"),
    ] {
        assert_eq!(record(text).tree.main_line(), game(link), "{text}");
    }
    let board = Game::from_board("Misere:\nX-O\n---\n---", PartialRules::default());
    assert_eq!(board.unwrap().rules(), Rules::MISERE);
}

#[test]
fn each_variant_s_moves_are_read_on_its_own_board_whether_it_is_given_or_in_a_caption() {
    for &variant in &Variant::ALL[1..] {
        let mut expected = Game::new(given(variant).resolve().unwrap());
        let mut names = Vec::new();
        for _ in 0..3 {
            let moves = expected.legal_moves();
            let cell = moves[moves.len() / 2];
            expected.play(cell).unwrap();
            names.push(expected.rules().cell_name(cell));
        }
        let moves = names.join(" ");
        let with_rules = Record::parse_with(&moves, given(variant)).unwrap();
        for read in [with_rules, record(&format!("{variant}: {moves}"))] {
            assert_eq!(read.tree.main_line(), expected, "{variant}: {moves}");
        }
    }
}
