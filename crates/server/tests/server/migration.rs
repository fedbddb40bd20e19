//! The files and the pages of earlier releases.

use serde_json::json;

use crate::client::{Client, Table};
use crate::storage::folder_with;
use crate::time::Time;

const OLD_FILES: [&str; 2] = [include_str!("version-1.sql"), include_str!("version-2.sql")];

/// The game that each version's example has.
fn table_of(sql: &str) -> Table {
    let client = Client::open(folder_with(sql), &[]).unwrap();
    Table {
        path: "/api/games/mC3kq0ZxW8uHn5TbY1aLd7".into(),
        players: ["x", "o"]
            .map(|it| client.with_token(&it.repeat(32)))
            .into(),
    }
}

/// The same, once these paths of its JSON have been set.
fn table_with(sql: &str, changes: &str) -> Table {
    table_of(&format!(
        "{sql} UPDATE games SET game = json_set(game, {changes});"
    ))
}

/// Such a tab refuses a link with a field that it does not know, and sends no body for a seat.
#[tokio::test]
async fn a_game_in_progress_is_finished_by_the_calls_of_a_tab_of_the_first_release() {
    for sql in OLD_FILES {
        let table = table_of(sql).restarted();
        table
            .ask(2, "seats")
            .await
            .assert_has(json!({ "player": 2 }));
        let offer = json!({ "proposal": { "takeback": { "ply": 2 } }, "agreed": [1] });
        table.show().await.assert_has(json!({
            "version": 4, "you": 1, "turn": 2, "offer": offer, "names": [null, null], "clock": null,
        }));
        table.call(2, "takeback", json!({ "ply": 2 })).await;
        table
            .ask(1, "draw")
            .await
            .assert_has(json!({ "offer": null }));
        table.play_all(2, &[(1, "b1"), (2, "a2"), (1, "b3")]).await;
        table.show().await.assert_has(json!({
            "link": "#rows=3&cols=3&k=3&players=2&gravity=0&exact=0&moves=b2a1b1a2b3",
            "resigned": null,
            "score": [1, 3, 0],
        }));
    }
}

#[tokio::test]
async fn an_old_resignation_keeps_its_result_and_its_score() {
    let three =
        "'$.link', '#rows=5&players=3&moves=b2a1c3', '$.seats[#]', 'third', '$.score[#]', 0,";
    for sql in OLD_FILES {
        for (changes, winner) in [("", 1), (three, 0)] {
            let table = table_with(sql, &format!("{changes} '$.resigned', 2, '$.offer', null"));
            let result = json!({ "winner": winner, "reason": "resignation" });
            let game = table.ask(1, "rematch").await;
            game.assert_has(json!({ "result": result, "turn": null, "resigned": 2 }));
            assert_eq!(game.body["score"].as_array().unwrap()[..3], [1, 2, 0]);
            table
                .play(1, 3, "a2")
                .await
                .assert_refused(409, "GAME_OVER");
        }
    }
}

#[tokio::test]
async fn an_old_invitation_from_a_position_has_not_begun() {
    let table = table_with(OLD_FILES[0], "'$.seats[1]', null, '$.offer', null");
    table
        .show()
        .await
        .assert_has(json!({ "start": 3, "abandon": 0 }));
}

#[tokio::test]
async fn a_damaged_game_does_not_keep_the_others_from_migrating() {
    let damaged =
        "INSERT INTO games (rowid, id, version, updated, game) VALUES (2, 'bad', 0, 0, '{');
                   UPDATE games SET rowid = 3 WHERE rowid = 1;";
    let table = table_of(&format!("{}{damaged}", OLD_FILES[1]));
    assert_eq!(table.show().await.moves(), "b2a1c3");
    let answer = table.players[0].get("/api/games/bad").await;
    answer.assert_refused(500, "INTERNAL");
}

#[tokio::test]
async fn a_file_of_version_3_has_its_names_clock_offer_and_key() {
    let (_time, table) = (Time::stop(), table_of(include_str!("version-3.sql")));
    let clock = json!({ "ms": [295_000, 297_500], "running": 2 });
    let game = table.show().await;
    game.assert_has(json!({ "names": ["Ann", "Bo"], "clock": clock, "draw": [1], "turn": 2 }));
    let (phone, seats) = (
        table.players[0].with_token(&"p".repeat(32)),
        format!("{}/seats", table.path),
    );
    let seat = phone.post(&seats, json!({ "key": "k".repeat(32) })).await;
    seat.assert_has(json!({ "player": 2 }));
    let game = phone
        .send("POST", &format!("{}/draw", table.path), ())
        .await;
    game.assert_has(json!({ "score": [2, 2, 0] }));
}
