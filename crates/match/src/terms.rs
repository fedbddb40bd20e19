//! What a match is set up with, and how all but its moves and seats is written down.

use inarow::{GameTree, Link, Player};
use serde::{Deserialize, Serialize};

use crate::swap2::Swap2;
use crate::{Clock, Match, SetupError, TimeControl};

/// The most characters in a name.
pub const NAME_CHARS: usize = 30;

const SWAP2: &str = "swap2";

/// What the players settle before a match. A rematch has the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// How much time they have, if that is limited.
    pub clock: Option<TimeControl>,
    /// Whether it opens by Swap2.
    pub swap2: bool,
}

/// What is stored of a match beside its tree and seats. The default is a match with no [`Terms`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// The moves that were on the board before the match.
    pub(crate) start: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) clock: Option<Clock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) swap2: Option<Swap2>,
    /// The numbers of the players who want a draw, in the order in which they said so.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) draw: Vec<u8>,
}

impl State {
    /// Whether the two have the same terms, and the same choices of Swap2.
    pub fn agrees_with(&self, other: &Self) -> bool {
        (self.terms(), self.swap2) == (other.terms(), other.swap2)
    }

    fn terms(&self) -> Terms {
        Terms {
            clock: self.clock.as_ref().map(Clock::control),
            swap2: self.swap2.is_some(),
        }
    }

    /// [`Match::start`], without replaying the moves.
    pub fn start(&self) -> usize {
        self.start
    }

    /// [`Match::clock`], likewise.
    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    /// The numbers of [`Match::draw_offers`], likewise.
    pub fn draw_offers(&self) -> &[u8] {
        &self.draw
    }
}

/// A name as it was typed, without the spaces around it. A blank one is none.
pub fn read_name(text: &str) -> Result<Option<String>, SetupError> {
    let name = text.trim();
    if name.chars().nth(NAME_CHARS).is_some() || name.contains(char::is_control) {
        return Err(SetupError::Name);
    }
    Ok((!name.is_empty()).then(|| name.to_owned()))
}

impl<S: Clone> Match<S> {
    /// The match that goes on from a link's position, with its clock and opening.
    pub fn from_link(link: &Link, seat: impl FnMut(Player) -> S) -> Result<Self, SetupError> {
        let clock = link.clock.as_deref().map(str::parse).transpose()?;
        let swap2 = match (&link.opening, &link.swap) {
            (None, None) => None,
            (None, Some(_)) => return Err(SetupError::Choices),
            (Some(name), _) if !name.trim().eq_ignore_ascii_case(SWAP2) => {
                return Err(SetupError::Opening);
            }
            (Some(_), choices) => Some(Swap2::read(choices.as_deref().unwrap_or_default())?),
        };
        let new = Self::new(GameTree::new(&link.game), seat);
        let mut state = new.first_state(clock, false);
        state.swap2 = swap2;
        new.with_state(state)
    }

    /// The link to its position, with its clock and opening, but without the time that was spent.
    pub fn link(&self) -> Link {
        let (mut link, swap2) = (Link::new(self.game().clone(), &[]), self.state.swap2);
        link.clock = self.terms().clock.map(String::from);
        link.opening = swap2.map(|_| SWAP2.to_owned());
        link.swap = swap2.map(|it| it.to_string()).filter(|it| !it.is_empty());
        link
    }

    /// The match that goes on from here under these terms.
    pub fn with_terms(self, terms: Terms) -> Result<Self, SetupError> {
        let state = self.first_state(terms.clock, terms.swap2);
        self.with_state(state)
    }

    /// What it was set up with.
    pub fn terms(&self) -> Terms {
        self.state.terms()
    }

    /// What there is to store beside its tree and seats.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The match whose [`state`](Self::state) this was, unless it does not fit the game.
    pub fn with_state(mut self, mut state: State) -> Result<Self, SetupError> {
        if (state.clock.iter()).any(|clock| clock.players.len() != self.seats.len()) {
            return Err(SetupError::Clock);
        }
        if let Some(swap2) = state.swap2 {
            swap2.check(self.game())?;
        }
        (state.draw).retain(|&number| self.remaining().any(|it| it.number() == number));
        self.state = state;
        Ok(self)
    }

    /// How many moves were on the board before the match.
    pub fn start(&self) -> usize {
        self.state.start
    }

    /// Says so, where the match comes from a link to a later position.
    pub fn set_start(&mut self, moves: usize) {
        self.state.start = moves.min(self.ply());
    }

    pub(crate) fn first_state(&self, clock: Option<TimeControl>, swap2: bool) -> State {
        State {
            start: self.ply(),
            clock: clock.map(|control| Clock::new(control, self.seats.len())),
            swap2: swap2.then(Swap2::default),
            draw: Vec::new(),
        }
    }
}
