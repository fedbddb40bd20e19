//! A position in the search, and what can be found out about it.

use crate::search::Bits;

/// A position, as the side that tries to win sees it.
#[derive(Clone, Copy)]
pub(super) struct Node<'a, B> {
    pub(super) attacks: B,
    pub(super) defences: B,
    pub(super) empty: B,
    /// Each side's lines as they were before the last move, which may have ended some.
    pub(super) attacker: &'a [B],
    pub(super) defender: &'a [B],
    /// The moves that the attacker has left.
    pub(super) moves: u32,
    /// In a shallow search, how many more times the attacker may choose freely before the search
    /// gives up. Its answers to the defender's threats and forks do not count. Only a search with
    /// no limit on `moves` is ever shallow, so the short cuts for the last moves never give up.
    pub(super) depth: Option<u8>,
}

impl<B: Bits> Node<'_, B> {
    pub(super) fn after_attack(self, cell: B) -> Self {
        Self {
            attacks: self.attacks | cell,
            empty: self.empty ^ cell,
            moves: self.moves - 1,
            ..self
        }
    }

    pub(super) fn after_defence(self, cell: B) -> Self {
        Self {
            defences: self.defences | cell,
            empty: self.empty ^ cell,
            ..self
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Outcome<B> {
    /// The attacker wins within this many moves. It may have a faster win.
    Wins(u32),
    /// The attacker does not win in time. The set is the zone of the defence: with any number of
    /// moves, the attacker would fail even if it were given every empty cell outside it. The
    /// full set stands for a defence that holds only for the moves that were allowed.
    Fails(B),
    /// A shallow search gave up. No other does.
    Unsettled,
}

/// What is known about a position with the attacker to move.
#[derive(Clone, Copy, Default)]
pub(super) struct Known<B> {
    /// Meaningful once `fails_within` is [`NEVER`].
    zone: B,
    /// Zero while no win is known.
    wins_within: u8,
    fails_within: u8,
    /// Every search shallower than this has given up.
    least_depth: u8,
}

const NEVER: u8 = u8::MAX;

impl<B: Bits> Known<B> {
    /// The outcome of a search of `node`, if that follows.
    pub(super) fn outcome(self, node: &Node<B>) -> Option<Outcome<B>> {
        if (1..=node.moves).contains(&self.wins_within.into()) {
            Some(Outcome::Wins(self.wins_within.into()))
        } else if self.fails_within == NEVER {
            Some(Outcome::Fails(self.zone))
        } else if node.moves <= self.fails_within.into() {
            Some(Outcome::Fails(B::ALL))
        } else {
            (node.depth? < self.least_depth).then_some(Outcome::Unsettled)
        }
    }

    /// Adds the outcome of a search of `node`, which did not follow from what was known.
    pub(super) fn learn(&mut self, node: &Node<B>, outcome: Outcome<B>) {
        match outcome {
            Outcome::Wins(moves) => self.wins_within = moves as u8,
            Outcome::Fails(zone) if zone == B::ALL => self.fails_within = node.moves as u8,
            Outcome::Fails(zone) => (self.fails_within, self.zone) = (NEVER, zone),
            Outcome::Unsettled => self.least_depth = node.depth.map_or(0, |depth| depth + 1),
        }
    }
}

impl<B> Outcome<B> {
    /// The same, with `change` made to its zone.
    pub(super) fn map_zone(self, change: impl FnOnce(B) -> B) -> Self {
        match self {
            Self::Fails(zone) => Self::Fails(change(zone)),
            other => other,
        }
    }

    /// The outcome as it was one move of the attacker's earlier.
    pub(super) fn before_attack(self) -> Self {
        match self {
            Self::Wins(moves) => Self::Wins(moves + 1),
            other => other,
        }
    }
}
