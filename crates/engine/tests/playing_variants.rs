//! The solver and the opponent under Renju, Caro and with O first.

mod random;

use inarow::analysis::Analyzer;
use inarow::opponent::Opponent;
use inarow::search::{Budget, Solver};
use inarow::{Game, Level, Player, Rules, Status, Variant};
use proptest::prelude::*;

/// h8 makes two threes for X, and O has three on the diagonal that leads to it.
const TRAP: &str = "f8 e5 g8 f6 h9 d4 h10 o15 c3";

fn choice(game: &Game, level: Level) -> String {
    let cell =
        Opponent::new().best_move(game, level, 1, &mut Budget::unlimited().with_nodes(50_000));
    game.rules().cell_name(cell.unwrap())
}

fn solve(game: &Game) -> (String, Vec<String>) {
    let best = Solver::new()
        .best_moves(game, &mut Budget::unlimited().with_nodes(1_000_000))
        .unwrap();
    (
        best.verdict.to_string(),
        best.moves
            .iter()
            .map(|&cell| game.rules().cell_name(cell))
            .collect(),
    )
}

#[test]
fn o_wins_by_a_four_that_x_may_not_block() {
    let mut game = Game::from_moves(TRAP, Rules::RENJU).unwrap();
    assert_eq!(solve(&game), ("O2".into(), vec!["g7".into()]));
    assert_eq!(
        [Level::Hard, Level::Best].map(|level| choice(&game, level)),
        ["g7", "g7"]
    );
    game = Game::from_moves(&format!("{TRAP} g7"), Rules::RENJU).unwrap();
    assert_eq!(solve(&game).0, "O1");
    for &level in Level::LADDER {
        assert_ne!(choice(&game, level), "h8");
    }
    let freestyle = Game::from_moves(&format!("{TRAP} g7"), Rules::GOMOKU).unwrap();
    assert_eq!(solve(&freestyle), ("X3".into(), vec!["h8".into()]));
}

#[test]
fn x_sees_the_trap_coming() {
    let mut game = Game::from_moves("f8 e5 g8 f6 h9 d4 c3 o15 a15 a1", Rules::RENJU).unwrap();
    game.play(
        Opponent::new()
            .best_move(
                &game,
                Level::Best,
                1,
                &mut Budget::unlimited().with_nodes(50_000),
            )
            .unwrap(),
    )
    .unwrap();
    let verdict = Solver::new()
        .verdict(&game, &mut Budget::unlimited().with_nodes(100_000))
        .unwrap();
    assert!(
        !verdict.to_string().starts_with('O'),
        "{verdict} after {}",
        game.moves()
    );
}

#[test]
fn in_caro_one_mark_can_stop_two_threats() {
    // O has c8, so i8 stops both d8 and i8. With the edge in its place, nothing does.
    let game = Game::from_moves("e8 c8 f8 a1 g8 o1 h8", Rules::CARO).unwrap();
    for level in [Level::Medium, Level::Hard, Level::Best] {
        assert_eq!(choice(&game, level), "i8", "{level}");
    }
    assert_eq!(
        solve(&Game::from_moves("b8 o8 c8 a1 d8 o1 e8", Rules::CARO).unwrap()).0,
        "X1"
    );
}

#[test]
fn in_caro_the_better_of_two_blocks_is_found() {
    // Either d8 or i8 stops O's four, but only d8 also makes an open four.
    let game = Game::from_moves("c8 e8 j8 f8 d11 g8 d10 o1 d9 h8", Rules::CARO).unwrap();
    for (level, seed) in [Level::Hard, Level::Best]
        .into_iter()
        .flat_map(|level| (0..8).map(move |seed| (level, seed)))
    {
        let cell = Opponent::new().best_move(
            &game,
            level,
            seed,
            &mut Budget::unlimited().with_nodes(20_000),
        );
        assert_eq!(
            game.rules().cell_name(cell.unwrap()),
            "d8",
            "{level} {seed}"
        );
    }
}

#[test]
fn with_o_first_the_sides_change_places() {
    let o_first = |rules: Rules| rules.with_first(Player::O).unwrap();
    assert_eq!(
        solve(&Game::new(o_first(Rules::new(4, 4, 3).unwrap()))).0,
        "O3"
    );
    assert_eq!(
        solve(&Game::from_moves("4455", o_first(Rules::CONNECT_FOUR)).unwrap()).0,
        "O2"
    );
    for (moves, rules) in [
        ("", Rules::CONNECT_FOUR),
        ("41", Rules::CONNECT_FOUR),
        ("5", Rules::TIC_TAC_TOE),
    ] {
        let [x, o] = [rules, o_first(rules)]
            .map(|rules| choice(&Game::from_moves(moves, rules).unwrap(), Level::Best));
        assert_eq!(x, o, "{moves}");
    }
    // A shallow search, because what a deeper one's tables forget depends on the keys of the marks.
    let [x, o] = [Rules::GOMOKU, o_first(Rules::GOMOKU)]
        .map(|rules| choice(&Game::from_moves("h8i9j7", rules).unwrap(), Level::Hard));
    assert_eq!(x, o);
}

fn variants() -> impl Strategy<Value = Rules> {
    (1..=8_usize, 5..=9_usize, 3..=7_usize, any::<bool>()).prop_map(|(rows, cols, k, exact)| {
        let rules = Rules::new(rows, cols, k.min(5)).unwrap();
        if k > 5 {
            rules.with_variant(Variant::Renju)
        } else {
            rules.with_exact(exact).unwrap().with_variant(Variant::Caro)
        }
        .unwrap()
    })
}

fn can_win(game: &Game) -> bool {
    game.legal_moves()
        .into_iter()
        .any(|cell| matches!(game.clone().play(cell), Ok(Status::Won { .. })))
}

proptest! {
    #![proptest_config(random::seeded(150))]

    #[test]
    fn every_move_is_legal_and_no_win_or_block_is_missed(
        mut game in random::game(variants(), 40),
        levels in prop::collection::vec(prop::sample::select(Level::LADDER), 1..4),
        nodes in prop_oneof![0..3_u64, 0..600_u64],
        seed: u64,
    ) {
        let (mut opponent, mut analyzer) = (Opponent::new(), Analyzer::new());
        for &level in levels.iter().cycle() {
            let budget = || Budget::unlimited().with_nodes(nodes);
            let Ok(cell) = opponent.best_move(&game, level, seed, &mut budget()) else { break };
            let (before, legal) = (game.clone(), game.legal_moves());
            let valued = analyzer.analyze(&game, 3, &mut budget(), &mut |_| {});
            prop_assert!(valued.iter().all(|it| legal.contains(&it.cell)));
            prop_assert_eq!(matches!(game.play(cell).unwrap(), Status::Won { .. }), can_win(&before));
            if level >= Level::Medium && can_win(&game) {
                for other in legal {
                    let mut after = before.clone();
                    after.play(other).unwrap();
                    prop_assert!(can_win(&after), "{level} missed {other:?} in {}", before.board());
                }
            }
        }
        prop_assert!(game.legal_moves().is_empty());
    }
}
