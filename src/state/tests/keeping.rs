use inarow::{Level, Rules, Seat};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::{Browser, Tab};
use crate::state::{Action, Problem, Refusal, State, Storage, View};
use crate::stored::export::ImportError;
use crate::stored::{Key, Theme};

const WIN: &str = "a1 b1 a2 b2 a3";

#[test]
fn whatever_is_begun_or_opened_is_added() {
    let mut tab = Tab::at("#rows=3");
    tab.click("b2");
    tab.apply(Action::NewGame);
    tab.apply(Action::NewGame);
    tab.click("a1");
    tab.apply(Action::SetRules(Rules::CONNECT_FOUR));
    tab.click("d1");
    tab.visit("#moves=c3");
    tab.paste("(;B[hh])");
    assert_eq!(tab.another("").games(), ["h8", "c3", "4", "a1", "b2"]);
}

#[test]
fn an_older_tab_overwrites_nothing() {
    let mut older = Tab::at("#rows=3");
    let mut newer = older.another("#rows=4");
    newer.click("a1 b1 c1");
    older.apply(Action::SetTheme(Some(Theme::Dark)));
    let later = older.another("");
    assert_eq!(
        (later.moves().as_str(), later.settings.theme),
        ("a1b1c1", Some(Theme::Dark))
    );
}

#[test]
fn tabs_follow_each_other_and_only_one_moves_for_the_computer() {
    let mut one = Tab::at("");
    let mut other = one.another("");
    one.click("b2");
    other.listen();
    assert_eq!((other.moves().as_str(), other.task()), ("b2", None));
    one.answer_move("a1");
    other.listen();
    other.click("c3");
    assert!(other.task().is_some());
    assert_eq!(other.games(), ["b2a1c3"]);
}

#[test]
fn moves_that_conflict_become_variations() {
    let mut one = Tab::at("#moves=b2");
    let mut other = one.another("");
    one.click("a1");
    other.click("c3");
    one.listen();
    for mut tab in [one.another(""), one, other] {
        tab.apply(Action::Undo);
        assert_eq!(tab.variations(), ["c3", "a1"]);
    }
}

