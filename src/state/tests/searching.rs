use inarow::analysis::{Analyzer, Outcome, Value};
use inarow::search::{Budget, Verdict};
use inarow::{Cell, Level, NodeId, Rules, Seat};
use inarow_worker::{Analysis, Answer, Hint, Listing, Task, Valued};

use super::Tab;
use crate::state::{Action, Comparison, Outage, Tool};

fn analysed(moves: &[(Cell, Value)]) -> Answer {
    let moves = moves.iter().map(|&(cell, value)| Valued {
        cell,
        value,
        line: Vec::new(),
    });
    Answer::Analysed(Analysis {
        verdict: Verdict::Unknown,
        moves: moves.collect(),
        is_complete: false,
    })
}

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
    tab.apply(Action::Show(Some(Tool::Analysis)));
    tab.apply(Action::Zoom(1));
    assert_eq!(tab.request, request);
}

#[test]
fn a_computer_waits_in_an_earlier_position_until_it_is_asked() {
    let mut tab = Tab::at("#moves=b2a1c3&seats=person,easy");
    tab.step_to(1);
    assert_eq!(tab.task(), None);
    tab.apply(Action::PlayOn);
    tab.answer_move("a3");
    assert_eq!(
        (tab.moves(), tab.games()),
        ("b2a3".into(), vec!["b2a1c3".into()])
    );
}

#[test]
fn after_an_outage_nothing_is_asked_until_a_retry() {
    let mut tab = thinking();
    tab.apply(Action::Down(Outage::Worker));
    assert_eq!((tab.moves().as_str(), tab.task()), ("b2", None));
    tab.apply(Action::Recover);
    assert_eq!(tab.task(), Some(Task::Move(Level::Medium)));
}

#[test]
fn a_hint_leaves_the_analysis_and_a_move_drops_both() {
    let mut tab = Tab::at("#show=analysis");
    let (cell, draw) = (Cell::new(0, 0), Value::Proved(Outcome::Draw));
    tab.answer(analysed(&[(cell, draw)]), false);
    tab.apply(Action::Hint);
    tab.answer(
        Answer::Hint(Hint {
            cell,
            reason: None,
            outcome: None,
        }),
        true,
    );
    tab.answer(analysed(&[]), true);
    assert_eq!(
        (
            tab.findings.value_of(cell),
            tab.task(),
            tab.moves().as_str()
        ),
        (Some(draw), None, "")
    );
    tab.click("a1");
    assert!(tab.findings.hint.is_none() && tab.findings.analysis.is_none());
}

#[test]
fn one_move_that_is_proved_to_draw_does_not_prove_the_position() {
    let mut tab = Tab::at("#show=analysis");
    tab.answer(
        analysed(&[(Cell::new(0, 0), Value::Proved(Outcome::Draw))]),
        false,
    );
    assert_eq!(tab.findings.value_for_x(), Some(Value::Estimate(0.5)));
}

#[test]
fn a_move_that_is_tried_again_is_judged_by_its_value() {
    let mut tab = Tab::at("#moves=a1b1&show=review");
    let review = Analyzer::new().review(tab.table.game(), &mut Budget::unlimited(), &mut |_| {});
    tab.answer(Answer::Reviewed(review.unwrap()), true);
    tab.apply(Action::TryAgain(Some(tab.table.timeline().node_at(1))));
    let judged = |tab: &mut Tab, name| {
        tab.click(name);
        tab.retry().unwrap().comparison(&tab.findings).unwrap().1
    };
    assert_eq!(judged(&mut tab, "c1"), Comparison::Checking);
    let values = [("c1", Outcome::Loss(None)), ("c3", Outcome::Draw)];
    tab.answer(
        analysed(&values.map(|(name, it)| (tab.named(name), Value::Proved(it)))),
        true,
    );
    let found = ["c1", "c2", "c3"].map(|name| judged(&mut tab, name));
    assert_eq!(
        found,
        [Comparison::NoBetter, Comparison::Unsure, Comparison::Better]
    );
    assert_eq!(tab.variations(), ["b1"]);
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
