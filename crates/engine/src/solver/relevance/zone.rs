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
//! This holds under every rule. With gravity an action is a column, so the columns that the proof
//! uses stay as they were. Under the exact rule an extra mark may also spoil the defender's own
//! line, which does the proof no harm.

use super::board::{Board, Index};
use crate::rules::Player;

/// Stands for all actions at once.
const EVERYWHERE: usize = 0xFFFF;

/// The zones of the proofs in progress, as one stack. A node's zone is what lies above the
/// height at which it found the stack.
pub(super) struct Zones {
    /// Actions and their grades.
    stack: Vec<(usize, usize)>,
    /// The passes on the path to the current node. No higher grade is needed.
    passes: usize,
}

impl Zones {
    pub(super) fn new() -> Self {
        Self {
            stack: Vec::new(),
            passes: 0,
        }
    }

    /// Whether a proof found now needs its zone.
    pub(super) fn are_wanted(&self) -> bool {
        self.passes > 0
    }

    pub(super) fn height(&self) -> usize {
        self.stack.len()
    }

    /// Forgets the zone of a proof that failed.
    pub(super) fn cut_to(&mut self, height: usize) {
        self.stack.truncate(height);
    }

    /// Adds a cell that the attacker plays or threatens.
    pub(super) fn add_cell(&mut self, board: &Board, index: Index) {
        if self.are_wanted() {
            self.stack.push((board.action_of(index), 1));
        }
    }

    /// Adds the lines with which extra marks could let the defender, who is to move, win at
    /// once. Then drops the repeats above `height`.
    pub(super) fn add_counterplay(&mut self, board: &Board, defender: Player, height: usize) {
        if !self.are_wanted() {
            return;
        }
        for missing in 1..=self.passes + 1 {
            let (lines, grade) = (board.lines(defender, missing), missing.max(2) - 1);
            if missing == board.rules.k() && !lines.is_empty() {
                self.stack.push((EVERYWHERE, grade));
            } else {
                self.stack.extend(
                    lines
                        .iter()
                        .flat_map(|&line| board.gaps(line))
                        .map(|gap| (board.action_of(gap), grade)),
                );
            }
        }
        // Packed, so that the program holds one copy of the sort.
        let pack = |(action, grade)| (action as u64) << 16 | grade as u64;
        let mut zone: Vec<u64> = self.stack.drain(height..).map(pack).collect();
        zone.sort_unstable();
        zone.dedup_by_key(|packed| *packed >> 16);
        self.stack.extend(
            zone.into_iter()
                .map(|packed| ((packed >> 16) as usize, (packed & 0xFFFF) as usize)),
        );
    }

    pub(super) fn begin_pass(&mut self) {
        self.passes += 1;
    }

    /// Ends the pass whose proof left its zone above `height`. Returns the actions that the proof
    /// does not answer, or `None` for all of them. The pass stands for one of the extra marks, so
    /// for the node that passed each grade is one less.
    pub(super) fn end_pass(&mut self, height: usize) -> Option<Vec<usize>> {
        self.passes -= 1;
        let zone = &mut self.stack[height..];
        let open: Vec<usize> = zone
            .iter()
            .filter(|&&(_, grade)| grade == 1)
            .map(|&(action, _)| action)
            .collect();
        for (_, grade) in zone {
            *grade = (*grade - 1).max(1);
        }
        if !self.are_wanted() {
            self.cut_to(height);
        }
        (!open.contains(&EVERYWHERE)).then_some(open)
    }
}
