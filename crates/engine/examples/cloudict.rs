//! Plays Connect6 at level 10 against Cloudict, with equal time. `bench/cloudict` runs it.
//!
//! Cloudict searches to a fixed depth, so our turns get as long as its turns have taken on
//! average. Both sides are timed by the processor time that Linux reports, so other programs do
//! not disturb the match. Each opening is played twice, with the colours swapped.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use inarow::opponent::Opponent;
use inarow::search::Budget;
use inarow::{Cell, Game, Level, Player, Rules, Status};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// An opening is the centre, and then two turns of random stones at most this far from it.
const OPENING_REACH: usize = 2;
const OPENING_STONES: usize = 5;

const STAND_IN_NODES: u64 = 100_000;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [program, games, depth, first_game] = &arguments[..] else {
        return Err("expected CLOUDICT GAMES DEPTH FIRST_GAME".into());
    };
    let (games, first_game): (u64, u64) = (games.parse()?, first_game.parse()?);
    let (mut times, mut results) = (Times::default(), [0; 3]);
    for number in first_game..first_game + games {
        let ours = [Player::X, Player::O][number as usize % 2];
        let mut peer = Cloudict::start(Path::new(program), depth)?;
        let game = play(opening(number / 2)?, ours, &mut peer, &mut times)?;
        results[match game.status() {
            Status::Won { player, .. } if player == ours => 0,
            Status::Won { .. } => 2,
            _ => 1,
        }] += 1;
        let ([won, drawn, lost], stones) = (results, game.history().len());
        let (our_turn, its_turn) = (times.ours.mean(), times.peer.mean());
        println!(
            "game {number}, {stones} stones: won {won}, drawn {drawn}, lost {lost}; \
             a turn takes inarow {our_turn:.0?} and Cloudict {its_turn:.0?}"
        );
    }
    Ok(())
}

