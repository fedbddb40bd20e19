//! Taking a seat, giving it up, and moving it.

use inarow_protocol::Join;

use super::*;

/// The game as a visitor sees it, with O's seat free.
fn invitation(moves: &str, version: u32) -> Snapshot {
    Snapshot {
        you: None,
        seats: vec![Presence::Connected, Presence::Free],
        ..snapshot(moves, version)
    }
}

fn as_player(you: Option<u8>, moves: &str, version: u32) -> Snapshot {
    Snapshot {
        you,
        ..snapshot(moves, version)
    }
}

fn joining(name: Option<&str>, player: Option<u8>, key: Option<&str>) -> Call {
    let (name, key) = (name.map(Into::into), key.map(Into::into));
    asking(Wish::Join(Join { name, player, key }))
}

#[test]
fn opening_an_invitation_takes_no_seat_and_stores_nothing() {
    let mut tab = Tab::at("#moves=a1&seats=person,person");
    tab.visit("#friend=abc).");
    assert_eq!((tab.fragment(), tab.position()), (None, None));
    tab.push(invitation("b2", 1));
    assert_eq!((tab.calling(), tab.moves().as_str()), (None, "b2"));
    assert_eq!(
        (tab.games(), tab.another("").moves()),
        (vec!["a1".into()], "a1".into())
    );
    tab.visit("#games");
    assert_eq!(tab.reloaded().moves(), "a1");
}

#[test]
fn join_takes_the_seat_under_the_name_that_was_typed() {
    let mut tab = Tab::at("#friend=abc");
    tab.push(invitation("b2", 1));
    tab.act(Act::Name("a\tb".into()));
    tab.act(Act::Join);
    assert!(matches!(tab.problem, Some(Problem::Setup(_))) && tab.calling().is_none());
    tab.act(Act::Name(" Bob ".into()));
    tab.act(Act::Join);
    assert_eq!(tab.calling(), Some(joining(Some("Bob"), None, None)));
    tab.push(as_player(Some(2), "b2", 2));
    assert!(tab.friends.is_your_turn(&tab.table) && tab.calling().is_none());
    assert_eq!(tab.games(), ["b2"]);
}

#[test]
fn only_a_legal_move_of_a_free_seat_takes_it() {
    let mut tab = Tab::at("#friend=abc");
    tab.push(invitation("", 1));
    tab.click("a1");
    tab.push(invitation("b2", 2));
    tab.click("b2");
    assert_eq!(tab.calling(), None);
    tab.click("a1");
    assert_eq!(tab.calling(), Some(joining(None, Some(2), None)));
    tab.reply(Reply::Done);
    tab.push(as_player(Some(2), "b2", 3));
    assert_eq!(tab.calling(), Some(sending(1, "a1", 3)));
}

#[test]
fn a_link_for_watching_offers_no_seat_and_its_game_is_kept_once_over() {
    let mut tab = Tab::at("#friend=abcdefghijk");
    tab.push(invitation("b2", 1));
    tab.click("a1");
    assert_eq!((tab.calling(), tab.games().len()), (None, 0));
    tab.push(as_player(None, "b2a1a2a3c2", 6));
    assert_eq!(tab.listed(), ["games.won"]);
}

#[test]
fn a_seat_that_is_given_up_takes_its_game_and_its_name_along() {
    let mut tab = Tab::at("#friend=abc");
    let names = vec![None, Some("Bob".into())];
    tab.push(Snapshot {
        names,
        ..as_player(Some(2), "b2", 2)
    });
    let mut other = tab.reloaded();
    tab.act(Act::Ask(Wish::GiveUp));
    tab.reply(Reply::Done);
    other.listen();
    for tab in [&mut tab, &mut other] {
        tab.push(invitation("b2", 3));
        assert_eq!((tab.you(), tab.names()), (None, vec![String::new(); 2]));
    }
    assert_eq!(tab.another("").games().len(), 0);
}

#[test]
fn a_key_moves_a_seat_only_when_asked_and_outlasts_a_reload() {
    let mut tab = Tab::at("#friend=abc&seat=secret.");
    tab.push(as_player(None, "b2a1", 3));
    let mut tab = tab.reloaded();
    tab.push(as_player(None, "b2a1", 3));
    assert_eq!(tab.calling(), None);
    tab.act(Act::Join);
    assert_eq!(tab.calling(), Some(joining(None, None, Some("secret"))));
    tab.push(snapshot("b2a1", 4));
    assert_eq!(
        (tab.address().as_str(), tab.you()),
        ("#friend=abc", Some(1))
    );
}

#[test]
fn a_game_whose_seat_is_in_another_browser_takes_no_move_and_stays_yours() {
    let mut tab = Tab::at("");
    tab.paste(&Tab::live("a1b1").library.export());
    tab.visit("#friend=abc");
    tab.push(as_player(None, "a1b1", 1));
    tab.click("a2");
    assert_eq!((tab.moves().as_str(), tab.calling()), ("a1b1", None));
    tab.push(as_player(None, "a1b1a2b2a3", 4));
    assert_eq!(tab.listed(), ["games.youWon"]);
}

#[test]
fn a_win_that_was_first_seen_without_a_seat_becomes_yours_by_import_or_by_the_seat_link() {
    let unseated = || Snapshot {
        you: None,
        ..snapshot("a1b1a2b2a3", 6)
    };
    let mut tab = Tab::at(&format!("#friend=abc&seat={}", "k".repeat(32)));
    tab.push(unseated());
    tab.act(Act::Join);
    tab.push(unseated());
    assert!(matches!(tab.calling(), Some(Call::Ask(_, Wish::Join(it))) if it.key.is_some()));
    tab.paste(&Tab::live("a1b1a2b2a3").library.export());
    assert_eq!(tab.listed(), ["games.youWon"]);
}
