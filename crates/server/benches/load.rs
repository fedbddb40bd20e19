//! The time from a move's call to the opponent's message, alone and among 10,000 clocked games.
//!
//! `cargo bench -p inarow-server --bench load`. It reads the server's memory and time from /proc,
//! so it needs Linux. Moves are due at fixed times, and a late one counts from when it was due.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/program/running.rs"]
mod running;

use std::fs;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use inarow::Rules;
use inarow_protocol::{Push, Seated};
use running::{Api, NO_LIMITS, Running, Socket};
use tempfile::TempDir;
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, sleep_until};

const GAMES: usize = 10_000;
/// As long as the sockets' heartbeat, so that each row has one from each.
const SECONDS: u32 = 10;
/// Taken in order, the cells of this board make no line before the last row.
const SIDE: usize = 20;

/// Each call that is under way has a connection, as it would from a proxy.
const MOST_CALLS: usize = 256;
static CALLS: Semaphore = Semaphore::const_new(MOST_CALLS);

struct Table {
    seats: [Seated; 2],
    /// For each socket, the version that it last heard of, and when.
    heard: Vec<watch::Receiver<(u32, Instant)>>,
    ply: usize,
}

impl Table {
    /// A game whose clock runs, and in which so many players are connected.
    async fn open(api: &Api, sockets: usize) -> Self {
        let link = format!("#rows={SIDE}&k={SIDE}&clock=3600,5");
        let (seats, mut heard) = (api.table(&link).await.unwrap(), Vec::new());
        for seat in &seats[..sockets] {
            let (sender, receiver) = watch::channel((0, Instant::now()));
            let socket = api.socket(&seat.id, &seat.token).await.unwrap();
            tokio::spawn(listen(socket, sender));
            heard.push(receiver);
        }
        let mut table = Self {
            seats,
            heard,
            ply: 0,
        };
        for _ in 0..2 {
            table.make_move(api, None).await;
        }
        table
    }

    /// Returns when the opponent heard of it, or `None` if it could not be sent before the `end`.
    async fn make_move(&mut self, api: &Api, end: Option<Instant>) -> Option<Instant> {
        let call = CALLS.acquire().await.unwrap();
        let rules = Rules::new(SIDE, SIDE, SIDE).unwrap();
        let cell = rules.cells().take(SIDE * (SIDE - 1)).nth(self.ply);
        let name = rules.cell_name(cell.filter(|_| end.is_none_or(|end| Instant::now() < end))?);
        api.play(&self.seats[self.ply % 2], self.ply, &name)
            .await
            .unwrap();
        drop(call);
        self.ply += 1;
        let opponent = self.ply % self.heard.len();
        let heard = self.heard[opponent].wait_for(|(version, _)| *version as usize > self.ply);
        Some(heard.await.unwrap().1)
    }

    /// Makes a move every `period` from `due` until `end`, and returns how long each took.
    async fn play(
        &mut self,
        api: &Api,
        mut due: Instant,
        period: Duration,
        end: Instant,
    ) -> Vec<Duration> {
        let mut times = Vec::new();
        while due < end {
            let is_late = Instant::now() > due;
            sleep_until(due).await;
            // The timer's own lateness, of up to a millisecond, is not the server's.
            let start = if is_late { due } else { Instant::now() };
            let Some(heard) = self.make_move(api, Some(end)).await else {
                break;
            };
            times.push(heard - start);
            due += period;
        }
        times
    }
}

async fn listen(mut socket: Socket, heard: watch::Sender<(u32, Instant)>) {
    while let Some(Push::Game(game)) = socket.next().await {
        heard.send_replace((game.version, Instant::now()));
    }
}

/// The process's peak resident memory in MB, and the seconds that it has computed.
fn usage(process: &str) -> (f64, f64) {
    let read = |file| fs::read_to_string(format!("/proc/{process}/{file}")).unwrap();
    let number = |text: &str, place| {
        text.split_whitespace()
            .nth(place)
            .unwrap()
            .parse::<f64>()
            .unwrap()
    };
    let (status, stat) = (read("status"), read("stat"));
    let kilobytes = number(status.split_once("VmHWM:").unwrap().1, 0);
    (
        kilobytes * 1.024e-3,
        (number(&stat, 13) + number(&stat, 14)) / 100.0,
    )
}

/// A server with its games.
struct Club {
    server: Running,
    tables: Vec<Table>,
    _folder: TempDir,
}

impl Club {
    /// Where the system allows too few open files for two sockets a game, some games have one.
    async fn open(games: usize) -> Self {
        let files = rlimit::increase_nofile_limit(3 * GAMES as u64).unwrap() as usize;
        let sockets = (2 * games).min(files.saturating_sub(2 * MOST_CALLS));
        assert!(sockets >= games, "too few open files; see ulimit -Hn");
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let flags = [&NO_LIMITS[..], &["--connections=30000"]].concat();
        let server = Running::start(folder.path(), &flags, "info").await;
        let open = |game| Table::open(&server.api, 1 + usize::from(games + game < sockets));
        let tables = stream::iter(0..games).map(open).buffer_unordered(64);
        let tables = tables.collect().await;
        Self {
            server,
            tables,
            _folder: folder,
        }
    }

    /// Prints a row of the table, and returns the moves a second that were reached.
    async fn measure(&mut self, rate: u32) -> u32 {
        let games = self.tables.len() as u32;
        let sockets: usize = self.tables.iter().map(|table| table.heard.len()).sum();
        let processes = [self.server.child.id().unwrap().to_string(), "self".into()];
        let before = processes.each_ref().map(|process| usage(process).1);
        let start = Instant::now() + Duration::from_millis(100);
        let end = start + Duration::from_secs(SECONDS.into());
        let gap = Duration::from_secs(1) / rate;
        let play = |(mut table, place): (Table, u32)| {
            let (api, due) = (self.server.api.clone(), start + gap * place);
            tokio::spawn(async move { (table.play(&api, due, gap * games, end).await, table) })
        };
        let played = join_all(self.tables.drain(..).zip(0..).map(play)).await;
        let times: Vec<_>;
        (times, self.tables) = played.into_iter().map(Result::unwrap).unzip();
        let mut times = times.concat();
        times.sort();

        let ms = |percent: usize| times[times.len() * percent / 100].as_secs_f64() * 1e3;
        let moves = times.len() as u32;
        let [own, client] =
            [0, 1].map(|it| (usage(&processes[it]).1 - before[it]) * 1e6 / f64::from(moves));
        let (reached, memory) = (moves / SECONDS, usage(&processes[0]).0);
        let (median, p99) = (ms(50), ms(99));
        println!(
            "| {games} | {sockets} | {rate} | {reached} | {median:.2} | {p99:.2} | {memory:.0} \
             | {own:.0} | {client:.0} |"
        );
        reached
    }

    async fn close(mut self) {
        self.server.child.kill().await.unwrap();
        while let Some(line) = self.server.log.next_line().await.unwrap() {
            eprintln!("{line}");
        }
    }
}

#[tokio::main]
async fn main() {
    println!(
        "| Games | Sockets | Moves/s asked | Reached | Median ms | p99 ms | Peak MB \
         | Server µs a move | Client µs a move |\n|---|---|---|---|---|---|---|---|---|"
    );
    let mut club = Club::open(1).await;
    club.measure(19).await;
    club.close().await;

    let (mut club, mut rate) = (Club::open(GAMES).await, 1_000);
    while club.measure(rate).await >= rate / 100 * 95 {
        rate += rate.min(2_000);
    }
    club.close().await;
}
