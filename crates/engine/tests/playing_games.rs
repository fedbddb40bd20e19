//! `Game`, against a naive scan of the board and an exhaustive search.

mod random;
mod reference;

use std::collections::HashSet;

use inarow::{Cell, Game, MoveError, Player, Rules, Status};
use proptest::prelude::*;

/// Every winning run, found by trying each cell as a start in each direction.
fn winning_runs(game: &Game) -> Vec<(Player, Vec<Cell>)> {
    let rules = game.rules();
    let mut runs = Vec::new();
    for start in rules.cells() {
        let Some(player) = game.at(start) else {
            continue;
        };
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let cell = |i: isize| {
                Cell::new(
                    start.row.wrapping_add_signed(i * down),
                    start.col.wrapping_add_signed(i * right),
                )
            };
            let run: Vec<_> = (0..100)
                .map(cell)
                .take_while(|&cell| game.at(cell) == Some(player))
                .collect();
            let long_enough = run.len() == rules.k() || run.len() > rules.k() && !rules.exact();
            if long_enough && game.at(cell(-1)) != Some(player) {
                runs.push((player, run));
            }
        }
    }
    runs
}

fn anyone_can_win(game: &mut Game, seen: &mut HashSet<String>) -> bool {
    let mut wins_after = |cell, game: &mut Game| {
        let won = matches!(game.play(cell), Ok(Status::Won { .. }));
        let found = won || seen.insert(game.board()) && anyone_can_win(game, seen);
        game.undo();
        found
    };
    game.legal_moves()
        .into_iter()
        .any(|cell| wins_after(cell, game))
}

fn draw_certain(game: &Game) -> bool {
    matches!(
        game.status(),
        Status::Draw
            | Status::Turn {
                draw_certain: true,
                ..
            }
    )
}

proptest! {
    #![proptest_config(random::seeded(600))]

    #[test]
    fn the_status_agrees_with_a_scan(mut game in random::game(random::rules(9), 120)) {
        let rules = game.rules();
        loop {
            let (runs, played) = (winning_runs(&game), game.history().len());
            match game.status() {
                Status::Won { player, line } => prop_assert!(runs.contains(&(player, line))),
                Status::Draw => prop_assert!(runs.is_empty() && played == rules.cells().count()),
                Status::Turn { player, .. } => {
                    prop_assert!(runs.is_empty());
                    prop_assert_eq!(usize::from(player.number()), played % rules.players() + 1);
                }
            }
            if !game.undo() {
                break;
            }
        }
    }

    #[test]
    fn undo_and_redo_retrace_the_game(game in random::game(random::rules(8), 70)) {
        let mut rewound = game.clone();
        while rewound.undo() {}
        let mut replayed = Game::new(game.rules());
        for &cell in game.history() {
            prop_assert_eq!((rewound.board(), rewound.status()), (replayed.board(), replayed.status()));
            prop_assert!(rewound.redo());
            replayed.play(cell).unwrap();
        }
        prop_assert!(!rewound.redo());
        prop_assert_eq!(rewound, game);
    }

    #[test]
    fn only_legal_moves_change_the_game(game in random::game(random::rules(5), 30), row in 0..6_usize, col in 0..6_usize) {
        let (mut after, cell) = (game.clone(), Cell::new(row, col));
        let legal = game.legal_moves().contains(&cell);
        prop_assert_eq!(after.play(cell).is_ok(), legal);
        prop_assert_eq!(after != game, legal);
    }
}

proptest! {
    #![proptest_config(random::seeded(3000))]

    #[test]
    fn a_certain_draw_is_never_wrong_and_exact_under_plain_rules(game in random::game(random::rules(4), 16)) {
        let rules = game.rules();
        let free = rules.cells().count() - game.history().len();
        if free <= 8 && matches!(game.status(), Status::Turn { .. }) {
            let dead = !anyone_can_win(&mut game.clone(), &mut HashSet::new());
            prop_assert!(dead || !draw_certain(&game));
            prop_assert!(rules.gravity() || rules.exact() || draw_certain(&game) == dead);
        }
    }
}

#[test]
fn certain_draws_match_every_3x3_position() {
    for row in reference::table("3x3.tsv") {
        let game = Game::from_board(row.text("board"), Rules::TIC_TAC_TOE).unwrap();
        assert_eq!(
            draw_certain(&game),
            row.number("draw_certain") == 1,
            "{}",
            game.board()
        );
    }
}

#[test]
fn faults_known_from_other_programs_are_absent() {
    for row in reference::table("cases.tsv") {
        let winner = match Game::from_moves(row.text("moves"), row.rules())
            .unwrap()
            .status()
        {
            Status::Won { player, .. } => player.number().into(),
            _ => 0,
        };
        assert_eq!(winner, row.number("winner"), "{}", row.text("what"));
    }
}

#[test]
fn a_refusal_says_why() {
    let mut game = Game::from_moves("111111", Rules::CONNECT_FOUR).unwrap();
    assert_eq!(game.drop_in(0), Err(MoveError::ColumnFull));
    assert_eq!(game.drop_in(7), Err(MoveError::OutOfBounds));
    assert_eq!(game.play(Cell::new(0, 1)), Err(MoveError::Floating));
    assert_eq!(game.play(Cell::new(0, 0)), Err(MoveError::Occupied));
    assert_eq!(Game::default().drop_in(0), Err(MoveError::NoGravity));
    let mut won = Game::from_moves("14253", Rules::TIC_TAC_TOE).unwrap();
    assert_eq!(won.play(Cell::new(2, 2)), Err(MoveError::GameOver));
}

#[test]
fn a_new_move_forgets_the_undone_ones() {
    let mut game = Game::from_moves("a1b1", Rules::TIC_TAC_TOE).unwrap();
    game.undo();
    assert!(game.clone().redo());
    game.play(Cell::new(0, 0)).unwrap();
    assert!(!game.redo());
}
