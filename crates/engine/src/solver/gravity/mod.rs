//! The bitboard prover for boards with gravity.
//!
//! Its own board pays in `bench/connect-four.mjs`.

mod book;
mod follow_up;
mod node;
mod order;
mod search;
mod shape;
mod table;
#[cfg(test)]
mod tests;

use std::iter;

#[cfg(feature = "tuning")]
pub use self::book::pack;
use self::node::{Bounds, Node, Score};
use self::search::Search;
use self::shape::{AnyShape, ConnectFour, Shape};
use super::Verdict;
use super::prover::{Inquiry, Prover};
use crate::rules::{Player, Position, Rules};
use crate::search::{Budget, Exhausted};

/// The nodes in the first round of a verdict. Each round has four times as many as the last.
const FIRST_ROUND: u64 = 4_096;

/// Up to this many free cells, who wins can usually be proved in seconds.
const SOLVABLE_CELLS: i32 = 42;

/// There, the search for a quick win gets a round's nodes divided by this. With more free cells it
/// is the likelier to succeed, and gets a whole round.
const QUICK_WIN_DIVISOR: u64 = 32;

/// The prover for a board that fits in 128 bits with one more row.
pub(super) fn prover(rules: Rules, table_bytes: usize) -> Box<dyn Prover> {
    if (rules.rows() + 1) * rules.cols() <= 64 {
        Box::new(Search::new(AnyShape::<u64>::new(rules), table_bytes))
    } else {
        Box::new(Search::new(AnyShape::<u128>::new(rules), table_bytes))
    }
}

pub(super) fn connect_four_prover(has_book: bool, table_bytes: usize) -> Box<dyn Prover> {
    Box::new(Search::new(ConnectFour { has_book }, table_bytes))
}

impl<S: Shape> Prover for Search<S> {
    fn wins_within(
        &mut self,
        position: &Position,
        attacker: Player,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let node = Node::new(&self.shape, position);
        let plies = 2 * moves.min(node.free as u32) as i32;
        if attacker == position.to_move() {
            let goal = node.win_in(plies - 1).max(1);
            Ok(self.answer(&node, goal, budget)? >= goal)
        } else {
            let goal = 1 - node.win_in(plies).max(1);
            Ok(self.answer(&node, goal, budget)? < goal)
        }
    }

    /// Narrows the score from two sides in turn. From a draw outwards, it learns who wins and then
    /// ever faster wins, and each answer helps the next. From the extremes inwards, it finds a
    /// quick win even where nothing else can be proved.
    ///
    /// After a slice it goes on in the same turn. If each slice began the rounds again, the slice's
    /// length would decide which side gets the nodes. After a node limit, which is a caller's own
    /// round, only the tables carry the work on.
    fn verdict(&mut self, position: &Position, _: &mut Inquiry, budget: &mut Budget) -> Verdict {
        let node = Node::new(&self.shape, position);
        let key = node.key(&self.shape);
        let mut progress = match self.paused.take() {
            Some((paused, progress)) if paused == key => progress,
            _ => {
                let (low, high) = (-node.win_in(2), node.win_in(1));
                Progress::begin(FIRST_ROUND, Bounds { low, high }, node.free)
            }
        };
        loop {
            let Progress { known, turns, .. } = &mut progress;
            for (next_goal, nodes) in turns {
                let before = budget.nodes();
                budget.capped(*nodes, |budget| {
                    while known.low < known.high {
                        let goal = next_goal(*known);
                        let Ok(answer) = self.answer(&node, goal, budget) else {
                            break;
                        };
                        *known = known.with_answer(goal, answer);
                    }
                });
                *nodes -= budget.nodes() - before;
            }
            let Progress { known, round, .. } = progress;
            if known.low >= known.high || budget.is_spent() {
                self.paused = budget.must_stop().then_some((key, progress));
                return verdict_from(known, position.to_move(), node.free);
            }
            progress = Progress::begin(round.saturating_mul(4), known, node.free);
        }
    }

    fn ranked_moves(
        &mut self,
        position: &Position,
        _: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        let node = Node::new(&self.shape, position);
        let ranks = position.legal_moves().into_iter().map(|cell| {
            (
                self.promise(&node, self.shape.bit(position.rules().cell(cell))),
                cell,
            )
        });
        Ok(best_first(ranks.collect()))
    }
}

/// How far a verdict has come.
#[derive(Clone, Copy)]
struct Progress {
    known: Bounds,
    round: u64,
    /// Each side, and the nodes that it has left in this round.
    turns: [(NextGoal, u64); 2],
}

impl Progress {
    /// The start of a round, in a position with `free` cells.
    fn begin(round: u64, known: Bounds, free: i32) -> Self {
        let divisor = if free <= SOLVABLE_CELLS {
            QUICK_WIN_DIVISOR
        } else {
            1
        };
        Self {
            known,
            round,
            turns: [(outer_goal, round / divisor), (inner_goal, round)],
        }
    }
}

type NextGoal = fn(Bounds) -> Score;

/// The open question that is nearest to a draw.
fn inner_goal(known: Bounds) -> Score {
    1.clamp(known.low + 1, known.high)
}

/// The open question about the quickest win, for either player.
fn outer_goal(known: Bounds) -> Score {
    if known.high >= -known.low {
        known.high
    } else {
        known.low + 1
    }
}

/// What `known` says about a position with `free` cells, in which `to_move` has the turn.
fn verdict_from(known: Bounds, to_move: Player, free: i32) -> Verdict {
    let win = |player, known: Bounds| {
        // The winner makes every second mark, counting back from the winning one.
        let moves = (free - known.low) as u32 / 2 + 1;
        Verdict::Win {
            player,
            moves: (known.low == known.high).then_some(moves),
        }
    };
    if known.low > 0 {
        win(to_move, known)
    } else if known.high < 0 {
        win(to_move.other(), known.for_other_player())
    } else if known.low == known.high {
        Verdict::Draw
    } else {
        Verdict::Unknown
    }
}

/// A selection sort: the list is short, and the library's sort is kilobytes of WebAssembly.
fn best_first(mut moves: Vec<(i32, usize)>) -> Vec<usize> {
    let take_best = || {
        let best = (0..moves.len()).max_by_key(|&index| moves[index].0)?;
        Some(moves.swap_remove(best).1)
    };
    iter::from_fn(take_best).collect()
}
