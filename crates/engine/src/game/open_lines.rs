//! Notices that nobody can win any more, at O(k) a move.

use crate::rules::{Cell, Direction, Player, Position, Rules, Run};

/// A census of the lines of `k` cells that hold the marks of at most one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OpenLines {
    k: usize,
    /// Entry 0 counts the empty lines. Entry `player.index() * k + n` counts the lines that hold
    /// `n` marks of that player and no others.
    census: Box<[u16]>,
}

/// The marks in one line: a byte for each player's count.
#[derive(Clone, Copy)]
struct Contents(u64);

impl Contents {
    fn unit(mark: Option<Player>) -> u64 {
        mark.map_or(0, |player| 1 << (8 * player.index()))
    }

    /// The line's entry in the census, or `None` if it holds marks of two players.
    fn entry(self, k: usize) -> Option<usize> {
        if self.0 == 0 {
            return Some(0);
        }
        let lowest_player = self.0.trailing_zeros() / 8;
        let marks = u8::try_from(self.0 >> (8 * lowest_player)).ok()?;
        Some(lowest_player as usize * k + usize::from(marks))
    }
}

impl OpenLines {
    /// The census of an empty board.
    pub fn new(rules: Rules) -> Self {
        let mut census = vec![0; rules.players() * rules.k() + 1];
        census[0] = Direction::ALL
            .iter()
            .map(|way| way.line_count(rules))
            .sum::<usize>() as u16;
        Self {
            k: rules.k(),
            census: census.into(),
        }
    }

    pub fn of(position: &Position) -> Self {
        let rules = position.rules();
        let mut lines = Self::new(rules);
        // Adds the marks in reading order, hiding those that are still to come.
        for cell in rules.cells().filter(|&cell| position.at(cell).is_some()) {
            let so_far = |other| position.at(other).filter(|_| other <= cell);
            lines.recount(rules, so_far, cell, 1);
        }
        lines
    }

    /// Counts the mark that `position` has just got on `cell`.
    pub fn add(&mut self, position: &Position, cell: Cell) {
        self.recount(position.rules(), |other| position.at(other), cell, 1);
    }

    /// Forgets the mark that `position` is about to lose from `cell`.
    pub fn remove(&mut self, position: &Position, cell: Cell) {
        self.recount(position.rules(), |other| position.at(other), cell, -1);
    }

    /// Whether no player has a line to fill and enough turns left to fill it.
    ///
    /// A win needs both, under any rules, so this is never true by mistake. Under plain rules they
    /// are also enough, since the others can play outside the line or win first.
    pub fn draw_certain(&self, position: &Position) -> bool {
        let rules = position.rules();
        let (players, free) = (rules.players(), rules.area() - position.marks());
        (0..players).all(|wait| {
            let player = (position.to_move().index() + wait) % players;
            let turns_left = (free + players - 1 - wait) / players;
            let entry = |marks| {
                if marks == 0 {
                    0
                } else {
                    player * self.k + marks
                }
            };
            (self.k.saturating_sub(turns_left)..=self.k).all(|marks| self.census[entry(marks)] == 0)
        })
    }

    /// Moves each line through `cell` from its entry without that mark to its entry with it, or
    /// back if `change` is -1.
    fn recount(
        &mut self,
        rules: Rules,
        at: impl Fn(Cell) -> Option<Player>,
        cell: Cell,
        change: i16,
    ) {
        let mark = Contents::unit(at(cell));
        for direction in Direction::ALL {
            let room = |way: Direction| way.ray(cell, rules).take(self.k - 1).count();
            let span = Run::around(cell, direction, room(direction.reversed()), room(direction));
            let mut entering = span.cells().map(|cell| Contents::unit(at(cell)));
            let leaving = entering.clone();
            let mut line: u64 = entering.by_ref().take(self.k - 1).sum();
            for (entering, leaving) in entering.zip(leaving) {
                line += entering;
                self.adjust(Contents(line - mark), -change);
                self.adjust(Contents(line), change);
                line -= leaving;
            }
        }
    }

    fn adjust(&mut self, line: Contents, change: i16) {
        if let Some(entry) = line.entry(self.k) {
            self.census[entry] = self.census[entry].wrapping_add_signed(change);
        }
    }
}
