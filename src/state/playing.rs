//! Moves, new games and the series that they make.

use inarow::{Cell, Game, GameTree, Level, MoveError, Rules, Seat};

use super::library::Score;
use super::{Problem, State, Table, Tool};
use crate::HAS_TOOLS;
use crate::look::{Look, players};
use crate::stored::Series;

/// After so many wins or losses in a row, the next level is offered.
const RUN: usize = 3;

/// What has just become of the position shown, for sounds and for screen readers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Happening {
    #[default]
    Nothing,
    Played,
    /// So many moves.
    Undone(usize),
    Redone(usize),
    Stepped,
    /// A move was tried where there is no room.
    Taken(Cell),
}

/// A person's wins or losses in a row against one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub games: usize,
    pub is_won: bool,
    pub next_level: Level,
}

impl State {
    pub fn score(&self) -> Score {
        self.library.score(self.table.rules(), self.table.seats())
    }

    /// The score, once it is known. Friends have the server's, and by link none.
    pub fn shown_score(&self) -> Option<Score> {
        if HAS_TOOLS && self.table.friend.is_some() {
            return self.snapshot().map(|game| Score(game.score.clone()));
        }
        self.is_loaded().then(|| self.score())
    }

    /// The run that this game has ended, if it is long enough to offer another level.
    pub fn run(&self) -> Option<Run> {
        self.table
            .timeline()
            .tree()
            .result()
            .filter(|_| self.table.series.is_some())?;
        let series = self.series();
        let [Seat::Person, Seat::Computer(level)] = series.seats[..] else {
            return None;
        };
        let mut results = self.library.results(&series);
        let last = results.next().filter(|&result| result != 0)?;
        let (games, is_won) = (
            1 + results.take_while(|&result| result == last).count(),
            last == 1,
        );
        let number = if is_won {
            level.number() + 1
        } else {
            level.number() - 1
        };
        let next_level = *Level::LADDER
            .iter()
            .find(|level| level.number() == number)?;
        (games >= RUN).then_some(Run {
            games,
            is_won,
            next_level,
        })
    }

    /// The level of this game's computer, or else of the last one that was played.
    pub fn last_level(&self) -> Level {
        let earlier = self.library.games().iter().flat_map(|game| &game.seats);
        let level = self
            .table
            .seats()
            .iter()
            .chain(earlier)
            .find_map(|&seat| match seat {
                Seat::Computer(level) => Some(level),
                Seat::Person => None,
            });
        level.unwrap_or(Level::Medium)
    }

    pub(super) fn announce(&mut self, happening: Happening) {
        self.happened = (self.happened.0.wrapping_add(1), happening);
    }

    pub(super) fn change_table(&mut self, change: impl FnOnce(&mut Table)) {
        change(&mut self.table);
        self.end_retry();
        self.keep_table();
    }

    pub(super) fn undo_or_redo(&mut self, change: fn(&mut Table)) {
        let before = self.table.timeline().ply();
        self.change_table(change);
        let after = self.table.timeline().ply();
        self.announce(
            before
                .checked_sub(after)
                .map_or_else(|| Happening::Redone(after - before), Happening::Undone),
        );
    }

    fn series(&self) -> Series {
        self.library.series(self.table.rules(), self.table.seats())
    }

    /// Whether a person may move now. A move that crosses a resignation must not start a variation,
    /// so after a game with a friend that takes a tool.
    pub fn takes_moves(&self) -> bool {
        let is_over = self.table.friend.is_some() && !self.table.is_playing_friend();
        self.table.is_persons_turn() && self.pending.is_none() && (!is_over || self.tool.is_some())
    }

    /// A person chose this cell of the game.
    pub(super) fn choose(&mut self, cell: Cell) -> Result<(), Problem> {
        let played = if self.retry().is_some() {
            self.try_instead(cell)
        } else if self.takes_moves() {
            self.play(cell)
        } else {
            Ok(())
        };
        played.or_else(|error| self.refuse(cell, error))
    }

    pub(super) fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.table.play(cell, self.series().number)?;
        self.keep_table();
        self.announce(Happening::Played);
        Ok(())
    }

    pub(super) fn refuse(&mut self, cell: Cell, error: MoveError) -> Result<(), Problem> {
        if matches!(error, MoveError::Occupied | MoveError::ColumnFull) {
            self.announce(Happening::Taken(cell));
        }
        Problem::of_move(self.findings.position.rules(), cell, error)
    }

    pub(super) fn new_game(&mut self, rules: Rules) {
        self.table = Table::new(
            self.new_id(),
            GameTree::new(&Game::new(rules)),
            self.table.seats(),
        );
        self.tool.take_if(|tool| *tool == Tool::Review);
        self.keep_table();
    }

    /// A new game that the next player starts. Black always starts, so there the players change
    /// colours, unless both are people and nobody could tell who has which.
    pub(super) fn rematch(&mut self) {
        let (rules, mut seats) = (self.table.rules(), self.table.seats().to_vec());
        let next = players(rules)
            .find(|&player| player > rules.first())
            .or(players(rules).next());
        let next = next.and_then(|next| rules.with_first(next).ok());
        let next = next.filter(|_| Look::of(rules) != Look::Stones || seats[0] == seats[1]);
        self.new_game(next.unwrap_or(rules));
        if next.is_none() {
            seats.reverse();
            self.change_table(|table| table.seat(seats));
        }
    }

    pub(super) fn reset_score(&mut self) {
        let mut series = self.series();
        series.number = series.number.wrapping_add(1);
        series.carried.fill(0);
        self.keep_series(series);
    }
}
