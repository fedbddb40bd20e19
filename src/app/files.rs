//! Where files and pasted text lead.

use inarow::{Form, PartialRules, ReadError, Record, SyntaxErrorKind};

use super::{State, Tool, View};
use crate::analysis::{self, Edit};
use crate::browser::files::File;
use crate::friend::LIVE_GAME;
use crate::library::{is_export, linked, seated};
use crate::table::Table;
use crate::words::Problem;

/// The record that was last opened.
pub struct Opened {
    id: String,
    /// Why parts of its file were left out.
    pub skipped: Vec<ReadError>,
    /// What it was read as, if it could have been taken for something else.
    pub form: Option<Form>,
    pub rules_are_inferred: bool,
}

/// A text that fits several readings, of which a person has yet to choose one.
pub struct Question {
    /// The name of its file, if it came with others. Then it is added, and not shown.
    pub name: Option<String>,
    pub readings: Vec<Record>,
}

impl State {
    /// What there is to say of this game's file, if it has just been opened.
    pub fn opened(&self) -> Option<&Opened> {
        self.opened.as_ref().filter(|it| it.id == self.table.id())
    }

    /// One game is shown. Several, in one file or more, are added to the library, and that is shown.
    pub(super) fn open(&mut self, files: Vec<File>) -> Result<(), Problem> {
        let (mut is_alone, mut problems) = (files.len() == 1, Vec::new());
        self.questions.clear();
        for File { name, text } in files {
            let opened = match text {
                Err(reason) => Err(Problem::File(name.clone(), reason)),
                Ok(text) if is_export(&text) => self.library.import(&text),
                Ok(text) if is_alone && games(&text).len() == 1 => self.open_text(text),
                Ok(text) => {
                    is_alone = false;
                    self.import_games(&name, &text, &mut problems);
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

    /// Takes this reading of the first question, or with `None` none of them.
    pub(super) fn answer(&mut self, reading: Option<usize>) -> Result<(), Problem> {
        let Some(Question { name, readings }) = self.questions.pop_front() else {
            return Ok(());
        };
        match reading.and_then(|place| readings.into_iter().nth(place)) {
            Some(record) if name.is_none() => return self.open_record(record),
            Some(record) => self.library.import_records([record]),
            None => {}
        }
        Ok(())
    }

    /// Adds each game of a file. One of a collection is named with its number.
    fn import_games(&mut self, name: &str, text: &str, problems: &mut Vec<(String, Problem)>) {
        let games = games(text);
        let count = games.len();
        let records = (1..).zip(games).filter_map(|(number, game)| {
            let name = match count {
                1 => name.to_owned(),
                _ => format!("#{number} {name}").trim_end().to_owned(),
            };
            match game {
                Ok(record) => {
                    if let Some(Err(error)) = record.link.as_ref().map(linked) {
                        problems.push((name, Problem::LinkedTerms(error)));
                        return None;
                    }
                    let skipped = record.skipped.first().cloned();
                    problems.extend(skipped.map(|reason| (name, Problem::Skipped(reason))));
                    return Some(record);
                }
                Err(ReadError::Ambiguous(readings)) => {
                    let name = Some(name);
                    self.questions.push_back(Question { name, readings });
                }
                Err(error) => problems.push((name, Problem::Record(error))),
            }
            None
        });
        self.library.import_records(records);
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
        match record {
            Ok(record) => self.open_record(record),
            Err(ReadError::Ambiguous(readings)) => {
                let name = None;
                self.questions.push_back(Question { name, readings });
                Ok(())
            }
            Err(ReadError::Syntax(error))
                if error.kind == SyntaxErrorKind::NotARecord && self.view == View::Games =>
            {
                Err(Problem::NotALibrary)
            }
            Err(error) => Err(Problem::Record(error)),
        }
    }

    fn open_record(&mut self, record: Record) -> Result<(), Problem> {
        self.friends.cancel();
        if let Some(link) = &record.link {
            return self.open_link(link);
        }
        let entry = self.library.entry_for(seated(record.tree, &[]), true);
        self.table = Table::open(entry, &mut self.library);
        self.table.go_to(self.table.played().tree().main_end());
        self.opened = Some(Opened {
            id: self.table.id().to_owned(),
            skipped: record.skipped,
            form: Some(record.form).filter(|form| form.notice().is_some()),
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
    let is_board = |record: &Record| matches!(record.form, Form::Board(_));
    match record {
        Ok(record) => is_board(record),
        Err(ReadError::Ambiguous(readings)) => readings.iter().all(is_board),
        Err(ReadError::Position(_)) => true,
        Err(ReadError::Syntax(error)) => !matches!(error.kind, NotARecord | NotText),
        Err(_) => false,
    }
}
