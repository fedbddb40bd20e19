//! The threads on which the engine runs.
//!
//! Nothing here relies on the engine being quick. Each job has a thread to itself, so a slow one
//! shares the processor with the others, and none of them waits for it to end.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::error::Error;
use crate::limits::{Client, THREADS_PER_ADDRESS};

#[derive(Default)]
pub struct Referee {
    threads: Mutex<HashMap<Client, Arc<Semaphore>>>,
}

impl Referee {
    /// A job cannot be stopped, so it counts against the client until it ends, even if the call has.
    pub async fn run<T: Send + 'static>(
        &self,
        client: Client,
        job: impl FnOnce() -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let all_free = || Arc::new(Semaphore::new(THREADS_PER_ADDRESS));
        let own = Arc::clone(self.threads.lock().entry(client).or_insert_with(all_free));
        let thread = own.acquire_owned().await.map_err(Error::database)?;
        let job = spawn_blocking(move || {
            let _thread = thread;
            job()
        });
        job.await.map_err(Error::database)?
    }

    /// Forgets the addresses that have no job.
    pub fn forget_quiet_clients(&self) {
        let mut threads = self.threads.lock();
        threads.retain(|_, own| Arc::strong_count(own) > 1);
        threads.shrink_to_fit();
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn an_address_that_has_used_up_its_threads_holds_up_only_itself() {
        let [busy, other] = [1, 2].map(|host| IpAddr::from([192, 0, 2, host]).into());
        let (referee, mut ends) = (Referee::default(), Vec::new());
        for _ in 0..THREADS_PER_ADDRESS {
            let (end, ended) = mpsc::channel::<()>();
            let abandoned = referee.run(busy, move || Ok(ended.recv())).now_or_never();
            assert!(abandoned.is_none());
            ends.push(end);
        }
        referee.forget_quiet_clients();
        assert_eq!(referee.threads.lock()[&busy].available_permits(), 0);
        referee.run(other, || Ok(())).await.unwrap();

        ends.pop();
        referee.run(busy, || Ok(())).await.unwrap();
    }
}
