use inarow::analysis::Goal;
use inarow::{Game, Rules};
use inarow_worker::{Answer, Attempt, Listing, Task};

use crate::app::Action;
use crate::app::tests::tab::Tab;
use crate::learn::Action::{List, NextPuzzle};
use crate::learn::puzzle::Stage;

/// Four ways to write one puzzle, which a1 and then c1 or a2 solve.
const ORDERS: [&str; 4] = ["a3b3b1c2", "b1b3a3c2", "a3c2b1b3", "b1c2a3b3"];

/// Sets that puzzle, and returns the length that was asked for.
fn set(tab: &mut Tab, order: usize) -> u32 {
    tab.apply(Action::Learn(NextPuzzle(Rules::TIC_TAC_TOE)));
    let Some(Task::Puzzle { moves, .. }) = tab.task() else {
        panic!("no puzzle is being made")
    };
    let game = Game::from_moves(ORDERS[order], Rules::TIC_TAC_TOE).unwrap();
    tab.answer(Answer::Puzzle(Some((game, 2))), true);
    moves
}

fn solve(tab: &mut Tab) {
    tab.attempt("a1");
    assert_eq!(tab.task(), Some(Task::Judge(Goal::Win(2))));
    tab.answer(Answer::Judged(Attempt::Right(vec![tab.named("c1")])), true);
    assert_eq!(tab.learn.puzzle().unwrap().goal_left(), Some(Goal::Win(1)));
    tab.attempt("a2");
    assert_eq!(tab.stage(), Stage::Solved);
}

fn miss(tab: &mut Tab) {
    tab.attempt("b2");
    tab.answer(Answer::Judged(Attempt::Wrong(Vec::new())), true);
}

#[test]
fn puzzles_grow_with_clean_solutions_and_shrink_with_misses() {
    let mut tab = Tab::at("#puzzles");
    for (order, length) in [2, 2, 3].into_iter().enumerate() {
        assert_eq!(set(&mut tab, order), length);
        solve(&mut tab);
    }
    let mut tab = tab.another("#puzzles");
    assert_eq!(set(&mut tab, 3), 3);
    miss(&mut tab);
    solve(&mut tab);
    assert_eq!(set(&mut tab, 0), 2);
    assert!(tab.games().is_empty());
}

#[test]
fn a_first_miss_leaves_a_win_in_two_and_no_puzzle_counts_twice() {
    let mut tab = Tab::at("#puzzles");
    set(&mut tab, 0);
    miss(&mut tab);
    for order in [0, 1, 1, 1, 0] {
        tab = tab.reloaded();
        assert_eq!(set(&mut tab, order), 2);
        solve(&mut tab);
    }
}

#[test]
fn the_daily_puzzle_keeps_its_address() {
    let mut tab = Tab::at("#daily");
    let game = Game::from_moves("4433", Rules::CONNECT_FOUR).unwrap();
    tab.answer(Answer::Puzzle(Some((game, 2))), true);
    assert_eq!(tab.address(), "#daily");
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

/// A tab with this position as a puzzle of so many moves.
fn posed(link: &str, moves: u32) -> Tab {
    let mut tab = Tab::at(link);
    let game = tab.table.game().clone();
    tab.visit(&format!("{link}&show=puzzle"));
    tab.answer(Answer::Puzzle(Some((game, moves))), true);
    tab
}

impl Tab {
    /// Makes an attempt that is judged with so many moves left, and is right.
    fn succeed(&mut self, name: &str, moves: u32, replies: &[&str]) -> Stage {
        self.attempt(name);
        assert_eq!(self.task(), Some(Task::Judge(Goal::Win(moves))));
        let replies = replies.iter().map(|name| self.named(name)).collect();
        self.answer(Answer::Judged(Attempt::Right(replies)), true);
        self.stage()
    }
}

#[test]
fn in_misere_the_reply_ends_a_puzzle_and_a_line_of_your_own_does_not() {
    let mut tab = posed("#variant=misere&moves=a3c3c2c1b2", 2);
    assert_eq!(tab.succeed("b3", 2, &["a1"]), Stage::Right);
    assert_eq!(tab.succeed("b1", 1, &["a2"]), Stage::Solved);

    let mut tab = posed("#variant=misere&moves=a3c3c2c1b2a1b3", 1);
    tab.attempt("b1");
    assert_eq!(tab.task(), Some(Task::Judge(Goal::Win(1))));
}

#[test]
fn a_connect6_puzzle_counts_each_stone() {
    let mut tab = posed("#variant=connect6&moves=j10a1a3", 4);
    assert_eq!(tab.succeed("k10", 4, &[]), Stage::Right);
    assert_eq!(tab.succeed("l10", 3, &["a5", "a7"]), Stage::Right);
    assert_eq!(tab.succeed("m10", 2, &[]), Stage::Right);
}
