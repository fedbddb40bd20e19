//! The moves at which a game turned.
//!
//! A position is worth the more of two things: the move that was played, as the rest of the game
//! shows it, and the best other move. The difference is what the played move gave away.

use super::round::Round;
use super::{Analyzer, Outcome, Value, after};
use crate::game::Game;
use crate::opponent::DOUBT;
use crate::rules::{Cell, Player, Unsupported};
use crate::search::{Budget, SLICE};
use crate::solver::Solver;

/// A smaller fall of the expected score is within the error of two estimates.
const LEAST_FALL: f64 = 0.2;

/// A move that scores less than this is as good as lost.
const LEAST_HOLD: f64 = 10.0 * DOUBT;

/// Only so many of the other falls that rest on two estimates are listed.
const MOST_ESTIMATED: usize = 3;

/// Where the played move loses, the blame hangs on whether another holds. Such a position gets this
/// many times the nodes of a quiet one, which puts it three rounds ahead.
const LOST_WEIGHT: u32 = 27;

/// How a game went.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// What the game is worth to X, before the first move and after each.
    pub values: Vec<Value>,
    /// In the order of play.
    pub mistakes: Vec<Mistake>,
    /// The number of other moves that are not proved to keep the outcome.
    pub unsettled: usize,
}

/// A move that made the game worse for its player.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Mistake {
    /// The number of moves before it.
    pub ply: usize,
    /// Who made it.
    pub player: Player,
    /// What the move is worth to its player.
    pub value: Value,
    /// A better move.
    pub better: Cell,
    /// What that is worth to the same player.
    pub better_value: Value,
}

impl Mistake {
    /// Whether both values are proofs, so that it is certainly a mistake.
    pub fn is_proved(&self) -> bool {
        self.value.outcome().is_some() && self.better_value.outcome().is_some()
    }
}

/// What a move of this `value` gives away against a `better` one.
fn fall(value: Value, better: Value) -> f64 {
    better.expected_score() - value.expected_score()
}

/// Whether a move is proved or seen to lose.
fn is_lost(value: Value) -> bool {
    value.expected_score() < DOUBT + f64::EPSILON
}

/// Whether a move loses where a `better` one does not, or is as good as lost where that holds.
fn loses(value: Value, better: Value) -> bool {
    let slips = value.expected_score() < LEAST_HOLD && fall(value, better) >= LEAST_HOLD;
    slips || is_lost(value) && !is_lost(better)
}

fn is_mistake(value: Value, better: Value) -> bool {
    fall(value, better) >= LEAST_FALL || loses(value, better)
}

/// What is known of one position of the game, for the player to move in it.
#[derive(Clone, Debug, Default)]
struct Finding {
    outcome: Option<Outcome>,
    /// The best move apart from the one that was played.
    alternative: Option<(Cell, Value)>,
    /// The plies behind its estimate.
    depth: u32,
    /// Alternatives that are proved to lose.
    refuted: Vec<Cell>,
    /// Until the other moves are searched, the best is taken to keep the game level.
    is_searched: bool,
}

impl Finding {
    /// The position's value, given that of the move that was `played`.
    fn value(&self, played: Option<Value>) -> Value {
        let scores = played
            .into_iter()
            .chain(self.alternative.map(|(_, value)| value))
            .chain((!self.is_searched).then_some(Value::Estimate(0.5)));
        let best = scores.map(Value::expected_score).reduce(f64::max);
        match (self.outcome, played) {
            (Some(outcome), _) => Value::Proved(outcome),
            // Another move may win sooner.
            (None, Some(Value::Proved(Outcome::Win(_)))) => Value::Proved(Outcome::Win(None)),
            _ => Value::Estimate(best.unwrap_or(0.5).clamp(DOUBT, 1.0 - DOUBT)),
        }
    }
}

