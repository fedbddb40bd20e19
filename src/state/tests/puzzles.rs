use inarow::{Cell, Player};

use crate::state::{Action, Edit, Form, State};

impl State {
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
        self.request.clone().unwrap().position
    }
}

#[test]
fn a_flat_board_has_the_forms_size_if_it_can_and_otherwise_its_own() {
    let mut state = State::at("#solve");
    state.resize("2", "8");
    assert!(
        state
            .solve(&"-".repeat(16))
            .starts_with("#rows=2&cols=8&k=2")
    );
    assert!(
        state
            .solve(&"-".repeat(25))
            .starts_with("#rows=5&cols=5&k=5")
    );
}

#[test]
fn an_impossible_board_stays_drawn_while_its_rules_change() {
    let mut state = State::at("#solve");
    state.edit(Edit::Cycle(Cell::new(0, 0)));
    state.edit(Edit::Cycle(Cell::new(0, 1)));
    state.edit(Edit::SetForm(Form {
        exact: true,
        ..state.puzzle.form.clone()
    }));
    state.edit(Edit::Solve);
    assert!(state.error.is_some() && state.request.is_none());
    assert_eq!(state.puzzle.at(Cell::new(0, 1)), Some(Player::X));
}

#[test]
fn an_edit_cancels_the_search() {
    let mut state = State::at("#solve");
    state.solve("X-O------");
    state.edit(Edit::Cycle(Cell::new(1, 1)));
    assert_eq!(
        (state.puzzle.text.as_str(), state.task()),
        ("X-O/-X-/---", None)
    );
}

#[test]
fn a_board_pasted_on_the_page_is_solved() {
    let mut state = State::at("#solve");
    state.apply(Action::Open(b"x.o\r\n...\r\n...".to_vec()));
    assert!(
        state
            .request
            .unwrap()
            .position
            .ends_with("board=X-O/---/---")
    );
}
