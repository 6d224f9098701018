//! A progress bar for a search or a count, which know only the fraction that is done.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};

use crate::base::monitor::Monitor;

const LENGTH: u64 = 1000;

/// Runs `work` with a monitor that shows a bar from the time `due` on, until the work ends.
pub(super) fn show<T>(due: Instant, work: impl FnOnce(Monitor) -> T) -> T {
    let bar: Arc<OnceLock<ProgressBar>> = Arc::default();
    let watched = Arc::downgrade(&bar);
    let result = work(Monitor::new(move |done| {
        if let Some(bar) = watched.upgrade().filter(|_| Instant::now() >= due) {
            let position = (done * LENGTH as f64) as u64;
            bar.get_or_init(|| new_bar(position)).set_position(position);
        }
        ControlFlow::Continue(())
    }));
    bar.get().map(ProgressBar::finish_and_clear);
    result
}

fn new_bar(position: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(LENGTH).with_style(style).with_position(position)
}
