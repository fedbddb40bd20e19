//! The data file's own time, which runs the players' clocks and ages the games.
//!
//! It goes on from the latest time in the file. So it stands still while the server is down, or
//! while the file lies in a backup, and setting the system's date does not move it.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// Milliseconds, of that time or between two readings of it.
pub type Ms = i64;

/// How long the time stands after the server could not take moves. A page tries to connect again at
/// least every four seconds.
const HOLD: Duration = Duration::from_secs(5);

pub const fn ms(duration: Duration) -> Ms {
    duration.as_millis() as Ms
}

/// A reading, and the instant from which the time goes on from it.
pub struct FileTime(Mutex<(Ms, Instant)>);

impl FileTime {
    pub fn going_on_from(latest: Ms, is_held: bool) -> Self {
        let pause = if is_held { HOLD } else { Duration::ZERO };
        Self(Mutex::new((latest, Instant::now() + pause)))
    }

    pub fn now(&self) -> Ms {
        let (reading, from) = *self.0.lock();
        reading + ms(from.elapsed())
    }

    /// Makes it stand still for a few seconds from now.
    pub fn hold(&self) {
        let (reading, from) = &mut *self.0.lock();
        (*reading, *from) = (*reading + ms(from.elapsed()), Instant::now() + HOLD);
    }

    pub fn is_held(&self) -> bool {
        self.0.lock().1 > Instant::now()
    }
}
