//! A move is left out only where the argument for that holds. A position in which a wrongly omitted
//! move changes the verdict is too rare for the comparisons with the plain search to meet.

use std::collections::HashSet;

use super::*;
use crate::game::Game;
use crate::rules::{Position, Rules, Variant};
use crate::search::{Budget, Random};
use crate::solver::relevance::tests::prover_at;
use crate::solver::tests::{describe, every_mix, quiet_position, rounds, within};

/// The empty cells of the player's lines that lack at most `most` marks.
fn gaps(lines: &Lines, player: Player, most: usize) -> HashSet<usize> {
    let lacking = (1..=most.min(lines.rules().k())).flat_map(|it| lines.lacking(player, it));
    lacking.flat_map(|&line| lines.gaps(line)).collect()
}

/// Returns how many moves were left out.
fn check_attacks(position: &Position, moves: usize) -> usize {
    let (rules, attacker) = (position.rules(), position.to_move());
    let mut prover = prover_at(position, attacker);
    let (lines, family, k) = (&prover.lines, prover.family, rules.k());
    let is_quiet = !rules.gravity() && prover.generator.is_quiet(lines, attacker);
    let tried = prover.generator.attacks(lines, attacker, moves);
    let left_out: Vec<_> = position
        .board()
        .playable()
        .filter(|it| !tried.contains(it))
        .collect();
    let avoids = |cells: &HashSet<usize>| left_out.iter().all(|it| !cells.contains(it));
    let in_time = |most: usize| {
        &gaps(lines, attacker, moves.min(most))
            | &gaps(lines, attacker.other(), (moves - 1).min(most))
    };
    let is_remote = || {
        let stars = in_time(k - 1)
            .into_iter()
            .flat_map(|it| rules.star(it, k - 1));
        avoids(&stars.flat_map(Run::cells).collect()) && left_out.len() + 1 >= 2 * moves
    };
    let is_sound = match (family, moves) {
        // The fork makers have a test of their own.
        (Family::Freestyle | Family::Exact | Family::Caro, 3) => true,
        (Family::Renju, 3) if is_quiet => {
            !rules.can_foul(attacker.other()) || avoids(&gaps(lines, attacker, 3))
        }
        (Family::Renju, _) => left_out.is_empty(),
        (Family::Gravity, _) => avoids(&in_time(k)),
        _ => avoids(&in_time(k)) || moves == k && k >= 4 && is_remote(),
    };
    assert!(is_sound, "within {moves}: {}", describe(position));
    left_out.len()
}

/// The boards have about as many blank lines as are ever scored.
#[test]
fn an_attack_leaves_out_only_dead_and_remote_moves() {
    let (random, mut left_out) = (&mut Random::new(6), 0);
    for _ in 0..60 * rounds() {
        let k = within(3..=5, random);
        for rules in every_mix(within(k + 7..=k + 9, random), k + 8, k) {
            let position = quiet_position(
                rules,
                within(1..=5 * k, random),
                within(1..=9, random),
                random,
            );
            left_out += (3..=6)
                .map(|moves| check_attacks(&position, moves))
                .sum::<usize>();
        }
    }
    assert!(left_out > 10_000, "{left_out}");
}

/// The moves that win in three and no sooner. Each must be a fork maker.
fn checked_wins_in_three(position: &Position) -> Vec<usize> {
    let (attacker, budget) = (position.to_move(), &mut Budget::unlimited());
    let mut prover = prover_at(position, attacker);
    if prover.attack(2, budget).unwrap() {
        return Vec::new();
    }
    let tried = prover.generator.fork_makers(&prover.lines, attacker);
    let mut wins = position.legal_moves();
    wins.retain(|&cell| prover.after(cell, attacker, |it| it.defend(2, budget)) == Ok(true));
    for cell in &wins {
        assert!(tried.contains(cell), "{cell}: {}", describe(position));
    }
    wins
}

#[test]
fn every_win_in_three_starts_with_a_fork_maker() {
    let (random, mut wins) = (&mut Random::new(8), 0);
    for _ in 0..400 * rounds() {
        let all = every_mix(9, 9, within(3..=6, random));
        for rules in all.filter(|it| !it.gravity() && it.variant() != Variant::Renju) {
            let marks = within(10..=45, random);
            let position = quiet_position(rules, marks, within(1..=3, random), random);
            wins += checked_wins_in_three(&position).len();
        }
    }
    assert!(wins > 100, "{wins}");
}

/// Forks fail more often on narrow boards, where most lines lie along the rows.
#[test]
fn a_win_in_three_beside_a_failed_caro_fork_starts_with_a_fork_maker() {
    let (random, mut wins) = (&mut Random::new(9), 0);
    for _ in 0..20_000 * rounds() {
        let rules = Rules::new(within(1..=6, random), 10, within(4..=5, random)).unwrap();
        let rules = rules.with_variant(Variant::Caro).unwrap();
        let rules = rules.with_exact(random.below(2) == 0).unwrap();
        let position = quiet_position(
            rules,
            within(4..=rules.area() / 2, random),
            within(1..=3, random),
            random,
        );
        let attacker = position.to_move();
        let mut prover = prover_at(&position, attacker);
        if !prover.generator.is_quiet(&prover.lines, attacker) {
            wins += checked_wins_in_three(&position).len();
        }
    }
    assert!(wins > 100, "{wins}");
}

/// Under the exact rule a mark spoils only its owner's lines, so one player can have many blank lines
/// and the other few.
#[test]
fn a_move_is_dead_only_if_both_players_blank_lines_are_scored() {
    let (random, mut uneven) = (&mut Random::new(7), 0);
    let rules = Rules::new(11, 11, 4).unwrap().with_exact(true).unwrap();
    for _ in 0..300 {
        let position = quiet_position(rules, within(3..=5, random), 1, random);
        let prover = prover_at(&position, Player::X);
        let [x, o] =
            [Player::X, Player::O].map(|it| prover.lines.lacking(it, 4).len() <= FEW_BLANK_LINES);
        assert_eq!(prover.generator.is_complete(&prover.lines, 4), x && o);
        uneven += usize::from(x != o);
    }
    assert!(uneven > 0);
}

/// O has three marks in a line and no fork, so its only hope is a block that is forbidden.
#[test]
fn in_renju_x_waits_only_with_two_safe_moves_away_from_the_blocks() {
    for (row, can_wait) in [
        ("XOOO--XXO", false),
        // The first two cells on the right are within five steps of a block.
        ("XOOO--XOX---", false),
        ("XOOO--XOX----", true),
        // Four marks of X lie within four steps of each of the last two.
        ("XOOO--XOOOOXXXOXX--XXOXX", false),
        ("XOOO--XOOOOXXOOXX--XOOOX", true),
    ] {
        let rules = Rules::new(1, row.len(), 5)
            .unwrap()
            .with_variant(Variant::Renju)
            .unwrap();
        let mut prover = prover_at(Game::new(rules).position(), Player::O);
        for (index, mark) in row.chars().enumerate().filter(|it| it.1 != '-') {
            prover
                .lines
                .put(index, if mark == 'X' { Player::X } else { Player::O });
        }
        assert_eq!(
            prover.generator.is_quiet(&prover.lines, Player::O),
            can_wait,
            "{row}"
        );
    }
}
