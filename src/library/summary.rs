//! What My games says of a game: who played it, and how it stands.

use inarow::{GameResult, Player};

use super::Entry;
use super::stored::{Friend, Rematch, SavedGame};
use crate::words;

pub(super) fn opponent(game: &SavedGame) -> String {
    let you = game.friend.and(game.you());
    let names = game.tree.rules().each_player().zip(game.tree.names());
    let names = names.filter_map(|(player, name)| name.clone().filter(|_| Some(player) != you));
    let computer = words::levels(game.played_by());
    let computer = computer.map(|levels| format!("{} · {levels}", t!("opponent.computer")));
    let names = names.chain(computer).collect::<Vec<_>>().join(" – ");
    match game.friend.map(Friend::you) {
        Some(None) if !names.is_empty() => format!("{} · {names}", t!("games.watched")),
        _ if !names.is_empty() => names,
        Some(Some(_)) => t!("opponent.friend"),
        Some(None) => t!("games.watched"),
        None => t!("games.people"),
    }
}

/// The key of the words for what has become of a rematch.
pub(super) fn rematch(game: &SavedGame) -> Option<&'static str> {
    let Friend::Live { rematch, .. } = game.friend? else {
        return None;
    };
    Some(match rematch? {
        Rematch::Asked => "games.rematchAsked",
        Rematch::Accepted => "games.rematchAccepted",
    })
}

/// The class and the words of how a game stands.
pub(super) fn result(game: &SavedGame) -> (&'static str, String) {
    let ((class, key), winner) = (
        standing(game),
        game.tree.result().and_then(GameResult::winner),
    );
    let winner = winner.map(|it| words::player(game.tree.rules(), it));
    (class, t!(key, player = winner.unwrap_or_default()))
}

/// The same, with the key of those words.
pub fn standing(game: &SavedGame) -> (&'static str, &'static str) {
    let (result, rules) = (game.tree.result(), game.tree.rules());
    // Only these need their moves played, to tell whose turn it is and who has left.
    let needs_moves = game.friend.is_some() && result.is_none() || rules.players() > 2;
    let entry = needs_moves.then(|| Entry::read(game)).flatten();
    let you = entry.as_ref().map_or(game.you(), Entry::you);
    let played = entry.map(|it| it.played);
    let has_left = |you: Player| played.iter().any(|it| it.has_left(you));
    match (result.map(GameResult::winner), you) {
        _ if result == Some(GameResult::Void) => ("draw", "status.void"),
        (_, Some(you)) if has_left(you) => ("loss", "games.youLost"),
        (None, Some(_)) if game.friend.is_some() => match played.and_then(|it| it.turn()) {
            turn if turn == you => ("due", "status.yourTurn"),
            _ => ("open", "games.theirTurn"),
        },
        (None, _) => ("open", "games.unfinished"),
        (Some(None), _) => ("draw", "status.draw"),
        (Some(winner), Some(_)) if winner == you => ("win", "games.youWon"),
        (Some(_), Some(_)) => ("loss", "games.youLost"),
        (Some(_), None) => ("draw", "games.won"),
    }
}
