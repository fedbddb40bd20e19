//! Players who leave a game of more than two. Their marks stay, and their turns are skipped.

use std::iter::successors;

use super::Position;
use crate::rules::Player;

/// A player makes no move from this ply on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Departure {
    pub(crate) player: Player,
    pub(crate) ply: usize,
}

impl Position {
    /// In the order in which they happen, which may be after this position.
    pub(crate) fn departures(&self) -> &[Departure] {
        &self.departures
    }

    /// Adds a departure after the others, and not before this position. Returns `false` if it is
    /// not, or would not leave two players.
    pub(crate) fn add_departure(&mut self, new: Departure) -> bool {
        let (rules, known) = (self.rules(), &self.departures);
        let fits = (self.ply..=rules.area()).contains(&new.ply)
            && new.player.index() < rules.players()
            && known.len() + 2 < rules.players()
            && (known.iter()).all(|it| it.player != new.player && it.ply <= new.ply);
        if fits {
            self.departures.push(new);
            self.to_move = self.mover(self.ply);
        }
        fits
    }

    pub(crate) fn forget_later_departures(&mut self) {
        self.departures.retain(|it| it.ply <= self.ply);
    }

    pub(crate) fn has_left(&self, player: Player) -> bool {
        has_left(&self.departures, player, self.ply)
    }

    /// How many players have not left.
    pub(crate) fn remaining(&self) -> usize {
        let past = self.departures.iter().filter(|it| it.ply <= self.ply);
        self.rules().players() - past.count()
    }

    /// Whose turn follows that of `player`, if nobody else leaves.
    #[inline]
    pub(crate) fn after(&self, player: Player) -> Player {
        let mut next = self.rules().after(player);
        while self.has_left(next) {
            next = self.rules().after(next);
        }
        next
    }

    /// The first ply from which the two may have different movers.
    pub(crate) fn same_order_until(&self, other: &Self) -> usize {
        let (own, others) = (&self.departures, &other.departures);
        let shared = own.iter().zip(others).take_while(|(a, b)| a == b).count();
        let first_unshared = own.get(shared).into_iter().chain(others.get(shared));
        first_unshared.map(|it| it.ply).min().unwrap_or(usize::MAX)
    }

    /// Between two departures, those who remain take turns of one move.
    #[cold]
    pub(super) fn mover_among_remaining(&self, ply: usize) -> Player {
        let (rules, departures) = (self.rules(), &self.departures);
        let past = departures.iter().map(|it| it.ply).filter(|&it| it <= ply);
        let (mut player, mut from) = (rules.first(), 0);
        for (gone, to) in past.chain([ply]).enumerate() {
            let order = successors(Some(player), |&it| Some(rules.after(it)));
            let mut order = order.filter(|&it| !has_left(&departures[..gone], it, ply));
            let turns = (to - from) % (rules.players() - gone);
            (player, from) = (order.nth(turns).unwrap_or(player), to);
        }
        player
    }
}

#[inline]
fn has_left(departures: &[Departure], player: Player, ply: usize) -> bool {
    (departures.iter()).any(|it| it.player == player && it.ply <= ply)
}
