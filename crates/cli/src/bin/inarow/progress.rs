//! Runs a search against the clock, and shows that it is running.

use std::time::{Duration, Instant};

use inarow::search::Budget;
use indicatif::{ProgressBar, ProgressStyle};

use crate::{interrupt, outcome::complain};

/// Where there is no terminal, a search with no limit writes a line after this long, and again
/// each time that its age has doubled.
const FIRST_LINE: Duration = Duration::from_secs(5);

/// A count of searched positions on standard error.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template(
            "{spinner} {elapsed}: searched {human_pos} positions. Ctrl-C prints the answer so far",
        );
        Self(
            ProgressBar::no_length()
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner())),
        )
    }

    /// Calls `search` with a budget of this much `time`, whose nodes are added to the count.
    /// Ctrl-C ends the budget.
    pub fn search<T>(&self, time: Option<Duration>, search: impl FnOnce(&mut Budget) -> T) -> T {
        let start = Instant::now();
        let clock = || start.elapsed();
        let (mut reported, mut next_line) = (0, FIRST_LINE);
        let mut report = |nodes: u64| {
            self.0
                .inc(nodes.saturating_sub(std::mem::replace(&mut reported, nodes)));
            if time.is_none() && self.0.is_hidden() && clock() >= next_line {
                let seconds = clock().as_secs();
                complain(format!(
                    "searched {nodes} positions in {seconds} s; Ctrl-C prints the answer so far, and --time sets a limit"
                ));
                next_line = 2 * clock();
            }
        };
        let mut budget = Budget::unlimited()
            .with_progress(&mut report)
            .with_stop(&interrupt::has_come);
        if let Some(limit) = time {
            budget = budget.with_time(limit, &clock);
        }
        interrupt::catch(|| search(&mut budget))
    }

    /// Keeps the count off the screen while `print` runs.
    pub fn hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    /// Takes the count off the screen for good.
    pub fn clear(&self) {
        self.0.finish_and_clear();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
