//! A search that JavaScript advances a slice at a time, on the caller's thread or in a worker.

use inarow::{
    analysis::{Analyzer, PendingAnalysis, PendingReview},
    search::{Budget, Slice, Solution},
};
use wasm_bindgen::prelude::*;

use crate::{
    analysis::{write_moves, write_review},
    clock,
    error::Result,
    game::{RawGame, encode_cell},
};

type Step = dyn FnMut(&mut Analyzer, &mut Budget) -> Result<Slice<String>>;

#[wasm_bindgen]
pub struct RawSearch {
    step: Box<Step>,
    analyzer: Analyzer,
    budget: Budget<'static>,
    has_time_limit: bool,
    has_node_limit: bool,
    #[wasm_bindgen(readonly, js_name = isOver)]
    pub is_over: bool,
}

#[wasm_bindgen]
impl RawSearch {
    /// Answers with the verdict, then a space and the encoded move if there is one.
    pub fn solve(game: &RawGame, time_ms: Option<f64>, nodes: Option<f64>) -> Self {
        let game = game.0.clone();
        let write = |solution: Solution| match solution.best {
            Some(cell) => format!("{} {}", solution.verdict, encode_cell(cell)),
            None => solution.verdict.to_string(),
        };
        let step: Box<Step> = Box::new(move |analyzer, budget| {
            let slice = budget.slice(|budget| analyzer.solver().solve(&game, budget));
            Ok(slice.transpose()?.map(write))
        });
        Self::new(time_ms, nodes, step)
    }

    /// Answers with the encoded move.
    #[wasm_bindgen(js_name = bestMove)]
    pub fn best_move(
        game: &RawGame,
        level: &str,
        seed: u64,
        time_ms: Option<f64>,
        nodes: Option<f64>,
    ) -> Result<Self> {
        let (game, level) = (game.0.clone(), level.parse()?);
        let step: Box<Step> = Box::new(move |analyzer, budget| {
            let slice = analyzer.move_slice(&game, level, seed, budget);
            Ok(slice.transpose()?.map(|cell| encode_cell(cell).to_string()))
        });
        Ok(Self::new(time_ms, nodes, step))
    }

    pub fn analyze(game: &RawGame, top: f64, time_ms: Option<f64>, nodes: Option<f64>) -> Self {
        let mut analysis = PendingAnalysis::new(&game.0, top as usize);
        let step: Box<Step> =
            Box::new(move |analyzer, budget| Ok(analysis.slice(analyzer, budget).map(write_moves)));
        Self::new(time_ms, nodes, step)
    }

    pub fn review(game: &RawGame, time_ms: Option<f64>, nodes: Option<f64>) -> Result<Self> {
        let mut review = PendingReview::new(&game.0)?;
        let step: Box<Step> = Box::new(move |analyzer, budget| {
            Ok(review.slice(analyzer, budget).map(|it| write_review(&it)))
        });
        Ok(Self::new(time_ms, nodes, step))
    }

    /// Goes on with what an earlier search has learned. A node limit must repeat exactly, so a
    /// search that has one starts afresh.
    #[wasm_bindgen(js_name = takeTables)]
    pub fn take_tables(&mut self, earlier: Self) {
        if !self.has_node_limit {
            self.analyzer = earlier.analyzer;
        }
    }

    /// Works for one slice, and gives the answer so far.
    pub fn advance(&mut self) -> Result<String> {
        let slice = (self.step)(&mut self.analyzer, &mut self.budget)?;
        self.is_over = slice.is_last;
        Ok(slice.answer)
    }

    /// Works to the end. With only a node limit it must agree with a worker, so it keeps the slices.
    pub fn finish(mut self) -> Result<String> {
        if self.has_time_limit {
            self.budget = self.budget.in_one_slice();
        }
        loop {
            let answer = self.advance()?;
            if self.is_over {
                return Ok(answer);
            }
        }
    }

    fn new(time_ms: Option<f64>, nodes: Option<f64>, step: Box<Step>) -> Self {
        let mut budget = Budget::unlimited();
        if let Some(time_ms) = time_ms {
            clock::reset();
            budget = budget.with_time(clock::duration(time_ms), &clock::read);
        }
        if let Some(nodes) = nodes {
            budget = budget.with_nodes(nodes as u64);
        }
        Self {
            step,
            analyzer: Analyzer::new(),
            budget,
            has_time_limit: time_ms.is_some(),
            has_node_limit: nodes.is_some(),
            is_over: false,
        }
    }
}
