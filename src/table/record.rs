//! A game as a file.

use inarow::{GameResult, GameTree, RecordFormat, Unsupported, WinReason};

/// If `format` cannot hold it all, the file has the main line, the names and the winner, and the
/// reason comes with it.
pub fn to_record(
    tree: &GameTree,
    format: RecordFormat,
) -> Result<(String, Option<Unsupported>), Unsupported> {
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
