//! A server that has lost a game, or some of it.

use super::*;

#[test]
fn a_game_that_the_server_has_removed_can_go_on_by_link() {
    let mut tab = Tab::live("b2");
    tab.hear(News::NoSuchGame);
    assert!(tab.friends.is_missing(&tab.table));
    tab.apply(Action::Friend(GoOnByLink));
    assert!(tab.friends.live.is_none() && tab.link().ends_with("moves=b2&game=abc&you=2"));

    tab.visit("#friend=other");
    tab.hear(News::NoSuchGame);
    assert_eq!(
        (tab.problem.as_ref(), tab.moves().as_str()),
        (Some(&Problem::NoSuchLiveGame), "b2")
    );
}

#[test]
fn a_game_that_the_server_lacks_for_a_while_stays_live() {
    let mut tab = Tab::live("b2a1");
    tab.click("c3");
    tab.reply(refusal("NOT_FOUND"));
    tab.hear(News::NoSuchGame);
    assert_eq!(
        (tab.calling(), tab.friends.listened_to()),
        (None, Some("abc"))
    );
    tab.push(snapshot("b2a1", 1));
    assert!(!tab.friends.is_missing(&tab.table));
    assert_eq!(tab.calling(), Some(sending(2, "c3", 1)));
}

#[test]
fn the_moves_that_a_restored_server_lacks_stay_as_a_game() {
    let mut tab = Tab::live("");
    tab.push(snapshot("b2a1c3", 4));
    let mut tab = tab.reloaded();
    tab.push(snapshot("b2", 2));
    assert_eq!(tab.problem, Some(Problem::ServerIsBehind));
    assert_eq!(tab.reloaded().games(), ["b2", "b2a1c3"]);
}

#[test]
fn a_finished_game_outlasts_a_backup_and_its_removal() {
    let mut tab = Tab::live("");
    tab.push(snapshot("a1b1a2b2a3", 6));
    let mut later = tab.reloaded();
    later.hear(News::NoSuchGame);
    assert!(later.problem.is_none() && is_live(&later.table));

    tab.hear(News::Lost);
    tab.push(snapshot("a1", 2));
    later.listen();
    tab.listen();
    for tab in [tab, later] {
        assert_eq!(tab.games(), ["a1", "a1b1a2b2a3"]);
        assert_eq!(tab.library.newest_first()[1].you(), Some(Player::X));
    }
}

#[test]
fn a_link_goes_on_with_a_live_game_that_its_sender_found_removed() {
    let mut tab = Tab::live("b2");
    tab.visit("#moves=b2a1&game=abc&you=1");
    tab.click("c3");
    assert_eq!(tab.games(), ["b2a1c3"]);
    assert!(tab.link().ends_with("game=abc&you=2"));
}

#[test]
fn a_game_that_goes_on_by_link_loses_its_clock_and_keeps_its_names() {
    let mut tab = Tab::at("#friend=abc");
    tab.push(swap2("h8h9h10&swap=X", 2, 5));
    tab.act(GoOnByLink);
    let terms = tab.reloaded().table.played().terms();
    assert_eq!((terms.clock, terms.swap2), (None, true));
    assert_eq!(tab.names(), ["", "Ann"]);
}

#[test]
fn a_socket_that_is_replaced_without_failing_may_bring_a_restored_game() {
    let mut tab = Tab::live("");
    tab.push(snapshot("b2a1", 3));
    tab.hear(News::Opened);
    tab.push(snapshot("b2", 2));
    assert_eq!(tab.problem, Some(Problem::ServerIsBehind));
}
