//! Iterative deepening at the root, shared by the estimating searches.

use super::score::{DECIDED, WIN, is_decided};
use crate::game::Game;
use crate::search::Exhausted;

/// No search gets this deep in a useful time, unless the board is nearly full.
const MAX_DEPTH: usize = 60;

/// Half the width of the first window around the last score. Scores move by about this much from
/// one depth to the next.
const ASPIRATION: i32 = 60;

/// Pruning can make a win look surer, or longer, than it is. So the search stops only when this
/// many depths in a row agree that the game is decided.
const CONFIRMATIONS: u32 = 4;

/// How many moves a search ranks, and how many plies it may look ahead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Scope {
    pub(super) moves: usize,
    pub(super) depth: i32,
    /// With three or more players, the moves that each rival chooses from. Few make for bold play
    /// that punishes weak rivals, and more for play that holds up against strong ones.
    pub(super) rival_moves: i32,
}

impl Scope {
    /// As deep as is of any use. That is past the end of the game, to make up for reductions.
    pub(super) fn deepest(game: &Game, moves: usize) -> Self {
        Self {
            moves,
            depth: (2 * game.position().plies_left()).min(MAX_DEPTH) as i32,
            rival_moves: 5,
        }
    }
}

/// A game tree below a fixed root. Moves are cell numbers, row by row.
pub(super) trait Tree {
    /// The key of the root position.
    fn key(&self) -> u64;

    /// The score of `cell` for the side to move at the root, looking `depth` plies beyond it.
    /// After an error the tree is spent.
    fn score(&mut self, cell: usize, depth: i32, alpha: i32, beta: i32) -> Result<i32, Exhausted>;
}

/// A move at the root.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) cell: usize,
    /// From the deepest search that valued this move, or 0 before any did.
    pub(super) score: i32,
    /// The plies of that search.
    pub(super) depth: i32,
}

impl Candidate {
    pub(super) fn unsearched(cell: usize) -> Self {
        Self {
            cell,
            score: 0,
            depth: 0,
        }
    }
}

/// How far a search has come, so that it can go on if it is asked the same again.
#[derive(Default)]
pub(super) struct Deepening {
    /// The root's key, its moves as they were given, and the scope.
    question: Option<(u64, Vec<usize>, Scope)>,
    candidates: Vec<Candidate>,
    /// The last depth that was finished.
    depth: i32,
    confirmations: u32,
}

impl Deepening {
    /// Returns the best of `moves`, best first. Without the budget for any search, they are the
    /// first ones given.
    pub(super) fn run(
        &mut self,
        tree: &mut dyn Tree,
        moves: &[usize],
        scope: Scope,
    ) -> Vec<Candidate> {
        let question = Some((tree.key(), moves.to_vec(), scope));
        if self.question != question {
            let candidates = moves.iter().copied().map(Candidate::unsearched).collect();
            *self = Self {
                question,
                candidates,
                ..Self::default()
            };
        }
        let (count, candidates) = (scope.moves.min(moves.len()), &mut self.candidates);
        while self.depth < scope.depth && self.confirmations < CONFIRMATIONS {
            let finished = (0..count).all(|rank| {
                let finished = find_best(tree, &mut candidates[rank..], self.depth + 1).is_ok();
                move_up_by_score(&mut candidates[..=rank]);
                finished
            });
            if !finished {
                break;
            }
            let decided = candidates[..count]
                .iter()
                .all(|best| is_decided(best.score));
            self.confirmations = if decided { self.confirmations + 1 } else { 0 };
            self.depth += 1;
        }
        for rank in 1..count {
            move_up_by_score(&mut candidates[..=rank]);
        }
        candidates[..count].to_vec()
    }

    /// The best move so far, if the last search was of the position with this `key`.
    pub(super) fn best(&self, key: u64) -> Option<Candidate> {
        self.question.as_ref().filter(|(root, ..)| *root == key)?;
        self.candidates.first().copied()
    }
}

/// Moves the last candidate ahead of those that score less.
fn move_up_by_score(candidates: &mut [Candidate]) {
    for rank in (1..candidates.len()).rev() {
        if candidates[rank].score <= candidates[rank - 1].score {
            break;
        }
        candidates.swap(rank, rank - 1);
    }
}

/// Brings the best candidate to the front, widening the window until its score lies inside.
fn find_best(
    tree: &mut dyn Tree,
    candidates: &mut [Candidate],
    depth: i32,
) -> Result<(), Exhausted> {
    let mut margin = ASPIRATION;
    let last = candidates[0].score;
    let (mut alpha, mut beta) = if depth < 4 || is_decided(last) {
        (-WIN, WIN)
    } else {
        (last - margin, last + margin)
    };
    loop {
        let score = search_all(tree, candidates, depth, alpha, beta)?;
        margin = if is_decided(score) {
            2 * WIN
        } else {
            (2 * margin).min(2 * WIN)
        };
        if score <= alpha && alpha > -WIN {
            alpha = (score - margin).max(-WIN);
        } else if score >= beta && beta < WIN {
            beta = (score + margin).min(WIN);
        } else {
            return Ok(());
        }
    }
}

/// One principal-variation search of the root. A move goes to the front as soon as it proves
/// better, so an interrupted search still counts.
fn search_all(
    tree: &mut dyn Tree,
    candidates: &mut [Candidate],
    depth: i32,
    mut alpha: i32,
    beta: i32,
) -> Result<i32, Exhausted> {
    let mut best = -WIN;
    for rank in 0..candidates.len() {
        let cell = candidates[rank].cell;
        let mut score = WIN;
        // Late moves seldom win, so they get a shallower look first, unless all so far lose.
        let reduction = (((rank + 1).ilog2() * depth.ilog2()) / 3) as i32;
        if reduction > 0 && best > -DECIDED {
            score = tree.score(cell, depth - 1 - reduction, alpha, alpha + 1)?;
        }
        if rank > 0 && score > alpha {
            score = tree.score(cell, depth - 1, alpha, alpha + 1)?;
        }
        if score > alpha {
            score = tree.score(cell, depth - 1, alpha, beta)?;
        }
        best = best.max(score);
        if rank == 0 || score > alpha {
            candidates[rank] = Candidate { cell, score, depth };
            for ahead in (0..rank).rev() {
                candidates.swap(ahead, ahead + 1);
            }
            alpha = alpha.max(score);
        }
        if score >= beta {
            break;
        }
    }
    Ok(best)
}
