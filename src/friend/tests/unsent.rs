//! Moves that are on their way to the server.

use super::*;

#[test]
fn a_move_is_sent_until_the_server_has_it_even_after_a_reload() {
    let mut tab = Tab::live("");
    tab.click("b2");
    let mut tab = tab.reloaded();
    tab.push(snapshot("", 2));
    assert_eq!(
        (tab.moves().as_str(), tab.calling()),
        ("b2", Some(sending(0, "b2", 1)))
    );
    tab.push(snapshot("b2a1", 4));
    assert_eq!((tab.moves().as_str(), tab.calling()), ("b2a1", None));
}

#[test]
fn a_move_that_loses_a_race_comes_off_the_board() {
    let mut tab = Tab::live("");
    tab.click("b2");
    tab.reply(refusal("STALE"));
    assert_eq!(
        (tab.moves().as_str(), tab.calling(), &tab.problem),
        ("", None, &None)
    );
    tab.click("b2");
    tab.push(Snapshot {
        result: resigned(2),
        ..snapshot("", 2)
    });
    tab.click("a1");
    let result = tab.reloaded().table.stated_result();
    assert_eq!(
        (tab.moves().as_str(), result.and_then(GameResult::winner)),
        ("", Some(Player::X))
    );
}

#[test]
fn those_present_follow_a_rematch_and_a_later_visitor_stays() {
    let over = Snapshot {
        result: resigned(1),
        next: Some("def".into()),
        ..snapshot("b2", 5)
    };
    let mut tab = Tab::live("b2");
    tab.push(over.clone());
    assert_eq!(
        (tab.address().as_str(), tab.table.entry().you()),
        ("#friend=def", Some(Player::O))
    );
    tab.visit("#friend=abc");
    tab.push(over);
    assert_eq!(tab.address(), "#friend=abc");
}

#[test]
fn an_unsent_move_is_sent_from_any_other_game() {
    for (reply, kept) in [(Reply::Done, "b2"), (refusal("STALE"), "")] {
        let mut tab = Tab::live("");
        tab.click("b2");
        tab.visit("#rows=4");
        let mut tab = tab.reloaded();
        assert_eq!(tab.calling(), Some(sending(0, "b2", 1)));
        tab.reply(reply);
        assert_eq!((tab.calling(), tab.games()), (None, vec![kept.into()]));
    }
}

#[test]
fn a_tab_that_lags_does_not_drop_an_unsent_move() {
    let mut tab = Tab::live("");
    let mut other = tab.reloaded();
    tab.push(snapshot("b2a1", 3));
    tab.click("c3");
    other.push(snapshot("b2", 2));
    tab.listen();
    assert_eq!(tab.reloaded().calling(), Some(sending(2, "c3", 3)));
}

#[test]
fn a_winning_move_that_the_server_refuses_ends_nothing() {
    let mut tab = Tab::live("a1b1a2b2");
    let mut other = tab.reloaded();
    tab.click("a3");
    other.listen();
    tab.reply(refusal("STALE"));
    other.listen();
    for tab in [tab, other] {
        assert_eq!(
            (tab.games(), tab.calling()),
            (vec!["a1b1a2b2".into()], None)
        );
    }
}

fn connect6(moves: &str, version: u32) -> Snapshot {
    Snapshot {
        link: format!("#variant=connect6&moves={moves}"),
        ..snapshot("", version)
    }
}

/// X has played both stones of a turn, and the server has neither.
fn with_two_unsent() -> Tab {
    let mut tab = Tab::at("#friend=abc");
    tab.push(connect6("j10a1a2", 3));
    tab.click("k10 l10 m10");
    tab.reloaded()
}

#[test]
fn both_stones_of_a_turn_are_sent_in_order() {
    let mut tab = with_two_unsent();
    for (moves, version, call) in [
        ("j10a1a2", 3, Some(sending(3, "k10", 3))),
        ("j10a1a2k10", 4, Some(sending(4, "l10", 4))),
        ("j10a1a2k10l10", 5, None),
    ] {
        tab.push(connect6(moves, version));
        assert_eq!(tab.reloaded().calling(), call);
        assert_eq!((tab.calling(), tab.moves()), (call, "j10a1a2k10l10".into()));
    }
    tab.apply(Action::Undo);
    let wish = Wish::Agree(Proposal::Takeback(Takeback { ply: 3 }));
    assert_eq!(tab.calling(), Some(Call::Ask("abc".into(), wish)));
}

#[test]
fn from_another_game_both_stones_are_sent_or_come_off_the_board() {
    for (replies, kept) in [
        (vec![Reply::Done, Reply::Done], "j10a1a2k10l10"),
        (vec![Reply::Done, refusal("STALE")], "j10a1a2k10"),
        (vec![refusal("STALE")], "j10a1a2"),
    ] {
        let mut tab = with_two_unsent();
        tab.visit("#rows=4");
        for (reply, call) in (replies.into_iter()).zip([sending(3, "k10", 3), sending(4, "l10", 4)])
        {
            assert_eq!(tab.calling(), Some(call));
            tab.reply(reply);
        }
        assert_eq!((tab.calling(), tab.games()), (None, vec![kept.into()]));
    }
}

#[test]
fn a_resignation_is_sent_after_a_reload_and_after_the_last_move() {
    let mut tab = Tab::live("b2a1");
    tab.hear(News::Lost);
    tab.click("c3");
    tab.act(Act::End(Ending::Resign));
    let mut tab = tab.reloaded();
    assert_eq!(tab.calling(), Some(sending(2, "c3", 1)));
    tab.push(snapshot("b2a1c3a2", 3));
    tab.click("a3");
    assert_eq!(tab.reloaded().calling(), Some(asking(Wish::Resign)));
    tab.reply(Reply::Done);
    assert_eq!(
        (tab.reloaded().calling(), tab.moves().as_str()),
        (None, "b2a1c3a2")
    );
}

#[test]
fn calling_off_a_game_that_has_just_begun_is_no_resignation() {
    let mut tab = Tab::live("b2");
    tab.act(Act::End(Ending::Abandon));
    tab.push(snapshot("b2a1", 2));
    assert_eq!(tab.calling(), Some(asking(Wish::Abandon)));
    tab.reply(refusal("NOT_NOW"));
    assert!(tab.friends.is_your_turn(&tab.table) && tab.problem.is_none());
}

#[test]
fn the_second_stone_does_not_wait_for_a_silent_socket() {
    let connect6 = |moves: &str, version| Snapshot {
        link: format!("#variant=connect6&moves={moves}"),
        ..snapshot("", version)
    };
    let mut tab = Tab::at("#friend=abc");
    tab.push(connect6("j10a1a2", 3));
    tab.click("k10 l10");
    tab.reply(Reply::Game(connect6("j10a1a2k10", 4).into()));
    assert_eq!(tab.calling(), Some(sending(4, "l10", 4)));
}

#[test]
fn a_game_that_could_not_be_called_off_is_reported_after_leaving_it() {
    let mut tab = Tab::live("b2");
    tab.act(Act::End(Ending::Abandon));
    tab.visit("#rows=4");
    tab.reply(refusal(inarow_protocol::code::NOT_NOW));
    assert_eq!(tab.problem, Some(Problem::NotCalledOff));
}
