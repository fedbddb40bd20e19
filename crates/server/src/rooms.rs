//! The games that are in use, and who is connected to each.
//!
//! A game is in memory only while a call or a socket holds its room. Changes to it take turns, and
//! nobody sees one before it is on disk.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use inarow_protocol::Snapshot;
use tokio::sync::{Mutex, OwnedMutexGuard, watch};
use tokio::time::{Instant, sleep_until};

use crate::database::Database;
use crate::error::Error;
use crate::game::LiveGame;
use crate::limits::{PUSH_EVERY, SOCKETS_PER_SEAT, WATCHERS};
use crate::secret::TokenHash;

pub struct Rooms {
    pub database: Database,
    open: parking_lot::Mutex<HashMap<String, Weak<Room>>>,
}

struct Room {
    id: String,
    rooms: Arc<Rooms>,
    mutex: Arc<Mutex<()>>,
    /// A socket reads only the latest of these, so a slow one has no queue and holds nobody up.
    view: watch::Sender<View>,
}

#[derive(Default)]
struct View {
    /// `None` until it has been read.
    game: Option<LiveGame>,
    /// How many sockets are open with each token.
    sockets: HashMap<TokenHash, usize>,
    all_sockets: usize,
}

/// A game that no other call can change meanwhile.
pub struct Locked {
    pub game: LiveGame,
    room: Arc<Room>,
    _guard: OwnedMutexGuard<()>,
}

/// A socket's stay in a room.
pub struct Visit {
    token: TokenHash,
    room: Arc<Room>,
    view: watch::Receiver<View>,
    quiet_until: Instant,
}

impl Rooms {
    pub fn new(database: Database) -> Arc<Self> {
        Arc::new(Self {
            database,
            open: parking_lot::Mutex::default(),
        })
    }

    /// Waits for the calls before this one.
    pub async fn lock(self: &Arc<Self>, id: &str) -> Result<Locked, Error> {
        let room = self.room(id);
        let guard = room.mutex.clone().lock_owned().await;
        let known = room.view.borrow().game.clone();
        let game = match known {
            Some(game) => game,
            None => room.load().await?,
        };
        Ok(Locked {
            game,
            room,
            _guard: guard,
        })
    }

    pub async fn visit(self: &Arc<Self>, id: &str, token: TokenHash) -> Result<Visit, Error> {
        let locked = self.lock(id).await?;
        let room = locked.room.clone();
        if room.view.borrow().is_full_for(&token)? {
            return Err(Error::TooManyConnections);
        }
        let view = room.view.subscribe();
        room.view.send_modify(|view| {
            *view.sockets.entry(token.clone()).or_default() += 1;
            view.all_sockets += 1;
        });
        Ok(Visit {
            token,
            room,
            view,
            quiet_until: Instant::now(),
        })
    }

    fn room(self: &Arc<Self>, id: &str) -> Arc<Room> {
        let mut open = self.open.lock();
        open.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(Room {
                id: id.to_owned(),
                rooms: self.clone(),
                mutex: Arc::default(),
                view: watch::Sender::default(),
            });
            open.insert(id.to_owned(), Arc::downgrade(&room));
            room
        })
    }
}

impl Room {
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

impl View {
    fn is_full_for(&self, token: &TokenHash) -> Result<bool, Error> {
        let game = self.snapshot(Some(token))?;
        Ok(match game.you {
            Some(_) => self.sockets.get(token) >= Some(&SOCKETS_PER_SEAT),
            None => game.watchers >= WATCHERS,
        })
    }

    fn snapshot(&self, visitor: Option<&TokenHash>) -> Result<Snapshot, Error> {
        let game = self.game.as_ref().ok_or(Error::NoSuchGame)?;
        let sockets = |token: &TokenHash| self.sockets.get(token).copied().unwrap_or(0);
        Ok(game.snapshot(visitor, sockets, self.all_sockets))
    }
}

impl Locked {
    /// Stores the game if it has changed, tells the sockets, and returns it as `caller` sees it.
    pub async fn finish(mut self, caller: Option<TokenHash>) -> Result<Snapshot, Error> {
        // A call is dropped when its client hangs up. What reaches the disk must be told anyway.
        let task = tokio::spawn(async move {
            self.store().await?;
            self.room.view.borrow().snapshot(caller.as_ref())
        });
        task.await.map_err(Error::database)?
    }

    async fn store(&mut self) -> Result<(), Error> {
        let (room, game) = (&self.room, &mut self.game);
        if room.view.borrow().game.as_ref() == Some(game) {
            return Ok(());
        }
        game.version += 1;
        if !room.rooms.database.update(&room.id, game).await? {
            room.load().await?;
            return Err(Error::database("another process has changed this game"));
        }
        room.view.send_modify(|view| view.game = Some(game.clone()));
        Ok(())
    }
}

impl Visit {
    /// The game once it has changed, and at once the first time.
    ///
    /// One small call has the whole game sent to every socket. So each then pauses for its share,
    /// and skips what changes meanwhile. Watchers add nothing to a player's pause.
    pub async fn next(&mut self) -> Result<Snapshot, Error> {
        if Instant::now() < self.quiet_until {
            sleep_until(self.quiet_until).await;
        }
        self.view.changed().await.map_err(|_| Error::NoSuchGame)?;
        let view = self.view.borrow_and_update();
        let game = view.snapshot(Some(&self.token))?;
        let sharing = match game.you {
            Some(_) => view.all_sockets - game.watchers,
            None => game.watchers,
        };
        let weight = 1 + view.game.as_ref().map_or(0, LiveGame::extra_calls);
        self.quiet_until = Instant::now() + PUSH_EVERY * weight * sharing as u32;
        Ok(game)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.room.view.send_modify(|view| {
            view.all_sockets -= 1;
            if let Some(sockets @ 2..) = view.sockets.remove(&self.token) {
                view.sockets.insert(self.token.clone(), sockets - 1);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use inarow_protocol::NewGame;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn watchers_share_their_messages_and_do_not_slow_the_players() {
        let folder = tempfile::tempdir().unwrap();
        let rooms = Rooms::new(Database::open(&folder.path().join("games.db")).unwrap());
        let (link, player) = (String::new(), None);
        let (game, _) = LiveGame::new(&NewGame { link, player }, TokenHash::of("x")).unwrap();
        rooms.database.insert("id", &game).await.unwrap();
        let visit = async |token| rooms.visit("id", TokenHash::of(token)).await.unwrap();
        let mut visits = vec![visit("x").await];
        for _ in 0..100 {
            visits.push(visit("").await);
        }

        for (index, pause) in [(0, PUSH_EVERY), (1, PUSH_EVERY * 99)] {
            let start = Instant::now();
            let before = visits[index].next().await.unwrap();
            visits.pop();
            let after = visits[index].next().await.unwrap();
            assert_eq!(
                (start.elapsed(), after.watchers),
                (pause, before.watchers - 1)
            );
        }
    }
}
