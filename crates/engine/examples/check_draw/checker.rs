//! Confirms a defender's strategy. It uses nothing of inarow's, and trusts nothing that it is told.
//!
//! The first player attacks. A position is *safe with a zone* of empty cells if the attacker, to
//! move, cannot be first to a line even when it is given every empty cell outside the zone. An
//! extra mark never hurts its owner, so an answer that is safe with some zone also answers every
//! other attack outside that zone. The checker tries all the rest.

use std::collections::HashMap;

/// A set of cells, which are numbered row by row.
pub type Cells = u128;

/// The defender's move, and pairs of cells if it claims that they then block every line.
pub type Answer = (usize, Option<Vec<Cells>>);

/// Answers an attack on a cell, given the attacker's earlier marks and the defender's.
pub trait Strategy: FnMut(Cells, Cells, usize) -> Option<Answer> {}

impl<F: FnMut(Cells, Cells, usize) -> Option<Answer>> Strategy for F {}

/// What is wrong with a strategy.
#[derive(Debug, PartialEq, Eq)]
pub enum Flaw {
    AttackerWins,
    NoAnswer,
    IllegalMove,
    /// A pair is not two empty cells of its own.
    BadPair,
    UnpairedLine,
}

struct Checker<S> {
    board: Cells,
    lines: Vec<Cells>,
    strategy: S,
    /// The zones of positions that are confirmed, by the attacker's marks and the defender's.
    zones: HashMap<(Cells, Cells), Cells>,
    answers: u64,
}

/// Confirms that `strategy` keeps the first player from winning on an empty board of at most 128
/// cells, and returns how many of its answers that took.
pub fn check(rows: usize, cols: usize, k: usize, strategy: impl Strategy) -> Result<u64, Flaw> {
    let mut checker = Checker {
        board: Cells::MAX >> (128 - rows * cols),
        lines: lines(rows, cols, k),
        strategy,
        zones: HashMap::new(),
        answers: 0,
    };
    // Every other first move is an image of one of these.
    for row in 0..rows.div_ceil(2) {
        for col in (0..cols.div_ceil(2)).filter(|&col| rows != cols || col >= row) {
            checker.zones.clear();
            checker.answer(0, 0, row * cols + col)?;
        }
    }
    Ok(checker.answers)
}

fn lines(rows: usize, cols: usize, k: usize) -> Vec<Cells> {
    let line = |start: usize, (down, across): (usize, isize)| {
        let cell = |step: usize| {
            let row = start / cols + step * down;
            let col = (start % cols).checked_add_signed(step as isize * across)?;
            (row < rows && col < cols).then(|| 1 << (row * cols + col))
        };
        (0..k).map(cell).sum::<Option<Cells>>()
    };
    let starting = |start| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|way| line(start, way));
    (0..rows * cols).flat_map(starting).flatten().collect()
}

impl<S: Strategy> Checker<S> {
    /// The zone with which a position is safe.
    fn zone(&mut self, attacks: Cells, defences: Cells) -> Result<Cells, Flaw> {
        if let Some(&zone) = self.zones.get(&(attacks, defences)) {
            return Ok(zone);
        }
        let (mut unanswered, mut zone) = (self.board & !(attacks | defences), 0);
        while unanswered != 0 {
            let attack = unanswered.trailing_zeros() as usize;
            let needed = self.answer(attacks, defences, attack)?;
            unanswered &= needed;
            zone |= needed;
        }
        self.zones.insert((attacks, defences), zone);
        Ok(zone)
    }

    /// The cells that the answer to `attack` needs: its move and its zone, which are all empty.
    fn answer(&mut self, earlier: Cells, defences: Cells, attack: usize) -> Result<Cells, Flaw> {
        let attacks = earlier | 1 << attack;
        let empty = self.board & !(attacks | defences);
        if has_line(&self.lines, attacks) {
            return Err(Flaw::AttackerWins);
        } else if empty == 0 {
            return Ok(0);
        }
        self.answers += 1;
        let (cell, pairs) = (self.strategy)(earlier, defences, attack).ok_or(Flaw::NoAnswer)?;
        if cell >= 128 || empty >> cell & 1 == 0 {
            return Err(Flaw::IllegalMove);
        }
        let (defences, empty) = (defences | 1 << cell, empty ^ 1 << cell);
        let mut open = self.lines.iter().filter(|&line| line & defences == 0);
        let mut zone = 0;
        if has_line(&self.lines, defences) {
            // The defender has won, so long as the attacker still lacks a cell of each line.
            for gaps in open.map(|line| line & empty) {
                if gaps & zone == 0 {
                    zone |= 1 << gaps.trailing_zeros();
                }
            }
        } else if let Some(pairs) = pairs {
            for pair in &pairs {
                if pair.count_ones() != 2 || pair & (zone | !empty) != 0 {
                    return Err(Flaw::BadPair);
                }
                zone |= pair;
            }
            if !open.all(|line| pairs.iter().any(|pair| pair & !line == 0)) {
                return Err(Flaw::UnpairedLine);
            }
        } else {
            zone = self.zone(attacks, defences)?;
        }
        Ok(zone | 1 << cell)
    }
}

fn has_line(lines: &[Cells], marks: Cells) -> bool {
    lines.iter().any(|line| line & !marks == 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: Cells = 0xffff;

    /// A move after which the attacker cannot win, by minimax.
    fn defence(lines: &[Cells], attacks: Cells, defences: Cells) -> Option<usize> {
        let holds = |cell: &usize| {
            let defences = defences | 1 << cell;
            has_line(lines, defences) || !wins(lines, attacks, defences)
        };
        empty_cells(attacks | defences).find(holds)
    }

    fn wins(lines: &[Cells], attacks: Cells, defences: Cells) -> bool {
        let mut attacks_made = empty_cells(attacks | defences).map(|cell| attacks | 1 << cell);
        has_line(lines, attacks)
            || attacks_made.any(|attacks| {
                let is_full = attacks | defences == BOARD;
                has_line(lines, attacks) || !is_full && defence(lines, attacks, defences).is_none()
            })
    }

    fn empty_cells(marks: Cells) -> impl Iterator<Item = usize> {
        (0..16).filter(move |cell| marks >> cell & 1 == 0)
    }

    #[test]
    fn a_position_is_safe_with_its_zone() {
        let (lines, mut narrow_zones) = (lines(4, 4, 3), 0);
        for seed in 1..20_000_u128 {
            let bits = (seed * 0x9e37_79b9_7f4a_7c15) >> 20;
            let attacks = bits & bits >> 16 & BOARD;
            let defences = bits >> 32 & BOARD & !attacks;
            let empty = BOARD & !(attacks | defences);
            if empty.count_ones() > 8 || has_line(&lines, attacks) || has_line(&lines, defences) {
                continue;
            }
            let mut checker = Checker {
                board: BOARD,
                lines: lines.clone(),
                strategy: |earlier: Cells, defences, attack: usize| {
                    Some((defence(&lines, earlier | 1 << attack, defences)?, None))
                },
                zones: HashMap::new(),
                answers: 0,
            };
            let zone = checker.zone(attacks, defences);
            assert_eq!(zone.is_err(), wins(&lines, attacks, defences));
            if let Ok(zone) = zone {
                assert!(!wins(&lines, attacks | empty & !zone, defences), "{seed}");
                narrow_zones += usize::from(zone != empty);
            }
        }
        assert!(narrow_zones > 100, "{narrow_zones}");
    }
}
