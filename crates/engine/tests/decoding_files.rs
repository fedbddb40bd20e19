//! A file is decoded once, by its label. One with a wrong label opens whole or is refused.

use encoding_rs::{BIG5, GBK, SHIFT_JIS};
use inarow::{ErrorCode, Fault, ReadError, Record, RecordFormat, SyntaxErrorKind, decode, limits};

fn moves(file: &[u8]) -> Result<String, ReadError> {
    Record::read(file).map(|record| record.tree.main_line().moves())
}

#[test]
fn the_mark_or_ca_names_the_encoding() {
    for (start, bytes, name) in [
        ("(;CA[Shift_JIS]", &b"\x95\x5c"[..], "表"),
        ("(;ca[ windows-1251 ]", b"\xc8\xe2\xe0\xed", "Иван"),
        ("(;CA[ISO-8859-1]", b"Ren\xe9e", "Renée"),
        ("(;CA[gb2312]", "李".as_bytes(), "李"),
        ("\u{feff}(;CA[gb2312]", b"\xc3\xa9\xff", "é\u{fffd}"),
        ("(;CA[nonsense]", b"Ren\xe9e", "Ren\u{fffd}e"),
        ("(;CA[hz-gb-2312]", b"Ren\xe9e", "Ren\u{fffd}e"),
    ] {
        let file = [start.as_bytes(), b"PB[", bytes, b"];B[hh])"].concat();
        let tree = Record::read(&file).unwrap().tree;
        assert_eq!(tree.names()[0].as_deref(), Some(name));
        assert_eq!(tree.main_line().moves(), "h8");
    }
}

#[test]
fn a_bad_byte_spoils_only_itself() {
    for (file, text) in [
        (&b"\xc3\xa9\xff\xe2\x9d\x8c"[..], "é\u{fffd}❌"),
        (b"\xef\xbb\xbf\xc3\xa9\xff!", "é\u{fffd}!"),
        (b"\xff\xfeh\0\0\xd8!\0", "h\u{fffd}!"),
        (b"\xfe\xff\0h\0", "h\u{fffd}"),
    ] {
        assert_eq!(decode(file).unwrap(), text);
    }
}

/// The second byte of each of these letters is that of `\` or `]`.
#[test]
fn a_wrong_encoding_loses_no_move_in_silence() {
    for (encoding, letters) in [(GBK, "誠誡"), (SHIFT_JIS, "表ゾ"), (BIG5, "功包")] {
        for letter in letters.chars() {
            assert!(matches!(
                encoding.encode(&letter.to_string()).0[..],
                [_, b'\\' | b']']
            ));
            for form in [
                "(;PW[#];B[hh];W[ig];B[jf])",
                "(;PW[#]SZ[19];B[jj];W[ki];B[lh])",
                "(;PB[#]PW[#]\n;B[hh];W[ig];B[jf])",
                "(;B[hh];W[ig]C[#];B[jf])",
                "(;B[hh]C[(#)];W[ig];B[jf])",
                "(;B[hh]C[a # b];W[ig];B[jf])",
                "(;B[hh]C[#](;W[ig];B[jf])(;W[aa]))",
            ] {
                let text = form.replace('#', &letter.to_string());
                if let Ok(read) = moves(&encoding.encode(&text).0) {
                    assert_eq!(Ok(read), moves(text.as_bytes()), "{text}");
                }
            }
        }
    }
}

#[test]
fn the_refusal_names_the_encoding_as_the_cause() {
    for file in [
        &b"(;CA[UTF-8]C[\x95\\];B[hh])"[..],
        b"(;CA[UTF-8]C[(\x83])];B[hh])",
        b"(;CA[ISO-8859-1]PW[\x95\\];B[hh];W[ig])",
    ] {
        let Err(ReadError::Syntax(error)) = moves(file) else {
            panic!("{file:?}");
        };
        assert_eq!(error.kind, SyntaxErrorKind::WrongEncoding);
    }
}

#[test]
fn an_escape_after_an_accent_holds_where_the_encoding_is_right() {
    assert_eq!(moves(r"(;B[hh]C[é\];W[ig])".as_bytes()).unwrap(), "h8");
    assert_eq!(moves(b"(;CA[latin2];B[hh]C[\xe9\\];W[ig])").unwrap(), "h8");
}

#[test]
fn a_saved_comment_is_never_taken_for_a_wrong_encoding() {
    let file = "(;PB[\u{fffd}];B[hh]C[é\\]\\;W[ig];W[aa]C[\u{fffd}])";
    let tree = file.parse::<Record>().unwrap().tree;
    let saved = tree.to_record(RecordFormat::Sgf).unwrap();
    assert_eq!(Record::read(saved.as_bytes()).unwrap().tree, tree);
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
