//! A search can be stopped from outside, and goes on from there with its tables.

use std::cell::Cell;
use std::time::Duration;

use inarow::analysis::{Analyzer, PendingAnalysis, PendingReview, Review};
use inarow::opponent::Opponent;
use inarow::search::{Budget, Solver, Verdict};
use inarow::{Game, Level, Link};

const SLICE: u64 = 5_000;

fn game(link: &str) -> Game {
    link.parse::<Link>().unwrap().game
}

/// What `search` comes to in slices of `nodes`, and the nodes of them all.
fn in_slices<T>(nodes: u64, mut search: impl FnMut(&mut Budget) -> Option<T>) -> (T, u64) {
    let mut total = 0;
    for _ in 0..1_000 {
        let mut budget = Budget::unlimited().with_nodes(nodes);
        let found = search(&mut budget);
        total += budget.nodes();
        if let Some(found) = found {
            return (found, total);
        }
    }
    panic!("the slices get nowhere")
}

#[test]
fn a_proof_in_slices_costs_little_more_than_a_whole_one() {
    for link in [
        "rows=4&cols=7&k=4",
        "rows=5&k=4&exact=1",
        "rows=12&k=4",
        "rows=4&cols=5&k=4&gravity=1&exact=1",
        "rows=6&cols=7&k=4&gravity=1&moves=44444123",
    ] {
        let game = game(link);
        let [(whole, nodes), (sliced, sliced_nodes)] = [u64::MAX, SLICE].map(|nodes| {
            let mut solver = Solver::without_book();
            in_slices(nodes, |budget| {
                Some(solver.verdict(&game, budget).unwrap()).filter(|verdict| verdict.is_settled())
            })
        });
        assert_eq!(sliced, whole, "{link}");
        assert!(
            nodes > 4 * SLICE && sliced_nodes < 2 * nodes,
            "{link}: {sliced_nodes} against {nodes}"
        );
    }
}

#[test]
fn a_gravity_proof_goes_on_in_the_round_that_a_slice_cut_short() {
    let game = game("rows=6&cols=7&k=4&gravity=1&moves=444441");
    // A clock that stands still makes one slice.
    let [(whole, nodes), (sliced, sliced_nodes)] = [0, 400].map(|microseconds| {
        let now = Cell::new(Duration::ZERO);
        let clock = || now.replace(now.get() + Duration::from_micros(microseconds));
        let mut budget = Budget::unlimited().with_time(Duration::from_hours(1), &clock);
        let mut solver = Solver::without_book();
        loop {
            let slice = budget.slice(|budget| solver.solve(&game, budget).unwrap());
            if slice.is_last {
                return (slice.answer.verdict, budget.nodes());
            }
        }
    });
    assert_eq!(sliced, whole);
    assert!(
        sliced_nodes < nodes + nodes / 4,
        "{sliced_nodes} against {nodes}"
    );
}

#[test]
fn slices_of_a_time_limit_use_it_all_and_the_last_is_not_short() {
    let (game, mut solver) = (game("rows=15&k=5"), Solver::new());
    let now = Cell::new(Duration::ZERO);
    let clock = || now.replace(now.get() + Duration::from_millis(1));
    let mut budget = Budget::unlimited().with_time(Duration::from_millis(340), &clock);
    let mut ends = Vec::new();
    while !budget.slice(|budget| solver.verdict(&game, budget)).is_last {
        ends.push(now.get().as_millis() / 100);
    }
    assert_eq!(ends, [1, 2]);
    assert!((340..350).contains(&now.get().as_millis()), "{now:?}");
}

#[test]
fn a_budget_without_a_clock_is_one_slice() {
    let game = game("rows=7&cols=8&k=4&gravity=1");
    let mut budget = Budget::unlimited().with_nodes(500_000);
    let slice = budget.slice(|budget| Solver::new().verdict(&game, budget));
    assert!(slice.is_last);
    assert_eq!(budget.nodes(), 500_000);
}

#[test]
fn a_long_review_gives_a_turn_several_slices_and_so_uses_its_time() {
    let mut review = PendingReview::new(&game("rows=15&k=5&moves=h8")).unwrap();
    // So fast a clock that every slice is cut short, and rounds of one slice a turn would run out.
    let now = Cell::new(Duration::ZERO);
    let clock = || now.replace(now.get() + Duration::from_millis(5));
    let (time, mut analyzer) = (Duration::from_secs(30), Analyzer::new());
    let mut budget = Budget::unlimited().with_time(time, &clock);
    let mut start = now.get();
    while !review.slice(&mut analyzer, &mut budget) {
        assert!(now.get() < start + Duration::from_millis(400));
        start = now.get();
    }
    assert!(now.get() >= time, "{now:?}");
}

