//! Puzzles: "Win in n", longer as one succeeds.

use inarow::{Cell, Game, Rules, Status};
use inarow_match::to_move;
use inarow_worker::{Attempt, Task};

use crate::library::Library;
use crate::look::Preset;
use crate::words::{Happening, Problem};

/// The address of the daily puzzle.
pub const DAILY: &str = "#daily";

/// A puzzle is one move longer for every two points. A clean solution gains one, and a miss loses one.
const FIRST_POINTS: u8 = 2;
const MOST_POINTS: u8 = 10;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
const DAILY_GAMES: [Rules; 2] = [Rules::CONNECT_FOUR, Rules::GOMOKU];
const DAILY_MOVES: u32 = 3;

pub struct Puzzle {
    /// As it was set.
    pub start: Game,
    pub moves: u32,
    /// With the moves of the solution so far.
    pub game: Game,
    pub stage: Stage,
    /// Whether there has been no wrong move and no hint.
    is_clean: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The worker has this task, which gives the puzzle.
    Making(Task),
    /// There is no puzzle.
    Failed,
    Set,
    /// The last move is being judged.
    Judging,
    Right,
    Wrong,
    /// The last move could not be judged in time, and is taken back.
    Unsettled,
    Solved,
}

impl Puzzle {
    fn new(game: Game, task: Task) -> Self {
        Self {
            start: game.clone(),
            moves: 0,
            game,
            stage: Stage::Making(task),
            is_clean: true,
        }
    }

    /// The puzzle of winning in this position.
    pub fn of(game: Game) -> Self {
        Self::new(game, Task::Pose)
    }

    /// The same for everyone until midnight, UTC.
    pub fn daily(now: u64) -> Self {
        let seed = now / DAY_MS;
        let rules = DAILY_GAMES[seed as usize % DAILY_GAMES.len()];
        Self::new(
            Game::new(rules),
            Task::Puzzle {
                moves: DAILY_MOVES,
                seed,
            },
        )
    }

    pub fn is_set(&self) -> bool {
        self.moves > 0
    }

    pub fn takes_moves(&self) -> bool {
        matches!(
            self.stage,
            Stage::Set | Stage::Right | Stage::Wrong | Stage::Unsettled
        )
    }

    pub fn task(&self) -> Option<Task> {
        match self.stage {
            Stage::Making(task) => Some(task),
            Stage::Judging => Some(Task::Judge {
                moves: self.moves.saturating_sub(self.counted_moves()),
            }),
            _ => None,
        }
    }

    /// The moves before the last that count towards the win. They are those of whoever must make
    /// the line.
    fn counted_moves(&self) -> u32 {
        let maker = to_move(&self.start).map(|solver| self.game.rules().line_maker(solver));
        let mut movers = self.game.movers().skip(self.start.history().len());
        movers.next_back();
        let counted = movers.filter(|&mover| Some(mover) == maker);
        counted.count() as u32
    }

    /// Goes to the next stage, or to the last if the solver has won.
    fn go_on(&mut self, stage: Stage, library: &mut Library) {
        self.stage = stage;
        if matches!(self.game.status(), Status::Won { player, .. } if Some(player) == to_move(&self.start))
        {
            self.stage = Stage::Solved;
            self.score(true, library);
        }
    }

    pub(super) fn set(&mut self, made: Option<(Game, u32)>) {
        self.stage = Stage::Failed;
        if let Some((game, moves)) = made {
            (self.start, self.game, self.moves, self.stage) =
                (game.clone(), game, moves, Stage::Set);
        }
    }

    /// A puzzle of the game that is being played, if that has puzzles.
    pub fn first(played: Rules, library: &mut Library) -> Self {
        let preset = Preset::of(played).filter(|preset| preset.rules.players() == 2);
        Self::next(preset.map_or(Rules::CONNECT_FOUR, |it| it.rules), library)
    }

    pub(super) fn next(rules: Rules, library: &mut Library) -> Self {
        let moves = length(rules, points(rules, library));
        let seed = library.fresh_number();
        Self::new(Game::new(rules), Task::Puzzle { moves, seed })
    }

    pub(super) fn attempt(
        &mut self,
        cell: Cell,
        library: &mut Library,
    ) -> Result<Happening, Problem> {
        if !self.takes_moves() {
            return Ok(Happening::Nothing);
        }
        let tried = self.game.play(cell);
        if tried.is_ok() {
            self.go_on(Stage::Judging, library);
        }
        Happening::of_move(self.game.rules(), cell, tried.map(drop))
    }

    pub(super) fn judge(&mut self, attempt: &Attempt, library: &mut Library) -> Happening {
        if let Attempt::Right(replies) = attempt {
            let mut happening = Happening::Nothing;
            for &reply in replies {
                happening = (self.game.play(reply)).map_or(happening, |_| Happening::Played);
            }
            self.go_on(Stage::Right, library);
            return happening;
        }
        self.game.undo();
        if *attempt == Attempt::Unsettled {
            self.stage = Stage::Unsettled;
        } else {
            self.stage = Stage::Wrong;
            self.score(false, library);
        }
        Happening::Nothing
    }

    /// Only the first outcome of a puzzle counts.
    pub(super) fn score(&mut self, is_solved: bool, library: &mut Library) {
        let (rules, was_clean) = (self.game.rules(), std::mem::take(&mut self.is_clean));
        let Some(Preset { name, .. }) = Preset::of(rules).filter(|_| was_clean) else {
            return;
        };
        let points = points(rules, library);
        // A puzzle that is shorter than one's points ask for earns nothing.
        let gain = u8::from(self.moves >= length(rules, points));
        let points = if is_solved {
            points + gain
        } else {
            points.saturating_sub(1)
        };
        library.change_settings(|settings| {
            settings.puzzles.retain(|(game, _)| game != name);
            settings.puzzles.push((name.to_owned(), points));
        });
    }
}

/// The length of the win that so many points ask for. With none, it takes one turn.
fn length(rules: Rules, points: u8) -> u32 {
    rules.moves_per_turn() as u32 + u32::from(points / 2)
}

fn points(rules: Rules, library: &Library) -> u8 {
    let name = Preset::of(rules).map(|preset| preset.name);
    let mut all = library.settings().puzzles.into_iter();
    let points = all.find(|(game, _)| Some(&**game) == name);
    points.map_or(FIRST_POINTS, |(_, points)| points.min(MOST_POINTS))
}
