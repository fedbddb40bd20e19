//! Playing by link.

use super::*;

#[test]
fn links_go_round_three_players_who_keep_their_seats() {
    let mut tabs = [Tab::by_link("#rows=5&players=3"), Tab::at(""), Tab::at("")];
    let mut links = Vec::new();
    for (turn, name) in ["a1", "b1", "c1", "a2", "b2", "c2"].into_iter().enumerate() {
        tabs[turn % 3].click(&format!("{name} e5"));
        links.push(tabs[turn % 3].link());
        tabs[(turn + 1) % 3].visit(&links[turn]);
    }
    for (tab, player) in tabs.iter_mut().zip(1..) {
        tab.visit(&links[5]);
        tab.visit(&links[1]);
        assert_eq!(tab.reloaded().table.entry().you(), Player::new(player));
        assert_eq!(
            (tab.moves().as_str(), tab.games().len()),
            ("a1b1c1a2b2c2", 1)
        );
    }
}

#[test]
fn by_link_only_an_unanswered_move_can_be_taken_back() {
    let mut tab = Tab::by_link("");
    tab.click("b2");
    let mut friend = Tab::at(&tab.link());
    tab.apply(Action::Undo);
    tab.click("c3");
    friend.click("a1");
    tab.visit(&friend.link());
    tab.apply(Action::Undo);
    assert_eq!(tab.games(), ["b2a1"]);
}

#[test]
fn a_link_without_a_seat_never_moves_in_a_friends_game() {
    let mut tab = Tab::live("b2");
    tab.visit("#moves=b2a1&game=abc");
    assert_eq!(tab.games(), ["b2a1", "b2"]);
    tab.visit("#moves=b2");
    assert!(tab.table.entry().friend.is_none());
    tab.paste("Join me: https://example.org/#friend=abc\n");
    assert_eq!(tab.address(), "#friend=abc");
}

#[test]
fn a_link_that_parts_from_the_game_says_so_and_never_shortens_it() {
    let mut tab = Tab::at("#moves=b2&game=abc&you=2");
    for (moves, game) in [("c3", "c3"), ("a1", "a1a2"), ("b2", "a1a2")] {
        tab.visit(&format!("#moves={moves}&game=abc&you=2"));
        assert_eq!(tab.problem, Some(Problem::OtherMoves));
        if moves == "a1" {
            tab.click("a2");
        }
        assert_eq!(tab.games(), [game]);
    }
}

#[test]
fn by_link_a_turn_of_two_stones_is_sent_and_taken_back_whole() {
    let mut tab = Tab::at("#variant=connect6&moves=j10&game=abc&you=2");
    tab.click("a1 a2 a3");
    assert!(tab.link().ends_with("moves=j10a1a2&game=abc&you=1"));
    tab.apply(Action::Undo);
    assert_eq!(tab.games(), ["j10"]);
}

#[test]
fn your_own_address_gives_your_own_mark_and_the_right_link_corrects_a_wrong_one() {
    let mut x = Tab::by_link("");
    x.click("b2");
    assert_eq!(Tab::at(&x.address()).you(), Some(1));
    let (mut o, mut new_browser) = (Tab::at(&x.link()), Tab::at(&x.link()));
    o.click("a1");
    new_browser.visit(&o.link());
    new_browser.click("c3");
    assert_eq!(
        (new_browser.you(), new_browser.games()),
        (Some(1), vec!["b2a1c3".into()])
    );
    // A seat that has been played in stays, and so does the inviter's.
    o.visit(&new_browser.address());
    assert_eq!((o.you(), o.moves().as_str()), (Some(2), "b2a1c3"));
    let mut second = Tab::at("");
    second.invite(Reply::NoServer, |setup| setup.you = Some(Player::O));
    second.visit(&second.link());
    assert_eq!(second.you(), Some(2));
}

#[test]
fn whoever_is_sent_the_wrong_seat_can_take_the_one_to_move() {
    let mut tab = Tab::at("#moves=b2&game=abc&you=1");
    tab.act(Act::Join);
    let mut tab = tab.reloaded();
    tab.click("a1");
    tab.act(Act::Join);
    assert_eq!((tab.you(), tab.moves().as_str()), (Some(2), "b2a1"));
}

#[test]
fn back_does_not_bring_back_a_move_that_was_undone() {
    let mut tab = Tab::at("#moves=b2&game=abc&you=2");
    tab.click("a1");
    let before = [tab.address(), tab.link()];
    tab.apply(Action::Undo);
    for (next, game) in [("b2", "b2"), ("c3", "b2c3")] {
        tab.click(next);
        for address in &before {
            tab.visit(address);
            assert_eq!((tab.moves().as_str(), &tab.problem), (game, &None));
        }
    }
}

