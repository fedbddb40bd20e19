//! A table whose other players are somewhere else.
//!
//! Its main line is the game that they share. While that goes on, it changes only by one's own move
//! and by news from the others, and there are no variations to try.

use inarow::{Game, GameResult, GameTree, Link, Player, Status, WinReason};
use inarow_protocol::{seat_in_rematch, winner_by_resignation};

use super::{Table, Timeline};
use crate::look::players;
use crate::stored::Friend;

/// How the address of a live game begins.
pub const LIVE_GAME: &str = "#friend=";

impl Table {
    pub fn with_friend(id: String, game: &Game, friend: Friend) -> Self {
        Self {
            friend: Some(friend),
            ..Self::new(id, GameTree::new(game), &[])
        }
    }

    /// Whether a game with a friend is going on, so that the engine must not help.
    pub fn is_playing_friend(&self) -> bool {
        self.friend.is_some() && self.timeline.tree().result().is_none()
    }

    pub fn is_live(&self) -> bool {
        matches!(self.friend, Some(Friend::Live { .. }))
    }

    /// This browser's player in a game with a friend.
    pub fn you(&self) -> Option<Player> {
        Player::new(self.friend?.you()?)
    }

    /// Who is to move at the end of the main line, whichever position is shown.
    pub fn awaited(&self) -> Option<Player> {
        let tree = self.timeline.tree();
        match tree.main_line().status() {
            Status::Turn { player, .. } if tree.result().is_none() => Some(player),
            _ => None,
        }
    }

    /// The fragment to send to the others. By link, it gives its reader the seat that is to move.
    pub fn invitation(&self) -> String {
        if self.is_live() {
            return format!("{LIVE_GAME}{}", self.id);
        }
        let mut link = Link::new(self.timeline.tree().main_line(), &[]);
        let after_you = players(self.rules()).find(|&player| Some(player) > self.you());
        let other = self.awaited().filter(|&player| Some(player) != self.you());
        link.id = Some(self.id.clone());
        link.you = other.or(after_you).or(Some(Player::X));
        link.to_string()
    }

    /// The ply of your last move, if you may ask to have it back. By link, only a move that nobody
    /// has answered can be.
    pub fn takeback_ply(&self) -> Option<usize> {
        let played = &self.timeline.line()[..self.timeline.ply()];
        let ply = played
            .iter()
            .rposition(|it| Some(it.player) == self.you())?;
        let is_open = self.is_playing_friend() && self.is_at_main_end();
        (is_open && (self.is_live() || ply + 1 == played.len())).then_some(ply)
    }

    /// Takes the game as the server has it. Returns whether it was any different.
    pub fn take_live(&mut self, game: &Game, resigned: Option<u8>) -> bool {
        let mut tree = GameTree::new(game);
        tree.set_result(resigned.map(|loser| resignation(game, loser)));
        let own = self.timeline.tree();
        let is_news = !is_same(&own.main_line(), game) || own.result() != tree.result();
        if is_news {
            self.timeline = Timeline::new(tree);
            self.seats
                .resize(game.rules().players(), inarow::Seat::Person);
        }
        is_news
    }

    /// Whether the main line is `game` and one more move.
    pub fn is_one_move_past(&self, game: &Game) -> bool {
        let mut own = self.timeline.tree().main_line();
        own.undo() && is_same(&own, game)
    }

    /// Takes in a link's game, and returns whether one line of the two continues the other. If not,
    /// the longer or else the newer is the game, unless that is over, and the other is a variation.
    /// `None` unless the two start alike.
    pub fn take_link(&mut self, game: &Game) -> Option<bool> {
        let (own, is_open) = (self.timeline.tree().main_line(), self.is_playing_friend());
        let (ours, theirs) = (own.history(), game.history());
        self.timeline.merge(&GameTree::new(game)).then_some(())?;
        let line = if is_open && theirs.len() >= ours.len() {
            theirs
        } else {
            ours
        };
        self.go_to(self.timeline.node_after(line).unwrap_or_default());
        self.timeline.make_main_line();
        // The sender has found that the server no longer has the game.
        self.friend = self.friend?.you().map(|you| Friend::Link { you });
        Some(ours.starts_with(theirs) || theirs.starts_with(ours))
    }

    /// The server has answered the unsent move.
    pub fn settle_move(&mut self, is_accepted: bool) {
        if let Some(Friend::Live { is_unsent, .. }) = &mut self.friend {
            *is_unsent = false;
        }
        if !is_accepted {
            self.take_back();
        }
    }

    /// Takes back a move that has not been answered.
    pub fn take_back(&mut self) {
        let mut game = self.timeline.tree().main_line();
        game.undo();
        self.timeline = Timeline::new(GameTree::new(&game));
    }

    /// The same players in a new game.
    pub fn rematch(&self, id: String) -> Option<Self> {
        let before = |you| seat_in_rematch(you, self.rules().players());
        let friend = match self.friend? {
            Friend::Live { you, .. } => Friend::live(you.map(before)),
            Friend::Link { you } => Friend::Link { you: before(you) },
        };
        Some(Self::with_friend(id, &Game::new(self.rules()), friend))
    }
}

/// Whether two games have the same rules, start and moves, whatever has been undone.
fn is_same(one: &Game, other: &Game) -> bool {
    (one.rules(), one.history(), one.board()) == (other.rules(), other.history(), other.board())
}

fn resignation(game: &Game, loser: u8) -> GameResult {
    let winner = winner_by_resignation(loser, game.rules().players()).and_then(Player::new);
    let by = WinReason::Resignation;
    winner.map_or(GameResult::Draw, |player| GameResult::Win { player, by })
}
