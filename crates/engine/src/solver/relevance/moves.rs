//! Which moves the general prover tries, and in what order.

use super::board::{Board, Index};
use crate::rules::Player;
use crate::solver::prover::other;
use crate::solver::weights::{ATTACK, DEFENCE, Weights};

/// Lines with no mark yet are scored only while there are this few. On a large board they are
/// nearly all the lines, and say nearly nothing.
const FEW_BLANK_LINES: usize = 256;

/// Scores the actions of a board. The cost follows the lines near the marks, not the area.
pub(super) struct MoveGenerator {
    /// Zero for an action that is not in `chosen`.
    scores: Vec<u32>,
    chosen: Vec<usize>,
    /// The cells looked at since [`Self::take_work`].
    looked_at: usize,
}

impl MoveGenerator {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            scores: vec![0; board.actions()],
            chosen: Vec::new(),
            looked_at: 0,
        }
    }

    /// The work done since the last call, in a budget's units.
    pub(super) fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.looked_at) / 16
    }

    /// The cells where two lines meet that each lack two marks. Without gravity, a win in two
    /// moves needs two threats at once, so it starts on one of these.
    pub(super) fn forks(&mut self, board: &Board, attacker: Player) -> Vec<Index> {
        for &line in board.lines(attacker, 2) {
            self.looked_at += board.rules.k();
            board.gaps(line).for_each(|gap| self.add(gap, 1));
        }
        // A score starts at 1, and each line adds 1.
        let forks = self
            .chosen
            .iter()
            .copied()
            .filter(|&action| self.scores[action] > 2)
            .collect();
        self.clear();
        forks
    }

    /// The cells where a win in three moves can start, without gravity.
    ///
    /// The second move must be a fork, which blocking does nothing to prepare. If the first move
    /// builds only lines in one direction that lack three marks and meet no forcing cell, a block
    /// beside it leaves just one of them. So it must build in two directions, or force, or share
    /// a line with a forcing cell.
    fn fork_makers(&mut self, board: &Board, attacker: Player) -> Vec<Index> {
        // The low bits of a score stand for the four directions, after the 1 that it starts at.
        const DIRECTIONS: u32 = 0b1_1110;
        const NEAR_FORCING: u32 = 1 << 5;
        const FORCING: u32 = 1 << 6;
        for &line in board.lines(attacker, 2) {
            board.gaps(line).for_each(|gap| self.flag(gap, FORCING));
        }
        for &line in board.lines(attacker, 3) {
            let is_near = board.gaps(line).any(|gap| self.scores[gap] >= FORCING);
            let flags = 2 << board.direction(line) | if is_near { NEAR_FORCING } else { 0 };
            board.gaps(line).for_each(|gap| self.flag(gap, flags));
        }
        self.looked_at += board.lines(attacker, 3).len() * 2 * board.rules.k();
        let scores = &mut self.scores;
        self.chosen.retain(|&cell| {
            let stays =
                scores[cell] >= NEAR_FORCING || (scores[cell] & DIRECTIONS).count_ones() > 1;
            scores[cell] *= u32::from(stays);
            stays
        });
        self.ranked(board)
    }

    /// Moves that include every one that makes a threat in a line of its own.
    pub(super) fn threats(&mut self, board: &Board, attacker: Player) -> Vec<Index> {
        self.score(board, attacker, 2, &ATTACK.own);
        self.ranked(board)
    }

    /// Moves that include a win within `moves`, if the attacker has one. Neither side threatens
    /// to win at once.
    pub(super) fn attacks(&mut self, board: &Board, attacker: Player, moves: usize) -> Vec<Index> {
        let (rules, k) = (board.rules, board.rules.k());
        if moves == 2 && !rules.gravity() {
            return self.forks(board, attacker);
        }
        if moves == 3 && !rules.gravity() {
            return self.fork_makers(board, attacker);
        }
        self.score(board, attacker, moves, &ATTACK.own);
        self.score(board, other(attacker), moves - 1, &ATTACK.others);
        if moves == k && !rules.gravity() {
            self.choose_surroundings(board);
        } else if moves >= k {
            self.choose_all(board);
        }
        // What is left is in no line that either side can finish in time: all such moves are
        // passes. Under plain rules any mark is as good as a pass. With gravity or the exact rule
        // a pass can be best, so one is tried. A remote cell stands for a pass only while
        // neither side can run out of them.
        if rules.gravity() || rules.exact() {
            if board.empty() < self.chosen.len() + 2 * moves {
                self.choose_all(board);
            } else if let Some(pass) = (0..board.actions())
                .find(|&action| self.scores[action] == 0 && board.landing(action).is_some())
            {
                self.add(pass, 1);
            }
        }
        self.ranked(board)
    }

    /// Every move, in the order that `player` would attack.
    pub(super) fn all(&mut self, board: &Board, player: Player) -> Vec<Index> {
        self.score(board, player, board.rules.k(), &ATTACK.own);
        self.score(board, other(player), board.rules.k(), &ATTACK.others);
        self.choose_all(board);
        self.ranked(board)
    }

    /// The move most likely to stop a win within `moves`.
    pub(super) fn best_defence(
        &mut self,
        board: &Board,
        attacker: Player,
        moves: usize,
    ) -> Option<Index> {
        self.score_defences(board, attacker, moves);
        let playable = self
            .chosen
            .iter()
            .filter_map(|&action| Some((self.scores[action], board.landing(action)?)));
        let best = playable.max().map(|(_, index)| index);
        self.clear();
        best
    }

    /// The moves at `actions`, or every move, with the likeliest defence first.
    pub(super) fn defences(
        &mut self,
        board: &Board,
        attacker: Player,
        moves: usize,
        actions: Option<&[usize]>,
    ) -> Vec<Index> {
        self.score_defences(board, attacker, moves);
        let Some(actions) = actions else {
            self.choose_all(board);
            return self.ranked(board);
        };
        let ranked = self.rank(board, actions);
        self.clear();
        ranked
    }

    fn score_defences(&mut self, board: &Board, attacker: Player, moves: usize) {
        self.score(board, attacker, moves, &DEFENCE.others);
        self.score(board, other(attacker), moves, &DEFENCE.own);
    }

    /// Chooses every action that bears on a line which `player` can finish within `moves`.
    fn score(&mut self, board: &Board, player: Player, moves: usize, weights: &Weights) {
        let k = board.rules.k();
        for missing in 1..=moves.min(k) {
            let lines = board.lines(player, missing);
            if missing == k && lines.len() > FEW_BLANK_LINES {
                break;
            }
            self.looked_at += lines.len() * k;
            let weight = weights.lacking(missing);
            for &line in lines {
                for gap in board.gaps(line) {
                    self.add(
                        board.action_of(gap),
                        if board.is_playable(gap) { weight } else { 0 },
                    );
                }
                if board.rules.exact() {
                    board
                        .flanks(line)
                        .for_each(|flank| self.add(board.action_of(flank), 0));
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
    fn choose_surroundings(&mut self, board: &Board) {
        self.looked_at += self.chosen.len() * 8 * board.rules.k();
        for place in 0..self.chosen.len() {
            board
                .star(self.chosen[place])
                .for_each(|index| self.add(index, 0));
        }
    }

    fn choose_all(&mut self, board: &Board) {
        self.looked_at += board.actions();
        (0..board.actions())
            .filter(|&action| board.landing(action).is_some())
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

    fn ranked(&mut self, board: &Board) -> Vec<Index> {
        self.looked_at += 4 * self.chosen.len();
        let ranked = self.rank(board, &self.chosen);
        self.clear();
        ranked
    }

    /// The moves at `actions`, highest score first, then nearest to the centre.
    fn rank(&self, board: &Board, actions: &[usize]) -> Vec<Index> {
        let key = |&action: &usize| {
            let index = board.landing(action)?;
            let cell = board.cell(index);
            let offset = (2 * cell.row + 1).abs_diff(board.rules.rows())
                + (2 * cell.col + 1).abs_diff(board.rules.cols());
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
