//! Games: a line of play with undo and redo, a tree of them, and who plays.

mod node;
mod open_lines;
mod result;
mod seat;
mod tree;

pub(crate) use self::node::Node;
pub use self::node::{Move, NodeId};
use self::open_lines::OpenLines;
pub use self::result::{GameResult, WinReason};
pub use self::seat::{Level, Seat};
pub use self::tree::GameTree;
use crate::rules::{Cell, Departure, Foul, MoveError, Player, Position, Rules, SmallBoard};

/// A game under any [`Rules`], with turns, undo and redo. A move costs O(k), whatever the size
/// of the board.
///
/// ```
/// use inarow::{Cell, Game, Player, Rules};
///
/// let mut game = Game::new(Rules::TIC_TAC_TOE);
/// game.play(Cell::new(1, 1))?;
/// game.play(Cell::new(0, 0))?;
/// assert_eq!(game.board(), "O--/-X-/---");
/// assert!(game.undo());
/// assert_eq!(game.moves(), "b2");
/// assert_eq!(game.at(Cell::new(1, 1)), Some(Player::X));
/// # Ok::<(), inarow::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    open_lines: Option<OpenLines>,
    /// The moves on the board, followed by those that were undone.
    line: Vec<Cell>,
    played: usize,
}

/// How a [`Game`] stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The game goes on.
    Turn {
        /// Who moves next.
        player: Player,
        /// No sequence of moves, however bad, lets anyone win. This is never true by mistake.
        /// With gravity, the exact rule or a variant it may become true late, and in Ultimate and
        /// with vanishing marks it never does.
        draw_certain: bool,
    },
    /// Someone has won.
    Won {
        /// The winner.
        player: Player,
        /// The whole run that ended the game, in reading order. Of several made by one move, it is
        /// the first of: across, down, falling, rising. In misère it is the loser's, and in
        /// Ultimate it is the centres of three small boards.
        line: Vec<Cell>,
    },
    /// Nobody has won, and no legal move is left.
    Draw,
}

