//! What the page should be asking of the server, and what becomes of its answers.
//!
//! As with the worker, the call follows from the state. A move is shown and stored at once, and
//! marked as unsent until the server's own copy has it, so it is sent again even after a reload.

use std::rc::Rc;

use inarow::{Game, Link, Player};
use inarow_protocol::{Move, NewGame, Presence, Proposal, Refusal, Snapshot, code};

use super::{Happening, Pending, Problem, State, Table};
use crate::stored::Friend;

/// The live game that the page is listening to.
#[derive(Clone, Default)]
pub struct Live {
    pub id: String,
    snapshot: Option<Rc<Snapshot>>,
    /// Whether the socket has failed since it last said anything.
    pub is_lost: bool,
    /// Why the server cannot take the call just now.
    pub delay: Option<Refusal>,
    asked: Option<Call>,
}

/// A call on the game of [`Live`], or one that makes a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    Create(NewGame),
    Seat,
    Move(Move),
    Resign,
    /// Ask for this, or agree to it.
    Agree(Proposal),
    Decline,
}

#[derive(Clone, Debug)]
pub enum News {
    Game(Snapshot),
    /// The socket has failed, and will be opened again.
    Lost,
    /// The game with this id has been made, with this browser as its first player.
    Created(String),
    /// The host has no server, or cannot be reached.
    NoServer,
    Done,
    /// The call will be made again.
    Delayed(Refusal),
    Refused(Refusal),
}

impl State {
    /// The server's latest word on the game that is shown.
    pub fn snapshot(&self) -> Option<&Snapshot> {
        let live = self.live.as_ref().filter(|live| live.id == self.table.id)?;
        live.snapshot.as_deref()
    }

    pub fn is_connected(&self) -> bool {
        self.snapshot().is_some() && self.live.as_ref().is_some_and(|live| !live.is_lost)
    }

    pub fn free_seats(&self) -> usize {
        self.snapshot().map_or(0, free_seats)
    }

    pub(super) fn ask(&mut self, call: Call) {
        if let Some(live) = &mut self.live {
            live.asked = Some(call);
        }
    }

    pub(super) fn plan_call(&mut self) {
        let id = match &self.pending {
            Some(Pending::Joining(id)) => Some(id),
            Some(Pending::Inviting(_)) => None,
            None => self.table.is_live().then_some(&self.table.id),
        };
        if id != self.live.as_ref().map(|live| &live.id) {
            self.call = None;
            self.live = id.cloned().map(|id| Live {
                id,
                ..Live::default()
            });
        }
        let wanted = self.wanted_call();
        if wanted.as_ref() != self.call.as_deref() {
            self.call = wanted.map(Rc::new);
            self.live.iter_mut().for_each(|live| live.delay = None);
        }
    }

    fn wanted_call(&self) -> Option<Call> {
        if let Some(Pending::Inviting(rules)) = self.pending {
            let link = Link::new(Game::new(rules), &[]).to_string();
            return Some(Call::Create(NewGame { link, player: None }));
        }
        let live = self.live.as_ref()?;
        if live.snapshot.as_deref().is_some_and(has_seat_to_take) {
            return Some(Call::Seat);
        }
        let unsent = self.unsent_move().filter(|_| live.id == self.table.id);
        unsent.map(Call::Move).or_else(|| live.asked.clone())
    }

    fn unsent_move(&self) -> Option<Move> {
        let Some(Friend::Live {
            version,
            is_unsent: true,
            ..
        }) = self.table.friend
        else {
            return None;
        };
        let game = self.table.timeline().tree().main_line();
        let (&cell, before) = game.history().split_last()?;
        Some(Move {
            ply: before.len(),
            name: game.rules().cell_name(cell),
            version: Some(version),
        })
    }

