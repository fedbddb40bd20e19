//! Pictures of positions.

mod random;

use inarow::diagram::{self, Svg, Theme};
use inarow::{Game, Record, Rules};
use proptest::prelude::*;
use roxmltree::Document;

fn game(link: &str) -> Game {
    link.parse::<inarow::Link>().unwrap().game
}

fn with_everything() -> Svg {
    let mut options = Svg::default();
    (options.numbers, options.coordinates, options.theme) = (true, true, Theme::Dark);
    options
}

/// What each element of that name says.
fn texts(svg: &str, name: &str) -> Vec<String> {
    let file = Document::parse(svg).unwrap();
    let elements = file.descendants().filter(|it| it.has_tag_name(name));
    elements
        .map(|it| it.text().unwrap_or_default().to_owned())
        .collect()
}

fn any_game() -> impl Strategy<Value = Game> {
    let named = [
        Rules::ULTIMATE,
        Rules::VANISHING,
        Rules::MISERE,
        Rules::CONNECT6,
        Rules::RENJU,
    ];
    random::game(
        prop_oneof![random::rules(12), prop::sample::select(named.to_vec())],
        60,
    )
}

proptest! {
    #![proptest_config(random::seeded(200))]

    #[test]
    fn each_piece_has_the_number_of_the_move_that_put_it_there(game in any_game()) {
        let mut options = Svg::default();
        options.numbers = true;
        let svg = game.to_svg(&options);
        let file = Document::parse(&svg).unwrap();
        let mut numbered = Vec::new();
        for text in file.descendants().filter(|it| it.has_tag_name("text")) {
            let place = |name| text.attribute(name).unwrap().parse::<usize>().unwrap() / 24;
            let cell = inarow::Cell::new(place("y"), place("x"));
            let number = game.history().iter().rposition(|&it| it == cell).unwrap() + 1;
            prop_assert_eq!(text.text(), Some(&*number.to_string()));
            numbered.push(cell);
        }
        let pieces: Vec<_> = game.rules().cells().filter(|&it| game.at(it).is_some()).collect();
        numbered.sort_by_key(|it| (it.row, it.col));
        prop_assert_eq!(numbered, pieces);
    }

    #[test]
    fn a_thumbnail_has_no_words(game in any_game()) {
        let svg = diagram::thumbnail(&game);
        prop_assert!(!Document::parse(&svg).unwrap().descendants().any(|it| it.is_text()));
    }

    #[test]
    fn emoji_with_the_link_open_as_the_same_game(game in any_game()) {
        let link = inarow::Link::new(game.clone(), &[]);
        let text = format!("{}https://example.org/{link}", diagram::emoji(&game));
        let opened = text.parse::<Record>().unwrap().tree.main_line();
        prop_assert_eq!((opened.rules(), opened.history()), (game.rules(), game.history()));
    }
}

#[test]
fn the_emoji_of_the_common_games_open_with_no_link() {
    for (link, first_row) in [
        ("#moves=a3b3c1", "❌⭕⬜"),
        (
            "#rows=6&cols=7&k=4&gravity=1&moves=4444445",
            "⚪⚪⚪🟡⚪⚪⚪",
        ),
        (
            "#rows=15&k=5&moves=a15b15h8",
            "⚫⚪🟫🟫🟫🟫🟫🟫🟫🟫🟫🟫🟫🟫🟫",
        ),
    ] {
        let (game, text) = (game(link), diagram::emoji(&game(link)));
        assert_eq!(text.lines().next(), Some(first_row));
        let opened = text.parse::<Record>().unwrap().tree.main_line();
        assert_eq!(
            (opened.rules(), opened.board()),
            (game.rules(), game.board())
        );
    }
}

#[test]
fn a_picture_says_what_it_shows() {
    for (link, title) in [
        ("#moves=152397", "3×3, 3 in a row. O wins"),
        (
            "#variant=misere&moves=a1b3b1c3c1",
            "3×3, 3 in a row, misere. O wins",
        ),
        (
            "#rows=6&cols=7&k=4&gravity=1&players=3&moves=4",
            "6×7, 4 in a row, gravity, 3 players. X played d1",
        ),
        ("#rows=15&k=5&exact=1", "15×15, 5 in a row, exact"),
        ("#rows=1&cols=2&k=2&moves=a1b1", "1×2, 2 in a row. Draw"),
    ] {
        assert_eq!(texts(&game(link).to_svg(&Svg::default()), "title"), [title]);
    }
    let svg = game("#moves=b2a1c3").to_svg(&Svg::default());
    assert_eq!(texts(&svg, "desc"), ["X: c3 b2. O: a1."]);
}

#[test]
fn the_last_move_and_the_winning_line_are_drawn() {
    let picture = |link| game(link).to_svg(&Svg::default());
    for rules in ["rows=3", "rows=8&k=3", "rows=15&k=5"] {
        let [one, other] =
            ["a1b1c3", "c3b1a1"].map(|moves| game(&format!("#{rules}&moves={moves}")));
        assert_ne!(one.to_svg(&Svg::default()), other.to_svg(&Svg::default()));
    }
    assert!(picture("#moves=a3a2b3b2c3").contains("M12 12L60 12"));
}

#[test]
fn both_stones_of_a_turn_are_marked() {
    let svg = game("#variant=connect6&moves=j10a1b1").to_svg(&Svg::default());
    assert_eq!(svg.matches("#d6332b").count(), 2);
}

#[test]
fn the_thumbnail_of_a_large_rack_is_small() {
    assert!(diagram::thumbnail(&game("#rows=100&k=4&gravity=1")).len() < 3_000);
}

#[test]
fn a_title_stays_text() {
    let mut options = Svg::default();
    options.title = Some("</title><script>&amp;\0]]>".to_owned());
    let svg = game("#moves=b2").to_svg(&options);
    assert_eq!(texts(&svg, "title"), ["</title><script>&amp; ]]>"]);
}

#[test]
fn the_largest_picture_is_under_a_megabyte() {
    for players in [2, 8] {
        for has_gravity in [false, true] {
            let rules = Rules::new(100, 100, 100)
                .unwrap()
                .with_players(players)
                .unwrap();
            let mut game = Game::new(rules.with_gravity(has_gravity).unwrap());
            for row in (0..100).rev() {
                for step in 0..100 {
                    game.play(inarow::Cell::new(row, (step + row / 2) % 100))
                        .unwrap();
                }
            }
            for options in [Svg::default(), with_everything()] {
                assert!(game.to_svg(&options).len() < 1_000_000);
            }
        }
    }
}

#[test]
fn a_terminal_gets_coordinates_and_colours() {
    let plain = |link| {
        let text = diagram::terminal(&game(link));
        let after_code = |part: &str| part.split_once('m').map(|it| it.1.to_owned());
        text.split('\x1b')
            .filter_map(after_code)
            .collect::<String>()
    };
    assert_eq!(plain("#moves=b2a1"), "3 . . .\n2 . X .\n1 O . .\n  a b c\n");
    assert_eq!(
        plain("#rows=2&cols=3&gravity=1&k=3&moves=22"),
        ". O .\n. X .\n1 2 3\n"
    );
    assert!(plain("#variant=ultimate").ends_with("\n\n3 . . .   . . .   . . .\n2 . . .   . . .   . . .\n1 . . .   . . .   . . .\n  a b c   d e f   g h i\n"));
    // Bold and blue, then bold, underlined and red.
    let text = diagram::terminal(&game("#moves=b2a1"));
    assert!(text.contains("\x1b[1m\x1b[34mX") && text.contains("\x1b[1m\x1b[4m\x1b[31mO"));
}
