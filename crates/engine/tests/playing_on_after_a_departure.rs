//! The computer in a game that some of its players have left.

use inarow::analysis::{Analyzer, Outcome, Reason, Value};
use inarow::opponent::Opponent;
use inarow::search::Budget;
use inarow::{Cell, Game, Level, Link, Player, Status};

fn nodes(nodes: u64) -> Budget<'static> {
    Budget::unlimited().with_nodes(nodes)
}

fn game(link: &str) -> Game {
    link.parse::<Link>().unwrap().game
}

fn without(number: u8, link: &str) -> Game {
    let mut game = game(link);
    assert!(game.leave(Player::new(number).unwrap()));
    game
}

/// Each level's moves, with several seeds.
fn choices(game: &Game, from: Level) -> impl Iterator<Item = (Level, Cell)> {
    let levels = Level::LADDER
        .iter()
        .copied()
        .filter(move |level| level.number() >= from.number());
    levels.flat_map(move |level| {
        (0..8).map(move |seed| {
            let cell = Opponent::new().best_move(game, level, seed, &mut nodes(3_000));
            (level, cell.unwrap())
        })
    })
}

fn analysed(game: &Game) -> (Cell, Option<Value>) {
    let moves = Analyzer::new().analyze(game, 3, &mut nodes(5_000), &mut |_| {});
    (moves[0].cell, moves[0].value)
}

#[test]
fn every_level_and_analysis_stay_legal_as_players_leave() {
    for link in [
        "rows=5&k=4&players=3",
        "rows=5&cols=6&k=4&gravity=1&players=4",
        "rows=6&k=4&exact=1&players=5",
    ] {
        for (seed, level) in (0..).zip(Level::LADDER.iter().copied()) {
            let (mut game, mut analyzer) = (game(link), Analyzer::new());
            while let Status::Turn { .. } = game.status() {
                let ply = game.history().len();
                if ply % 4 == seed % 4 {
                    let number = (ply + seed) % game.rules().players() + 1;
                    game.leave(Player::new(number as u8).unwrap());
                }
                // One move back, the departure still lies ahead.
                let mut earlier = game.clone();
                earlier.undo();
                for game in [&earlier, &game] {
                    let moves = analyzer.analyze(game, 2, &mut nodes(200), &mut |_| {});
                    assert_eq!(moves.len(), game.legal_moves().len());
                    let mut line = game.clone();
                    assert!(moves[0].line.iter().all(|&cell| line.play(cell).is_ok()));
                }
                let cell =
                    analyzer
                        .opponent()
                        .best_move(&game, level, seed as u64, &mut nodes(300));
                game.play(cell.unwrap()).unwrap();
            }
            assert!(game.departures().count() > 0, "{link}");
        }
    }
}

#[test]
fn nobody_blocks_a_player_who_has_left() {
    // Only a line of the one who leaves makes d9 worth a mark.
    for (gone, link) in [
        (2, "rows=9&k=4&players=3&moves=f4a9i1e3b9i9h2c9a1"),
        (3, "rows=9&k=4&players=3&moves=f4i1a9e3i9b9h2a1c9"),
    ] {
        let (game, block) = (without(gone, link), Cell::new(0, 3));
        for (level, cell) in choices(&game, Level::Three) {
            assert_ne!(cell, block, "{link}, {level}");
        }
        assert_ne!(analysed(&game).0, block);
        assert_ne!(Reason::of(&game, block), Some(Reason::Blocks));
    }
}

#[test]
fn nobody_leaves_a_block_to_a_player_who_has_left() {
    let game = without(2, "rows=9&k=4&players=3&moves=f4i1a9e3i9b9h2a1c9");
    let block = Cell::new(0, 3);
    for (level, cell) in choices(&game, Level::Medium) {
        assert_eq!(cell, block, "{level}");
    }
    assert_eq!(analysed(&game).0, block);
    assert_eq!(Reason::of(&game, block), Some(Reason::Blocks));
}

#[test]
fn a_player_who_has_left_has_no_share() {
    let (_, value) = analysed(&without(4, "rows=15&k=6&players=4"));
    let share = value.unwrap().expected_score();
    assert!((share - 1.0 / 3.0).abs() < 0.04, "{share}");
    // X must block c1, after which the two who remain fill the board.
    let (_, value) = analysed(&without(
        3,
        "rows=1&cols=9&k=3&players=3&moves=i1a1h1e1b1g1",
    ));
    let is_half = matches!(
        value,
        Some(Value::Proved(Outcome::Draw) | Value::Estimate(0.5))
    );
    assert!(is_half, "{value:?}");
}
