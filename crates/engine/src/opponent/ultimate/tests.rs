//! The search agrees with the solver in endings, and the levels with the referee.

use super::root;
use crate::game::{Game, Level};
use crate::opponent::deepening::{Deepening, Scope, Tree};
use crate::opponent::score::is_decided;
use crate::opponent::table::Table;
use crate::opponent::windows::Windows;
use crate::opponent::{Opponent, trial};
use crate::rules::Position;
use crate::search::{Budget, Random};
use crate::solver::ultimate::board::Board;
use crate::solver::ultimate::tests::random_game;
use crate::solver::{Solver, Verdict};

fn positions(games: usize, seed: u64) -> impl Iterator<Item = Position> {
    let mut random = Random::new(seed);
    (0..games).flat_map(move |_| random_game(&mut random))
}

#[test]
fn the_root_has_the_key_that_a_variation_follows() {
    let (table, random) = (&Table::within(0, 1), &mut Random::new(0));
    for position in positions(20, 1) {
        let budget = &mut Budget::unlimited();
        let (tree, _) = root(&position, table, random, budget);
        assert_eq!(tree.key(), Windows::new(&position).key());
    }
}

#[test]
fn in_an_ending_it_sees_the_winner_that_the_solver_proves() {
    let (mut solver, table) = (Solver::new(), &Table::within(usize::MAX, 1));
    for position in positions(30, 2).filter(|it| Board::new(it).empty().count_ones() <= 12) {
        let (game, budget) = (
            Game::from_position(position.clone()),
            &mut Budget::unlimited(),
        );
        let expected = match solver.verdict(&game, budget).unwrap() {
            Verdict::Win { player, .. } => Some(player == position.to_move()),
            _ => None,
        };
        let (mut tree, moves) = root(&position, table, &mut Random::new(0), budget);
        let score = Deepening::default().run(&mut tree, &moves, Scope::deepest(&game, 1))[0].score;
        assert_eq!(
            is_decided(score).then_some(score > 0),
            expected,
            "{}",
            game.board()
        );
    }
}

#[test]
fn from_medium_up_a_level_takes_a_win_and_hands_none_over() {
    let mut tested = 0;
    for (seed, position) in (0..).zip(positions(12, 3)) {
        // A win is worth 2, and a move after which the other player has none 1.
        let worth = |cell| {
            let mut after = position.clone();
            after.place(cell);
            u8::from(after.winner().is_some()) + u8::from(trial::winning_move(&mut after).is_none())
        };
        let worths: Vec<_> = position.legal_moves().into_iter().map(worth).collect();
        if worths.iter().min() == worths.iter().max() {
            continue;
        }
        let game = Game::from_position(position.clone());
        for &level in &Level::LADDER[3..] {
            let budget = &mut Budget::unlimited().with_nodes([0, 3, 30, 1_000][seed as usize % 4]);
            let cell = Opponent::new()
                .best_move(&game, level, seed, budget)
                .unwrap();
            let chosen = worth(game.rules().index(cell));
            assert_eq!(
                Some(&chosen),
                worths.iter().max(),
                "{level}: {}",
                game.board()
            );
        }
        tested += 1;
    }
    assert!(tested > 20);
}

#[test]
fn the_top_level_plays_its_only_move_without_a_search() {
    let position = positions(50, 4)
        .find(|it| it.legal_moves().len() == 1 && Board::new(it).empty().count_ones() > 20);
    let (game, mut budget) = (
        Game::from_position(position.unwrap()),
        Budget::unlimited().with_nodes(1_000),
    );
    Opponent::new()
        .best_move(&game, Level::Best, 0, &mut budget)
        .unwrap();
    assert_eq!(budget.nodes(), 0);
}
