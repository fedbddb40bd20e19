//! Runs a search against the clock, and shows that it is running.

use std::time::{Duration, Instant};

use inarow::search::Budget;
use indicatif::{ProgressBar, ProgressStyle};

/// A count of searched positions on standard error, if that is a terminal.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        let style =
            ProgressStyle::with_template("{spinner} {elapsed}: searched {human_pos} positions");
        Self(
            ProgressBar::no_length()
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner())),
        )
    }

    /// Calls `search` with a budget of this much `time`, whose nodes are added to the count.
    pub fn search<T>(&self, time: Option<Duration>, search: impl FnOnce(&mut Budget) -> T) -> T {
        let start = Instant::now();
        let clock = || start.elapsed();
        let mut reported = 0;
        let mut report = |nodes: u64| {
            self.0
                .inc(nodes.saturating_sub(std::mem::replace(&mut reported, nodes)));
        };
        let mut budget = Budget::unlimited().with_progress(&mut report);
        if let Some(limit) = time {
            budget = budget.with_time(limit, &clock);
        }
        search(&mut budget)
    }

    /// Keeps the count off the screen while `print` runs.
    pub fn hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
