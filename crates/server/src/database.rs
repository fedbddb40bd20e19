//! The games in the SQLite file.
//!
//! One thread writes. Whatever has queued up while it waited for the disk goes into the next
//! transaction, so a busy server pays for one sync and not for one a move.

use std::iter::once;
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params_from_iter};
use tokio::sync::oneshot;
use tokio::task::spawn_blocking;
use tokio::time::Instant;

use crate::data_file::{self, FileError, Lock};
use crate::error::Error;
use crate::game::LiveGame;

/// Fields drop in order, so the writer closes last, and folds the write-ahead log into the file
/// before another server may have it.
pub struct Database {
    reader: Arc<Mutex<Connection>>,
    writes: mpsc::Sender<Write>,
    clock: Clock,
    _writer: JoinOnDrop,
    _lock: Lock,
}

/// The seconds in the column `updated`. They go on from the file's last change, so a game does not
/// age while the server is down, or while it lies in a backup, or when the system's date is set.
struct Clock {
    last_change: i64,
    opened: Instant,
}

impl Clock {
    fn now(&self) -> i64 {
        self.last_change + self.opened.elapsed().as_secs() as i64
    }
}

struct Write {
    sql: &'static str,
    values: Vec<Value>,
    /// Gets the number of rows changed, once they are on disk.
    done: oneshot::Sender<Result<usize, Error>>,
}

struct JoinOnDrop(Option<JoinHandle<()>>);

impl Drop for JoinOnDrop {
    fn drop(&mut self) {
        _ = self.0.take().map(JoinHandle::join);
    }
}

impl Database {
    pub fn open(file: &Path) -> Result<Self, FileError> {
        let (writer, lock) = data_file::open(file)?;
        let last_change = "SELECT coalesce(max(updated), 0) FROM games";
        let clock = Clock {
            last_change: writer.query_one(last_change, [], |row| row.get(0))?,
            opened: Instant::now(),
        };
        let reader = Arc::new(Mutex::new(Connection::open(file)?));
        let (sender, queue) = mpsc::channel();
        let writer = thread::spawn(move || write_all(writer, &queue));
        Ok(Self {
            reader,
            writes: sender,
            clock,
            _writer: JoinOnDrop(Some(writer)),
            _lock: lock,
        })
    }

    pub async fn load(&self, id: &str) -> Result<LiveGame, Error> {
        let (reader, id) = (self.reader.clone(), id.to_owned());
        let read = spawn_blocking(move || {
            let reader = reader.lock();
            let mut select = reader.prepare_cached("SELECT game FROM games WHERE id = ?")?;
            select.query_one([id], |row| row.get(0)).optional()
        });
        let json: Option<String> = read.await.map_err(Error::database)??;
        serde_json::from_str(&json.ok_or(Error::NoSuchGame)?).map_err(Error::database)
    }

    pub async fn insert(&self, id: &str, game: &LiveGame) -> Result<(), Error> {
        let sql = "INSERT INTO games (id, version, game, updated) VALUES (?, ?, ?, ?)";
        self.write(sql, self.row(id, game)?).await.map(drop)
    }

    /// Stores the next version of a game. Returns `false` if the file does not have the one before,
    /// because the game has been removed, or changed by another process.
    pub async fn update(&self, id: &str, game: &LiveGame) -> Result<bool, Error> {
        let sql = "UPDATE games SET version = ?2, game = ?3, updated = ?4
                   WHERE id = ?1 AND version = ?2 - 1";
        Ok(self.write(sql, self.row(id, game)?).await? == 1)
    }

    /// Returns how many games it removed. It takes a few at a time, so that moves get in between.
    pub async fn remove_idle(&self, idle: Duration) -> Result<usize, Error> {
        let sql = "DELETE FROM games WHERE id IN
                   (SELECT id FROM games WHERE updated < ? LIMIT 500)";
        let oldest = self.clock.now() - idle.as_secs() as i64;
        let mut removed = 0;
        loop {
            match self.write(sql, vec![oldest.into()]).await? {
                0 => return Ok(removed),
                games => removed += games,
            }
        }
    }

