use inarow_protocol::WATCH_ID_CHARS;
use serde_json::json;

use crate::client::{Client, Table};

const KEY: &str = "0123456789abcdefghijklmnopqrstuv";

/// Ann's game. The other clients have tokens, and no seats.
async fn invitation(link: &str) -> Table {
    let client = Client::new(&[]);
    let players = ["a", "b", "c", "d"].map(|it| client.with_token(&it.repeat(32)));
    let call = json!({ "link": link, "name": " Ann " });
    let path = format!(
        "/api/games/{}",
        players[0].post("/api/games", call).await.text("id")
    );
    let players = players.into();
    Table { path, players }
}

#[tokio::test]
async fn names_are_kept_as_text_and_go_along_to_a_rematch_with_the_terms() {
    let mut table = invitation("#clock=60,1").await;
    let name = "<b>\"Zoë\" & 李</b>";
    for name in [name, "Eve"] {
        let seat = table.call(2, "seats", json!({ "name": name })).await;
        seat.assert_has(json!({ "player": 2 }));
    }
    table
        .ask(1, "resign")
        .await
        .assert_has(json!({ "names": ["Ann", name] }));
    table.ask(1, "rematch").await;
    table.path = format!("/api/games/{}", table.ask(2, "rematch").await.text("next"));
    let clock = json!({ "ms": [60_000, 60_000], "running": null });
    let next = table.show().await;
    next.assert_has(json!({ "names": [name, "Ann"], "you": 2, "clock": clock }));
    assert!(next.text("link").ends_with("clock=60,1"));
}

#[tokio::test]
async fn a_seat_without_a_name_can_get_one_later() {
    let table = invitation("#").await;
    table.ask(2, "seats").await;
    table.call(2, "seats", json!({ "name": "Eve" })).await;
    table
        .show()
        .await
        .assert_has(json!({ "names": ["Ann", "Eve"] }));
}

#[tokio::test]
async fn a_bad_name_or_body_takes_no_seat() {
    let table = invitation("#").await;
    let client = &table.players[1];
    for name in [json!("é".repeat(31)), json!("a\nb"), json!(7)] {
        let call = json!({ "link": "#", "name": name });
        let made = client.post("/api/games", call.clone()).await;
        made.assert_refused(400, "BAD_REQUEST");
        table
            .call(2, "seats", call)
            .await
            .assert_refused(400, "BAD_REQUEST");
    }
    let broken = client
        .send("POST", &format!("{}/seats", table.path), "{")
        .await;
    broken.assert_refused(400, "BAD_REQUEST");
    table
        .show()
        .await
        .assert_has(json!({ "seats": ["away", "free"] }));
    table.call(2, "seats", json!({ "name": "  " })).await;
    let game = table.show().await;
    game.assert_has(json!({ "seats": ["away", "away"], "names": ["Ann", null] }));
}

#[tokio::test]
async fn a_seat_can_be_asked_for_by_its_number() {
    let table = invitation("#rows=5&players=3").await;
    let join = |client, player| table.call(client, "seats", json!({ "player": player }));
    join(2, 1).await.assert_refused(409, "SEATS_TAKEN");
    for player in [0, 4, 255] {
        join(2, player)
            .await
            .assert_refused(422, "INVALID_ARGUMENT");
    }
    join(2, 3).await.assert_has(json!({ "player": 3 }));
    table
        .ask(3, "seats")
        .await
        .assert_has(json!({ "player": 2 }));
}

