use inarow::analysis::Goal;
use inarow::{Level, Rules};

use crate::app::tests::tab::Tab;
use crate::app::{Action, View};
use crate::learn::Action::{Hint, NextMistake};
use crate::learn::puzzle::Stage;

/// You miss a win in one at move 5, and the computer's own mistakes are not yours.
fn after_a_loss() -> Tab {
    let mut tab = Tab::at("#seats=person,easy");
    for (own, reply) in [("a1", "b2"), ("a2", "b1"), ("c1", "b3")] {
        tab.click(own);
        tab.answer_move(reply);
    }
    tab.visit("#learn");
    tab.work();
    tab
}

#[test]
fn an_own_mistake_comes_back_until_it_is_solved_without_help() {
    let mut tab = after_a_loss();
    let goals = |tab: &Tab| {
        tab.library
            .progress()
            .mistakes
            .iter()
            .map(|it| it.goal)
            .collect::<Vec<_>>()
    };
    assert_eq!(goals(&tab), [Goal::Win(1)]);
    tab.visit("#mistakes");
    tab.apply(Action::Learn(Hint));
    tab.apply(Action::Learn(Hint));
    tab.work();
    tab.apply(Action::Learn(NextMistake));
    assert_eq!(
        (tab.analysis.findings().hinted_cell(), tab.task()),
        (None, None)
    );
    tab.apply(Action::Learn(Hint));
    tab.attempt("a3");
    assert_eq!((tab.stage(), goals(&tab).len()), (Stage::Solved, 1));

    let export = tab.library.export();
    tab.apply(Action::Learn(NextMistake));
    tab.attempt("a3");
    tab.paste(&export);
    tab.visit("#mistakes");
    assert_eq!(
        (goals(&tab), tab.view, tab.task()),
        (vec![], View::Learn, None)
    );
}

#[test]
fn only_a_game_that_you_won_beats_a_level() {
    let mut tab = after_a_loss();
    assert_eq!(tab.library.level_beaten(Rules::TIC_TAC_TOE), None);
    tab.visit("#moves=a1b1a2b2a3&seats=person,best");
    tab.visit("#moves=a1b1a2b2&seats=person,hard");
    tab.click("c3");
    tab.answer_move("c1");
    tab.click("a3");
    let beaten = [Rules::TIC_TAC_TOE, Rules::MISERE].map(|it| tab.library.level_beaten(it));
    assert_eq!(beaten, [Some(Level::Hard), None]);
}
