//! A game with its variations.

use super::{Game, GameResult, Status, WinReason};
use crate::rules::{Cell, Foul, MoveError, Player};

/// A game with its variations, names, comments and result.
///
/// The tree stands at one of its positions, as a [`Game`] does. But a move from an earlier position
/// starts a variation, and nothing is forgotten. Two trees are equal wherever they stand.
///
/// ```
/// use inarow::{Cell, Game, GameTree, RecordFormat, Rules};
///
/// let mut tree = GameTree::new(&Game::from_moves("h8i9", Rules::GOMOKU)?);
/// tree.back();
/// tree.play(Cell::new(7, 8))?;
/// tree.comments_mut().push("Also good".into());
/// assert_eq!(tree.game().moves(), "h8i8");
/// assert_eq!(tree.main_line().moves(), "h8i9");
/// assert!(tree.to_record(RecordFormat::Sgf)?.contains(";W[ih]C[Also good]"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameTree {
    /// The starting board comes first.
    nodes: Vec<Node>,
    /// Where the tree stands, which is never at a foul, and the game that leads there.
    current: usize,
    game: Game,
    /// Where the main line ends. Each node on the way is its parent's first child.
    end: usize,
    names: Vec<Option<String>>,
    stated_result: Option<GameResult>,
}

/// A move, or the starting board.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    parent: usize,
    pub(crate) children: Vec<usize>,
    pub(crate) cell: Cell,
    /// Why the move is forbidden. A record may end a line with such a move.
    pub(crate) foul: Option<Foul>,
    pub(crate) comments: Vec<String>,
    /// The SGF properties that mean nothing to a game, by name and value, to be written again.
    pub(crate) properties: Vec<(String, String)>,
}

impl Node {
    fn new(parent: usize, cell: Cell, foul: Option<Foul>) -> Self {
        Self {
            parent,
            children: Vec::new(),
            cell,
            foul,
            comments: Vec::new(),
            properties: Vec::new(),
        }
    }
}

impl GameTree {
    pub(crate) const ROOT: usize = 0;

    /// A tree whose main line is the [history](Game::history) of `game`. It stands at the end.
    pub fn new(game: &Game) -> Self {
        let mut tree = Self {
            nodes: vec![Node::new(Self::ROOT, Cell::new(0, 0), None)],
            current: Self::ROOT,
            game: game.clone(),
            end: Self::ROOT,
            names: vec![None; game.rules().players()],
            stated_result: None,
        };
        for &cell in game.history() {
            tree.current = tree.child(cell, None);
        }
        tree
    }

    /// The game that leads to where the tree stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game at the end of the main line.
    pub fn main_line(&self) -> Game {
        if self.current == self.end && self.game.played == self.game.line.len() {
            return self.game.clone();
        }
        let mut game = Game::from_position(self.game.start());
        for node in self.main_nodes().skip(1) {
            // A last move that is forbidden stays off the board.
            _ = game.play(node.cell);
        }
        game
    }

    /// The moves that go on from here. The main line's comes first, unless it ends here. A record
    /// may have given a forbidden one, which [`play`](Self::play) refuses.
    pub fn variations(&self) -> impl Iterator<Item = Cell> {
        self.nodes[self.current]
            .children
            .iter()
            .map(|&child| self.nodes[child].cell)
    }

    /// Goes on by this move, which is added if it is new. At the end of the main line, a move
    /// extends it if there is no other, and no result was stated.
    ///
    /// # Errors
    ///
    /// Those of [`Game::play`].
    pub fn play(&mut self, cell: Cell) -> Result<Status, MoveError> {
        let status = self.game.play(cell)?;
        self.current = self.child(cell, None);
        Ok(status)
    }

    /// Goes back one move. Returns `false` at the starting board.
    pub fn back(&mut self) -> bool {
        self.current = self.nodes[self.current].parent;
        self.game.undo()
    }

    /// Makes the moves that lead here the main line, which then ends here. A result that was stated
    /// for another line is dropped.
    pub fn make_main_line(&mut self) {
        self.stated_result.take_if(|_| self.end != self.current);
        self.end_main_line(self.current);
    }

    /// The comments on the move that leads here, or on the starting board.
    pub fn comments(&self) -> &[String] {
        &self.nodes[self.current].comments
    }

