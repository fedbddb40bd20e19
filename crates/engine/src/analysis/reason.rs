//! Why a move is good, where that can be said without a search.

use crate::game::{Game, Status};
use crate::rules::{Board, Cell, FastPaths, Player, Position, Run, Tactics};

/// The plain point of a move. A *threat* is a cell on which a player would win with the next mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Reason {
    /// It wins at once.
    Wins,
    /// It takes away a threat of another player.
    Blocks,
    /// It makes two threats, which no one move stops. With gravity, one may lie on the other.
    MakesTwoThreats,
    /// The next player could have made two threats, and now cannot.
    StopsTwoThreats,
}

impl Reason {
    /// The first reason that fits the move, if it is legal. It does not say that the move is best.
    ///
    /// ```
    /// use inarow::analysis::Reason;
    /// use inarow::{Cell, Game, Rules};
    ///
    /// let game = Game::from_board("XX--O----", Rules::TIC_TAC_TOE)?;
    /// assert_eq!(Reason::of(&game, Cell::new(0, 2)), Some(Reason::Blocks));
    /// assert_eq!(Reason::of(&game, Cell::new(2, 2)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(game: &Game, cell: Cell) -> Option<Self> {
        let position = game.position();
        let index = position.check_move(cell).ok()?;
        if winner_after(&mut position.clone(), index) == Some(position.to_move()) {
            return Some(Self::Wins);
        }
        let blocks = match FastPaths::of(game.rules()).tactics {
            Some(Tactics::Single) => return Self::of_single_mark(position, index),
            Some(Tactics::Pair) => stops_a_pair(position, index),
            None => stops_a_reply(&mut position.clone(), index),
        };
        blocks.then_some(Self::Blocks)
    }

    fn of_single_mark(position: &Position, index: usize) -> Option<Self> {
        let mover = position.to_move();
        let before = &mut position.board().clone();
        let after = &mut before.clone();
        after.put(index, mover);
        let next = position.after(mover);
        let rivals = std::iter::successors(Some(next), |&player| Some(position.after(player)));
        let blocks = |rival| {
            let mut cells = before.playable();
            cells.any(|threat| wins(before, threat, rival) && !wins(after, threat, rival))
        };
        if rivals.take(position.remaining() - 1).any(blocks) {
            Some(Self::Blocks)
        } else if after.playable().any(|threat| wins(after, threat, next)) {
            None
        } else if forks(before, index, mover) {
            Some(Self::MakesTwoThreats)
        } else {
            (can_fork(before, next) && !can_fork(after, next)).then_some(Self::StopsTwoThreats)
        }
    }
}

/// The lines that the last move has completed or threatens to complete. With gravity, a threat that
/// lies on another counts too. Ultimate, Connect6, misère and vanishing marks give only a
/// completed line.
///
/// ```
/// use inarow::analysis::threats;
/// use inarow::{Game, Rules};
///
/// let fork = Game::from_moves("a1b2c3a3c1", Rules::TIC_TAC_TOE)?;
/// assert_eq!(threats(&fork).len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn threats(game: &Game) -> Vec<Vec<Cell>> {
    let (rules, board) = (game.rules(), game.position().board());
    let last = game.movers().next_back().zip(game.history().last());
    match (game.status(), last, FastPaths::of(rules).tactics) {
        (Status::Won { line, .. }, ..) if !line.is_empty() => vec![line],
        (Status::Turn { .. }, Some((player, &cell)), Some(Tactics::Single)) => {
            let direct = threats_near(board, rules.index(cell), player);
            let stacked = direct.iter().filter_map(|&it| board.above(it));
            let runs = (direct.iter().copied().chain(stacked))
                .filter_map(|index| board.winning_run(index, player));
            let cells = |run: Run| run.cells().map(|index| rules.cell(index)).collect();
            runs.map(cells).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether the cell is in a line that the other player could fill in one turn.
fn stops_a_pair(position: &Position, index: usize) -> bool {
    let (rules, board) = (position.rules(), position.board());
    let star = rules.star(index, rules.k() - 1).into_iter();
    star.flat_map(|span| span.windows(rules.k())).any(|window| {
        let marks = window.cells().map(|cell| board.at(cell));
        marks.clone().all(|mark| mark != Some(position.to_move()))
            && marks.filter(Option::is_none).count() <= rules.moves_per_turn()
    })
}

/// Whether the other player could win on the cell after some other move.
fn stops_a_reply(position: &mut Position, index: usize) -> bool {
    let mover = position.to_move();
    position.legal_moves().into_iter().any(|other| {
        position.place(other);
        let wins = winner_after(position, index).is_some_and(|winner| winner != mover);
        position.take_back(other);
        wins
    })
}

/// Who has won after this move, if it is legal.
fn winner_after(position: &mut Position, index: usize) -> Option<Player> {
    position.is_legal(index).then(|| position.place(index))?;
    let winner = position.winner();
    position.take_back(index);
    winner
}

fn wins(board: &Board, index: usize, player: Player) -> bool {
    board.at(index).is_none()
        && board.is_supported(index)
        && board.winning_run(index, player).is_some()
}

/// The threats of `player` that are in line with `index`.
fn threats_near(board: &Board, index: usize, player: Player) -> Vec<usize> {
    let star = board.rules().star(index, board.rules().k() - 1);
    let near = star.into_iter().flat_map(Run::cells);
    near.filter(|&cell| wins(board, cell, player)).collect()
}

/// Whether a mark on `index` makes threats that no one mark stops.
fn forks(board: &mut Board, index: usize, player: Player) -> bool {
    board.put(index, player);
    let threats = threats_near(board, index, player);
    let forks = match threats[..] {
        [] => false,
        [only] => board
            .above(only)
            .is_some_and(|above| board.winning_run(above, player).is_some()),
        _ => board.blocks(threats, player).next().is_none(),
    };
    board.remove(index);
    forks
}

fn can_fork(board: &mut Board, player: Player) -> bool {
    let moves: Vec<_> = board.legal_moves(player, 0).collect();
    moves.into_iter().any(|index| forks(board, index, player))
}
