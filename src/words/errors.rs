//! Problems, and the engine's errors. One that the catalogue lacks keeps the engine's own words.

use inarow::tiles::TileError;
use inarow::{
    Expected, GamePart, MoveError, NameKind, Player, PositionError, ReadError, RulesError,
    RulesErrorKind, SyntaxError, SyntaxErrorKind, Unsupported, UnsupportedKind,
};
use inarow_protocol::{Refusal, code};

use super::{foul, variant};
use crate::HAS_TOOLS;
use crate::state::Problem;
use crate::stored::export::ImportError;

/// So much of a person's own text is quoted back.
const QUOTED_CHARACTERS: usize = 40;

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Forbidden(cell, made) => t!("problem.forbidden", cell = cell, foul = foul(*made)),
        Problem::Link(error) => t!("problem.link", reason = read_error(error)),
        Problem::NoSuchGame => t!("problem.noSuchGame"),
        Problem::NoSuchTool(name) => t!("problem.noSuchTool", name = cut(name)),
        Problem::File(name) => t!("problem.file", name = cut(name)),
        Problem::Language => t!("problem.language"),
        Problem::NotANumber(field) => t!("problem.needsNumber", field = label(field)),
        Problem::Rules(error) => rules_error(error, label),
        _ if !HAS_TOOLS => String::new(),
        Problem::NoSuchLiveGame => t!("server.noSuchGame"),
        Problem::OtherMoves => t!("friend.otherMoves"),
        Problem::LiveGameRemoved => t!("server.removed"),
        Problem::NoServer => t!("server.byLink"),
        Problem::Server(reason) => refusal(reason),
        Problem::Record(error) => t!("problem.record", reason = read_error(error)),
        Problem::Import(ImportError::NotALibrary) => t!("problem.notALibrary"),
        Problem::Import(ImportError::Newer) => t!("problem.newer"),
        Problem::Import(ImportError::TooLarge) => t!("problem.fileTooLarge"),
        Problem::PartlyImported(parts) => t!("problem.partlyImported", count = parts),
        Problem::NotSaved(reason) => t!("problem.notSaved", reason = unsupported(reason)),
        Problem::PartlySaved(reason) => t!("problem.partlySaved", reason = unsupported(reason)),
        Problem::NotCopied => t!("problem.notCopied"),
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

pub fn refusal(refusal: &Refusal) -> String {
    match refusal.code.as_str() {
        code::DISK_FULL => t!("server.diskFull"),
        code::TOO_MANY_CALLS | code::TOO_MANY_CONNECTIONS => t!("server.busy"),
        code::TOO_MANY_GAMES => t!("server.tooManyGames"),
        _ => t!("server.refused", reason = refusal.message),
    }
}

