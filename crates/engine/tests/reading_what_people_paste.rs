//! `Record::read` opens boards, moves and records in the forms that people post.

mod reference;

use inarow::{
    Game, GameResult, Player, ReadError, Record, RecordFormat, Rules, SyntaxErrorKind, enumerate,
    limits,
};

fn fixture(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/typed");
    std::fs::read(format!("{folder}/{name}")).unwrap()
}

fn read(file: impl AsRef<[u8]>) -> Record {
    let file = file.as_ref();
    Record::read(file).unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(file)))
}

fn refusal(file: impl AsRef<[u8]>) -> SyntaxErrorKind {
    match Record::read(file.as_ref()) {
        Err(ReadError::Syntax(error)) => error.kind,
        other => panic!("{other:?}"),
    }
}

/// The first comment of the main line.
fn first_comment(record: &Record) -> String {
    let mut tree = record.tree.clone();
    while tree.comments().is_empty() {
        let next = tree.variations().next().unwrap();
        tree.play(next).unwrap();
    }
    tree.comments()[0].clone()
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn each_kind_gives_its_board_and_rules() {
    for row in reference::table("typed/expected.tsv") {
        let name = row.text("file");
        let rules = match row.text("rule") {
            "free" => row.rules(),
            "exact" => row.rules().with_exact(true).unwrap(),
            "renju" => Rules::RENJU,
            _ => Rules::CARO,
        };
        let first = [Player::X, Player::O][usize::from(row.text("first") == "O")];
        let text = inarow::decode(&fixture(name))
            .unwrap()
            .replace("\r\n", "\n");
        for file in [
            fixture(name),
            text.trim_end_matches('\n').into(),
            format!("\u{feff}\n{}\n", text.replace('\n', " \r\n")).into(),
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        ] {
            let record = read(file);
            assert_eq!(
                record.tree.main_line().rules(),
                rules.with_first(first).unwrap(),
                "{name}"
            );
            assert_eq!(record.tree.main_line().board(), row.text("board"), "{name}");
            assert_eq!(record.skipped, [], "{name}");
        }
        let record = read(fixture(name));
        let format = name.rsplit('.').next().unwrap().parse::<RecordFormat>();
        let names_rule = format == Ok(RecordFormat::Psq) || text.contains("RU[");
        assert_eq!(record.rules_are_inferred, !names_rule, "{name}");
        for format in format.into_iter().flat_map(|own| [own, RecordFormat::Sgf]) {
            assert_eq!(
                read(record.tree.to_record(format).unwrap()).tree,
                record.tree
            );
        }
    }
    let error = Record::read(&fixture("record-pass.sgf")).unwrap_err();
    assert!(error.to_string().starts_with("move 4 is a pass"), "{error}");
}

/// A way to draw a board. In `row`, `#` is its number from the top, `%` that from the bottom, `&`
/// its letter, and `@` its cells.
struct Style {
    /// Empty, X and O. `#` is the cell's number.
    cells: [&'static str; 3],
    between: &'static str,
    row: &'static str,
    /// `@` is `fill` for each cell, joined by `cross`.
    rule: (&'static str, &'static str, &'static str),
    /// `@` is the rows, and `0`, `1` and `A` are headers that count from there.
    whole: &'static str,
}

const fn style(
    cells: [&'static str; 3],
    between: &'static str,
    row: &'static str,
    whole: &'static str,
) -> Style {
    Style {
        cells,
        between,
        row,
        rule: ("", "", ""),
        whole,
    }
}

const DOTS: [&str; 3] = [".", "X", "O"];
const PADDED: [&str; 3] = ["   ", " X ", " O "];

#[rustfmt::skip]
const STYLES: &[Style] = &[
    style(["-", "X", "O"], "", "@", "@"),
    style(["-", "X", "O"], "", "@\n", "```text\n@```"),
    style(["_", "X", "O"], "|", "@\n", "@"),
    style(["·", "●", "○"], " ", "@\n", "@"),
    style(["➕", "⚫", "⚪"], "", "@\n", "@"),
    style(["⚪\u{fe0f}", "🔴", "🟡"], "", "@\n", "@"),
    style(["⬜", "❌", "⭕\u{fe0f}"], " ", "@\n", "@"),
    style(DOTS, " ", "@\n", "0\n@"),
    style(DOTS, " ", "@\n", "1\n-------\n@"),
    style(DOTS, "|", "|@|\n", "@1\n"),
    style(["-", "X", "O"], " ", "% @\n", "  A\n@"),
    style(DOTS, " ", "# @ #\n", "  A\n@  A\n"),
    style(DOTS, " ", "% | @ |\n", "  A\n  +-----+\n@  +-----+\n"),
    style(DOTS, " ", "# | @\n", "  1\n  +-----\n@"),
    style(DOTS, " ", "& @\n", "  1\n@"),
    style(DOTS, "", "%@\n", "@"),
    style(["_", "X", "O"], "   ", "  %   @\n\n\n", "  0\n\n@"),
    style(["0", "1", "-1"], "  ", " [ @]\n", "[@]"),
    style(["0.", "1.", "2."], ", ", " [@],\n", "array([@], dtype=float)"),
    style(["0", "1", "2"], " ", "@\n", "@"),
    style(["0", "1", "2"], ",", "@,", "[@]"),
    style(["null", "\"X\"", "\"O\""], ",\n    ", "  [\n    @\n  ],\n", "const board = [\n@];"),
    style(["' '", "'x'", "'o'"], ", ", "[@], ", "board=[@]"),
    style(["#", "'X'", "'O'"], ", ", "[@], ", "[@]"),
    style(["___", "_X_", "_O_"], "|", "|@|\n", " ___ ___\n@"),
    style(DOTS, "", "|@|\n", "+---+\n@+---+\n1\n"),
    style(DOTS, "", "|@|\n", "@|=======|"),
    style(PADDED, "|", "||@||\n", "@"),
    style(["[ ]", "[X]", "[O]"], "", "@\n", "@"),
    style(["( )", "(X)", "(O)"], " ", "# @\n", "@"),
    style(["+", "X", "O"], " ", "@\n", "Game 27:\n@\nWho wins?"),
    style(["┼", "●", "○"], "─", "% @\n", "  A\n@"),
    style([".", "B", "W"], " ", "@\n", "--- Position ---\n@"),
    style([" ", "X", "O"], "", "|@|\n", "@"),
    style([" ", "X", "O"], "", "  \"@\",\n", "[\n@]"),
    style(["' '", "'X'", "'O'"], " ", " [@]\n", "[@]"),
    style(["null", "0", "1"], ", ", "[@],", "{\"board\": [@], \"id\": 7}"),
    style(["", "X", "O"], ",", "@\r\n", "@,,\r\n,,\r\n"),
    style(["", "X", "O"], "\t", "%\t@\n", "\tA\n@"),
    style([":white_large_square:", ":x:", ":o:"], "", "@\n", "@"),
    style(["⚫", "🔴", "🔵"], " ", "@\n", "1\n@"),
    Style { rule: ("@\n", "---", "+"), ..style([" # ", " X ", " O "], "|", "@\n", "@") },
    Style { rule: ("--@--\n", "---", "--"), ..style(PADDED, "||", "|@|\n", "@") },
    Style { rule: ("  @\n", "---", "+"), ..style(PADDED, "|", "# @\n", "  1\n@") },
    Style { rule: ("  +@+\n", "---", "+"), ..style(PADDED, "|", "# |@|\n", "  A\n@") },
    Style { rule: ("@\n", "___", "|"), ..style(PADDED, "|", "~\n@\n", "@~") },
    Style { rule: ("@\n", "---", "-"), ..style(PADDED, "|", "~\n@\n~\n", "@") },
    Style { rule: ("+@+\n", "---", "+"), ..style(PADDED, "|", "|~|\n|@|\n|~|\n", "@") },
];

impl Style {
    fn draw(&self, game: &Game) -> String {
        let (rows, cols) = (game.rules().rows(), game.rules().cols());
        let join = |each: &dyn Fn(usize) -> String, between| {
            (0..cols).map(each).collect::<Vec<_>>().join(between)
        };
        let letter = |place: usize| char::from(b'A' + place as u8).to_string();
        let padding = join(&|_| "   ".into(), "|");
        let row = |row: usize| {
            let cell = |col| {
                let mark = game
                    .at(inarow::Cell::new(row, col))
                    .map_or(0, Player::number);
                self.cells[usize::from(mark)].replace('#', &(row * cols + col + 1).to_string())
            };
            let labelled = self
                .row
                .replace('#', &(row + 1).to_string())
                .replace('%', &(rows - row).to_string());
            labelled
                .replace('&', &letter(row))
                .replace('@', &join(&cell, self.between))
        };
        let rule = self
            .rule
            .0
            .replace('@', &join(&|_| self.rule.1.into(), self.rule.2));
        let part = |c| match c {
            '@' => (0..rows).map(row).collect::<Vec<_>>().join(&rule),
            '0' => join(&|col| col.to_string(), " "),
            '1' => join(&|col| (col + 1).to_string(), " "),
            'A' => join(&letter, " "),
            other => other.to_string(),
        };
        self.whole
            .chars()
            .map(part)
            .collect::<String>()
            .replace('~', &padding)
    }
}

#[test]
fn any_position_in_any_style_gives_its_board() {
    for (rules, positions) in [
        (Rules::TIC_TAC_TOE, 100),
        (Rules::CONNECT_FOUR, 10),
        (Rules::GOMOKU, 3),
    ] {
        for first in [Player::X, Player::O] {
            let sample = enumerate::sample(rules.with_first(first).unwrap(), 14).unwrap();
            for game in sample
                .take(positions)
                .filter(|game| game.board().contains('X'))
            {
                for text in STYLES.iter().map(|style| style.draw(&game)) {
                    let found = read(&text).tree.main_line();
                    let found = (found.board(), found.rules().with_first(Player::X).unwrap());
                    assert_eq!(found, (game.board(), rules), "\n{text}");
                    assert_eq!(
                        Game::from_board(&text, game.rules()).as_ref(),
                        Ok(&game),
                        "\n{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn moves_go_on_the_smallest_usual_board() {
    for (text, side, moves) in [
        ("[h8_I9_g10]", 15, "h8i9g10"),
        ("['h8', 'i9']", 15, "h8i9"),
        ("1. h8 2. i9 3. j10 *", 15, "h8i9j10"),
        ("j10 q4", 19, "j10q4"),
        ("b2 a1", 3, "b2a1"),
        ("https://www.gomocalc.com/#/h8_i9", 15, "h8i9"),
        ("5 1 9", 3, "b2a3c1"),
        ("d1 d2 c1", 6, "443"),
        ("4453.", 6, "4453"),
        ("4\n4\n5\n", 6, "445"),
        ("1. 4 4 2. 5 3", 6, "4453"),
        ("(3, 3, 0)", 6, "441"),
        ("See https://connect4.gamesolver.org/de/?pos=44.", 6, "44"),
        ("(https://www.gomocalc.com/#/h8i9)", 15, "h8i9"),
    ] {
        let game = read(text).tree.main_line();
        assert_eq!(
            (game.rules().rows(), game.moves().as_str()),
            (side, moves),
            "{text}"
        );
    }
}

#[test]
fn playok_names_seats_which_may_swap_colours() {
    for (moves, winner) in [
        ("2. g12 white 3. -- g9", Player::X),
        ("2. g12 black 3. g9", Player::O),
    ] {
        let tags = "[Black \"alder\"]\n[White \"birch\"]\n[GameType \"61,15\"]";
        let record = read(format!("{tags}\n\n1. e11 f9 {moves} 1-0"));
        assert_eq!(record.tree.main_line().moves(), "e11f9g12g9");
        assert_eq!(
            record.tree.result().and_then(GameResult::winner),
            Some(winner)
        );
        assert_eq!(
            record.tree.names()[usize::from(winner.number()) - 1].as_deref(),
            Some("alder")
        );
    }
}

#[test]
fn a_link_opens_inside_a_sentence() {
    let address = "https://example.org/?a=1#rows=15&k=5&moves=h8i9&game=abc";
    for sentence in [
        "Your move: @.",
        "@ thanks!",
        "Game #3 (@), ok? 1-0",
        "[here](@)",
        "看<@>。",
        "「@」を見て",
        "（@）！",
        "@，3手で勝ち",
        "@ 2 days ago",
    ] {
        let link = read(sentence.replace('@', address)).link.unwrap();
        assert_eq!(
            (link.game.moves().as_str(), link.id.as_deref()),
            ("h8i9", Some("abc")),
            "{sentence}"
        );
    }
    assert_eq!(
        read("Try #board=XO.X..... now").tree.main_line().board(),
        "XO-/X--/---"
    );
    for sentence in [
        "Try @ h9 wins",
        "@ and/or more",
        "@ 2 moves in",
        "これ@を見て",
        "(@).",
    ] {
        let text = sentence.replace('@', "https://example.org/#rows=15&moves=h8i9");
        assert_eq!(read(text).tree.main_line().moves(), "h8i9", "{sentence}");
    }
    for text in [
        "#board=x.. .o. ...",
        "#board=X,-,-, -,O,-, -,-,-",
        "See #board=X...O.....",
        "看 #board=X...O....。",
    ] {
        assert_eq!(read(text).tree.main_line().board(), "X--/-O-/---", "{text}");
    }
    for moves in ["h8 i9", "h8，i9", "h8\u{200b}i9を見て"] {
        let link = format!("#rows=15&moves={moves}");
        assert_eq!(read(&link).tree.main_line().moves(), "h8i9", "{link}");
    }
    for wrong in [
        "#rows=15&moves=h8 i9 z99",
        "#rows=15&moves=h8，z99",
        "#rows=15&moves=h8\u{200b}z99",
        "#rows=三",
        "#rows=３&moves=z9",
    ] {
        assert!(Record::read(wrong.as_bytes()).is_err(), "{wrong}");
    }
}

#[test]
fn an_escape_after_any_letter_stays_an_escape() {
    let text = r"(;GM[4]CA[latin1]C[(voir [café\])];B[hh];W[ig])";
    let western: Vec<u8> = text.chars().map(|c| c as u8).collect();
    for file in [
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        western,
        text.into(),
    ] {
        let record = read(file);
        assert_eq!(record.tree.main_line().moves(), "h8i9");
        assert_eq!(first_comment(&record), "(voir [café])");
    }
}

#[test]
fn a_sound_file_keeps_moves_that_stand_in_a_comment() {
    let record = read(r"(;GM[4];B[hh]C[[黑\] B[hh\] 好];W[ig])");
    assert_eq!(
        (
            record.tree.main_line().moves().as_str(),
            &*first_comment(&record)
        ),
        ("h8i9", "[黑] B[hh] 好")
    );
}

#[test]
fn numbers_that_are_no_list_of_moves_are_not_read_as_one() {
    for (text, board) in [
        ("010\n020\n001", "-X-/-O-/--X"),
        ("0 0 0\n0 0 0\n0 0 0", "---/---/---"),
        ("0 1 2 0\n1 0 0 0\n2 0 0 0\n0 0 0 0", "-XO-/X---/O---/----"),
    ] {
        assert_eq!(read(text).tree.main_line().board(), board);
    }
    for text in [
        "[[1,2,0],[0,1],[0,0,0]]",
        "2024-11-12",
        "10 11 12",
        "1 2 0\n0 1\n0 0 0",
    ] {
        refusal(text);
    }
    assert!(matches!(
        Record::read(b"[1,0,0,0,1,0,0,0,0]"),
        Err(ReadError::Position(_))
    ));
}

#[test]
fn an_array_is_refused_at_its_odd_cell() {
    for (text, character) in [
        ("[[1,0,0],[0,3,0],[0,0,0]]", 13),
        ("[[1,2,0],[0,-1,0],[0,0,1]]", 13),
        (r#"[["X","",""],["","?",""],["","",""]]"#, 19),
    ] {
        let error = Record::read(text.as_bytes()).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("character {character}: expected")),
            "{text}: {error}"
        );
    }
    refusal("[0,'X',2,3,'O',5,6,9,8]");
    let tall = format!("[{}]", "[0,0,0],".repeat(limits::SIDE + 1));
    assert!(matches!(
        Record::read(tall.as_bytes()),
        Err(ReadError::TooLarge { unit: "rows", .. })
    ));
}

#[test]
fn strokes_that_are_not_the_empty_cells_are_lines() {
    let rack = format!("{}. . X O . . .\n", ". . . . . . .\n".repeat(5));
    for floor in ["- - - - - - -\n1 2 3 4 5 6 7", "_ _ _ _ _ _ _", "-------"] {
        assert_eq!(
            read(format!("{rack}{floor}")).tree.main_line().rules(),
            Rules::CONNECT_FOUR
        );
    }
    for text in [
        "_X_|_O_|___\n___|_X_|___\n   |   | O ",
        " _ _ _\n|X|O|_|\n|_|X|_|\n|_|_|O|",
        "X | O |  \n- | - | -\n  | X |  \n- | - | -\n  |   | O",
        "X O .\n- - -\n. X .\n- - -\n. . O",
        "X || O ||  \n  || X ||  \n  ||   || O",
        "120010002",
    ] {
        assert_eq!(read(text).tree.main_line().board(), "XO-/-X-/--O", "{text}");
    }
    assert_eq!(
        read("|__X|\n|_O_|\n|___|").tree.main_line().board(),
        "--X/-O-/---"
    );
    assert_eq!(
        read("X.O\n---\n...").tree.main_line().board(),
        "X-O/---/---"
    );
    assert_eq!(
        refusal("XO.\n...\n...\n\nXOX\n...\n..."),
        SyntaxErrorKind::SeveralBoards
    );
    assert_eq!(
        read("4453 0-1").tree.result().and_then(GameResult::winner),
        Some(Player::O)
    );
}

#[test]
fn a_size_that_is_given_settles_what_double_bars_mean() {
    let rules = Rules::new(2, 3, 3).unwrap();
    assert_eq!(
        Game::from_board("X||O\nO||X", rules).unwrap().board(),
        "X-O/O-X"
    );
}

#[test]
fn an_unknown_league_opens_as_freestyle_and_is_named() {
    let file = |league| format!("Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n1,{league}\n");
    let record = read(file("Pente"));
    assert_eq!(record.tree.main_line().rules(), Rules::GOMOKU);
    assert!(record.skipped[0].to_string().contains("Pente"));
    assert_eq!(read(file("Fastgame")).skipped, []);
}

#[test]
fn other_files_are_refused_in_one_line() {
    for picture in [
        &b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR (;) a=1"[..],
        b"\xff\xd8\xff\xe0\0\x10JFIF",
    ] {
        assert_eq!(refusal(picture), SyntaxErrorKind::NotText);
    }
    for text in [
        "",
        "hello there",
        "that",
        "song.mp3",
        "...",
        "%PDF-1.7\n1 0 obj",
        "<?xml version=\"1.0\"?><svg d=\"M1 2\" fill=\"#fff\"/>",
        "{\"name\": \"inarow\"}",
        "[Event \"?\"]\n\n1. e4 e5 2. Nf3 Nc6",
    ] {
        assert_eq!(refusal(text), SyntaxErrorKind::NotARecord, "{text}");
    }
    assert!(matches!(
        refusal("XO-/X?-/---"),
        SyntaxErrorKind::Unexpected { .. }
    ));
}

#[test]
fn nothing_near_these_kinds_panics() {
    let pieces = [
        "",
        "é",
        "[",
        "]",
        "|",
        "\n",
        "0",
        "-",
        "=",
        "#",
        "9999999999",
        "🔴",
    ];
    for row in reference::table("typed/expected.tsv") {
        let text: Vec<char> = inarow::decode(&fixture(row.text("file")))
            .unwrap()
            .chars()
            .collect();
        for (place, piece) in (0..text.len()).zip(pieces.iter().cycle()) {
            let [before, after] = [&text[..place], &text[place + 1..]].map(String::from_iter);
            for changed in [format!("{before}{piece}{after}"), before, after] {
                let error = Record::read(changed.as_bytes()).err();
                assert!(error.is_none_or(|error| !error.to_string().contains('\n')));
            }
        }
    }
}

#[test]
fn bullets_and_a_line_of_dots_are_no_cells() {
    for (text, board) in [
        ("• X . O\n• . . .\n• . . .", "X-O/---/---"),
        (
            "My board:\r\n* X - O\r\n* - - -\r\n* - - -\r\n",
            "X-O/---/---",
        ),
        ("- X| |O\n- O|X| \n- X| |O", "X-O/OX-/X-O"),
        ("...\nX-O\n---\n---\n…", "X-O/---/---"),
        // Here they are the board's own empty cells.
        ("- X O -\n- - - -\n- - - -", "-XO-/----/----"),
        ("- X O\n- O X\n- X O", "-XO/-OX/-XO"),
        ("...\nX.O\n...\n...", "---/X-O/---/---"),
    ] {
        let read = Game::from_record(text.as_bytes()).map(|it| it.board());
        assert_eq!(read.as_deref(), Ok(board), "{text}");
    }
}
