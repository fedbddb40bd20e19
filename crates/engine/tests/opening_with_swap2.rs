//! The computer's stones and choices in the opening Swap2.

use std::collections::HashSet;

use inarow::opponent::Opponent;
use inarow::search::Budget;
use inarow::{Cell, Game, Level, Link, Player, Rules};
use proptest::prelude::*;

fn nodes(nodes: u64) -> Budget<'static> {
    Budget::unlimited().with_nodes(nodes)
}

fn game(link: &str) -> Game {
    link.parse::<Link>().unwrap().game
}

fn with_stones(mut game: Game, seed: u64, budget: &mut Budget) -> Game {
    for stone in Opponent::new().swap2_stones(&game, seed, budget) {
        game.play(stone).unwrap();
    }
    game
}

/// How far from even a longer search finds the game, in expected score.
fn imbalance(game: &Game) -> f64 {
    let mut opponent = Opponent::new();
    _ = opponent.best_move(game, Level::Best, 0, &mut nodes(30_000));
    (opponent.principal_variation(game).unwrap().expected_score - 0.5).abs()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn the_stones_are_legal_whatever_came_before(
        rows in prop::sample::select(vec![1, 2, 5, 7, 15, 100]),
        cols in prop::sample::select(vec![5, 6, 15, 100]),
        rule in prop::sample::select(vec!["", "&exact=1", "&variant=renju", "&variant=caro", "&first=2"]),
        placed in prop::collection::vec(any::<prop::sample::Index>(), 0..=5),
        budget in prop::sample::select(vec![0, 1, 500]),
        seed: u64,
    ) {
        let link = format!("rows={rows}&cols={cols}&k=5{rule}");
        let mut game = game(&link);
        for choice in &placed {
            game.play(*choice.get(&game.legal_moves())).unwrap();
        }
        let side = Opponent::new().swap2_side(&game, &mut nodes(budget));
        prop_assert!(side.is_some() || placed.len() == 3);
        let game = with_stones(game, seed, &mut nodes(budget));
        prop_assert_eq!(game.history().len(), if placed.len() < 3 { 3 } else { 5 });
    }
}

#[test]
fn rules_without_swap2_still_get_legal_stones() {
    for link in [
        "rows=1&cols=1&k=1",
        "rows=2&k=2&moves=a1a2b1",
        "rows=6&cols=7&k=4&gravity=1",
        "rows=5&k=3&players=3",
        "variant=ultimate",
        "variant=connect6",
        "variant=vanishing",
    ] {
        let game = with_stones(game(link), 1, &mut nodes(500));
        assert!(
            game.history().len() >= 3 || game.legal_moves().is_empty(),
            "{link}"
        );
        let side = Opponent::new().swap2_side(&game, &mut nodes(500));
        assert!(side.is_some() || game.history().len() == 3, "{link}");
    }
}

#[test]
fn a_search_makes_the_stones_far_more_even_than_chance() {
    for link in ["rows=15&k=5", "rows=15&k=5&moves=j10h11g7"] {
        let [searched, random] = [50_000, 0].map(|budget| {
            let games = (0..6).map(|seed| with_stones(game(link), seed, &mut nodes(budget)));
            games.map(|game| imbalance(&game)).sum::<f64>() / 6.0
        });
        assert!(
            searched < 0.1 && searched < random / 2.0,
            "{searched}, {random}"
        );
    }
}

#[test]
fn the_seed_decides_the_stones() {
    let stones = |seed| -> Vec<Cell> {
        Opponent::new().swap2_stones(&Game::new(Rules::GOMOKU), seed, &mut nodes(3_000))
    };
    assert_eq!((0..10).map(stones).collect::<HashSet<_>>().len(), 10);
    assert_eq!(stones(3), stones(3));
}

#[test]
fn asked_again_it_goes_on_from_where_it_was() {
    let (game, mut opponent) = (Game::new(Rules::GOMOKU), Opponent::new());
    let stones = opponent.swap2_stones(&game, 1, &mut nodes(30_000));
    assert_ne!(
        Opponent::new().swap2_stones(&game, 1, &mut nodes(0)),
        stones
    );
    assert_eq!(opponent.swap2_stones(&game, 1, &mut nodes(0)), stones);
}

#[test]
fn it_takes_the_side_that_is_ahead() {
    for (moves, side) in [
        ("h8a1h9", Player::X),
        ("a1h8o1", Player::O),
        ("h8a1h9o1i9", Player::X),
        ("a1h8o1h9a15", Player::O),
    ] {
        for rules in [Rules::GOMOKU, Rules::RENJU] {
            let game = Game::from_moves(moves, rules).unwrap();
            let taken = Opponent::new().swap2_side(&game, &mut nodes(10_000));
            assert_eq!(taken, Some(side), "{moves}");
        }
    }
}

#[test]
fn it_adds_two_stones_only_to_three_that_are_close() {
    let side = |link| Opponent::new().swap2_side(&game(link), &mut nodes(30_000));
    assert_eq!(side("rows=15&k=5&moves=b5c7b6"), None);
    assert!(side("rows=15&k=5&moves=j10h11g7d7b8").is_some());
    assert!(side("rows=1&cols=5&k=5&moves=a1b1c1").is_some());
}

#[test]
fn against_stones_on_the_edge_it_takes_white_and_the_centre() {
    for moves in ["a4a5a6", "o6o7o5", "a1o1a15", "a4a5a6o7o8"] {
        let game = Game::from_moves(moves, Rules::GOMOKU).unwrap();
        let side = Opponent::new().swap2_side(&game, &mut nodes(10_000));
        let cell = Opponent::new().best_move(&game, Level::Best, 1, &mut nodes(10_000));
        assert_eq!(
            (side, cell),
            (Some(Player::O), Ok(Cell::new(7, 7))),
            "{moves}"
        );
    }
}
