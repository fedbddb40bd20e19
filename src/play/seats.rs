//! Who sits where in the next game.

use inarow::{Level, Seat};

/// What a first visit opens with.
pub const FIRST_SEATS: [Seat; 2] = [Seat::Person, Seat::Computer(FIRST_LEVEL)];
pub(super) const FIRST_LEVEL: Level = Level::Medium;

/// The level of the last computer among these seats.
pub(super) fn level(seats: &[Seat]) -> Option<Level> {
    seats.iter().rev().find_map(|&seat| match seat {
        Seat::Computer(level) => Some(level),
        Seat::Person => None,
    })
}

/// The same people, against computers of this level.
pub(super) fn at_level(seats: &[Seat], level: Level) -> Vec<Seat> {
    let seat = |&seat| match seat {
        Seat::Person => seat,
        Seat::Computer(_) => Seat::Computer(level),
    };
    seats.iter().map(seat).collect()
}

/// The same company in a game for so many players. If that is another number, the people come
/// first. Where there was a computer there still is one, and no person joins it.
pub(super) fn for_players(seats: &[Seat], players: usize) -> Vec<Seat> {
    let people = seats.iter().filter(|&&seat| seat == Seat::Person).count();
    match level(seats) {
        _ if seats.len() == players => seats.to_vec(),
        None => vec![Seat::Person; players],
        Some(level) => {
            let mut seats = vec![Seat::Computer(level); players];
            seats[..people.min(players - 1)].fill(Seat::Person);
            seats
        }
    }
}
