//! Recognises a hopeless count without starting it.

use super::board::Board;
use crate::search::Random;

/// Enough random games to steady the estimate, and few enough to take milliseconds.
const PROBES: u32 = 2_048;

/// Whether random games suggest that more than `limit` positions have the same number of marks.
///
/// This is Knuth's estimate of a tree's size, adapted to positions that have several parents:
/// along a game, multiply by the number of moves and divide by the number of marks that could have
/// been the last. That may overcount the parents, so the estimate errs on the low side.
pub(super) fn exceeds(start: &Board, limit: u32) -> bool {
    // A free cell ends in one of three states, which settles small boards.
    let most = 3_u32.checked_pow(start.free_cells() as u32);
    if most.is_some_and(|positions| positions <= limit) {
        return false;
    }
    let mut board = start.clone();
    let mut layers = vec![0.0; start.free_cells()];
    // The seed is fixed, so a refusal always repeats.
    let mut random = Random::new(0);
    (0..PROBES).any(|_| {
        let (mut path, mut positions, mut exceeded) = (Vec::new(), 1.0, false);
        for layer in &mut layers {
            let moves: Vec<_> = board.moves_from(0).collect();
            let cell = moves[random.below(moves.len())];
            let won = board.wins_at(cell);
            board.put(cell, board.to_move());
            path.push(cell);
            positions *= f64::from(moves.len() as u32) / f64::from(parents(&board, &path));
            *layer += positions / f64::from(PROBES);
            exceeded = *layer > f64::from(limit);
            if won || exceeded {
                break;
            }
        }
        for cell in path {
            board.remove(cell);
        }
        exceeded
    })
}

/// How many of the last mover's marks on `path` have nothing resting on them.
fn parents(board: &Board, path: &[usize]) -> u32 {
    let rules = board.rules();
    let covered = |cell: usize| {
        rules.gravity()
            && cell
                .checked_sub(rules.cols())
                .is_some_and(|above| !board.is_free(above))
    };
    path.iter()
        .rev()
        .step_by(2)
        .filter(|&&cell| !covered(cell))
        .count() as u32
}
