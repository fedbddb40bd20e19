//! Where an address or a link leads. Nothing that is opened replaces anything.

use std::rc::Rc;

use inarow::{Game, GameTree, Link, Seat};

use super::friend::live_id;
use super::{DAILY, Pending, Problem, Puzzle, State, Table, Tool, View};
use crate::HAS_TOOLS;
use crate::stored::{self, Key};

/// How the address of a game in the library begins, if it holds nothing else of the game.
pub const OWN_GAME: &str = "#game=";

impl State {
    /// The fragment that the address should have.
    pub fn fragment(&self) -> String {
        let game = match self.view {
            View::Play if matches!(self.pending, Some(Pending::Joining(_))) => {
                return self.awaited.fragment.clone();
            }
            View::Play if self.is_home && self.table.is_blank() && self.tool.is_none() => {
                return String::new();
            }
            View::Play => return self.table_address(),
            _ if !HAS_TOOLS => return self.awaited.fragment.clone(),
            View::Puzzles => match &self.puzzle {
                Some(puzzle) if puzzle.is_set() => Some(&puzzle.start),
                _ => return self.awaited.fragment.clone(),
            },
            View::Solve => self.position().filter(|&game| *game != Game::default()),
            View::Games | View::About | View::Tiles => None,
        };
        game.map_or(self.view.fragment().to_owned(), |game| {
            let mut link = Link::new(game.clone(), &[]);
            link.show = self.view.name().map(str::to_owned);
            link.to_string()
        })
    }

    pub(super) fn table_address(&self) -> String {
        if HAS_TOOLS && self.table.friend.is_some() {
            // People send the address itself, so until the end it is just the invitation.
            let tool = self.tool.filter(|_| !self.table.is_playing_friend());
            let show = tool.map(|tool| format!("&show={}", tool.name()));
            return self.table.invitation() + &show.unwrap_or_default();
        }
        let mut address = self.table.address();
        address.show = self.tool.map(|tool| tool.name().to_owned());
        address.to_string()
    }

    pub(super) fn visit(&mut self, fragment: &str) -> Result<(), Problem> {
        fragment.clone_into(&mut self.awaited.fragment);
        (self.view, self.pending) = (View::at(fragment).unwrap_or(View::Play), None);
        match live_id(fragment) {
            Some(id) if HAS_TOOLS => return self.open_live(id, fragment),
            Some(_) => return self.await_friend(),
            None => {}
        }
        match self.view {
            View::Play if !fragment.trim_start_matches('#').is_empty() => {
                let link: Link = fragment.parse().map_err(Problem::Link)?;
                let is_own = link
                    .id
                    .as_ref()
                    .is_some_and(|id| self.table_of(id).is_some());
                if fragment.starts_with(OWN_GAME) && link.game == Game::default() && !is_own {
                    return Err(Problem::NoSuchGame);
                }
                self.open_link(link)?;
            }
            View::Puzzles if HAS_TOOLS && fragment == DAILY => {
                self.puzzle = Some(Puzzle::daily(self.now));
            }
            View::Puzzles
                if HAS_TOOLS && !self.puzzle.as_ref().is_some_and(Puzzle::takes_moves) =>
            {
                self.first_puzzle();
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn open_link(&mut self, link: Link) -> Result<(), Problem> {
        let show = link.show.clone();
        self.view = show.as_deref().and_then(View::named).unwrap_or(View::Play);
        if self.view != View::Play {
            self.awaited.fragment = link.to_string();
            return if HAS_TOOLS {
                self.open_position(link.game)
            } else {
                Ok(())
            };
        }
        if let Some(you) = link.you {
            if !HAS_TOOLS {
                return self.await_friend();
            }
            self.open_by_link(&link, you)?;
        } else if !link.id.as_ref().is_some_and(|id| self.was_deleted(id)) {
            let table = self.table_at(link);
            self.change_table(|shown| *shown = table);
        }
        self.show_named(show)
    }

    /// Opens the tool that an address names.
    pub(super) fn show_named(&mut self, show: Option<String>) -> Result<(), Problem> {
        match show {
            Some(name) => self.tool = Some(Tool::named(&name).ok_or(Problem::NoSuchTool(name))?),
            None => _ = self.tool.take_if(|tool| *tool == Tool::Review),
        }
        Ok(())
    }

    /// Opens a position in Solve or as a puzzle, unless it is there already.
    fn open_position(&mut self, game: Game) -> Result<(), Problem> {
        let link = |game: &Game| Link::new(game.clone(), &[]).to_string();
        if self.view == View::Puzzles {
            if self
                .puzzle
                .as_ref()
                .is_none_or(|puzzle| puzzle.start != game)
            {
                self.puzzle = Some(Puzzle::of(game));
            }
        } else if self.position().map(link) != Some(link(&game)) {
            Rc::make_mut(&mut self.board).show(&game)?;
        }
        Ok(())
    }

    /// The game that a link names or continues, or else a new one.
    pub(super) fn table_at(&mut self, link: Link) -> Table {
        let Link {
            game,
            seats,
            paused,
            id,
            ..
        } = link;
        let is_empty = game.history().is_empty();
        let mut own = id.as_ref().and_then(|id| self.table_of(id));
        // The game may have gone on since its address was written, or failed to be saved.
        if let Some(table) = own.take_if(|table| is_empty || table.holds(&game)) {
            let waits = table.waits || paused && table.game().history() == game.history();
            return table.with_waiting(waits);
        }
        let series = self.library.series(game.rules(), &seats).number;
        let own = own.filter(|table| table.friend.is_none());
        let own = own.and_then(|mut table| table.continue_to(&game, series).then_some(table));
        let table = own
            .or_else(|| self.continued(&game, &seats))
            .unwrap_or_else(|| {
                // An empty game is not in the library yet, but tabs that show it share its moves.
                let is_free = |id: &String| {
                    is_empty
                        && stored::is_id(id)
                        && self.library.damaged_text(&Key::Game(id.clone())).is_none()
                };
                let id = id.filter(is_free).unwrap_or_else(|| self.new_id());
                Table::new(id, GameTree::new(&game), &seats)
            });
        table.with_waiting(paused)
    }

    /// The game of the library that `game` continues, at the end of `game`.
    pub(super) fn continued(&mut self, game: &Game, seats: &[Seat]) -> Option<Table> {
        let id = self.library.continued_by(game, seats)?.id.clone();
        let mut table = self.table_of(&id)?;
        let (series, before) = (
            self.library.series(game.rules(), seats).number,
            table.series.clone(),
        );
        let was_open = table.timeline().tree().result().is_none();
        table.continue_to(game, series).then_some(())?;
        // A computer here has not made the link's moves, so they win no point from it.
        if seats.iter().any(|&seat| seat != Seat::Person) {
            table.series = before.filter(|_| !was_open);
        }
        Some(table)
    }
}
