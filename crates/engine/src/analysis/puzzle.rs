//! Positions with one way to win, taken from games between weak players.

use super::{Analyzer, Goal, Reason};
use crate::game::{Game, Level};
use crate::rules::{Cell, Position, Rules, Unsupported};
use crate::search::{Budget, Random};
use crate::solver::Solver;

/// The search gives up after so many games, as some rules have no puzzle of some lengths.
const MOST_GAMES: usize = 1_000;

/// A position is passed over if it takes more nodes than this to show that it has the win, or more
/// than the second figure to show that only one move has.
const WIN_NODES: u64 = 3_000;
const ONLY_MOVE_NODES: u64 = 40_000;

/// So many first moves are any near the centre, so that games differ.
const OPENING_MOVES: usize = 2;

/// One move in this many is a careless one, which is how wins come about.
const SLIP_ODDS: usize = 4;

/// A position in which the player to move has a proved win, and only one turn wins so fast.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The game that led to the position.
    pub game: Game,
    /// The length of the win, as a [`Verdict`](crate::search::Verdict) counts it.
    pub moves: u32,
    /// The first move.
    pub solution: Cell,
}

impl Analyzer {
    /// A puzzle that is a win in `moves`, or `None` if the budget or the patience ran out first.
    /// A new analyzer makes the same puzzle from the same seed.
    ///
    /// ```
    /// # use inarow::analysis::Analyzer;
    /// # use inarow::search::Budget;
    /// # use inarow::Rules;
    /// let (mut analyzer, budget) = (Analyzer::new(), &mut Budget::unlimited());
    /// let puzzle = analyzer.puzzle(Rules::CONNECT_FOUR, 3, 7, budget)?.unwrap();
    /// assert_eq!(analyzer.wins_within(&puzzle.game, puzzle.solution, 3, budget)?, Some(true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The rules have more than two players.
    pub fn puzzle(
        &mut self,
        rules: Rules,
        moves: u32,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<Option<Puzzle>, Unsupported> {
        Solver::check(rules)?;
        if moves == 0 || moves as usize > Position::new(rules).most_moves_left() {
            return Ok(None);
        }
        let random = &mut Random::new(seed);
        for _ in 0..MOST_GAMES {
            let mut game = Game::new(rules);
            while self.play_on(&mut game, random, budget) {
                if budget.is_spent() {
                    return Ok(None);
                }
                if let Some(solution) = self.only_win(&game, moves, budget)? {
                    return Ok(Some(Puzzle {
                        game,
                        moves,
                        solution,
                    }));
                }
            }
        }
        Ok(None)
    }

    /// Whether `cell` wins within `moves`, as [`Puzzle::moves`] counts them. So it judges any
    /// attempt at a puzzle. An illegal move does not win. `None` if that was not settled.
    ///
    /// # Errors
    ///
    /// The game has more than two players.
    pub fn wins_within(
        &mut self,
        game: &Game,
        cell: Cell,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<Option<bool>, Unsupported> {
        self.meets(game, cell, Goal::Win(moves), budget)
    }

    /// Plays one move. Returns whether the game goes on.
    fn play_on(&mut self, game: &mut Game, random: &mut Random, budget: &mut Budget) -> bool {
        let rules = game.rules();
        if game.history().len() < OPENING_MOVES {
            let is_central = |cell: &Cell| {
                (rules.gravity() || cell.row.abs_diff(rules.rows() / 2) <= 1)
                    && cell.col.abs_diff(rules.cols() / 2) <= 1
            };
            let central: Vec<_> = game.legal_moves().into_iter().filter(is_central).collect();
            let cell = random
                .pick(&central)
                .or_else(|| random.pick(&game.legal_moves()));
            return cell.is_some_and(|cell| game.play(cell).is_ok()) && !game.position().is_over();
        }
        let level = if random.below(SLIP_ODDS) == 0 {
            Level::Easy
        } else {
            Level::Medium
        };
        let seed = random.below(u32::MAX as usize) as u64;
        let cell = self.opponent.best_move(game, level, seed, budget);
        cell.and_then(|cell| game.play(cell)).is_ok() && !game.position().is_over()
    }

    /// A move of the one turn that wins in `moves`, if there is no other and no faster one. A block
    /// does not count, as it takes no finding.
    fn only_win(
        &mut self,
        game: &Game,
        moves: u32,
        budget: &mut Budget,
    ) -> Result<Option<Cell>, Unsupported> {
        let attacker = game.position().to_move();
        for (moves, wanted) in [(moves - 1, false), (moves, true)] {
            let wins = budget.capped(WIN_NODES, |budget| {
                self.solver().wins_within(game, attacker, moves, budget)
            });
            if wins? != Some(wanted) {
                return Ok(None);
            }
        }
        let best = budget.capped(ONLY_MOVE_NODES, |budget| {
            self.solver().best_moves(game, budget)
        })?;
        // The moves of a turn may come in any order, so they are all optimal.
        let is_one_turn = best.complete && best.moves.len() <= game.moves_left_in_turn();
        let blocks = |&cell: &Cell| Reason::of(game, cell) == Some(Reason::Blocks);
        let is_puzzle = is_one_turn && !best.moves.iter().all(blocks);
        Ok(best.moves.first().copied().filter(|_| is_puzzle))
    }
}
