//! How long work reports its progress, and learns that it is no longer wanted.

use std::fmt;
use std::ops::ControlFlow;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use super::error::Result;

type Callback = Box<dyn Fn(f64) -> ControlFlow<()> + Send + Sync>;

/// Whoever watches a piece of work; by default, nobody. Cloning is cheap.
#[derive(Clone, Default)]
pub(crate) struct Monitor {
    /// Only the callback's owner can see its state after a panic, so ours stays sound.
    callback: Option<Arc<AssertUnwindSafe<Callback>>>,
    /// The shares of the whole work that come before and after the part that this monitor watches.
    before: f64,
    after: f64,
}

impl Monitor {
    /// `callback` is told the fraction that is done, and breaks to cancel the work.
    pub fn new(callback: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self { callback: Some(Arc::new(AssertUnwindSafe(Box::new(callback)))), ..Self::default() }
    }

    /// The monitor of the part numbered `index`, from 0, of `count` equal parts of this work.
    pub fn part(&self, index: usize, count: usize) -> Self {
        self.between(index as f64 / count as f64, (index + 1) as f64 / count as f64)
    }

    /// The monitor of the part of this work between two fractions.
    pub fn between(&self, from: f64, to: f64) -> Self {
        Self { before: self.overall(from), after: 1.0 - self.overall(to), ..self.clone() }
    }

    /// Tells the watcher that `fraction` of the work is done; fails if the watcher cancels it.
    pub fn report(&self, fraction: f64) -> Result<()> {
        match self.callback.as_ref().map(|callback| callback(self.overall(fraction))) {
            Some(ControlFlow::Break(())) => bail!(Cancelled, "the work was cancelled"),
            _ => Ok(()),
        }
    }

    fn overall(&self, fraction: f64) -> f64 {
        self.before + fraction.clamp(0.0, 1.0) * (1.0 - self.before - self.after)
    }
}

impl fmt::Debug for Monitor {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Monitor").field("watched", &self.callback.is_some()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::error::ErrorKind;

    #[test]
    fn a_part_reports_its_share_of_the_whole() {
        let monitor = Monitor::new(|done| match done == 0.6875 {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        });
        let part = monitor.part(1, 2).part(1, 4);
        assert!(part.report(0.0).is_ok());
        assert_eq!(part.report(0.5).unwrap_err().kind(), ErrorKind::Cancelled);
    }
}
