//! Turns each task into calls on the engine that take one slice of time.

use std::error::Error;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use inarow::analysis::{self, Analyzer, PendingReview, Reason};
use inarow::enumerate::{self, Format};
use inarow::search::{Budget, Slice, Solution};
use inarow::{Cell, Game, Level, Player, Rules};

use crate::analysing::Analysing;
use crate::puzzles::{self, Making};
use crate::{Answer, Endings, Hint, Host, Listing, Request, Task};

const MOVE_TIME: Duration = Duration::from_secs(1);
/// For proving what a hinted move is worth.
const EXPLAINING_TIME: Duration = Duration::from_millis(100);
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
    Stones(Game, u64),
    Side(Game),
    Draw(Game, Player),
    Hint(Game, u64),
    Solution(Game),
    Analysis(Box<Analysing>),
    Review(Box<PendingReview>),
    Puzzle(Making),
    Pose(Game),
    Judge(Game, u32),
    Count(Game),
    List(Listing),
}

impl Job {
    pub fn new(request: Request, host: &dyn Host) -> Fallible<Self> {
        let game = request.game;
        let (work, time) = match request.task {
            Task::Move(level) => (Work::Move(game, level, host.seed()), MOVE_TIME),
            Task::Swap2Stones => (Work::Stones(game, host.seed()), MOVE_TIME),
            Task::Swap2Side => (Work::Side(game), MOVE_TIME),
            Task::Draw(player) => (Work::Draw(game, player), MOVE_TIME),
            Task::Hint => (Work::Hint(game, host.seed()), MOVE_TIME),
            Task::Solution => (Work::Solution(game), PUZZLE_TIME),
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
        let is_shown = matches!(self.work, Work::Analysis(_) | Work::Review(_));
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
            Work::Solution(game) => {
                let slice = budget.slice(|budget| analyzer.solver().solve(game, budget));
                if !slice.is_last {
                    return Ok(Continue(None));
                }
                let Solution { verdict, best, .. } = slice.answer?;
                let cell = best
                    .filter(|_| verdict.is_settled())
                    .ok_or("no proof in time")?;
                let hint = explain(analyzer, game, cell, &mut within(EXPLAINING_TIME))?;
                return Ok(Break(Answer::Hint(hint)));
            }
            Work::Analysis(analysing) => {
                budget.slice(|budget| Ok(Answer::Analysed(analysing.advance(analyzer, budget))))
            }
            Work::Review(review) => Slice {
                is_last: review.slice(analyzer, budget),
                answer: Ok(Answer::Reviewed(review.review())),
            },
            Work::Puzzle(making) => {
                let Slice { answer, is_last } = making.advance()?;
                Slice {
                    answer: Ok(answer),
                    is_last: is_last || clock() >= self.deadline,
                }
            }
            Work::Pose(game) => budget.slice(|budget| Ok(puzzles::pose(analyzer, game, budget))),
            Work::Judge(game, moves) => budget
                .slice(|budget| puzzles::judge(analyzer, game, *moves, budget).map(Answer::Judged)),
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
        .zip(after.movers().next_back())
        .and_then(|(verdict, mover)| analysis::Outcome::of(verdict, mover));
    Ok(Hint {
        cell,
        reason: Reason::of(game, cell),
        outcome: outcome.map(|outcome| outcome.with_the_move(game.rules())),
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
