//! Chooses among the moves that the solver proves optimal.

use super::windows::Windows;
use crate::game::Game;
use crate::rules::Cell;
use crate::search::{Budget, Random};
use crate::solver::{Solver, Verdict};

/// Other optimal moves in a decided game add only variety. The search for them gets as many nodes
/// as the first one took, and this many more.
const VARIETY_NODES: u64 = 10_000;

/// A move that keeps the position's value, if the solver takes these rules and finds one in time.
pub(super) fn choose(
    solver: &mut Solver,
    game: &Game,
    board: &Windows,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<usize> {
    if budget.is_spent() {
        return None;
    }
    let nodes_before = budget.nodes();
    let solution = solver.solve(game, budget).ok()?;
    let first = solution.best?;
    let choice = match solution.verdict {
        Verdict::Draw => {
            let mut moves = solver.best_moves(game, budget).ok()?.moves;
            if !moves.contains(&first) {
                moves.push(first);
            }
            trickiest(solver, game, board, moves, random, budget)
        }
        Verdict::Win { moves: Some(_), .. } => {
            let nodes = budget.nodes() - nodes_before + VARIETY_NODES;
            let optimal = budget
                .capped(nodes, |budget| solver.best_moves(game, budget))
                .ok()?;
            random.pick(&optimal.moves)
        }
        Verdict::Win { player, .. } if player == game.position().to_move() => None,
        // Against a win of unknown length, the estimating search puts up the better fight.
        _ => return None,
    };
    Some(game.rules().index(choice.unwrap_or(first)))
}

/// The drawing move that leaves the other side the most losing replies. The most urgent moves are
/// counted first, in case the budget runs out.
fn trickiest(
    solver: &mut Solver,
    game: &Game,
    board: &Windows,
    mut moves: Vec<Cell>,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Cell> {
    let mut game = game.clone();
    let (mut most, mut best) = (0, Vec::new());
    while let Some(index) =
        (0..moves.len()).max_by_key(|&index| board.urgency(game.rules().index(moves[index])))
    {
        let cell = moves.swap_remove(index);
        if moves.is_empty() && best.is_empty() {
            return Some(cell);
        }
        game.play(cell).ok()?;
        let holding = solver.best_moves(&game, budget).ok()?;
        if !holding.complete {
            return random.pick(&best).or(Some(cell));
        }
        let losing = game.legal_moves().len() - holding.moves.len();
        game.undo();
        if losing > most {
            most = losing;
            best.clear();
        }
        if losing == most {
            best.push(cell);
        }
    }
    random.pick(&best)
}