    pub async fn check_health(&self) -> Result<(), Error> {
        let sql = "UPDATE health SET checks = checks + 1";
        self.write(sql, Vec::new()).await.map(drop)
    }

    async fn write(&self, sql: &'static str, values: Vec<Value>) -> Result<usize, Error> {
        let (done, outcome) = oneshot::channel();
        let write = Write { sql, values, done };
        self.writes.send(write).map_err(Error::database)?;
        outcome.await.map_err(Error::database)?
    }

    fn row(&self, id: &str, game: &LiveGame) -> Result<Vec<Value>, Error> {
        let json = serde_json::to_string(game).map_err(Error::database)?;
        let (id, updated) = (id.to_owned(), self.clock.now());
        Ok(vec![
            id.into(),
            game.version.into(),
            json.into(),
            updated.into(),
        ])
    }
}

fn write_all(mut connection: Connection, queue: &mpsc::Receiver<Write>) {
    for first in queue {
        let batch: Vec<_> = once(first).chain(queue.try_iter()).collect();
        let changed = commit(&mut connection, &batch).map_err(Error::from);
        for (index, write) in batch.into_iter().enumerate() {
            let outcome = changed.as_ref().map(|rows| rows[index]);
            _ = write.done.send(outcome.map_err(Error::clone));
        }
    }
}

fn commit(connection: &mut Connection, batch: &[Write]) -> rusqlite::Result<Vec<usize>> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let execute = |write: &Write| {
        let mut statement = transaction.prepare_cached(write.sql)?;
        statement.execute(params_from_iter(&write.values))
    };
    let changed = batch.iter().map(execute).collect::<Result<_, _>>()?;
    transaction.commit()?;
    Ok(changed)
}

#[cfg(test)]
mod tests {
    use inarow_protocol::NewGame;
    use tokio::time::advance;

    use super::*;
    use crate::secret::TokenHash;

    fn new_game() -> LiveGame {
        let (link, player) = (String::new(), None);
        let made = LiveGame::new(&NewGame { link, player }, TokenHash::of(""));
        made.unwrap().0
    }

    #[tokio::test(start_paused = true)]
    async fn a_game_ages_only_while_a_server_has_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Database::open(&folder.path().join("games.db")).unwrap();
        let days = |days: u64| Duration::from_hours(24 * days);
        let (database, mut game) = (open(), new_game());
        database.insert("left", &game).await.unwrap();
        database.insert("played", &game).await.unwrap();
        advance(days(20)).await;
        game.version += 1;
        assert!(database.update("played", &game).await.unwrap());
        drop(database);

        advance(days(365)).await;
        let database = open();
        advance(days(9)).await;
        assert_eq!(database.remove_idle(days(30)).await.unwrap(), 0);
        advance(days(2)).await;
        assert_eq!(database.remove_idle(days(30)).await.unwrap(), 1);
        assert_eq!(database.load("played").await.unwrap(), game);
    }

    #[tokio::test]
    async fn a_full_disk_is_named_and_passes() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("games.db")).unwrap();
        let (game, long_id) = (new_game(), "a".repeat(10_000));

        // A pragma takes effect as it is prepared, and then fails here for returning a row.
        _ = database
            .write("PRAGMA max_page_count = 1", Vec::new())
            .await;
        let refusal = database
            .insert(&long_id, &game)
            .await
            .unwrap_err()
            .refusal();
        assert_eq!(refusal.code, "DISK_FULL");
        assert!(refusal.message.contains("disk is full"));

        _ = database
            .write("PRAGMA max_page_count = 999", Vec::new())
            .await;
        database.insert(&long_id, &game).await.unwrap();
        assert_eq!(database.load(&long_id).await.unwrap(), game);
    }
}
