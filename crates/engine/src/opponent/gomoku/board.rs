//! A five-in-a-row board that keeps every empty cell's shapes up to date.

use std::cell::Cell;
use std::sync::Arc;

use super::cell_patterns::CellPatterns;
use super::leaves::Leaves;
use super::lines::{Lines, MIDDLE};
use super::network::{Accumulator, Network, TRAINED};
use super::pattern::{PatternTable, Threat};
use super::shape::{Shape, ShapeTable};
use crate::game::Game;
use crate::opponent::table::mark_key;
use crate::rules::{self, Player, Rules};

/// The lookup tables of one set of rules, and the network.
pub(in crate::opponent) struct Tables {
    pub(super) shapes: ShapeTable,
    pub(super) patterns: PatternTable,
    pub(super) network: Arc<Network>,
    pub(super) leaves: Leaves,
}

impl Tables {
    pub(in crate::opponent) fn new(rules: Rules) -> Self {
        Self {
            shapes: ShapeTable::new(rules),
            patterns: PatternTable::new(rules),
            network: Arc::clone(&TRAINED),
            leaves: Leaves::new(),
        }
    }
}

/// Sums over all cells. Side 0 is X and side 1 is O.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    /// How many cells hold each threat of each side. The count of `Threat::None` is not used.
    threats: [[u16; 16]; 2],
    /// Every mark lies between these two cells.
    span: (usize, usize),
}

/// A move changes its own cell, and at most five on each side along four lines.
const MAX_CHANGES: usize = 41;

/// What it takes to undo a move.
#[derive(Clone)]
struct Played {
    totals: Totals,
    len: usize,
    /// Each changed cell with its threats and patterns as they were. The move itself is first.
    changes: [(u16, u8, CellPatterns); MAX_CHANGES],
}

/// Cells are numbered row by row.
pub(super) struct Board<'a> {
    pub(super) tables: &'a Tables,
    /// The same marks, for asking what is legal and what blocks.
    referee: rules::Board,
    /// The steps of its rulings that the search has not yet paid for.
    pub(super) steps: Cell<usize>,
    pub(super) lines: Lines,
    pub(super) network: Accumulator<'a>,
    pub(super) side: usize,
    pub(super) key: u64,
    cells: Vec<CellPatterns>,
    /// A byte for each cell, with X's threat in the low half and O's in the high. It is padded to
    /// whole blocks, so that eight cells can be tested at once.
    threats: Vec<u8>,
    totals: Totals,
    /// No cell with a threat is further than this, in number, from a mark.
    reach: usize,
    /// The first `plies` are in use.
    played: Vec<Played>,
    plies: usize,
    /// The game's last two moves, the latest first.
    before_root: [Option<usize>; 2],
}

/// Cells whose threats are gathered into one word of bits.
const BLOCK: usize = 64;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

impl<'a> Board<'a> {
    pub(super) fn new(game: &Game, tables: &'a Tables) -> Self {
        let rules = game.rules();
        let mut history = game.history().iter().rev().map(|&cell| rules.index(cell));
        let mut board = Self {
            tables,
            referee: game.position().board().clone(),
            steps: Cell::new(0),
            lines: Lines::new(rules),
            network: Accumulator::new(game.position().board(), &tables.network, &tables.shapes),
            side: game.position().to_move().index(),
            key: 0,
            cells: vec![CellPatterns::default(); rules.area()],
            threats: vec![0; rules.area().next_multiple_of(BLOCK)],
            totals: Totals {
                span: (rules.area(), 0),
                ..Totals::default()
            },
            reach: 4 * (rules.cols() + 1),
            played: Vec::new(),
            plies: 0,
            before_root: [history.next(), history.next()],
        };
        for (cell, player) in game.position().board().marks() {
            board.toggle(cell, player.index());
        }
        for cell in (0..rules.area()).filter(|&cell| board.lines.is_empty(cell)) {
            let patterns = (0..4).fold(CellPatterns::default(), |patterns, direction| {
                patterns.with(
                    direction,
                    tables
                        .shapes
                        .get(board.lines.around(cell, direction), MIDDLE),
                )
            });
            board.totals.replace(
                &tables.patterns,
                &mut board.cells[cell],
                &mut board.threats[cell],
                patterns,
            );
        }
        board
    }

