//! The structure of an SGF file: `(;A[1]B[2][3];C[4](;variation)(;variation))`.

use super::ReadError;
use crate::limits;

/// One value of a property on the main line.
pub(super) struct Property<'a> {
    /// Old files spell names out (`AddBlack`); only the capitals count.
    name: &'a str,
    /// With its escapes.
    pub value: &'a str,
    /// The byte offset of the value.
    pub offset: usize,
}

impl Property<'_> {
    pub fn name(&self) -> String {
        let capitals: String = self.name.chars().filter(char::is_ascii_uppercase).collect();
        if capitals.is_empty() {
            self.name.to_ascii_uppercase()
        } else {
            capitals
        }
    }

    /// The value without its escapes.
    pub fn text(&self) -> String {
        let unified = self.value.replace("\r\n", "\n");
        let mut chars = unified.chars();
        let mut text = String::new();
        while let Some(c) = chars.next() {
            text.extend(if c == '\\' {
                chars.next().filter(|&c| c != '\n')
            } else {
                Some(c)
            });
        }
        text
    }
}

/// The byte offset of the first game tree.
pub(super) fn start(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices('(').map(|(offset, _)| offset);
    brackets.find(|offset| text[offset + 1..].trim_start().starts_with(';'))
}

/// Walks the game tree at `start`, and hands over each property of its main line.
///
/// In a `misencoded` file, the second byte of a Chinese or Japanese character may look like `\`
/// or `]`.
pub(super) fn main_line<'a>(
    text: &'a str,
    start: usize,
    misencoded: bool,
    mut visit: impl FnMut(Property<'a>) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut rest = &text[start..];
    let mut depth = 0;
    // The main line takes the first branch each time, so it ends at the first `)`.
    let mut on_main_line = true;
    let mut name = None;
    loop {
        rest = rest.trim_start();
        let offset = text.len() - rest.len();
        let mut length = 1;
        match (rest.chars().next(), name.take()) {
            (Some('('), _) if depth == limits::SGF_NESTING => {
                return Err(ReadError::TooLarge {
                    limit: depth,
                    unit: "nested variations",
                });
            }
            (Some('('), _) => depth += 1,
            (Some(')'), _) if depth == 1 => return Ok(()),
            (Some(')'), _) => (depth, on_main_line) = (depth - 1, false),
            (Some(';'), _) => {}
            (Some('['), Some(owner)) => {
                let unclosed = || ReadError::syntax_at(text, offset, "this [ is never closed");
                let value = value(&rest[1..], misencoded).ok_or_else(unclosed)?;
                if on_main_line {
                    visit(Property {
                        name: owner,
                        value,
                        offset: offset + 1,
                    })?;
                }
                (name, length) = (Some(owner), value.len() + 2);
            }
            (Some(c), _) if c.is_ascii_alphabetic() => {
                let word = property_name(rest).ok_or_else(|| {
                    ReadError::unexpected(text, offset, "a property such as B[hh]")
                })?;
                (name, length) = (Some(word), word.len());
            }
            _ => {
                return Err(ReadError::unexpected(
                    text,
                    offset,
                    "a property, \";\" or \")\"",
                ));
            }
        }
        rest = &rest[length..];
    }
}

/// The name that `text` starts with, if a value follows it.
fn property_name(text: &str) -> Option<&str> {
    const LONGEST: usize = 32;
    let length = text
        .bytes()
        .take(LONGEST)
        .take_while(u8::is_ascii_alphabetic)
        .count();
    text[length..]
        .trim_start()
        .starts_with('[')
        .then_some(&text[..length])
}

/// The text up to the bracket that closes a value.
fn value(text: &str, misencoded: bool) -> Option<&str> {
    let closes = |offset: usize| {
        text[offset..]
            .strip_prefix(']')
            .map(str::trim_start)
            .is_some_and(|next| next.starts_with([';', '(', ')']) || property_name(next).is_some())
    };
    let bytes = text.as_bytes();
    let mut offset = 0;
    loop {
        let after_lead_byte = misencoded && offset > 0 && !bytes[offset - 1].is_ascii();
        match bytes.get(offset)? {
            b']' if !after_lead_byte || closes(offset) => return Some(&text[..offset]),
            b'\\' if !(after_lead_byte && closes(offset + 1)) => offset += 1,
            _ => {}
        }
        offset += 1;
        if offset >= bytes.len() {
            return None;
        }
    }
}
