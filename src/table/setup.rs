//! What a match begins with.

use inarow::{Game, GameTree, Player, Rules, Seat};
use inarow_match::{Match, Terms};

use crate::library::seated;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The position that it starts from.
    pub game: Game,
    pub seats: Vec<Seat>,
    pub names: Vec<Option<String>>,
    pub terms: Terms,
    /// Where the others are elsewhere, the seat of this browser.
    pub you: Option<Player>,
}

impl Setup {
    /// A game on an empty board, with no names or terms.
    pub fn new(rules: Rules, seats: &[Seat]) -> Self {
        Self {
            game: Game::new(rules),
            seats: seats.to_vec(),
            names: Vec::new(),
            terms: Terms::default(),
            you: None,
        }
    }

    /// The players of a match in the seats that they began in, and its terms.
    pub fn like(played: &Match<Seat>) -> Self {
        let mut setup = Self::new(played.rules(), played.seats());
        (setup.names, setup.terms) = (played.tree().names().to_vec(), played.terms());
        if played.is_swapped() {
            setup.seats.reverse();
            setup.names.reverse();
        }
        setup
    }

    /// It has Swap2 only if that fits the game.
    pub fn to_match(&self) -> Match<Seat> {
        let mut played = seated(GameTree::new(&self.game), &self.seats);
        played.set_names(&self.names);
        let (clock, swap2) = (self.terms.clock, false);
        let mut choices = [self.terms, Terms { clock, swap2 }].into_iter();
        let with_terms = choices.find_map(|terms| played.clone().with_terms(terms).ok());
        with_terms.unwrap_or(played)
    }
}
