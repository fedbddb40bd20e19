//! Proofs: verdicts and optimal moves for a game.

mod bitboard;
pub(crate) mod connect6;
mod goal;
mod gravity;
mod key;
mod plain;
mod portfolio;
mod prover;
mod relevance;
#[cfg(test)]
mod tests;
pub(crate) mod ultimate;
mod vanishing;
mod verdict;
mod weights;

use std::fmt;

#[cfg(feature = "tuning")]
pub use self::bitboard::Defender;
use self::goal::Goal;
#[cfg(feature = "tuning")]
pub use self::gravity::pack as pack_opening_book;
use self::plain::Plain;
use self::portfolio::Portfolio;
use self::prover::{Inquiry, Prover, TABLE_BYTES, wins_within};
use self::relevance::Relevance;
use self::ultimate::Ultimate;
use self::vanishing::Retrograde;
pub use self::verdict::Verdict;
use crate::game::Game;
use crate::rules::{
    Cell, Family, FastPaths, FastProver, Player, Position, Rules, Unsupported, UnsupportedKind,
};
use crate::search::{Budget, usable_threads};

/// Where a move is wanted too, the verdict gets all but one of this many parts of the budget.
/// One part is plenty for the move, because the table already holds most of its proof.
const PARTS: u32 = 16;

/// A verdict, and a move that bears it out.
///
/// ```
/// use inarow::search::{Budget, Solver};
/// use inarow::{Cell, Game, Rules};
///
/// let game = Game::from_board("X--------", Rules::TIC_TAC_TOE)?;
/// let solution = Solver::new().solve(&game, &mut Budget::unlimited())?;
/// assert_eq!(solution.verdict.to_string(), "D");
/// assert_eq!(solution.best, Some(Cell::new(1, 1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Who wins, and how soon.
    pub verdict: Verdict,
    /// The fastest win, the longest defence, or a move that keeps the draw. Under a win of
    /// unknown length it keeps the win if the winner is to move, and is any legal move if not.
    /// `None` when the game is over or the verdict is unknown.
    pub best: Option<Cell>,
}

/// A verdict, and every optimal move.
///
/// ```
/// use inarow::search::{Budget, Solver};
/// use inarow::{Game, Rules};
///
/// let game = Game::from_board("----X----", Rules::TIC_TAC_TOE)?;
/// let best = Solver::new().best_moves(&game, &mut Budget::unlimited())?;
/// assert!(best.complete);
/// assert_eq!(best.moves.len(), 4); // the corners
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestMoves {
    /// Who wins, and how soon.
    pub verdict: Verdict,
    /// The moves that are proved optimal, row by row from the top left.
    pub moves: Vec<Cell>,
    /// Whether every other move is proved worse. False if the budget ran out first.
    pub complete: bool,
}

/// Proves verdicts for two-player games.
///
/// A solver keeps what it has proved for as long as it is asked about the same rules, so one
/// solver for a whole game is faster than a new one for each move. Its table grows with the
/// search, to 64 MiB by default. Asked again about the same position, it goes on from where its
/// budget ran out.
///
/// ```
/// use inarow::search::{Budget, Solver};
/// use inarow::{Game, Rules};
///
/// let mut solver = Solver::new();
/// let mut game = Game::new(Rules::new(4, 4, 3)?);
/// while let Some(cell) = solver.solve(&game, &mut Budget::unlimited())?.best {
///     game.play(cell)?;
/// }
/// assert_eq!(game.history().len(), 5); // X wins with its third mark
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    task: Option<Task>,
    has_book: bool,
    table_bytes: usize,
    threads: usize,
}

impl Solver {
    /// A solver that knows nothing yet. It allocates nothing until it searches.
    ///
    /// ```
    /// let solver = inarow::search::Solver::new();
    /// ```
    pub fn new() -> Self {
        Self {
            task: None,
            has_book: true,
            table_bytes: TABLE_BYTES,
            threads: 1,
        }
    }

    /// A solver that does not look in the opening book of Connect Four, to measure its search.
    ///
    /// ```
    /// # use inarow::search::{Budget, Solver};
    /// # use inarow::{Game, Rules};
    /// let game = Game::new(Rules::CONNECT_FOUR);
    /// let verdict = |mut solver: Solver| solver.verdict(&game, &mut Budget::unlimited().with_nodes(1_000));
    /// assert_eq!(verdict(Solver::new())?.to_string(), "X21");
    /// assert_eq!(verdict(Solver::without_book())?.to_string(), "?");
    /// # Ok::<(), inarow::Unsupported>(())
    /// ```
    pub fn without_book() -> Self {
        Self {
            has_book: false,
            ..Self::new()
        }
    }

