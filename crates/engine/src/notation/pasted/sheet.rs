//! From tokens to lines: quotes and brackets make cells or rows, and captions are set aside.

use super::caption;
use super::tokens::{WORD, cells, has, is_cell, only, tokens};
use crate::notation::ReadError;

/// Some symbols, and the index of the token at which they begin.
pub(super) type Line = (String, usize);

/// It stands in for a symbol that is left out, so that the others keep their places.
const GONE: &str = "\0";

/// A text's lines, apart from the captions above and below them.
pub(super) struct Sheet<'a> {
    pub text: &'a str,
    pub lines: Vec<Line>,
    pub captions: Vec<Line>,
    /// Whether its rows, or all its cells, are a program's lists.
    pub has_lists: bool,
    symbols: String,
    offsets: Vec<usize>,
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a str) -> Result<Self, ReadError> {
        let (symbols, offsets) = tokens(text)?;
        let unquoted = || symbols.split_inclusive('\n').map(unquoted).collect();
        let (plain, has_lists) = unbracketed(&strings_as_rows(&symbols).unwrap_or_else(unquoted));
        let (mut lines, mut place) = (Vec::new(), 0);
        for line in plain.split('\n') {
            lines.push((line.replace(GONE, ""), place));
            place += line.len() + 1;
        }
        let is_drawn = |(it, _): &Line| !is_caption(it) && (it.contains(is_cell) || has(it, "|#"));
        let start = lines.iter().position(is_drawn).unwrap_or(0);
        let last = lines.iter().rposition(is_drawn).unwrap_or(0);
        let mut captions = Vec::new();
        // `Board:` may come before the first row, and a data set's label after the only one.
        let (first, place) = &mut lines[start];
        let colon = first.rfind([':', '=']);
        if let Some(colon) = colon.filter(|&it| is_caption(&first[..it])) {
            captions.push((first.drain(..=colon).collect(), *place));
            *place += colon;
        }
        let commas = [',', ';', '\t'];
        let comma = first.trim_end_matches(commas).rfind(commas);
        let label = comma.filter(|&it| start == last && is_caption(&first[it..]));
        first.truncate(label.unwrap_or(first.len()));
        let body = lines[start].1..=lines[last].1;
        captions.extend(lines.extract_if(.., |it| is_caption(&it.0) && !body.contains(&it.1)));
        let sheet = Self {
            text,
            lines,
            captions,
            has_lists,
            symbols,
            offsets,
        };
        Ok(sheet.without_margins())
    }

    /// The byte offset of the first of `set` from this token on, or else of that token.
    pub fn find(&self, set: &str, from: usize) -> usize {
        let ahead = self.symbols[from..].find(|it| set.is_empty() || set.contains(it));
        let offset = self.offsets.get(from + ahead.unwrap_or(0));
        offset.map_or(self.text.len(), |&it| it)
    }

    /// Whether it has line breaks of its own. Between slashes, every line is a row.
    pub fn is_drawn(&self) -> bool {
        self.text.trim().contains(['\n', '\r'])
    }

    /// The symbol of the player whom a caption such as `O to move` names.
    pub fn mover(&self) -> Option<char> {
        self.captions.iter().find_map(|&(_, place)| {
            let rest = self.text[self.find("", place)..].chars().take(80);
            caption::mover(&rest.take_while(|&it| it != '\n').collect::<String>())
        })
    }
}

/// Whether it has a word, and nothing like a row: three cells or bars in succession.
fn is_caption(line: &str) -> bool {
    let is_banner = line.starts_with('-') && line.ends_with('-') && !has(line, "XO");
    let drawn = |it: &str| match it.parse::<u8>() {
        Ok(_) => 1,
        Err(_) => it.len() * usize::from(only(it, "XOBWRYkw.*-_+|#")),
    };
    let is_like_row = |part: &str| {
        let pieces = part.split([' ', '\t', ',', ';', ':']);
        pieces.map(drawn).sum::<usize>() > 2
    };
    let prose = || line.replace("$...", "$").replace("$.", "$");
    line.contains(WORD) && (is_banner || !prose().split(WORD).any(is_like_row))
}

/// A list of strings of one length, such as `["X O", " X ", "   "]`, with each on its own line.
fn strings_as_rows(symbols: &str) -> Option<String> {
    let strings = symbols.split('"').skip(1).step_by(2);
    let mut strings = strings.filter(|it| !it.contains(WORD));
    let width = strings.next()?.len();
    let is_even = strings.clone().count() > 0 && strings.all(|it| it.len() == width);
    let parts = symbols.split('"').zip([false, true].into_iter().cycle());
    let bare = |it| " \t,[]".contains(it);
    let parts = parts.map(|(it, is_row)| it.replace(|it| !is_row && bare(it), GONE));
    let is_list = is_even && width > 2 && symbols.matches('[').count() < 3;
    is_list.then(|| parts.collect::<Vec<_>>().join("\n"))
}

/// The line without its quotes. A pair with nothing visible inside is an empty cell.
fn unquoted(line: &str) -> String {
    let parts: Vec<_> = line.split('"').collect();
    let quote = |place: usize| match place {
        0 => "",
        _ if parts.len() == 2 && line.contains(WORD) => " ",
        _ if place % 2 == 1 && place + 1 < parts.len() && only(parts[place], " ") => ".",
        _ => GONE,
    };
    let pieces = (0..parts.len()).flat_map(|it| [quote(it), parts[it]]);
    pieces.collect()
}

/// The symbols without brackets, and whether any made a list. The innermost hold a cell or a row.
fn unbracketed(symbols: &str) -> (String, bool) {
    let (mut plain, mut has_lists) = (String::new(), false);
    for piece in symbols.split_inclusive(']') {
        let pair = piece.strip_suffix(']').and_then(|it| it.rsplit_once('['));
        let (before, inner) = pair.unwrap_or((piece, ""));
        let is_worded = before.rfind(WORD) > before.rfind('\n');
        // A caption may have such asides as `(1, 2)` and `(1-7)`.
        let items = inner.split([' ', ',']).filter(|it| !it.is_empty());
        let is_aside = is_worded && !has(before, "[") && items.count() < 3;
        let is_list = cells(inner).len() > 1 && !is_aside && !inner.contains(WORD);
        has_lists |= is_list;
        plain += &before.replace(|it| matches!(it, '[' | ']') || has_lists && it == ',', " ");
        if is_list {
            let row = inner.trim_end();
            let row = row.strip_suffix(',').unwrap_or(row);
            let row = row.replace(['\n', '\t'], " ");
            let open = if is_worded { "\n" } else { GONE };
            plain.extend([open, &row, &GONE.repeat(inner.len() - row.len()), "\n"]);
        } else if pair.is_some() {
            let is_blank = !inner.is_empty() && only(inner, " ");
            plain.extend([if is_blank { "." } else { " " }, inner, " "]);
        }
    }
    (plain, has_lists)
}
