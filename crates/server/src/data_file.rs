//! The data file as a whole: whose it is, its version, and its backups.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags, OptionalExtension, Transaction};
use rusqlite_migration::{HookResult, M, Migrations};

use crate::error::is_disk_full;
use crate::game::LiveGame;

const VERSION: usize = 3;

/// The file's `user_version` says how many of these it has had. A released one never changes.
fn migrations() -> [M<'static>; VERSION] {
    [
        M::up(include_str!("../migrations/1.sql")),
        M::up(include_str!("../migrations/2.sql")),
        M::up_with_hook(include_str!("../migrations/3.sql"), rewrite_games),
    ]
}

/// A game that cannot be read stays as it is, so that it does not keep the others from being served.
fn rewrite_games(file: &Transaction) -> HookResult {
    let mut update = file.prepare("UPDATE games SET game = ? WHERE rowid = ?")?;
    let next = "SELECT rowid, game FROM games WHERE rowid > ? ORDER BY rowid LIMIT 1";
    let (mut next, mut last) = (file.prepare(next)?, 0_i64);
    while let Some(row) = next.query_one([last], |it| it.try_into()).optional()? {
        let json: String;
        (last, json) = row;
        match LiveGame::from_version_2(&json).and_then(|game| game.to_json()) {
            Ok(json) => _ = update.execute((json, last))?,
            Err(error) => tracing::warn!(row = last, "cannot migrate a game: {error}"),
        }
    }
    Ok(())
}

/// Why a data file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("another inarow-server is using it")]
    InUse,
    #[error("it was not made by inarow-server")]
    Foreign,
    #[error("it has version {0}, from a later release; this one knows {VERSION}")]
    Newer(u32),
    #[error("--site would let anyone download it; keep it outside {}", .0.display())]
    InSite(PathBuf),
    #[error("the disk is full")]
    DiskFull,
    #[error("{}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    #[error(transparent)]
    Migration(rusqlite_migration::Error),
}

/// No other server can open the file while this lives. The system ends it with the process.
pub struct Lock(#[expect(dead_code, reason = "closing it unlocks it")] File);

/// Opens the file for one server, making or migrating it as needed.
pub fn open(file: &Path) -> Result<(Connection, Lock), FileError> {
    let mut connection = Connection::open(file)?;
    version(&connection)?;
    let lock = lock(file)?;
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;",
    )?;
    Migrations::from_slice(&migrations()).to_latest(&mut connection)?;
    Ok((connection, lock))
}

/// Copies the file, which a server may be using, to a new one. Returns how many games that has.
pub fn back_up(file: &Path, copy: &Path) -> Result<u32, FileError> {
    let source = Connection::open_with_flags(real_path(file)?, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    if version(&source)? == 0 {
        return Err(FileError::Foreign);
    }
    File::create_new(copy).map_err(at(copy))?;
    let write = || {
        let copy = real_path(copy)?;
        source.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;")?;
        source.execute(
            "VACUUM INTO CAST(? AS TEXT)",
            [copy.as_os_str().as_encoded_bytes()],
        )?;
        let count = "SELECT count(*) FROM games";
        Ok(Connection::open(copy)?.query_one(count, [], |row| row.get(0))?)
    };
    write().inspect_err(|_| _ = fs::remove_file(copy))
}

/// The version of a file that this release can use, which is 0 for an empty one.
fn version(connection: &Connection) -> Result<u32, FileError> {
    let sql = "SELECT user_version, (SELECT count(*) FROM sqlite_schema),
                      (SELECT count(*) FROM sqlite_schema WHERE name IN ('games', 'health'))
               FROM pragma_user_version";
    let (version, tables, own_tables): (i64, u32, u32) =
        connection.query_one(sql, [], |row| row.try_into())?;
    match (u32::try_from(version), tables, own_tables) {
        (Ok(0), 0, _) => Ok(0),
        (Ok(version), _, 1..) if version as usize > VERSION => Err(FileError::Newer(version)),
        (Ok(version @ 1..), _, 2) => Ok(version),
        _ => Err(FileError::Foreign),
    }
}

/// The lock is on a file of its own, since one on the data file would keep backups out too.
fn lock(file: &Path) -> Result<Lock, FileError> {
    let mut name = real_path(file)?;
    name.as_mut_os_string().push("-lock");
    let lock = File::create(&name).map_err(at(&name))?;
    match lock.try_lock() {
        Ok(()) => Ok(Lock(lock)),
        Err(TryLockError::WouldBlock) => Err(FileError::InUse),
        Err(TryLockError::Error(cause)) => Err(FileError::Io(name, cause)),
    }
}

fn real_path(file: &Path) -> Result<PathBuf, FileError> {
    let whole = std::path::absolute(file).map_err(at(file))?;
    whole.canonicalize().map_err(at(&whole))
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> FileError {
    |cause| FileError::Io(path.to_owned(), cause)
}

impl From<rusqlite::Error> for FileError {
    fn from(error: rusqlite::Error) -> Self {
        if is_disk_full(&error) {
            Self::DiskFull
        } else {
            Self::Sqlite(error)
        }
    }
}

impl From<rusqlite_migration::Error> for FileError {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            error => Self::Migration(error),
        }
    }
}
