//! The ends of a match that its board does not decide.

use inarow::{GameResult, Player, WinReason};

use crate::{Match, Refusal};

impl<S: Clone> Match<S> {
    /// Whether this player has lost by leaving a game that the others went on with.
    pub fn has_left(&self, player: Player) -> bool {
        self.game().departures().any(|it| it.0 == player)
    }

    /// Those who have not.
    pub fn remaining(&self) -> impl Iterator<Item = Player> {
        self.rules()
            .each_player()
            .filter(|&player| !self.has_left(player))
    }

    /// A player loses by resignation, time or forfeit. If one other remains, that one wins.
    /// Otherwise the loser [leaves](inarow::GameTree::leave), and the others play on.
    pub fn lose(&mut self, loser: Player, by: WinReason) -> Result<(), Refusal> {
        self.check_playing(loser)?;
        let others: Vec<_> = self.remaining().filter(|&it| it != loser).collect();
        if let [player] = others[..] {
            self.end(GameResult::Win { player, by });
        } else {
            self.tree.leave(loser);
            self.decline_draw();
        }
        Ok(())
    }

    /// Ends a match that has not [begun](Self::has_begun), with no result.
    pub fn abort(&mut self) -> Result<(), Refusal> {
        self.acting()?;
        if self.has_begun() {
            return Err(Refusal::HasBegun);
        }
        self.end(GameResult::Void);
        Ok(())
    }

    /// Offers a draw, or agrees to it. It needs everyone who remains. The offer stands until it is
    /// declined, or someone who has not agreed moves.
    pub fn offer_draw(&mut self, player: Player) -> Result<(), Refusal> {
        self.check_playing(player)?;
        if !self.state.draw.contains(&player.number()) {
            self.state.draw.push(player.number());
        }
        if self.state.draw.len() == self.remaining().count() {
            self.end(GameResult::AgreedDraw);
        }
        Ok(())
    }

    /// Declines the offer of a draw, or withdraws it.
    pub fn decline_draw(&mut self) {
        self.state.draw.clear();
    }

    /// Those who want a draw. Whoever offered it comes first.
    pub fn draw_offers(&self) -> impl Iterator<Item = Player> {
        self.state.draw.iter().copied().filter_map(Player::new)
    }

    fn end(&mut self, result: GameResult) {
        self.tree.set_result(Some(result));
        self.decline_draw();
    }

    fn check_playing(&self, player: Player) -> Result<(), Refusal> {
        self.acting()?;
        let remains = self.remaining().any(|it| it == player);
        remains.then_some(()).ok_or(Refusal::HasLeft)
    }
}
