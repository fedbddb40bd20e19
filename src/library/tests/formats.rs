use crate::app::Action;
use crate::app::tests::tab::{Browser, Tab};
use crate::browser::storage::{Refusal, Storage};
use crate::library::Theme;

const VERSION_1: &str = include_str!("../../../tests/page/stored-v1.json");

fn entry(moves: &str, earlier: [u32; 3], current: &str) -> String {
    format!(
        r##"{{"version":1,"link":"#moves={moves}","ply":{},"score":{{"earlier":{earlier:?},"current":{current}}},
            "settings":{{"theme":null,"analysis":false,"counts":false,"zoom":0}}}}"##,
        moves.len() / 2
    )
}

fn returning(text: &str) -> Tab {
    let browser = Browser::new();
    browser.put("inarow", text);
    browser.open("")
}

#[test]
fn format_1_is_migrated_whole_once_and_left_in_place() {
    let first = returning(VERSION_1);
    let old_address = "#rows=6&cols=7&k=4&gravity=1&moves=4453&seats=person,hard";
    for tab in [first.another(""), first.another(old_address), first] {
        assert_eq!((tab.moves().as_str(), tab.points()), ("4453", [3, 2, 1]));
        assert_eq!(
            (
                tab.games().len(),
                tab.library.settings().theme,
                tab.library.settings().zoom
            ),
            (1, Some(Theme::Dark), 1)
        );
        assert_eq!(tab.variations(), ["6"]);
        assert_eq!(tab.browser.get("inarow").as_deref(), Some(VERSION_1));
    }
}

#[test]
fn the_last_game_scores_once_and_opens_where_it_was_left() {
    let mut tab = returning(&entry("a1b1a2b2a3", [0, 2, 0], "1"));
    assert_eq!(tab.points(), [3, 0, 0]);
    tab.apply(Action::Undo);
    assert_eq!(tab.points(), [3, 0, 0]);
    let tab = returning(&entry("a1b1a2b2a3", [0, 2, 0], "1").replace("\"ply\":5", "\"ply\":2"));
    assert_eq!((tab.moves().as_str(), tab.points()), ("a1b1", [3, 0, 0]));
    assert_eq!(
        returning(&entry("a1b1a2b2a3", [0, 0, 0], "null")).points(),
        [0, 0, 0]
    );
    assert_eq!(returning(&entry("", [4, 0, 1], "null")).points(), [0, 1, 4]);
}

#[test]
fn what_an_old_tab_plays_is_added_on_the_next_visit() {
    let mut tab = returning(&entry("a1b1", [0, 2, 0], "null"));
    tab.visit("#moves=c3");
    for (text, points) in [
        (entry("a1b1a2b2a3", [0, 2, 0], "1"), [3, 0, 0]),
        (entry("", [0, 3, 0], "null"), [3, 0, 0]),
        // The games between these two were not seen.
        (entry("b2", [1, 3, 2], "null"), [3, 2, 1]),
    ] {
        tab.browser.put("inarow", &text);
        assert_eq!(tab.another("").points(), points);
    }
    assert_eq!(tab.another("").games(), ["b2", "a1b1a2b2a3", "c3", "a1b1"]);
}

#[test]
fn a_migration_that_was_not_saved_adds_nothing_the_next_time() {
    let browser = Browser::new();
    browser.put("inarow", VERSION_1);
    browser.refusal.set(Some(Refusal::Full));
    assert_eq!(browser.open("").points(), [3, 2, 1]);
    browser.refusal.set(None);
    browser.open("");
    browser.set("inarow.2.migrated", None).unwrap();
    let tab = browser.open("");
    assert_eq!((tab.points(), tab.games().len()), ([3, 2, 1], 1));
}

#[test]
fn an_entry_that_disagrees_with_itself_is_damaged() {
    for (from, to) in [
        ("\"ply\": 4", "\"ply\": 7"),
        ("[1, 3, 2]", "[1, 3]"),
        ("null", "3"),
        ("445362", "445368"),
        ("\"version\": 1", "\"version\": 2"),
        ("dark", "sepia"),
        ("{", ""),
    ] {
        let tab = returning(&VERSION_1.replace(from, to));
        assert_eq!(
            (tab.library.damaged().len(), tab.games().len()),
            (1, 0),
            "{to}"
        );
    }
}

