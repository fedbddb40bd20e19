//! The game on the screen, and the people and computers who play it.
//!
//! The main line is the game that was played. Undo takes its moves back, and they stay as a
//! variation. A move from an earlier position starts a variation, and leaves the main line alone.

mod friend;

use inarow::{
    Cell, FlatTree, Game, GameResult, GameTree, Level, Link, MoveError, NodeId, Player,
    RecordFormat, Rules, Seat, Unsupported, WinReason,
};

pub use friend::LIVE_GAME;

use super::Timeline;
use crate::look::players;
use crate::stored::{Friend, SavedGame};

#[derive(Clone)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are independent of each other"
)]
pub struct Table {
    pub id: String,
    timeline: Timeline,
    /// One for each player.
    seats: Vec<Seat>,
    /// As in [`SavedGame`].
    pub(super) series: Option<(Vec<Seat>, u32)>,
    pub friend: Option<Friend>,
    /// A record's game is someone else's, so undo only looks back through it.
    pub(super) is_record: bool,
    /// Whether the last step through the game was an undo or a redo.
    is_undone: bool,
    /// Whether lines of the analysis have been added since the game was last played on.
    has_engine_lines: bool,
    /// Whether a computer waits to be asked for its move.
    pub(super) waits: bool,
}

/// What a first visit opens on.
impl Default for Table {
    fn default() -> Self {
        let seats = [Seat::Person, Seat::Computer(Level::Medium)];
        Self::new(String::new(), GameTree::new(&Game::default()), &seats)
    }
}

impl Table {
    /// Seats beyond those given are like the last one given, or people if none is.
    pub fn new(id: String, tree: GameTree, seats: &[Seat]) -> Self {
        let mut seats = seats.to_vec();
        seats.resize(
            tree.game().rules().players(),
            seats.last().copied().unwrap_or(Seat::Person),
        );
        let timeline = Timeline::new(tree);
        Self {
            id,
            waits: !timeline.is_at_end(),
            timeline,
            seats,
            series: None,
            friend: None,
            is_record: false,
            is_undone: false,
            has_engine_lines: false,
        }
    }

    /// The game as it was left, unless its moves are damaged.
    pub fn resume(saved: &SavedGame) -> Option<Self> {
        Some(Self {
            series: saved.series.clone(),
            friend: saved.friend,
            is_record: saved.record,
            ..Self::new(saved.id.clone(), saved.tree.to_tree()?, &saved.seats)
        })
    }

    /// The game for the library, in which it may have been `before`.
    pub fn to_saved(&self, before: Option<&SavedGame>, now: u64) -> SavedGame {
        let tree = FlatTree::new(self.timeline.tree());
        let unchanged = before.filter(|before| before.tree.is_same_game(&tree));
        SavedGame {
            id: self.id.clone(),
            seats: self.seats.clone(),
            series: self.series.clone(),
            record: self.is_record,
            created: before.map_or(now, |before| before.created),
            updated: unchanged.map_or(now, |before| before.updated),
            tree,
            friend: self.friend,
        }
    }

    /// The link to the position shown, for someone else.
    pub fn link(&self) -> Link {
        let mut link = Link::new(self.game().clone(), &self.seats);
        link.paused = self.is_paused();
        link
    }

