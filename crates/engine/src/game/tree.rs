//! A game with its variations.

use std::collections::HashSet;
use std::hash::Hash;
use std::sync::Arc;

use super::node::{Move, Node, NodeId, ending};
use super::{Game, GameResult, Status, WinReason};
use crate::rules::{Cell, MoveError, Player};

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
    /// The starting board comes first. Copies share them until one changes.
    nodes: Arc<Vec<Node>>,
    /// Where the tree stands, which is never at a foul, and the game that leads there.
    current: usize,
    game: Game,
    /// Where the main line ends. Each node on the way is its parent's first child.
    end: usize,
    names: Vec<Option<String>>,
    stated_result: Option<GameResult>,
}

impl GameTree {
    pub(crate) const ROOT: usize = 0;

    /// A tree whose main line is the [history](Game::history) of `game`. It stands at the end.
    pub fn new(game: &Game) -> Self {
        let mut tree = Self::with_later_departures(game);
        tree.game.position.forget_later_departures();
        tree
    }

    /// Like [`new`](Self::new), where more of the game is to be added.
    pub(crate) fn with_later_departures(game: &Game) -> Self {
        let mut tree = Self {
            nodes: vec![Node::new(Player::X, Cell::new(0, 0), None)].into(),
            current: Self::ROOT,
            game: game.clone(),
            end: Self::ROOT,
            names: vec![None; game.rules().players()],
            stated_result: None,
        };
        for (&cell, player) in game.history().iter().zip(game.movers()) {
            tree.current = tree.child(tree.current, Node::new(player, cell, None));
        }
        tree.node_mut(tree.current).ending = ending(&game.status());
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
        // A last move that is forbidden stays off the board.
        for node in self.main_nodes().skip(1).filter(|it| it.foul().is_none()) {
            game.push(node.cell);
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
        match self.game.position().check_move(cell) {
            Err(MoveError::Undecided) if self.variations().any(|known| known == cell) => {}
            checked => _ = checked?,
        }
        Ok(self.push(cell))
    }

    /// Goes on by a move that has been checked.
    pub(crate) fn push(&mut self, cell: Cell) -> Status {
        let player = self.game.position().to_move();
        let status = self.game.push(cell);
        self.current = self.child(self.current, Node::new(player, cell, ending(&status)));
        status
    }

    /// Goes back one move. Returns `false` at the starting board.
    pub fn back(&mut self) -> bool {
        self.current = self.nodes[self.current].parent;
        self.game.undo()
    }

    /// Where the tree stands.
    pub fn node(&self) -> NodeId {
        NodeId(self.current)
    }

    /// The last position of the main line.
    pub fn main_end(&self) -> NodeId {
        let end = &self.nodes[self.end];
        NodeId(end.foul().map_or(self.end, |_| end.parent))
    }

    /// The move that leads to a position. None leads to the starting board.
    pub fn move_to(&self, to: NodeId) -> Option<Move> {
        let node = self.nodes.get(to.0)?;
        (to.0 != Self::ROOT && node.foul().is_none()).then_some(Move {
            player: node.player,
            cell: node.cell,
            from: NodeId(node.parent),
            to,
        })
    }

    /// The legal moves that go on from a position, in the order of [`variations`](Self::variations).
    pub fn moves_from(&self, from: NodeId) -> impl Iterator<Item = Move> {
        let children = self
            .nodes
            .get(from.0)
            .map_or(&[][..], |node| &node.children);
        children.iter().filter_map(|&to| self.move_to(NodeId(to)))
    }

    /// Stands at another position, by the shortest way. One that the tree lacks is the start.
    ///
    /// ```
    /// use inarow::{Game, GameTree, NodeId, Rules};
    ///
    /// let mut tree = GameTree::new(&Game::from_moves("b2a1", Rules::TIC_TAC_TOE)?);
    /// let first = tree.moves_from(NodeId::default()).next().unwrap();
    /// tree.go_to(first.to);
    /// assert_eq!(tree.game().moves(), "b2");
    /// # Ok::<(), inarow::ReadError>(())
    /// ```
    pub fn go_to(&mut self, node: NodeId) {
        let mut common = self.move_to(node).map_or(Self::ROOT, |_| node.0);
        let mut ahead = Vec::new();
        self.back_to(common);
        while self.current != common {
            ahead.push(self.nodes[common].cell);
            common = self.nodes[common].parent;
            self.back_to(common);
        }
        for cell in ahead.into_iter().rev() {
            self.push(cell);
        }
    }

    /// Adds the moves, comments and names that only `other` has, as [`play`](Self::play) would, and
    /// stays where it stands. Returns `false`, and adds nothing, unless the two start alike. If a
    /// player has [left](Self::leave) only one of them, the moves after that are not added.
    ///
    /// ```
    /// use inarow::{Game, GameTree, Rules};
    ///
    /// let tree = |moves| Game::from_moves(moves, Rules::TIC_TAC_TOE).map(|game| GameTree::new(&game));
    /// let mut ours = tree("b2a1")?;
    /// assert!(ours.merge(&tree("b2a2c3")?));
    /// ours.back();
    /// assert_eq!(ours.variations().count(), 2);
    /// # Ok::<(), inarow::ReadError>(())
    /// ```
    pub fn merge(&mut self, other: &Self) -> bool {
        let (start, their_start) = (self.game.start(), other.game.start());
        if start.board() != their_start.board() {
            return false;
        }
        let last_ply = start.same_order_until(&their_start);
        let mut pairs = vec![(Self::ROOT, Self::ROOT, start.ply())];
        while let Some((own, others, ply)) = pairs.pop() {
            let (node, theirs) = (self.node_mut(own), &other.nodes[others]);
            add_missing(&mut node.comments, &theirs.comments);
            add_missing(&mut node.properties, &theirs.properties);
            for &child in theirs.children.iter().filter(|_| ply < last_ply) {
                let Node {
                    player,
                    cell,
                    ending,
                    ..
                } = other.nodes[child];
                let added = self.child(own, Node::new(player, cell, ending));
                pairs.push((added, child, ply + 1));
            }
        }
        for (own, others) in self.names.iter_mut().zip(&other.names) {
            *own = own.take().or_else(|| others.clone());
        }
        true
    }

    /// Has a player [leave](Game::leave) where the tree stands, which becomes the end of the main
    /// line. The order of play changes, so longer variations are cut to this length, and each
    /// [`NodeId`] from before is void.
    pub fn leave(&mut self, player: Player) -> bool {
        let mut game = self.game.clone();
        let has_left = game.leave(player);
        if has_left {
            let before = std::mem::replace(self, Self::new(&game));
            self.merge(&before);
        }
        has_left
    }

    /// Makes the moves that lead here the main line, which then ends here. A result that was stated
    /// for another line is dropped.
    pub fn make_main_line(&mut self) {
        self.stated_result.take_if(|_| self.end != self.current);
        self.end_main_line(self.current);
    }

    /// Removes the move that leads here, with all that follows it, and stands before it. Each
    /// [`NodeId`] from before is then void. Returns `false`, and removes nothing, on the main line.
    ///
    /// ```
    /// use inarow::{Cell, Game, GameTree, Rules};
    ///
    /// let mut tree = GameTree::new(&Game::from_moves("b2a1", Rules::TIC_TAC_TOE)?);
    /// let played = tree.clone();
    /// assert!(!tree.remove_variation());
    /// tree.back();
    /// tree.play(Cell::new(0, 0))?;
    /// assert!(tree.remove_variation());
    /// assert_eq!((tree.game().moves().as_str(), &tree), ("b2", &played));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remove_variation(&mut self) -> bool {
        let removed = self.current;
        let parent = |&node: &usize| (node != Self::ROOT).then(|| self.nodes[node].parent);
        if std::iter::successors(Some(self.end), parent).any(|node| node == removed) {
            return false;
        }
        self.back();
        // A node comes after its parent, so one pass finds those that stay, and their new places.
        let (mut kept, mut places) = (Vec::new(), Vec::new());
        for (place, node) in self.nodes.iter().enumerate() {
            let parent = places.get(node.parent).copied().unwrap_or(Some(Self::ROOT));
            let parent = parent.filter(|_| place != removed);
            places.push(parent.map(|_| kept.len()));
            kept.extend(parent.map(|parent| Node {
                parent,
                ..node.clone()
            }));
        }
        for node in &mut kept {
            node.children = node.children.iter().filter_map(|&it| places[it]).collect();
        }
        [self.current, self.end] = [self.current, self.end].map(|it| places[it].unwrap_or(it));
        self.nodes = kept.into();
        true
    }

