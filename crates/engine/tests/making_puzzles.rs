//! A puzzle has a win of its length, by one move only.

use inarow::analysis::{Analyzer, Puzzle};
use inarow::search::{Budget, Solver, Verdict};
use inarow::{Game, Rules};

fn puzzle(rules: Rules, moves: u32, seed: u64) -> Option<Puzzle> {
    let budget = &mut Budget::unlimited().with_nodes(1_000_000);
    Analyzer::new().puzzle(rules, moves, seed, budget).unwrap()
}

#[test]
fn only_the_solution_wins_so_fast() {
    for (rules, longest) in [
        (Rules::TIC_TAC_TOE, 3),
        (Rules::CONNECT_FOUR, 5),
        (Rules::GOMOKU, 4),
        (Rules::RENJU, 4),
    ] {
        for moves in 1..=longest {
            let Puzzle { game, solution, .. } = puzzle(rules, moves, moves.into()).unwrap();
            let budget = &mut Budget::unlimited();
            let verdict = Solver::new().verdict(&game, budget).unwrap();
            assert!(matches!(verdict, Verdict::Win { moves: Some(n), .. } if n == moves));
            let mut analyzer = Analyzer::new();
            for cell in game.legal_moves() {
                let wins = analyzer.wins_within(&game, cell, moves, budget).unwrap();
                assert_eq!(wins, Some(cell == solution), "{}", game.moves());
            }
        }
    }
}

#[test]
fn the_seed_chooses_the_puzzle() {
    let made = |seed| puzzle(Rules::CONNECT_FOUR, 3, seed).unwrap();
    assert_eq!(made(1), made(1));
    assert_ne!(made(1), made(2));
}

#[test]
fn a_length_that_the_rules_lack_gives_none() {
    for moves in [0, 5, u32::MAX] {
        assert_eq!(puzzle(Rules::TIC_TAC_TOE, moves, 0), None);
    }
}

#[test]
fn any_move_that_wins_in_time_is_accepted() {
    let game = Game::from_moves("4455", Rules::CONNECT_FOUR).unwrap();
    let accepted = |moves| -> Vec<_> {
        let wins = |&col: &usize| {
            let (cell, budget) = (game.landing(col).unwrap(), &mut Budget::unlimited());
            Analyzer::new().wins_within(&game, cell, moves, budget) == Ok(Some(true))
        };
        (0..7).filter(wins).collect()
    };
    assert_eq!((accepted(1), accepted(2)), (vec![], vec![2, 5]));
}
