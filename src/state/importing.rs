//! Adding an exported library to this one.

use std::rc::Rc;

use super::{Library, Problem, State};
use crate::stored::export::{self, Export};
use crate::stored::{Key, SavedGame, Series};

/// The number of a series whose score has been reset, in whichever library.
const CLOSED: u32 = u32::MAX;

impl State {
    /// A game that counted for its score in the file counts for the same score here.
    pub(super) fn import(&mut self, file: &[u8]) -> Result<(), Problem> {
        let Export {
            games,
            series,
            damaged,
        } = export::read(file).map_err(Problem::Import)?;
        self.imported = Some(games.len());
        let mut theirs = Library::default();
        for series in series {
            self.import_series(&series);
            theirs.add_series(series);
        }
        for mut game in games.into_iter().rev() {
            if let Some((seats, number)) = &mut game.series {
                let [there, here] =
                    [&theirs, &self.library].map(|it| it.series(game.tree.rules(), seats).number);
                *number = match *number {
                    current if current == there => here,
                    earlier if earlier == here => CLOSED,
                    earlier => earlier,
                };
            }
            self.import_game(game);
        }
        if damaged > 0 {
            Err(Problem::PartlyImported(damaged))
        } else {
            Ok(())
        }
    }

    fn import_series(&mut self, theirs: &Series) {
        let mut own = self.library.series(theirs.rules, &theirs.seats);
        if own.number > theirs.number {
            return;
        }
        if self.library.results(&own).next().is_none() {
            own.number = theirs.number;
        }
        for (own, &theirs) in own.carried.iter_mut().zip(&theirs.carried) {
            *own = theirs.max(*own);
        }
        self.keep_series(own);
    }

    /// Of two copies of a game, the one that changed last says which line was played.
    pub(super) fn import_game(&mut self, game: SavedGame) {
        let own = self.library.game(&game.id).cloned();
        if own.as_deref() != Some(&game) {
            self.mark_unsaved(Key::Game(game.id.clone()));
            let newer = own.filter(|own| own.updated >= game.updated);
            self.take_in(game);
            if let Some(own) = newer {
                self.take_in(Rc::unwrap_or_clone(own));
            }
        }
    }
}
