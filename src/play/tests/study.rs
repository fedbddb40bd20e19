use crate::app::tests::tab::Tab;
use crate::play::Action;
use crate::play::Edit::{self, Comment, Delete, Promote, Undo};

impl Tab {
    fn study(&mut self, edit: Edit) {
        self.play(Action::Edit(edit));
    }
}

/// A game of Gomoku that goes on, looking at the first move of a variation of two.
fn in_variation() -> Tab {
    let mut tab = Tab::at("#rows=15&k=5&moves=h8h9i8&show=moves");
    tab.step_to(1);
    tab.click("i9 j10");
    tab.step_to(2);
    tab
}

#[test]
fn comments_and_variations_survive_a_reload_and_sgf() {
    let mut tab = in_variation();
    let text = "Better: [i9] \\ <b>三々</b>\n\nsecond; (paragraph)";
    tab.study(Comment("first".into()));
    tab.study(Comment(text.into()));
    let record = crate::table::to_record(tab.reloaded().table.played(), inarow::RecordFormat::Sgf);
    let mut elsewhere = Tab::at("");
    elsewhere.paste(&record.unwrap().0);
    elsewhere.state.table.look_at(tab.table.game().history());
    assert_eq!(elsewhere.table.timeline().tree().comments(), [text]);
    assert_eq!(elsewhere.sgf(), tab.sgf());
    tab.study(Comment(String::new()));
    assert!(!tab.sgf().contains("C["));
}

#[test]
fn deleting_and_promoting_are_undone_in_turn() {
    let mut tab = in_variation();
    let before = tab.sgf();
    tab.study(Promote);
    assert_eq!(
        (tab.games(), tab.moves()),
        (vec!["h8i9j10".into()], "h8i9".into())
    );
    tab.state.table.look_at(&[tab.named("h8"), tab.named("h9")]);
    tab.study(Delete);
    assert_eq!(tab.variations(), ["i9"]);
    tab.study(Delete);
    assert_eq!(tab.games(), ["h8i9j10"]);
    tab.study(Undo);
    tab.study(Undo);
    assert_eq!((tab.reloaded().sgf(), tab.moves()), (before, "h8i9".into()));
    assert!(!tab.table.can_undo_edit());
}

#[test]
fn a_finished_game_stays_and_undo_takes_its_promoted_copy_away() {
    let mut tab = Tab::at("#moves=a1b1a2b2a3&show=moves");
    tab.step_to(4);
    tab.click("c3");
    tab.step_to(4);
    tab.click("c1");
    tab.study(Delete);
    tab.state
        .table
        .look_at(&["a1", "b1", "a2", "b2", "c3"].map(|it| Tab::at("").named(it)));
    tab.study(Promote);
    assert_eq!(tab.games(), ["a1b1a2b2c3", "a1b1a2b2a3"]);
    tab.study(Undo);
    tab.study(Undo);
    assert_eq!(tab.moves(), "a1b1a2b2c1");
    assert_eq!(tab.reloaded().games(), ["a1b1a2b2a3"]);
}

#[test]
fn another_tab_does_not_bring_back_what_was_deleted_or_rewritten() {
    let mut tab = in_variation();
    tab.step_to(1);
    tab.study(Comment("old".into()));
    let mut other = tab.reloaded();
    tab.study(Comment("new".into()));
    tab.step_to(2);
    tab.study(Delete);
    let wanted = tab.sgf();
    other.listen();
    tab.listen();
    assert_eq!((other.sgf(), tab.sgf()), (wanted.clone(), wanted.clone()));
    assert!(
        !wanted.contains("old") && tab.variations() == ["h9"],
        "{wanted}"
    );
}

#[test]
fn undo_never_takes_away_what_came_after_the_edit() {
    let mut tab = in_variation();
    tab.study(Delete);
    tab.step_to(3);
    tab.click("j8");
    tab.study(Undo);
    assert_eq!(tab.games(), ["h8h9i8j8"]);
}

#[test]
fn a_game_that_goes_on_from_a_better_move_counts_for_nothing() {
    let mut tab = Tab::at("#moves=a1b1a2&seats=person,best");
    tab.play(Action::PlayFrom(tab.table.game().clone().into()));
    tab.answer_move("b2");
    tab.click("a3");
    assert_eq!(
        (tab.points(), tab.library.level_beaten(tab.table.rules())),
        ([0, 0, 0], None)
    );
}
