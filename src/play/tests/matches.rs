use inarow::{GameResult, Level, Player, Rules, Seat};
use inarow_match::{Choice, SetupError, Terms};
use inarow_worker::{Answer, Task};

use crate::app::Action;
use crate::app::tests::tab::Tab;
use crate::play::Action::{Choose, Draw, Rematch, Resign};
use crate::play::form;
use crate::words::Problem;

const SWAP2: &str = "#rows=15&k=5&opening=swap2";

fn name(tab: &mut Tab, names: [&str; 2]) {
    let names = names.map(|it| Some(it.to_owned()).filter(|it| !it.is_empty()));
    tab.set_up(|setup| setup.names = names.into());
}

#[test]
fn the_computer_chooses_a_colour_and_the_score_follows_the_person() {
    let mut tab = Tab::at(&format!("{SWAP2}&seats=person,hard"));
    name(&mut tab, ["one", ""]);
    tab.click("h8 h9");
    tab.apply(Action::Undo);
    assert_eq!((tab.moves().as_str(), tab.task()), ("h8", None));
    tab.click("h9 h10 a1");
    assert_eq!(
        (tab.moves().as_str(), tab.task()),
        ("h8h9h10", Some(Task::Swap2Side))
    );
    tab.answer(Answer::Side(Some(Player::X)), true);
    let mut tab = tab.reloaded();
    assert_eq!((tab.seats().as_str(), tab.task()), ("hard,person", None));
    tab.play(Resign(Player::O));
    assert_eq!(tab.points(), [1, 0, 0]);
    assert!(
        tab.sgf().contains("PB[inarow 7]PW[one]RE[B+R"),
        "{}",
        tab.sgf()
    );
    tab.new_game();
    assert_eq!(
        (tab.seats().as_str(), tab.points()),
        ("person,hard", [0, 1, 0])
    );
    assert_eq!(tab.library.settings().name, "one");
}

#[test]
fn the_computer_opens_and_undo_stops_at_the_choice() {
    let mut tab = Tab::at(&format!("{SWAP2}&seats=hard,person"));
    assert_eq!(tab.task(), Some(Task::Swap2Stones));
    tab.answer(
        Answer::Stones(["h8", "h9", "h10"].map(|it| tab.named(it)).into()),
        true,
    );
    assert_eq!((tab.task(), tab.table.turn_before()), (None, None));
    tab.play(Choose(Choice::More));
    tab.click("a1 a2");
    tab.answer(Answer::Side(Some(Player::O)), true);
    assert_eq!(
        (tab.seats().as_str(), tab.task()),
        ("person,hard", Some(Task::Move(Level::Hard)))
    );
    tab.apply(Action::Undo);
    assert_eq!(tab.games(), ["h8h9h10a1a2"]);
}

#[test]
fn a_link_goes_on_with_its_terms_or_names_what_is_wrong() {
    let mut tab = Tab::at(&format!("{SWAP2}&clock=300,5"));
    tab.click("h8 h9 h10");
    tab.play(Choose(Choice::More));
    let other = Tab::at(&tab.table.link().to_string());
    assert_eq!(other.table.played().link(), tab.table.played().link());
    let wrong = Tab::at("#clock=5");
    assert_eq!(wrong.problem, Some(Problem::LinkedTerms(SetupError::Clock)));
}

#[test]
fn names_and_terms_outlast_a_reload_before_the_first_move_and_another_game() {
    let mut tab = Tab::at("#rows=15&k=5");
    let (clock, swap2) = ("180,2".parse().ok(), true);
    tab.set_up(|setup| setup.terms = Terms { clock, swap2 });
    name(&mut tab, ["", "two"]);
    for tab in [tab.reloaded(), tab.another("")] {
        assert_eq!(tab.table.played().terms(), Terms { clock, swap2 });
        assert_eq!(
            tab.table.played().tree().names(),
            [None, Some("two".into())]
        );
        assert!(tab.games().is_empty());
    }
    tab.set_rules(Rules::CONNECT_FOUR);
    assert_eq!(
        tab.table.played().terms(),
        Terms {
            clock,
            swap2: false
        }
    );
}

