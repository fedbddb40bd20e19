use crate::app::Action;
use crate::app::tests::tab::Tab;
use crate::browser::files::File;
use crate::play::computer_task;
use crate::words::Problem;

#[test]
fn an_old_address_leads_to_the_game_as_it_is_now() {
    let mut tab = Tab::at("#rows=3");
    let empty = tab.address();
    tab.click("a1");
    let early = tab.address();
    tab.click("b1 a2 b2 a3");
    tab.new_game();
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
    assert_eq!(tab.address(), "");
    tab.visit("#rows=4&moves=a1");
    assert_eq!(tab.another("").address(), tab.address());
}

#[test]
fn someone_elses_address_is_a_link() {
    let tab = Tab::at("#moves=b2a1&seats=person,hard");
    let friend = Tab::at(&tab.address());
    assert_eq!(friend.table.link(), tab.table.link());
    assert_ne!(Tab::at("#moves=b2&game=abc").table.id(), "abc");
    assert_eq!(
        Tab::at("#game=abc").problem.as_ref(),
        Some(&Problem::NoSuchGame)
    );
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
    assert!(tab.table.played().is_over());
}

#[test]
fn a_bad_link_or_record_leaves_the_game_as_it_was() {
    for action in [
        Action::Visit("#k=9".to_owned(), None),
        Action::Open(vec![File::pasted("(;B[zz".into())]),
    ] {
        let mut tab = Tab::at("#moves=b2");
        let address = tab.address();
        tab.apply(action);
        assert_eq!((tab.problem.is_some(), tab.address()), (true, address));
    }
}

#[test]
fn what_people_paste_opens_and_a_picture_changes_nothing() {
    let mut tab = Tab::at("");
    tab.paste("[3, 3, 0]");
    assert!(tab.moves() == "441" && tab.opened().unwrap().rules_are_inferred);
    tab.paste("Try https://example.org/#moves=b2&seats=person,hard, if you dare.");
    assert!(tab.moves() == "b2" && computer_task(&tab.table).is_some());

    tab.visit("#solve");
    tab.paste("_|O|O\nO|X|_\n | |X");
    tab.paste("‰PNG\r\n\x1a\n\0\0");
    assert!(tab.problem.is_some());
    assert_eq!(tab.position().unwrap().board(), "-OO/OX-/--X");
}

#[test]
fn a_file_has_the_game_that_was_played_whatever_is_shown() {
    let mut tab = Tab::at("#rows=15&k=5&moves=h8i9j10");
    tab.apply(Action::Undo);
    tab.step_to(1);
    tab.click("a15");
    assert!(
        tab.sgf().ends_with(";B[hh](;W[ig](;)(;B[jf]))(;W[aa]))"),
        "{}",
        tab.sgf()
    );
}

#[test]
fn a_link_opens_the_game_with_exactly_its_moves_or_adds_one() {
    let mut tab = Tab::at("#moves=a1c1&seats=person,medium");
    let (own, address) = (tab.table.id().to_owned(), tab.address());
    for moves in ["a1c1a3a2b3c3b2c2", "a1", "a1c1b2", "a1"] {
        tab.visit(&format!("#moves={moves}&seats=person,medium"));
        assert_eq!(tab.moves(), moves);
    }
    tab.visit(&address.replace("a1c1", "a1c1c2"));
    assert_eq!(
        tab.games(),
        ["a1c1c2", "a1c1b2", "a1", "a1c1a3a2b3c3b2c2", "a1c1"]
    );
    tab.paste("https://example.org/#moves=a1c1");
    assert_eq!(
        (tab.table.id(), tab.seats().as_str()),
        (&*own, "person,medium")
    );
}

#[test]
fn a_record_adds_its_notes_to_the_game_with_its_moves_unless_others_played_it() {
    let mut tab = Tab::at("#rows=15&k=5&moves=h8i9");
    tab.paste("(;B[hh]C[Good];W[ig])");
    assert!(tab.games().len() == 1 && tab.sgf().contains("C[Good]"));
    tab.paste("(;PB[Alder];B[hh];W[ig])");
    tab.paste("(;RE[W+R];B[hh];W[ig])");
    assert_eq!(tab.games().len(), 3);
}

#[test]
fn the_address_of_an_empty_board_gives_another_browser_no_id() {
    let mut here = Tab::at("#rows=3");
    let mut there = Tab::at(&here.address());
    here.click("a1 b1");
    there.click("a1 c1");
    here.visit(&there.address());
    here.paste(&there.library.export());
    assert_ne!(here.table.id(), there.table.id());
    assert!(here.games().contains(&"a1b1".into()));
}

#[test]
fn a_finished_game_of_others_is_nobodys_win() {
    let mut tab = Tab::at("#moves=a1b1a2b2a3&seats=person,best");
    let listed = tab.library.export();
    assert_eq!((tab.points(), tab.table.entry().you()), ([0, 0, 0], None));
    assert_eq!(tab.library.newest_first()[0].you(), None);
    tab.seat("person,easy");
    assert_eq!(tab.library.export(), listed);
}

#[test]
fn each_tab_comes_back_to_its_own_game_and_position() {
    let mut one = Tab::at("#moves=b2a1c3");
    let mut other = one.another("");
    other.step_to(1);
    one.listen();
    assert_eq!(
        [one.reloaded().moves(), other.reloaded().moves()],
        ["b2a1c3", "b2"]
    );
    one.click("a3");
    other.listen();
    assert_eq!(other.moves(), "b2");

    let held = other.address();
    other.new_game();
    one.visit("#games");
    other.click("c1");
    assert_eq!(one.reloaded().moves(), "b2a1c3a3");
    other.visit(&held);
    assert_eq!(other.moves(), "b2");
}

#[test]
fn back_to_the_bare_address_finds_the_game_that_it_showed() {
    let mut tab = Tab::at("");
    let home = tab.table.entry().short_link();
    tab.set_rules(inarow::Rules::GOMOKU);
    tab.apply(Action::Visit(String::new(), Some(home)));
    assert_eq!((tab.table.rules().rows(), tab.address().as_str()), (3, ""));
}
