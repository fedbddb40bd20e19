//! Pairing strategies.
//!
//! If disjoint pairs of empty cells can be chosen so that each of the attacker's lines holds a
//! whole pair, the defender blocks every line by answering a mark on one cell of a pair with the
//! other. A pairing that is found is a proof. The search for one is greedy, and may miss it.

use crate::search::Bits;

/// Some of the lines that are to be paired, one bit each.
type LineSet = u64;
const MOST_LINES: usize = LineSet::BITS as usize;

/// A line with more gaps is taken to have this many.
const MOST_GAPS: usize = 7;

/// How many blocks are tried after an attack.
const BLOCKS_TRIED: usize = 10;

// The three sets of weights come from a coordinate search for the fewest nodes on 8×9.

/// What it is worth to block a line that has 1, 2, 3, 4 or more gaps.
const BLOCK: [i32; 5] = [2000, 192, 77, 48, 32];

/// What it is worth to settle one more line with the same pair.
const GAIN: i32 = 50;

/// What it costs to take one cell from a line that has 3, 4 or more left.
const HARM: [i32; 3] = [80, 12, 4];

/// The attacker's lines, laid out for finding pairings.
pub(super) struct Pairer<B: Bits> {
    gaps: [B; MOST_LINES],
    /// The lines through each cell.
    through: B::Each<LineSet>,
    start: Unpaired<B>,
}

/// What is left to pair.
#[derive(Clone, Copy)]
struct Unpaired<B> {
    /// The lines, by how many free cells they have.
    lines: [LineSet; MOST_GAPS + 1],
    free: B,
}

impl<B: Bits> Unpaired<B> {
    /// The lines that have 1, 2, 3, 4 and more free cells.
    #[inline]
    fn kinds(&self) -> [LineSet; 5] {
        let [_, one, two, three, four, ref more @ ..] = self.lines;
        let more = more.iter().fold(0, |all, lines| all | lines);
        [one, two, three, four, more]
    }

    /// What is left once `cells` are taken, which settles some lines and costs others one cell.
    #[inline]
    fn without(self, cells: B, settled: LineSet, harmed: LineSet) -> Self {
        let lines = std::array::from_fn(|gaps| {
            let fallen = self.lines.get(gaps + 1).map_or(0, |more| more & harmed);
            self.lines[gaps] & !(settled | harmed) | fallen
        });
        let free = self.free & !cells;
        Self { lines, free }
    }
}

impl<B: Bits> Pairer<B> {
    /// `None` if the lines are far too many to pair.
    pub(super) fn new(lines: &[B], empty: B) -> Option<Self> {
        let mut limits = (2..=MOST_GAPS as u32).rev();
        let (gaps, count) = limits.find_map(|least| merged(lines, empty, least))?;
        let (mut through, mut lines, mut free) = (B::each(0), [0; MOST_GAPS + 1], B::NONE);
        for (line, &gaps) in gaps[..count].iter().enumerate() {
            lines[MOST_GAPS.min(gaps.len() as usize)] |= 1 << line;
            free |= gaps;
            for cell in gaps.members() {
                through[cell] |= 1 << line;
            }
        }
        let start = Unpaired { lines, free };
        Some(Self {
            gaps,
            through,
            start,
        })
    }

    /// The cells of a pairing.
    pub(super) fn pairing(&self) -> Option<B> {
        self.pair(self.start, |_| {})
    }

    /// Each pair of a pairing that follows these two moves.
    #[cfg(any(test, feature = "tuning"))]
    pub(super) fn pairs_after(&self, attack: usize, block: usize) -> Option<Vec<B>> {
        let (blocked, mut pairs) = (self.blocked(self.attacked(attack), block), Vec::new());
        self.pair(blocked, |pair| pairs.push(pair)).map(|_| pairs)
    }

    /// An answer to a mark on `attack`: a block, and the cells of a pairing that follows it.
    pub(super) fn answer(&self, attack: usize) -> Option<(usize, B)> {
        let attacked = self.attacked(attack);
        let kinds = attacked.kinds();
        let (mut blocks, mut count) = ([0; u128::BITS as usize], 0);
        for cell in attacked.free.members() {
            let worth = |kind: usize| BLOCK[kind] * (self.through[cell] & kinds[kind]).len() as i32;
            blocks[count] = (0..BLOCK.len()).map(worth).sum::<i32>() << 8 | cell as i32;
            count += 1;
        }
        let mut ceiling = i32::MAX;
        for _ in 0..BLOCKS_TRIED.min(count) {
            let untried = |&block: &i32| if block < ceiling { block } else { 0 };
            ceiling = blocks[..count].iter().map(untried).max()?;
            let block = ceiling as usize & 0xff;
            if let Some(pairs) = self.pair(self.blocked(attacked, block), |_| {}) {
                return Some((block, pairs));
            }
        }
        None
    }