/// The work of [`Analyzer::review`], in turns between which a thread can do something else. Each
/// round gives every position a turn, from the last one back, because each proof makes the one
/// before it easier.
///
/// ```
/// use inarow::analysis::{Analyzer, PendingReview};
/// use inarow::search::Budget;
/// use inarow::{Game, Rules};
///
/// let mut analyzer = Analyzer::new();
/// let mut review = PendingReview::new(&Game::from_moves("a1 b1", Rules::TIC_TAC_TOE)?)?;
/// while !review.advance(&mut analyzer, &mut Budget::unlimited().with_nodes(500)) {}
/// assert_eq!(review.review().mistakes[0].ply, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PendingReview {
    whole: Game,
    findings: Vec<Finding>,
    round: Round,
    /// The position whose turn is next, and the value of the move that was played in it.
    game: Game,
    played: Option<Value>,
    /// Whether nothing is left to find in the later positions.
    is_done: bool,
    /// The slices that the present turn has had.
    slices: u32,
}

impl PendingReview {
    /// A review of the moves on the board that knows nothing yet.
    ///
    /// # Errors
    ///
    /// The game has more than two players.
    pub fn new(game: &Game) -> Result<Self, Unsupported> {
        Solver::check(game.rules())?;
        Ok(Self {
            whole: game.clone(),
            findings: vec![Finding::default(); game.history().len() + 1],
            round: Round::GLANCE,
            game: game.clone(),
            played: None,
            is_done: true,
            slices: 0,
        })
    }

    /// How many ordinary turns the present one counts for.
    fn weight(&self) -> u32 {
        if self.played.is_some_and(is_lost) {
            LOST_WEIGHT
        } else {
            1
        }
    }

    /// The present turn's part of what is left, so that the earlier positions get theirs too.
    fn share(&self) -> (u32, u32) {
        let weight = self.weight();
        (weight, weight + self.game.history().len() as u32)
    }

    /// The nodes that the present turn may take.
    fn turn(&self) -> Round {
        self.round.times(self.weight())
    }

    /// Gives one position its turn. Returns whether nothing is left to find.
    pub fn advance(&mut self, analyzer: &mut Analyzer, budget: &mut Budget) -> bool {
        let is_settled = self.examine(analyzer, budget);
        self.end_turn(is_settled)
    }

    /// One [slice](Budget::slice) of [`Analyzer::review`]: several short turns, or part of a long one.
    /// Returns whether it was the last.
    pub fn slice(&mut self, analyzer: &mut Analyzer, budget: &mut Budget) -> bool {
        let (enough, mut is_last) = (budget.now() + SLICE / 2, false);
        loop {
            self.slices += 1;
            // The part shrinks with each slice, so the turn ends once it has had its share.
            let ((part, parts), before) = (self.share(), budget.nodes());
            let turn = budget.share(part, parts * self.slices, |budget| {
                budget.slice(|budget| self.examine(analyzer, budget))
            });
            let nodes = (budget.nodes() - before) * u64::from(self.slices);
            let due = self
                .turn()
                .proof_nodes()
                .max(self.turn().estimate_nodes(&self.game));
            if turn.is_last || nodes >= due {
                is_last = self.end_turn(turn.answer);
            }
            is_last |= budget.is_spent();
            if is_last || budget.now() >= enough {
                return is_last;
            }
        }
    }

    /// Returns whether nothing is left to find in the position whose turn it is.
    fn examine(&mut self, analyzer: &mut Analyzer, budget: &mut Budget) -> bool {
        let (ply, turn) = (self.game.history().len(), self.turn());
        let (finding, cell) = (
            &mut self.findings[ply],
            self.whole.history().get(ply).copied(),
        );
        analyzer.examine(&self.game, finding, cell, self.played, turn, budget)
    }

    /// Returns whether nothing is left to find in any position.
    fn end_turn(&mut self, is_settled: bool) -> bool {
        let finding = &self.findings[self.game.history().len()];
        self.played = of_last_move(&self.game, finding.value(self.played));
        self.is_done &= is_settled;
        self.slices = 0;
        if self.game.undo() {
            return false;
        }
        let Some(round) = self.round.next() else {
            return true;
        };
        (self.game, self.played, self.round) = (self.whole.clone(), None, round);
        std::mem::replace(&mut self.is_done, true)
    }

    /// What is known so far.
    pub fn review(&self) -> Review {
        Review::of(&self.whole, &self.findings)
    }
}

