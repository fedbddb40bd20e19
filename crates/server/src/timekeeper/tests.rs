//! Time where it meets sockets and the timer, which the router's tests do not have.

use std::path::Path;

use futures_util::FutureExt;
use inarow_protocol::{Join, Move, Outcome, Reason};
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};
use tokio::task::yield_now;

use super::*;
use crate::game::LiveGame;
use crate::secret::TokenHash;
use crate::time::Time;
use crate::visit::Visit;

const O_WINS_ON_TIME: Option<Outcome> = Some(Outcome {
    winner: 2,
    reason: Reason::Time,
});

fn open(folder: &Path) -> Arc<Rooms> {
    Rooms::new(Database::open(&folder.join("games.db")).unwrap()).unwrap()
}

/// The game `id`, in which the tokens `x` and `o` have each moved.
async fn begun(link: &str) -> (Arc<Rooms>, TempDir) {
    let (folder, mut game) = (tempdir().unwrap(), LiveGame::example(link));
    let rooms = open(folder.path());
    game.join(TokenHash::of("o"), &Join::default()).unwrap();
    rooms.database.insert("id", &game).await.unwrap();
    play(&rooms, "x", 0, "a1").await.unwrap();
    play(&rooms, "o", 1, "a2").await.unwrap();
    (rooms, folder)
}

async fn play(rooms: &Arc<Rooms>, token: &str, ply: usize, name: &str) -> Result<(), Error> {
    let (name, version) = (name.to_owned(), None);
    let mut locked = rooms.lock("id", None).await?;
    let player = locked.game.player_of(&TokenHash::of(token)).unwrap();
    (locked.game).play(player, &Move { ply, name, version }, locked.at)?;
    locked.store().await.map(drop)
}

async fn visit(rooms: &Arc<Rooms>, token: &str) -> Visit {
    let visit = Visit::begin(rooms, "id", TokenHash::of(token));
    visit.await.unwrap()
}

async fn keep_time(rooms: &Arc<Rooms>) {
    let rooms = rooms.clone();
    tokio::spawn(async move { run(&rooms).await });
    yield_now().await;
}

/// Waits for the file to say that no clock runs. A lock before then would flag the game itself.
async fn flagged(rooms: &Arc<Rooms>) {
    let start = std::time::Instant::now();
    while rooms
        .database
        .load("id")
        .await
        .unwrap()
        .deadline(0)
        .is_some()
    {
        assert!(start.elapsed().as_secs() < 30, "the flag has not fallen");
    }
    // The sockets are told before the lock is given up.
    rooms.lock("id", None).await.unwrap();
}

#[tokio::test]
async fn a_flag_is_pushed_within_200_ms_and_not_before() {
    let (time, (rooms, _folder)) = (Time::stop(), begun("#clock=60,0").await);
    keep_time(&rooms).await;
    let mut tab = visit(&rooms, "o").await;
    time.pass(59_999).await;
    assert_eq!(tab.next().await.unwrap().clock.unwrap().ms, [1, 60_000]);
    time.pass(200).await;
    flagged(&rooms).await;
    assert_eq!(tab.next().await.unwrap().result, O_WINS_ON_TIME);
}

#[tokio::test]
async fn after_a_restart_a_flag_falls_with_nobody_there() {
    let (time, (rooms, folder)) = (Time::stop(), begun("#clock=60,0").await);
    drop(rooms);
    let rooms = open(folder.path());
    keep_time(&rooms).await;
    time.pass(65_000).await;
    flagged(&rooms).await;
    let game = visit(&rooms, "").await.next().await.unwrap();
    assert_eq!(game.result, O_WINS_ON_TIME);
}

#[tokio::test]
async fn the_end_of_a_hold_is_pushed() {
    let (time, (rooms, folder)) = (Time::stop(), begun("#clock=60,0").await);
    drop(rooms);
    let rooms = open(folder.path());
    keep_time(&rooms).await;
    let mut tab = visit(&rooms, "x").await;
    tab.next().await.unwrap();
    time.pass(4_000).await;
    assert!(tab.next().now_or_never().is_none());
    time.pass(1_010).await;
    let game = tab.next().now_or_never().unwrap().unwrap();
    assert_eq!(game.clock.unwrap().ms, [59_990, 60_000]);
}

#[tokio::test]
async fn the_time_is_stored_each_beat_and_stands_while_it_cannot_be() {
    let (time, (rooms, folder)) = (Time::stop(), begun("#clock=60,0").await);
    let file = Connection::open(folder.path().join("games.db")).unwrap();
    keep_time(&rooms).await;
    time.pass(1_010).await;
    // Writes take turns, so the beat's is done when this one is.
    rooms
        .database
        .remove_idle(Duration::from_hours(1))
        .await
        .unwrap();
    yield_now().await;
    let stored = file.query_one("SELECT now FROM health", [], |row| row.get(0));
    assert_eq!(stored, Ok(1_010));

    let fail = "CREATE TRIGGER fail BEFORE UPDATE ON health BEGIN SELECT RAISE(ABORT, 'no'); END";
    file.execute_batch(fail).unwrap();
    for _ in 0..100 {
        time.pass(1_010).await;
        rooms.database.store_time().await.unwrap_err();
        yield_now().await;
    }
    assert_eq!(rooms.database.time.now(), 2_020);
}

#[tokio::test]
async fn a_round_trip_is_forgiven_and_an_offer_does_not_cut_it_short() {
    let (time, (rooms, _folder)) = (Time::stop(), begun("#clock=60,0").await);
    keep_time(&rooms).await;
    let mut tab = visit(&rooms, "x").await;
    tab.set_delay(Duration::from_millis(300));
    time.pass(60_200).await;
    let mut locked = rooms.lock("id", None).await.unwrap();
    (locked.game.offer_draw(inarow::Player::O, locked.at)).unwrap();
    locked.store().await.unwrap();
    play(&rooms, "x", 2, "b1").await.unwrap();
    assert_eq!(tab.next().await.unwrap().clock.unwrap().ms, [100, 60_000]);

    play(&rooms, "o", 3, "b2").await.unwrap();
    time.pass(400).await;
    flagged(&rooms).await;
    assert_eq!(tab.next().await.unwrap().result, O_WINS_ON_TIME);
}

#[tokio::test]
async fn a_player_is_gone_only_from_when_their_last_socket_closes() {
    let (time, (rooms, _folder)) = (Time::stop(), begun("#").await);
    let tabs = [visit(&rooms, "x").await, visit(&rooms, "x").await];
    let wait = async || visit(&rooms, "o").await.next().await.unwrap().abandon;
    for tab in tabs {
        time.pass(3_600_000).await;
        assert_eq!(wait().await, None);
        drop(tab);
    }
    time.pass(60_000).await;
    rooms.forget_long_absences();
    assert_eq!(wait().await, Some(240_000));
    time.pass(240_000).await;
    rooms.forget_long_absences();
    assert_eq!(wait().await, Some(0));
}