fn cut(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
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

fn rules_error(error: &RulesError, name: fn(&str) -> String) -> String {
    match error.kind() {
        RulesErrorKind::OutOfRange {
            field,
            value,
            range,
        } => t!(
            "error.outOfRange",
            field = name(field),
            least = range.start(),
            most = range.end(),
            value = value
        ),
        RulesErrorKind::VariantNeeds {
            variant: it,
            field,
            needed,
            value,
        } => t!(
            "error.variantNeeds",
            variant = variant(*it),
            field = name(field),
            needed = needed,
            value = value
        ),
        RulesErrorKind::VariantExcludes { variant: it, field } => t!(
            "error.variantExcludes",
            variant = variant(*it),
            field = name(field)
        ),
        other => other.to_string(),
    }
}

pub fn read_error(error: &ReadError) -> String {
    match error {
        ReadError::Syntax(SyntaxError {
            line,
            character,
            kind,
            ..
        }) => match (line, character) {
            (Some(line), Some(character)) => t!(
                "error.at",
                line = line,
                character = character,
                reason = syntax(kind)
            ),
            (None, Some(character)) => t!(
                "error.atCharacter",
                character = character,
                reason = syntax(kind)
            ),
            (_, None) => syntax(kind),
        },
        ReadError::Rules(error) => rules_error(error, str::to_owned),
        ReadError::Name(unknown) => {
            let key = match unknown.kind {
                NameKind::Variant => "error.unknownVariant",
                NameKind::Seat | NameKind::Level => "error.unknownSeat",
                _ => "error.unknownField",
            };
            t!(key, name = cut(&unknown.name))
        }
        ReadError::Position(error) => position(error),
        ReadError::Move {
            number,
            text,
            reason,
        } => t!("error.move", number = number, move = text, reason = move_error(*reason)),
        ReadError::Unsupported(error) if HAS_TOOLS => unsupported(error),
        ReadError::TooLarge { limit, unit } => {
            let unit = match *unit {
                "bytes" => "unit.bytes",
                "rows" => "unit.rows",
                "columns" => "unit.columns",
                "cells" => "unit.cells",
                _ => "unit.variations",
            };
            t!("error.tooLarge", limit = limit, unit = t!(unit))
        }
        other => other.to_string(),
    }
}

fn syntax(kind: &SyntaxErrorKind) -> String {
    use SyntaxErrorKind as Kind;
    let size = |(rows, cols): &(usize, usize)| format!("{rows}×{cols}");
    match kind {
        Kind::Unexpected {
            expected: it,
            found,
        } => t!(
            "error.unexpected",
            expected = expected(*it),
            found = cut(found)
        ),
        Kind::UnexpectedEnd { expected: it } => t!("error.unexpectedEnd", expected = expected(*it)),
        Kind::NoCells => t!("error.noCells"),
        Kind::RowLength { row, cells, first } => {
            t!("error.rowLength", row = row, cells = cells, first = first)
        }
        Kind::MixedRow => t!("error.mixedRow"),
        Kind::CellCount { cells, asked } => {
            t!("error.cellCount", cells = cells, asked = size(asked))
        }
        Kind::NoSquare { cells } => t!("error.noSquare", cells = cells),
        Kind::Shape { shape, asked } => t!("error.shape", shape = size(shape), asked = size(asked)),
        Kind::AmbiguousZero => t!("error.ambiguousZero"),
        Kind::AmbiguousDash => t!("error.ambiguousDash"),
        Kind::AmbiguousBars => t!("error.ambiguousBars"),
        Kind::MoveNumber { number } => t!("error.moveNumber", number = number),
        Kind::RepeatedField { field } => t!("error.repeatedField", field = field),
        Kind::NotANumber { field, found } => {
            t!("error.notANumber", field = field, found = cut(found))
        }
        Kind::NotASwitch { field, found } => {
            t!("error.notASwitch", field = field, found = cut(found))
        }
        Kind::SeatCount { players, seats } => {
            t!("error.seatCount", players = players, seats = seats)
        }
        Kind::NotARecord => t!("error.notARecord"),
        Kind::NotText if HAS_TOOLS => t!("error.notText"),
        Kind::AmbiguousDigits if HAS_TOOLS => t!("error.ambiguousDigits"),
        Kind::SeveralBoards if HAS_TOOLS => t!("error.severalBoards"),
        Kind::ArrayCells if HAS_TOOLS => t!("error.arrayCells"),
        Kind::ShortArray if HAS_TOOLS => t!("error.shortArray"),
        Kind::UnclosedValue => t!("error.unclosedValue"),
        Kind::StoneOffBoard { point } => t!("error.stoneOffBoard", point = cut(point)),
        other => other.to_string(),
    }
}

fn expected(expected: Expected) -> String {
    t!(match expected {
        Expected::Cell => "expected.cell",
        Expected::Move => "expected.move",
        Expected::Coordinate => "expected.coordinate",
        Expected::RowNumber => "expected.rowNumber",
        Expected::PsqHeader => "expected.psqHeader",
        Expected::PsqMove => "expected.psqMove",
        Expected::Property => "expected.property",
        Expected::PropertyOrEnd => "expected.propertyOrEnd",
        Expected::Size => "expected.size",
        Expected::Point => "expected.point",
        other => return other.to_string(),
    })
}

fn position(error: &PositionError) -> String {
    let turns = |counts: &[usize], first: Player| {
        let each = (1..).filter_map(Player::new).zip(counts);
        let each: Vec<_> = each
            .map(|(player, count)| format!("{count} {player}"))
            .collect();
        t!("error.counts", counts = each.join(", "), first = first)
    };
    match error {
        PositionError::NoSuchPlayer { player, .. } => t!("error.extraPlayer", player = player),
        PositionError::Counts(counts) => turns(counts, Player::X),
        PositionError::CountsWithFirst { counts, first } => turns(counts, *first),
        PositionError::Overline(cell) => t!("error.overline", cell = cell),
        PositionError::Floating(cell) => t!("error.floats", cell = cell),
        PositionError::PlayedOn { winner, last_mover } => {
            t!("error.playedOn", winner = winner, player = last_mover)
        }
        PositionError::NoLastMove(winner) => t!("error.noLastMove", winner = winner),
        other => other.to_string(),
    }
}

fn move_error(error: MoveError) -> String {
    t!(match error {
        MoveError::OutOfBounds => "error.offBoard",
        MoveError::Occupied => "error.taken",
        MoveError::ColumnFull => "error.columnFull",
        MoveError::Floating => "error.wouldFloat",
        MoveError::GameOver => "error.gameOver",
        MoveError::Forbidden(made) => return t!("error.forbidden", foul = foul(made)),
        other => return other.to_string(),
    })
}

fn unsupported(error: &Unsupported) -> String {
    use UnsupportedKind as Kind;
    match error.kind() {
        Kind::OtherGame { game } => t!("error.otherGame", game = cut(game)),
        Kind::Pass { number } => t!("error.pass", number = number),
        Kind::OutOfTurn {
            number,
            player,
            to_move,
        } => t!(
            "error.outOfTurn",
            number = number,
            player = player,
            toMove = to_move
        ),
        Kind::PlayerToMove { player, to_move } => {
            t!("error.playerToMove", player = player, toMove = to_move)
        }
        Kind::LateSetup { number } => t!("error.lateSetup", number = number),
        Kind::SetupInVariation => t!("error.setupInVariation"),
        Kind::UnknownRule { name } => t!("error.unknownRule", name = cut(name)),
        Kind::CannotHold { format, part } => {
            let (remedy, part) = match part {
                GamePart::Gravity => ("error.onlyLink", "part.gravity"),
                GamePart::Players => ("error.onlyLink", "part.players"),
                GamePart::LineLength => ("error.onlyLink", "part.lineLength"),
                GamePart::Size => ("error.onlyLink", "part.size"),
                GamePart::Variant => ("error.onlyLink", "part.variant"),
                GamePart::StartingBoard => ("error.onlyLink", "part.startingBoard"),
                GamePart::Variations => ("error.onlySgf", "part.variations"),
                GamePart::Comments => ("error.onlySgf", "part.comments"),
                GamePart::Names => ("error.onlySgf", "part.names"),
                GamePart::Result => ("error.onlySgf", "part.result"),
                _ => return error.to_string(),
            };
            t!(remedy, format = format!(".{format}"), part = t!(part))
        }
        other => other.to_string(),
    }
}
