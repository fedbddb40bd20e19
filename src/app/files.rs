//! Where files and pasted text lead.

use inarow::{Form, PartialRules, ReadError, Record, SyntaxErrorKind};

use super::{State, Tool, View};
use crate::analysis::{self, Edit};
use crate::browser::files::File;
use crate::friend::LIVE_GAME;
use crate::library::is_export;
use crate::table::Table;
use crate::words::Problem;

/// The record that was last opened.
pub struct Opened {
    id: String,
    /// Why parts of its file were left out.
    pub skipped: Vec<ReadError>,
    pub rules_are_inferred: bool,
}

impl State {
    /// What there is to say of this game's file, if it has just been opened.
    pub fn opened(&self) -> Option<&Opened> {
        self.opened.as_ref().filter(|it| it.id == self.table.id())
    }

    /// One game is shown. Several, in one file or more, are added to the library, and that is shown.
    pub(super) fn open(&mut self, files: Vec<File>) -> Result<(), Problem> {
        let (mut is_alone, mut problems) = (files.len() == 1, Vec::new());
        for File { name, text } in files {
            let opened = match text {
                Err(reason) => Err(Problem::File(name.clone(), reason)),
                Ok(text) if is_export(&text) => self.library.import(&text),
                Ok(text) if is_alone && games(&text).len() == 1 => self.open_text(text),
                Ok(text) => {
                    is_alone = false;
                    problems.extend(self.import_games(&name, &text));
                    Ok(())
                }
            };
            problems.extend(opened.err().map(|problem| (name, problem)));
        }
        if self.library.has_imported() {
            self.view = View::Games;
        }
        match problems.pop_if(|_| is_alone) {
            Some((_, problem)) => Err(problem),
            None if problems.is_empty() => Ok(()),
            None => Err(Problem::InFiles(problems)),
        }
    }

    /// Adds each game of a file, and returns their problems. A game of a collection has its number.
    fn import_games(&mut self, name: &str, text: &str) -> Vec<(String, Problem)> {
        let games = games(text);
        let count = games.len();
        let place = |number: usize| match count {
            1 => name.to_owned(),
            _ => format!("#{number} {name}").trim_end().to_owned(),
        };
        (1..)
            .zip(games)
            .filter_map(|(number, game)| Some((place(number), self.import_record(game).err()?)))
            .collect()
    }

    fn import_record(&mut self, record: Result<Record, ReadError>) -> Result<(), Problem> {
        let record = record.map_err(Problem::Record)?;
        let seats = record.link.as_ref().map_or(&[][..], |link| &link.seats);
        self.library
            .import_tree(record.tree, seats, record.link.is_none());
        let skipped = record.skipped.into_iter().next();
        skipped.map_or(Ok(()), |reason| Err(Problem::Skipped(reason)))
    }

    fn open_text(&mut self, text: String) -> Result<(), Problem> {
        let record = text.parse::<Record>();
        if let (Err(_), Some(start)) = (&record, text.find(LIVE_GAME)) {
            return self.visit(text[start..].trim_end());
        }
        // Solve keeps its own rules where they fit, and shows a board that is impossible.
        if self.view == View::Solve && is_meant_as_board(&record) {
            let paste = analysis::Action::Edit(Edit::Paste(text));
            return self
                .analysis
                .apply(paste, &mut self.table, &mut self.library)
                .map(drop);
        }
        let record = record.map_err(|error| match syntax(&error) {
            Some(SyntaxErrorKind::NotARecord) if self.view == View::Games => Problem::NotALibrary,
            _ => Problem::Record(error),
        })?;
        self.friends.cancel();
        if let Some(link) = &record.link {
            return self.open_link(link);
        }
        let entry = self.library.entry_for(record.tree, &[], true);
        self.table = Table::open(entry, &mut self.library);
        self.table.go_to(self.table.played().tree().main_end());
        self.opened = Some(Opened {
            id: self.table.id().to_owned(),
            skipped: record.skipped,
            rules_are_inferred: record.rules_are_inferred,
        });
        (self.view, self.tool) = (View::Play, Some(Tool::Moves));
        Ok(())
    }
}

fn games(text: &str) -> impl ExactSizeIterator<Item = Result<Record, ReadError>> {
    Record::parse_all(text, PartialRules::default())
}

fn is_meant_as_board(record: &Result<Record, ReadError>) -> bool {
    use SyntaxErrorKind::{NotARecord, NotText};
    match record {
        Ok(record) if matches!(record.form, Form::Psq | Form::Sgf) => false,
        Ok(record) => record.rules_are_inferred && record.tree.variations().next().is_none(),
        Err(ReadError::Position(_)) => true,
        Err(error) => syntax(error).is_some_and(|it| !matches!(it, NotARecord | NotText)),
    }
}

fn syntax(error: &ReadError) -> Option<&SyntaxErrorKind> {
    match error {
        ReadError::Syntax(error) => Some(&error.kind),
        _ => None,
    }
}
