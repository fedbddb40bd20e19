//! A position from its marks alone, if some game reaches them.

use super::Position;
use crate::rules::{Player, PositionError, Rules, Run};

impl Position {
    /// Checks a board of `rules.area()` cells in reading order.
    pub(crate) fn from_cells(
        rules: Rules,
        cells: &[Option<Player>],
    ) -> Result<Self, PositionError> {
        if rules.variant().needs_moves() {
            return Err(PositionError::NeedsMoves(rules.variant()));
        }
        let mut position = Self::new(rules);
        for (index, &mark) in cells.iter().enumerate() {
            if let Some(player) = mark {
                position.board.put(index, player);
            }
        }
        position.ply = position.marks();
        position.to_move = rules.mover(position.ply);
        position.check_counts()?;
        position.check_support()?;
        position.line = position.explain_win()?;
        position.check_overlines()?;
        position.is_over = position.line.is_some() || !position.has_legal_move(0);
        Ok(position)
    }

    fn check_counts(&self) -> Result<(), PositionError> {
        let (players, first) = (self.rules().players(), self.rules().first());
        let mut counts = vec![0; players];
        for (_, player) in self.board.marks() {
            let count = counts.get_mut(player.index());
            *count.ok_or(PositionError::NoSuchPlayer { player, players })? += 1;
        }
        let due = |index| self.rules().moves_by(Player::from_index(index), self.ply);
        if (0..players).map(due).eq(counts.iter().copied()) {
            Ok(())
        } else {
            Err(PositionError::Counts { counts, first })
        }
    }

    fn check_support(&self) -> Result<(), PositionError> {
        match self
            .board
            .marks()
            .find(|&(index, _)| !self.board.is_supported(index))
        {
            Some((index, _)) => Err(PositionError::Floating(self.name(index))),
            None => Ok(()),
        }
    }

    /// Only a winning move can have made an overline that the rules forbid.
    fn check_overlines(&self) -> Result<(), PositionError> {
        match self.board.overline() {
            Some(index) if self.board.at(index) != self.winner() => {
                Err(PositionError::Overline(self.name(index)))
            }
            _ => Ok(()),
        }
    }

    fn name(&self, index: usize) -> String {
        self.rules().cell_name(self.rules().cell(index))
    }

    /// The winning run, if the board has one and a single last move can have made all of them.
    fn explain_win(&self) -> Result<Option<Run>, PositionError> {
        let Some((run, _)) = self.board.winning_runs().next() else {
            return Ok(None);
        };
        let last_mover = self.rules().mover(self.ply - 1);
        let mut winners = self.board.winning_runs().map(|(_, player)| player);
        if let Some(winner) = winners.find(|&winner| winner != last_mover) {
            return Err(PositionError::PlayedOn { winner, last_mover });
        }
        let can_be_last = |&index: &usize| {
            let mut before = self.board.clone();
            before.remove(index);
            !self.board.is_covered(index)
                && before.winning_runs().next().is_none()
                && before
                    .overline()
                    .is_none_or(|overline| before.at(overline) != Some(last_mover))
        };
        let last = run.cells().find(can_be_last);
        last.map(|index| self.board.winning_run(index, last_mover))
            .ok_or(PositionError::NoLastMove(last_mover))
    }
}
