//! Terms, names, offers and ends.

use inarow_protocol::{ClockReading, NewGame};

use super::*;

#[test]
fn an_invitation_has_the_forms_position_side_name_and_clock() {
    let mut tab = Tab::at("#moves=b2a1&seats=person,person");
    let game = tab.table.game().clone();
    let call = tab.invite(Reply::Created("abc".into()), |setup| {
        (setup.game, setup.you) = (game, Some(Player::O));
        setup.terms.clock = "60,0".parse().ok();
        setup.names = vec![None, Some("Ann".into())];
    });
    let Some(Call::Create(NewGame { link, player, name })) = call else {
        panic!("{call:?}");
    };
    assert!(link.ends_with("&moves=b2a1&clock=60,0"), "{link}");
    assert_eq!((player, name.as_deref()), (Some(2), Some("Ann")));
    tab.push(Snapshot {
        link,
        start: 2,
        you: Some(2),
        ..snapshot("", 0)
    });
    assert_eq!((tab.moves().as_str(), tab.you()), ("b2a1", Some(2)));
    assert_eq!(tab.friends.takeback_ply(&tab.table), None);
}

#[test]
fn under_swap2_you_and_your_name_follow_your_colour_into_the_record() {
    let mut tab = Tab::at("#rows=15&k=5");
    tab.invite(Reply::Created("abc".into()), on_terms);
    tab.click("h8 h9 h10 a1");
    tab.push(swap2("h8", 1, 1));
    assert_eq!(tab.reloaded().calling(), Some(sending(1, "h9", 1)));
    tab.push(swap2("h8h9h10", 1, 3));
    let mut other = tab.reloaded();
    tab.push(swap2("h8h9h10&swap=X", 2, 4));
    other.listen();
    tab.listen();
    assert!(tab.friends.is_your_turn(&tab.table));
    assert_eq!([tab.names(), other.names()], [["", "Ann"]; 2]);

    let (winner, reason) = (2, Reason::Time);
    let over = Snapshot {
        result: Some(Outcome { winner, reason }),
        ..swap2("h8h9h10&swap=X", 2, 5)
    };
    tab.push(over.clone());
    let sgf = tab.reloaded().sgf();
    assert!(
        sgf.contains("PW[Ann]") && sgf.contains("RE[W+T") && !sgf.contains("PB["),
        "{sgf}"
    );
    let terms = tab.table.played().terms();
    tab.push(Snapshot {
        next: Some("def".into()),
        ..over
    });
    assert_eq!((tab.table.id(), tab.you()), ("def", Some(2)));
    assert_eq!(
        (tab.table.played().terms(), tab.names()[1].as_str()),
        (terms, "Ann")
    );
}

#[test]
fn a_stone_that_is_refused_leaves_the_terms() {
    let mut tab = Tab::at("#friend=abc");
    tab.push(swap2("", 1, 1));
    let mut tab = tab.reloaded();
    tab.click("h8 h9");
    tab.reply(refusal("STALE"));
    assert!(tab.table.step().is_some() && tab.moves().is_empty());
}

#[test]
fn the_page_shows_the_servers_clock_and_never_ends_a_game_by_it() {
    let mut tab = Tab::at("#friend=abc");
    let (ms, running) = (vec![1_000, 2_000], Some(1));
    let clock = Some(ClockReading { ms, running });
    tab.push(Snapshot {
        clock,
        ..snapshot("b2a1&clock=60,0", 1)
    });
    let heard = tab.library.now();
    tab.wait(100_000);
    tab.apply(Action::Tick);
    tab.click("c3");
    assert_eq!(tab.calling(), Some(sending(2, "c3", 1)));
    let reading = crate::friend::view::reading(&tab.friends, &tab.library).unwrap();
    assert_eq!((reading.ms, reading.at), (vec![1_000, 2_000], heard));
}

#[test]
fn whoever_leaves_a_game_of_three_has_lost_and_the_others_play_on() {
    let game = |you, moves: &str, version| Snapshot {
        link: format!("#rows=5&k=3&players=3&moves={moves}&left=1@3"),
        seats: vec![Presence::Connected; 3],
        you: Some(you),
        ..snapshot("", version)
    };
    let [mut x, mut o] = [1, 2].map(|you| {
        let mut tab = Tab::at("#friend=abc");
        tab.push(game(you, "a1b1c1", 4));
        tab.click("e5");
        tab
    });
    assert_eq!((x.listed(), x.calling()), (vec!["games.youLost"], None));
    assert_eq!(o.calling(), Some(sending(3, "e5", 4)));
    let (winner, reason) = (0, Reason::Agreement);
    for (tab, you, listed) in [(&mut x, 1, "games.youLost"), (&mut o, 2, "status.draw")] {
        tab.push(Snapshot {
            result: Some(Outcome { winner, reason }),
            ..game(you, "a1b1c1e5", 7)
        });
        assert_eq!(tab.listed(), [listed]);
    }
}

