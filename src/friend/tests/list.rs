//! My games asks the server how each live game stands.

use super::*;

fn looking(id: &str) -> Call {
    Call::Look(id.into())
}

#[test]
fn the_list_has_whose_turn_it_is_and_then_the_end() {
    let mut tab = Tab::live("a1");
    tab.visit("#rows=4");
    assert_eq!(
        (tab.listed(), tab.calling()),
        (vec!["games.theirTurn"], None)
    );
    let (winner, reason) = (1, Reason::Abandoned);
    let over = Snapshot {
        result: Some(Outcome { winner, reason }),
        ..snapshot("a1b1c1", 4)
    };
    for (game, listed) in [
        (snapshot("a1b1", 2), "status.yourTurn"),
        (over, "games.youWon"),
    ] {
        tab.visit("#games");
        assert_eq!(tab.calling(), Some(looking("abc")));
        tab.reply(Reply::Game(game.into()));
        assert_eq!(
            (tab.reloaded().listed(), tab.calling()),
            (vec![listed], None)
        );
        tab.visit("#rows=4");
    }
    tab.visit("#games");
    assert_eq!(tab.calling(), None);
}

#[test]
fn a_rematch_that_was_accepted_meanwhile_is_added_once() {
    let over = snapshot("a1b1a2b2a3", 6);
    let accepted = Snapshot {
        next: Some("def".into()),
        version: 8,
        ..over.clone()
    };
    let mut tab = Tab::live("a1b1a2b2a3");
    tab.act(Act::Rematch);
    tab.push(offered(Proposal::Rematch, 1, over));
    tab.visit("#rows=4");
    tab.visit("#games");
    tab.reply(Reply::Game(accepted.clone().into()));
    assert_eq!(tab.calling(), Some(looking("def")));
    tab.reply(Reply::Game(
        Snapshot {
            you: Some(2),
            ..snapshot("b2", 1)
        }
        .into(),
    ));
    assert_eq!(tab.listed(), ["status.yourTurn", "games.youWon"]);
    tab.delete("def");
    tab.visit("#friend=abc");
    tab.push(accepted);
    assert_eq!(tab.listed(), ["games.youWon"]);
}

#[test]
fn it_asks_about_the_newest_thirty_and_stops_if_there_is_no_answer() {
    let mut tab = Tab::at("");
    for number in 0..40 {
        tab.visit(&format!("#friend=g{number}"));
        tab.push(snapshot("b2", 1));
    }
    for (reply, calls) in [(refusal("NOT_FOUND"), 30), (Reply::Unanswered, 1)] {
        tab.visit("#rows=4");
        tab.visit("#games");
        for number in (40 - calls..40).rev() {
            assert_eq!(tab.calling(), Some(looking(&format!("g{number}"))));
            tab.reply(reply.clone());
        }
        assert_eq!(
            (tab.calling(), &tab.problem, tab.games().len()),
            (None, &None, 40)
        );
    }
}
