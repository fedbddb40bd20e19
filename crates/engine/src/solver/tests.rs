//! Every prover answers as a slow search does, on boards too open for minimax.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use super::bitboard;
use super::prover::{Prover, other};
use super::relevance::Relevance;
use crate::rules::{Cell, Player, Position, Rules};
use crate::search::Budget;

/// Tries every legal move, except that it takes a win in one and blocks the other side's.
#[derive(Default)]
struct Slow(HashMap<(Vec<Option<Player>>, Player, u32), bool>);

impl Slow {
    fn wins_within(&mut self, position: &mut Position, attacker: Player, moves: u32) -> bool {
        if position.is_over() || moves == 0 {
            return position.winner() == Some(attacker);
        }
        let (turn, legal) = (position.to_move(), position.legal_moves());
        if legal.iter().any(|&cell| completes(position, cell, turn)) {
            return turn == attacker;
        }
        if turn == attacker && moves == 1 {
            return false;
        }
        let key = (
            position
                .rules()
                .cells()
                .map(|cell| position.at(cell))
                .collect(),
            attacker,
            moves,
        );
        if let Some(&wins) = self.0.get(&key) {
            return wins;
        }
        let block = legal
            .iter()
            .find(|&&cell| completes(position, cell, other(turn)));
        let mut tries = block
            .map_or(&legal[..], std::slice::from_ref)
            .iter()
            .map(|&cell| {
                position.place(cell);
                let wins =
                    self.wins_within(position, attacker, moves - u32::from(turn == attacker));
                position.take_back(cell);
                wins
            });
        let wins = if turn == attacker {
            tries.any(|wins| wins)
        } else {
            tries.all(|wins| wins)
        };
        self.0.insert(key, wins);
        wins
    }
}

/// Whether a mark of `player` on `cell` would win.
fn completes(position: &Position, cell: Cell, player: Player) -> bool {
    let rules = position.rules();
    crate::rules::Direction::ALL.into_iter().any(|direction| {
        let rays = [direction, direction.reversed()].map(|way| {
            way.ray(cell, rules)
                .take_while(|&next| position.at(next) == Some(player))
                .count()
        });
        rules.wins(1 + rays[0] + rays[1])
    })
}

/// The position after moves picked by `choices`, none of which wins or leaves a win in one.
fn quiet_position(rules: Rules, choices: &[Index]) -> Position {
    let mut position = Position::new(rules);
    for choice in choices.iter().take(rules.area() - 1) {
        let cell = *choice.get(&position.legal_moves());
        position.place(cell);
        let is_hot =
            |cell| completes(&position, cell, Player::X) || completes(&position, cell, Player::O);
        if position.is_over() || position.legal_moves().into_iter().any(is_hot) {
            position.take_back(cell);
        }
    }
    position
}

/// The shortest win of each player, up to `most` moves.
fn shortest_wins(most: u32, mut wins_within: impl FnMut(Player, u32) -> bool) -> [Option<u32>; 2] {
    [Player::X, Player::O].map(|player| (1..=most).find(|&moves| wins_within(player, moves)))
}

fn ask(prover: &mut dyn Prover, position: &Position, most: u32) -> [Option<u32>; 2] {
    shortest_wins(most, |player, moves| {
        prover
            .wins_within(position, player, moves, &mut Budget::unlimited())
            .unwrap()
    })
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}

fn choices(counts: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), counts)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn short_wins_under_the_exact_rule(rows in 4..=6_usize, cols in 5..=7_usize, k in 3..=4_usize, choices in choices(3..16)) {
        let mut position = quiet_position(Rules::new(rows, cols, k).unwrap().with_exact(true), &choices);
        let (proved, mut slow) = (ask(&mut Relevance::new(position.rules()), &position, 3), Slow::default());
        prop_assert_eq!(proved, shortest_wins(3, |player, moves| slow.wins_within(&mut position, player, moves)));
    }

    #[test]
    fn short_wins_with_gravity(rows in 2..=6_usize, cols in 5..=12_usize, k in 3..=4_usize, exact: bool, choices in choices(2..24)) {
        let mut position = quiet_position(Rules::new(rows, cols, k).unwrap().with_gravity(true).with_exact(exact), &choices);
        let (proved, mut slow) = (ask(&mut Relevance::new(position.rules()), &position, 5), Slow::default());
        prop_assert_eq!(proved, shortest_wins(5, |player, moves| slow.wins_within(&mut position, player, moves)));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The two share no pruning rule that depends on a zone, so each checks the other's.
    #[test]
    fn the_plain_and_general_provers_agree(rows in 5..=11_usize, cols in 6..=11_usize, k in 4..=5_usize, choices in choices(2..12), more in choices(20..40)) {
        let rules = Rules::new(rows, cols, k).unwrap();
        let position = quiet_position(rules, if k == 4 { &choices } else { &more });
        let proved = ask(bitboard::prover(rules).unwrap().as_mut(), &position, 5);
        prop_assert_eq!(proved, ask(&mut Relevance::new(rules), &position, 5));
    }
}
