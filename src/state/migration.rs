//! From format 1 to the library.
//!
//! Format 1's entry is never written, so a tab of that release can go on using it. What such a tab
//! changes is migrated in its turn.

use std::hash::{DefaultHasher, Hash, Hasher};

use inarow::GameTree;

use super::library::{is_reversed, tally_index};
use super::{State, Storage, Table};
use crate::stored::Key;
use crate::stored::version_1::{self, Version1};

impl State {
    /// Takes in what is new in format 1's entry, and returns its game if that is new.
    pub(super) fn migrate(&mut self, storage: &dyn Storage) -> Option<Table> {
        let text = storage.get(&Key::Version1)?;
        let before = self
            .migrated
            .clone()
            .or_else(|| storage.get(&Key::Migrated));
        if before.as_ref() == Some(&text) {
            return None;
        }
        let (old, before) = (
            version_1::read(&text)?,
            before.and_then(|text| version_1::read(&text)),
        );
        self.migrated = Some(text);
        self.mark_unsaved(Key::Migrated);
        if before.is_none() && storage.get(&Key::Settings).is_none() {
            self.set_settings(old.settings.clone());
            self.mark_unsaved(Key::Settings);
        }
        let is_same_game = before.as_ref().is_some_and(|before| {
            (&before.link, before.ply, before.score.current)
                == (&old.link, old.ply, old.score.current)
        });
        self.carry_tally(&old, before.as_ref());
        (!is_same_game).then(|| self.migrate_game(&old))
    }

    fn migrate_game(&mut self, old: &Version1) -> Table {
        let (game, seats) = (&old.link.game, &old.link.seats);
        let series = self.library.series(game.rules(), seats).number;
        // Two tabs that migrate at once must give the game one id.
        let mut hasher = DefaultHasher::new();
        (old.link.to_string(), &old.score.earlier).hash(&mut hasher);
        let migrated = Table::new(format!("{:x}", hasher.finish()), GameTree::new(game), seats);
        let known = self
            .table_of(&migrated.id)
            .or_else(|| self.continued(game, seats));
        let mut table = known.unwrap_or_else(|| migrated.clone());
        self.unite(&mut table, migrated);
        // Where the game has gone on in this release, format 1 says nothing of how it stands.
        if game
            .history()
            .starts_with(table.timeline().tree().main_line().history())
        {
            table.continue_to(game, series);
            table.make_main_line();
            table.series = has_scored(old).then(|| (seats.clone(), series));
            table.go_to(table.timeline().node_at(old.ply));
            if old.score.current.is_none() {
                table.make_main_line();
            }
        }
        if let Some(saved) = self.to_saved(&table) {
            self.keep(saved);
        }
        if self.table.id == table.id {
            self.table = table.clone();
            self.table.waits = true;
        }
        table
    }

    /// Adds to the series the results that no game of the library shows.
    fn carry_tally(&mut self, old: &Version1, before: Option<&Version1>) {
        let series_of = |it: &Version1| self.library.series(it.link.game.rules(), &it.link.seats);
        let (mut series, tally) = (series_of(old), tally(old, !has_scored(old)));
        // Unless its score has started again, what it held before has been counted.
        let counted = before.filter(|before| {
            let mut pairs = before.score.earlier.iter().zip(&old.score.earlier);
            before.link.seats == old.link.seats
                && series_of(before) == series
                && pairs.all(|(then, now)| then <= now)
        });
        let counted = counted
            .map(|before| self::tally(before, true))
            .unwrap_or_default();
        for (index, carried) in series.carried.iter_mut().enumerate() {
            let gained = tally[index].saturating_sub(counted.get(index).copied().unwrap_or(0));
            // A first migration that was not saved whole comes again, and must add nothing.
            *carried = before.map_or(gained.max(*carried), |_| carried.saturating_add(gained));
        }
        if series != series_of(old) {
            self.keep_series(series);
        }
    }
}

/// Whether the score has counted the game, with the result that its moves show.
fn has_scored(old: &Version1) -> bool {
    let result = GameTree::new(&old.link.game).result().map(tally_index);
    result.is_some() && result == old.score.current
}

fn tally(old: &Version1, with_current: bool) -> Vec<u32> {
    let mut tally = old.score.earlier.clone();
    if let Some(result) = old.score.current.filter(|_| with_current) {
        tally[result] = tally[result].saturating_add(1);
    }
    if is_reversed(&old.link.seats) {
        tally.swap(1, 2);
    }
    tally
}
