//! Boards, moves and links as people post them.
//!
//! The text becomes [`tokens`], and those a [`sheet`] of lines. A board is a [`layout`] of the lines
//! with a code for its [`marks`], and [`moves`] are pairs, digits or coordinates. Each reading fits
//! or does not, and [`settle`] takes the only one that does.

mod array;
mod board;
mod caption;
mod given;
mod labels;
mod layout;
mod link;
mod margins;
mod marks;
mod moves;
mod sheet;
mod tokens;

pub use self::array::Square;
pub(super) use self::given::read_with;
pub(super) use self::moves::under_rules as moves;
use self::sheet::Sheet;
use self::tokens::{WORD, cells, only};
use super::{Form, Grid, ReadError, Record, SyntaxErrorKind};
use crate::game::{Game, GameTree};
use crate::rules::{PartialRules, Rules, Variant};

/// A game, and what the text was read as to give it.
pub(super) type Reading = (Game, Form);
type Attempt = Result<Reading, ReadError>;

/// Whether the rules name a variant, which has a board of its own. No other is then tried.
fn has_variant(given: PartialRules) -> bool {
    given.variant.unwrap_or_default() != Variant::Plain
}

/// The game of the readings that fit, if they agree. If none fits, the first one's fault.
fn settle(readings: impl IntoIterator<Item = Attempt>) -> Attempt {
    let (mut fitting, mut fault) = (Vec::<Reading>::new(), None);
    for reading in readings {
        match reading {
            Ok(reading) if fitting.iter().any(|it| it.0 == reading.0) => {}
            Ok(reading) => fitting.push(reading),
            Err(error) => fault = fault.or(Some(error)),
        }
    }
    if fitting.len() > 1 {
        return Err(ReadError::Ambiguous(fitting.iter().map(record).collect()));
    }
    let unknown = ReadError::syntax(SyntaxErrorKind::NotARecord);
    fitting.pop().ok_or(fault.unwrap_or(unknown))
}

pub(super) fn record((game, form): &Reading) -> Record {
    let mut record = Record::new(GameTree::new(game), *form);
    record.rules_are_inferred = true;
    record
}

/// The position in a text that is given as a board.
pub(super) fn board(text: &str, given: PartialRules) -> Result<Reading, ReadError> {
    board::check_variant(given)?;
    let sheet = Sheet::new(text)?;
    let given = caption::with_rules(text, given);
    match pairs_for_board(&sheet, given) {
        Some(readings) => settle(readings),
        None => board::game(&board::boards(&sheet, given)?, &|grid| grid.rules(given)),
    }
}

pub(super) fn grid(text: &str, given: PartialRules) -> Result<Grid, ReadError> {
    let sheet = Sheet::new(text)?;
    let cells = |game: &Game| game.rules().cells().map(|it| game.at(it)).collect();
    if let Some(readings) = pairs_for_board(&sheet, given) {
        let (game, _) = settle(readings)?;
        return Ok(Grid::new(
            game.rules().rows(),
            game.rules().cols(),
            cells(&game),
        ));
    }
    let boards = board::boards(&sheet, given)?;
    let mut grid = board::turned(&boards[0].0, boards[0].1[0]);
    match board::game(&boards, &|it| Ok(it.with_likely_first(it.rules(given)?))) {
        Ok((game, _)) => {
            (grid.rows, grid.cols) = (game.rules().rows(), game.rules().cols());
            grid.cells = cells(&game);
        }
        Err(ambiguous @ ReadError::Ambiguous(_)) => return Err(ambiguous),
        Err(_) => {}
    }
    Ok(grid)
}

/// Rows of two numbers are moves, unless the board is known to have two columns.
fn pairs_for_board(sheet: &Sheet, given: PartialRules) -> Option<Vec<Attempt>> {
    moves::pairs(sheet, given).filter(|_| given.cols != Some(2))
}

/// The board or the moves in `text`, under the rules that they most likely have, beside the `known`.
fn read(text: &str, known: PartialRules) -> Result<Record, ReadError> {
    let list = moves::List::new(text, known);
    if let Some(reading) = list.playok() {
        return Ok(list.record(&reading?));
    }
    let sheet = Sheet::new(text)?;
    let symbols: String = sheet.lines.iter().map(|it| &it.0[..]).collect();
    let (cells, words) = (cells(&symbols).len(), symbols.matches(WORD).count());
    let is_prose = cells <= 3 * words && (cells < 9 || words > 3);
    let unknown = ReadError::syntax(SyntaxErrorKind::NotARecord);
    let readings = match (moves::pairs(&sheet, known), board::boards(&sheet, known)) {
        (Some(pairs), _) => [pairs, list.digits()].concat(),
        // A few stray letters or dots would make a board too.
        (_, Ok(boards)) if boards[0].0.cells.len() >= Rules::TIC_TAC_TOE.area() => {
            // A list of 1s and 2s may be moves as well as a full board.
            let game = |()| board::game(&boards, &|grid| grid.likely_rules_with(known));
            let mut readings = vec![board::check_variant(known).and_then(game)];
            readings.extend(list.digits().into_iter().filter(|_| only(&symbols, "12")));
            readings
        }
        (_, boards) => {
            let fault = boards
                .err()
                .filter(|_| cells >= 8)
                .unwrap_or(unknown.clone());
            [list.digits(), list.coordinates(), vec![Err(fault)]].concat()
        }
    };
    match settle(readings) {
        Err(ReadError::Syntax(_) | ReadError::Move { .. }) if is_prose => Err(unknown),
        reading => Ok(list.record(&reading?)),
    }
}
