//! Recognises a hopeless count without starting it.

use crate::rules::Position;
use crate::search::Random;

/// Enough random games to steady the estimate, and few enough to take milliseconds.
const PROBES: u32 = 2_048;

/// Whether random games suggest that more than `limit` positions have the same number of marks.
///
/// This is Knuth's estimate of a tree's size, adapted to positions that have several parents:
/// along a game, multiply by the number of moves and divide by the number of marks that could have
/// been the last. That may overcount the parents, so the estimate errs on the low side.
pub(super) fn exceeds(start: &Position, limit: u32) -> bool {
    // A free cell ends in one of three states, which settles small boards.
    let most = 3_u32.checked_pow(start.board().empty() as u32);
    if most.is_some_and(|positions| positions <= limit) {
        return false;
    }
    let mut position = start.clone();
    let mut layers = vec![0.0; start.board().empty()];
    // The seed is fixed, so a refusal always repeats.
    let mut random = Random::new(0);
    (0..PROBES).any(|_| {
        let (mut path, mut positions, mut exceeded) = (Vec::new(), 1.0, false);
        for layer in &mut layers {
            let moves = position.legal_moves();
            let cell = moves[random.below(moves.len())];
            position.place(cell);
            path.push(cell);
            positions *= f64::from(moves.len() as u32) / f64::from(parents(&position, &path));
            *layer += positions / f64::from(PROBES);
            exceeded = *layer > f64::from(limit);
            if position.is_over() || exceeded {
                break;
            }
        }
        for &cell in path.iter().rev() {
            position.take_back(cell);
        }
        exceeded
    })
}

/// How many of the last mover's marks on `path` have nothing resting on them.
fn parents(position: &Position, path: &[usize]) -> u32 {
    let (board, last_mover) = (position.board(), position.mover(position.ply() - 1));
    path.iter()
        .filter(|&&cell| board.at(cell) == Some(last_mover) && !board.is_covered(cell))
        .count() as u32
}
