//! What the clocks need between calls: a flag that falls with nobody there, and the time on disk.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::sleep;

use crate::data_file::FileError;
use crate::database::Database;
use crate::error::Error;
use crate::file_time::{Ms, ms};
use crate::rooms::Rooms;

/// A flag falls at most so late. Going through 10,000 deadlines takes some microseconds.
const TICK: Duration = Duration::from_millis(25);

/// How often the time is stored while any clock runs. A crash gives a player at most so much back.
const BEAT: Duration = Duration::from_secs(1);

/// When to look at each game whose clock runs.
pub struct Deadlines(Mutex<HashMap<String, Ms>>);

impl Deadlines {
    pub fn of(database: &Database) -> Result<Self, FileError> {
        Ok(Self(Mutex::new(database.deadlines()?)))
    }

    /// The caller has the game's lock.
    pub fn set(&self, id: &str, deadline: Option<Ms>) {
        match deadline {
            Some(deadline) => self.0.lock().insert(id.to_owned(), deadline),
            None => self.0.lock().remove(id),
        };
    }

    /// The games that are due. Each is due again after a beat, in case its flag cannot be stored.
    fn due(&self, now: Ms) -> Vec<String> {
        let mut due = Vec::new();
        for (id, deadline) in self.0.lock().iter_mut().filter(|it| *it.1 <= now) {
            *deadline = now + ms(BEAT);
            due.push(id.clone());
        }
        due
    }
}

/// Never returns.
pub async fn run(rooms: &Arc<Rooms>) {
    tokio::join!(watch_flags(rooms), store_time(rooms));
}

async fn watch_flags(rooms: &Arc<Rooms>) {
    let (time, mut was_held) = (&rooms.database.time, false);
    loop {
        for id in rooms.deadlines.due(time.now()) {
            tokio::spawn(look_at(rooms.clone(), id));
        }
        // Pages count down by themselves, so after a hold they show too little.
        if std::mem::replace(&mut was_held, time.is_held()) && !was_held {
            rooms.push_all();
        }
        sleep(TICK).await;
    }
}

/// Locking a game flags it. If it goes on, its player is being forgiven the network's delay.
async fn look_at(rooms: Arc<Rooms>, id: String) {
    match rooms.lock(&id, None).await {
        Ok(locked) => (rooms.deadlines).set(&id, locked.game.deadline(locked.at.delay)),
        Err(Error::NoSuchGame) => rooms.deadlines.set(&id, None),
        Err(error) => tracing::error!("cannot end a game whose time is up: {error}"),
    }
}

/// A file that cannot take the time cannot take a move either, so then the clocks are held.
async fn store_time(rooms: &Rooms) {
    loop {
        sleep(BEAT).await;
        let any_runs = !rooms.deadlines.0.lock().is_empty();
        if any_runs && let Err(error) = rooms.database.store_time().await {
            rooms.database.time.hold();
            tracing::error!("holding the clocks: {error}");
        }
    }
}

#[cfg(test)]
mod tests;
