//! `tromino build`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use rayon::prelude::*;

use super::batch::{self, Plan, Task};
use super::console::{self, Console};
use super::declaration::Declaration;
use super::root::{Root, resolve};
use super::{Status, flags, manifest, markdown, watch};
use crate::base::error::{Error, Result, counted, printable};
use crate::base::keyword::Keyword;
use crate::base::user_file;
use crate::graphics::Format;
use crate::spec::Settings;

pub(super) const MANIFEST: &str = "tromino.toml";
const MARKDOWN_EXTENSIONS: [&str; 7] = ["md", "markdown", "mdown", "mkd", "mdx", "qmd", "rmd"];

const EXAMPLES: &str = "\
Examples:
  tromino init manifest && tromino build
  tromino build --check
  tromino build --watch
  tromino build README.md docs/*.md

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
    let switch = |name| Arg::new(name).long(name).action(ArgAction::SetTrue);
    let files = Arg::new("files")
        .value_name("FILE")
        .num_args(1..)
        .default_value(MANIFEST)
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
        .help("A manifest, or a Markdown file with <!-- tromino ... --> comments");
    Command::new("build")
        .about("Draw every figure of a manifest or Markdown file")
        .after_help(EXAMPLES)
        .arg(files)
        .arg(switch("check").help("Write nothing; list stale and missing files, and exit 1 if any"))
        .arg(switch("watch").help("Build again whenever a manifest or an input changes"))
        .arg(flags::root_arg().help(
            "Let figures read and write only under DIR [default for Markdown: the working directory]",
        ))
}

/// What the arguments ask for.
pub(super) struct Build {
    pub files: Vec<PathBuf>,
    root: Option<Root>,
    check: bool,
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status> {
    let (mut files, mut seen) = (Vec::new(), HashSet::new());
    for path in matches.get_many::<PathBuf>("files").into_iter().flatten() {
        let path = if path.is_dir() { path.join(MANIFEST) } else { path.clone() };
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
    pub fn load(&self) -> Vec<Result<Declaration>> {
        let figures = |path| self.load_file(path).unwrap_or_else(|error| vec![Err(error)]);
        self.files.iter().flat_map(|path| figures(path)).collect()
    }

    fn load_file(&self, path: &Path) -> Result<Vec<Result<Declaration>>> {
        let text = user_file::read(path).map_err(|error| match error.hint() {
            None if !path.exists() => {
                error.with_hint("name a manifest, or start one with `tromino init manifest`")
            }
            _ => error,
        })?;
        let name = path.display().to_string();
        let mut blank = Declaration {
            folder: path.parent().unwrap_or(path).to_owned(),
            root: self.root.clone(),
            ..Declaration::default()
        };
        let extension = path.extension().unwrap_or_default();
        if !MARKDOWN_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
            return manifest::figures(&text, &name, &blank);
        }
        if blank.root.is_none() {
            blank.root = Some(Root::new(Path::new("."))?);
        }
        let figures = markdown::comments(&text).into_iter().map(|block| {
            let mut figure = block.figure(&name, &blank)?;
            figure.fill(&Settings::default(), &blank.folder)?;
            require_figure_extensions(&figure)?;
            Ok(figure)
        });
        Ok(figures.collect())
    }

    /// Writes nothing unless every figure is sound.
    pub fn draw(&self, loaded: Vec<Result<Declaration>>, console: &Console) -> Result<Status> {
        let started = Instant::now();
        let (figures, mut errors) = split(loaded);
        let (plans, more_errors) = split(figures.par_iter().map(plan).collect());
        errors.extend(more_errors);
        if !errors.is_empty() {
            return Ok(console.fail_all(errors));
        }
        if plans.is_empty() {
            console.warn(
                "no figure is declared; add a [[figure]] table to a manifest, or a \
                 <!-- tromino ... --> comment to Markdown",
            );
            return Ok(Status::Done);
        }
        let tasks = batch::tasks(&plans, &self.files)?;
        plans.iter().for_each(|plan| plan.tell(console));

        let progress = console.progress(tasks.len());
        let current =
            batch::map_all(&tasks, |task| task.is_current().inspect(|_| progress.advance()))?;
        drop(progress);
        let stale: Vec<Task<'_>> = tasks
            .iter()
            .zip(current)
            .filter(|(_, current)| !current)
            .map(|(task, _)| *task)
            .collect();
        if self.check {
            return report(&stale, tasks.len(), console);
        }
        batch::write(&stale, console)?;
        console.say(&format!(
            "{}: {} written, {} unchanged, in {:.2} s",
            counted(plans.len(), "figure"),
            counted(stale.len(), "file"),
            tasks.len() - stale.len(),
            started.elapsed().as_secs_f64()
        ));
        Ok(Status::Done)
    }
}

fn split<T>(results: Vec<Result<T>>) -> (Vec<T>, Vec<Error>) {
    let mut errors = Vec::new();
    let values = results.into_iter().filter_map(|result| result.map_err(|e| errors.push(e)).ok());
    (values.collect(), errors)
}

fn plan(figure: &Declaration) -> Result<Plan<'_>> {
    let outputs = &figure.spec.outputs;
    if outputs.is_empty() || outputs.iter().any(|output| output == "-") {
        let error = Error::option("the figure needs an output file")
            .with_hint(r#"name one, such as output = "figures/board.svg""#);
        return Err(figure.blame_key("output", error));
    }
    Plan::new(figure)
}

/// With `format`, a document could otherwise put a figure in place of any file under the root.
fn require_figure_extensions(figure: &Declaration) -> Result<()> {
    let is_figure = |output: &&String| {
        output.rsplit_once('.').is_some_and(|(_, extension)| Format::parse(extension).is_ok())
    };
    match figure.spec.outputs.iter().find(|output| !is_figure(output)) {
        Some(output) if figure.spec.format.is_some() => {
            let error = Error::option(format!("a document cannot write to {output}"))
                .with_hint(format!("use a figure's extension: {}", Format::WORDS.join(", ")));
            Err(figure.blame_key("output", error))
        }
        _ => Ok(()),
    }
}

fn report(stale: &[Task<'_>], total: usize, console: &Console) -> Result<Status> {
    let files: Vec<_> = stale.iter().filter_map(|task| task.target.file()).collect();
    if files.is_empty() {
        console.say(&format!("{} up to date", counted(total, "file")));
        return Ok(Status::Done);
    }
    let listed = console::print(|out| {
        for file in &files {
            let state = if file.permissions.is_some() { "stale" } else { "missing" };
            writeln!(out, "{state}: {}", printable(&file.path.to_string_lossy()))?;
        }
        Ok(())
    });
    let total = counted(total, "file");
    console
        .say(&format!("{} of {total} out of date; build without --check to update", files.len()));
    // The answer is no even if nobody reads the list.
    Ok(listed.unwrap_or_else(|error| console.fail(&error)).max(Status::No))
}