impl Game {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// A game whose history starts at `position`.
    pub(crate) fn from_position(position: Position) -> Self {
        Self {
            open_lines: OpenLines::of(position.board()),
            position,
            line: Vec::new(),
            played: 0,
        }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// The position before the first move of the history.
    pub(crate) fn start(&self) -> Position {
        let mut start = self.position.clone();
        for &cell in self.history().iter().rev() {
            start.take_back(self.rules().index(cell));
        }
        start
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Status {
        let position = &self.position;
        match position.winner().zip(position.line()) {
            Some((player, run)) => Status::Won {
                player,
                line: run.cells().map(|index| self.rules().cell(index)).collect(),
            },
            None if position.is_over() => Status::Draw,
            None => Status::Turn {
                player: position.to_move(),
                draw_certain: (self.open_lines.as_ref())
                    .is_some_and(|lines| lines.draw_certain(position)),
            },
        }
    }

    /// `false` if no single move makes a draw certain.
    pub(crate) fn is_near_a_certain_draw(&self) -> bool {
        (self.open_lines.as_ref()).is_some_and(|lines| !lines.outlast_a_move(&self.position))
    }

    /// Who has marked `cell`. Off the board, nobody has.
    pub fn at(&self, cell: Cell) -> Option<Player> {
        self.position.at(cell)
    }

    /// The cells that [`play`](Self::play) accepts: in reading order, or from left to right
    /// under gravity.
    pub fn legal_moves(&self) -> Vec<Cell> {
        let moves = self.position.legal_moves().into_iter();
        moves.map(|index| self.rules().cell(index)).collect()
    }

    /// The empty cells that the player to move may not mark, and why, in reading order. There are
    /// none unless X is to move in Renju. An [undecided](MoveError::Undecided) cell is neither
    /// here nor among the legal moves.
    pub fn forbidden_moves(&self) -> Vec<(Cell, Foul)> {
        let moves = self.position.forbidden_moves();
        moves
            .map(|(index, foul)| (self.rules().cell(index), foul))
            .collect()
    }

    /// The moves that led here from the starting board.
    pub fn history(&self) -> &[Cell] {
        &self.line[..self.played]
    }

    /// Who made each move of the [history](Self::history).
    ///
    /// ```
    /// use inarow::{Game, Player, Rules};
    ///
    /// let game = Game::from_moves("j10 k10 k11", Rules::CONNECT6)?;
    /// assert!(game.movers().eq([Player::X, Player::O, Player::O]));
    /// assert_eq!(game.moves_left_in_turn(), 2);
    /// # Ok::<(), inarow::ReadError>(())
    /// ```
    pub fn movers(&self) -> impl DoubleEndedIterator<Item = Player> + ExactSizeIterator {
        let now = self.position.ply();
        (now - self.played..now).map(|ply| self.position.mover(ply))
    }

    /// The last moves, as far back as one player made them all.
    pub fn last_turn(&self) -> &[Cell] {
        let (history, mover) = (self.history(), self.movers().next_back());
        let turn = self.movers().rev().take_while(|&it| Some(it) == mover);
        &history[history.len() - turn.count()..]
    }

    /// Takes a player out of a game of more than two, and forgets the undone moves. Their marks
    /// stay, and the others play on. Returns `false` if the game is over, or would not have two
    /// players left.
    ///
    /// ```
    /// use inarow::{Game, Player, Rules, Status};
    ///
    /// let mut game = Game::from_moves("c3", Rules::new(5, 5, 4)?.with_players(3)?)?;
    /// assert!(game.leave(Player::O));
    /// assert!(matches!(game.status(), Status::Turn { player, .. } if player.number() == 3));
    /// assert!(game.departures().eq([(Player::O, 1)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn leave(&mut self, player: Player) -> bool {
        let (mut position, ply) = (self.position.clone(), self.position.ply());
        position.forget_later_departures();
        let has_left = !position.is_over() && position.add_departure(Departure { player, ply });
        if has_left {
            self.position = position;
            self.line.truncate(self.played);
        }
        has_left
    }

    /// Who has [left](Self::leave), and after how many moves of the history. Undo brings a player
    /// back, but only for those moves.
    pub fn departures(&self) -> impl Iterator<Item = (Player, usize)> {
        self.all_departures().filter(|it| it.1 <= self.played)
    }

    /// The same, and those that lie after the history.
    pub(crate) fn all_departures(&self) -> impl Iterator<Item = (Player, usize)> {
        let start = self.position.ply() - self.played;
        (self.position.departures().iter()).map(move |it| (it.player, it.ply - start))
    }

    /// A game with no history, that players will leave after so many moves, if they can.
    pub(crate) fn with_departures(
        mut self,
        departures: impl IntoIterator<Item = (Player, usize)>,
    ) -> Option<Self> {
        for (player, moves) in departures {
            let ply = self.position.ply().checked_add(moves)?;
            (self.position.add_departure(Departure { player, ply })).then_some(())?;
        }
        Some(self)
    }

    /// The moves that the player to move now makes in a row, unless the game ends first. It is 2
    /// at the start of a turn of Connect6, other than the first, and otherwise 1.
    pub fn moves_left_in_turn(&self) -> usize {
        self.position.moves_left_in_turn()
    }

    /// With [vanishing](crate::Variant::Vanishing) marks, the one that leaves with the next move.
    ///
    /// ```
    /// use inarow::{Cell, Game, Rules};
    ///
    /// let game = Game::from_moves("a3 b3 c3 a2 c2 c1", Rules::VANISHING)?;
    /// assert_eq!(game.leaves_next(), Some(Cell::new(0, 0)));
    /// # Ok::<(), inarow::ReadError>(())
    /// ```
    pub fn leaves_next(&self) -> Option<Cell> {
        self.leaves_after(0)
    }

    /// The mark now on the board that leaves so many `moves` later than that, if the game goes on.
    pub fn leaves_after(&self, moves: usize) -> Option<Cell> {
        let position = &self.position;
        let is_in_time = !position.is_over() && moves < position.plies_left();
        let leaving = is_in_time.then(|| position.leaving_at(position.ply() + moves))??;
        Some(self.rules().cell(leaving))
    }

    /// The nine boards of Ultimate, in reading order. Other games have none.
    pub fn small_boards(&self) -> Vec<SmallBoard> {
        self.position.small_boards()
    }

    /// Marks `cell` for the player whose turn it is, and forgets the undone moves.
    ///
    /// # Errors
    ///
    /// The game is over, or the cell is off the board, taken, above a free cell under gravity,
    /// forbidden, [undecided](MoveError::Undecided), or in a small board that may not be used.
    pub fn play(&mut self, cell: Cell) -> Result<Status, MoveError> {
        self.position.check_move(cell)?;
        Ok(self.push(cell))
    }

    /// Like [`play`](Self::play), for a move of a game that you have stored. It was accepted when
    /// it was played, so it is kept even if it is [undecided](MoveError::Undecided).
    ///
    /// # Errors
    ///
    /// The others of [`play`](Self::play).
    pub fn play_stored(&mut self, cell: Cell) -> Result<Status, MoveError> {
        match self.play(cell) {
            Err(MoveError::Undecided) => Ok(self.push(cell)),
            played => played,
        }
    }

    /// Plays a move that has been checked.
    pub(crate) fn push(&mut self, cell: Cell) -> Status {
        self.line.truncate(self.played);
        self.line.push(cell);
        self.redo();
        self.status()
    }

    /// Under gravity, the cell where a mark dropped in column `col` would come to rest.
    ///
    /// # Errors
    ///
    /// The rules have no gravity, the game is over, or the column is off the board or full.
    pub fn landing(&self, col: usize) -> Result<Cell, MoveError> {
        self.position.landing(col)
    }

    /// Under gravity, plays in column `col`.
    ///
    /// # Errors
    ///
    /// Those of [`landing`](Self::landing).
    pub fn drop_in(&mut self, col: usize) -> Result<Status, MoveError> {
        self.play(self.landing(col)?)
    }

    /// Takes back the last move. Returns `false` at the starting board.
    pub fn undo(&mut self) -> bool {
        let Some(&cell) = self.history().last() else {
            return false;
        };
        let index = self.rules().index(cell);
        if let Some(lines) = &mut self.open_lines {
            lines.count(self.position.board(), index, -1);
        }
        self.position.take_back(index);
        self.played -= 1;
        true
    }

    /// Plays the last undone move again. Returns `false` if there is none.
    pub fn redo(&mut self) -> bool {
        let Some(&cell) = self.line.get(self.played) else {
            return false;
        };
        let index = self.rules().index(cell);
        self.position.place(index);
        if let Some(lines) = &mut self.open_lines {
            lines.count(self.position.board(), index, 1);
        }
        self.played += 1;
        true
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}
