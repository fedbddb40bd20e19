//! A table whose other players are somewhere else.
//!
//! Its main line is the game that they share. While that goes on, it changes only by one's own move
//! and by news from the others, and there are no variations to try.

use inarow::{Game, GameResult, GameTree, Link, Player, Status, WinReason};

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
    pub fn take_live(&mut self, game: &Game, resigned: Option<Player>) -> bool {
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

    /// Takes the game as a link has it, unless the link is an old one. A line that it replaces
    /// stays as a variation. Returns `false` unless the two start alike.
    pub fn take_link(&mut self, game: &Game) -> bool {
        let own = self.timeline.tree().main_line();
        let is_old = own.history().starts_with(game.history());
        if !self.timeline.merge(&GameTree::new(game)) {
            return false;
        }
        let line = if is_old {
            own.history()
        } else {
            game.history()
        };
        self.go_to(self.timeline.node_after(line).unwrap_or_default());
        self.timeline.make_main_line();
        true
    }

    /// Takes back a move that has not been answered.
    pub fn take_back(&mut self) {
        let mut game = self.timeline.tree().main_line();
        game.undo();
        self.timeline = Timeline::new(GameTree::new(&game));
    }

    /// The same players in a new game. Each has the seat before, as on the server.
    pub fn rematch(&self, id: String) -> Option<Self> {
        let last = self.rules().players() as u8;
        let before = |you: u8| if you == 1 { last } else { you - 1 };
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

fn resignation(game: &Game, loser: Player) -> GameResult {
    let mut others = players(game.rules()).filter(|&player| player != loser);
    match (others.next(), others.next()) {
        (Some(player), None) => GameResult::Win {
            player,
            by: WinReason::Resignation,
        },
        _ => GameResult::Draw,
    }
}
