//! A game tree as plain data.

use serde::{Deserialize, Serialize};

use super::board;
use crate::game::{Game, GameResult, GameTree, NodeId, WinReason};
use crate::rules::{MoveError, Player, Rules};

/// A [`GameTree`] under any rules, whole and with where it stands, in a form for serde. It has no
/// nesting, however long the game, and reading it plays no move: that waits for
/// [`to_tree`](Self::to_tree). So thousands can be held and listed.
///
/// ```
/// use inarow::{FlatTree, Game, GameTree, Rules};
///
/// let tree = GameTree::new(&Game::from_moves("4453", Rules::CONNECT_FOUR)?);
/// let json = serde_json::to_string(&FlatTree::new(&tree))?;
/// assert_eq!(serde_json::from_str::<FlatTree>(&json)?.to_tree(), Some(tree));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FlatTree {
    rules: Rules,
    /// The starting board, unless it is empty.
    board: Option<String>,
    /// Each line keeps some moves of the one before it, and adds these cells, which are numbered in
    /// reading order from 0. The nodes are numbered as they come, after 0 for the starting board.
    lines: Vec<(usize, Vec<usize>)>,
    /// The node at which the main line ends. It lies on the first line.
    end: usize,
    /// The node at which the tree stands.
    at: usize,
    names: Vec<Option<String>>,
    notes: Vec<Note>,
    /// The winner's number or 0 for none, and one of [`REASONS`] or [`NO_WINS`], or nothing.
    result: Option<(usize, String)>,
    /// The number of each player who left, and after how many moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    left: Vec<(u8, usize)>,
}

/// A node, its comments and its other SGF properties.
type Note = (usize, Vec<String>, Vec<(String, String)>);

/// The reasons for a win that the moves do not show.
const REASONS: [(&str, WinReason); 3] = [
    ("resignation", WinReason::Resignation),
    ("time", WinReason::Time),
    ("forfeit", WinReason::Forfeit),
];

/// The results with no winner, other than a plain draw.
const NO_WINS: [(&str, GameResult); 2] = [
    ("agreement", GameResult::AgreedDraw),
    ("void", GameResult::Void),
];

impl FlatTree {
    /// All of `tree`.
    pub fn new(tree: &GameTree) -> Self {
        let rules = tree.game().rules();
        let mut flat = Self {
            rules,
            board: board::of_start(tree.game()),
            lines: Vec::new(),
            end: 0,
            at: 0,
            names: tree.names().to_vec(),
            notes: Vec::new(),
            result: tree.result().map(write_result),
            left: tree.game().all_departures().map(numbered).collect(),
        };
        // A node, the number of moves that lead to it, and whether it begins a line.
        let mut ahead = vec![(GameTree::ROOT, 0, false)];
        for number in 0.. {
            let Some((id, ply, is_new_line)) = ahead.pop() else {
                break;
            };
            let node = &tree.nodes()[id];
            if is_new_line {
                flat.lines.push((ply - 1, Vec::new()));
            }
            if let Some((_, cells)) = flat.lines.last_mut() {
                cells.push(rules.index(node.cell));
            }
            if id == tree.end() {
                flat.end = number;
            }
            if NodeId(id) == tree.node() {
                flat.at = number;
            }
            if node.comments.len() + node.properties.len() > 0 {
                flat.notes
                    .push((number, node.comments.clone(), node.properties.clone()));
            }
            let children = node.children.iter().enumerate().rev();
            ahead.extend(children.map(|(place, &child)| (child, ply + 1, place > 0 || ply == 0)));
        }
        flat
    }

