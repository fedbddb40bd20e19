//! The rule that a `.psq` or SGF record is read under: the caller's, the one that it names, or else
//! the one that its moves and its result allow.

use super::gomocup::with_named_rule;
use super::{ReadError, Record, SyntaxErrorKind};
use crate::error::{ErrorCode, Fault};
use crate::game::{GameResult, WinReason};
use crate::rules::{GamePart, MoveError, PartialRules, Rules, UnsupportedKind, Variant};

/// Gomocup's rules, the commonest first.
const TRIED: [u64; 5] = [0, 1, 4, 9, 8];

/// How much of a record to read.
#[derive(Clone, Copy)]
pub(super) enum Extent {
    MainLine,
    Whole,
}

/// What a record says of its rules.
pub(super) struct Stated<'a> {
    /// The name of its [`RecordFormat`](super::RecordFormat).
    pub format: &'static str,
    /// The format's name for a rule, or why it cannot hold a game under it.
    pub rule_name: fn(Rules) -> Result<&'static str, GamePart>,
    /// Freestyle on its board, or Connect6.
    pub board: Rules,
    pub rule: Option<&'a str>,
}

/// The record that `play` gives under the right rule.
pub(super) fn read(
    stated: &Stated,
    given: PartialRules,
    play: &dyn Fn(Rules, Extent) -> Result<Record, ReadError>,
) -> Result<Record, ReadError> {
    let board = with_given(stated, given)?;
    let named = stated.rule.and_then(|name| with_named_rule(board, name));
    let is_given = given.variant.is_some() || given.exact.is_some();
    let is_known = is_given || board.variant() == Variant::Connect6;
    if let Some(rules) = is_known.then_some(board).or(named) {
        return play(rules, Extent::Whole);
    }
    let unknown = stated
        .rule
        .map(|name| UnsupportedKind::UnknownRule { name: name.into() });
    let whole = |trial: &Trial| {
        let mut record = play(trial.rules, Extent::Whole)?;
        let overruled = (trial.fit == Fit::Overrules).then_some(UnsupportedKind::OverruledResult);
        let notices = unknown.clone().into_iter().chain(overruled);
        record
            .skipped
            .splice(..0, notices.map(ReadError::unsupported));
        record.skipped.truncate(Record::MOST_SKIPPED);
        record.rules_are_inferred = true;
        Ok(record)
    };
    let trials = best_trials(board, play)?;
    if trials.iter().filter(|it| it.outcome.is_some()).count() > 1 {
        let readings: Result<_, ReadError> = trials.iter().map(whole).collect();
        return Err(ReadError::Ambiguous(readings?));
    }
    whole(&trials[0])
}

/// The record's board under the `given` rules, which must be ones that its format can have.
fn with_given(stated: &Stated, given: PartialRules) -> Result<Rules, ReadError> {
    let (format, rules) = (stated.format, given.or(stated.board).resolve()?);
    let [shape, asked] = [stated.board, rules].map(|it| (it.rows(), it.cols()));
    if shape != asked {
        return Err(ReadError::syntax(SyntaxErrorKind::Shape { shape, asked }));
    }
    (stated.rule_name)(rules)
        .map_err(|part| ReadError::unsupported(UnsupportedKind::CannotHold { format, part }))?;
    Ok(rules)
}

/// How well a rule suits a record, from the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// Every move can be played, and the board agrees with any stated result.
    Allowed,
    /// Play went on after a foul, but the stated result is that forfeit.
    LateForfeit,
    /// Every move can be played, but the board has another result.
    Overrules,
}

/// How a game ended. Under Renju the first player is always X, so colours cannot be compared.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    FirstWins,
    SecondWins,
    Draw,
}

impl Outcome {
    fn of(record: &Record) -> Option<Self> {
        let first = record.tree.game().rules().first();
        let result = record.tree.result().filter(|&it| it != GameResult::Void)?;
        Some(match result.winner() {
            Some(winner) if winner == first => Self::FirstWins,
            Some(_) => Self::SecondWins,
            None => Self::Draw,
        })
    }
}

