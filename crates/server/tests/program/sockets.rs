use std::io::ErrorKind;
use std::time::Duration;

use inarow::{Game, Link, Rules};
use inarow_protocol::Presence::{Away, Connected};
use inarow_protocol::{Outcome, Push, Reason, Snapshot, WATCH_ID_CHARS};
use serde_json::json;
use tempfile::tempdir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use crate::running::{NO_LIMITS, Running, Socket};

/// Only a test that has failed waits so long.
const NEVER: Duration = Duration::from_mins(1);

async fn until(socket: &mut Socket, wanted: impl Fn(&Snapshot) -> bool) -> Snapshot {
    loop {
        match timeout(NEVER, socket.next()).await.unwrap().unwrap() {
            Push::Game(game) if wanted(&game) => return *game,
            Push::Game(_) => {}
            Push::Refusal(refusal) => panic!("{refusal:?}"),
        }
    }
}

#[tokio::test]
async fn everyone_hears_each_move_and_who_is_connected() {
    let folder = tempdir().unwrap();
    let server = Running::start(folder.path(), &[], "info").await;
    let (api, [x, o]) = (&server.api, server.api.table("#").await.unwrap());
    let mut watcher = api.socket(&x.id, "").await.unwrap();
    let game = until(&mut watcher, |_| true).await;
    assert_eq!(
        (game.you, game.seats, game.watchers),
        (None, vec![Away, Away], 1)
    );

    let mut tab = api.socket(&o.id, &o.token).await.unwrap();
    let mut other_tab = api.socket(&o.id, &o.token).await.unwrap();
    assert_eq!(until(&mut tab, |_| true).await.you, Some(2));
    until(&mut other_tab, |_| true).await;
    drop(other_tab);
    api.play(&x, 0, "b2").await.unwrap();
    for socket in [&mut tab, &mut watcher] {
        let game = until(socket, |game| game.link.ends_with("moves=b2")).await;
        assert_eq!((game.seats, game.watchers), (vec![Away, Connected], 1));
    }
    drop(tab);
    until(&mut watcher, |game| game.seats == [Away, Away]).await;
}

#[tokio::test]
async fn a_socket_to_no_game_says_so_and_closes() {
    let folder = tempdir().unwrap();
    let server = Running::start(folder.path(), &[], "info").await;
    let mut socket = server.api.socket("none", "").await.unwrap();
    assert!(matches!(socket.next().await, Some(Push::Refusal(it)) if it.code == "NOT_FOUND"));
    assert_eq!(socket.next().await, None);
}

#[tokio::test]
async fn a_watcher_who_reads_nothing_holds_nobody_up_and_skips_to_the_latest() {
    let rules = Rules::new(100, 100, 100).unwrap();
    let mut game = Game::new(rules);
    rules
        .cells()
        .take(9000)
        .for_each(|cell| _ = game.play(cell));
    let folder = tempdir().unwrap();
    let server = Running::start(folder.path(), &NO_LIMITS, "info").await;
    let seats = server
        .api
        .table(&Link::new(game, &[]).to_string())
        .await
        .unwrap();
    let mut watcher = server.api.socket(&seats[0].id, "").await.unwrap();

    // Each message has 35 KB, so these are more than the system's buffers hold.
    for (ply, cell) in rules.cells().enumerate().skip(9000).take(400) {
        let name = rules.cell_name(cell);
        server.api.play(&seats[ply % 2], ply, &name).await.unwrap();
    }
    let heard = std::cell::Cell::new(0);
    until(&mut watcher, |game| {
        heard.update(|messages| messages + 1);
        game.version == 401
    })
    .await;
    assert!(heard.get() < 400, "the buffers never filled");
}

#[tokio::test]
async fn a_connection_past_a_limit_is_refused_until_another_ends() {
    for limit in ["--connections=2", "--connections-per-address=2"] {
        let folder = tempdir().unwrap();
        let server = Running::start(folder.path(), &[limit], "info").await;
        let connect = || TcpStream::connect(&server.api.address);
        let held = [connect().await.unwrap(), connect().await.unwrap()];
        let answer = server
            .api
            .http
            .get(server.api.url("server"))
            .send()
            .await
            .unwrap();
        assert_eq!(answer.status(), 429);
        assert_eq!(answer.headers()["retry-after"], "30");
        assert!(
            answer
                .text()
                .await
                .unwrap()
                .contains("TOO_MANY_CONNECTIONS")
        );

        drop(held);
        let recovery = async {
            while server.api.table("#").await.is_err() {
                sleep(Duration::from_millis(10)).await;
            }
        };
        timeout(NEVER, recovery).await.unwrap();
    }
}

