//! The prover for every two-player rule set: any size, with gravity or the exact rule.
//!
//! It is a depth-first search whose cost follows the marks on the board and not its area. The
//! attacker tries only moves that bear on a line which can be finished in time ([`moves`]), and
//! the defender only moves that can touch the attacker's proof ([`zone`]).

mod board;
mod forcing;
mod moves;
mod pairing;
mod path;
mod zone;

use self::board::{Board, Index, Threats};
use self::moves::MoveGenerator;
use self::path::Path;
use self::zone::Zones;
use super::prover::{Prover, Shares, other};
use crate::rules::{Cell, Player, Position, Rules};
use crate::search::{Budget, Exhausted, Table};

/// The search gives up this many marks from its base, which keeps it well within the 1 MB stack
/// of WebAssembly.
const MOST_DEPTH: usize = 512;

/// The longest win that is looked for after a pass, on a board with few and with many actions.
/// A pass can save no more searches than there are actions.
const AFTER_PASS: (usize, usize) = (3, 12);

/// A board with more actions than this has many.
const FEW_ACTIONS: usize = 36;

/// With more empty cells than this, a search seldom reaches the end of the game.
const FEW_CELLS: usize = 40;

/// A node that costs more work than this counts as several, so that node counts follow time.
const WORK_PER_NODE: usize = 8;

/// What is proved about a position, for one attacker.
#[derive(Clone, Copy, Default)]
struct Known {
    /// Zero while no win is known.
    wins_within: u16,
    fails_within: u16,
    /// The first move of the win, if the attacker is to move.
    winning_move: u16,
    /// The attacker is to move, and has no win by threats alone.
    cannot_force: bool,
}

pub(super) struct Relevance {
    board: Board,
    generator: MoveGenerator,
    zones: Zones,
    path: Path,
    table: Table<u64, 4, Known>,
    attacker: Player,
    /// The attacker's last winning move, by the moves it had left. It tends to win again.
    killers: [Index; 16],
}

impl Relevance {
    pub(super) fn new(rules: Rules) -> Self {
        let board = Board::new(rules);
        Self {
            generator: MoveGenerator::new(&board),
            zones: Zones::new(),
            path: Path::based_on(&board),
            table: Table::new(),
            attacker: Player::X,
            killers: [0; 16],
            board,
        }
    }

    /// Brings the board to `position`, by the cells that differ.
    fn set_up(&mut self, position: &Position, budget: &mut Budget) -> Result<(), Exhausted> {
        let rules = self.board.rules;
        budget.spend(self.board.cells() as u32 / 32)?;
        for (index, cell) in rules.cells().enumerate() {
            if self.board.at(index) != position.at(cell) {
                // Set-up is not search, but it can be long enough to need the clock.
                if index % 64 == 0 && budget.is_spent() {
                    return Err(Exhausted);
                }
                self.board.take_back(index);
                position
                    .at(cell)
                    .into_iter()
                    .for_each(|player| self.board.place(index, player));
            }
        }
        if !self.path.lead_to(&self.board) {
            self.path = Path::based_on(&self.board);
            self.table = Table::new();
        }
        self.zones = Zones::new();
        Ok(())
    }

    /// Whether the attacker, who is to move, wins within `moves`.
    fn attack(&mut self, moves: usize, budget: &mut Budget) -> Result<bool, Exhausted> {
        self.spend(budget)?;
        if let Threats::One(cell) | Threats::Several(cell, _) = self.board.threats(self.attacker) {
            self.zones.add_cell(&self.board, cell);
            return Ok(true);
        }
        let moves = moves.min(self.board.empty().div_ceil(2));
        let counter = self.board.threats(other(self.attacker));
        if moves < 2
            || matches!(counter, Threats::Several(..))
            || self.board.is_hopeless(self.attacker, moves, true)
        {
            return Ok(false);
        }
        let key = self.key(moves, true);
        let known = key.and_then(|key| self.table.get(&key)).unwrap_or_default();
        if let Some(wins) = self.recall(known, moves) {
            return Ok(wins);
        }
        // A pairing takes long to look for, so it is kept for the question of ever winning.
        if moves >= self.board.empty() / 2
            && moves > 3
            && pairing::blocks(&self.board, self.attacker, budget)?
        {
            self.record(key, moves, None, 0);
            return Ok(false);
        }
        let mut attacks = match counter {
            Threats::One(block) => vec![block],
            _ => self.generator.attacks(&self.board, self.attacker, moves),
        };
        let killer = moves.min(self.killers.len() - 1);
        let favourite = if known.wins_within > 0 {
            known.winning_move.into()
        } else {
            self.killers[killer]
        };
        if let Some(place) = attacks.iter().position(|&cell| cell == favourite) {
            attacks[..=place].rotate_right(1);
        }
        let start = budget.nodes();
        for cell in attacks {
            if self.after(cell, self.attacker, |search| {
                search.defend(moves - 1, budget)
            })? {
                self.zones.add_cell(&self.board, cell);
                self.killers[killer] = cell;
                self.record(key, moves, Some(cell), budget.nodes() - start);
                return Ok(true);
            }
        }
        self.record(key, moves, None, budget.nodes() - start);
        Ok(false)
    }

