//! A match: who sits where, which moves they played, and how it ended.
//!
//! The page and the server both use it, so a clock, an opening, a takeback, a draw, a rematch and a
//! score mean the same on one device as between several. It has no timer, storage or view.

#![deny(missing_docs)]
#![expect(
    clippy::missing_errors_doc,
    reason = "each variant of the two error types says when it arises"
)]

mod clock;
mod ending;
mod error;
mod rematch;
mod score;
mod swap2;
mod terms;

use inarow::{Cell, Game, GameResult, GameTree, NodeId, Player, Rules};

pub use clock::{Clock, TimeControl};
pub use error::{Refusal, SetupError};
pub use score::Score;
pub use swap2::{Choice, Step, has_swap2};
pub use terms::{NAME_CHARS, State, Terms, read_name};

use swap2::Swap2;

/// The moves that were played, and one `S` in each player's seat.
///
/// Once it has a result, no method changes its moves, its seats or that result. Other lines can
/// always be added, and moves that are taken back stay as a variation.
#[derive(Clone, Debug)]
pub struct Match<S> {
    /// The main line is what was played. The tree always stands at its end.
    tree: GameTree,
    seats: Vec<S>,
    state: State,
}

impl<S: Clone> Match<S> {
    /// The match whose moves are the tree's main line. `seat` says who plays each player.
    pub fn new(mut tree: GameTree, seat: impl FnMut(Player) -> S) -> Self {
        tree.go_to(tree.main_end());
        let seats = tree.game().rules().each_player().map(seat).collect();
        let state = State::default();
        Self { tree, seats, state }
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

    /// The seat that must move or choose now, unless it is over. Under Swap2 that need not be the
    /// colour of the next stone.
    pub fn turn(&self) -> Option<Player> {
        let opening = self.state.swap2.and_then(|it| it.step(self.ply()));
        let mover = to_move(self.game()).filter(|_| !self.is_over())?;
        Some(opening.map_or(mover, |(seat, _)| seat))
    }

    /// Where the one who made each move sits now. Only under Swap2 is that not its colour.
    pub fn movers(&self) -> impl DoubleEndedIterator<Item = Player> + ExactSizeIterator {
        let colours = self.game().movers().enumerate();
        colours.map(|(ply, colour)| self.mover(ply, colour))
    }

    /// The seat that places a mark of this `colour` after `ply` moves, in any line.
    pub fn mover(&self, ply: usize, colour: Player) -> Player {
        let placer = self.state.swap2.and_then(|it| it.placer(ply));
        placer.unwrap_or(colour)
    }

    /// How many moves came before this player's last turn, which may be unfinished. It is a turn
    /// that can be taken back.
    pub fn last_ply_of(&self, player: Player) -> Option<usize> {
        let movers = self.movers().enumerate().skip(self.fixed_moves()).rev();
        let up_to_turn = movers.skip_while(|&(_, mover)| mover != player);
        let turn = up_to_turn.take_while(|&(_, mover)| mover == player);
        turn.last().map(|(ply, _)| ply)
    }

    /// Whether this player has made a move or a choice since the [start](Self::start).
    pub fn has_moved(&self, player: Player) -> bool {
        self.movers().skip(self.start()).any(|it| it == player) || self.has_chosen(player)
    }

    /// Whether nothing has been done in this seat, so that it can be given up. Choosing to place more
    /// stones is not yet a turn, but it counts here.
    pub fn is_unused(&self, player: Player) -> bool {
        !self.has_moved(player) && self.state.swap2.is_none_or(|it| it.fixed_stones() == 0)
    }

    /// Whether every player who remains has had a whole turn.
    pub fn has_begun(&self) -> bool {
        let turn = self.turn();
        let unfinished = self.movers().rev().take_while(|&it| Some(it) == turn);
        // A choice of Swap2 ends a turn too.
        let whole_turns = self.fixed_moves().max(self.ply() - unfinished.count());
        self.remaining().all(|player| {
            let mut movers = self.movers().take(whole_turns).skip(self.start());
            movers.any(|it| it == player) || self.has_chosen(player)
        })
    }

    /// How many of the first moves cannot be taken back: those before a choice of Swap2, and before
    /// a player left.
    pub fn fixed_moves(&self) -> usize {
        let departures = self.game().departures().map(|(_, moves)| moves);
        let opening = self.state.swap2.map(Swap2::fixed_stones);
        departures.chain(opening).max().unwrap_or(0)
    }

    /// Puts someone else in a player's seat.
    pub fn set_seat(&mut self, player: Player, seat: S) -> Result<(), Refusal> {
        self.acting()?;
        self.seats[seat_index(player)] = seat;
        Ok(())
    }

    /// Names a player, with what [`read_name`] gave.
    pub fn set_name(&mut self, player: Player, name: Option<String>) {
        self.tree.names_mut()[seat_index(player)] = name;
    }

    /// The same for every player, X first. One beyond the end of `names` has none.
    pub fn set_names(&mut self, names: &[Option<String>]) {
        for (place, name) in self.tree.names_mut().iter_mut().enumerate() {
            *name = names.get(place).cloned().flatten();
        }
    }

    /// Makes the next move.
    pub fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        let (mover, was_running) = (self.acting()?, self.running().is_some());
        if let Some(Step::Choose { .. }) = self.step() {
            return Err(Refusal::ChoiceIsDue);
        }
        self.tree.play(cell)?;
        self.tree.make_main_line();
        self.after_move(mover, was_running);
        Ok(())
    }

