//! A search that JavaScript runs whole, or in a worker a slice at a time.

use inarow::{
    Game, Level,
    analysis::{Analyzer, PendingAnalysis, PendingReview},
    search::{Budget, Slice},
};
use wasm_bindgen::prelude::*;

use crate::{
    analysis::{write_moves, write_review},
    clock,
    error::Result,
    game::{RawGame, encode_cell},
};

#[wasm_bindgen]
extern "C" {
    /// It is given the answer so far, and must not use the engine.
    #[wasm_bindgen(typescript_type = "{ update(answer: string): void }")]
    pub type Listener;
    #[wasm_bindgen(method)]
    fn update(this: &Listener, answer: &str);
}

/// The first slice of an analysis or a review makes what is pending.
enum Question {
    Solve,
    Move(Level, u64),
    Analysis(usize, Option<PendingAnalysis>),
    Review(Option<Box<PendingReview>>),
}

#[wasm_bindgen]
pub struct RawSearch {
    game: Game,
    question: Question,
    analyzer: Analyzer,
    budget: Budget<'static>,
    #[wasm_bindgen(readonly, js_name = isOver)]
    pub is_over: bool,
}

#[wasm_bindgen]
impl RawSearch {
    /// Answers with the verdict, then a space and the encoded move if there is one.
    pub fn solve(game: &RawGame, time_ms: Option<f64>, nodes: Option<f64>) -> Self {
        Self::new(game, Question::Solve, time_ms, nodes)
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
        let question = Question::Move(level.parse()?, seed);
        Ok(Self::new(game, question, time_ms, nodes))
    }

    pub fn analyze(game: &RawGame, top: f64, time_ms: Option<f64>, nodes: Option<f64>) -> Self {
        Self::new(game, Question::Analysis(top as usize, None), time_ms, nodes)
    }

    pub fn review(game: &RawGame, time_ms: Option<f64>, nodes: Option<f64>) -> Self {
        Self::new(game, Question::Review(None), time_ms, nodes)
    }

    /// Works to the end without a pause.
    #[expect(
        clippy::needless_pass_by_value,
        reason = "wasm-bindgen cannot lend an option"
    )]
    pub fn finish(mut self, listener: Option<Listener>) -> Result<String> {
        let (question, game) = (&self.question, &self.game);
        question.answer(
            game,
            &mut self.analyzer,
            &mut self.budget,
            listener.as_ref(),
        )
    }

    /// Goes on with what an earlier search has learned.
    #[wasm_bindgen(js_name = takeTables)]
    pub fn take_tables(&mut self, earlier: Self) {
        self.analyzer = earlier.analyzer;
    }

    /// Works for one slice, and gives the answer so far.
    pub fn advance(&mut self) -> Result<String> {
        let (game, analyzer, budget) = (&self.game, &mut self.analyzer, &mut self.budget);
        match &mut self.question {
            Question::Analysis(top, pending) => {
                let analysis = pending.get_or_insert_with(|| PendingAnalysis::new(game, *top));
                self.is_over = analysis.slice(analyzer, budget);
                Ok(write_moves(analysis.moves()))
            }
            Question::Review(pending) => {
                let review = match pending {
                    Some(review) => review,
                    None => pending.insert(PendingReview::new(game)?.into()),
                };
                self.is_over = review.slice(analyzer, budget);
                Ok(write_review(&review.review()))
            }
            question => {
                let Slice { answer, is_last } =
                    budget.slice(|budget| question.answer(game, analyzer, budget, None));
                self.is_over = is_last;
                answer
            }
        }
    }

    fn new(game: &RawGame, question: Question, time_ms: Option<f64>, nodes: Option<f64>) -> Self {
        let mut budget = Budget::unlimited();
        if let Some(time_ms) = time_ms {
            clock::reset();
            budget = budget.with_time(clock::duration(time_ms), &clock::read);
        }
        if let Some(nodes) = nodes {
            budget = budget.with_nodes(nodes as u64);
        }
        Self {
            game: game.0.clone(),
            question,
            analyzer: Analyzer::new(),
            budget,
            is_over: false,
        }
    }
}

impl Question {
    fn answer(
        &self,
        game: &Game,
        analyzer: &mut Analyzer,
        budget: &mut Budget,
        listener: Option<&Listener>,
    ) -> Result<String> {
        let update = |write: &dyn Fn() -> String| {
            if let Some(listener) = listener {
                listener.update(&write());
            }
        };
        Ok(match *self {
            Self::Solve => {
                let solution = analyzer.solver().solve(game, budget)?;
                match solution.best {
                    Some(cell) => format!("{} {}", solution.verdict, encode_cell(cell)),
                    None => solution.verdict.to_string(),
                }
            }
            Self::Move(level, seed) => {
                encode_cell(analyzer.opponent().best_move(game, level, seed, budget)?).to_string()
            }
            Self::Analysis(top, _) => {
                let moves =
                    analyzer.analyze(game, top, budget, &mut |it| update(&|| write_moves(it)));
                write_moves(&moves)
            }
            Self::Review(_) => {
                let review =
                    analyzer.review(game, budget, &mut |it| update(&|| write_review(it)))?;
                write_review(&review)
            }
        })
    }
}
