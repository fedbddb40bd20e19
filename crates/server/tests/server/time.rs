//! Time that passes only when a test says so.

use std::sync::mpsc;
use std::time::Duration;

use tokio::task::{spawn_blocking, yield_now};
use tokio::time::{advance, pause};

pub struct Time {
    _stopped: mpsc::Sender<()>,
}

impl Time {
    /// Tokio skips to the next timer while a call waits for the disk, unless a blocking task runs.
    pub fn stop() -> Self {
        pause();
        let (sender, receiver) = mpsc::channel();
        spawn_blocking(move || receiver.recv());
        Self { _stopped: sender }
    }

    /// The timers that are due then fire.
    pub async fn pass(&self, ms: u64) {
        advance(Duration::from_millis(ms)).await;
        yield_now().await;
    }
}
