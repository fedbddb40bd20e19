//! A match: who sits where, which moves they played, and how it ended.
//!
//! The page and the server both use it, so a takeback, a resignation, a rematch and a score mean the
//! same on one device as between several. It has no clock, storage or view.

#![deny(missing_docs)]
#![expect(
    clippy::missing_errors_doc,
    reason = "every error is `GameOver`, or why a move is illegal"
)]

mod score;

use inarow::{Cell, Game, GameResult, GameTree, MoveError, NodeId, Player, Rules, WinReason};

pub use score::Score;

/// The moves that were played, and one `S` in each player's seat.
///
/// Once it has a result, no method changes its moves, its seats or that result. Other lines can
/// always be added, and none is ever removed: moves that are taken back stay as a variation.
#[derive(Clone, Debug)]
pub struct Match<S> {
    /// The main line is what was played. The tree always stands at its end.
    tree: GameTree,
    seats: Vec<S>,
}

impl<S: Clone> Match<S> {
    /// The match whose moves are the tree's main line. `seat` says who plays each player.
    pub fn new(mut tree: GameTree, seat: impl FnMut(Player) -> S) -> Self {
        tree.go_to(tree.main_end());
        let seats = players(tree.game().rules()).map(seat).collect();
        Self { tree, seats }
    }

    /// The position that the match has reached.
    pub fn game(&self) -> &Game {
        self.tree.game()
    }

    /// Its rules.
    pub fn rules(&self) -> Rules {
        self.game().rules()
    }

    /// Its moves, with their variations.
    pub fn tree(&self) -> &GameTree {
        &self.tree
    }

    /// Who plays each player, X first.
    pub fn seats(&self) -> &[S] {
        &self.seats
    }

    /// Who plays this player.
    pub fn seat(&self, player: Player) -> &S {
        &self.seats[seat_index(player)]
    }

    /// How it ended, if it has.
    pub fn result(&self) -> Option<GameResult> {
        self.tree.result()
    }

    /// Whether it has a result.
    pub fn is_over(&self) -> bool {
        self.result().is_some()
    }

    /// Whose turn it is, unless it is over.
    pub fn to_move(&self) -> Option<Player> {
        to_move(self.game()).filter(|_| !self.is_over())
    }

    /// How many moves came before this player's last turn, which may be unfinished.
    pub fn last_ply_of(&self, player: Player) -> Option<usize> {
        let movers = self.game().movers().enumerate().rev();
        let up_to_turn = movers.skip_while(|&(_, mover)| mover != player);
        let turn = up_to_turn.take_while(|&(_, mover)| mover == player);
        turn.last().map(|(ply, _)| ply)
    }

    /// Puts someone else in a player's seat.
    pub fn set_seat(&mut self, player: Player, seat: S) -> Result<(), MoveError> {
        self.check_open()?;
        self.seats[seat_index(player)] = seat;
        Ok(())
    }

    /// Makes the next move.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.check_open()?;
        self.tree.play(cell)?;
        self.tree.make_main_line();
        Ok(())
    }

    /// Takes back every move after the first `ply`.
    pub fn take_back(&mut self, ply: usize) -> Result<(), MoveError> {
        self.check_open()?;
        while self.game().history().len() > ply && self.tree.back() {}
        self.tree.make_main_line();
        Ok(())
    }

    /// Makes the moves that lead to a position of the tree the ones that were played.
    pub fn set_main_line(&mut self, end: NodeId) -> Result<(), MoveError> {
        self.check_open()?;
        self.tree.go_to(end);
        self.tree.make_main_line();
        Ok(())
    }

    /// The other player wins. Of more than two, nobody has a better claim than the rest.
    pub fn resign(&mut self, loser: Player) -> Result<(), MoveError> {
        self.check_open()?;
        let others: Vec<_> = players(self.rules()).filter(|&it| it != loser).collect();
        let by = WinReason::Resignation;
        self.tree.set_result(Some(match others[..] {
            [player] => GameResult::Win { player, by },
            _ => GameResult::Draw,
        }));
        Ok(())
    }

    /// Adds the lines, comments and names that only `other` has. What was played stays as it is.
    /// Returns `false`, and adds nothing, unless the two have the same rules and starting board.
    pub fn add_variations(&mut self, other: &GameTree) -> bool {
        let start_alike = self.tree.merge(other);
        // A tree takes the first line that goes on from its end for more of its main line.
        if self.tree.main_end() != self.tree.node() {
            self.tree.make_main_line();
        }
        start_alike
    }

    /// The next match, in which everyone has moved to [the seat before](Self::seat_in_rematch).
    /// So whoever moved second starts.
    #[must_use]
    pub fn rematch(&self) -> Self {
        let mut seats = self.seats.clone();
        seats.rotate_left(1);
        Self::empty(self.rules(), seats)
    }

    /// Where this player sits in the [rematch](Self::rematch).
    pub fn seat_in_rematch(&self, player: Player) -> Player {
        let before = players(self.rules()).filter(|&it| it < player).last();
        before.or(players(self.rules()).last()).unwrap_or(player)
    }

    /// A rematch in which everyone keeps their mark, and the next player starts. There is none
    /// where the rules say who starts.
    pub fn rematch_with_same_marks(&self) -> Option<Self> {
        let rules = self.rules();
        let next = players(rules).find(|&player| player > rules.first());
        let rules = rules.with_first(next.unwrap_or(Player::X)).ok()?;
        Some(Self::empty(rules, self.seats.clone()))
    }

    fn empty(rules: Rules, seats: Vec<S>) -> Self {
        let tree = GameTree::new(&Game::new(rules));
        Self { tree, seats }
    }

    fn check_open(&self) -> Result<(), MoveError> {
        self.result().map_or(Ok(()), |_| Err(MoveError::GameOver))
    }
}

/// Each player of a game, X first.
pub fn players(rules: Rules) -> impl Iterator<Item = Player> {
    (1..=rules.players() as u8).filter_map(Player::new)
}

/// A player's place in a list that has one item for each, X first.
pub fn seat_index(player: Player) -> usize {
    usize::from(player.number()) - 1
}

/// Whose turn it is in a position, unless its board decides it.
pub fn to_move(game: &Game) -> Option<Player> {
    match game.status() {
        inarow::Status::Turn { player, .. } => Some(player),
        _ => None,
    }
}
