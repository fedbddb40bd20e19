//! Scores. Each is counted from the games that record that they belong to its series.

use std::rc::Rc;

use inarow::{GameResult, Level, Player, Rules, Seat};
use inarow_match::{Match, Score};

use super::stored::{SavedGame, Series};
use super::{Item, Library};
use crate::preset::whoever_starts;

/// After so many wins or losses in a row, the next level is offered.
const RUN: usize = 2;

/// A person's wins or losses in a row against one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub games: usize,
    pub is_won: bool,
    pub next_level: Level,
}

/// A person and a computer stay in one series when they change sides. It has the person first.
fn in_series_order(seats: &[Seat]) -> Vec<Seat> {
    let mut seats = seats.to_vec();
    if is_reversed(&seats, &[]) {
        seats.reverse();
    }
    seats
}

/// Two people take their wins along too, if they have names. The score has these in order.
fn is_reversed(seats: &[Seat], names: &[Option<String>]) -> bool {
    match (seats, names) {
        ([Seat::Computer(_), Seat::Person], _) => true,
        ([Seat::Person, Seat::Person], [first, second]) => first > second,
        _ => false,
    }
}

/// The names that tell one company of people from another. Beside a computer they do not matter.
fn company<'a>(seats: &[Seat], names: &'a [Option<String>]) -> Vec<&'a Option<String>> {
    let are_people = seats.iter().all(|&seat| seat == Seat::Person);
    let count = are_people && names.iter().any(Option::is_some);
    let mut company: Vec<_> = names.iter().filter(|_| count).collect();
    if is_reversed(seats, names) {
        company.reverse();
    }
    company
}

/// A score with these players as their series has it, or the other way round.
pub(super) fn by_side(score: Score, seats: &[Seat], names: &[Option<String>]) -> Score {
    score.shifted(is_reversed(seats, names).into())
}

impl Library {
    /// The series that these players are playing.
    pub(super) fn series(&self, rules: Rules, seats: &[Seat]) -> Series {
        let first = Series {
            rules: whoever_starts(rules),
            seats: in_series_order(seats),
            number: 0,
            carried: Score::nil(seats.len()),
        };
        match self.items.get(&first.key()) {
            Some(Item::Series(series)) => series.clone(),
            _ => first,
        }
    }

    pub fn series_number(&self, played: &Match<Seat>) -> u32 {
        self.series(played.rules(), played.seats()).number
    }

    pub(super) fn put_series(&mut self, series: Series) {
        self.put(series.key(), Item::Series(series));
    }

    pub fn score(&self, played: &Match<Seat>) -> Score {
        let series = self.series(played.rules(), played.seats());
        let (seats, names) = (played.seats(), played.tree().names());
        let (people, mut score) = (company(seats, names), Score::nil(seats.len()));
        if people.is_empty() {
            score = series.carried.clone();
        }
        for game in self.games() {
            let result = result_in(&series, game);
            if let Some(result) = result.filter(|_| company(seats, game.tree.names()) == people) {
                score.add(result);
            }
        }
        by_side(score, seats, names)
    }

    pub fn reset_score(&mut self, played: &Match<Seat>) {
        let before = self.series(played.rules(), played.seats());
        self.put_series(Series {
            number: before.number.wrapping_add(1),
            carried: Score::nil(before.seats.len()),
            ..before.clone()
        });
        self.reset = Some(before);
    }

    /// Whether this score was the last to be reset, and no game has counted for it since.
    pub fn can_undo_reset(&self, played: &Match<Seat>) -> bool {
        let key = self.series(played.rules(), played.seats()).key();
        self.reset.as_ref().is_some_and(|it| it.key() == key) && self.score(played).is_nil()
    }

    pub fn undo_reset(&mut self, played: &Match<Seat>) {
        let is_possible = self.can_undo_reset(played);
        if let Some(series) = self.reset.take_if(|_| is_possible) {
            self.put_series(series);
        }
    }

    /// The highest level that a person has beaten at this game, in any series.
    pub fn level_beaten(&self, rules: Rules) -> Option<Level> {
        let beaten = |game: &Rc<SavedGame>| {
            let [Seat::Person, Seat::Computer(level)] = in_series_order(game.played_by())[..]
            else {
                return None;
            };
            (game.tree.result()?.winner()? == game.you()?).then_some(level)
        };
        let is_it = |game: &&Rc<SavedGame>| whoever_starts(game.tree.rules()) == rules;
        self.games().filter(is_it).filter_map(beaten).max()
    }

    /// The latest run of these players, if it is long enough to offer another level.
    pub fn run(&self, played: &Match<Seat>) -> Option<Run> {
        let series = self.series(played.rules(), played.seats());
        let [Seat::Person, Seat::Computer(level)] = series.seats[..] else {
            return None;
        };
        let games = self.newest_first().into_iter();
        let mut winners = games.filter_map(|game| Some(result_in(&series, game)?.winner()));
        let last = winners.next()??;
        let games = 1 + winners.take_while(|&winner| winner == Some(last)).count();
        let is_won = last == Player::X;
        let number = level.number() - 1 + 2 * u8::from(is_won);
        let next_level = *Level::LADDER.iter().find(|it| it.number() == number)?;
        (games >= RUN).then_some(Run {
            games,
            is_won,
            next_level,
        })
    }
}

/// A game's result as its series sees it, if it counts for this one.
pub(super) fn result_in(series: &Series, game: &SavedGame) -> Option<GameResult> {
    let (seats, number) = game.series.as_ref()?;
    let belongs = (whoever_starts(game.tree.rules()), *number) == (series.rules, series.number)
        && in_series_order(seats) == series.seats;
    Some(match game.tree.result().filter(|_| belongs)? {
        GameResult::Win { player, by } if is_reversed(seats, game.tree.names()) => {
            GameResult::Win {
                player: if player == Player::X {
                    Player::O
                } else {
                    Player::X
                },
                by,
            }
        }
        result => result,
    })
}
