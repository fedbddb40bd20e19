//! How long a search may run.

use std::fmt;
use std::time::Duration;

/// Work between two readings of the clock: about a tenth of a millisecond.
const WORK_PER_READING: u32 = 1024;

/// A step of Renju's referee is about one unit of work.
const STEPS_PER_NODE: u32 = 32;

/// Readings of the clock between two reports of progress.
const READINGS_PER_REPORT: u32 = 64;

/// How long a thread that searches in slices does nothing else.
pub(crate) const SLICE: Duration = Duration::from_millis(100);

/// What one slice of a search gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slice<T> {
    /// The answer so far.
    pub answer: T,
    /// Whether the search has ended, or has too little budget left for another slice.
    pub is_last: bool,
}

/// A search stopped before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exhausted;

/// The time and the number of nodes that a search may use.
///
/// The engine has no clock of its own, so a time limit comes with one. A budget is used up as
/// it is spent: several searches that are given the same budget share its limits.
///
/// A search that runs out goes on from where it was when it is next asked the same question. So
/// [`slice`](Self::slice) can cut it into parts, between which a single thread does other work.
///
/// ```
/// use inarow::search::{Budget, Solver, Verdict};
/// use inarow::{Game, Rules};
///
/// let mut budget = Budget::unlimited().with_nodes(1_000);
/// let verdict = Solver::new().verdict(&Game::new(Rules::GOMOKU), &mut budget)?;
/// assert_eq!(verdict, Verdict::Unknown);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Budget<'a> {
    nodes: u64,
    limits: Limits,
    clock: Option<&'a dyn Fn() -> Duration>,
    progress: Option<&'a mut dyn FnMut(u64)>,
    stop: Option<&'a dyn Fn() -> bool>,
    /// Whether `stop` has ever said so.
    is_stopped: bool,
    /// Zero once the deadline has passed, so that every later node is refused too.
    work_until_reading: u32,
    readings: u32,
    /// Whether a deadline has stopped any part of the search in this slice.
    was_cut_short: bool,
}

/// The node count and the reading of the clock at which a search stops.
#[derive(Clone, Copy, Debug)]
struct Limits {
    nodes: u64,
    deadline: Duration,
}

impl<'a> Budget<'a> {
    /// A budget that never runs out.
    ///
    /// ```
    /// # use inarow::search::Budget;
    /// assert_eq!(Budget::unlimited().nodes(), 0);
    /// ```
    pub fn unlimited() -> Self {
        Self {
            nodes: 0,
            limits: Limits {
                nodes: u64::MAX,
                deadline: Duration::MAX,
            },
            clock: None,
            progress: None,
            stop: None,
            is_stopped: false,
            work_until_reading: WORK_PER_READING,
            readings: 0,
            was_cut_short: false,
        }
    }

    /// Stops a search after `nodes` positions. Unlike a time limit, this repeats exactly.
    ///
    /// ```
    /// # use inarow::search::Budget;
    /// let budget = Budget::unlimited().with_nodes(50_000);
    /// ```
    #[must_use]
    pub fn with_nodes(mut self, nodes: u64) -> Self {
        self.limits.nodes = self.nodes.saturating_add(nodes);
        self
    }

    /// Stops a search `limit` from now. `clock` gives the time since any fixed moment.
    ///
    /// ```
    /// # use inarow::search::Budget;
    /// use std::time::{Duration, Instant};
    ///
    /// let start = Instant::now();
    /// let clock = || start.elapsed();
    /// let budget = Budget::unlimited().with_time(Duration::from_secs(2), &clock);
    /// ```
    #[must_use]
    pub fn with_time(mut self, limit: Duration, clock: &'a dyn Fn() -> Duration) -> Self {
        self.limits.deadline = clock().saturating_add(limit);
        self.clock = Some(clock);
        self
    }

    /// Calls `progress` with the number of nodes so far, every few milliseconds of search.
    ///
    /// ```
    /// # use inarow::search::Budget;
    /// let mut report = |nodes| eprintln!("{nodes} positions");
    /// let budget = Budget::unlimited().with_progress(&mut report);
    /// ```
    #[must_use]
    pub fn with_progress(mut self, progress: &'a mut dyn FnMut(u64)) -> Self {
        self.progress = Some(progress);
        self
    }

    /// Stops a search once `stop` returns `true`. It is asked about every tenth of a millisecond.
    ///
    /// ```
    /// # use inarow::search::{Budget, Solver, Verdict};
    /// # use inarow::{Game, Rules};
    /// use std::sync::atomic::{AtomicBool, Ordering};
    ///
    /// let cancelled = AtomicBool::new(true); // set by another thread
    /// let stop = || cancelled.load(Ordering::Relaxed);
    /// let mut budget = Budget::unlimited().with_stop(&stop);
    /// assert_eq!(Solver::new().verdict(&Game::new(Rules::GOMOKU), &mut budget)?, Verdict::Unknown);
    /// # Ok::<(), inarow::Unsupported>(())
    /// ```
    #[must_use]
    pub fn with_stop(mut self, stop: &'a dyn Fn() -> bool) -> Self {
        self.stop = Some(stop);
        self
    }

