//! Seeded random rules and games.

#![allow(dead_code, reason = "each test program uses a different part")]

use inarow::{Game, Rules};
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Any rules with sides up to `side`.
pub fn rules(side: usize) -> impl Strategy<Value = Rules> {
    let players = prop_oneof![Just(2), 2..=8_usize];
    (1..=side, 1..=side, any::<(Index, bool, bool)>(), players).prop_map(
        |(rows, cols, (k, gravity, exact), players)| {
            let rules = Rules::new(rows, cols, 1 + k.index(rows.max(cols))).unwrap();
            rules
                .with_players(players)
                .unwrap()
                .with_gravity(gravity)
                .unwrap()
                .with_exact(exact)
                .unwrap()
        },
    )
}

/// A game of up to `moves` random moves.
pub fn game(rules: impl Strategy<Value = Rules>, moves: usize) -> impl Strategy<Value = Game> {
    (rules, prop::collection::vec(any::<Index>(), 0..=moves)).prop_map(|(rules, choices)| {
        let mut game = Game::new(rules);
        for choice in choices {
            if let legal @ [_, ..] = &game.legal_moves()[..] {
                game.play(*choice.get(legal)).unwrap();
            }
        }
        game
    })
}
