use inarow::{Cell, Level, NodeId, Rules, Seat};
use inarow_worker::{Answer, Task};

use crate::analysis::Action::GoTo;
use crate::app::tests::tab::Tab;
use crate::app::{Action, Setting, Tool};
use crate::browser::searcher::{Outage, Report};
use crate::play::Action::PlayOn;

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
    tab.answer_move("c3");
    assert_eq!((tab.moves().as_str(), tab.task()), ("b2c3", None));
}

#[test]
fn the_best_level_ponders_once_on_each_turn_of_a_person() {
    let mut tab = Tab::at("#rows=15&k=5&seats=person,best");
    assert_eq!(tab.task(), None);
    for (own, reply) in [("h8", "h9"), ("i9", "g7")] {
        tab.click(own);
        tab.answer_move(reply);
        assert_eq!(tab.task(), Some(Task::Ponder));
        tab.answer(Answer::Pondered, true);
        assert_eq!(tab.task(), None);
    }
    let mut timed = Tab::at("#rows=15&k=5&seats=person,best&clock=60,0");
    timed.click("h8");
    timed.answer_move("h9");
    assert_eq!(timed.task(), Some(Task::Ponder));
    timed.play(crate::play::Action::Pause);
    assert_eq!(timed.task(), None);
    for seats in [
        "person,hard",
        "person,person",
        "person,person,best&players=3",
    ] {
        let tab = Tab::at(&format!("#rows=15&k=5&moves=h8h9h10h11h7h6&seats={seats}"));
        assert_eq!(tab.task(), None, "{seats}");
    }
}

#[test]
fn an_answer_never_lands_on_another_position() {
    let interruptions = [
        Action::NewGame(Rules::TIC_TAC_TOE),
        Action::Undo,
        Action::Analysis(GoTo(NodeId::default())),
        Action::NewGame(Rules::GOMOKU),
        Action::SetUp(
            crate::table::Setup::new(inarow::Rules::default(), &[Seat::Person; 2]).into(),
        ),
        Action::Visit("#moves=c1&seats=person,medium".to_owned(), None),
        Action::Visit("#tiles".to_owned(), None),
    ];
    for interruption in interruptions {
        let mut tab = thinking();
        let id = tab.work.request.as_ref().unwrap().id;
        tab.apply(interruption);
        let moves = tab.moves();
        tab.apply(Action::Worker(Report::Answer(
            id,
            Answer::Move(Cell::new(0, 0)).into(),
            true,
        )));
        assert_eq!(tab.moves(), moves);
    }
}

#[test]
fn an_action_that_leaves_the_position_alone_leaves_the_search_running() {
    let mut tab = thinking();
    let request = tab.work.request.clone();
    tab.apply(Action::Show(Some(Tool::Analysis)));
    tab.apply(Action::Set(Setting::Zoom(1)));
    assert_eq!(tab.work.request, request);
}

#[test]
fn a_computer_waits_in_an_earlier_position_until_it_is_asked() {
    let mut tab = Tab::at("#moves=b2a1c3&seats=person,easy");
    tab.step_to(1);
    assert_eq!(tab.task(), None);
    tab.play(PlayOn);
    tab.answer_move("a3");
    assert_eq!(
        (tab.moves(), tab.games()),
        ("b2a3".into(), vec!["b2a1c3".into()])
    );
}

#[test]
fn after_an_outage_nothing_is_asked_until_a_retry() {
    let mut tab = thinking();
    tab.apply(Action::Worker(Report::Down(Outage::Failed)));
    assert_eq!((tab.moves().as_str(), tab.task()), ("b2", None));
    tab.apply(Action::Recover);
    assert_eq!(tab.task(), Some(Task::Move(Level::Medium)));
}
