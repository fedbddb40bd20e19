use inarow::{Game, Rules};
use inarow_worker::{Answer, Attempt, Listing, Task};

use super::Action::{Attempt as Try, List, NextPuzzle};
use super::puzzle::Stage;
use crate::app::Action;
use crate::app::tests::tab::Tab;

impl Tab {
    fn attempt(&mut self, name: &str) {
        self.apply(Action::Learn(Try(self.named(name))));
    }
}

/// Sets a puzzle that a1 and then c1 or a2 solve, and returns the length that was asked for.
fn set(tab: &mut Tab) -> u32 {
    tab.apply(Action::Learn(NextPuzzle(Rules::TIC_TAC_TOE)));
    let Some(Task::Puzzle { moves, .. }) = tab.task() else {
        panic!("no puzzle is being made")
    };
    let game = Game::from_board("XO-/--O/-X-", Rules::TIC_TAC_TOE).unwrap();
    tab.answer(Answer::Puzzle(Some((game, 2))), true);
    moves
}

fn solve(tab: &mut Tab) {
    tab.attempt("a1");
    assert_eq!(tab.task(), Some(Task::Judge { moves: 2 }));
    tab.answer(Answer::Judged(Attempt::Right(tab.named("c1"))), true);
    tab.attempt("a2");
    assert_eq!(tab.learn.puzzle.as_ref().unwrap().stage, Stage::Solved);
}

#[test]
fn puzzles_grow_with_clean_solutions_and_shrink_with_misses() {
    let mut tab = Tab::at("#puzzles");
    for length in [2, 2, 3] {
        assert_eq!(set(&mut tab), length);
        solve(&mut tab);
    }
    let mut tab = tab.another("#puzzles");
    assert_eq!(set(&mut tab), 3);
    tab.attempt("b2");
    tab.answer(Answer::Judged(Attempt::Wrong), true);
    solve(&mut tab);
    assert_eq!(set(&mut tab), 2);
    assert!(tab.games().is_empty());
}

#[test]
fn each_list_that_is_asked_for_is_made_whatever_is_shown_by_then() {
    let mut tab = Tab::at("");
    tab.apply(Action::Learn(List(Listing::Csv)));
    tab.apply(Action::Learn(List(Listing::Sql)));
    tab.set_rules(Rules::CONNECT_FOUR);
    tab.visit("#games");
    for listing in [Listing::Csv, Listing::Sql] {
        assert_eq!(tab.task(), Some(Task::List(listing)));
        tab.answer(Answer::File(listing, String::new()), true);
    }
    assert_eq!(tab.task(), None);
}
