//! Turns each task into calls on the engine that take one slice of time.

use std::error::Error;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use inarow::analysis::{Analyzer, Goal, Outcome, PendingReview, Review};
use inarow::enumerate::{self, Format};
use inarow::search::{Budget, Slice};
use inarow::{Cell, Game, Level, Player, Rules};

use crate::analysing::Analysing;
use crate::hints::explain;
use crate::puzzles::{self, Making};
use crate::{Answer, Endings, Explanation, Host, Listing, Request, Task, reviewing};

const MOVE_TIME: Duration = Duration::from_secs(1);
/// More would drain a battery for little gain.
const PONDER_TIME: Duration = Duration::from_secs(10);
/// For proving what a hinted move is worth.
const EXPLAINING_TIME: Duration = Duration::from_millis(100);
const REVIEW_TIME: Duration = Duration::from_secs(10);
/// On a slow or busy machine a review goes on until it has had so many nodes, but no longer than this.
const REVIEW_NODES: u64 = 1_000_000;
const LONGEST_REVIEW: Duration = Duration::from_mins(1);
/// For explaining one mistake, whose values are proved already.
const MISTAKE_NODES: u64 = 100_000;
/// Puzzles take a second or two. This is for positions from a link, and for very slow machines.
const PUZZLE_TIME: Duration = Duration::from_secs(30);

pub type Fallible<T> = Result<T, Box<dyn Error>>;

pub struct Job {
    work: Work,
    deadline: Duration,
}

enum Work {
    Move(Game, Level, u64),
    Ponder(Game),
    Stones(Game, u64),
    Side(Game),
    Draw(Game, Player),
    Hint(Game, u64),
    Solution(Game, Goal),
    Analysis(Box<Analysing>),
    /// With the nodes that it has had.
    Review(Game, Box<PendingReview>, u64),
    Explanations(Game, Review, Vec<Explanation>),
    Puzzle(Making),
    Pose(Game),
    Judge(Game, Goal),
    Count(Game),
    List(Listing),
}

impl Job {
    pub fn new(request: Request, host: &dyn Host) -> Fallible<Self> {
        let game = request.game;
        let (work, time) = match request.task {
            Task::Move(level) => (Work::Move(game, level, host.seed()), MOVE_TIME),
            Task::Ponder => (Work::Ponder(game), PONDER_TIME),
            Task::Swap2Stones => (Work::Stones(game, host.seed()), MOVE_TIME),
            Task::Swap2Side => (Work::Side(game), MOVE_TIME),
            Task::Draw(player) => (Work::Draw(game, player), MOVE_TIME),
            Task::Hint => (Work::Hint(game, host.seed()), MOVE_TIME),
            Task::Solution(goal) => (Work::Solution(game, goal), PUZZLE_TIME),
            Task::Analyse { seconds } => (
                Work::Analysis(Analysing::new(game).into()),
                Duration::from_secs(seconds.into()),
            ),
            Task::Review => {
                let pending = PendingReview::new(&game)?.into();
                (Work::Review(game, pending, 0), REVIEW_TIME)
            }
            Task::Puzzle { moves, seed } => (
                Work::Puzzle(Making::new(game.rules(), moves, seed)),
                PUZZLE_TIME,
            ),
            Task::Pose => (Work::Pose(game), PUZZLE_TIME),
            Task::Judge(goal) => (Work::Judge(game, goal), PUZZLE_TIME),
            Task::Count => (Work::Count(game), Duration::ZERO),
            Task::List(listing) => (Work::List(listing), Duration::ZERO),
        };
        let most = request.most_ms.map(|ms| Duration::from_millis(ms.into()));
        let deadline = host.now() + time.min(most.unwrap_or(time));
        Ok(Self { work, deadline })
    }

