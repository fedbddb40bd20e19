//! A board on which the players take turns.

use super::{Board, Cell, Foul, MoveError, Player, PositionError, Rules, Run};

/// The marks on a board, with no history. A value of this type is always a legal position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    board: Board,
    to_move: Player,
    winning_run: Option<Run>,
    is_over: bool,
}

impl Position {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            board: Board::new(rules),
            to_move: rules.first(),
            winning_run: None,
            is_over: false,
        }
    }

    /// Checks a board of `rules.area()` cells in reading order.
    pub(crate) fn from_cells(
        rules: Rules,
        cells: &[Option<Player>],
    ) -> Result<Self, PositionError> {
        let mut position = Self::new(rules);
        for (index, &mark) in cells.iter().enumerate() {
            if let Some(player) = mark {
                position.board.put(index, player);
                position.to_move = rules.after(position.to_move);
            }
        }
        position.check_counts()?;
        position.check_support()?;
        position.winning_run = position.explain_win()?;
        position.check_overlines()?;
        position.is_over = position.winning_run.is_some() || !position.has_legal_move(0);
        Ok(position)
    }

    #[inline]
    pub(crate) fn rules(&self) -> Rules {
        self.board.rules()
    }

    #[inline]
    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// Who has marked `cell`. Off the board, nobody has.
    pub(crate) fn at(&self, cell: Cell) -> Option<Player> {
        let rules = self.rules();
        rules
            .contains(cell)
            .then(|| self.board.at(rules.index(cell)))?
    }

    /// The number of marks on the board.
    pub(crate) fn marks(&self) -> usize {
        self.rules().area() - self.board.empty()
    }

    /// Whose turn it is, or would be if the game went on.
    #[inline]
    pub(crate) fn to_move(&self) -> Player {
        self.to_move
    }

    pub(crate) fn winning_run(&self) -> Option<Run> {
        self.winning_run
    }

    #[inline]
    pub(crate) fn winner(&self) -> Option<Player> {
        self.board.at(self.winning_run?.first)
    }

    /// Whether someone has won, or the player to move has no legal move.
    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        self.is_over
    }

    /// In reading order, or from left to right under gravity.
    pub(crate) fn legal_moves(&self) -> Vec<usize> {
        let moves = (!self.is_over).then(|| self.board.legal_moves(self.to_move, 0));
        moves.map_or_else(Vec::new, Iterator::collect)
    }

    /// The empty cells that the player to move may not mark, in reading order.
    pub(crate) fn forbidden_moves(&self) -> impl Iterator<Item = (usize, Foul)> {
        let can_foul = !self.is_over && self.rules().can_foul(self.to_move);
        can_foul
            .then(|| self.board.playable())
            .into_iter()
            .flatten()
            .filter_map(
                |index| match self.board.ruling(index, self.to_move).answer {
                    Err(MoveError::Forbidden(foul)) => Some((index, foul)),
                    _ => None,
                },
            )
    }

    /// The cell where a mark dropped in column `col` comes to rest.
    pub(crate) fn landing(&self, col: usize) -> Result<Cell, MoveError> {
        if !self.rules().gravity {
            Err(MoveError::NoGravity)
        } else if col >= self.rules().cols() {
            Err(MoveError::OutOfBounds)
        } else if self.is_over {
            Err(MoveError::GameOver)
        } else {
            let index = self.board.landing(col).ok_or(MoveError::ColumnFull)?;
            Ok(self.rules().cell(index))
        }
    }

    /// The index of `cell`, if it is a legal move.
    pub(crate) fn check_move(&self, cell: Cell) -> Result<usize, MoveError> {
        if !self.rules().contains(cell) {
            return Err(MoveError::OutOfBounds);
        }
        let index = self.rules().index(cell);
        if self.is_over {
            Err(MoveError::GameOver)
        } else if self.board.at(index).is_some() {
            Err(MoveError::Occupied)
        } else if !self.board.is_supported(index) {
            Err(MoveError::Floating)
        } else {
            let ruling = self.board.ruling(index, self.to_move);
            ruling.answer.map(|()| index)
        }
    }

    /// Plays a legal move, or an undecided one of a stored game.
    #[inline]
    pub(crate) fn place(&mut self, index: usize) {
        debug_assert!(matches!(
            self.check_move(self.rules().cell(index)),
            Ok(_) | Err(MoveError::Undecided)
        ));
        self.winning_run = self.board.winning_run(index, self.to_move);
        self.board.put(index, self.to_move);
        self.to_move = self.rules().after(self.to_move);
        self.is_over = self.winning_run.is_some() || !self.has_legal_move(index);
    }

    /// Undoes the latest [`place`](Self::place), which was on this cell.
    #[inline]
    pub(crate) fn take_back(&mut self, index: usize) {
        self.board.remove(index);
        self.to_move = self.rules().before(self.to_move);
        (self.winning_run, self.is_over) = (None, false);
    }

    /// An undecided move counts, so that no game is called drawn on a guess.
    #[inline]
    fn has_legal_move(&self, near: usize) -> bool {
        self.board.empty() > 0
            && (!self.rules().can_foul(self.to_move)
                || self.board.has_legal_move(self.to_move, near) != Some(false))
    }

    fn check_counts(&self) -> Result<(), PositionError> {
        let (players, first) = (self.rules().players(), self.rules().first());
        let mut counts = vec![0; players];
        for (_, player) in self.board.marks() {
            let count = counts.get_mut(player.index());
            *count.ok_or(PositionError::NoSuchPlayer { player, players })? += 1;
        }
        let due =
            |index| (self.marks() + (first.index() + players - 1 - index) % players) / players;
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
        let last_mover = self.rules().before(self.to_move);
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
