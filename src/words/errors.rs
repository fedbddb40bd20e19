//! The engine's errors. One that the catalogue lacks keeps the engine's own words.

use inarow::{
    Expected, GamePart, MoveError, NameKind, Player, PositionError, ReadError, RulesError,
    RulesErrorKind, SyntaxError, SyntaxErrorKind, Unsupported, UnsupportedKind,
};

use super::{foul, variant};

/// So much of a person's own text is quoted back.
const QUOTED_CHARACTERS: usize = 40;

pub(super) fn cut(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

pub(super) fn rules_error(error: &RulesError, name: fn(&str) -> String) -> String {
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
        RulesErrorKind::TooFewCells { cells, marks } => {
            t!("error.tooFewCells", cells = cells, marks = marks)
        }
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
        ReadError::Ambiguous(_) => t!("error.ambiguous"),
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
        ReadError::Unsupported(error) => unsupported(error),
        ReadError::TooLarge { limit, unit } => {
            let unit = match *unit {
                "bytes" => "unit.bytes",
                "rows" => "unit.rows",
                "columns" => "unit.columns",
                "cells" => "unit.cells",
                "games" => "unit.games",
                "nested variations" => "unit.variations",
                _ => return error.to_string(),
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
        Kind::CellCount { cells, asked } => {
            t!("error.cellCount", cells = cells, asked = size(asked))
        }
        Kind::NoSquare { cells } => t!("error.noSquare", cells = cells),
        Kind::Shape { shape, asked } => t!("error.shape", shape = size(shape), asked = size(asked)),
        Kind::AmbiguousZero => t!("error.ambiguousZero"),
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
        Kind::NotText => t!("error.notText"),
        Kind::SeveralBoards => t!("error.severalBoards"),
        Kind::WrongEncoding => t!("error.wrongEncoding"),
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
        Expected::Game => "expected.game",
        Expected::Point => "expected.point",
        other => return other.to_string(),
    })
}

fn position(error: &PositionError) -> String {
    match error {
        PositionError::NeedsMoves(it) => t!("error.needsMoves", variant = variant(*it)),
        PositionError::NoSuchPlayer { player, .. } => t!("error.extraPlayer", player = player),
        PositionError::Counts { counts, first } => {
            let each = (1..).filter_map(Player::new).zip(counts);
            let each: Vec<_> = each.map(|(it, count)| format!("{count} {it}")).collect();
            t!("error.counts", counts = each.join(", "), first = first)
        }
        PositionError::Overline(cell) => t!("error.overline", cell = cell),
        PositionError::Floating(cell) => t!("error.floats", cell = cell),
        PositionError::PlayedOn { winner, last_mover } => {
            t!("error.playedOn", winner = winner, player = last_mover)
        }
        PositionError::NoLastMove(winner) => t!("error.noLastMove", winner = winner),
        other => other.to_string(),
    }
}

pub(super) fn move_error(error: MoveError) -> String {
    t!(match error {
        MoveError::OutOfBounds => "error.offBoard",
        MoveError::Occupied => "error.taken",
        MoveError::ColumnFull => "error.columnFull",
        MoveError::Floating => "error.wouldFloat",
        MoveError::Undecided => "error.undecided",
        MoveError::OtherBoard => "error.otherBoard",
        MoveError::ClosedBoard => "error.closedBoard",
        MoveError::GameOver => "error.gameOver",
        MoveError::Forbidden(made) => return t!("error.forbidden", foul = foul(made)),
        other => return other.to_string(),
    })
}

pub(super) fn unsupported(error: &Unsupported) -> String {
    use UnsupportedKind as Kind;
    match error.kind() {
        Kind::OtherGame { game } => t!("error.otherGame", game = cut(game)),
        Kind::Go => t!("error.go"),
        Kind::OverruledResult => t!("error.overruledResult"),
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
            let part = match part {
                GamePart::Variations => "part.variations",
                GamePart::Comments => "part.comments",
                GamePart::Names => "part.names",
                GamePart::Result => "part.result",
                // The page does not offer a format that cannot hold the main line.
                _ => return error.to_string(),
            };
            t!(
                "error.onlySgf",
                format = format!(".{format}"),
                part = t!(part)
            )
        }
        other => other.to_string(),
    }
}
