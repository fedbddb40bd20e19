use serde_json::{Value, json};

use crate::client::Client;

#[tokio::test]
async fn a_takeback_needs_everyone() {
    let table = Client::new(&[])
        .table("#rows=5&players=3&moves=a1a2a3b1b2")
        .await;
    let ask = |player, ply| table.call(player, "takeback", json!({ "ply": ply }));
    ask(1, 0).await.assert_refused(409, "STALE");
    ask(1, 4).await.assert_refused(409, "STALE");
    for player in [1, 1, 2] {
        assert_eq!(ask(player, 3).await.moves(), "a1a2a3b1b2");
    }
    let offer = json!({ "proposal": { "takeback": { "ply": 3 } }, "agreed": [1, 2] });
    assert_eq!(table.show().await.body["offer"], offer);
    for _ in 0..2 {
        let answer = ask(3, 3).await;
        assert_eq!(
            (answer.moves(), &answer.body["offer"]),
            ("a1a2a3", &Value::Null)
        );
    }
}

#[tokio::test]
async fn a_move_or_a_no_ends_an_offer() {
    let table = Client::new(&[]).table("#moves=b2").await;
    let ask = |player| table.call(player, "takeback", json!({ "ply": 0 }));
    ask(1).await;
    let offer = format!("{}/offer", table.path);
    table.players[1].send("DELETE", &offer, ()).await;
    ask(2).await.assert_refused(409, "STALE");
    ask(1).await;
    table.play(2, 1, "a1").await;
    ask(2).await.assert_refused(409, "STALE");
}

#[tokio::test]
async fn a_late_copy_does_not_put_back_a_move_that_was_taken_back() {
    let table = Client::new(&[]).table("#").await;
    let play = |version| {
        table.call(
            1,
            "moves",
            json!({"ply": 0, "move": "b2", "version": version}),
        )
    };
    play(json!(1)).await;
    for player in [1, 2] {
        table.call(player, "takeback", json!({ "ply": 0 })).await;
    }
    play(json!(1)).await.assert_refused(409, "STALE");
    assert_eq!(
        play(table.show().await.body["version"].clone())
            .await
            .moves(),
        "b2"
    );
}

#[tokio::test]
async fn a_rematch_swaps_the_start_and_keeps_tokens_and_score() {
    let mut table = Client::new(&[])
        .table("#rows=15&k=5&variant=renju&moves=h8")
        .await;
    table
        .call(1, "rematch", Value::Null)
        .await
        .assert_refused(409, "NOT_OVER");
    table.call(2, "resign", Value::Null).await;
    assert_eq!(
        table.call(1, "rematch", Value::Null).await.body["next"],
        Value::Null
    );
    let agreed = table.call(2, "rematch", Value::Null).await;
    assert_eq!(
        table.call(2, "rematch", Value::Null).await.body,
        agreed.body
    );

    table.path = format!("/api/games/{}", agreed.text("next"));
    let next = table.show().await;
    assert_eq!(
        (&next.body["you"], &next.body["score"]),
        (&json!(2), &json!([0, 0, 1]))
    );
    assert!(next.text("link").ends_with("variant=renju"));
    assert_eq!(table.play(2, 0, "h8").await.status, 200);
}
