//! Moves, and the choices of Swap2.

use inarow::Player;
use inarow_match::{Choice, Refusal, Step};
use inarow_protocol::Move;

use super::{Current, LiveGame, Moment};
use crate::error::Error;
use crate::limits::MOVE_BYTES;

impl LiveGame {
    pub fn play(&mut self, player: Player, call: &Move, at: Moment) -> Result<(), Error> {
        if call.name.len() > MOVE_BYTES {
            return Err(Error::NotOneMove);
        }
        let mut current = self.match_at(at)?;
        let ply = current.game().history().len();
        if is_repeat(&current, player, call) {
            return Ok(());
        }
        let turn = current.turn().ok_or(Error::GameOver)?;
        if self.is_out(player) {
            return Err(Refusal::HasLeft.into());
        }
        if call.ply != ply || call.version.is_some_and(|seen| seen < self.taken_back) {
            return Err(Error::Stale { ply });
        }
        if turn != player {
            return Err(Error::OutOfTurn(turn));
        }
        let [chosen] = current.game().clone().after_moves(&call.name)?.history()[ply..] else {
            return Err(Error::NotOneMove);
        };
        current.play(chosen)?;
        self.record(&current, at);
        Ok(())
    }

    /// If the choice swaps the seats, their wins go with them.
    pub fn choose(&mut self, player: Player, choice: Choice, at: Moment) -> Result<(), Error> {
        let mut current = self.match_at(at)?;
        let turn = current.turn().ok_or(Error::GameOver)?;
        if turn != player && matches!(current.step(), Some(Step::Choose { .. })) {
            return Err(Error::OutOfTurn(turn));
        }
        current.choose(choice)?;
        self.score = (self.score.clone()).shifted(current.is_swapped().into());
        self.record(&current, at);
        Ok(())
    }
}

/// Whether the match has this very move, by this player at this ply, however it was spelt.
fn is_repeat(current: &Current, player: Player, call: &Move) -> bool {
    let game = current.game();
    game.history().get(call.ply).is_some_and(|&cell| {
        let mut before = game.clone();
        while before.history().len() > call.ply && before.undo() {}
        let again = before.after_moves(&call.name);
        current.movers().nth(call.ply) == Some(player)
            && again.is_ok_and(|it| it.history()[call.ply..] == [cell])
    })
}
