//! The page's views and tools, and their names in an address.

use inarow::{Game, Link};

use crate::learn::{LEARN, PUZZLES, names_puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Play,
    Learn,
    /// A puzzle, or a step of a lesson.
    Puzzles,
    Solve,
    Games,
    About,
    Tiles,
}

impl View {
    pub fn fragment(self) -> &'static str {
        match self {
            Self::Play => "#",
            Self::Learn => LEARN,
            Self::Puzzles => PUZZLES,
            Self::Solve => "#solve",
            Self::Games => "#games",
            Self::About => "#about",
            Self::Tiles => "#tiles",
        }
    }

    /// The view that has this address of its own.
    pub(super) fn at(fragment: &str) -> Option<Self> {
        let mut views = [
            Self::Learn,
            Self::Solve,
            Self::Games,
            Self::About,
            Self::Tiles,
        ]
        .into_iter();
        views
            .find(|view| view.fragment() == fragment)
            .or(names_puzzle(fragment).then_some(Self::Puzzles))
    }

    /// The value of a link's `show` that opens its game in this view.
    fn name(self) -> Option<&'static str> {
        match self {
            Self::Puzzles => Some("puzzle"),
            Self::Solve => Some("solve"),
            _ => None,
        }
    }

    pub(super) fn link(self, game: &Game) -> String {
        let mut link = Link::new(game.clone(), &[]);
        link.show = self.name().map(str::to_owned);
        link.to_string()
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        [Self::Puzzles, Self::Solve]
            .into_iter()
            .find(|view| view.name() == Some(name))
    }
}

/// What can be opened beside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Moves,
    Analysis,
    Review,
    Share,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Moves, Self::Analysis, Self::Review, Self::Share];

    /// The value of a link's `show` that opens it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Analysis => "analysis",
            Self::Review => "review",
            Self::Share => "share",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tool| tool.name() == name)
    }
}
