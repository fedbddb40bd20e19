use inarow::{Level, Rules};

use crate::analysis::Action::ShowLine;
use crate::app::Action;
use crate::app::tests::tab::Tab;
use crate::play::Action::{Redo, Rematch};
use crate::play::computer_task;

#[test]
fn a_taken_cell_or_a_finished_game_changes_nothing() {
    let mut tab = Tab::at("#rows=3");
    tab.click("a1 a1 b1 a2 b2 a3 c3");
    assert_eq!(tab.moves(), "a1b1a2b2a3");
}

#[test]
fn looking_back_through_a_finished_game_keeps_its_point() {
    let mut tab = Tab::at("#rows=3");
    tab.click("a1 b1 a2 b2 a3");
    tab.step_to(1);
    tab.new_game();
    assert_eq!(tab.points(), [1, 0, 0]);
    tab.set_rules(Rules::TIC_TAC_TOE);
    assert_eq!(tab.points(), [1, 0, 0]);
    tab.set_rules(Rules::GOMOKU);
    assert_eq!(tab.points(), [0, 0, 0]);
}

#[test]
fn undo_and_redo_stop_at_peoples_turns() {
    let mut tab = Tab::at("#rows=5&players=3&moves=a1a2a3b1b2b3c1&seats=easy,person,easy");
    tab.apply(Action::Undo);
    assert_eq!(tab.moves(), "a1a2a3b1");
    tab.apply(Action::Undo);
    assert_eq!(tab.moves(), "a1");
    assert!(tab.table.turn_before().is_none());
    tab.play(Redo);
    assert_eq!(tab.moves(), "a1a2a3b1");
}

#[test]
fn undo_finds_the_persons_turn_in_a_game_that_started_with_o() {
    let mut tab = Tab::at("#board=X--/---/---&moves=b2c1a1&seats=easy,person");
    tab.apply(Action::Undo);
    assert_eq!(tab.moves(), "b2c1");
    tab.apply(Action::Undo);
    assert_eq!(tab.moves(), "");
}

#[test]
fn a_rematch_changes_who_starts_and_keeps_each_players_points() {
    let mut tab = Tab::at("#rows=4&k=3&players=3&first=2");
    for first in [3, 1, 2] {
        tab.play(Rematch(None));
        assert_eq!(tab.table.rules().first().number(), first);
    }
    let mut tab = Tab::at("#rows=15&k=5&variant=renju&moves=a1a3b1b3c1c3d1d3&seats=person,easy");
    tab.click("e1");
    tab.play(Rematch(None));
    assert_eq!(
        (computer_task(&tab.table), tab.points()),
        (Some(inarow_worker::Task::Move(Level::Easy)), [0, 1, 0])
    );
    assert_eq!(tab.another("").seats(), tab.seats());
}

#[test]
fn no_study_changes_a_finished_game() {
    let mut tab = Tab::at("#rows=3");
    tab.click("a1 b1 a2 b2 a3");
    let (id, date) = (
        tab.table.id().to_owned(),
        tab.library.newest_first()[0].updated,
    );
    tab.apply(Action::Undo);
    assert_eq!(
        (tab.moves().as_str(), tab.points()),
        ("a1b1a2b2", [1, 0, 0])
    );
    tab.click("c3 b3");
    tab.apply(Action::Undo);
    tab.play(Redo);
    assert_eq!(
        (tab.moves().as_str(), tab.games()),
        ("a1b1a2b2c3b3", vec!["a1b1a2b2a3".into()])
    );
    tab.promote();
    assert_eq!(
        (tab.games(), tab.points()),
        (vec!["a1b1a2b2c3b3".into(), "a1b1a2b2a3".into()], [1, 0, 0])
    );
    assert_eq!(tab.library.game(&id).unwrap().updated, date);
}

#[test]
fn a_move_from_an_earlier_position_starts_a_variation() {
    let mut tab = Tab::at("#moves=a1b1a2b2c1");
    tab.step_to(4);
    tab.click("c3 b3");
    assert_eq!(
        (tab.games(), tab.points()),
        (vec!["a1b1a2b2c1".into()], [0, 0, 0])
    );
    tab.promote();
    tab.step_to(4);
    assert_eq!(
        (tab.variations(), tab.points()),
        (vec!["c3".into(), "c1".into()], [0, 1, 0])
    );
}