#[tokio::test]
async fn a_seat_can_be_given_up_until_its_first_move() {
    let table = invitation("#moves=b2a1").await;
    let give_up = |client| table.send(client, "DELETE", "seats");
    table.call(2, "seats", json!({ "name": "Bo" })).await;
    table.call(2, "handover", json!({ "key": KEY })).await;
    table.play(1, 2, "a2").await;
    table.ask(2, "draw").await;
    give_up(1).await.assert_refused(409, "NOT_NOW");
    give_up(2).await.assert_has(json!({
        "you": null, "seats": ["away", "free"], "names": ["Ann", null], "draw": [],
    }));
    give_up(2).await.assert_refused(403, "WRONG_TOKEN");

    table
        .ask(3, "seats")
        .await
        .assert_has(json!({ "player": 2 }));
    let old_key = table.call(4, "seats", json!({ "key": KEY })).await;
    old_key.assert_refused(403, "WRONG_TOKEN");
    table.ask(3, "resign").await;
    give_up(3).await.assert_refused(409, "GAME_OVER");
}

#[tokio::test]
async fn a_key_moves_a_seat_once_even_after_the_end() {
    let table = invitation("#").await;
    let (hand_over, take) = (
        |client, key| table.call(client, "handover", json!({ "key": key })),
        |client, key| table.call(client, "seats", json!({ "key": key })),
    );
    table.ask(2, "seats").await;
    table.play(1, 0, "b2").await;
    hand_over(1, "short")
        .await
        .assert_refused(400, "BAD_REQUEST");
    take(3, KEY).await.assert_refused(403, "WRONG_TOKEN");
    hand_over(1, KEY).await.assert_has(json!({ "you": 1 }));
    take(2, KEY).await.assert_has(json!({ "player": 2 }));
    for _ in 0..2 {
        take(3, KEY).await.assert_has(json!({ "player": 1 }));
    }
    take(4, KEY).await.assert_refused(403, "WRONG_TOKEN");
    table
        .show()
        .await
        .assert_has(json!({ "you": null, "names": ["Ann", null] }));
    table
        .ask(1, "resign")
        .await
        .assert_refused(403, "WRONG_TOKEN");

    table.ask(3, "resign").await;
    hand_over(2, KEY).await;
    table.ask(2, "rematch").await;
    let next = format!(
        "/api/games/{}/seats",
        table.ask(3, "rematch").await.text("next")
    );
    let in_rematch = table.players[3].post(&next, json!({ "key": KEY })).await;
    in_rematch.assert_refused(403, "WRONG_TOKEN");
    take(4, KEY).await.assert_has(json!({ "player": 2 }));
}

#[tokio::test]
async fn the_start_of_an_id_only_watches() {
    let table = invitation("#").await;
    let start = "/api/games/".len();
    let watching = Table {
        path: table.path[..start + WATCH_ID_CHARS].to_owned(),
        players: table.players.clone(),
    };
    let body = json!({ "ply": 0, "move": "b2", "choice": "X", "key": KEY });
    for call in [
        "seats", "moves", "swap", "draw", "abandon", "resign", "takeback", "rematch", "handover",
    ] {
        let answer = watching.call(1, call, body.clone()).await;
        answer.assert_refused(403, "WRONG_TOKEN");
    }
    watching
        .ask(2, "seats")
        .await
        .assert_refused(403, "WRONG_TOKEN");
    for call in ["seats", "offer"] {
        let answer = watching.send(1, "DELETE", call).await;
        answer.assert_refused(403, "WRONG_TOKEN");
    }
    let game = watching.show().await;
    game.assert_has(json!({ "you": null, "version": 0, "abandon": null }));
    assert!(
        !game
            .body
            .to_string()
            .contains(&table.path[watching.path.len()..])
    );

    table.ask(1, "resign").await;
    let rematch = table.ask(1, "rematch").await;
    let next = &rematch.text("next")[..WATCH_ID_CHARS];
    watching.show().await.assert_has(json!({ "next": next }));

    // Were any other length answered, the rest could be found a character at a time.
    for length in (1..22).filter(|&it| it != WATCH_ID_CHARS) {
        let answer = table.players[0].get(&table.path[..start + length]).await;
        answer.assert_refused(404, "NOT_FOUND");
    }
    let unknown = table.players[0].get("/api/games/___________").await;
    unknown.assert_refused(404, "NOT_FOUND");
}
