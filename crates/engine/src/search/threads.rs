//! What lets several threads work on one search.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::table::{Table, hash};
use super::{Bits, Budget};
use crate::limits;

/// Known when compiling, which keeps the code for threads out of WebAssembly.
const HAS_THREADS: bool = cfg!(not(target_family = "wasm"));

/// A table for several threads has this many locks, so that they seldom wait for the same one.
const SHARDS: usize = 256;

/// How many threads a search gets, if it asks for `wanted`.
pub(crate) fn usable_threads(wanted: usize) -> usize {
    wanted.clamp(1, if HAS_THREADS { limits::THREADS } else { 1 })
}

/// Runs `search`, and meanwhile `help` for each of `helpers` on a thread of its own. Their budgets
/// end when `search` does.
pub(crate) fn with_helpers<H: Send, T>(
    helpers: &mut [H],
    help: impl Fn(usize, &mut H, &mut Budget) + Sync,
    search: impl FnOnce() -> T,
) -> T {
    if !HAS_THREADS {
        return search();
    }
    let is_done = AtomicBool::new(false);
    let (help, stop) = (&help, || is_done.load(Ordering::Relaxed));
    thread::scope(|threads| {
        for (number, helper) in (1..).zip(helpers) {
            let help = move || help(number, helper, &mut Budget::unlimited().with_stop(&stop));
            // The search does without a thread that the system refuses.
            thread::Builder::new().spawn_scoped(threads, help).ok();
        }
        let _done = SetOnDrop(&is_done);
        search()
    })
}

/// Stops the helpers even if the search panics.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// A [`Table`] whose clones all have the same entries.
#[derive(Clone)]
pub(crate) struct SharedTable<B, const WORDS: usize, V>(Arc<[Mutex<Table<B, WORDS, V>>]>);

impl<B: Bits, const WORDS: usize, V: Copy + Default> SharedTable<B, WORDS, V> {
    /// A table for so many threads, which grows no further than `bytes`.
    pub(crate) fn within(bytes: usize, threads: usize) -> Self {
        let shards = if threads > 1 { SHARDS } else { 1 };
        let shard = |_| Mutex::new(Table::within(bytes / shards));
        Self((0..shards).map(shard).collect())
    }

    /// The part of the table that `key` belongs in. Other threads wait for it while it is held.
    #[inline]
    pub(crate) fn lock(&self, key: [B; WORDS]) -> MutexGuard<'_, Table<B, WORDS, V>> {
        // A table chooses its bucket by the low bits.
        let shard = &self.0[(hash(key) >> 24) & (self.0.len() - 1)];
        shard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(all(test, not(target_family = "wasm")))]
mod tests {
    use super::*;

    #[test]
    fn helpers_share_a_table_and_stop_with_the_search() {
        let table = SharedTable::<u64, 1, usize>::within(1 << 20, 3);
        let get = |key| table.lock([key]).get([key]);
        let help = |number, table: &mut SharedTable<_, 1, _>, budget: &mut Budget| {
            let key = [number as u64];
            table.lock(key).put(key, 10 * number, 1);
            while budget.spend(1).is_ok() {}
        };
        with_helpers(&mut [table.clone(), table.clone()], help, || ());
        assert_eq!([1, 2, 3].map(get), [10, 20, 0]);
    }
}
