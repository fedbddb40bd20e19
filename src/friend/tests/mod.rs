//! Each test plays the server's part, with the snapshots and replies that it would send.

mod by_link;
mod list;
mod live;
mod lost;
mod matches;
mod seats;
mod unsent;

use inarow::{GameResult, Player, Rules};
use inarow_match::Choice;
use inarow_protocol::{
    Move, Offer, Outcome, Presence, Proposal, Reason, Refusal, Snapshot, Takeback,
};

use super::Action::{self as Act, GoOnByLink};
use super::address::invitation_link;
use super::{Pending, is_live};
use crate::analysis::{self, Edit};
use crate::app::tests::tab::{Browser, Tab};
use crate::app::{Action, Tool};
use crate::browser::server::{Call, News, Reply, Wish};
use crate::library::Ending;
use crate::table::Setup;
use crate::words::Problem;

fn snapshot(moves: &str, version: u32) -> Snapshot {
    Snapshot {
        link: format!("#moves={moves}"),
        version,
        you: Some(1),
        seats: vec![Presence::Connected; 2],
        watchers: 0,
        resigned: None,
        offer: None,
        score: vec![0; 3],
        next: None,
        start: 0,
        names: vec![None; 2],
        turn: None,
        clock: None,
        result: None,
        draw: Vec::new(),
        abandon: None,
    }
}

/// Gomoku with a clock and Swap2, in which only you have a name.
fn swap2(moves: &str, you: u8, version: u32) -> Snapshot {
    Snapshot {
        link: format!("#rows=15&k=5&clock=300,5&opening=swap2&moves={moves}"),
        you: Some(you),
        names: [1, 2].map(|it| (it == you).then(|| "Ann".into())).into(),
        ..snapshot("", version)
    }
}

fn on_terms(setup: &mut Setup) {
    (setup.terms.clock, setup.terms.swap2) = ("300,5".parse().ok(), true);
    setup.names = vec![Some("Ann".into()), None];
}

#[expect(clippy::unnecessary_wraps, reason = "it fills a snapshot's field")]
fn resigned(loser: u8) -> Option<Outcome> {
    let (winner, reason) = (3 - loser, Reason::Resignation);
    Some(Outcome { winner, reason })
}

fn offered(proposal: Proposal, by: u8, game: Snapshot) -> Snapshot {
    let agreed = vec![by];
    Snapshot {
        offer: Some(Offer { proposal, agreed }),
        ..game
    }
}

fn asking(wish: Wish) -> Call {
    Call::Ask("abc".into(), wish)
}

fn refusal(code: &str) -> Reply {
    let (code, message) = (code.into(), String::new());
    Reply::Refused(Refusal { code, message })
}

fn sending(ply: usize, name: &str, version: u32) -> Call {
    let (name, version) = (name.into(), Some(version));
    Call::Move("abc".into(), Move { ply, name, version })
}

impl Tab {
    /// X in a live game that has these moves.
    fn live(moves: &str) -> Self {
        let mut tab = Self::at("#friend=abc");
        tab.push(snapshot(moves, 1));
        tab
    }

    fn by_link(fragment: &str) -> Self {
        let mut tab = Self::at(fragment);
        tab.invite(Reply::NoServer, |_| ());
        tab
    }

    /// Sends the form for a friend, and returns the call that got this reply.
    fn invite(&mut self, reply: Reply, change: impl FnOnce(&mut Setup)) -> Option<Call> {
        self.set_up(|setup| {
            setup.seats.fill(inarow::Seat::Person);
            setup.you = Some(Player::X);
            change(setup);
        });
        let call = self.calling();
        self.reply(reply);
        call
    }

    fn act(&mut self, action: Act) {
        self.apply(Action::Friend(action));
    }

    fn you(&self) -> Option<u8> {
        self.table.entry().you().map(Player::number)
    }

    fn names(&self) -> Vec<String> {
        let names = self.table.played().tree().names().iter();
        names.map(|it| it.clone().unwrap_or_default()).collect()
    }

    /// The link to send.
    fn link(&self) -> String {
        invitation_link(&self.table)
    }

    /// The keys of what My games says of each game, newest first.
    fn listed(&self) -> Vec<&str> {
        let games = self.library.newest_first().into_iter();
        games.map(|it| crate::library::standing(it).1).collect()
    }

    fn hear(&mut self, news: News) {
        self.act(Act::Hear(news));
    }

    fn reply(&mut self, reply: Reply) {
        self.act(Act::Reply(reply));
    }

    fn push(&mut self, game: Snapshot) {
        self.hear(News::Game(game.into()));
    }

    fn calling(&self) -> Option<Call> {
        self.friends.call.as_deref().cloned()
    }
}
