//! `analyze` lists every move in order, and what it calls proved is what the solver proves.

mod random;

use inarow::analysis::{Analyzer, MoveValue, Outcome, Reason, Value};
use inarow::search::{Budget, Solver, Verdict};
use inarow::{Game, Rules, Status};
use proptest::prelude::*;

fn analyze(game: &Game, top: usize, nodes: u64) -> Vec<MoveValue> {
    let budget = &mut Budget::unlimited().with_nodes(nodes);
    Analyzer::new().analyze(game, top, budget, &mut |_| {})
}

fn after(game: &Game, line: &[inarow::Cell]) -> Game {
    let mut game = game.clone();
    for &cell in line {
        game.play(cell).unwrap();
    }
    game
}

proptest! {
    #![proptest_config(random::seeded(300))]

    #[test]
    fn any_budget_gives_each_move_once_and_the_top_ones_an_estimate(
        game in random::game(random::rules(9), 20),
        top in 0..5_usize,
        nodes in prop_oneof![0..40_u64, 0..5_000_u64],
    ) {
        let moves = analyze(&game, top, nodes);
        let legal = game.legal_moves();
        prop_assert_eq!(moves.len(), legal.len());
        prop_assert!(legal.iter().all(|&cell| moves.iter().any(|it| it.cell == cell)));
        let unproved = moves.iter().filter(|it| it.value.and_then(Value::outcome).is_none());
        for (rank, it) in unproved.enumerate() {
            prop_assert_eq!(it.value.is_some(), rank < top);
            prop_assert_eq!(it.verdict, Verdict::Unknown);
        }
        prop_assert!(moves.iter().filter_map(|it| it.value).map(Value::expected_score).is_sorted_by(|a, b| a >= b));
        for it in &moves {
            prop_assert_eq!(it.line[0], it.cell);
            after(&game, &it.line);
        }
    }

    #[test]
    fn on_a_small_board_every_move_is_proved_with_a_line_of_its_length(
        game in random::game(random::rules(3).prop_map(|rules| rules.with_players(2).unwrap()), 5),
    ) {
        for it in analyze(&game, 3, u64::MAX) {
            let verdict = Solver::new().verdict(&after(&game, &[it.cell]), &mut Budget::unlimited());
            prop_assert_eq!(it.verdict, verdict.unwrap());
            let plies = it.line.len() as u32;
            let outcome = match after(&game, &it.line).status() {
                Status::Won { .. } if plies % 2 == 1 => Outcome::Win(Some(plies.div_ceil(2))),
                Status::Won { .. } => Outcome::Loss(Some(plies / 2)),
                Status::Draw => Outcome::Draw,
                Status::Turn { .. } => panic!("the line stops short"),
            };
            prop_assert_eq!(it.value, Some(Value::Proved(outcome)));
        }
    }
}

#[test]
fn against_an_open_three_the_blocks_come_first_and_the_rest_are_proved_to_lose() {
    let game = Game::from_moves("h8h9g8i8h7g10", Rules::GOMOKU).unwrap();
    let moves = analyze(&game, 3, 300_000);
    let mut best = [0, 1].map(|rank| game.rules().cell_name(moves[rank].cell));
    best.sort();
    assert_eq!(best, ["f11", "j7"]);
    assert!(moves[0].line.len() > 3);
    let lost = Some(Value::Proved(Outcome::Loss(Some(2))));
    assert!(moves.iter().filter(|it| it.value == lost).count() > 200);
}

#[test]
fn updates_come_while_it_runs_and_a_node_budget_repeats() {
    let game = Game::from_moves("h8i9", Rules::RENJU).unwrap();
    let (budget, mut updates) = (&mut Budget::unlimited().with_nodes(200_000), 0);
    let moves = Analyzer::new().analyze(&game, 3, budget, &mut |_| updates += 1);
    assert!(updates > 1);
    assert_eq!(moves, analyze(&game, 3, 200_000));
}

#[test]
fn with_three_players_a_win_at_once_has_an_outcome_but_no_verdict() {
    let rules = Rules::new(5, 5, 3).unwrap().with_players(3).unwrap();
    let best = &analyze(&Game::from_moves("a1e5e3a2c5c3", rules).unwrap(), 3, 1_000)[0];
    assert_eq!(best.value, Some(Value::Proved(Outcome::Win(Some(1)))));
    assert_eq!(best.verdict, Verdict::Unknown);
}

#[test]
fn a_move_has_its_plain_reason() {
    let (small, drop, large) = (Rules::TIC_TAC_TOE, Rules::CONNECT_FOUR, Rules::GOMOKU);
    for (rules, moves, reason) in [
        (small, "a1b1a2b2 a3", Some(Reason::Wins)),
        (small, "a1b2a2 a3", Some(Reason::Blocks)),
        (small, "a1b1b2c3 a2", Some(Reason::MakesTwoThreats)),
        (small, "a1 b2", None),
        (drop, "4455 3", Some(Reason::MakesTwoThreats)),
        (drop, "445 3", Some(Reason::StopsTwoThreats)),
        (drop, "445 1", None),
        (large, "h8h9g8i8h7g10 j7", Some(Reason::StopsTwoThreats)),
        (large, "h8h9g8i8h7g10 f8", None),
        (large, "h8h9g8i8h7g10f8 f11", Some(Reason::MakesTwoThreats)),
    ] {
        let mut game = Game::from_moves(&moves.replace(' ', ""), rules).unwrap();
        let cell = *game.history().last().unwrap();
        game.undo();
        assert_eq!(Reason::of(&game, cell), reason, "{moves}");
    }
}

#[test]
fn under_gravity_one_threat_on_another_counts_as_two() {
    // A mark on c2 makes a threat at d2 along its row, and one at d3 along the diagonal from b1.
    let board = "-------/-------/----X--/----O--/XX--O--/OXOOX--";
    let game = Game::from_board(board, Rules::CONNECT_FOUR).unwrap();
    let reason = Reason::of(&game, game.landing(2).unwrap());
    assert_eq!(reason, Some(Reason::MakesTwoThreats));
}

#[test]
fn a_move_that_had_no_search_does_not_come_first() {
    let game = Game::from_moves("h8h9i9", Rules::GOMOKU).unwrap();
    let budget = &mut Budget::unlimited().with_nodes(5_000);
    let best = Analyzer::new().analyze(&game, 222, budget, &mut |_| {})[0].cell;
    assert!(
        best.row.abs_diff(7) <= 3 && best.col.abs_diff(7) <= 3,
        "{best:?}"
    );
}

#[test]
fn with_three_players_the_rivals_are_not_taken_for_allies() {
    let game = Game::new(Rules::new(5, 5, 3).unwrap().with_players(3).unwrap());
    let budget = &mut Budget::unlimited().with_nodes(50_000);
    let best = Analyzer::new().analyze(&game, 1, budget, &mut |_| {})[0].value;
    assert!(best.unwrap().expected_score() > 1.0 / 3.0, "{best:?}");
}
