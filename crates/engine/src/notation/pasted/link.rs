//! Links inside sentences, and those of other sites.

use super::moves::on_first_fitting;
use crate::game::Game;
use crate::notation::{Link, ReadError, normalize};
use crate::rules::{PartialRules, Rules};

/// The link of this project in `text`, if it seems to have one.
pub(in crate::notation) fn own_link(text: &str) -> Option<Result<Link, ReadError>> {
    let mut words = text.split_whitespace();
    let Some((page, fields)) =
        words.find_map(|word| word.rsplit_once('#').filter(|it| it.1.contains('=')))
    else {
        return is_bare(text).then(|| text.parse());
    };
    let fields = before_unspaced_words(fields);
    let last_field = fields.rsplit('&').next().unwrap_or_default();

    // People type spaces into a link, and mail programs break it across lines. But a name would
    // swallow the rest of a sentence.
    let whole = text.parse();
    let ends_in_name = ["show=", "game=", "clock=", "opening=", "swap="]
        .iter()
        .any(|name| last_field.starts_with(name));
    let is_prose = |word: &str| {
        !word.contains(|c: char| c.is_ascii_digit()) && word.contains(|c| !"xoXO-._,/|".contains(c))
    };
    let is_in_sentence =
        words.next().is_none_or(is_prose) || page.contains("://") && words.any(is_prose);
    if !ends_in_name && (whole.is_ok() || !is_in_sentence) {
        return Some(whole);
    }
    // A board may end in the dots of its empty cells.
    let fields = fields.trim_end_matches(is_punctuation);
    Some(if last_field.starts_with("board=") {
        fields.parse().or_else(|_| {
            fields
                .strip_suffix(is_full_stop)
                .unwrap_or(fields)
                .trim_end_matches(is_punctuation)
                .parse()
        })
    } else {
        fields
            .trim_end_matches(|c| is_full_stop(c) || is_punctuation(c))
            .parse()
    })
}

/// Chinese and Japanese go on after an address without a space. Only its last value can end so, and
/// full-width or invisible characters alone are no sign of it, since they get into links too.
fn before_unspaced_words(fields: &str) -> &str {
    let value = fields.rsplit('=').next().unwrap_or_default();
    let has_words = value.chars().filter_map(normalize).any(|c| !c.is_ascii());
    match value.find(|c: char| !c.is_ascii() && normalize(c).is_some()) {
        Some(end @ 1..) if has_words => &fields[..fields.len() - value.len() + end],
        _ => fields,
    }
}

/// What a sentence or its markup may put right after an address, other than a full stop.
fn is_punctuation(c: char) -> bool {
    normalize(c).is_none_or(|plain| ",;:!?)]>*".contains(plain))
}

fn is_full_stop(c: char) -> bool {
    normalize(c) == Some('.')
}

/// Without its `#`, a link is told from a drawing or a program's array by its first field.
fn is_bare(text: &str) -> bool {
    let (field, value) = text.split_once('=').unwrap_or_default();
    let field = field
        .rsplit('#')
        .next()
        .unwrap_or_default()
        .trim_matches(|c: char| !c.is_alphanumeric());
    text.trim() == "#"
        || !field.is_empty()
            && field.chars().all(char::is_alphabetic)
            && !value.contains('[')
            && !value.starts_with('=')
}

/// The game in an address of Gomoku Calculator or of Pascal Pons's Connect Four solver.
pub(in crate::notation) fn other_site(text: &str) -> Option<Result<Game, ReadError>> {
    let value = |site: &str, mark: &str| {
        let address = text.split_whitespace().find(|word| word.contains(site))?;
        let value = address.rsplit_once(mark).map_or("", |(_, value)| value);
        let mut parts = value.split(|c: char| !c.is_ascii_alphanumeric() && !"_,".contains(c));
        Some(parts.next()?.replace('_', " "))
    };
    let gomoku = value("gomocalc.com/", "#/").map(|moves| {
        Ok(on_first_fitting(&moves, Rules::GOMOKU.rows(), PartialRules::default())?.0)
    });
    let columns = || value("connect4.gamesolver.org/", "pos=");
    gomoku.or_else(|| Some(Game::new(Rules::CONNECT_FOUR).after_moves(&columns()?)))
}
