//! What each legal move leads to.

use super::round::Round;
use super::{Analyzer, Outcome, Value, after};
use crate::game::{Game, Status};
use crate::rules::Cell;
use crate::search::Budget;
use crate::solver::Verdict;

/// A move waits for a later round until its part of a round comes to this many nodes.
const LEAST_TURN: u64 = 16;

/// The line of a proved move gets the nodes of the last round, and this many more.
const LINE_NODES: u64 = 20_000;

/// One of this many parts of the budget is kept for the lines of the last proofs, and for
/// estimates in case those proofs are of the moves that had them.
const PARTS: u32 = 16;

/// What is known of one legal move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    pub cell: Cell,
    /// The verdict on the position after it. With more than two players that is unknown.
    pub verdict: Verdict,
    /// What the move is worth to the player who makes it. Its length [includes the move](Outcome::with_the_move).
    pub value: Option<Value>,
    /// The move and the best play after it, as far as that was found. After a proof it is optimal.
    pub line: Vec<Cell>,
    /// The plies behind an estimate.
    depth: u32,
    /// Whether the line after a proof has been looked for.
    is_followed: bool,
    /// The nodes that the solver may still spend on it in this round.
    turn: u64,
}

impl MoveValue {
    fn outcome(&self) -> Option<Outcome> {
        self.value?.outcome()
    }

    fn is_settled(&self) -> bool {
        self.outcome().is_some_and(Outcome::is_settled)
    }

    fn is_estimated(&self) -> bool {
        matches!(self.value, Some(Value::Estimate(_)))
    }

    fn set(&mut self, value: Option<Value>) {
        self.value = value;
        self.line.truncate(1);
    }

    /// Lower is better: wins from the fastest, then draws and estimates by their score, moves of
    /// which nothing is known, and losses from the slowest.
    fn rank(&self) -> (u32, u32) {
        let length = |moves: Option<u32>| moves.unwrap_or(u32::MAX);
        match self.value {
            Some(Value::Proved(Outcome::Win(moves))) => (0, length(moves)),
            Some(Value::Proved(Outcome::Loss(moves))) => (3, !length(moves)),
            Some(value) => {
                let is_guess = self.is_estimated() && self.depth == 0;
                (
                    1,
                    ((1.0 - value.expected_score()) * 1e6) as u32 + u32::from(is_guess),
                )
            }
            None => (2, 0),
        }
    }
}

/// The work of [`Analyzer::analyze`], in slices between which a thread can do something else.
///
/// ```
/// use inarow::analysis::{Analyzer, PendingAnalysis};
/// use inarow::search::Budget;
/// use inarow::{Game, Rules};
///
/// let mut analyzer = Analyzer::new();
/// let mut analysis = PendingAnalysis::new(&Game::new(Rules::new(4, 4, 3)?), 3);
/// while !analysis.advance(&mut analyzer, &mut Budget::unlimited().with_nodes(500), &mut |_| {}) {}
/// assert_eq!(analysis.moves()[0].verdict.to_string(), "X2");
/// # Ok::<(), inarow::RulesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PendingAnalysis {
    game: Game,
    top: usize,
    moves: Vec<MoveValue>,
    round: Round,
    /// The nodes that estimates may still take in this round.
    estimates_turn: u64,
}

impl PendingAnalysis {
    /// An analysis that knows only what the rules show. `top` is as for [`Analyzer::analyze`].
    pub fn new(game: &Game, top: usize) -> Self {
        let mut game = game.clone();
        let mut analysis = Self {
            moves: unsearched(&mut game),
            game,
            top,
            round: Round::FIRST,
            estimates_turn: 0,
        };
        analysis.deal_turns();
        analysis
    }

    /// Every legal move. After a slice, the best is first.
    pub fn moves(&self) -> &[MoveValue] {
        &self.moves
    }

    /// Searches until the budget runs out, and calls `on_update` now and then with the moves.
    /// Returns whether nothing is left to find.
    pub fn advance(
        &mut self,
        analyzer: &mut Analyzer,
        budget: &mut Budget,
        on_update: &mut dyn FnMut(&[MoveValue]),
    ) -> bool {
        loop {
            let has_proved = analyzer.prove(&mut self.game, &mut self.moves, budget);
            let has_lines = self.follow_proofs(analyzer, budget);
            let is_settled = self.moves.iter().all(MoveValue::is_settled);
            if is_settled || budget.is_spent() {
                return is_settled && has_lines;
            }
            if has_proved {
                on_update(&self.moves);
            }
            take_turn(&mut self.estimates_turn, budget, |budget| {
                analyzer.estimate(&self.game, &mut self.moves, self.top, budget);
            });
            self.moves.sort_by_key(MoveValue::rank);
            on_update(&self.moves);
            if self.estimates_turn > 0 {
                return false;
            }
            let Some(round) = self.round.next() else {
                return true;
            };
            self.round = round;
            self.deal_turns();
        }
    }

