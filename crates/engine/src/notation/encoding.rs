use std::borrow::Cow;

use super::ReadError;

/// What Windows-1252 has at the bytes 0x80 to 0x9f. Elsewhere a byte is its own code point.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The text of a file, without its byte-order mark: UTF-8, UTF-16 in either byte order, or
/// failing those, Windows-1252.
///
/// ```
/// assert_eq!(inarow::decode(b"\xff\xfeh\x008\x00")?, "h8");
/// # Ok::<(), inarow::ReadError>(())
/// ```
///
/// # Errors
///
/// The file is longer than [`limits::TEXT_BYTES`](crate::limits::TEXT_BYTES).
pub fn decode(file: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    ReadError::check_size(file.len())?;
    Ok(match file {
        [0xff, 0xfe, rest @ ..] | rest @ [1..=255, 0, ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..=255, ..] => utf16(rest, u16::from_be_bytes).into(),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => text.into(),
            Err(_) => rest.iter().copied().map(windows_1252).collect(),
        },
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::from_utf16_lossy(&pairs.iter().copied().map(unit).collect::<Vec<_>>());
    text.extend(odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER));
    text
}

fn windows_1252(byte: u8) -> char {
    match byte {
        0x80..=0x9f => WINDOWS_1252
            .chars()
            .nth(usize::from(byte - 0x80))
            .unwrap_or_default(),
        _ => byte.into(),
    }
}