fn opening(seed: u64) -> Result<Game> {
    let (mut game, mut state) = (Game::new(Rules::CONNECT6), seed);
    let centre = game.rules().rows() / 2;
    game.play(Cell::new(centre, centre))?;
    while game.history().len() < OPENING_STONES {
        let [row, col] = [(); 2].map(|()| {
            state = (state ^ state >> 29 ^ 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            centre - OPENING_REACH + (state >> 32) as usize % (2 * OPENING_REACH + 1)
        });
        if !game.history().contains(&Cell::new(row, col)) {
            game.play(Cell::new(row, col))?;
        }
    }
    Ok(game)
}

fn play(mut game: Game, ours: Player, peer: &mut Cloudict, times: &mut Times) -> Result<Game> {
    peer.set_up(&game)?;
    let mut opponent = Opponent::new();
    let mover = |game: &Game| match game.status() {
        Status::Turn { player, .. } => Some(player),
        _ => None,
    };
    while let Some(player) = mover(&game) {
        if player == ours {
            let (start, stones) = (processor_time("thread-self")?, game.history().len());
            let clock = clock();
            while mover(&game) == Some(ours) {
                let mut budget = Budget::unlimited().with_time(times.allowance() / 2, &clock);
                game.play(opponent.best_move(&game, Level::Best, 0, &mut budget)?)?;
            }
            times
                .ours
                .add(processor_time("thread-self")?.saturating_sub(start));
            peer.tell(ours, &game.history()[stones..])?;
        } else {
            let mut cells = peer.turn(&mut times.peer)?;
            // It can lose its way in a win that it has stored, and then names a cell off the board.
            if !cells.iter().all(|cell| game.legal_moves().contains(cell)) {
                println!(
                    "Cloudict is asked again, after an illegal move in {}",
                    game.moves()
                );
                peer.set_up(&game)?;
                cells = peer.turn(&mut times.peer)?;
            }
            for cell in cells {
                if mover(&game).is_some() {
                    // If it fails again, it gets the move that we would play.
                    let mut budget = Budget::unlimited().with_nodes(STAND_IN_NODES);
                    game.play(cell).or_else(|_| {
                        game.play(Opponent::new().best_move(&game, Level::Best, 0, &mut budget)?)
                    })?;
                }
            }
        }
    }
    Ok(game)
}

#[derive(Default)]
struct Times {
    ours: Turns,
    peer: Turns,
}

impl Times {
    /// The time for our next turn. What we are owed, or owe, is spread over the next ten.
    fn allowance(&self) -> Duration {
        let due = self.peer.mean() * (self.ours.count + 10);
        (due.saturating_sub(self.ours.time) / 10).max(self.peer.mean() / 2)
    }
}

#[derive(Default)]
struct Turns {
    count: u32,
    time: Duration,
}

impl Turns {
    fn add(&mut self, time: Duration) {
        self.count += 1;
        self.time += time;
    }

    fn mean(&self) -> Duration {
        self.time / self.count.max(1)
    }
}

/// How long the thread with this name in `/proc` has run.
fn processor_time(thread: &str) -> Result<Duration> {
    let text = std::fs::read_to_string(format!("/proc/{thread}/schedstat"))?;
    let nanoseconds = text.split(' ').next().unwrap_or_default().parse()?;
    Ok(Duration::from_nanos(nanoseconds))
}

/// This thread's processor time. It is slow to read, so a reading serves for a millisecond.
fn clock() -> impl Fn() -> Duration {
    let read = || {
        let time = processor_time("thread-self").unwrap_or(Duration::MAX);
        (Instant::now(), time)
    };
    let last = std::cell::Cell::new(read());
    move || {
        if last.get().0.elapsed() > Duration::from_millis(1) {
            last.set(read());
        }
        last.get().1
    }
}

struct Cloudict {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Cloudict {
    fn start(program: &Path, depth: &str) -> Result<Self> {
        // It reads `patterns.in` from the folder that it runs in.
        let mut process = Command::new(program)
            .current_dir(program.parent().ok_or("Cloudict is in no folder")?)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut peer = Self {
            input: process.stdin.take().ok_or("Cloudict has no input")?,
            output: BufReader::new(process.stdout.take().ok_or("Cloudict has no output")?),
            process,
        };
        writeln!(peer.input, "depth {depth}")?;
        peer.answer("Set the search depth")?;
        Ok(peer)
    }

    /// The rest of the next line that begins with `start`.
    fn answer(&mut self, start: &str) -> Result<String> {
        for line in (&mut self.output).lines() {
            if let Some(rest) = line?.strip_prefix(start) {
                return Ok(rest.to_owned());
            }
        }
        Err("Cloudict has stopped".into())
    }

    fn set_up(&mut self, game: &Game) -> Result<()> {
        writeln!(self.input, "new white")?;
        let (first, rest) = game.history().split_at(1);
        let turns = [first].into_iter().chain(rest.chunks(2));
        let mut turns = [Player::X, Player::O].into_iter().cycle().zip(turns);
        turns.try_for_each(|(player, cells)| self.tell(player, cells))
    }

    fn tell(&mut self, player: Player, cells: &[Cell]) -> Result<()> {
        let colour = if player == Player::X {
            "black"
        } else {
            "white"
        };
        let places = cells.iter().flat_map(|cell| [cell.col, cell.row]);
        let letters: String = places.map(|place| char::from(b'A' + place as u8)).collect();
        Ok(writeln!(self.input, "{colour} {letters}")?)
    }

    fn turn(&mut self, turns: &mut Turns) -> Result<Vec<Cell>> {
        let thread = self.process.id().to_string();
        let start = processor_time(&thread)?;
        writeln!(self.input, "next")?;
        let letters = self.answer("move ")?;
        turns.add(processor_time(&thread)?.saturating_sub(start));
        let place = |letter: u8| usize::from(letter.wrapping_sub(b'A'));
        let pairs = letters.as_bytes().chunks_exact(2);
        Ok(pairs
            .map(|pair| Cell::new(place(pair[1]), place(pair[0])))
            .collect())
    }
}

/// Cloudict does not stop at the end of its input.
impl Drop for Cloudict {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
