//! Making puzzles and judging attempts.

use inarow::analysis::Analyzer;
use inarow::search::{Budget, Slice, Verdict};
use inarow::{Cell, Game, Rules, Status};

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
    moves: u32,
    budget: &mut Budget,
) -> Fallible<Attempt> {
    let (mut before, &attempt) = (
        game.clone(),
        game.history().last().ok_or("no move was made")?,
    );
    before.undo();
    Ok(
        match analyzer.wins_within(&before, attempt, moves, budget)? {
            Some(true) => Attempt::Right(defence(analyzer, game.clone(), budget)?),
            Some(false) => Attempt::Wrong,
            None => Attempt::Unsettled,
        },
    )
}

/// The best moves from here until whoever moved last is to move again, or the game is over.
fn defence(analyzer: &mut Analyzer, mut game: Game, budget: &mut Budget) -> Fallible<Vec<Cell>> {
    let (attacker, mut replies) = (game.movers().next_back(), Vec::new());
    while matches!(game.status(), Status::Turn { player, .. } if Some(player) != attacker) {
        let best = analyzer.solver().solve(&game, budget)?.best;
        let reply = best.or(game.legal_moves().first().copied());
        let reply = reply.ok_or("no move is left")?;
        game.play(reply)?;
        replies.push(reply);
    }
    Ok(replies)
}
