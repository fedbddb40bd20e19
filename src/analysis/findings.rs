//! What the worker has found out about the position on the screen.

use inarow::analysis::{Outcome, Value};
use inarow::search::Verdict;
use inarow::{Cell, Game, Player, Rules, Status, Variant};
use inarow_worker::{Analysis, Endings, Hint, Task, Valued};

use crate::preset::whoever_starts;
use crate::words::Rating;

/// An analysis rests after this, to spare the battery. Going deeper doubles it.
const ANALYSIS_SECONDS: u32 = 15;
/// The time for judging a move that is tried again.
const RETRY_SECONDS: u32 = 3;
/// So few losing moves can each have a label.
const FEW_LOSSES: usize = 9;

/// Facts about one position. They are dropped when another is shown.
#[derive(Default)]
pub struct Findings {
    pub(super) position: Game,
    /// How often a hint was asked for. The first time gives the idea, and the second the move.
    pub(super) hints_asked: u8,
    pub(super) hint: Option<Hint>,
    pub analysis: Option<Analysis>,
    /// Whether the analysis has stopped, and how often it was asked to go deeper.
    pub has_stopped: bool,
    deepened: u32,
    pub counts: Option<Vec<(Cell, Endings)>>,
}

impl Findings {
    pub(super) fn of(position: Game) -> Self {
        Self {
            position,
            ..Self::default()
        }
    }

    pub fn wants_hint(&self) -> bool {
        self.hints_asked > 0 && self.hint.is_none()
    }

    /// The hint's move, once that is given away.
    pub fn hinted_cell(&self) -> Option<Cell> {
        Some(self.hint.as_ref().filter(|_| self.hints_asked > 1)?.cell)
    }

    /// Whether the games that follow the position can be counted at once.
    pub fn can_count(&self) -> bool {
        [Rules::TIC_TAC_TOE, Rules::MISERE].contains(&whoever_starts(self.position.rules()))
    }

    /// What is still to be found for an analysis, with or without the counts of all games.
    pub fn task(&self, with_counts: bool) -> Option<Task> {
        let in_play = inarow_match::to_move(&self.position).is_some();
        if with_counts && in_play && self.can_count() && self.counts.is_none() {
            return Some(Task::Count);
        }
        self.analyse(ANALYSIS_SECONDS << self.deepened.min(8))
    }

    /// The same, for judging a move that is tried again.
    pub fn retry_task(&self) -> Option<Task> {
        self.analyse(RETRY_SECONDS)
    }

    fn analyse(&self, seconds: u32) -> Option<Task> {
        (!self.has_stopped).then_some(Task::Analyse { seconds })
    }

    pub(super) fn go_deeper(&mut self) {
        (self.has_stopped, self.deepened) = (false, self.deepened + 1);
    }

    /// Whether estimates are shown as a ranking, since under these rules no curve makes their scores come true.
    pub fn is_ranked(&self) -> bool {
        let rules = self.position.rules();
        rules.players() > 2 || matches!(rules.variant(), Variant::Connect6 | Variant::Vanishing)
    }

    /// Each move that has a value, and what is shown of it.
    pub fn ratings(&self) -> impl Iterator<Item = (&Valued, Rating)> {
        let moves = self.analysis.as_ref().map_or(&[][..], |it| &it.moves);
        (1..).zip(moves).map(|(rank, it)| {
            let rating = match it.value {
                Value::Proved(outcome) => Rating::Proved(outcome),
                Value::Estimate(_) if self.is_ranked() => Rating::Rank(rank),
                Value::Estimate(score) => Rating::Estimate(score),
            };
            (it, rating)
        })
    }

    /// What a move is worth to its player, if that is known.
    pub fn value_of(&self, cell: Cell) -> Option<Value> {
        let moves = &self.analysis.as_ref()?.moves;
        moves.iter().find(|it| it.cell == cell).map(|it| it.value)
    }

    /// What is proved of the position. A move that is proved to win proves that much too.
    pub fn verdict(&self) -> Verdict {
        let Some(analysis) = &self.analysis else {
            return Verdict::Unknown;
        };
        let best = analysis.moves.first().and_then(|best| best.value.outcome());
        match (analysis.verdict, best, self.position.status()) {
            (Verdict::Unknown, Some(Outcome::Win(_)), Status::Turn { player, .. }) => {
                Verdict::Win {
                    player,
                    moves: None,
                }
            }
            (verdict, ..) => verdict,
        }
    }

    /// What a position of two players is worth to X. Without a verdict it is an estimate, even if
    /// the move that looks best is proved. A ranking has none.
    pub fn value_for_x(&self) -> Option<Value> {
        if let Some(outcome) = Outcome::of(self.verdict(), Player::X) {
            return Some(Value::Proved(outcome));
        }
        let best = self
            .analysis
            .as_ref()
            .filter(|_| !self.is_ranked())?
            .moves
            .first()?
            .value
            .expected_score()
            .clamp(0.01, 0.99);
        let is_x = inarow_match::to_move(&self.position) == Some(Player::X);
        Some(Value::Estimate(if is_x { best } else { 1.0 - best }))
    }

    /// Whether there are many moves, and most are proved to lose.
    pub fn do_most_lose(&self) -> bool {
        let moves = self.analysis.iter().flat_map(|analysis| &analysis.moves);
        let losses = moves
            .filter(|it| matches!(it.value.outcome(), Some(Outcome::Loss(_))))
            .count();
        losses > FEW_LOSSES
            && !self.position.rules().gravity()
            && 2 * losses > self.position.legal_moves().len()
    }

    /// An analysis that was interrupted starts again, and is not shown until it has come as far.
    pub(super) fn take_analysis(&mut self, analysis: Analysis, is_last: bool) {
        let proofs = |analysis: &Analysis| {
            analysis
                .moves
                .iter()
                .filter_map(|it| it.value.outcome())
                .count()
        };
        if self
            .analysis
            .as_ref()
            .is_none_or(|before| proofs(before) <= proofs(&analysis))
        {
            self.analysis = Some(analysis);
        }
        self.has_stopped = is_last;
    }
}
