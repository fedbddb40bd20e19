//! Every game that has a move or a friend, and the scores that follow from them.

use std::rc::Rc;

use inarow::{Game, GameResult, Player, Rules, Seat};

use crate::look::whoever_starts;
use crate::stored::{Key, SavedGame, Series, export};

#[derive(Clone, Default)]
pub struct Library {
    /// Newest first.
    games: Vec<Rc<SavedGame>>,
    /// Those that have been reset, or carry a tally.
    series: Vec<Series>,
    /// The entries that could not be read. Games are left as they are until they are deleted.
    damaged: Vec<(Key, Rc<str>)>,
}

/// The draws, and then each player's wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score(pub(super) Vec<u32>);

impl Score {
    pub fn wins(&self, player: Player) -> u32 {
        self.0[usize::from(player.number())]
    }

    pub fn is_nil(&self) -> bool {
        self.0.iter().all(|&games| games == 0)
    }

    pub fn draws(&self) -> u32 {
        self.0[0]
    }
}

/// A result's place in a tally.
pub(super) fn tally_index(result: GameResult) -> usize {
    result.winner().map_or(0, |player| player.number().into())
}

/// A person and a computer stay in one series when they change sides. It has the person first.
pub(super) fn is_reversed(seats: &[Seat]) -> bool {
    matches!(seats, [Seat::Computer(_), Seat::Person])
}

fn in_series_order(seats: &[Seat]) -> Vec<Seat> {
    let mut seats = seats.to_vec();
    if is_reversed(&seats) {
        seats.reverse();
    }
    seats
}

impl Library {
    pub fn games(&self) -> &[Rc<SavedGame>] {
        &self.games
    }

    pub fn game(&self, id: &str) -> Option<&Rc<SavedGame>> {
        self.games.iter().find(|game| game.id == id)
    }

    /// The newest game of these players that a link to `game` belongs to. Openings repeat, so a
    /// finished game takes no link that leaves it.
    pub(super) fn continued_by(&self, game: &Game, seats: &[Seat]) -> Option<&Rc<SavedGame>> {
        // People who play by link may open again the one that they have answered.
        let is_by_link =
            !game.history().is_empty() && seats.iter().all(|&seat| seat == Seat::Person);
        self.games
            .iter()
            .filter(|saved| saved.seats == seats && saved.friend.is_none())
            .find(|saved| {
                let (continues, moves_after) = (
                    saved.tree.is_continued_by(game),
                    saved.tree.moves_after(game),
                );
                match saved.tree.result() {
                    Some(_) => continues && moves_after.is_some(),
                    None => {
                        continues
                            || is_by_link && moves_after.is_some_and(|moves| moves < seats.len())
                    }
                }
            })
    }

    pub fn damaged(&self) -> &[(Key, Rc<str>)] {
        &self.damaged
    }

    pub(super) fn damaged_text(&self, key: &Key) -> Option<&Rc<str>> {
        let found = self.damaged.iter().find(|(damaged, _)| damaged == key);
        found.map(|(_, text)| text)
    }

    /// Adds a game that the library does not have.
    pub(super) fn add(&mut self, game: Rc<SavedGame>) {
        let place = self
            .games
            .partition_point(|other| other.updated > game.updated);
        self.games.insert(place, game);
    }

    pub(super) fn add_series(&mut self, series: Series) {
        self.remove(&series.key());
        self.series.push(series);
    }

    pub(super) fn add_damaged(&mut self, key: Key, text: Rc<str>) {
        self.remove(&key);
        self.damaged.push((key, text));
    }

    pub(super) fn remove(&mut self, key: &Key) {
        self.damaged.retain(|(damaged, _)| damaged != key);
        match key {
            Key::Game(id) => self.games.retain(|game| game.id != *id),
            Key::Series(_) => self.series.retain(|series| series.key() != *key),
            _ => {}
        }
    }

    pub(super) fn series_at(&self, key: &Key) -> Option<&Series> {
        self.series.iter().find(|series| series.key() == *key)
    }

    /// The series that these players are playing.
    pub(super) fn series(&self, rules: Rules, seats: &[Seat]) -> Series {
        let (rules, seats) = (whoever_starts(rules), &in_series_order(seats)[..]);
        let mut all = self.series.iter();
        let known = all.find(|series| series.rules == rules && series.seats == seats);
        known.cloned().unwrap_or_else(|| Series {
            rules,
            seats: seats.to_vec(),
            number: 0,
            carried: vec![0; seats.len() + 1],
        })
    }

    /// The results of the finished games of a series, newest first, as places in its tally.
    pub(super) fn results(&self, series: &Series) -> impl Iterator<Item = usize> {
        self.games.iter().filter_map(|game| {
            let (seats, number) = game.series.as_ref()?;
            let belongs = (whoever_starts(game.tree.rules()), *number)
                == (series.rules, series.number)
                && in_series_order(seats) == series.seats;
            let index = tally_index(game.tree.result().filter(|_| belongs)?);
            Some(if is_reversed(seats) {
                [0, 2, 1][index]
            } else {
                index
            })
        })
    }

    pub fn score(&self, rules: Rules, seats: &[Seat]) -> Score {
        let series = self.series(rules, seats);
        let mut tally = series.carried.clone();
        for index in self.results(&series) {
            tally[index] = tally[index].saturating_add(1);
        }
        if is_reversed(seats) {
            tally.swap(1, 2);
        }
        Score(tally)
    }

    /// All of it as one file.
    pub fn export(&self) -> String {
        let games = self.games.iter().map(Rc::as_ref);
        let damaged = self
            .damaged
            .iter()
            .map(|(key, text)| (key.to_string(), &**text));
        export::write(games.collect(), &self.series, damaged.collect())
    }
}
