//! What the fuzz targets share. Each checks that its reader does not panic, and that whatever it
//! accepts can be written and read back.

use inarow::{Game, PartialRules, RecordFormat};

/// Rules from the first four bytes, and text from the rest.
pub fn rules_and_text(data: &[u8]) -> Option<(PartialRules, String)> {
    let (&[rows, cols, k, flags], text) = data.split_first_chunk()?;
    let given = |byte: u8| (byte < 128).then_some(byte.into());
    let mut rules = PartialRules::default();
    (rules.rows, rules.cols, rules.k) = (given(rows), given(cols), given(k));
    rules.players = Some(usize::from(flags % 8) + 2);
    (rules.gravity, rules.exact) = (Some(flags & 8 != 0), Some(flags & 16 != 0));
    Some((rules, inarow::decode(text).ok()?.into_owned()))
}

pub fn check_round_trips(game: &Game) {
    let from_board = Game::from_board(&game.board(), game.rules());
    assert_eq!(from_board.map(|copy| copy.board()), Ok(game.board()));
    for format in [RecordFormat::Link, RecordFormat::Psq, RecordFormat::Sgf] {
        if let Ok(file) = game.to_record(format) {
            assert_eq!(Game::from_record(file.as_bytes()).as_ref(), Ok(game));
        }
    }
}

/// Reads a record that starts with `prefix`, which picks the format.
pub fn check_record(prefix: &str, rest: &[u8]) {
    if let Ok(game) = Game::from_record(&[prefix.as_bytes(), rest].concat()) {
        check_round_trips(&game);
    }
}