    pub(super) fn take_news(&mut self, news: News) -> Result<(), Problem> {
        if let Some(Pending::Inviting(rules)) = self.pending {
            let (id, friend) = match news {
                News::Created(id) => (id, Friend::live(Some(1))),
                News::NoServer => (self.new_id(), Friend::Link { you: 1 }),
                News::Refused(refusal) | News::Delayed(refusal) => {
                    self.pending = None;
                    return Err(Problem::Server(refusal));
                }
                _ => return Ok(()),
            };
            self.begin_with_friend(id, rules, friend);
            return Ok(());
        }
        let Some(live) = &mut self.live else {
            return Ok(());
        };
        match news {
            News::Game(snapshot) => return self.take_snapshot(snapshot),
            News::Refused(refusal) => return self.take_refusal(refusal),
            News::Lost => live.is_lost = true,
            News::Delayed(refusal) => live.delay = Some(refusal),
            News::Done => {
                live.asked
                    .take_if(|asked| Some(&*asked) == self.call.as_deref());
                live.delay = None;
            }
            News::Created(_) | News::NoServer => {}
        }
        Ok(())
    }

    fn take_snapshot(&mut self, snapshot: Snapshot) -> Result<(), Problem> {
        let Some(live) = &mut self.live else {
            return Ok(());
        };
        let (id, snapshot) = (live.id.clone(), Rc::new(snapshot));
        let before = live.snapshot.replace(snapshot.clone());
        live.is_lost = false;
        // A board that is shown takes moves, so it waits for the seat.
        if self.pending.is_some() && has_seat_to_take(&snapshot) {
            return Ok(());
        }
        let is_new = self.pending.take().is_some();
        let game = snapshot.link.parse::<Link>().map_err(Problem::Link)?.game;
        if is_new {
            self.table = Table::with_friend(id, &game, Friend::live(None));
        }
        self.follow_server(&game, &snapshot);
        // Whoever comes to a game that has its rematch already has come to look at it.
        let is_reviewing = snapshot.you.is_none() && self.tool.is_some();
        if let Some(next) = &snapshot.next
            && before.is_some_and(|before| before.next.is_none())
            && !is_reviewing
        {
            self.open_rematch(next.clone());
        }
        Ok(())
    }

    fn follow_server(&mut self, game: &Game, snapshot: &Snapshot) {
        let resigned = snapshot.resigned.and_then(Player::new);
        if self.unsent_move().is_some() && resigned.is_none() && self.table.is_one_move_past(game) {
            return;
        }
        let before = self.table.timeline().tree().main_line().history().len();
        self.table.friend = Some(Friend::Live {
            you: snapshot.you,
            version: snapshot.version,
            is_unsent: false,
        });
        if self.table.take_live(game, resigned) {
            self.announce(match before.checked_sub(game.history().len()) {
                None => Happening::Played,
                Some(0) => Happening::Nothing,
                Some(moves) => Happening::Undone(moves),
            });
        }
        self.keep_table();
    }

    fn take_refusal(&mut self, refusal: Refusal) -> Result<(), Problem> {
        if refusal.code == code::NOT_FOUND {
            return self.lose_server();
        }
        match (self.call.as_deref(), &mut self.table.friend) {
            (Some(Call::Move(_)), Some(Friend::Live { is_unsent, .. })) => {
                *is_unsent = false;
                self.change_table(Table::take_back);
                if let Some(snapshot) = self.snapshot().cloned() {
                    self.take_snapshot(snapshot)?;
                }
            }
            _ => self.live.iter_mut().for_each(|live| live.asked = None),
        }
        // Someone else was quicker, which the board shows.
        let races = [
            code::SEATS_TAKEN,
            code::STALE,
            code::OUT_OF_TURN,
            "GAME_OVER",
        ];
        if races.contains(&refusal.code.as_str()) {
            return Ok(());
        }
        Err(Problem::Server(refusal))
    }

    /// The server has removed the game. Its players have their copies, and can go on by link.
    fn lose_server(&mut self) -> Result<(), Problem> {
        if self.pending.take().is_some() {
            return Err(Problem::NoSuchLiveGame);
        }
        let you = self.table.you().map(Player::number);
        self.change_table(|table| table.friend = you.map(|you| Friend::Link { you }));
        if self.table.is_playing_friend() {
            return Err(Problem::LiveGameRemoved);
        }
        Ok(())
    }
}

fn free_seats(snapshot: &Snapshot) -> usize {
    let seats = snapshot.seats.iter();
    seats.filter(|&&seat| seat == Presence::Free).count()
}

fn has_seat_to_take(snapshot: &Snapshot) -> bool {
    snapshot.you.is_none() && free_seats(snapshot) > 0
}
