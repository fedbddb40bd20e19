//! One set of random games, which every variant must pass.

mod minimax;
mod random;

use inarow::analysis::{Analyzer, Outcome, Reason, Value};
use inarow::opponent::Opponent;
use inarow::search::{Budget, Solver, Verdict};
use inarow::{Cell, FlatTree, Game, GameTree, Level, Link, Player, Rules, Status, Variant};
use minimax::Minimax;
use proptest::prelude::*;
use proptest::sample::Index;
use random::seeded;

/// Each variant on those of a few boards that it takes, with either player first.
fn every_rules() -> impl Iterator<Item = Rules> {
    let boards = [(3, 3, 3), (3, 4, 3), (2, 4, 2), (4, 4, 4), (5, 6, 5)];
    let boards = boards.map(|(rows, cols, k)| Rules::new(rows, cols, k).unwrap());
    let gravity = boards[1].with_gravity(true).unwrap();
    Variant::ALL.iter().flat_map(move |&variant| {
        let boards = boards.into_iter().chain([gravity]);
        let mut all: Vec<_> = boards.flat_map(|it| it.with_variant(variant)).collect();
        all.extend((variant == Variant::Ultimate).then_some(Rules::ULTIMATE));
        all.extend(all[0].with_first(Player::O));
        all
    })
}

fn is_over(game: &Game) -> bool {
    !matches!(game.status(), Status::Turn { .. })
}

/// A whole game. So that it lasts, a move ends it only if no other is left.
fn long_game(rules: Rules, choices: &[Index]) -> Game {
    let mut game = Game::new(rules);
    for choice in choices.iter().cycle() {
        let mut moves = game.legal_moves();
        if moves.is_empty() {
            break;
        }
        let first = choice.index(moves.len());
        moves.rotate_left(first);
        let lasts = |&&cell: &&Cell| {
            let mut next = game.clone();
            matches!(next.play(cell), Ok(Status::Turn { .. }))
        };
        game.play(*moves.iter().find(lasts).unwrap_or(&moves[0]))
            .unwrap();
    }
    game
}

/// The end of a game, from where minimax can reach it.
fn ending(rules: Rules, choices: &[Index]) -> Game {
    let back = match rules.variant() {
        Variant::Vanishing if rules.rows() * rules.cols() > 9 => 3,
        _ => 8,
    };
    let mut endings = (0..choices.len()).map(|skipped| {
        let mut game = long_game(rules, &choices[skipped..]);
        for _ in 0..=choices[skipped].index(back) {
            game.undo();
        }
        game
    });
    endings
        .find(|game| cells_in_small_boards(game) <= 10)
        .unwrap()
}

/// The empty cells of the small boards that nobody has won.
fn cells_in_small_boards(game: &Game) -> usize {
    let boards = game.small_boards();
    let is_open = |cell: &Cell| {
        let board = boards.get(cell.row / 3 * 3 + cell.col / 3);
        board.is_some_and(|it| it.winner.is_none()) && game.at(*cell).is_none()
    };
    game.rules().cells().filter(is_open).count()
}

fn choices() -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 67)
}

