//! The depth-first search for a win within a number of moves.

use super::{Known, Relevance, pairing, renju};
use crate::rules::{Family, Player};
use crate::search::{Budget, Exhausted};

/// The longest win that is looked for after a pass, on a board with few and with many actions.
/// A pass can save no more searches than there are actions.
const AFTER_PASS: (usize, usize) = (3, 12);

/// A position with more actions than this has many.
const FEW_ACTIONS: usize = 36;

/// With no more actions than this, no pass is tried. Passes lead to positions that no game has, and
/// where moves are few, there are far more of those than of real ones.
const NO_PASS_ACTIONS: usize = 24;

/// A node with fewer moves left than this is quicker to search than to look up.
const LEAST_STORED: usize = 3;

type Answer = Result<bool, Exhausted>;

impl Relevance {
    /// Whether the attacker, who is to move, wins within `moves`.
    pub(super) fn attack(&mut self, moves: usize, budget: &mut Budget) -> Answer {
        self.spend(budget)?;
        let (attacker, defender) = (self.attacker, self.attacker.other());
        if self.lines.has_threat(attacker) {
            self.add_threats_to_zone(1);
            return Ok(true);
        }
        let empty = self.lines.board().empty();
        let moves = moves.min(empty.div_ceil(2));
        let is_pressed = self.lines.has_threat(defender);
        if moves < 2
            || is_pressed && self.lines.blocks(defender).next().is_none()
            || self.is_hopeless(moves, true)
        {
            return Ok(false);
        }
        self.recall_or(attacker, moves, budget, |search, moves, known, budget| {
            // A pairing takes long to look for, so it is kept for the question of ever winning.
            if moves >= empty / 2
                && moves > 3
                && search.blocks_anywhere()
                && pairing::blocks(&search.lines, attacker, budget)?
            {
                return Ok(None);
            }
            let mut attacks = if is_pressed {
                search.lines.blocks(defender).collect()
            } else {
                search.generator.attacks(&search.lines, attacker, moves)
            };
            let killer = moves.min(search.killers.len() - 1);
            let favourite = if known.proved.wins_within > 0 {
                known.winning_move.into()
            } else {
                search.killers[killer]
            };
            if let Some(place) = attacks.iter().position(|&cell| cell == favourite) {
                attacks[..=place].rotate_right(1);
            }
            for cell in attacks {
                if search.is_legal(cell, attacker, budget)?
                    && search.after(cell, attacker, |search| search.defend(moves - 1, budget))?
                {
                    search.zones.add_cells(&search.lines, [cell]);
                    if search.lines.board().may_be_forbidden(cell, attacker) {
                        search.zones.add_everything();
                    }
                    search.killers[killer] = cell;
                    return Ok(Some(cell));
                }
            }
            Ok(None)
        })
    }

    /// Whether the attacker wins within `moves`, with the defender to move.
    pub(super) fn defend(&mut self, moves: usize, budget: &mut Budget) -> Answer {
        self.spend(budget)?;
        let (defender, height) = (self.attacker.other(), self.zones.height());
        let moves = moves.min(self.lines.board().empty() / 2);
        if self.lines.has_threat(defender) || self.is_hopeless(moves, false) {
            return Ok(false);
        }
        let wins = if self.lines.has_threat(self.attacker) {
            self.beats_every_block(budget, |search, budget| search.attack(moves, budget))?
        } else {
            !self.is_too_slow(moves)
                && self.recall_or(defender, moves, budget, |search, moves, _, budget| {
                    Ok(search.beats_every_defence(moves, budget)?.then_some(0))
                })?
        } && self.defender_has_a_move()?;
        if wins {
            self.zones.add_counterplay(&self.lines, defender);
            self.zones.drop_repeats(height);
        } else {
            self.zones.cut_to(height);
        }
        Ok(wins)
    }

    /// Whether `search` succeeds after each move that stops the attacker's threats.
    pub(super) fn beats_every_block(
        &mut self,
        budget: &mut Budget,
        mut search: impl FnMut(&mut Self, &mut Budget) -> Answer,
    ) -> Answer {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        let mut is_forbidden = false;
        for block in self.lines.blocks(attacker) {
            if !self.is_legal(block, defender, budget)? {
                is_forbidden = true;
            } else if !self.after(block, defender, |this| search(this, budget))? {
                return Ok(false);
            }
        }
        self.add_threats_to_zone(usize::MAX);
        // An extra mark could let the defender block after all.
        if is_forbidden {
            self.zones.add_everything();
        }
        Ok(true)
    }

