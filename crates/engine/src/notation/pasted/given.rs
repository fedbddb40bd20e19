//! Text of any kind, under whatever rules its reader gives.

use super::link::{other_site, own_link};
use super::{caption, has_variant, read, record};
use crate::game::{Game, GameTree, Status};
use crate::notation::{Form, Grid, ReadError, Record, SyntaxErrorKind};
use crate::rules::{PartialRules, PositionError};

/// The `given` rules choose among the text's own readings, or else replace the rules of those.
pub(in crate::notation) fn read_with(text: &str, given: PartialRules) -> Result<Record, ReadError> {
    if let Some(game) = other_site(text) {
        return replay(record(&(game?, Form::Link)), given);
    }
    if let Some(link) = own_link(text).transpose()? {
        let mut record = Record::new(GameTree::new(&link.game), Form::Link);
        record.link = Some(link);
        return replay(record, given);
    }
    // A game of a variant may be none under the plain rules, so it is read under its own.
    let given = caption::with_rules(text, given);
    let known = Some(given).filter(|&it| has_variant(it));
    let mut readings = match read(text, known.unwrap_or_default()) {
        own if given == PartialRules::default() => return own,
        Ok(record) => vec![record],
        Err(fault) if known.is_some() && !matches!(fault, ReadError::Syntax(_)) => {
            return Err(fault);
        }
        // Which way up a board is, is settled as for any board.
        Err(ReadError::Ambiguous(readings)) if readings.iter().all(is_board) => Vec::new(),
        Err(ReadError::Ambiguous(readings)) => readings,
        Err(_) => Vec::new(),
    };
    if readings.iter().any(|it| agrees(it, given)) {
        readings.retain(|it| agrees(it, given));
    }
    let replayed = readings.into_iter().map(|it| replay(it, given));
    let mut fitting: Vec<_> = replayed.flatten().collect();
    match fitting.len() {
        0 => match Record::from_board(text, given) {
            Err(ReadError::Syntax(_) | ReadError::Position(PositionError::NeedsMoves(_))) => {
                let rules = Grid::rules_of_size(given.shape(), given)?;
                Ok(Record {
                    rules_are_inferred: given.k.is_none(),
                    ..Record::from_moves(text, rules.into())?
                })
            }
            board => board,
        },
        1 => Ok(fitting.remove(0)),
        _ => Err(ReadError::Ambiguous(fitting)),
    }
}

fn is_board(record: &Record) -> bool {
    matches!(record.form, Form::Board(_))
}

fn agrees(record: &Record, given: PartialRules) -> bool {
    let own = record.tree.game().rules();
    given.or(own) == own.into()
}

/// The record's game under the `given` rules. It fails if they have another size.
fn replay(record: Record, given: PartialRules) -> Result<Record, ReadError> {
    if agrees(&record, given) {
        return Ok(record);
    }
    let start = record.tree.game();
    let rules = given.or(start.rules()).resolve()?;
    let [shape, asked] = [start.rules(), rules].map(|it| (it.rows(), it.cols()));
    let game = if shape == asked && start.position().marks() == 0 {
        Game::new(rules)
    } else {
        Game::from_board(&start.board(), rules)?
    };
    let mut game = (game.with_departures(start.all_departures()))
        .ok_or_else(|| ReadError::syntax(SyntaxErrorKind::Departures))?;
    for &cell in record.tree.main_line().history() {
        game.play_written(Game::play, Ok(cell), &rules.cell_name(cell))?;
    }
    let mut tree = GameTree::new(&game);
    tree.names_mut()
        .iter_mut()
        .zip(record.tree.names())
        .for_each(|(new, old)| new.clone_from(old));
    // A result that the old board showed was not stated, and the new one may not give it.
    let is_stated = matches!(record.tree.main_line().status(), Status::Turn { .. });
    tree.set_result(record.tree.result().filter(|_| is_stated));
    Ok(Record::new(tree, record.form))
}
