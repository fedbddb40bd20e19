//! A selective principal-variation search, with runs of fours at the leaves.
//!
//! Its pruning rules are guesses that pay in matches. None is sound, which is why the result is
//! an estimate.

use super::board::Board;
use super::correction::Corrections;
use super::history::History;
use super::leaves::Leaf;
use super::pattern::Threat;
use crate::opponent::deepening::Tree;
use crate::opponent::move_stack::MoveStack;
use crate::opponent::score::{DECIDED, MAX_PLY, WIN, is_decided, win_at};
use crate::opponent::table::{Entry, Table};
use crate::search::{Budget, Exhausted};

/// Depths are in quarters of a ply, so that reductions can be fine.
const PLY: i32 = 4;

// An evaluation this far outside the window is trusted without a search: a base, and more for each
// unit of depth. With one ply left that is 180 points above it, or odds of five to two. The mover
// may find something that the network has missed, so below the window it takes more.
const MARGIN_BASE: i32 = 60;
const SLOPE_ABOVE: i32 = 30;
const SLOPE_BELOW: i32 = 55;

/// A node tries at most this many moves and one more for each ply, unless they all lose.
const MOVES_BASE: i32 = 4;

// It also stops at a move whose priority is this far below the top one: a base, and more for each
// unit of depth. With one ply left, such a move is thirty times less likely to be the best.
const GAP_BASE: i32 = 550;
const GAP_SLOPE: i32 = 32;

/// A move loses a unit of depth for each time its priority is this far below the top one.
const GAP_PER_REDUCTION: i32 = 85;

/// An answer to an open three has few rivals, so it costs only this much depth.
const DEFENCE_COST: i32 = 1;

/// The most fours that a leaf tries at first. Further along a run, it tries one fewer.
const FOURS_TRIED: i32 = 3;

/// A deep node that the table has no move for is probably a side line, and loses this much depth.
const UNKNOWN_REDUCTION: i32 = 5;

/// A position's place in the search.
#[derive(Clone, Copy)]
struct Node {
    ply: i32,
    depth: i32,
    alpha: i32,
    beta: i32,
    /// The other side has an open three, or another way to make two fours.
    pressed: bool,
}

pub(super) struct Search<'a, 'b> {
    pub(super) board: Board<'a>,
    stack: MoveStack,
    history: History,
    corrections: Corrections,
    table: &'a Table,
    budget: &'a mut Budget<'b>,
}

impl Tree for Search<'_, '_> {
    fn key(&self) -> u64 {
        self.board.key
    }

    fn score(&mut self, cell: usize, depth: i32, alpha: i32, beta: i32) -> Result<i32, Exhausted> {
        if self.board.threat(cell, self.board.side) == Threat::Five {
            return Ok(win_at(1));
        }
        self.after(cell, 0, depth * PLY, alpha, beta)
    }
}

impl<'a, 'b> Search<'a, 'b> {
    pub(super) fn new(board: Board<'a>, table: &'a Table, budget: &'a mut Budget<'b>) -> Self {
        Self {
            history: History::new(board.area()),
            corrections: Corrections::new(board.area()),
            board,
            stack: MoveStack::default(),
            table,
            budget,
        }
    }

    #[inline]
    fn play(&mut self, cell: usize) -> Result<(), Exhausted> {
        self.budget.spend_steps(self.board.steps.take())?;
        self.budget.spend(4)?;
        self.board.place(cell);
        Ok(())
    }

    /// The score of a move at `ply`, with `depth` left after it.
    fn after(
        &mut self,
        cell: usize,
        ply: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        let (ply, alpha, beta) = (ply + 1, -beta, -alpha);
        let key = self.board.key_after(cell);
        if let Some(leaf) = self.board.tables.leaves.get(key)
            && let estimate = leaf.estimate + self.corrections.after(cell, self.board.side ^ 1)
            && (leaf.is_quiet || estimate >= beta)
            && is_trusted(estimate, depth, alpha, beta)
        {
            self.budget.spend(1)?;
            let known = (depth > 0).then(|| self.table.get(key, ply).answer(depth, alpha, beta));
            return Ok(-known.flatten().unwrap_or(estimate));
        }
        self.play(cell)?;
        let score = -self.visit(cell, ply, depth, alpha, beta)?;
        self.board.take_back();
        Ok(score)
    }

