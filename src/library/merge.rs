//! Two copies of one game, from two tabs or from an export.
//!
//! One says what was played, and the other adds its lines as variations. Where that would lose a
//! result, both are kept.

use std::rc::Rc;

use super::stored::{Friend, Key, SavedGame, id_from};
use super::{Entry, Item, Library};

impl Library {
    /// Adds a game, or merges it with the copy that is here.
    pub fn take_in(&mut self, game: Rc<SavedGame>) {
        let key = Key::Game(game.id.clone());
        let held = match self.items.get(&key).map(|item| item.game().cloned()) {
            None => return self.put_game(game),
            Some(None) => return self.keep_apart(&game),
            Some(Some(held)) if held == game => return,
            Some(Some(held)) => held,
        };
        let (first, second) = if outranks(&game, &held) {
            (&game, &held)
        } else {
            (&held, &game)
        };
        let merged = merge(first, second);
        if merged.is_none() {
            self.keep_apart(second);
        }
        let merged = merged.map_or_else(|| first.clone(), Rc::new);
        if merged != held {
            self.put_game(merged);
        }
    }

    /// Gives a game another id, so that a new one can have its own.
    pub fn set_apart(&mut self, id: &str) {
        if let Some(Item::Game(game)) = self.items.remove(&Key::Game(id.to_owned())) {
            self.keep_apart(&game);
        }
    }

    /// Keeps a game whose id belongs to another. Its new id follows from the old one, so keeping it
    /// again, in any tab, adds nothing.
    pub(super) fn keep_apart(&mut self, game: &SavedGame) {
        self.take_in(Rc::new(SavedGame {
            id: id_from(&(&game.id, game.created)),
            // The server does not know that id.
            friend: game.friend.and_then(Friend::by_link),
            ..game.clone()
        }));
    }
}

/// Whether `one` has a better claim than `other` to say what was played.
fn outranks(one: &SavedGame, other: &SavedGame) -> bool {
    let is_ahead = |one: &SavedGame, other: &SavedGame| Friend::is_ahead(one.friend, other.friend);
    let is_live = |game: &SavedGame| matches!(game.friend, Some(Friend::Live { .. }));
    match (has_ended(one), has_ended(other)) {
        // The later one has taken the place of a game that was set apart.
        _ if is_live(one) && one.created != other.created => one.created > other.created,
        _ if is_ahead(one, other) || is_ahead(other, one) => is_ahead(one, other),
        (false, false) => one.updated > other.updated,
        (true, true) => one.updated < other.updated,
        (has_ended, _) => has_ended,
    }
}

/// A last move that the server has yet to accept ends nothing.
fn has_ended(game: &SavedGame) -> bool {
    game.tree.result().is_some() && !game.friend.is_some_and(Friend::is_unsent)
}

/// `first` with the lines of `second`, unless they are different games.
fn merge(first: &SavedGame, second: &SavedGame) -> Option<SavedGame> {
    let (mut entry, other) = (Entry::read(first)?, Entry::read(second)?);
    let ends_alike = first.tree.has_main_line(other.played.game())
        && (first.tree.result(), first.played_by()) == (second.tree.result(), second.played_by());
    let is_one_game = ends_alike || !has_ended(second);
    (is_one_game && entry.played.add_variations(other.played.tree())).then(|| SavedGame {
        created: first.created,
        edits: first.edits.max(second.edits),
        ..entry.to_saved(first.updated)
    })
}