impl Analyzer {
    /// Judges the moves on the board. It lists every proved change of outcome, each move that
    /// loses where another holds, and the largest few estimated falls.
    ///
    /// It returns when all is proved, so a large board needs a budget with a limit. Until then it
    /// calls `on_update` now and then with the result so far.
    ///
    /// ```
    /// # use inarow::analysis::Analyzer;
    /// # use inarow::search::Budget;
    /// # use inarow::{Cell, Game, Rules};
    /// let game = Game::from_moves("a1 b1", Rules::TIC_TAC_TOE)?;
    /// let review = Analyzer::new().review(&game, &mut Budget::unlimited(), &mut |_| {})?;
    /// let mistake = review.mistakes[0];
    /// assert_eq!((mistake.ply, mistake.better, mistake.is_proved()), (1, Cell::new(1, 1), true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game has more than two players.
    pub fn review(
        &mut self,
        game: &Game,
        budget: &mut Budget,
        on_update: &mut dyn FnMut(&Review),
    ) -> Result<Review, Unsupported> {
        let mut pending = PendingReview::new(game)?;
        loop {
            let ((part, parts), ends_round) = (pending.share(), pending.game.history().is_empty());
            if budget.share(part, parts, |budget| pending.advance(self, budget))
                || budget.is_spent()
            {
                return Ok(pending.review());
            }
            if ends_round {
                on_update(&pending.review());
            }
        }
    }

    /// One position's turn, in which `cell` was played. Returns whether nothing is left to find.
    fn examine(
        &mut self,
        game: &Game,
        finding: &mut Finding,
        cell: Option<Cell>,
        played: Option<Value>,
        round: Round,
        budget: &mut Budget,
    ) -> bool {
        if finding.outcome.is_none() {
            let verdict = budget.share(1, 2, |budget| {
                self.verdict(game, round.proof_nodes(), budget)
            });
            finding.outcome = Outcome::of(verdict, game.position().to_move());
        }
        match finding.value(played) {
            Value::Proved(outcome) => {
                finding.outcome = Some(outcome);
                self.prove_alternative(game, finding, played, round, budget)
            }
            // No other move can be better than one that is seen to win.
            Value::Estimate(_) if played.is_some_and(|it| is_lost(it.for_other_player())) => false,
            Value::Estimate(_) => {
                self.estimate_alternative(game, finding, cell, played, round, budget);
                false
            }
        }
    }

    /// In a proved position, finds the move that keeps the outcome, if the `played` one may not.
    /// Returns whether that is done.
    fn prove_alternative(
        &mut self,
        game: &Game,
        finding: &mut Finding,
        played: Option<Value>,
        round: Round,
        budget: &mut Budget,
    ) -> bool {
        let had = finding.value(played).expected_score();
        finding
            .alternative
            .take_if(|(_, value)| value.outcome().is_none() || value.expected_score() < had);
        let has_fallen = played.is_some_and(|played| had - played.expected_score() >= LEAST_FALL);
        if has_fallen && finding.alternative.is_none() {
            let solution = budget.capped(round.proof_nodes(), |budget| {
                self.solver().solve(game, budget)
            });
            finding.alternative = solution.ok().and_then(|solution| {
                let outcome = Outcome::of(solution.verdict, game.position().to_move())?;
                Some((solution.best?, Value::Proved(outcome)))
            });
        }
        !has_fallen || finding.alternative.is_some()
    }

