//! Pairing strategies.
//!
//! If disjoint pairs of empty cells can be chosen so that each of the attacker's lines holds a
//! whole pair, the defender blocks every line by answering a mark on one cell of a pair with the
//! other. A pairing that is found is a proof. The search for one is greedy, and may miss it.

use crate::search::Bits;

/// What it is worth to settle one more line with the same pair.
const GAIN: i32 = 64;

/// What it costs to take one cell from a line that has 2, 3, 4 or more left. A line of two
/// cannot spare any.
const HARM: [i32; 4] = [1000, 48, 12, 4];

/// The cells of a pairing that blocks all of `lines`, within `empty`. `scratch` has room for the
/// lines twice over.
pub(super) fn find<B: Bits>(lines: &[B], blocked: B, empty: B, scratch: &mut [B]) -> Option<B> {
    let (open, touched) = scratch.split_at_mut(lines.len());
    let (mut count, mut cells, mut shared, mut pairs) = (0, B::NONE, B::NONE, 0);
    for &line in lines {
        if !(line & blocked).any() {
            let gaps = line & empty;
            open[count] = gaps;
            count += 1;
            cells |= gaps;
            // Only lines along one row can share a pair, and they stand together.
            let is_new = !(shared & gaps).several();
            shared = if is_new { gaps } else { shared & gaps };
            pairs += u32::from(is_new);
        }
    }
    if 2 * pairs > cells.len() {
        return None;
    }
    let mut paired = B::NONE;
    while let Some(&tightest) = open[..count].iter().min_by_key(|gaps| gaps.len()) {
        let pair = match tightest.len() {
            ..2 => return None,
            2 => tightest,
            _ => best_pair(
                tightest,
                super::lines::sift(&open[..count], touched, |gaps| (gaps & tightest).any()).0,
            ),
        };
        paired |= pair;
        for place in 0..std::mem::take(&mut count) {
            let gaps = open[place];
            open[count] = gaps & !pair;
            count += usize::from(gaps & pair != pair);
        }
    }
    Some(paired)
}

/// The pair in `line` that settles the most of the `touched` lines and harms the rest least.
fn best_pair<B: Bits>(line: B, touched: &[B]) -> B {
    let (mut best, mut best_score) = (B::NONE, i32::MIN);
    let mut rest = line;
    while rest.several() {
        let first = rest.only_first();
        rest = rest.without_first();
        for second in rest.members() {
            let pair = first | B::single(second);
            let score = |&gaps: &B| {
                let harm = HARM[gaps.len().clamp(2, 5) as usize - 2];
                i32::from(gaps & pair == pair) * (GAIN + harm)
                    - i32::from((gaps & pair).any()) * harm
            };
            let score = touched.iter().map(score).sum();
            if score > best_score {
                (best, best_score) = (pair, score);
            }
        }
    }
    best
}
