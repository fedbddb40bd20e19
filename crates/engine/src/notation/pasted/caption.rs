//! What a caption says: whose turn it is, the variant, and who began.

use super::tokens::{is_cell, tokens};
use crate::rules::{PartialRules, Variant};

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

/// The `given` rules, and where they leave it open, what a phrase such as `Renju:` or `White first`
/// says. A name among other words may be a person's or mean something else, so it does not count.
pub(super) fn with_rules(text: &str, mut given: PartialRules) -> PartialRules {
    let phrases = || text.split(['\n', '\r', ':', ',', ';', '.', '(', ')']);
    given.variant = given.variant.or_else(|| phrases().find_map(variant));
    given.first = given.first.or_else(|| phrases().find_map(first));
    given
}

/// The variant whose name is all of the phrase.
pub(super) fn variant(phrase: &str) -> Option<Variant> {
    let letters = letters(phrase)?;
    let mut endings = ["tictactoe", "game", "rules", "board", "position", ""].into_iter();
    let name = endings.find_map(|it| letters.strip_suffix(it))?;
    name.parse().ok().filter(|&it| it != Variant::Plain)
}

/// The number of the player who began, if that is all that the phrase says.
fn first(phrase: &str) -> Option<usize> {
    let letters = letters(phrase)?;
    let mut verbs = ["movedfirst", "wentfirst", "first", "began", "started"].into_iter();
    match verbs.find_map(|it| letters.strip_suffix(it))? {
        "x" | "black" | "red" => Some(1),
        "o" | "white" | "yellow" => Some(2),
        _ => None,
    }
}

/// The letters and digits of a short phrase, in lower case.
fn letters(phrase: &str) -> Option<String> {
    let phrase = Some(phrase.trim()).filter(|it| it.len() < 40)?;
    let phrase = phrase.to_ascii_lowercase().replace(['è', 'È'], "e");
    Some(phrase.matches(char::is_alphanumeric).collect())
}