    /// Whether the attacker wins after every move, where no threat dictates one.
    fn beats_every_defence(&mut self, moves: usize, budget: &mut Budget) -> Answer {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        // Most attacks fail, and then to the likeliest defence, so that comes before the pass.
        let likeliest = self.generator.best_defence(&self.lines, attacker, moves);
        if let Some(cell) = likeliest
            && self.is_legal(cell, defender, budget)?
            && !self.after(cell, defender, |search| search.attack(moves, budget))?
        {
            return Ok(false);
        }
        let open = self.actions_left_by_a_pass(moves, budget)?;
        // A zone must answer each move for itself, since extra marks can tell dead cells apart.
        let merge_dead = self.zones.passes() == 0;
        for cell in
            self.generator
                .defences(&self.lines, attacker, moves, open.as_deref(), merge_dead)
        {
            if !self.is_legal(cell, defender, budget)? {
                // An extra mark could make it legal, and the proof has no answer to it.
                self.zones.add_everything();
            } else if Some(cell) != likeliest
                && !self.after(cell, defender, |search| {
                    search.attack_soonest(moves, budget)
                })?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// If the attacker soon wins after the defender passes, the actions that this does not answer.
    fn actions_left_by_a_pass(
        &mut self,
        moves: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<usize>>, Exhausted> {
        if self.most_moves() <= NO_PASS_ACTIONS {
            return Ok(None);
        }
        let longest = if self.most_moves() <= FEW_ACTIONS {
            AFTER_PASS.0
        } else {
            AFTER_PASS.1
        };
        let height = self.zones.height();
        self.zones.begin_pass();
        let wins = self.attack_soonest(moves.min(longest), budget)?;
        Ok(self.zones.end_pass(height).filter(|_| wins))
    }

    /// Like [`Self::attack`], where a short win is likely. Short proofs are cheap, and have small
    /// zones, so they are looked for first.
    fn attack_soonest(&mut self, moves: usize, budget: &mut Budget) -> Answer {
        let short = if self.most_moves() <= FEW_ACTIONS {
            2
        } else {
            5
        };
        for fewer in 2..moves.min(short + 1) {
            if self.attack(fewer, budget)? {
                return Ok(true);
            }
        }
        self.attack(moves, budget)
    }

    /// No more actions than this have room.
    fn most_moves(&self) -> usize {
        self.lines.board().actions().min(self.lines.board().empty())
    }

    /// Answers from the table, or else by `search`, which gives the first move of a win.
    fn recall_or(
        &mut self,
        to_move: Player,
        moves: usize,
        budget: &mut Budget,
        search: impl FnOnce(&mut Self, usize, Known, &mut Budget) -> Result<Option<usize>, Exhausted>,
    ) -> Answer {
        let key = (moves >= LEAST_STORED).then(|| self.key.with_roles(self.attacker, to_move));
        let mut known = key.map(|key| self.table.get(key)).unwrap_or_default();
        let moves = match known.proved.answer(moves) {
            Some(true) if !self.zones.restore(known.zone) => known.proved.wins_within.into(),
            Some(wins) => return Ok(wins),
            None => moves,
        };
        let (start, height) = (budget.nodes(), self.zones.height());
        let win = search(self, moves, known, budget)?;
        if let Some(key) = key {
            known.proved = known.proved.with(moves, win.is_some());
            if let Some(cell) = win {
                (known.winning_move, known.zone) = (cell as u16, self.zones.save(height));
            }
            self.table.put(key, known, budget.nodes() - start);
        }
        Ok(win.is_some())
    }

    /// Adds the cells that the attacker's first `count` threats rest on.
    fn add_threats_to_zone(&mut self, count: usize) {
        for (line, gap) in self.lines.threats(self.attacker).take(count) {
            self.zones.add_cells(&self.lines, [gap]);
            match self.family {
                Family::Freestyle | Family::Exact | Family::Gravity | Family::Renju => {}
                Family::Caro => self.zones.add_cells(&self.lines, self.lines.flanks(line)),
            }
        }
    }

    /// Whether the game goes on, where the board has an empty cell. If the defender has no legal
    /// move, it is drawn.
    pub(super) fn defender_has_a_move(&mut self) -> Answer {
        let (board, defender) = (self.lines.board(), self.attacker.other());
        if !board.rules().can_foul(defender) || renju::keeps_a_move(board, self.zones.passes()) {
            return Ok(true);
        }
        self.zones.add_everything();
        board.has_legal_move(defender, 0).ok_or(Exhausted)
    }

    /// Whether the defender may mark any empty cell, whenever it likes.
    fn blocks_anywhere(&self) -> bool {
        match self.family {
            Family::Freestyle | Family::Exact | Family::Caro => true,
            Family::Renju => self.attacker == Player::X,
            Family::Gravity => false,
        }
    }

    /// Whether the attacker, who has no threat and is not to move, cannot win within `moves`.
    /// Only with gravity can the defender's move give it a threat.
    fn is_too_slow(&mut self, moves: usize) -> bool {
        match self.family {
            Family::Freestyle | Family::Exact | Family::Caro | Family::Renju => {
                moves == 1 || moves == 2 && self.generator.is_quiet(&self.lines, self.attacker)
            }
            Family::Gravity => false,
        }
    }

    /// Whether the lines show that the attacker cannot win within `moves`.
    ///
    /// Only lines that lack at most `moves` marks can be finished. Where the defender
    /// [blocks anywhere](Self::blocks_anywhere) there is also the bound of Erdős and Selfridge:
    /// weigh a line that lacks `m` marks as 2^-m. A defender who always takes the heaviest cell
    /// keeps the sum from rising over a pair of moves, so from below 1 on its own turn it never
    /// lets a line fill. The attacker's move at most doubles the sum. Flanks and fouls only take
    /// the attacker's lines away, so the bound holds with them.
    fn is_hopeless(&self, moves: usize, attacker_to_move: bool) -> bool {
        const ONE: u64 = 1 << 40;
        let weigh = |missing: usize| {
            self.lines.lacking(self.attacker, missing).len() as u64 * (ONE >> missing.min(40))
        };
        let sum: u64 = (1..=moves.min(self.lines.rules().k())).map(weigh).sum();
        sum < if self.blocks_anywhere() {
            ONE >> u32::from(attacker_to_move)
        } else {
            1
        }
    }
}
