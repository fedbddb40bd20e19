//! What the fuzz targets share. Each checks that its reader does not panic, and that whatever it
//! accepts can be written and read back.

use inarow::{Game, PartialRules, Record, RecordFormat, Variant};

const FORMATS: [RecordFormat; 3] = [RecordFormat::Link, RecordFormat::Psq, RecordFormat::Sgf];

/// Rules from the first five bytes, and text from the rest.
pub fn rules_and_text(data: &[u8]) -> Option<(PartialRules, String)> {
    let (&[rows, cols, k, flags, variant], text) = data.split_first_chunk()?;
    let given = |byte: u8| (byte < 128).then_some(byte.into());
    let mut rules = PartialRules::default();
    (rules.rows, rules.cols, rules.k) = (given(rows), given(cols), given(k));
    rules.players = Some(usize::from(flags % 8) + 2);
    (rules.gravity, rules.exact) = (Some(flags & 8 != 0), Some(flags & 16 != 0));
    rules.first = Some(usize::from(flags >> 5 & 1) + 1);
    rules.variant = Variant::ALL
        .get(usize::from(variant) % (Variant::ALL.len() + 1))
        .copied();
    Some((rules, inarow::decode(text).ok()?.into_owned()))
}

pub fn check_round_trips(game: &Game) {
    let from_board = Game::from_board(&game.board(), game.rules());
    let expected = (!game.rules().variant().needs_moves()).then(|| game.board());
    assert_eq!(from_board.ok().map(|copy| copy.board()), expected);
    for format in FORMATS {
        if let Ok(file) = game.to_record(format) {
            assert_eq!(Game::from_record(file.as_bytes()).as_ref(), Ok(game));
        }
    }
}

/// Reads a record that starts with `prefix`, which picks the format.
pub fn check_record(prefix: &str, rest: &[u8]) {
    let Ok(record) = Record::read(&[prefix.as_bytes(), rest].concat()) else {
        return;
    };
    check_round_trips(&record.tree.main_line());
    for format in FORMATS {
        if let Ok(file) = record.tree.to_record(format) {
            let copy = Record::read(file.as_bytes()).map(|copy| copy.tree);
            assert_eq!(copy.as_ref(), Ok(&record.tree));
        }
    }
}
