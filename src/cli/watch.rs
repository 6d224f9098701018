//! `tromino build --watch`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::Status;
use super::build::Build;
use super::console::Console;
use super::root::resolve;
use crate::base::error::{Error, Result};

/// An editor's save is several events; this much quiet means that it is over.
const SETTLE: Duration = Duration::from_millis(80);

type Change = notify::Result<Event>;

/// Ends only if watching itself fails.
pub(super) fn run(build: &Build, console: &Console) -> Result<Status> {
    let (sender, receiver) = mpsc::channel();
    let home = resolve(Path::new("."))?;
    loop {
        // Each file is watched before it is read, so that no change falls between the two.
        let sources = || build.files.iter().map(|path| home.join(path));
        let mut watch = Watch::new(sources(), &sender)?;
        // The working directory may itself have been replaced by a new folder of the same name.
        let built = match std::env::set_current_dir(&home) {
            Ok(()) => {
                let loaded = build.load();
                let inputs = loaded.inputs().map(|path| home.join(path));
                watch = Watch::new(sources().chain(inputs), &sender)?;
                build.draw(loaded, console)
            }
            Err(cause) => Err(Error::io(msg!("cannot enter {path}", path = home.display()), cause)),
        };
        if let Err(error) = built {
            console.fail(error);
        }
        console.say(msg!("Watching for changes; Ctrl-C stops."));
        watch.wait(&receiver);
    }
}

/// Watches folders rather than files, since many editors save by replacing the file.
struct Watch {
    /// The files, and every folder and symbolic link on the way to them.
    waypoints: BTreeSet<PathBuf>,
    _watcher: RecommendedWatcher,
}

/// Adds each entry whose replacement would change what the absolute `path` leads to.
fn add_waypoints(path: &Path, waypoints: &mut BTreeSet<PathBuf>) {
    for step in path.ancestors() {
        let folder = step.parent().and_then(|folder| resolve(folder).ok());
        let Some((folder, name)) = folder.zip(step.file_name()) else { continue };
        let entry = folder.join(name);
        if waypoints.insert(entry.clone())
            && let Ok(target) = entry.read_link()
        {
            add_waypoints(&folder.join(target), waypoints);
        }
    }
}

impl Watch {
    fn new(paths: impl Iterator<Item = PathBuf>, sender: &Sender<Change>) -> Result<Self> {
        let failed = |cause: notify::Error| {
            error!(Io, "cannot watch for changes: {cause}", cause = cause.to_string();
                hint: "close other programs that watch files, or build without --watch")
        };
        let mut waypoints = BTreeSet::new();
        for path in paths.collect::<BTreeSet<_>>() {
            add_waypoints(&path, &mut waypoints);
        }
        let changes = Config::default().with_event_kinds(EventKindMask::CORE);
        let mut watcher = RecommendedWatcher::new(sender.clone(), changes).map_err(failed)?;
        // Outer folders come first, so a folder that is missing is noticed when it appears.
        for folder in waypoints.iter().filter_map(|entry| entry.parent()).collect::<BTreeSet<_>>() {
            let watch = |watcher: &mut RecommendedWatcher| {
                watcher.watch(folder, RecursiveMode::NonRecursive)
            };
            // A folder may be missing, or have just appeared; or, on a shared machine, be closed.
            if watch(&mut watcher).is_err() && folder.read_dir().is_ok() {
                watch(&mut watcher).map_err(failed)?;
            }
        }
        Ok(Self { waypoints, _watcher: watcher })
    }

    /// Returns once a file has changed and settled.
    fn wait(&self, receiver: &Receiver<Change>) {
        receiver.iter().find(|message| self.concerns(message));
        let mut changed = Instant::now();
        while let Some(rest) = SETTLE.checked_sub(changed.elapsed()) {
            if receiver.recv_timeout(rest).is_ok_and(|message| self.concerns(&message)) {
                changed = Instant::now();
            }
        }
    }

    fn concerns(&self, message: &Change) -> bool {
        // Events may have been lost, and a needless build is harmless.
        let Some(event) = message.as_ref().ok().filter(|event| !event.need_rescan()) else {
            return true;
        };
        let is_waypoint = |path: &&PathBuf| self.waypoints.contains(*path);
        let mut touched = event.paths.iter().filter(is_waypoint);
        match event.kind {
            EventKind::Access(_) => false,
            EventKind::Create(_)
            | EventKind::Remove(_)
            | EventKind::Modify(ModifyKind::Name(_)) => touched.next().is_some(),
            // Some systems report that a folder has changed whenever a figure is written in it.
            _ => touched.any(|path| !path.is_dir()),
        }
    }
}
