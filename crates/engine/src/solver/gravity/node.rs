//! A position as the search sees it, and its score.

use super::shape::Shape;
use crate::rules::Position;
use crate::search::Bits;

/// A result for the player to move: zero for a draw, else the number of cells that are free
/// just before the winning mark is made, negated for a loss. So a faster win scores higher.
pub(super) type Score = i32;

/// What is proved about a score: it lies between these two, inclusive.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) low: Score,
    pub(super) high: Score,
}

impl Bounds {
    /// A board has fewer than 128 cells, so every score fits an `i8`.
    pub(super) const UNKNOWN: Self = Self {
        low: -127,
        high: 127,
    };

    pub(super) fn for_other_player(self) -> Self {
        Self {
            low: -self.high,
            high: -self.low,
        }
    }

    /// The bound that tells whether the score reaches `goal`, if one does.
    pub(super) fn answer(self, goal: Score) -> Option<Score> {
        if self.low >= goal {
            Some(self.low)
        } else {
            (self.high < goal).then_some(self.high)
        }
    }

    /// These bounds, with the `answer` to whether the score reaches `goal`.
    pub(super) fn with_answer(self, goal: Score, answer: Score) -> Self {
        if answer >= goal {
            Self {
                low: answer,
                ..self
            }
        } else {
            Self {
                high: answer,
                ..self
            }
        }
    }
}

/// A position that nobody has won. "My" is the player to move.
#[derive(Clone, Copy, Default)]
pub(super) struct Node<B> {
    pub(super) mine: B,
    pub(super) taken: B,
    /// The free cells that would complete a line of mine, playable now or not.
    pub(super) my_threats: B,
    pub(super) their_threats: B,
    /// The number of free cells.
    pub(super) free: i32,
}

impl<B: Bits> Node<B> {
    pub(super) fn new(shape: &impl Shape<Bits = B>, position: &Position) -> Self {
        let [mine, theirs] = [position.to_move(), position.to_move().other()].map(|player| {
            let marks = position
                .rules()
                .cells()
                .filter(|&cell| position.at(cell) == Some(player));
            marks.fold(B::NONE, |bits, cell| bits | shape.bit(cell))
        });
        let taken = mine | theirs;
        let free = shape.board() ^ taken;
        Self {
            mine,
            taken,
            my_threats: shape.threats(mine, free),
            their_threats: shape.threats(theirs, free),
            free: free.len().cast_signed(),
        }
    }

    pub(super) fn theirs(&self) -> B {
        self.taken ^ self.mine
    }

    /// The position after a move that does not win.
    #[inline]
    pub(super) fn play(&self, shape: &impl Shape<Bits = B>, cell: B) -> Self {
        let taken = self.taken | cell;
        Self {
            mine: self.theirs(),
            taken,
            my_threats: self.their_threats & !cell,
            their_threats: shape.threats(self.mine | cell, shape.board() ^ taken),
            free: self.free - 1,
        }
    }

    /// The lowest free cell of each column.
    pub(super) fn playable(&self, shape: &impl Shape<Bits = B>) -> B {
        (self.taken + shape.bottom()) & shape.board()
    }

    /// The moves after which the opponent cannot win at once: one must block a playable threat,
    /// and must not play just below a threat.
    #[inline]
    pub(super) fn safe_moves(&self, shape: &impl Shape<Bits = B>) -> B {
        let playable = self.playable(shape);
        let blocks = playable & self.their_threats;
        let candidates = if !blocks.any() {
            playable
        } else if !blocks.several() {
            blocks
        } else {
            B::NONE
        };
        candidates & !(self.their_threats >> 1)
    }

    /// The score of a win made with the `plies`th mark from now; a draw if the board is full by
    /// then.
    pub(super) fn win_in(&self, plies: i32) -> Score {
        (self.free + 1 - plies).max(0)
    }

    /// A number that only this position has, and that is never zero.
    pub(super) fn key(&self, shape: &impl Shape<Bits = B>) -> B {
        // In each column, one bit marks the height and the bits below it are my marks.
        self.mine | (self.taken + shape.bottom())
    }

    /// Whether the same player is to move here and in `other`.
    pub(super) fn has_turn_of(&self, other: &Self) -> bool {
        (self.free ^ other.free) & 1 == 0
    }
}
