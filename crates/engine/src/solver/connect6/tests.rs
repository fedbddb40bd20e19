//! The prover and the search for double threats answer as the plain search does.

use super::{Board, Connect6, Forcing};
use crate::rules::{Player, Position, Rules, Run, Variant};
use crate::search::{Budget, Random};
use crate::solver::plain::Plain;
use crate::solver::prover::{EVER, Prover, TABLE_BYTES};
use crate::solver::tests::{describe, rounds};

/// The most effort of the wins by double threats that are checked.
const EFFORT: u8 = 4;

/// A position with about `empty` empty cells, and seldom with a threat. Stones go where their owner
/// has the most company among `choices` cells, so more choices make a sharper position.
fn position(rules: Rules, empty: usize, choices: usize, random: &mut Random) -> Position {
    let mut position = Position::new(rules.with_variant(Variant::Connect6).unwrap());
    for _ in 0..20 * rules.area() {
        let (legal, mover) = (position.legal_moves(), position.to_move());
        let company = |&cell: &usize| {
            let star = rules.star(cell, 2).into_iter().flat_map(Run::cells);
            star.filter(|&near| position.board().at(near) == Some(mover))
                .count()
        };
        let cells = (0..choices).filter_map(|_| random.pick(&legal));
        let cell = cells.max_by_key(company).unwrap();
        position.place(cell);
        let is_last = position.board().empty() <= empty;
        let threatens = || Board::new(&position).fewest_lacking(mover, 2).is_some();
        if position.is_over() || (threatens() && !is_last && random.below(50) > 0) {
            position.take_back(cell);
        } else if is_last {
            break;
        }
    }
    position
}

/// Compares the answers for each of `lengths`, and counts the wins by the first length that does.
fn compare(position: &Position, lengths: &[u32], shortest: &mut [usize]) {
    let (mut fast, mut plain) = (Connect6::new(TABLE_BYTES), Plain::within(TABLE_BYTES));
    for player in [Player::X, Player::O] {
        let wins = |&moves: &u32| {
            let provers: [&mut dyn Prover; 2] = [&mut fast, &mut plain];
            let [found, expected] =
                provers.map(|it| it.wins_within(position, player, moves, &mut Budget::unlimited()));
            assert_eq!(found, expected, "{player}{moves} {}", describe(position));
            found.unwrap()
        };
        if let Some(place) = lengths.iter().position(wins) {
            shortest[place] += 1;
        }
    }
}

#[test]
fn endings_agree_with_the_plain_search() {
    let (random, mut shortest) = (&mut Random::new(1), [0; 7]);
    for _ in 0..150 * rounds() {
        let (rows, cols) = (2 + random.below(4), 4 + random.below(2));
        let rules = Rules::new(rows, cols, 3 + random.below(cols - 2)).unwrap();
        let rules = rules.with_first(Player::from_index(random.below(2)));
        let position = position(rules.unwrap(), 4 + random.below(7), 3, random);
        if position.board().empty() <= 11 {
            compare(&position, &[1, 2, 3, 4, 5, 6, EVER], &mut shortest);
        }
    }
    assert!(shortest[..3].iter().all(|&wins| wins > 0), "{shortest:?}");
}

#[test]
fn short_wins_on_open_boards_agree_with_the_plain_search() {
    let (random, mut shortest) = (&mut Random::new(2), [0; 6]);
    for _ in 0..12 * rounds() {
        let (size, k) = random.pick(&[(4, 4), (5, 4), (5, 4), (5, 5)]).unwrap();
        let rules = Rules::new(size, 5, k).unwrap();
        let position = position(rules, 15 + random.below(5), 3, random);
        let most = if position.board().empty() > 17 { 4 } else { 6 };
        compare(&position, &[1, 2, 3, 4, 5, 6][..most], &mut shortest);
    }
    assert!(shortest[2..4].iter().all(|&wins| wins > 0), "{shortest:?}");
}

/// The referee plays out each win against every pair of the defender's stones.
#[test]
fn wins_by_double_threats_hold_against_every_defence() {
    fn can_finish(position: &Position, player: Player) -> bool {
        let board = position.board();
        let mut windows = board.rules().lines().flat_map(|(_, line)| line.windows(6));
        windows.any(|window| {
            let count = |mark| window.cells().filter(|&it| board.at(it) == mark).count();
            count(Some(player)) >= 4 && count(Some(player.other())) == 0
        })
    }
    fn holds(position: &mut Position, attacker: Player) -> bool {
        if position.is_over() {
            return position.winner() == Some(attacker);
        }
        let cells = if position.to_move() == attacker {
            if position.moves_left_in_turn() == 2 && can_finish(position, attacker) {
                return true;
            }
            // A search from the middle of a turn may need more effort for the same win.
            let Some(cell) = (0..=3 * EFFORT).find_map(|effort| win(position, effort)) else {
                return false;
            };
            vec![cell]
        } else if position.moves_left_in_turn() == 2 && can_finish(position, attacker.other()) {
            return false;
        } else {
            position.legal_moves()
        };
        cells.into_iter().all(|cell| {
            position.place(cell);
            let holds = holds(position, attacker);
            position.take_back(cell);
            holds
        })
    }
    fn win(position: &Position, effort: u8) -> Option<usize> {
        let (board, budget) = (&mut Board::new(position), &mut Budget::unlimited());
        Some(Forcing::default().win(board, effort, budget).ok()??.cell)
    }
    let (random, mut long_wins) = (&mut Random::new(3), 0);
    while long_wins < 3 * rounds() {
        let mut position = position(
            Rules::new(9, 9, 6).unwrap(),
            55 + random.below(12),
            4,
            random,
        );
        if win(&position, 0).is_none() && win(&position, EFFORT).is_some() {
            let attacker = position.to_move();
            assert!(holds(&mut position, attacker), "{}", describe(&position));
            long_wins += 1;
        }
    }
}
