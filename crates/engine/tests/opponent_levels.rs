//! What each level of the opponent does and does not see.

mod reference;

use std::collections::HashSet;

use inarow::opponent::Opponent;
use inarow::search::{Budget, Solver, Verdict};
use inarow::{Cell, Game, Level, Player, Rules, Status};

const FROM_MEDIUM: &[Level] = Level::LADDER.split_at(3).1;
const FROM_HARD: &[Level] = Level::LADDER.split_at(6).1;

fn choose(game: &Game, level: Level, seed: u64) -> Cell {
    let mut budget = Budget::unlimited().with_nodes(50_000);
    Opponent::new()
        .best_move(game, level, seed, &mut budget)
        .unwrap()
}

/// The names of the moves that `level` plays, over many seeds.
fn choices(game: &Game, level: Level) -> HashSet<String> {
    (0..40)
        .map(|seed| game.rules().cell_name(choose(game, level, seed)))
        .collect()
}

fn names(list: &str) -> HashSet<String> {
    list.split(',').map(str::to_owned).collect()
}

/// How many games `level` loses as `player`, against every line of play.
fn losses(game: &mut Game, level: Level, player: Player, seed: u64) -> usize {
    let moves = match game.status() {
        Status::Won { player: winner, .. } => return usize::from(winner != player),
        Status::Draw => return 0,
        Status::Turn { player: turn, .. } if turn == player => vec![choose(game, level, seed)],
        Status::Turn { .. } => game.legal_moves(),
    };
    let after = |cell| {
        game.play(cell).unwrap();
        let lost = losses(game, level, player, seed);
        game.undo();
        lost
    };
    moves.into_iter().map(after).sum()
}

#[test]
fn from_medium_up_it_plays_the_only_sane_moves() {
    let mut cases = reference::table("cases.tsv");
    cases.retain(|case| case.text("must_play") != "-");
    assert!(!cases.is_empty());
    for case in cases {
        let game = Game::from_moves(case.text("moves"), case.rules()).unwrap();
        for &level in FROM_MEDIUM {
            let sane = names(case.text("must_play"));
            assert!(
                choices(&game, level).is_subset(&sane),
                "{level}: {}",
                case.text("what")
            );
        }
    }
}

#[test]
fn from_hard_up_it_never_loses_tic_tac_toe() {
    for &level in FROM_HARD {
        for player in [Player::X, Player::O] {
            for seed in 0..8 {
                assert_eq!(
                    losses(&mut Game::default(), level, player, seed),
                    0,
                    "{level} as {player}"
                );
            }
        }
    }
}

#[test]
fn medium_can_be_forked_and_easy_is_easier_still() {
    let lost = |level| -> usize {
        (0..20)
            .map(|seed| losses(&mut Game::default(), level, Player::O, seed))
            .sum()
    };
    assert!(lost(Level::Medium) > 0);
    assert!(lost(Level::Easy) > 5 * lost(Level::Medium));
}

#[test]
fn easy_always_takes_a_win_but_only_sometimes_blocks() {
    let can_win = Game::from_board("XX-OO----", Rules::TIC_TAC_TOE).unwrap();
    assert_eq!(choices(&can_win, Level::Easy), names("c3"));
    let must_block = Game::from_moves("d4h8e5h10g7a15h9a13m2a11f6", Rules::GOMOKU).unwrap();
    let blocks =
        (0..100).filter(|&seed| choose(&must_block, Level::Easy, seed) == Cell::new(12, 2));
    assert!((35..80).contains(&blocks.count()));
}

#[test]
fn every_level_stays_near_the_action_on_a_huge_board() {
    let game = Game::from_moves("t20u21t21", Rules::new(100, 100, 5).unwrap()).unwrap();
    for &level in Level::LADDER {
        for seed in 0..4 {
            let cell = choose(&game, level, seed);
            assert!(
                cell.row.abs_diff(79) <= 4 && cell.col.abs_diff(19) <= 4,
                "{level}: {cell:?}"
            );
        }
    }
}

#[test]
fn from_medium_up_it_does_not_drop_a_mark_below_a_winning_cell() {
    // X has b2, c2 and d2, so a mark on a1 or e1 would hand X the game.
    let game = Game::from_moves("3224374", Rules::CONNECT_FOUR).unwrap();
    for &level in FROM_MEDIUM {
        assert!(
            choices(&game, level).is_disjoint(&names("a1,e1")),
            "{level}"
        );
    }
}

