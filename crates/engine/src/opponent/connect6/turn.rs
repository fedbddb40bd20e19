//! The wins and blocks of a turn of two stones, for any `k`, without a search.

use crate::opponent::windows::Windows;
use crate::rules::Player;

/// The cells that win, or else those that begin a win with the turn's two stones.
pub(in crate::opponent) fn wins(board: &Windows) -> Vec<usize> {
    let wins = cells(board, |cell| board.worth(cell, board.mover()).wins());
    if wins.is_empty() && board.position().moves_left_in_turn() > 1 {
        cells(board, |cell| threats_at(board, cell, board.mover()) > 0)
    } else {
        wins
    }
}

/// The cells that begin a way to stop every threat in this turn. Each such way has one of them.
pub(in crate::opponent) fn full_blocks(board: &Windows) -> Vec<usize> {
    let (rival, left) = (board.next(), board.position().moves_left_in_turn());
    let threats = [Some(rival), None].map(|owner| board.total(owner).nearly_full());
    let threats = threats[0] + threats[1];
    // One of the stones stops at least its share of the threats, and it may as well come first.
    cells(board, |cell| {
        let stopped = threats_at(board, cell, rival);
        let can_stop_rest = || {
            let mut after = board.position().clone();
            after.place(cell);
            !full_blocks(&Windows::new(&after)).is_empty()
        };
        stopped > 0 && stopped * left >= threats && (stopped == threats || can_stop_rest())
    })
}

/// The full blocks, or failing those, the cells that stop the most pressing threats.
pub(in crate::opponent) fn blocks(board: &Windows) -> Vec<usize> {
    let (full, rival) = (full_blocks(board), board.next());
    if !full.is_empty() {
        return full;
    }
    let urgency = |cell| {
        (
            board.worth(cell, rival).wins(),
            threats_at(board, cell, rival),
        )
    };
    let most = board.board().playable().map(urgency).max();
    cells(board, |cell| {
        urgency(cell).1 > 0 && Some(urgency(cell)) == most
    })
}

/// The windows through `cell` that `player` could fill in one turn.
fn threats_at(board: &Windows, cell: usize, player: Player) -> usize {
    board.worth(cell, player).nearly_full() + board.worth(cell, None).nearly_full()
}

fn cells(board: &Windows, is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
    let empty = board.board().playable();
    empty.filter(|&cell| is_wanted(cell)).collect()
}
