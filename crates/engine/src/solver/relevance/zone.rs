//! Relevance zones: which of the defender's moves can touch a proof.
//!
//! If the attacker wins after the defender passes, the same proof answers every move that
//! neither takes a cell the attacker uses nor helps the defender to a threat in time. On a
//! large board that is nearly every move.
//!
//! Passes nest, so a proof may have to survive several extra marks of the defender's. A zone
//! therefore grades each action with the number of extra marks from which it matters: 1 for a cell
//! that the attacker uses, and `m - 1` for the gaps of a defender's line that lacks `m` marks.
//! The proof survives any extra marks that can be listed with the i-th on a grade above i.
//!
//! With gravity an action is a column, so the columns that the proof uses stay as they were. Under
//! the exact rule an extra mark may also spoil the defender's own line, which does the proof no
//! harm. In Caro the attacker also uses the flanks of its threats. In Renju a proof that hangs on
//! what is forbidden has the whole board as its zone.

use super::lines::Lines;
use crate::rules::Player;

/// Stands for all actions at once.
const EVERYWHERE: u32 = 0xFFFF;

/// Past this many saved entries, 8 MiB, the saved zones are forgotten.
const MOST_SAVED: usize = 2 << 20;

/// An action and its grade, which sort in that order.
fn entry(action: u32, grade: usize) -> u32 {
    action << 16 | grade as u32
}

/// Where a zone is kept, so that a win from the table can bring its own.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
pub(super) struct Saved {
    /// Counted from the first entry ever saved.
    start: u64,
    len: u16,
    /// The extra marks that it was drawn for. Zero if there is no zone.
    passes: u16,
}

/// The zones of the proofs in progress, as one stack. A node's zone is what lies above the
/// height at which it found the stack.
#[derive(Default)]
pub(super) struct Zones {
    stack: Vec<u32>,
    /// The passes on the path to the current node. No higher grade is needed.
    passes: usize,
    saved: Vec<u32>,
    /// The number of saved entries that came before those.
    forgotten: u64,
}

impl Zones {
    /// Forgets the proofs that were in progress.
    pub(super) fn restart(&mut self) {
        self.stack.clear();
        self.passes = 0;
    }

    /// The number of extra marks that a proof found now must survive. With none it needs no zone.
    pub(super) fn passes(&self) -> usize {
        self.passes
    }

    pub(super) fn height(&self) -> usize {
        self.stack.len()
    }

    /// Forgets the zone of a proof that failed.
    pub(super) fn cut_to(&mut self, height: usize) {
        self.stack.truncate(height);
    }

    /// Adds cells that the attacker plays or threatens.
    pub(super) fn add_cells(&mut self, lines: &Lines, cells: impl IntoIterator<Item = usize>) {
        if self.passes > 0 {
            let actions = cells
                .into_iter()
                .map(|index| lines.board().action_of(index));
            self.stack
                .extend(actions.map(|action| entry(action as u32, 1)));
        }
    }

    /// Says that any extra mark may touch the proof.
    pub(super) fn add_everything(&mut self) {
        if self.passes > 0 {
            self.stack.push(entry(EVERYWHERE, 1));
        }
    }

    /// Adds the lines with which extra marks could let the defender, who is to move, win at once.
    pub(super) fn add_counterplay(&mut self, lines: &Lines, defender: Player) {
        if self.passes == 0 {
            return;
        }
        for missing in 1..=self.passes + 1 {
            let (lacking, grade) = (lines.lacking(defender, missing), missing.max(2) - 1);
            if missing == lines.rules().k() && !lacking.is_empty() {
                self.stack.push(entry(EVERYWHERE, grade));
            } else {
                let gaps = lacking.iter().flat_map(|&line| lines.gaps(line));
                self.stack
                    .extend(gaps.map(|gap| entry(lines.board().action_of(gap) as u32, grade)));
            }
        }
    }

    /// Leaves each action above `height` once, with its lowest grade.
    pub(super) fn drop_repeats(&mut self, height: usize) {
        let mut zone = self.stack.split_off(height);
        zone.sort_unstable();
        zone.dedup_by_key(|entry| *entry >> 16);
        self.stack.append(&mut zone);
    }

    /// Keeps a copy of the zone above `height`.
    pub(super) fn save(&mut self, height: usize) -> Saved {
        self.drop_repeats(height);
        if self.saved.len() > MOST_SAVED {
            self.forgotten += self.saved.len() as u64;
            self.saved.clear();
        }
        let zone = &self.stack[height..];
        let start = self.forgotten + self.saved.len() as u64;
        self.saved.extend(zone);
        Saved {
            start,
            len: zone.len() as u16,
            passes: self.passes as u16,
        }
    }

