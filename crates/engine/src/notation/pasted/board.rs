//! Boards: the layouts that have the likeliest shape, and the orders that their cells may have.

use super::layout::{Layout, layouts};
use super::sheet::Sheet;
use super::tokens::{MOST_CELLS, has, is_cell, only};
use super::{Attempt, marks, settle};
use crate::game::{Game, Status};
use crate::limits::SIDE;
use crate::notation::Order::{ColumnsFromBottom, ColumnsFromTop, RowsFromBottom, RowsFromTop};
use crate::notation::{Expected, Form, Grid, Order, ReadError, SyntaxErrorKind as Kind};
use crate::rules::{PartialRules, Position, PositionError, Rules, RulesError, UnsupportedKind};

/// Connect Four's rows and columns.
pub(super) const RACK: (usize, usize) = (Rules::CONNECT_FOUR.rows(), Rules::CONNECT_FOUR.cols());

#[rustfmt::skip]
const ORDERS: [Order; 4] = [RowsFromTop, RowsFromBottom, ColumnsFromBottom, ColumnsFromTop];

/// So few marks along the top of a drawing are no sign that it is upside down.
pub(super) const FEW_MARKS: usize = 3;

/// Cells as they are written, and the orders that they may be in. The first is the plain one.
pub(super) type Board = (Grid, &'static [Order]);

/// Gives the rules that a board has.
type RulesOf<'a> = &'a dyn Fn(&Grid) -> Result<Rules, RulesError>;

/// Refuses a variant that needs the moves, whatever its board is like.
pub(super) fn check_variant(given: PartialRules) -> Result<(), ReadError> {
    match given.variant.filter(|it| it.needs_moves()) {
        Some(variant) => Err(ReadError::Position(PositionError::NeedsMoves(variant))),
        None => Ok(()),
    }
}

/// The boards that the sheet may hold. There is at least one.
pub(super) fn boards(sheet: &Sheet, given: PartialRules) -> Result<Vec<Board>, ReadError> {
    if let Some(line) = sheet.lines.iter().find(|it| has(&it.0, "$?")) {
        let offset = sheet.find("$?", line.1);
        return Err(ReadError::unexpected(sheet.text, offset, Expected::Cell));
    }
    // A row, a rule and some lines of padding for each row of the tallest board.
    let drawn = sheet.lines.iter().filter(|it| !only(&it.0, " ")).count();
    ReadError::check_count(drawn / 5, SIDE, "rows")?;
    let (mut fitting, mut fault) = (Vec::new(), None);
    for layout in layouts(sheet).into_iter().filter(Layout::has_cells) {
        let liberties = layout.liberties;
        match board(sheet, layout, given) {
            Ok(board) => {
                let shape = (board.0.rows, board.0.cols);
                let is_usual = shape == RACK || shape.0 == shape.1 && shape.0 > 2;
                fitting.push(((!is_usual, liberties, shape != RACK), board));
            }
            Err(error) => fault = fault.or(Some(error)),
        }
    }
    let best = fitting.iter().map(|it| it.0).min();
    let best = best.ok_or(fault.unwrap_or(ReadError::syntax(Kind::NoCells)))?;
    let parts = sheet.lines.split(|it| only(&it.0, " "));
    if best.0 && given.rows.is_none() && parts.filter(|it| it.len() > 2).count() > 1 {
        return Err(ReadError::syntax(Kind::SeveralBoards));
    }
    fitting.retain(|it| it.0 == best);
    Ok(fitting.into_iter().map(|it| it.1).collect())
}

fn board(sheet: &Sheet, mut layout: Layout, given: PartialRules) -> Result<Board, ReadError> {
    let first = layout.width.unwrap_or(layout.rows[0].0.len());
    if layout.has_blank_fields {
        let last = layout.rows.iter().rposition(|it| it.0.contains(is_cell));
        let last = last.unwrap_or(0) + 1;
        let height = if (last, first) == RACK { last } else { first };
        let height = given.rows.unwrap_or(height).max(1);
        layout.rows.truncate(last.max(height));
        // A blank row may also set a title apart.
        if last == height + 1 && !sheet.captions.is_empty() && only(&layout.rows[0].0, " ") {
            layout.rows.remove(0);
        }
    }
    let mut rows = (1 + usize::from(layout.width.is_some())..).zip(&layout.rows);
    if let Some((row, (line, place))) = rows.find(|it| it.1.0.len() != first) {
        let (cells, offset) = (line.len(), sheet.find("", *place));
        let kind = Kind::RowLength { row, cells, first };
        return Err(ReadError::syntax_at(sheet.text, offset, kind));
    }
    let grid = marks::grid(sheet, &layout, given)?;
    let is_full = sheet.is_drawn() && grid.cells.iter().flatten().count() > FEW_MARKS;
    let (grid, orders) = shaped(grid, given, is_full || sheet.has_lists || layout.has("1B"))?;
    // The UCI data set, with `b` for blank, runs up each column in turn.
    let is_uci = layout.rows.len() == 1 && orders.len() > 1 && layout.has("B") && layout.has("X");
    let orders = if is_uci { &[ColumnsFromBottom] } else { orders };
    Ok((grid, orders))
}

/// Gives a single row its shape, and checks the shape against the limits and the rules.
pub(super) fn shaped(
    mut grid: Grid,
    given: PartialRules,
    may_turn: bool,
) -> Result<Board, ReadError> {
    let (cells, shape, is_flat) = (grid.cells.len(), (grid.rows, grid.cols), grid.rows == 1);
    ReadError::check_count(shape.0, SIDE, "rows")?;
    ReadError::check_count(cells, MOST_CELLS, "cells")?;
    ReadError::check_count(if is_flat { 0 } else { shape.1 }, SIDE, "columns")?;
    let is_sized = given.rows.or(given.cols).is_some();
    let asked = match (is_flat, is_sized) {
        (true, true) => given.shape(),
        (true, false) if cells == RACK.0 * RACK.1 => RACK,
        (true, false) => (cells.isqrt(), cells.isqrt()),
        (false, _) => (given.rows.unwrap_or(shape.0), given.cols.unwrap_or(shape.1)),
    };
    if is_flat && asked.0.checked_mul(asked.1) == Some(cells) {
        (grid.rows, grid.cols) = asked;
    }
    let is_on_side = may_turn && (shape.1, shape.0) == RACK;
    let orders: &[_] = match ((grid.rows, grid.cols) == asked, is_flat) {
        _ if is_on_side && asked == RACK => &[ColumnsFromBottom, ColumnsFromTop],
        _ if is_on_side && !is_sized => &[RowsFromTop, ColumnsFromBottom, ColumnsFromTop],
        (true, true) if may_turn && asked == RACK => &ORDERS,
        (true, false) if may_turn && asked.0 > 3 => &[RowsFromTop, RowsFromBottom],
        (true, _) => &[RowsFromTop],
        (_, true) if is_sized => return Err(ReadError::syntax(Kind::CellCount { cells, asked })),
        (_, true) => return Err(ReadError::syntax(Kind::NoSquare { cells })),
        (_, false) => return Err(ReadError::syntax(Kind::Shape { shape, asked })),
    };
    Ok((grid, orders))
}

/// The cells in reading order, if they were written in this one.
pub(super) fn turned(grid: &Grid, order: Order) -> Grid {
    let (rows, cols) = match order {
        RowsFromTop | RowsFromBottom => (grid.rows, grid.cols),
        ColumnsFromTop | ColumnsFromBottom => RACK,
    };
    let place = |row: usize, col: usize| match order {
        RowsFromTop => row * cols + col,
        RowsFromBottom => (rows - 1 - row) * cols + col,
        ColumnsFromTop => col * rows + row,
        ColumnsFromBottom => col * rows + rows - 1 - row,
    };
    let cells = (0..rows * cols).map(|it| grid.cells[place(it / cols, it % cols)]);
    let mut turned = Grid::new(rows, cols, cells.collect());
    (turned.has_discs, turned.mover) = (grid.has_discs, grid.mover);
    turned
}

/// The one game that these boards give, each under the `rules` that it has. If a mark floats in a
/// board's plain order, any order that makes it a game with gravity is a reading too.
pub(super) fn game(boards: &[Board], rules: RulesOf) -> Attempt {
    let rests = |it: &(Grid, Order)| it.0.rests() && rules(&it.0).is_ok_and(Rules::gravity);
    let mut grids = Vec::new();
    for (grid, orders) in boards {
        let plain = (turned(grid, orders[0]), orders[0]);
        let others = orders[1..].iter().filter(|_| !rests(&plain));
        grids.extend(others.map(|&it| (turned(grid, it), it)).filter(rests));
        grids.push(plain);
    }
    settle(grids.iter().map(|(grid, order)| {
        let position = Position::from_cells(rules(grid)?, &grid.cells);
        let game = Game::from_position(position.map_err(ReadError::Position)?);
        if let (
            Some(player),
            Status::Turn {
                player: to_move, ..
            },
        ) = (grid.mover, game.status())
            && player != to_move
        {
            let kind = UnsupportedKind::PlayerToMove { player, to_move };
            return Err(ReadError::unsupported(kind));
        }
        Ok((game, Form::Board(*order)))
    }))
}
