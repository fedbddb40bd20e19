//! The prover for Connect6, and the board and the search for double threats that the opponent
//! shares with it.
//!
//! It pays in `tests/playing_connect6.rs`, whose wins are far beyond the plain search.
//!
//! Its pruning rests on two facts. An extra stone never hurts its owner, and the order of a turn's
//! two stones makes no difference unless one of them wins.

mod attacks;
mod board;
mod forcing;
#[cfg(test)]
mod tests;
mod threats;

pub(crate) use self::board::{Board, STONE_WORK, TURN};
pub(crate) use self::forcing::Forcing;
use self::threats::stones_to_stop;
use super::key::Key;
use super::prover::{MOST_DEPTH, Proved, Prover, Shares};
use crate::rules::{CONNECT6_MOST_K, Player, Position};
use crate::search::{Budget, Exhausted, Table};

/// Moves are tried in the order of the windows through them, from one that lacks one stone on.
const WEIGHTS: [i32; CONNECT6_MOST_K] = [512, 512, 128, 24, 4, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1];

/// The most effort of a search for double threats.
const FORCING_EFFORT: usize = 12;

/// Ranking so many cells counts as one node.
const CELLS_PER_NODE: usize = 64;

/// A cell takes the low bits of a ranked move, and its weight the rest.
const CELL_BITS: u32 = 14;

pub(super) struct Connect6 {
    table: Table<u64, 4, Proved>,
    forcing: Forcing,
}

impl Connect6 {
    pub(super) fn new(table_bytes: usize) -> Self {
        Self {
            table: Table::within(table_bytes),
            forcing: Forcing::default(),
        }
    }
}

impl Prover for Connect6 {
    fn wins_within(
        &mut self,
        position: &Position,
        attacker: Player,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        budget.spend(position.rules().area() as u32 / 4)?;
        let stones = Key::of(position.board());
        let mut search = Search {
            board: Board::new(position),
            attacker,
            prover: self,
            budget,
        };
        let moves = position.moves_left(attacker).min(moves as usize);
        search.wins_within(moves, stones, None, 0)
    }

    fn shares(&self, position: &Position) -> Shares {
        Shares::with_room(position.board().empty())
    }

    fn ranked_moves(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        budget.spend(position.rules().area() as u32 / 4)?;
        let mut board = Board::new(position);
        let mut moves: Vec<_> = board.winning_cells().into_iter().flatten().collect();
        moves.extend(board.blocks().into_iter().flatten());
        moves.extend(ranked(&mut board, [CONNECT6_MOST_K; 2]));
        moves.extend(position.legal_moves());
        Ok(distinct(moves.into_iter(), board.area()))
    }
}

/// The empty cells of the windows that the mover and the other player could fill with so many
/// `stones`, likeliest first.
fn ranked(board: &mut Board, stones: [usize; 2]) -> Vec<usize> {
    let mut moves = Vec::new();
    let weights = stones.map(|stones| &WEIGHTS[..stones.min(WEIGHTS.len())]);
    board.weigh(weights, |cell, weight| {
        moves.push((weight as u32) << CELL_BITS | cell as u32);
    });
    moves.sort_unstable();
    let cell = |&ranked: &u32| (ranked % (1 << CELL_BITS)) as usize;
    let mut cells: Vec<_> = moves.iter().rev().map(cell).collect();
    let mut windows = board.empty_windows(stones[0].max(stones[1])).peekable();
    if windows.peek().is_some() {
        let others = windows.flat_map(|window| board.gaps(window));
        cells = distinct(cells.into_iter().chain(others), board.area());
    }
    cells
}

/// Each of `cells` where it first comes.
fn distinct(cells: impl Iterator<Item = usize>, area: usize) -> Vec<usize> {
    let mut seen = vec![false; area];
    let is_new = |&cell: &usize| !std::mem::replace(&mut seen[cell], true);
    cells.filter(is_new).collect()
}

struct Search<'a, 'b> {
    board: Board,
    attacker: Player,
    prover: &'a mut Connect6,
    budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    /// Whether the attacker wins within `moves`, for which the board has room. `first` is the
    /// stone that the mover has just played in this turn.
    fn wins_within(
        &mut self,
        moves: usize,
        stones: Key,
        first: Option<usize>,
        depth: usize,
    ) -> Result<bool, Exhausted> {
        let moves = self.useful(moves);
        if let Some(wins) = self.at_a_glance(moves) {
            return Ok(wins);
        }
        let player = self.board.mover();
        let key = stones.with_roles(self.attacker, player);
        let proved = self.prover.table.get(key);
        if let Some(wins) = proved.answer(moves) {
            return Ok(wins);
        }
        if depth == MOST_DEPTH {
            return Err(Exhausted);
        }
        let start = self.budget.nodes();
        let wins = self.wins_by_force(moves)? || self.try_moves(moves, stones, first, depth)?;
        let work = self.budget.nodes() - start;
        self.prover.table.put(key, proved.with(moves, wins), work);
        Ok(wins)
    }