    /// The same with the game's id, by which this browser knows the game wherever it has got to.
    pub fn address(&self) -> Link {
        let mut link = self.link();
        link.id = Some(self.id.clone());
        link
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub fn rules(&self) -> Rules {
        self.game().rules()
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// Whether there is nothing here to keep.
    pub fn is_blank(&self) -> bool {
        self.timeline.line().is_empty() && !self.is_record && self.friend.is_none()
    }

    /// Whether the tree has the moves of `game`, from the same start.
    pub fn holds(&self, game: &Game) -> bool {
        let mut tree = self.timeline.tree().clone();
        self.timeline.node_after(game.history()).is_some() && tree.merge(&GameTree::new(game))
    }

    #[must_use]
    pub fn with_waiting(self, waits: bool) -> Self {
        Self { waits, ..self }
    }

    pub fn is_at_main_end(&self) -> bool {
        let tree = self.timeline.tree();
        tree.node() == tree.main_end()
    }

    pub fn is_in_variation(&self) -> bool {
        let tree = self.timeline.tree();
        let main_line = self.timeline.moves_to(tree.main_end());
        !self.is_at_main_end() && main_line.iter().all(|played| played.from != tree.node())
    }

    /// A record's result, where its last position is shown and that does not decide the game.
    pub fn recorded_result(&self) -> Option<GameResult> {
        let is_shown = self.is_at_main_end() && self.timeline.to_move().is_some();
        self.timeline.tree().result().filter(|_| is_shown)
    }

    /// The game as a file. If `format` cannot hold it all, it has the main line, the names and the
    /// winner, and the reason comes with it.
    pub fn to_record(
        &self,
        format: RecordFormat,
    ) -> Result<(String, Option<Unsupported>), Unsupported> {
        let tree = self.tree_to_save();
        let reason = match tree.to_record(format) {
            Ok(whole) => return Ok((whole, None)),
            Err(reason) => reason,
        };
        let mut main_line = GameTree::new(&tree.main_line());
        let moves = main_line.to_record(format)?;
        let by = WinReason::Unknown;
        let plain = |result: GameResult| {
            result
                .winner()
                .map_or(result, |player| GameResult::Win { player, by })
        };
        main_line.names_mut().clone_from_slice(tree.names());
        main_line.set_result(tree.result().map(plain));
        Ok((main_line.to_record(format).unwrap_or(moves), Some(reason)))
    }

    /// The game for a file. Its main line ends at the position shown, unless one is only stepping
    /// through it.
    fn tree_to_save(&self) -> GameTree {
        let mut tree = self.timeline.tree().clone();
        if self.is_undone && !self.is_at_main_end() || self.is_in_variation() {
            tree.make_main_line();
        }
        tree
    }

    fn seat_to_move(&self) -> Option<Seat> {
        let player = self.timeline.to_move()?;
        self.seats.get(seat_index(player)).copied()
    }

    pub fn is_persons_turn(&self) -> bool {
        if self.is_playing_friend() {
            return self.is_at_main_end() && self.timeline.to_move() == self.you();
        }
        self.seat_to_move() == Some(Seat::Person)
    }

    /// The level of the computer that should move now.
    pub fn computer_to_move(&self) -> Option<Level> {
        match self.seat_to_move()? {
            Seat::Computer(level) if !self.waits => Some(level),
            _ => None,
        }
    }

    pub fn is_paused(&self) -> bool {
        self.waits && matches!(self.seat_to_move(), Some(Seat::Computer(_)))
    }

    /// Plays at `cell`, or with gravity in its column. On the main line, the game then belongs to
    /// the series with this number.
    pub fn play(&mut self, cell: Cell, series: u32) -> Result<(), MoveError> {
        let goes_on = self.is_game_in_play();
        self.timeline
            .play(self.timeline.target(cell).unwrap_or(cell))?;
        self.waits = false;
        if goes_on {
            self.extend_main_line(series);
        }
        Ok(())
    }

    /// Goes to the end of `game`, as if its moves were played. Returns `false` unless it starts as
    /// this one does.
    pub fn continue_to(&mut self, game: &Game, series: u32) -> bool {
        let tree = self.timeline.tree();
        let (end, is_open) = (tree.main_end(), tree.result().is_none());
        if !self.timeline.merge(&GameTree::new(game)) {
            return false;
        }
        self.timeline
            .go_to(self.timeline.node_after(game.history()).unwrap_or_default());
        self.waits = false;
        if is_open && self.timeline.has_reached(end) && self.timeline.tree().node() != end {
            self.extend_main_line(series);
        }
        true
    }

    /// Whether a move from the position shown belongs to the main line.
    fn is_game_in_play(&self) -> bool {
        let tree = self.timeline.tree();
        tree.result().is_none()
            && (self.is_at_main_end()
                || !self.has_engine_lines && self.timeline.has_reached(tree.main_end()))
    }

    fn extend_main_line(&mut self, series: u32) {
        self.timeline.make_main_line();
        match &mut self.friend {
            Some(Friend::Live { is_unsent, .. }) => *is_unsent = true,
            Some(Friend::Link { .. }) => {}
            None => self.series = Some((self.seats.clone(), series)),
        }
        self.has_engine_lines = false;
    }

    /// Whether undo and redo stop after `ply` moves: they stop at people's turns, or at every turn
    /// if no person plays.
    fn is_stop(&self, ply: usize) -> bool {
        self.timeline.line().get(ply).is_none_or(|next| {
            self.seats[seat_index(next.player)] == Seat::Person
                || !self.seats.contains(&Seat::Person)
        })
    }

    fn undo_stop(&self) -> Option<usize> {
        (0..self.timeline.ply()).rfind(|&ply| self.is_stop(ply))
    }

    pub fn can_undo(&self) -> bool {
        self.undo_stop().is_some()
    }

    /// Goes back to a person's last turn.
    pub fn undo(&mut self) {
        if let Some(ply) = self.undo_stop() {
            self.undo_or_redo(ply, self.is_at_main_end());
        }
    }

    /// Looks at a person's last turn, and takes nothing back.
    pub fn look_back(&mut self) {
        if let Some(ply) = self.undo_stop() {
            self.go_to(self.timeline.node_at(ply));
        }
    }

    /// Goes forward to a person's next turn.
    pub fn redo(&mut self) {
        let mut ahead = self.timeline.ply() + 1..=self.timeline.line().len();
        if let Some(ply) = ahead.find(|&ply| self.is_stop(ply)) {
            self.undo_or_redo(ply, self.is_game_in_play() && !self.has_engine_lines);
        }
    }

    fn undo_or_redo(&mut self, ply: usize, moves_main_line: bool) {
        self.go_to(self.timeline.node_at(ply));
        self.is_undone = true;
        if moves_main_line && !self.is_record && self.friend.is_none() {
            self.timeline.make_main_line();
        }
    }

    /// Looks at another position. Unlike undo, it takes no move back.
    pub fn go_to(&mut self, node: NodeId) {
        self.timeline.go_to(node);
        self.waits = !self.timeline.is_at_end();
        self.is_undone = false;
    }

    /// As [`Timeline::add_variation`].
    pub fn add_variation(&mut self, line: &[Cell], shown: usize) -> NodeId {
        self.has_engine_lines = true;
        self.timeline.add_variation(line, shown)
    }

    /// The one person's player, if everyone else is a computer, and was when the game was won.
    /// With a friend, it is this browser's player.
    pub fn only_person(&self) -> Option<Player> {
        if self.friend.is_some() {
            return self.you();
        }
        let is_over = self.is_at_main_end() && self.timeline.to_move().is_none();
        let played_by = self
            .series
            .as_ref()
            .filter(|_| is_over)
            .map_or(&self.seats, |(seats, _)| seats);
        only_person(self.rules(), &self.seats)
            .filter(|&you| only_person(self.rules(), played_by) == Some(you))
    }

    /// Makes the moves that lead to the position shown the game that was played.
    pub fn make_main_line(&mut self) {
        if self.friend.is_none() {
            self.timeline.make_main_line();
        }
    }

    /// Adds the moves that only `other` has. Returns `false` unless the two start alike.
    pub fn merge(&mut self, other: &Self) -> bool {
        // What a friend's game lacks while it goes on has been taken back.
        self.is_playing_friend() || self.timeline.merge(other.timeline.tree())
    }

    pub fn seat(&mut self, seats: Vec<Seat>) {
        if seats.len() == self.seats.len() {
            self.seats = seats;
        }
    }
}

pub fn only_person(rules: Rules, seats: &[Seat]) -> Option<Player> {
    let mut people = players(rules).filter(|&player| seats[seat_index(player)] == Seat::Person);
    people.next().filter(|_| people.next().is_none())
}

pub fn seat_index(player: Player) -> usize {
    usize::from(player.number()) - 1
}
