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
    budget: u64,
    reached: f64,
    monitor: &'a Monitor,
}

impl<'a> Steps<'a> {
    /// The work counts as done when it has taken `budget` steps.
    pub fn new(budget: u64, monitor: &'a Monitor) -> Self {
        Self { taken: 0, next_report: 0, budget, reached: 0.0, monitor }
    }

    /// Fails if the work is cancelled.
    #[inline]
    pub fn take(&mut self, count: usize) -> Result<()> {
        self.taken += count as u64;
        if self.taken < self.next_report {
            return Ok(());
        }
        self.next_report = self.taken + REPORT_EVERY;
        self.monitor.report(self.reached.max(self.taken as f64 / self.budget as f64))
    }

    /// Notes that at least `fraction` of the work is done, however few steps that took.
    pub fn reach(&mut self, fraction: f64) {
        self.reached = self.reached.max(fraction);
    }

    /// The count at which a search must stop that may take `allowance` more steps.
    pub fn after(&self, allowance: u64) -> u64 {
        self.taken.saturating_add(allowance).min(self.budget)
    }

    #[inline]
    pub fn is_past(&self, count: u64) -> bool {
        self.taken >= count
    }

    pub fn left(&self) -> u64 {
        self.budget.saturating_sub(self.taken)
    }
}
