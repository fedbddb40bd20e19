//! Runs whichever estimating search suits the rules, and keeps its tables between moves.

use super::deepening::{Candidate, Deepening, Scope, Tree};
use super::gomoku::{self, Tables};
use super::table::Table;
use super::windows::Windows;
use super::{connect6, general, greedy, plain, ultimate};
use crate::game::Game;
use crate::rules::{FastEstimator, FastPaths, Rules};
use crate::search::{Budget, Random, with_helpers};

/// Runs the search that suits one set of rules.
pub(super) struct Estimator {
    rules: Rules,
    pub(super) table: Table,
    pub(super) deepening: Deepening,
    gomoku: Option<Tables>,
    /// One for each further thread. They share the table.
    helpers: Vec<Self>,
}

impl Estimator {
    /// It allocates little until it searches.
    pub(super) fn new(rules: Rules, table_bytes: usize, threads: usize) -> Self {
        let table = Table::within(table_bytes, threads);
        let sharing = || Self {
            rules,
            table: table.clone(),
            deepening: Deepening::default(),
            gomoku: None,
            helpers: Vec::new(),
        };
        Self {
            helpers: (1..threads).map(|_| sharing()).collect(),
            ..sharing()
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

    /// The best moves, best first: of those worth a look, or else of the cells `among`.
    ///
    /// Helpers search the same position, each in an order of its own, for as long as this thread
    /// does. They help only through what they leave in the table. This is known as Lazy SMP.
    pub(super) fn search(
        &mut self,
        game: &Game,
        board: &Windows,
        among: Option<&[usize]>,
        scope: Scope,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Vec<Candidate> {
        let mut helpers = std::mem::take(&mut self.helpers);
        let help = |number, helper: &mut Self, budget: &mut Budget| {
            let random = &mut Random::new(number as u64);
            helper.search_alone(game, board, among, scope, random, budget);
        };
        let best = with_helpers(&mut helpers, help, || {
            self.search_alone(game, board, among, scope, random, budget)
        });
        self.helpers = helpers;
        best
    }

    fn search_alone(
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
        let table = &self.table;
        let mut run = |tree: &mut dyn Tree, moves| self.deepening.run(tree, &allowed(moves), scope);
        match FastPaths::of(self.rules).estimator {
            Some(FastEstimator::Gomoku) => {
                let tables = self.gomoku.get_or_insert_with(|| Tables::new(self.rules));
                let (mut tree, moves) = gomoku::root(game, tables, table, scope, random, budget);
                run(&mut tree, moves)
            }
            Some(FastEstimator::Connect6) => {
                let (mut tree, moves) = connect6::root(board, table, scope, random, budget);
                run(&mut tree, moves)
            }
            Some(FastEstimator::General) => {
                let (mut tree, moves) = general::root(board, table, scope, random, budget);
                run(&mut tree, moves)
            }
            Some(FastEstimator::Ultimate) => {
                let (mut tree, moves) = ultimate::root(game.position(), table, random, budget);
                run(&mut tree, moves)
            }
            None => {
                let (mut tree, moves) = plain::root(board, table, scope, random, budget);
                run(&mut tree, moves)
            }
        }
    }
}

/// Those of `moves` that are `among` the allowed ones, made up to `count` with the most urgent
/// others.
pub(super) fn restricted(
    mut moves: Vec<usize>,
    among: &[usize],
    count: usize,
    board: &Windows,
) -> Vec<usize> {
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
