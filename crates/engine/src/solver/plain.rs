//! The plain search: minimax over every legal move, with a table. It asks the referee about
//! everything, so it is right under any rules, and the tests compare each fast prover with it.

use super::key::Key;
use super::prover::{MOST_DEPTH, Proved, Prover, Shares};
use crate::rules::{Player, Position, Run};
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
        let maker = position.rules().line_maker(self.attacker);
        // Within the moves that are left, the answer does not depend on how many more there are. So
        // a position that comes again has the same key, and fewer `moves` keep it from looping.
        let moves = moves.min(position.moves_left(maker));
        if position.is_over() || moves == 0 {
            return Ok(position.winner() == Some(self.attacker));
        }
        let key = marks
            .with_memory(&position.memory())
            .with_roles(self.attacker, to_move);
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
            if let Some(leaving) = self.position.leaving() {
                marks.toggle(leaving, to_move);
            }
            self.position.place(index);
            wins = self.wins_within(moves - usize::from(to_move == maker), marks, depth + 1)?;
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

/// Every legal move. One that makes `k` in a row comes first, or else a cell on which the other side
/// would. Where a line loses, the marks with the fewest of their own around them come first.
fn urgent_first(position: &Position) -> Vec<usize> {
    let (mut moves, board) = (position.legal_moves(), position.board());
    let (rules, turn) = (position.rules(), position.to_move());
    if rules.line_loses() {
        moves.sort_by_cached_key(|&index| {
            let around = rules
                .star(index, rules.k() - 1)
                .into_iter()
                .flat_map(Run::cells);
            let weight = |cell| {
                board
                    .at(cell)
                    .map_or(1, |it| if it == turn { 3 } else { 0 })
            };
            around.map(weight).sum::<u32>()
        });
        return moves;
    }
    let winning = |player| {
        moves
            .iter()
            .position(|&index| board.winning_run(index, player).is_some())
    };
    if let Some(place) = winning(turn).or_else(|| winning(turn.other())) {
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
        let marks = Key::of(position.board());
        let mut search = Search {
            position: position.clone(),
            attacker,
            table: &mut self.0,
            budget,
        };
        search.wins_within(moves as usize, marks, 0)
    }

    fn shares(&self, position: &Position) -> Shares {
        Shares::with_room(position.plies_left())
    }

    fn ranked_moves(
        &mut self,
        position: &Position,
        _: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        Ok(urgent_first(position))
    }
}
