//! The address of what is shown, and where an address or a link leads.
//!
//! Opening one never changes a match on this device. The address of one's own game has its id, and
//! says with `paused` whether the tab was holding a position or following the match.

use inarow::{Game, GameTree, Link};
use inarow_match::Terms;

use super::{State, Tool, View};
use crate::friend::{self, Pending};
use crate::library::{OWN_GAME, linked};
use crate::table::{Table, Timeline, is_same};
use crate::words::Problem;

impl State {
    /// The fragment that the address should have. It stays as it is while a live game or a puzzle
    /// is on its way.
    pub fn fragment(&self) -> Option<String> {
        let game = match self.view {
            View::Play if matches!(self.friends.pending(), Some(Pending::Opening(_))) => {
                return None;
            }
            View::Play => return Some(self.table_address()),
            View::Puzzles => return self.learn.address().or_else(|| self.puzzle_link()),
            View::Solve => self.position().filter(|&game| *game != Game::default()),
            View::Learn | View::Games | View::About | View::Tiles => None,
        };
        Some(game.map_or(self.view.fragment().to_owned(), |game| self.view.link(game)))
    }

    /// The link to the position of the puzzle, once that is set.
    pub(super) fn puzzle_link(&self) -> Option<String> {
        let puzzle = self.learn.puzzle().filter(|it| it.goal.is_some())?;
        Some(View::Puzzles.link(&puzzle.start))
    }

    /// What Back returns to after a change: a game at the table, or another view.
    pub(super) fn place(&self) -> &str {
        match self.view {
            View::Play => self.table.id(),
            other => other.fragment(),
        }
    }

    fn table_address(&self) -> String {
        let (table, entry) = (&self.table, self.table.entry());
        if self.tool.is_none() && entry.is_blank() && self.home == Some(entry.short_link()) {
            return String::new();
        }
        // People send the address of a live game itself, so until the end it names no tool.
        if table.is_playing_friend() || entry.friend.is_some() && table.is_at_main_end() {
            let tool = self.tool.filter(|_| !table.is_playing_friend());
            let show = tool.map(|tool| format!("&show={}", tool.name()));
            return self.friends.address(table) + &show.unwrap_or_default();
        }
        let mut link = table.link();
        link.id = Some(entry.id.clone());
        link.paused |= !table.is_at_main_end();
        link.show = self.tool.map(|tool| tool.name().to_owned());
        link.to_string()
    }

    /// The bare address leads to the game that its entry in the history records.
    pub(super) fn come_to(&mut self, fragment: &str, own: Option<&str>) -> Result<(), Problem> {
        if let Some(own) = own.filter(|_| fragment.is_empty())
            && let Some(entry) = self.library.resume(own)
            && entry.id != self.table.id()
            && !self.library.was_deleted(&entry.id)
        {
            self.table = Table::open(entry, &mut self.library);
        }
        self.visit(fragment)
    }

    pub(super) fn visit(&mut self, fragment: &str) -> Result<(), Problem> {
        self.view = View::at(fragment).unwrap_or(View::Play);
        self.friends.cancel();
        if let Some(id) = friend::live_id(fragment) {
            self.friends
                .open(id, fragment, &mut self.table, &mut self.library)?;
            return self.show_named(fragment.split_once("&show=").map(|(_, name)| name));
        }
        match self.view {
            View::Play if fragment.len() > 1 => {
                let link = self.read_address(friend::without_stop(fragment))?;
                match &link.id {
                    Some(id) if fragment.starts_with(OWN_GAME) && link.game == Game::default() => {
                        let entry = self.library.entry(id).ok_or(Problem::NoSuchGame)?;
                        self.table = Table::open(entry, &mut self.library);
                        self.show_named(link.show.as_deref())?;
                    }
                    _ => self.open_link(&link)?,
                }
            }
            View::Puzzles => {
                let visited = self
                    .learn
                    .visit(fragment, self.table.rules(), &mut self.library);
                if self.learn.puzzle().is_none() {
                    self.view = View::Learn;
                }
                visited?;
            }
            View::Games => self.library.load(),
            _ => {}
        }
        Ok(())
    }

    /// A stored game may have a move that the referee cannot decide, and then so has its address.
    fn read_address(&mut self, fragment: &str) -> Result<Link, Problem> {
        fragment.parse().or_else(|error| {
            let is_own = |link: &Link| {
                let own = link.id.as_ref().and_then(|id| self.library.entry(id));
                own.is_some_and(|own| has_line(own.played.tree(), &link.game))
            };
            let stored = Link::from_stored(fragment).ok();
            stored.filter(is_own).ok_or(Problem::Link(error))
        })
    }

    pub(super) fn open_link(&mut self, link: &Link) -> Result<(), Problem> {
        let (game, show) = (&link.game, link.show.as_deref());
        self.view = show.and_then(View::named).unwrap_or(View::Play);
        let is_it = |shown: &Game| is_same(shown, game);
        match (self.view, link.you) {
            (View::Puzzles, _) => {
                self.learn.pose(game);
                Ok(())
            }
            (View::Solve, _) if self.analysis.solve_position().is_some_and(is_it) => Ok(()),
            (View::Solve, _) => self.analysis.set_up_solve(game),
            (_, Some(_)) => {
                friend::open_by_link(link, false, &mut self.table, &mut self.library)?;
                self.show_named(show)
            }
            (_, None) => {
                self.open_game(link)?;
                self.show_named(show)
            }
        }
    }

    /// Opens this browser's game of the link's id if it has the link's moves, or else the game that
    /// has exactly those, or else a new one.
    fn open_game(&mut self, link: &Link) -> Result<(), Problem> {
        let (library, id) = (&mut self.library, link.id.as_deref().unwrap_or_default());
        if library.was_deleted(id) {
            return Ok(());
        }
        let is_shown = id == self.table.id();
        let own = library
            .entry(id)
            .or_else(|| is_shown.then(|| self.table.entry().clone()));
        let played = linked(link).map_err(Problem::LinkedTerms)?;
        let own = own.filter(|own| {
            has_line(own.played.tree(), &link.game)
                && [Terms::default(), own.played.terms()].contains(&played.terms())
        });
        let follows = own.is_some() && !link.paused;
        let entry = own.unwrap_or_else(|| library.entry_for(played, false));
        self.table = Table::open(entry, library);
        if !follows {
            self.table.look_at(link.game.history());
        }
        if link.paused {
            self.table.hold_computer();
        }
        Ok(())
    }

    /// Opens the tool that an address names.
    fn show_named(&mut self, name: Option<&str>) -> Result<(), Problem> {
        match name.map(|name| Tool::named(name).ok_or_else(|| Problem::NoSuchTool(name.into()))) {
            Some(tool) => self.tool = Some(tool?),
            None => _ = self.tool.take_if(|tool| *tool == Tool::Review),
        }
        Ok(())
    }
}

/// Whether a tree has all the moves of a game, from the same start.
fn has_line(tree: &GameTree, game: &Game) -> bool {
    let mut timeline = Timeline::new(tree.clone());
    timeline.go_to(timeline.node_after(game.history()).unwrap_or_default());
    is_same(timeline.game(), game)
}
