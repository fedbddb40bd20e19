//! A search stops when its budget says so, and claims only what it has proved.

use std::cell::Cell;
use std::thread;
use std::time::Duration;

use inarow::search::{Budget, Solver, Verdict};
use inarow::{Game, Player, Rules, Status};

/// Empty boards that no test can settle, for each prover.
fn hard_games() -> impl Iterator<Item = Game> {
    let rules = |rows, cols, k| Rules::new(rows, cols, k).unwrap();
    let hard = [
        rules(8, 8, 5),
        rules(11, 11, 5),
        rules(15, 15, 5).with_exact(true).unwrap(),
        rules(100, 100, 5),
        rules(100, 100, 7),
        rules(8, 9, 4).with_gravity(true).unwrap(),
        rules(100, 100, 5).with_gravity(true).unwrap(),
        rules(100, 100, 50).with_gravity(true).unwrap(),
    ];
    hard.into_iter().map(Game::new)
}

#[test]
fn a_node_limit_is_never_passed() {
    for game in hard_games() {
        for nodes in [0, 1, 100, 30_000] {
            let mut budget = Budget::unlimited().with_nodes(nodes);
            let solution = Solver::new().solve(&game, &mut budget).unwrap();
            assert_eq!((solution.verdict, solution.best), (Verdict::Unknown, None));
            assert!(
                (nodes / 2..=nodes).contains(&budget.nodes()),
                "{budget:?} {:?}",
                game.rules()
            );
        }
    }
}

#[test]
fn a_search_reads_the_clock_often_and_stops_when_it_is_late() {
    for game in hard_games() {
        // Each reading takes a millisecond, so the clock shows how many there were.
        let now = Cell::new(Duration::ZERO);
        let clock = || now.replace(now.get() + Duration::from_millis(1));
        let mut budget = Budget::unlimited().with_time(Duration::from_millis(50), &clock);
        assert_eq!(
            Solver::new().verdict(&game, &mut budget).unwrap(),
            Verdict::Unknown
        );
        assert!(
            (50..60).contains(&now.get().as_millis()),
            "{now:?} {:?}",
            game.rules()
        );
        assert!(
            budget.nodes() <= 50 * 1_024,
            "{budget:?} {:?}",
            game.rules()
        );
    }
}

#[test]
fn progress_is_reported_as_a_growing_count() {
    let mut reports = Vec::new();
    let mut report = |nodes| reports.push(nodes);
    let mut budget = Budget::unlimited()
        .with_nodes(200_000)
        .with_progress(&mut report);
    Solver::new()
        .verdict(&Game::new(Rules::GOMOKU), &mut budget)
        .unwrap();
    assert!(reports.len() > 1 && reports.is_sorted(), "{reports:?}");
}

/// However the budget cuts a search short, what comes back is true and has its move.
#[test]
fn a_partial_verdict_is_true_and_its_move_keeps_the_win() {
    let game = Game::from_board(
        "----------X-----OXO----------X--",
        Rules::new(4, 8, 4).unwrap(),
    )
    .unwrap();
    let Status::Turn {
        player: Player::O, ..
    } = game.status()
    else {
        panic!("O is to move")
    };
    let mut reply = game.clone();
    let mut judge = Solver::new();
    reply
        .play(
            judge
                .solve(&game, &mut Budget::unlimited())
                .unwrap()
                .best
                .unwrap(),
        )
        .unwrap();

    for game in [game, reply] {
        let mut seen = Vec::new();
        for step in 0..45 {
            let nodes = (0..step).fold(100, |nodes, _| nodes * 5 / 4);
            let solution = Solver::new()
                .solve(&game, &mut Budget::unlimited().with_nodes(nodes))
                .unwrap();
            assert_eq!(
                solution.best.is_some(),
                solution.verdict != Verdict::Unknown
            );
            if let Some(cell) = solution.best {
                let mut next = game.clone();
                next.play(cell).unwrap();
                let after = judge.verdict(&next, &mut Budget::unlimited()).unwrap();
                assert!(
                    matches!(
                        after,
                        Verdict::Win {
                            player: Player::X,
                            ..
                        }
                    ),
                    "{nodes} nodes"
                );
            }
            seen.push(solution.verdict.to_string());
            if solution.verdict.is_settled() {
                break;
            }
        }
        seen.dedup();
        assert_eq!(seen, ["?", "X?", "X9"]);
    }
}

#[test]
fn a_solver_that_was_cut_short_is_still_right() {
    for (rules, expected) in [
        (Rules::new(5, 6, 4).unwrap(), "X6"),
        (Rules::new(4, 5, 4).unwrap().with_exact(true).unwrap(), "D"),
    ] {
        let (game, mut solver) = (Game::new(rules), Solver::new());
        let mut verdict = |nodes| {
            solver
                .verdict(&game, &mut Budget::unlimited().with_nodes(nodes))
                .unwrap()
        };
        let settled = (1..1_000)
            .map(|round| verdict(round * 37))
            .find(|verdict| verdict.is_settled());
        assert_eq!(settled.unwrap().to_string(), expected);
    }
}

/// WebAssembly has 1 MiB of stack. Half of that is enough for the deepest search.
#[test]
fn the_deepest_searches_fit_a_small_stack() {
    let search = || {
        for game in hard_games() {
            let verdict =
                Solver::new().verdict(&game, &mut Budget::unlimited().with_nodes(300_000));
            assert_eq!(verdict.unwrap(), Verdict::Unknown);
        }
    };
    thread::Builder::new()
        .stack_size(512 << 10)
        .spawn(search)
        .unwrap()
        .join()
        .unwrap();
}
