use inarow::{Rules, Seat};
use inarow_worker::{Answer, Reviewed, Task, Value};

use crate::state::{Action, Outage, State};

fn thinking() -> State {
    let mut state = State::at("");
    state.click("b2");
    assert_eq!(state.task(), Some(Task::Move));
    state
}

#[test]
fn only_the_worker_moves_for_a_computer() {
    let mut state = thinking();
    state.click("a1");
    state.apply(Action::Hint);
    state.answer_move("c3");
    assert_eq!((state.moves().as_str(), state.task()), ("b2c3", None));
}

#[test]
fn an_answer_never_lands_on_another_position() {
    let interruptions = [
        Action::NewGame,
        Action::Undo,
        Action::GoTo(0),
        Action::SetRules(Rules::GOMOKU),
        Action::SetSeats(vec![Seat::Person; 2]),
        Action::Visit("#moves=c1&seats=person,medium".to_owned()),
        Action::Visit("#tiles".to_owned()),
    ];
    for interruption in interruptions {
        let mut state = thinking();
        let id = state.request.as_ref().unwrap().id;
        state.apply(interruption);
        let moves = state.moves();
        state.apply(Action::Answer(id, Answer::Move((0, 0))));
        assert_eq!(state.moves(), moves);
    }
}

#[test]
fn an_action_that_leaves_the_position_alone_leaves_the_search_running() {
    let mut state = thinking();
    let request = state.request.clone();
    state.apply(Action::SetAnalysis(true));
    state.apply(Action::Zoom(1));
    assert_eq!(state.request, request);
}

#[test]
fn a_computer_waits_in_an_earlier_position_until_it_is_asked() {
    let mut state = State::at("#moves=b2a1c3&seats=person,easy");
    state.apply(Action::GoTo(1));
    assert_eq!(state.task(), None);
    state.apply(Action::PlayOnFrom(1));
    state.answer_move("a3");
    assert_eq!(state.table.timeline().whole().moves(), "b2a3");
}

#[test]
fn after_an_outage_nothing_is_asked_until_a_retry() {
    let mut state = thinking();
    state.apply(Action::WorkerDown(Outage::Failed));
    assert_eq!((state.moves().as_str(), state.task()), ("b2", None));
    state.apply(Action::Retry);
    assert_eq!(state.task(), Some(Task::Move));
}

#[test]
fn a_hint_interrupts_analysis_and_a_move_drops_both() {
    let mut state = State::at("#rows=3");
    state.apply(Action::SetAnalysis(true));
    state.answer(Answer::Proved(vec![((0, 0), Value::Draw)]));
    state.apply(Action::Hint);
    state.answer_move("b2");
    assert_eq!(state.findings.hint, Some(state.named("b2")));
    assert_eq!(
        (state.moves().as_str(), state.task()),
        ("", Some(Task::Analyse))
    );

    state.answer(Answer::Proved(vec![((0, 0), Value::Draw)]));
    state.answer(Answer::Done);
    assert_eq!((state.findings.proved.len(), state.task()), (1, None));
    state.click("a1");
    assert!(state.findings.hint.is_none() && state.findings.proved.is_empty());
}

#[test]
fn a_review_outlasts_stepping_but_not_a_new_move() {
    let mut state = State::at("#moves=a1b1a2b2a3");
    state.apply(Action::Review);
    let request = state.request.clone();
    state.answer(Answer::Reviewed(Reviewed {
        mistakes: Vec::new(),
        unsettled: 1,
    }));
    state.apply(Action::GoTo(2));
    assert_eq!(state.request, request);
    assert_eq!(state.review.as_ref().unwrap().found.unsettled, 1);
    state.click("c3");
    assert!(state.review.is_none() && state.request.is_none());
}
