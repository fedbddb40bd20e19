use inarow::{Player, Rules};

use super::Tab;
use crate::state::{Action, Edit, Form};

impl Tab {
    fn edit(&mut self, edit: Edit) {
        self.apply(Action::Edit(edit));
    }

    fn resize(&mut self, rows: &str, cols: &str) {
        let (rows, cols) = (rows.to_owned(), cols.to_owned());
        self.edit(Edit::SetForm(Form {
            rows,
            cols,
            ..self.board.form.clone()
        }));
    }

    fn rules_of(&mut self, text: &str) -> Rules {
        self.edit(Edit::Type(text.to_owned()));
        self.request.as_ref().unwrap().game.rules()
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
fn an_impossible_board_stays_drawn_while_its_rules_change() {
    let mut tab = Tab::at("#solve");
    tab.paste("xx.\r\n...\r\n...");
    tab.resize("3", "4");
    assert_eq!((tab.board.cells()[1], tab.task()), (Some(Player::X), None));
    assert!(tab.board.position.is_err() && tab.board.is_setting_up);
}

#[test]
fn under_gravity_a_piece_that_is_taken_out_lets_the_others_fall() {
    let mut tab = Tab::at("#rows=3&gravity=1&moves=111&show=solve");
    tab.edit(Edit::SetUp(true));
    tab.edit(Edit::Choose(inarow::Cell::new(1, 0)));
    assert_eq!(tab.board.text, "---/X--/X--");
}

#[test]
fn a_link_opens_the_same_analysis_and_adds_no_game() {
    let mut tab = Tab::at("#solve");
    tab.paste("X-O------");
    tab.edit(Edit::Choose(inarow::Cell::new(2, 0)));
    let other = Tab::at(&tab.fragment());
    assert_eq!((other.position(), other.games().len()), (tab.position(), 0));
}