#[test]
fn a_link_moves_for_you_only_if_you_say_that_you_did() {
    let mut tab = Tab::at("#moves=b2&game=abc&you=2");
    tab.visit("#moves=b2a1c3&game=abc&you=2");
    assert_eq!((tab.games(), tab.variations()), (vec!["b2".into()], vec![]));
    let Some(Problem::OwnMoves(link)) = tab.problem.clone() else {
        panic!("{:?}", tab.problem);
    };
    tab.act(Act::Trust(link));
    assert_eq!(
        (tab.moves().as_str(), tab.you(), &tab.problem),
        ("b2a1c3", Some(2), &None)
    );
}

#[test]
fn a_stop_after_a_link_is_no_part_of_it() {
    for stop in [".", ").", ",", "%E3%80%82", "&show=moves"] {
        let tab = Tab::at(&format!("#moves=b2&game=abc&you=2{stop}"));
        assert_eq!(
            (tab.table.id(), tab.you(), &tab.problem),
            ("abc", Some(2), &None)
        );
    }
    assert!(matches!(Tab::at("#you=2x").problem, Some(Problem::Link(_))));
}

#[test]
fn a_game_by_link_keeps_swap2_and_says_that_it_has_no_clock() {
    let mut ann = Tab::at("#rows=15&k=5");
    ann.invite(Reply::NoServer, on_terms);
    assert_eq!(ann.problem, Some(Problem::NoClock));
    ann.click("h8 h9 h10 a1");
    assert!(ann.link().contains("moves=h8h9h10&opening=swap2&game="));
    let mut bob = Tab::at(&ann.link());
    bob.act(Act::Choose(Choice::More));
    bob.click("i8 i9 a1");
    ann.visit(&bob.link().replace("swap=more", "swap=more,X"));
    assert!(matches!(ann.problem, Some(Problem::OwnMoves(_))));
    ann.visit(&bob.link());
    ann.act(Act::Choose(Choice::O));
    ann.click("j8");
    let old = bob.address();
    bob.visit(&ann.link());
    bob.visit(&old);
    bob.click("k8");
    ann.visit(&bob.link());
    assert_eq!([ann.you(), bob.you()], [Some(2), Some(1)]);
    assert_eq!(
        (ann.games(), &ann.problem),
        (vec!["h8h9h10i8i9j8k8".into()], &None)
    );
    assert_eq!(ann.reloaded().names(), ["", "Ann"]);
}

#[test]
fn back_does_not_bring_back_a_move_that_the_friend_has_replaced() {
    let mut tab = Tab::at("#moves=b2&game=abc&you=2");
    tab.visit("#moves=c3&game=abc&you=2");
    tab.visit("#moves=b2&game=abc&you=2");
    assert_eq!(tab.games(), ["c3"]);
}

#[test]
fn a_choice_about_stones_that_were_taken_back_still_counts() {
    let mut tab = Tab::at("#rows=15&k=5");
    tab.invite(Reply::NoServer, on_terms);
    tab.click("h8 h9 h10");
    let mut friend = Tab::at(&tab.link());
    tab.apply(Action::Undo);
    friend.act(Act::Choose(Choice::X));
    tab.visit(&friend.link());
    assert_eq!((tab.moves().as_str(), tab.you()), ("h8h9h10", Some(2)));
}

#[test]
fn a_link_cannot_resign_for_you() {
    let mut tab = Tab::at("#rows=5&players=3&moves=a1&game=abc&you=2");
    tab.click("b1");
    tab.visit("#rows=5&players=3&moves=a1b1c1&left=2@3&game=abc&you=1");
    assert!(matches!(tab.problem, Some(Problem::OwnMoves(_))));
}

#[test]
fn only_a_link_that_has_gone_on_takes_a_game_off_the_server() {
    let mut tab = Tab::live("b2");
    for (moves, stays) in [("", true), ("b2", true), ("b2a1c3", true), ("b2a1", false)] {
        tab.visit(&format!("#moves={moves}&game=abc&you=1"));
        assert_eq!(is_live(&tab.table), stays, "{moves}");
    }
    tab.visit("#friend=abc");
    tab.push(snapshot("b2", 1));
    assert_eq!(tab.problem, Some(Problem::ServerIsBehind));
    assert!(tab.games().contains(&"b2a1".into()));
}
