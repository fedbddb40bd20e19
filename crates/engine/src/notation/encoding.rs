//! From bytes to text. Nothing else in the engine reads bytes.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::ReadError;

/// The label of a file's encoding, for a decoder such as a browser's `TextDecoder`: that of its
/// byte-order mark, or else of SGF's `CA`, or else UTF-8. Take an unknown label as UTF-8 too.
///
/// ```
/// assert_eq!(inarow::encoding_label(b"\xff\xfeh\x008\x00"), "utf-16le");
/// assert_eq!(inarow::encoding_label(b"(;CA[gb2312]PB[\xc0\xee])"), "gb2312");
/// assert_eq!(inarow::encoding_label(b"h8 i9"), "utf-8");
/// ```
pub fn encoding_label(file: &[u8]) -> &str {
    match file {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        [0xef, 0xbb, 0xbf, ..] => "utf-8",
        // A text editor saves UTF-8 and leaves the old `CA`, which would join a letter to its `]`.
        _ if str::from_utf8(file).is_ok() => "utf-8",
        _ => charset(file).unwrap_or("utf-8"),
    }
}

/// The value of `CA`.
fn charset(file: &[u8]) -> Option<&str> {
    let is_name = |place: &[u8]| place.eq_ignore_ascii_case(b"CA[");
    let value = &file[file.windows(3).position(is_name)? + 3..];
    str::from_utf8(value.split(|&byte| byte == b']').next()?).ok()
}

/// The text of a file in [its encoding](encoding_label), with U+FFFD for each bad sequence of
/// bytes. Only a program that calls this links the tables of the encodings.
///
/// ```
/// assert_eq!(inarow::decode(b"(;CA[gb2312]PB[\xc0\xee])")?, "(;CA[gb2312]PB[李])");
/// # Ok::<(), inarow::ReadError>(())
/// ```
///
/// # Errors
///
/// The file is longer than [`limits::TEXT_BYTES`](crate::limits::TEXT_BYTES).
pub fn decode(file: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    ReadError::check_size(file.len())?;
    let encoding = Encoding::for_label_no_replacement(encoding_label(file).as_bytes());
    Ok(encoding.unwrap_or(UTF_8).decode_with_bom_removal(file).0)
}
