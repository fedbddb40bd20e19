//! The games in which marks leave, lines lose, boards close or a player moves twice.

use inarow::{Game, MoveError, PositionError, ReadError, Rules, Variant};
use inarow_worker::Task;

use super::tab::Tab;
use crate::analysis::{self, Edit};
use crate::app::Action;
use crate::controls::Form;
use crate::play;
use crate::preset::Preset;
use crate::words::Problem;

#[test]
fn each_preset_has_a_legal_sample_and_a_game_that_a_reload_keeps() {
    for Preset { rules, sample, .. } in Preset::all() {
        let game = Game::from_moves(sample, rules).unwrap();
        let mut tab = Tab::at("#seats=person,person");
        tab.set_rules(rules);
        for &cell in game.history() {
            tab.apply(Action::Choose(cell));
        }
        assert_eq!(tab.reloaded().table.game(), &game, "{sample}");
    }
}

#[test]
fn the_form_gives_valid_rules_for_each_variant_from_each_preset() {
    for preset in Preset::all() {
        for &variant in Variant::ALL {
            let rules = Form::from(preset.rules).with_variant(variant).rules();
            assert_eq!(rules.map(Rules::variant), Ok(variant), "{}", preset.name);
        }
    }
}

#[test]
fn undo_and_redo_against_the_computer_go_by_whole_turns() {
    let mut tab = Tab::at("#variant=connect6&seats=person,easy");
    tab.click("j10");
    for name in ["a1", "a2"] {
        tab.answer_move(name);
    }
    tab.click("k10");
    tab.apply(Action::Undo);
    assert_eq!(tab.moves(), "j10a1a2");
    tab.click("k10 l10");
    for name in ["a3", "a4"] {
        tab.answer_move(name);
    }
    tab.apply(Action::Undo);
    assert_eq!((tab.moves().as_str(), tab.task()), ("j10a1a2", None));
    tab.play(play::Action::Redo);
    assert_eq!(tab.moves(), "j10a1a2k10l10a3a4");
}

#[test]
fn between_people_undo_takes_back_one_stone() {
    let mut tab = Tab::at("#variant=connect6&moves=j10a1a2");
    tab.apply(Action::Undo);
    assert_eq!(tab.moves(), "j10a1");
}

#[test]
fn a_move_in_the_wrong_small_board_is_explained() {
    let mut tab = Tab::at("#variant=ultimate&moves=e4e1d3a8b6e8d5c5g5b5d4a2a4b2d6a9a7c2");
    for (names, cell, why) in [
        ("i9", "i9", MoveError::OtherBoard),
        ("h5 e5", "e5", MoveError::ClosedBoard),
    ] {
        tab.click(names);
        assert_eq!(tab.problem, Some(Problem::Refused(cell.into(), why)));
    }
}

#[test]
fn solve_takes_moves_where_a_board_gives_no_position() {
    let mut tab = Tab::at("#solve");
    let mut edit = |edit| {
        tab.analyse(analysis::Action::Edit(edit));
        tab.analysis.solve_position().map(Game::moves)
    };
    let moves = |moves: &str| Some(moves.to_owned());
    assert_eq!(edit(Edit::SetForm(Rules::VANISHING.into())), moves(""));
    assert_eq!(edit(Edit::Type("b2 a".into())), None);
    assert_eq!(edit(Edit::Type("b2 a1".into())), moves("b2a1"));
    assert_eq!(edit(Edit::Choose(inarow::Cell::new(0, 0))), moves("b2a1a3"));
    assert_eq!(edit(Edit::SetUp(false)), moves("b2a1a3"));
    assert_eq!(edit(Edit::SetUp(true)), moves("b2a1a3"));
    assert_eq!(edit(Edit::Type("X--/-O-/---".into())), None);
    assert_eq!(edit(Edit::Clear), moves(""));
}

#[test]
fn a_link_with_only_a_board_is_refused_where_that_gives_no_position() {
    let error = PositionError::NeedsMoves(Variant::Vanishing);
    assert_eq!(
        Tab::at("#variant=vanishing&board=X--------").problem,
        Some(Problem::Link(ReadError::Position(error)))
    );
}

#[test]
fn games_are_counted_in_misere_but_not_with_vanishing_marks() {
    for (variant, is_counted) in [("misere", true), ("vanishing", false)] {
        let mut tab = Tab::at(&format!("#variant={variant}&show=analysis"));
        tab.analyse(analysis::Action::SetCounts(true));
        assert_eq!(tab.task() == Some(Task::Count), is_counted);
    }
}
