use std::time::Duration;

use futures_util::future::join_all;
use inarow::{Link, Rules};
use inarow_protocol::Seated;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tempfile::tempdir;
use tokio::sync::Notify;
use tokio::time::sleep;

use crate::running::{Api, NO_LIMITS, Running};

/// Nobody completes a line when its cells are taken in order, for 9,900 moves.
const LONG_GAME: &str = "#rows=100&k=100&clock=600,0";

/// It has less time than the pauses before the kills take together.
const SHORT_OF_TIME: &str = "#clock=2,0";

struct Table {
    seats: [Seated; 2],
    answered: usize,
}

impl Table {
    /// Plays until the server dies. It begins with the move that was not answered last time.
    async fn play_on(&mut self, api: &Api, playing: &Notify) {
        let rules = Rules::new(100, 100, 100).unwrap();
        for cell in rules.cells().skip(self.answered) {
            let (ply, name) = (self.answered, rules.cell_name(cell));
            match api.play(&self.seats[ply % 2], ply, &name).await {
                Ok(_) => self.answered += 1,
                Err(error) => return assert_eq!(error.status(), None),
            }
            playing.notify_one();
        }
    }
}

#[tokio::test]
async fn a_hundred_kills_under_load_lose_no_answered_move_and_no_time() {
    let (folder, mut random) = (tempdir().unwrap(), StdRng::seed_from_u64(13));
    let mut server = Running::start(folder.path(), &NO_LIMITS, "info").await;
    let mut tables = Vec::new();
    for _ in 0..16 {
        let seats = server.api.table(LONG_GAME).await.unwrap();
        tables.push(Table { seats, answered: 0 });
    }
    // Its clock starts with the server's last answer before the first kill.
    let [waiting, other] = server.api.table(SHORT_OF_TIME).await.unwrap();
    server.api.play(&waiting, 0, "b2").await.unwrap();
    server.api.play(&other, 1, "a1").await.unwrap();
    server.child.kill().await.unwrap();
    server = Running::start(folder.path(), &NO_LIMITS, "info").await;

    let mut unanswered = 0;
    for _ in 0..100 {
        let playing = Notify::new();
        let load = tables
            .iter_mut()
            .map(|it| it.play_on(&server.api, &playing));
        let kill = async {
            playing.notified().await;
            sleep(Duration::from_millis(random.random_range(0..60))).await;
            server.child.kill().await.unwrap();
        };
        tokio::join!(join_all(load), kill);

        server = Running::start(folder.path(), &NO_LIMITS, "info").await;
        for table in &tables {
            let game = server.api.show(&table.seats[0].id).await;
            let stored = game.link.parse::<Link>().unwrap().game.history().len();
            assert_eq!(game.result, None);
            assert!((table.answered..=table.answered + 1).contains(&stored));
            unanswered += stored - table.answered;
        }
    }
    server.api.play(&waiting, 2, "c3").await.unwrap();
    let answered: usize = tables.iter().map(|table| table.answered).sum();
    println!("{answered} moves answered; {unanswered} times one was stored and not answered");
}

#[cfg(unix)]
#[tokio::test]
async fn it_stops_cleanly_and_logs_no_token() {
    let folder = tempdir().unwrap();
    let mut server = Running::start(folder.path(), &[], "trace").await;
    let [seat, _] = server.api.table("#").await.unwrap();
    let mut socket = server.api.socket(&seat.id, &seat.token).await.unwrap();
    socket.next().await.unwrap();
    server.api.play(&seat, 0, "b2").await.unwrap();

    let id = server.child.id().unwrap().to_string();
    let mut terminate = tokio::process::Command::new("sh");
    terminate
        .args(["-c", "kill $0", &id])
        .status()
        .await
        .unwrap();
    let mut log = String::new();
    while let Some(line) = server.log.next_line().await.unwrap() {
        log += &line;
    }
    assert!(server.child.wait().await.unwrap().success());
    assert!(log.contains("/moves") && log.ends_with("stopped"), "{log}");
    assert!(!log.contains(&seat.token) && !log.contains(&hex::encode(&seat.token)));
    assert!(!folder.path().join("games.db-wal").exists());
}
