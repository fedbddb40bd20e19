//! A game of the library, opened: its match, and what is recorded about it.

use inarow::{FlatTree, Game, GameTree, Link, Player, Seat};
use inarow_match::{Match, SetupError, seat_index};

use super::stored::{CLOSED, Friend, SavedGame, you};

/// How the address of a game in the library begins, if it holds nothing else of the game.
pub const OWN_GAME: &str = "#game=";

#[derive(Clone)]
pub struct Entry {
    pub id: String,
    pub played: Match<Seat>,
    /// These four are as in [`SavedGame`].
    pub(super) series: Option<u32>,
    pub is_record: bool,
    pub friend: Option<Friend>,
    pub edits: u32,
}

impl Entry {
    pub fn new(id: String, tree: GameTree, seats: &[Seat]) -> Self {
        Self::of(id, seated(tree, seats))
    }

    pub fn of(id: String, played: Match<Seat>) -> Self {
        Self {
            id,
            played,
            series: None,
            is_record: false,
            friend: None,
            edits: 0,
        }
    }

    /// `None` if its moves or its terms are damaged.
    pub fn read(saved: &SavedGame) -> Option<Self> {
        let played = seated(saved.tree.to_tree()?, saved.played_by());
        Some(Self {
            series: saved.series.as_ref().map(|&(_, number)| number),
            is_record: saved.record,
            friend: saved.friend,
            edits: saved.edits,
            ..Self::of(
                saved.id.clone(),
                played.with_state(saved.state.clone()).ok()?,
            )
        })
    }

    pub(super) fn to_saved(&self, now: u64) -> SavedGame {
        let seats = self.played.seats().to_vec();
        SavedGame {
            id: self.id.clone(),
            series: self.series.map(|number| (seats.clone(), number)),
            seats,
            record: self.is_record,
            created: now,
            updated: now,
            tree: FlatTree::new(self.played.tree()),
            friend: self.friend,
            state: self.played.state().clone(),
            edits: self.edits,
        }
    }

    /// The game will count for no score.
    pub fn close_score(&mut self) {
        self.series = Some(CLOSED);
    }

    /// Gives the seats to others. If one who leaves has moved, or may have in a variation, the game
    /// will count for no score.
    pub fn set_seats(&mut self, seats: &[Seat]) {
        let mut main_line = GameTree::new(self.played.game());
        (main_line.names_mut()).clone_from_slice(self.played.tree().names());
        let has_variations = *self.played.tree() != main_line;
        for (player, &seat) in self.played.rules().each_player().zip(seats) {
            let is_replaced = *self.played.seat(player) != seat;
            if self.played.set_seat(player, seat).is_ok()
                && is_replaced
                && (has_variations || self.played.movers().any(|it| it == player))
            {
                self.close_score();
            }
        }
    }

    /// A person has chosen `line` to be the game. If that chooses a move for a computer, the game
    /// will count for no score.
    pub fn note_chosen(&mut self, line: &Game) {
        let (played, chosen) = (self.played.game().history(), line.history());
        let shared = played.iter().zip(chosen).take_while(|(a, b)| a == b);
        let mut movers = line.movers().enumerate().skip(shared.count());
        let seat = |(ply, colour)| *self.played.seat(self.played.mover(ply, colour));
        if movers.any(|it| seat(it) != Seat::Person) {
            self.close_score();
        }
    }

    /// Changes the moves of a game on this device. If that ends it, it counts for the series with
    /// this number.
    pub fn advance<T>(&mut self, series: u32, change: impl FnOnce(&mut Match<Seat>) -> T) -> T {
        let was_over = self.played.is_over();
        let changed = change(&mut self.played);
        if !was_over && self.played.is_over() {
            self.series = (self.series != Some(CLOSED)).then_some(series);
        }
        changed
    }

    /// Whether there is nothing here to keep.
    pub fn is_blank(&self) -> bool {
        let has_moves = self.played.tree().moves_from(inarow::NodeId::default());
        has_moves.count() == 0 && !self.is_record && self.friend.is_none() && self.edits == 0
    }

    /// Whether it is a live game that this browser only looks at. That is kept once it has been
    /// played to its end.
    pub fn is_visit(&self) -> bool {
        matches!(self.friend, Some(Friend::Live { you: None, .. }))
            && (!self.played.is_over() || self.played.game().history().is_empty())
    }

    /// Whether it has ended on this device, and counts for a score.
    pub fn is_scored(&self) -> bool {
        self.played.is_over() && self.series.is_some()
    }

    /// Whether it goes on, and will count for no score.
    pub fn is_unscored(&self) -> bool {
        !self.played.is_over() && self.series == Some(CLOSED)
    }

    /// The player who can be called "you".
    pub fn you(&self) -> Option<Player> {
        let is_yours = self.is_scored() || !self.played.is_over();
        you(self.friend, self.played.seats(), is_yours)
    }

    /// A link by which this browser finds the game again. It has the rules, the seats and the id.
    /// Of a game that is not stored it also has the board and the terms, and then a line for each
    /// name.
    pub fn short_link(&self) -> String {
        let (mut link, mut names) = (Link::new(Game::new(self.played.rules()), &[]), &[][..]);
        if self.is_blank() {
            (link, names) = (self.played.link(), self.played.tree().names());
        }
        link.seats = self.played.seats().to_vec();
        link.id = (!self.is_visit()).then(|| self.id.clone());
        let names = names.iter().map(|it| it.as_deref().unwrap_or_default());
        let lines = names.fold(link.to_string(), |lines, name| lines + "\n" + name);
        lines.trim_end().to_owned()
    }
}

/// A player beyond the end of `seats` is a person.
pub fn seated(tree: GameTree, seats: &[Seat]) -> Match<Seat> {
    Match::new(tree, |player| seat(seats, player))
}

/// The match that goes on from a link, with its seats and terms.
pub fn linked(link: &Link) -> Result<Match<Seat>, SetupError> {
    Match::from_link(link, |player| seat(&link.seats, player))
}

fn seat(seats: &[Seat], player: Player) -> Seat {
    *seats.get(seat_index(player)).unwrap_or(&Seat::Person)
}