    /// The number of positions searched so far.
    ///
    /// ```
    /// # use inarow::search::{Budget, Solver};
    /// # use inarow::{Game, Rules};
    /// let mut budget = Budget::unlimited();
    /// Solver::new().verdict(&Game::new(Rules::TIC_TAC_TOE), &mut budget)?;
    /// assert!(budget.nodes() > 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Runs `search` for about a tenth of a second of this budget's clock. A budget without a
    /// clock is all one slice.
    ///
    /// ```
    /// # use inarow::search::{Budget, Solver, Verdict};
    /// # use inarow::{Game, Rules};
    /// # use std::time::{Duration, Instant};
    /// let (game, mut solver) = (Game::new(Rules::new(4, 4, 4)?), Solver::new());
    /// let start = Instant::now();
    /// let clock = || start.elapsed();
    /// let mut budget = Budget::unlimited().with_time(Duration::from_secs(60), &clock);
    /// let verdict = loop {
    ///     let slice = budget.slice(|budget| solver.verdict(&game, budget));
    ///     if slice.is_last {
    ///         break slice.answer?;
    ///     }
    /// };
    /// assert_eq!(verdict, Verdict::Draw);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn slice<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> Slice<T> {
        // A short slice could answer worse than the one before it, so the last takes all the rest.
        let (start, mut limits) = (self.now(), self.limits);
        let is_late = limits.deadline.saturating_sub(start) < SLICE * 3 / 2;
        if !is_late {
            limits.deadline = start + SLICE;
        }
        self.was_cut_short = false;
        let answer = self.under(limits, search);
        Slice {
            answer,
            is_last: !self.was_cut_short || is_late || self.is_spent(),
        }
    }

    /// The time since some fixed moment. Without a clock it stands still.
    pub(crate) fn now(&self) -> Duration {
        self.clock.map_or(Duration::ZERO, |clock| clock())
    }

    /// Counts one node. `work` is its rough cost, in units of 100 ns, and paces the readings of
    /// the clock. Once this has failed, it keeps failing.
    #[inline]
    pub(crate) fn spend(&mut self, work: u32) -> Result<(), Exhausted> {
        if self.nodes >= self.limits.nodes {
            return Err(Exhausted);
        }
        if work < self.work_until_reading {
            self.work_until_reading -= work;
        } else {
            self.read_clock()?;
        }
        self.nodes += 1;
        Ok(())
    }

    /// Pays for the `steps` of a [`Ruling`](crate::rules::Ruling). Only a tangled board has enough
    /// of them to count as nodes.
    #[inline]
    pub(crate) fn spend_steps(&mut self, steps: usize) -> Result<(), Exhausted> {
        (0..steps / STEPS_PER_NODE as usize).try_for_each(|_| self.spend(STEPS_PER_NODE))
    }

    #[cold]
    fn read_clock(&mut self) -> Result<(), Exhausted> {
        if self.must_stop() {
            self.work_until_reading = 0;
            return Err(Exhausted);
        }
        self.work_until_reading = WORK_PER_READING;
        self.readings = (self.readings + 1) % READINGS_PER_REPORT;
        if let (0, Some(progress)) = (self.readings, &mut self.progress) {
            progress(self.nodes);
        }
        Ok(())
    }

    /// Whether the time has run out, or the search was stopped. Reads the clock.
    pub(crate) fn must_stop(&mut self) -> bool {
        self.is_stopped = self.is_stopped || self.stop.is_some_and(|stop| stop());
        let is_late = self.now() >= self.limits.deadline;
        self.was_cut_short |= is_late;
        self.is_stopped || is_late
    }

    /// Whether the nodes or the time have run out, or the search was stopped. Reads the clock.
    pub(crate) fn is_spent(&mut self) -> bool {
        self.nodes >= self.limits.nodes || self.must_stop()
    }

    /// Runs `search` on `numerator / denominator` of the nodes and the time that are left.
    pub(crate) fn share<T>(
        &mut self,
        numerator: u32,
        denominator: u32,
        search: impl FnOnce(&mut Self) -> T,
    ) -> T {
        debug_assert!(0 < numerator && numerator <= denominator);
        let kept = denominator - numerator;
        let mut limits = self.limits;
        limits.nodes -= (limits.nodes - self.nodes) / u64::from(denominator) * u64::from(kept);
        limits.deadline -= limits.deadline.saturating_sub(self.now()) / denominator * kept;
        self.under(limits, search)
    }

    /// Runs `search` on at most `nodes` of the nodes that are left.
    pub(crate) fn capped<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let nodes = self.limits.nodes.min(self.nodes.saturating_add(nodes));
        self.under(
            Limits {
                nodes,
                ..self.limits
            },
            search,
        )
    }

    fn under<T>(&mut self, limits: Limits, search: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.limits, limits);
        let result = search(self);
        self.limits = outer;
        result
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("nodes", &self.nodes)
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}
