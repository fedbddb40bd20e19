//! The next match between the same players, on the same terms.

use inarow::{Game, GameTree, Player, Rules};

use crate::{Match, Score, Terms, seat_index};

impl<S: Clone> Match<S> {
    /// The next match, in which everyone has moved to [another seat](Self::seat_in_rematch).
    #[must_use]
    pub fn rematch(&self) -> Self {
        let mut next = self.on_empty_board(self.rules());
        next.seats.rotate_left(self.shift());
        next.tree.names_mut().rotate_left(self.shift());
        next
    }

    /// Where this player sits in the [rematch](Self::rematch): in the seat before the one that they
    /// began in. So whoever was second starts.
    pub fn seat_in_rematch(&self, player: Player) -> Player {
        let place = (seat_index(player) + self.seats.len() - self.shift()) % self.seats.len();
        self.rules().each_player().nth(place).unwrap_or(player)
    }

    /// The score in the [rematch](Self::rematch), to which everyone takes their wins along.
    pub fn score_in_rematch(&self, score: Score) -> Score {
        score.shifted(self.shift())
    }

    /// A rematch in which everyone keeps their mark, and the next player starts. There is none
    /// where the rules or Swap2 say who starts.
    pub fn rematch_with_same_marks(&self) -> Option<Self> {
        let rules = self.rules();
        let next = rules.each_player().find(|&player| player > rules.first());
        let rules = rules.with_first(next.unwrap_or(Player::X)).ok()?;
        (!self.terms().swap2).then(|| self.on_empty_board(rules))
    }

    /// How many seats everyone moves. After a swap, they have moved already.
    fn shift(&self) -> usize {
        usize::from(!self.is_swapped())
    }

    fn on_empty_board(&self, rules: Rules) -> Self {
        let mut tree = GameTree::new(&Game::new(rules));
        tree.names_mut().clone_from_slice(self.tree.names());
        let mut next = Self::new(tree, |player| self.seat(player).clone());
        let Terms { clock, swap2 } = self.terms();
        next.state = next.first_state(clock, swap2);
        next
    }
}
