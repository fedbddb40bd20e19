//! The match's clock, read against the file's time.

use inarow::Player;
use inarow_match::{Clock, seat_index};
use inarow_protocol::ClockReading;

use super::{Current, LiveGame, Moment};
use crate::error::Error;
use crate::file_time::Ms;

impl LiveGame {
    /// When the player whose clock runs loses, if the network has this `delay`.
    pub fn deadline(&self, delay: u64) -> Option<Ms> {
        let (clock, player) = self.running()?;
        Some(self.charged + clock.time_left(player, delay) as Ms)
    }

    /// Makes that player lose, once the deadline has come.
    pub fn flag(&mut self, at: Moment) -> Result<(), Error> {
        self.record(&self.match_at(at)?, at);
        Ok(())
    }

    /// The match, with the time so far charged to the clock that runs.
    pub(super) fn match_at(&self, at: Moment) -> Result<Current, Error> {
        let mut current = self.written.to_match()?;
        current.spend(self.elapsed(at.now), at.delay);
        Ok(current)
    }

    pub(super) fn clock_reading(&self, now: Ms) -> Option<ClockReading> {
        let mut ms = self.written.state.clock()?.ms();
        let running = self.running().map(|(_, player)| player);
        if let Some(own) = running.and_then(|player| ms.get_mut(seat_index(player))) {
            *own = own.saturating_sub(self.elapsed(now));
        }
        let running = running.map(Player::number);
        Some(ClockReading { ms, running })
    }

    fn running(&self) -> Option<(&Clock, Player)> {
        let turn = self.turn().filter(|_| self.written.has_begun);
        self.written.state.clock().zip(turn)
    }

    fn elapsed(&self, now: Ms) -> u64 {
        (now - self.charged).max(0) as u64
    }
}
