//! Checking every output of some figures, and only then writing them, on all cores.

use std::collections::{HashMap, HashSet};
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use same_file::Handle;

use super::console::{Console, is_closed_pipe};
use super::declaration::Declaration;
use super::root::{resolve, resolve_from};
use super::target::{FileTarget, Target, require_writable};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::user_file::require_expanded;
use crate::graphics::Format;
use crate::job::{Job, Output};
use crate::spec::{Key, Source};

/// A figure whose outputs have passed every check of their own.
pub(super) struct CheckedFigure<'a> {
    figure: &'a Declaration,
    job: Job,
    outputs: Vec<(Output, Target)>,
    warnings: Vec<crate::Warning>,
}

/// One output of a plan.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    plan: &'a CheckedFigure<'a>,
    output: &'a Output,
    pub target: &'a Target,
}

/// Maps in parallel, giving the first error in order. One item starts no threads.
pub(super) fn map_all<'a, T: Sync, U: Send>(
    items: &'a [T],
    map: impl Fn(&'a T) -> Result<U> + Sync + Send,
) -> Result<Vec<U>> {
    if items.len() < 2 {
        return items.iter().map(map).collect();
    }
    let mapped: Result<Vec<U>, (usize, Error)> =
        items.par_iter().enumerate().map(|(at, item)| map(item).map_err(|e| (at, e))).collect();
    // Threads race to fail; the message must not depend on which of them won.
    mapped.map_err(|(at, error)| {
        items[..at].par_iter().find_map_first(|item| map(item).err()).unwrap_or(error)
    })
}

impl<'a> CheckedFigure<'a> {
    pub fn new(figure: &'a Declaration) -> Result<Self> {
        let job = figure.job()?;
        let outputs = job.outputs().map_err(|error| figure.blame(error))?;
        require_streams_whole(figure, &outputs)?;
        let paths = outputs.iter().filter_map(|output| output.path.as_deref());
        let mut folders = HashMap::new();
        for folder in paths.filter_map(Path::parent).collect::<HashSet<_>>() {
            let real = resolve(&figure.folder.join(folder));
            folders.insert(folder, real.map_err(|error| figure.blame_key(Key::Output, error))?);
        }
        let checked = map_all(&outputs, |output| {
            let target = target(figure, output, &folders);
            let target = target.map_err(|error| figure.blame_key(Key::Output, error))?;
            Ok((target, job.check(output).map_err(|error| figure.blame(error))?))
        })?;
        let (targets, warnings): (Vec<_>, Vec<_>) = checked.into_iter().unzip();
        let outputs = outputs.into_iter().zip(targets).collect();
        Ok(Self { figure, job, outputs, warnings: warnings.concat() })
    }

    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        self.outputs.iter().map(|(_, target)| target)
    }

    pub fn tell(&self, console: &Console) {
        console.tell(self.figure, self.job.notes(), &self.warnings);
    }
}

/// Numbering the panels would turn `/dev/null` into new files, such as `/dev/null-0`.
fn require_streams_whole(figure: &Declaration, outputs: &[Output]) -> Result<()> {
    let is_stream = |written: &Path| {
        let path = figure.folder.join(written);
        Target::at(path.clone(), path).is_ok_and(|target| target.file().is_none())
    };
    let kept: HashSet<&Path> = outputs.iter().filter_map(|output| output.path.as_deref()).collect();
    let given = figure.spec.outputs.iter().map(Path::new);
    match given.filter(|path| !kept.contains(path)).find(|path| is_stream(path)) {
        Some(path) => {
            let error = error!(InvalidOption, "several panels cannot go to {path}",
                path = path.display();
                hint: "name a file, or use {--sheet=true}, {--animate=true} or {--step}");
            Err(figure.blame_key(Key::Output, error))
        }
        None => Ok(()),
    }
}

/// `folders` has the resolved form of each output's folder, since a batch shares a few.
fn target(
    figure: &Declaration,
    output: &Output,
    folders: &HashMap<&Path, PathBuf>,
) -> Result<Target> {
    let target = match &output.path {
        None => Target::Stdout,
        Some(written) => {
            require_expanded(written, &figure.folder)?;
            let path = figure.folder.join(written);
            let folder = written.parent().and_then(|folder| folders.get(folder));
            let real = match (folder, written.file_name()) {
                (Some(folder), Some(name)) => resolve_from(folder.clone(), Path::new(name))?,
                _ => resolve(&path)?,
            };
            figure.root.iter().try_for_each(|root| root.confine_resolved(&path, &real))?;
            Target::at(path, real)?
        }
    };
    let is_binary = matches!(output.format, Format::Png | Format::Pdf | Format::Gif);
    if is_binary && matches!(target, Target::Stdout) && std::io::stdout().is_terminal() {
        bail!(InvalidOption, "a binary format would garble the terminal";
            hint: "name a file with {-o}, or pipe the output to a program");
    }
    Ok(target)
}

