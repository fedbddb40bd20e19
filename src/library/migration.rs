//! From format 1 to the library.
//!
//! Format 1's entry is never written, so a tab of that release can go on using it. What such a tab
//! has changed is migrated on the next visit.

use inarow::{FlatTree, GameTree};
use inarow_match::Score;

use super::scores::by_side;
use super::stored::version_1::{self, Version1};
use super::stored::{Key, SavedGame, id_from};
use super::{Entry, Item, Library};

impl Library {
    /// Takes in what is new in format 1's entry.
    pub(super) fn migrate(&mut self) -> Option<()> {
        let [text, before] = [Key::Version1, Key::Migrated].map(|key| {
            self.read(&key);
            self.items.get(&key).map(Item::text)
        });
        let text = text.filter(|text| before.as_ref() != Some(text))?;
        let old = version_1::read(&text)?;
        let before = before.and_then(|text| version_1::read(&text));
        self.load();
        self.put(Key::Migrated, Item::Text(text));
        if !self.items.contains_key(&Key::Settings) {
            self.put(Key::Settings, Item::Settings(old.settings.clone()));
        }
        self.carry_score(&old, before.as_ref());
        let state = |it: &Version1| (it.link.clone(), it.ply, it.score.current);
        (before.as_ref().map(state) != Some(state(&old))).then(|| self.migrate_game(&old))
    }

    fn migrate_game(&mut self, old: &Version1) {
        let (mut shown, seats) = (GameTree::new(&old.link.game), &old.link.seats);
        while shown.game().history().len() > old.ply && shown.back() {}
        if old.score.current.is_none() {
            shown.make_main_line();
        }
        // Two tabs that migrate at once must give the game one id.
        let id = id_from(&(old.link.to_string(), &old.score.earlier));
        let mut entry = Entry::new(id, shown.clone(), seats);
        entry.series = has_scored(old).then(|| self.series_number(&entry.played));
        self.set_last(&entry);
        if !entry.is_blank() {
            let (tree, saved) = (FlatTree::new(&shown), entry.to_saved(self.now));
            self.take_in(SavedGame { tree, ..saved }.into());
        }
    }

    /// Adds to the series the results that no game of the library shows.
    fn carry_score(&mut self, old: &Version1, before: Option<&Version1>) {
        let series_of = |it: &Version1| self.series(it.link.game.rules(), &it.link.seats);
        let (mut series, Score(results)) = (series_of(old), score(old, !has_scored(old)));
        // Unless its score has started again, what it held before has been counted.
        let counted = before.filter(|before| {
            let mut pairs = before.score.earlier.iter().zip(&old.score.earlier);
            before.link.seats == old.link.seats
                && series_of(before) == series
                && pairs.all(|(then, now)| then <= now)
        });
        let counted = counted.map_or(Score::nil(series.seats.len()), |it| score(it, true));
        for ((carried, now), then) in series.carried.0.iter_mut().zip(results).zip(counted.0) {
            let gained = now.saturating_sub(then);
            // A first migration that was not saved whole comes again, and must add nothing.
            *carried = before.map_or(gained.max(*carried), |_| carried.saturating_add(gained));
        }
        if series != series_of(old) {
            self.put_series(series);
        }
    }
}

/// Whether the score has counted the game, with the result that its moves show.
fn has_scored(old: &Version1) -> bool {
    let result = GameTree::new(&old.link.game).result();
    let winner = result.map(|it| it.winner().map_or(0, |player| player.number().into()));
    winner.is_some() && winner == old.score.current
}

fn score(old: &Version1, with_current: bool) -> Score {
    let mut results = old.score.earlier.clone();
    if let Some(result) = old.score.current.filter(|_| with_current) {
        results[result] = results[result].saturating_add(1);
    }
    by_side(Score(results), &old.link.seats, &[])
}
