use inarow::analysis::{Analyzer, Outcome, Value};
use inarow::search::{Budget, Verdict};
use inarow::{Cell, Player, Rules};
use inarow_worker::{Analysis, Answer, Cause, Hint, Task, Valued};

use super::review::Comparison;
use super::{Action, Edit};
use crate::app::tests::tab::Tab;
use crate::app::{self, Tool};
use crate::controls::Form;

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

#[test]
fn a_hint_leaves_the_analysis_and_a_move_drops_both() {
    let mut tab = Tab::at("#show=analysis");
    let (cell, draw) = (Cell::new(0, 0), Value::Proved(Outcome::Draw));
    tab.answer(analysed(&[(cell, draw)]), false);
    tab.analyse(Action::Hint);
    tab.answer(
        Answer::Hint(Hint {
            player: Player::X,
            cell,
            reason: None,
            outcome: None,
            threats: Vec::new(),
        }),
        true,
    );
    tab.answer(analysed(&[]), true);
    assert_eq!(
        (
            tab.analysis.findings.value_of(cell),
            tab.task(),
            tab.moves().as_str()
        ),
        (Some(draw), None, "")
    );
    tab.click("a1");
    assert!(tab.analysis.findings.hint.is_none() && tab.analysis.findings.analysis.is_none());
}

#[test]
fn one_move_that_is_proved_to_draw_does_not_prove_the_position() {
    let mut tab = Tab::at("#show=analysis");
    tab.answer(
        analysed(&[(Cell::new(0, 0), Value::Proved(Outcome::Draw))]),
        false,
    );
    assert_eq!(
        tab.analysis.findings.value_for_x(),
        Some(Value::Estimate(0.5))
    );
}

