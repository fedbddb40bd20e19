use inarow::{GameResult, Player, Rules};
use inarow_protocol::{Move, Presence, Proposal, Refusal, Snapshot, Takeback};

use super::Action::{GoOnByLink, Hear, Reply as Answer};
use super::{Pending, invitation_link};
use crate::analysis::{self, Edit};
use crate::app::tests::tab::{Browser, Tab};
use crate::app::{Action, Tool};
use crate::browser::server::{Call, News, Reply, Wish};
use crate::play::Action::MakeMainLine;
use crate::words::Problem;

fn snapshot(moves: &str, version: u32) -> Snapshot {
    Snapshot {
        link: format!("#moves={moves}"),
        version,
        you: Some(1),
        seats: vec![Presence::Connected; 2],
        watchers: 0,
        resigned: None,
        offer: None,
        score: vec![0; 3],
        next: None,
        start: 0,
        names: vec![None; 2],
        turn: None,
        clock: None,
        result: None,
        draw: Vec::new(),
        abandon: None,
    }
}

fn refusal(code: &str) -> Reply {
    let (code, message) = (code.into(), String::new());
    Reply::Refused(Refusal { code, message })
}

fn sending(ply: usize, name: &str, version: u32) -> Call {
    let (name, version) = (name.into(), Some(version));
    Call::Move("abc".into(), Move { ply, name, version })
}

impl Tab {
    /// X in a live game that has these moves.
    fn live(moves: &str) -> Self {
        let mut tab = Self::at("#friend=abc");
        tab.push(snapshot(moves, 1));
        tab
    }

    fn by_link(fragment: &str) -> Self {
        let mut tab = Self::at(fragment);
        tab.set_up(|setup| setup.you = Some(inarow::Player::X));
        tab.reply(Reply::NoServer);
        tab
    }

    fn hear(&mut self, news: News) {
        self.apply(Action::Friend(Hear(news)));
    }

    fn reply(&mut self, reply: Reply) {
        self.apply(Action::Friend(Answer(reply)));
    }

    fn push(&mut self, game: Snapshot) {
        self.hear(News::Game(game.into()));
    }

    fn calling(&self) -> Option<Call> {
        self.friends.call.as_deref().cloned()
    }
}

#[test]
fn a_visitor_gets_the_board_once_seated() {
    let mut tab = Tab::at("#friend=abc).");
    assert_eq!((tab.fragment(), tab.position()), (None, None));
    let seats = vec![Presence::Connected, Presence::Free];
    tab.push(Snapshot {
        you: None,
        seats,
        ..snapshot("b2", 1)
    });
    assert_eq!(
        (tab.calling(), tab.position()),
        (Some(Call::Seat("abc".into())), None)
    );
    tab.push(Snapshot {
        you: Some(2),
        ..snapshot("b2", 2)
    });
    assert!(tab.friends.is_your_turn(&tab.table) && tab.friends.call.is_none());
    assert_eq!(tab.games(), ["b2"]);
}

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
        resigned: Some(2),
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
        resigned: Some(1),
        ..snapshot("b2a1", 2)
    });
    tab.visit("#game=abc&show=review");
    assert_eq!(tab.reloaded().tool, Some(Tool::Review));
    tab.apply(Action::Undo);
    tab.click("c3");
    assert_eq!((tab.games(), tab.calling()), (vec!["b2a1".into()], None));
    tab.play(MakeMainLine);
    assert_eq!(tab.games(), ["b2c3", "b2a1"]);
    assert_eq!(tab.points(), [0, 0, 0]);
}

