//! An alpha-beta search for any rules between two players. It asks the referee about every move,
//! and takes only its guesses from [`Windows`]: the order of moves, and the value of a leaf.

use super::deepening::{Scope, Tree};
use super::move_stack::MoveStack;
use super::score::{DECIDED, MAX_EVALUATION, MAX_PLY, WIN, win_at};
use super::table::{Entry, Table};
use super::trial;
use super::windows::{WEIGHT_PER_POINT, Windows};
use crate::search::{Budget, Exhausted, Random};

/// The most moves tried at the root, unless more are asked for.
const ROOT_MOVES: usize = 32;

/// The tree below `board`, and the moves to try at its root. However short the search, it
/// chooses none that loses at once.
pub(super) fn root<'a, 'b>(
    board: &Windows,
    table: &'a Table,
    scope: Scope,
    random: &mut Random,
    budget: &'a mut Budget<'b>,
) -> (impl Tree + use<'a, 'b>, Vec<usize>) {
    let search = Search {
        board: board.clone(),
        stack: MoveStack::default(),
        table,
        budget,
    };
    let moves = trial::safe_moves(board, ROOT_MOVES.max(scope.moves), random);
    (search, moves)
}

struct Search<'a, 'b> {
    board: Windows,
    stack: MoveStack,
    table: &'a Table,
    budget: &'a mut Budget<'b>,
}

impl Tree for Search<'_, '_> {
    fn key(&self) -> u64 {
        self.board.key()
    }

    fn score(&mut self, cell: usize, depth: i32, alpha: i32, beta: i32) -> Result<i32, Exhausted> {
        self.try_move(cell, 0, depth, alpha, beta)
    }
}

impl Search<'_, '_> {
    /// The score of a move, for the player who makes it.
    fn try_move(
        &mut self,
        cell: usize,
        ply: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        let listing = if depth > 0 {
            self.board.board().actions()
        } else {
            0
        };
        self.budget
            .spend(self.board.move_cost() + listing as u32 / 4)?;
        let mover = self.board.mover();
        self.board.place(cell);
        let position = self.board.position();
        let score = match position.winner() {
            Some(winner) if winner == mover => win_at(ply + 1),
            Some(_) => -win_at(ply + 1),
            None if position.is_over() => 0,
            None if position.to_move() == mover => self.visit(ply + 1, depth, alpha, beta)?,
            None => -self.visit(ply + 1, depth, -beta, -alpha)?,
        };
        self.board.take_back(cell);
        Ok(score)
    }

    fn visit(&mut self, ply: i32, depth: i32, alpha: i32, beta: i32) -> Result<i32, Exhausted> {
        if depth <= 0 || ply >= MAX_PLY {
            return Ok(self.evaluate());
        }
        let key = self.board.key();
        let known = self.table.get(key, ply);
        if let Some(score) = known.answer(depth, alpha, beta) {
            return Ok(score);
        }
        let base = self.stack.len();
        for cell in self.board.position().legal_moves_from(0) {
            let is_first = known.best() == Some(cell);
            let urgency = self.board.urgency(cell);
            self.stack
                .push(cell, if is_first { i32::MAX } else { urgency });
        }
        let (mut best, mut best_cell, mut tried) = (-WIN, None, 0);
        // A guess, not a proof: the least urgent moves are skipped once some move holds out.
        while best < beta
            && (tried < 8 + 2 * depth || best <= -DECIDED)
            && let Some((cell, _)) = self.stack.take_best(base)
        {
            let score = self.try_move(cell, ply, depth - 1, alpha.max(best), beta)?;
            if score > best {
                (best, best_cell) = (score, Some(cell));
            }
            tried += 1;
        }
        self.stack.truncate(base);
        self.table
            .put(key, ply, Entry::new(best_cell, best, depth, alpha, beta));
        Ok(best)
    }

    /// The windows that could win for the mover, against those that could win for the other.
    fn evaluate(&self) -> i32 {
        let maker = self.board.rules().line_maker(self.board.mover());
        let lead = self.board.total(maker).weight() - self.board.total(maker.other()).weight();
        (lead / WEIGHT_PER_POINT).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }
}