#[test]
fn a_move_that_is_tried_again_is_judged_by_its_value() {
    let mut tab = Tab::at("#moves=a1b1&show=review");
    let review = Analyzer::new().review(tab.table.game(), &mut Budget::unlimited(), &mut |_| {});
    tab.answer(Answer::Reviewed(review.unwrap(), Vec::new()), true);
    tab.step_to(1);
    let judged = |tab: &mut Tab, name| {
        tab.click(name);
        tab.analysis
            .retry()
            .unwrap()
            .comparison(&tab.analysis.findings)
            .unwrap()
            .1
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
fn a_draw_is_better_than_a_loss_even_where_a_move_wins() {
    let mut tab = Tab::at("#moves=a1a2b1b2c3&show=review");
    let review = Analyzer::new().review(tab.table.game(), &mut Budget::unlimited(), &mut |_| {});
    tab.answer(Answer::Reviewed(review.unwrap(), Vec::new()), true);
    tab.step_to(4);
    tab.click("c2");
    let draw = (tab.named("c2"), Value::Proved(Outcome::Draw));
    tab.answer(analysed(&[draw]), true);
    let retry = tab.analysis.retry().unwrap();
    let (_, comparison) = retry.comparison(&tab.analysis.findings).unwrap();
    assert_eq!(comparison, Comparison::NotTheBest);
}

#[test]
fn a_move_looks_better_if_the_analysis_gives_it_what_it_gives_the_better_move() {
    let mut tab = Tab::at("#moves=a1a2b1b2c3&show=review");
    let review = Analyzer::new().review(tab.table.game(), &mut Budget::unlimited(), &mut |_| {});
    let mut review = review.unwrap();
    review.mistakes.retain(|it| it.ply == 4);
    review.mistakes[0].better_value = Value::Estimate(0.7);
    tab.answer(Answer::Reviewed(review, Vec::new()), true);
    tab.step_to(4);
    tab.click("c2");
    let values = ["c1", "c2"].map(|name| (tab.named(name), Value::Estimate(0.5)));
    tab.answer(analysed(&values), true);
    assert!(tab.analysis.has_found_better());
}

#[test]
fn a_hint_gives_its_move_away_only_when_it_is_asked_for_again() {
    let mut tab = Tab::at("#moves=a1b2a2");
    tab.analyse(Action::Hint);
    tab.work();
    assert!(tab.analysis.findings.hint.is_some());
    assert_eq!(tab.analysis.findings.hinted_cell(), None);
    tab.analyse(Action::Hint);
    assert_eq!(
        (tab.analysis.findings.hinted_cell(), tab.task()),
        (Some(tab.named("a3")), None)
    );
}

/// You are O. You lose the draw at moves 2 and 4, and the computer gives it back at move 3.
fn lost_game() -> Tab {
    let mut tab = Tab::at("#moves=a1b1&seats=best,person");
    for (reply, own) in [("c1", "a2"), ("b2", "c3")] {
        tab.answer_move(reply);
        tab.click(own);
    }
    tab.answer_move("a3");
    tab.apply(app::Action::Show(Some(Tool::Review)));
    tab.work();
    tab
}

#[test]
fn a_review_opens_once_at_the_own_turning_point_and_keeps_its_answer_back() {
    let mut tab = lost_game();
    let retry = tab.analysis.retry().unwrap();
    assert_eq!((tab.moves().as_str(), retry.mistake.ply), ("a1b1c1", 3));
    let (mistake, node) = (retry.mistake, retry.played.from);
    tab.analyse(Action::ShowAnswer(node));
    assert!(tab.analysis.retry().is_none());
    let cause = tab.analysis.review.as_ref().unwrap().cause(&mistake);
    assert!(
        matches!(cause, Some(Cause::Allowed(win)) if win.player == Player::X && win.threats.len() == 2)
    );

    let is_tried = [1, 2, 3].map(|ply| {
        tab.step_to(ply);
        tab.analysis.retry().is_some()
    });
    assert_eq!(is_tried, [true, false, false]);
    tab.step_to(7);
    assert!(tab.table.is_at_main_end());
}

#[test]
fn a_review_outlasts_variations_but_not_another_game() {
    let mut tab = Tab::at("#moves=a1b1a2b2a3&show=review");
    let request = tab.work.request.clone();
    tab.step_to(2);
    tab.click("c3");
    assert_eq!(
        (tab.task(), &tab.work.request),
        (Some(Task::Review), &request)
    );
    tab.new_game();
    assert!(tab.analysis.review.is_none() && tab.work.request.is_none());
}

impl Tab {
    fn edit(&mut self, edit: Edit) {
        self.analyse(Action::Edit(edit));
    }

    fn resize(&mut self, rows: &str, cols: &str) {
        let (rows, cols) = (rows.to_owned(), cols.to_owned());
        self.edit(Edit::SetForm(Form {
            rows,
            cols,
            ..self.analysis.solve.form.clone()
        }));
    }

    fn rules_of(&mut self, text: &str) -> Rules {
        self.edit(Edit::Type(text.to_owned()));
        self.work.request.as_ref().unwrap().game.rules()
    }
}

#[test]
fn a_board_has_the_chosen_rules_if_it_fits_and_otherwise_a_presets_or_its_own() {
    let mut tab = Tab::at("#solve");
    tab.resize("2", "8");
    assert_eq!(tab.rules_of(&"-".repeat(42)), Rules::CONNECT_FOUR);
    assert_eq!(Ok(tab.rules_of(&"-".repeat(81))), Rules::new(9, 9, 5));
    assert_eq!(Ok(tab.rules_of(&"-".repeat(16))), Rules::new(2, 8, 3));
}

#[test]
fn that_o_began_one_board_says_nothing_of_the_next() {
    let edits = [
        Edit::Clear,
        Edit::SetUp(true),
        Edit::Choose(Cell::new(0, 1)),
    ];
    let mut tab = Tab::at("#solve");
    for edit in edits {
        tab.paste("O---X---O");
        tab.edit(edit);
        assert_eq!(tab.rules_of("X-O------"), Rules::TIC_TAC_TOE);
    }
    let with_o = Rules::TIC_TAC_TOE.with_first(Player::O).unwrap();
    tab.edit(Edit::SetForm(with_o.into()));
    tab.edit(Edit::Clear);
    assert_eq!(tab.rules_of("X-O------"), with_o);
}

#[test]
fn an_impossible_board_stays_drawn_while_its_rules_change() {
    let mut tab = Tab::at("#solve");
    tab.paste("xx.\r\n...\r\n...");
    tab.resize("3", "4");
    assert_eq!(
        (tab.analysis.solve.cells()[1], tab.task()),
        (Some(Player::X), None)
    );
    assert!(tab.analysis.solve.position.is_err() && tab.analysis.solve.is_setting_up);
}

#[test]
fn under_gravity_a_piece_that_is_taken_out_lets_the_others_fall() {
    let mut tab = Tab::at("#rows=3&gravity=1&moves=111&show=solve");
    tab.edit(Edit::SetUp(true));
    tab.edit(Edit::Choose(inarow::Cell::new(1, 0)));
    assert_eq!(tab.analysis.solve.text, "---/X--/X--");
}

#[test]
fn a_link_opens_the_same_analysis_and_adds_no_game() {
    let mut tab = Tab::at("#solve");
    tab.paste("X-O------");
    tab.edit(Edit::Choose(inarow::Cell::new(2, 0)));
    let other = Tab::at(&tab.address());
    assert_eq!((other.position(), other.games().len()), (tab.position(), 0));
}

#[test]
fn solve_asks_which_way_up_a_board_is() {
    let mut tab = Tab::at("#solve");
    tab.paste("[[0,0,1,1,1,0,0],[0,0,2,2,0,0,0],[0,0,0,0,0,0,0],[0,0,0,0,0,0,0],[0,0,0,0,0,0,0],[0,0,0,0,0,0,0]]");
    assert_eq!(
        (tab.position(), tab.analysis.solve.readings().len()),
        (None, 2)
    );
    tab.analyse(super::Action::Edit(super::Edit::Take(0)));
    assert!(tab.position().unwrap().board().ends_with("--OO---/--XXX--"));
}

#[test]
fn a_review_that_ends_leaves_whoever_writes_a_comment_in_place() {
    let mut tab = Tab::at("#moves=a1b1a2b2a3&show=review");
    tab.play(crate::play::Action::Edit(crate::play::Edit::Comment(
        "Wh".into(),
    )));
    tab.work();
    assert!(tab.analysis.review.as_ref().unwrap().is_done && tab.table.is_at_main_end());
}

#[test]
fn a_block_that_was_missed_in_a_lost_game_is_shown_but_not_one_of_two() {
    for (moves, missed) in [
        ("a1b1a2c3a3", Some(3)),
        ("a1b1a2a3b2c3c2", None),
        ("b2a1a2c3c2", None),
    ] {
        let mut tab = Tab::at(&format!("#moves={moves}&show=review"));
        tab.work();
        let found = tab.analysis.review.as_ref().unwrap().missed_block();
        assert_eq!(found.map(|it| it.0), missed, "{moves}");
    }
}

#[test]
fn any_defence_looks_better_than_a_proved_loss() {
    let mut tab = Tab::at("#moves=a1b1&show=review");
    let review = Analyzer::new().review(tab.table.game(), &mut Budget::unlimited(), &mut |_| {});
    let mut review = review.unwrap();
    review.mistakes[0].better_value = Value::Estimate(0.4);
    tab.answer(Answer::Reviewed(review, Vec::new()), true);
    tab.click("c2");
    tab.answer(analysed(&[(tab.named("c2"), Value::Estimate(0.2))]), true);
    assert!(tab.analysis.has_found_better());
}
