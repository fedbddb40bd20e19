//! The opponent gives a legal move under every rule, and keeps to its budget.

mod random;

use std::time::Duration;

use inarow::opponent::Opponent;
use inarow::search::Budget;
use inarow::{Cell, Game, Level, Link, MoveError, Rules, Status};
use proptest::prelude::*;

/// Any rules, and often those of the search for five in a row.
fn any_rules() -> impl Strategy<Value = Rules> {
    let five = (1..=10_usize, 5..=10_usize, any::<bool>()).prop_map(|(rows, cols, exact)| {
        Rules::new(rows, cols, 5)
            .unwrap()
            .with_exact(exact)
            .unwrap()
    });
    prop_oneof![3 => random::rules(9), 1 => five]
}

fn winning_moves(game: &Game) -> Vec<Cell> {
    let wins = |&cell: &Cell| matches!(game.clone().play(cell), Ok(Status::Won { .. }));
    game.legal_moves().into_iter().filter(wins).collect()
}

proptest! {
    #![proptest_config(random::seeded(400))]

    #[test]
    fn every_move_of_a_game_is_legal_and_no_win_is_missed(
        rules in any_rules(),
        levels in prop::collection::vec(prop::sample::select(Level::LADDER), 1..4),
        nodes in prop_oneof![0..3_u64, 0..600_u64],
        seed: u64,
    ) {
        let (mut game, mut opponent) = (Game::new(rules), Opponent::new());
        for &level in levels.iter().cycle() {
            let mut budget = Budget::unlimited().with_nodes(nodes);
            let Ok(cell) = opponent.best_move(&game, level, seed, &mut budget) else { break };
            prop_assert!(budget.nodes() <= nodes);
            let wins = winning_moves(&game);
            let may_miss = level == Level::One && rules.gravity();
            prop_assert!(may_miss || wins.is_empty() || wins.contains(&cell));
            prop_assert!(game.play(cell).is_ok());
        }
        prop_assert!(game.legal_moves().is_empty());
    }
}

/// Positions a few moves into games on the largest board.
fn huge_games() -> Vec<Game> {
    let mut games = Vec::new();
    for (k, players, gravity, exact) in [
        (5, 2, false, false),
        (5, 2, false, true),
        (6, 2, true, false),
        (50, 2, false, true),
        (100, 8, false, false),
        (7, 3, true, true),
    ] {
        let rules = Rules::new(100, 100, k)
            .and_then(|rules| rules.with_players(players))
            .unwrap();
        let mut game = Game::new(
            rules
                .with_gravity(gravity)
                .unwrap()
                .with_exact(exact)
                .unwrap(),
        );
        for col in [50, 51, 48] {
            game.play(Cell::new(99, col)).unwrap();
        }
        games.push(game);
    }
    games
}

#[test]
fn it_stops_as_soon_as_it_sees_that_time_is_up() {
    for game in huge_games() {
        for &level in Level::LADDER {
            // This clock gains a millisecond each time it is read.
            let readings = std::cell::Cell::new(0);
            let clock = || Duration::from_millis(readings.replace(readings.get() + 1));
            let mut budget = Budget::unlimited().with_time(Duration::from_millis(20), &clock);
            let cell = Opponent::new()
                .best_move(&game, level, 0, &mut budget)
                .unwrap();
            assert!(game.legal_moves().contains(&cell));
            assert!(readings.get() < 30, "{level} under {:?}", game.rules());
        }
    }
}

#[test]
fn a_seed_and_a_node_budget_repeat_a_game() {
    let three = Rules::new(7, 7, 4)
        .and_then(|rules| rules.with_players(3))
        .unwrap();
    for rules in [Rules::CONNECT_FOUR, Rules::GOMOKU, three] {
        for &level in Level::LADDER {
            let play = || {
                let (mut game, mut opponent) = (Game::new(rules), Opponent::new());
                while let Ok(cell) =
                    opponent.best_move(&game, level, 9, &mut Budget::unlimited().with_nodes(2_000))
                {
                    game.play(cell).unwrap();
                }
                game
            };
            assert_eq!(play(), play());
        }
    }
}

#[test]
fn a_dead_draw_costs_no_search() {
    let game = Game::from_board("XO--/OXXO/XOOX/-XO-", Rules::new(4, 4, 4).unwrap()).unwrap();
    assert!(matches!(
        game.status(),
        Status::Turn {
            draw_certain: true,
            ..
        }
    ));
    for &level in Level::LADDER {
        let mut budget = Budget::unlimited();
        let cell = Opponent::new().best_move(&game, level, 0, &mut budget);
        assert!(game.legal_moves().contains(&cell.unwrap()));
        assert_eq!(budget.nodes(), 0, "{level}");
    }
}

#[test]
fn a_finished_game_has_no_move() {
    for board in ["XXXOO----", "XOXXOOOXX"] {
        let game = Game::from_board(board, Rules::TIC_TAC_TOE).unwrap();
        let answer = Opponent::new().best_move(&game, Level::Easy, 0, &mut Budget::unlimited());
        assert_eq!(answer, Err(MoveError::GameOver));
    }
}

#[test]
fn below_best_a_level_needs_few_nodes_and_borrows_nothing() {
    for link in [
        "rows=6&cols=7&k=4&gravity=1&moves=44",
        "rows=15&k=5&moves=h8h9i9",
        "rows=9&k=4&players=3&moves=e5",
    ] {
        let game = link.parse::<Link>().unwrap().game;
        let mut informed = Opponent::new();
        let mut budget = Budget::unlimited().with_nodes(40_000);
        informed
            .best_move(&game, Level::Best, 5, &mut budget)
            .unwrap();
        for &level in &Level::LADDER[..9] {
            let (mut ample, mut enough) =
                (Budget::unlimited(), Budget::unlimited().with_nodes(30_000));
            assert_eq!(
                informed.best_move(&game, level, 5, &mut ample),
                Opponent::new().best_move(&game, level, 5, &mut enough),
            );
            assert_eq!(ample.nodes(), enough.nodes(), "{level} in {link}");
        }
    }
}

#[test]
fn with_three_players_best_searches_on_and_ends_without_a_limit() {
    let game = "rows=3&cols=4&k=3&players=3&moves=b2"
        .parse::<Link>()
        .unwrap()
        .game;
    let nodes_to_finish = |opponent: &mut Opponent| {
        let mut budget = Budget::unlimited();
        opponent
            .best_move(&game, Level::Best, 0, &mut budget)
            .unwrap();
        budget.nodes()
    };
    let mut opponent = Opponent::with_memory(0);
    assert!(nodes_to_finish(&mut opponent) > 0);
    assert_eq!(nodes_to_finish(&mut opponent), 0);
}
