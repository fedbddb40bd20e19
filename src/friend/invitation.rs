//! Beginning a match with a friend.

use inarow::{Game, Player, Rules, Seat};
use inarow_match::{read_name, seat_index};
use inarow_protocol::NewGame;

use super::entry;
use crate::browser::server::Reply;
use crate::library::{Friend, Library};
use crate::table::{Setup, Table};
use crate::words::Problem;

/// An invitation to a game with these rules, on the table's terms.
pub fn invitation_like(rules: Rules, table: &Table, library: &Library) -> Box<Setup> {
    Box::new(Setup {
        names: vec![read_name(&library.settings().name).unwrap_or_default()],
        terms: table.played().terms(),
        you: Some(Player::X),
        ..Setup::new(rules, &[Seat::Person])
    })
}

/// Whether the form asks for nothing but the game with a friend that is going on, whatever name
/// it gives.
pub fn is_set_up_as(table: &Table, setup: &Setup) -> bool {
    let (played, you) = (table.played(), table.entry().you());
    table.is_playing_friend()
        && you.is_some_and(|you| setup.you == Some(played.after_swap(you)))
        && (&setup.game, setup.terms) == (&Game::new(played.rules()), played.terms())
}

/// Whether you play a live game without a name.
pub fn lacks_name(table: &Table) -> bool {
    let (you, names) = (table.entry().you(), table.played().tree().names());
    super::is_live(table) && you.is_some_and(|you| names[seat_index(you)].is_none())
}

fn own_name(setup: &Setup) -> Option<String> {
    setup.names.get(seat_index(setup.you?))?.clone()
}

pub(super) fn new_game(setup: &Setup) -> NewGame {
    NewGame {
        link: setup.to_match().link().to_string(),
        player: setup.you.map(Player::number),
        name: own_name(setup),
    }
}

/// Opens the game that the server has made. Without a server, it is a game by link.
pub(super) fn begin(
    mut setup: Setup,
    reply: Reply,
    table: &mut Table,
    library: &mut Library,
) -> Result<(), Problem> {
    let you = setup.you.map_or(1, Player::number);
    let (id, friend, problem) = match reply {
        Reply::Created(id) => (id, Friend::live(Some(you)), None),
        Reply::Refused(it) | Reply::Delayed(it) => return Err(Problem::Server(it)),
        _ => {
            let no_clock = setup.terms.clock.take().map(|_| Problem::NoClock);
            let no_server = matches!(reply, Reply::Unanswered).then_some(Problem::NoServer);
            (library.new_id(), Friend::link(you), no_clock.or(no_server))
        }
    };
    *table = Table::open(entry(id, setup.to_match(), friend), library);
    problem.map_or(Ok(()), Err)
}
