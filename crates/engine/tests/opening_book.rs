//! The opening book of Connect Four says what the search would, and says it at once.

mod random;

use inarow::analysis::{Analyzer, Outcome, Value};
use inarow::search::{Budget, Solver, Verdict};
use inarow::{Game, Player, Rules, Status};
use proptest::prelude::*;

fn game(moves: &str) -> Game {
    Game::from_moves(moves, Rules::CONNECT_FOUR).unwrap()
}

fn verdict(solver: &mut Solver, game: &Game, nodes: u64) -> Verdict {
    let budget = &mut Budget::unlimited().with_nodes(nodes);
    solver.verdict(game, budget).unwrap()
}

fn mirrored(game: &Game) -> Game {
    let columns = game.history().iter().map(|cell| (7 - cell.col).to_string());
    self::game(&columns.collect::<String>())
}

#[test]
fn only_the_centre_wins_from_the_start() {
    let verdicts = (1..=7).map(|col| verdict(&mut Solver::new(), &game(&col.to_string()), 1_000));
    let verdicts: Vec<_> = verdicts.map(|verdict| verdict.to_string()).collect();
    assert_eq!(verdicts.join(" "), "O20 O21 D X20 D O21 O20");
}

#[test]
fn review_sees_the_first_move_throw_the_win_away() {
    let budget = &mut Budget::unlimited().with_nodes(1_000_000);
    let review = Analyzer::new().review(&game("14345474"), budget, &mut |_| {});
    let first = &review.unwrap().mistakes[0];
    assert!(first.is_proved());
    assert_eq!((first.ply, first.better.col), (0, 3));
}

#[test]
fn it_serves_a_game_that_o_begins() {
    let game = Game::new(Rules::CONNECT_FOUR.with_first(Player::O).unwrap());
    assert_eq!(verdict(&mut Solver::new(), &game, 1_000).to_string(), "O21");
}

#[test]
fn stored_lines_agree_with_the_search() {
    let lines = include_str!("../src/solver/gravity/book/lines.txt").lines();
    let lines = lines.map(|line| line.split_once(' ').unwrap());
    for (moves, stored) in lines.filter(|(moves, _)| moves.len() > 11).step_by(120) {
        let searched = verdict(&mut Solver::without_book(), &game(moves), u64::MAX);
        assert_eq!(searched.to_string(), stored, "{moves}");
        assert_eq!(verdict(&mut Solver::new(), &game(moves), 1), searched);
    }
}

proptest! {
    #![proptest_config(random::seeded(30))]

    #[test]
    fn the_table_agrees_with_the_search(moves in "[1-7]{9}") {
        let game = Game::from_moves(&moves, Rules::CONNECT_FOUR);
        prop_assume!(game.is_ok());
        let game = game.unwrap();
        let searched = verdict(&mut Solver::without_book(), &game, u64::MAX);
        for game in [mirrored(&game), game] {
            prop_assert_eq!(verdict(&mut Solver::new(), &game, 150_000), searched);
        }
    }
}

proptest! {
    #![proptest_config(random::seeded(200))]

    #[test]
    fn up_to_eight_moves_every_column_is_proved_and_the_best_gives_the_verdict(
        game in random::game(Just(Rules::CONNECT_FOUR), 8),
    ) {
        let budget = &mut Budget::unlimited().with_nodes(1_500_000);
        let moves = Analyzer::new().analyze(&game, 3, budget, &mut |_| {});
        prop_assert!(moves.iter().all(|it| it.verdict.is_settled()));
        if let (Some(best), Status::Turn { player, .. }) = (moves.first(), game.status()) {
            let outcome = Outcome::of(verdict(&mut Solver::new(), &game, 1_000_000), player);
            prop_assert_eq!(best.value, outcome.map(Value::Proved));
        }
    }
}
