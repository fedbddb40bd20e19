use serde_json::json;

use crate::client::{Answer, Client, Table};
use crate::time::Time;

const SWAP2: &str = "#rows=15&k=5&opening=swap2&clock=60,0";

async fn choose(table: &Table, client: usize, choice: &str) -> Answer {
    table
        .call(client, "swap", json!({ "choice": choice }))
        .await
}

async fn place_three(table: &Table, client: usize) {
    let stones = ["h8", "h9", "j10"].map(|name| (client, name));
    table.play_all(0, &stones).await;
}

#[tokio::test]
async fn the_maker_is_first_whatever_seat_is_asked_for() {
    let (client, call) = (Client::new(&[]), json!({ "link": SWAP2, "player": 2 }));
    let made = client.post("/api/games", call).await;
    made.assert_has(json!({ "player": 1 }));
}

#[tokio::test]
async fn a_choice_is_refused_unless_it_is_due_and_the_caller_s() {
    let plain = Client::new(&[]).table("#").await;
    choose(&plain, 1, "X").await.assert_refused(409, "NOT_NOW");
    let table = Client::new(&[]).table(SWAP2).await;
    choose(&table, 2, "X").await.assert_refused(409, "NOT_NOW");
    table
        .play(2, 0, "h8")
        .await
        .assert_refused(409, "OUT_OF_TURN");
    place_three(&table, 1).await;
    table
        .play(1, 1, "h9")
        .await
        .assert_has(json!({ "turn": 2 }));
    choose(&table, 1, "X")
        .await
        .assert_refused(409, "OUT_OF_TURN");
    choose(&table, 2, "Z")
        .await
        .assert_refused(400, "BAD_REQUEST");
    table.play(2, 3, "a1").await.assert_refused(409, "NOT_NOW");
    choose(&table, 2, "O")
        .await
        .assert_has(json!({ "you": 2, "turn": 2 }));
    choose(&table, 2, "O").await.assert_refused(409, "NOT_NOW");
    let back = table.call(1, "takeback", json!({ "ply": 0 })).await;
    back.assert_refused(409, "NOT_NOW");
}

#[tokio::test]
async fn after_two_more_stones_the_first_chooses_on_the_clock() {
    let (time, table) = (Time::stop(), Client::new(&[]).table(SWAP2).await);
    place_three(&table, 1).await;
    choose(&table, 2, "more")
        .await
        .assert_has(json!({ "turn": 2 }));
    let give_up = table.send(2, "DELETE", "seats").await;
    give_up.assert_refused(409, "NOT_NOW");
    table.play_all(3, &[(2, "a1"), (2, "a2")]).await;
    choose(&table, 1, "more")
        .await
        .assert_refused(409, "NOT_NOW");
    time.pass(7_000).await;
    let clock = json!({ "ms": [60_000, 53_000], "running": 2 });
    let game = choose(&table, 1, "O").await;
    game.assert_has(json!({ "you": 2, "turn": 2, "clock": clock }));
    assert!(game.text("link").ends_with("opening=swap2&swap=more,O"));
    let table = table.restarted();
    table
        .play(1, 5, "b1")
        .await
        .assert_has(json!({ "turn": 1 }));
}

#[tokio::test]
async fn names_and_wins_go_with_their_players_through_swaps_and_rematches() {
    let client = Client::new(&[]);
    let players = ["a", "b"]
        .map(|it| client.with_token(&it.repeat(32)))
        .to_vec();
    let call = json!({ "link": SWAP2, "name": "Ann" });
    let path = format!(
        "/api/games/{}",
        players[0].post("/api/games", call).await.text("id")
    );
    let mut table = Table { path, players };
    table.call(2, "seats", json!({ "name": "Bo" })).await;

    // They take turns to propose, the other takes Black, and Ann always wins.
    for (proposer, chooser, names, score) in [
        (1, 2, ["Bo", "Ann"], [0, 0, 0]),
        (2, 1, ["Ann", "Bo"], [0, 1, 0]),
        (1, 2, ["Bo", "Ann"], [0, 0, 2]),
    ] {
        place_three(&table, proposer).await;
        let game = choose(&table, chooser, "X").await;
        game.assert_has(json!({ "you": 1, "turn": 2, "names": names, "score": score }));
        table.ask(2, "resign").await;
        table.ask(1, "rematch").await;
        table.path = format!("/api/games/{}", table.ask(2, "rematch").await.text("next"));
    }
}