    pub(super) fn area(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub(super) fn patterns(&self, cell: usize) -> CellPatterns {
        self.cells[cell]
    }

    /// What a mark of `side` on `cell` would threaten.
    #[inline]
    pub(super) fn threat(&self, cell: usize, side: usize) -> Threat {
        self.tables
            .patterns
            .threat(self.cells[cell].pattern(side), side)
    }

    /// On how many cells `side` would make exactly this threat.
    #[inline]
    pub(super) fn count(&self, side: usize, threat: Threat) -> usize {
        usize::from(self.totals.threats[side & 1][threat as usize])
    }

    /// The last two moves, the latest first.
    pub(super) fn recent(&self) -> [Option<usize>; 2] {
        [0, 1].map(|ago| match self.plies.checked_sub(ago + 1) {
            Some(ply) => Some(self.played[ply].changes[0].0.into()),
            None => self.before_root[ago - self.plies],
        })
    }

    /// The cells where `side` would make this threat or a greater one.
    #[inline]
    pub(super) fn cells_from(&self, side: usize, least: Threat) -> impl Iterator<Item = usize> {
        self.cells(move |word| {
            (word >> (4 * side) & (0xf * EACH_BYTE)) + (128 - least as u64) * EACH_BYTE
        })
    }

    /// The cells where either side would make something.
    #[inline]
    pub(super) fn lively_cells(&self) -> impl Iterator<Item = usize> {
        self.cells(|word| ((word | word >> 4) & (0xf * EACH_BYTE)) + 127 * EACH_BYTE)
    }

    /// The cells for which `test`, given the threats of eight cells, sets the top bit of the byte.
    #[inline]
    fn cells(&self, test: impl Fn(u64) -> u64) -> impl Iterator<Item = usize> {
        let (first, last) = self.totals.span;
        let mut blocks = first.saturating_sub(self.reach) / BLOCK..(last + self.reach) / BLOCK + 1;
        let (mut start, mut bits) = (0, 0_u64);
        std::iter::from_fn(move || {
            while bits == 0 {
                start = blocks.next()? * BLOCK;
                let (words, _) = self.threats.get(start..start + BLOCK)?.as_chunks();
                for (index, &word) in words.iter().enumerate() {
                    // The product gathers one bit of each byte into the top byte.
                    let tops = test(u64::from_le_bytes(word)) >> 7 & EACH_BYTE;
                    bits |= tops.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * index);
                }
            }
            let cell = start + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(cell)
        })
    }

    /// A cell where `side` would make exactly this threat.
    #[inline]
    pub(super) fn find(&self, side: usize, threat: Threat) -> Option<usize> {
        if self.count(side, threat) == 0 {
            return None;
        }
        self.cells_from(side, threat)
            .find(|&cell| self.threat(cell, side) == threat)
    }

    /// Whether `side` would make exactly this threat with some legal move.
    #[inline]
    pub(super) fn can_make(&self, side: usize, threat: Threat) -> bool {
        let is_legal = |cell| self.threat(cell, side) == threat && self.is_legal(cell, side);
        self.count(side, threat) > 0
            && (!self.can_foul(side) || self.cells_from(side, threat).any(is_legal))
    }

    #[inline]
    pub(super) fn can_foul(&self, side: usize) -> bool {
        self.referee.rules().can_foul(Player::from_index(side))
    }

    /// Whether `side` may mark this empty cell.
    #[inline]
    pub(super) fn is_legal(&self, cell: usize, side: usize) -> bool {
        if !self.can_foul(side) || !self.is_crowded(cell, side) {
            return true;
        }
        let ruling = self.referee.ruling(cell, Player::from_index(side));
        self.steps.update(|steps| steps + ruling.steps);
        ruling.answer.is_ok()
    }

    /// A foul takes two lines with a three or more, or one that has four marks already.
    fn is_crowded(&self, cell: usize, side: usize) -> bool {
        let is_three = |&direction: &usize| {
            self.patterns(cell).line(direction).of(side) >= Shape::OpenThree as usize
        };
        (0..4).filter(is_three).count() > 1
            || (0..4).any(|direction| self.lines.marks_near(cell, direction, side) > 3)
    }

    /// The other side's legal moves that stop every five of `side`.
    #[inline]
    pub(super) fn blocks(&self, side: usize) -> impl Iterator<Item = usize> + use<> {
        let fives = self
            .cells_from(side, Threat::Five)
            .take(self.count(side, Threat::Five));
        let stops = self.referee.stops(fives, Player::from_index(side));
        let blocks = stops.map(|stop| stop.filter(|&cell| self.is_legal(cell, side ^ 1)));
        blocks.into_iter().flatten()
    }

    /// What the key would be after this move.
    #[inline]
    pub(super) fn key_after(&self, cell: usize) -> u64 {
        self.key ^ mark_key(cell, Player::from_index(self.side))
    }

    pub(super) fn place(&mut self, cell: usize) {
        if self.plies == self.played.len() {
            self.played.push(Played {
                totals: self.totals,
                len: 0,
                changes: [Default::default(); MAX_CHANGES],
            });
        }
        self.played[self.plies].totals = self.totals;
        self.toggle(cell, self.side);
        self.network.place(cell, self.side);
        self.referee.put(cell, Player::from_index(self.side));
        self.side ^= 1;
        let played = &mut self.played[self.plies];
        self.plies += 1;
        played.len = update(
            self.tables,
            &self.lines,
            &mut self.cells,
            &mut self.threats,
            &mut self.totals,
            &mut played.changes,
            cell,
        );
    }

