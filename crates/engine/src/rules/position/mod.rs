//! A board on which the players take turns.

mod departures;
mod setup;

pub(crate) use self::departures::Departure;
use super::{Board, Cell, Foul, MoveError, Player, Rules, Run, ruleset};

/// The one source of whose turn it is, which moves are legal, what a move changes and who has won.
/// A value of this type is always a legal position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    board: Board,
    /// The number of moves from the empty board.
    ply: usize,
    /// Those moves, if the variant [needs them](super::Variant::needs_moves).
    moves: Vec<u16>,
    departures: Vec<Departure>,
    to_move: Player,
    line: Option<Run>,
    is_over: bool,
}

impl Position {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            board: Board::new(rules),
            ply: 0,
            moves: Vec::new(),
            departures: Vec::new(),
            to_move: rules.first(),
            line: None,
            is_over: false,
        }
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

    /// The number of moves from the empty board.
    #[inline]
    pub(crate) fn ply(&self) -> usize {
        self.ply
    }

    /// Who made or will make the move that follows `ply` others.
    pub(crate) fn mover(&self, ply: usize) -> Player {
        if self.departures.is_empty() {
            self.rules().mover(ply)
        } else {
            self.mover_among_remaining(ply)
        }
    }

    /// The moves that the player to move now makes in a row, unless the game ends.
    #[inline]
    pub(crate) fn moves_left_in_turn(&self) -> usize {
        self.rules().rest_of_turn(self.ply)
    }

    /// The most moves that `player` can still make.
    pub(crate) fn moves_left(&self, player: Player) -> usize {
        let rules = self.rules();
        match self.departures.len() {
            0 => rules.moves_by(player, rules.longest_game()) - rules.moves_by(player, self.ply),
            _ if self.has_left(player) => 0,
            gone => self.plies_left().div_ceil(rules.players() - gone),
        }
    }

    /// The most moves that either of two players can still make.
    pub(crate) fn most_moves_left(&self) -> usize {
        self.moves_left(Player::X).max(self.moves_left(Player::O))
    }

    /// The most moves that the game can still last.
    pub(crate) fn plies_left(&self) -> usize {
        self.rules().longest_game() - self.ply
    }

    pub(super) fn moves(&self) -> &[u16] {
        &self.moves
    }

    /// Cells that stand for what the marks do not show of the moves so far. Positions with the same
    /// marks, turn and memory go on alike, for as long as both have [moves left](Self::moves_left).
    pub(crate) fn memory(&self) -> Vec<usize> {
        ruleset!(self.rules().variant, memory(self))
    }

    /// The mark that left the board, or will, with the move that follows `ply` others.
    #[inline]
    pub(crate) fn leaving_at(&self, ply: usize) -> Option<usize> {
        ruleset!(self.rules().variant, leaving(self, ply))
    }

    /// The mark that leaves the board with the next move.
    #[inline]
    pub(crate) fn leaving(&self) -> Option<usize> {
        self.leaving_at(self.ply)
    }

    /// The mark that left the board with the last move.
    pub(crate) fn left(&self) -> Option<usize> {
        self.leaving_at(self.ply.checked_sub(1)?)
    }

    /// The line that has ended the game.
    pub(crate) fn line(&self) -> Option<Run> {
        self.line
    }

    #[inline]
    pub(crate) fn winner(&self) -> Option<Player> {
        self.line?;
        Some(self.rules().line_maker(self.mover(self.ply - 1)))
    }

    /// Whether someone has won, or the player to move has no legal move.
    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        self.is_over
    }

    /// In reading order, or from left to right under gravity.
    pub(crate) fn legal_moves(&self) -> Vec<usize> {
        self.legal_moves_from(0).collect()
    }

    /// The legal moves, in the order of their [actions](Board::actions) from `first` on.
    #[inline]
    pub(crate) fn legal_moves_from(&self, first: usize) -> impl Iterator<Item = usize> {
        let first = if self.is_over { usize::MAX } else { first };
        let moves = self.board.legal_moves(self.to_move, first);
        moves.filter(|&index| self.admits(index).is_ok())
    }

    /// Whether the move on this cell is accepted.
    pub(crate) fn is_legal(&self, index: usize) -> bool {
        self.check_move(self.rules().cell(index)).is_ok()
    }

    #[inline]
    fn admits(&self, index: usize) -> Result<(), MoveError> {
        ruleset!(self.rules().variant, admits(self, index))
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
            self.admits(index)?;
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
        let (rules, mover) = (self.rules(), self.to_move);
        self.board.put(index, mover);
        if rules.variant.needs_moves() {
            self.moves.push(index as u16);
            if let Some(leaving) = self.leaving() {
                self.board.remove(leaving);
            }
        }
        if !self.departures.is_empty() {
            self.to_move = self.mover_among_remaining(self.ply + 1);
        } else if self.moves_left_in_turn() == 1 {
            self.to_move = rules.after(mover);
        }
        self.ply += 1;
        self.line = ruleset!(rules.variant, line(&self.board, index, mover));
        self.is_over = self.line.is_some() || !self.has_legal_move(index);
    }

    /// Undoes the latest [`place`](Self::place), which was on this cell.
    #[inline]
    pub(crate) fn take_back(&mut self, index: usize) {
        self.ply -= 1;
        if !self.departures.is_empty() {
            self.to_move = self.mover_among_remaining(self.ply);
        } else if self.moves_left_in_turn() == 1 {
            self.to_move = self.rules().before(self.to_move);
        }
        if self.moves.pop().is_some()
            && let Some(leaving) = self.leaving()
        {
            self.board.put(leaving, self.to_move);
        }
        self.board.remove(index);
        (self.line, self.is_over) = (None, false);
    }

    /// An undecided move counts, so that no game is called drawn on a guess.
    #[inline]
    fn has_legal_move(&self, near: usize) -> bool {
        self.plies_left() > 0
            && ruleset!(self.rules().variant, admits_any(self))
            && (!self.rules().can_foul(self.to_move)
                || self.board.has_legal_move(self.to_move, near) != Some(false))
    }
}
