//! Everything that can happen to the page.

use inarow::{Cell, Rules, Seat};
use inarow_worker::{Answer, Task};

use super::{Edit, Outage};
use crate::stored::{Stored, Theme, Unreadable};

pub enum Action {
    /// A person chose this cell.
    Play(Cell),
    Undo,
    Redo,
    /// Look at the position after this many moves.
    GoTo(usize),
    /// Go on from the position after this many moves, dropping the rest.
    PlayOnFrom(usize),
    NewGame,
    SetRules(Rules),
    SetSeats(Vec<Seat>),
    ResetScore,

    /// The address now has this fragment.
    Visit(String),
    /// Look at a record or a link, from a file or the clipboard.
    Open(Vec<u8>),
    BackToOwnGame,
    /// Another tab saved this.
    StoredElsewhere(Box<Stored>),

    Hint,
    Review,
    /// Make the list of all games, to download.
    List(Task),
    Puzzle(Edit),
    /// The two hands of Winning Tile, as typed.
    SetHands([String; 2]),
    /// The worker's answer to the request with this id.
    Answer(u32, Answer),
    WorkerDown(Outage),
    Retry,

    Show(Option<Panel>),
    SetAnalysis(bool),
    SetCounts(bool),
    SetTheme(Option<Theme>),
    Zoom(i8),

    /// Show this error.
    Fail(String),
    Dismiss,
    /// The stored data cannot be read, or (`None`) may be replaced after all.
    SetUnreadable(Option<Unreadable>),
}

impl Action {
    /// Whether a person did it, and so has moved on from the last error.
    pub(super) fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Self::Answer(..)
                | Self::WorkerDown(_)
                | Self::StoredElsewhere(_)
                | Self::SetUnreadable(_)
        )
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Play,
    Solve,
    Tiles,
}

impl View {
    /// The view's own address. The game's is its link.
    pub(super) fn fragment(self) -> Option<&'static str> {
        match self {
            Self::Play => None,
            Self::Solve => Some("#solve"),
            Self::Tiles => Some("#tiles"),
        }
    }

    pub(super) fn at(fragment: &str) -> Self {
        let mut views = [Self::Solve, Self::Tiles].into_iter();
        let named = views.find(|view| view.fragment() == Some(fragment));
        named.unwrap_or(Self::Play)
    }
}

/// What can be opened beside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Rules,
    Learn,
    Share,
}
