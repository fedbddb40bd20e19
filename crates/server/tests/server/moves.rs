use std::collections::HashSet;

use futures_util::future::join_all;
use serde_json::json;

use crate::client::Client;
use crate::time::Time;

#[tokio::test]
async fn a_game_is_played_to_its_end() {
    let table = Client::new(&[]).table("#").await;
    for (ply, name) in ["a1", "b1", "a2", "b2", "a3"].into_iter().enumerate() {
        assert_eq!(table.play(ply % 2 + 1, ply, name).await.status, 200);
    }
    let game = table.show().await;
    assert_eq!(game.moves(), "a1b1a2b2a3");
    assert_eq!(game.body["score"], json!([0, 1, 0]));
    table
        .play(2, 5, "c3")
        .await
        .assert_refused(409, "GAME_OVER");
    assert_eq!(table.play(1, 4, "a3").await.body, game.body);
}

#[tokio::test]
async fn eight_players_move_in_turn_from_the_first() {
    let table = Client::new(&[]).table("#rows=9&players=8&first=7").await;
    table
        .play(1, 0, "a1")
        .await
        .assert_refused(409, "OUT_OF_TURN");
    for (ply, player) in [7, 8, 1, 2, 3, 4, 5, 6, 7].into_iter().enumerate() {
        let name = format!("a{}", ply + 1);
        assert_eq!(table.play(player, ply, &name).await.status, 200);
    }
}

#[tokio::test]
async fn the_engine_judges_each_move() {
    let client = Client::new(&[]);
    let renju = "#rows=15&k=5&variant=renju&moves=h8a1i8a3j9a5j10a7";
    let rack = "#rows=2&cols=4&k=3&gravity=1&moves=11";
    for (link, ply, name, code) in [
        (renju, 8, "j8", "FORBIDDEN"),
        (renju, 8, "h8", "OCCUPIED"),
        (renju, 8, "z99", "OUT_OF_BOUNDS"),
        (renju, 8, "", "SYNTAX"),
        (renju, 8, "b1 b2", "SYNTAX"),
        (renju, 8, "b1&k=3", "SYNTAX"),
        (renju, 8, &"h8".repeat(100), "SYNTAX"),
        (rack, 2, "1", "OCCUPIED"),
        (rack, 2, "b2", "ILLEGAL_POSITION"),
    ] {
        let table = client.table(link).await;
        let before = table.show().await.body;
        table.play(1, ply, name).await.assert_refused(422, code);
        assert_eq!(table.show().await.body, before);
    }
}

#[tokio::test]
async fn a_move_sent_again_changes_nothing_however_it_is_spelt() {
    let _time = Time::stop();
    let table = Client::new(&[]).table("#rows=6&cols=7&k=4&gravity=1").await;
    table.play(1, 0, "4").await;
    let after = table.play(2, 1, "4").await.body;
    assert_eq!(table.play(2, 1, "D2").await.body, after);
    assert_eq!(table.play(1, 0, "4").await.moves(), "44");
    for (player, ply, name) in [(1, 0, "5"), (2, 0, "4"), (1, 3, "4"), (1, 0, "44")] {
        let answer = table.play(player, ply, name).await;
        answer.assert_refused(409, "STALE");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn of_calls_that_race_one_wins() {
    let client = Client::new(&[]);
    let made = client.create("#rows=9").await;
    let path = format!("/api/games/{}", made.text("id"));
    let maker = client.with_token(made.text("token"));
    for (call, wanted) in [("seats", 201), ("moves", 200)] {
        let racers = (1..=9).map(|row| {
            let client = if call == "seats" { &client } else { &maker }.clone();
            let (path, name) = (format!("{path}/{call}"), format!("a{row}"));
            tokio::spawn(async move { client.post(&path, json!({"ply": 0, "move": name})).await })
        });
        let answers = join_all(racers).await.into_iter();
        let mut statuses: Vec<_> = answers.map(|answer| answer.unwrap().status).collect();
        statuses.sort_unstable();
        assert_eq!(statuses, [vec![wanted], vec![409; 8]].concat());
    }
    assert_eq!(client.get(&path).await.body["version"], 2);
}

#[tokio::test]
async fn only_this_games_token_moves() {
    let client = Client::new(&[]);
    let (table, other) = (client.table("#").await, client.table("#").await);
    for call in [
        "moves", "swap", "draw", "abandon", "resign", "takeback", "rematch", "handover",
    ] {
        let path = format!("{}/{call}", table.path);
        let body = json!({ "ply": 0, "move": "b2", "choice": "X", "key": "k".repeat(32) });
        let answer = client.post(&path, body.clone()).await;
        answer.assert_refused(401, "NO_TOKEN");
        let answer = other.players[0].post(&path, body).await;
        answer.assert_refused(403, "WRONG_TOKEN");
    }
    for call in ["offer", "seats"] {
        let path = format!("{}/{call}", table.path);
        let answer = other.players[0].send("DELETE", &path, ()).await;
        answer.assert_refused(403, "WRONG_TOKEN");
    }
}

#[tokio::test]
async fn the_maker_may_name_a_seat() {
    let client = Client::new(&[]);
    let create = |player| client.post("/api/games", json!({ "link": "#", "player": player }));
    let made = create(2).await;
    assert_eq!((made.status, &made.body["player"]), (201, &json!(2)));
    let seats = format!("/api/games/{}/seats", made.text("id"));
    assert_eq!(client.send("POST", &seats, ()).await.body["player"], 1);
    for player in [0, 3] {
        create(player).await.assert_refused(422, "INVALID_ARGUMENT");
    }
}

#[tokio::test]
async fn a_token_of_ones_own_takes_one_seat_however_often_it_asks() {
    let client = Client::new(&[]);
    let made = client.create("#rows=5&players=3").await;
    let seats = format!("/api/games/{}/seats", made.text("id"));
    let own = client.with_token(&"x7".repeat(16));
    for _ in 0..2 {
        assert_eq!(own.send("POST", &seats, ()).await.body["player"], 2);
    }
    let short = client.with_token("password").send("POST", &seats, ()).await;
    short.assert_refused(401, "NO_TOKEN");
}

#[tokio::test]
async fn ids_and_tokens_are_long_and_never_repeat() {
    let (client, mut seen) = (Client::new(&[]), HashSet::new());
    for _ in 0..20 {
        let made = client.create("#").await;
        for secret in [made.text("id"), made.text("token")] {
            assert!(secret.len() >= 22 && seen.insert(secret[..8].to_owned()));
        }
    }
}

#[tokio::test]
async fn every_bad_request_gets_a_code_and_a_message() {
    let client = Client::new(&[]);
    for body in [
        "",
        "{",
        "[]",
        "{}",
        r#"{"link":3}"#,
        r#"{"link":"","player":-1}"#,
    ] {
        let answer = client.send("POST", "/api/games", body).await;
        answer.assert_refused(400, "BAD_REQUEST");
    }
    client
        .create("hello")
        .await
        .assert_refused(422, "INVALID_ARGUMENT");
    client
        .create("#moves=b2b2")
        .await
        .assert_refused(422, "OCCUPIED");
    client
        .create("#rows=101")
        .await
        .assert_refused(422, "INVALID_ARGUMENT");
    for path in ["/api/games/none", "/api/games/%ff", "/api/nothing"] {
        client.get(path).await.assert_refused(404, "NOT_FOUND");
    }
    client
        .get("/api/games")
        .await
        .assert_refused(405, "BAD_REQUEST");
    client
        .get("/api/sockets/a")
        .await
        .assert_refused(400, "BAD_REQUEST");
}