#[test]
fn people_with_names_change_colours_and_take_their_wins_along() {
    let mut tab = Tab::at("#rows=15&k=5");
    name(&mut tab, ["one", "two"]);
    tab.click("a1 a2");
    tab.play(Resign(Player::O));
    tab.play(Rematch(None));
    assert_eq!(tab.table.played().tree().names()[1].as_deref(), Some("one"));
    assert_eq!(tab.points(), [0, 1, 0]);
    name(&mut tab, ["three", "one"]);
    assert_eq!(tab.points(), [0, 0, 0]);
}

#[test]
fn the_computer_answers_the_offer_of_a_draw() {
    let mut tab = Tab::at("#moves=b2a1&seats=person,best");
    for (agrees, result) in [(false, None), (true, Some(GameResult::AgreedDraw))] {
        tab.play(Draw(Player::X));
        assert_eq!(tab.task(), Some(Task::Draw(Player::O)));
        tab.answer(Answer::Draw(agrees), true);
        let task = (!agrees).then_some(Task::Ponder);
        assert_eq!((tab.table.played().result(), tab.task()), (result, task));
    }
    assert_eq!(tab.points(), [0, 0, 1]);
}

#[test]
fn the_form_starts_from_the_position_only_where_it_says_so() {
    let tab = Tab::at("#rows=15&k=5&moves=h8h9&seats=person,hard");
    let form = form::Form::of(&tab.table, &tab.library);
    assert!(form.position().is_none());
    let friend = form
        .with(vec![Seat::Person; 2])
        .changed(|it| it.elsewhere = Some(1));
    let sent = |form: &form::Form, chance| {
        let setup = form.setup(chance).unwrap();
        (setup.game.moves(), setup.you.unwrap().number())
    };
    assert_eq!(sent(&friend, 0), ("h8h9".into(), 2));
    assert_eq!(
        sent(&friend.changed(|it| it.from_position = false), 0),
        (String::new(), 2)
    );
    assert_eq!(
        [6, 7].map(|chance| sent(&friend.changed(|it| it.is_random = true), chance).1),
        [1, 2]
    );
    let (clock, swap2) = (None, true);
    let swap2 = friend.changed(|it| it.terms = Terms { clock, swap2 }.into());
    assert_eq!(sent(&swap2, 0), (String::new(), 1));
}

#[test]
fn another_tab_does_not_give_your_name_to_the_computer() {
    let mut tab = Tab::at(&format!("{SWAP2}&seats=person,hard"));
    name(&mut tab, ["one", ""]);
    tab.click("h8 h9 h10");
    let mut other = tab.another("#games");
    tab.answer(Answer::Side(Some(Player::X)), true);
    other.listen();
    tab.listen();
    assert_eq!(
        tab.table.played().tree().names(),
        [None, Some("one".into())]
    );
}

#[test]
fn a_link_with_other_terms_or_choices_is_another_game() {
    let mut tab = Tab::at(&format!("{SWAP2}&moves=h8h9h10"));
    tab.visit(&format!("{SWAP2}&moves=h8h9h10&swap=O"));
    assert_eq!((tab.table.step(), tab.games().len()), (None, 2));
    tab.visit(&format!("{}&clock=60,0", tab.address()));
    assert!(tab.table.played().clock().is_some());
    let address = tab.address();
    let mut other = Tab::at("");
    other
        .state
        .library
        .import_records([address.parse().unwrap()]);
    other.visit(&address);
    assert_eq!(other.games().len(), 1);
}

#[test]
fn a_line_beyond_the_opening_stays_a_variation() {
    let mut tab = Tab::at(&format!("{SWAP2}&moves=h8h9&seats=person,hard"));
    let line = inarow::Game::from_moves("h8h9h10", Rules::GOMOKU).unwrap();
    tab.state.table.add_variation(&mut tab.state.library, &line);
    tab.listen();
    tab.answer_move("a1");
    assert_eq!((tab.work.outage, tab.games()), (None, vec!["h8h9".into()]));
}
