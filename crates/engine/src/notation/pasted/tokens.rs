//! The tokeniser, and the one table of what characters and names stand for.
//!
//! A token is one ASCII character, its symbol, so that the later steps work on plain strings.

use crate::limits;
use crate::notation::{ReadError, normalize};

pub(super) const WORD: char = '$';
pub(super) const UNKNOWN: char = '?';
/// Empty cells, or else lines that are drawn between rows. `~` and `^` are long dashes.
pub(super) const STROKES: [char; 5] = ['-', '_', '+', '~', '^'];
pub(super) const MOST_CELLS: usize = limits::SIDE * limits::SIDE;

/// Each symbol, with the characters and the names that stand for it after [`normalize`]. Digits
/// and other letters stand for themselves, and any other box-drawing character is `#`, a crossing.
#[rustfmt::skip]
const SYMBOLS: &[(char, &str, &str)] = &[
    // With the Cyrillic and Greek letters that look the same.
    ('X', "×✕✖✗✘❌❎╳ХхΧχ●", ""), ('O', "○◯〇⭕ОоΟο", ""),
    ('R', "🔴🟥", "RED"), ('Y', "🟡🟨", "YELLOW"), ('B', "🔵🟦", "BLUE"),
    ('k', "⚫", "BLACK"), ('w', "⚪", "WHITE"),
    ('.', ".…∙⋅⬜⬛◻◼◽◾□▫➕➖🟫", "NULL NONE NIL NAN UNDEFINED EMPTY BLANK"), ('*', "*", ""),
    ('-', "-", ""), ('_', "_", ""), ('+', "+十", ""), ('~', "–", ""), ('^', "—―", ""),
    ('=', "=─━═‾¯", ""), ('|', "|¦│┃║", ""), (':', ":", ""), (',', ",", ""), (';', ";", ""),
    ('[', "[({", ""), (']', "])}", ""), ('"', "\"'‘’“”", ""),
    // `>` quotes a post, and U+20E3 makes a keycap of the digit before it.
    ('\n', "\n/", ""), ('\t', "\t", ""), (' ', " >\u{20e3}", ""),
];

const DIGITS: &str = "zero one two three four five six seven eight nine";

/// Letters that run together are cells if one of these has them all.
const ALPHABETS: [&str; 4] = ["XOTSRPHA", "XOBE", "BWE", "RYBE"];

pub(super) fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || matches!(symbol, '.' | '*') || STROKES.contains(&symbol)
}

pub(super) fn cells(symbols: &str) -> String {
    symbols.matches(is_cell).collect()
}

/// Whether `symbols` has any of those in `set`.
pub(super) fn has(symbols: &str, set: &str) -> bool {
    symbols.contains(|it| set.contains(it))
}

/// Whether `symbols` has nothing but those in `set`.
pub(super) fn only(symbols: &str, set: &str) -> bool {
    symbols.chars().all(|it| set.contains(it))
}

/// The symbols of a text, and the byte offset of each.
pub(super) fn tokens(text: &str) -> Result<(String, Vec<usize>), ReadError> {
    ReadError::check_size(text.len())?;
    let (mut symbols, mut offsets, mut offset) = (String::new(), Vec::new(), 0);
    while let Some(c) = text[offset..].chars().next() {
        let rest = &text[offset..];
        let letters = &rest[..rest.find(|c| !is_letter(c)).unwrap_or(rest.len())];
        let whole = emoji(rest).or_else(|| Some((name(letters)?, letters.len())));
        let length = whole.map_or(letters.len().max(c.len_utf8()), |it| it.1);
        if let Some((symbol, _)) = whole {
            symbols.push(symbol);
        } else if !rest.starts_with("\r\n") {
            for (place, c) in rest[..length].char_indices() {
                let count = if c == '…' { 3 } else { 1 };
                symbols.extend(symbol(c).iter().cycle().take(count));
                offsets.resize(symbols.len(), offset + place);
            }
        }
        offsets.resize(symbols.len(), offset);
        offset += length;
        // No drawing spends more on each cell of the largest board.
        ReadError::check_count(symbols.len() / 40, MOST_CELLS, "cells")?;
    }
    Ok((symbols, offsets))
}

fn symbol(c: char) -> Option<char> {
    let listed = |c| SYMBOLS.iter().find(|it| it.1.contains(c)).map(|it| it.0);
    match normalize(c) {
        None => listed(c),
        Some(plain @ ('-' | '0'..='9' | 'A'..='Z')) => Some(plain),
        Some(plain @ '─'..='╿') => listed(plain).or(Some('#')),
        Some(plain) => listed(plain).or(Some(UNKNOWN)),
    }
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() && matches!(symbol(c), Some('A'..='Z' | UNKNOWN))
}

/// The symbol of a run of letters, unless each is a cell or a label, or a slip among those.
fn name(letters: &str) -> Option<char> {
    let plain: String = letters.chars().filter_map(symbol).collect();
    let is_capitalised = plain != letters && letters.starts_with(char::is_uppercase);
    let is_word = plain.len() > 2 * plain.matches(['X', 'O']).count()
        && (plain.len() > 3 || plain != letters)
        && !plain.starts_with("ABC")
        && (is_capitalised || !ALPHABETS.iter().any(|it| only(&plain, it)));
    let is_named = |names: &str| names.split(' ').any(|name| name == plain);
    let listed = (plain.len() > 1).then(|| SYMBOLS.iter().find(|it| is_named(it.2)))?;
    listed.map(|it| it.0).or(is_word.then_some(WORD))
}

/// The symbol and the length of an emoji's name in a chat, such as `:red_circle:`.
fn emoji(text: &str) -> Option<(char, usize)> {
    let (inner, _) = text.strip_prefix(':')?.split_once(':')?;
    let part = |part: &str| {
        let digit = DIGITS.split(' ').zip('0'..).find(|it| it.0 == part);
        let letter = part.parse().ok().and_then(symbol);
        digit.map(|it| it.1).or(letter).or(name(part))
    };
    let is_name = inner.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    let mut parts = is_name.then(|| inner.split('_').filter_map(part))?;
    Some((parts.find(|&it| it != WORD)?, inner.len() + 2))
}
