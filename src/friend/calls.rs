//! What the page should be asking of the server, and what becomes of its answers.
//!
//! As with the worker, the call follows from the state. A move is shown and stored at once, and
//! marked as unsent until the server has it, so it is sent even after a reload or from another game.
//! A resignation is stored in the same way.

use std::rc::Rc;

use inarow::ErrorCode;
use inarow_protocol::{Move, code};

use super::copy::{Followed, follow, settle_move};
use super::{Friends, Pending, invitation, set_ending};
use crate::browser::server::{Call, News, Reply, Wish};
use crate::library::{Ending, Friend, Library, Rematch, SavedGame};
use crate::table::Table;
use crate::words::{Happening, Problem};

/// The refusals that mean that someone else was quicker, which the board shows.
const RACES: [&str; 5] = [
    code::SEATS_TAKEN,
    code::STALE,
    code::OUT_OF_TURN,
    code::NOT_NOW,
    ErrorCode::GameOver.as_str(),
];

/// When My games is shown, the server is asked about so many of the newest games that may have news.
const LOOKED_UP: usize = 30;

impl Friends {
    pub fn call(&self) -> Option<&Rc<Call>> {
        self.call.as_ref()
    }

    pub(super) fn plan_call(&mut self, library: &Library, shows_list: bool) {
        if shows_list != self.to_look_up.is_some() {
            self.to_look_up = shows_list.then(|| {
                let games = library.newest_first().into_iter();
                let games =
                    games.filter(|it| may_have_news(it) && self.listened_to() != Some(&it.id));
                games.take(LOOKED_UP).map(|it| it.id.clone()).collect()
            });
        }
        let wanted = self.wanted_call(library);
        if wanted.as_ref() != self.call.as_deref() {
            (self.call, self.delay) = (wanted.map(Rc::new), None);
        }
    }

    fn wanted_call(&self, library: &Library) -> Option<Call> {
        if let Some(Pending::Inviting(setup)) = &self.pending {
            return Some(Call::Create(invitation::new_game(setup)));
        }
        let unsent =
            |game: &Rc<SavedGame>| unsent(game).filter(|_| !self.missing.contains(&game.id));
        let of_this_game = self.live.as_ref().and_then(|live| {
            let stored = library.game(&live.id).and_then(unsent);
            stored.or_else(|| Some(Call::Ask(live.id.clone(), live.wish.clone()?)))
        });
        of_this_game
            .or_else(|| library.games().find_map(unsent))
            .or_else(|| Some(Call::Look(self.to_look_up.as_ref()?.first()?.clone())))
    }

    pub(super) fn take_reply(
        &mut self,
        reply: Reply,
        table: &mut Table,
        library: &mut Library,
    ) -> Result<Happening, Problem> {
        if let Some(Pending::Inviting(setup)) =
            (self.pending).take_if(|it| matches!(it, Pending::Inviting(_)))
        {
            return invitation::begin(*setup, reply, table, library).map(|()| Happening::Nothing);
        }
        let Some(call) = self.call.clone() else {
            return Ok(Happening::Nothing);
        };
        match (reply, &*call) {
            (reply, Call::Look(id)) => self.take_look(id, &reply, library),
            (trouble @ (Reply::Delayed(_) | Reply::Unanswered), _) => self.delay = Some(trouble),
            (Reply::Refused(it), Call::Move(id, _) | Call::Ask(id, _))
                if it.code == code::NOT_FOUND =>
            {
                return self.miss_game(id);
            }
            (Reply::Game(game), Call::Move(id, _)) if self.is_news(id, &game) => {
                self.delay = None;
                return self.take_news(News::Game(game), false, table, library);
            }
            (Reply::Refused(refusal), _) => {
                let happening = self.settle(&call, false, table, library)?;
                let is_race = RACES.contains(&refusal.code.as_str());
                // No board shows that a game which was left could not be called off.
                let is_unseen = refusal.code == code::NOT_NOW
                    && matches!(&*call, Call::Ask(id, Wish::Abandon) if id != table.id());
                if is_unseen {
                    return Err(Problem::NotCalledOff);
                }
                return is_race.then_some(happening).ok_or(Problem::Server(refusal));
            }
            _ => return self.settle(&call, true, table, library),
        }
        Ok(Happening::Nothing)
    }

    /// Brings a game of the list up to date. What would need a word waits until it is opened.
    fn take_look(&mut self, id: &str, reply: &Reply, library: &mut Library) {
        let ids = self.to_look_up.get_or_insert_default();
        ids.retain(|it| it != id);
        match (reply, library.entry(id)) {
            (Reply::Game(game), Some(mut entry)) => {
                if let Ok(Followed::Same | Followed::Changed(_)) =
                    follow(&mut entry, game, false, library)
                {
                    library.keep(&entry);
                    ids.extend(game.next.clone());
                }
            }
            (Reply::Delayed(_) | Reply::Unanswered, _) => ids.clear(),
            _ => {}
        }
    }

    /// The server has had its last word on the call.
    fn settle(
        &mut self,
        call: &Call,
        is_accepted: bool,
        table: &mut Table,
        library: &mut Library,
    ) -> Result<Happening, Problem> {
        self.delay = None;
        match (call, &mut self.live) {
            // The socket brings the move. Until then, an earlier snapshot must not undo it.
            (Call::Move(id, _), Some(live)) if is_accepted && live.id == *id => {}
            (Call::Move(id, _) | Call::Ask(id, Wish::Resign | Wish::Abandon), _) => {
                if let Some(mut entry) = library.entry(id) {
                    let due = library.game(id).and_then(|saved| unsent(saved));
                    match call {
                        // Another tab has settled it.
                        Call::Move(..) if due.as_ref() != Some(call) => {}
                        Call::Move(..) => settle_move(&mut entry, is_accepted),
                        _ => set_ending(&mut entry, None),
                    }
                    library.keep(&entry);
                }
                table.catch_up(library);
                return self.follow_server(false, table, library);
            }
            (Call::Ask(_, wish), Some(live)) => {
                live.wish = None;
                match (wish, is_accepted) {
                    (Wish::Join(_), false) => (live.first_move, live.brought_key) = (None, None),
                    (Wish::HandOver(it), true) => live.given_key = Some(it.key.clone()),
                    (Wish::GiveUp, true) => {
                        table.change(library, |entry| entry.friend = Some(Friend::live(None)));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        Ok(Happening::Nothing)
    }
}

fn may_have_news(game: &SavedGame) -> bool {
    matches!(game.friend, Some(Friend::Live { rematch, .. })
        if game.tree.result().is_none() || rematch == Some(Rematch::Asked))
}

/// The first thing that was done in a game, and that the server has yet to learn of.
fn unsent(saved: &SavedGame) -> Option<Call> {
    let friend @ Friend::Live { version, .. } = saved.friend? else {
        return None;
    };
    if !friend.is_unsent() {
        let wish = match friend.ending()? {
            Ending::Resign => Wish::Resign,
            Ending::Abandon => Wish::Abandon,
        };
        return Some(Call::Ask(saved.id.clone(), wish));
    }
    let game = saved.tree.to_tree()?.main_line();
    let ply = game.history().len().checked_sub(friend.unsent_moves())?;
    let (name, version) = (game.rules().cell_name(game.history()[ply]), Some(version));
    Some(Call::Move(saved.id.clone(), Move { ply, name, version }))
}
