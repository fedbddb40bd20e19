use inarow::{Game, Rules};
use inarow_worker::{Answer, Attempt, Task};

use super::Tab;
use crate::state::{Action, Stage};

/// Sets a puzzle that a1 and then c1 or a2 solve, and returns the length that was asked for.
fn set(tab: &mut Tab) -> u32 {
    tab.apply(Action::NextPuzzle(Rules::TIC_TAC_TOE));
    let Some(Task::Puzzle { moves, .. }) = tab.task() else {
        panic!("no puzzle is being made")
    };
    let game = Game::from_board("XO-/--O/-X-", Rules::TIC_TAC_TOE).unwrap();
    tab.answer(Answer::Puzzle(Some((game, 2))), true);
    moves
}

fn solve(tab: &mut Tab) {
    tab.click("a1");
    assert_eq!(tab.task(), Some(Task::Judge { moves: 2 }));
    tab.answer(Answer::Judged(Attempt::Right(tab.named("c1"))), true);
    tab.click("a2");
    assert_eq!(tab.puzzle.as_ref().unwrap().stage, Stage::Solved);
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
    tab.click("b2");
    tab.answer(Answer::Judged(Attempt::Wrong), true);
    solve(&mut tab);
    assert_eq!(set(&mut tab), 2);
    assert!(tab.games().is_empty());
}
