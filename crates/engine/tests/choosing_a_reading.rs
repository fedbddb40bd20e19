//! A text that could mean several games gives the right one, or offers it among the choices.

mod reference;

use inarow::{
    Form, Game, Grid, Link, Order, PartialRules, Player, ReadError, Record, Rules, Square,
};

/// The game that was read, or each that is offered.
fn choices(read: Result<Record, ReadError>) -> Vec<(Game, Form)> {
    let records = match read {
        Err(ReadError::Ambiguous(records)) => records,
        other => vec![other.unwrap()],
    };
    records
        .iter()
        .map(|it| (it.tree.main_line(), it.form))
        .collect()
}

fn forms(read: Result<Record, ReadError>) -> Vec<Form> {
    choices(read).iter().map(|it| it.1).collect()
}

fn game(text: &str) -> Game {
    Game::from_record(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[test]
fn each_kind_is_read_or_offered() {
    for row in reference::table("pasted/expected.tsv") {
        let name = row.text("file");
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pasted");
        let text = std::fs::read_to_string(format!("{folder}/{name}")).unwrap();
        let first = [Player::X, Player::O][usize::from(row.text("first") == "O")];
        let wanted = (
            row.rules().with_first(first).unwrap(),
            row.text("board").to_owned(),
        );
        for text in [
            text.trim_end().into(),
            format!("\u{feff}\n{}\n", text.replace('\n', " \r\n")),
            text,
        ] {
            let read = text.parse();
            assert!(
                matches!(read, Ok(_) | Err(ReadError::Ambiguous(_))),
                "{name}: {read:?}"
            );
            let found = choices(read);
            assert_eq!((found[0].0.rules(), found[0].0.board()), wanted, "{name}");
            let is_open = name.contains("-first");
            assert_eq!(found.len() > 1, is_open, "{name}");
        }
    }
}

#[test]
fn the_rules_settle_which_way_up_a_board_is() {
    let text = include_str!("fixtures/pasted/board-bottom-row-first.txt");
    let orders = [Order::RowsFromBottom, Order::RowsFromTop];
    assert_eq!(forms(text.parse()), orders.map(Form::Board));
    assert!(
        text.parse::<Record>()
            .unwrap_err()
            .to_string()
            .ends_with("k, gravity")
    );
    for (gravity, order) in [true, false].into_iter().zip(orders) {
        let mut given = PartialRules::default();
        given.gravity = Some(gravity);
        assert_eq!(forms(Record::from_board(text, given)), [Form::Board(order)]);
    }
    let by_columns = include_str!("fixtures/pasted/board-columns-first.json");
    assert_eq!(
        Game::from_board(by_columns, Rules::CONNECT_FOUR),
        Game::from_board(text, Rules::CONNECT_FOUR)
    );
}

#[test]
fn a_score_is_never_played() {
    let (rack, none) = (Rules::CONNECT_FOUR.into(), PartialRules::default());
    for text in ["4453 4", "4453 -2", "4453\t12\r\n", "4453,0", "4453 +3"] {
        for read in [
            text.parse(),
            Record::from_moves(text, rack),
            Record::from_moves(text, none),
        ] {
            assert_eq!(
                choices(read),
                [(game("4453"), Form::ScoredColumns)],
                "{text}"
            );
        }
    }
    let (scored, columns, cells) = (
        Form::ScoredColumns,
        Form::Columns { from: 1 },
        Form::Cells { from: 1 },
    );
    assert_eq!(forms(Record::from_moves("44 5", rack)), [scored, columns]);
    assert_eq!(forms(Record::from_moves("44 53", rack)), [columns]);
    assert_eq!(forms(Record::from_moves("137 2", none)), [scored, cells]);
    assert_eq!(
        forms(Record::from_moves("137 2", Rules::TIC_TAC_TOE.into())),
        [cells]
    );
    assert_eq!(forms("4 3 5".parse()), [columns, cells]);
}

#[test]
fn no_line_of_pons_s_files_is_misread() {
    for set in ["L1_R1", "L1_R2", "L1_R3", "L2_R1", "L2_R2", "L3_R1"] {
        let Some(path) = reference::outside(&format!("connect4/Test_{set}")) else {
            return;
        };
        for line in std::fs::read_to_string(path).unwrap().lines() {
            let moves = line.split(' ').next().unwrap();
            for given in [Rules::CONNECT_FOUR.into(), PartialRules::default()] {
                let found = choices(Record::from_moves(line, given));
                assert_eq!(found[0].0.moves(), moves);
                assert!(found.len() == 1 || moves.len() < 8, "{line}");
            }
        }
    }
}

#[test]
fn pairs_are_moves() {
    for (text, moves) in [
        ("[[1,1],[0,0],[2,2]]", "b2a3c1"),
        ("(1,1) (2,2) (1,3)", "a3b2c3"),
        ("moves = [(1, 1), (0, 2)]", "b2c3"),
        ("[\n [\n  1,\n  1\n ],\n [\n  0,\n  2\n ]\n]", "b2c3"),
        ("row,col\n8,8\n7,9\n", "h8i9"),
        ("7,7 6,8 10,10", "h8i9k5"),
        ("[[1.0, 1.0], [0.0, 2.0]]", "b2c3"),
        ("[[9,9],[8,8]]", "j10i11"),
    ] {
        assert_eq!(game(text).moves(), moves, "{text}");
        for rules in [game(text).rules().into(), PartialRules::default()] {
            assert_eq!(Game::from_moves(text, rules), Ok(game(text)), "{text}");
            assert_eq!(Game::from_board(text, rules), Ok(game(text)), "{text}");
        }
    }
    assert_eq!(
        forms("[[1,1],[2,2]]".parse()),
        [0, 1].map(|from| Form::Pairs { from })
    );
    let error = "[[1,1],[0,0],[1,1]]".parse::<Record>().unwrap_err();
    assert!(
        matches!(error, ReadError::Move { number: 3, .. }),
        "{error}"
    );
}

#[test]
fn no_row_is_dropped_and_none_is_added() {
    for (text, board) in [
        ("X,,O\n,X,\n,,\n,,\n,,\n", "X-O/-X-/---"),
        ("X;-;O;\n-;X;-;\n-;-;-;\n;;;\n", "X-O/-X-/---"),
        ("1,0,2\n0,1,0\n0,0,0\n,,\n", "X-O/-X-/---"),
        ("Game 1,,\n,,\nX,,O\n,X,\nO,,\n", "X-O/-X-/O--"),
        ("X,,O,\n,X,,\nO,,,\n", "X-O/-X-/O--"),
        ("o,o,x,b,x,x,o,b,x,positive,\n,,,,,,,,,,\n", "OOX/-XX/O-X"),
        ("| X O   |\n|   X   |\n|     O |", "XO-/-X-/--O"),
        ("X - O\n- + -\n- X -", "X-O/---/-X-"),
        ("X.O/---/.../...", "X-O/---/---/---"),
        ("X O\n X\nO", "X-O/-X-/O--"),
        ("Board: X O .\n. X .\n. . O", "XO-/-X-/--O"),
        ("| | | |\n|-|-|-|\n|X| |O|\n| |X| |\n| | | |", "X-O/-X-/---"),
        (
            "| X | O |   |   |\n|   |   |   |   |\n|   | X |   |   |",
            "XO--/----/-X--",
        ),
        (
            " X | O |   |\n---+---+---+---\n   |   |   |\n---+---+---+---\n   | X |   |",
            "XO--/----/-X--",
        ),
    ] {
        assert_eq!(game(text).board(), board, "{text}");
    }
    for (text, place) in [
        ("X O .\n. X .\n. . O  <- last move", "line 3, character 8"),
        ("X O .\nthen\n. X .\n. . O", "line 2, character 1"),
        ("XZO\n.X.\n..O\n...", "line 1, character 2"),
        ("X O .\n. X\n. . O\n. . .", "line 2, character 1"),
    ] {
        let error = text.parse::<Record>().unwrap_err().to_string();
        assert!(error.starts_with(place), "{text}: {error}");
    }
}

#[test]
fn a_caption_may_say_who_is_to_move() {
    for (caption, first) in [
        ("O to move", Player::O),
        ("It is O's turn", Player::O),
        ("White to play", Player::O),
        ("X to move", Player::X),
        ("Last move: O", Player::X),
    ] {
        let text = format!("X O .\n. . .\n. . .\n{caption}");
        assert_eq!(game(&text).rules().first(), first, "{caption}");
        assert_eq!(
            Game::from_board(&text, PartialRules::default()),
            Ok(game(&text))
        );
    }
}

#[test]
fn every_reader_of_a_board_has_the_same_defaults() {
    let none = PartialRules::default();
    let five = |side| Rules::new(side, side, 5).unwrap();
    for (rules, moves) in [
        (Rules::CONNECT_FOUR, "1212121"),
        (five(15), "h8"),
        (five(19), "a1"),
        (five(20), "a1"),
    ] {
        let board = Game::from_moves(moves, rules).unwrap().board();
        let row = |row: &str| row.chars().map(|c| Square::Word(c.into())).collect();
        let array: Vec<_> = board.split('/').map(row).collect();
        let found = [
            game(&board).rules(),
            Game::from_board(&board, none).unwrap().rules(),
            Game::from_board(&board.replace('/', ""), none)
                .unwrap()
                .rules(),
            Game::from_array(&array, none).unwrap().rules(),
            Grid::read(&board, none).unwrap().likely_rules().unwrap(),
            format!("#board={board}")
                .parse::<Link>()
                .unwrap()
                .game
                .rules(),
        ];
        assert_eq!(found, [rules; 6]);
    }
}

#[test]
fn an_explicit_k_other_sizes_and_sizes_alone_take_no_game_s_rules() {
    let board = |rows, cols| Game::new(Rules::new(rows, cols, 3).unwrap()).board();
    let floating = board(6, 7).replacen('-', "X", 1);
    for (link, rows, cols, k) in [
        (format!("#k=5&board={}", board(6, 7)), 6, 7, 5),
        (format!("#gravity=0&board={}", board(6, 7)), 6, 7, 6),
        (format!("#board={floating}"), 6, 7, 6),
        (format!("#board={}", board(8, 8)), 8, 8, 8),
        ("#rows=6&cols=7".into(), 6, 7, 6),
        ("#rows=15".into(), 15, 15, 15),
    ] {
        assert_eq!(Ok(game(&link).rules()), Rules::new(rows, cols, k), "{link}");
    }
}

#[test]
fn a_row_with_a_comment_is_never_taken_for_a_caption() {
    for text in [
        "X O 3\n4 5 6\n7 8 9 <- free",
        "X O * *\n* * * *\n* * * *\nX O * * <- bottom",
    ] {
        let error = Game::from_board(text, PartialRules::default()).unwrap_err();
        assert!(error.to_string().contains("line"), "{text}: {error}");
    }
}

#[test]
fn only_a_caption_that_names_the_mover_sets_the_turn() {
    let read = |text: &str| Game::from_board(text, PartialRules::default());
    for (caption, first) in [
        ("O just moved. What next?", Player::X),
        ("I want to play as O", Player::X),
        ("Next player: O", Player::O),
        ("It is O's move", Player::O),
        ("Current player: O", Player::O),
        ("Player 2 to move", Player::O),
        ("Player O, enter your move:", Player::O),
        ("Turn 5: O", Player::O),
        ("Last move: O", Player::X),
        ("\"xIsNext\": false", Player::O),
        ("X opened, and it is O to move, so what now?", Player::O),
    ] {
        let game = read(&format!("X-O\n---\n---\n{caption}")).unwrap();
        assert_eq!(game.rules().first(), first, "{caption}");
    }
    assert!(read("X-O\n-X-\n---\nX to move").is_err());
}

#[test]
fn pairs_are_moves_wherever_a_board_is_asked_for() {
    let (text, none) = ("[[1,1],[0,0],[0,2],[0,1],[2,0]]", PartialRules::default());
    let rows = [[1, 1], [0, 0], [0, 2], [0, 1], [2, 0]].map(|it| it.map(Square::Number).to_vec());
    assert_eq!(Game::from_array(&rows, none).unwrap(), game(text));
    assert_eq!(
        Grid::read(text, none),
        Grid::read(&game(text).board(), none)
    );
    let rounds = Game::from_moves("5 1, 3 7", none).unwrap();
    assert_eq!(rounds.moves(), "b2a3c3a1");
}

#[test]
fn given_rules_keep_the_defaults_and_the_result_of_a_text() {
    let mut given = PartialRules::default();
    given.rows = Some(19);
    assert_eq!(
        Game::from_moves("[[9,9],[9,8]]", given)
            .unwrap()
            .rules()
            .k(),
        5
    );
    let read = |text, given| Record::parse_with(text, given).unwrap().tree;
    assert_eq!(read("h8 i9", given).game().rules().k(), 5);
    (given.rows, given.exact) = (None, Some(true));
    let result = read("h8 i9 j10 0-1", given).result();
    assert_eq!(result.unwrap().winner(), Some(Player::O));
}

#[test]
fn numbered_stones_and_stars_for_stones_are_refused() {
    let mut given = PartialRules::default();
    for rows in [None, Some(3)] {
        given.rows = rows;
        assert!(Record::parse_with(". . .\n. 1 2\n. . 3", given).is_err());
    }
    assert!(". . .\n* O .\n* . .".parse::<Record>().is_err());
}

#[test]
fn the_same_rules_settle_a_board_alike_in_every_call() {
    let text = format!(
        "[[1,1,1,2,0,0,0],[2,0,0,0,0,0,0],[2,0,0,0,0,0,0]{}]",
        ",[0,0,0,0,0,0,0]".repeat(3)
    );
    let mut given = PartialRules::default();
    given.k = Some(4);
    let record = Record::parse_with(&text, given).unwrap();
    assert_eq!(Ok(record.tree.main_line()), Game::from_board(&text, given));
}

#[test]
fn an_array_gives_the_board_that_its_text_gives() {
    for text in [
        "1,2,X,O,O,X,X,X,O",
        "1,null,null,null,0,null,null,null,null",
    ] {
        let word = |it: &str| Square::Word(it.replace("null", ""));
        let row = text
            .split(',')
            .map(|it| it.parse().map_or_else(|_| word(it), Square::Number));
        let none = PartialRules::default();
        let array = Game::from_array(&[row.collect()], none).unwrap();
        assert_eq!(Ok(array), Game::from_board(&format!("[{text}]"), none));
    }
}