/// A record's main line under one rule.
struct Trial {
    rules: Rules,
    fit: Fit,
    outcome: Option<Outcome>,
    /// Whether the board shows why the game is over.
    explains: bool,
}

impl Trial {
    fn new(rules: Rules, record: &Record) -> Option<Self> {
        let (ending, stated) = (record.tree.ending(), record.tree.stated_result());
        let stated = stated.filter(|&it| it != GameResult::Void);
        let agrees = (ending.zip(stated)).is_none_or(|(a, b)| a.winner() == b.winner());
        let goes_on = (record.skipped.iter()).any(|it| it.code() == ErrorCode::Forbidden);
        let fit = match (goes_on, agrees) {
            (false, true) => Fit::Allowed,
            (false, false) => Fit::Overrules,
            (true, true) if reason(stated) == Some(WinReason::Forfeit) => Fit::LateForfeit,
            (true, _) => return None,
        };
        // A double three is a good move under every other rule, so alone it is no sign of Renju.
        let is_foul = matches!(reason(ending), Some(WinReason::Foul(..)));
        Some(Self {
            rules,
            fit,
            outcome: Outcome::of(record),
            explains: ending.is_some() && (stated.is_some() || !is_foul),
        })
    }
}

fn reason(result: Option<GameResult>) -> Option<WinReason> {
    match result? {
        GameResult::Win { by, .. } => Some(by),
        _ => None,
    }
}

/// Of the rules that fit best, the likeliest for each outcome, in that order. There is at least one.
fn best_trials(
    board: Rules,
    play: &dyn Fn(Rules, Extent) -> Result<Record, ReadError>,
) -> Result<Vec<Trial>, ReadError> {
    let (mut trials, mut refusal) = (Vec::new(), None);
    for rules in TRIED.iter().filter_map(|&it| board.with_gomocup_rule(it)) {
        match play(rules, Extent::MainLine) {
            Ok(record) => trials.extend(Trial::new(rules, &record)),
            // Renju refuses sound games too, such as one that White begins.
            Err(_) if rules.variant() == Variant::Renju => {}
            Err(error) if refusal.as_ref().map(reach) < Some(reach(&error)) => {
                refusal = Some(error);
            }
            Err(_) => {}
        }
    }
    let best_fit = trials.iter().map(|it| it.fit).min();
    trials.retain(|it| Some(it.fit) == best_fit);
    let (explaining, others): (Vec<_>, _) = trials.into_iter().partition(|it| it.explains);
    let mut best: Vec<Trial> = Vec::new();
    for trial in explaining.into_iter().chain(others) {
        if best.iter().all(|it| it.outcome != trial.outcome) {
            best.push(trial);
        }
    }
    if best.is_empty() {
        return Err(refusal.unwrap_or_else(|| ReadError::syntax(SyntaxErrorKind::NotARecord)));
    }
    Ok(best)
}

/// How far a reading got. A fault that no rule would mend is the one to report.
fn reach(error: &ReadError) -> usize {
    match *error {
        ReadError::Position(_) => 0,
        ReadError::Move {
            number,
            reason: MoveError::GameOver,
            ..
        } => number,
        _ => usize::MAX,
    }
}

/// Says how each reading ends, and what selects its rule.
pub(super) fn ambiguity(readings: &[Record]) -> String {
    let named = readings.iter().map(|record| {
        let outcome = match Outcome::of(record) {
            Some(Outcome::FirstWins) => "the first player wins",
            Some(Outcome::SecondWins) => "the second player wins",
            Some(Outcome::Draw) => "it is a draw",
            None => "it is unfinished",
        };
        let rules = record.tree.game().rules();
        let rule = match (rules.variant(), rules.exact()) {
            (Variant::Plain, false) => "in freestyle (variant plain)".into(),
            (Variant::Plain, true) => "with exactly five (exact)".into(),
            (variant, false) => format!("in {variant} (variant {variant})"),
            (variant, true) => format!("in {variant} (variant {variant} and exact)"),
        };
        format!("{rule} {outcome}")
    });
    let named = named.collect::<Vec<_>>().join("; ");
    format!("ambiguous: the record has no known rule, and {named}. Give the rule")
}
