//! The plain game, as the defaults of all that a variant may change.

use crate::rules::{Board, MoveError, Player, Position, Rules, RulesError, Ruling, Run};

/// What a variant may change. Only the referee asks: [`Rules`], [`Board`] and [`Position`].
pub(in crate::rules) trait Ruleset {
    const NAME: &'static str;
    /// The side of its own board, and `k` there.
    const BOARD: (usize, usize) = (3, 3);
    /// Where `k` is left out, it is the shorter side, but no more than this.
    const USUAL_K: usize = usize::MAX;
    /// The first turn of a game is always one move.
    const MOVES_PER_TURN: usize = 1;
    const LINE_LOSES: bool = false;
    /// Whether a position keeps the moves that led to it.
    const NEEDS_MOVES: bool = false;

    /// Refuses the other rules, unless they go with this variant.
    fn check(rules: Rules) -> Result<(), RulesError> {
        rules.check_simple()
    }

    /// The most moves in a game.
    fn longest_game(rules: Rules) -> usize {
        rules.area()
    }

    /// Whether `k` marks of a player in a row are a line, with these marks on their flanks.
    #[inline]
    fn is_line(rules: Rules, player: Player, flanks: [Option<Player>; 2]) -> bool {
        !rules.exact() || !flanks.contains(&Some(player))
    }

    /// Whether [`is_line`](Self::is_line) looks at the flanks.
    #[inline]
    fn flanks_matter(rules: Rules) -> bool {
        rules.exact()
    }

    /// A cell other than `threat` on which a mark keeps the attacker from a line there.
    #[inline]
    fn other_block(_board: &Board, _threat: usize, _attacker: Player) -> Option<usize> {
        None
    }

    /// Whether the marks on the board may forbid an empty cell to a player. The next three are
    /// asked only for such a player.
    #[inline]
    fn can_foul(_player: Player) -> bool {
        false
    }

    fn ruling(_board: &Board, _index: usize) -> Ruling {
        Ruling::LEGAL
    }

    /// Whether an empty cell is forbidden, or could be after marks of the other player's.
    fn may_be_forbidden(_board: &Board, _index: usize) -> bool {
        false
    }

    /// The first mark of a run that is longer than its owner may make.
    fn overline(_board: &Board) -> Option<usize> {
        None
    }

    /// Whether the moves so far leave an empty cell open to the mover.
    #[inline]
    fn admits(_position: &Position, _index: usize) -> Result<(), MoveError> {
        Ok(())
    }

    /// Whether [`admits`](Self::admits) leaves any cell open.
    #[inline]
    fn admits_any(_position: &Position) -> bool {
        true
    }

    /// The mark that leaves the board with the move at `ply`, if the moves so far show it.
    #[inline]
    fn leaving(_position: &Position, _ply: usize) -> Option<usize> {
        None
    }

    /// The line that ends the game, if the mark that is now on `index` has made one.
    #[inline]
    fn line(board: &Board, index: usize, player: Player) -> Option<Run> {
        board.winning_run(index, player)
    }

    /// See [`Position::memory`].
    fn memory(_position: &Position) -> Vec<usize> {
        Vec::new()
    }
}

pub(in crate::rules) struct Plain;

impl Ruleset for Plain {
    const NAME: &'static str = "plain";

    fn check(_rules: Rules) -> Result<(), RulesError> {
        Ok(())
    }
}
