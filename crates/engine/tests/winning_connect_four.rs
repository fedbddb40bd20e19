//! Moving first, `best` wins Connect Four with a small part of the nodes that a second allows.

use inarow::opponent::Opponent;
use inarow::search::{Budget, Solver};
use inarow::{Cell, Game, Level, Player, Rules, Status};

const NODES: u64 = 250_000;

/// A new opponent makes each of X's moves, so no table helps it. Returns the number of moves.
fn play(seed: u64, mut defend: impl FnMut(&Game) -> Cell) -> usize {
    let mut game = Game::new(Rules::CONNECT_FOUR);
    loop {
        let mut budget = Budget::unlimited().with_nodes(NODES);
        let cell = Opponent::new().best_move(&game, Level::Best, seed, &mut budget);
        if let Status::Won { player, .. } = game.play(cell.unwrap()).unwrap() {
            assert_eq!(player, Player::X);
            return game.history().len();
        }
        let status = game.play(defend(&game)).unwrap();
        assert!(
            matches!(status, Status::Turn { .. }),
            "seed {seed}: {}",
            game.moves()
        );
    }
}

fn at_level(game: &Game, level: Level, seed: u64) -> Cell {
    let seed = seed * 42 + game.history().len() as u64;
    Opponent::new()
        .best_move(game, level, seed, &mut Budget::unlimited())
        .unwrap()
}

/// A seeded move that pays no heed to the position.
fn at_random(game: &Game, seed: u64) -> Cell {
    let moves = game.legal_moves();
    let turn = seed * 42 + game.history().len() as u64;
    moves[((turn * turn).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize % moves.len()]
}

fn longest_defence(game: &Game, solver: &mut Solver) -> Cell {
    solver
        .solve(game, &mut Budget::unlimited())
        .unwrap()
        .best
        .unwrap()
}

#[test]
fn against_random_moves() {
    for seed in 0..40 {
        play(seed, |game| at_random(game, seed));
    }
}

#[test]
fn against_the_lower_levels() {
    for seed in 0..8 {
        play(seed, |game| at_level(game, Level::Medium, seed));
        play(seed, |game| at_level(game, Level::Hard, seed));
    }
}

#[test]
fn against_perfect_defence_after_a_random_opening() {
    let mut solver = Solver::new();
    for seed in 100..108 {
        play(seed, |game| match game.history().len() {
            ..6 => at_random(game, seed),
            _ => longest_defence(game, &mut solver),
        });
    }
}

#[test]
fn with_its_last_mark_against_perfect_defence() {
    // Stacking the centre is a longest defence, and spares the defender the dearest searches.
    let mut solver = Solver::new();
    for seed in 0..3 {
        let moves = play(seed, |game| {
            game.landing(3)
                .unwrap_or_else(|_| longest_defence(game, &mut solver))
        });
        assert_eq!(moves, 41);
    }
}
