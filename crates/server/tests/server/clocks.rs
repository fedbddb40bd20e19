use serde_json::{Value, json};

use crate::client::{Client, Table};
use crate::time::Time;

fn clock(ms: &[u64], running: Option<u8>) -> Value {
    json!({ "clock": { "ms": ms, "running": running } })
}

/// A game for two in which each has moved.
async fn begun(link: &str) -> Table {
    let table = Client::new(&[]).table(link).await;
    table.play_all(0, &[(1, "a1"), (2, "a2")]).await;
    table
}

#[tokio::test]
async fn clocks_start_once_each_player_has_had_a_turn_after_the_start() {
    let time = Time::stop();
    let table = Client::new(&[]).table("#moves=b2a1&clock=60,2").await;
    let stopped = || clock(&[60_000, 60_000], None);
    table
        .show()
        .await
        .assert_has(json!({ "start": 2, "turn": 1 }));
    time.pass(100_000).await;
    table.play(1, 2, "a2").await.assert_has(stopped());
    time.pass(100_000).await;
    let answer = table.play(2, 3, "c2").await;
    answer.assert_has(clock(&[60_000, 60_000], Some(1)));
    time.pass(1_500).await;
    let answer = table.show().await;
    answer.assert_has(clock(&[58_500, 60_000], Some(1)));
    for _ in 0..2 {
        let answer = table.play(1, 4, "b1").await;
        answer.assert_has(clock(&[60_500, 60_000], Some(2)));
    }
}

#[tokio::test]
async fn a_move_at_the_last_moment_counts_and_one_after_the_flag_does_not() {
    let (time, table) = (Time::stop(), begun("#clock=60,0").await);
    time.pass(59_999).await;
    let answer = table.play(1, 2, "b1").await;
    answer.assert_has(clock(&[1, 60_000], Some(2)));
    time.pass(60_000).await;
    let late = json!({ "ply": 3, "move": "b2", "lag": 900, "delay": 900 });
    let answer = table.call(2, "moves", late).await;
    answer.assert_refused(409, "GAME_OVER");
    let game = table.restarted().show().await;
    game.assert_has(clock(&[1, 0], None));
    let result = json!({ "winner": 1, "reason": "time" });
    game.assert_has(json!({ "result": result, "turn": null, "score": [0, 1, 0] }));
}

#[tokio::test]
async fn a_takeback_gives_no_time_back() {
    let (time, table) = (Time::stop(), begun("#clock=60,0").await);
    time.pass(10_000).await;
    table.play(1, 2, "b1").await;
    for player in [1, 2] {
        time.pass(1_000).await;
        table.call(player, "takeback", json!({ "ply": 2 })).await;
    }
    time.pass(500).await;
    let answer = table.show().await;
    answer.assert_has(clock(&[49_500, 58_000], Some(1)));
}

#[tokio::test]
async fn the_end_stops_the_clock_where_it_is() {
    let (time, table) = (Time::stop(), begun("#clock=60,0").await);
    for player in [2, 1] {
        time.pass(1_000).await;
        table.ask(player, "draw").await;
    }
    time.pass(100_000).await;
    table
        .show()
        .await
        .assert_has(clock(&[58_000, 60_000], None));
}

#[tokio::test]
async fn of_three_the_one_whose_time_is_up_leaves() {
    let time = Time::stop();
    let table = Client::new(&[]).table("#rows=5&players=3&clock=10,0").await;
    table.play_all(0, &[(1, "a1"), (2, "a2"), (3, "a3")]).await;
    time.pass(10_000).await;
    table.play(1, 3, "b1").await.assert_refused(409, "NOT_NOW");
    let game = table.play(2, 3, "b1").await;
    game.assert_has(clock(&[0, 10_000, 10_000], Some(3)));
    assert!(game.text("link").contains("left=1@3"));
    time.pass(10_000).await;
    let result = json!({ "winner": 2, "reason": "time" });
    table.show().await.assert_has(json!({ "result": result }));
}

#[tokio::test]
async fn down_time_and_the_five_seconds_after_it_are_charged_to_nobody() {
    let (time, table) = (Time::stop(), begun("#clock=60,0").await);
    time.pass(20_000).await;
    table.players[0].get("/api/health").await;
    let start = table.stop();
    time.pass(86_400_000).await;
    let table = start();
    for (wait, left) in [(0, 40_000), (5_000, 40_000), (1_000, 39_000)] {
        time.pass(wait).await;
        let answer = table.show().await;
        answer.assert_has(clock(&[left, 60_000], Some(1)));
    }
}

#[tokio::test]
async fn a_restart_with_no_clock_running_holds_nothing() {
    let (time, table) = (Time::stop(), Client::new(&[]).table("#clock=60,0").await);
    let table = table.restarted();
    table.play_all(0, &[(1, "a1"), (2, "a2")]).await;
    time.pass(1_000).await;
    let answer = table.show().await;
    answer.assert_has(clock(&[59_000, 60_000], Some(1)));
}

#[tokio::test]
async fn terms_that_cannot_be_are_refused() {
    let client = Client::new(&[]);
    for link in [
        "#clock=0,0",
        "#clock=10801,0",
        "#clock=60,181",
        "#clock=60",
        "#opening=swap2",
        "#rows=15&k=5&opening=pro",
        "#rows=15&k=5&opening=swap2&moves=a1a2a3a4",
        "#rows=15&k=5&opening=swap2&moves=a1a2a3&swap=X",
        "#rows=5&players=3&left=2@0",
    ] {
        let answer = client.create(link).await;
        answer.assert_refused(422, "INVALID_ARGUMENT");
    }
}
