//! The alpha-beta search. Depth counts the stones that are not blocks.
//!
//! Its margins and numbers of moves were tuned together with the evaluation's weights.

use super::evaluation::{PRIORITIES, evaluate};
use crate::opponent::deepening::{Scope, Tree};
use crate::opponent::move_stack::MoveStack;
use crate::opponent::score::{DECIDED, MAX_PLY, WIN, win_at};
use crate::opponent::scout::scout;
use crate::opponent::table::{Entry, Table, mark_key};
use crate::opponent::windows::Windows;
use crate::search::{Budget, Exhausted, Random};
use crate::solver::connect6::{Board, Forcing, STONE_WORK, TURN};

/// The most moves tried at the root, unless more are asked for.
const ROOT_MOVES: usize = 24;
/// Chance adds up to this to each priority at the root, so that games vary between moves that
/// score alike.
const CHANCE: usize = 4;

/// Up to this depth, a position is not searched if its estimate beats beta by a margin for each ply.
const CUT_DEPTH: i32 = 4;
const CUT_MARGIN: i32 = 75;

/// The most effort of a search for double threats.
const MOST_EFFORT: i32 = 24;

/// The moves that are tried at a leaf's last stone, and what a ply of depth adds.
const MOVES: i32 = 1;
const MOVES_PER_PLY: i32 = 2;
/// The same while every move so far loses.
const DEFENCES: i32 = 7;
const DEFENCES_PER_PLY: i32 = 2;

/// How much less deeply late moves are searched, in sixths.
const REDUCTION: i32 = 3;

/// From this depth on, the search asks how the other player would win by double threats if the mover
/// passed. The cells of that win get a higher priority.
const DANGER_DEPTH: i32 = 6;
const DANGER: i32 = 35;

/// The tree below `position`, and the moves to try at its root.
pub(in crate::opponent) fn root<'a, 'b>(
    position: &Windows,
    table: &'a Table,
    scope: Scope,
    random: &mut Random,
    budget: &'a mut Budget<'b>,
) -> (impl Tree + use<'a, 'b>, Vec<usize>) {
    let mut board = Board::new(position.position());
    let moves = root_moves(&mut board, ROOT_MOVES.max(scope.moves), random);
    let search = Search {
        board,
        key: position.key(),
        forcing: Forcing::default(),
        stack: MoveStack::default(),
        table,
        budget,
    };
    (search, moves)
}

fn root_moves(board: &mut Board, count: usize, random: &mut Random) -> Vec<usize> {
    if let Some(cells) = board.winning_cells() {
        return cells.collect();
    }
    if let Some(blocks) = board.blocks() {
        return blocks.collect();
    }
    let (mut ranked, mut varied) = (MoveStack::default(), MoveStack::default());
    board.weigh(PRIORITIES, |cell, priority| ranked.push(cell, priority));
    for (cell, priority) in std::iter::from_fn(|| ranked.take_best(0)).take(count) {
        varied.push(cell, priority + random.below(CHANCE) as i32);
    }
    std::iter::from_fn(|| Some(varied.take_best(0)?.0)).collect()
}

/// How far double threats are followed. A leaf looks only for a triple threat. Up to the other
/// player's first turn they are followed twice as far, as a win missed there is missed in the game.
fn effort(ply: i32, depth: i32) -> u8 {
    let factor = if ply <= TURN as i32 { 2 } else { 1 };
    (factor * depth).clamp(0, MOST_EFFORT) as u8
}

struct Search<'a, 'b> {
    board: Board,
    key: u64,
    forcing: Forcing,
    stack: MoveStack,
    table: &'a Table,
    budget: &'a mut Budget<'b>,
}

impl Tree for Search<'_, '_> {
    fn key(&self) -> u64 {
        self.key
    }

    fn score(&mut self, cell: usize, depth: i32, alpha: i32, beta: i32) -> Result<i32, Exhausted> {
        if self.board.wins_at(cell) {
            return Ok(win_at(1));
        }
        self.try_move(cell, 0, depth, alpha, beta)
    }
}

impl Search<'_, '_> {
    /// The score of a move that does not win at once, for the side that makes it.
    fn try_move(
        &mut self,
        cell: usize,
        ply: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        self.budget.spend(STONE_WORK)?;
        let (stone, ends_turn) = (mark_key(cell, self.board.mover()), self.board.left() == 1);
        self.key ^= stone;
        self.board.place(cell);
        let score = if ends_turn {
            -self.visit(ply + 1, depth, -beta, -alpha)?
        } else {
            self.visit(ply + 1, depth, alpha, beta)?
        };
        self.board.take_back(cell);
        self.key ^= stone;
        Ok(score)
    }

