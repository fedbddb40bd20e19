//! Which moves the relevance prover tries, and in what order.

use super::lines::Lines;
use super::renju;
use crate::rules::{Family, Player, Run};
use crate::solver::weights::{ATTACK, DEFENCE, Weights};

/// Lines with no mark yet are scored only while there are this few. On a large board they are
/// nearly all the lines, and say nearly nothing.
const FEW_BLANK_LINES: usize = 256;

/// Lists moves, of which some may be forbidden. The cost follows the lines near the marks, not
/// the area.
pub(super) struct MoveGenerator {
    family: Family,
    /// Zero for an action that is not in `chosen`.
    scores: Vec<u32>,
    chosen: Vec<usize>,
    /// The cells looked at since [`Self::take_work`].
    looked_at: usize,
}

impl MoveGenerator {
    pub(super) fn new(lines: &Lines, family: Family) -> Self {
        Self {
            family,
            scores: vec![0; lines.board().actions()],
            chosen: Vec::new(),
            looked_at: 0,
        }
    }

    /// The work done since the last call, in a budget's units.
    pub(super) fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.looked_at) / 16
    }

    /// The cells where a win in two moves can start, without gravity. It needs two threats at once,
    /// so two lines must meet that each lack two marks; or else a block that is forbidden.
    fn forks(&mut self, lines: &Lines, attacker: Player) -> Vec<usize> {
        for &line in lines.lacking(attacker, 2) {
            self.looked_at += lines.rules().k();
            let is_trap = |gap| lines.board().may_be_forbidden(gap, attacker.other());
            let weight = 1 + u32::from(
                lines.rules().can_foul(attacker.other()) && lines.gaps(line).any(is_trap),
            );
            lines.gaps(line).for_each(|gap| self.add(gap, weight));
        }
        // A score starts at 1.
        let forks = self
            .chosen
            .iter()
            .copied()
            .filter(|&action| self.scores[action] > 2)
            .collect();
        self.clear();
        forks
    }

    /// Whether the attacker has no win in two, and none after a move that builds none of its lines.
    /// The defender's move cannot make a fork. In Renju it can make a block forbidden, so there X
    /// must be able to wait.
    pub(super) fn is_quiet(&mut self, lines: &Lines, attacker: Player) -> bool {
        let can_wait = || {
            let gaps = lines
                .lacking(attacker, 2)
                .iter()
                .flat_map(|&line| lines.gaps(line));
            let gaps: Vec<_> = gaps.collect();
            gaps.is_empty() || renju::can_wait(lines.board(), &gaps)
        };
        self.forks(lines, attacker).is_empty()
            && (!lines.rules().can_foul(attacker.other()) || can_wait())
    }

    /// The cells where a win in three moves can start, without gravity.
    ///
    /// The second move must be a fork, which blocking does nothing to prepare. If the first move
    /// builds only lines in one direction that lack three marks and meet no forcing cell, a block
    /// beside it leaves just one of them. So it must build in two directions, or force, or share
    /// a line with a forcing cell.
    ///
    /// In Caro a fork can fail, where the block of one threat is on the flank of the other. A mark
    /// that mends it either takes the blocking cell or builds a line through the fork's cell. Both
    /// cells are forcing, so that mark is listed.
    fn fork_makers(&mut self, lines: &Lines, attacker: Player) -> Vec<usize> {
        // The low bits of a score stand for the four directions, after the 1 that it starts at.
        const DIRECTIONS: u32 = 0b1_1110;
        const NEAR_FORCING: u32 = 1 << 5;
        const FORCING: u32 = 1 << 6;
        for &line in lines.lacking(attacker, 2) {
            lines.gaps(line).for_each(|gap| self.flag(gap, FORCING));
        }
        for &line in lines.lacking(attacker, 3) {
            let is_near = lines.gaps(line).any(|gap| self.scores[gap] >= FORCING);
            let flags = 2 << lines.locate(line).0 | if is_near { NEAR_FORCING } else { 0 };
            lines.gaps(line).for_each(|gap| self.flag(gap, flags));
        }
        self.looked_at += lines.lacking(attacker, 3).len() * 2 * lines.rules().k();
        let scores = &mut self.scores;
        self.chosen.retain(|&cell| {
            let stays =
                scores[cell] >= NEAR_FORCING || (scores[cell] & DIRECTIONS).count_ones() > 1;
            scores[cell] *= u32::from(stays);
            stays
        });
        self.ranked(lines)
    }

    /// Moves that include every one that makes a threat in a line of its own.
    pub(super) fn threats(&mut self, lines: &Lines, attacker: Player) -> Vec<usize> {
        self.score(lines, attacker, 2, &ATTACK.own);
        self.ranked(lines)
    }

    /// Moves that include a win within `moves`, if the attacker has one. Neither side threatens
    /// to win at once.
    pub(super) fn attacks(&mut self, lines: &Lines, attacker: Player, moves: usize) -> Vec<usize> {
        use Family::{Caro, Exact, Freestyle, Gravity, Renju};
        match (self.family, moves) {
            (Freestyle | Exact | Caro | Renju, 2) => return self.forks(lines, attacker),
            (Freestyle | Exact | Caro, 3) => return self.fork_makers(lines, attacker),
            // Here a fork can fail, and a move far from its lines can mend it.
            (Renju, 3) if self.is_quiet(lines, attacker) => {
                if !lines.rules().can_foul(attacker.other()) {
                    return self.fork_makers(lines, attacker);
                }
                // A single line may do, if its blocks are forbidden.
                self.score(lines, attacker, moves, &ATTACK.own);
                return self.ranked(lines);
            }
            _ => {}
        }
        self.score(lines, attacker, moves, &ATTACK.own);
        self.score(lines, attacker.other(), moves - 1, &ATTACK.others);
        let (board, k) = (lines.board(), lines.rules().k());
        match self.family {
            _ if self.is_complete(lines, moves) => self.choose_a_pass(lines),
            Freestyle | Exact | Caro if moves == k && k >= 4 => {
                self.choose_surroundings(lines);
                // A remote cell stands for a pass only while neither side can run out of them.
                if board.empty() < self.chosen.len() + 2 * moves {
                    self.choose_all(lines);
                } else {
                    self.choose_a_pass(lines);
                }
            }
            Freestyle | Exact | Caro | Gravity | Renju => self.choose_all(lines),
        }
        self.ranked(lines)
    }

    /// Whether the actions that scoring leaves out are dead: they bear on no line that either side
    /// can finish in time, so one is as good as another.
    fn is_complete(&self, lines: &Lines, moves: usize) -> bool {
        let k = lines.rules().k();
        let has_few_blanks = |player| lines.lacking(player, k).len() <= FEW_BLANK_LINES;
        match self.family {
            Family::Freestyle | Family::Exact | Family::Caro | Family::Gravity => {
                moves < k || has_few_blanks(Player::X) && has_few_blanks(Player::O)
            }
            // A mark anywhere may change what is forbidden.
            Family::Renju => false,
        }
    }

    /// Chooses one action that is not chosen yet, to stand for them all. In freestyle any mark is
    /// as good as a pass, but where a mark can hurt its owner a pass can be best.
    fn choose_a_pass(&mut self, lines: &Lines) {
        let board = lines.board();
        let is_left = |&action: &usize| self.scores[action] == 0 && board.landing(action).is_some();
        if self.family != Family::Freestyle
            && let Some(pass) = (0..board.actions()).find(is_left)
        {
            self.add(pass, 1);
        }
    }

    /// Every move, in the order that `player` would attack.
    pub(super) fn all(&mut self, lines: &Lines, player: Player) -> Vec<usize> {
        self.score(lines, player, lines.rules().k(), &ATTACK.own);
        self.score(lines, player.other(), lines.rules().k(), &ATTACK.others);
        self.choose_all(lines);
        self.ranked(lines)
    }

    /// The move most likely to stop a win within `moves`.
    pub(super) fn best_defence(
        &mut self,
        lines: &Lines,
        attacker: Player,
        moves: usize,
    ) -> Option<usize> {
        self.score_defences(lines, attacker, moves);
        let playable = self
            .chosen
            .iter()
            .filter_map(|&action| Some((self.scores[action], lines.board().landing(action)?)));
        let best = playable.max().map(|(_, index)| index);
        self.clear();
        best
    }

    /// The moves at `actions`, or every move, with the likeliest defence first. With `merge_dead`,
    /// one dead action may stand for them all.
    pub(super) fn defences(
        &mut self,
        lines: &Lines,
        attacker: Player,
        moves: usize,
        actions: Option<&[usize]>,
        merge_dead: bool,
    ) -> Vec<usize> {
        self.score_defences(lines, attacker, moves);
        let Some(actions) = actions else {
            if merge_dead && self.is_complete(lines, moves) {
                self.choose_a_pass(lines);
            } else {
                self.choose_all(lines);
            }
            return self.ranked(lines);
        };
        let ranked = self.rank(lines, actions);
        self.clear();
        ranked
    }

    fn score_defences(&mut self, lines: &Lines, attacker: Player, moves: usize) {
        self.score(lines, attacker, moves, &DEFENCE.others);
        self.score(lines, attacker.other(), moves, &DEFENCE.own);
    }

    /// Chooses every action that bears on a line which `player` can finish within `moves`.
    fn score(&mut self, lines: &Lines, player: Player, moves: usize, weights: &Weights) {
        let k = lines.rules().k();
        for missing in 1..=moves.min(k) {
            let lacking = lines.lacking(player, missing);
            if missing == k && lacking.len() > FEW_BLANK_LINES {
                break;
            }
            self.looked_at += lacking.len() * k;
            let weight = weights.lacking(missing);
            for &line in lacking {
                for gap in lines.gaps(line) {
                    self.add(
                        lines.board().action_of(gap),
                        if lines.board().is_supported(gap) {
                            weight
                        } else {
                            0
                        },
                    );
                }
                if lines.rules().flanks_matter() {
                    lines
                        .flanks(line)
                        .for_each(|flank| self.add(lines.board().action_of(flank), 0));
                }
            }
        }
    }

    /// With exactly `k` moves left, a blank line can be finished only by spending every move on
    /// it. Chooses the cells that share a line with a chosen cell, and leaves the remote ones.
    ///
    /// A remote move is no better than a pass, for k of 4 or more and no gravity. Its lines touch
    /// nothing else that matters, so the defender can wait for a second mark on one of them.
    /// That fixes the direction; one block then leaves a single line, and another ends it.
    fn choose_surroundings(&mut self, lines: &Lines) {
        self.looked_at += self.chosen.len() * 8 * lines.rules().k();
        for place in 0..self.chosen.len() {
            let star = lines
                .rules()
                .star(self.chosen[place], lines.rules().k() - 1);
            for index in star.into_iter().flat_map(Run::cells) {
                if lines.board().at(index).is_none() {
                    self.add(index, 0);
                }
            }
        }
    }

    fn choose_all(&mut self, lines: &Lines) {
        self.looked_at += lines.board().actions();
        (0..lines.board().actions())
            .filter(|&action| lines.board().landing(action).is_some())
            .for_each(|action| self.add(action, 0));
    }

    fn add(&mut self, action: usize, weight: u32) {
        if self.scores[action] == 0 {
            self.chosen.push(action);
            self.scores[action] = 1;
        }
        self.scores[action] += weight;
    }

    fn flag(&mut self, action: usize, flags: u32) {
        self.add(action, 0);
        self.scores[action] |= flags;
    }

    fn ranked(&mut self, lines: &Lines) -> Vec<usize> {
        self.looked_at += 4 * self.chosen.len();
        let ranked = self.rank(lines, &self.chosen);
        self.clear();
        ranked
    }

    /// The moves at `actions`, highest score first, then nearest to the centre.
    fn rank(&self, lines: &Lines, actions: &[usize]) -> Vec<usize> {
        let key = |&action: &usize| {
            let index = lines.board().landing(action)?;
            let offset = lines.rules().distance_from_centre(index);
            Some(u64::from(!self.scores[action]) << 32 | (offset as u64) << 16 | index as u64)
        };
        let mut keys: Vec<u64> = actions.iter().filter_map(key).collect();
        keys.sort_unstable();
        keys.dedup();
        keys.into_iter()
            .map(|key| (key & 0xFFFF) as usize)
            .collect()
    }

    fn clear(&mut self) {
        self.chosen
            .drain(..)
            .for_each(|action| self.scores[action] = 0);
    }
}

#[cfg(test)]
mod tests;
