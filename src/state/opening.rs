//! Where an address, a link or a file leads. Nothing that is opened replaces anything.

use inarow::{FlatTree, Game, GameTree, Link, Record, Seat, decode};

use super::{Panel, Problem, State, Table, View};
use crate::stored::{self, Key, export};

/// How the address of a game in the library begins, if it holds nothing else of the game.
pub const OWN_GAME: &str = "#game=";

impl State {
    pub(super) fn visit(&mut self, fragment: &str) -> Result<(), Problem> {
        self.view = View::at(fragment);
        if self.view != View::Play || fragment.trim_start_matches('#').is_empty() {
            return Ok(());
        }
        let link: Link = fragment.parse().map_err(Problem::Link)?;
        let is_own = link
            .id
            .as_ref()
            .is_some_and(|id| self.table_of(id).is_some());
        if fragment.starts_with(OWN_GAME) && link.game == Game::default() && !is_own {
            return Err(Problem::NoSuchGame);
        }
        self.open_link(link)
    }

    pub(super) fn open(&mut self, file: &[u8]) -> Result<(), Problem> {
        if export::is_meant(file) {
            let imported = self.import(file);
            if self.imported.is_some() {
                self.view = View::Games;
            }
            return imported;
        }
        match Record::read(file) {
            Ok(record) => {
                self.view = View::Play;
                // Read as a record, a link would lose its seats.
                if let Ok(Ok(link)) = decode(file).map(|text| text.parse()) {
                    return self.open_link(link);
                }
                self.open_record(record);
                Ok(())
            }
            Err(_) if self.view == View::Solve => self.puzzle.paste(file),
            Err(error) => Err(Problem::Record(error)),
        }
    }

    fn open_link(&mut self, mut link: Link) -> Result<(), Problem> {
        let tool = link.show.take();
        if !link.id.as_ref().is_some_and(|id| self.was_deleted(id)) {
            self.table = self.table_at(link);
            self.keep_table();
        }
        match tool.as_deref() {
            None => {}
            Some("review") => self.start_review(),
            Some(other) => return Err(Problem::NoSuchTool(other.to_owned())),
        }
        Ok(())
    }

    /// The game that a link names or continues, or else a new one.
    pub(super) fn table_at(&mut self, link: Link) -> Table {
        let Link {
            game,
            seats,
            paused,
            id,
            ..
        } = link;
        let is_empty = game.history().is_empty();
        let mut own = id.as_ref().and_then(|id| self.table_of(id));
        // The game may have gone on since its address was written, or failed to be saved.
        if let Some(table) = own.take_if(|table| is_empty || table.holds(&game)) {
            let waits = table.waits || paused && table.game().history() == game.history();
            return table.with_waiting(waits);
        }
        let series = self.library.series(game.rules(), &seats).number;
        let own = own.and_then(|mut table| table.continue_to(&game, series).then_some(table));
        let table = own
            .or_else(|| self.continued(&game, &seats))
            .unwrap_or_else(|| {
                // An empty game is not in the library yet, but tabs that show it share its moves.
                let is_free = |id: &String| {
                    is_empty
                        && stored::is_id(id)
                        && self.library.damaged_text(&Key::Game(id.clone())).is_none()
                };
                let id = id.filter(is_free).unwrap_or_else(|| self.new_id());
                Table::new(id, GameTree::new(&game), &seats)
            });
        table.with_waiting(paused)
    }

    /// The game of the library that `game` continues, at the end of `game` and with these seats.
    pub(super) fn continued(&mut self, game: &Game, seats: &[Seat]) -> Option<Table> {
        let id = self.library.continued_by(game)?.id.clone();
        let mut table = self.table_of(&id)?;
        table.seat(seats.to_vec());
        let series = self.library.series(game.rules(), seats).number;
        table.continue_to(game, series).then_some(table)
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
        self.table.go_to(self.table.timeline().tree().main_end());
        self.keep_table();
        self.skipped = Some((self.table.id.clone(), record.skipped));
        self.panel = Some(Panel::Learn);
    }
}
