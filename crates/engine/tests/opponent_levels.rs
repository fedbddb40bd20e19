//! What each level of the opponent does and does not see.

mod reference;

use std::collections::HashSet;

use inarow::opponent::Opponent;
use inarow::search::{Budget, Solver, Verdict};
use inarow::{Cell, Game, Level, Player, Rules, Status};

const FROM_MEDIUM: [Level; 3] = [Level::Medium, Level::Hard, Level::Best];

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
        for level in FROM_MEDIUM {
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
fn hard_and_best_never_lose_tic_tac_toe() {
    for level in [Level::Hard, Level::Best] {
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
    for &level in Level::ALL {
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
    for level in FROM_MEDIUM {
        assert!(
            choices(&game, level).is_disjoint(&names("a1,e1")),
            "{level}"
        );
    }
}

#[test]
fn under_the_exact_rule_it_neither_makes_nor_fears_six() {
    let rules = Rules::GOMOKU.with_exact(true);
    // d1 would give X six in a row, and O threatens five on h12.
    let game = Game::from_moves("a1h8b1h9c1h10e1o15f1o13h7h11", rules).unwrap();
    // Here O is to move, and has an open three.
    let unafraid = Game::from_moves("a1h8b1h9c1h10e1o15f1", rules).unwrap();
    for level in FROM_MEDIUM {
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
    for level in FROM_MEDIUM {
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
                let mut game = Game::new(Rules::new(rows, cols, k).unwrap().with_gravity(gravity));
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
fn hard_and_best_find_a_win_by_threats() {
    // k8 makes a four along the row and an open three up the column.
    let game = Game::from_moves("h8g8i8a1j8a15k9o1k10o15", Rules::GOMOKU).unwrap();
    for level in [Level::Hard, Level::Best] {
        assert_eq!(choices(&game, level), names("k8"), "{level}");
    }
}

#[test]
fn games_vary_with_the_seed() {
    for rules in [Rules::TIC_TAC_TOE, Rules::GOMOKU] {
        let mut game = Game::new(rules);
        game.play(Cell::new(rules.rows() / 2, rules.cols() / 2))
            .unwrap();
        for &level in Level::ALL {
            assert!(choices(&game, level).len() > 1, "{level} under {rules:?}");
        }
    }
}

#[test]
fn with_three_players_hard_attacks_as_well_as_defends() {
    let rules = Rules::new(9, 9, 4).unwrap().with_players(3).unwrap();
    let hard_wins = |&seat: &usize| {
        let mut game = Game::new(rules);
        loop {
            let turn = game.history().len();
            let is_hard = turn % 3 == seat % 3;
            let level = if is_hard { Level::Hard } else { Level::Medium };
            match game
                .play(choose(&game, level, (100 * seat + turn) as u64))
                .unwrap()
            {
                Status::Turn { .. } => {}
                status => return is_hard && status != Status::Draw,
            }
        }
    };
    assert!((0..12).filter(hard_wins).count() >= 6);
}
