use inarow::{Cell, Game, GameTree, NodeId, Player, Rules, WinReason};
use inarow_match::{Match, Refusal, Score};

use crate::{at, tree};

#[test]
fn a_finished_match_refuses_every_change_but_a_variation() {
    let mut resigned = at("#moves=a1b1");
    resigned.lose(Player::O, WinReason::Resignation).unwrap();
    for mut over in [at("#moves=a1b1a2b2a3"), resigned] {
        let before = (over.game().moves(), over.result());
        let refusals = [
            over.play(Cell::new(0, 2)),
            over.take_back(1),
            over.set_main_line(NodeId::default()),
            over.lose(Player::X, WinReason::Time),
            over.offer_draw(Player::X),
            over.abort(),
            over.set_seat(Player::X, '?'),
        ];
        assert_eq!(refusals, [Err(Refusal::GAME_OVER); 7]);
        assert!(over.add_variations(&tree("#moves=a1b1c3")));
        assert_eq!((over.tree().main_line().moves(), over.result()), before);
        assert_eq!(over.result().unwrap().winner(), Some(Player::X));
        assert_eq!((over.seats(), over.turn()), (&['X', 'O'][..], None));
    }
}

#[test]
fn moves_that_are_taken_back_stay_as_a_variation() {
    let mut open = at("#moves=b2a1c3a3");
    open.take_back(open.last_ply_of(Player::X).unwrap())
        .unwrap();
    assert_eq!(open.tree().main_line().moves(), "b2a1");
    assert_eq!(open.tree().variations().count(), 1);
    open.play(Cell::new(0, 1)).unwrap();
    assert_eq!(open.tree().main_line().moves(), "b2a1b3");
}

#[test]
fn a_line_that_goes_on_from_the_end_is_a_variation_too() {
    let mut open = at("#moves=a1b1");
    assert!(open.add_variations(&tree("#moves=a1b1a2b2a3")));
    assert!(!open.add_variations(&tree("#rows=4&moves=a1b1a2")));
    assert_eq!(open.tree().main_line().moves(), "a1b1");
    assert_eq!(open.turn(), Some(Player::X));
}

#[test]
fn in_a_rematch_everyone_moves_one_seat_and_keeps_their_wins() {
    let first = at("#rows=5&players=3&moves=a1");
    let (next, score) = (first.rematch(), Score(vec![9, 1, 2, 3]));
    assert_eq!(next.seats(), ['O', 'T', 'X']);
    assert_eq!(*next.game(), Game::new(first.rules()));
    for player in first.rules().each_player() {
        let seat = first.seat_in_rematch(player);
        assert_eq!(next.seat(seat), first.seat(player));
        assert_eq!(
            first.score_in_rematch(score.clone()).wins(seat),
            score.wins(player)
        );
    }
    assert_eq!(first.score_in_rematch(score).draws(), 9);
}

#[test]
fn with_the_same_marks_the_start_goes_round_unless_the_rules_fix_it() {
    let mut next = at("#rows=5&players=3&first=2");
    for first in [3, 1, 2] {
        next = next.rematch_with_same_marks().unwrap();
        assert_eq!(next.rules().first().number(), first);
    }
    let renju = Match::new(GameTree::new(&Game::new(Rules::RENJU)), |_| ());
    assert!(renju.rematch_with_same_marks().is_none());
}
