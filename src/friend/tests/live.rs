//! Playing a live game.

use super::*;

#[test]
fn only_your_own_turn_at_the_last_position_takes_a_move() {
    let mut tab = Tab::live("b2a1");
    tab.step_to(0);
    tab.click("c3");
    tab.step_to(2);
    tab.click("a2 a3");
    assert_eq!(tab.games(), ["b2a1a2"]);

    let mut watcher = Tab::at("#friend=abc");
    watcher.push(Snapshot {
        you: None,
        ..snapshot("", 1)
    });
    watcher.click("b2");
    assert_eq!((watcher.moves().as_str(), watcher.calling()), ("", None));
}

#[test]
fn undo_asks_and_no_other_tab_puts_the_move_back() {
    let mut tab = Tab::live("b2a1");
    let mut other = tab.reloaded();
    tab.apply(Action::Undo);
    let asked = Call::Ask(
        "abc".into(),
        Wish::Agree(Proposal::Takeback(Takeback { ply: 0 })),
    );
    assert_eq!((tab.moves().as_str(), tab.calling()), ("b2a1", Some(asked)));
    tab.reply(Reply::Done);
    tab.push(snapshot("", 3));
    other.listen();
    tab.listen();
    assert_eq!([tab.games(), other.games()], [[""], [""]]);
    assert_eq!(tab.calling(), None);
}

#[test]
fn the_engine_helps_only_after_the_end() {
    let mut tab = Tab::at("#show=analysis");
    tab.visit("#friend=abc&show=analysis");
    tab.push(snapshot("b2a1", 1));
    for action in [
        Action::Analysis(analysis::Action::Hint),
        Action::Show(Some(Tool::Analysis)),
        Action::Show(Some(Tool::Review)),
    ] {
        tab.apply(action);
        assert_eq!((tab.task(), tab.tool), (None, None));
    }
    tab.visit("#solve");
    tab.analyse(analysis::Action::Edit(Edit::CopyGame));
    assert!(!tab.position().unwrap().board().contains('X'));

    tab.push(Snapshot {
        result: resigned(1),
        ..snapshot("b2a1", 2)
    });
    tab.visit("#game=abc&show=review");
    assert_eq!(tab.reloaded().tool, Some(Tool::Review));
    tab.apply(Action::Undo);
    tab.click("c3");
    assert_eq!((tab.games(), tab.calling()), (vec!["b2a1".into()], None));
    tab.promote();
    assert_eq!(tab.games(), ["b2c3", "b2a1"]);
    assert_eq!(tab.points(), [0, 0, 0]);
}

#[test]
fn a_finished_game_stays_yours_in_a_browser_that_it_was_imported_to() {
    let mut elsewhere = Tab::at("");
    elsewhere.paste(&Tab::live("a1b1a2b2a3").library.export());
    elsewhere.visit("#friend=abc");
    elsewhere.push(Snapshot {
        you: None,
        ..snapshot("a1b1a2b2a3", 1)
    });
    assert_eq!(elsewhere.library.newest_first()[0].you(), Some(Player::X));
}

#[test]
fn the_link_to_a_deleted_game_joins_it_again() {
    let mut tab = Tab::live("b2");
    tab.delete("abc");
    tab.visit("#friend=abc");
    assert_eq!(tab.friends.pending, Some(Pending::Opening("abc".into())));
}

#[test]
fn stored_games_with_a_friend_open_in_their_seats() {
    let browser = Browser::with(include_str!("../../../tests/page/stored-v2-friends.json"));
    let resign = Call::Ask("ghi".into(), Wish::Resign);
    assert_eq!(browser.open("#friend=ghi").calling(), Some(resign));
    assert_eq!(browser.open("#moves=b2a1&game=jkl&you=1").you(), Some(1));
    assert_eq!(
        browser.open("#friend=abc").calling(),
        Some(sending(1, "a1", 2))
    );
    assert!(
        browser
            .open("#game=def")
            .link()
            .ends_with("moves=b2a1&game=def&you=1")
    );
}
