//! Finding the moves that bear out a verdict.

use super::Verdict;
use super::prover::{EVER, Prover, wins_within};
use crate::rules::{MoveError, Player, Position};
use crate::search::{Budget, Exhausted};

/// The nodes that the likeliest move is given to prove itself in the first round.
const FIRST_ROUND: u64 = 4_096;

/// A move waits for a later round until its part of a round comes to this many nodes.
const LEAST_TRIAL: u64 = 32;

/// What a move must achieve: afterwards, whether `attacker` wins within `moves` must be `wins`.
///
/// A move that falls short can be very hard to refute, so the moves take turns, in rounds of
/// growing length, and the likelier ones get more nodes.
pub(super) struct Goal {
    attacker: Player,
    moves: u32,
    wins: bool,
    met: Vec<usize>,
    /// The moves that are not yet judged, likeliest first, once they have been ranked.
    open: Option<Vec<usize>>,
    /// Whether the referee has left some move undecided, which is then never judged.
    has_undecided: bool,
    round: u64,
    /// The open move whose turn it is, and the nodes that it has had in this round.
    turn: (usize, u64),
}

impl Goal {
    pub(super) fn set_by(verdict: Verdict, position: &Position) -> Option<Self> {
        let turn = position.to_move();
        let (attacker, moves, wins) = match verdict {
            Verdict::Unknown => return None,
            Verdict::Draw => (turn.other(), EVER, false),
            Verdict::Win {
                player,
                moves: Some(moves),
            } => {
                let left = moves - u32::from(position.rules().line_maker(player) == turn);
                // The loser must put the end off for as long. If it comes now, any move will do.
                match left.checked_sub(1) {
                    Some(fewer) if player != turn => (player, fewer, false),
                    _ => (player, left, true),
                }
            }
            Verdict::Win {
                player,
                moves: None,
            } if player == turn => (player, EVER, true),
            Verdict::Win { player, .. } => (player, 0, false),
        };
        Some(Self {
            attacker,
            moves,
            wins,
            met: Vec::new(),
            open: None,
            has_undecided: false,
            round: FIRST_ROUND,
            turn: (0, 0),
        })
    }

    /// Goes on until `count` moves meet the goal. Returns those that do, and whether all are judged.
    pub(super) fn search(
        &mut self,
        count: usize,
        position: &Position,
        prover: &mut dyn Prover,
        budget: &mut Budget,
    ) -> (&[usize], bool) {
        let Some(mut open) = self
            .open
            .take()
            .or_else(|| prover.ranked_moves(position, budget).ok())
        else {
            return (&[], false);
        };
        let mut position = position.clone();
        while self.met.len() < count && !open.is_empty() {
            let (rank, spent) = self.turn;
            let (nodes, start) = (self.round / (rank as u64 + 1), budget.nodes());
            let Some(&index) = open.get(rank).filter(|_| nodes >= LEAST_TRIAL) else {
                let Some(round) = self.round.checked_mul(4) else {
                    break;
                };
                (self.round, self.turn) = (round, (0, 0));
                continue;
            };
            let ruling = position.board().ruling(index, position.to_move());
            if let Err(refusal) = ruling.answer {
                self.has_undecided |= refusal == MoveError::Undecided;
                open.remove(rank);
                if budget.spend_steps(ruling.steps).is_err() {
                    break;
                }
                continue;
            }
            match budget.capped(nodes - spent, |budget| {
                self.is_met_by(index, &mut position, prover, budget)
            }) {
                Ok(is_met) => {
                    self.met.extend(Some(open.remove(rank)).filter(|_| is_met));
                    self.turn = (rank, 0);
                }
                Err(Exhausted) if budget.is_spent() => {
                    self.turn = (rank, spent + budget.nodes() - start);
                    break;
                }
                Err(Exhausted) => self.turn = (rank + 1, 0),
            }
        }
        let are_all_judged = self.open.insert(open).is_empty() && !self.has_undecided;
        (&self.met, are_all_judged)
    }

    fn is_met_by(
        &self,
        index: usize,
        position: &mut Position,
        prover: &mut dyn Prover,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        position.place(index);
        let wins = wins_within(prover, position, self.attacker, self.moves, budget);
        position.take_back(index);
        Ok(wins? == self.wins)
    }
}
