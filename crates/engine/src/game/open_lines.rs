//! Notices that nobody can win any more, at O(k) a move.

use crate::rules::{Board, Player, Position};

/// A census of the lines of `k` cells that hold the marks of at most one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OpenLines {
    k: usize,
    /// Entry 0 counts the empty lines. Entry `player.index() * k + n` counts the lines that hold
    /// `n` marks of that player and no others.
    census: Box<[u16]>,
}

/// The marks in one line: a byte for each player's count.
#[derive(Clone, Copy)]
struct Contents(u64);

impl Contents {
    fn unit(mark: Option<Player>) -> u64 {
        mark.map_or(0, |player| 1 << (8 * player.index()))
    }

    /// The line's entry in the census, or `None` if it holds marks of two players.
    fn entry(self, k: usize) -> Option<usize> {
        if self.0 == 0 {
            return Some(0);
        }
        let lowest_player = self.0.trailing_zeros() / 8;
        let marks = u8::try_from(self.0 >> (8 * lowest_player)).ok()?;
        Some(lowest_player as usize * k + usize::from(marks))
    }
}

impl OpenLines {
    /// There is none where the marks alone do not tell which lines can be made.
    pub fn of(board: &Board) -> Option<Self> {
        let (rules, k) = (board.rules(), board.rules().k());
        if rules.variant().needs_moves() {
            return None;
        }
        let mut census = vec![0; rules.players() * k + 1];
        census[0] = rules
            .lines()
            .map(|(_, line)| line.windows(k).count())
            .sum::<usize>() as u16;
        let mut lines = Self {
            k,
            census: census.into(),
        };
        let mut so_far = Board::new(rules);
        for (index, player) in board.marks() {
            so_far.put(index, player);
            lines.count(&so_far, index, 1);
        }
        Some(lines)
    }

    /// Whether no player has a line to fill and enough moves left to fill it.
    ///
    /// A win needs both, under any rules, so this is never true by mistake. Under plain rules they
    /// are also enough, since the others can play outside the line or win first.
    pub fn draw_certain(&self, position: &Position) -> bool {
        self.within_reach(position, 0).all(|lines| lines == 0)
    }

    /// Whether some player has more lines to fill than one move can spoil, so that no move makes a
    /// draw certain.
    pub fn outlast_a_move(&self, position: &Position) -> bool {
        let rules = position.rules();
        let longest = rules.rows().max(rules.cols());
        let through_a_cell = 4 * self.k.min(longest + 1 - self.k);
        self.within_reach(position, 1)
            .any(|lines| lines > through_a_cell)
    }

    /// For each player, the lines that it can fill with `spare` moves left over.
    fn within_reach(&self, position: &Position, spare: usize) -> impl Iterator<Item = usize> {
        (0..position.rules().players()).map(move |player| {
            let moves_left = position.moves_left(Player::from_index(player));
            let entry = |marks| {
                if marks == 0 {
                    0
                } else {
                    player * self.k + marks
                }
            };
            let counts = (self.k + spare).saturating_sub(moves_left)..=self.k;
            counts
                .map(|marks| usize::from(self.census[entry(marks)]))
                .sum()
        })
    }

    /// Counts in (`change` is 1) or out (-1) the mark that `board` has on this cell, by moving each
    /// line through it between its entry without that mark and its entry with it.
    pub fn count(&mut self, board: &Board, index: usize, change: i16) {
        let mark = Contents::unit(board.at(index));
        for span in board.rules().star(index, self.k - 1) {
            let mut entering = span.cells().map(|index| Contents::unit(board.at(index)));
            let leaving = entering.clone();
            let mut line: u64 = entering.by_ref().take(self.k - 1).sum();
            for (entering, leaving) in entering.zip(leaving) {
                line += entering;
                self.adjust(Contents(line - mark), -change);
                self.adjust(Contents(line), change);
                line -= leaving;
            }
        }
    }

    fn adjust(&mut self, line: Contents, change: i16) {
        if let Some(entry) = line.entry(self.k) {
            self.census[entry] = self.census[entry].wrapping_add_signed(change);
        }
    }
}
