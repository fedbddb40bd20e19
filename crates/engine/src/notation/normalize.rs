//! Undoes what keyboards and word processors do to plain text.

/// The plain, upper-case character that was meant, or `None` for one that carries no meaning:
/// quotation marks and invisible characters.
pub(crate) fn normalize(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET)?,
        _ => c,
    };
    Some(match narrow {
        '"' | '\'' | '`' | '‘'..='‟' | '«' | '»' | '‹' | '›' | '′' | '″' | '「'..='』' =>
        {
            return None;
        }
        // Zero-width characters, direction marks, variation selectors and the byte-order mark.
        '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'
        | '\u{fe00}'..='\u{fe0f}'
        | '\u{feff}' => return None,
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' => '\t',
        '‐' | '‑' | '‒' | '−' | 'ー' | '﹣' => '-',
        '、' => ',',
        '。' | '·' | '・' | '•' => '.',
        space if space.is_whitespace() => ' ',
        other => other.to_ascii_uppercase(),
    })
}

/// A character as it was meant, and where it was typed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Character {
    pub plain: char,
    /// The byte offset in the text.
    pub offset: usize,
}

/// The meaningful characters of `text`.
pub(crate) fn characters(text: &str) -> impl Iterator<Item = Character> + Clone {
    text.char_indices().filter_map(|(offset, c)| {
        Some(Character {
            plain: normalize(c)?,
            offset,
        })
    })
}
