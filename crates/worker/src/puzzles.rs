//! Making puzzles and judging attempts.

use inarow::analysis::{Analyzer, Goal};
use inarow::search::{Budget, Slice, Verdict};
use inarow::{Game, Rules, Status};

use crate::hints::describe;
use crate::job::Fallible;
use crate::{Answer, Attempt};

/// A try ends by its nodes and not by the clock, so that every machine makes the same puzzle.
const TRY_NODES: u64 = 60_000;
/// After so many tries, a shorter puzzle will do.
const TRIES: u64 = 24;
/// A win in 1 is hardly a puzzle, and on 4×4 only one try in six finds a win in 2.
const TRIES_AT_TWO: u64 = 96;

pub struct Making {
    rules: Rules,
    moves: u32,
    seed: u64,
    tries: u64,
    /// Those of them that were for the present length.
    misses: u64,
}

impl Making {
    pub fn new(rules: Rules, moves: u32, seed: u64) -> Self {
        Self {
            rules,
            moves,
            seed,
            tries: 0,
            misses: 0,
        }
    }

    pub fn advance(&mut self) -> Fallible<Slice<Answer>> {
        if self.misses == if self.moves == 2 { TRIES_AT_TWO } else { TRIES } {
            (self.moves, self.misses) = (self.moves.saturating_sub(1), 0);
        }
        let seed = self.seed.wrapping_mul(TRIES).wrapping_add(self.tries);
        self.tries += 1;
        self.misses += 1;
        // What an analyzer has learned would change its nodes, so each try has a new one.
        let budget = &mut Budget::unlimited().with_nodes(TRY_NODES);
        let puzzle = Analyzer::new().puzzle(self.rules, self.moves, seed, budget)?;
        Ok(Slice {
            is_last: puzzle.is_some() || self.moves == 0,
            answer: Answer::Puzzle(puzzle.map(|puzzle| (puzzle.game, puzzle.moves))),
        })
    }
}

/// A position is a puzzle if the player to move has a win of known length.
pub fn pose(analyzer: &mut Analyzer, game: &Game, budget: &mut Budget) -> Answer {
    let verdict = analyzer.solver().verdict(game, budget);
    let moves = match (verdict, game.status()) {
        (
            Ok(Verdict::Win {
                player: winner,
                moves,
            }),
            Status::Turn { player, .. },
        ) if player == winner => moves,
        _ => None,
    };
    Answer::Puzzle(moves.map(|moves| (game.clone(), moves)))
}

pub fn judge(
    analyzer: &mut Analyzer,
    game: &Game,
    goal: Goal,
    budget: &mut Budget,
) -> Fallible<Attempt> {
    let last = game.movers().next_back().zip(game.history().last());
    let (solver, &attempt) = last.ok_or("no move was made")?;
    let (mut before, mut after) = (game.clone(), game.clone());
    before.undo();
    let Some(is_right) = analyzer.meets(&before, attempt, goal, budget)? else {
        return Ok(Attempt::Unsettled);
    };
    let counted = u32::from(game.rules().line_maker(solver) == solver);
    let mut replies = Vec::new();
    while matches!(after.status(), Status::Turn { player, .. } if player != solver) {
        let reply = match (goal, is_right) {
            (Goal::Win(_), true) => analyzer.solver().solve(&after, budget)?.best,
            (Goal::Hold(_), false) => {
                let found = analyzer.solver().solve(&after, budget)?;
                found.best.filter(|_| found.verdict.is_settled())
            }
            // Any move will do, so this is the one that looks best.
            (Goal::Hold(_), true) => analyzer.solution(&after, Goal::Hold(Some(0)), budget)?,
            (Goal::Win(moves), false) => {
                let defence = Goal::Hold(Some(moves.saturating_sub(counted)));
                analyzer.solution(&after, defence, budget)?
            }
        };
        let Some(reply) = reply.or(after.legal_moves().first().copied().filter(|_| is_right))
        else {
            break;
        };
        replies.push(describe(&after, reply)?);
        after.play(reply)?;
    }
    Ok(if is_right {
        Attempt::Right(replies.iter().map(|it| it.cell).collect())
    } else {
        Attempt::Wrong(replies)
    })
}
