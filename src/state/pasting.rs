//! Where a file or pasted text leads.

use std::rc::Rc;

use inarow::{FlatTree, ReadError, Record, SyntaxErrorKind, decode};

use super::{LIVE_GAME, Problem, State, Table, Tool, View};
use crate::stored::export::{self, ImportError};

/// The record that was last opened.
#[derive(Clone)]
pub struct Opened {
    pub(super) id: String,
    /// Why parts of its file were left out.
    pub skipped: Rc<[ReadError]>,
    pub rules_are_inferred: bool,
}

impl State {
    pub(super) fn open(&mut self, file: &[u8]) -> Result<(), Problem> {
        // A library may be too large to decode, and is then UTF-8 as it was written.
        let text = decode(file);
        let library = text.as_ref().map_or(file, |text| text.as_bytes());
        if export::is_meant(library) {
            let imported = self.import(library);
            if self.imported.is_some() {
                self.view = View::Games;
            }
            return imported;
        }
        let (text, record) = (text.map_err(Problem::Record)?, Record::read(file));
        if let (Err(_), Some(start)) = (&record, text.find(LIVE_GAME)) {
            return self.visit(text[start..].trim_end());
        }
        // Solve keeps its own rules where they fit, and shows a board that is impossible.
        if self.view == View::Solve && is_meant_as_board(&record) {
            Rc::make_mut(&mut self.board).paste(&text);
            return Ok(());
        }
        let mut record = record.map_err(|error| match syntax(&error) {
            Some(SyntaxErrorKind::NotARecord) if self.view == View::Games => {
                Problem::Import(ImportError::NotALibrary)
            }
            _ => Problem::Record(error),
        })?;
        self.pending = None;
        if let Some(link) = record.link.take() {
            return self.open_link(link);
        }
        self.open_record(record);
        Ok(())
    }

    /// Adds a record's game, unless the library has it just as it is, and shows its last position.
    fn open_record(&mut self, record: Record) {
        let flat = FlatTree::new(&record.tree);
        let mut games = self.library.games().iter();
        let known = games
            .find(|game| game.tree.is_same_game(&flat))
            .map(|game| game.id.clone());
        self.table = known.and_then(|id| self.table_of(&id)).unwrap_or_else(|| {
            let mut table = Table::new(self.new_id(), record.tree, &[]);
            table.is_record = true;
            table
        });
        self.change_table(|table| table.go_to(table.timeline().tree().main_end()));
        self.opened = Some(Opened {
            id: self.table.id.clone(),
            skipped: record.skipped.into(),
            rules_are_inferred: record.rules_are_inferred,
        });
        (self.view, self.tool) = (View::Play, Some(Tool::Moves));
    }
}

fn is_meant_as_board(record: &Result<Record, ReadError>) -> bool {
    use SyntaxErrorKind::{AmbiguousDigits, NotARecord, NotText};
    match record {
        Ok(record) => record.rules_are_inferred && record.game.history().is_empty(),
        Err(ReadError::Position(_)) => true,
        Err(error) => {
            syntax(error).is_some_and(|it| !matches!(it, NotARecord | NotText | AmbiguousDigits))
        }
    }
}

fn syntax(error: &ReadError) -> Option<&SyntaxErrorKind> {
    match error {
        ReadError::Syntax(error) => Some(&error.kind),
        _ => None,
    }
}
