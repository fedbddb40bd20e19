//! What is known of misère, vanishing marks, Ultimate and Connect6.

mod reference;

use inarow::analysis::{Analyzer, Reason};
use inarow::opponent::Opponent;
use inarow::search::{Budget, Solver};
use inarow::{
    Cell, ErrorCode, Fault, Game, Level, Link, MoveError, Player, Rules, Status, enumerate,
};

fn game(link: &str) -> Game {
    link.parse::<Link>().unwrap().game
}

fn cell(rules: Rules, name: &str) -> Cell {
    let mut cells = rules.cells();
    cells.find(|&cell| rules.cell_name(cell) == name).unwrap()
}

fn solved(game: &Game) -> (String, Vec<String>) {
    let best = Solver::new().best_moves(game, &mut Budget::unlimited());
    let best = best.unwrap();
    let names = best.moves.iter().map(|&cell| game.rules().cell_name(cell));
    (best.verdict.to_string(), names.collect())
}

#[test]
fn statuses_legal_moves_boards_and_verdicts_are_those_of_the_table() {
    let (rows, mut solver) = (reference::table("family.tsv"), Solver::new());
    assert_eq!(rows.len(), 488);
    for row in rows {
        let game = Game::from_moves(row.text("moves"), row.rules()).unwrap();
        let name = Link::new(game.clone(), &[]).to_string();
        let status = match game.status() {
            Status::Turn { player, .. } => format!("{player} to move"),
            Status::Won { player, .. } => format!("{player} wins"),
            Status::Draw => "draw".into(),
        };
        assert_eq!(status, row.text("status"), "{name}");
        assert_eq!(game.legal_moves().len(), row.number("legal"), "{name}");
        assert_eq!(game.board(), row.text("board"), "{name}");
        if !row.text("verdict").is_empty() {
            let verdict = solver.verdict(&game, &mut Budget::unlimited()).unwrap();
            assert_eq!(verdict.to_string(), row.text("verdict"), "{name}");
        }
    }
}

fn sequences(game: &mut Game, length: usize) -> usize {
    let moves = game.legal_moves();
    if length == 1 {
        return moves.len();
    }
    let follow = |cell| {
        game.play(cell).unwrap();
        let count = sequences(game, length - 1);
        game.undo();
        count
    };
    moves.into_iter().map(follow).sum()
}

#[test]
fn ultimate_has_the_published_numbers_of_move_sequences() {
    let counts = (1..=5).map(|length| sequences(&mut Game::new(Rules::ULTIMATE), length));
    assert!(counts.eq([81, 720, 6_336, 55_080, 473_256]));
}

#[test]
fn the_empty_boards_have_their_known_values() {
    let (verdict, best) = solved(&Game::new(Rules::VANISHING));
    assert_eq!((&*verdict, &*best.join(" ")), ("X7", "b3 a2 c2 b1"));
    let (verdict, best) = solved(&Game::new(Rules::MISERE));
    assert_eq!((&*verdict, &*best.join(" ")), ("D", "b2"));
    assert_eq!(solved(&game("variant=misere&rows=3&cols=4")).0, "O6");
}

#[test]
fn a_variant_has_its_own_board_unless_one_is_given() {
    for (link, shape) in [
        ("variant=renju", (15, 15, 5)),
        ("variant=caro", (15, 15, 5)),
        ("variant=caro&k=3", (3, 3, 3)),
        ("variant=misere", (3, 3, 3)),
        ("variant=vanishing&rows=4", (4, 4, 4)),
        ("variant=ultimate", (9, 9, 3)),
        ("variant=connect6", (19, 19, 6)),
        ("variant=connect6&rows=13", (13, 13, 6)),
        ("variant=connect6&rows=4", (4, 4, 4)),
    ] {
        let rules = game(link).rules();
        assert_eq!((rules.rows(), rules.cols(), rules.k()), shape, "{link}");
    }
}

