//! Turns each task into calls on the engine that take one slice of time.

use std::error::Error;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use inarow::analysis::{self, Analyzer, PendingReview, Reason};
use inarow::enumerate::{self, Format};
use inarow::search::Budget;
use inarow::{Cell, Game, Level, Rules};

use crate::analysing::Analysing;
use crate::puzzles::{self, Making};
use crate::{Answer, Endings, Hint, Host, Listing, Task};

/// The worker hears of a new request only between slices.
const SLICE: Duration = Duration::from_millis(100);

const MOVE_TIME: Duration = Duration::from_secs(1);
const REVIEW_TIME: Duration = Duration::from_secs(10);
/// Puzzles take a second or two. This is for positions from a link, and for very slow machines.
const PUZZLE_TIME: Duration = Duration::from_secs(30);

pub type Fallible<T> = Result<T, Box<dyn Error>>;

pub struct Job {
    work: Work,
    deadline: Duration,
}

enum Work {
    Move(Game, Level, u64),
    Hint(Game, u64),
    Analysis(Box<Analysing>),
    Review(Box<PendingReview>),
    Puzzle(Making),
    Pose(Game),
    Judge(Game, u32),
    Count(Game),
    List(Listing),
}

impl Job {
    pub fn new(task: Task, game: Game, host: &dyn Host) -> Fallible<Self> {
        let (work, time) = match task {
            Task::Move(level) => (Work::Move(game, level, host.seed()), MOVE_TIME),
            Task::Hint => (Work::Hint(game, host.seed()), MOVE_TIME),
            Task::Analyse { seconds } => (
                Work::Analysis(Analysing::new(game).into()),
                Duration::from_secs(seconds.into()),
            ),
            Task::Review => (Work::Review(PendingReview::new(&game)?.into()), REVIEW_TIME),
            Task::Puzzle { moves, seed } => (
                Work::Puzzle(Making::new(game.rules(), moves, seed)),
                PUZZLE_TIME,
            ),
            Task::Pose => (Work::Pose(game), PUZZLE_TIME),
            Task::Judge { moves } => (Work::Judge(game, moves), PUZZLE_TIME),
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
    ) -> Fallible<ControlFlow<Answer, Option<Answer>>> {
        let (clock, start) = (|| host.now(), host.now());
        let budget = |time| Budget::unlimited().with_time(time, &clock);
        // A search that is cut short has used most of its slice.
        let has_time_left = || clock() < start + SLICE / 2;
        let deadline = self.deadline;
        let is_late = || clock() + SLICE / 2 > deadline;
        let is_shown = matches!(self.work, Work::Analysis(_) | Work::Review(_));
        let (answer, is_done) = match &mut self.work {
            // Only the best level goes on from where it was. The others need less than a slice.
            Work::Move(game, level, seed) if *level != Level::Best => {
                let cell =
                    analyzer
                        .opponent()
                        .best_move(game, *level, *seed, &mut budget(MOVE_TIME))?;
                (Answer::Move(cell), true)
            }
            Work::Move(game, level, seed) => {
                let cell =
                    analyzer
                        .opponent()
                        .best_move(game, *level, *seed, &mut budget(SLICE))?;
                (Answer::Move(cell), has_time_left())
            }
            Work::Hint(game, seed) => {
                let cell =
                    analyzer
                        .opponent()
                        .best_move(game, Level::Best, *seed, &mut budget(SLICE))?;
                if !has_time_left() && !is_late() {
                    return Ok(Continue(None));
                }
                (
                    Answer::Hint(explain(analyzer, game, cell, &mut budget(SLICE))?),
                    true,
                )
            }
            Work::Analysis(analysing) => {
                let analysis = analysing.advance(analyzer, &mut budget(SLICE));
                let is_complete = analysis.is_complete;
                (Answer::Analysed(analysis), is_complete)
            }
            Work::Review(review) => {
                let mut is_done = false;
                while !is_done && has_time_left() {
                    let share = deadline.saturating_sub(clock()) / review.turns_left();
                    is_done = review.advance(analyzer, &mut budget(share.min(SLICE)));
                }
                (Answer::Reviewed(review.review()), is_done)
            }
            Work::Puzzle(making) => making.advance()?,
            Work::Pose(game) => puzzles::pose(analyzer, game, &mut budget(SLICE)),
            Work::Judge(game, moves) => puzzles::judge(analyzer, game, *moves, &mut budget(SLICE))?,
            Work::Count(game) => (count(game)?, true),
            Work::List(listing) => (list(*listing, host)?, true),
        };
        Ok(if is_done || is_late() {
            Break(answer)
        } else {
            Continue(is_shown.then_some(answer))
        })
    }
}

fn explain(
    analyzer: &mut Analyzer,
    game: &Game,
    cell: Cell,
    budget: &mut Budget,
) -> Fallible<Hint> {
    let mut after = game.clone();
    after.play(cell)?;
    let verdict = analyzer.solver().verdict(&after, budget).ok();
    let outcome = verdict
        .zip(after.at(cell))
        .and_then(|(verdict, mover)| analysis::Outcome::of(verdict, mover));
    Ok(Hint {
        cell,
        reason: Reason::of(game, cell),
        outcome: outcome.map(analysis::Outcome::with_the_move),
    })
}

fn count(game: &mut Game) -> Fallible<Answer> {
    let moves = game.legal_moves();
    let endings = |cell: Cell| -> Fallible<_> {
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
        .collect::<Fallible<_>>()
        .map(Answer::Counted)
}

fn list(listing: Listing, host: &dyn Host) -> Fallible<Answer> {
    let format = match listing {
        Listing::Csv => Format::Csv,
        Listing::Sql => Format::Sql,
    };
    let mut file = Vec::new();
    enumerate::write_games(Rules::TIC_TAC_TOE, format, &mut file)?;
    Ok(Answer::File(listing, host.publish(&file)))
}
