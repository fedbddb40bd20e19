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

/// The game tree at `start`, up to and with its last `)`.
pub(super) fn parse(text: &str, start: usize) -> Result<Vec<Token<'_>>, ReadError> {
    let is_damaged = text.contains(char::REPLACEMENT_CHARACTER);
    let lenient = is_damaged.then(|| misencoded_tokens(text, start)).flatten();
    lenient.map_or_else(|| tokens(text, start, false), Ok)
}

/// Text whose encoding was a guess, with the escapes that make [`parse`] find all its properties.
/// Only the decoder knows that it guessed, and sound text must not be read leniently.
pub(in crate::notation) fn mend_escapes(text: String) -> String {
    let Some(tokens) = start(&text).and_then(|start| misencoded_tokens(&text, start)) else {
        return text;
    };
    let (mut mended, mut copied) = (String::new(), 0);
    for Property { value, offset, .. } in tokens.iter().flat_map(Token::properties) {
        mended.push_str(&text[copied..*offset]);
        copied = offset + value.len();
        let mut chars = value.chars();
        while let Some(c) = chars.next() {
            match c {
                // A last `\` escapes nothing, and is dropped.
                '\\' => mended.extend(chars.next().into_iter().flat_map(|next| [c, next])),
                ']' => mended.push_str("\\]"),
                _ => mended.push(c),
            }
        }
    }
    mended + &text[copied..]
}

/// Where a Chinese or Japanese file was decoded as something else, the second byte of a character
/// may look like `\` or `]`. The wrong guess about that loses properties, so this reading is given
/// only if it has more of them than the strict one.
fn misencoded_tokens(text: &str, start: usize) -> Option<Vec<Token<'_>>> {
    let properties = |tokens: &[Token]| tokens.iter().flat_map(Token::properties).count();
    let lenient = tokens(text, start, true).ok()?;
    let strict = tokens(text, start, false).ok();
    strict
        .is_none_or(|strict| properties(&lenient) > properties(&strict))
        .then_some(lenient)
}

fn tokens(text: &str, start: usize, misencoded: bool) -> Result<Vec<Token<'_>>, ReadError> {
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
                    return Ok(tokens);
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
                let value = value(&rest[1..], misencoded).ok_or_else(unclosed)?;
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn texts(tokens: &[Token]) -> Vec<(String, String)> {
        let properties = tokens.iter().flat_map(Token::properties);
        properties
            .map(|property| (property.name.to_string(), property.text()))
            .collect()
    }

    proptest! {
        #![proptest_config(Config {
            cases: 2_000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn mended_text_has_the_properties_of_the_better_reading(
            text in r"\((;C\[(é\\|é\]|\\\\|\\\]|[éa;\n]){0,4}\]){1,4}\)",
        ) {
            let better = misencoded_tokens(&text, 0).or_else(|| parse(&text, 0).ok());
            let mended = mend_escapes(text.clone());
            let read = parse(&mended, 0).ok();
            prop_assert_eq!(read.as_deref().map(texts), better.as_deref().map(texts));
        }
    }
}
