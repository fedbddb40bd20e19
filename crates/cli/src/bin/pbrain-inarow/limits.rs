//! When a search ends: at its limits, or sooner if the manager interrupts it.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use inarow::search::Budget;

/// A script's `END` arrives before the search has begun, and the move should still be a fair one.
const LEAST_TIME: Duration = Duration::from_millis(100);
/// `END` waits for a search of this many nodes, so that a script's games repeat. On 15×15 it
/// takes about the second that the protocol suggests a manager wait.
const BRIEF_NODES: u64 = 1_000_000;

/// What the input holds beyond the command that is being answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    Stop,
    End,
    /// No more input can be read, so neither of those can come.
    Silence,
}

/// What one move may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
}

/// What one answer may use, with the means to tell when that is up.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub limits: Limits,
    pub clock: &'a dyn Fn() -> Duration,
    pub stop: &'a dyn Fn() -> bool,
}

impl Turn<'_> {
    /// Its time runs from now.
    pub fn budget(&self) -> Budget<'_> {
        let budget = Budget::unlimited()
            .with_nodes(self.limits.nodes.unwrap_or(u64::MAX))
            .with_stop(self.stop);
        match self.limits.time {
            Some(time) => budget.with_time(time, self.clock),
            None => budget,
        }
    }
}

impl Limits {
    /// For each of two searches that make one answer.
    pub fn halved(self) -> Self {
        Self {
            time: self.time.map(|time| time / 2),
            nodes: self.nodes.map(|nodes| nodes / 2),
        }
    }

    /// A node limit asks for games that repeat. Otherwise they vary.
    pub fn seed(self) -> u64 {
        self.nodes
            .unwrap_or_else(|| RandomState::new().hash_one(()))
    }

    /// Whether a search that has run for `elapsed` stops short of these limits.
    pub fn yield_to(self, interruption: Interruption, elapsed: Duration) -> bool {
        match interruption {
            Interruption::Stop => true,
            _ if elapsed < LEAST_TIME => false,
            Interruption::End => self.nodes.is_none_or(|nodes| nodes > BRIEF_NODES),
            Interruption::Silence => self.time.is_none() && self.nodes.is_none(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Interruption::{End, Silence, Stop};
    use super::*;

    #[test]
    fn each_interruption_stops_only_the_searches_that_it_should() {
        let hour = Duration::from_hours(1);
        for (time, nodes, stopped_by) in [
            (None, None, &[Stop, End, Silence][..]),
            (Some(hour), None, &[Stop, End]),
            (None, Some(BRIEF_NODES + 1), &[Stop, End]),
            (None, Some(BRIEF_NODES), &[Stop]),
            (Some(hour), Some(BRIEF_NODES), &[Stop]),
        ] {
            let limits = Limits { time, nodes };
            for interruption in [Stop, End, Silence] {
                assert_eq!(
                    [Duration::ZERO, LEAST_TIME].map(|time| limits.yield_to(interruption, time)),
                    [interruption == Stop, stopped_by.contains(&interruption)],
                    "{limits:?}, {interruption:?}"
                );
            }
        }
    }
}
