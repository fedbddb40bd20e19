//! What a search expects of a move: the play that follows, and the score.

use super::deepening::{Candidate, Scope};
use super::score::MAX_PLY;
use super::table::Table;
use super::windows::Windows;
use super::{Opponent, greedy};
use crate::game::Game;
use crate::rules::{Cell, FastEstimator, FastPaths, Rules, Variant};
use crate::search::{Budget, Random};

/// An estimate stays this far from 0 and from 1, which only a proof reaches.
pub(crate) const DOUBT: f64 = 0.01;

/// The play that a search expects, and what it thinks that play is worth. It can be wrong.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PrincipalVariation {
    /// A move, and the moves expected after it.
    pub line: Vec<Cell>,
    /// How many plies the search looked ahead, apart from forced lines. Zero if the budget was
    /// too small for any.
    pub depth: u32,
    /// The expected score of the player who makes the first move, where a win is 1 and a loss 0.
    pub expected_score: f64,
}

impl Opponent {
    /// The best line of the last search, if that search was of `game` and for two players. A move
    /// that was forced, proved or chosen at a low level may have had no search, or may differ from
    /// its choice.
    ///
    /// ```
    /// # use inarow::opponent::Opponent;
    /// # use inarow::search::Budget;
    /// # use inarow::{Game, Level, Rules};
    /// let game = Game::from_moves("h8h9i9", Rules::GOMOKU)?;
    /// let mut opponent = Opponent::new();
    /// let mut budget = Budget::unlimited().with_nodes(20_000);
    /// let cell = opponent.best_move(&game, Level::Best, 1, &mut budget)?;
    /// assert_eq!(opponent.principal_variation(&game).unwrap().line[0], cell);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn principal_variation(&self, game: &Game) -> Option<PrincipalVariation> {
        let estimator = self.estimator.as_ref()?;
        let mut board = Windows::new(game.position());
        let best = estimator.deepening.best(board.key())?;
        (estimator.rules() == game.rules() && game.rules().players() == 2)
            .then(|| variation(&mut board, best, &estimator.table))
    }

    /// The `count` best of the legal moves `among`, best first.
    pub(crate) fn principal_variations(
        &mut self,
        game: &Game,
        among: &[usize],
        count: usize,
        budget: &mut Budget,
    ) -> Vec<PrincipalVariation> {
        let (mut board, scope) = (Windows::new(game.position()), Scope::deepest(game, count));
        if game.rules().players() > 2 {
            return self.crowd.variations(&board, among, count, budget);
        }
        let (estimator, random) = (self.estimator(game.rules()), &mut Random::new(0));
        let best = estimator.search(game, &board, Some(among), scope, random, budget);
        let best = best
            .into_iter()
            .map(|best| variation(&mut board, best, &estimator.table));
        if game.moves_left_in_turn() > 1 {
            in_both_orders(best, game.rules(), among, count)
        } else {
            best.collect()
        }
    }
}

/// The `count` best of `among`, where a turn's two moves may come in either order. A search tries
/// only some of the orders, but the second move of a turn is worth no less than that turn.
fn in_both_orders(
    best_first: impl Iterator<Item = PrincipalVariation>,
    rules: Rules,
    among: &[usize],
    count: usize,
) -> Vec<PrincipalVariation> {
    let mut is_left = vec![false; rules.area()];
    for &cell in among {
        is_left[cell] = true;
    }
    let both = best_first.flat_map(|found| {
        let swapped = (found.line.len() > 1).then(|| {
            let mut swapped = found.clone();
            swapped.line.swap(0, 1);
            swapped
        });
        [found].into_iter().chain(swapped)
    });
    both.filter(|it| std::mem::take(&mut is_left[rules.index(it.line[0])]))
        .take(count)
        .collect()
}

/// Follows forced moves, which the searches do not store, and otherwise the table's.
fn variation(board: &mut Windows, first: Candidate, table: &Table) -> PrincipalVariation {
    let rules = board.rules();
    let (mut line, mut next) = (Vec::new(), Some(first.cell));
    // Any number of moves may be unsearched, and no budget has paid for following them.
    let longest = if first.depth == 0 {
        1
    } else {
        MAX_PLY as usize
    };
    while let Some(index) = next
        && index < rules.area()
        && board.position().is_legal(index)
    {
        line.push(rules.cell(index));
        if line.len() == longest {
            break;
        }
        board.place(index);
        next = greedy::forced_move(board, &mut Random::new(0))
            .or_else(|| table.get(board.key(), 0).best());
    }
    for &cell in line.iter().take(longest - 1).rev() {
        board.take_back(rules.index(cell));
    }
    PrincipalVariation {
        line,
        depth: first.depth as u32,
        expected_score: expected_score(first.score, rules),
    }
}

/// An expected score as it is shown: short of certainty, and rounded to thousandths.
pub(super) fn as_estimate(share: f64) -> f64 {
    (share.clamp(DOUBT, 1.0 - DOUBT) * 1000.0).round() / 1000.0
}

/// A logistic curve. The points by which the odds grow by a factor of e are fitted to the results
/// of self-play, with `examples/calibration.rs`.
fn expected_score(score: i32, rules: Rules) -> f64 {
    let points = match (FastPaths::of(rules).estimator, rules.variant()) {
        (Some(FastEstimator::Gomoku), Variant::Caro) => 600.0,
        (Some(FastEstimator::Gomoku), Variant::Plain) if !rules.exact() => 285.0,
        (Some(FastEstimator::Gomoku), _) => 350.0,
        (Some(FastEstimator::Ultimate), _) => 150.0,
        (Some(FastEstimator::Connect6), _) => 1_600.0,
        (_, Variant::Misere) => 80.0,
        (_, Variant::Vanishing) => 1_700.0,
        _ if rules.gravity() => 420.0,
        _ => 700.0,
    };
    as_estimate(1.0 / (1.0 + (f64::from(-score) / points).exp()))
}