#[test]
fn the_asker_is_told_of_a_refusal_but_not_of_a_withdrawal_or_an_agreement() {
    let takeback = Proposal::Takeback(Takeback { ply: 0 });
    let asked = offered(takeback, 1, snapshot("b2a1", 2));
    let draw = Snapshot {
        draw: vec![1],
        ..snapshot("b2a1", 2)
    };
    for (before, withdraws, moves, told) in [
        (&asked, false, "b2a1", Some("friend.declined")),
        (&draw, false, "b2a1", Some("draw.declined")),
        (&asked, true, "b2a1", None),
        (&asked, false, "", None),
    ] {
        let mut tab = Tab::live("b2a1");
        tab.push(before.clone());
        let shown = crate::friend::view::asked_back(&tab.friends, &tab.table);
        assert_eq!(shown.len(), if before.offer.is_some() { 2 } else { 0 });
        if withdraws {
            tab.act(Act::Ask(Wish::Decline));
        }
        tab.push(snapshot(moves, 3));
        assert_eq!(tab.friends.live.as_ref().unwrap().refused, told);
    }
}

#[test]
fn a_new_game_asks_what_becomes_of_the_one_that_a_friend_is_in() {
    for (ending, call) in [
        (None, None),
        (Some(Ending::Resign), Some(asking(Wish::Resign))),
    ] {
        let mut tab = Tab::live("b2a1");
        tab.new_game();
        tab.apply(Action::Dismiss);
        assert!(tab.leaving.is_none());
        tab.set_rules(Rules::GOMOKU);
        assert!(tab.leaving.is_some() && tab.calling().is_none());
        tab.apply(Action::Leave(ending));
        tab.reply(Reply::Created("def".into()));
        assert_eq!(
            (tab.address().as_str(), tab.table.rules()),
            ("#friend=def", Rules::GOMOKU)
        );
        assert_eq!(tab.calling(), call);
    }
}

#[test]
fn the_same_form_changes_nothing_and_a_game_that_nobody_has_joined_is_left_unasked() {
    let mut tab = Tab::at("#rows=15&k=5");
    tab.invite(Reply::Created("abc".into()), on_terms);
    let seats = vec![Presence::Connected, Presence::Free];
    tab.push(Snapshot {
        seats,
        ..swap2("", 1, 0)
    });
    assert_eq!(tab.invite(Reply::Done, on_terms), None);
    assert!(!tab.friends.is_your_turn(&tab.table));
    tab.new_game();
    let Some(Call::Create(next)) = tab.calling() else {
        panic!("no invitation");
    };
    assert!(next.link.ends_with("clock=300,5&opening=swap2") && next.name == Some("Ann".into()));
}

#[test]
fn a_name_that_is_typed_later_goes_to_the_game_and_does_not_leave_it() {
    let mut tab = Tab::live("b2a1");
    let call = tab.invite(Reply::Done, |setup| setup.names[0] = Some("Ann".into()));
    assert!(matches!(call, Some(Call::Ask(_, Wish::Join(it))) if it.name == Some("Ann".into())));
    assert!(tab.leaving.is_none());
}

#[test]
fn no_takeback_is_asked_for_while_a_draw_is_on_offer() {
    let mut tab = Tab::live("b2a1");
    assert_eq!(tab.friends.takeback_ply(&tab.table), Some(0));
    tab.push(Snapshot {
        draw: vec![1],
        ..snapshot("b2a1", 2)
    });
    assert_eq!(tab.friends.takeback_ply(&tab.table), None);
}

#[test]
fn the_clocks_stand_without_a_connection() {
    let mut tab = Tab::at("#friend=abc");
    let (ms, running) = (vec![9_000, 8_000], Some(1));
    let clock = Some(inarow_protocol::ClockReading { ms, running });
    tab.push(Snapshot {
        clock,
        ..snapshot("b2a1", 1)
    });
    tab.wait(1_990);
    tab.hear(News::Lost);
    let reading = crate::friend::view::reading(&tab.friends, &tab.library).unwrap();
    assert_eq!((reading.ms, reading.running), (vec![7_000, 8_000], None));
}
