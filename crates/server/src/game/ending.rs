//! The ends that a player asks for: resignation, a draw and abandonment.

use inarow::{Player, WinReason};
use inarow_protocol::Reason;

use super::{LiveGame, Moment, Written};
use crate::error::Error;
use crate::file_time::ms;
use crate::limits::ABSENCE;

impl LiveGame {
    /// With nobody else there to win, it calls the game off.
    pub fn resign(&mut self, player: Player, at: Moment) -> Result<(), Error> {
        if self.resigned == Some(player.number()) || self.written.left.contains(&player.number()) {
            return Ok(());
        }
        let mut current = self.match_at(at)?;
        if self.seated().count() == 1 {
            current.abort()?;
        } else {
            current.lose(player, WinReason::Resignation)?;
        }
        self.resigned = Some(player.number());
        self.record(&current, at);
        Ok(())
    }

    /// Offers a draw, or agrees to it.
    pub fn offer_draw(&mut self, player: Player, at: Moment) -> Result<(), Error> {
        if self.has_ended_by(Reason::Agreement) {
            return Ok(());
        }
        // A mere offer charges no time, or each would have the network's delay forgiven anew.
        let mut current = self.written.to_match()?;
        current.offer_draw(player)?;
        if current.is_over() {
            current = self.match_at(at)?;
            current.offer_draw(player)?;
            self.record(&current, at);
        } else {
            self.written = Written::of(&current);
        }
        Ok(())
    }

    /// Calls off a game that has not begun. In one that has, the player who is gone forfeits.
    pub fn abandon(&mut self, player: Player, at: Moment) -> Result<(), Error> {
        if self.has_ended_by(Reason::Abandoned) {
            return Ok(());
        }
        let mut current = self.match_at(at)?;
        let awaited = current.turn().ok_or(Error::GameOver)?;
        if self.until_abandoned(player, at) != Some(0) {
            return Err(Error::NotAbandoned);
        }
        if current.has_begun() {
            current.lose(awaited, WinReason::Forfeit)?;
            self.resigned = Some(awaited.number());
        } else {
            current.abort()?;
            self.resigned = Some(player.number());
        }
        self.record(&current, at);
        Ok(())
    }

    /// Whether the player whose turn it is could lose by staying away.
    pub fn minds_absence(&self) -> bool {
        let written = &self.written;
        written.has_begun && written.turn.is_some() && written.state.clock().is_none()
    }

    /// The milliseconds until a player may abandon the game, if waiting is all that it takes. They
    /// are rounded up to seconds, so a page that counts them down never asks too early.
    pub(super) fn until_abandoned(&self, player: Player, at: Moment) -> Option<u64> {
        let awaited = self.turn().filter(|_| !self.is_out(player))?;
        if !self.written.has_begun {
            return Some(0);
        }
        let gone = (at.gone).filter(|_| self.minds_absence() && awaited != player)?;
        Some(((ms(ABSENCE) - gone).max(0) as u64).next_multiple_of(1_000))
    }

    pub(super) fn has_ended_by(&self, reason: Reason) -> bool {
        self.written.result.is_some_and(|it| it.reason == reason)
    }
}
