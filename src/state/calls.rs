//! What the page should be asking of the server, and what becomes of its answers.
//!
//! As with the worker, the call follows from the state. A move is shown and stored at once, and
//! marked as unsent until the server has it, so it is sent even after a reload or from another game.

use std::rc::Rc;

use inarow::{ErrorCode, Game, Link};
use inarow_protocol::{Move, NewGame, Proposal, Refusal, code};

use super::{Pending, Problem, State, Table};
use crate::stored::{Friend, SavedGame};

/// Each but the first names its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    Create(NewGame),
    Seat(String),
    Move(String, Move),
    Ask(String, Wish),
}

/// What a player can ask for, other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Resign,
    /// Propose this, or agree to it.
    Agree(Proposal),
    Decline,
}

/// What has come of the call.
#[derive(Clone, Debug)]
pub enum Reply {
    /// The game with this id has been made, with this browser as its first player.
    Created(String),
    Done,
    Refused(Refusal),
    /// The host is a static one.
    NoServer,
    /// After these two, any call but `Create` is made again.
    Unanswered,
    Delayed(Refusal),
}

impl State {
    /// Whether any game has a move that the server may lack.
    pub(super) fn has_unsent_move(&self) -> bool {
        self.library
            .games()
            .iter()
            .any(|game| is_unsent(game.friend))
    }

    pub(super) fn plan_call(&mut self) {
        let wanted = self.wanted_call();
        if wanted.as_ref() != self.call.as_deref() {
            (self.call, self.delay) = (wanted.map(Rc::new), None);
        }
    }

    fn wanted_call(&self) -> Option<Call> {
        if let Some(Pending::Inviting(rules)) = self.pending {
            let link = Link::new(Game::new(rules), &[]).to_string();
            return Some(Call::Create(NewGame { link, player: None }));
        }
        let of_this_game = self.live.as_ref().and_then(|live| {
            let seat = live.has_seat_to_take().then(|| Call::Seat(live.id.clone()));
            seat.or_else(|| unsent_move(self.library.game(&live.id)?))
                .or_else(|| Some(Call::Ask(live.id.clone(), live.wish?)))
        });
        of_this_game.or_else(|| {
            self.library
                .games()
                .iter()
                .find_map(|game| unsent_move(game))
        })
    }

    pub(super) fn take_reply(&mut self, reply: Reply) -> Result<(), Problem> {
        let Some(call) = self.call.clone() else {
            return Ok(());
        };
        if let Some(Pending::Inviting(rules)) = self
            .pending
            .take_if(|it| matches!(it, Pending::Inviting(_)))
        {
            let (id, friend) = match &reply {
                Reply::Created(id) => (id.clone(), Friend::live(Some(1))),
                Reply::Refused(it) | Reply::Delayed(it) => return Err(Problem::Server(it.clone())),
                _ => (self.new_id(), Friend::Link { you: 1 }),
            };
            self.begin_with_friend(id, rules, friend);
            return matches!(reply, Reply::Unanswered)
                .then_some(Problem::NoServer)
                .map_or(Ok(()), Err);
        }
        match reply {
            Reply::Delayed(_) | Reply::Unanswered => self.delay = Some(reply),
            Reply::Done => self.settle(&call, true)?,
            Reply::Refused(refusal) => return self.take_refusal(&call, refusal),
            Reply::Created(_) | Reply::NoServer => {}
        }
        Ok(())
    }

    fn take_refusal(&mut self, call: &Call, refusal: Refusal) -> Result<(), Problem> {
        if let (Call::Seat(id) | Call::Move(id, _) | Call::Ask(id, _), code::NOT_FOUND) =
            (call, &*refusal.code)
        {
            return self.lose_game(id);
        }
        self.settle(call, false)?;
        // Someone else was quicker, which the board shows.
        let races = [
            code::SEATS_TAKEN,
            code::STALE,
            code::OUT_OF_TURN,
            ErrorCode::GameOver.as_str(),
        ];
        if races.contains(&refusal.code.as_str()) {
            return Ok(());
        }
        Err(Problem::Server(refusal))
    }

    /// The server has had its last word on the call.
    fn settle(&mut self, call: &Call, is_accepted: bool) -> Result<(), Problem> {
        self.delay = None;
        let is_heard = |id: &String| self.live.as_ref().is_some_and(|live| live.id == *id);
        match call {
            // The socket brings the move. Until then, an earlier snapshot must not undo it.
            Call::Move(id, _) if is_accepted && is_heard(id) => {}
            Call::Move(id, _) => {
                self.change_game(id, |table| table.settle_move(is_accepted));
                return self.follow_server();
            }
            Call::Ask(..) => self.live.iter_mut().for_each(|live| live.wish = None),
            Call::Create(_) | Call::Seat(_) => {}
        }
        Ok(())
    }

    /// Changes a game of the library, whether or not it is shown.
    pub(super) fn change_game(&mut self, id: &str, change: impl FnOnce(&mut Table)) {
        if self.table.id == id {
            self.change_table(change);
        } else if let Some(mut table) = self.table_of(id) {
            change(&mut table);
            self.keep(table.to_saved(self.library.game(id).map(Rc::as_ref), self.now));
        }
    }
}

pub(super) fn is_unsent(friend: Option<Friend>) -> bool {
    matches!(
        friend,
        Some(Friend::Live {
            is_unsent: true,
            ..
        })
    )
}

fn unsent_move(saved: &SavedGame) -> Option<Call> {
    let Some(Friend::Live {
        version,
        is_unsent: true,
        ..
    }) = saved.friend
    else {
        return None;
    };
    let game = saved.tree.to_tree()?.main_line();
    let (&cell, before) = game.history().split_last()?;
    let (ply, name, version) = (before.len(), game.rules().cell_name(cell), Some(version));
    Some(Call::Move(saved.id.clone(), Move { ply, name, version }))
}
