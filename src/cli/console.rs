//! Results on standard output; messages and progress on standard error.

use std::collections::HashSet;
use std::error::Error as _;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};

use super::Status;
use crate::base::error::{Error, Result, printable};
use crate::base::monitor::Monitor;
use crate::base::wording::Wording;

/// How long work goes on before a progress bar is worth showing.
const PATIENCE: Duration = Duration::from_millis(400);

/// The most errors that are shown at once.
const MAX_ERRORS: usize = 20;

pub(super) const BUFFER_BYTES: usize = 64 << 10;

/// Standard error, under `--quiet` and `NO_COLOR`.
pub(super) struct Console {
    quiet: bool,
    /// If the options come from a file, those that were given as flags all the same.
    flags_beside_file: Option<Vec<&'static str>>,
}

impl Console {
    pub fn new(quiet: bool) -> Self {
        Self { quiet, flags_beside_file: None }
    }

    /// Words options as the keys of a file, except in a message about one of `flags`.
    pub fn for_keys(self, flags: Vec<&'static str>) -> Self {
        Self { flags_beside_file: Some(flags), ..self }
    }

    fn wording(&self, subject: Option<&str>) -> Wording {
        match &self.flags_beside_file {
            Some(flags) if !subject.is_some_and(|key| flags.contains(&key)) => Wording::Toml,
            _ => Wording::Flags,
        }
    }

    fn remark(&self, message: &str) -> String {
        let subject = message.strip_prefix("--").and_then(|rest| rest.split(' ').next());
        printable(&self.wording(subject).text(message))
    }

    /// Like [`Self::fail`], with options worded as the user gave them.
    pub fn report(&self, error: Error) -> Status {
        self.fail(&self.wording(error.key()).error(error))
    }

    /// Reports `error`, and gives the status that it calls for. A closed pipe is no failure.
    pub fn fail(&self, error: &Error) -> Status {
        if is_closed_pipe(error) {
            return Status::Done;
        }
        labelled("error", AnsiColor::Red, &error.to_string());
        Status::of(error)
    }

    /// Reports the first few different `errors`, and gives the worst status of all.
    pub fn fail_all(&self, mut errors: Vec<Error>) -> Status {
        let worst = errors.iter().map(Status::of).max().unwrap_or(Status::Done);
        let mut seen = HashSet::new();
        errors.retain(|error| seen.insert(error.to_string()));
        let more = errors.len().saturating_sub(MAX_ERRORS);
        for error in errors.into_iter().take(MAX_ERRORS) {
            self.report(error);
        }
        if more > 0 {
            self.say(&format!("... and {more} more"));
        }
        worst
    }

    pub fn warn(&self, message: &str) {
        if !self.quiet {
            labelled("warning", AnsiColor::Yellow, &self.remark(message));
        }
    }

    pub fn note(&self, message: &str) {
        if !self.quiet {
            labelled("note", AnsiColor::Cyan, &self.remark(message));
        }
    }

    /// A line with no label, such as a summary.
    pub fn say(&self, message: &str) {
        if !self.quiet {
            // There is nowhere left to report a failure of standard error.
            let _ = writeln!(io::stderr(), "{}", printable(message));
        }
    }

    /// Runs `work` with a monitor that shows a bar once the work has proved long.
    pub fn watching<T>(&self, work: impl FnOnce(Monitor) -> T) -> T {
        match !self.quiet && io::stderr().is_terminal() {
            true => super::gauge::show(Instant::now() + PATIENCE, work),
            false => work(Monitor::default()),
        }
    }

    pub fn progress(&self, total: usize) -> Progress {
        let shown = !self.quiet && total > 1 && io::stderr().is_terminal();
        Progress {
            due: shown.then(|| Instant::now() + PATIENCE),
            total: total as u64,
            done: AtomicU64::new(0),
            bar: OnceLock::new(),
        }
    }
}

fn labelled(label: &str, color: AnsiColor, message: &str) {
    let style = Style::new().bold().fg_color(Some(color.into()));
    let line = format!("{style}{label}:{style:#} {message}\n");
    let _ = anstream::stderr().write_all(line.as_bytes());
}

pub(super) fn is_closed_pipe(error: &Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref::<io::Error>());
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Lets `write` fill standard output, buffered.
pub(super) fn print(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<Status> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    write(&mut out)?;
    out.flush()?;
    Ok(Status::Done)
}

/// Whether standard output takes colours.
pub(super) fn stdout_has_color() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// A bar that appears once the work has proved long, and goes when dropped.
pub(super) struct Progress {
    due: Option<Instant>,
    total: u64,
    done: AtomicU64,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub fn advance(&self) {
        let Some(due) = self.due else { return };
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if Instant::now() >= due {
            let bar = self.bar.get_or_init(|| {
                let style =
                    ProgressStyle::with_template("{wide_bar} {pos}/{len} files, {eta} left");
                let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
                ProgressBar::new(self.total).with_style(style).with_position(done)
            });
            bar.set_position(done);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
