//! Whose turn a caption says it is.

use super::tokens::{is_cell, tokens};

/// Words that make a phrase be about the turn, and words that make it about something else.
const OF_TURN: &str = "move moves turn play plays next current currentplayer nextplayer tomove";
const OF_OTHER: &str = "as first last previous moved played won wins win";

/// The symbol of the one player who is named in a phrase about the turn. That of `Player 2` is `2`.
pub(super) fn mover(caption: &str) -> Option<char> {
    // As in React's tutorial, which many programs start from.
    if let Some((_, value)) = caption.split_once("xIsNext") {
        return Some(if value.contains("false") { '2' } else { '1' });
    }
    let mut phrases = caption.split([',', '.', ';', '?', '!']);
    phrases.find_map(named).or_else(|| named(caption))
}

fn named(phrase: &str) -> Option<char> {
    let words = phrase.split([
        ' ', '\t', ':', '=', '"', '\'', '’', '(', ')', ',', '.', '?', '!',
    ]);
    let words: Vec<_> = words.filter(|it| !it.is_empty()).collect();
    let is_in = |list: &str, word: &str| list.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    let says = |list| words.iter().any(|word| is_in(list, word));
    let before = std::iter::once("").chain(words.iter().copied());
    let mut names = words.iter().zip(before).filter_map(|(word, before)| {
        let symbols = tokens(word)
            .ok()?
            .0
            .replace(|it| !is_cell(it) || it == '*', "");
        let names = if is_in("player", before) {
            "XOBWRYkw12"
        } else {
            "XOBWRYkw"
        };
        symbols.parse().ok().filter(|&it: &char| names.contains(it))
    });
    let name = names.next().filter(|&name| names.all(|it| it == name));
    name.filter(|_| says(OF_TURN) && !says(OF_OTHER))
}
