//! What can go wrong with something that a person tried.

use inarow::tiles::TileError;
use inarow::{Link, MoveError, ReadError, RulesError, RulesErrorKind, Unsupported};
use inarow_match::{NAME_CHARS, SetupError};
use inarow_protocol::{Refusal, code};

use super::errors::{cut, move_error, rules_error, unsupported};
use super::{foul, read_error};
use crate::browser::files::Unreadable;

/// Of files that were opened together, so many have their problems listed.
const LISTED_FILES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The move on the cell with this name.
    Refused(String, MoveError),
    Match(inarow_match::Refusal),
    /// What is wrong with a form, and the same in a link.
    Setup(SetupError),
    LinkedTerms(SetupError),
    Link(ReadError),
    /// The address names a game that the library does not have.
    NoSuchGame,
    NoSuchTool(String),
    NoSuchLesson,
    NoSuchLiveGame,
    /// The server has less of a game than this browser had.
    ServerIsBehind,
    /// It did not answer, so the game is by link.
    NoServer,
    /// A clock was asked for in a game by link.
    NoClock,
    Server(Refusal),
    /// A game that was being left had begun meanwhile.
    NotCalledOff,
    /// A friend's link parts from the moves that this browser has.
    OtherMoves,
    /// This link has moves of yours that were not made in this browser.
    OwnMoves(Box<Link>),
    Record(ReadError),
    /// The browser cannot read the file with this name.
    File(String, Unreadable),
    /// Part of a record was left out.
    Skipped(ReadError),
    /// The problems of files that were opened together, with their names.
    InFiles(Vec<(String, Problem)>),
    NotALibrary,
    /// A later release has exported it.
    NewerLibrary,
    PartlySaved(Unsupported),
    NotDrawn,
    NotCopied,
    /// The same, of a link that is not shown beside its button.
    NotSent,
    Language,
    /// This field of the rules holds no whole number.
    NotANumber(&'static str),
    Rules(RulesError),
    Board(ReadError),
    TwoPlayersOnly,
    /// The hand with this number.
    Hand(usize, TileError),
}

impl Problem {
    /// The field of the rules that it lies in, by its name in a link.
    pub fn field(&self) -> Option<&'static str> {
        match self {
            Self::NotANumber(field) => Some(field),
            Self::Rules(error) => match error.kind() {
                RulesErrorKind::OutOfRange { field, .. }
                | RulesErrorKind::VariantNeeds { field, .. }
                | RulesErrorKind::VariantExcludes { field, .. } => Some(field),
                RulesErrorKind::TooFewCells { .. } => Some("k"),
                _ => None,
            },
            _ => None,
        }
    }
}

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Refused(cell, why) => refused_move(cell, *why),
        Problem::Match(refusal) => match refusal {
            inarow_match::Refusal::Move(why) => move_error(*why),
            inarow_match::Refusal::ChoiceIsDue => t!("problem.choiceIsDue"),
            inarow_match::Refusal::MovesStay => t!("problem.movesStay"),
            other => other.to_string(),
        },
        Problem::Setup(SetupError::Clock) => t!("problem.clock"),
        Problem::Setup(_) => t!("problem.name", most = NAME_CHARS),
        Problem::LinkedTerms(error) => t!("problem.link", reason = error),
        Problem::Link(error) => t!("problem.link", reason = read_error(error)),
        Problem::NoSuchGame => t!("problem.noSuchGame"),
        Problem::NoSuchLesson => t!("problem.noSuchLesson"),
        Problem::NoSuchTool(name) => t!("problem.noSuchTool", name = cut(name)),
        Problem::File(name, Unreadable::Refused) => t!("problem.file", name = cut(name)),
        Problem::Language => t!("problem.language"),
        Problem::NotANumber(field) => t!("problem.needsNumber", field = label(field)),
        Problem::Rules(error) => rules_error(error, label),
        Problem::NoSuchLiveGame => t!("server.noSuchGame"),
        Problem::OtherMoves => t!("friend.otherMoves"),
        Problem::OwnMoves(_) => t!("friend.ownMoves"),
        Problem::NoClock => t!("friend.noClock"),
        Problem::ServerIsBehind => t!("server.behind"),
        Problem::NotCalledOff => t!("server.notCalledOff"),
        Problem::NoServer => t!("server.byLink"),
        Problem::Server(reason) => refusal(reason),
        Problem::Record(error) => t!("problem.record", reason = read_error(error)),
        Problem::NotALibrary => t!("problem.notALibrary"),
        Problem::NewerLibrary => t!("problem.newer"),
        Problem::File(_, Unreadable::TooLarge) => t!("problem.fileTooLarge"),
        Problem::Skipped(error) => t!("moves.skipped", reason = read_error(error)),
        Problem::InFiles(problems) => {
            let named = |(name, it): &(String, _)| format!("{}: {}", cut(name), self::problem(it));
            let mut lines: Vec<_> = problems.iter().take(LISTED_FILES).map(named).collect();
            let more = problems.len() - lines.len();
            lines.extend((more > 0).then(|| t!("problem.moreFiles", count = more)));
            lines.join("\n")
        }
        Problem::PartlySaved(reason) => t!("problem.partlySaved", reason = unsupported(reason)),
        Problem::NotDrawn => t!("problem.notDrawn"),
        Problem::NotCopied | Problem::NotSent => t!("problem.notCopied"),
        Problem::Board(error) => t!("problem.board", reason = read_error(error)),
        Problem::TwoPlayersOnly => t!("problem.twoPlayers"),
        Problem::Hand(number, TileError::Unknown(tile)) => t!(
            "problem.hand",
            number = number,
            reason = t!("error.unknownTile", tile = tile)
        ),
        Problem::Hand(number, _) => {
            let reason = t!(
                "error.tooLarge",
                limit = inarow::limits::TEXT_BYTES,
                unit = t!("unit.bytes")
            );
            t!("problem.hand", number = number, reason = reason)
        }
    }
}

pub fn refused_move(cell: &str, why: MoveError) -> String {
    match why {
        MoveError::Forbidden(made) => t!("problem.forbidden", cell = cell, foul = foul(made)),
        MoveError::OtherBoard => t!("problem.otherBoard", cell = cell),
        // Only a vanishing mark needs the words, since it may look as if it had left.
        MoveError::Occupied => t!("problem.notYetVanished", cell = cell),
        _ => format!("{cell}: {}", move_error(why)),
    }
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal.code.as_str() {
        code::WRONG_TOKEN => t!("server.noSeat"),
        code::DISK_FULL => t!("server.diskFull"),
        code::TOO_MANY_CALLS | code::TOO_MANY_CONNECTIONS => t!("server.busy"),
        code::TOO_MANY_GAMES => t!("server.tooManyGames"),
        _ => t!("server.refused", reason = refusal.message),
    }
}

/// What the form calls a field of the rules.
fn label(field: &str) -> String {
    t!(match field {
        "rows" => "rules.rows",
        "cols" => "rules.cols",
        "k" => "rules.k",
        "players" => "rules.players",
        "first" => "rules.first",
        "gravity" => "rules.gravity",
        "exact" => "rules.exact",
        _ => "rules.variant",
    })
}
