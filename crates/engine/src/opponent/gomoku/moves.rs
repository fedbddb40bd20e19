//! Which moves the search tries.

use super::board::Board;
use super::lines::{Lines, MIDDLE};
use super::nearness::nearness;
use super::pattern::Threat;
use super::shape::Shape;
use crate::opponent::move_stack::MoveStack;

impl Board<'_> {
    /// Pushes the moves worth trying, where neither side can make five. Some may be forbidden.
    /// Unless they are forced, `bonus` adds to their priorities.
    pub(super) fn list_moves(&mut self, list: &mut MoveStack, bonus: impl Fn(usize) -> i32) {
        let base = list.len();
        self.list_unranked(list, bonus);
        let nearness = nearness(&self.lines, self.recent());
        self.network.rank(self.side, (list, base), nearness);
    }

    /// The same moves, before the network has its say.
    pub(super) fn list_unranked(&self, list: &mut MoveStack, bonus: impl Fn(usize) -> i32) {
        match self.find(self.side ^ 1, Threat::OpenFour) {
            Some(threat) => self.list_defences(threat, list),
            None => (self.lively_cells()).for_each(|cell| list.push(cell, bonus(cell))),
        }
    }

    fn list_defences(&self, threat: usize, list: &mut MoveStack) {
        // The other side is about to get two ways to make five. Any move loses to that unless it
        // makes a four, which must be answered first, or spoils every such cell. So nothing is
        // lost by trying only these.
        for cell in self.cells_from(self.side, Threat::Four) {
            list.push(cell, 0);
        }
        let mut consider = |cell| {
            if !self.threat(cell, self.side).is_four() && self.stops_open_fours(cell) {
                list.push(cell, 0);
            }
        };
        consider(threat);
        for direction in 0..4 {
            if self.patterns(threat).line(direction).of(self.side ^ 1) >= Shape::Four as usize {
                let around = self.lines.around(threat, direction);
                for (cell, _) in self.lines.empty_neighbours(threat, direction, around) {
                    consider(cell);
                }
            }
        }
    }

    /// Whether, after the mover plays `cell`, the other side has no way left to make an open four
    /// or two fours.
    fn stops_open_fours(&self, cell: usize) -> bool {
        let waiter = self.side ^ 1;
        let mut threats = self.cells_from(waiter, Threat::OpenFour);
        threats.all(|threat| {
            if threat == cell {
                return true;
            }
            self.lines
                .locate(threat, cell, 5)
                .is_some_and(|(direction, bit)| {
                    let blocked =
                        Lines::toggled(self.lines.around(threat, direction), bit, self.side);
                    let shapes = self.tables.shapes.get(blocked, MIDDLE);
                    let pattern = self
                        .patterns(threat)
                        .with(direction, shapes)
                        .pattern(waiter);
                    self.tables.patterns.threat(pattern, waiter) != Threat::OpenFour
                })
        })
    }

    /// Pushes the fours that could carry an attack on: those that also make something else. With
    /// `after`, only those that the mark on that cell can have helped.
    pub(super) fn list_fours(&self, after: Option<usize>, list: &mut MoveStack) {
        // Where a block can be forbidden, a bare four may win too.
        let least = if self.can_foul(self.side ^ 1) {
            Threat::Four
        } else {
            Threat::FourAndStart
        };
        if [least, Threat::FourAndStart, Threat::FourAndThree]
            .iter()
            .all(|&threat| self.count(self.side, threat) == 0)
        {
            return;
        }
        for cell in self.cells_from(self.side, least) {
            if after.is_none_or(|last| self.lines.locate(last, cell, 4).is_some()) {
                // Greater shapes have greater codes.
                list.push(cell, self.patterns(cell).pattern(self.side).0.into());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Tables, every_five_in_a_row};
    use super::*;
    use crate::game::Game;
    use crate::search::Random;

    #[test]
    fn the_answers_to_an_open_three_are_all_that_do_not_lose_at_once() {
        let mut random = Random::new(2);
        let mut checked = 0;
        for rules in (0..50).flat_map(|_| every_five_in_a_row(9, 10)) {
            let tables = Tables::new(rules);
            let mut board = Board::new(&Game::new(rules), &tables);
            while (0..2).all(|side| board.count(side, Threat::Five) == 0) {
                let (mover, waiter) = (board.side, board.side ^ 1);
                let is_legal =
                    |&cell: &usize| board.lines.is_empty(cell) && board.is_legal(cell, mover);
                let legal: Vec<_> = (0..90).filter(is_legal).collect();
                if board.count(waiter, Threat::OpenFour) > 0 {
                    let mut list = MoveStack::default();
                    board.list_moves(&mut list, |_| 0);
                    let mut listed: Vec<_> =
                        std::iter::from_fn(|| Some(list.take_best(0)?.0)).collect();
                    listed.retain(|cell| legal.contains(cell));
                    listed.sort_unstable();
                    let mut holding = legal.clone();
                    holding.retain(|&cell| {
                        board.place(cell);
                        let holds = board.count(mover, Threat::Five) > 0
                            || board.count(waiter, Threat::OpenFour) == 0;
                        board.take_back();
                        holds
                    });
                    assert_eq!(listed, holding, "{rules:?}");
                    checked += 1;
                }
                let Some(cell) = random.pick(&legal) else {
                    break;
                };
                board.place(cell);
            }
        }
        assert!(checked > 500, "only {checked} positions had an open three");
    }
}