#[test]
fn under_the_exact_rule_it_neither_makes_nor_fears_six() {
    let rules = Rules::GOMOKU.with_exact(true).unwrap();
    // d1 would give X six in a row, and O threatens five on h12.
    let game = Game::from_moves("a1h8b1h9c1h10e1o15f1o13h7h11", rules).unwrap();
    // Here O is to move, and has an open three.
    let unafraid = Game::from_moves("a1h8b1h9c1h10e1o15f1", rules).unwrap();
    for &level in FROM_MEDIUM {
        assert_eq!(choices(&game, level), names("h12"), "{level}");
        assert!(
            choices(&unafraid, level).is_subset(&names("h7,h11")),
            "{level}"
        );
    }
}

#[test]
fn with_three_players_it_blocks_the_next_one_first() {
    let rules = Rules::new(5, 5, 3)
        .and_then(|rules| rules.with_players(3))
        .unwrap();
    let game = Game::from_moves("c3a1e5e2b1d5", rules).unwrap();
    for &level in FROM_MEDIUM {
        assert_eq!(choices(&game, level), names("c1"), "{level}");
    }
}

#[test]
fn best_plays_an_optimal_move_in_every_solved_position() {
    for row in ["3x3.tsv", "positions.tsv"]
        .into_iter()
        .flat_map(reference::table)
    {
        let rules = row.rules();
        let game = Game::from_board(row.text("board"), rules).unwrap();
        let answer = Opponent::new().best_move(&game, Level::Best, 1, &mut Budget::unlimited());
        assert_eq!(answer.is_ok(), !game.legal_moves().is_empty());
        if let Ok(cell) = answer {
            let number = cell.row * rules.cols() + cell.col + 1;
            assert!(
                names(row.text("best")).contains(&number.to_string()),
                "{}",
                row.text("board")
            );
        }
    }
}

#[test]
fn best_opens_where_most_replies_lose() {
    // Seven of eight replies lose to a corner, and only four to the centre or an edge.
    assert_eq!(choices(&Game::default(), Level::Best), names("a1,a3,c1,c3"));
}

#[test]
fn best_keeps_the_verdict_and_among_draws_leaves_the_most_losing_replies() {
    let mut solver = Solver::new();
    let mut optimal = |game: &Game| solver.best_moves(game, &mut Budget::unlimited()).unwrap();
    for (rows, cols, k) in [
        (3, 3, 3),
        (1, 9, 3),
        (2, 4, 3),
        (4, 2, 2),
        (2, 5, 3),
        (3, 4, 3),
    ] {
        for gravity in [false, true] {
            for seed in 0..12 {
                let mut game = Game::new(
                    Rules::new(rows, cols, k)
                        .unwrap()
                        .with_gravity(gravity)
                        .unwrap(),
                );
                while !game.legal_moves().is_empty() {
                    let (best, cell) = (optimal(&game), choose(&game, Level::Best, seed));
                    assert!(best.moves.contains(&cell), "{}", game.board());
                    let mut losing_replies = |cell| {
                        let mut after = game.clone();
                        after.play(cell).unwrap();
                        after.legal_moves().len() - optimal(&after).moves.len()
                    };
                    if best.verdict == Verdict::Draw {
                        let most = best.moves.iter().map(|&cell| losing_replies(cell)).max();
                        assert_eq!(Some(losing_replies(cell)), most, "{}", game.board());
                    }
                    game.play(choose(&game, Level::Easy, seed)).unwrap();
                }
            }
        }
    }
}

#[test]
fn from_hard_up_it_finds_a_win_by_threats() {
    // k8 makes a four along the row and an open three up the column.
    let game = Game::from_moves("h8g8i8a1j8a15k9o1k10o15", Rules::GOMOKU).unwrap();
    for &level in FROM_HARD {
        assert_eq!(choices(&game, level), names("k8"), "{level}");
    }
}

#[test]
fn games_vary_with_the_seed() {
    for rules in [Rules::TIC_TAC_TOE, Rules::GOMOKU] {
        let mut game = Game::new(rules);
        game.play(Cell::new(rules.rows() / 2, rules.cols() / 2))
            .unwrap();
        for &level in Level::LADDER {
            assert!(choices(&game, level).len() > 1, "{level} under {rules:?}");
        }
    }
}

