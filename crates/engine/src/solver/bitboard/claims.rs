//! Which positions the threads of a proof are searching. A thread puts off an attack that another
//! has claimed, and later finds it in the table. The method is known as ABDADA.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::search::{Bits, scramble};

const SLOTS_PER_THREAD: usize = 256;

/// A claim may be lost or mistaken for another. That costs only time.
pub(super) struct Claims(Vec<AtomicU64>);

/// Given up when it is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Claims {
    pub(super) fn new(threads: usize) -> Self {
        let slots = (threads * SLOTS_PER_THREAD).next_power_of_two();
        Self((0..slots).map(|_| AtomicU64::new(0)).collect())
    }

    /// `None` if the position with these marks is claimed already.
    pub(super) fn claim<B: Bits>(&self, attacks: B, defences: B) -> Option<Claim<'_>> {
        let key = scramble(scramble(attacks.digest()) ^ defences.digest());
        let slot = &self.0[key as usize & (self.0.len() - 1)];
        (slot.swap(key | 1, Relaxed) != key | 1).then(|| Claim(slot))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
