//! Everything that can happen to the page.

use inarow::{Cell, NodeId, Rules, Seat};
use inarow_worker::{Answer, Listing};

use super::{Edit, News, Outage, Problem, Reply, Tool, Wish};
use crate::stored::{Key, Theme};

pub enum Action {
    /// A person chose this cell, on whichever board is shown.
    Play(Cell),
    Undo,
    Redo,
    /// Look at this position.
    GoTo(NodeId),
    /// Let a computer that waits make its move.
    PlayOn,
    /// Add a line of the analysis as a variation, and look at it after so many moves.
    ShowLine(Vec<Cell>, usize),
    /// Make the moves on the board the game that was played.
    MakeMainLine,
    NewGame,
    Rematch,
    SetRules(Rules),
    SetSeats(Vec<Seat>),
    ResetScore,

    /// Begin a game with a friend who is somewhere else.
    Invite,
    /// Resign a live game, or answer an offer.
    Ask(Wish),
    /// From the socket, and from the call.
    Hear(News),
    Reply(Reply),

    /// The address now has this fragment.
    Visit(String),
    /// Open a record, a link or an exported library, from a file or the clipboard.
    Open(Vec<u8>),
    /// Take a game or a damaged entry out of the library.
    Delete(Key),
    UndoDelete,

    Hint,
    Show(Option<Tool>),
    GoDeeper,
    /// Look for a better move than the mistake in this position, or go back to the review.
    TryAgain(Option<NodeId>),
    Edit(Edit),
    NextPuzzle(Rules),
    /// Begin the board of How it works again, with this side.
    SetSide(usize),
    /// Make the list of all games, to download.
    List(Listing),
    /// The two hands of Winning Tile, as typed.
    SetHands([String; 2]),

    /// The worker's answer to the request with this id, and whether it is the last.
    Answer(u32, Answer, bool),
    Down(Outage),
    /// Try again what is down.
    Recover,

    SetCounts(bool),
    SetNumbers(bool),
    SetMuted(bool),
    SetTheme(Option<Theme>),
    SetLanguage(Option<String>),
    Zoom(i8),

    Fail(Problem),
    Dismiss,
}

impl Action {
    /// Whether a person did it, and so has moved on from the last problem.
    pub(super) fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Self::Answer(..) | Self::Hear(_) | Self::Reply(_) | Self::Down(_)
        )
    }
}
