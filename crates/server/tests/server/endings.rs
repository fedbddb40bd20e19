use serde_json::{Value, json};

use crate::client::{Client, Table};
use crate::time::Time;

const THREE: &str = "#rows=5&players=3";

fn result(winner: u8, reason: &str) -> Value {
    json!({ "result": { "winner": winner, "reason": reason }, "turn": null, "abandon": null })
}

/// A game in which each has moved.
async fn begun(link: &str) -> Table {
    let table = Client::new(&[]).table(link).await;
    let moves = [(1, "a1"), (2, "a2"), (3, "a3")];
    table.play_all(0, &moves[..table.players.len()]).await;
    table
}

#[tokio::test]
async fn the_board_ends_a_game_by_a_line_or_by_being_full() {
    for (moves, ply, last, ending) in [
        ("a1b1a2b2", 4, "a3", result(1, "line")),
        ("b2a1c1a3a2c2b1b3", 8, "c3", result(0, "full")),
    ] {
        let table = Client::new(&[]).table(&format!("#moves={moves}")).await;
        table.play(1, ply, last).await.assert_has(ending);
    }
}

#[tokio::test]
async fn resigning_ends_the_game_once() {
    let table = Client::new(&[]).table("#").await;
    for _ in 0..2 {
        let game = table.ask(2, "resign").await;
        game.assert_has(result(1, "resignation"));
        game.assert_has(json!({ "resigned": 2, "score": [0, 1, 0] }));
    }
    for call in ["resign", "draw", "abandon"] {
        table.ask(1, call).await.assert_refused(409, "GAME_OVER");
    }
    let answer = table.play(1, 0, "b2").await;
    answer.assert_refused(409, "GAME_OVER");
}

#[tokio::test]
async fn of_three_the_one_who_resigns_is_out_and_the_others_settle_the_rest() {
    let table = begun(THREE).await;
    for _ in 0..2 {
        let game = table.ask(1, "resign").await;
        game.assert_has(json!({ "result": null, "turn": 2, "score": [0, 0, 0, 0] }));
        assert!(game.text("link").ends_with("left=1@3"));
    }
    let table = table.restarted();
    table
        .play(2, 3, "b1")
        .await
        .assert_has(json!({ "turn": 3 }));
    let take_back = |player, ply| table.call(player, "takeback", json!({ "ply": ply }));
    take_back(2, 3).await;
    for refused in [
        take_back(1, 3).await,
        take_back(3, 2).await,
        table.play(1, 4, "c1").await,
        table.ask(1, "draw").await,
        table.ask(1, "abandon").await,
        table.send(1, "DELETE", "offer").await,
    ] {
        refused.assert_refused(409, "NOT_NOW");
    }
    take_back(3, 3)
        .await
        .assert_has(json!({ "turn": 2, "offer": null }));
    let game = table.ask(3, "resign").await;
    game.assert_has(result(2, "resignation"));
    game.assert_has(json!({ "score": [0, 0, 1, 0] }));

    // A rematch seats all three again, so it needs all three.
    for player in [2, 3] {
        table
            .ask(player, "rematch")
            .await
            .assert_has(json!({ "next": null }));
    }
    assert!(table.ask(1, "rematch").await.body["next"].is_string());
}

#[tokio::test]
async fn a_draw_needs_everyone_who_remains() {
    let table = begun(THREE).await;
    table.ask(3, "draw").await;
    table
        .ask(1, "draw")
        .await
        .assert_has(json!({ "draw": [3, 1], "result": null }));
    table
        .ask(1, "resign")
        .await
        .assert_has(json!({ "draw": [] }));
    for _ in 0..2 {
        table
            .ask(3, "draw")
            .await
            .assert_has(json!({ "draw": [3], "offer": null }));
    }
    let table = table.restarted();
    for player in [2, 2, 3] {
        let game = table.ask(player, "draw").await;
        game.assert_has(result(0, "agreement"));
        game.assert_has(json!({ "draw": [], "score": [1, 0, 0, 0] }));
    }
}