    /// The score of the position after a move on `last`.
    fn visit(
        &mut self,
        last: usize,
        ply: i32,
        mut depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        if let Some(score) = self.board.outcome(ply) {
            return Ok(score);
        }
        if ply >= MAX_PLY {
            return Ok(0);
        }
        let waiter = self.board.side ^ 1;
        // The answer to a four is forced, so it costs no depth.
        if self.board.count(waiter, Threat::Five) > 0 {
            let mut best = -WIN;
            for block in self.board.blocks(waiter) {
                if best < beta {
                    best = best.max(self.after(block, ply, depth, alpha.max(best), beta)?);
                }
            }
            return Ok(best);
        }
        // Nothing here can beat a win that is already nearer, or be worse than a nearer loss.
        if alpha >= win_at(ply + 5) {
            return Ok(alpha);
        }
        if beta <= -win_at(ply + 4) {
            return Ok(beta);
        }
        let pressed = self.board.count(waiter, Threat::OpenFour) > 0;
        let known = if depth > 0 {
            self.table.get(self.board.key, ply)
        } else {
            Entry::default()
        };
        // The principal variation, with its wide window, takes no short cuts.
        if let Some(score) = known
            .answer(depth, alpha, beta)
            .filter(|_| beta - alpha == 1)
        {
            return Ok(score);
        }
        let leaf = self.board.leaf();
        let estimate = leaf.estimate + self.corrections.after(last, self.board.side);
        if is_trusted(estimate, depth, alpha, beta) {
            let win = if estimate < beta {
                self.win_at_leaf(leaf, ply)?
            } else {
                None
            };
            return Ok(win.unwrap_or(estimate));
        }
        let first = known.best().filter(|&cell| self.board.lines.is_empty(cell));
        if first.is_none() && depth >= 4 * PLY {
            depth -= UNKNOWN_REDUCTION;
        }
        let node = Node {
            ply,
            depth,
            alpha,
            beta,
            pressed,
        };
        let (best, cell) = self.try_moves(node, first)?;
        // A score outside the window is a bound, which can show an error only on its own side.
        let shows_error = if best > estimate {
            best > alpha
        } else {
            best < beta
        };
        if shows_error && !is_decided(best) {
            (self.corrections).record(last, self.board.side, best - estimate, depth / PLY);
        }
        let entry = Entry::new(cell, best, depth, alpha, beta);
        self.table.put(self.board.key, ply, entry);
        Ok(best)
    }

    /// Tries `first`, and then the listed moves by priority. Returns the best score and its move.
    fn try_moves(
        &mut self,
        node: Node,
        first: Option<usize>,
    ) -> Result<(i32, Option<usize>), Exhausted> {
        let Node {
            ply,
            depth,
            alpha,
            beta,
            pressed,
        } = node;
        // With no answer to an open three, the other side makes five four plies on.
        let (mut best, mut best_cell) = (-win_at(ply + 4), first);
        let mut tried = 0;
        if let Some(cell) = first {
            best = self.try_move(node, cell, None)?;
            tried = 1;
            if best >= beta {
                return Ok((best, first));
            }
        }
        let base = self.stack.len();
        let (side, history) = (self.board.side, &self.history);
        let bonus = |cell| history.bonus(cell, side);
        self.board.list_moves(&mut self.stack, bonus);
        let mut top = None;
        while best < beta
            && let Some((cell, priority)) = self.stack.take_best(base)
        {
            let gap = *top.get_or_insert(priority) - priority;
            if Some(cell) == first || !self.board.is_legal(cell, side) {
                continue;
            }
            let late = tried >= MOVES_BASE + depth / PLY || gap > GAP_BASE + GAP_SLOPE * depth;
            if late && best > -DECIDED {
                break;
            }
            let lateness = ((tried + 1).ilog2() * (depth / PLY).max(1).ilog2()) as i32;
            let reduction = (tried > 0).then_some(gap / GAP_PER_REDUCTION + lateness);
            let alpha = alpha.max(best);
            let score = self.try_move(Node { alpha, ..node }, cell, reduction)?;
            tried += 1;
            if score > alpha {
                best_cell = Some(cell);
            }
            best = best.max(score);
        }
        self.stack.truncate(base);
        // With nothing left to make or to stop, the game is heading for a draw.
        Ok((if tried == 0 && !pressed { 0 } else { best }, best_cell))
    }

