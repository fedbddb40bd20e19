use inarow::{GameResult, Player, WinReason};
use inarow_match::{Refusal, Score};

use crate::{at, play};

const X: Player = Player::X;
const O: Player = Player::O;
const BY: WinReason = WinReason::Resignation;

#[test]
fn among_three_whoever_resigns_loses_and_the_others_play_on() {
    let mut three = at("#rows=5&players=3&moves=a1");
    three.lose(O, BY).unwrap();
    assert_eq!((three.result(), three.turn()), (None, Player::new(3)));
    assert_eq!(
        [three.lose(O, BY), three.offer_draw(O)],
        [Err(Refusal::HasLeft); 2]
    );
    play(&mut three, "b1 c1");
    assert_eq!(three.take_back(0), Err(Refusal::MovesStay));
    assert!(three.link().to_string().ends_with("&moves=a1b1c1&left=2@1"));
    assert_eq!(three.rematch().remaining().count(), 3);
    three.lose(X, BY).unwrap();
    assert_eq!(three.result().unwrap().winner(), Player::new(3));
}

#[test]
fn a_draw_needs_everyone_who_remains() {
    let mut four = at("#rows=5&players=4");
    four.lose(X, BY).unwrap();
    for number in [2, 2, 3, 4] {
        assert_eq!(four.result(), None);
        four.offer_draw(Player::new(number).unwrap()).unwrap();
    }
    assert_eq!(
        (four.result(), four.draw_offers().count()),
        (Some(GameResult::AgreedDraw), 0)
    );
}

#[test]
fn an_offer_stands_until_it_is_declined_or_the_other_moves() {
    let mut played = at("#");
    played.offer_draw(X).unwrap();
    play(&mut played, "a1");
    assert!(played.draw_offers().eq([X]));
    play(&mut played, "b1");
    played.offer_draw(O).unwrap();
    assert!(played.draw_offers().eq([O]));
    played.decline_draw();
    played.offer_draw(X).unwrap();
    assert_eq!(played.result(), None);
}

#[test]
fn a_match_that_someone_never_started_can_end_with_no_result() {
    let mut played = at("#moves=a1b1");
    play(&mut played, "c1");
    let (mut aborted, mut score) = (played.clone(), Score::nil(2));
    aborted.abort().unwrap();
    score.add(aborted.result().unwrap());
    assert!(score.is_nil());
    play(&mut played, "a2");
    assert_eq!(played.abort(), Err(Refusal::HasBegun));
}