    /// The last answer, or else whatever is worth showing until then.
    pub fn slice(
        &mut self,
        analyzer: &mut Analyzer,
        host: &dyn Host,
    ) -> Fallible<ControlFlow<Answer, Option<Answer>>> {
        let clock = || host.now();
        let within = |time| Budget::unlimited().with_time(time, &clock);
        let budget = &mut within(self.deadline.saturating_sub(clock()));
        let is_shown = matches!(self.work, Work::Analysis(_));
        let Slice { answer, is_last } = match &mut self.work {
            Work::Move(game, level, seed) => {
                let mut search = |budget: &mut Budget| {
                    let cell = analyzer.opponent().best_move(game, *level, *seed, budget)?;
                    Ok(Answer::Move(cell))
                };
                // Only the best level goes on from where it was. The others need less than a slice.
                if *level != Level::Best {
                    return search(budget).map(Break);
                }
                budget.slice(search)
            }
            // The search for the person's best move fills the tables for the answers to it.
            Work::Ponder(game) => budget.slice(|budget| {
                analyzer
                    .opponent()
                    .best_move(game, Level::Best, 0, budget)?;
                Ok(Answer::Pondered)
            }),
            Work::Stones(game, seed) => budget.slice(|budget| {
                let stones = analyzer.opponent().swap2_stones(game, *seed, budget);
                Ok(Answer::Stones(stones))
            }),
            Work::Side(game) => budget
                .slice(|budget| Ok(Answer::Side(analyzer.opponent().swap2_side(game, budget)))),
            Work::Draw(game, player) => budget.slice(|budget| {
                let accepts = analyzer.opponent().accepts_draw(game, *player, budget);
                Ok(Answer::Draw(accepts))
            }),
            Work::Hint(game, seed) => {
                let opponent = analyzer.opponent();
                let slice =
                    budget.slice(|budget| opponent.best_move(game, Level::Best, *seed, budget));
                if !slice.is_last {
                    return Ok(Continue(None));
                }
                let hint = explain(analyzer, game, slice.answer?, &mut within(EXPLAINING_TIME))?;
                return Ok(Break(Answer::Hint(hint)));
            }
            Work::Solution(game, goal) => {
                let slice = budget.slice(|budget| analyzer.solution(game, *goal, budget));
                if !slice.is_last {
                    return Ok(Continue(None));
                }
                let cell = slice.answer?.ok_or("no proof in time")?;
                let mut hint = explain(analyzer, game, cell, &mut within(EXPLAINING_TIME))?;
                let proved = matches!(goal, Goal::Win(_)).then_some(Outcome::Win(None));
                hint.outcome = hint.outcome.or(proved);
                return Ok(Break(Answer::Hint(hint)));
            }
            Work::Analysis(analysing) => {
                budget.slice(|budget| Ok(Answer::Analysed(analysing.advance(analyzer, budget))))
            }
            Work::Review(game, pending, nodes) => {
                if *nodes < REVIEW_NODES {
                    let latest = self.deadline + LONGEST_REVIEW.saturating_sub(REVIEW_TIME);
                    *budget = within(latest.saturating_sub(clock()));
                }
                let (is_last, review) = (pending.slice(analyzer, budget), pending.review());
                *nodes += budget.nodes();
                if is_last {
                    self.work = Work::Explanations(game.clone(), review.clone(), Vec::new());
                }
                return Ok(Continue(Some(Answer::Reviewed(review, Vec::new()))));
            }
            Work::Explanations(game, review, found) => {
                let Some(mistake) = review.mistakes.get(found.len()) else {
                    return Ok(Break(Answer::Reviewed(review.clone(), found.clone())));
                };
                let budget = &mut Budget::unlimited().with_nodes(MISTAKE_NODES);
                found.push(reviewing::explain(analyzer, game, mistake, budget)?);
                return Ok(Continue(None));
            }
            Work::Puzzle(making) => {
                let Slice { answer, is_last } = making.advance()?;
                Slice {
                    answer: Ok(answer),
                    is_last: is_last || clock() >= self.deadline,
                }
            }
            Work::Pose(game) => budget.slice(|budget| Ok(puzzles::pose(analyzer, game, budget))),
            Work::Judge(game, goal) => budget
                .slice(|budget| puzzles::judge(analyzer, game, *goal, budget).map(Answer::Judged)),
            Work::Count(game) => return count(game).map(Break),
            Work::List(listing) => return list(*listing, host).map(Break),
        };
        Ok(if is_last {
            Break(answer?)
        } else {
            Continue(is_shown.then_some(answer?))
        })
    }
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
