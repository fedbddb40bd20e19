//! Short forced wins are found, and proved minimal, on boards of any size.

use inarow::search::{Budget, Solver, Verdict};
use inarow::{Cell, Game, Rules};

/// Enough for every proof here, and far too few for a search that tries each of 10,000 cells
/// at two depths.
const NODES: u64 = 1_500_000;

/// A square game with `pattern`, in rows split by `/`, in the middle of it. Under gravity the
/// pattern stands on the floor.
fn with_pattern(rules: Rules, pattern: &str) -> Game {
    let rows: Vec<_> = pattern.split('/').collect();
    let spare = rules.rows() - rows.len();
    let top = if rules.gravity() { spare } else { spare / 2 };
    let row = |number: usize| {
        format!(
            "{:-^1$}",
            number
                .checked_sub(top)
                .and_then(|number| rows.get(number))
                .unwrap_or(&""),
            rules.cols()
        )
    };
    Game::from_board(
        &(0..rules.rows()).map(row).collect::<Vec<_>>().join("/"),
        rules,
    )
    .unwrap()
}

/// Checks the verdict, and that the solver's own moves for both sides then end the game exactly
/// when the verdict says.
fn check(mut game: Game, expected: &str) {
    let (rules, mut solver) = (game.rules(), Solver::new());
    let mut solve = |game: &Game| {
        solver
            .solve(game, &mut Budget::unlimited().with_nodes(NODES))
            .unwrap()
    };
    let mut solution = solve(&game);
    assert_eq!(solution.verdict.to_string(), expected, "{rules:?}");
    while let (Verdict::Win { player, moves }, Some(cell)) = (solution.verdict, solution.best) {
        game.play(cell).unwrap();
        solution = solve(&game);
        let moves = moves.map(|moves| moves - u32::from(game.at(cell) == Some(player)));
        assert_eq!(
            solution.verdict,
            Verdict::Win { player, moves },
            "{rules:?} after {}",
            game.moves()
        );
    }
    assert!(game.legal_moves().is_empty());
}

fn square(side: usize, k: usize) -> Rules {
    Rules::new(side, side, k).unwrap()
}

#[test]
fn gomoku_wins_for_either_side_whoever_is_to_move() {
    let patterns = [
        ("--X--/-OX-X/-----/XO--O/-O-X-", "O2"),
        ("---OX/--XX-/-O---/X-XOX/OO---", "O4"),
        ("X---O/O-OXO/---O-/X---X/-XX--", "O5"),
        ("----X/---X-/-XO--/--O--/XXOOO", "O5"),
        ("-X-XX/--OXO/---X-/--O-O/O---X", "X2"),
        ("X-O-X/X-O--/-XX--/-O---/OO-X-", "X3"),
        ("--O--/OOX--/-OXOX/-X--X/-----", "X3"),
        ("--O-O/X--X-/-XXXO/X-OO-/-----", "X4"),
        ("-----/-O-OX/-X--X/---XX/-O-O-", "X5"),
        ("-----/----X/----O/OO-OX/-XX--", "X5"),
    ];
    for (pattern, verdict) in patterns {
        // The smallest board goes to another prover, which confirms the verdict.
        for rules in [
            square(11, 5),
            square(15, 5),
            square(100, 5),
            square(100, 5).with_exact(true).unwrap(),
        ] {
            check(with_pattern(rules, pattern), verdict);
        }
    }
}

#[test]
fn an_overline_is_no_win_under_the_exact_rule() {
    let pattern = "OXXX-XXO/--------/--------/O--O----/--------/-------O";
    let verdict = |rules| {
        Solver::new()
            .verdict(
                &with_pattern(rules, pattern),
                &mut Budget::unlimited().with_nodes(20_000),
            )
            .unwrap()
    };
    assert_eq!(verdict(square(100, 5)).to_string(), "X1");
    assert_eq!(
        verdict(square(100, 5).with_exact(true).unwrap()),
        Verdict::Unknown
    );
}

#[test]
fn wins_with_gravity() {
    check(
        with_pattern(square(100, 4).with_gravity(true).unwrap(), "OO/XX"),
        "X2",
    );
    check(Game::new(square(30, 3).with_gravity(true).unwrap()), "X5");
}

#[test]
fn empty_boards() {
    check(Game::new(square(100, 1)), "X1");
    check(Game::new(square(100, 2)), "X2");
    check(Game::new(square(100, 3)), "X3");
    check(Game::new(square(11, 4)), "X6");
    check(Game::new(square(15, 4)), "X6");
}

#[test]
fn draws_by_pairing() {
    for (rows, cols, k) in [(2, 100, 3), (3, 100, 4), (50, 4, 5), (100, 100, 13)] {
        let game = Game::new(Rules::new(rows, cols, k).unwrap());
        let solution = Solver::new().solve(&game, &mut Budget::unlimited().with_nodes(NODES));
        assert_eq!(
            solution.unwrap().verdict,
            Verdict::Draw,
            "{rows}x{cols}, k = {k}"
        );
    }
    check(Game::new(Rules::new(3, 100, 3).unwrap()), "X4");
}

#[test]
fn a_chain_of_threats_is_a_win_before_its_length_is_known() {
    let board = "--O-X---XO-----/XOXOX----O--OXO/OOO---X-O--X-X-/--O----X--X---X/X-O--O-O--X-O-O/\
        XOX---XX-OO--O-/----X-O-O-O----/-X---X----X--XX/---XO-X--OXO--X/OX-X---OX--OO-O/\
        ----O---O-OX-OO/-OX--X-OO-X-OX-/-X---XX--O----O/--XO-OO-------X/--XX----OXX--XX";
    let mut game = Game::from_board(board, Rules::GOMOKU).unwrap();
    let solve = |game: &Game, nodes| {
        Solver::new()
            .solve(game, &mut Budget::unlimited().with_nodes(nodes))
            .unwrap()
    };
    let mut solutions = (1..100).map(|step| solve(&game, step * 2_000));
    let first = solutions
        .find(|solution| solution.verdict != Verdict::Unknown)
        .unwrap();
    assert_eq!(first.verdict.to_string(), "X?");
    game.play(first.best.unwrap()).unwrap();
    check(game, "X5");
}

#[test]
fn every_best_move_is_listed() {
    let game = with_pattern(square(100, 5), "XXX/OO-/--O");
    let best = Solver::new()
        .best_moves(&game, &mut Budget::unlimited())
        .unwrap();
    assert!(best.complete);
    assert_eq!(best.moves, [Cell::new(48, 47), Cell::new(48, 51)]);
}