    /// Takes back every move after the first `ply`. Nobody gets time back.
    pub fn take_back(&mut self, ply: usize) -> Result<(), Refusal> {
        let mut before = self.tree.clone();
        while before.game().history().len() > ply && before.back() {}
        self.set_main_line(before.node())
    }

    /// Makes the moves that lead to a position of the tree the ones that were played.
    pub fn set_main_line(&mut self, end: NodeId) -> Result<(), Refusal> {
        self.acting()?;
        let (before, played) = (self.tree.node(), self.game().history());
        let fixed = played[..self.fixed_moves()].to_vec();
        self.tree.go_to(end);
        let most = self.state.swap2.map_or(usize::MAX, Swap2::most_stones);
        let refusal = if self.game().history().starts_with(&fixed) {
            (self.ply() > most).then_some(Refusal::ChoiceIsDue)
        } else {
            Some(Refusal::MovesStay)
        };
        if let Some(refusal) = refusal {
            self.tree.go_to(before);
            return Err(refusal);
        }
        self.tree.make_main_line();
        self.set_start(self.start());
        if end != before {
            self.decline_draw();
        }
        Ok(())
    }

    /// Adds the lines and comments that only `other` has. What was played, and by whom, stays as it is.
    /// Returns `false`, and adds nothing, unless the two have the same rules and starting board.
    pub fn add_variations(&mut self, other: &GameTree) -> bool {
        let names = self.tree.names().to_vec();
        let start_alike = self.tree.merge(other);
        self.tree.names_mut().clone_from_slice(&names);
        // A tree takes the first line that goes on from its end for more of its main line.
        if self.tree.main_end() != self.tree.node() {
            self.tree.make_main_line();
        }
        start_alike
    }

    /// Removes a position that was not played, and all that follows it.
    pub fn remove_variation(&mut self, node: NodeId) {
        self.at(node, GameTree::remove_variation);
    }

    /// Replaces the comments on a position. An empty text leaves none.
    pub fn set_comment(&mut self, node: NodeId, text: String) {
        let comments = Vec::from_iter(Some(text).filter(|it| !it.is_empty()));
        self.at(node, |tree| *tree.comments_mut() = comments);
    }

    fn at<T>(&mut self, node: NodeId, change: impl FnOnce(&mut GameTree) -> T) {
        self.tree.go_to(node);
        change(&mut self.tree);
        self.tree.go_to(self.tree.main_end());
    }

    fn ply(&self) -> usize {
        self.game().history().len()
    }

    fn has_chosen(&self, player: Player) -> bool {
        self.state.swap2.is_some_and(|it| it.has_chosen(player))
    }

    fn acting(&self) -> Result<Player, Refusal> {
        self.turn().ok_or(Refusal::GAME_OVER)
    }

    /// What follows a move or a choice.
    fn after_move(&mut self, mover: Player, was_running: bool) {
        let turn = self.turn();
        if let Some(clock) = self.state.clock.as_mut().filter(|_| was_running) {
            clock.after_move(mover, turn.is_some_and(|next| next != mover));
        }
        if turn.is_none() || !self.draw_offers().any(|it| it == mover) {
            self.decline_draw();
        }
    }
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
