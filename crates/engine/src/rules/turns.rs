//! The order of play. A *ply* is a number of moves from the empty board, and names the next move.

use super::{Player, Rules, ruleset};

impl Rules {
    /// How many moves a player makes in a row: two in Connect6, and otherwise one. The first turn
    /// of a game is always one move.
    pub const fn moves_per_turn(self) -> usize {
        ruleset!(self.variant, MOVES_PER_TURN)
    }

    /// Whose turn follows that of `player`.
    #[inline]
    pub(crate) const fn after(self, player: Player) -> Player {
        Player::from_index(if player.number() == self.players {
            0
        } else {
            player.index() + 1
        })
    }

    /// Whose turn comes before that of `player`.
    #[inline]
    pub(super) const fn before(self, player: Player) -> Player {
        Player::from_index(
            if player.index() == 0 {
                self.players()
            } else {
                player.index()
            } - 1,
        )
    }

    /// The most moves in a game.
    #[inline]
    pub(super) fn longest_game(self) -> usize {
        ruleset!(self.variant, longest_game(self))
    }

    /// Who makes the move at `ply`.
    pub(super) const fn mover(self, ply: usize) -> Player {
        let turns = ply.div_ceil(self.moves_per_turn());
        Player::from_index((self.first.index() + turns) % self.players())
    }

    /// The moves that are left of the turn at `ply`, that one included.
    #[inline]
    pub(super) const fn rest_of_turn(self, ply: usize) -> usize {
        match self.moves_per_turn() {
            1 => 1,
            moves => ply.next_multiple_of(moves) - ply + 1,
        }
    }

    /// How many of the moves before `ply` are by `player`.
    pub(super) fn moves_by(self, player: Player, ply: usize) -> usize {
        let (turn, players) = (self.moves_per_turn(), self.players());
        let wait = (players + player.index() - self.first.index()) % players;
        // Count as if the first turn were whole, and then leave out what it lacks.
        let within = |moves: usize| {
            let (rounds, rest) = (moves / (turn * players), moves % (turn * players));
            rounds * turn + rest.saturating_sub(wait * turn).min(turn)
        };
        within(ply + turn - 1) - within(turn - 1)
    }
}
