//! A game, the people and computers who play it, and their running score.

use inarow::{Cell, Game, Level, Link, MoveError, Player, Rules, Seat, Status};

use super::Timeline;
use crate::stored::{Score, StoredGame};

#[derive(Clone)]
pub struct Table {
    timeline: Timeline,
    /// One for each player.
    seats: Vec<Seat>,
    score: Score,
}

impl Default for Table {
    fn default() -> Self {
        let seats = [Seat::Person, Seat::Computer(Level::Medium)];
        Self::new(Game::new(Rules::TIC_TAC_TOE), &seats)
    }
}

impl Table {
    /// Seats beyond those given are like the last one given, or people if none is.
    pub fn new(game: Game, seats: &[Seat]) -> Self {
        let players = game.rules().players();
        let mut seats = seats.to_vec();
        seats.resize(players, seats.last().copied().unwrap_or(Seat::Person));
        Self {
            timeline: Timeline::new(game),
            seats,
            score: Score::new(players),
        }
    }

    pub fn restore(stored: StoredGame) -> Self {
        let mut table = Self::new(stored.link.game, &stored.link.seats);
        table.timeline.go_to(stored.ply);
        table.score = stored.score;
        table
    }

    pub fn to_stored(&self) -> StoredGame {
        StoredGame {
            link: self.link_to(self.timeline.whole()),
            ply: self.timeline.ply(),
            score: self.score.clone(),
        }
    }

    /// The link to the position shown.
    pub fn link(&self) -> String {
        self.link_to(self.game().clone()).to_string()
    }

    /// The link to the end of the game, whichever position is shown.
    pub fn whole_link(&self) -> String {
        self.link_to(self.timeline.whole()).to_string()
    }

    fn link_to(&self, game: Game) -> Link {
        Link::new(game, &self.seats)
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub fn rules(&self) -> Rules {
        self.game().rules()
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    /// Whether there is anything here to lose.
    pub fn is_begun(&self) -> bool {
        !self.timeline.line().is_empty() || self.score != Score::new(self.seats.len())
    }

    fn seat_to_move(&self) -> Option<Seat> {
        let player = self.timeline.to_move()?;
        self.seats.get(seat_index(player)).copied()
    }

    pub fn is_persons_turn(&self) -> bool {
        self.seat_to_move() == Some(Seat::Person)
    }

    fn is_computers_turn(&self) -> bool {
        matches!(self.seat_to_move(), Some(Seat::Computer(_)))
    }

    pub fn computer_should_move(&self) -> bool {
        self.is_computers_turn() && self.timeline.is_at_end()
    }

    /// In an earlier position a computer waits to be asked, since its move would wipe out the rest.
    pub fn is_paused(&self) -> bool {
        self.is_computers_turn() && !self.timeline.is_at_end()
    }

    /// Plays at `cell`, or with gravity in its column.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.timeline
            .play(self.timeline.target(cell).unwrap_or(cell))?;
        self.count_result();
        Ok(())
    }

    /// Whether undo and redo stop at the position `offset` moves after the one shown: they stop at
    /// people's turns, or at every turn if no person plays.
    fn is_stop(&self, offset: isize) -> bool {
        let timeline = &self.timeline;
        let last_mover = timeline.line()[..timeline.ply()].last();
        let next = match last_mover.and_then(|&cell| self.game().at(cell)) {
            Some(mover) => seat_index(mover) + 1,
            None => timeline.to_move().map_or(0, seat_index),
        };
        let seat = (next as isize + offset).rem_euclid(self.seats.len() as isize);
        self.seats[seat as usize] == Seat::Person || !self.seats.contains(&Seat::Person)
    }

    fn undo_steps(&self) -> Option<usize> {
        (1..=self.timeline.ply()).find(|&steps| self.is_stop(-(steps as isize)))
    }

    pub fn can_undo(&self) -> bool {
        self.undo_steps().is_some()
    }

    /// Goes back to a person's last turn.
    pub fn undo(&mut self) {
        if let Some(steps) = self.undo_steps() {
            self.timeline.go_to(self.timeline.ply() - steps);
            self.count_result();
        }
    }

    /// Goes forward to a person's next turn.
    pub fn redo(&mut self) {
        let steps = (1..=self.seats.len()).find(|&steps| self.is_stop(steps as isize));
        if let Some(steps) = steps.filter(|_| !self.timeline.is_at_end()) {
            self.timeline.go_to(self.timeline.ply() + steps);
            self.count_result();
        }
    }

    /// Looks at another position of this game. Unlike undo, it takes no point back.
    pub fn go_to(&mut self, ply: usize) {
        self.timeline.go_to(ply);
        if self.timeline.to_move().is_none() {
            self.count_result();
        }
    }

    /// Drops every move after the first `ply`, so that the game goes on from there.
    pub fn play_on_from(&mut self, ply: usize) {
        self.timeline.go_to(ply);
        self.timeline.cut();
        self.count_result();
    }

    pub fn start_again(&mut self) {
        self.timeline = Timeline::new(Game::new(self.rules()));
        self.score.keep();
    }

    /// Changes who plays. The game goes on, and the score starts again.
    pub fn seat(&mut self, seats: Vec<Seat>) {
        if seats.len() == self.seats.len() && seats != self.seats {
            self.seats = seats;
            self.reset_score();
            if self.is_paused() {
                self.timeline.cut();
            }
        }
    }

    pub fn reset_score(&mut self) {
        self.score = Score::new(self.seats.len());
    }

    fn count_result(&mut self) {
        self.score.count(match self.game().status() {
            Status::Turn { .. } => None,
            Status::Won { player, .. } => Some(player.number()),
            Status::Draw => Some(Score::NOBODY),
        });
    }
}

pub fn seat_index(player: Player) -> usize {
    usize::from(player.number()) - 1
}
