mod random;
mod reference;

use std::fs;

use inarow::{
    Cell, ErrorCode, Fault, Game, Level, Link, Record, RecordFormat, Rules, Seat, limits,
};
use proptest::prelude::*;

const PSQ: &str = include_str!("fixtures/v1/game.psq");
const SGF: &str = include_str!("fixtures/v1/game.sgf");
const LINK: &str = include_str!("fixtures/v1/game.link");

fn moves(file: impl AsRef<[u8]>) -> String {
    Game::from_record(file.as_ref()).unwrap().moves()
}

#[test]
fn files_of_version_1_open_whole() {
    assert_eq!(
        Game::from_record(PSQ.as_bytes()),
        Game::from_moves("h8i9j10", Rules::GOMOKU)
    );

    let sgf = Game::from_record(SGF.as_bytes()).unwrap();
    let whole = Game::from_moves(
        "h8i9j10",
        Rules::new(15, 19, 5).unwrap().with_exact(true).unwrap(),
    )
    .unwrap();
    assert_eq!(
        (sgf.rules(), sgf.board(), sgf.moves()),
        (whole.rules(), whole.board(), "i9j10".into())
    );

    let link: Link = LINK.parse().unwrap();
    let whole = Game::from_moves("4453", Rules::CONNECT_FOUR).unwrap();
    assert_eq!(
        (link.game.rules(), link.game.board(), link.game.moves()),
        (whole.rules(), whole.board(), "453".into())
    );
    assert_eq!(link.seats, [Seat::Person, Seat::Computer(Level::Hard)]);
    assert_eq!(link.to_string(), LINK.trim());
}

#[test]
fn files_open_however_they_were_saved() {
    for clean in [PSQ, SGF, LINK] {
        let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(unit).collect::<Vec<_>>()
        };
        let marked = format!("\u{feff}{clean}");
        for file in [
            clean.replace('\n', " \r\n\r\n").into_bytes(),
            clean.replace('\n', "\r").into_bytes(),
            format!("\n\n{}", clean.trim()).into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.clone().into_bytes(),
        ] {
            assert_eq!(
                Game::from_record(&file),
                Game::from_record(clean.as_bytes()),
                "{file:?}"
            );
        }
    }
}

#[test]
fn psq_files_end_in_several_ways() {
    for ending in ["", "-1", "a.exe\nb.zip\n0", "a.exe\nb.zip\n-1\n1,Freestyle"] {
        assert_eq!(
            moves(format!("Piskvorky 20x15, 1:1, 0\n1,1\n20,15,33\n{ending}")),
            "a15t1"
        );
    }
    let record = Record::read(b"Piskvorky 15x15, 1:1, 0\n1,1\n<b>a\nb\n-1").unwrap();
    assert_eq!(record.tree.names(), [Some("<b>a".into()), Some("b".into())]);
}

#[test]
fn sgf_follows_the_main_line() {
    assert_eq!(
        moves("(;GM[5];B[hh](;W[ig](;B[aa])(;B[bb]))(;W[oo]))"),
        "h8i9a15"
    );
    let mut tree = Record::read(br"(;B[hh]C[a \] ;W[aa\] (b)];W[ig])")
        .unwrap()
        .tree;
    tree.play(Cell::new(7, 7)).unwrap();
    assert_eq!(
        (
            tree.main_line().moves().as_str(),
            tree.comments()[0].as_str()
        ),
        ("h8i9", "a ] ;W[aa] (b)")
    );
    // In Shift JIS and GBK, the second byte of a character can be `\` or `]`.
    assert_eq!(
        moves(b"(;CA[SJIS];B[hh]C[\x95\\];W[ig]C[\x83]\x83\x93];B[jf])"),
        "h8i9j10"
    );
}

#[test]
fn links_may_leave_out_any_field() {
    let game = |link: &str| link.parse::<Link>().unwrap().game;
    assert_eq!(game("#"), Game::default());
    assert_eq!(
        game("https://example.org/play/?a=b#rows=4").rules(),
        Rules::new(4, 4, 4).unwrap()
    );
    assert_eq!(game("#board=X---%2F----&moves=").board(), "X---/----");
    assert_eq!(
        "#players=3".parse::<Link>().unwrap().seats,
        [Seat::Person; 3]
    );
}

