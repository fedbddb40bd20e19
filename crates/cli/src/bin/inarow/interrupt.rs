//! Ctrl-C. During a search it stops the search, so that the answer so far is printed. At any other
//! time it ends the program as usual.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::{consts::SIGINT, flag};

static HAS_COME: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Whether Ctrl-C ends the program. The first use begins to listen.
static IS_FATAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let is_fatal = Arc::new(AtomicBool::new(true));
    // If the system refuses, Ctrl-C just ends the program.
    _ = flag::register_conditional_default(SIGINT, is_fatal.clone())
        .and_then(|_| flag::register(SIGINT, HAS_COME.clone()));
    is_fatal
});

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::SeqCst)
}

/// Runs a search that watches [`has_come`]. Several threads may do so at once.
pub fn catch<T>(search: impl FnOnce() -> T) -> T {
    count_searches(1);
    let answer = search();
    count_searches(-1);
    answer
}

fn count_searches(change: isize) {
    static SEARCHES: Mutex<isize> = Mutex::new(0);
    let mut searches = SEARCHES.lock().unwrap_or_else(PoisonError::into_inner);
    *searches += change;
    // `timeout` sends its signal twice, and the second must not cut the answer off.
    IS_FATAL.store(*searches == 0 && !has_come(), Ordering::SeqCst);
}
