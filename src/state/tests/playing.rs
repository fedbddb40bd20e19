use inarow::{Level, Rules, Seat};

use crate::state::{Action, Form, State};

#[test]
fn a_taken_cell_or_a_finished_game_changes_nothing() {
    let mut state = State::at("#rows=3");
    state.click("a1 a1 b1 a2 b2 a3 c3");
    assert_eq!(state.moves(), "a1b1a2b2a3");
    assert_eq!(state.status(), "X wins");
}

#[test]
fn with_gravity_any_cell_of_a_column_drops_a_piece() {
    let mut state = State::at("#rows=2&cols=4&k=3&gravity=1");
    state.click("b2 b1 b2 d2");
    assert_eq!(state.moves(), "224");
}

#[test]
fn a_game_scores_once_and_undo_takes_the_point_back() {
    let mut state = State::at("#rows=3");
    state.click("a1 b1 a2 b2 a3");
    state.apply(Action::Undo);
    assert_eq!(state.points(), [0, 0, 0]);
    state.apply(Action::Redo);
    state.apply(Action::Redo);
    assert_eq!(state.points(), [1, 0, 0]);
    state.apply(Action::GoTo(4));
    state.click("c3 b3");
    assert_eq!(state.points(), [0, 1, 0]);
}

#[test]
fn looking_back_through_a_finished_game_keeps_its_point() {
    let mut state = State::at("#rows=3");
    state.click("a1 b1 a2 b2 a3");
    state.apply(Action::GoTo(1));
    state.apply(Action::NewGame);
    assert_eq!(state.points(), [1, 0, 0]);
    state.apply(Action::SetRules(Rules::TIC_TAC_TOE));
    assert_eq!(state.points(), [1, 0, 0]);
    state.apply(Action::SetRules(Rules::GOMOKU));
    assert_eq!(state.points(), [0, 0, 0]);
}

#[test]
fn undo_and_redo_stop_at_peoples_turns() {
    let mut state = State::at("#rows=5&players=3&moves=a1a2a3b1b2b3c1&seats=easy,person,easy");
    state.apply(Action::Undo);
    assert_eq!(state.moves(), "a1a2a3b1");
    state.apply(Action::Undo);
    assert_eq!(state.moves(), "a1");
    assert!(!state.table.can_undo());
    state.apply(Action::Redo);
    assert_eq!(state.moves(), "a1a2a3b1");
}

#[test]
fn undo_finds_the_persons_turn_in_a_game_that_started_with_o() {
    let mut state = State::at("#board=X--/---/---&moves=b2c1a1&seats=easy,person");
    state.apply(Action::Undo);
    assert_eq!(state.moves(), "b2c1");
    state.apply(Action::Undo);
    assert_eq!(
        (state.moves().as_str(), state.status().as_str()),
        ("", "O to move")
    );
}

#[test]
fn new_seats_are_like_the_last_one() {
    let mut state = State::at("#seats=person,hard");
    state.apply(Action::SetRules(Rules::GOMOKU.with_players(3).unwrap()));
    let hard = Seat::Computer(Level::Hard);
    assert_eq!(state.table.seats(), [Seat::Person, hard, hard]);
}

#[test]
fn a_form_names_the_field_that_is_wrong() {
    let form = Form::from(Rules::CONNECT_FOUR);
    assert_eq!(form.rules(), Ok(Rules::CONNECT_FOUR));
    for (cols, message) in [
        ("", "Columns needs a number."),
        ("1.5", "Columns cannot be 1.5."),
        (
            "0",
            "These rules cannot be played: cols must be from 1 to 100, not 0",
        ),
    ] {
        let cols = cols.to_owned();
        assert_eq!(
            Form {
                cols,
                ..form.clone()
            }
            .rules(),
            Err(message.to_owned())
        );
    }
}
