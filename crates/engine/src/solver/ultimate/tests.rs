//! The bitboards follow the referee, and the prover answers as the plain search does.

use super::Ultimate;
use super::board::{Board, renumbered};
use super::grid::FULL;
use crate::rules::{Player, Position, Rules};
use crate::search::{Bits, Budget, Random};
use crate::solver::plain::Plain;
use crate::solver::prover::{Inquiry, Prover, TABLE_BYTES};
use crate::solver::tests::{describe, rounds};

/// Every position of a random game but the last. A move that lets the other player win at once is
/// mostly avoided, so that the game has a close ending.
pub(crate) fn random_game(random: &mut Random) -> Vec<Position> {
    let first = Player::from_index(random.below(2));
    let mut position = Position::new(Rules::ULTIMATE.with_first(first).unwrap());
    let mut positions = Vec::new();
    while !position.is_over() {
        positions.push(position.clone());
        let (moves, board) = (position.legal_moves(), Board::new(&position));
        let tries = (0..4).filter_map(|_| random.pick(&moves));
        let safest = tries.min_by_key(|&cell| board.after(renumbered(cell)).can_win());
        position.place(safest.unwrap());
    }
    positions
}

fn cells(squares: u128) -> Vec<usize> {
    let mut cells: Vec<_> = squares.members().map(renumbered).collect();
    cells.sort_unstable();
    cells
}

#[test]
fn the_first_moves_are_as_many_as_openspiel_counts() {
    fn sequences(board: Board, plies: u32) -> u32 {
        let below = |square| sequences(board.after(square), plies - 1);
        match plies {
            1 => board.moves().count_ones(),
            _ => board.moves().members().map(below).sum(),
        }
    }
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(|plies| sequences(Board::EMPTY, plies)),
        [81, 720, 6_336, 55_080, 473_256, 4_020_960]
    );
}

#[test]
fn the_bitboards_have_the_moves_captures_and_wins_of_the_referee() {
    let random = &mut Random::new(1);
    let won = |position: &Position| {
        let boards = position.small_boards();
        boards.iter().filter(|small| small.winner.is_some()).count()
    };
    for mut position in (0..30 * rounds()).flat_map(|_| random_game(random)) {
        let (board, won_before) = (Board::new(&position), won(&position));
        assert_eq!(cells(board.moves()), position.legal_moves());
        let (mut captures, mut wins) = (Vec::new(), Vec::new());
        for cell in position.legal_moves() {
            position.place(cell);
            captures.extend((won(&position) > won_before).then_some(cell));
            if position.winner().is_some() {
                wins.push(cell);
            } else {
                let after = board.after(renumbered(cell));
                assert_eq!(after, Board::new(&position), "{}", describe(&position));
                assert_eq!(after.open == 0, position.is_over());
            }
            position.take_back(cell);
        }
        assert_eq!(cells(board.captures(FULL)), captures);
        assert_eq!(cells(board.captures(board.deciding(board.mover))), wins);
        assert_eq!(board.can_capture(), !captures.is_empty());
        assert_eq!(board.can_win(), !wins.is_empty());
    }
}

#[test]
fn endings_have_the_verdicts_of_the_plain_search() {
    // One prover serves all games, so that a key shared by two positions would show.
    let (random, mut prover) = (&mut Random::new(2), Ultimate::new(TABLE_BYTES));
    let (mut nodes, mut plain_nodes) = (Budget::unlimited(), Budget::unlimited());
    for _ in 0..40 * rounds() {
        let mut plain = Plain::within(TABLE_BYTES);
        for position in &random_game(random) {
            if Board::new(position).empty().count_ones() <= 14 {
                assert_eq!(
                    prover.verdict(position, &mut Inquiry::new(position), &mut nodes),
                    plain.verdict(position, &mut Inquiry::new(position), &mut plain_nodes),
                    "{}",
                    describe(position)
                );
            }
        }
    }
    assert!(10 * nodes.nodes() < plain_nodes.nodes(), "{nodes:?}");
}

#[test]
fn short_wins_are_those_of_the_plain_search() {
    let (random, budget) = (&mut Random::new(3), &mut Budget::unlimited());
    let (mut prover, mut plain, mut longest_wins) =
        (Ultimate::new(TABLE_BYTES), Plain::within(TABLE_BYTES), 0);
    for _ in 0..10 * rounds() {
        for position in random_game(random).iter().rev().take(12) {
            for attacker in [Player::X, Player::O] {
                let [found, expected] =
                    [&mut prover as &mut dyn Prover, &mut plain].map(|prover| {
                        (1..=3).find(|&moves| {
                            prover
                                .wins_within(position, attacker, moves, budget)
                                .unwrap()
                        })
                    });
                assert_eq!(found, expected, "{}", describe(position));
                longest_wins += usize::from(found == Some(3));
            }
        }
    }
    assert!(longest_wins > 0);
}
