//! The games that are in use.
//!
//! A game is in memory only while a call or a socket holds its room. Changes to it take turns, and
//! nobody sees one before it is on disk.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use inarow_protocol::{Snapshot, WATCH_ID_CHARS};
use tokio::sync::{Mutex, OwnedMutexGuard, watch};
use tokio::task::spawn_blocking;

use crate::data_file::FileError;
use crate::database::Database;
use crate::error::Error;
use crate::file_time::{Ms, ms};
use crate::game::{LiveGame, Moment};
use crate::limits::ABSENCE;
use crate::secret::TokenHash;
use crate::timekeeper::Deadlines;
use crate::view::{View, Visitor};

pub struct Rooms {
    pub database: Database,
    pub deadlines: Deadlines,
    open: parking_lot::Mutex<HashMap<String, Weak<Room>>>,
    /// [`View::seen`] of the games in which it counts, for when their rooms have closed.
    seen: parking_lot::Mutex<HashMap<String, Ms>>,
    /// Nobody knows who was connected before this, so no absence began earlier.
    started: Ms,
}

pub struct Room {
    id: String,
    rooms: Arc<Rooms>,
    mutex: Arc<Mutex<()>>,
    /// A socket reads only the latest of these, so a slow one has no queue and holds nobody up.
    pub view: watch::Sender<View>,
}

/// A game that no other call can change meanwhile, and in which nobody is out of time.
pub struct Locked {
    pub game: LiveGame,
    pub at: Moment,
    pub room: Arc<Room>,
    _guard: OwnedMutexGuard<()>,
}

impl Rooms {
    pub fn new(database: Database) -> Result<Arc<Self>, FileError> {
        Ok(Arc::new(Self {
            deadlines: Deadlines::of(&database)?,
            started: database.time.now(),
            database,
            open: parking_lot::Mutex::default(),
            seen: parking_lot::Mutex::default(),
        }))
    }

    /// The whole id of a game, and what someone who came with this `id` and `token` is to it.
    pub async fn resolve(
        &self,
        id: String,
        token: Option<TokenHash>,
    ) -> Result<(String, Visitor), Error> {
        if id.len() == WATCH_ID_CHARS {
            return Ok((self.database.whole_id(&id).await?, Visitor::WatchOnly));
        }
        Ok((id, token.map_or(Visitor::Stranger, Visitor::Token)))
    }

    /// Like [`lock`](Self::lock), but it says why an id for watching is of no use.
    pub async fn lock_to_change(
        self: &Arc<Self>,
        id: &str,
        caller: &TokenHash,
    ) -> Result<Locked, Error> {
        if id.len() == WATCH_ID_CHARS {
            self.database.whole_id(id).await?;
            return Err(Error::WatchOnly);
        }
        self.lock(id, Some(caller)).await
    }

    /// Waits for the calls before this one. A player whose time is up by then has lost.
    pub async fn lock(
        self: &Arc<Self>,
        id: &str,
        caller: Option<&TokenHash>,
    ) -> Result<Locked, Error> {
        let room = self.room(id);
        let guard = room.mutex.clone().lock_owned().await;
        let known = room.view.borrow().game.clone();
        let game = match known {
            Some(game) => game,
            None => room.load().await?,
        };
        let now = room.now();
        room.change_view(|view| view.see(caller, now));
        let at = room.view.borrow().moment(now);
        let mut locked = Locked {
            game,
            at,
            room,
            _guard: guard,
        };
        if locked.game.deadline(at.delay).is_some_and(|it| it <= now) {
            let flag = spawn_blocking(move || locked.game.flag(at).map(|()| locked));
            locked = flag.await.map_err(Error::database)??.store().await?;
            locked.at = locked.room.view.borrow().moment(now);
        }
        Ok(locked)
    }

    /// Sends each socket its game again.
    pub fn push_all(&self) {
        let open: Vec<_> = self.open.lock().values().cloned().collect();
        for room in open.iter().filter_map(Weak::upgrade) {
            room.view.send_modify(|_| {});
        }
    }

    /// Once an absence is long enough, it may as well date from the start.
    pub fn forget_long_absences(&self) {
        let (mut seen, now) = (self.seen.lock(), self.database.time.now());
        seen.retain(|_, seen| now - *seen < ms(ABSENCE));
        seen.shrink_to_fit();
    }

    fn room(self: &Arc<Self>, id: &str) -> Arc<Room> {
        let mut open = self.open.lock();
        open.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let mut view = View::default();
            view.seen = *self.seen.lock().get(id).unwrap_or(&self.started);
            let room = Arc::new(Room {
                id: id.to_owned(),
                rooms: self.clone(),
                mutex: Arc::default(),
                view: watch::Sender::new(view),
            });
            open.insert(id.to_owned(), Arc::downgrade(&room));
            room
        })
    }
}

impl Room {
    pub fn now(&self) -> Ms {
        self.rooms.database.time.now()
    }

    /// Changes the view, tells the sockets if `change` says so, and keeps what must outlast the room.
    pub fn change_view(&self, change: impl FnOnce(&mut View) -> bool) {
        self.view.send_if_modified(|view| {
            let (before, is_news) = (view.seen, change(view));
            if view.seen != before {
                self.rooms.seen.lock().insert(self.id.clone(), view.seen);
            }
            is_news
        });
    }

    async fn load(&self) -> Result<LiveGame, Error> {
        let game = self.rooms.database.load(&self.id).await;
        self.view.send_modify(|view| view.game = game.clone().ok());
        game
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        let mut open = self.rooms.open.lock();
        // A new room may have the id already.
        if open.get(&self.id).is_some_and(|it| it.strong_count() == 0) {
            open.remove(&self.id);
        }
    }
}

impl Locked {
    /// Stores the game, and returns it as `visitor` sees it.
    pub async fn finish(self, visitor: &Visitor) -> Result<Snapshot, Error> {
        let Self { room, _guard, .. } = self.store().await?;
        room.view.borrow().snapshot(visitor, room.now())
    }

    /// Stores the game if it has changed, and tells the sockets.
    pub async fn store(mut self) -> Result<Self, Error> {
        if self.room.view.borrow().game.as_ref() == Some(&self.game) {
            return Ok(self);
        }
        // A call is dropped when its client hangs up. What reaches the disk must be told anyway.
        let task = tokio::spawn(async move { self.write().await.map(|()| self) });
        task.await.map_err(Error::database)?
    }

    async fn write(&mut self) -> Result<(), Error> {
        let (room, game) = (&self.room, &mut self.game);
        game.version += 1;
        if !room.rooms.database.update(&room.id, game).await? {
            room.load().await?;
            return Err(Error::database("another process has changed this game"));
        }
        room.rooms.deadlines.set(&room.id, game.deadline(0));
        room.change_view(|view| {
            let before = view.game.replace(game.clone());
            if game.minds_absence() && before.is_some_and(|it| game.is_new_turn(&it)) {
                view.seen = self.at.now;
            }
            true
        });
        Ok(())
    }
}