    /// The score of one move. With a `reduction`, the move is expected to fail, and gets a full
    /// search only if it beats `alpha` in cheaper ones.
    fn try_move(
        &mut self,
        node: Node,
        cell: usize,
        reduction: Option<i32>,
    ) -> Result<i32, Exhausted> {
        let Node {
            ply, alpha, beta, ..
        } = node;
        let defends = node.pressed && !self.board.threat(cell, self.board.side).is_four();
        let depth = node.depth - if defends { DEFENCE_COST } else { PLY };
        let mut score = WIN;
        if let Some(reduction) = reduction {
            if reduction > 0 && depth > 0 {
                score = self.after(cell, ply, depth - reduction, alpha, alpha + 1)?;
            }
            if score > alpha {
                score = self.after(cell, ply, depth, alpha, alpha + 1)?;
            }
        }
        if reduction.is_none() || (score > alpha && score < beta) {
            score = self.after(cell, ply, depth, alpha, beta)?;
        }
        if !node.pressed && (score >= beta || reduction.is_some()) {
            self.history
                .record(cell, self.board.side, score >= beta, node.depth / PLY);
        }
        Ok(score)
    }

    /// The score of a win by fours, unless the leaf is known to have none.
    fn win_at_leaf(&mut self, mut leaf: Leaf, ply: i32) -> Result<Option<i32>, Exhausted> {
        if leaf.is_quiet {
            return Ok(None);
        }
        let win = self.win_by_fours(ply, None)?;
        leaf.is_quiet = win.is_none();
        self.board.tables.leaves.put(self.board.key, leaf);
        Ok(win)
    }

    /// The score of a win in which every move makes a four, so that every answer is forced.
    /// `last` is the attack's previous move. Neither side may be able to make five.
    pub(super) fn win_by_fours(
        &mut self,
        ply: i32,
        last: Option<usize>,
    ) -> Result<Option<i32>, Exhausted> {
        let base = self.stack.len();
        self.board.list_fours(last, &mut self.stack);
        let mut win = None;
        for _ in 0..FOURS_TRIED - i32::from(last.is_some()) {
            let Some((cell, _)) = self.stack.take_best(base) else {
                break;
            };
            win = self.win_from_four(ply, cell)?;
            if win.is_some() {
                break;
            }
        }
        self.stack.truncate(base);
        Ok(win)
    }

    fn win_from_four(&mut self, ply: i32, cell: usize) -> Result<Option<i32>, Exhausted> {
        let attacker = self.board.side;
        if !self.board.is_legal(cell, attacker) {
            return Ok(None);
        }
        self.play(cell)?;
        let mut win = Some(win_at(ply + 3));
        for block in self.board.blocks(attacker) {
            if win.is_some() {
                self.play(block)?;
                win = win.min(self.win_after_block(ply + 2, cell)?);
                self.board.take_back();
            }
        }
        self.board.take_back();
        Ok(win)
    }

    fn win_after_block(&mut self, ply: i32, four: usize) -> Result<Option<i32>, Exhausted> {
        let attacker = self.board.side;
        Ok(
            match (
                self.board.outcome(ply),
                self.board.find(attacker ^ 1, Threat::Five),
            ) {
                (Some(score), _) => (score > 0).then_some(score),
                _ if ply >= MAX_PLY => None,
                (None, None) => self.win_by_fours(ply, Some(four))?,
                // The block made a four too. The attack goes on only if blocking that makes another.
                (None, Some(_)) => match self
                    .board
                    .blocks(attacker ^ 1)
                    .find(|&cell| self.board.threat(cell, attacker).is_four())
                {
                    Some(forced) => self.win_from_four(ply, forced)?,
                    None => None,
                },
            },
        )
    }
}

/// Whether the estimate stands in for a search to `depth`.
#[inline]
fn is_trusted(estimate: i32, depth: i32, alpha: i32, beta: i32) -> bool {
    let slope = if estimate > alpha {
        SLOPE_ABOVE
    } else {
        SLOPE_BELOW
    };
    let is_far = (estimate - alpha).abs() > MARGIN_BASE + slope * depth;
    depth <= 0 || (beta - alpha == 1 && !is_decided(beta) && is_far)
}
