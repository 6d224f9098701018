//! `tromino build`.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};
use rayon::prelude::*;

use super::batch::{self, CheckedFigure, Task};
use super::console::{self, Console};
use super::declaration::Declaration;
use super::latex::{self, Listed};
use super::markdown::Comment;
use super::root::{Root, resolve};
use super::target::FileTarget;
use super::{Status, content, flags, manifest, markdown, watch, wildcards};
use crate::base::error::{Error, Result};
use crate::base::user_file;
use crate::base::wording::Wording;
use crate::spec::{Inputs, Key, Settings};

pub(super) const MANIFEST: &str = "tromino.toml";

const EXAMPLES: &str = "\
Examples:
  tromino init manifest && tromino build
  tromino build --check
  tromino build --watch
  tromino build README.md docs/*.md
  tromino init latex && pdflatex notes && tromino build notes.tromino && pdflatex notes

A manifest:
  [defaults]
  theme = \"print\"
  [[figure]]
  hole = [0, 1]
  output = \"figures/board.svg\"

In Markdown:
  <!-- tromino hole = \"0,1\", output = \"figures/board.svg\" -->

The keys are the long options of `tromino draw`, and paths are relative to the file.";

pub(super) fn command() -> Command {
    let files = Arg::new("files")
        .value_name("FILE")
        .num_args(1..)
        .default_value(MANIFEST)
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
        .help("A manifest, a Markdown file with <!-- tromino ... --> comments, or LaTeX's JOB.tromino");
    Command::new("build")
        .about("Draw every figure of a manifest, a Markdown file or a LaTeX document")
        .after_help(EXAMPLES)
        .arg(files)
        .arg(flags::switch("check",
            "Write nothing; list stale and missing files, and exit 1 if any"))
        .arg(flags::switch("watch", "Build again whenever a manifest or an input changes"))
        .arg(flags::root_arg().help(
            "Let figures read and write only under DIR [default for documents: the working directory]",
        ))
}

/// What the arguments ask for.
pub(super) struct Build {
    pub files: Vec<PathBuf>,
    root: Option<Root>,
    check: bool,
}

/// What the files of a build declare.
#[derive(Default)]
pub(super) struct Loaded {
    figures: Vec<(Declaration, Origin)>,
    listed: Vec<Listed>,
    errors: Vec<Error>,
    warnings: Vec<crate::Message>,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Manifest,
    Document,
}

impl Loaded {
    /// The files that the figures read.
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        let listed = self.listed.iter().flat_map(Listed::inputs);
        self.figures.iter().flat_map(|(figure, _)| figure.inputs()).chain(listed)
    }

    fn add(&mut self, figure: Result<Declaration>, origin: Origin) {
        match figure {
            Ok(figure) => self.figures.push((figure, origin)),
            Err(error) => self.errors.push(error),
        }
    }
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status> {
    let (mut files, mut seen) = (Vec::new(), HashSet::new());
    for path in wildcards::paths(matches, "files") {
        let path = if path.is_dir() { path.join(MANIFEST) } else { path };
        if seen.insert(resolve(&path)?) {
            files.push(path);
        }
    }
    let build = Build { files, root: flags::root(matches)?, check: matches.get_flag("check") };
    if matches.get_flag("watch") {
        return watch::run(&build, console);
    }
    build.draw(build.load(), console)
}

impl Build {
    /// Every figure of every file, or what is wrong with it.
    pub fn load(&self) -> Loaded {
        let (mut loaded, inputs) = (Loaded::default(), Inputs::shared());
        for path in &self.files {
            if let Err(error) = self.load_file(path, &inputs, &mut loaded) {
                loaded.errors.push(error);
            }
        }
        loaded
    }

    fn load_file(&self, path: &Path, inputs: &Inputs, loaded: &mut Loaded) -> Result<()> {
        let text = user_file::read(path).map_err(|error| match error.hint() {
            None if !path.exists() => {
                error.with_hint(msg!("name a manifest, or start one with `tromino init manifest`"))
            }
            _ => error,
        })?;
        let name = path.display().to_string();
        let mut blank = Declaration {
            folder: path.parent().unwrap_or(path).to_owned(),
            root: self.root.clone(),
            ..Declaration::default()
        };
        blank.spec.inputs = inputs.clone();
        let is_list = latex::is_list(&text);
        if path.extension().is_some_and(|it| it == "tex") && text.contains(r"\begin{document}") {
            bail!(InvalidOption, "{name} is a LaTeX document, and not its list of figures", name;
                hint: "run LaTeX on it, and then build {list}",
                list = path.with_extension("tromino").display());
        }
        if !is_list && !markdown::is_named(path) {
            let figures = manifest::figures(&text, &name, &blank)?;
            figures.into_iter().for_each(|figure| loaded.add(figure, Origin::Manifest));
            return Ok(());
        }
        if blank.root.is_none() {
            blank.root = Some(Root::of_command(Path::new("."))?);
        }
        if is_list {
            let listed = latex::figures(&text, &blank).map_err(|error| error.in_file(&name))?;
            loaded.listed.extend(listed);
            return Ok(());
        }
        for comment in markdown::comments(&text) {
            match comment {
                Comment::Figure(block) => {
                    let figure = block.figure(&name, &blank).and_then(|mut figure| {
                        figure.fill(&Settings::default(), &blank.folder).map(|()| figure)
                    });
                    loaded.add(figure, Origin::Document);
                }
                Comment::Skipped(line, why) => {
                    loaded.warnings.push(msg!("{name}:{line}: {why}", name, line, why))
                }
            }
        }
        Ok(())
    }

    /// Writes nothing unless every figure of the manifests and the Markdown is sound.
    pub fn draw(&self, loaded: Loaded, console: &Console) -> Result<Status> {
        let started = Instant::now();
        let Loaded { figures, listed, mut errors, warnings } = loaded;
        warnings.into_iter().for_each(|warning| console.warn(warning, None));
        let planned = plan_all(&figures).into_iter();
        let plans: Vec<_> = planned.filter_map(|it| it.map_err(|e| errors.push(e)).ok()).collect();
        if !errors.is_empty() {
            return Ok(console.fail_all(errors));
        }
        let figure_count = plans.len() + listed.len();
        if figure_count == 0 {
            let warning = msg!(
                "no figure is declared; add a [[figure]] table to a manifest, a \
                <!-- tromino ... --> comment to Markdown, or a \\tromino to LaTeX"
            );
            console.warn(warning, None);
            return Ok(Status::Done);
        }
        let tasks = batch::tasks(&plans, &self.files)?;
        plans.iter().for_each(|plan| plan.tell(console));

        let current = console.counting(tasks.len(), |advance| {
            batch::map_all(&tasks, |task| task.is_current().inspect(|_| advance()))
        })?;
        let stale: Vec<Task<'_>> = tasks
            .iter()
            .zip(current)
            .filter(|(_, current)| !current)
            .map(|(task, _)| *task)
            .collect();
        if !self.check {
            batch::write(&stale, console)?;
        }
        let in_latex = Console { file_wording: Wording::Latex, ..console.clone() };
        let of_lists = latex::build(listed, self.check, &in_latex);
        if !of_lists.errors.is_empty() {
            return Ok(in_latex.fail_all(of_lists.errors));
        }
        let stale: Vec<_> =
            stale.iter().filter_map(|task| task.target.file()).chain(&of_lists.stale).collect();
        let total = tasks.len() + of_lists.file_count;
        if self.check {
            return report(&stale, total, console);
        }
        console.say(msg!(
            "{figures} {figures:figure|figures}: {files} {files:file|files} written, {kept} \
             unchanged, in {seconds} s",
            figures = figure_count,
            files = stale.len(),
            kept = total - stale.len(),
            seconds = format!("{:.2}", started.elapsed().as_secs_f64())
        ));
        Ok(Status::Done)
    }
}

/// Plans on all cores, in rounds within which no two figures read the same new input. Otherwise
/// each core could hold a copy of it.
fn plan_all(figures: &[(Declaration, Origin)]) -> Vec<Result<CheckedFigure<'_>>> {
    let mut first_round: HashMap<PathBuf, usize> = HashMap::new();
    let mut rounds: Vec<Vec<usize>> = Vec::new();
    for (index, (figure, _)) in figures.iter().enumerate() {
        let inputs: Vec<PathBuf> = figure.inputs().map(Inputs::identity).collect();
        let after = inputs.iter().filter_map(|input| Some(first_round.get(input)? + 1)).max();
        let round = after.unwrap_or(0);
        for input in inputs {
            first_round.entry(input).or_insert(round);
        }
        rounds.resize(rounds.len().max(round + 1), Vec::new());
        rounds[round].push(index);
    }
    let mut plans = Vec::new();
    for round in rounds {
        let planned = |index: usize| (index, plan(&figures[index].0, figures[index].1));
        plans.par_extend(round.into_par_iter().map(planned));
    }
    plans.sort_by_key(|(index, _)| *index);
    plans.into_iter().map(|(_, plan)| plan).collect()
}

fn plan(figure: &Declaration, origin: Origin) -> Result<CheckedFigure<'_>> {
    let outputs = &figure.spec.outputs;
    if outputs.is_empty() || outputs.iter().any(|output| output == "-") {
        let error = error!(InvalidOption, "the figure needs an output file";
            hint: r#"name one, such as output = "figures/board.svg""#);
        return Err(figure.blame_key(Key::Output, error));
    }
    let plan = CheckedFigure::new(figure)?;
    if origin == Origin::Document {
        let checked = plan.targets().try_for_each(content::require_replaceable);
        checked.map_err(|error| figure.blame_key(Key::Output, error))?;
    }
    Ok(plan)
}

fn report(files: &[&FileTarget], total: usize, console: &Console) -> Result<Status> {
    if files.is_empty() {
        console.say(msg!("{total} {total:file|files} up to date", total));
        return Ok(Status::Done);
    }
    let listed = console::print(|out| {
        for file in files {
            let path = file.path.display();
            let line = if file.old.is_some() {
                msg!("stale: {path}", path)
            } else {
                msg!("missing: {path}", path)
            };
            writeln!(out, "{}", console.text(line, None))?;
        }
        Ok(())
    });
    console.say(msg!(
        "{count} of {total} {total:file|files} out of date; build without --check to update",
        count = files.len(),
        total
    ));
    // The answer is no even if nobody reads the list.
    Ok(listed.unwrap_or_else(|error| console.fail(error)).max(Status::No))
}
