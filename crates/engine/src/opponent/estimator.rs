//! Runs whichever estimating search suits the rules, and keeps its tables between moves.

use super::deepening::{Candidate, Deepening, Scope};
use super::gomoku::{self, Tables};
use super::score::{LOGIT, is_decided};
use super::table::Table;
use super::windows::Windows;
use super::{general, greedy};
use crate::game::Game;
use crate::rules::{Cell, FastPaths, Rules};
use crate::search::{Budget, Random};

/// A search's opinion of a move. Unlike a [`Verdict`](crate::search::Verdict), it can be wrong.
///
/// ```
/// use inarow::opponent::Opponent;
/// use inarow::search::Budget;
/// use inarow::{Game, Rules};
///
/// let game = Game::from_moves("4455", Rules::CONNECT_FOUR)?;
/// let mut budget = Budget::unlimited().with_nodes(10_000);
/// let best = Opponent::new().estimates(&game, 1, &mut budget)[0];
/// assert!([2, 5].contains(&best.cell.col));
/// assert_eq!(best.advantage, 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// The move.
    pub cell: Cell,
    /// How the game looks after the move, for the player who makes it: from -100 (the search saw
    /// a loss) through 0 (level, or not searched) to 100 (it saw a win).
    pub advantage: i32,
}

/// Runs the search that suits one set of rules.
pub(super) struct Estimator {
    rules: Rules,
    pub(super) table: Table,
    pub(super) deepening: Deepening,
    gomoku: Option<Tables>,
}

impl Estimator {
    /// It allocates little until it searches.
    pub(super) fn new(rules: Rules, table_bytes: usize) -> Self {
        Self {
            rules,
            table: Table::within(table_bytes),
            deepening: Deepening::default(),
            gomoku: None,
        }
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    /// The best move found, if there was budget for a search and a move worth a look.
    pub(super) fn choose(
        &mut self,
        game: &Game,
        board: &Windows,
        scope: Scope,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<usize> {
        if budget.is_spent() {
            return None;
        }
        Some(
            self.search(game, board, None, scope, random, budget)
                .first()?
                .cell,
        )
    }

    pub(super) fn estimates(
        &mut self,
        game: &Game,
        board: &Windows,
        scope: Scope,
        budget: &mut Budget,
    ) -> Vec<Estimate> {
        let random = &mut Random::new(0);
        let mut candidates = self.search(game, board, None, scope, random, budget);
        if candidates.is_empty() {
            let moves = greedy::urgent_moves(board, scope.moves, random);
            candidates.extend(moves.into_iter().map(Candidate::unsearched));
        }
        let estimate = |Candidate { cell, score, .. }| Estimate {
            cell: self.rules.cell(cell),
            advantage: advantage(score),
        };
        candidates.into_iter().map(estimate).collect()
    }

    /// The best moves, best first: of those worth a look, or else of the cells `among`.
    pub(super) fn search(
        &mut self,
        game: &Game,
        board: &Windows,
        among: Option<&[usize]>,
        scope: Scope,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Vec<Candidate> {
        let allowed = |moves| match among {
            Some(among) => restricted(moves, among, scope.moves, board),
            None => moves,
        };
        if FastPaths::of(self.rules).gomoku {
            let tables = self.gomoku.get_or_insert_with(|| Tables::new(self.rules));
            let (mut tree, moves) =
                gomoku::root(game, tables, &mut self.table, scope, random, budget);
            self.deepening.run(&mut tree, &allowed(moves), scope)
        } else {
            let (mut tree, moves) = general::root(board, &mut self.table, scope, random, budget);
            self.deepening.run(&mut tree, &allowed(moves), scope)
        }
    }
}

/// Those of `moves` that are `among` the allowed ones, made up to `count` with the most urgent
/// others.
fn restricted(mut moves: Vec<usize>, among: &[usize], count: usize, board: &Windows) -> Vec<usize> {
    let mut is_left = vec![false; board.rules().area()];
    for &cell in among {
        is_left[cell] = true;
    }
    moves.retain(|&cell| std::mem::take(&mut is_left[cell]));
    if moves.len() < count {
        let all = greedy::urgent_moves(board, is_left.len(), &mut Random::new(0));
        let others = all.into_iter().filter(|&cell| is_left[cell]);
        moves.extend(others.take(count - moves.len()));
    }
    moves
}

/// Squeezes a score into -100..=100, in integers so that every platform agrees.
fn advantage(score: i32) -> i32 {
    if is_decided(score) {
        100 * score.signum()
    } else {
        100 * score / (score.abs() + 2 * LOGIT)
    }
}