/// The wins and losses of `level`, which takes each seat in turn against `rival` in all the others.
fn record(rules: Rules, level: Level, rival: Level, games: usize) -> (usize, usize) {
    let (mut won, mut lost) = (0, 0);
    for number in 0..games {
        let mut game = Game::new(rules);
        for turn in 0.. {
            let is_own = turn % rules.players() == number % rules.players();
            let (mover, seed) = (if is_own { level } else { rival }, 1000 * number + turn);
            let mut budget = Budget::unlimited().with_nodes(10_000);
            let cell = Opponent::new().best_move(&game, mover, seed as u64, &mut budget);
            match game.play(cell.unwrap()).unwrap() {
                Status::Turn { .. } => continue,
                Status::Won { .. } if is_own => won += 1,
                Status::Won { .. } => lost += 1,
                Status::Draw => {}
            }
            break;
        }
    }
    (won, lost)
}

#[test]
fn with_three_players_hard_attacks_as_well_as_defends() {
    let rules = Rules::new(9, 9, 4).unwrap().with_players(3).unwrap();
    let (won, _) = record(rules, Level::Hard, Level::Medium, 12);
    assert!(won >= 6, "{won}");
}

#[test]
fn with_three_players_best_wins_more_than_two_hard_rivals_together() {
    let rules = Rules::new(9, 9, 4).unwrap().with_players(3).unwrap();
    let (won, lost) = record(rules, Level::Best, Level::Hard, 18);
    assert!(won > lost, "{won} to {lost}");
}

#[test]
fn with_three_players_the_top_levels_make_more_threats_than_the_rivals_can_block() {
    // Only d4 gives X three cells to win on: c4, g4 and d1.
    let rules = Rules::new(7, 7, 4).unwrap().with_players(3).unwrap();
    let game = Game::from_moves("e4 a7 g7 f4 d5 a1 d3 g1 b7 d2 f7 a2", rules).unwrap();
    for level in [Level::Eight, Level::Nine, Level::Best] {
        assert_eq!(choices(&game, level), names("d4"), "{level}");
    }
}

/// Levels 8 and 9 are too dear to play here. `examples/levels.rs` measures them.
#[test]
fn up_to_hard_each_level_beats_the_one_below_but_not_always() {
    for rules in [Rules::CONNECT_FOUR, Rules::GOMOKU] {
        for (&lower, &upper) in Level::LADDER.iter().zip(&Level::LADDER[1..7]) {
            let games = if upper <= Level::Medium { 200 } else { 60 };
            let (won, lost) = record(rules, upper, lower, games);
            let score = 50 * (games + won - lost) / games;
            assert!(
                (60..=90).contains(&score),
                "{upper} scores {score}% under {rules:?}"
            );
        }
    }
}

#[test]
fn random_drops_often_beat_level_one() {
    let random_wins = |&number: &u64| {
        let (mut game, mut state) = (Game::new(Rules::CONNECT_FOUR), number);
        loop {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            let is_random = game.history().len() as u64 % 2 == number % 2;
            let moves = game.legal_moves();
            let cell = if is_random {
                moves[(state >> 33) as usize % moves.len()]
            } else {
                choose(&game, Level::One, state)
            };
            match game.play(cell).unwrap() {
                Status::Turn { .. } => {}
                status => return is_random && status != Status::Draw,
            }
        }
    };
    let wins = (0..400).filter(random_wins).count();
    assert!((80..160).contains(&wins), "{wins}");
}

#[test]
fn the_lower_the_level_the_more_threats_it_overlooks() {
    for (moves, rules, block) in [
        ("d4h8e5h10g7a15h9a13m2a11f6", Rules::GOMOKU, "c3"),
        ("17171", Rules::CONNECT_FOUR, "a4"),
    ] {
        let game = Game::from_moves(moves, rules).unwrap();
        let blocks = |&level: &Level| {
            let is_block = |&seed: &u64| rules.cell_name(choose(&game, level, seed)) == block;
            (0..300).filter(is_block).count()
        };
        let blocks: Vec<_> = Level::LADDER[..4].iter().map(blocks).collect();
        assert!(blocks.is_sorted_by(|a, b| a < b), "{blocks:?}");
    }
}

#[test]
fn a_beginner_that_notices_nothing_still_plays_near_a_mark() {
    let rules = Rules::new(30, 30, 4).unwrap();
    for (rules, name) in [(rules, "a1"), (rules.with_gravity(true).unwrap(), "b1")] {
        let game = Game::from_moves(name, rules).unwrap();
        for &level in &Level::LADDER[..3] {
            for seed in 0..100 {
                let cell = choose(&game, level, seed);
                assert!(cell.row >= 27 && cell.col <= 3, "{level}: {cell:?}");
            }
        }
    }
}
