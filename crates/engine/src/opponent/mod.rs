//! A computer player for every rule, at ten [`Level`]s.
//!
//! ```
//! use inarow::opponent::Opponent;
//! use inarow::search::Budget;
//! use inarow::{Game, Level, Rules, Status};
//!
//! let mut game = Game::new(Rules::TIC_TAC_TOE);
//! let mut opponent = Opponent::new();
//! while let Ok(cell) = opponent.best_move(&game, Level::Best, 7, &mut Budget::unlimited()) {
//!     game.play(cell)?;
//! }
//! assert_eq!(game.status(), Status::Draw);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arena;
mod beginner;
mod connect6;
mod crowd;
mod deepening;
mod draw;
mod estimator;
mod foresight;
mod general;
mod gomoku;
mod greedy;
mod minimax;
mod move_stack;
mod perfect;
mod plain;
mod score;
mod scout;
mod skill;
mod strongest;
mod swap2;
mod table;
mod time;
mod trial;
mod ultimate;
mod variation;
mod windows;

use std::fmt;

use self::crowd::Crowd;
use self::deepening::Scope;
use self::estimator::Estimator;
use self::skill::{Search, Skill};
pub(crate) use self::strongest::is_solvable;
use self::swap2::Openings;
pub use self::time::time_for_move;
pub(crate) use self::variation::DOUBT;
pub use self::variation::PrincipalVariation;
use self::windows::Windows;
use crate::game::{Game, Level, Status};
use crate::rules::{Cell, MoveError, Rules};
use crate::search::{Budget, Random, usable_threads};
use crate::solver::Solver;

/// What the `tune` example runs.
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning {
    pub use super::gomoku::tuning::{Player, Record, first_weights, train};
    pub use super::ultimate::tuning::fit_ultimate;
}

/// The solver is used only with this much memory: its largest table, twice over while it grows.
const SOLVER_MEMORY: usize = 128 << 20;

/// What a further thread takes for its own board and patterns. Together, they may take as much as
/// the table.
const THREAD_MEMORY: usize = 4 << 20;

/// Chooses moves.
///
/// An opponent keeps what it has learned for as long as it is asked about the same rules, so one
/// opponent for a whole game plays better than a new one for each move. Asked the same again, it
/// searches on from where its budget ran out. Given the same calls with the same seeds and node
/// budgets, a new opponent gives the same answers on every platform.
///
/// ```
/// use inarow::opponent::Opponent;
/// use inarow::search::Budget;
/// use inarow::{Game, Level, Rules};
///
/// let game = Game::from_moves("h8h9i9", Rules::GOMOKU)?;
/// let reply = || {
///     let mut budget = Budget::unlimited().with_nodes(20_000);
///     Opponent::new().best_move(&game, Level::Best, 42, &mut budget)
/// };
/// assert_eq!(reply()?, reply()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Opponent {
    solver: Option<Solver>,
    table_bytes: usize,
    threads: usize,
    estimator: Option<Estimator>,
    crowd: Crowd,
    openings: Openings,
}

impl Opponent {
    /// An opponent that knows nothing yet. It allocates nothing until it searches.
    ///
    /// ```
    /// let opponent = inarow::opponent::Opponent::new();
    /// ```
    pub fn new() -> Self {
        Self::with_memory(usize::MAX)
    }

    /// An opponent that keeps within `bytes` of memory, or within 4 MiB if that is more. Under
    /// 128 MiB it does without the [`Solver`], and so may fall short of perfect play.
    ///
    /// ```
    /// let opponent = inarow::opponent::Opponent::with_memory(32 << 20);
    /// ```
    pub fn with_memory(bytes: usize) -> Self {
        Self {
            solver: (bytes >= SOLVER_MEMORY).then(Solver::new),
            table_bytes: bytes / 4,
            threads: 1,
            estimator: None,
            crowd: Crowd::within(bytes / 4),
            openings: Openings::default(),
        }
    }

    /// Lets the estimating search use up to `threads` threads: at most
    /// [`limits::THREADS`](crate::limits::THREADS), one more for each 16 MiB of memory, and one in
    /// WebAssembly. With several, answers do not repeat, and a budget counts the nodes of the
    /// calling thread alone. Proofs, the levels below [`Level::Best`] and moves for more than two
    /// players keep to one.
    ///
    /// ```
    /// let opponent = inarow::opponent::Opponent::new().with_threads(4);
    /// ```
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self {
            threads: usable_threads(threads.min(1 + self.table_bytes / THREAD_MEMORY)),
            estimator: None,
            ..self
        }
    }

    /// A legal move for the player whose turn it is, however small the budget. `seed` chooses
    /// between moves that seem equally good, and what a low level overlooks. Only [`Level::Best`]
    /// may use a large budget up, and on a large board it needs a limit.
    ///
    /// ```
    /// # use inarow::opponent::Opponent;
    /// # use inarow::search::Budget;
    /// # use inarow::{Cell, Game, Level, Rules};
    /// let game = Game::from_board("XX--O----", Rules::TIC_TAC_TOE)?;
    /// let block = Opponent::new().best_move(&game, Level::Medium, 0, &mut Budget::unlimited())?;
    /// assert_eq!(block, Cell::new(0, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn best_move(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<Cell, MoveError> {
        let Status::Turn { draw_certain, .. } = game.status() else {
            return Err(MoveError::GameOver);
        };
        let board = Windows::new(game.position());
        let random = &mut Random::new(seed);
        let cell = match Skill::of(level, game.rules()) {
            Skill::Beginner(beginner) => beginner.choose(&board, random),
            Skill::Careless { care } => trial::choose(&board, care, random),
            Skill::Greedy => None,
            _ if draw_certain => None,
            Skill::Searching(search) => greedy::forced_move(&board, random)
                .or_else(|| self.searched_move(search, game, &board, random, budget)),
        };
        let cell = cell.or_else(|| greedy::medium_move(&board, random));
        cell.map(|index| game.rules().cell(index))
            .ok_or(MoveError::GameOver)
    }

    /// With `None`, the move is left to a greedy choice.
    fn searched_move(
        &mut self,
        search: Search,
        game: &Game,
        board: &Windows,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<usize> {
        match search {
            Search::Short(foresight) => foresight.choose(game, board, random, budget),
            // A tree of its own keeps it from borrowing what `best` has found.
            Search::ShortCrowd { nodes } => budget.capped(nodes, |budget| {
                Crowd::within(self.table_bytes).choose(board, random, budget)
            }),
            Search::Crowd => self.crowd.choose(board, random, budget),
            Search::Strongest => self.strongest_move(game, board, random, budget),
        }
    }

    /// What the search makes of `game` for the side to move, if there was a move and the budget.
    fn score(&mut self, game: &Game, scope: Scope, budget: &mut Budget) -> Option<i32> {
        if game.position().is_over() {
            return None;
        }
        let (board, random) = (Windows::new(game.position()), &mut Random::new(0));
        let estimator = self.estimator(game.rules());
        let best = *(estimator.search(game, &board, None, scope, random, budget)).first()?;
        (best.depth > 0).then_some(best.score)
    }

    pub(crate) fn solver(&mut self) -> &mut Solver {
        self.solver.get_or_insert_default()
    }

    fn estimator(&mut self, rules: Rules) -> &mut Estimator {
        self.estimator
            .take_if(|estimator| estimator.rules() != rules);
        self.estimator
            .get_or_insert_with(|| Estimator::new(rules, self.table_bytes, self.threads))
    }
}

impl Default for Opponent {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Opponent").finish_non_exhaustive()
    }
}
