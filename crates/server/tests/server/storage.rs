use std::fs;
use std::sync::Arc;

use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;

use crate::client::Client;

pub fn folder_with(sql: &str) -> Arc<TempDir> {
    let folder = TempDir::new().unwrap();
    let file = Connection::open(folder.path().join("games.db")).unwrap();
    file.execute_batch(sql).unwrap();
    folder.into()
}

#[test]
fn a_file_of_a_later_version_or_another_program_is_refused_and_left_alone() {
    let letter = TempDir::new().unwrap();
    fs::write(letter.path().join("games.db"), "a letter ".repeat(20)).unwrap();
    let table = "CREATE TABLE games (moves);";
    for (folder, cause) in [
        (letter.into(), "not a database"),
        (folder_with(table), "not made by"),
        (
            folder_with(&format!("{table} PRAGMA user_version = 1")),
            "not made by",
        ),
        (
            folder_with(&format!("{table} PRAGMA user_version = 99")),
            "later release",
        ),
    ] {
        let file = folder.path().join("games.db");
        let before = fs::read(&file).unwrap();
        let error = Client::open(folder.clone(), &[]).err().unwrap().to_string();
        assert!(
            error.contains("games.db") && error.contains(cause),
            "{error}"
        );
        assert_eq!(fs::read(&file).unwrap(), before);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_file_that_is_in_use_is_refused_under_any_name() {
    let (first, other) = (Client::new(&[]), Arc::new(TempDir::new().unwrap()));
    let folder = first.folder.clone();
    let [file, link] = [&folder, &other].map(|it| it.path().join("games.db"));
    std::os::unix::fs::symlink(file, link).unwrap();
    for folder in [&folder, &other] {
        let error = Client::open(folder.clone(), &[]).err().unwrap();
        assert!(error.to_string().contains("another inarow-server"));
    }
    assert_eq!(first.create("#").await.status, 201);
    drop(first);
    Client::open(other, &[]).unwrap();
}

#[tokio::test]
async fn a_token_or_key_is_in_no_file_and_in_no_later_answer() {
    let client = Client::new(&[]);
    let made = client.create("#").await;
    let (id, token) = (made.text("id"), made.text("token"));
    let game = client
        .with_token(token)
        .get(&format!("/api/games/{id}"))
        .await;
    assert!(!game.body.to_string().contains(token));
    let (path, key) = (format!("/api/games/{id}/handover"), "key!".repeat(8));
    let handover = json!({ "key": key });
    assert_eq!(
        client.with_token(token).post(&path, handover).await.status,
        200
    );
    let files = fs::read_dir(client.folder.path()).unwrap();
    let bytes: Vec<u8> = files
        .flat_map(|file| fs::read(file.unwrap().path()).unwrap())
        .collect();
    let stored = String::from_utf8_lossy(&bytes);
    assert!(stored.contains(id) && !stored.contains(token) && !stored.contains(&key));
}

#[tokio::test]
async fn a_move_that_cannot_be_stored_is_not_played() {
    let client = Client::new(&[]);
    let table = client.table("#").await;
    let file = Connection::open(client.folder.path().join("games.db")).unwrap();
    let fail = "CREATE TRIGGER fail BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'no'); END";
    file.execute_batch(fail).unwrap();
    table.play(1, 0, "b2").await.assert_refused(500, "INTERNAL");
    assert_eq!(table.show().await.moves(), "");
    file.execute_batch("DROP TRIGGER fail").unwrap();
    assert_eq!(table.play(1, 0, "a1").await.moves(), "a1");
}
