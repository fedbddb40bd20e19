//! The opening rule Swap2.
//!
//! The first seat places three stones. The second takes a colour, or places two more and lets the
//! first take one. Until then X and O name the first and the second seat, and not the stones.

use std::fmt;

use inarow::{Game, Player, Rules, Variant};
use serde::{Deserialize, Serialize};

use crate::{Match, Refusal, SetupError};

/// What a player does with the stones that the other has placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    /// Takes Black.
    X,
    /// Takes White, and moves next.
    O,
    /// Places a white and a black stone, and leaves the choice to the other.
    #[serde(rename = "more")]
    More,
}

/// What Swap2 asks of the player whose [turn](Match::turn) it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To place stones of both colours.
    Place {
        /// How many are then on the board: 3 or 5.
        stones: usize,
    },
    /// To make a [`Choice`].
    Choose {
        /// Whether [`Choice::More`] is one.
        may_add: bool,
    },
}

/// The choices so far. As text they are as in `more,O`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Swap2 {
    more: bool,
    /// Whether the seats changed places, once a colour has been taken.
    swapped: Option<bool>,
}

impl Swap2 {
    const FIRST_STONES: usize = 3;

    pub(crate) fn read(choices: &str) -> Result<Self, SetupError> {
        let mut swap2 = Self::default();
        for word in choices.split(',').filter(|_| !choices.is_empty()) {
            let choice = match &*word.trim().to_ascii_lowercase() {
                "x" => Choice::X,
                "o" => Choice::O,
                "more" => Choice::More,
                _ => return Err(SetupError::Choices),
            };
            swap2 = swap2.after(choice).ok_or(SetupError::Choices)?;
        }
        Ok(swap2)
    }

    pub(crate) fn check(self, game: &Game) -> Result<(), SetupError> {
        if !has_swap2(game.rules()) {
            return Err(SetupError::Swap2Rules);
        }
        let (ply, board) = (game.history().len(), game.board());
        let marks = board.matches(['X', 'O']).count();
        let fits = marks == ply && (self.fixed_stones()..=self.most_stones()).contains(&ply);
        fits.then_some(()).ok_or(SetupError::Swap2Position)
    }

    fn after(self, choice: Choice) -> Option<Self> {
        let swapped = match choice {
            _ if self.swapped.is_some() => return None,
            Choice::More if self.more => return None,
            Choice::More => None,
            Choice::X => Some(self.chooser() != Player::X),
            Choice::O => Some(self.chooser() != Player::O),
        };
        let more = self.more || swapped.is_none();
        Some(Self { more, swapped })
    }

    fn stones(self) -> usize {
        Self::FIRST_STONES + if self.more { 2 } else { 0 }
    }

    fn chooser(self) -> Player {
        if self.more { Player::X } else { Player::O }
    }

    pub(crate) fn is_swapped(self) -> bool {
        self.swapped == Some(true)
    }

    /// The stones that a choice was made about.
    pub(crate) fn fixed_stones(self) -> usize {
        match (self.swapped, self.more) {
            (Some(_), _) => self.stones(),
            (None, true) => Self::FIRST_STONES,
            (None, false) => 0,
        }
    }

    /// The stones that can be placed without another choice.
    pub(crate) fn most_stones(self) -> usize {
        self.swapped.map_or(self.stones(), |_| usize::MAX)
    }

    pub(crate) fn step(self, ply: usize) -> Option<(Player, Step)> {
        let (stones, may_add) = (self.stones(), !self.more);
        match self.placer(ply) {
            _ if self.swapped.is_some() => None,
            Some(seat) => Some((seat, Step::Place { stones })),
            None => Some((self.chooser(), Step::Choose { may_add })),
        }
    }

    /// Where the one who placed this stone of the opening sits now.
    pub(crate) fn placer(self, ply: usize) -> Option<Player> {
        let is_x = (ply < Self::FIRST_STONES) != self.is_swapped();
        (ply < self.stones()).then_some(if is_x { Player::X } else { Player::O })
    }

    /// Whether the one who sits here now has taken a colour.
    pub(crate) fn has_chosen(self, player: Player) -> bool {
        (self.swapped).is_some_and(|swapped| (player == self.chooser()) != swapped)
    }
}

impl fmt::Display for Swap2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colour = [(Player::X, "X"), (Player::O, "O")].into_iter();
        let colour = colour.filter(|it| self.has_chosen(it.0)).map(|it| it.1);
        let words: Vec<_> = self
            .more
            .then_some("more")
            .into_iter()
            .chain(colour)
            .collect();
        f.write_str(&words.join(","))
    }
}

/// Whether a match under these rules can open by Swap2.
pub fn has_swap2(rules: Rules) -> bool {
    (rules.k(), rules.players(), rules.first()) == (5, 2, Player::X)
        && !rules.gravity()
        && [Variant::Plain, Variant::Renju, Variant::Caro].contains(&rules.variant())
}

impl<S: Clone> Match<S> {
    /// What Swap2 asks for now, until colours are chosen.
    pub fn step(&self) -> Option<Step> {
        let (_, step) = self.state.swap2?.step(self.ply())?;
        (!self.is_over()).then_some(step)
    }

    /// Whether Swap2 has made the two seats change places.
    pub fn is_swapped(&self) -> bool {
        self.state.swap2.is_some_and(Swap2::is_swapped)
    }

    /// Where a player sits who began in this seat, and the other way round.
    pub fn after_swap(&self, seat: Player) -> Player {
        match seat {
            _ if !self.is_swapped() => seat,
            Player::X => Player::O,
            _ => Player::X,
        }
    }

    /// Makes the choice that is due. If that [swaps](Self::is_swapped) the seats, their names, time
    /// and offers go with them.
    pub fn choose(&mut self, choice: Choice) -> Result<(), Refusal> {
        let (chooser, was_running) = (self.acting()?, self.running().is_some());
        let is_due = matches!(self.step(), Some(Step::Choose { .. }));
        let after = self.state.swap2.and_then(|swap2| swap2.after(choice));
        self.state.swap2 = Some(after.filter(|_| is_due).ok_or(Refusal::NoSuchChoice)?);
        if self.is_swapped() {
            self.seats.reverse();
            self.tree.names_mut().reverse();
            (self.state.clock.iter_mut()).for_each(|clock| clock.players.reverse());
            (self.state.draw.iter_mut()).for_each(|number| *number = 3 - *number);
        }
        self.after_move(self.after_swap(chooser), was_running);
        Ok(())
    }
}
