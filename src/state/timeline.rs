//! A game tree that can be stepped through.

use std::iter::successors;
use std::rc::Rc;

use inarow::{Cell, Game, GameTree, Move, MoveError, NodeId, Player, Status};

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
        match self.game().status() {
            Status::Turn { player, .. } => Some(player),
            _ => None,
        }
    }

    /// As [`target`].
    pub fn target(&self, cell: Cell) -> Option<Cell> {
        target(self.game(), cell)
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

    /// Whether the position shown is `node`, or comes after it.
    pub fn has_reached(&self, node: NodeId) -> bool {
        (0..=self.ply()).any(|ply| self.node_at(ply) == node)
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

    /// Adds a line after the position shown, and goes to its end. The main line stays as it is.
    /// Returns the position after the first `shown` of its moves.
    pub fn add_variation(&mut self, line: &[Cell], shown: usize) -> NodeId {
        let (end, ply) = (self.tree.main_end(), self.ply());
        _ = line
            .iter()
            .try_for_each(|&cell| self.tree.play(cell).map(drop));
        let last = self.tree.node();
        if self.tree.main_end() != end {
            self.tree.go_to(end);
            self.tree.make_main_line();
        }
        self.go_to(last);
        self.node_at(ply + shown)
    }

    /// Ends the main line at the position shown.
    pub fn make_main_line(&mut self) {
        self.tree.make_main_line();
    }

    /// Adds what only `other` has. Returns `false` unless the two start alike.
    pub fn merge(&mut self, other: &GameTree) -> bool {
        let start_alike = self.tree.merge(other);
        self.find_line();
        start_alike
    }

    fn find_line(&mut self) {
        let after = |node| self.tree.moves_from(node).next();
        let mut line = self.moves_to(self.tree.node());
        line.extend(successors(after(self.tree.node()), |last| after(last.to)));
        self.line = line.into();
    }
}

/// Where a mark aimed at `cell` comes to rest, if there is room. It may be forbidden there.
pub fn target(game: &Game, cell: Cell) -> Option<Cell> {
    if game.rules().gravity() {
        return game.landing(cell.col).ok();
    }
    let is_free = game.rules().contains(cell) && game.at(cell).is_none();
    (is_free && matches!(game.status(), Status::Turn { .. })).then_some(cell)
}
