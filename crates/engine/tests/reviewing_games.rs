//! `review` names the moves at which a game turned.

mod random;

use inarow::analysis::{Analyzer, Outcome, Review, Value};
use inarow::search::{Budget, Solver};
use inarow::{Game, Player, Rules, Status};
use proptest::prelude::*;

fn review(game: &Game, nodes: u64) -> Review {
    let budget = &mut Budget::unlimited().with_nodes(nodes);
    Analyzer::new().review(game, budget, &mut |_| {}).unwrap()
}

fn score(game: &Game, player: Player) -> f64 {
    let verdict = Solver::new()
        .verdict(game, &mut Budget::unlimited())
        .unwrap();
    Value::Proved(Outcome::of(verdict, player).unwrap()).expected_score()
}

fn player_to_move(game: &Game) -> Option<Player> {
    match game.status() {
        Status::Turn { player, .. } => Some(player),
        _ => None,
    }
}

fn for_two(side: usize) -> impl Strategy<Value = Rules> {
    random::rules(side).prop_map(|rules| rules.with_players(2).unwrap())
}

proptest! {
    #![proptest_config(random::seeded(200))]

    #[test]
    fn on_a_small_board_the_mistakes_are_the_changes_of_outcome(mut game in random::game(for_two(4), 16)) {
        let review = review(&game, u64::MAX);
        prop_assert_eq!(review.unsettled, 0);
        let mut scores: Vec<_> = review.values.iter().map(|value| value.expected_score()).collect();
        let mut later = scores.pop();
        prop_assert_eq!(later, Some(score(&game, Player::X)));
        while game.undo() {
            let earlier = scores.pop();
            prop_assert_eq!(earlier, Some(score(&game, Player::X)));
            let mistake = review.mistakes.iter().find(|it| it.ply == game.history().len());
            prop_assert_eq!(mistake.is_some(), earlier != later);
            if let Some(mistake) = mistake {
                prop_assert!(mistake.is_proved());
                prop_assert_eq!(player_to_move(&game), Some(mistake.player));
                game.play(mistake.better).unwrap();
                prop_assert_eq!(earlier, Some(score(&game, Player::X)));
                game.undo();
            }
            later = earlier;
        }
    }

    #[test]
    fn any_budget_gives_a_score_for_each_position_and_legal_better_moves(
        mut game in random::game(for_two(10), 30),
        nodes in prop_oneof![0..50_u64, 0..20_000_u64],
    ) {
        let review = review(&game, nodes);
        prop_assert_eq!(review.values.len(), game.history().len() + 1);
        prop_assert!(review.values.iter().all(|value| (0.0..=1.0).contains(&value.expected_score())));
        for mistake in review.mistakes.iter().rev() {
            prop_assert_ne!(game.history()[mistake.ply], mistake.better);
            while game.history().len() > mistake.ply {
                game.undo();
            }
            prop_assert!(game.legal_moves().contains(&mistake.better));
        }
    }
}

#[test]
fn a_move_that_ignores_an_open_three_is_named_with_a_block() {
    let game = Game::from_moves("h8h9g8i8h7g10f8f11g9j7", Rules::GOMOKU).unwrap();
    let review = review(&game, 300_000);
    let last = review.mistakes.last().unwrap();
    assert_eq!(
        (last.ply, last.value),
        (6, Value::Proved(Outcome::Loss(Some(2))))
    );
    assert!(["f11", "j7"].contains(&game.rules().cell_name(last.better).as_str()));
    assert!(!last.is_proved());
}

#[test]
fn a_side_that_began_behind_is_still_told_where_it_lost() {
    let game = Game::from_moves("h8a1i9a15j10o1k11o15l12", Rules::GOMOKU).unwrap();
    let mistakes = review(&game, 300_000).mistakes;
    assert!(
        mistakes.iter().any(|it| it.player == Player::O),
        "{mistakes:?}"
    );
}

#[test]
fn a_small_budget_does_not_carry_the_result_back_to_the_start() {
    let game = Game::from_moves("h8h9g8i8h7g10f8f11g9j7", Rules::GOMOKU).unwrap();
    for nodes in [0, 1_000, 20_000] {
        let start = review(&game, nodes).values[0].expected_score();
        assert!((0.5..0.99).contains(&start), "{start} with {nodes} nodes");
    }
}

#[test]
fn three_players_are_refused() {
    let game = Game::new(Rules::GOMOKU.with_players(3).unwrap());
    assert!(
        Analyzer::new()
            .review(&game, &mut Budget::unlimited(), &mut |_| {})
            .is_err()
    );
}

/// O is all but lost after move 4, and surely lost after move 6.
#[test]
fn the_move_that_lost_is_blamed_and_a_later_one_never_is() {
    let game =
        Game::from_moves("i8h8h9g10j9i9k10h7j10l11i10l10j11g8j8j7j12", Rules::GOMOKU).unwrap();
    for nodes in [300_000, 500_000] {
        let blamed: Vec<_> = review(&game, nodes)
            .mistakes
            .iter()
            .map(|it| it.ply + 1)
            .collect();
        assert!(
            matches!(blamed.last(), Some(4 | 6)),
            "{blamed:?} with {nodes} nodes"
        );
    }
}
