//! Everything that can happen to the page.

use inarow::{Cell, Rules};

use super::Tool;
use crate::browser::files::File;
use crate::browser::searcher::Report;
use crate::library::{Ending, Theme};
use crate::table::Setup;
use crate::words::Problem;
use crate::{analysis, friend, learn, library, play};

pub enum Action {
    Play(play::Action),
    Friend(friend::Action),
    Analysis(analysis::Action),
    Learn(learn::Action),
    Library(library::Action),

    // What these mean depends on the game at the table, so the shell passes them on.
    /// A person chose this cell of its board.
    Choose(Cell),
    Undo,
    NewGame(Rules),
    SetUp(Box<Setup>),
    /// Go on with one of those two, and end the live game that it leaves, or let it wait.
    Leave(Option<Ending>),

    /// The address now has this fragment. Its entry in the history may record the tab's game.
    Visit(String, Option<String>),
    /// Open records, links, boards or exports.
    Open(Vec<File>),
    /// Take this reading of an ambiguous text, or none.
    Answer(Option<usize>),
    /// Save the library as a file.
    Export,
    Show(Option<Tool>),

    Worker(Report),
    /// A clock on this device may have run out.
    Tick,
    /// Try the worker again.
    Recover,
    /// Another tab may have changed storage.
    Stored,

    Set(Setting),
    Fail(Problem),
    Dismiss,
}

pub enum Setting {
    Numbers(bool),
    Muted(bool),
    Theme(Option<Theme>),
    Language(Option<String>),
    Zoom(i8),
}

impl Action {
    /// Whether the clock is charged first. That stores the game, so it is not done for a search's
    /// progress, or for what another tab has stored.
    pub(super) fn takes_time(&self) -> bool {
        self.is_deliberate() || matches!(self, Self::Tick | Self::Worker(Report::Answer(.., true)))
    }

    /// Whether it is meant for the match as it stood, and so is void once a player's time is up.
    pub(super) fn is_for_match(&self) -> bool {
        matches!(
            self,
            Self::Play(_) | Self::Analysis(_) | Self::Choose(_) | Self::Undo
        )
    }

    /// Whether a person did it, and so has moved on from the last problem.
    pub(super) fn is_deliberate(&self) -> bool {
        use friend::Action::{Hear, Reply};
        !matches!(
            self,
            Self::Worker(_) | Self::Tick | Self::Stored | Self::Friend(Hear(_) | Reply(_))
        )
    }
}
