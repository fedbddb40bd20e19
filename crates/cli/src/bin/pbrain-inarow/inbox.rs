//! Reads the manager's lines on a thread of its own, so that a search can hear of a stop.

use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::thread;

use crate::command::{Command, Line};
use crate::limits::Interruption;

/// The rest of a longer line is dropped, so that no input can fill the memory.
const MAX_LINE: u64 = 4_096;
/// For the same reason, reading pauses while this many lines wait for their answers.
const MAX_WAITING: usize = 4_096;

/// The lines that have been read and not yet answered.
pub struct Inbox {
    lines: Receiver<io::Result<Line>>,
    ahead: Arc<Ahead>,
}

/// What the reader has met among those lines.
#[derive(Default)]
struct Ahead {
    stops: AtomicUsize,
    end: AtomicBool,
    silence: AtomicBool,
}

impl Inbox {
    pub fn of_stdin() -> io::Result<Self> {
        let (sender, lines) = mpsc::sync_channel(MAX_WAITING);
        let ahead = Arc::<Ahead>::default();
        let shared = Arc::clone(&ahead);
        thread::Builder::new().spawn(move || read_ahead(io::stdin().lock(), &sender, &shared))?;
        Ok(Self { lines, ahead })
    }

    /// Waits for the next line, unless the input has ended.
    pub fn take(&self) -> io::Result<Option<Line>> {
        let line = self.lines.recv().ok().transpose()?;
        if line.as_ref().is_some_and(|line| line.is(Command::Stop)) {
            self.ahead.stops.fetch_sub(1, Relaxed);
        }
        Ok(line)
    }

    pub fn interruption(&self) -> Option<Interruption> {
        if self.ahead.stops.load(Relaxed) > 0 {
            Some(Interruption::Stop)
        } else if self.ahead.end.load(Relaxed) {
            Some(Interruption::End)
        } else if self.ahead.silence.load(Relaxed) {
            Some(Interruption::Silence)
        } else {
            None
        }
    }
}

fn read_ahead(mut input: impl BufRead, sender: &SyncSender<io::Result<Line>>, ahead: &Ahead) {
    while let Some(line) = read_line(&mut input).transpose() {
        match &line {
            Ok(line) if line.is(Command::Stop) => _ = ahead.stops.fetch_add(1, Relaxed),
            Ok(line) if line.is(Command::End) => ahead.end.store(true, Relaxed),
            _ => {}
        }
        let is_last = line.is_err() || ahead.end.load(Relaxed);
        if let Err(TrySendError::Full(line)) = sender.try_send(line) {
            ahead.silence.store(true, Relaxed);
            // This fails only when the program is ending.
            _ = sender.send(line);
            ahead.silence.store(false, Relaxed);
        }
        if is_last {
            break;
        }
    }
    ahead.silence.store(true, Relaxed);
}

/// The next line that is not blank.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    while input.take(MAX_LINE).read_until(b'\n', &mut bytes)? > 0 {
        if !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let text = String::from_utf8_lossy(&bytes);
        if !text.trim().is_empty() {
            return Ok(Some(Line::new(&text)));
        }
        bytes.clear();
    }
    Ok(None)
}
