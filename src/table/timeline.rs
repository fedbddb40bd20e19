//! A game tree that can be stepped through.

use std::iter::successors;
use std::rc::Rc;

use inarow::{Cell, Game, GameTree, Move, MoveError, NodeId, Player};

/// A tree, and the line through it that the position shown lies on.
#[derive(Clone)]
pub struct Timeline {
    tree: GameTree,
    /// From the start to a last move. It changes only when the position leaves it, so that a step
    /// forward takes back a step back.
    line: Rc<[Move]>,
}

impl Timeline {
    pub fn new(tree: GameTree) -> Self {
        let mut timeline = Self {
            tree,
            line: Rc::default(),
        };
        timeline.find_line();
        timeline
    }

    pub fn tree(&self) -> &GameTree {
        &self.tree
    }

    /// The position shown.
    pub fn game(&self) -> &Game {
        self.tree.game()
    }

    pub fn line(&self) -> &Rc<[Move]> {
        &self.line
    }

    /// How many moves lead to the position shown.
    pub fn ply(&self) -> usize {
        self.game().history().len()
    }

    pub fn is_at_end(&self) -> bool {
        self.ply() == self.line.len()
    }

    /// Whose turn it is, unless the game is over.
    pub fn to_move(&self) -> Option<Player> {
        inarow_match::to_move(self.game())
    }

    /// The position after `ply` moves of the line, or its last one if there are fewer.
    pub fn node_at(&self, ply: usize) -> NodeId {
        let played = &self.line[..ply.min(self.line.len())];
        played.last().map_or_else(NodeId::default, |last| last.to)
    }

    /// The position after these moves, if the tree has them.
    pub fn node_after(&self, cells: &[Cell]) -> Option<NodeId> {
        cells.iter().try_fold(NodeId::default(), |node, &cell| {
            Some(
                self.tree
                    .moves_from(node)
                    .find(|next| next.cell == cell)?
                    .to,
            )
        })
    }

    /// The moves that lead to a position.
    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        let before = |last: &Move| self.tree.move_to(last.from);
        let mut moves: Vec<_> = successors(self.tree.move_to(node), before).collect();
        moves.reverse();
        moves
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.tree.play(cell)?;
        self.go_to(self.tree.node());
        Ok(())
    }

    pub fn go_to(&mut self, node: NodeId) {
        self.tree.go_to(node);
        if self.node_at(self.ply()) != self.tree.node() {
            self.find_line();
        }
    }

    fn find_line(&mut self) {
        let after = |node| self.tree.moves_from(node).next();
        let mut line = self.moves_to(self.tree.node());
        line.extend(successors(after(self.tree.node()), |last| after(last.to)));
        self.line = line.into();
    }
}

/// Whether two games have the same rules, start and moves, whatever has been undone.
pub fn is_same(one: &Game, other: &Game) -> bool {
    (one.rules(), one.history()) == (other.rules(), other.history()) && one.board() == other.board()
}
