//! The structure of an SGF file: `(;A[1]B[2][3];C[4](;variation)(;variation))`.

use std::borrow::Cow;

use crate::limits;
use crate::notation::{Expected, ReadError, SyntaxErrorKind};

pub(super) enum Token<'a> {
    /// The start of a variation, or of the game.
    Open,
    Close,
    Node(Vec<Property<'a>>),
}

impl<'a> Token<'a> {
    pub fn properties(&self) -> &[Property<'a>] {
        match self {
            Self::Node(properties) => properties,
            Self::Open | Self::Close => &[],
        }
    }
}

/// One value of a property.
pub(super) struct Property<'a> {
    pub name: Cow<'a, str>,
    /// With its escapes.
    pub value: &'a str,
    /// The byte offset of the value.
    pub offset: usize,
}

impl Property<'_> {
    /// The text, unless it is blank.
    pub fn words(&self) -> Option<String> {
        Some(self.text()).filter(|text| !text.trim().is_empty())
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
pub(in crate::notation) fn start(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices('(').map(|(offset, _)| offset);
    brackets.find(|offset| text[offset + 1..].trim_start().starts_with(';'))
}

/// The last property with this name.
pub(super) fn last<'a>(properties: &[&'a Property<'a>], name: &str) -> Option<&'a Property<'a>> {
    properties.iter().copied().rfind(|it| it.name == name)
}

/// The game tree at `start`, and the offset after its last `)`.
///
/// In Chinese and Japanese encodings, the second byte of a letter may be that of `\` or `]`. Under
/// a wrong label, a value then ends too late or too early. Where that would lose a property without
/// breaking the syntax, a file whose label is `in_doubt` is refused.
pub(super) fn parse(
    text: &str,
    start: usize,
    in_doubt: bool,
) -> Result<(Vec<Token<'_>>, usize), ReadError> {
    let (mut rest, mut tokens) = (&text[start..], Vec::new());
    let (mut depth, mut name) = (0, None);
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
            (Some('('), _) => {
                tokens.push(Token::Open);
                depth += 1;
            }
            (Some(')'), _) => {
                tokens.push(Token::Close);
                depth -= 1;
                if depth == 0 {
                    return Ok((tokens, offset + 1));
                }
            }
            // Only a node that has properties needs ending.
            (Some(';'), _)
                if tokens
                    .last()
                    .is_some_and(|last| !last.properties().is_empty()) =>
            {
                tokens.push(Token::Node(Vec::new()));
            }
            (Some(';'), _) => {}
            (Some('['), Some(owner)) => {
                let unclosed =
                    || ReadError::syntax_at(text, offset, SyntaxErrorKind::UnclosedValue);
                let value = value(&rest[1..]).ok_or_else(unclosed)?;
                if in_doubt && may_hide_property(value) {
                    return Err(ReadError::syntax_at(
                        text,
                        offset,
                        SyntaxErrorKind::WrongEncoding,
                    ));
                }
                let property = Property {
                    name: short_name(owner),
                    value,
                    offset: offset + 1,
                };
                match tokens.last_mut() {
                    Some(Token::Node(properties)) => properties.push(property),
                    _ => tokens.push(Token::Node(vec![property])),
                }
                (name, length) = (Some(owner), value.len() + 2);
            }
            (Some(c), _) if c.is_ascii_alphabetic() => {
                let word = property_name(rest)
                    .ok_or_else(|| ReadError::unexpected(text, offset, Expected::Property))?;
                (name, length) = (Some(word), word.len());
            }
            _ => return Err(ReadError::unexpected(text, offset, Expected::PropertyOrEnd)),
        }
        rest = &rest[length..];
    }
}

/// Old files spell names out (`AddBlack`); only the capitals count.
fn short_name(name: &str) -> Cow<'_, str> {
    match name.bytes().filter(u8::is_ascii_uppercase).count() {
        0 => name.to_ascii_uppercase().into(),
        capitals if capitals == name.len() => name.into(),
        _ => name.chars().filter(char::is_ascii_uppercase).collect(),
    }
}

/// The name that `text` starts with, if a value follows it.
pub(super) fn property_name(text: &str) -> Option<&str> {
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
fn value(text: &str) -> Option<&str> {
    let mut is_escaped = false;
    let end = text.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })?;
    Some(&text[..end])
}

/// Whether a value ends like `é\];B[hh`: as if its `\` were half of a letter, and it had run on into
/// the next property.
pub(super) fn may_hide_property(value: &str) -> bool {
    value.rsplit_once("\\]").is_some_and(|(before, after)| {
        let next = after.trim_start_matches(|c: char| c.is_whitespace() || ";()".contains(c));
        before.ends_with(|c: char| !c.is_ascii())
            && property_name(next).is_some_and(|name| !name.is_empty())
    })
}