    fn visit(&mut self, ply: i32, depth: i32, alpha: i32, beta: i32) -> Result<i32, Exhausted> {
        let (mover, left) = (self.board.mover(), self.board.left());
        if let Some(lacking) = self.board.fewest_lacking(mover, left) {
            return Ok(win_at(ply + lacking as i32));
        }
        if ply >= MAX_PLY {
            return Ok(evaluate(&self.board));
        }
        let depth = depth.max(0);
        let known = self.table.get(self.key, ply);
        if let Some(score) = known.answer(depth, alpha, beta) {
            return Ok(score);
        }
        let (score, cell) = if let Some(blocks) = self.board.blocks() {
            // Any other move loses, so only blocks are tried, and they cost no depth.
            let is_known = |cell: &usize| known.best() == Some(*cell);
            let others = blocks.clone().filter(|cell| !is_known(cell));
            let mut best = (-win_at(ply + (left + TURN) as i32), None);
            for cell in blocks.filter(is_known).chain(others) {
                if best.0 < beta {
                    let score = self.try_move(cell, ply, depth, alpha.max(best.0), beta)?;
                    best = best.max((score, Some(cell)));
                }
            }
            best
        } else {
            let estimate = (left == TURN).then(|| evaluate(&self.board));
            if let Some(score) = estimate
                && depth <= CUT_DEPTH
                && score - CUT_MARGIN * depth >= beta
            {
                return Ok(score);
            }
            let win = if left == TURN || ply == 1 {
                let effort = effort(ply, depth);
                self.forcing.win(&mut self.board, effort, self.budget)?
            } else {
                None
            };
            match (win, estimate) {
                // The defender has two stones after each turn but the last.
                (Some(win), _) => {
                    let plies = win.stones + (win.stones - left).next_multiple_of(TURN);
                    (win_at(ply + plies as i32), Some(win.cell))
                }
                (None, Some(score)) if depth == 0 => (score, None),
                _ => self.try_moves(known.best(), ply, depth, alpha, beta)?,
            }
        };
        let entry = Entry::new(cell.or(known.best()), score, depth, alpha, beta);
        self.table.put(self.key, ply, entry);
        Ok(score)
    }

    /// The best score and move of a mover who need not block.
    fn try_moves(
        &mut self,
        first: Option<usize>,
        ply: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<(i32, Option<usize>), Exhausted> {
        let base = self.list_moves(first, ply, depth)?;
        let (mut best, mut best_cell, mut tried) = (-WIN, None, 0);
        while let Some((cell, _)) = self.stack.take_best(base) {
            // A guess, not a proof: the least urgent moves are skipped.
            let most = if best > -DECIDED {
                MOVES + MOVES_PER_PLY * depth
            } else {
                DEFENCES + DEFENCES_PER_PLY * depth
            };
            if tried >= most {
                break;
            }
            let floor = alpha.max(best);
            let reduction = if best > -DECIDED {
                REDUCTION * ((tried + 1).ilog2() * (depth + 1).ilog2()) as i32 / 6
            } else {
                0
            };
            let search = |depth, alpha, beta| self.try_move(cell, ply, depth, alpha, beta);
            let score = scout(tried == 0, depth - 1, reduction, floor, beta, search)?;
            tried += 1;
            if score > best {
                (best, best_cell) = (score, Some(cell));
            }
            if best >= beta {
                break;
            }
        }
        self.stack.truncate(base);
        // With no move worth a look, neither player has begun a line that it can finish.
        Ok((if tried == 0 { 0 } else { best }, best_cell))
    }

    /// Pushes the mover's moves, and returns where they begin.
    fn list_moves(
        &mut self,
        first: Option<usize>,
        ply: i32,
        depth: i32,
    ) -> Result<usize, Exhausted> {
        self.budget.spend(4 * STONE_WORK)?;
        let (effort, forcing) = (effort(ply + 1, depth - 1), &mut self.forcing);
        forcing.cells.clear();
        if depth >= DANGER_DEPTH {
            let danger = |board: &mut Board| forcing.win(board, effort, self.budget);
            self.board.after_pass(danger)?;
        }
        let base = self.stack.len();
        self.board.weigh(PRIORITIES, |cell, priority| {
            let priority = match cell {
                _ if Some(cell) == first => i32::MAX,
                _ if forcing.cells.contains(&cell) => priority + DANGER,
                _ => priority,
            };
            self.stack.push(cell, priority);
        });
        Ok(base)
    }
}
