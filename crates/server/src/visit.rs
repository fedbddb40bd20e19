//! A socket's stay in a room.

use std::sync::Arc;
use std::time::Duration;

use inarow_protocol::Snapshot;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use crate::error::Error;
use crate::game::LiveGame;
use crate::limits::PUSH_EVERY;
use crate::rooms::{Room, Rooms};
use crate::secret::TokenHash;
use crate::view::{View, Visitor};

pub struct Visit {
    visitor: Visitor,
    room: Arc<Room>,
    view: watch::Receiver<View>,
    quiet_until: Instant,
}

impl Visit {
    pub async fn begin(rooms: &Arc<Rooms>, id: &str, token: TokenHash) -> Result<Self, Error> {
        let (id, visitor) = rooms.resolve(id.to_owned(), Some(token)).await?;
        let locked = rooms.lock(&id, visitor.token()).await?;
        let room = locked.room.clone();
        if room.view.borrow().is_full_for(&visitor, locked.at.now)? {
            return Err(Error::TooManyConnections);
        }
        let view = room.view.subscribe();
        room.view.send_modify(|view| view.connect(&visitor));
        Ok(Self {
            visitor,
            room,
            view,
            quiet_until: Instant::now(),
        })
    }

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
        let game = view.snapshot(&self.visitor, self.room.now())?;
        let sharing = match game.you {
            Some(_) => view.all_sockets - game.watchers,
            None => game.watchers,
        };
        let weight = 1 + view.game.as_ref().map_or(0, LiveGame::extra_calls);
        self.quiet_until = Instant::now() + PUSH_EVERY * weight * sharing as u32;
        Ok(game)
    }

    /// A turn takes one round trip more than its thinking: the push, and then the move's call.
    pub fn set_delay(&self, round_trip: Duration) {
        self.room.change_view(|view| {
            view.set_delay(&self.visitor, round_trip.as_millis() as u64);
            false
        });
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.room.change_view(|view| {
            view.disconnect(&self.visitor, self.room.now());
            true
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::database::Database;

    #[tokio::test(start_paused = true)]
    async fn watchers_share_their_messages_and_do_not_slow_the_players() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("games.db")).unwrap();
        let (rooms, game) = (Rooms::new(database).unwrap(), LiveGame::example("#"));
        rooms.database.insert("id", &game).await.unwrap();
        let visit = async |token| Visit::begin(&rooms, "id", TokenHash::of(token)).await;
        let mut visits = vec![visit("x").await.unwrap()];
        for _ in 0..100 {
            visits.push(visit("").await.unwrap());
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
