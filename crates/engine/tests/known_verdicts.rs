//! The solver gives the verdicts and best moves of the reference tables.

mod reference;

use inarow::search::{Budget, Solver};
use inarow::{Cell, ErrorCode, Fault, Game, Rules};

fn verdict(game: &Game) -> String {
    let verdict = Solver::new().verdict(game, &mut Budget::unlimited());
    verdict.unwrap().to_string()
}

/// Checks a table that lists every best move. One solver serves all rows, as it would a batch.
fn check_verdicts_and_moves(table: &str, rows: usize) {
    let table = reference::table(table);
    assert_eq!(table.len(), rows);
    let mut solver = Solver::new();
    for row in table {
        let (rules, board) = (row.rules(), row.text("board"));
        let game = Game::from_board(board, rules).unwrap();
        let numbers = row
            .text("best")
            .split(',')
            .filter_map(|number| number.parse::<usize>().ok());
        let expected: Vec<_> = numbers
            .map(|number| Cell::new((number - 1) / rules.cols(), (number - 1) % rules.cols()))
            .collect();

        let solution = Solver::new()
            .solve(&game, &mut Budget::unlimited())
            .unwrap();
        assert_eq!(
            solution.verdict.to_string(),
            row.text("verdict"),
            "{board} {rules:?}"
        );
        assert!(
            solution
                .best
                .map_or(expected.is_empty(), |cell| expected.contains(&cell)),
            "{board} {rules:?}"
        );

        let best = solver.best_moves(&game, &mut Budget::unlimited()).unwrap();
        assert_eq!(
            (best.verdict, best.moves, best.complete),
            (solution.verdict, expected, true),
            "{board} {rules:?}"
        );
    }
}

#[test]
fn every_tic_tac_toe_position() {
    check_verdicts_and_moves("3x3.tsv", 5_478);
}

#[test]
fn positions_on_many_boards() {
    check_verdicts_and_moves("positions.tsv", 387);
}

#[test]
fn positions_with_many_empty_cells() {
    let table = reference::table("deep-positions.tsv");
    assert_eq!(table.len(), 84);
    for row in table {
        let game = Game::from_board(row.text("board"), row.rules()).unwrap();
        assert_eq!(verdict(&game), row.text("verdict"), "{}", game.board());
    }
}

#[test]
fn empty_boards() {
    #[rustfmt::skip]
    let boards = [
        (1, 1, 1, "X1"), (3, 4, 3, "X4"), (4, 4, 3, "X3"),
        (5, 6, 4, "X6"), (6, 6, 4, "X6"), (7, 7, 4, "X6"), (8, 8, 4, "X6"),
        (3, 3, 3, "D"), (4, 4, 4, "D"), (4, 5, 4, "D"), (4, 6, 4, "D"), (4, 7, 4, "D"),
        (4, 8, 4, "D"), (5, 5, 4, "D"), (5, 5, 5, "D"), (6, 6, 5, "D"), (6, 7, 5, "D"),
        (7, 7, 5, "D"), (6, 6, 6, "D"), (7, 7, 6, "D"), (7, 7, 7, "D"), (8, 8, 8, "D"),
    ];
    for (rows, cols, k, expected) in boards {
        let game = Game::new(Rules::new(rows, cols, k).unwrap());
        assert_eq!(verdict(&game), expected, "{rows}x{cols}, k = {k}");
    }
}

/// Each of these gets a wrong verdict from a zone that is drawn slightly too small.
#[test]
fn positions_that_hang_on_a_zone() {
    let plain = |rows, cols, k| Rules::new(rows, cols, k).unwrap();
    let exact = |rows, cols, k| plain(rows, cols, k).with_exact(true).unwrap();
    #[rustfmt::skip]
    let positions = [
        (plain(5, 7, 4), "---------------X-------X-O---------", "X7"),
        (plain(5, 6, 4), "--------X---------XOX--O--OX--", "X6"),
        (plain(7, 7, 5), "----OO-O---X--XX-X-O---O-O-XO---O-X--XXO--OO-XXX-", "X5"),
        (exact(6, 6, 4), "-------------X-----O--X-------------", "O6"),
        (exact(7, 7, 4), "X--O--------X----------------------------O-------", "X5"),
        (exact(5, 10, 3).with_gravity(true).unwrap(), "----------------------------------O--X--X-O-X--XO-", "O5"),
    ];
    for (rules, board, expected) in positions {
        assert_eq!(
            verdict(&Game::from_board(board, rules).unwrap()),
            expected,
            "{board}"
        );
    }
}

#[test]
fn more_than_two_players_are_refused() {
    let game = Game::new(Rules::new(4, 4, 3).unwrap().with_players(3).unwrap());
    let error = Solver::new()
        .solve(&game, &mut Budget::unlimited())
        .unwrap_err();
    assert_eq!(error.code(), ErrorCode::Unsupported);
    assert!(error.to_string().contains("has 3"), "{error}");
}
