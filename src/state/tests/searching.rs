use inarow::analysis::{Outcome, Value};
use inarow::{Cell, Level, NodeId, Rules, Seat};
use inarow_worker::{Answer, Listing, Task, Valued};

use super::Tab;
use crate::state::{Action, Outage};

fn thinking() -> Tab {
    let mut tab = Tab::at("");
    tab.click("b2");
    assert_eq!(tab.task(), Some(Task::Move(Level::Medium)));
    tab
}

#[test]
fn only_the_worker_moves_for_a_computer() {
    let mut tab = thinking();
    tab.click("a1");
    tab.apply(Action::Hint);
    tab.answer_move("c3");
    assert_eq!((tab.moves().as_str(), tab.task()), ("b2c3", None));
}

#[test]
fn an_answer_never_lands_on_another_position() {
    let interruptions = [
        Action::NewGame,
        Action::Undo,
        Action::GoTo(NodeId::default()),
        Action::SetRules(Rules::GOMOKU),
        Action::SetSeats(vec![Seat::Person; 2]),
        Action::Visit("#moves=c1&seats=person,medium".to_owned()),
        Action::Visit("#tiles".to_owned()),
    ];
    for interruption in interruptions {
        let mut tab = thinking();
        let id = tab.request.as_ref().unwrap().id;
        tab.apply(interruption);
        let moves = tab.moves();
        tab.apply(Action::Answer(id, Answer::Move(Cell::new(0, 0)), true));
        assert_eq!(tab.moves(), moves);
    }
}

#[test]
fn an_action_that_leaves_the_position_alone_leaves_the_search_running() {
    let mut tab = thinking();
    let request = tab.request.clone();
    tab.apply(Action::SetAnalysis(true));
    tab.apply(Action::Zoom(1));
    assert_eq!(tab.request, request);
}

#[test]
fn a_computer_waits_in_an_earlier_position_until_it_is_asked() {
    let mut tab = Tab::at("#moves=b2a1c3&seats=person,easy");
    tab.step_to(1);
    assert_eq!(tab.task(), None);
    tab.apply(Action::PlayOnFrom(tab.table.timeline().node_at(1)));
    tab.answer_move("a3");
    assert_eq!(
        (tab.moves(), tab.games()),
        ("b2a3".into(), vec!["b2a1c3".into()])
    );
}

#[test]
fn after_an_outage_nothing_is_asked_until_a_retry() {
    let mut tab = thinking();
    tab.apply(Action::WorkerDown(Outage::Failed));
    assert_eq!((tab.moves().as_str(), tab.task()), ("b2", None));
    tab.apply(Action::Retry);
    assert_eq!(tab.task(), Some(Task::Move(Level::Medium)));
}

#[test]
fn a_hint_leaves_the_analysis_and_a_move_drops_both() {
    let mut tab = Tab::at("#rows=3");
    let draw = Valued {
        cell: Cell::new(0, 0),
        value: Value::Proved(Outcome::Draw),
    };
    tab.apply(Action::SetAnalysis(true));
    tab.answer(Answer::Analysed(vec![draw]), false);
    tab.apply(Action::Hint);
    tab.answer_move("b2");
    assert_eq!(tab.findings.hint, Some(tab.named("b2")));
    assert_eq!(
        (tab.moves().as_str(), tab.task()),
        ("", Some(Task::Analyse))
    );

    tab.answer(Answer::Analysed(Vec::new()), true);
    assert_eq!((tab.findings.moves.len(), tab.task()), (1, None));
    tab.click("a1");
    assert!(tab.findings.hint.is_none() && tab.findings.moves.is_empty());
}

#[test]
fn a_review_outlasts_variations_but_not_another_game() {
    let mut tab = Tab::at("#moves=a1b1a2b2a3&show=review");
    let request = tab.request.clone();
    tab.step_to(2);
    tab.click("c3");
    assert_eq!((tab.task(), &tab.request), (Some(Task::Review), &request));
    tab.apply(Action::NewGame);
    assert!(tab.review.is_none() && tab.request.is_none());
}

#[test]
fn each_list_that_is_asked_for_is_made_whatever_is_shown_by_then() {
    let mut tab = Tab::at("");
    tab.apply(Action::List(Listing::Csv));
    tab.apply(Action::List(Listing::Sql));
    tab.apply(Action::SetRules(Rules::CONNECT_FOUR));
    tab.visit("#games");
    for listing in [Listing::Csv, Listing::Sql] {
        assert_eq!(tab.task(), Some(Task::List(listing)));
        tab.answer(Answer::File(listing, String::new()), true);
    }
    assert_eq!(tab.task(), None);
}