    /// The comments on the move that leads here, or on the starting board.
    pub fn comments(&self) -> &[String] {
        &self.nodes[self.current].comments
    }

    /// Whether there is a comment on a position.
    pub fn has_comments(&self, node: NodeId) -> bool {
        self.nodes
            .get(node.0)
            .is_some_and(|node| !node.comments.is_empty())
    }

    /// The same, to change.
    pub fn comments_mut(&mut self) -> &mut Vec<String> {
        &mut self.node_mut(self.current).comments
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
        self.ending().or(self.stated_result)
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

    /// How the rules end the main line, if they do.
    pub(crate) fn ending(&self) -> Option<GameResult> {
        self.nodes[self.end].ending
    }

    pub(crate) fn stated_result(&self) -> Option<GameResult> {
        self.stated_result
    }

    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(crate) fn node_mut(&mut self, node: usize) -> &mut Node {
        &mut Arc::make_mut(&mut self.nodes)[node]
    }

    pub(crate) fn end(&self) -> usize {
        self.end
    }

    /// The starting board, and then each move of the main line.
    pub(crate) fn main_nodes(&self) -> impl Iterator<Item = &Node> {
        let next = |&node: &usize| (node != self.end).then(|| self.nodes[node].children[0]);
        std::iter::successors(Some(Self::ROOT), next).map(|node| &self.nodes[node])
    }

    /// Like [`play`](Self::play), but adds a forbidden move too, and stays before that. Returns
    /// the move's node.
    pub(crate) fn add(&mut self, cell: Cell) -> Result<usize, MoveError> {
        match self.play(cell) {
            Err(MoveError::Forbidden(foul)) => {
                let player = self.game.position().to_move();
                let loss = GameResult::Win {
                    player: player.other(),
                    by: WinReason::Foul(cell, foul),
                };
                Ok(self.child(self.current, Node::new(player, cell, Some(loss))))
            }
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
            let siblings = &mut self.node_mut(parent).children;
            siblings.retain(|&sibling| sibling != node);
            siblings.insert(0, node);
            node = parent;
        }
    }

    /// The node of this move from `parent`, which is added if it is new.
    fn child(&mut self, parent: usize, node: Node) -> usize {
        let (siblings, new) = (&self.nodes[parent].children, self.nodes.len());
        if let Some(&known) = siblings
            .iter()
            .find(|&&child| self.nodes[child].cell == node.cell)
        {
            return known;
        }
        if self.end == parent && siblings.is_empty() && self.stated_result.is_none() {
            self.end = new;
        }
        let nodes = Arc::make_mut(&mut self.nodes);
        nodes[parent].children.push(new);
        nodes.push(Node { parent, ..node });
        new
    }
}

fn add_missing<T: Clone + Eq + Hash>(own: &mut Vec<T>, others: &[T]) {
    if own != others {
        let known: HashSet<_> = own.iter().collect();
        let missing: Vec<_> = others.iter().filter(|it| !known.contains(it)).collect();
        own.extend(missing.into_iter().cloned());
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
