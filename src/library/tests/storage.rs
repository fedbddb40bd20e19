use std::rc::Rc;

use inarow::Rules;

use super::WIN;
use crate::app::tests::tab::Tab;
use crate::app::{Action, Setting, State};
use crate::browser::storage::{Refusal, Storage};
use crate::library::Theme;

#[test]
fn whatever_is_begun_or_opened_is_added() {
    let mut tab = Tab::at("#rows=3");
    tab.click("b2");
    tab.new_game();
    tab.new_game();
    tab.click("a1");
    tab.set_rules(Rules::CONNECT_FOUR);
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
    older.apply(Action::Set(Setting::Theme(Some(Theme::Dark))));
    let later = older.another("");
    assert_eq!(later.moves(), "a1b1c1");
    assert_eq!(later.library.settings().theme, Some(Theme::Dark));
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
        tab.step_to(1);
        assert_eq!(tab.variations(), ["c3", "a1"]);
    }
}

#[test]
fn a_write_that_raced_with_another_is_made_again() {
    let mut one = Tab::at("#moves=b2");
    let name = one.key().to_string();
    let (mut other, before) = (one.another(""), one.browser.get(&name).unwrap());
    one.click("a1");
    one.browser.put(&name, &before);
    other.click("c3");
    one.listen();
    let mut later = one.another("");
    later.step_to(1);
    assert_eq!(later.variations(), ["c3", "a1"]);
}

#[test]
fn a_tab_that_has_not_heard_of_the_end_cannot_undo_it() {
    let mut one = Tab::at("#moves=a1b1a2b2");
    let mut other = one.another("");
    one.click("a3");
    other.apply(Action::Undo);
    assert_eq!(other.moves(), "a1b1a2b2a3");
    assert_eq!(other.another("").points(), [1, 0, 0]);
}

#[test]
fn two_endings_of_one_game_are_both_kept() {
    let mut one = Tab::at("#moves=a1c2a3c3b2b3");
    let mut other = one.another("");
    one.click("a2");
    other.click("c1");
    one.listen();
    for tab in [one.another(""), one, other] {
        assert_eq!(tab.games(), ["a1c2a3c3b2b3c1", "a1c2a3c3b2b3a2"]);
    }
}

#[test]
fn what_storage_refuses_is_kept_and_written_once_it_can_be() {
    let mut tab = Tab::at("#moves=b2");
    tab.browser.refusal.set(Some(Refusal::Full));
    tab.click("a1");
    assert_eq!(tab.reloaded().moves(), "b2a1");
    tab.paste("(;B[hh])");
    assert_eq!(tab.library.refusal(), Some(Refusal::Full));
    assert_eq!(tab.games(), ["h8", "b2a1"]);
    tab.browser.refusal.set(None);
    tab.apply(Action::Dismiss);
    assert_eq!(tab.library.refusal(), None);
    assert_eq!(tab.another("").games(), tab.games());
}

#[test]
fn a_damaged_game_is_left_as_it_is_and_hides_no_other() {
    for damage in [
        |text: String| text[..40].to_owned(),
        |text: String| text.replace("[0]", "[0,0]"),
    ] {
        let mut tab = Tab::at("#moves=b2");
        tab.visit("#moves=a3");
        let (id, name) = (tab.table.id().to_owned(), tab.key().to_string());
        let text = damage(tab.browser.get(&name).unwrap());
        tab.browser.put(&name, &text);

        let mut tab = tab.reloaded();
        tab.click("c1");
        assert_eq!(tab.games(), ["a3c1", "b2"]);
        assert!(tab.library.export().contains(&name));
        tab.delete(&id);
        assert!(tab.browser.get(&name).is_none() && tab.library.damaged().is_empty());
        tab.undo_delete();
        assert_eq!(tab.browser.get(&name), Some(text));
    }
}

#[test]
fn a_deleted_game_takes_its_point_and_stays_away_until_undo() {
    let mut tab = Tab::at("#rows=3");
    tab.click(WIN);
    let (address, mut other) = (tab.address(), tab.another("#games"));
    let id = tab.table.id().to_owned();
    tab.delete(&id);
    tab.visit(&address);
    other.listen();
    assert_eq!((tab.games().len(), other.games().len()), (0, 0));
    assert_eq!(tab.points(), [0, 0, 0]);
    tab.undo_delete();
    assert_eq!(tab.another("").points(), [1, 0, 0]);
}

#[test]
fn a_game_that_another_tab_deleted_comes_back_with_its_date_if_it_is_studied() {
    let mut tab = Tab::at("#rows=3");
    tab.click(WIN);
    let date = tab.library.newest_first()[0].updated;
    tab.another("#games").delete(tab.table.id());
    tab.listen();
    tab.step_to(4);
    assert!(tab.games().is_empty());
    tab.click("c3");
    assert_eq!(tab.another("").library.newest_first()[0].updated, date);
}

#[test]
fn the_library_is_read_after_the_first_paint_unless_a_link_must_be_looked_up() {
    let mut tab = Tab::at("#moves=c3");
    let oldest = tab.address();
    for _ in 0..3 {
        tab.new_game();
        tab.click(WIN);
    }
    for (fragment, moves, is_loaded) in [
        ("", "a1b1a2b2a3", false),
        (&oldest, "c3", false),
        ("#moves=c3", "c3", true),
    ] {
        let storage: Rc<dyn Storage> = tab.browser.clone();
        let mut state = State::new(storage, fragment, None, 999, 0);
        assert_eq!(state.table.game().moves(), moves);
        assert_eq!(state.library.is_loaded(), is_loaded);
        state.apply(Action::Stored, 999);
        assert_eq!(state.library.games().count(), 4);
    }
}