    /// The tree, unless the data is damaged.
    pub fn to_tree(&self) -> Option<GameTree> {
        let start = board::start(self.rules, self.board.as_deref()).ok()?;
        let left = (self.left.iter()).map(|&(number, moves)| Some((Player::new(number)?, moves)));
        let start = start.with_departures(left.collect::<Option<Vec<_>>>()?)?;
        let mut tree = GameTree::with_later_departures(&start);
        let (mut nodes, mut path) = (vec![GameTree::ROOT], vec![GameTree::ROOT]);
        for (kept, cells) in &self.lines {
            tree.back_to(*path.get(*kept)?);
            path.truncate(kept + 1);
            for &index in cells {
                let is_after_foul = tree.nodes()[*path.last()?].foul().is_some();
                if is_after_foul || index >= self.rules.area() {
                    return None;
                }
                let cell = self.rules.cell(index);
                let node = match tree.add(cell) {
                    // As in `Game::play_stored`.
                    Err(MoveError::Undecided) => {
                        tree.push(cell);
                        tree.node().0
                    }
                    added => added.ok()?,
                };
                nodes.push(node);
                path.push(node);
            }
        }
        for (node, comments, properties) in &self.notes {
            // Such a name would break out of its place in an SGF file.
            let is_name =
                |name: &str| !name.is_empty() && name.bytes().all(|b| b.is_ascii_uppercase());
            if !properties.iter().all(|(name, _)| is_name(name)) {
                return None;
            }
            let node = tree.node_mut(*nodes.get(*node)?);
            node.comments.clone_from(comments);
            node.properties.clone_from(properties);
        }
        (self.names.len() == self.rules.players()).then_some(())?;
        tree.names_mut().clone_from_slice(&self.names);
        tree.end_main_line(*nodes.get(self.end)?);
        if tree.result().is_none() {
            tree.set_result(self.result());
        }
        tree.go_to(NodeId(*nodes.get(self.at)?));
        (tree.result().map(write_result) == self.result).then_some(tree)
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Each player's name, X's first.
    pub fn names(&self) -> &[Option<String>] {
        &self.names
    }

    /// How the main line ends. A win that the moves show has an unknown reason here.
    pub fn result(&self) -> Option<GameResult> {
        let (winner, reason) = self.result.as_ref()?;
        let player = u8::try_from(*winner)
            .ok()
            .filter(|_| *winner <= self.rules.players())?;
        let by = REASONS.iter().find(|known| known.0 == reason);
        let by = by.map_or(WinReason::Unknown, |known| known.1);
        let no_win = NO_WINS.iter().find(|known| known.0 == reason);
        let no_win = no_win.map_or(GameResult::Draw, |known| known.1);
        Some(Player::new(player).map_or(no_win, |player| GameResult::Win { player, by }))
    }

    /// Whether the rules, the starting board and the [main line](GameTree::main_line) are exactly
    /// those of `game` and its [history](Game::history). It builds no tree, so it suits a search
    /// through thousands, and does not notice all damage that [`to_tree`](Self::to_tree) does.
    ///
    /// ```
    /// use inarow::{FlatTree, Game, GameTree, Rules};
    ///
    /// let mut game = Game::from_moves("4453", Rules::CONNECT_FOUR)?;
    /// let flat = FlatTree::new(&GameTree::new(&game));
    /// assert!(flat.has_main_line(&game));
    /// game.undo();
    /// assert!(!flat.has_main_line(&game));
    /// # Ok::<(), inarow::ReadError>(())
    /// ```
    pub fn has_main_line(&self, game: &Game) -> bool {
        let first_line = self.lines.first().map_or(&[][..], |line| &line.1);
        let Some(mut main_line) = first_line.get(..self.end) else {
            return false;
        };
        // A last move that is forbidden stays off the board.
        if let [before @ .., last] = main_line
            && before.len() == game.history().len()
            && self.is_forbidden(*last, game)
        {
            main_line = before;
        }
        let played = game.history().iter().map(|&cell| self.rules.index(cell));
        game.rules() == self.rules
            && played.eq(main_line.iter().copied())
            && board::of_start(game) == self.board
            && (game.departures().map(numbered)).eq(self.left.iter().copied())
    }

    fn is_forbidden(&self, index: usize, game: &Game) -> bool {
        let checked = game.position().check_move(self.rules.cell(index));
        matches!(checked, Err(MoveError::Forbidden(_)))
    }
}

fn numbered((player, moves): (Player, usize)) -> (u8, usize) {
    (player.number(), moves)
}

fn write_result(result: GameResult) -> (usize, String) {
    let GameResult::Win { player, by } = result else {
        let reason = NO_WINS.iter().find(|known| known.1 == result);
        return (0, reason.map_or("", |known| known.0).to_owned());
    };
    let reason = REASONS.iter().find(|known| known.1 == by);
    (
        player.number().into(),
        reason.map_or("", |known| known.0).to_owned(),
    )
}
