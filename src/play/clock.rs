//! The clock of a match on this device. Only the tab that has started it counts its time.

use std::time::Duration;

use inarow::Seat;
use inarow::opponent::time_for_move;
use inarow_match::{Match, seat_index};

use super::advance;
use crate::library::Library;
use crate::table::{Reading, Table};

/// Charges the time since it last did, and returns whether someone has run out of it.
pub fn keep_time(table: &mut Table, library: &mut Library) -> bool {
    let lap = table.lap(library.now());
    let Some(elapsed) = lap.filter(|_| table.has_running_clock()) else {
        return false;
    };
    let charged = thinking_time(table.played()).map_or(elapsed, |most| elapsed.min(most));
    advance(table, library, |played| played.spend(charged, 0)).is_some()
}

/// When the person who is to move runs out of time.
pub fn deadline(table: &Table) -> Option<u64> {
    let (played, since) = (table.played(), table.clock_started()?);
    let mover = played.running().filter(|_| table.has_running_clock())?;
    let left = played.clock()?.time_left(mover, 0);
    (*played.seat(mover) == Seat::Person).then(|| since.saturating_add(left))
}

/// The milliseconds that the computer may take, if it is to move under a clock. It is charged no
/// more, so a slow download or a tab that sleeps cannot make it lose on time.
pub fn thinking_time(played: &Match<Seat>) -> Option<u64> {
    let (mover, clock) = (played.turn()?, played.clock()?);
    let left = Duration::from_millis(clock.time_left(mover, 0));
    let increment = Duration::from_secs(clock.control().increment().into());
    let ms = time_for_move(left, increment).as_millis() as u64;
    (*played.seat(mover) != Seat::Person).then_some(ms)
}

pub fn reading(table: &Table, library: &Library) -> Option<Reading> {
    let (played, since) = (table.played(), table.clock_started());
    let (ms, running) = (played.clock()?.ms(), since.and(played.running()));
    let thinking = running.zip(thinking_time(played));
    Some(Reading {
        least: thinking.map_or(0, |(player, most)| ms[seat_index(player)] - most),
        at: since.unwrap_or(0),
        is_muted: library.settings().muted,
        ms,
        running,
    })
}
