//! A principal-variation search of Ultimate.
//!
//! Its constants were chosen by matches of 600 games at 5,000 nodes a move. A search of captures at
//! the leaves, and an order of moves by their evaluation, gained too little to keep.

use super::chances::Chances;
use super::evaluation::evaluate;
use crate::opponent::deepening::Tree;
use crate::opponent::move_stack::MoveStack;
use crate::opponent::score::{DECIDED, WIN, is_decided, win_at};
use crate::opponent::table::{Entry, Table, mark_key, memory_key};
use crate::rules::{Player, Position};
use crate::search::{Bits, Budget, Exhausted};
use crate::solver::ultimate::board::{Board, SQUARES, renumbered, sending_to};
use crate::solver::ultimate::grid::FULL;

/// The points of evaluation that each ply of search is taken to be able to undo.
const MARGIN: i32 = 30;

/// The history of a move that always refutes. One that never does has as much below zero.
const HISTORY: i32 = 2_048;

/// In the order of moves, what it is worth to win a small board, or to allow no free move.
const TACTICS: i32 = 1_600;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) board: Board,
    chances: Chances,
}

impl Node {
    pub(super) fn new(board: Board) -> Self {
        let chances = Chances::new(&board);
        Self { board, chances }
    }

    #[inline]
    pub(super) fn after(&self, square: usize) -> Self {
        let board = self.board.after(square);
        let chances = self.chances.updated(&board, square / 9);
        Self { board, chances }
    }

    /// The score of a move at the root, if it wins the game.
    pub(super) fn win_by(&self, square: usize) -> Option<i32> {
        let wins = self.board.captures(self.board.deciding(self.board.mover));
        (wins >> square & 1 == 1).then_some(win_at(1))
    }

    /// The score for the mover with no search, `ply` plies from the root.
    pub(super) fn value(&self, ply: i32) -> i32 {
        if self.board.can_win() {
            win_at(ply + 1)
        } else {
            evaluate(&self.board, &self.chances)
        }
    }
}

pub(super) struct Search<'a, 'b> {
    root: Node,
    root_ply: usize,
    /// The part of the table's key that the marks give, at the end of the current line.
    marks_key: u64,
    /// For each player and square, how well a mark there has lately done.
    history: [[i32; SQUARES]; 2],
    stack: MoveStack,
    table: &'a Table,
    budget: &'a mut Budget<'b>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub(super) fn new(
        root: Node,
        position: &Position,
        table: &'a Table,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        let marks = position.board().marks();
        Self {
            root,
            root_ply: position.ply(),
            marks_key: marks.fold(0, |key, (cell, player)| key ^ mark_key(cell, player)),
            history: [[0; SQUARES]; 2],
            stack: MoveStack::default(),
            table,
            budget,
        }
    }

    fn key_of(&self, board: &Board, ply: i32) -> u64 {
        let memory = |small| memory_key(self.root_ply + ply as usize, 0, renumbered(9 * small + 4));
        self.marks_key ^ board.named().map_or(0, memory)
    }

    /// The score of a move that does not win at once, for the player who makes it.
    #[inline]
    fn try_move(
        &mut self,
        node: &Node,
        square: usize,
        ply: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        self.budget.spend(1)?;
        let mark = mark_key(renumbered(square), Player::from_index(node.board.mover));
        self.marks_key ^= mark;
        let score = -self.visit(&node.after(square), ply + 1, depth, -beta, -alpha)?;
        self.marks_key ^= mark;
        Ok(score)
    }

    fn visit(
        &mut self,
        node: &Node,
        ply: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        let (board, value) = (&node.board, node.value(ply));
        if depth <= 0 || is_decided(value) || board.open == 0 {
            return Ok(value);
        }
        // Only the principal variation has a wider window. Elsewhere the search makes guesses.
        let is_narrow = beta - alpha == 1;
        if is_narrow && !is_decided(beta) && value - MARGIN * depth >= beta {
            return Ok(value);
        }
        let key = self.key_of(board, ply);
        let known = self.table.get(key, ply);
        if let Some(score) = known.answer(depth, alpha, beta).filter(|_| is_narrow) {
            return Ok(score);
        }
        let mut best_square = known.best().map(renumbered);
        let base = self.list_moves(board, best_square);
        // An only move costs no depth.
        let below = depth - i32::from(self.stack.len() - base > 1);
        let (mut best, mut tried) = (-WIN, 0_i32);
        while best < beta
            && let Some((square, _)) = self.stack.take_best(base)
        {
            // Once some move holds out, late ones get a shallower look first, or none.
            let (floor, holds) = (alpha.max(best), best > -DECIDED);
            if holds && is_narrow && tried > depth {
                break;
            }
            let reduction = (5 * (tried + 1).ilog2() * depth.ilog2() / 16) as i32;
            let mut score = WIN;
            if holds && reduction > 0 {
                score = self.try_move(node, square, ply, below - reduction, floor, floor + 1)?;
            }
            if tried > 0 && score > floor {
                score = self.try_move(node, square, ply, below, floor, floor + 1)?;
            }
            if tried == 0 || (floor < score && score < beta) {
                score = self.try_move(node, square, ply, below, floor, beta)?;
            }
            if score > floor {
                best_square = Some(square);
            }
            (best, tried) = (best.max(score), tried + 1);
            let history = &mut self.history[board.mover][square];
            *history +=
                (if score >= beta { HISTORY } else { -HISTORY } - *history) * depth.min(8) / 64;
        }
        self.stack.truncate(base);
        let entry = Entry::new(best_square.map(renumbered), best, depth, alpha, beta);
        self.table.put(key, ply, entry);
        Ok(best)
    }

    /// Pushes the mover's moves, and returns where they begin.
    fn list_moves(&mut self, board: &Board, first: Option<usize>) -> usize {
        let (base, captures, naming) = (
            self.stack.len(),
            board.captures(FULL),
            sending_to(board.open),
        );
        for square in board.moves().members() {
            let tactics = (captures >> square & 1) as i32 + (naming >> square & 1) as i32;
            let priority = self.history[board.mover][square] + TACTICS * tactics;
            self.stack.push(
                square,
                if Some(square) == first {
                    i32::MAX
                } else {
                    priority
                },
            );
        }
        base
    }
}

impl Tree for Search<'_, '_> {
    fn key(&self) -> u64 {
        self.key_of(&self.root.board, 0)
    }

    fn score(&mut self, cell: usize, depth: i32, alpha: i32, beta: i32) -> Result<i32, Exhausted> {
        let (root, square) = (self.root, renumbered(cell));
        let win = root.win_by(square);
        win.map_or_else(|| self.try_move(&root, square, 0, depth, alpha, beta), Ok)
    }
}