    /// One [slice](Budget::slice) of [`Analyzer::analyze`]. Returns whether it was the last.
    pub fn slice(&mut self, analyzer: &mut Analyzer, budget: &mut Budget) -> bool {
        let slice = budget.slice(|budget| self.advance_and_conclude(analyzer, budget, &mut |_| {}));
        slice.is_last
    }

    /// Advances, and leaves the moves with their lines and estimates however small the budget.
    fn advance_and_conclude(
        &mut self,
        analyzer: &mut Analyzer,
        budget: &mut Budget,
        on_update: &mut dyn FnMut(&[MoveValue]),
    ) {
        budget.share(PARTS - 1, PARTS, |budget| {
            self.advance(analyzer, budget, on_update)
        });
        self.follow_proofs(analyzer, budget);
        analyzer.estimate(&self.game, &mut self.moves, self.top, budget);
        self.moves.sort_by_key(MoveValue::rank);
    }

    /// Shares out a round. The moves that look better get more nodes.
    fn deal_turns(&mut self) {
        self.estimates_turn = self.round.estimate_nodes(&self.game);
        let open = self.moves.iter_mut().filter(|it| !it.is_settled());
        let turns = (1..).map(|rank| self.round.proof_nodes() / rank);
        for (it, nodes) in open.zip(turns.take_while(|&nodes| nodes >= LEAST_TURN)) {
            it.turn = nodes;
        }
    }

    /// Sorts the moves, and finds the lines of those that are newly proved. That takes at most half
    /// of the budget, as other work may need it. Returns whether it got through them all.
    fn follow_proofs(&mut self, analyzer: &mut Analyzer, budget: &mut Budget) -> bool {
        let nodes = LINE_NODES.saturating_add(self.round.proof_nodes());
        self.moves.sort_by_key(MoveValue::rank);
        let moves = self.moves.iter_mut();
        let mut new = moves.filter(|it| it.verdict.is_settled() && !it.is_followed);
        budget.share(1, 2, |budget| {
            new.all(|it| {
                if budget.is_spent() {
                    return false;
                }
                let rest = budget.capped(nodes, |budget| {
                    after(&mut self.game, it.cell, |game| {
                        analyzer.solver().best_line(game, budget)
                    })
                });
                it.line.extend(rest.into_iter().flatten());
                it.is_followed = true;
                true
            })
        })
    }
}

/// Runs `search` on the nodes of a `turn`. If the budget cuts it short, the rest of the turn stays.
fn take_turn<T>(turn: &mut u64, budget: &mut Budget, search: impl FnOnce(&mut Budget) -> T) -> T {
    let before = budget.nodes();
    let found = budget.capped(*turn, search);
    let left = turn.saturating_sub(budget.nodes() - before);
    *turn = if budget.is_spent() { left } else { 0 };
    found
}

