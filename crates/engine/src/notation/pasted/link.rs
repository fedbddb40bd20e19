//! Links inside sentences, and those of other sites.

use super::moves::{gomoku_boards, on_first_fitting};
use crate::game::Game;
use crate::notation::{Link, ReadError};
use crate::rules::Rules;

/// What a sentence or its markup may put right after an address.
const AFTER: [char; 18] = [
    '.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '”', '’', '*', '`', '。', '！', '）',
];

/// The link of this project in `text`, if it seems to have one.
pub(in crate::notation) fn own_link(text: &str) -> Option<Result<Link, ReadError>> {
    let mut words = text.split_whitespace();
    let Some(word) = words.find(|word| word.split_once('#').is_some_and(|it| it.1.contains('=')))
    else {
        // Without its `#`, a link is told from a drawing or a program's array by its first field.
        let (field, value) = text.split_once('=').unwrap_or_default();
        let field = field
            .rsplit('#')
            .next()
            .unwrap_or_default()
            .trim_matches(AFTER)
            .trim();
        let is_bare =
            !field.is_empty() && field.chars().all(char::is_alphabetic) && !value.contains('[');
        return (is_bare || text.trim() == "#").then(|| text.parse());
    };
    let last_field = word.rsplit('&').next().unwrap_or_default();
    // People type spaces into a link, and mail programs break it across lines.
    let goes_on = |next: &str| {
        next.contains(['=', '&', '/']) && !next.contains("://")
            || next.contains(|c: char| c.is_ascii_digit()) && last_field.contains("moves=")
            || next.chars().all(|c| "XO-".contains(c)) && last_field.contains("board=")
    };
    let whole = words.next().is_some_and(goes_on).then(|| text.parse());
    // A board may end in the dots of its empty cells.
    let as_it_is = last_field
        .contains("board=")
        .then(|| word.parse())
        .filter(Result::is_ok);
    Some(whole.or(as_it_is).unwrap_or_else(|| {
        let alone = word.trim_end_matches(AFTER).parse();
        alone.or_else(|error| text.parse().map_err(|_: ReadError| error))
    }))
}

/// The game in an address of Gomoku Calculator or of Pascal Pons's Connect Four solver.
pub(in crate::notation) fn other_site(text: &str) -> Option<Result<Game, ReadError>> {
    let value = |site: &str, mark: &str| {
        let address = text.split_whitespace().find(|word| word.contains(site))?;
        let value = address.rsplit_once(mark).map_or("", |(_, value)| value);
        value.split(|c: char| !c.is_ascii_alphanumeric()).next()
    };
    let gomoku = value("gomocalc.com/", "#/").map(|moves| on_first_fitting(moves, gomoku_boards()));
    let columns = || value("connect4.gamesolver.org/", "pos=");
    gomoku.or_else(|| Some(Game::from_moves(columns()?, Rules::CONNECT_FOUR)))
}
