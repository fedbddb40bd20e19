//! Everything that can happen to the page.

use inarow::{Cell, NodeId, Rules, Seat};
use inarow_worker::{Answer, Listing};

use super::{Edit, Outage, Problem};
use crate::stored::{Key, Theme};

pub enum Action {
    /// A person chose this cell.
    Play(Cell),
    Undo,
    Redo,
    /// Look at this position.
    GoTo(NodeId),
    /// The same, and let a computer move in it.
    PlayOnFrom(NodeId),
    /// Make the moves on the board the game that was played.
    MakeMainLine,
    NewGame,
    SetRules(Rules),
    SetSeats(Vec<Seat>),
    ResetScore,

    /// The address now has this fragment.
    Visit(String),
    /// Open a record, a link or an exported library, from a file or the clipboard.
    Open(Vec<u8>),
    /// Take a game or a damaged entry out of the library.
    Delete(Key),
    UndoDelete,

    Hint,
    Review,
    /// Make the list of all games, to download.
    List(Listing),
    Puzzle(Edit),
    /// The two hands of Winning Tile, as typed.
    SetHands([String; 2]),
    /// The worker's answer to the request with this id, and whether it is the last.
    Answer(u32, Answer, bool),
    WorkerDown(Outage),
    Retry,

    Show(Option<Panel>),
    SetAnalysis(bool),
    SetCounts(bool),
    SetTheme(Option<Theme>),
    Zoom(i8),

    Fail(Problem),
    Dismiss,
}

impl Action {
    /// Whether a person did it, and so has moved on from the last problem.
    pub(super) fn is_deliberate(&self) -> bool {
        !matches!(self, Self::Answer(..) | Self::WorkerDown(_))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Play,
    Games,
    Solve,
    Tiles,
}

impl View {
    pub fn fragment(self) -> &'static str {
        match self {
            Self::Play => "#",
            Self::Games => "#games",
            Self::Solve => "#solve",
            Self::Tiles => "#tiles",
        }
    }

    pub(super) fn at(fragment: &str) -> Self {
        let mut views = [Self::Games, Self::Solve, Self::Tiles].into_iter();
        views
            .find(|view| view.fragment() == fragment)
            .unwrap_or(Self::Play)
    }
}

/// What can be opened beside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Rules,
    Learn,
    Share,
}
