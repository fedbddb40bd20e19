//! How much a line makes a move in it worth trying early.

/// What a line adds to the score of each gap, when it lacks 1, 2, 3, 4 or more marks.
#[derive(Clone, Copy)]
pub(super) struct Weights([u32; 5]);

impl Weights {
    #[inline]
    pub(super) fn lacking(&self, missing: usize) -> u32 {
        self.0[missing.clamp(1, 5) - 1]
    }
}

/// How one side weighs its own lines and the other side's.
///
/// The numbers come from a coordinate search for the fewest nodes, on random positions with k of
/// 4 and 5. They affect speed alone.
pub(super) struct Outlook {
    pub(super) own: Weights,
    pub(super) others: Weights,
}

/// The attacker looks to its own lines.
pub(super) const ATTACK: Outlook = Outlook {
    own: Weights([4000, 360, 144, 32, 16]),
    others: Weights([2000, 100, 18, 16, 6]),
};

/// The defender makes threats of its own first: each leaves the attacker one reply, and costs it
/// a move. Otherwise it blocks many lines rather than strong ones, which is what a pairing needs.
pub(super) const DEFENCE: Outlook = Outlook {
    own: Weights([4000, 1012, 120, 21, 22]),
    others: Weights([2000, 192, 77, 48, 24]),
};
