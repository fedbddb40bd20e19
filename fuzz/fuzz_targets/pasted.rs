#![no_main]

use inarow::{Game, PartialRules, ReadError, Record};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let none = PartialRules::default();
    for read in [
        text.parse(),
        Record::from_board(text, none),
        Record::from_moves(text, none),
    ] {
        let records = match read {
            Ok(record) => vec![record],
            Err(ReadError::Ambiguous(records)) => {
                assert!(records.len() > 1);
                records
            }
            Err(error) => {
                assert!(!error.to_string().contains('\n'));
                continue;
            }
        };
        let games: Vec<Game> = records.iter().map(|it| it.tree.main_line()).collect();
        assert!(games.windows(2).all(|pair| pair[0] != pair[1]));
        games.iter().for_each(inarow_fuzz::check_round_trips);
    }
});