#[test]
fn those_present_follow_a_rematch_and_a_later_visitor_stays() {
    let over = Snapshot {
        resigned: Some(1),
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
fn a_game_that_the_server_has_removed_can_go_on_by_link() {
    let mut tab = Tab::live("b2");
    tab.hear(News::NoSuchGame);
    assert!(tab.friends.is_missing(&tab.table));
    tab.apply(Action::Friend(GoOnByLink));
    assert!(tab.friends.live.is_none() && tab.address().ends_with("moves=b2&game=abc&you=2"));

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
fn another_game_is_another_invitation_and_another_opponent_another_game() {
    let mut tab = Tab::live("b2");
    tab.set_rules(Rules::GOMOKU);
    assert_eq!(tab.friends.pending, Some(Pending::Inviting(Rules::GOMOKU)));
    tab.reply(Reply::Created("def".into()));
    assert_eq!(
        (tab.address().as_str(), tab.table.rules()),
        ("#friend=def", Rules::GOMOKU)
    );
    tab.seat("person,person");
    tab.click("h8 i9");
    assert_eq!(
        (tab.games(), tab.friends.live.is_none()),
        (["h8i9", "", "b2"].map(String::from).into(), true)
    );
}

#[test]
fn links_go_round_three_players_who_keep_their_seats() {
    let mut tabs = [Tab::by_link("#rows=5&players=3"), Tab::at(""), Tab::at("")];
    let mut links = Vec::new();
    for (turn, name) in ["a1", "b1", "c1", "a2", "b2", "c2"].into_iter().enumerate() {
        tabs[turn % 3].click(&format!("{name} e5"));
        links.push(invitation_link(&tabs[turn % 3].table));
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
    let mut friend = Tab::at(&invitation_link(&tab.table));
    tab.apply(Action::Undo);
    tab.click("c3");
    friend.click("a1");
    tab.visit(&invitation_link(&friend.table));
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
fn a_finished_game_outlasts_a_backup_and_its_removal() {
    let mut tab = Tab::live("");
    tab.push(snapshot("a1b1a2b2a3", 6));
    let mut later = tab.reloaded();
    later.hear(News::NoSuchGame);
    assert!(later.problem.is_none() && super::is_live(&later.table));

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
fn a_link_goes_on_with_a_live_game_that_its_sender_found_removed() {
    let mut tab = Tab::live("b2");
    tab.visit("#moves=b2a1&game=abc&you=1");
    tab.click("c3");
    assert_eq!(tab.games(), ["b2a1c3"]);
    assert!(tab.address().ends_with("game=abc&you=2"));
}

#[test]
fn a_link_that_parts_from_the_game_says_so_and_never_shortens_it() {
    let mut tab = Tab::at("#moves=b2&game=abc&you=2");
    for (moves, game) in [("c3", "c3"), ("a1a2a3", "a1a2a3"), ("b2", "a1a2a3")] {
        tab.visit(&format!("#moves={moves}&game=abc&you=2"));
        assert_eq!(
            (tab.problem.as_ref(), tab.games()),
            (Some(&Problem::OtherMoves), vec![game.into()])
        );
    }
}

#[test]
fn the_link_to_a_deleted_game_joins_it_again() {
    let mut tab = Tab::live("b2");
    tab.delete("abc");
    tab.visit("#friend=abc");
    assert_eq!(tab.friends.pending, Some(Pending::Joining("abc".into())));
}

#[test]
fn stored_games_with_a_friend_open_in_their_seats() {
    let browser = Browser::with(include_str!("../../tests/page/stored-v2-friends.json"));
    assert_eq!(
        browser.open("#friend=abc").calling(),
        Some(sending(1, "a1", 2))
    );
    assert!(
        browser
            .open("#game=def")
            .address()
            .ends_with("moves=b2a1&game=def&you=1")
    );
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
fn by_link_a_turn_of_two_stones_is_sent_and_taken_back_whole() {
    let mut tab = Tab::at("#variant=connect6&moves=j10&game=abc&you=2");
    tab.click("a1 a2 a3");
    assert!(tab.address().ends_with("moves=j10a1a2&game=abc&you=1"));
    tab.apply(Action::Undo);
    assert_eq!(tab.games(), ["j10"]);
}
