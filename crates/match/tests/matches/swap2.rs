use inarow::{Cell, Player};
use inarow_match::Choice::{More, O, X};
use inarow_match::{Match, Refusal, Score, Step};

use crate::{at, play};

fn proposed() -> Match<char> {
    let mut played = at("#rows=15&k=5&opening=swap2");
    played.set_name(Player::X, Some("opener".into()));
    for name in ["h8", "h9", "h10"] {
        let place = Some(Step::Place { stones: 3 });
        assert_eq!((played.turn(), played.step()), (Some(Player::X), place));
        assert_eq!(played.choose(O), Err(Refusal::NoSuchChoice));
        play(&mut played, name);
    }
    played
}

#[test]
fn each_choice_gives_the_colours_and_white_moves_next() {
    for (choices, seats) in [
        (&[O][..], ['X', 'O']),
        (&[X], ['O', 'X']),
        (&[More, X], ['X', 'O']),
        (&[More, O], ['O', 'X']),
    ] {
        let mut played = proposed();
        for (&choice, chooser) in choices.iter().zip([Player::O, Player::X]) {
            let may_add = chooser == Player::O;
            let step = Some(Step::Choose { may_add });
            assert_eq!((played.turn(), played.step()), (Some(chooser), step));
            assert_eq!(played.play(Cell::new(0, 0)), Err(Refusal::ChoiceIsDue));
            played.choose(choice).unwrap();
            if choice == More {
                play(&mut played, "a1");
                assert_eq!(played.turn(), Some(Player::O));
                play(&mut played, "a2");
                assert_eq!(played.choose(More), Err(Refusal::NoSuchChoice));
            }
        }
        assert_eq!((played.turn(), played.step()), (Some(Player::O), None));
        assert_eq!(played.seats(), seats);
        let named = played.tree().names().iter().position(Option::is_some);
        assert_eq!(seats[named.unwrap()], 'X');
        let placers: String = played.movers().map(|it| played.seat(it)).collect();
        assert!("XXXOO".starts_with(&placers));

        let again = at(&played.link().to_string());
        assert_eq!(
            (again.link(), again.is_swapped()),
            (played.link(), played.is_swapped())
        );

        // Whoever chose first opens the rematch, and both take their wins along.
        let (next, score) = (played.rematch(), Score(vec![0, 1, 2]));
        assert_eq!(
            (next.seats(), next.step()),
            (&['O', 'X'][..], Some(Step::Place { stones: 3 }))
        );
        let seat = played.seat_in_rematch(Player::X);
        assert_eq!(
            (*next.seat(seat), played.score_in_rematch(score).wins(seat)),
            (seats[0], 1)
        );
    }
}

#[test]
fn the_stones_that_a_choice_was_about_stay() {
    let mut played = proposed();
    assert_eq!(played.last_ply_of(Player::X), Some(0));
    played.choose(O).unwrap();
    assert_eq!(played.last_ply_of(Player::X), None);
    play(&mut played, "a1");
    assert_eq!(played.take_back(2), Err(Refusal::MovesStay));
    assert_eq!(played.game().history().len(), 4);
    assert_eq!(played.take_back(3), Ok(()));
}

#[test]
fn no_line_leads_past_a_choice() {
    let mut played = proposed();
    played.add_variations(&crate::tree("#rows=15&k=5&moves=h8h9h10a1"));
    let beyond = played
        .tree()
        .moves_from(played.tree().node())
        .next()
        .unwrap();
    assert_eq!(played.set_main_line(beyond.to), Err(Refusal::ChoiceIsDue));
}
