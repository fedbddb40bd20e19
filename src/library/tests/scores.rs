use inarow::{Level, Rules};

use super::WIN;
use crate::analysis::Action::ShowLine;
use crate::app::Action;
use crate::app::tests::tab::Tab;
use crate::play::Action::{Redo, ResetScore, UndoReset};

#[test]
fn a_score_belongs_to_its_rules_and_seats_and_comes_back_with_them() {
    let mut tab = Tab::at("#rows=3");
    tab.click(WIN);
    tab.seat("person,easy");
    assert_eq!(tab.points(), [0, 0, 0]);
    tab.seat("person,person");
    assert_eq!(tab.points(), [1, 0, 0]);
    tab.set_rules(Rules::GOMOKU);
    assert_eq!(tab.points(), [0, 0, 0]);
    tab.visit("#first=2");
    assert_eq!(tab.points(), [1, 0, 0]);
}

#[test]
fn a_reset_point_comes_back_only_when_the_reset_is_undone() {
    let mut tab = Tab::at("#rows=3");
    tab.click(WIN);
    for action in [Action::Play(ResetScore), Action::Undo, Action::Play(Redo)] {
        tab.apply(action);
    }
    assert_eq!(tab.reloaded().points(), [0, 0, 0]);
    tab.play(UndoReset);
    assert_eq!(tab.reloaded().points(), [1, 0, 0]);

    tab.play(ResetScore);
    tab.new_game();
    tab.click("b1 a1 b2 a2 c3 a3");
    tab.play(UndoReset);
    assert_eq!(tab.points(), [0, 1, 0]);
}

#[test]
fn a_win_counts_only_against_the_level_that_played_all_its_moves() {
    let mut tab = Tab::at("#moves=a1b1a2b2&seats=person,1");
    tab.seat("person,best");
    tab.click("a3");
    assert_eq!((tab.points(), tab.table.entry().you()), ([0, 0, 0], None));

    let mut tab = Tab::at("#moves=a1&seats=person,1").reloaded();
    tab.seat("person,best");
    for (theirs, yours) in [("b1", "a2"), ("b2", "a3")] {
        tab.answer_move(theirs);
        tab.click(yours);
    }
    assert_eq!(tab.points(), [1, 0, 0]);
}

#[test]
fn a_weaker_levels_moves_never_count_against_a_stronger_one() {
    let mut tab = Tab::at("#moves=a1&seats=person,1");
    tab.answer_move("b1");
    tab.apply(Action::Undo);
    tab.click("a1");
    tab.seat("person,best");
    assert!(tab.reloaded().table.entry().is_unscored());
}

#[test]
fn a_game_does_not_count_once_a_person_has_chosen_a_move_for_the_computer() {
    let mut tab = Tab::at("#moves=a1b2a2a3&seats=person,best");
    tab.step_to(3);
    tab.analyse(ShowLine(vec![tab.named("b3")], 1));
    tab.click("a3");
    assert!(!tab.table.entry().is_unscored());
    tab.promote();
    assert_eq!(
        (tab.games(), tab.points()),
        (vec!["a1b2a2b3a3".into()], [0, 0, 0])
    );

    let mut tab = Tab::at("#moves=a1b1&seats=person,best");
    tab.analyse(ShowLine(vec![tab.named("a2"), tab.named("b2")], 2));
    tab.click("a3");
    assert_eq!(
        (tab.games(), tab.points()),
        (vec!["a1b1a2b2a3".into()], [0, 0, 0])
    );
}

#[test]
fn another_level_after_the_computers_opening_begins_a_game_that_counts() {
    let mut tab = Tab::at("#moves=b1&seats=1,person");
    tab.seat("best,person");
    assert_eq!(tab.moves(), "");
    for (theirs, yours) in [("b1", "a1"), ("b2", "a2"), ("c3", "a3")] {
        tab.answer_move(theirs);
        tab.click(yours);
    }
    assert_eq!(tab.points(), [0, 1, 0]);
}

#[test]
fn other_seats_at_the_start_of_a_game_that_was_taken_back_begin_one_that_counts() {
    let mut tab = Tab::at("#moves=a1b1&seats=person,1");
    tab.apply(Action::Undo);
    tab.seat("person,person");
    assert_eq!(tab.variations(), [""; 0]);
    tab.click(WIN);
    assert_eq!((tab.points(), tab.games().len()), ([1, 0, 0], 2));
}

#[test]
fn a_run_of_losses_offers_the_level_below() {
    let mut tab = Tab::at("");
    for (games, (moves, win)) in (1..).zip([
        ("b1a1b2a2c3", "a3"),
        ("a1b1a2b2c3", "b3"),
        ("a1c1a2c2b3", "c3"),
    ]) {
        tab.visit(&format!("#moves={moves}&seats=person,hard"));
        tab.answer_move(win);
        let run = tab.library.run(tab.table.played());
        let run = run.map(|run| (run.games, run.is_won, run.next_level));
        assert_eq!(run, (games > 1).then_some((games, false, Level::Six)));
    }
}
