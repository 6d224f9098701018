//! `tromino build --watch`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::Status;
use super::build::Build;
use super::console::Console;
use super::root::resolve;
use crate::base::error::{Error, ErrorKind, Result};

/// An editor's save is several events; this much quiet means that it is over.
const SETTLE: Duration = Duration::from_millis(80);

type Message = notify::Result<Event>;

/// Ends only if watching itself fails.
pub(super) fn run(build: &Build, console: &Console) -> Result<Status> {
    let (sender, receiver) = mpsc::channel();
    loop {
        // Each file is watched before it is read, so that no change falls between the two.
        let sources = || build.files.iter().map(PathBuf::as_path);
        let _sources = Watch::new(sources(), &sender)?;
        let figures = build.load();
        let inputs = figures.iter().flatten().flat_map(|figure| figure.inputs());
        let watch = Watch::new(sources().chain(inputs.map(|(_, path)| path)), &sender)?;
        if let Err(error) = build.draw(figures, console) {
            console.report(error);
        }
        console.say("Watching for changes; Ctrl-C stops.");
        watch.wait(&receiver);
    }
}

/// Watches folders rather than files, since many editors save by replacing the file.
struct Watch {
    files: BTreeSet<PathBuf>,
    _watcher: RecommendedWatcher,
}

impl Watch {
    fn new<'a>(paths: impl Iterator<Item = &'a Path>, sender: &Sender<Message>) -> Result<Self> {
        let failed = |cause: notify::Error| {
            Error::new(ErrorKind::Io, format!("cannot watch for changes: {cause}"))
                .with_hint("close other programs that watch files, or build without --watch")
        };
        // A symbolic link changes when it is replaced, and when its target is.
        let both_ends = |path: &Path| {
            let folder = path.parent().and_then(|folder| resolve(folder).ok());
            [resolve(path).ok(), folder.zip(path.file_name()).map(|(at, name)| at.join(name))]
        };
        let files: BTreeSet<PathBuf> = paths.flat_map(both_ends).flatten().collect();
        let folders: BTreeSet<&Path> = files.iter().filter_map(|file| file.parent()).collect();
        let mut watcher = notify::recommended_watcher(sender.clone()).map_err(failed)?;
        for folder in folders {
            // A folder that is missing shows up in the nearest one that is not.
            for nearest in folder.ancestors() {
                match watcher.watch(nearest, RecursiveMode::NonRecursive) {
                    Ok(()) => break,
                    Err(cause) if nearest.is_dir() => return Err(failed(cause)),
                    Err(_) => {}
                }
            }
        }
        Ok(Self { files, _watcher: watcher })
    }

    /// Returns once a file has changed and settled.
    fn wait(&self, receiver: &Receiver<Message>) {
        receiver.iter().find(|message| self.concerns(message));
        let mut changed = Instant::now();
        while let Some(rest) = SETTLE.checked_sub(changed.elapsed()) {
            if receiver.recv_timeout(rest).is_ok_and(|message| self.concerns(&message)) {
                changed = Instant::now();
            }
        }
    }

    fn concerns(&self, message: &Message) -> bool {
        // Events may have been lost, and a needless build is harmless.
        let Some(event) = message.as_ref().ok().filter(|event| !event.need_rescan()) else {
            return true;
        };
        match event.kind {
            EventKind::Access(_) => false,
            EventKind::Create(_)
            | EventKind::Remove(_)
            | EventKind::Modify(ModifyKind::Name(_)) => {
                event.paths.iter().any(|path| self.files.iter().any(|file| file.starts_with(path)))
            }
            _ => event.paths.iter().any(|path| self.files.contains(path)),
        }
    }
}
