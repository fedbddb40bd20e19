//! Exporting the library, and adding games to it from files.

use std::collections::HashMap;
use std::rc::Rc;

use inarow::Record;

use super::entry::{linked, seated};
use super::scores::result_in;
use super::stored::export::{self, Export, ImportError};
use super::stored::{CLOSED, Key, SavedGame, Series, id_from};
use super::{Item, Library};
use crate::words::Problem;

pub use super::stored::export::is_meant as is_export;

/// What came of the files that were opened together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Imported {
    /// The games that were new, or had new moves.
    pub stored: usize,
    /// Those for which there was no room. They stay in this tab.
    pub refused: usize,
    /// Those that were here already.
    pub known: usize,
    pub damaged: usize,
}

impl Library {
    /// All of it as one file.
    pub fn export(&self) -> String {
        let series = self.items.values().filter_map(|item| match item {
            Item::Series(series) => Some(series),
            _ => None,
        });
        let games = self.newest_first().into_iter().map(Rc::as_ref);
        let damaged = self.damaged().into_iter();
        let damaged = damaged.map(|(key, text)| (key.to_string(), text));
        export::write(
            games.collect(),
            series.collect(),
            &self.progress(),
            damaged.collect(),
        )
    }

    /// Whether anything has been imported since the last call of [`Self::forget_import`].
    pub fn has_imported(&self) -> bool {
        self.imported.is_some()
    }

    pub fn forget_import(&mut self) {
        self.imported = None;
    }

    /// Adds the games of records, or of links.
    pub fn import_records(&mut self, records: impl IntoIterator<Item = Record>) {
        self.count_import(records, |library, Record { tree, link, .. }| {
            let linked = link.as_ref().and_then(|link| linked(link).ok());
            let entry =
                library.entry_for(linked.unwrap_or_else(|| seated(tree, &[])), link.is_none());
            library.keep(&entry);
        });
    }

    /// Adds an export. A game that counted for its score in the file counts for the same score here.
    pub fn import(&mut self, file: &str) -> Result<(), Problem> {
        let Export {
            mut games,
            series,
            progress,
            damaged,
        } = export::read(file).map_err(|error| match error {
            ImportError::NotALibrary => Problem::NotALibrary,
            ImportError::Newer => Problem::NewerLibrary,
        })?;
        self.load();
        self.change_progress(|own| own.merge(progress));
        for theirs in &series {
            self.import_series(theirs);
        }
        let numbers: HashMap<_, _> = series.iter().map(|it| (it.key(), it.number)).collect();
        for game in &mut games {
            if let Some((seats, number)) = &mut game.series {
                let here = self.series(game.tree.rules(), seats);
                *number = match *number {
                    current if current == *numbers.get(&here.key()).unwrap_or(&0) => here.number,
                    earlier if earlier == here.number => CLOSED,
                    earlier => earlier,
                };
            }
        }
        self.imported.get_or_insert_default().damaged += damaged.len();
        for text in damaged {
            // Its own key may be that of something sound here.
            self.put(Key::Game(id_from(&text)), Item::Damaged(text.into()));
        }
        self.count_import(games, Self::import_game);
        Ok(())
    }

    fn import_series(&mut self, theirs: &Series) {
        let mut own = self.series(theirs.rules, &theirs.seats);
        if own.number > theirs.number {
            return;
        }
        if self.games().all(|game| result_in(&own, game).is_none()) {
            own.number = theirs.number;
        }
        for (own, &theirs) in own.carried.0.iter_mut().zip(&theirs.carried.0) {
            *own = theirs.max(*own);
        }
        self.put_series(own);
    }

    /// Two browsers may have given one id to different games, but not at the same moment. Only
    /// friends each add the same game at a time of their own.
    fn import_game(&mut self, game: SavedGame) {
        let is_another = |own: &Rc<SavedGame>| {
            own.created != game.created && (own.friend.is_none() || game.friend.is_none())
        };
        match self.game(&game.id) {
            Some(own) if is_another(own) => self.keep_apart(&game),
            // A friend's export has the game from their seat.
            own => {
                let (friend, created) =
                    own.map_or((game.friend, game.created), |it| (it.friend, it.created));
                // One's own copy has none if it was only looked at.
                let seated = [friend, game.friend]
                    .into_iter()
                    .flatten()
                    .find(|it| it.you().is_some());
                let friend = seated.or(friend);
                if let Some(own) = own.filter(|own| own.friend != friend) {
                    self.put_game(Rc::new(SavedGame {
                        friend,
                        ..SavedGame::clone(own)
                    }));
                }
                self.take_in(Rc::new(SavedGame {
                    created,
                    friend,
                    ..game
                }));
            }
        }
    }

    /// Adds each game, and counts what came of it.
    fn count_import<T>(&mut self, games: impl IntoIterator<Item = T>, add: fn(&mut Self, T)) {
        // With the earlier changes set aside, a game is news if it leaves something to be saved.
        let (mut waiting, mut news) = (std::mem::take(&mut self.unsaved), Vec::new());
        let mut imported = self.imported.unwrap_or_default();
        for game in games {
            add(self, game);
            let changed = std::mem::take(&mut self.unsaved);
            imported.known += usize::from(changed.is_empty());
            news.extend(changed.iter().next().cloned());
            waiting.extend(changed);
        }
        self.unsaved = waiting;
        self.save();
        let refused = news.iter().filter(|key| self.unsaved.contains(key)).count();
        imported.refused += refused;
        imported.stored += news.len() - refused;
        self.imported = Some(imported);
    }
}