    /// Lets the table double while it stays within `bytes`, in place of 64 MiB. The machine must
    /// have that much to spare.
    ///
    /// ```
    /// let solver = inarow::search::Solver::new().with_table_bytes(1 << 30);
    /// ```
    #[must_use]
    pub fn with_table_bytes(self, bytes: usize) -> Self {
        Self {
            task: None,
            table_bytes: bytes,
            ..self
        }
    }

    /// Puts up to `threads` threads on each proof: at most [`limits::THREADS`](crate::limits::THREADS), and one in
    /// WebAssembly. Only freestyle boards of at most 128 cells use more than one. A budget counts
    /// the nodes of the calling thread alone, so with several, how far it reaches varies.
    ///
    /// ```
    /// let solver = inarow::search::Solver::new().with_threads(4);
    /// ```
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self {
            task: None,
            threads: usable_threads(threads),
            ..self
        }
    }

    /// Who wins `game` with best play, and how soon.
    ///
    /// ```
    /// # use inarow::search::{Budget, Solver, Verdict};
    /// # use inarow::{Game, Rules};
    /// let game = Game::new(Rules::TIC_TAC_TOE);
    /// assert_eq!(Solver::new().verdict(&game, &mut Budget::unlimited())?, Verdict::Draw);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game has more than two players.
    pub fn verdict(&mut self, game: &Game, budget: &mut Budget) -> Result<Verdict, Unsupported> {
        Ok(self.task(game.position())?.verdict(budget))
    }

    /// The verdict, with one optimal move. If the budget does not stretch to the move, the
    /// verdict claims less: a settled verdict always has its move.
    ///
    /// ```
    /// # use inarow::search::{Budget, Solver};
    /// # use inarow::{Cell, Game, Rules};
    /// let game = Game::from_board("XX-OO----", Rules::TIC_TAC_TOE)?;
    /// let solution = Solver::new().solve(&game, &mut Budget::unlimited())?;
    /// assert_eq!(solution.best, Some(Cell::new(0, 2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game has more than two players.
    pub fn solve(&mut self, game: &Game, budget: &mut Budget) -> Result<Solution, Unsupported> {
        let (position, task) = (game.position(), self.task(game.position())?);
        let verdict = budget.share(PARTS - 1, PARTS, |budget| task.verdict(budget));
        let cell = |moves: &[usize]| moves.first().map(|&index| game.rules().cell(index));
        let best = cell(task.optimal_moves(1, budget).0);
        Ok(match verdict {
            _ if best.is_some() || position.is_over() => Solution { verdict, best },
            Verdict::Win { player, .. } if player != position.to_move() => Solution {
                verdict: Verdict::Win {
                    player,
                    moves: None,
                },
                best: cell(position.legal_moves_from(0).next().as_slice()),
            },
            _ => Solution {
                verdict: Verdict::Unknown,
                best,
            },
        })
    }

    /// The verdict, with every optimal move.
    ///
    /// ```
    /// # use inarow::search::{Budget, Solver};
    /// # use inarow::{Game, Rules};
    /// let game = Game::new(Rules::TIC_TAC_TOE);
    /// assert_eq!(Solver::new().best_moves(&game, &mut Budget::unlimited())?.moves.len(), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game has more than two players.
    pub fn best_moves(
        &mut self,
        game: &Game,
        budget: &mut Budget,
    ) -> Result<BestMoves, Unsupported> {
        let task = self.task(game.position())?;
        let verdict = task.verdict(budget);
        let (optimal, complete) = if verdict.is_settled() {
            task.optimal_moves(usize::MAX, budget)
        } else {
            (&[][..], false)
        };
        // Sorted as the zones are, so that the program holds one copy of the sort.
        let mut optimal: Vec<_> = optimal.iter().map(|&index| index as u32).collect();
        optimal.sort_unstable();
        let moves = optimal
            .iter()
            .map(|&index| game.rules().cell(index as usize))
            .collect();
        Ok(BestMoves {
            verdict,
            moves,
            complete,
        })
    }

    /// Best play by both sides from `game` on. It stops short of the end where the budget does not
    /// prove a move optimal, and where a position comes again.
    ///
    /// ```
    /// # use inarow::search::{Budget, Solver};
    /// # use inarow::{Game, Rules};
    /// let game = Game::from_board("X-O------", Rules::TIC_TAC_TOE)?;
    /// assert_eq!(Solver::new().best_line(&game, &mut Budget::unlimited())?.len(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game has more than two players.
    pub fn best_line(
        &mut self,
        game: &Game,
        budget: &mut Budget,
    ) -> Result<Vec<Cell>, Unsupported> {
        let (mut game, mut seen) = (Game::from_position(game.position().clone()), Vec::new());
        while let Solution {
            verdict,
            best: Some(cell),
        } = self.solve(&game, budget)?
            && verdict.is_settled()
            && game.play(cell).is_ok()
        {
            // A position can come again only after a mark has left the board.
            let position = game.position();
            if position.left().is_some() {
                let state = (position.to_move(), position.memory());
                if seen.contains(&state) {
                    break;
                }
                seen.push(state);
            }
        }
        Ok(game.history().to_vec())
    }

    /// Whether `attacker` can force a win within `moves`, as a verdict counts them, if the budget
    /// shows it.
    pub(crate) fn wins_within(
        &mut self,
        game: &Game,
        attacker: Player,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<Option<bool>, Unsupported> {
        let (position, task) = (game.position(), self.task(game.position())?);
        Ok(wins_within(task.prover.as_mut(), position, attacker, moves, budget).ok())
    }

    /// Refuses rules that cannot be solved.
    pub(crate) fn check(rules: Rules) -> Result<(), Unsupported> {
        match rules.players() {
            2 => Ok(()),
            players => Err(Unsupported::new(UnsupportedKind::Solving { players })),
        }
    }

    /// The work on `position`: as it stands if that was the last one asked about, or else new.
    fn task(&mut self, position: &Position) -> Result<&mut Task, Unsupported> {
        let rules = position.rules();
        Self::check(rules)?;
        let last = self
            .task
            .take()
            .filter(|task| task.position.rules() == rules);
        let task = match last {
            Some(task) if task.position == *position => task,
            _ => Task {
                prover: last.map_or_else(|| self.fastest_prover(rules), |task| task.prover),
                position: position.clone(),
                inquiry: Inquiry::new(position),
                verdict: result(position).unwrap_or(Verdict::Unknown),
                goal: None,
            },
        };
        Ok(self.task.insert(task))
    }

    /// The fastest prover that is right for two-player `rules`.
    fn fastest_prover(&self, rules: Rules) -> Box<dyn Prover> {
        let bytes = self.table_bytes;
        match FastPaths::of(rules).prover {
            Some(FastProver::Bitboard) => bitboard::prover(rules, bytes, self.threads),
            Some(FastProver::Gravity) => gravity::prover(rules, bytes),
            Some(FastProver::ConnectFour) => gravity::connect_four_prover(self.has_book, bytes),
            Some(FastProver::Connect6) => Box::new(connect6::Connect6::new(bytes)),
            Some(FastProver::Relevance(family @ Family::Gravity)) => {
                Box::new(Portfolio::new(Relevance::new(rules, family, bytes), bytes))
            }
            Some(FastProver::Relevance(family)) => Box::new(Relevance::new(rules, family, bytes)),
            Some(FastProver::Retrograde) => Box::new(Retrograde::new(rules)),
            Some(FastProver::Ultimate) => Box::new(Ultimate::new(bytes)),
            None => Box::new(Plain::within(bytes)),
        }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// How far the work on one position has come.
struct Task {
    prover: Box<dyn Prover>,
    position: Position,
    inquiry: Inquiry,
    verdict: Verdict,
    /// The search for moves that bear out `verdict`.
    goal: Option<Goal>,
}

impl Task {
    fn verdict(&mut self, budget: &mut Budget) -> Verdict {
        if !self.verdict.is_settled() {
            let verdict = self
                .prover
                .verdict(&self.position, &mut self.inquiry, budget);
            if verdict != self.verdict && verdict != Verdict::Unknown {
                (self.verdict, self.goal) = (verdict, Goal::set_by(verdict, &self.position));
            }
        }
        self.verdict
    }

    /// Looks for `count` optimal moves. Returns those found, and whether there are no others.
    fn optimal_moves(&mut self, count: usize, budget: &mut Budget) -> (&[usize], bool) {
        match &mut self.goal {
            Some(goal) => goal.search(count, &self.position, self.prover.as_mut(), budget),
            None => (&[], self.position.is_over()),
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

/// The verdict of a game that is over.
fn result(position: &Position) -> Option<Verdict> {
    let won = |player| Verdict::Win {
        player,
        moves: Some(0),
    };
    position
        .is_over()
        .then(|| position.winner().map_or(Verdict::Draw, won))
}
