//! The list of games, and the counts, against a plain walk through `Game`.

mod reference;

use std::{collections::HashSet, io};

use inarow::{
    ErrorCode, Fault, Game, Player, Rules, Status,
    enumerate::{CountError, Counts, FinishedGame, Format, WriteError, count, games, write_games},
};

/// The obviously right twin: it plays every legal move, and remembers everything.
#[derive(Default)]
struct Walk {
    games: Vec<(Game, Option<Player>)>,
    positions: HashSet<String>,
}

impl Walk {
    fn from(game: &Game) -> Self {
        let mut walk = Self::default();
        walk.visit(&mut game.clone());
        walk
    }

    fn visit(&mut self, game: &mut Game) {
        self.positions.insert(game.board());
        let moves = game.legal_moves();
        if moves.is_empty() {
            let winner = match game.status() {
                Status::Won { player, .. } => Some(player),
                _ => None,
            };
            self.games.push((game.clone(), winner));
        }
        for cell in moves {
            game.play(cell).unwrap();
            self.visit(game);
            game.undo();
        }
    }

    fn counts(&self) -> [u128; 6] {
        let won_by = |player| self.games.iter().filter(|game| game.1 == player).count();
        let boards: HashSet<_> = self.games.iter().map(|game| game.0.board()).collect();
        let [x, o, draws] = [Some(Player::X), Some(Player::O), None].map(won_by);
        [
            self.games.len(),
            x,
            o,
            draws,
            self.positions.len(),
            boards.len(),
        ]
        .map(|n| n as u128)
    }
}

fn fields(counts: Counts) -> [u128; 6] {
    [
        counts.games,
        counts.x_wins,
        counts.o_wins,
        counts.draws,
        counts.positions,
        counts.final_boards,
    ]
}

fn variants(rows: usize, cols: usize) -> impl Iterator<Item = Rules> {
    (1..=rows.max(cols))
        .map(move |k| Rules::new(rows, cols, k).unwrap())
        .flat_map(|rules| [rules, rules.with_exact(true).unwrap()])
        .flat_map(|rules| [rules, rules.with_gravity(true).unwrap()])
}

/// Every two-player rule set on up to six cells, or ten under gravity.
fn small_rules() -> impl Iterator<Item = Rules> {
    let shapes = (1..=10).flat_map(|rows| (1..=6).map(move |cols| (rows, cols)));
    shapes
        .flat_map(|(rows, cols)| variants(rows, cols))
        .filter(|rules| {
            rules.cells().count()
                <= if rules.gravity() && rules.cols() < 5 {
                    10
                } else {
                    6
                }
        })
}