    /// The same, to change.
    pub fn comments_mut(&mut self) -> &mut Vec<String> {
        &mut self.nodes[self.current].comments
    }

    /// Each player's name, X's first.
    pub fn names(&self) -> &[Option<String>] {
        &self.names
    }

    /// The same, to change.
    pub fn names_mut(&mut self) -> &mut [Option<String>] {
        &mut self.names
    }

    /// How the main line ends: by the rules if they decide, and otherwise as was stated.
    pub fn result(&self) -> Option<GameResult> {
        let end = &self.nodes[self.end];
        match (self.main_line().status(), end.foul) {
            (Status::Won { player, .. }, _) => Some(GameResult::Win {
                player,
                by: WinReason::Line,
            }),
            (Status::Draw, _) => Some(GameResult::Draw),
            (Status::Turn { player, .. }, Some(foul)) => Some(GameResult::Win {
                player: player.other(),
                by: WinReason::Foul(end.cell, foul),
            }),
            (Status::Turn { .. }, None) => self.stated_result,
        }
    }

    /// States the result of a main line that the rules do not decide. Only the moves can show a
    /// line or a foul, so either is stated as a win for an unknown reason.
    pub fn set_result(&mut self, mut result: Option<GameResult>) {
        if let Some(GameResult::Win {
            by: by @ (WinReason::Line | WinReason::Foul(..)),
            ..
        }) = &mut result
        {
            *by = WinReason::Unknown;
        }
        self.stated_result = result;
    }

    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(crate) fn node_mut(&mut self, node: usize) -> &mut Node {
        &mut self.nodes[node]
    }

    pub(crate) fn end(&self) -> usize {
        self.end
    }

    /// The starting board, and then each move of the main line.
    pub(crate) fn main_nodes(&self) -> impl Iterator<Item = &Node> {
        let next = |&node: &usize| (node != self.end).then(|| self.nodes[node].children[0]);
        std::iter::successors(Some(Self::ROOT), next).map(|node| &self.nodes[node])
    }

    /// Who makes the first move.
    pub(crate) fn first_to_move(&self) -> Player {
        self.game.start().to_move()
    }

    /// Like [`play`](Self::play), but adds a forbidden move too, and stays before that. Returns
    /// the move's node.
    pub(crate) fn add(&mut self, cell: Cell) -> Result<usize, MoveError> {
        match self.play(cell) {
            Err(MoveError::Forbidden(foul)) => Ok(self.child(cell, Some(foul))),
            played => played.map(|_| self.current),
        }
    }

    /// Goes back to a node on the way here. A node comes after all that lead to it.
    pub(crate) fn back_to(&mut self, node: usize) {
        while self.current > node && self.back() {}
    }

    pub(crate) fn end_main_line(&mut self, end: usize) {
        self.end = end;
        let mut node = end;
        while node != Self::ROOT {
            let parent = self.nodes[node].parent;
            let siblings = &mut self.nodes[parent].children;
            siblings.retain(|&sibling| sibling != node);
            siblings.insert(0, node);
            node = parent;
        }
    }

    /// The node of this move from the current one, which is added if it is new.
    fn child(&mut self, cell: Cell, foul: Option<Foul>) -> usize {
        let (siblings, new) = (&self.nodes[self.current].children, self.nodes.len());
        if let Some(&known) = siblings
            .iter()
            .find(|&&child| self.nodes[child].cell == cell)
        {
            return known;
        }
        if self.end == self.current && siblings.is_empty() && self.stated_result.is_none() {
            self.end = new;
        }
        self.nodes[self.current].children.push(new);
        self.nodes.push(Node::new(self.current, cell, foul));
        new
    }
}

impl PartialEq for GameTree {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = vec![(Self::ROOT, Self::ROOT)];
        while let Some((own, others)) = pairs.pop() {
            let (a, b) = (&self.nodes[own], &other.nodes[others]);
            if (
                a.cell,
                &a.comments,
                &a.properties,
                a.children.len(),
                own == self.end,
            ) != (
                b.cell,
                &b.comments,
                &b.properties,
                b.children.len(),
                others == other.end,
            ) {
                return false;
            }
            pairs.extend(a.children.iter().copied().zip(b.children.iter().copied()));
        }
        (self.game.start(), &self.names, self.result())
            == (other.game.start(), &other.names, other.result())
    }
}

impl Eq for GameTree {}
