//! On random positions under random rules, the solver says what plain minimax says.

mod minimax;
mod random;

use inarow::search::{Budget, Solver, Verdict};
use inarow::{Cell, Game, Rules, Status};
use minimax::Minimax;
use proptest::prelude::*;
use random::seeded;

/// Plays on until `empty` cells are left. `choices` picks among the moves that leave nobody a
/// win in one, where there are any, so that the positions are not trivial.
fn play_until(rules: Rules, empty: usize, choices: &[usize]) -> Game {
    let mut game = Game::new(rules);
    for choice in choices
        .iter()
        .take((rules.rows() * rules.cols()).saturating_sub(empty))
    {
        let mut moves = game.legal_moves();
        let turn = choice % moves.len();
        moves.rotate_left(turn);
        let quiet = moves.iter().find(|&&cell| {
            let mut next = game.clone();
            !wins(&mut next, cell)
                && next.play(cell).is_ok()
                && !next
                    .legal_moves()
                    .into_iter()
                    .any(|reply| wins(&mut next, reply))
        });
        let Some(&cell) = quiet.or_else(|| moves.iter().find(|&&cell| !wins(&mut game, cell)))
        else {
            break;
        };
        game.play(cell).unwrap();
    }
    game
}

fn wins(game: &mut Game, cell: Cell) -> bool {
    let wins = matches!(game.play(cell), Ok(Status::Won { .. }));
    game.undo();
    wins
}

fn check(rules: Rules, empty: usize, choices: &[usize]) -> Result<(), TestCaseError> {
    let mut game = play_until(rules, empty, choices);
    let left = game.board().matches('-').count();
    let (verdict, moves) = if left <= empty {
        Minimax::default().best_moves(&mut game)
    } else {
        // Play stopped early, because every move wins.
        let Status::Turn { player, .. } = game.status() else {
            unreachable!("no winning move was played")
        };
        let mut moves = game.legal_moves();
        moves.sort_by_key(|cell| (cell.row, cell.col));
        (
            Verdict::Win {
                player,
                moves: Some(1),
            },
            moves,
        )
    };
    let board = game.board();
    let solution = Solver::new()
        .solve(&game, &mut Budget::unlimited())
        .unwrap();
    prop_assert_eq!(solution.verdict, verdict, "{}", board);
    prop_assert!(
        solution.best.is_some_and(|cell| moves.contains(&cell)),
        "{}",
        board
    );
    let best = Solver::new()
        .best_moves(&game, &mut Budget::unlimited())
        .unwrap();
    prop_assert_eq!((best.verdict, best.moves), (verdict, moves), "{}", board);
    Ok(())
}

fn rules(
    sides: std::ops::RangeInclusive<usize>,
    ks: std::ops::RangeInclusive<usize>,
) -> impl Strategy<Value = Rules> {
    (sides.clone(), sides, ks, any::<bool>(), any::<bool>()).prop_map(
        |(rows, cols, k, gravity, exact)| {
            Rules::new(rows, cols, k.min(rows.max(cols)))
                .unwrap()
                .with_gravity(gravity)
                .unwrap()
                .with_exact(exact)
                .unwrap()
        },
    )
}

fn choices() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..1_000_usize, 200)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn on_small_boards(rules in rules(1..=6, 1..=5), empty in 1..=9_usize, choices in choices()) {
        check(rules, empty + 4 * usize::from(rules.gravity()), &choices)?;
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// These sizes straddle 64 and 128 cells, where one prover hands over to the next.
    #[test]
    fn late_in_games_on_larger_boards(rules in rules(7..=13, 5..=7), empty in 6..=9_usize, choices in choices()) {
        check(rules, empty, &choices)?;
    }
}