    /// Whether the attacker wins within `moves`, with the defender to move.
    fn defend(&mut self, moves: usize, budget: &mut Budget) -> Result<bool, Exhausted> {
        self.spend(budget)?;
        let (defender, height) = (other(self.attacker), self.zones.height());
        let moves = moves.min(self.board.empty() / 2);
        if !matches!(self.board.threats(defender), Threats::None)
            || self.board.is_hopeless(self.attacker, moves, false)
        {
            return Ok(false);
        }
        let wins = match self.board.threats(self.attacker) {
            Threats::Several(first, second) => {
                self.zones.add_cell(&self.board, first);
                self.zones.add_cell(&self.board, second);
                true
            }
            Threats::One(block) => {
                self.zones.add_cell(&self.board, block);
                self.after(block, defender, |search| search.attack(moves, budget))?
            }
            Threats::None => self.defend_freely(moves, budget)?,
        };
        if wins {
            self.zones.add_counterplay(&self.board, defender, height);
        } else {
            self.zones.cut_to(height);
        }
        Ok(wins)
    }

    /// The same, where no threat dictates the defender's move.
    fn defend_freely(&mut self, moves: usize, budget: &mut Budget) -> Result<bool, Exhausted> {
        // Without gravity the defender's move cannot give the attacker a threat or a fork.
        if !self.board.rules.gravity()
            && (moves == 1
                || moves == 2 && self.generator.forks(&self.board, self.attacker).is_empty())
        {
            return Ok(false);
        }
        let key = self.key(moves, false);
        if let Some(wins) = key.and_then(|key| self.recall(self.table.get(&key)?, moves)) {
            return Ok(wins);
        }
        let start = budget.nodes();
        let wins = self.beats_every_defence(moves, budget)?;
        self.record(key, moves, wins.then_some(0), budget.nodes() - start);
        Ok(wins)
    }

    fn beats_every_defence(
        &mut self,
        moves: usize,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let defender = other(self.attacker);
        // Most attacks fail, and then to the likeliest defence, so that comes before the pass.
        let likeliest = self
            .generator
            .best_defence(&self.board, self.attacker, moves);
        if let Some(cell) = likeliest
            && !self.after(cell, defender, |search| search.attack(moves, budget))?
        {
            return Ok(false);
        }
        let longest = if self.board.actions() <= FEW_ACTIONS {
            AFTER_PASS.0
        } else {
            AFTER_PASS.1
        };
        let height = self.zones.height();
        self.zones.begin_pass();
        let wins_after_pass = self.attack_soonest(moves.min(longest), budget)?;
        let open = self.zones.end_pass(height).filter(|_| wins_after_pass);
        for cell in self
            .generator
            .defences(&self.board, self.attacker, moves, open.as_deref())
        {
            if Some(cell) != likeliest
                && !self.after(cell, defender, |search| {
                    search.attack_soonest(moves, budget)
                })?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Like [`Self::attack`], where a short win is likely. Short proofs are cheap, and have small
    /// zones, so they are looked for first.
    fn attack_soonest(&mut self, moves: usize, budget: &mut Budget) -> Result<bool, Exhausted> {
        let short = if self.board.actions() <= FEW_ACTIONS {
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

    /// Runs `search` with a mark on `cell`.
    fn after(
        &mut self,
        cell: Index,
        player: Player,
        search: impl FnOnce(&mut Self) -> Result<bool, Exhausted>,
    ) -> Result<bool, Exhausted> {
        if self.path.len() >= MOST_DEPTH {
            return Err(Exhausted);
        }
        self.board.place(cell, player);
        self.path.push(cell, player);
        let result = search(self);
        self.path.pop();
        self.board.take_back(cell);
        result
    }

    fn spend(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        spend(
            budget,
            self.board.rules.k() / 2 + 1 + self.generator.take_work(),
        )
    }

    /// The table's key for this node, unless the node is quicker to search than to look up.
    fn key(&self, moves: usize, attacker_to_move: bool) -> Option<[u64; 4]> {
        (moves > 2).then(|| self.path.key(self.attacker, attacker_to_move))?
    }

    /// The table holds no zones, so its wins serve only where none is wanted.
    fn recall(&self, known: Known, moves: usize) -> Option<bool> {
        if moves <= known.fails_within.into() {
            return Some(false);
        }
        (known.wins_within > 0 && moves >= known.wins_within.into() && !self.zones.are_wanted())
            .then_some(true)
    }

    fn record(
        &mut self,
        key: Option<[u64; 4]>,
        moves: usize,
        winning_move: Option<Index>,
        nodes: u64,
    ) {
        let Some(key) = key else { return };
        let moves = moves as u16;
        let known = self.table.entry(&key, nodes);
        match winning_move {
            None => known.fails_within = known.fails_within.max(moves),
            Some(cell) if known.wins_within == 0 || moves < known.wins_within => {
                known.wins_within = moves;
                known.winning_move = cell as u16;
            }
            Some(_) => {}
        }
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
        let moves = moves as usize;
        let to_move = position.to_move() == attacker;
        if self.board.empty() > FEW_CELLS && moves >= self.board.empty() / 2 {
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
        if position.rules().area() - position.marks() <= FEW_CELLS {
            Shares::NEAR_THE_END
        } else {
            Shares::FAR_FROM_THE_END
        }
    }

    fn ranked_moves(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<Cell>, Exhausted> {
        self.set_up(position, budget)?;
        let moves = self.generator.all(&self.board, position.to_move());
        Ok(moves
            .into_iter()
            .map(|index| self.board.cell(index))
            .collect())
    }
}

/// Spends `work`, in a budget's units, as one node or several.
fn spend(budget: &mut Budget, work: usize) -> Result<(), Exhausted> {
    (0..work.div_ceil(WORK_PER_NODE)).try_for_each(|_| budget.spend(work.min(WORK_PER_NODE) as u32))
}
