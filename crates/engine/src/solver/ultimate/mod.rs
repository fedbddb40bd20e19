//! The prover for Ultimate. It pays in the Ultimate ending of `inarow bench`.

pub(crate) mod board;
pub(crate) mod grid;
mod needs;
#[cfg(test)]
pub(crate) mod tests;

use self::board::{Board, SQUARES, renumbered};
use self::needs::Needs;
use super::prover::{EVER, Proved, Prover, Shares};
use crate::rules::{Player, Position};
use crate::search::{Bits, Budget, Exhausted, Table};

/// The history of a move that is always the answer. One that never is has as much below zero.
const HISTORY: i32 = 1_024;

pub(super) struct Ultimate {
    table: Table<u64, 3, Proved>,
    /// For each player and square, how often a mark there has lately been the answer.
    history: [[i32; SQUARES]; 2],
    /// The untried moves of every node on the current line, each as its priority and its square.
    stack: Vec<i32>,
}

impl Ultimate {
    pub(super) fn new(table_bytes: usize) -> Self {
        Self {
            table: Table::within(table_bytes),
            history: [[0; SQUARES]; 2],
            stack: Vec::new(),
        }
    }

    /// The answer to the question of `node`, if it is evident or in the table.
    #[inline]
    fn known(&self, node: &Node) -> Option<bool> {
        node.evident()
            .or_else(|| self.table.get(node.key()).answer(node.moves))
    }

    /// The answer where it is not known. Every move is looked up before any is searched.
    fn search(&mut self, node: &Node, budget: &mut Budget) -> Result<bool, Exhausted> {
        let (start, base, attacks) = (budget.nodes(), self.stack.len(), node.attacks());
        budget.spend(5)?;
        let mut wins = !attacks;
        for square in node.board.moves().members() {
            let child = node.after(square);
            match self.known(&child) {
                Some(answer) if answer == attacks => {
                    wins = answer;
                    self.stack.truncate(base);
                    break;
                }
                Some(_) => {}
                None => self
                    .stack
                    .push(self.priority(node, &child, square) << 7 | square as i32),
            }
        }
        while let Some(best) = (base..self.stack.len()).max_by_key(|&index| self.stack[index]) {
            let square = (self.stack.swap_remove(best) & 127) as usize;
            wins = self.search(&node.after(square), budget)?;
            let history = &mut self.history[node.board.mover][square];
            *history += (if wins == attacks { HISTORY } else { -HISTORY } - *history) / 64;
            if wins == attacks {
                self.stack.truncate(base);
            }
        }
        let proved = self.table.get(node.key()).with(node.moves, wins);
        self.table.put(node.key(), proved, budget.nodes() - start);
        Ok(wins)
    }

    /// A guess at how good the move from `node` to `child` is. The weights are those with which 100
    /// endings of self-play took the fewest nodes.
    fn priority(&self, node: &Node, child: &Node, square: usize) -> i32 {
        let (mover, board) = (node.board.mover, &child.board);
        let progress = child.needs.promise() - node.needs.promise();
        self.history[mover][square] / 8
            + if node.attacks() { progress } else { -progress }
            + 70 * i32::from(board.won[mover] != node.board.won[mover])
            + 100 * i32::from(board.deciding(mover) != 0)
            + 10 * board.threatened[mover].count_ones() as i32
            - 20 * board.moves().count_ones() as i32
    }
}

/// A position, and the question about it.
struct Node {
    board: Board,
    attacker: usize,
    /// The moves that the attacker has left.
    moves: usize,
    needs: Needs,
}

impl Node {
    fn new(position: &Position, attacker: Player, moves: u32) -> Self {
        let (board, attacker) = (Board::new(position), attacker.index());
        Self::within(
            board,
            attacker,
            moves as usize,
            Needs::new(&board, attacker),
        )
    }

    /// The attacker has no more moves than its half of the empty squares.
    #[inline]
    fn within(board: Board, attacker: usize, moves: usize, needs: Needs) -> Self {
        let empty = board.empty().count_ones() as usize;
        Self {
            board,
            attacker,
            moves: moves.min(usize::midpoint(empty, usize::from(board.mover == attacker))),
            needs,
        }
    }

    fn attacks(&self) -> bool {
        self.board.mover == self.attacker
    }

    #[inline]
    fn after(&self, square: usize) -> Self {
        let board = self.board.after(square);
        let needs = self
            .needs
            .updated(&self.board, &board, self.attacker, square / 9);
        Self::within(
            board,
            self.attacker,
            self.moves - usize::from(self.attacks()),
            needs,
        )
    }

    /// The answer, if it takes no search. A game with no legal move leaves the attacker no moves.
    #[inline]
    fn evident(&self) -> Option<bool> {
        if !self.needs.are_within(self.moves) {
            Some(false)
        } else if self.board.can_win() {
            Some(self.attacks())
        } else {
            (self.attacks() && self.moves == 1).then_some(false)
        }
    }

    /// The whole position, and the attacker.
    #[inline]
    fn key(&self) -> [u64; 3] {
        let Board {
            marks: [x, o],
            mover,
            ..
        } = self.board;
        let turn = u64::from(self.board.playable()) << 2 | (mover << 1 | self.attacker) as u64;
        [
            x as u64,
            o as u64,
            turn << 34 | (x >> 64 << 17 | o >> 64) as u64,
        ]
    }
}

impl Prover for Ultimate {
    fn wins_within(
        &mut self,
        position: &Position,
        attacker: Player,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let node = Node::new(position, attacker, moves);
        self.stack.clear();
        self.known(&node)
            .map_or_else(|| self.search(&node, budget), Ok)
    }

    fn shares(&self, position: &Position) -> Shares {
        Shares::with_room(Board::new(position).empty().count_ones() as usize)
    }

    fn ranked_moves(
        &mut self,
        position: &Position,
        _: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        let node = Node::new(position, position.to_move(), EVER);
        let ranked = node.board.moves().members().map(|square| {
            let priority = self.priority(&node, &node.after(square), square);
            (((1 << 20) - priority) << 7) as u32 | square as u32
        });
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort_unstable();
        Ok(ranked
            .iter()
            .map(|&entry| renumbered(entry as usize & 127))
            .collect())
    }
}
