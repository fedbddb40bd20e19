//! The data file's own time, which runs the players' clocks and ages the games.
//!
//! It goes on from the latest time in the file. So it stands still while the server is down, or
//! while the file lies in a backup, and setting the system's date does not move it.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// Milliseconds, of that time or between two readings of it.
pub type Ms = i64;

pub const fn ms(duration: Duration) -> Ms {
    duration.as_millis() as Ms
}

/// A reading, and the instant from which the time goes on from it.
pub struct FileTime(Mutex<(Ms, Instant)>);

impl FileTime {
    pub fn going_on_from(latest: Ms) -> Self {
        Self(Mutex::new((latest, Instant::now())))
    }

    pub fn now(&self) -> Ms {
        let (reading, from) = *self.0.lock();
        reading + ms(from.elapsed())
    }

    /// Makes it stand still for so long from now.
    pub fn hold(&self, pause: Duration) {
        let (reading, from) = &mut *self.0.lock();
        (*reading, *from) = (*reading + ms(from.elapsed()), Instant::now() + pause);
    }

    pub fn is_held(&self) -> bool {
        self.0.lock().1 > Instant::now()
    }
}