impl Analyzer {
    /// Every legal move, best first. Of those that are not proved, the `top` best have an
    /// estimate. It returns when all are proved, so a large board needs a budget with a limit.
    /// Until then it calls `on_update` now and then with the result so far.
    ///
    /// ```
    /// # use inarow::analysis::{Analyzer, Value};
    /// # use inarow::search::Budget;
    /// # use inarow::{Game, Rules};
    /// let game = Game::from_moves("h8h9i9", Rules::GOMOKU)?;
    /// let mut budget = Budget::unlimited().with_nodes(50_000);
    /// let moves = Analyzer::new().analyze(&game, 2, &mut budget, &mut |_| {});
    /// assert!(matches!(moves[1].value, Some(Value::Estimate(_))));
    /// assert_eq!(moves[2].value, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyze(
        &mut self,
        game: &Game,
        top: usize,
        budget: &mut Budget,
        on_update: &mut dyn FnMut(&[MoveValue]),
    ) -> Vec<MoveValue> {
        let mut analysis = PendingAnalysis::new(game, top);
        analysis.advance_and_conclude(self, budget, on_update);
        analysis.moves
    }

    /// Gives each move its turn with the solver. Returns whether it proved anything.
    fn prove(&mut self, game: &mut Game, moves: &mut [MoveValue], budget: &mut Budget) -> bool {
        if game.rules().players() != 2 {
            return false;
        }
        let (player, mut has_proved) = (game.position().to_move(), false);
        for it in moves
            .iter_mut()
            .filter(|it| it.turn > 0 && !it.is_settled())
        {
            let verdict = take_turn(&mut it.turn, budget, |budget| {
                after(game, it.cell, |game| self.verdict(game, u64::MAX, budget))
            });
            if let Some(outcome) = Outcome::of(verdict, player) {
                (it.verdict, has_proved) = (verdict, true);
                it.set(Some(Value::Proved(outcome.with_the_move(game.rules()))));
            }
            if budget.is_spent() {
                break;
            }
        }
        has_proved
    }

    /// Estimates the `top` best unproved moves. Deeper estimates from before keep their places.
    fn estimate(&mut self, game: &Game, moves: &mut [MoveValue], top: usize, budget: &mut Budget) {
        let mut unproved: Vec<_> = moves
            .iter_mut()
            .filter(|it| it.outcome().is_none())
            .collect();
        let among: Vec<_> = unproved
            .iter()
            .map(|it| game.rules().index(it.cell))
            .collect();
        let top = top.min(among.len());
        if top == 0 {
            return;
        }
        let mut best = self
            .opponent
            .principal_variations(game, &among, top, budget);
        let depth = best.iter().map(|it| it.depth).min().unwrap_or(0);
        let kept: Vec<_> = unproved
            .extract_if(.., |it| it.is_estimated() && it.depth > depth)
            .collect();
        let rules = game.rules();
        let mut is_kept = vec![false; rules.area()];
        for it in &kept {
            is_kept[rules.index(it.cell)] = true;
        }
        best.retain(|best| !is_kept[rules.index(best.line[0])]);
        best.truncate(top.saturating_sub(kept.len()));
        // A move that had no search does not pass one that had.
        let searched = best
            .iter()
            .filter(|it| it.depth > 0)
            .map(|it| it.expected_score);
        let kept = kept
            .iter()
            .filter_map(|it| Some(it.value?.expected_score()));
        let lowest = searched.chain(kept).fold(1.0, f64::min);
        let mut by_cell = vec![None; rules.area()];
        for variation in &best {
            by_cell[rules.index(variation.line[0])] = Some(variation);
        }
        for it in unproved {
            it.set(None);
            if let Some(variation) = by_cell[rules.index(it.cell)] {
                let most = if variation.depth == 0 { lowest } else { 1.0 };
                it.value = Some(Value::Estimate(variation.expected_score.min(most)));
                it.line.clone_from(&variation.line);
                it.depth = variation.depth;
            }
        }
    }
}

/// The legal moves, with what the rules alone show of them. Those nearest to the last move come
/// first, as a large board has too many to search them all.
fn unsearched(game: &mut Game) -> Vec<MoveValue> {
    let rules = game.rules();
    let middle = Cell::new(rules.rows() / 2, rules.cols() / 2);
    let from = game.history().last().copied().unwrap_or(middle);
    let mut cells = game.legal_moves();
    cells.sort_by_key(|cell| cell.row.abs_diff(from.row).max(cell.col.abs_diff(from.col)));
    let mover = game.position().to_move();
    // Between two players, the solver finds such a draw and a line too.
    let may_draw = rules.players() > 2 && game.is_near_a_certain_draw();
    // A move costs a game O(k), but a position next to nothing.
    let mut position = game.position().clone();
    let is_drawn = |game: &Game| {
        matches!(
            game.status(),
            Status::Turn {
                draw_certain: true,
                ..
            }
        )
    };
    let unsearched = |cell| {
        position.place(rules.index(cell));
        let verdict = match position.winner() {
            Some(player) => Verdict::Win {
                player,
                moves: Some(0),
            },
            None if position.is_over() || may_draw && after(game, cell, is_drawn) => Verdict::Draw,
            None => Verdict::Unknown,
        };
        position.take_back(rules.index(cell));
        MoveValue {
            cell,
            verdict: if rules.players() == 2 {
                verdict
            } else {
                Verdict::Unknown
            },
            value: Outcome::of(verdict, mover)
                .map(|outcome| Value::Proved(outcome.with_the_move(rules))),
            line: vec![cell],
            depth: 0,
            is_followed: false,
            turn: 0,
        }
    };
    cells.into_iter().map(unsearched).collect()
}