#[test]
fn best_moves_are_found_in_slices() {
    let game = game("rows=6&cols=7&k=4&gravity=1&moves=4444412333");
    let [(whole, nodes), (sliced, _)] = [u64::MAX, SLICE].map(|nodes| {
        let mut solver = Solver::new();
        in_slices(nodes, |budget| {
            Some(solver.best_moves(&game, budget).unwrap()).filter(|best| best.complete)
        })
    });
    assert!(nodes > 4 * SLICE, "{nodes}");
    assert_eq!(sliced, whole);
}

#[test]
fn a_large_board_keeps_its_table_between_positions() {
    let (start, mut solver) = (game("rows=12&k=4"), Solver::new());
    let mut cost = |game: &Game| {
        let mut budget = Budget::unlimited();
        assert!(solver.verdict(game, &mut budget).unwrap().is_settled());
        budget.nodes()
    };
    let cold = cost(&start);
    cost(&game("rows=12&k=4&moves=f6a1g6a12f7l1"));
    let warm = cost(&start);
    assert!(100 * warm < cold, "{warm} against {cold}");
}

#[test]
fn an_estimate_in_slices_sees_as_far_as_a_whole_one() {
    // X wins from here, but no search of one slice sees it.
    let game = game("rows=15&k=5&moves=h8h9i9g7i7g10");
    let sees_win = |opponent: &mut Opponent, budget: &mut Budget| {
        opponent.best_move(&game, Level::Best, 0, budget).unwrap();
        let expected = opponent.principal_variation(&game).unwrap();
        (expected.expected_score >= 0.99).then_some(())
    };
    assert_eq!(
        sees_win(
            &mut Opponent::new(),
            &mut Budget::unlimited().with_nodes(100)
        ),
        None
    );
    let mut opponent = Opponent::new();
    in_slices(100, |budget| sees_win(&mut opponent, budget));
}

#[test]
fn a_stop_ends_any_search_soon_and_for_good() {
    for game in [
        game("rows=7&cols=8&k=4&gravity=1&moves=4"),
        game("rows=15&k=5&variant=renju&moves=h8i9"),
    ] {
        for is_proof in [true, false] {
            // It says so once only.
            let asked = Cell::new(0);
            let stop = || asked.replace(asked.get() + 1) == 5;
            let mut budget = Budget::unlimited().with_stop(&stop);
            if is_proof {
                assert_eq!(
                    Solver::new().verdict(&game, &mut budget),
                    Ok(Verdict::Unknown)
                );
            } else {
                let cell = Opponent::new()
                    .best_move(&game, Level::Best, 0, &mut budget)
                    .unwrap();
                assert!(game.legal_moves().contains(&cell));
            }
            assert!(budget.nodes() <= 6 * 1_024, "{budget:?}");
        }
    }
}

#[test]
fn an_analysis_in_slices_proves_the_same_for_little_more() {
    let game = game("rows=6&cols=7&k=4&gravity=1&moves=4444412333");
    let [(whole, nodes), (sliced, sliced_nodes)] = [u64::MAX, SLICE].map(|nodes| {
        let (mut analyzer, mut analysis) = (Analyzer::new(), PendingAnalysis::new(&game, 3));
        in_slices(nodes, |budget| {
            let is_done = analysis.advance(&mut analyzer, budget, &mut |_| {});
            let mut values: Vec<_> = analysis
                .moves()
                .iter()
                .map(|it| (it.cell, it.value))
                .collect();
            values.sort_by_key(|&(cell, _)| cell);
            is_done.then_some(values)
        })
    });
    assert_eq!(sliced, whole);
    assert!(
        nodes > 4 * SLICE && sliced_nodes < 2 * nodes,
        "{sliced_nodes} against {nodes}"
    );
}

#[test]
fn a_review_in_turns_finds_the_same_mistakes() {
    let game = game("rows=5&cols=6&k=4&gravity=1&moves=3344252251");
    let whole = Analyzer::new()
        .review(&game, &mut Budget::unlimited(), &mut |_| {})
        .unwrap();
    let (mut analyzer, mut pending) = (Analyzer::new(), PendingReview::new(&game).unwrap());
    let (sliced, _) = in_slices(SLICE, |budget| {
        pending
            .advance(&mut analyzer, budget)
            .then(|| pending.review())
    });
    let plies = |review: &Review| review.mistakes.iter().map(|it| it.ply).collect::<Vec<_>>();
    assert!(!whole.mistakes.is_empty());
    assert_eq!(plies(&sliced), plies(&whole));
}
