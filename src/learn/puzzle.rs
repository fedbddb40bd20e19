//! A position with a goal, and the attempts at it.

use inarow::analysis::Goal;
use inarow::{Cell, Game, Link, Player, Rules, Status};
use inarow_match::to_move;
use inarow_worker::{Attempt, Hint, Task};

use super::lessons::Lesson;
use super::points;
use crate::library::Library;
use crate::preset::Preset;
use crate::words::{Happening, Problem};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
const DAILY_GAMES: [Rules; 2] = [Rules::CONNECT_FOUR, Rules::GOMOKU];
const DAILY_MOVES: u32 = 3;

#[derive(Clone)]
pub struct Puzzle {
    pub source: Source,
    /// As it was set.
    pub start: Game,
    pub goal: Option<Goal>,
    /// Whether one right turn solves it. Otherwise the game is played to its end.
    pub once: bool,
    /// With the moves of the solution so far.
    pub game: Game,
    pub stage: Stage,
    /// Whether there has been no wrong move and no hint.
    is_clean: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// It was made for the learner, or came as a link.
    Position,
    Daily,
    /// The step in this place.
    Lesson(Lesson, usize),
    /// The learner's mistake with this link.
    Mistake(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The worker has this task, which gives the puzzle.
    Making(Task),
    /// There is no puzzle.
    Failed,
    Set,
    /// The last move is being judged.
    Judging,
    Right,
    /// This move was taken back, because of that reply.
    Wrong(Cell, Vec<Hint>),
    /// The last move could not be judged in time, and is taken back.
    Unsettled,
    Solved,
}

impl Puzzle {
    fn making(source: Source, game: Game, task: Task) -> Self {
        Self {
            source,
            start: game.clone(),
            goal: None,
            once: false,
            game,
            stage: Stage::Making(task),
            is_clean: true,
        }
    }

    fn given(source: Source, game: Game, goal: Goal, once: bool) -> Self {
        Self {
            goal: Some(goal),
            once,
            stage: Stage::Set,
            ..Self::making(source, game, Task::Pose)
        }
    }

    /// The puzzle of winning in this position.
    pub fn of(game: Game) -> Self {
        Self::making(Source::Position, game, Task::Pose)
    }

    /// The same for everyone until midnight, UTC.
    pub(super) fn daily(now: u64) -> Self {
        let (seed, moves) = (now / DAY_MS, DAILY_MOVES);
        let rules = DAILY_GAMES[seed as usize % DAILY_GAMES.len()];
        Self::making(
            Source::Daily,
            Game::new(rules),
            Task::Puzzle { moves, seed },
        )
    }

    /// A puzzle of the game that is being played, if that has puzzles.
    pub(super) fn first(played: Rules, library: &mut Library) -> Self {
        let preset = Preset::of(played).filter(|preset| preset.rules.players() == 2);
        Self::next(preset.map_or(Rules::CONNECT_FOUR, |it| it.rules), library)
    }

    pub(super) fn next(rules: Rules, library: &mut Library) -> Self {
        let (moves, seed) = (
            points::length(rules, &library.progress()),
            library.fresh_number(),
        );
        Self::making(
            Source::Position,
            Game::new(rules),
            Task::Puzzle { moves, seed },
        )
    }

    pub(super) fn of_lesson(lesson: Lesson, place: usize) -> Option<Self> {
        let step = lesson.steps().into_iter().nth(place)?;
        let source = Source::Lesson(lesson, place);
        Some(Self::given(source, step.game()?, step.goal, step.once))
    }

    /// The learner's mistake that comes after the one with this link, or else the first.
    pub(super) fn of_mistake(after: Option<&str>, library: &Library) -> Option<Self> {
        let all = library.progress().mistakes;
        let later = all.iter().skip_while(|it| Some(&*it.link) != after).skip(1);
        later.chain(&all).find_map(|it| {
            let game = it.link.parse::<Link>().ok()?.game;
            to_move(&game).filter(|_| game.rules().players() == 2)?;
            let (source, once) = (
                Source::Mistake(it.link.clone()),
                matches!(it.goal, Goal::Hold(_)),
            );
            Some(Self::given(source, game, it.goal, once))
        })
    }

