//! Pairing strategies on boards of any size.
//!
//! If disjoint pairs of empty cells can be chosen so that each of the attacker's lines holds a
//! whole pair, the defender blocks every line by answering a mark on one cell of a pair with the
//! other. That holds under the exact rule too, but not with gravity, where the answer may float.
//!
//! Neighbouring lines along one row, column or diagonal are put in groups, each to be served by
//! two of the cells that its lines share. Giving every group two cells of its own is then a
//! bipartite matching.

use super::board::{Board, Index};
use super::spend;
use crate::rules::Player;
use crate::search::{Budget, Exhausted};

/// The most cells that a group's lines are made to share. Fewer make larger groups, which need
/// fewer pairs in all; more give each group a wider choice.
const MOST_SHARED: usize = 5;

const NOBODY: usize = usize::MAX;

/// Whether a pairing was found that blocks every line of `attacker`. One may exist even if not.
pub(super) fn blocks(
    board: &Board,
    attacker: Player,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let k = board.rules.k();
    let lines: usize = (1..=k)
        .map(|missing| board.lines(attacker, missing).len())
        .sum();
    // A pair is in at most k - 1 lines.
    if board.rules.gravity() || 2 * lines > board.empty() * (k - 1) {
        return Ok(false);
    }
    for shared in 2..=MOST_SHARED.min(k - 1) {
        let groups = groups(board, attacker, shared, budget)?;
        if 2 * groups.len() > board.empty() {
            break;
        }
        if can_pair(&groups, board.cells(), budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Groups the attacker's lines, and gives the empty cells that each group's lines share.
fn groups(
    board: &Board,
    attacker: Player,
    shared: usize,
    budget: &mut Budget,
) -> Result<Vec<Vec<Index>>, Exhausted> {
    let k = board.rules.k();
    let mut groups: Vec<Vec<Index>> = Vec::new();
    for (number, strip) in board.strips().enumerate() {
        // On a long strip the first group is cut short, by a length that differs from strip to
        // strip. Otherwise the groups would line up, and compete for the same few cells.
        let most = k + 1 - shared;
        let mut room = if strip.len() > 2 * most {
            1 + number % most
        } else {
            most
        };
        let first = groups.len();
        spend(budget, 1 + strip.len() * k / 16)?;
        for line in strip.filter(|&line| board.is_live(attacker, line)) {
            // The group's cells are on the strip, and none is beyond this line's end.
            let holds = |&cell: &Index| cell >= board.first_cell(line);
            match groups[first..].last_mut() {
                Some(group) if room > 0 && group.iter().copied().filter(holds).count() >= 2 => {
                    group.retain(holds);
                }
                last => {
                    room = if last.is_some() { most } else { room };
                    groups.push(board.gaps(line).collect());
                }
            }
            room -= 1;
        }
    }
    Ok(groups)
}

/// Whether each group can have two of its cells to itself. A group whose cells are all taken
/// looks, breadth first, for a chain of other groups that can each move on to another cell.
fn can_pair(groups: &[Vec<Index>], cells: usize, budget: &mut Budget) -> Result<bool, Exhausted> {
    let mut owners = vec![NOBODY; cells];
    // For each cell: the last search that reached it, and the cell that its taker would give up.
    let mut reached = vec![(NOBODY, NOBODY); cells];
    let mut queue = Vec::new();
    for search in 0..2 * groups.len() {
        queue.clear();
        let (mut group, mut given_up, mut next) = (search / 2, NOBODY, 0);
        let mut cell = loop {
            let seen = queue.len();
            for &cell in &groups[group] {
                if reached[cell].0 != search {
                    reached[cell] = (search, given_up);
                    queue.push(cell);
                }
            }
            if let Some(&free) = queue[seen..].iter().find(|&&cell| owners[cell] == NOBODY) {
                break free;
            }
            let Some(&taken) = queue.get(next) else {
                return Ok(false);
            };
            (group, given_up, next) = (owners[taken], taken, next + 1);
        };
        while let (_, given_up @ ..NOBODY) = reached[cell] {
            owners[cell] = owners[given_up];
            cell = given_up;
        }
        owners[cell] = search / 2;
        if queue.len() > 64 || search % 16 == 0 {
            spend(budget, 1 + queue.len() / 4)?;
        }
    }
    Ok(true)
}