#[test]
fn rules_that_do_not_go_with_a_variant_are_named() {
    for (link, cause) in [
        ("variant=misere&players=3", "players = 2"),
        ("variant=misere&exact=1", "exact"),
        ("variant=connect6&gravity=1", "gravity"),
        ("variant=vanishing&rows=2&cols=3&k=3", "6 marks"),
        ("variant=ultimate&rows=9&cols=8&k=3", "cols = 9"),
        ("variant=ultimate&rows=9&k=4", "k = 3"),
    ] {
        let error = link.parse::<Link>().unwrap_err();
        assert_eq!(error.code(), ErrorCode::InvalidArgument);
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn in_ultimate_a_move_must_be_in_the_named_board_and_a_won_board_is_closed() {
    let rules = Rules::ULTIMATE;
    let mut game = Game::from_moves("e5", rules).unwrap();
    assert_eq!(game.play(cell(rules, "a1")), Err(MoveError::OtherBoard));
    // O wins the middle board with its top row, and X is then sent there.
    let mut game = Game::from_moves("e5 d6 b8 e6 e8 f6 h8", rules).unwrap();
    let boards = game.small_boards();
    assert_eq!(boards[4].winner, Some(Player::O));
    assert!((0..9).all(|number| boards[number].is_playable == (number != 4)));
    assert_eq!(game.play(cell(rules, "d4")), Err(MoveError::ClosedBoard));
    for error in [MoveError::OtherBoard, MoveError::ClosedBoard] {
        assert_eq!(error.code(), ErrorCode::Forbidden);
    }
}

#[test]
fn the_line_is_the_losers_in_misere_and_three_centres_in_ultimate() {
    let game = Game::from_moves("a1 a2 b1 b2 c1", Rules::MISERE).unwrap();
    let line = (0..3).map(|col| Cell::new(2, col)).collect();
    let player = Player::O;
    assert_eq!(game.status(), Status::Won { player, line });

    let rows = reference::table("family.tsv");
    let ultimate = rows.iter().filter(|row| row.text("variant") == "ultimate");
    for row in ultimate.filter(|row| row.text("status").ends_with("wins")) {
        let game = Game::from_moves(row.text("moves"), row.rules()).unwrap();
        let Status::Won { player, line } = game.status() else {
            unreachable!()
        };
        let boards = game.small_boards().into_iter();
        let won = boards.filter(|it| it.winner == Some(player) && line.contains(&it.centre));
        assert!(won.map(|it| it.centre).eq(line.iter().copied()) && line.len() == 3);
    }
}

#[test]
fn a_mark_that_is_leaving_makes_no_line() {
    let mut game = Game::from_moves("a1 a2 b1 b2 c3 a3", Rules::VANISHING).unwrap();
    let [a1, c1] = ["a1", "c1"].map(|name| cell(Rules::VANISHING, name));
    let leaving = [0, 1, 6].map(|moves| game.leaves_after(moves));
    assert_eq!(leaving, [Some(a1), Some(Cell::new(1, 0)), None]);
    assert_eq!(game.play(a1), Err(MoveError::Occupied));
    assert!(matches!(game.play(c1), Ok(Status::Turn { .. })));
    assert_eq!(game.board(), "O-X/OO-/-XX");
}

#[test]
fn a_block_is_named_where_a_turn_is_two_stones_and_where_marks_leave() {
    for (link, name, reason) in [
        (
            "connect6&moves=j10a1a3k10l10a5a7m10s1",
            "i10",
            Some(Reason::Blocks),
        ),
        ("connect6&moves=j10a1a3k10l10a5a7m10s1", "g10", None),
        ("vanishing&moves=a1b2b1", "c1", Some(Reason::Blocks)),
        ("vanishing&moves=a1a2c3b3b1", "c1", None),
        ("misere&moves=a1b2b1", "c1", None),
    ] {
        let game = game(&format!("variant={link}"));
        assert_eq!(
            Reason::of(&game, cell(game.rules(), name)),
            reason,
            "{link}"
        );
    }
}

#[test]
fn a_drawn_line_stops_where_it_repeats() {
    let drawn = game("variant=vanishing&moves=a1");
    let line = Solver::new().best_line(&drawn, &mut Budget::unlimited());
    let line = line.unwrap();
    let (earlier, last) = (&line[..line.len() - 1], &line[line.len() - 6..]);
    assert!(earlier.windows(6).any(|marks| marks == last));
    assert!(line.len() < 50, "{}", line.len());
}

#[test]
fn best_needs_no_budget_to_be_perfect_on_3x3() {
    let play = |mut game: Game, seed| {
        let (mut opponent, budget) = (Opponent::new(), &mut Budget::unlimited().with_nodes(0));
        while let Ok(cell) = opponent.best_move(&game, Level::Best, seed, budget) {
            game.play(cell).unwrap();
        }
        (game.history().len(), game.status() == Status::Draw)
    };
    for seed in 0..3 {
        assert_eq!(play(Game::new(Rules::MISERE), seed), (9, true));
        assert_eq!(play(Game::new(Rules::VANISHING), seed), (13, false));
        assert_eq!(play(game("variant=vanishing&moves=a1"), seed), (200, true));
    }
}

#[test]
fn counts_agree_with_the_list_of_games() {
    for link in ["variant=misere", "variant=connect6&rows=2&cols=4&k=3"] {
        let game = game(link);
        let counts = enumerate::count(&game).unwrap();
        let won_by = |winner| {
            let games = enumerate::games(game.rules()).unwrap();
            games.filter(|game| game.winner == winner).count() as u128
        };
        let listed = [Some(Player::X), Some(Player::O), None].map(won_by);
        assert_eq!([counts.x_wins, counts.o_wins, counts.draws], listed);
        let positions = enumerate::positions(game.rules()).unwrap();
        assert_eq!(positions.count() as u128, counts.positions);
    }
    let counts = enumerate::count(&Game::new(Rules::MISERE)).unwrap();
    assert_eq!((counts.x_wins, counts.o_wins), (77_904, 131_184));
}

#[test]
fn what_has_no_meaning_is_refused() {
    for rules in [Rules::VANISHING, Rules::ULTIMATE] {
        let codes = [
            Game::from_board(&Game::new(rules).board(), rules)
                .map(drop)
                .unwrap_err()
                .code(),
            enumerate::count(&Game::new(rules)).unwrap_err().code(),
            enumerate::positions(rules).map(drop).unwrap_err().code(),
            enumerate::sample(rules, 1).map(drop).unwrap_err().code(),
        ];
        assert_eq!(codes, [ErrorCode::Unsupported; 4]);
        let refusal = enumerate::count(&Game::new(rules)).unwrap_err();
        assert!(refusal.to_string().contains("cannot be counted"));
    }
    let refusal = enumerate::games(Rules::VANISHING).unwrap_err();
    assert_eq!(refusal.code(), ErrorCode::Unsupported);
    for listed in enumerate::games(Rules::ULTIMATE).unwrap().take(50) {
        let game = Game::from_moves(&listed.moves, Rules::ULTIMATE).unwrap();
        assert_eq!(game.legal_moves(), []);
    }
}

#[test]
fn every_game_has_puzzles() {
    for (rules, moves) in [
        (Rules::MISERE, 3),
        (Rules::VANISHING, 5),
        (Rules::ULTIMATE, 3),
        (Rules::CONNECT6, 3),
        (Rules::CONNECT6, 4),
    ] {
        let (mut analyzer, budget) = (Analyzer::new(), &mut Budget::unlimited());
        let puzzle = analyzer.puzzle(rules, moves, 1, budget).unwrap().unwrap();
        let mut winning = puzzle.game.legal_moves();
        winning.retain(|&cell| {
            let wins = analyzer.wins_within(&puzzle.game, cell, moves, budget);
            wins.unwrap().unwrap()
        });
        assert!(winning.contains(&puzzle.solution), "{rules:?}");
        assert_eq!(winning.len(), puzzle.game.moves_left_in_turn(), "{rules:?}");
    }
}