#[test]
fn undo_and_redo_move_the_end_of_a_game_that_goes_on_unless_it_is_reviewed() {
    let mut tab = Tab::at("#moves=a1b1a2");
    for (action, game) in [
        (Action::Undo, "a1b1"),
        (Action::Undo, "a1"),
        (Action::Play(Redo), "a1b1"),
    ] {
        tab.apply(action);
        tab = tab.reloaded();
        assert_eq!(tab.games(), [game]);
    }
    tab.visit("#moves=a1b1&show=review");
    tab.apply(Action::Undo);
    assert_eq!(
        (tab.moves().as_str(), tab.games()),
        ("a1", vec!["a1b1".into()])
    );
}

#[test]
fn a_line_of_the_analysis_becomes_the_game_only_when_it_is_played_on() {
    let mut tab = Tab::at("#rows=3");
    let line = ["a1", "b1", "a2", "b2", "a3"].map(|name| tab.named(name));
    tab.analyse(ShowLine(line.into(), 1));
    (0..4).for_each(|_| tab.play(Redo));
    assert_eq!(
        (tab.moves().as_str(), tab.games()),
        ("a1b1a2b2a3", vec![String::new()])
    );
    tab.step_to(4);
    tab.click("a3");
    assert_eq!(
        (tab.games(), tab.points()),
        (vec!["a1b1a2b2a3".into()], [1, 0, 0])
    );
}

#[test]
fn a_change_of_seats_deletes_nothing_and_wakes_no_computer() {
    let mut tab = Tab::at("#moves=b2a1c3a3&seats=person,easy");
    tab.step_to(1);
    tab.seat("person,hard");
    assert_eq!((tab.games(), tab.task()), (vec!["b2a1c3a3".into()], None));
}

#[test]
fn other_seats_after_the_end_begin_the_next_game() {
    let mut tab = Tab::at("#moves=a1b1a2b2&seats=person,1");
    tab.click("a3");
    let won = tab.library.export();
    tab.seat("person,1");
    assert_eq!(tab.moves(), "a1b1a2b2a3");
    tab.seat("person,best");
    tab.apply(Action::Undo);
    assert_eq!(
        (tab.moves().as_str(), tab.points(), tab.library.export()),
        ("", [0, 0, 0], won)
    );
    tab.seat("1,person");
    assert_eq!(tab.points(), [0, 1, 0]);
}

#[test]
fn another_number_of_players_keeps_the_company() {
    for (before, players, after) in [
        ("person,hard", 3, "person,hard,hard"),
        ("hard,person", 3, "person,hard,hard"),
        ("medium,medium,person", 2, "person,medium"),
        ("person,person,medium", 2, "person,medium"),
        ("person,person", 3, "person,person,person"),
        ("easy,easy", 3, "easy,easy,easy"),
        ("hard,person", 2, "hard,person"),
    ] {
        let had = before.split(',').count();
        let mut tab = Tab::at(&format!("#rows=6&players={had}&seats={before}"));
        tab.set_rules(Rules::GOMOKU.with_players(players).unwrap());
        assert_eq!(tab.seats(), after, "from {before}");
    }
}

#[test]
fn other_seats_in_an_earlier_position_of_a_finished_game_play_on_in_a_game_without_a_score() {
    let mut tab = Tab::at("#moves=a1b1a2b2&seats=person,1");
    tab.click("a3");
    let won = tab.address();
    tab.apply(Action::Undo);
    tab.seat("person,best");
    assert_eq!(tab.games(), ["a1b1a2b2", "a1b1a2b2a3"]);
    let mut tab = tab.reloaded();
    tab.click("a3");
    assert_eq!(
        (tab.seats().as_str(), tab.points()),
        ("person,best", [0, 0, 0])
    );
    tab.visit(&won);
    assert_eq!(
        (tab.seats().as_str(), tab.points()),
        ("person,1", [1, 0, 0])
    );
}

#[test]
fn a_line_that_is_kept_as_a_new_game_is_one_even_if_another_game_has_its_moves() {
    let mut tab = Tab::at("#moves=a1b1c3&seats=person,hard");
    tab.visit("#moves=a1b1a2b2a3");
    tab.step_to(2);
    tab.click("c3");
    tab.promote();
    assert_eq!(tab.games(), ["a1b1c3", "a1b1a2b2a3", "a1b1c3"]);
}
