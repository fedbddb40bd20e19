//! A five-in-a-row board that keeps every empty cell's shapes up to date.

use super::crossing::{Crossing, CrossingTable, Threat};
use super::lines::{Lines, MIDDLE};
use super::shape::{ShapeTable, Shapes};
use crate::opponent::table::mark_key;
use crate::{Game, Rules};

/// The lookup tables of one set of rules.
pub(in crate::opponent) struct Patterns {
    pub(super) shapes: ShapeTable,
    pub(super) crossings: CrossingTable,
}

impl Patterns {
    pub(in crate::opponent) fn new(rules: Rules) -> Self {
        Self {
            shapes: ShapeTable::new(rules.exact()),
            crossings: CrossingTable::new(),
        }
    }
}

/// What a mark on one cell would make. A taken cell has the default: dead in every direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) lines: [Shapes; 4],
    pub(super) crossings: [Crossing; 2],
}

/// Sums over all cells. Side 0 is X and side 1 is O.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Totals {
    /// The cells' part of the evaluation, for each side if it were to move.
    pub(super) values: [i32; 2],
    /// How many cells hold each threat of each side.
    threats: [[u16; Threat::COUNT]; 2],
}

/// Which cells a bit set holds.
#[derive(Clone, Copy)]
pub(super) enum Set {
    /// Where this side would make a four or more.
    Fours(usize),
    /// Where either side would make something.
    Lively,
}

/// One word of each [`Set`].
type SetWords = [u64; 3];

struct Played {
    cell: usize,
    totals: Totals,
    changes: usize,
}

/// Cells are numbered row by row.
pub(super) struct Board<'a> {
    pub(super) patterns: &'a Patterns,
    pub(super) lines: Lines,
    spots: Vec<Spot>,
    pub(super) totals: Totals,
    pub(super) side: usize,
    pub(super) key: u64,
    /// The sets of every position on the current line, the latest last.
    sets: Vec<SetWords>,
    set_len: usize,
    played: Vec<Played>,
    /// Spots as they were before the moves in `played`.
    changes: Vec<(u32, Spot)>,
    /// The game's last two moves, the latest first.
    before_root: [Option<usize>; 2],
}

impl<'a> Board<'a> {
    pub(super) fn new(game: &Game, patterns: &'a Patterns) -> Self {
        let rules = game.rules();
        let cells = rules.rows() * rules.cols();
        let mut history = game
            .history()
            .iter()
            .rev()
            .map(|cell| cell.row * rules.cols() + cell.col);
        let set_len = cells.div_ceil(64);
        let mut board = Self {
            patterns,
            lines: Lines::new(rules),
            spots: vec![Spot::default(); cells],
            totals: Totals {
                values: [0; 2],
                threats: [std::array::from_fn(|threat| if threat == 0 { cells as u16 } else { 0 });
                    2],
            },
            side: usize::from(game.position().to_move().number() - 1),
            key: 0,
            sets: vec![SetWords::default(); set_len],
            set_len,
            played: Vec::new(),
            changes: Vec::new(),
            before_root: [history.next(), history.next()],
        };
        for (number, cell) in rules.cells().enumerate() {
            if let Some(player) = game.at(cell) {
                let side = usize::from(player.number() - 1);
                board.lines.toggle(number, side);
                board.key ^= mark_key(number, side);
            }
        }
        for cell in 0..cells {
            if board.lines.is_empty(cell) {
                let spot = (0..4).fold(Spot::default(), |spot, direction| {
                    let stretch = board.lines.around(cell, direction) >> (MIDDLE - 10);
                    spot.with(direction, board.patterns.shapes.get(stretch))
                });
                let (totals, sets) = (&mut board.totals, &mut board.sets);
                account(
                    &board.patterns.crossings,
                    totals,
                    sets,
                    cell,
                    Spot::default(),
                    spot,
                );
                board.spots[cell] = spot;
            }
        }
        board
    }

    #[inline]
    pub(super) fn spot(&self, cell: usize) -> Spot {
        self.spots[cell]
    }

    /// What a mark of `side` on `cell` would threaten.
    #[inline]
    pub(super) fn threat(&self, cell: usize, side: usize) -> Threat {
        self.patterns
            .crossings
            .threat(self.spots[cell].crossings[side & 1])
    }

    /// On how many cells `side` would make exactly this threat.
    #[inline]
    pub(super) fn count(&self, side: usize, threat: Threat) -> usize {
        usize::from(self.totals.threats[side & 1][threat as usize])
    }

    /// The cell played `ago` moves before the last one, for `ago` of 0 or 1.
    pub(super) fn recent(&self, ago: usize) -> Option<usize> {
        match self.played.len().checked_sub(ago + 1) {
            Some(index) => Some(self.played[index].cell),
            None => self.before_root[ago - self.played.len()],
        }
    }

    #[inline]
    pub(super) fn cells(&self, set: Set) -> impl Iterator<Item = usize> {
        let which = match set {
            Set::Fours(side) => side & 1,
            Set::Lively => 2,
        };
        let mut words = self.sets[self.sets.len() - self.set_len..]
            .iter()
            .enumerate();
        let (mut first, mut bits) = (0, 0_u64);
        std::iter::from_fn(move || {
            while bits == 0 {
                let (index, word) = words.next()?;
                (first, bits) = (64 * index, word[which]);
            }
            let cell = first + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(cell)
        })
    }

