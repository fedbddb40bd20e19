//! The verdict on a position and the values of its moves, found side by side.

use inarow::Game;
use inarow::analysis::{Analyzer, MoveValue, PendingAnalysis, Value};
use inarow::search::{Budget, Verdict};

use crate::{Analysis, Valued};

/// How many moves get a line, and how many of the unproved turns get an estimate for each move.
const BEST_MOVES: usize = 3;

/// A verdict often comes long before the values of all moves, so one slice in this many is its own.
const SLICES_PER_VERDICT: u32 = 3;

pub struct Analysing {
    game: Game,
    verdict: Verdict,
    moves: PendingAnalysis,
    slices: u32,
}

impl Analysing {
    pub fn new(game: Game) -> Self {
        Self {
            moves: PendingAnalysis::new(&game, BEST_MOVES * game.moves_left_in_turn()),
            game,
            verdict: Verdict::Unknown,
            slices: 0,
        }
    }

    pub fn advance(&mut self, analyzer: &mut Analyzer, budget: &mut Budget) -> Analysis {
        self.slices += 1;
        let is_verdicts_turn = self.slices % SLICES_PER_VERDICT == 2;
        if is_verdicts_turn {
            self.seek_verdict(analyzer, budget);
        }
        let is_done = self.moves.advance(analyzer, budget, &mut |_| {});
        let is_proved = |it: &MoveValue| it.value.and_then(Value::outcome).is_some();
        let is_complete = is_done
            && self.seek_verdict(analyzer, budget)
            && self.moves.moves().iter().all(is_proved);
        let valued = |(rank, it): (usize, &MoveValue)| {
            let line = if rank < BEST_MOVES {
                it.line.clone()
            } else {
                Vec::new()
            };
            Some(Valued {
                cell: it.cell,
                value: it.value?,
                line,
            })
        };
        let moves = self
            .moves
            .moves()
            .iter()
            .enumerate()
            .filter_map(valued)
            .collect();
        Analysis {
            verdict: self.verdict,
            moves,
            is_complete,
        }
    }

    /// Returns whether no more can be proved. Of more than two players, nothing can.
    fn seek_verdict(&mut self, analyzer: &mut Analyzer, budget: &mut Budget) -> bool {
        if !self.verdict.is_settled() {
            match analyzer.solver().verdict(&self.game, budget) {
                Ok(Verdict::Unknown) => {}
                Ok(verdict) => self.verdict = verdict,
                Err(_) => return true,
            }
        }
        self.verdict.is_settled()
    }
}
