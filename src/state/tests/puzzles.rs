use inarow::{Cell, Player};

use super::Tab;
use crate::state::{Action, Edit, Form};

impl Tab {
    fn edit(&mut self, edit: Edit) {
        self.apply(Action::Puzzle(edit));
    }

    fn resize(&mut self, rows: &str, cols: &str) {
        let (rows, cols) = (rows.to_owned(), cols.to_owned());
        self.edit(Edit::SetForm(Form {
            rows,
            cols,
            ..self.puzzle.form.clone()
        }));
    }

    /// The link that is sent to be solved.
    fn solve(&mut self, text: &str) -> String {
        self.edit(Edit::Type(text.to_owned()));
        self.edit(Edit::Solve);
        inarow::Link::new(self.request.as_ref().unwrap().game.clone(), &[]).to_string()
    }
}

#[test]
fn a_flat_board_has_the_forms_size_if_it_can_and_otherwise_its_own() {
    let mut tab = Tab::at("#solve");
    tab.resize("2", "8");
    assert!(tab.solve(&"-".repeat(16)).starts_with("#rows=2&cols=8&k=2"));
    assert!(tab.solve(&"-".repeat(25)).starts_with("#rows=5&cols=5&k=5"));
}

#[test]
fn an_impossible_board_stays_drawn_while_its_rules_change() {
    let mut tab = Tab::at("#solve");
    tab.edit(Edit::Cycle(Cell::new(0, 0)));
    tab.edit(Edit::Cycle(Cell::new(0, 1)));
    tab.edit(Edit::SetForm(Form {
        exact: true,
        ..tab.puzzle.form.clone()
    }));
    tab.edit(Edit::Solve);
    assert!(tab.problem.is_some() && tab.request.is_none());
    assert_eq!(tab.puzzle.at(Cell::new(0, 1)), Some(Player::X));
}

#[test]
fn an_edit_cancels_the_search() {
    let mut tab = Tab::at("#solve");
    tab.solve("X-O------");
    tab.edit(Edit::Cycle(Cell::new(1, 1)));
    assert_eq!(
        (tab.puzzle.text.as_str(), tab.task()),
        ("X-O/-X-/---", None)
    );
}

#[test]
fn a_board_pasted_on_the_page_is_solved() {
    let mut tab = Tab::at("#solve");
    tab.apply(Action::Open(b"x.o\r\n...\r\n...".to_vec()));
    assert_eq!(tab.request.as_ref().unwrap().game.board(), "X-O/---/---");
}
