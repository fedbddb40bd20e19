//! The plain search: minimax over every legal move, with a table. It asks the referee about
//! everything, so it is right under any rules, and the tests compare each fast prover with it.

use super::key::Key;
use super::prover::{MOST_DEPTH, Proved, Prover};
use crate::rules::{Player, Position};
use crate::search::{Budget, Exhausted, Table};

pub(super) struct Plain(Table<u64, 4, Proved>);

impl Plain {
    pub(super) fn within(bytes: usize) -> Self {
        Self(Table::within(bytes))
    }
}

struct Search<'a, 'b> {
    position: Position,
    attacker: Player,
    table: &'a mut Table<u64, 4, Proved>,
    budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    fn wins_within(&mut self, moves: usize, marks: Key, depth: usize) -> Result<bool, Exhausted> {
        let (position, to_move) = (&self.position, self.position.to_move());
        let attacks = to_move == self.attacker;
        let empty = position.board().empty();
        let moves = moves.min(if attacks {
            empty.div_ceil(2)
        } else {
            empty / 2
        });
        if position.is_over() || moves == 0 {
            return Ok(position.winner() == Some(self.attacker));
        }
        let key = marks.with_roles(self.attacker, to_move);
        let proved = self.table.get(key);
        if let Some(wins) = proved.answer(moves) {
            return Ok(wins);
        }
        if depth == MOST_DEPTH {
            return Err(Exhausted);
        }
        let start = self.budget.nodes();
        self.budget
            .spend(1 + position.board().actions() as u32 / 4)?;
        let mut wins = !attacks;
        for index in urgent_first(position) {
            let mut marks = marks;
            marks.toggle(index, to_move);
            self.position.place(index);
            wins = self.wins_within(moves - usize::from(attacks), marks, depth + 1)?;
            self.position.take_back(index);
            if wins == attacks {
                break;
            }
        }
        self.table
            .put(key, proved.with(moves, wins), self.budget.nodes() - start);
        Ok(wins)
    }
}

/// Every legal move. A win comes first, or else a cell on which the other side would win.
fn urgent_first(position: &Position) -> Vec<usize> {
    let (mut moves, board) = (position.legal_moves(), position.board());
    let winning = |player| {
        moves
            .iter()
            .position(|&index| board.winning_run(index, player).is_some())
    };
    if let Some(place) = winning(position.to_move()).or_else(|| winning(position.to_move().other()))
    {
        moves.swap(0, place);
    }
    moves
}

impl Prover for Plain {
    fn wins_within(
        &mut self,
        position: &Position,
        attacker: Player,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let mut marks = Key::default();
        for (index, player) in position.board().marks() {
            marks.toggle(index, player);
        }
        let mut search = Search {
            position: position.clone(),
            attacker,
            table: &mut self.0,
            budget,
        };
        search.wins_within(moves as usize, marks, 0)
    }

    fn ranked_moves(
        &mut self,
        position: &Position,
        _: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        Ok(urgent_first(position))
    }
}
