//! What a tree is made of.

use super::{GameResult, GameTree, Status, WinReason};
use crate::rules::{Cell, Foul, Player};

/// A move, or the starting board.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(super) parent: usize,
    pub(crate) children: Vec<usize>,
    pub(crate) player: Player,
    pub(crate) cell: Cell,
    /// The result, if the rules end the game here.
    pub(super) ending: Option<GameResult>,
    pub(crate) comments: Vec<String>,
    /// The SGF properties that mean nothing to a game, by name and value, to be written again.
    pub(crate) properties: Vec<(String, String)>,
}

impl Node {
    pub(super) fn new(player: Player, cell: Cell, ending: Option<GameResult>) -> Self {
        Self {
            parent: GameTree::ROOT,
            children: Vec::new(),
            player,
            cell,
            ending,
            comments: Vec::new(),
            properties: Vec::new(),
        }
    }

    /// Why the move is forbidden. A record may end a line with such a move.
    pub(crate) fn foul(&self) -> Option<Foul> {
        match self.ending? {
            GameResult::Win {
                by: WinReason::Foul(_, foul),
                ..
            } => Some(foul),
            _ => None,
        }
    }
}

/// Names a position of one [`GameTree`], however the tree grows. The default is the starting board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(pub(crate) usize);

/// A legal move in a [`GameTree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Who makes it.
    pub player: Player,
    /// Where the mark goes.
    pub cell: Cell,
    /// The position before it.
    pub from: NodeId,
    /// The position after it.
    pub to: NodeId,
}

/// The result that a status shows.
pub(super) fn ending(status: &Status) -> Option<GameResult> {
    match *status {
        Status::Turn { .. } => None,
        Status::Won { player, .. } => Some(GameResult::Win {
            player,
            by: WinReason::Line,
        }),
        Status::Draw => Some(GameResult::Draw),
    }
}
