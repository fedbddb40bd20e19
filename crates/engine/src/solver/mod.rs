//! Proofs: verdicts and optimal moves for a game.

mod bitboard;
mod gravity;
mod prover;
mod relevance;
#[cfg(test)]
mod tests;
mod verdict;
mod weights;

use std::fmt;

use self::prover::{EVER, Prover, other};
use self::relevance::Relevance;
pub use self::verdict::Verdict;
use crate::error::Unsupported;
use crate::game::Game;
use crate::rules::{Cell, Player, Position, Rules};
use crate::search::{Budget, Exhausted};

/// Where a move is wanted too, the verdict gets all but one of this many parts of the budget.
/// One part is plenty for the move, because the table already holds most of its proof.
const PARTS: u32 = 16;

/// The nodes that the likeliest move is given to prove itself in the first round.
const FIRST_ROUND: u64 = 4_096;

/// A move waits for a later round until its part of a round comes to this many nodes.
const LEAST_TRIAL: u64 = 32;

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
/// search, to about 64 MiB at most.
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
#[derive(Default)]
pub struct Solver {
    prover: Option<(Rules, Box<dyn Prover>)>,
}

impl Solver {
    /// A solver that knows nothing yet. It allocates nothing until it searches.
    ///
    /// ```
    /// let solver = inarow::search::Solver::new();
    /// ```
    pub fn new() -> Self {
        Self::default()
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
        let position = game.position();
        let prover = self.prover(position.rules())?;
        Ok(result(position).unwrap_or_else(|| prover.verdict(position, budget)))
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
        let position = game.position();
        let prover = self.prover(position.rules())?;
        if let Some(verdict) = result(position) {
            return Ok(Solution {
                verdict,
                best: None,
            });
        }
        let verdict = budget.share(PARTS - 1, PARTS, |budget| prover.verdict(position, budget));
        let best =
            Goal::set_by(verdict, position).and_then(|goal| goal.first_move(prover, budget).ok());
        Ok(match (verdict, best) {
            (_, Some(_)) => Solution { verdict, best },
            (Verdict::Win { player, .. }, None) if player != position.to_move() => Solution {
                verdict: Verdict::Win {
                    player,
                    moves: None,
                },
                best: position.legal_moves().first().copied(),
            },
            (_, None) => Solution {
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
        let position = game.position();
        let verdict = self.verdict(game, budget)?;
        let mut best = BestMoves {
            verdict,
            moves: Vec::new(),
            complete: position.is_over(),
        };
        if !best.complete
            && verdict.is_settled()
            && let Some(goal) = Goal::set_by(verdict, position)
        {
            let prover = self.prover(position.rules())?;
            best.complete = goal.all_moves(prover, budget, &mut best.moves).is_ok();
            best.moves.sort_by_key(|cell| (cell.row, cell.col));
        }
        Ok(best)
    }

    /// The fastest prover that is right for `rules`.
    fn prover(&mut self, rules: Rules) -> Result<&mut dyn Prover, Unsupported> {
        if rules.players() != 2 {
            return Err(Unsupported::new(format!(
                "only games for two players can be solved, and this one has {}",
                rules.players()
            )));
        }
        self.prover.take_if(|(held, _)| *held != rules);
        let (_, prover) = self.prover.get_or_insert_with(|| {
            (
                rules,
                bitboard::prover(rules)
                    .or_else(|| gravity::prover(rules))
                    .unwrap_or_else(|| Box::new(Relevance::new(rules))),
            )
        });
        Ok(prover.as_mut())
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

/// What a move must achieve to bear out a verdict: afterwards, whether `attacker` wins within
/// `moves` must be `wins`.
struct Goal {
    position: Position,
    attacker: Player,
    moves: u32,
    wins: bool,
}

impl Goal {
    fn set_by(verdict: Verdict, position: &Position) -> Option<Self> {
        let turn = position.to_move();
        let (attacker, moves) = match verdict {
            Verdict::Unknown => return None,
            Verdict::Draw => (other(turn), EVER),
            Verdict::Win {
                player,
                moves: Some(moves),
            } => (player, moves - 1),
            Verdict::Win {
                player,
                moves: None,
            } => (player, if player == turn { EVER } else { 0 }),
        };
        Some(Self {
            position: position.clone(),
            attacker,
            moves,
            wins: attacker == turn,
        })
    }

    fn is_met_by(
        &mut self,
        cell: Cell,
        prover: &mut dyn Prover,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        self.position.place(cell);
        let wins = if self.position.is_over() || self.moves == 0 {
            Ok(self.position.winner() == Some(self.attacker))
        } else {
            prover.wins_within(&self.position, self.attacker, self.moves, budget)
        };
        self.position.take_back(cell);
        Ok(wins? == self.wins)
    }

    /// Any move that meets the goal. One that falls short can be very hard to refute, so the
    /// moves take turns, in rounds of growing length, and the likelier ones get more nodes.
    fn first_move(
        mut self,
        prover: &mut dyn Prover,
        budget: &mut Budget,
    ) -> Result<Cell, Exhausted> {
        let mut open = prover.ranked_moves(&self.position, budget)?;
        let mut round = FIRST_ROUND;
        while !open.is_empty() {
            let mut rank = 0;
            while let Some(&cell) = open.get(rank) {
                let nodes = round / (rank as u64 + 1);
                if nodes < LEAST_TRIAL {
                    break;
                }
                match budget.capped(nodes, |budget| self.is_met_by(cell, prover, budget)) {
                    Ok(true) => return Ok(cell),
                    Ok(false) => drop(open.remove(rank)),
                    Err(Exhausted) if budget.is_spent() => return Err(Exhausted),
                    Err(Exhausted) => rank += 1,
                }
            }
            round = round.checked_mul(4).ok_or(Exhausted)?;
        }
        Err(Exhausted)
    }

    fn all_moves(
        mut self,
        prover: &mut dyn Prover,
        budget: &mut Budget,
        found: &mut Vec<Cell>,
    ) -> Result<(), Exhausted> {
        for cell in prover.ranked_moves(&self.position, budget)? {
            if self.is_met_by(cell, prover, budget)? {
                found.push(cell);
            }
        }
        Ok(())
    }
}