fn unlimited() -> Budget<'static> {
    Budget::unlimited()
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn undo_and_redo_retrace_a_game(choices in choices()) {
        for rules in every_rules() {
            let mut whole = long_game(rules, &choices);
            let (moves, movers): (Vec<_>, Vec<_>) = (whole.history().into(), whole.movers().collect());
            let seen = |game: &Game| (game.board(), game.status(), game.legal_moves(), game.leaves_next());
            let (mut game, mut positions) = (Game::new(rules), Vec::new());
            for (&cell, &mover) in moves.iter().zip(&movers) {
                assert!(matches!(game.status(), Status::Turn { player, .. } if player == mover));
                let accepted = rules.cells().filter(|&cell| game.clone().play(cell).is_ok());
                let mut legal = game.legal_moves();
                legal.sort();
                assert!(accepted.eq(legal), "{rules:?} {}", game.moves());
                positions.push(seen(&game));
                game.play(cell).unwrap();
            }
            while whole.undo() {
                assert_eq!(Some(seen(&whole)), positions.pop());
            }
            while whole.redo() {}
            assert_eq!(whole, game);
        }
    }

    #[test]
    fn links_and_json_keep_a_game(choices in choices(), length in any::<Index>()) {
        for rules in every_rules() {
            let whole = long_game(rules, &choices);
            let mut game = Game::new(rules);
            for &cell in &whole.history()[..=length.index(whole.history().len())] {
                game.play(cell).unwrap();
            }
            let link: Link = Link::new(game.clone(), &[]).to_string().parse().unwrap();
            assert_eq!(link.game, game);
            assert_eq!(Game::from_moves(&game.moves(), rules).unwrap(), game);
            let json = serde_json::to_string(&game).unwrap();
            assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
            let tree = GameTree::new(&game);
            let json = serde_json::to_string(&FlatTree::new(&tree)).unwrap();
            let read = serde_json::from_str::<FlatTree>(&json).unwrap().to_tree().unwrap();
            assert_eq!((read.main_line(), read.result()), (game.clone(), tree.result()));
            if !rules.variant().needs_moves() {
                let read = Game::from_board(&game.board(), rules).unwrap();
                assert_eq!(read.legal_moves(), game.legal_moves());
                assert_eq!(GameTree::new(&read).result(), tree.result());
            }
        }
    }

    #[test]
    fn the_solver_analysis_and_best_agree_with_minimax(choices in choices()) {
        for rules in every_rules() {
            let mut game = ending(rules, &choices);
            let name = Link::new(game.clone(), &[]).to_string();
            let (verdict, optimal) = Minimax::default().best_moves(&mut game);
            let best = Solver::new().best_moves(&game, &mut unlimited()).unwrap();
            assert_eq!((best.verdict, &best.moves), (verdict, &optimal), "{name}");

            let Status::Turn { player, .. } = game.status() else { unreachable!() };
            let outcome = Outcome::of(verdict, player).map(Value::Proved);
            let moves = Analyzer::new().analyze(&game, 1, &mut unlimited(), &mut |_| {});
            let mut top: Vec<_> = moves.iter().filter(|it| it.value == outcome).map(|it| it.cell).collect();
            top.sort();
            assert_eq!((moves[0].value, &top), (outcome, &optimal), "{name}");

            let cell = Opponent::new().best_move(&game, Level::Best, 1, &mut unlimited()).unwrap();
            let is_lost = matches!(verdict, Verdict::Win { player: winner, .. } if winner != player);
            assert!(optimal.contains(&cell) || is_lost, "{name}");
        }
    }

    #[test]
    fn every_level_plays_a_legal_move_and_from_medium_up_takes_a_win(choices in choices(), seed: u64) {
        for rules in every_rules() {
            let game = ending(rules, &choices);
            let Status::Turn { player, .. } = game.status() else { unreachable!() };
            let wins = |&cell: &Cell| {
                let status = game.clone().play(cell).unwrap();
                matches!(status, Status::Won { player: winner, .. } if winner == player)
            };
            let can_win = game.legal_moves().iter().any(wins);
            for &level in Level::LADDER {
                let budget = &mut unlimited().with_nodes(seed % 500);
                let cell = Opponent::new().best_move(&game, level, seed, budget).unwrap();
                assert!(wins(&cell) == can_win || level < Level::Medium, "{level} {rules:?} {}", game.moves());
                assert_eq!(Reason::of(&game, cell) == Some(Reason::Wins), wins(&cell));
            }
        }
    }

    #[test]
    fn from_medium_up_no_budget_is_too_small_to_avoid_losing_at_once(choices in choices(), seed: u64) {
        // In Connect6 a block may take both moves of a turn.
        for rules in every_rules().filter(|rules| rules.moves_per_turn() == 1) {
            let game = ending(rules, &choices);
            let Status::Turn { player, .. } = game.status() else { unreachable!() };
            let is_lost = |game: &Game| matches!(game.status(), Status::Won { player: winner, .. } if winner != player);
            let after = |game: &Game, cell| {
                let mut game = game.clone();
                game.play(cell).unwrap();
                game
            };
            let is_safe = |cell| {
                let game = after(&game, cell);
                !is_lost(&game) && !game.legal_moves().into_iter().any(|reply| is_lost(&after(&game, reply)))
            };
            let can_hold = game.legal_moves().into_iter().any(is_safe);
            for (level, nodes) in [(Level::Medium, 0), (Level::Hard, 3), (Level::Best, 0), (Level::Best, 9)] {
                let cell = Opponent::new().best_move(&game, level, seed, &mut unlimited().with_nodes(nodes));
                assert_eq!(is_safe(cell.unwrap()), can_hold, "{level} {rules:?} {}", game.moves());
            }
        }
    }

    /// With too little memory for the solver, the estimating search is on its own.
    #[test]
    fn the_estimating_search_finds_short_wins(choices in choices()) {
        for rules in every_rules() {
            let mut game = ending(rules, &choices);
            let mut minimax = Minimax::default();
            let (Verdict::Win { player, moves: Some(..=3) }, _) = minimax.best_moves(&mut game) else { continue };
            let budget = &mut unlimited().with_nodes(100_000);
            game.play(Opponent::with_memory(0).best_move(&game, Level::Best, 1, budget).unwrap()).unwrap();
            let kept = matches!(minimax.best_moves(&mut game).0, Verdict::Win { player: winner, .. } if winner == player);
            assert!(kept, "{rules:?} {}", game.moves());
        }
    }

    #[test]
    fn a_review_gives_each_position_its_verdict(choices in choices()) {
        let small = |rules: &Rules| rules.rows() * rules.cols() <= 9;
        for rules in every_rules().filter(small) {
            let mut game = long_game(rules, &choices);
            assert!(is_over(&game));
            while game.history().len() > 12 && game.undo() {}
            let review = Analyzer::new().review(&game, &mut unlimited(), &mut |_| {}).unwrap();
            let (movers, mut solver): (Vec<_>, _) = (game.movers().collect(), Solver::new());
            let mut falls = Vec::new();
            for (ply, value) in review.values.iter().enumerate().rev() {
                let verdict = solver.verdict(&game, &mut unlimited()).unwrap();
                assert_eq!(value.outcome(), Outcome::of(verdict, Player::X), "{rules:?} {}", game.moves());
                if review.values.get(ply + 1).is_some_and(|next| next.expected_score().total_cmp(&value.expected_score()).is_ne()) {
                    falls.insert(0, (ply, movers[ply]));
                }
                game.undo();
            }
            assert!(review.mistakes.iter().map(|it| (it.ply, it.player)).eq(falls));
        }
    }
}
