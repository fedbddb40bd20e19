//! The time from a move's call to the opponent's message, alone and under load.
//!
//! `cargo bench -p inarow-server`. It reads the server's memory and time from /proc, so it needs
//! Linux. Moves are due at fixed times, and a late one counts from when it was due.

#[path = "../tests/program/running.rs"]
mod running;

use std::fs;
use std::time::Duration;

use futures_util::future::join_all;
use inarow::Rules;
use inarow_protocol::{Push, Seated};
use running::{Api, NO_LIMITS, Running, Socket};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

const SECONDS: u32 = 20;
/// Taken in order, the cells of this board make no line before the last row.
const SIDE: usize = 20;

struct Table {
    seats: [Seated; 2],
    /// For each seat, the version that its socket last heard of, and when.
    heard: Vec<watch::Receiver<(u32, Instant)>>,
    ply: usize,
}

impl Table {
    async fn open(api: &Api) -> Self {
        let seats = api.table(&format!("#rows={SIDE}&k={SIDE}")).await.unwrap();
        let mut heard = Vec::new();
        for seat in &seats {
            let (sender, receiver) = watch::channel((0, Instant::now()));
            let socket = api.socket(&seat.id, &seat.token).await.unwrap();
            tokio::spawn(listen(socket, sender));
            heard.push(receiver);
        }
        Self {
            seats,
            heard,
            ply: 0,
        }
    }

    /// Makes a move every `period` from `due` until `end`, and returns how long each took.
    async fn play(
        mut self,
        api: Api,
        mut due: Instant,
        period: Duration,
        end: Instant,
    ) -> Vec<Duration> {
        let rules = Rules::new(SIDE, SIDE, SIDE).unwrap();
        let mut times = Vec::new();
        for cell in rules.cells().take(SIDE * (SIDE - 1)) {
            if due.max(Instant::now()) >= end {
                break;
            }
            let is_late = Instant::now() > due;
            sleep_until(due).await;
            // The timer's own lateness, of up to a millisecond, is not the server's.
            let start = if is_late { due } else { Instant::now() };
            let (seat, name) = (&self.seats[self.ply % 2], rules.cell_name(cell));
            api.play(seat, self.ply, &name).await.unwrap();
            self.ply += 1;
            let opponent = &mut self.heard[self.ply % 2];
            let heard = opponent.wait_for(|(version, _)| *version as usize > self.ply);
            times.push(heard.await.unwrap().1 - start);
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

/// Prints a row of the table, and returns the moves a second that were reached.
async fn measure(games: u32, rate: u32) -> u32 {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut server = Running::start(folder.path(), &NO_LIMITS, "info").await;
    let mut tables = Vec::new();
    for _ in 0..games {
        tables.push(Table::open(&server.api).await);
    }
    let processes = [server.child.id().unwrap().to_string(), "self".into()];
    let before = processes.each_ref().map(|process| usage(process).1);
    let (start, gap) = (
        Instant::now() + Duration::from_millis(100),
        Duration::from_secs(1) / rate,
    );
    let end = start + Duration::from_secs(SECONDS.into());
    let play = |(table, place): (Table, u32)| {
        tokio::spawn(table.play(server.api.clone(), start + gap * place, gap * games, end))
    };
    let played = join_all(tables.into_iter().zip(0..).map(play)).await;
    let mut times: Vec<_> = played.into_iter().flat_map(Result::unwrap).collect();
    times.sort();

    let ms = |percent: usize| times[times.len() * percent / 100].as_secs_f64() * 1e3;
    let [own, client] =
        [0, 1].map(|it| (usage(&processes[it]).1 - before[it]) / f64::from(SECONDS));
    let (reached, memory) = (times.len() as u32 / SECONDS, usage(&processes[0]).0);
    println!(
        "| {games} | {rate} | {reached} | {:.2} | {:.2} | {memory:.0} | {own:.2} | {client:.2} |",
        ms(50),
        ms(99),
    );
    server.child.kill().await.unwrap();
    while let Some(line) = server.log.next_line().await.unwrap() {
        eprintln!("{line}");
    }
    reached
}

#[tokio::main]
async fn main() {
    rlimit::increase_nofile_limit(20_000).unwrap();
    println!(
        "| Games | Moves/s asked | Reached | Median ms | p99 ms | Peak MB | Server cores | Client cores |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    measure(1, 19).await;
    let mut rate = 1_000;
    while measure(2_000, rate).await >= rate / 100 * 95 {
        rate = if rate < 4_000 { rate * 2 } else { rate + 4_000 };
    }
}
