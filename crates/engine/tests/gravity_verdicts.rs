//! The solver gives the published results for Connect Four and its relatives.

mod reference;

use std::fs;

use inarow::search::{Budget, Solver};
use inarow::{Game, Rules};

fn gravity(rows: usize, cols: usize, k: usize) -> Rules {
    Rules::new(rows, cols, k)
        .unwrap()
        .with_gravity(true)
        .unwrap()
}

fn verdict(game: &Game, nodes: u64) -> String {
    let verdict = Solver::new().verdict(game, &mut Budget::unlimited().with_nodes(nodes));
    verdict.unwrap().to_string()
}

/// Pascal Pons scores a win as 22 less the winner's marks, positive if the winner is to move.
fn verdict_of_score(played: usize, score: isize) -> String {
    if score == 0 {
        return "D".to_owned();
    }
    let (winner, marks) = if (score > 0) == played.is_multiple_of(2) {
        ('X', played.div_ceil(2))
    } else {
        ('O', played / 2)
    };
    format!("{winner}{}", 22 - score.unsigned_abs() - marks)
}

#[test]
fn the_quick_connect_four_sets() {
    let sets = [
        ("L3_R1", 1_000),
        ("L2_R1", 1_000),
        ("L2_R2", 1_000),
        ("L1_R1", 1_000),
        ("L1_R2", 40),
    ];
    for (set, lines) in sets {
        let Some(path) = reference::outside(&format!("connect4/Test_{set}")) else {
            continue;
        };
        for line in fs::read_to_string(path).unwrap().lines().take(lines) {
            let (moves, score) = line.split_once(' ').unwrap();
            let game = Game::from_moves(moves, Rules::CONNECT_FOUR).unwrap();
            let expected = verdict_of_score(moves.len(), score.parse().unwrap());
            assert_eq!(verdict(&game, u64::MAX), expected, "{moves}");
        }
    }
}

#[test]
fn empty_boards() {
    let boards = [
        (4, 4, "D"),
        (4, 5, "D"),
        (4, 6, "O12"),
        (5, 5, "D"),
        (5, 6, "D"),
        (6, 6, "O18"),
    ];
    for (rows, cols, expected) in boards {
        let game = Game::new(gravity(rows, cols, 4));
        assert_eq!(verdict(&game, u64::MAX), expected, "{rows}x{cols}");
    }
}

#[test]
fn a_quick_win_is_found_on_a_board_too_large_to_solve() {
    // Two in an open row become three with both ends open.
    let game = Game::from_moves("e1e2f1f2", gravity(10, 11, 4)).unwrap();
    assert_eq!(verdict(&game, 1_000), "X2");
}

#[test]
fn a_search_that_is_cut_short_claims_only_what_is_true() {
    let game = Game::from_moves("5455174361263362", Rules::CONNECT_FOUR).unwrap();
    let mut solver = Solver::new();
    let mut verdicts = Vec::new();
    while verdicts
        .last()
        .is_none_or(|verdict: &String| verdict.contains('?'))
    {
        let verdict = solver.verdict(&game, &mut Budget::unlimited().with_nodes(500));
        verdicts.push(verdict.unwrap().to_string());
        assert!(
            verdicts.len() < 1_000,
            "the tables do not keep the progress"
        );
    }
    verdicts.dedup();
    assert_eq!(verdicts, ["?", "O?", "O13"]);
}
