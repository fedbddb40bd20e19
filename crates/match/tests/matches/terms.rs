use inarow::Player;
use inarow_match::{Choice, Match, SetupError, read_name};

use crate::{at, play};

#[test]
fn a_link_with_impossible_terms_is_refused_with_the_cause() {
    for (link, error) in [
        ("#clock=0,5", SetupError::Clock),
        ("#clock=10801,0", SetupError::Clock),
        ("#clock=60,181", SetupError::Clock),
        ("#clock=60", SetupError::Clock),
        ("#clock=-1,0", SetupError::Clock),
        ("#rows=15&k=5&opening=swap", SetupError::Opening),
        ("#opening=swap2", SetupError::Swap2Rules),
        (
            "#rows=15&k=5&players=3&opening=swap2",
            SetupError::Swap2Rules,
        ),
        (
            "#rows=15&k=5&opening=swap2&moves=a1a2a3a4",
            SetupError::Swap2Position,
        ),
        (
            "#rows=15&k=5&opening=swap2&moves=a1a2&swap=O",
            SetupError::Swap2Position,
        ),
        (
            "#rows=15&k=5&opening=swap2&moves=a1a2a3&swap=O,X",
            SetupError::Choices,
        ),
        ("#rows=15&k=5&swap=O", SetupError::Choices),
    ] {
        let read = Match::from_link(&link.parse().unwrap(), drop);
        assert_eq!(read.err(), Some(error), "{link}");
    }
}

#[test]
fn the_state_is_stored_whole_and_must_fit_its_game() {
    let mut played = at("#rows=15&k=5&clock=300,5&opening=swap2");
    play(&mut played, "h8 h9 h10");
    played.choose(Choice::X).unwrap();
    played.spend(1_234, 0);
    played.offer_draw(Player::O).unwrap();
    let stored = serde_json::to_string(played.state()).unwrap();
    let read = |link| at(link).with_state(serde_json::from_str(&stored).unwrap());
    let same = read("#rows=15&k=5&moves=h8h9h10").unwrap();
    assert_eq!(
        (same.state(), same.running()),
        (played.state(), Some(Player::O))
    );
    assert!(read("#rows=15&k=5").is_err() && read("#rows=15&k=5&players=3").is_err());
}

#[test]
fn a_name_is_trimmed_and_has_at_most_30_characters() {
    assert_eq!(read_name(" <b>\n"), Ok(Some("<b>".into())));
    assert_eq!(read_name("\u{3000}"), Ok(None));
    assert!(read_name(&"棋".repeat(30)).is_ok());
    for wrong in ["棋".repeat(31), "a\nb".into()] {
        assert_eq!(read_name(&wrong), Err(SetupError::Name));
    }
}
