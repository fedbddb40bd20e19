//! The prover for boards of any size, by relevant moves and relevance zones.
//!
//! It is a depth-first search whose cost follows the marks on the board and not its area. The
//! attacker tries only moves that bear on a line which can be finished in time ([`moves`]), and
//! the defender only moves that can touch the attacker's proof ([`zone`]).

mod forcing;
mod lines;
mod moves;
mod pairing;
mod renju;
mod search;
mod zone;

use self::lines::Lines;
use self::moves::MoveGenerator;
use self::zone::{Saved, Zones};
use super::key::Key;
use super::prover::{FEW_CELLS, MOST_DEPTH, Proved, Prover, Shares};
use crate::rules::{Family, MoveError, Player, Position, Rules};
use crate::search::{Budget, Exhausted, Table};

/// A node that costs more work than this counts as several, so that node counts follow time.
const WORK_PER_NODE: usize = 8;

/// What is known about a position, for one attacker.
#[derive(Clone, Copy, Default)]
struct Known {
    proved: Proved,
    /// The zone of the win, and its first move if the attacker is to move.
    zone: Saved,
    winning_move: u16,
    /// The attacker is to move, and has no win by threats alone.
    cannot_force: bool,
}

pub(super) struct Relevance {
    family: Family,
    lines: Lines,
    key: Key,
    /// The marks added since the root.
    depth: usize,
    generator: MoveGenerator,
    zones: Zones,
    table: Table<u64, 4, Known>,
    attacker: Player,
    /// The attacker's last winning move, by the moves it had left. It tends to win again.
    killers: [usize; 16],
}

impl Relevance {
    pub(super) fn new(rules: Rules, family: Family, table_bytes: usize) -> Self {
        let lines = Lines::new(rules);
        Self {
            family,
            key: Key::default(),
            depth: 0,
            generator: MoveGenerator::new(&lines, family),
            zones: Zones::default(),
            table: Table::within(table_bytes),
            attacker: Player::X,
            killers: [0; 16],
            lines,
        }
    }

    /// Brings the board to `position`, by the cells that differ.
    fn set_up(&mut self, position: &Position, budget: &mut Budget) -> Result<(), Exhausted> {
        let cells = position.rules().area();
        budget.spend(cells as u32 / 32)?;
        for index in 0..cells {
            let (old, new) = (self.lines.board().at(index), position.board().at(index));
            if old != new {
                // Set-up is not search, but it can be long enough to need the clock.
                if index % 64 == 0 && budget.is_spent() {
                    return Err(Exhausted);
                }
                if let Some(player) = old {
                    self.remove(index, player);
                }
                if let Some(player) = new {
                    self.put(index, player);
                }
            }
        }
        self.zones.restart();
        Ok(())
    }

    fn put(&mut self, index: usize, player: Player) {
        self.lines.put(index, player);
        self.key.toggle(index, player);
    }

    fn remove(&mut self, index: usize, player: Player) {
        self.lines.remove(index, player);
        self.key.toggle(index, player);
    }

    /// Nothing is proved across a move that the referee leaves undecided.
    fn is_legal(
        &self,
        index: usize,
        player: Player,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let ruling = self.lines.board().ruling(index, player);
        budget.spend_steps(ruling.steps)?;
        match ruling.answer {
            Err(MoveError::Undecided) => Err(Exhausted),
            answer => Ok(answer.is_ok()),
        }
    }

    /// Runs `search` with a mark on `cell`.
    fn after(
        &mut self,
        cell: usize,
        player: Player,
        search: impl FnOnce(&mut Self) -> Result<bool, Exhausted>,
    ) -> Result<bool, Exhausted> {
        if self.depth == MOST_DEPTH {
            return Err(Exhausted);
        }
        self.put(cell, player);
        self.depth += 1;
        let result = search(self);
        self.depth -= 1;
        self.remove(cell, player);
        result
    }

    fn spend(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        spend(
            budget,
            self.lines.rules().k() / 2 + 1 + self.generator.take_work(),
        )
    }
}

impl Prover for Relevance {
    fn wins_within(
        &mut self,
        position: &Position,
        attacker: Player,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        self.set_up(position, budget)?;
        self.attacker = attacker;
        let (moves, empty) = (moves as usize, position.board().empty());
        let to_move = position.to_move() == attacker;
        if empty > FEW_CELLS && moves >= empty / 2 {
            let force = |budget: &mut Budget| {
                if to_move {
                    self.force(budget)
                } else {
                    self.is_forced(budget)
                }
            };
            if budget.share(1, 2, force) == Ok(true) {
                return Ok(true);
            }
        }
        if to_move {
            self.attack(moves, budget)
        } else {
            self.defend(moves, budget)
        }
    }

    fn shares(&self, position: &Position) -> Shares {
        Shares::with_room(position.board().empty())
    }

    fn ranked_moves(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        self.set_up(position, budget)?;
        Ok(self.generator.all(&self.lines, position.to_move()))
    }
}

/// Spends `work`, in a budget's units, as one node or several.
fn spend(budget: &mut Budget, work: usize) -> Result<(), Exhausted> {
    (0..work.div_ceil(WORK_PER_NODE)).try_for_each(|_| budget.spend(work.min(WORK_PER_NODE) as u32))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{FastPaths, FastProver};

    /// A prover that is set up on `position`, also where another would be faster.
    pub(super) fn prover_at(position: &Position, attacker: Player) -> Relevance {
        let rules = position.rules();
        let family = match FastPaths::of(rules).prover {
            Some(FastProver::Relevance(family)) => family,
            _ if rules.gravity() => Family::Gravity,
            _ => Family::Freestyle,
        };
        let mut prover = Relevance::new(rules, family, crate::solver::prover::TABLE_BYTES);
        prover.set_up(position, &mut Budget::unlimited()).unwrap();
        prover.attacker = attacker;
        prover
    }
}