    fn attacked(&self, cell: usize) -> Unpaired<B> {
        (self.start).without(B::single(cell), 0, self.through[cell])
    }

    fn blocked(&self, left: Unpaired<B>, cell: usize) -> Unpaired<B> {
        left.without(B::single(cell), self.through[cell], 0)
    }

    /// Pairs the line with the fewest free cells, again and again, and shows `record` each pair.
    fn pair(&self, mut left: Unpaired<B>, mut record: impl FnMut(B)) -> Option<B> {
        let free = left.free;
        while left.lines[0] | left.lines[1] == 0 {
            let Some(tightest) = left.lines.iter().find(|lines| lines.any()) else {
                return Some(free & !left.free);
            };
            let [first, second] = self.best_pair(self.gaps[tightest.first()] & left.free, &left);
            let pair = B::single(first) | B::single(second);
            let [first, second] = [self.through[first], self.through[second]];
            left = left.without(pair, first & second, first ^ second);
            record(pair);
        }
        None
    }

    /// The two of `cells` that settle the most lines and harm the rest least.
    #[inline]
    fn best_pair(&self, mut cells: B, left: &Unpaired<B>) -> [usize; 2] {
        let mut best = ([cells.first(), cells.without_first().first()], i32::MIN);
        if cells.len() == 2 {
            return best.0;
        }
        let [_, _, kinds @ ..] = left.kinds();
        let open = kinds[0] | kinds[1] | kinds[2];
        while cells.several() {
            let first = cells.first();
            cells = cells.without_first();
            for second in cells.members() {
                let [one, other] = [self.through[first], self.through[second]];
                let harm = |kind: usize| HARM[kind] * ((one ^ other) & kinds[kind]).len() as i32;
                let gain = GAIN * (one & other & open).len() as i32;
                let score = gain - (0..HARM.len()).map(harm).sum::<i32>();
                if score > best.1 {
                    best = ([first, second], score);
                }
            }
        }
        best.0
    }
}

/// The gaps of `lines` and their number, unless they are too many. Neighbours count as one line of
/// the gaps that both have, if those are all that one has or at `least` so many. A pair in that
/// line is in both.
fn merged<B: Bits>(lines: &[B], empty: B, least: u32) -> Option<([B; MOST_LINES], usize)> {
    let join = |first: B, second: B| {
        let both = first & second;
        both == first || both == second || both.len() >= least
    };
    let (mut merged, mut count) = ([B::NONE; MOST_LINES], 0);
    for gaps in lines.iter().map(|&line| line & empty) {
        match merged[..count].last_mut() {
            Some(previous) if join(*previous, gaps) => *previous &= gaps,
            _ => {
                *merged.get_mut(count)? = gaps;
                count += 1;
            }
        }
    }
    Some((merged, count))
}

#[cfg(test)]
mod tests {
    use super::super::geometry;
    use super::*;
    use crate::rules::Rules;
    use crate::search::Random;

    #[test]
    fn an_answer_puts_its_block_or_a_whole_pair_in_every_line() {
        let (random, mut answers, mut with_merges) = (&mut Random::new(1), 0, 0);
        for _ in 0..3_000 {
            let (rows, cols) = (5 + random.below(7), 9 + random.below(3));
            let rules = Rules::new(rows, cols, 4 + random.below(6)).unwrap();
            let (mut sets, odds) = ([0_u128; 3], 4 + random.below(40));
            for cell in 0..rules.area() {
                sets[random.below(odds).min(2)] |= 1 << cell;
            }
            let [_, defences, empty] = sets;
            let mut lines = geometry::lines::<u128>(rules);
            lines.retain(|line| line & defences == 0);
            let attack = random.pick(&empty.members().collect::<Vec<_>>()).unwrap();
            let Some(pairer) = Pairer::new(&lines, empty) else {
                continue;
            };
            let Some((block, cells)) = pairer.answer(attack) else {
                continue;
            };
            let pairs = pairer.pairs_after(attack, block).unwrap();
            assert!(pairs.iter().all(|pair| pair.count_ones() == 2));
            assert_eq!(pairs.iter().fold(0, |all, pair| all | pair), cells);
            assert_eq!(cells.count_ones() as usize, 2 * pairs.len());
            assert_eq!(cells & (1 << attack | 1 << block | !empty), 0);
            assert!(block != attack && empty >> block & 1 == 1);
            for line in &lines {
                assert!(line >> block & 1 == 1 || pairs.iter().any(|pair| pair & !line == 0));
            }
            answers += 1;
            with_merges += usize::from(merged(&lines, empty, u32::MAX).is_none());
        }
        assert!(answers > 500 && with_merges > 20, "{answers} {with_merges}");
    }
}
