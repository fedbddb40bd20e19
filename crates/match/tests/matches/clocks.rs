use inarow::{GameResult, Player, WinReason};
use inarow_match::{Choice, Match};

use crate::{at, play};

const X: Player = Player::X;
const O: Player = Player::O;

fn ms(played: &Match<char>) -> Vec<u64> {
    played.clock().unwrap().ms()
}

#[test]
fn clocks_start_once_each_player_has_had_a_whole_turn() {
    for (link, turns, first) in [
        ("#clock=60,5", "a1 b1", X),
        ("#rows=5&players=3&clock=60,5", "a1 b1 c1", X),
        ("#variant=connect6&clock=60,5", "a1 b1 c1", X),
        ("#rows=5&moves=e5d5e4&clock=60,5", "a1 b1", O),
    ] {
        let mut played = at(link);
        for name in turns.split(' ') {
            assert_eq!((played.spend(90_000, 0), played.running()), (None, None));
            play(&mut played, name);
        }
        assert_eq!(played.running(), Some(first), "{link}");
        assert!(ms(&played).iter().all(|&it| it == 60_000), "{link}");
    }
}

#[test]
fn the_increment_comes_after_a_turn_and_not_after_each_stone() {
    let mut played = at("#variant=connect6&clock=60,5");
    play(&mut played, "a1 b1 c1");
    played.spend(7_000, 0);
    play(&mut played, "d1");
    assert_eq!(ms(&played), [53_000, 60_000]);
    play(&mut played, "e1");
    assert_eq!(
        (ms(&played), played.running()),
        (vec![58_000, 60_000], Some(O))
    );
}

#[test]
fn a_player_loses_with_the_last_millisecond() {
    let mut played = at("#clock=1,9");
    play(&mut played, "a1 b1");
    assert_eq!((played.spend(999, 0), played.spend(1, 0)), (None, Some(X)));
    let by = WinReason::Time;
    assert_eq!(played.result(), Some(GameResult::Win { player: O, by }));
    assert_eq!((ms(&played), played.running()), (vec![0, 1_000], None));
}

#[test]
fn delay_is_forgiven_from_a_quota_that_moves_refill() {
    // A minute earns 390 ms a move, and the quota holds three times that.
    let mut played = at("#rows=9&clock=60,0");
    play(&mut played, "a1 a2");
    let mut forgiven = Vec::new();
    for turns in ["b1 b2", "c1 c2", "d1 d2", "e1 e2"] {
        let before = ms(&played)[0];
        assert_eq!(played.clock().unwrap().time_left(X, 0), before);
        let longest = played.clock().unwrap().time_left(X, 5_000);
        played.spend(5_000, 5_000);
        forgiven.push(ms(&played)[0] + 5_000 - before);
        assert_eq!(Some(&(longest - before)), forgiven.last());
        play(&mut played, turns);
    }
    assert_eq!(forgiven, [1_000, 560, 390, 390]);
}

#[test]
fn no_delay_gives_time() {
    let mut played = at("#clock=600,0");
    play(&mut played, "a1 b1");
    played.spend(10, 900);
    assert_eq!(ms(&played), [600_000; 2]);
}

#[test]
fn a_takeback_gives_no_time_back() {
    let mut played = at("#clock=60,0");
    play(&mut played, "a1 b1");
    played.spend(4_000, 0);
    play(&mut played, "c1");
    played.take_back(2).unwrap();
    assert_eq!(
        (ms(&played), played.running()),
        (vec![56_000, 60_000], Some(X))
    );
}

#[test]
fn among_three_the_others_play_on_with_all_their_time() {
    let mut played = at("#rows=5&players=3&clock=1,0");
    play(&mut played, "a1 b1 c1");
    assert_eq!(played.spend(5_000, 0), Some(X));
    assert_eq!(
        (ms(&played), played.running()),
        (vec![0, 1_000, 1_000], Some(O))
    );
}

#[test]
fn time_goes_with_a_player_who_changes_colour() {
    let mut played = at("#rows=15&k=5&clock=60,0&opening=swap2");
    play(&mut played, "h8 h9 h10");
    played.choose(Choice::More).unwrap();
    play(&mut played, "a1 a2");
    played.spend(8_000, 0);
    played.choose(Choice::O).unwrap();
    assert_eq!(
        (ms(&played), played.running()),
        (vec![60_000, 52_000], Some(O))
    );
}
