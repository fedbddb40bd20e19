//! Puzzles: "Win in n", longer as one succeeds.

use inarow::{Cell, Game, Rules, Status};
use inarow_worker::{Attempt, Task};

use super::{Happening, Problem, State};
use crate::look::Preset;

/// A puzzle is one move longer for every two points. A clean solution gains one, and a miss loses one.
const FIRST_POINTS: u8 = 2;
const MOST_POINTS: u8 = 10;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
const DAILY_GAMES: [Rules; 2] = [Rules::CONNECT_FOUR, Rules::GOMOKU];
const DAILY_MOVES: u32 = 3;

#[derive(Clone)]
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
    pub(super) fn of(game: Game) -> Self {
        Self::new(game, Task::Pose)
    }

    /// The same for everyone until midnight, UTC.
    pub(super) fn daily(now: u64) -> Self {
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

    pub(super) fn task(&self) -> Option<Task> {
        let made = (self.game.history().len() - self.start.history().len()) as u32 / 2;
        match self.stage {
            Stage::Making(task) => Some(task),
            Stage::Judging => Some(Task::Judge {
                moves: self.moves.saturating_sub(made),
            }),
            _ => None,
        }
    }

    pub(super) fn set(&mut self, made: Option<(Game, u32)>) {
        self.stage = Stage::Failed;
        if let Some((game, moves)) = made {
            (self.start, self.game, self.moves, self.stage) =
                (game.clone(), game, moves, Stage::Set);
        }
    }
}

impl State {
    /// A puzzle of the game that is being played, if that has puzzles.
    pub(super) fn first_puzzle(&mut self) {
        let played = Preset::of(self.table.rules()).filter(|preset| preset.rules.players() == 2);
        self.next_puzzle(played.map_or(Rules::CONNECT_FOUR, |preset| preset.rules));
    }

    pub(super) fn next_puzzle(&mut self, rules: Rules) {
        let moves = 1 + u32::from(self.puzzle_points(rules) / 2);
        let task = Task::Puzzle {
            moves,
            seed: self.fresh_number(),
        };
        self.puzzle = Some(Puzzle::new(Game::new(rules), task));
    }

    pub(super) fn attempt_puzzle(&mut self, cell: Cell) -> Result<(), Problem> {
        let Some(puzzle) = self.puzzle.as_mut().filter(|puzzle| puzzle.takes_moves()) else {
            return Ok(());
        };
        match puzzle.game.play(cell) {
            Ok(Status::Won { .. }) => {
                puzzle.stage = Stage::Solved;
                self.score_puzzle(true);
            }
            Ok(_) => puzzle.stage = Stage::Judging,
            Err(error) => return self.refuse(cell, error),
        }
        self.announce(Happening::Played);
        Ok(())
    }

    pub(super) fn take_judgement(&mut self, attempt: Attempt) {
        let Some(puzzle) = &mut self.puzzle else {
            return;
        };
        if matches!(attempt, Attempt::Right(reply) if puzzle.game.play(reply).is_ok()) {
            puzzle.stage = Stage::Right;
            self.announce(Happening::Played);
        } else if attempt == Attempt::Unsettled {
            puzzle.game.undo();
            puzzle.stage = Stage::Unsettled;
        } else {
            puzzle.game.undo();
            puzzle.stage = Stage::Wrong;
            self.score_puzzle(false);
        }
    }

    /// Only the first outcome of a puzzle counts.
    pub(super) fn score_puzzle(&mut self, is_solved: bool) {
        let Some(puzzle) = self.puzzle.as_mut().filter(|puzzle| puzzle.is_clean) else {
            return;
        };
        puzzle.is_clean = false;
        let (rules, moves) = (puzzle.game.rules(), puzzle.moves);
        let Some(Preset { name, .. }) = Preset::of(rules) else {
            return;
        };
        let points = self.puzzle_points(rules);
        // A puzzle that is shorter than one's points ask for earns nothing.
        let gain = u8::from(2 * moves > points.into());
        let points = if is_solved {
            points + gain
        } else {
            points.saturating_sub(1)
        };
        self.change_settings(|settings| {
            settings.puzzles.retain(|(game, _)| game != name);
            settings.puzzles.push((name.to_owned(), points));
        });
    }

    fn puzzle_points(&self, rules: Rules) -> u8 {
        let name = Preset::of(rules).map(|preset| preset.name);
        let points = self
            .settings
            .puzzles
            .iter()
            .find(|(game, _)| Some(&**game) == name);
        points.map_or(FIRST_POINTS, |&(_, points)| points.min(MOST_POINTS))
    }
}
