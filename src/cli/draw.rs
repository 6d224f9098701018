//! `tromino draw`.

use std::io::IsTerminal;
use std::time::Instant;

use clap::{ArgMatches, Command};

use super::batch::{self, CheckedFigure};
use super::console::{self, Console};
use super::embed::Words;
use super::{Status, flags, preview};
use crate::base::error::Result;

const EXAMPLES: &str = "\
Examples:
  One figure, in two formats
    tromino draw -k 3 --hole 0,1 -o board.svg -o board.png
  One file for each level of the recursion
    tromino draw -k 3 --hole 0,1 --each level -o \"level-{step}.svg\"
  The four base cases, side by side
    tromino draw -k 1 --hole all --sheet -o base-cases.svg
  The inductive step, for a printed page
    tromino draw --figure induction --theme print --width 120mm -o proof.pdf
  A worksheet for each of 30 students, and the answers
    tromino draw --figure worksheet --hole random --count 30 --step 0 -o class.pdf
    tromino draw --figure worksheet --hole random --count 30 --step 1 -o key.pdf
  An animation
    tromino draw --each tile -o steps.gif
  What your own program prints
    java MyTiler | tromino draw --from - -o mine.png

Placeholders, in paths and captions:
  {k} {rows} {cols}  the board's order and size
  {row} {col}        the hole
  {step}             the step of --each
  {tiling}           the number of the tiling, with --tilings
  {n:02}             the panel's index, from 0; :02 pads any placeholder with zeros

Each switch has a --no- form, such as --no-axes, which undoes the key of a --spec file.

Without -o, SVG goes to a pipe, and a terminal shows a preview.";

pub(super) fn command() -> Command {
    let help = "Draw nothing; print a line of alt text, and a line with the caption as HTML";
    let describe = flags::switch("describe", help).help_heading(flags::RUN);
    Command::new("draw")
        .about("Write figures")
        .after_help(EXAMPLES)
        .args(flags::args(|_| true))
        .args([flags::spec_arg(), flags::root_arg(), describe])
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status> {
    let started = Instant::now();
    let mut figure = flags::figure(matches, |_| true, console)?;
    if matches.get_flag("describe") {
        let Words { alt, caption } = Words::of_first_panel(&figure, console)?;
        return console::print(|out| Ok(writeln!(out, "{alt}\n{caption}")?));
    }
    let spec = &figure.spec;
    if spec.outputs.is_empty() && spec.format.is_none() && std::io::stdout().is_terminal() {
        return preview::show(&figure, console);
    }

    let paths_given = spec.outputs.len();
    let plans = [console.watching(|monitor| {
        figure.spec.monitor = monitor;
        CheckedFigure::new(&figure)
    })?];
    let tasks = batch::tasks(&plans, matches.get_one("spec").map_or(&[], std::slice::from_ref))?;
    plans[0].tell(console);
    batch::write(&tasks, console)?;

    let files: Vec<_> = tasks.iter().filter_map(|task| task.target.file()).collect();
    // The names are news only if the user did not type each of them.
    if let [first, .., last] = files[..]
        && files.len() > paths_given
    {
        console.say(msg!(
            "Wrote {count} files, {first} to {last}, in {seconds} s",
            count = files.len(),
            first = first.path.display(),
            last = last.path.display(),
            seconds = format!("{:.2}", started.elapsed().as_secs_f64())
        ));
    }
    Ok(Status::Done)
}
