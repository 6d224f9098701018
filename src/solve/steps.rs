//! Work is measured in steps, never in seconds, so that every machine gives the same answer.

use crate::base::error::Result;
use crate::base::monitor::Monitor;

/// A step is a few nanoseconds, so the monitor hears something like a hundred times a second.
const REPORT_EVERY: u64 = 1 << 21;

/// How a search with a limited number of steps ended.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Outcome<T> {
    Found(T),
    /// The search was exhaustive, so there is nothing to find.
    Impossible,
    Unknown,
}

/// What a count or a list ran out of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shortage {
    Steps,
    Memory,
}

/// The result of work that has limits, or else what it ran out of.
pub(super) type Limited<T> = std::result::Result<T, Shortage>;

impl<T> Outcome<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Self::Found(found) => Outcome::Found(change(found)),
            Self::Impossible => Outcome::Impossible,
            Self::Unknown => Outcome::Unknown,
        }
    }
}

/// Counts steps, and now and then tells a monitor how far the work is.
pub(super) struct Steps<'a> {
    taken: u64,
    next_report: u64,
    /// The count at which no steps are left.
    end: u64,
    /// The budget at the start, against which progress is measured.
    budget: u64,
    reached: f64,
    monitor: &'a Monitor,
}

impl<'a> Steps<'a> {
    /// The work counts as done when it has taken `budget` steps.
    pub fn new(budget: u64, monitor: &'a Monitor) -> Self {
        Self { taken: 0, next_report: 0, end: budget, budget, reached: 0.0, monitor }
    }

    /// Fails if the work is cancelled.
    #[inline]
    pub fn take(&mut self, count: usize) -> Result<()> {
        self.taken += count as u64;
        if self.taken < self.next_report {
            return Ok(());
        }
        self.next_report = self.taken + REPORT_EVERY;
        self.monitor.report(self.reached.max(1.0 - self.left() as f64 / self.budget as f64))
    }

    /// Notes that at least `fraction` of the work is done, however few steps that took.
    pub fn reach(&mut self, fraction: f64) {
        self.reached = self.reached.max(fraction);
    }

    /// The count at which a search must stop that may take `allowance` more steps.
    pub fn after(&self, allowance: u64) -> u64 {
        self.taken.saturating_add(allowance).min(self.end)
    }

    #[inline]
    pub fn is_past(&self, count: u64) -> bool {
        self.taken >= count
    }

    pub fn taken(&self) -> u64 {
        self.taken
    }

    pub fn left(&self) -> u64 {
        self.end.saturating_sub(self.taken)
    }

    /// Runs `work` with a budget of its own, and then takes the steps that it took out of this one.
    ///
    /// They do not show in [`Self::taken`], from which other searches seed their random choices.
    /// So neither `work` nor the size of this budget changes what the other finds.
    pub fn aside<T>(&mut self, allowance: u64, work: impl FnOnce(&mut Steps<'_>) -> T) -> T {
        let done = |left: u64| self.reached.max(1.0 - left as f64 / self.budget as f64);
        let now = done(self.left());
        let monitor = self.monitor.between(now, now);
        let mut steps = Steps::new(allowance, &monitor);
        let result = work(&mut steps);
        self.end = self.end.saturating_sub(steps.taken);
        result
    }
}