#[test]
fn a_damaged_record_is_refused_with_the_cause() {
    use ErrorCode::{GameOver, InvalidArgument, OutOfBounds, Syntax, TooLarge, Unsupported};
    let psq = |lines: &str| format!("Piskvorky 15x15, 1:1, 0\n{}", lines.replace(' ', "\n"));
    for (file, code, message) in [
        (
            psq("1,1 1,2 2,1 2,2 3,1 3,2 4,1 4,2 5,1 5,2"),
            GameOver,
            "move 10, \"5,2\": the game is over",
        ),
        (psq("1,1 0,2"), OutOfBounds, "move 2"),
        (psq("1,1 2,x,0"), Syntax, "line 3"),
        (psq("1,1 oops 2,2"), Syntax, "line 3"),
        (psq("1,1 12,"), Syntax, "line 3"),
        (
            "Piskvorky big".into(),
            Syntax,
            "character 1: expected a header",
        ),
        (
            "(;B[hh];W[ig]".into(),
            Syntax,
            "character 14: expected a property",
        ),
        (
            "(;B[hh".into(),
            Syntax,
            "character 4: this [ is never closed",
        ),
        (
            "(;B[hh];B[ig])".into(),
            Unsupported,
            "move 2 is by X, but it is O's turn",
        ),
        ("(;B[hh];W[])".into(), Unsupported, "move 2 is a pass"),
        ("(;GM[3])".into(), Unsupported, "GM is \"3\""),
        ("(;SZ[1000])".into(), InvalidArgument, "rows must be"),
        ("(;".repeat(limits::SGF_NESTING + 1), TooLarge, "too large"),
        (" ".repeat(limits::TEXT_BYTES + 1), TooLarge, "too large"),
        (
            "#colums=7".into(),
            InvalidArgument,
            "\"colums\" is not a field",
        ),
        ("#rows=3&rows=4".into(), Syntax, "the link gives rows twice"),
        ("#k=1.5".into(), Syntax, "k must be"),
        (
            "#seats=person,genius".into(),
            InvalidArgument,
            "\"genius\" is not a seat",
        ),
        ("#seats=hard".into(), Syntax, "seats must name 2 players"),
        (String::new(), Syntax, "not a record"),
    ] {
        let error = Game::from_record(file.as_bytes()).unwrap_err();
        assert_eq!(error.code(), code, "{error}");
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn real_records_open() {
    let Some(folder) = reference::outside("records") else {
        return;
    };
    for (name, length) in [
        ("gomocup-16.psq", 16),
        ("gomocup-23.psq", 23),
        ("gowrite-variations.sgf", 2),
        ("linear-gm1.sgf", 16),
        ("mislabelled-encoding.sgf", 3),
        ("zjrenju-gm5-no-size.sgf", 10),
    ] {
        let game = Game::from_record(&fs::read(folder.join(name)).unwrap()).unwrap();
        assert_eq!(game.history().len(), length, "{name}");
    }
}

fn gomoku_rules() -> impl Strategy<Value = Rules> {
    (5..=60_usize, 1..=60_usize, any::<bool>()).prop_map(|(rows, cols, exact)| {
        Rules::new(rows, cols, 5)
            .unwrap()
            .with_exact(exact)
            .unwrap()
    })
}

proptest! {
    #![proptest_config(random::seeded(500))]

    #[test]
    fn a_record_holds_the_whole_game_or_says_so(
        played in random::game(prop_oneof![gomoku_rules(), random::rules(12)], 40),
        from_board: bool,
    ) {
        let (mut game, rules) = (played.clone(), played.rules());
        if from_board {
            (0..3).for_each(|_| _ = game.undo());
            let rest = &played.history()[game.history().len()..];
            game = Game::from_board(&game.board(), rules).unwrap();
            for &cell in rest {
                game.play(cell).unwrap();
            }
        }
        let gomoku = rules.k() == 5 && rules.players() == 2 && !rules.gravity();
        for (format, fits) in [
            (RecordFormat::Link, true),
            (RecordFormat::Sgf, gomoku && rules.rows().max(rules.cols()) <= 52),
            (RecordFormat::Psq, gomoku && game.history() == played.history()),
        ] {
            let read_back = game.to_record(format).ok().map(|file| Game::from_record(file.as_bytes()));
            prop_assert_eq!(read_back, fits.then(|| Ok(game.clone())));
        }
    }
}
