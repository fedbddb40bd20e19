//! What the page should be asking of the server, and what becomes of its answers.
//!
//! As with the worker, the call follows from the state. A move is shown and stored at once, and
//! marked as unsent until the server has it, so it is sent even after a reload or from another game.

use std::rc::Rc;

use inarow::{ErrorCode, Game, GameTree, Link};
use inarow_protocol::{Move, NewGame, code};

use super::{Friends, Pending, among_people, begin};
use crate::browser::server::{Call, Reply};
use crate::library::{Entry, Friend, Library, SavedGame, empty};
use crate::table::Table;
use crate::words::{Happening, Problem};

/// The refusals that mean that someone else was quicker, which the board shows.
const RACES: [&str; 4] = [
    code::SEATS_TAKEN,
    code::STALE,
    code::OUT_OF_TURN,
    ErrorCode::GameOver.as_str(),
];

impl Friends {
    pub fn call(&self) -> Option<&Rc<Call>> {
        self.call.as_ref()
    }

    pub(super) fn plan_call(&mut self, library: &Library) {
        let wanted = self.wanted_call(library);
        if wanted.as_ref() != self.call.as_deref() {
            (self.call, self.delay) = (wanted.map(Rc::new), None);
        }
    }

    fn wanted_call(&self, library: &Library) -> Option<Call> {
        if let Some(Pending::Inviting(rules)) = self.pending {
            let link = Link::new(Game::new(rules), &[]).to_string();
            return Some(Call::Create(NewGame {
                link,
                player: None,
                name: None,
            }));
        }
        let unsent_move =
            |game: &Rc<SavedGame>| unsent_move(game).filter(|_| !self.missing.contains(&game.id));
        let of_this_game = self.live.as_ref().and_then(|live| {
            let seat = self.has_seat_to_take().then(|| Call::Seat(live.id.clone()));
            seat.or_else(|| unsent_move(library.game(&live.id)?))
                .or_else(|| Some(Call::Ask(live.id.clone(), live.wish?)))
        });
        of_this_game.or_else(|| library.games().find_map(unsent_move))
    }

    pub(super) fn take_reply(
        &mut self,
        reply: Reply,
        table: &mut Table,
        library: &mut Library,
    ) -> Result<Happening, Problem> {
        if let Some(Pending::Inviting(rules)) = self.pending {
            self.pending = None;
            let (id, friend) = match &reply {
                Reply::Created(id) => (id.clone(), Friend::live(Some(1))),
                Reply::Refused(it) | Reply::Delayed(it) => return Err(Problem::Server(it.clone())),
                _ => (library.new_id(), Friend::Link { you: 1 }),
            };
            *table = begin(id, among_people(empty(rules)), friend, library);
            let is_answered = !matches!(reply, Reply::Unanswered);
            return is_answered
                .then_some(Happening::Nothing)
                .ok_or(Problem::NoServer);
        }
        let Some(call) = self.call.clone() else {
            return Ok(Happening::Nothing);
        };
        match (reply, &*call) {
            (trouble @ (Reply::Delayed(_) | Reply::Unanswered), _) => {
                self.delay = Some(trouble);
                Ok(Happening::Nothing)
            }
            (Reply::Refused(it), Call::Seat(id) | Call::Move(id, _) | Call::Ask(id, _))
                if it.code == code::NOT_FOUND =>
            {
                self.miss_game(id)
            }
            (Reply::Refused(refusal), _) => {
                let happening = self.settle(&call, false, table, library)?;
                let is_race = RACES.contains(&refusal.code.as_str());
                is_race.then_some(happening).ok_or(Problem::Server(refusal))
            }
            _ => self.settle(&call, true, table, library),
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
        match call {
            // The socket brings the move. Until then, an earlier snapshot must not undo it.
            Call::Move(id, _) if is_accepted && self.listened_to() == Some(id) => {}
            Call::Move(id, _) => {
                if let Some(entry) = library.entry(id) {
                    library.keep(&settled(entry, is_accepted));
                }
                table.catch_up(library);
                return self.follow_server(false, table, library);
            }
            Call::Ask(..) => self.live.iter_mut().for_each(|live| live.wish = None),
            Call::Create(_) | Call::Seat(_) => {}
        }
        Ok(Happening::Nothing)
    }
}

/// The game once the server has answered its first unsent move. Whether it took the move or had
/// moved on, its version has risen, so this copy outranks another tab's that still has the move
/// unsent. A move that is refused takes those after it along.
fn settled(mut entry: Entry, is_accepted: bool) -> Entry {
    let unsent = entry.friend.map_or(0, Friend::unsent_moves).max(1);
    if let Some(Friend::Live { you, version, .. }) = entry.friend {
        let friend = (entry.friend).insert(Friend::live_at(you, version.saturating_add(1)));
        friend.set_unsent_moves(if is_accepted { unsent - 1 } else { 0 });
    }
    if !is_accepted {
        // The move may have seemed to end the match, which would then refuse to take it back.
        let mut before = entry.played.game().clone();
        (0..unsent).for_each(|_| _ = before.undo());
        let refused = std::mem::replace(&mut entry.played, among_people(GameTree::new(&before)));
        entry.played.add_variations(refused.tree());
    }
    entry
}

fn unsent_move(saved: &SavedGame) -> Option<Call> {
    let Some(friend @ Friend::Live { version, .. }) = saved.friend.filter(|it| it.is_unsent())
    else {
        return None;
    };
    let game = saved.tree.to_tree()?.main_line();
    let ply = game.history().len().checked_sub(friend.unsent_moves())?;
    let (name, version) = (game.rules().cell_name(game.history()[ply]), Some(version));
    Some(Call::Move(saved.id.clone(), Move { ply, name, version }))
}
