//! Turns each task into calls on the engine that take one slice of time.

use std::error::Error;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use inarow::analysis::{Analyzer, MoveValue, PendingAnalysis, PendingReview};
use inarow::enumerate::{self, Format};
use inarow::search::{Budget, Verdict};
use inarow::{Cell, Game, Level, Rules};

use crate::{Answer, Endings, Host, Listing, Solved, Task, Valued};

/// The worker hears of a new request only between slices.
const SLICE: Duration = Duration::from_millis(100);

const MOVE_TIME: Duration = Duration::from_secs(1);
/// After this the worker rests, to spare the battery.
const ANALYSIS_TIME: Duration = Duration::from_secs(30);
const REVIEW_TIME: Duration = Duration::from_secs(10);
/// For a verdict and its line.
const SOLVE_TIME: Duration = Duration::from_secs(30);

/// How many of the unproved moves get an estimate.
const ESTIMATES: usize = 3;

type Outcome<T> = Result<T, Box<dyn Error>>;

pub struct Job {
    work: Work,
    deadline: Duration,
}

enum Work {
    Move(Game, Level, u64),
    Analysis(PendingAnalysis),
    Review(Box<PendingReview>),
    /// The position at the end of the line so far.
    Solution(Game, Solved),
    Count(Game),
    List(Listing),
}

impl Job {
    pub fn new(task: Task, game: Game, host: &dyn Host) -> Outcome<Self> {
        let (work, time) = match task {
            Task::Move(level) => (Work::Move(game, level, host.seed()), MOVE_TIME),
            Task::Analyse => (
                Work::Analysis(PendingAnalysis::new(&game, ESTIMATES)),
                ANALYSIS_TIME,
            ),
            Task::Review => (Work::Review(PendingReview::new(&game)?.into()), REVIEW_TIME),
            Task::Solve => {
                let (verdict, line) = (Verdict::Unknown, Vec::new());
                (Work::Solution(game, Solved { verdict, line }), SOLVE_TIME)
            }
            Task::Count => (Work::Count(game), Duration::ZERO),
            Task::List(listing) => (Work::List(listing), Duration::ZERO),
        };
        let deadline = host.now() + time;
        Ok(Self { work, deadline })
    }

    /// The last answer, or else whatever is worth showing until then.
    pub fn slice(
        &mut self,
        analyzer: &mut Analyzer,
        host: &dyn Host,
    ) -> Outcome<ControlFlow<Answer, Option<Answer>>> {
        let (clock, start) = (|| host.now(), host.now());
        let budget = |time| Budget::unlimited().with_time(time, &clock);
        let is_shown = matches!(self.work, Work::Analysis(_) | Work::Review(_));
        let (answer, is_done) = match &mut self.work {
            Work::Move(game, level, seed) => {
                // Only the best level goes on from where it was. The others need less than a slice.
                let is_sliced = *level == Level::Best;
                let budget = &mut budget(if is_sliced { SLICE } else { MOVE_TIME });
                let cell = analyzer.opponent().best_move(game, *level, *seed, budget)?;
                // A search that is cut short has used most of its slice.
                (
                    Answer::Move(cell),
                    !is_sliced || clock() < start + SLICE / 2,
                )
            }
            Work::Analysis(analysis) => {
                let is_done = analysis.advance(analyzer, &mut budget(SLICE), &mut |_| {});
                let valued = analysis.moves().iter().filter_map(valued);
                (Answer::Analysed(valued.collect()), is_done)
            }
            Work::Review(review) => {
                let mut is_done = false;
                while !is_done && clock() < start + SLICE / 2 {
                    let share = self.deadline.saturating_sub(clock()) / review.turns_left();
                    is_done = review.advance(analyzer, &mut budget(share.min(SLICE)));
                }
                (Answer::Reviewed(review.review()), is_done)
            }
            Work::Solution(game, solved) => {
                let is_done = solve(analyzer, game, solved, &mut budget(SLICE))?;
                (Answer::Solved(solved.clone()), is_done)
            }
            Work::Count(game) => (count(game)?, true),
            Work::List(listing) => (list(*listing, host)?, true),
        };
        Ok(if is_done || clock() + SLICE / 2 > self.deadline {
            Break(answer)
        } else {
            Continue(is_shown.then_some(answer))
        })
    }
}

fn valued(it: &MoveValue) -> Option<Valued> {
    Some(Valued {
        cell: it.cell,
        value: it.value?,
    })
}

/// Finds the verdict, and then plays its line on `game`. Returns whether that has ended.
fn solve(
    analyzer: &mut Analyzer,
    game: &mut Game,
    solved: &mut Solved,
    budget: &mut Budget,
) -> Outcome<bool> {
    loop {
        let solution = analyzer.solver().solve(game, budget)?;
        if solved.line.is_empty() && solution.verdict != Verdict::Unknown {
            solved.verdict = solution.verdict;
        }
        match solution.best {
            _ if !solution.verdict.is_settled() => return Ok(false),
            None => return Ok(true),
            Some(cell) => {
                game.play(cell)?;
                solved.line.push(cell);
            }
        }
    }
}

fn count(game: &mut Game) -> Outcome<Answer> {
    let moves = game.legal_moves();
    let endings = |cell: Cell| -> Outcome<_> {
        game.play(cell)?;
        let counts = enumerate::count(game)?;
        game.undo();
        let endings = Endings {
            x_wins: counts.x_wins.try_into()?,
            o_wins: counts.o_wins.try_into()?,
            draws: counts.draws.try_into()?,
        };
        Ok((cell, endings))
    };
    moves
        .into_iter()
        .map(endings)
        .collect::<Outcome<_>>()
        .map(Answer::Counted)
}

fn list(listing: Listing, host: &dyn Host) -> Outcome<Answer> {
    let format = match listing {
        Listing::Csv => Format::Csv,
        Listing::Sql => Format::Sql,
    };
    let mut file = Vec::new();
    enumerate::write_games(Rules::TIC_TAC_TOE, format, &mut file)?;
    Ok(Answer::File(listing, host.publish(&file)))
}