#[tokio::test]
async fn an_offer_of_a_draw_ends_with_a_no_or_the_other_s_move() {
    let table = begun("#").await;
    for player in [1, 2] {
        table.ask(1, "draw").await;
        let game = table.send(player, "DELETE", "offer").await;
        game.assert_has(json!({ "draw": [] }));
    }
    table.ask(1, "draw").await;
    table
        .play(1, 2, "b1")
        .await
        .assert_has(json!({ "draw": [1] }));
    table
        .play(2, 3, "b2")
        .await
        .assert_has(json!({ "draw": [] }));
}

#[tokio::test]
async fn a_game_in_which_someone_never_starts_is_abandoned_with_no_score() {
    let table = Client::new(&[]).table("#clock=60,0").await;
    table
        .play(1, 0, "b2")
        .await
        .assert_has(json!({ "abandon": 0 }));
    for player in [1, 1, 2] {
        let game = table.ask(player, "abandon").await;
        game.assert_has(result(0, "abandoned"));
        game.assert_has(json!({ "score": [0, 0, 0], "resigned": 1 }));
    }
}

#[tokio::test]
async fn resigning_before_anyone_has_come_calls_the_game_off() {
    let client = Client::new(&[]);
    let made = client.create(THREE).await;
    let (path, maker) = (
        format!("/api/games/{}", made.text("id")),
        client.with_token(made.text("token")),
    );
    let game = maker.send("POST", &format!("{path}/resign"), ()).await;
    game.assert_has(result(0, "abandoned"));
    game.assert_has(json!({ "score": [0, 0, 0, 0] }));
    let late = client.send("POST", &format!("{path}/seats"), ()).await;
    late.assert_refused(409, "GAME_OVER");
}

#[tokio::test]
async fn a_player_who_stays_away_for_five_minutes_of_their_turn_can_be_made_to_forfeit() {
    let (time, table) = (Time::stop(), begun("#").await);
    let wait = |ms: u64| json!({ "abandon": ms });
    time.pass(3_600_000).await;
    table.play(1, 2, "b1").await.assert_has(wait(300_000));
    time.pass(200_000).await;
    table.ask(1, "draw").await.assert_has(wait(100_000));

    // Any call of theirs is a sign of life.
    table.ask(2, "abandon").await.assert_refused(409, "NOT_NOW");
    time.pass(299_999).await;
    table.ask(1, "abandon").await.assert_refused(409, "NOT_NOW");
    time.pass(1).await;
    table.show().await.assert_has(wait(0));
    for _ in 0..2 {
        let game = table.ask(1, "abandon").await;
        game.assert_has(result(1, "abandoned"));
        game.assert_has(json!({ "score": [0, 1, 0], "resigned": 2 }));
    }
}

#[tokio::test]
async fn a_restart_begins_an_absence_anew() {
    let (time, table) = (Time::stop(), begun("#").await);
    table.play(1, 2, "b1").await;
    time.pass(299_000).await;
    table.players[0].get("/api/health").await;
    let start = table.stop();
    time.pass(86_400_000).await;
    start()
        .show()
        .await
        .assert_has(json!({ "abandon": 300_000 }));
}

#[tokio::test]
async fn of_three_only_the_one_who_is_gone_forfeits() {
    let (time, table) = (Time::stop(), begun(THREE).await);
    time.pass(300_000).await;
    let game = table.ask(3, "abandon").await;
    game.assert_has(json!({ "result": null, "turn": 2, "abandon": 300_000 }));
    table.ask(3, "abandon").await.assert_refused(409, "NOT_NOW");
}

#[tokio::test]
async fn with_a_clock_an_absence_is_left_to_it() {
    let (time, table) = (Time::stop(), begun("#clock=3600,0").await);
    time.pass(600_000).await;
    table.ask(2, "abandon").await.assert_refused(409, "NOT_NOW");
    let game = table.players[1].get(&table.path).await;
    game.assert_has(json!({ "abandon": null, "result": null }));
}
