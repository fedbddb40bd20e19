//! A file opens alike through `Record::read`, and through a caller's decoder and `parse`.

use std::cell::RefCell;

use encoding_rs::Encoding;
use inarow::{ErrorCode, Fault, Record, decode, decode_with, limits};

/// As a browser's `TextDecoder` with `fatal` set.
fn strictly(label: &str, bytes: &[u8]) -> Option<String> {
    let encoding = Encoding::for_label_no_replacement(label.as_bytes())?;
    let (text, is_malformed) = encoding.decode_with_bom_removal(bytes);
    (!is_malformed).then(|| text.into_owned())
}

fn moves(file: &[u8]) -> String {
    let record: Record = decode_with(file, strictly).unwrap().parse().unwrap();
    assert_eq!(Record::read(file).as_ref(), Ok(&record));
    record.tree.main_line().moves()
}

#[test]
fn the_labels_are_tried_in_the_documented_order() {
    for (file, expected) in [
        (&b"\xff\xfeh\0"[..], "utf-16le"),
        (b"\0h", "utf-16be"),
        (b"\xef\xbb\xbf(;CA[gbk]C[\xc0\xee])", "utf-8"),
        (b"(;CA[gbk])", "utf-8"),
        (b"(;CA[gbk]C[\xc0\xee])", "utf-8 gbk"),
        (b"(;CA[gbk]C[\xff])", "utf-8 gbk windows-1252"),
        (b"(;CA[unicode]C[\xe9e])", "utf-8 windows-1252"),
        (b"(;C[\xe9])", "utf-8 windows-1252"),
    ] {
        let tried = RefCell::new(Vec::new());
        let noting = |label: &str, bytes: &[u8]| {
            if bytes == file {
                tried.borrow_mut().push(label.to_owned());
            }
            strictly(label, bytes)
        };
        assert_eq!(decode_with(file, noting), decode(file));
        assert_eq!(tried.borrow().join(" "), expected);
    }
}

#[test]
fn damaged_unicode_keeps_its_sound_characters() {
    for (file, text) in [
        (&b"\xef\xbb\xbf\xc3\xa9\xff!"[..], "é\u{fffd}!"),
        (b"\xff\xfeh\0\0\xd8!\0", "h\u{fffd}!"),
        (b"\xfe\xff\0h\0", "h\u{fffd}"),
        (b"h\0!\0\n", "h!\u{fffd}"),
    ] {
        assert_eq!(decode_with(file, strictly).unwrap(), text);
    }
}

#[test]
fn half_a_character_is_no_escape_where_the_encoding_is_a_guess() {
    for start in [&b"(;"[..], b"(;CA[ISO-8859-1]", b"\xef\xbb\xbf(;"] {
        let file = [start, b";B[hh]C[\x95\\];W[ig]C[\x83]\x83\x93];B[jf])"].concat();
        assert_eq!(moves(&file), "h8i9j10");
    }
}

#[test]
fn an_escape_after_an_accent_holds_where_the_encoding_is_known() {
    assert_eq!(moves(r"(;B[hh]C[é\];W[ig])".as_bytes()), "h8");
    assert_eq!(moves(b"(;CA[latin2];B[hh]C[\xe9\\];W[ig])"), "h8");
}

#[test]
fn text_may_begin_with_a_byte_order_mark() {
    let file = "\u{feff}Piskvorky 15x15, 1:1, 0\n8,8\n";
    assert_eq!(file.parse(), Ok(Record::read(file.as_bytes()).unwrap()));
}

#[test]
fn the_limit_counts_characters_since_decoding_may_add_bytes() {
    let record = |comment: String| format!("(;C[{comment}])").parse::<Record>();
    assert!(record("€".repeat(limits::TEXT_BYTES / 2)).is_ok());
    let error = record("e".repeat(limits::TEXT_BYTES)).unwrap_err();
    assert_eq!(error.code(), ErrorCode::TooLarge);
}
