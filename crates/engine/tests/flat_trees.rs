//! A tree under any rules goes to serde and back whole, merges with another, and can be walked.

mod random;

use inarow::{FlatTree, Game, GameTree, Link, NodeId, Record, Rules};
use proptest::prelude::*;
use proptest::sample::Index;

fn through_json(tree: &GameTree) -> Option<GameTree> {
    read(&serde_json::to_string(&FlatTree::new(tree)).unwrap())
}

fn read(json: &str) -> Option<GameTree> {
    serde_json::from_str::<FlatTree>(json).ok()?.to_tree()
}

/// Wanders from the end of `game`: back, on, and now and then making the main line.
fn grown(game: &Game, steps: &[(u8, Index)]) -> GameTree {
    let mut tree = GameTree::new(game);
    for (kind, choice) in steps {
        let moves = tree.game().legal_moves();
        match kind % 8 {
            0 => tree.make_main_line(),
            1..5 if !moves.is_empty() => _ = tree.play(*choice.get(&moves)).unwrap(),
            _ => _ = tree.back(),
        }
    }
    tree
}

/// The game at every position.
fn games(tree: &GameTree) -> Vec<Game> {
    let (mut walker, mut ahead, mut games) = (tree.clone(), vec![NodeId::default()], Vec::new());
    while let Some(node) = ahead.pop() {
        walker.go_to(node);
        assert_eq!(walker.node(), node);
        games.push(walker.game().clone());
        ahead.extend(tree.moves_from(node).map(|next| next.to));
    }
    games
}

/// The moves to every position.
fn lines(tree: &GameTree) -> Vec<String> {
    let mut lines: Vec<_> = games(tree).iter().map(Game::moves).collect();
    lines.sort();
    lines
}

/// Checks `has_main_line` against the whole tree, at each of its positions.
fn check_main_line(tree: &GameTree) {
    let flat = FlatTree::new(tree);
    let main_line = flat.to_tree().unwrap().main_line();
    assert!(flat.has_main_line(&main_line));
    for game in games(tree) {
        let expected = game.history() == main_line.history();
        assert_eq!(flat.has_main_line(&game), expected, "{}", game.moves());
    }
}

fn steps() -> impl Strategy<Value = Vec<(u8, Index)>> {
    prop::collection::vec(any::<(u8, Index)>(), 0..40)
}

proptest! {
    #![proptest_config(random::seeded(300))]

    #[test]
    fn a_tree_comes_back_whole_and_where_it_stood(game in random::game(random::rules(6), 12), steps in steps()) {
        let tree = grown(&game, &steps);
        let copy = through_json(&tree).unwrap();
        prop_assert_eq!(copy.game().history(), tree.game().history());
        prop_assert_eq!(copy, tree);
    }

    #[test]
    fn only_the_end_of_the_main_line_is_the_main_line(game in random::game(random::rules(5), 6), steps in steps()) {
        check_main_line(&grown(&game, &steps));
    }

    #[test]
    fn a_game_comes_back_whole(game in random::game(random::rules(6), 12)) {
        let json = serde_json::to_string(&game).unwrap();
        prop_assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
    }

    #[test]
    fn a_merge_has_the_lines_of_both_and_no_others(
        game in random::game(random::rules(5), 6), ours in steps(), theirs in steps(),
    ) {
        let (ours, theirs) = (grown(&game, &ours), grown(&game, &theirs));
        let mut merged = ours.clone();
        prop_assert!(merged.merge(&theirs));
        let mut both = [lines(&ours), lines(&theirs)].concat();
        both.sort();
        both.dedup();
        prop_assert_eq!(lines(&merged), both);
        prop_assert_eq!(merged.game(), ours.game());
        prop_assert!(merged.main_line().history().starts_with(ours.main_line().history()));
    }
}

#[test]
fn names_comments_properties_results_and_fouls_are_kept() {
    for file in [
        "(;PB[Alder]DT[2020]RE[W+R]AB[aa]AW[bb];B[hh]C[one];C[two](;W[ig])(;W[ii]LB[aa:x]))",
        "(;RU[Renju];B[fh];W[ao];B[gh];W[an];B[hg];W[am];B[hf](;W[oa];B[hh])(;W[hh]))",
        "(;RE[0];B[hh](;)(;W[ig]))",
    ] {
        let tree = Record::read(file.as_bytes()).unwrap().tree;
        assert_eq!(through_json(&tree), Some(tree), "{file}");
    }
}

#[test]
fn data_that_disagrees_with_itself_is_no_tree() {
    let tree = GameTree::new(&Game::from_moves("b2a1", Rules::TIC_TAC_TOE).unwrap());
    let json = serde_json::to_string(&FlatTree::new(&tree)).unwrap();
    for (from, to) in [
        ("[4,6]", "[4,4]"),
        ("[4,6]", "[4,9]"),
        ("[[0,", "[[1,"),
        ("\"end\":2", "\"end\":3"),
        ("\"at\":2", "\"at\":3"),
        ("[null,null]", "[null]"),
        ("\"result\":null", "\"result\":[3,\"\"]"),
        ("\"notes\":[]", "\"notes\":[[1,[],[[\"C]\",\"\"]]]]"),
        ("\"k\":3", "\"k\":4"),
        ("\"board\":null", "\"board\":\"XX-/---/---\""),
    ] {
        assert!(json.contains(from), "{json}");
        assert_eq!(read(&json.replace(from, to)), None, "{to}");
    }
}

#[test]
fn trees_that_start_differently_do_not_merge() {
    let mut tree = GameTree::new(&Game::default());
    assert!(!tree.merge(&GameTree::new(
        &Game::from_moves("h8", Rules::GOMOKU).unwrap()
    )));
    assert_eq!(tree, GameTree::new(&Game::default()));
}

#[test]
fn a_main_line_may_end_in_a_forbidden_move_or_have_no_move() {
    let before_foul = "(;RU[Renju];B[fh];W[ao];B[gh];W[an];B[hg];W[am];B[hf];W[oa]";
    for file in [
        format!("{before_foul};B[hh])"),
        format!("{before_foul}(;B[hh])(;B[aa]))"),
        format!("{before_foul}(;B[aa])(;B[hh]))"),
        format!("{before_foul}(;)(;B[hh]))"),
        "(;RU[Renju]AB[fh][gh][hg][hf]AW[ao][an][am][oa];B[hh])".into(),
        "(;SZ[15])".into(),
        "(;SZ[15](;)(;B[hh]))".into(),
    ] {
        check_main_line(&file.parse::<Record>().unwrap().tree);
    }
}

#[test]
fn a_main_line_has_its_rules_its_starting_board_and_its_order() {
    let game = |link: &str| link.parse::<Link>().unwrap().game;
    let links = [
        "moves=",
        "board=XO-/---/---",
        "moves=b2a1c3",
        "moves=b2a1c3a3",
        "moves=c3a1b2",
        "moves=b2a1c3&exact=1",
        "moves=b2a1c3&board=XO-/---/---",
        "moves=b2a1c3&board=OX-/---/---",
    ];
    for stored in links {
        let flat = FlatTree::new(&GameTree::new(&game(stored)));
        for link in links {
            let found = flat.has_main_line(&game(link));
            assert_eq!(found, link == stored, "{link} in {stored}");
        }
    }
}