    /// Takes back the last move placed.
    pub(super) fn take_back(&mut self) {
        self.plies -= 1;
        self.side ^= 1;
        let cell = self.played[self.plies].changes[0].0.into();
        self.toggle(cell, self.side);
        self.network.take_back();
        self.referee.remove(cell);
        let played = &self.played[self.plies];
        self.totals = played.totals;
        let (cells, threats) = (&mut self.cells[..], &mut self.threats[..]);
        for &(cell, threat, patterns) in &played.changes[..played.len] {
            (cells[usize::from(cell)], threats[usize::from(cell)]) = (patterns, threat);
        }
    }

    #[inline]
    fn toggle(&mut self, cell: usize, side: usize) {
        self.lines.toggle(cell, side);
        self.key ^= mark_key(cell, Player::from_index(side));
        let (first, last) = self.totals.span;
        self.totals.span = (first.min(cell), last.max(cell));
    }
}

/// Updates the cells that a new mark on `cell` bears on, and returns how many it logged. The
/// board comes in parts so that the compiler knows they do not overlap: most time is spent here.
#[inline(never)]
fn update(
    tables: &Tables,
    lines: &Lines,
    cells: &mut [CellPatterns],
    threats: &mut [u8],
    totals: &mut Totals,
    changes: &mut [(u16, u8, CellPatterns); MAX_CHANGES],
    cell: usize,
) -> usize {
    let threats = &mut threats[..cells.len()];
    changes[0] = (cell as u16, threats[cell], cells[cell]);
    totals.replace(
        &tables.patterns,
        &mut cells[cell],
        &mut threats[cell],
        CellPatterns::default(),
    );
    let mut len = 1;
    for direction in 0..4 {
        let around = lines.around(cell, direction);
        for (neighbour, bit) in lines.empty_neighbours(cell, direction, around) {
            let (patterns, threat) = (&mut cells[neighbour], &mut threats[neighbour]);
            changes[len] = (neighbour as u16, *threat, *patterns);
            len += 1;
            let new = patterns.with(direction, tables.shapes.get(around, bit));
            totals.replace(&tables.patterns, patterns, threat, new);
        }
    }
    len
}

impl Totals {
    /// Changes one cell's patterns and threats, and the totals with them.
    #[expect(
        clippy::inline_always,
        reason = "the body of the search's hottest loop"
    )]
    #[inline(always)]
    fn replace(
        &mut self,
        table: &PatternTable,
        patterns: &mut CellPatterns,
        threats: &mut u8,
        new: CellPatterns,
    ) {
        let old_threats = *threats;
        let new_threats = [0, 1].map(|side| table.threat(new.pattern(side), side) as u8);
        (*patterns, *threats) = (new, new_threats[0] | new_threats[1] << 4);
        for side in [0, 1] {
            let counts = &mut self.threats[side];
            let (before, after) = (
                usize::from(old_threats >> (4 * side) & 0xf),
                usize::from(new_threats[side]),
            );
            counts[before] = counts[before].wrapping_sub(1);
            counts[after] = counts[after].wrapping_add(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::every_five_in_a_row;
    use super::*;
    use crate::search::Random;

    fn state(board: &Board) -> impl PartialEq + std::fmt::Debug + use<> {
        let lively: Vec<_> = board.lively_cells().collect();
        let by_scan = (0..board.cells.len()).filter(|&cell| board.threats[cell] != 0);
        assert_eq!(lively, by_scan.collect::<Vec<_>>());
        (
            board.cells.clone(),
            board.threats.clone(),
            board.totals,
            board.key,
            board.side,
        )
    }

    #[test]
    fn updates_agree_with_a_fresh_board_and_fives_and_fouls_with_the_referee() {
        let (mut random, mut fouls) = (Random::new(1), 0);
        for (rows, cols) in [(1, 30), (30, 1), (2, 9), (9, 9), (7, 12), (12, 7)].repeat(3) {
            for rules in every_five_in_a_row(rows, cols) {
                let tables = Tables::new(rules);
                let mut game = Game::new(rules);
                let mut board = Board::new(&game, &tables);
                let mut states = Vec::new();
                loop {
                    let (position, mut quiet) = (game.position(), Vec::new());
                    for cell in (0..rules.area()).filter(|&cell| board.lines.is_empty(cell)) {
                        let wins = position
                            .board()
                            .winning_run(cell, position.to_move())
                            .is_some();
                        let is_legal = position.board().accepts(cell, position.to_move());
                        assert_eq!(board.threat(cell, board.side) == Threat::Five, wins);
                        assert_eq!(board.is_legal(cell, board.side), is_legal);
                        fouls += usize::from(!is_legal);
                        quiet.extend((is_legal && !wins).then_some(cell));
                    }
                    let Some(cell) = random.pick(&quiet) else {
                        break;
                    };
                    states.push(state(&board));
                    game.play(rules.cell(cell)).unwrap();
                    board.place(cell);
                    assert_eq!(state(&board), state(&Board::new(&game, &tables)));
                }
                while let Some(earlier) = states.pop() {
                    board.take_back();
                    assert_eq!(state(&board), earlier);
                }
            }
        }
        assert!(fouls > 100, "only {fouls} cells were forbidden");
    }
}
