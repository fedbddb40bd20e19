//! From bytes to text.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::ReadError;

/// The text of a file, without its byte-order mark. It is UTF-16 or UTF-8, or failing those, in
/// the encoding that an SGF file's `CA` names, or else Windows-1252.
///
/// ```
/// assert_eq!(inarow::decode(b"\xff\xfeh\x008\x00")?, "h8");
/// assert_eq!(inarow::decode(b"(;CA[gb2312]PB[\xc0\xee])")?, "(;CA[gb2312]PB[李])");
/// # Ok::<(), inarow::ReadError>(())
/// ```
///
/// # Errors
///
/// The file is longer than [`limits::TEXT_BYTES`](crate::limits::TEXT_BYTES).
pub fn decode(file: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    decode_or_guess(file).map(|(text, _)| text)
}

/// The same, and whether the text may have been decoded wrongly, here or before.
pub(super) fn decode_or_guess(file: &[u8]) -> Result<(Cow<'_, str>, bool), ReadError> {
    ReadError::check_size(file.len())?;
    // A file that an editor has saved as UTF-8 still has its old `CA`.
    let utf8 = || str::from_utf8(file).is_ok().then_some(UTF_8);
    let encoding = utf16(file).or_else(utf8).or_else(|| declared(file));
    let (text, used, _) = encoding.unwrap_or(WINDOWS_1252).decode(file);
    let is_doubtful = used == WINDOWS_1252 || text.contains(char::REPLACEMENT_CHARACTER);
    Ok((text, is_doubtful))
}

/// A stream that can be split at its line breaks, for [`decode`] to read a line at a time. UTF-16
/// becomes UTF-8, and any other bytes stay as they are.
///
/// ```
/// let text = std::io::read_to_string(inarow::transcode(&b"h\x008\x00"[..])?)?;
/// assert_eq!(text, "h8");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// The stream cannot be read.
pub fn transcode(mut stream: impl BufRead) -> io::Result<impl Read> {
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(utf16(stream.fill_buf()?));
    Ok(builder.utf8_passthru(true).build(stream))
}

/// UTF-16 without a byte-order mark. The library finds one that has it.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// The encoding that `CA` names, unless the bytes show that it is wrong.
fn declared(file: &[u8]) -> Option<&'static Encoding> {
    let names = |place: &[u8]| place.eq_ignore_ascii_case(b"CA[");
    let value = &file[file.windows(3).position(names)? + 3..];
    let encoding = Encoding::for_label(value.split(|&byte| byte == b']').next()?)?;
    let is_sound = |it: &&'static Encoding| it.is_ascii_compatible() && !it.decode(file).2;
    Some(encoding).filter(is_sound)
}
