use crate::state::{Action, State};
use crate::stored::{self, Theme, Unreadable};

const VERSION_1: &str = include_str!("../../../tests/page/stored-v1.json");

fn returning(fragment: &str) -> State {
    State::new(stored::read(VERSION_1).map(Some), fragment)
}

#[test]
fn version_1_is_read_and_written_back_whole() {
    let state = returning("");
    assert_eq!(
        (state.moves().as_str(), state.points()),
        ("4453", [3, 2, 1])
    );
    assert_eq!(state.settings.theme, Some(Theme::Dark));
    let json = |text| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&state.saved()), json(VERSION_1));
}

#[test]
fn data_that_disagrees_with_itself_is_damaged() {
    for (from, to) in [
        ("\"ply\": 4", "\"ply\": 7"),
        ("[1, 3, 2]", "[1, 3]"),
        ("null", "3"),
        ("445362", "445368"),
        ("\"version\": 1", "\"version\": 0"),
        ("dark", "sepia"),
        ("{", ""),
    ] {
        let read = stored::read(&VERSION_1.replace(from, to));
        assert_eq!(read.err(), Some(Unreadable::Damaged), "{to}");
    }
    assert_eq!(
        stored::read("{\"version\":2}").err(),
        Some(Unreadable::Newer)
    );
}

#[test]
fn the_games_own_address_is_not_a_visit() {
    let state = returning(&returning("").fragment());
    assert!(state.shelved.is_none());
    assert_eq!(state.points(), [3, 2, 1]);
}

#[test]
fn only_a_persons_move_makes_a_link_the_saved_game() {
    let saved = returning("").saved();
    let mut state = returning("#moves=b2&seats=person,easy");
    state.answer_move("a1");
    state.apply(Action::Undo);
    state.apply(Action::NewGame);
    state.apply(Action::Visit("#rows=4&moves=b2".to_owned()));
    state.click("b2");
    assert_eq!(state.saved(), saved);
    state.click("d4");
    assert_eq!(state.reloaded("").moves(), "b2d4");
}

#[test]
fn a_bad_link_or_record_leaves_the_game_as_it_was() {
    for action in [
        Action::Visit("#k=9".to_owned()),
        Action::Open(b"(;B[zz".to_vec()),
    ] {
        let mut state = returning("");
        state.apply(action);
        assert!(state.error.is_some());
        assert_eq!(state.fragment(), returning("").fragment());
    }
}