    /// Adds a saved zone. Returns false if one is needed, and that one will not do.
    pub(super) fn restore(&mut self, zone: Saved) -> bool {
        match zone.start.checked_sub(self.forgotten) {
            _ if self.passes == 0 => true,
            Some(start) if usize::from(zone.passes) >= self.passes => {
                self.stack
                    .extend(&self.saved[start as usize..][..zone.len.into()]);
                true
            }
            _ => false,
        }
    }

    pub(super) fn begin_pass(&mut self) {
        self.passes += 1;
    }

    /// Ends the pass whose proof left its zone above `height`. Returns the actions that the proof
    /// does not answer, or `None` for all of them. The pass stands for one of the extra marks, so
    /// for the node that passed each grade is one less.
    pub(super) fn end_pass(&mut self, height: usize) -> Option<Vec<usize>> {
        self.passes -= 1;
        let mut open = Vec::new();
        for entry in &mut self.stack[height..] {
            if *entry & 0xFFFF == 1 {
                open.push(*entry as usize >> 16);
            } else {
                *entry -= 1;
            }
        }
        if self.passes == 0 {
            self.cut_to(height);
        }
        (!open.contains(&(EVERYWHERE as usize))).then_some(open)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::rules::{Position, Rules};
    use crate::search::{Budget, Random};
    use crate::solver::plain::Plain;
    use crate::solver::prover::{Prover, TABLE_BYTES};
    use crate::solver::relevance::tests::prover_at;
    use crate::solver::tests::{describe, every_mix, quiet_position, rounds, within};

    /// If the player to move loses within `moves` by passing, checks that every move outside the
    /// zone loses too. Returns how many those are, or `None` if a pass holds.
    fn check_zone(mut position: Position, moves: u32) -> Option<usize> {
        let (attacker, budget) = (position.to_move().other(), &mut Budget::unlimited());
        let mut prover = prover_at(&position, attacker);
        prover.zones.begin_pass();
        prover
            .attack(moves as usize, budget)
            .unwrap()
            .then_some(())?;
        let zone = prover.zones.end_pass(0);
        let mut outside = position.legal_moves();
        outside.retain(|&index| {
            let action = position.board().action_of(index);
            zone.as_ref().is_some_and(|zone| !zone.contains(&action))
        });
        let mut plain = Plain::within(TABLE_BYTES);
        for &index in &outside {
            position.place(index);
            let wins = plain.wins_within(&position, attacker, moves, budget);
            assert_eq!(wins, Ok(true), "{}", describe(&position));
            position.take_back(index);
        }
        Some(outside.len())
    }

    #[test]
    fn a_win_after_a_pass_answers_every_move_outside_its_zone() {
        let (random, mut answered) = (&mut Random::new(6), 0);
        for _ in 0..30 * rounds() {
            let (rows, cols) = (within(5..=7, random), within(6..=8, random));
            for rules in every_mix(rows, cols, within(4..=6, random).min(5)) {
                let marks = within(rules.area() / 5..=rules.area() / 2, random);
                let position = quiet_position(rules, marks, within(1..=4, random), random);
                answered += check_zone(position, 3).unwrap_or(0);
            }
        }
        assert!(answered > 500, "{answered}");
    }

    /// After O's g7, X may not block on h8, which makes two threes. With e8 it would be legal.
    #[test]
    fn a_mark_far_from_a_threat_can_make_its_block_legal() {
        let game = Game::from_moves("f8d4g8e5h9f6h10a15c3o15", Rules::RENJU).unwrap();
        assert!(check_zone(game.position().clone(), 2).is_some());
    }

    #[test]
    fn a_saved_zone_serves_no_more_passes_than_it_was_drawn_for() {
        let (mut zones, lines) = (Zones::default(), Lines::new(Rules::GOMOKU));
        zones.begin_pass();
        zones.add_cells(&lines, [7]);
        let saved = zones.save(0);
        zones.cut_to(0);

        zones.begin_pass();
        assert!(!zones.restore(saved));
        assert_eq!(zones.end_pass(0), Some(vec![]));
        assert_eq!(zones.passes(), 1);
        assert!(zones.restore(saved));
        assert_eq!(zones.end_pass(0), Some(vec![7]));
    }
}
