use inarow::{Level, Rules, Seat};

use super::Tab;
use crate::state::{Action, Form, Problem};

#[test]
fn a_taken_cell_or_a_finished_game_changes_nothing() {
    let mut tab = Tab::at("#rows=3");
    tab.click("a1 a1 b1 a2 b2 a3 c3");
    assert_eq!(tab.moves(), "a1b1a2b2a3");
}

#[test]
fn with_gravity_any_cell_of_a_column_drops_a_piece() {
    let mut tab = Tab::at("#rows=2&cols=4&k=3&gravity=1");
    tab.click("b2 b1 b2 d2");
    assert_eq!(tab.moves(), "224");
}

#[test]
fn a_game_scores_once_and_undo_takes_the_point_back() {
    let mut tab = Tab::at("#rows=3");
    tab.click("a1 b1 a2 b2 a3");
    tab.apply(Action::Undo);
    assert_eq!(tab.points(), [0, 0, 0]);
    tab.apply(Action::Redo);
    tab.apply(Action::Redo);
    assert_eq!(tab.points(), [1, 0, 0]);
    tab.apply(Action::Undo);
    tab.click("c3 b3");
    assert_eq!(tab.points(), [0, 1, 0]);
}

#[test]
fn a_move_from_an_earlier_position_starts_a_variation() {
    let mut tab = Tab::at("#rows=3");
    tab.click("a1 b1 a2 b2 a3");
    tab.step_to(4);
    tab.click("c3 b3");
    tab.apply(Action::Undo);
    tab.apply(Action::Redo);
    assert_eq!(
        (tab.moves().as_str(), tab.points()),
        ("a1b1a2b2c3b3", [1, 0, 0])
    );
    tab.apply(Action::MakeMainLine);
    tab.step_to(4);
    assert_eq!(
        (tab.variations(), tab.points()),
        (vec!["c3".into(), "a3".into()], [0, 1, 0])
    );
}

#[test]
fn a_change_of_seats_deletes_nothing_and_wakes_no_computer() {
    let mut tab = Tab::at("#moves=b2a1c3a3&seats=person,easy");
    tab.step_to(1);
    tab.apply(Action::SetSeats(vec![
        Seat::Person,
        Seat::Computer(Level::Hard),
    ]));
    assert_eq!((tab.games(), tab.task()), (vec!["b2a1c3a3".into()], None));
}

#[test]
fn looking_back_through_a_finished_game_keeps_its_point() {
    let mut tab = Tab::at("#rows=3");
    tab.click("a1 b1 a2 b2 a3");
    tab.step_to(1);
    tab.apply(Action::NewGame);
    assert_eq!(tab.points(), [1, 0, 0]);
    tab.apply(Action::SetRules(Rules::TIC_TAC_TOE));
    assert_eq!(tab.points(), [1, 0, 0]);
    tab.apply(Action::SetRules(Rules::GOMOKU));
    assert_eq!(tab.points(), [0, 0, 0]);
}

#[test]
fn undo_and_redo_stop_at_peoples_turns() {
    let mut tab = Tab::at("#rows=5&players=3&moves=a1a2a3b1b2b3c1&seats=easy,person,easy");
    tab.apply(Action::Undo);
    assert_eq!(tab.moves(), "a1a2a3b1");
    tab.apply(Action::Undo);
    assert_eq!(tab.moves(), "a1");
    assert!(!tab.table.can_undo());
    tab.apply(Action::Redo);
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
fn new_seats_are_like_the_last_one() {
    let mut tab = Tab::at("#seats=person,hard");
    tab.apply(Action::SetRules(Rules::GOMOKU.with_players(3).unwrap()));
    let hard = Seat::Computer(Level::Hard);
    assert_eq!(tab.table.seats(), [Seat::Person, hard, hard]);
}

#[test]
fn a_form_names_the_field_that_is_wrong() {
    let form = Form::from(Rules::CONNECT_FOUR);
    assert_eq!(form.rules(), Ok(Rules::CONNECT_FOUR));
    for (cols, problem) in [
        ("", Problem::NotANumber("cols")),
        ("1.5", Problem::NotANumber("cols")),
        ("0", Problem::Rules(Rules::new(6, 0, 4).unwrap_err())),
    ] {
        let cols = cols.to_owned();
        assert_eq!(
            Form {
                cols,
                ..form.clone()
            }
            .rules(),
            Err(problem)
        );
    }
}

#[test]
fn a_rematch_changes_who_starts_and_keeps_each_players_points() {
    let mut tab = Tab::at("#rows=4&k=3&players=3&first=2");
    for first in [3, 1, 2] {
        tab.apply(Action::Rematch);
        assert_eq!(tab.table.rules().first().number(), first);
    }
    let mut tab = Tab::at("#rows=15&k=5&variant=renju&moves=a1a3b1b3c1c3d1d3&seats=person,easy");
    tab.click("e1");
    tab.apply(Action::Rematch);
    assert_eq!(
        (tab.table.computer_to_move(), tab.points()),
        (Some(Level::Easy), [0, 1, 0])
    );
    assert_eq!(tab.another("").table.seats(), tab.table.seats());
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
        let run = tab.run().map(|run| (run.games, run.is_won, run.next_level));
        assert_eq!(run, (games == 3).then_some((3, false, Level::Six)));
    }
}

#[test]
fn undo_in_a_review_takes_nothing_back() {
    let mut tab = Tab::at("#moves=a1b1a2b2&show=review");
    tab.click("a3");
    tab.apply(Action::Undo);
    assert_eq!(
        (tab.moves().as_str(), tab.points()),
        ("a1b1a2b2", [1, 0, 0])
    );
}

#[test]
fn a_line_of_the_analysis_never_becomes_the_game() {
    let mut tab = Tab::at("#moves=a1b1");
    tab.apply(Action::ShowLine(
        ["a2", "b2", "a3"].map(|name| tab.named(name)).into(),
        0,
    ));
    (0..3).for_each(|_| tab.apply(Action::Redo));
    assert_eq!(
        (tab.moves().as_str(), tab.games()),
        ("a1b1a2b2a3", vec!["a1b1".into()])
    );
}
