//! Results on standard output; messages and progress on standard error.

use std::collections::HashSet;
use std::error::Error as _;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};

use super::Status;
use super::declaration::Declaration;
use crate::base::error::{Error, Result, printable};
use crate::base::message::Message;
use crate::base::monitor::Monitor;
use crate::base::warning::Warning;
use crate::base::wording::{Language, Wording};
use crate::job::distinct;
use crate::spec::Key;

/// How long work goes on before a progress bar is worth showing.
const PATIENCE: Duration = Duration::from_millis(400);

/// The most errors that are shown at once.
const MAX_ERRORS: usize = 20;

pub(super) const BUFFER_BYTES: usize = 64 << 10;

/// Standard error, under `--quiet` and `NO_COLOR`.
#[derive(Clone)]
pub(super) struct Console {
    pub quiet: bool,
    pub language: Language,
    /// If the options come from a file, those that were given as flags all the same.
    pub flags_beside_file: Option<Vec<Key>>,
    /// How that file writes options.
    pub file_wording: Wording,
}

impl Console {
    /// Options are worded as the keys of a file, except in a message about one of the flags.
    fn wording(&self, subject: Option<&str>) -> Wording {
        match &self.flags_beside_file {
            Some(flags) if !flags.iter().any(|key| Some(key.name) == subject) => self.file_wording,
            _ => Wording::Flags,
        }
    }

    /// `message` for this user, safe for a terminal. `subject` is the option that it is about.
    pub fn text(&self, message: Message, subject: Option<&str>) -> String {
        printable(message.worded(self.wording(subject), self.language).as_str())
    }

    pub fn worded(&self, error: Error) -> Error {
        let wording = self.wording(error.key());
        error.worded(wording, self.language)
    }

    /// Reports `error`, and gives the status that it calls for. A closed pipe is no failure.
    pub fn fail(&self, error: Error) -> Status {
        if is_closed_pipe(&error) {
            return Status::Done;
        }
        let error = self.worded(error);
        self.labelled(msg!("error: "), AnsiColor::Red, &error.to_string());
        Status::of(&error)
    }

    /// Reports the first few different `errors`, and gives the worst status of all.
    pub fn fail_all(&self, mut errors: Vec<Error>) -> Status {
        let worst = errors.iter().map(Status::of).max().unwrap_or(Status::Done);
        let mut seen = HashSet::new();
        errors.retain(|error| seen.insert(error.to_string()));
        let more = errors.len().saturating_sub(MAX_ERRORS);
        for error in errors.into_iter().take(MAX_ERRORS) {
            self.fail(error);
        }
        if more > 0 {
            self.say(msg!("... and {more} more", more));
        }
        worst
    }

    /// Prints each different note and warning about `figure` once, after its place.
    pub fn tell(&self, figure: &Declaration, notes: &[Message], warnings: &[Warning]) {
        let placed = |remark: Message| match &figure.settings.place {
            Some(place) => msg!("{place}: {remark}", place, remark),
            None => remark,
        };
        distinct(notes).into_iter().for_each(|note| self.note(placed(note)));
        distinct(warnings).into_iter().for_each(|it| self.warn(placed(it.message), it.key));
    }

    pub fn warn(&self, message: Message, subject: Option<&str>) {
        if !self.quiet {
            self.labelled(msg!("warning: "), AnsiColor::Yellow, &self.text(message, subject));
        }
    }

    pub fn note(&self, message: Message) {
        if !self.quiet {
            self.labelled(msg!("note: "), AnsiColor::Cyan, &self.text(message, None));
        }
    }

    /// A line with no label, such as a summary.
    pub fn say(&self, message: Message) {
        if !self.quiet {
            // There is nowhere left to report a failure of standard error.
            let _ = writeln!(io::stderr(), "{}", self.text(message, None));
        }
    }

    fn labelled(&self, label: Message, color: AnsiColor, text: &str) {
        let (label, style) =
            (self.text(label, None), Style::new().bold().fg_color(Some(color.into())));
        let line = format!("{style}{label}{style:#}{text}\n");
        let _ = anstream::stderr().write_all(line.as_bytes());
    }

    /// Runs `work` with a monitor that shows a bar once the work has proved long.
    pub fn watching<T>(&self, work: impl FnOnce(Monitor) -> T) -> T {
        if self.quiet || !io::stderr().is_terminal() {
            return work(Monitor::default());
        }
        const LENGTH: u64 = 1000;
        let template = self.text(msg!("{{wide_bar}} {{percent}}%, {{eta}} left"), None);
        let style = ProgressStyle::with_template(&template)
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let (bar, due) = (Arc::new(OnceLock::new()), Instant::now() + PATIENCE);
        let watched = Arc::downgrade(&bar);
        let result = work(Monitor::new(move |done| {
            if let Some(bar) = watched.upgrade().filter(|_| Instant::now() >= due) {
                let new = || ProgressBar::new(LENGTH).with_style(style.clone());
                bar.get_or_init(new).set_position((done * LENGTH as f64) as u64);
            }
            ControlFlow::Continue(())
        }));
        bar.get().map(ProgressBar::finish_and_clear);
        result
    }

    /// Like [`Self::watching`], for `work` that calls back after each of `total` files.
    pub fn counting<T>(&self, total: usize, work: impl FnOnce(&(dyn Fn() + Sync)) -> T) -> T {
        let done = AtomicUsize::new(1);
        let share = || done.fetch_add(1, Ordering::Relaxed) as f64 / total as f64;
        self.watching(|monitor| work(&|| drop(monitor.report(share()))))
    }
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
