//! Temporary files that are removed even if the user interrupts the program.

use std::collections::BTreeSet;
use std::ffi::c_int;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError, RwLock, mpsc};

use signal_hook::consts::{SIGINT, SIGTERM};
use tempfile::NamedTempFile;

/// The temporary files that exist now.
static LIVE: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
/// Shared by the threads that are making or renaming a file, and taken for good by an interrupt.
static GATE: RwLock<()> = RwLock::new(());

static OWNS_INTERRUPTS: AtomicBool = AtomicBool::new(false);

/// Only the command may catch signals; Python has its own use for them.
pub(super) fn take_over_interrupts() {
    OWNS_INTERRUPTS.store(true, Ordering::Relaxed);
}

fn live() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Temporary {
    file: NamedTempFile,
    // Fields are dropped in order, so the file goes before its entry does.
    _entry: Entry,
}

struct Entry(PathBuf);

impl Drop for Entry {
    fn drop(&mut self) {
        live().remove(&self.0);
    }
}

impl Temporary {
    /// Opened as any new file is, so that it has ordinary permissions.
    pub fn new(folder: &Path) -> io::Result<Self> {
        static LISTENING: Once = Once::new();
        if OWNS_INTERRUPTS.load(Ordering::Relaxed) {
            LISTENING.call_once(clean_up_when_interrupted);
        }
        let _open = GATE.read();
        let create = |path: &Path| File::create_new(path);
        let file =
            tempfile::Builder::new().prefix(".tromino-").suffix(".tmp").make_in(folder, create)?;
        live().insert(file.path().to_owned());
        Ok(Self { _entry: Entry(file.path().to_owned()), file })
    }

    pub fn as_file(&self) -> &File {
        self.file.as_file()
    }

    /// Renames the file to `path`.
    pub fn persist(self, path: &Path) -> io::Result<()> {
        let _open = GATE.read();
        self.file.persist(path).map(drop).map_err(|refusal| refusal.error)
    }
}

/// If the thread or the handlers cannot be had, signals keep their usual effect.
fn clean_up_when_interrupted() {
    let (sender, receiver) = mpsc::channel::<Box<dyn FnOnce() -> c_int + Send>>();
    let listener = std::thread::Builder::new().spawn(move || {
        let Ok(wait) = receiver.recv() else { return };
        let signal = wait();
        let _closed = GATE.write();
        for path in live().iter() {
            let _ = fs::remove_file(path);
        }
        // Dying of the signal itself tells a shell's loop, or make, to stop as well.
        let _ = signal_hook::low_level::emulate_default_handler(signal);
        std::process::exit(128 + signal);
    });
    if let Ok(wait) = listener.and_then(|_| catch_signals()) {
        let _ = sender.send(Box::new(wait));
    }
}

/// Catches the signals that ask a program to end, and gives a function that waits for the first.
#[cfg(unix)]
fn catch_signals() -> io::Result<impl FnOnce() -> c_int + Send> {
    use signal_hook::consts::SIGHUP;

    // A signal that the caller ignores, as nohup does, must stay ignored. Only Linux tells safe
    // code which those are, so elsewhere a hang-up is left alone.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    let ignored = ignored.unwrap_or(1 << (SIGHUP - 1));
    let heeded = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|it| ignored >> (it - 1) & 1 == 0);
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    Ok(move || signals.forever().next().unwrap_or(SIGTERM))
}

#[cfg(not(unix))]
fn catch_signals() -> io::Result<impl FnOnce() -> c_int + Send> {
    use std::sync::Arc;
    use std::sync::atomic::AtomicUsize;

    let caught = Arc::new(AtomicUsize::new(0));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    Ok(move || {
        while caught.load(Ordering::SeqCst) == 0 {
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
        caught.load(Ordering::SeqCst) as c_int
    })
}
