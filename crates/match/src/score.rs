//! The score of several matches.

use inarow::{GameResult, Player};
use serde::{Deserialize, Serialize};

/// The draws, and then each player's wins. That list is also how it is stored and sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score(pub Vec<u32>);

impl Score {
    /// The score before the first match.
    pub fn nil(players: usize) -> Self {
        Self(vec![0; players + 1])
    }

    /// Whether no match has been counted.
    pub fn is_nil(&self) -> bool {
        self.0.iter().all(|&matches| matches == 0)
    }

    /// How many matches this player has won.
    pub fn wins(&self, player: Player) -> u32 {
        self.count(Some(player))
    }

    /// How many matches were drawn.
    pub fn draws(&self) -> u32 {
        self.count(None)
    }

    /// Counts one more match, unless it is void.
    pub fn add(&mut self, result: GameResult) {
        if result != GameResult::Void
            && let Some(matches) = self.0.get_mut(place(result.winner()))
        {
            *matches = matches.saturating_add(1);
        }
    }

    /// The score once everyone has moved back by so many seats. For two, one seat is a swap.
    #[must_use]
    pub fn shifted(mut self, seats: usize) -> Self {
        if let [_, wins @ ..] = &mut self.0[..] {
            wins.rotate_left(wins.len().min(seats));
        }
        self
    }

    fn count(&self, winner: Option<Player>) -> u32 {
        self.0.get(place(winner)).copied().unwrap_or(0)
    }
}

fn place(winner: Option<Player>) -> usize {
    winner.map_or(0, |player| player.number().into())
}