#[test]
fn a_write_that_raced_with_another_is_made_again() {
    let mut one = Tab::at("#moves=b2");
    let key = Key::Game(one.table.id.clone());
    let (mut other, before) = (one.another(""), one.browser.get(&key));
    one.click("a1");
    one.browser.set(&key, before.as_deref()).unwrap();
    other.click("c3");
    one.listen();
    let mut later = one.another("");
    later.apply(Action::Undo);
    assert_eq!(later.variations(), ["c3", "a1"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_order_of_two_tabs_loses_a_move(steps in prop::collection::vec(any::<(bool, u8, Index)>(), 0..40)) {
        let first = Tab::at("#rows=3");
        let (mut tabs, mut played) = ([first.another(""), first], Vec::new());
        for (which, kind, choice) in steps {
            let tab = &mut tabs[usize::from(which)];
            let moves = tab.table.game().legal_moves();
            match kind % 12 {
                0 => tab.apply(Action::Undo),
                1 => tab.apply(Action::Redo),
                2 => tab.step_to(choice.index(9)),
                3 => tab.apply(Action::NewGame),
                4 => *tab = tab.reloaded(),
                5 | 6 => tab.listen(),
                _ if moves.is_empty() => {}
                _ => {
                    tab.apply(Action::Play(*choice.get(&moves)));
                    played.push((tab.table.id.clone(), tab.table.game().clone()));
                }
            }
        }
        let mut later = tabs[0].another("");
        for (id, game) in played {
            prop_assert!(later.table_of(&id).unwrap().holds(&game));
        }
    }
}

#[test]
fn what_storage_refuses_is_kept_and_written_once_it_can_be() {
    let mut tab = Tab::at("#moves=b2");
    tab.browser.refusal.set(Some(Refusal::Full));
    tab.click("a1");
    assert_eq!(tab.reloaded().games(), ["b2a1"]);
    tab.paste("(;B[hh])");
    assert_eq!(
        (tab.refusal, tab.games()),
        (Some(Refusal::Full), vec!["h8".into(), "b2a1".into()])
    );
    tab.browser.refusal.set(None);
    tab.apply(Action::Dismiss);
    assert_eq!((tab.refusal, tab.another("").games()), (None, tab.games()));
}

#[test]
fn a_damaged_game_is_left_as_it_is_and_hides_no_other() {
    for damage in [
        |text: String| text[..40].to_owned(),
        |text: String| text.replace("[0]", "[0,0]"),
    ] {
        let mut tab = Tab::at("#moves=b2");
        tab.visit("#moves=a3");
        let key = Key::Game(tab.table.id.clone());
        let text = damage(tab.browser.get(&key).unwrap());
        tab.browser.put(&key.to_string(), &text);

        let mut tab = tab.reloaded();
        tab.click("c1");
        assert_eq!(tab.games(), ["a3c1", "b2"]);
        assert!(tab.library.export().contains(&key.to_string()));
        tab.apply(Action::Delete(key.clone()));
        assert!(tab.browser.get(&key).is_none() && tab.library.damaged().is_empty());
        tab.apply(Action::UndoDelete);
        assert_eq!(tab.browser.get(&key), Some(text));
    }
}

#[test]
fn a_deleted_game_takes_its_point_and_stays_away_until_undo() {
    let mut tab = Tab::at("#rows=3");
    tab.click(WIN);
    let (address, mut other) = (tab.fragment(), tab.another("#games"));
    tab.apply(Action::Delete(Key::Game(tab.table.id.clone())));
    tab.visit(&address);
    other.listen();
    assert_eq!(
        (tab.games().len(), other.games().len(), tab.points()),
        (0, 0, [0, 0, 0])
    );
    tab.apply(Action::UndoDelete);
    assert_eq!(tab.another("").points(), [1, 0, 0]);
}

#[test]
fn an_export_is_imported_whole_and_once() {
    let mut tab = Tab::at("#rows=3");
    tab.click(WIN);
    tab.apply(Action::ResetScore);
    tab.apply(Action::NewGame);
    tab.click(WIN);
    tab.paste("(;PB[Alder];B[hh]C[The centre](;W[ig])(;W[ii]))");
    let (file, mut elsewhere) = (tab.library.export(), Tab::at("#rows=3"));
    elsewhere.paste(&file);
    let resaved = format!("\u{feff}{file}\r\n");
    elsewhere.apply(Action::Open(
        resaved.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ));
    assert_eq!(elsewhere.imported, Some(3));
    elsewhere.paste(&resaved);
    assert_eq!((elsewhere.view, elsewhere.imported), (View::Games, Some(3)));
    assert_eq!(elsewhere.another("").library.export(), file);
    assert_eq!(elsewhere.points(), [1, 0, 0]);
}

#[test]
fn an_older_export_takes_nothing_back() {
    let mut tab = Tab::at("#rows=3");
    tab.click("a1 b1");
    let file = tab.library.export();
    tab.click("a2 b2 a3");
    let games = tab.library.export();
    tab.paste(&file);
    assert_eq!((tab.library.export(), tab.points()), (games, [1, 0, 0]));
}

#[test]
fn a_bad_import_says_why() {
    let mut tab = Tab::at("#moves=b2");
    tab.visit("#moves=a3");
    let file = tab.library.export();
    for (file, problem, games) in [
        (
            file[..60].to_owned(),
            Problem::Import(ImportError::NotALibrary),
            0,
        ),
        (
            file.replace("\"version\":2", "\"version\":3"),
            Problem::Import(ImportError::Newer),
            0,
        ),
        (file.replace("[4]", "[4,4]"), Problem::PartlyImported(1), 1),
    ] {
        let mut tab = Tab::at("");
        tab.paste(&file);
        assert_eq!(
            (tab.problem.as_deref().cloned(), tab.games().len()),
            (Some(problem), games)
        );
    }
}

#[test]
fn a_score_belongs_to_its_rules_and_seats_and_comes_back_with_them() {
    let (people, easy) = (
        vec![Seat::Person; 2],
        vec![Seat::Person, Seat::Computer(Level::Easy)],
    );
    let mut tab = Tab::at("#rows=3");
    tab.click(WIN);
    tab.apply(Action::SetSeats(easy));
    assert_eq!(
        (tab.points(), tab.library.games()[0].played_by()),
        ([0, 0, 0], &people[..])
    );
    tab.apply(Action::SetSeats(people));
    tab.apply(Action::SetRules(Rules::GOMOKU));
    assert_eq!(tab.points(), [0, 0, 0]);
    tab.visit("#first=2");
    assert_eq!(tab.points(), [1, 0, 0]);
}

#[test]
fn a_reset_point_does_not_come_back() {
    let mut tab = Tab::at("#rows=3");
    tab.click(WIN);
    for action in [Action::ResetScore, Action::Undo, Action::Redo] {
        tab.apply(action);
    }
    assert_eq!(tab.reloaded().points(), [0, 0, 0]);
}

#[test]
fn format_2_is_read_and_written_back_whole() {
    let fixture: Vec<(String, String)> =
        serde_json::from_str(include_str!("../../../tests/page/stored-v2.json")).unwrap();
    let entries: Vec<_> = fixture
        .iter()
        .map(|(name, text)| (&**name, &**text))
        .collect();
    let mut tab = Browser::with(&entries).open("");
    assert_eq!((tab.moves().as_str(), tab.points()), ("4453", [3, 2, 1]));
    assert_eq!(
        (tab.games(), tab.settings.theme),
        (vec!["h8i9".into(), "4453".into()], Some(Theme::Dark))
    );
    for game in tab.library.clone().games() {
        let table = tab.table_of(&game.id).unwrap();
        assert_eq!(tab.to_saved(&table).as_ref(), Some(&**game));
    }

    let mut elsewhere = Tab::at("");
    elsewhere.paste(include_str!("../../../tests/page/export-v2.json"));
    assert_eq!(elsewhere.library.export(), tab.library.export());
}

#[test]
fn what_storage_refused_is_handed_over_to_the_tools() {
    let browser = Browser::with(&[]);
    browser.refusal.set(Some(Refusal::Blocked));
    let mut tab = browser.open("#moves=b2");
    tab.visit("#moves=a1");
    tab.apply(Action::SetTheme(Some(Theme::Dark)));
    let state = State::take_over(tab.hand_over(), &*browser, browser.tick(), 0);
    let mut next = Tab { state, browser };
    assert_eq!(
        (next.fragment(), &next.settings),
        (tab.fragment(), &tab.settings)
    );
    next.browser.refusal.set(None);
    next.apply(Action::Dismiss);
    assert_eq!(next.another("").games(), ["a1", "b2"]);
}

#[test]
fn a_handover_keeps_this_tabs_game_and_the_reason_for_a_refusal() {
    for (fragment, is_refused) in [("#solve", false), ("#k=9", true)] {
        let mut tab = Tab::at("#moves=b2");
        tab.another("#moves=a1");
        tab.visit(fragment);
        let next = State::take_over(tab.hand_over(), &*tab.browser, 9, 0);
        assert_eq!(
            (&next.table.id, next.view, next.problem.is_some()),
            (&tab.table.id, tab.view, is_refused)
        );
    }
}

#[test]
fn stepping_in_one_tab_leaves_the_other_where_it_is() {
    let mut one = Tab::at("#moves=b2a1c3");
    one.another("").step_to(1);
    one.listen();
    assert_eq!(one.moves(), "b2a1c3");
}

#[test]
fn an_import_adds_to_a_score_however_often_each_was_reset() {
    let (mut here, mut there) = (
        Tab::at("#rows=3"),
        Browser::with(&[]).open("#rows=3&game=other"),
    );
    here.click(WIN);
    there.click(WIN);
    there.apply(Action::ResetScore);
    there.apply(Action::NewGame);
    there.click("b1 a1 b2 a2 c3 a3");
    here.paste(&there.library.export().replace(&there.table.id, "second"));
    assert_eq!((here.games().len(), here.points()), (3, [1, 1, 0]));
}

#[test]
fn a_large_library_is_read_later_unless_a_link_may_continue_it() {
    let mut tab = Tab::at("#moves=c3");
    let oldest = tab.fragment();
    for _ in 0..60 {
        tab.apply(Action::NewGame);
        tab.click(WIN);
    }
    for (fragment, moves, is_loaded) in [
        ("", "a1b1a2b2a3", false),
        (&oldest, "c3", false),
        ("#moves=c3b2", "c3b2", true),
    ] {
        let mut state = State::new(&*tab.browser, fragment, 999, 0);
        assert_eq!(
            (state.table.game().moves().as_str(), state.is_loaded()),
            (moves, is_loaded)
        );
        state.load_unread(&*tab.browser, usize::MAX);
        assert_eq!(
            (
                state.library.games().len(),
                state.score().wins(inarow::Player::X)
            ),
            (61, 60)
        );
    }
}