fn text(rules: Rules, format: Format) -> String {
    let mut out = Vec::new();
    write_games(rules, format, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn lists_and_counts_what_a_plain_walk_finds() {
    for rules in small_rules() {
        let walk = Walk::from(&Game::new(rules));
        let listed: Vec<_> = games(rules).unwrap().collect();
        assert_eq!(listed.len(), walk.games.len(), "{rules:?}");
        for (listed, (game, winner)) in listed.iter().zip(&walk.games) {
            let replayed = Game::from_moves(&listed.moves, rules).unwrap();
            assert_eq!(replayed.history(), game.history(), "{rules:?}");
            assert_eq!(listed.board, game.board().replace('/', ""));
            assert_eq!(listed.winner, *winner, "{rules:?} {}", listed.moves);
        }
        assert_eq!(
            fields(count(&Game::new(rules)).unwrap()),
            walk.counts(),
            "{rules:?}"
        );
    }
}

#[test]
fn counts_the_games_that_follow_a_position() {
    let shapes = [(3, 3), (4, 4), (3, 5), (6, 7), (2, 70), (9, 9)];
    let all = shapes
        .into_iter()
        .flat_map(|(rows, cols)| variants(rows, cols));
    for (seed, rules) in all.filter(|rules| rules.k() <= 9).enumerate() {
        // Play to the end, then back up until few cells are free or few moves can follow.
        let mut game = Game::new(rules);
        while let moves @ [_, ..] = &game.legal_moves()[..] {
            let step = seed + game.history().len();
            game.play(moves[step * step * 7919 % 10_007 % moves.len()])
                .unwrap();
        }
        loop {
            assert_eq!(
                fields(count(&game).unwrap()),
                Walk::from(&game).counts(),
                "{rules:?} {}",
                game.moves()
            );
            if !game.undo() || rules.cells().count() - game.history().len() > 6 {
                break;
            }
        }
    }
}

#[test]
fn counts_from_starts_that_keep_only_some_symmetries() {
    for moves in ["5", "1", "2", "19", "52", "159", "258", "1379"] {
        let game = Game::from_moves(moves, Rules::TIC_TAC_TOE).unwrap();
        assert_eq!(
            fields(count(&game).unwrap()),
            Walk::from(&game).counts(),
            "{moves}"
        );
    }
}

#[test]
fn counts_match_the_reference() {
    let columns = [
        "games",
        "x_wins",
        "o_wins",
        "draws",
        "positions",
        "final_boards",
    ];
    for row in reference::table("counts.tsv") {
        let counts = count(&Game::new(row.rules())).unwrap();
        assert_eq!(
            fields(counts),
            columns.map(|column| row.text(column).parse().unwrap())
        );
    }
}

#[test]
fn counts_large_boards_that_have_few_games() {
    let first_move_wins = Rules::new(100, 100, 1).unwrap();
    let counts = count(&Game::new(first_move_wins)).unwrap();
    assert_eq!(fields(counts), [10_000, 10_000, 0, 0, 10_001, 10_000]);

    let shaft = Rules::new(100, 2, 2).unwrap().with_gravity(true).unwrap();
    let game = Game::new(shaft);
    assert_eq!(fields(count(&game).unwrap()), Walk::from(&game).counts());
}

#[test]
fn refuses_hopeless_counts() {
    let plain = [
        (4, 5, 3),
        (4, 5, 4),
        (5, 5, 3),
        (5, 5, 5),
        (8, 8, 2),
        (1, 100, 100),
        (100, 100, 2),
        (100, 100, 100),
    ];
    let falling = [(6, 7, 4), (6, 6, 4), (100, 2, 100), (100, 100, 5)];
    let rules = |(rows, cols, k)| Rules::new(rows, cols, k).unwrap();
    let falling = falling.map(|size| rules(size).with_gravity(true).unwrap());
    for rules in plain.map(rules).into_iter().chain(falling) {
        let error = count(&Game::new(rules)).unwrap_err();
        assert_eq!(error, CountError::TooManyPositions);
        assert_eq!(error.code(), ErrorCode::TooLarge);
    }
}

#[test]
fn refuses_more_than_two_players_before_writing() {
    let rules = Rules::TIC_TAC_TOE.with_players(3).unwrap();
    assert_eq!(games(rules).unwrap_err().code(), ErrorCode::Unsupported);
    assert_eq!(
        count(&Game::new(rules)).unwrap_err().code(),
        ErrorCode::Unsupported
    );
    let mut out = Vec::new();
    let result = write_games(rules, Format::Sql, &mut out);
    assert!(matches!(result, Err(WriteError::Unsupported(_))));
    assert!(out.is_empty());
}

#[test]
fn lists_the_largest_boards_lazily() {
    for k in [5, 100] {
        let plain = Rules::new(100, 100, k).unwrap();
        for rules in [
            plain,
            plain.with_gravity(true).unwrap(),
            plain.with_exact(true).unwrap(),
        ] {
            for listed in games(rules).unwrap().take(3) {
                let game = Game::from_moves(&listed.moves, rules).unwrap();
                assert_eq!(game.board().replace('/', ""), listed.board);
                assert!(game.legal_moves().is_empty());
            }
        }
    }
}

#[test]
fn stays_finished_after_the_last_game() {
    let mut list = games(Rules::new(1, 1, 1).unwrap()).unwrap();
    assert!(list.next().is_some());
    assert_eq!((list.next(), list.next()), (None, None));
}

fn csv_line(game: &FinishedGame) -> String {
    let winner = game.winner.map_or('D', Player::letter);
    format!("{},{},{winner}", game.moves, game.board)
}

#[test]
fn csv_has_a_line_for_each_game() {
    assert!(
        text(Rules::TIC_TAC_TOE, Format::Csv)
            .starts_with("MOVES,BOARD,WINNER\n1234567,XOXOXOX--,X\n")
    );
    for rules in small_rules().chain([Rules::TIC_TAC_TOE]) {
        let lines = games(rules).unwrap().map(|game| csv_line(&game));
        assert!(
            text(rules, Format::Csv).lines().skip(1).eq(lines),
            "{rules:?}"
        );
    }
}

#[test]
fn a_long_csv_stays_in_step_with_the_games() {
    // The rows are long enough that the writer has to forget the endings that it has kept.
    let rules = Rules::new(3, 99, 99).unwrap();
    let mut start = vec![0; 20 << 20];
    assert!(write_games(rules, Format::Csv, &mut start[..]).is_err());
    let start = String::from_utf8(start).unwrap();
    let (whole_lines, _) = start.rsplit_once('\n').unwrap();
    for (line, game) in whole_lines.lines().skip(1).zip(games(rules).unwrap()) {
        assert_eq!(line, csv_line(&game));
    }
}

#[test]
fn sql_columns_are_as_wide_as_the_rules_need() {
    let tall = Rules::new(10, 1, 1).unwrap();
    for (rules, moves, first) in [
        (tall, 21, "a10"),
        (tall.with_gravity(true).unwrap(), 10, "1"),
    ] {
        let sql = text(rules, Format::Sql);
        assert!(sql.contains(&format!(
            "MOVES VARCHAR2({moves}) PRIMARY KEY, BOARD VARCHAR2(10),"
        )));
        assert!(sql.contains(&format!("VALUES ('{first}', '")));
    }
}

#[test]
fn an_endless_list_stops_when_its_pipe_closes() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let result = write_games(Rules::GOMOKU, Format::Csv, writer);
    assert!(
        matches!(result, Err(WriteError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe)
    );
}