impl Task<'_> {
    fn content(&self, out: &mut dyn Write) -> Result<()> {
        self.plan.job.write(self.output, out)
    }

    fn blame(&self, error: Error) -> Error {
        self.plan.figure.blame_key(Key::Output, error)
    }

    /// Whether the file on disk is what would be written.
    pub fn is_current(&self) -> Result<bool> {
        let holds = |file: &FileTarget| file.holds(&|out| self.content(out));
        self.target.file().map_or(Ok(false), holds).map_err(|error| self.blame(error))
    }

    fn write(&self) -> Result<()> {
        match self.target.write(&|out| self.content(out)) {
            // The other outputs are still wanted.
            Err(error) if is_closed_pipe(&error) => Ok(()),
            written => written.map_err(|error| self.blame(error)),
        }
    }
}

/// The outputs of all `plans`, once it is known that none gets in the way of another file.
/// `sources` are the files that declare them, where `-` is standard input.
pub(super) fn tasks<'a>(
    plans: &'a [CheckedFigure<'a>],
    sources: &[PathBuf],
) -> Result<Vec<Task<'a>>> {
    let tasks_of = |plan: &'a CheckedFigure<'a>| {
        plan.outputs.iter().map(move |(output, target)| Task { plan, output, target })
    };
    let tasks: Vec<Task<'a>> = plans.iter().flat_map(tasks_of).collect();

    let inputs = plans.iter().flat_map(|plan| plan.figure.inputs());
    let is_piped =
        |plan: &CheckedFigure<'_>| matches!(plan.figure.spec.from, Some(Source::Bytes(..)));
    let piped = plans.iter().any(is_piped).then_some(Path::new("-"));
    let require_spared = guard_of(inputs.chain(sources.iter().map(PathBuf::as_path)).chain(piped));
    for (task, file) in files(&tasks) {
        require_spared(file).map_err(|error| task.blame(error))?;
    }

    let mut taken: HashMap<&Path, Task<'a>> = HashMap::new();
    for (task, file) in files(&tasks) {
        if let Some(first) = taken.insert(&file.real, *task) {
            return match &first.plan.figure.settings.place {
                Some(place) if !std::ptr::eq(first.plan, task.plan) => {
                    clash(task, file, msg!("is also the output of the figure at {place}", place))
                }
                _ => clash(task, file, msg!("would be written twice")),
            };
        }
    }
    let mut folders = HashSet::new();
    for (task, file) in files(&tasks).filter(|(_, file)| folders.insert(file.folder())) {
        if file.folder().ancestors().any(|folder| taken.contains_key(folder)) {
            return clash(task, file, msg!("needs a folder where another output is a file"));
        }
    }
    Ok(tasks)
}

/// A check that refuses to write over any of `inputs`.
pub(super) fn guard_of<'a>(
    inputs: impl Iterator<Item = &'a Path>,
) -> impl Fn(&FileTarget) -> Result<()> {
    let named: HashSet<&Path> = inputs.collect();
    // Names cannot tell that two files are one: standard input has none, and some systems ignore
    // their case. So each output is compared with the inputs that are as long as it is.
    let open = |path: &Path| match path == Path::new("-") {
        true => Handle::stdin().ok(),
        false => path.is_file().then(|| Handle::from_path(path).ok()).flatten(),
    };
    let mut by_length: HashMap<u64, Vec<&Path>> = HashMap::new();
    for path in named {
        if let Some(found) = open(path).and_then(|input| input.as_file().metadata().ok()) {
            by_length.entry(found.len()).or_default().push(path);
        }
    }
    move |file| {
        let mut alike = file.old.iter().filter_map(|old| by_length.get(&old.len())).flatten();
        match alike.any(|input| open(input).is_some_and(|input| Some(input) == open(&file.real))) {
            true => Err(in_the_way(file, msg!("is an input, and would be overwritten"))),
            false => Ok(()),
        }
    }
}

fn in_the_way(file: &FileTarget, clash: Message) -> Error {
    error!(InvalidOption, "{path} {clash}", path = file.path.display(), clash;
        hint: "give the output a path of its own")
}

fn clash<T>(task: &Task<'_>, file: &FileTarget, clash: Message) -> Result<T> {
    Err(task.blame(in_the_way(file, clash)))
}

fn files<'a, 'b>(tasks: &'b [Task<'a>]) -> impl Iterator<Item = (&'b Task<'a>, &'a FileTarget)> {
    tasks.iter().filter_map(|task| Some((task, task.target.file()?)))
}

/// Writes nothing unless every path is writable.
pub(super) fn write(tasks: &[Task<'_>], console: &Console) -> Result<()> {
    let targets: Vec<&Target> = tasks.iter().map(|task| task.target).collect();
    require_writable(&targets, |at, error| tasks[at].blame(error))?;
    let (files, streams): (Vec<Task<'_>>, Vec<_>) =
        tasks.iter().partition(|task| task.target.file().is_some());
    match &files[..] {
        [] => {}
        [only] => only.write()?,
        _ => console.counting(files.len(), |advance| {
            files.par_iter().try_for_each(|task| task.write().map(|()| advance()))
        })?,
    }
    streams.iter().try_for_each(Task::write)
}
