//! Work that runs without the interpreter's lock, and that Ctrl-C stops.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::reader::Reader;

/// How often the caller looks for a signal.
const PATIENCE: Duration = Duration::from_millis(50);

/// As much as the command's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Idle threads, and the process that started them. Rayon's global pool would hang the children of
/// `multiprocessing` and `sphinx-build -j`, since `fork` copies a pool without its threads.
static SPARE: Mutex<Option<(u32, ThreadPool)>> = Mutex::new(None);

/// Set once nobody waits for a piece of work.
#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// `spec`, whose solving and counting end when this is set.
    pub fn watch(self, spec: tromino::Spec) -> tromino::Spec {
        spec.on_progress(move |_| match self.is_set() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        })
    }

    /// `out`, which fails when this is set.
    pub fn guard<W: Write>(self, out: W) -> impl Write {
        Guarded(self, out)
    }
}

struct Guarded<W>(Stop, W);

impl<W: Write> Write for Guarded<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.is_set() { Err(io::Error::other("interrupted")) } else { self.1.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.1.flush()
    }
}

/// Runs `task` on other threads. If a signal handler raises meanwhile, so does this, at once, and
/// the task ends by itself when it next looks at its [`Stop`].
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    reader: Reader,
    task: impl FnOnce(Stop) -> tromino::Result<T> + Send + 'static,
) -> PyResult<T> {
    run_for(py, reader, Duration::ZERO, task)
}

/// Like [`run`], but an interrupted task gets a moment to remove its half-written file.
pub fn run_and_tidy<T: Send + 'static>(
    py: Python<'_>,
    reader: Reader,
    task: impl FnOnce(Stop) -> tromino::Result<T> + Send + 'static,
) -> PyResult<T> {
    run_for(py, reader, Duration::from_secs(5), task)
}

fn run_for<T: Send + 'static>(
    py: Python<'_>,
    reader: Reader,
    grace: Duration,
    task: impl FnOnce(Stop) -> tromino::Result<T> + Send + 'static,
) -> PyResult<T> {
    let (pool, stop) = (take_pool(py)?, Stop::default());
    let (sender, mut receiver) = mpsc::channel();
    let own_stop = stop.clone();
    pool.spawn(move || drop(sender.send(panic::catch_unwind(AssertUnwindSafe(|| task(own_stop))))));
    let outcome = loop {
        let waiting = &mut receiver;
        if let Ok(outcome) = py.detach(move || waiting.recv_timeout(PATIENCE)) {
            break outcome;
        }
        if let Err(raised) = py.check_signals() {
            stop.0.store(true, Ordering::Relaxed);
            py.detach(move || drop(receiver.recv_timeout(grace)));
            return Err(raised);
        }
    };
    *spare(py) = Some((std::process::id(), pool));
    let result = outcome.unwrap_or_else(|panic| panic::resume_unwind(panic));
    result.map_err(|error| reader.exception(error))
}

/// Only a thread that holds the interpreter's lock takes this one, so `fork` never finds it taken.
fn spare(_: Python<'_>) -> MutexGuard<'static, Option<(u32, ThreadPool)>> {
    SPARE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn take_pool(py: Python<'_>) -> PyResult<ThreadPool> {
    match spare(py).take() {
        Some((process, pool)) if process == std::process::id() => return Ok(pool),
        // Dropping the pool of a parent process would signal threads that do not exist.
        inherited => std::mem::forget(inherited),
    }
    let pool = ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
    pool.map_err(|cause| PyRuntimeError::new_err(format!("cannot start threads: {cause}")))
}