    /// Estimates the best move apart from `cell`. One that would be shown as better than the
    /// `played` value must first stand up to the solver.
    fn estimate_alternative(
        &mut self,
        game: &Game,
        finding: &mut Finding,
        cell: Option<Cell>,
        played: Option<Value>,
        round: Round,
        budget: &mut Budget,
    ) {
        let (rules, mover) = (game.rules(), game.position().to_move());
        while !budget.is_spent() {
            let mut among = game.position().legal_moves();
            among.retain(|&index| {
                Some(rules.cell(index)) != cell && !finding.refuted.contains(&rules.cell(index))
            });
            // The solver must have something left for its check.
            let best = budget.share(3, 4, |budget| {
                budget.capped(round.estimate_nodes(game), |budget| {
                    self.opponent.principal_variations(game, &among, 1, budget)
                })
            });
            finding.is_searched |= best.first().is_none_or(|best| best.depth > 0);
            let Some(best) = best.first().filter(|best| {
                best.depth >= finding.depth.max(1) || is_lost(Value::Estimate(best.expected_score))
            }) else {
                return;
            };
            let (better, mut value) = (best.line[0], Value::Estimate(best.expected_score));
            if played.is_some_and(|played| is_mistake(played, value)) {
                let verdict = after(&mut game.clone(), better, |game| {
                    self.verdict(game, round.proof_nodes(), budget)
                });
                match Outcome::of(verdict, mover) {
                    Some(Outcome::Loss(_)) => {
                        finding.refuted.push(better);
                        (finding.alternative, finding.depth) = (None, 0);
                        continue;
                    }
                    Some(Outcome::Draw) => value = Value::Proved(Outcome::Draw),
                    Some(win @ Outcome::Win(_)) => {
                        // Another move may win sooner.
                        finding.outcome = Some(Outcome::Win(None));
                        value = Value::Proved(win.with_the_move(rules));
                    }
                    None => {}
                }
            }
            (finding.alternative, finding.depth) = (Some((better, value)), best.depth);
            return;
        }
    }
}

/// The value of the last move to its player, from that of the position to the player to move.
fn of_last_move(game: &Game, position: Value) -> Option<Value> {
    let value = if game.movers().next_back()? == game.position().to_move() {
        position
    } else {
        position.for_other_player()
    };
    Some(match value {
        Value::Proved(outcome) => Value::Proved(outcome.with_the_move(game.rules())),
        estimate @ Value::Estimate(_) => estimate,
    })
}

impl Review {
    fn of(game: &Game, findings: &[Finding]) -> Self {
        let (mut values, mut mistakes, mut unsound) = (Vec::new(), Vec::new(), 0);
        let (mut earlier, mut played) = (game.clone(), None);
        for (ply, finding) in findings.iter().enumerate().rev() {
            let (mover, value) = (earlier.position().to_move(), finding.value(played));
            if let Some(played) = played {
                unsound += usize::from(!keeps_outcome(value, played));
                if let Some((better, better_value)) = finding.alternative
                    && is_mistake(played, better_value)
                    && better != game.history()[ply]
                {
                    mistakes.push(Mistake {
                        ply,
                        player: mover,
                        value: played,
                        better,
                        better_value,
                    });
                }
            }
            values.push(if mover == Player::X {
                value
            } else {
                value.for_other_player()
            });
            played = of_last_move(&earlier, value);
            earlier.undo();
        }
        values.reverse();
        mistakes.reverse();
        keep_those_that_mattered(&mut mistakes);
        Self {
            values,
            unsettled: unsound - mistakes.len(),
            mistakes,
        }
    }
}

/// Whether the `played` move is proved to give away nothing of a `position`.
fn keeps_outcome(position: Value, played: Value) -> bool {
    matches!(
        (position.outcome(), played.outcome()),
        (Some(Outcome::Loss(_)), _)
            | (_, Some(Outcome::Win(_)))
            | (Some(Outcome::Draw), Some(Outcome::Draw))
    )
}

fn keep_those_that_mattered(mistakes: &mut Vec<Mistake>) {
    // Who is as good as lost already cannot be blamed for losing.
    let mut losers = Vec::new();
    mistakes.retain(|it| {
        let is_void = losers.contains(&it.player) && it.better_value.expected_score() < LEAST_HOLD;
        losers.extend((it.value.expected_score() < LEAST_HOLD).then_some(it.player));
        !is_void
    });
    let is_estimated = |it: &Mistake| !it.is_proved() && !loses(it.value, it.better_value);
    let mut largest: Vec<_> = mistakes.iter().copied().filter(is_estimated).collect();
    largest.sort_by(|a, b| fall(b.value, b.better_value).total_cmp(&fall(a.value, a.better_value)));
    largest.truncate(MOST_ESTIMATED);
    mistakes.retain(|mistake| !is_estimated(mistake) || largest.contains(mistake));
}
