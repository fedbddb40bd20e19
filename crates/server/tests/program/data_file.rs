use std::fs;
use std::path::Path;
use std::process::Command;

use rusqlite::Connection;
use tempfile::tempdir;

use crate::running::Running;

const PROGRAM: &str = env!("CARGO_BIN_EXE_inarow-server");

/// The log of a command that ends by itself, as an `Err` if it failed.
fn outcome(command: &mut Command) -> Result<String, String> {
    let output = command.env("RUST_LOG", "info").output().unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    if output.status.success() {
        Ok(log)
    } else {
        Err(log)
    }
}

fn back_up(folder: &Path, copy: &Path) -> Result<String, String> {
    let mut command = Command::new(PROGRAM);
    command.args(["--data", "games.db", "--backup"]).arg(copy);
    outcome(command.current_dir(folder))
}

async fn show(server: &Running, id: &str) -> String {
    let call = server.api.http.get(server.api.url(&format!("games/{id}")));
    call.send().await.unwrap().text().await.unwrap()
}

#[tokio::test]
async fn an_old_file_loses_only_the_games_that_were_idle_in_its_time() {
    // Each game's id is its age in days. The second file was written under a wrong date.
    for ages in [["400", "429", "431"], ["-400", "29", "31"]] {
        let folder = tempdir().unwrap();
        let file = Connection::open(folder.path().join("games.db")).unwrap();
        let released = include_str!("../server/version-1.sql");
        file.execute_batch(released).unwrap();
        let copy = "INSERT INTO games SELECT ?1, version, unixepoch() - ?1 * 86400, game
                    FROM games LIMIT 1";
        for days in ages {
            file.execute(copy, [days]).unwrap();
        }
        let original = "DELETE FROM games WHERE length(id) > 4";
        file.execute(original, []).unwrap();

        let mut server = Running::start(folder.path(), &[], "info").await;
        let line = server.log.next_line().await.unwrap().unwrap();
        assert!(line.ends_with("removed idle games games=1"), "{line}");
        for (id, answer) in ages.into_iter().zip(["b2a1c3", "b2a1c3", "NOT_FOUND"]) {
            assert!(show(&server, id).await.contains(answer), "{id}");
        }
    }
}

#[tokio::test]
async fn a_backup_of_a_running_server_has_its_last_move() {
    let (folder, other) = (tempdir().unwrap(), tempdir().unwrap());
    let server = Running::start(folder.path(), &[], "info").await;
    let [x, o] = server.api.table("#").await.unwrap();
    server.api.play(&x, 0, "b2").await.unwrap();
    let copy = other.path().join("games.db");
    assert!(back_up(folder.path(), &copy).unwrap().contains("games=1"));
    server.api.play(&o, 1, "a1").await.unwrap();
    assert!(
        back_up(folder.path(), &copy)
            .unwrap_err()
            .contains("exists")
    );

    let restored = Running::start(other.path(), &[], "info").await;
    restored.api.play(&o, 1, "c3").await.unwrap();
    assert!(show(&restored, &x.id).await.contains("moves=b2c3"));
}

#[test]
fn a_backup_in_the_wrong_folder_fails_and_leaves_nothing() {
    let (folder, copy) = (tempdir().unwrap(), Path::new("backup.db"));
    let files = || folder.path().read_dir().unwrap().count();
    back_up(folder.path(), copy).unwrap_err();
    assert_eq!(files(), 0);

    fs::write(folder.path().join("games.db"), "").unwrap();
    let log = back_up(folder.path(), copy).unwrap_err();
    assert!(log.contains("not made by inarow-server"), "{log}");
    assert_eq!(files(), 1);
}

/// A limit on the size of files stands in for the disk.
#[cfg(unix)]
#[tokio::test]
async fn a_start_without_room_says_that_the_disk_is_full() {
    let folder = tempdir().unwrap();
    let mut server = Running::start(folder.path(), &[], "info").await;
    server.child.kill().await.unwrap();
    let start = "trap '' XFSZ; ulimit -f 1; exec \"$0\" --listen 127.0.0.1:0 --data games.db";
    let mut shell = Command::new("sh");
    let log = outcome(shell.args(["-c", start, PROGRAM]).current_dir(&folder)).unwrap_err();
    assert!(log.contains("the disk is full"), "{log}");
}
