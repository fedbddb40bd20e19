//! Fits the weights of Ultimate's evaluation to self-play. The `tune` example runs it.

use super::chances::Chances;
use super::evaluation::{FEATURES, UNIT, features};
use crate::game::Game;
use crate::opponent::deepening::Scope;
use crate::opponent::estimator::Estimator;
use crate::opponent::score::LOGIT;
use crate::opponent::windows::Windows;
use crate::rules::{Player, Rules};
use crate::search::{Budget, Random};
use crate::solver::ultimate::board::{Board, SQUARES};

const WEIGHTS: usize = 2 * FEATURES;

/// A position's target is this much of the next one's, and the rest is its own search's score.
const LAMBDA: f64 = 0.85;

/// Holds the weights of rare features near zero.
const RIDGE: f64 = 3.0;

/// Newton's method needs no more steps than this.
const STEPS: usize = 6;

/// A position, and the score that its mover can expect, from 0 to 1.
type Sample = (Board, f64);

/// Plays `games` with `nodes` for each move, and returns the new `weights.rs`.
pub fn fit_ultimate(seed: u64, games: u64, nodes: u64) -> String {
    let random = &mut Random::new(seed);
    let samples: Vec<_> = (0..games).flat_map(|_| play(nodes, random)).collect();
    let fitted = (0..STEPS).fold([0.0; WEIGHTS], |weights, _| improved(&weights, &samples));
    let points = fitted.map(|weight| (weight * f64::from(LOGIT)).round() as i16);
    format!(
        "//! Written by `tune ultimate {seed} {games} {nodes}`.\n\n\
         /// For the empty board and for the full one, in the order of the features.\n\
         pub(super) const WEIGHTS: [[i16; {FEATURES}]; 2] = {:?};\n",
        [&points[..FEATURES], &points[FEATURES..]]
    )
}

/// One game, after a few random moves.
fn play(nodes: u64, random: &mut Random) -> Vec<Sample> {
    let (mut game, mut samples) = (Game::new(Rules::ULTIMATE), Vec::new());
    let mut estimator = Estimator::new(game.rules(), usize::MAX, 1);
    let opening = 2 + random.below(10);
    while let Some(mut cell) = random.pick(&game.legal_moves()) {
        if game.history().len() >= opening {
            let (board, scope) = (Windows::new(game.position()), Scope::deepest(&game, 1));
            let budget = &mut Budget::unlimited().with_nodes(nodes);
            let best = estimator.search(&game, &board, None, scope, random, budget)[0];
            let expected = logistic(f64::from(best.score) / f64::from(LOGIT));
            samples.push((Board::new(game.position()), expected));
            cell = game.rules().cell(best.cell);
        }
        game.play(cell).expect("a legal move");
    }
    let for_x = |mover, score| {
        if mover == Player::X.index() {
            score
        } else {
            1.0 - score
        }
    };
    let mut target = game
        .position()
        .winner()
        .map_or(0.5, |winner| for_x(winner.index(), 1.0));
    for (board, expected) in samples.iter_mut().rev() {
        target = LAMBDA * target + (1.0 - LAMBDA) * for_x(board.mover, *expected);
        *expected = for_x(board.mover, target);
    }
    samples
}

/// One step of Newton's method for logistic regression.
fn improved(weights: &[f64; WEIGHTS], samples: &[Sample]) -> [f64; WEIGHTS] {
    let (mut curvature, mut slope) = (vec![[0.0; WEIGHTS]; WEIGHTS], weights.map(|it| -RIDGE * it));
    for (board, target) in samples {
        let early = f64::from(board.empty().count_ones()) / f64::from(SQUARES as u32);
        let features = features(board, &Chances::new(board));
        let inputs: [f64; WEIGHTS] = std::array::from_fn(|index| {
            let share = [early, 1.0 - early][index / FEATURES];
            share * f64::from(features[index % FEATURES]) / f64::from(UNIT)
        });
        let expected = logistic(dot(&inputs, weights));
        for (index, input) in inputs
            .iter()
            .enumerate()
            .filter(|(_, input)| **input != 0.0)
        {
            slope[index] += (target - expected) * input;
            for (sum, other) in curvature[index].iter_mut().zip(&inputs) {
                *sum += expected * (1.0 - expected) * input * other;
            }
        }
    }
    // The Gauss–Seidel method solves for the step.
    let mut step = [0.0; WEIGHTS];
    for index in (0..WEIGHTS).cycle().take(20_000 * WEIGHTS) {
        let residual = slope[index] - dot(&curvature[index], &step) - RIDGE * step[index];
        step[index] += residual / (curvature[index][index] + RIDGE);
    }
    std::array::from_fn(|index| weights[index] + step[index])
}

fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}

fn logistic(logit: f64) -> f64 {
    1.0 / (1.0 + (-logit).exp())
}
