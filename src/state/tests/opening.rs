use super::Tab;
use crate::state::{Action, Problem};

#[test]
fn an_old_address_leads_to_the_game_as_it_is_now() {
    let mut tab = Tab::at("#rows=3");
    let empty = tab.fragment();
    tab.click("a1");
    let early = tab.fragment();
    tab.click("b1 a2 b2 a3");
    tab.apply(Action::NewGame);
    for address in [empty, early] {
        let tab = tab.another(&address);
        assert_eq!(
            (tab.moves().as_str(), tab.points(), tab.games().len()),
            ("a1b1a2b2a3", [1, 0, 0], 1)
        );
    }
}

#[test]
fn the_first_screen_keeps_the_bare_address_which_resumes_the_last_game() {
    let mut tab = Tab::at("");
    assert_eq!(tab.fragment(), "");
    tab.visit("#rows=4&moves=a1");
    assert_eq!(tab.another("").fragment(), tab.fragment());
}

#[test]
fn someone_elses_address_is_a_link() {
    let tab = Tab::at("#moves=b2a1&seats=person,hard");
    let friend = Tab::at(&tab.fragment());
    assert_eq!(friend.table.link(), tab.table.link());
    assert_ne!(Tab::at("#moves=b2&game=abc").table.id, "abc");
    assert_eq!(
        Tab::at("#game=abc").problem.as_deref(),
        Some(&Problem::NoSuchGame)
    );
}

#[test]
fn a_link_continues_its_game_and_no_other() {
    let mut tab = Tab::at("#rows=3");
    tab.click("a1");
    tab.visit("#moves=a1b1");
    tab.click("a2");
    tab.visit("#moves=c3");
    tab.paste("https://example.org/#moves=a1b1a2b2a3");
    assert_eq!(
        (tab.games(), tab.points()),
        (vec!["a1b1a2b2a3".into(), "c3".into()], [1, 0, 0])
    );
    tab.visit("#moves=a1b1c1");
    assert_eq!(tab.games().len(), 3);
}

#[test]
fn a_finished_game_of_others_scores_nothing() {
    assert_eq!(Tab::at("#moves=a1b1a2b2a3").points(), [0, 0, 0]);
}

#[test]
fn a_link_to_a_paused_computer_opens_paused() {
    let mut tab = Tab::at("#moves=b2a1&seats=person,easy");
    tab.step_to(1);
    let friend = Tab::at(&tab.table.link().to_string());
    for tab in [friend.reloaded(), friend, tab.reloaded()] {
        assert_eq!((tab.moves().as_str(), tab.task()), ("b2", None));
    }
}

#[test]
fn a_record_is_kept_whole_whatever_is_tried_in_it() {
    let file = "(;PB[Alder]RE[W+R];B[hh];W[ig]C[Good];B[ii])";
    let mut tab = Tab::at("");
    tab.paste(file);
    let whole = tab.sgf();
    tab.step_to(1);
    tab.paste(file);
    tab.step_to(1);
    let mut tab = tab.reloaded();
    assert_eq!(
        (tab.moves().as_str(), tab.sgf(), tab.games().len()),
        ("h8", whole, 1)
    );
    tab.step_to(3);
    tab.apply(Action::Undo);
    tab.click("a1");
    assert_eq!(tab.games(), ["h8i9i7"]);
    assert!(tab.library.games()[0].tree.result().is_some());
}

#[test]
fn a_saved_main_line_ends_where_undo_left_it() {
    for opened in ["#rows=15&k=5&moves=h8i9j10", "(;B[hh];W[ig];B[jf])"] {
        let mut tab = Tab::at("");
        tab.paste(opened);
        tab.apply(Action::Undo);
        tab.apply(Action::Undo);
        assert!(
            tab.sgf().ends_with(";B[hh](;)(;W[ig];B[jf]))"),
            "{}",
            tab.sgf()
        );
    }
}

#[test]
fn a_bad_link_or_record_leaves_the_game_as_it_was() {
    for action in [
        Action::Visit("#k=9".to_owned()),
        Action::Open(b"(;B[zz".to_vec()),
    ] {
        let mut tab = Tab::at("#moves=b2");
        let address = tab.fragment();
        tab.apply(action);
        assert_eq!((tab.problem.is_some(), tab.fragment()), (true, address));
    }
}

#[test]
fn a_link_takes_over_no_finished_game_and_none_of_other_players() {
    let mut tab = Tab::at("#moves=a1c3");
    tab.apply(Action::Undo);
    tab.click("b1 a2 b2 a3");
    tab.visit("#moves=a1c3b2");
    tab.visit("#moves=a1c3b2a2&seats=person,easy");
    assert_eq!(tab.games(), ["a1c3b2a2", "a1c3b2", "a1b1a2b2a3"]);
}

#[test]
fn a_link_wins_no_point_from_the_computer() {
    let mut tab = Tab::at("#moves=a1b1&seats=person,best");
    tab.click("a2");
    tab.visit("#moves=a1b1a2b2a3&seats=person,best");
    assert_eq!((tab.games().len(), tab.points()), (1, [0, 0, 0]));
}

#[test]
fn the_link_that_was_answered_can_be_opened_again() {
    let mut tab = Tab::at("#moves=a1");
    tab.click("b1");
    tab.visit("#moves=a1");
    assert_eq!(tab.moves(), "a1");
    tab.visit("#moves=a1b1a2");
    assert_eq!(tab.games(), ["a1b1a2"]);
}

#[test]
fn what_people_paste_opens_and_a_picture_changes_nothing() {
    let mut tab = Tab::at("");
    tab.paste("[3, 3, 0]");
    assert!(tab.moves() == "441" && tab.opened().unwrap().rules_are_inferred);
    tab.paste("Try https://example.org/#moves=b2&seats=person,hard, if you dare.");
    assert!(tab.moves() == "b2" && tab.table.computer_to_move().is_some());

    tab.visit("#solve");
    tab.paste("_|O|O\nO|X|_\n | |X");
    tab.apply(Action::Open(b"\x89PNG\r\n\x1a\n\0\0".to_vec()));
    assert!(tab.problem.is_some());
    assert_eq!(tab.position().unwrap().board(), "-OO/OX-/--X");
}
