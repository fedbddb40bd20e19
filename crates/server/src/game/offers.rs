//! Takebacks and rematches, which happen once the others agree.

use inarow::Player;
use inarow_match::Refusal;
use inarow_protocol::{Offer, Proposal, Takeback};

use super::{LiveGame, Moment, Written};
use crate::error::Error;

impl LiveGame {
    /// Asks to take back the player's last turn and any moves that follow it, or agrees to another's.
    pub fn take_back(&mut self, player: Player, call: Takeback, at: Moment) -> Result<(), Error> {
        if self.is_out(player) {
            return Err(Refusal::HasLeft.into());
        }
        let (mut current, proposal) = (self.match_at(at)?, Proposal::Takeback(call));
        let (ply, own_last) = (current.game().history().len(), current.last_ply_of(player));
        current.take_back(call.ply)?;
        if call.ply == ply {
            return Ok(());
        }
        let is_offered = (self.offer.as_ref()).is_some_and(|it| it.proposal == proposal);
        if !is_offered && own_last != Some(call.ply) {
            return Err(Error::NotYourLastMove);
        }
        if self.agree(player, proposal) {
            self.taken_back = self.version + 1;
            self.record(&current, at);
        }
        Ok(())
    }

    /// Asks for a rematch, or agrees to it. Once all have, returns the game to store as `id`.
    pub fn rematch(&mut self, player: Player, id: &str) -> Result<Option<Self>, Error> {
        let current = self.written.to_match()?;
        if !current.is_over() {
            return Err(Error::NotOver);
        }
        if self.next.is_some() || !self.agree(player, Proposal::Rematch) {
            return Ok(None);
        }
        let score = current.score_in_rematch(self.score.clone());
        let mut next = Self::at(&current.rematch(), score);
        next.forget_keys();
        self.next = Some(id.to_owned());
        Ok(Some(next))
    }

    /// Declines or withdraws whatever is offered, a draw too.
    pub fn decline(&mut self, player: Player) -> Result<(), Error> {
        if self.is_out(player) {
            return Err(Refusal::HasLeft.into());
        }
        if !self.written.state.draw_offers().is_empty() {
            let mut current = self.written.to_match()?;
            current.decline_draw();
            self.written = Written::of(&current);
        }
        self.offer = None;
        Ok(())
    }

    /// Adds the player to those who want this, in place of any other offer. Returns whether
    /// everyone who has a seat and is not out now does, which ends the offer.
    fn agree(&mut self, player: Player, proposal: Proposal) -> bool {
        let same = self.offer.take().filter(|it| it.proposal == proposal);
        let mut agreed = same.map(|offer| offer.agreed).unwrap_or_default();
        if !agreed.contains(&player.number()) {
            agreed.push(player.number());
        }
        let needed = self.seated().filter(|&(it, _)| !self.is_out(it)).count();
        let is_unanimous = agreed.len() == needed;
        self.offer = (!is_unanimous).then_some(Offer { proposal, agreed });
        is_unanimous
    }
}