/// Clients take an answer that comes before their request for a broken connection.
#[tokio::test]
async fn a_refusal_waits_for_the_whole_request() {
    let folder = tempdir().unwrap();
    let server = Running::start(folder.path(), &["--connections=1"], "info").await;
    let connect = || TcpStream::connect(&server.api.address);
    let (_held, mut refused) = (connect().await.unwrap(), connect().await.unwrap());
    let head = "POST /api/games HTTP/1.1\r\nhost: here\r\ncontent-length: 2\r\n\r\n";
    let mut answer = String::new();
    for part in [head, "{}"] {
        let early = timeout(Duration::from_millis(300), refused.read_u8()).await;
        assert!(early.is_err(), "an answer came before {part:?}");
        refused.write_all(part.as_bytes()).await.unwrap();
    }
    refused.read_to_string(&mut answer).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 429"), "{answer}");
    assert!(answer.contains("connection: close"), "{answer}");
}

#[tokio::test]
async fn only_so_many_connections_wait_for_their_refusal() {
    let folder = tempdir().unwrap();
    let server = Running::start(folder.path(), &["--connections=1"], "info").await;
    rlimit::increase_nofile_limit(1_024).unwrap();
    let mut silent = Vec::new();
    // One is served, 256 wait, and one is too many.
    for _ in 0..258 {
        silent.push(TcpStream::connect(&server.api.address).await.unwrap());
    }
    let closed = silent.pop().unwrap().read_u8().await.unwrap_err();
    assert_eq!(closed.kind(), ErrorKind::UnexpectedEof);

    let (mut waiting, mut answer) = (silent.pop().unwrap(), String::new());
    waiting.write_all(b"GET / HTTP/1.0\r\n\r\n").await.unwrap();
    waiting.read_to_string(&mut answer).await.unwrap();
    assert!(answer.contains("TOO_MANY_CONNECTIONS"), "{answer}");
}

#[tokio::test]
async fn players_can_still_move_past_a_limit_on_connections() {
    for limit in ["--connections=1", "--connections-per-address=1"] {
        let folder = tempdir().unwrap();
        let mut server = Running::start(folder.path(), &[], "info").await;
        let [x, _] = server.api.table("#").await.unwrap();
        // A new start, so that no earlier connection can end and make room.
        server.child.kill().await.unwrap();
        let server = Running::start(folder.path(), &[limit], "info").await;
        let _held = TcpStream::connect(&server.api.address).await.unwrap();
        server.api.play(&x, 0, "b2").await.unwrap();
        let refused = server.api.table("#").await.err().unwrap();
        assert_eq!(refused.status().unwrap(), 429);
    }
}

#[tokio::test]
async fn sockets_count_as_connections() {
    let folder = tempdir().unwrap();
    let server = Running::start(folder.path(), &["--connections=6"], "info").await;
    let [seat, _] = server.api.table("#").await.unwrap();
    let mut sockets = Vec::new();
    while let Ok(socket) = server.api.socket(&seat.id, "").await {
        sockets.push(socket);
        assert!(sockets.len() <= 6);
    }
    assert!(!sockets.is_empty());
}

#[tokio::test]
async fn a_game_that_is_full_of_watchers_still_lets_its_players_in() {
    let folder = tempdir().unwrap();
    let server = Running::start(folder.path(), &[], "info").await;
    let [seat, _] = server.api.table("#").await.unwrap();
    let mut sockets = Vec::new();
    for (token, is_let_in) in [("", true); 200]
        .into_iter()
        .chain([("", false), (&seat.token, true)])
    {
        let mut socket = server.api.socket(&seat.id, token).await.unwrap();
        assert_eq!(
            matches!(socket.next().await, Some(Push::Game(_))),
            is_let_in
        );
        sockets.push(socket);
    }
}

#[tokio::test]
async fn a_flag_is_pushed_though_nobody_calls() {
    let folder = tempdir().unwrap();
    let server = Running::start(folder.path(), &[], "info").await;
    let (api, [x, o]) = (&server.api, server.api.table("#clock=1,0").await.unwrap());
    let mut socket = api.socket(&o.id, &o.token).await.unwrap();
    api.play(&x, 0, "b2").await.unwrap();
    api.play(&o, 1, "a1").await.unwrap();
    let game = until(&mut socket, |game| game.result.is_some()).await;
    let (winner, reason) = (2, Reason::Time);
    assert_eq!(game.result, Some(Outcome { winner, reason }));
}

#[tokio::test]
async fn a_socket_hears_of_its_new_colour_unless_it_only_watches() {
    let folder = tempdir().unwrap();
    let server = Running::start(folder.path(), &[], "info").await;
    let (api, link) = (&server.api, "#rows=15&k=5&opening=swap2&moves=h8h9j10");
    let [first, second] = api.table(link).await.unwrap();
    let mut tab = api.socket(&first.id, &first.token).await.unwrap();
    let watch_id = &first.id[..WATCH_ID_CHARS];
    let mut watcher = api.socket(watch_id, &second.token).await.unwrap();
    assert_eq!(
        until(&mut tab, |game| game.watchers == 1).await.you,
        Some(1)
    );

    let choice = json!({ "choice": "X" });
    api.call(&second, "swap", &choice).await.unwrap();
    for (socket, you) in [(&mut tab, Some(2)), (&mut watcher, None)] {
        let game = until(socket, |game| game.link.ends_with("swap=X")).await;
        assert_eq!((game.you, game.seats), (you, vec![Away, Connected]));
    }
}
