//! What a main line says of the game as a whole: its board, names and result.

use super::points::{is_resignation, point};
use super::syntax::{Property, last};
use super::{AGREEMENT, COLOURS, REASONS};
use crate::game::{Game, GameResult, GameTree, WinReason};
use crate::notation::{Expected, Form, Grid, ReadError, Record, SyntaxErrorKind};
use crate::rules::{Player, Position, Rules, UnsupportedKind};

pub(super) fn check_game(main_line: &[&Property]) -> Result<(), ReadError> {
    // Gomoku is 4, but common editors write 1 (Go) or 5.
    if let Some(game) = last(main_line, "GM")
        .map(|game| game.value.trim())
        .filter(|game| !matches!(*game, "1" | "4" | "5"))
    {
        return Err(ReadError::unsupported(UnsupportedKind::OtherGame {
            game: game.into(),
        }));
    }
    Ok(())
}

/// The rows and columns, if the main line gives them.
pub(super) fn size(
    text: &str,
    main_line: &[&Property],
) -> Result<Option<(usize, usize)>, ReadError> {
    let Some(size) = last(main_line, "SZ") else {
        return Ok(None);
    };
    let (cols, rows) = size
        .value
        .split_once(':')
        .unwrap_or((size.value, size.value));
    let bad = |_| ReadError::found(text, size.offset, Expected::Size, size.value);
    let number = |digits: &str| digits.trim().parse().map_err(bad);
    Ok(Some((number(rows)?, number(cols)?)))
}

/// A record with the starting board, names and result that the main line gives.
pub(super) fn game_info(
    text: &str,
    main_line: &[&Property],
    rules: Rules,
) -> Result<Record, ReadError> {
    let first_move = main_line
        .iter()
        .position(|property| colour(&property.name).is_some());
    let (setup, moves) = main_line.split_at(first_move.unwrap_or(main_line.len()));
    let by_pl = last(setup, "PL").and_then(|to_move| colour(to_move.value));
    let next = moves.first().map_or(by_pl, |first| colour(&first.name));
    let start = starting_board(text, rules, setup, next)?;
    let (to_move, mut skipped) = (start.to_move(), Vec::new());
    if let Some(player) = by_pl.filter(|&player| !start.is_over() && player != to_move) {
        skipped.push(ReadError::unsupported(UnsupportedKind::PlayerToMove {
            player,
            to_move,
        }));
    }
    let mut tree = GameTree::new(&Game::from_position(start));
    for (name, colour) in tree.names_mut().iter_mut().zip(COLOURS) {
        *name = last(main_line, &format!("P{colour}")).and_then(Property::words);
    }
    let is_agreed = last(main_line, "RR").is_some_and(|it| it.value == AGREEMENT);
    let stated = last(main_line, "RE").and_then(|stated| result(stated.value, is_agreed));
    tree.set_result(resignation(moves).or(stated));
    Ok(Record {
        skipped,
        ..Record::new(tree, Form::Sgf)
    })
}

/// The stones say who moved first. Where either can have, who is `next` does.
fn starting_board(
    text: &str,
    rules: Rules,
    setup: &[&Property],
    next: Option<Player>,
) -> Result<Position, ReadError> {
    let mut cells = vec![None; rules.area()];
    for (property, mark) in setup
        .iter()
        .filter_map(|property| Some((property, stone(property)?)))
    {
        let (first, last) = property
            .value
            .split_once(':')
            .unwrap_or((property.value, property.value));
        let corner = |letters| point(text, rules, letters, property.offset);
        let (first, last) = (corner(first)?, corner(last)?);
        if !rules.contains(last) || first.row > last.row || first.col > last.col {
            let kind = SyntaxErrorKind::StoneOffBoard {
                point: property.value.into(),
            };
            return Err(ReadError::syntax_at(text, property.offset, kind));
        }
        for row in cells
            .chunks_mut(rules.cols())
            .take(last.row + 1)
            .skip(first.row)
        {
            row[first.col..=last.col].fill(mark.0);
        }
    }
    let mut grid = Grid::new(rules.rows(), rules.cols(), cells);
    grid.mover = next;
    Position::from_cells(grid.with_likely_first(rules), &grid.cells).map_err(ReadError::Position)
}

/// What a setup property puts on its points.
pub(super) struct Stone(Option<Player>);

pub(super) fn stone(property: &Property) -> Option<Stone> {
    let what = property.name.strip_prefix('A')?;
    (what == "E" || colour(what).is_some()).then(|| Stone(colour(what)))
}

pub(super) fn colour(text: &str) -> Option<Player> {
    let letter = text.trim().parse::<char>().ok()?.to_ascii_uppercase();
    COLOURS
        .iter()
        .position(|&colour| colour == letter)
        .map(Player::from_index)
}

/// The result, if one of the moves gives up.
fn resignation(moves: &[&Property]) -> Option<GameResult> {
    let mut words = moves.iter().filter(|it| is_resignation(it.value));
    Some(GameResult::Win {
        player: words.find_map(|it| colour(&it.name))?.other(),
        by: WinReason::Resignation,
    })
}

/// `0`, `Draw` or `Void`, or else the winner's colour, `+`, and a reason or a score.
fn result(text: &str, is_agreed: bool) -> Option<GameResult> {
    let text = text.trim().to_ascii_uppercase();
    match text.as_str() {
        "0" | "DRAW" if is_agreed => return Some(GameResult::AgreedDraw),
        "0" | "DRAW" => return Some(GameResult::Draw),
        "VOID" => return Some(GameResult::Void),
        _ => {}
    }
    let (winner, reason) = text.split_once('+')?;
    let reason = REASONS
        .iter()
        .find(|known| reason.trim().starts_with(known.0));
    Some(GameResult::Win {
        player: colour(winner)?,
        by: reason.map_or(WinReason::Unknown, |known| known.1),
    })
}
