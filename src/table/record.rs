//! A game as a file.

use inarow::{GameResult, GameTree, RecordFormat, Seat, Unsupported, WinReason};
use inarow_match::Match;

/// After Swap2, only a name can say which colour the computer had.
fn named(played: &Match<Seat>) -> GameTree {
    let mut tree = played.tree().clone();
    for (name, seat) in tree.names_mut().iter_mut().zip(played.seats()) {
        if let (Seat::Computer(level), true) = (seat, played.terms().swap2) {
            *name = Some(format!("inarow {}", level.number()));
        }
    }
    tree
}

/// If `format` cannot hold it all, the file has the main line, the names and the winner, and the
/// reason comes with it.
pub fn to_record(
    played: &Match<Seat>,
    format: RecordFormat,
) -> Result<(String, Option<Unsupported>), Unsupported> {
    let tree = named(played);
    let reason = match tree.to_record(format) {
        Ok(whole) => return Ok((whole, None)),
        Err(reason) => reason,
    };
    let mut main_line = GameTree::new(&tree.main_line());
    let moves = main_line.to_record(format)?;
    let by = WinReason::Unknown;
    let plain = |result: GameResult| {
        let winner = result.winner();
        winner.map_or(result, |player| GameResult::Win { player, by })
    };
    main_line.names_mut().clone_from_slice(tree.names());
    main_line.set_result(tree.result().map(plain));
    Ok((main_line.to_record(format).unwrap_or(moves), Some(reason)))
}