    /// A cell where `side` would make this threat, which must be a four or more.
    pub(super) fn find(&self, side: usize, threat: Threat) -> Option<usize> {
        if self.count(side, threat) == 0 {
            return None;
        }
        self.cells(Set::Fours(side))
            .find(|&cell| self.threat(cell, side) == threat)
    }

    pub(super) fn place(&mut self, cell: usize) {
        self.played.push(Played {
            cell,
            totals: self.totals,
            changes: self.changes.len(),
        });
        let top = self.sets.len();
        self.sets.extend_from_within(top - self.set_len..);
        self.lines.toggle(cell, self.side);
        self.key ^= mark_key(cell, self.side);
        self.side ^= 1;

        let Patterns { shapes, crossings } = self.patterns;
        let (spots, sets) = (&mut self.spots[..], &mut self.sets[top..]);
        let taken = std::mem::take(&mut spots[cell]);
        self.changes.push((cell as u32, taken));
        account(
            crossings,
            &mut self.totals,
            sets,
            cell,
            taken,
            Spot::default(),
        );
        for direction in 0..4 {
            let around = self.lines.around(cell, direction);
            let mut empty = self.lines.empty_neighbours(around);
            while empty != 0 {
                let bit = empty.trailing_zeros();
                empty &= empty - 1;
                let neighbour = self.lines.neighbour(cell, direction, bit);
                let old = spots[neighbour];
                let new = old.with(direction, shapes.get(around >> (bit - 10)));
                spots[neighbour] = new;
                self.changes.push((neighbour as u32, old));
                account(crossings, &mut self.totals, sets, neighbour, old, new);
            }
        }
    }

    /// Takes back the last move placed.
    pub(super) fn take_back(&mut self) {
        let Some(Played {
            cell,
            totals,
            changes,
        }) = self.played.pop()
        else {
            return;
        };
        self.side ^= 1;
        self.key ^= mark_key(cell, self.side);
        self.lines.toggle(cell, self.side);
        self.totals = totals;
        self.sets.truncate(self.sets.len() - self.set_len);
        for &(cell, spot) in &self.changes[changes..] {
            self.spots[cell as usize] = spot;
        }
        self.changes.truncate(changes);
    }
}

impl Spot {
    /// This spot with other shapes along one line.
    #[inline]
    pub(super) fn with(mut self, direction: usize, shapes: Shapes) -> Self {
        let old = std::mem::replace(&mut self.lines[direction], shapes);
        for side in 0..2 {
            self.crossings[side] = self.crossings[side].replacing(old.of(side), shapes.of(side));
        }
        self
    }
}

/// Brings the totals and sets into step with a change of one spot.
#[expect(
    clippy::inline_always,
    reason = "the body of the search's hottest loop"
)]
#[inline(always)]
fn account(
    table: &CrossingTable,
    totals: &mut Totals,
    sets: &mut [SetWords],
    cell: usize,
    old: Spot,
    new: Spot,
) {
    let (words, bit) = (&mut sets[cell / 64], cell % 64);
    let mut lively = false;
    for side in [0, 1] {
        let (old, new) = (old.crossings[side], new.crossings[side]);
        let (before, after) = (table.appraisal(old), table.appraisal(new));
        totals.values[side] += after.as_mover - before.as_mover;
        totals.values[side ^ 1] += after.as_waiter - before.as_waiter;
        let threat = table.threat(new);
        totals.threats[side][table.threat(old) as usize] -= 1;
        totals.threats[side][threat as usize] += 1;
        words[side] = words[side] & !(1 << bit) | u64::from(threat.is_four()) << bit;
        lively |= threat != Threat::None;
    }
    words[2] = words[2] & !(1 << bit) | u64::from(lively) << bit;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Status;
    use crate::opponent::random::Random;

    fn state(board: &Board) -> impl PartialEq + std::fmt::Debug + use<> {
        let sets = board.sets[board.sets.len() - board.set_len..].to_vec();
        (
            board.spots.clone(),
            board.totals,
            board.key,
            board.side,
            sets,
        )
    }

    #[test]
    fn updates_agree_with_a_fresh_board_and_fives_with_the_rules() {
        let mut random = Random::new(1);
        for (rows, cols) in [(1, 30), (30, 1), (2, 9), (9, 9), (7, 12), (12, 7)].repeat(2) {
            for exact in [false, true] {
                let rules = Rules::new(rows, cols, 5).unwrap().with_exact(exact);
                let patterns = Patterns::new(rules);
                let mut game = Game::new(rules);
                let mut board = Board::new(&game, &patterns);
                let mut states = Vec::new();
                loop {
                    let mut quiet = Vec::new();
                    for cell in game.legal_moves() {
                        game.play(cell).unwrap();
                        let wins = matches!(game.status(), Status::Won { .. });
                        game.undo();
                        assert_eq!(
                            board.threat(cell.row * cols + cell.col, board.side) == Threat::Five,
                            wins
                        );
                        quiet.extend((!wins).then_some(cell));
                    }
                    let Some(cell) = random.pick(&quiet) else {
                        break;
                    };
                    states.push(state(&board));
                    game.play(cell).unwrap();
                    board.place(cell.row * cols + cell.col);
                    assert_eq!(state(&board), state(&Board::new(&game, &patterns)));
                }
                while let Some(earlier) = states.pop() {
                    board.take_back();
                    assert_eq!(state(&board), earlier);
                }
            }
        }
    }
}
