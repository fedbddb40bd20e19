//! Pairing strategies on boards of any size.
//!
//! If disjoint pairs of empty cells can be chosen so that each of the attacker's lines holds a
//! whole pair, the defender blocks every line by answering a mark on one cell of a pair with the
//! other. That holds wherever the defender may mark any empty cell.
//!
//! Neighbouring lines along one row, column or diagonal are put in groups, each to be served by
//! two of the cells that its lines share. Giving every group two cells of its own is then a
//! bipartite matching.

use super::lines::{Line, Lines};
use super::spend;
use crate::rules::Player;
use crate::search::{Budget, Exhausted};

/// The most cells that a group's lines are made to share. Fewer make larger groups, which need
/// fewer pairs in all; more give each group a wider choice.
const MOST_SHARED: usize = 5;

const NOBODY: usize = usize::MAX;

/// Whether a pairing was found that blocks every line of `attacker`. One may exist even if not.
pub(super) fn blocks(
    lines: &Lines,
    attacker: Player,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let (k, empty) = (lines.rules().k(), lines.board().empty());
    let live: usize = (1..=k)
        .map(|missing| lines.lacking(attacker, missing).len())
        .sum();
    // A pair is in at most k - 1 lines.
    if 2 * live > empty * (k - 1) {
        return Ok(false);
    }
    for shared in 2..=MOST_SHARED.min(k - 1) {
        let groups = groups(lines, attacker, shared, budget)?;
        if 2 * groups.len() > empty {
            break;
        }
        if can_pair(&groups, lines.rules().area(), budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Groups the attacker's lines, and gives the empty cells that each group's lines share.
fn groups(
    lines: &Lines,
    attacker: Player,
    shared: usize,
    budget: &mut Budget,
) -> Result<Vec<Vec<usize>>, Exhausted> {
    let k = lines.rules().k();
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let strips = lines.rules().lines().filter(|(_, strip)| strip.len >= k);
    for (number, (direction, strip)) in strips.enumerate() {
        let count = strip.len + 1 - k;
        // On a long strip the first group is cut short, by a length that differs from strip to
        // strip. Otherwise the groups would line up, and compete for the same few cells.
        let most = k + 1 - shared;
        let mut room = if count > 2 * most {
            1 + number % most
        } else {
            most
        };
        let first = groups.len();
        spend(budget, 1 + count * k / 16)?;
        for window in strip.windows(k) {
            let line = (direction * lines.rules().area() + window.first) as Line;
            if !lines.is_live(attacker, line) {
                continue;
            }
            // The group's cells are on the strip, and none is beyond this line's end.
            let holds = |&cell: &usize| cell >= window.first;
            match groups[first..].last_mut() {
                Some(group) if room > 0 && group.iter().copied().filter(holds).count() >= 2 => {
                    group.retain(holds);
                }
                last => {
                    room = if last.is_some() { most } else { room };
                    groups.push(lines.gaps(line).collect());
                }
            }
            room -= 1;
        }
    }
    Ok(groups)
}

/// Whether each group can have two of its cells to itself. A group whose cells are all taken
/// looks, breadth first, for a chain of other groups that can each move on to another cell.
fn can_pair(groups: &[Vec<usize>], cells: usize, budget: &mut Budget) -> Result<bool, Exhausted> {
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