    /// The attacker's stones in this turn.
    fn left_to_attacker(&self) -> usize {
        if self.board.mover() == self.attacker {
            self.board.left()
        } else {
            0
        }
    }

    /// Of `moves`, those that can be of use.
    ///
    /// If the attacker had a whole turn and could not win in it, then each window that lacks only
    /// one stone afterwards holds both stones of that turn. Such windows lie in one line, so the
    /// nearest empty cell on either side of a stone stops them all. So after a whole turn, a win
    /// with the first stone of the next cannot be forced.
    fn useful(&self, moves: usize) -> usize {
        let left = self.left_to_attacker();
        let follows_whole_turn = moves > left + TURN || (left == TURN && moves > left);
        if follows_whole_turn {
            moves - (moves - left) % TURN
        } else {
            moves
        }
    }

    /// The most stones that some window must lack now, if the attacker is to win within `moves`.
    ///
    /// To win in two whole turns, the first must make threats that two stones cannot stop. Those
    /// that take both its stones lie in one line, and can be stopped as above. So one of the stones
    /// makes a threat on its own, and it may as well be the first.
    fn most_lacking(&self, moves: usize) -> usize {
        moves - usize::from(moves == 2 * TURN && self.left_to_attacker() != 1)
    }

    /// The answer, if it takes no search.
    fn at_a_glance(&self, moves: usize) -> Option<bool> {
        let (board, attacker, left) = (&self.board, self.attacker, self.board.left());
        let lacking = self.most_lacking(moves);
        let fewest = board.fewest_lacking(attacker, lacking);
        if fewest.is_none() && board.empty_windows(lacking).next().is_none() {
            Some(false)
        } else if board.mover() == attacker {
            let wins = fewest.is_some_and(|fewest| fewest <= left);
            (wins || moves <= left).then_some(wins)
        } else if board.fewest_lacking(board.mover(), left).is_some() {
            Some(false)
        } else {
            let wins = stones_to_stop(&board.threats(attacker, moves.min(TURN))) > left;
            (wins || moves <= TURN).then_some(wins)
        }
    }

    /// Whether double threats win within `moves`. Shorter wins are as quickly found without them.
    fn wins_by_force(&mut self, moves: usize) -> Result<bool, Exhausted> {
        let left = self.left_to_attacker();
        if left == 0 || moves <= left + TURN {
            return Ok(false);
        }
        // The last two turns, which make a triple threat and fill a window, take no effort.
        let turns = (moves - left) / TURN - 1;
        for effort in 0..=turns.min(FORCING_EFFORT) {
            let forcing = &mut self.prover.forcing;
            if let Some(win) = forcing.win(&mut self.board, effort as u8, self.budget)? {
                return Ok(win.stones <= moves);
            }
        }
        Ok(false)
    }

    fn try_moves(
        &mut self,
        moves: usize,
        stones: Key,
        first: Option<usize>,
        depth: usize,
    ) -> Result<bool, Exhausted> {
        let (player, left) = (self.board.mover(), self.board.left());
        let attacks = player == self.attacker;
        for cell in self.relevant_moves(moves)? {
            let mut after = stones;
            after.toggle(cell, player);
            // If this cell has failed as the first stone, it has failed with every second.
            if let Some(first) = first {
                let mut swapped = after;
                swapped.toggle(first, player);
                let key = swapped.with_roles(self.attacker, player);
                if self.prover.table.get(key).answer(moves) == Some(!attacks) {
                    continue;
                }
            }
            self.budget.spend(STONE_WORK)?;
            self.board.place(cell);
            let (moves, first) = (moves - usize::from(attacks), (left == TURN).then_some(cell));
            let wins = self.wins_within(moves, after, first, depth + 1)?;
            self.board.take_back(cell);
            if wins == attacks {
                return Ok(wins);
            }
        }
        Ok(!attacks)
    }

    /// The moves among which there is a best one.
    fn relevant_moves(&mut self, moves: usize) -> Result<Vec<usize>, Exhausted> {
        // The mover cannot win in this turn, and the other player has the time to win in the next.
        if let Some(blocks) = self.board.blocks() {
            return Ok(blocks.collect());
        }
        // A stone in no window that either player can fill in time is as good as a pass, and any
        // other is at least as good. There is another, as the attacker has such a window.
        let left = self.board.left();
        let stones = if self.board.mover() == self.attacker {
            let defending = (moves - left).next_multiple_of(TURN);
            [self.most_lacking(moves), defending]
        } else {
            [left + (moves - 1) / TURN * TURN, moves]
        };
        let cells = ranked(&mut self.board, stones);
        for cells in cells.chunks(CELLS_PER_NODE) {
            self.budget.spend(cells.len() as u32)?;
        }
        Ok(cells)
    }
}