    pub fn solver(&self) -> Option<Player> {
        to_move(&self.start)
    }

    pub fn takes_moves(&self) -> bool {
        matches!(
            self.stage,
            Stage::Set | Stage::Right | Stage::Wrong(..) | Stage::Unsettled
        )
    }

    pub fn task(&self) -> Option<Task> {
        match self.stage {
            Stage::Making(task) => Some(task),
            Stage::Judging => self.goal_left().map(Task::Judge),
            _ => None,
        }
    }

    /// What is asked of the next move, or of the one that is being judged. A win counts the moves
    /// of whoever must make the line.
    pub fn goal_left(&self) -> Option<Goal> {
        let Goal::Win(moves) = self.goal? else {
            return self.goal;
        };
        let maker = self.game.rules().line_maker(self.solver()?);
        let mut players = self.game.movers().skip(self.start.history().len());
        if self.stage == Stage::Judging {
            players.next_back();
        }
        let made = players.filter(|&player| player == maker).count();
        Some(Goal::Win(moves.saturating_sub(made as u32)))
    }

    pub(super) fn set(&mut self, made: Option<(Game, u32)>) {
        self.stage = Stage::Failed;
        if let Some((game, moves)) = made {
            *self = Self::given(self.source.clone(), game, Goal::Win(moves), false);
        }
    }

    pub(super) fn attempt(
        &mut self,
        cell: Cell,
        library: &mut Library,
    ) -> Result<Happening, Problem> {
        if !self.takes_moves() {
            return Ok(Happening::Nothing);
        }
        let tried = self.game.play(cell).map(drop);
        if matches!(self.game.status(), Status::Won { player, .. } if Some(player) == self.solver())
        {
            self.solve(library);
        } else if tried.is_ok() {
            self.stage = Stage::Judging;
        }
        Happening::of_move(self.game.rules(), cell, tried)
    }

    pub(super) fn judge(&mut self, attempt: Attempt, library: &mut Library) -> Happening {
        let tried = self.game.history().last().copied();
        match (attempt, tried) {
            (Attempt::Right(replies), _) => return self.go_on(&replies, library),
            (Attempt::Wrong(replies), Some(cell)) => {
                self.stage = Stage::Wrong(cell, replies);
                self.count(false, library);
            }
            _ => self.stage = Stage::Unsettled,
        }
        self.game.undo();
        Happening::Nothing
    }

    fn go_on(&mut self, replies: &[Cell], library: &mut Library) -> Happening {
        let mut happening = Happening::Nothing;
        for &reply in replies.iter().filter(|_| !self.once) {
            happening = (self.game.play(reply)).map_or(happening, |_| Happening::Played);
        }
        self.stage = Stage::Right;
        if to_move(&self.game) != self.solver() {
            self.solve(library);
        }
        happening
    }

    fn solve(&mut self, library: &mut Library) {
        self.stage = Stage::Solved;
        self.count(true, library);
    }

    /// Records that it was solved, or that the learner went wrong or needed a hint.
    pub(super) fn count(&mut self, is_solved: bool, library: &mut Library) {
        let is_clean = std::mem::take(&mut self.is_clean) && is_solved;
        library.change_progress(|progress| match (&self.source, self.goal) {
            (Source::Position | Source::Daily, Some(Goal::Win(moves))) => {
                points::count(&self.start, moves, is_clean, progress);
            }
            (Source::Lesson(lesson, place), _)
                if is_solved && place + 1 == lesson.steps().len() =>
            {
                progress.add_lesson(lesson.id);
            }
            (Source::Mistake(link), _) if is_clean => {
                progress.mistakes.retain(|it| it.link != *link);
            }
            _ => {}
        });
    }
}
