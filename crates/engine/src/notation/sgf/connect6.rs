//! Tells Connect6 from Gomoku. SGF has no number for it, so its programs mark it in several ways.

use super::info::colour;
use super::points::turn;
use super::syntax::{Property, last};
use crate::rules::{Position, Rules};

/// `GM` in the files of NCTU6's editor and the programs round it.
pub(super) const GAME: &str = "511";

/// What `RU` is written as.
pub(super) const NAME: &str = "Connect6";

/// Whether the main line says that it is Connect6. Little Golem does so only in the event's name.
pub(super) fn is_named(main_line: &[&Property]) -> bool {
    let value = |name| last(main_line, name).map(|it| it.value.trim());
    let is_name = |text: &str| {
        let letters = text.chars().filter(char::is_ascii_alphanumeric);
        (letters.take(NAME.len()).collect::<String>()).eq_ignore_ascii_case(NAME)
    };
    value("GM").is_some_and(|game| game == GAME || is_name(game))
        || value("RU").or(value("EV")).is_some_and(is_name)
}

/// Whether the stones of a main line with no rule come as in Connect6. One repeated colour may be a
/// slip in a game of Gomoku, so that counts only after a first move at the centre of 19×19.
pub(super) fn has_its_turns(main_line: &[&Property]) -> bool {
    let moves = main_line
        .iter()
        .filter_map(|it| Some((colour(&it.name)?, it.value)));
    let stones = moves.flat_map(|(player, value)| turn(value).map(move |it| (player, it)));
    let (players, points): (Vec<_>, Vec<_>) = stones.unzip();
    let is_centred = matches!(points[..], ["jj" | "JJ" | "j10" | "J10", _, _, ..]);
    let start = Position::new(Rules::CONNECT6);
    last(main_line, "RU").is_none()
        && (is_centred || players.len() > 4)
        && (players.iter().enumerate()).all(|(ply, &player)| start.mover(ply) == player)
}