#[test]
fn an_old_tab_takes_nothing_from_a_game_that_has_gone_on() {
    let text = entry("a1b1", [0, 0, 0], "null");
    let mut tab = returning(&text);
    tab.click("a2 b2 a3");
    tab.browser
        .put("inarow", &text.replace("\"ply\":2", "\"ply\":1"));
    let tab = tab.another("");
    assert_eq!(
        (tab.games(), tab.points()),
        (vec!["a1b1a2b2a3".into()], [1, 0, 0])
    );
}

#[test]
fn format_2_is_read_whole_and_each_game_opens_where_it_was_left() {
    let mut tab = Browser::with(include_str!("../../../tests/page/stored-v2.json")).open("");
    assert_eq!((tab.moves().as_str(), tab.points()), ("4453", [3, 2, 1]));
    assert_eq!(tab.games(), ["h8i9", "4453"]);
    assert_eq!(tab.library.settings().theme, Some(Theme::Dark));
    let export = include_str!("../../../tests/page/export-v2.json").trim_end();
    let with_progress = |puzzles| {
        let progress = format!(
            r#"{{"lessons":[],"puzzles":[{puzzles}],"counted":[],"reviewed":[],"mistakes":[]}}"#
        );
        export.replace("\"damaged", &format!("\"progress\":{progress},\"damaged"))
    };
    let mut elsewhere = Tab::at("");
    elsewhere.paste(export);
    assert_eq!(elsewhere.library.export(), with_progress(""));
    let export = with_progress(r#"["game.gomoku",5]"#);
    assert_eq!(tab.library.export(), export);

    tab.visit("#game=5f0c2a9e71d4");
    assert_eq!(tab.reloaded().moves(), "h8");
    assert_eq!(tab.library.export(), export.replace("\"at\":1", "\"at\":2"));
}

#[test]
fn stored_progress_and_an_edited_game_are_read_whole() {
    let browser = Browser::with(include_str!("../../../tests/page/stored-v2-progress.json"));
    let tab = browser.open("#game=abc");
    assert_eq!(tab.table.entry().edits, 3);
    let mut elsewhere = Tab::at("");
    elsewhere.paste(&tab.library.export());
    let key = "inarow.2.progress";
    assert_eq!(
        elsewhere.browser.get(key).unwrap(),
        browser.get(key).unwrap()
    );
}

#[test]
fn a_stored_game_in_which_a_player_was_replaced_still_counts_for_no_score() {
    let browser = Browser::with(include_str!("../../../tests/page/stored-v2-replaced.json"));
    let mut tab = browser.open("#game=abc");
    tab.click("a3");
    assert_eq!(
        (tab.moves().as_str(), tab.points()),
        ("a1b1a2b2a3", [0, 0, 0])
    );
}

#[test]
fn a_finished_game_that_was_stored_with_the_next_seats_has_those_that_played_it() {
    let mut tab = Tab::at("#moves=a1b1a2b2&seats=person,easy");
    tab.click("a3");
    let name = tab.key().to_string();
    let text = tab.browser.get(&name).unwrap();
    tab.browser.put(&name, &text.replacen("easy", "best", 1));
    let tab = tab.reloaded();
    assert_eq!(
        (tab.seats().as_str(), tab.points()),
        ("person,easy", [1, 0, 0])
    );
    assert_eq!(tab.browser.get(&name), Some(text));
}

#[test]
fn a_stored_match_keeps_its_clock_opening_offer_and_who_left() {
    let browser = Browser::with(include_str!("../../../tests/page/stored-v2-matches.json"));
    let stored = || ["clocked", "three"].map(|id| browser.get(&format!("inarow.2.game.{id}")));
    let (before, tab) = (stored(), browser.open("#game=clocked"));
    let played = tab.table.played();
    let link = played.link().to_string();
    assert!(link.ends_with("&moves=h8h9h10&clock=300,5&opening=swap2&swap=X"));
    assert_eq!(played.clock().unwrap().ms(), [300_000, 291_000]);
    assert!(played.draw_offers().eq(played.running()) && played.running().is_some());
    let tab = browser.open("#game=three");
    assert!(tab.address().contains("&moves=a1b1c1&left=2@1"));
    assert_eq!(
        tab.table.played().result(),
        Some(inarow::GameResult::AgreedDraw)
    );
    let queued = tab.library.game("queued").unwrap().friend.unwrap();
    assert_eq!((queued.unsent_moves(), stored()), (2, before));
}
