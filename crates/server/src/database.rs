//! The games in the SQLite file.
//!
//! One thread writes. Whatever has queued up while it waited for the disk goes into the next
//! transaction, so a busy server pays for one sync and not for one a move.

use std::collections::HashMap;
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

use crate::data_file::{self, FileError, Lock};
use crate::error::Error;
use crate::file_time::{FileTime, Ms, ms};
use crate::game::LiveGame;

/// Fields drop in order, so the writer closes last, and folds the write-ahead log into the file
/// before another server may have it.
pub struct Database {
    reader: Arc<Mutex<Connection>>,
    writes: mpsc::Sender<Write>,
    pub time: FileTime,
    _writer: JoinOnDrop,
    _lock: Lock,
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
        let sql = "SELECT max(now, (SELECT coalesce(max(updated), 0) FROM games)),
                          EXISTS (SELECT * FROM games WHERE deadline NOT NULL) FROM health";
        let (latest, any_clock_runs) = writer.query_one(sql, [], |row| row.try_into())?;
        let time = FileTime::going_on_from(latest, any_clock_runs);
        let reader = Arc::new(Mutex::new(Connection::open(file)?));
        let (sender, queue) = mpsc::channel();
        let writer = thread::spawn(move || write_all(writer, &queue));
        Ok(Self {
            reader,
            writes: sender,
            time,
            _writer: JoinOnDrop(Some(writer)),
            _lock: lock,
        })
    }

    /// The id and the deadline of each game whose clock runs.
    pub fn deadlines(&self) -> Result<HashMap<String, Ms>, FileError> {
        let reader = self.reader.lock();
        let mut select =
            reader.prepare("SELECT id, deadline FROM games WHERE deadline NOT NULL")?;
        let rows = select.query_map([], |row| row.try_into())?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub async fn load(&self, id: &str) -> Result<LiveGame, Error> {
        let json = self.read("SELECT game FROM games WHERE id = ?", id).await?;
        serde_json::from_str(&json).map_err(Error::database)
    }

    /// The id that begins so. Letters and digits all come before the tilde.
    pub async fn whole_id(&self, start: &str) -> Result<String, Error> {
        let sql = "SELECT id FROM games WHERE id > ?1 AND id < ?1 || '~' LIMIT 1";
        self.read(sql, start).await
    }

    pub async fn insert(&self, id: &str, game: &LiveGame) -> Result<(), Error> {
        let sql = "INSERT INTO games (id, version, game, updated, deadline) VALUES (?, ?, ?, ?, ?)";
        self.write(sql, self.row(id, game)?).await.map(drop)
    }

    /// Stores the next version of a game. Returns `false` if the file does not have the one before,
    /// because the game has been removed, or changed by another process.
    pub async fn update(&self, id: &str, game: &LiveGame) -> Result<bool, Error> {
        let sql = "UPDATE games SET version = ?2, game = ?3, updated = ?4, deadline = ?5
                   WHERE id = ?1 AND version = ?2 - 1";
        Ok(self.write(sql, self.row(id, game)?).await? == 1)
    }

    /// Returns how many games it removed. It takes a few at a time, so that moves get in between.
    pub async fn remove_idle(&self, idle: Duration) -> Result<usize, Error> {
        let sql = "DELETE FROM games WHERE id IN
                   (SELECT id FROM games WHERE updated < ? LIMIT 500)";
        let oldest = self.time.now() - ms(idle);
        let mut removed = 0;
        loop {
            match self.write(sql, vec![oldest.into()]).await? {
                0 => return Ok(removed),
                games => removed += games,
            }
        }
    }

    /// Writes down the time, from which a restart goes on. It is also the health check.
    pub async fn store_time(&self) -> Result<(), Error> {
        let sql = "UPDATE health SET checks = checks + 1, now = max(now, ?)";
        self.write(sql, vec![self.time.now().into()])
            .await
            .map(drop)
    }

    async fn read(&self, sql: &'static str, id: &str) -> Result<String, Error> {
        let (reader, id) = (self.reader.clone(), id.to_owned());
        let read = spawn_blocking(move || {
            let reader = reader.lock();
            let mut select = reader.prepare_cached(sql)?;
            select.query_one([id], |row| row.get(0)).optional()
        });
        (read.await.map_err(Error::database)??).ok_or(Error::NoSuchGame)
    }

    async fn write(&self, sql: &'static str, values: Vec<Value>) -> Result<usize, Error> {
        let (done, outcome) = oneshot::channel();
        let write = Write { sql, values, done };
        self.writes.send(write).map_err(Error::database)?;
        outcome.await.map_err(Error::database)?
    }

    fn row(&self, id: &str, game: &LiveGame) -> Result<Vec<Value>, Error> {
        Ok(vec![
            id.to_owned().into(),
            game.version.into(),
            game.to_json()?.into(),
            self.time.now().into(),
            game.deadline(0).into(),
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
    use tokio::time::advance;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_game_ages_only_while_a_server_has_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Database::open(&folder.path().join("games.db")).unwrap();
        let days = |days: u64| Duration::from_hours(24 * days);
        let (database, mut game) = (open(), LiveGame::example("#"));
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
        let (game, long_id) = (LiveGame::example("#"), "a".repeat(10_000));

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
