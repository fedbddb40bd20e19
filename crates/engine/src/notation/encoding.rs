//! From bytes to text.

use std::io::{self, BufRead, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{ReadError, SyntaxErrorKind, sgf};

/// The encoding of a file that shows no other. It has a character for every byte.
const FALLBACK: &str = "windows-1252";

/// The text of a file, without its byte-order mark. It is UTF-16 or UTF-8, or failing those, in
/// the encoding that an SGF file's `CA` names, or else Windows-1252.
///
/// An SGF file that is taken for Windows-1252 may really be Chinese or Japanese, where half of a
/// character can look like `\` or `]`. Its escapes are then mended, so that no move is lost.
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
pub fn decode(file: &[u8]) -> Result<String, ReadError> {
    decode_with(file, |label, bytes| {
        // This call stops at the first fault, where the others go on to replace them all.
        let text = Encoding::for_label(label.as_bytes())?
            .decode_without_bom_handling_and_without_replacement(bytes)?;
        Some(text.strip_prefix('\u{feff}').unwrap_or(&text).to_owned())
    })
}

/// Like [`decode`], but with the caller's decoder, such as a browser's `TextDecoder`. A program
/// that calls only this does not link the tables of the encodings.
///
/// `decoder(label, bytes)` decodes strictly with the WHATWG encoding of that label, and removes a
/// byte-order mark. It gives `None` for an unknown label or malformed bytes. It may be called
/// several times, and with other bytes than the file's.
///
/// ```
/// let only_utf8 = |label: &str, bytes: &[u8]| {
///     let text = str::from_utf8(bytes).ok().filter(|_| label == "utf-8")?;
///     Some(text.strip_prefix('\u{feff}').unwrap_or(text).to_owned())
/// };
/// let record: inarow::Record = inarow::decode_with(b"h8 i9", only_utf8)?.parse()?;
/// assert_eq!(record.tree.main_line().moves(), "h8i9");
/// # Ok::<(), inarow::ReadError>(())
/// ```
///
/// # Errors
///
/// The file is longer than [`limits::TEXT_BYTES`](crate::limits::TEXT_BYTES), or needs
/// Windows-1252 and the decoder lacks it.
pub fn decode_with(
    file: &[u8],
    decoder: impl Fn(&str, &[u8]) -> Option<String>,
) -> Result<String, ReadError> {
    ReadError::check_size(file.len())?;
    if let Some((form, body)) = Unicode::of(file) {
        return Ok(decoder(form.label(), file).unwrap_or_else(|| form.salvage(body)));
    }
    // A file that an editor has saved as UTF-8 still has its old `CA`.
    decoder("utf-8", file)
        .or_else(|| decoder(declared(file, &decoder)?, file))
        .or_else(|| decoder(FALLBACK, file).map(sgf::mend_escapes))
        .ok_or_else(|| ReadError::syntax(SyntaxErrorKind::NotText))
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
    builder.encoding(match Unicode::of(stream.fill_buf()?) {
        Some((Unicode::Utf16Le, _)) => Some(UTF_16LE),
        Some((Unicode::Utf16Be, _)) => Some(UTF_16BE),
        Some((Unicode::Utf8, _)) | None => None,
    });
    Ok(builder.utf8_passthru(true).build(stream))
}

/// An encoding that a file's first bytes show.
#[derive(Clone, Copy)]
enum Unicode {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Unicode {
    /// The encoding, and the file without its byte-order mark. UTF-16 needs no such mark.
    fn of(file: &[u8]) -> Option<(Self, &[u8])> {
        match file {
            [0xef, 0xbb, 0xbf, body @ ..] => Some((Self::Utf8, body)),
            [0xff, 0xfe, body @ ..] | body @ [1..=255, 0, ..] => Some((Self::Utf16Le, body)),
            [0xfe, 0xff, body @ ..] | body @ [0, 1..=255, ..] => Some((Self::Utf16Be, body)),
            _ => None,
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Utf8 => "utf-8",
            Self::Utf16Le => "utf-16le",
            Self::Utf16Be => "utf-16be",
        }
    }

    /// The text of a damaged file, which a strict decoder refuses, with U+FFFD for each fault.
    fn salvage(self, body: &[u8]) -> String {
        let unit = match self {
            Self::Utf8 => return String::from_utf8_lossy(body).into_owned(),
            Self::Utf16Le => u16::from_le_bytes,
            Self::Utf16Be => u16::from_be_bytes,
        };
        let (pairs, odd_byte) = body.as_chunks();
        char::decode_utf16(pairs.iter().copied().map(unit))
            .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
            .chain(odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER))
            .collect()
    }
}

/// The label that `CA` has, if it is worth trying. An encoding has many labels, so the decoder is
/// asked what this one does.
fn declared<'a>(
    file: &'a [u8],
    decoder: &impl Fn(&str, &[u8]) -> Option<String>,
) -> Option<&'a str> {
    let names = |place: &[u8]| place.eq_ignore_ascii_case(b"CA[");
    let value = &file[file.windows(3).position(names)? + 3..];
    let label = str::from_utf8(value.split(|&byte| byte == b']').next()?).ok()?;
    // It was found in ASCII, so it cannot be right to name UTF-16.
    let keeps_ascii = decoder(label, b"CA[")? == "CA[";
    // Latin-1 is SGF's default, which editors write whatever the bytes are.
    let high_bytes: Vec<u8> = (0x80..=0xff).collect();
    let is_fallback = decoder(label, &high_bytes) == decoder(FALLBACK, &high_bytes);
    (keeps_ascii && !is_fallback).then_some(label)
}
