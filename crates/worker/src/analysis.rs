//! Finds what each legal move leads to.

use std::time::Duration;

use inarow::{Cell, Game, Player, Status};

use crate::analyst::{Job, Outcome, after, to_move, value};
use crate::{Answer, Value, at};

/// The time for the whole analysis. After it the worker rests, to spare the battery.
const TOTAL_TIME: Duration = Duration::from_secs(30);
/// Each open move gets this long in the first round, and `GROWTH` times as long in each later
/// one. So easy proofs show at once, and no hard one holds up the rest.
const FIRST_ROUND: Duration = Duration::from_millis(4);
const GROWTH: u32 = 6;
/// Proofs are sent in batches this far apart, so that the page does not redraw for each.
const BATCH_TIME: Duration = Duration::from_millis(100);
/// Moves that are still open after this long are ranked by estimate.
const PATIENCE: Duration = Duration::from_millis(200);
const ESTIMATE_TIME: Duration = Duration::from_millis(600);
const CANDIDATES: usize = 3;

impl Job<'_> {
    pub fn analyse(&mut self, game: &Game) -> Outcome<Answer> {
        if game.rules().players() == 2 {
            self.prove_moves(game)?;
        } else {
            // The solver is for two players, but a move that ends the contest needs no search.
            let mut proved = Vec::new();
            for cell in game.legal_moves() {
                proved.extend(plain_value(&after(game, cell)?).map(|value| (at(cell), value)));
            }
            (self.report)(Answer::Proved(proved));
            self.estimate(game);
        }
        Ok(Answer::Done)
    }

    fn prove_moves(&mut self, game: &Game) -> Outcome<()> {
        let mover = to_move(game)?;
        let start = (self.clock)();
        let mut open = nearest_first(game);
        let mut batch = Vec::new();
        let (mut round, mut sent, mut has_estimates) = (FIRST_ROUND, start, false);
        while !open.is_empty() {
            for cell in std::mem::take(&mut open) {
                let now = (self.clock)();
                if now > sent + BATCH_TIME && !batch.is_empty() {
                    (self.report)(Answer::Proved(std::mem::take(&mut batch)));
                    sent = now;
                }
                if now > start + PATIENCE && !has_estimates {
                    self.estimate(game);
                    has_estimates = true;
                }
                let Some(left) = (start + TOTAL_TIME).checked_sub(now) else {
                    open.clear();
                    break;
                };
                let found = self.value_of(game, cell, mover, round.min(left))?;
                batch.extend(found.map(|value| (at(cell), value)));
                if matches!(found, None | Some(Value::Win(None) | Value::Loss(None))) {
                    open.push(cell);
                }
            }
            (self.report)(Answer::Proved(std::mem::take(&mut batch)));
            round = TOTAL_TIME.min(round * GROWTH);
        }
        Ok(())
    }

    fn value_of(
        &mut self,
        game: &Game,
        cell: Cell,
        mover: Player,
        time: Duration,
    ) -> Outcome<Option<Value>> {
        let verdict = self
            .solver
            .verdict(&after(game, cell)?, &mut self.budget(time))?;
        Ok(value(verdict, mover).map(|value| match value {
            // The move itself is one of the winner's.
            Value::Win(Some(later)) => Value::Win(Some(later + 1)),
            other => other,
        }))
    }

    fn estimate(&mut self, game: &Game) {
        let budget = &mut self.budget(ESTIMATE_TIME);
        let estimates = self.opponent.estimates(game, CANDIDATES, budget);
        let cells = estimates.iter().map(|estimate| at(estimate.cell));
        (self.report)(Answer::Candidates(cells.collect()));
    }
}

/// The value of the last move, if the rules alone show it.
fn plain_value(game: &Game) -> Option<Value> {
    match game.status() {
        Status::Won { .. } => Some(Value::Win(Some(1))),
        Status::Draw
        | Status::Turn {
            draw_certain: true, ..
        } => Some(Value::Draw),
        Status::Turn { .. } => None,
    }
}

/// The legal moves, nearest to the last move first. A large board has too many to reach them all.
fn nearest_first(game: &Game) -> Vec<Cell> {
    let rules = game.rules();
    let middle = Cell::new(rules.rows() / 2, rules.cols() / 2);
    let from = game.history().last().unwrap_or(&middle);
    let mut moves = game.legal_moves();
    moves.sort_by_key(|cell| cell.row.abs_diff(from.row).max(cell.col.abs_diff(from.col)));
    moves
}
