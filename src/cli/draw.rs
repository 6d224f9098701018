//! `tromino draw`.

use std::io::IsTerminal;
use std::time::Instant;

use clap::builder::StyledStr;
use clap::{Arg, ArgAction, ArgMatches, Command};

use super::batch::{self, CheckedFigure};
use super::console::{self, Console};
use super::embed::Words;
use super::{Status, flags, preview};
use crate::base::error::Result;
use crate::spec::Key;

const ABOUT: &str = "Draw a tiling, its steps, a proof or a puzzle";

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
  A game for the browser, and the same puzzle to cut out
    tromino draw --figure puzzle --hole 2,5 --cell 14mm -o game.html -o cut-out.pdf
  Other boards and pieces
    tromino draw --board aztec:4 --pieces domino -o diamond.svg
  An animation
    tromino draw --each tile -o steps.gif
  What your own program prints
    java MyTiler | tromino draw --from - -o mine.png

Placeholders, in paths and captions:
  {k} {rows} {cols}  the board's order and size
  {row} {col}        the hole
  {step}             the step of --each
  {tiling}           the number of the tiling, with --tilings
  {variant}          which board and hole, from 1; {variant:A} is a letter
  {n}                the panel's index, from 0; {n:02} pads any placeholder with zeros
  {tr} {tc} {size}   with --each call or tile: where the call's sub-board starts, and its side
  {dr} {dc} {depth}  that call's hole, and how many calls wait for it
  {tile} {event}     the number of its tile; and enter, lay or return
  {call}             the call, as --call writes it

Each switch has a --no- form, such as --no-axes, which undoes the key of a --spec file.

Without -o, SVG goes to a pipe, and a terminal shows a preview.";

/// The options that `-h` shows, each with a help that needs no other.
const COMMON: [(Key, &str); 12] = [
    (Key::Order, "A board of side 2^K [default: 3]"),
    (Key::Size, "Any square or rectangle instead, such as 6 or 5x9"),
    (Key::Board, "Any region instead, such as aztec:4, or '##./###' row by row"),
    (Key::Hole, "A cell to leave bare, counted from 0; or random, all or none"),
    (Key::Pieces, "What to tile with, such as domino or pentominoes:1 [default: L]"),
    (Key::Figure, "What to draw [default: tiling]"),
    (Key::Each, "A picture for each step"),
    (Key::Sheet, "All pictures side by side in one"),
    (Key::Caption, "Text under the figure, with $...$ mathematics"),
    (Key::Theme, "The look, such as print, slides or dark [default: textbook]"),
    (Key::Width, "The width of the figure, such as 80mm"),
    (Key::Output, "The file: .svg, .png, .pdf, .tikz, .tex, .gif or .html"),
];

const COMMON_EXAMPLES: &str = "\
Examples:
  tromino draw -k 3 --hole 0,1 -o board.svg
  tromino draw --hole 0,1 --each level -o \"level-{step}.png\"
  tromino draw --figure induction --theme print --width 120mm -o proof.pdf
  tromino draw --figure puzzle --size 5x6 -o game.html

These are the options that most figures need. `tromino draw --help` lists them all.";

fn short_help() -> StyledStr {
    let arg = |(key, help): (Key, &'static str)| {
        flags::arg(key).help(help).help_heading(None).display_order(key as usize)
    };
    Command::new("tromino draw")
        .about(ABOUT)
        .after_help(COMMON_EXAMPLES)
        .max_term_width(100)
        .disable_help_flag(true)
        .args(COMMON.map(arg))
        // With a longer name than this, every help would go on a line of its own.
        .mut_arg(Key::Board.name, |board| board.value_name("REGION"))
        .render_help()
}

pub(super) fn command() -> Command {
    let help = "Draw nothing; print a line of alt text, and a line with the caption as HTML";
    let describe = flags::switch("describe", help).help_heading(flags::RUN);
    let short = "Print only the options that most figures need";
    Command::new("draw")
        .about(ABOUT)
        .after_help(EXAMPLES)
        .disable_help_flag(true)
        .arg(Arg::new("short-help").short('h').action(ArgAction::SetTrue).help(short))
        .arg(Arg::new("help").long("help").action(ArgAction::Help).help("Print all options"))
        .args(flags::args(|_| true))
        .args([flags::spec_arg(), flags::root_arg(), describe])
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status> {
    if matches.get_flag("short-help") {
        return console::print(|out| Ok(write!(out, "{}", short_help())?));
    }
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

#[cfg(test)]
mod tests {
    use crate::text::placeholder::{NAMES, OF_EVENT};

    #[test]
    fn the_help_and_the_manual_list_every_placeholder() {
        let help = super::EXAMPLES.split_once("Placeholders").unwrap().1;
        let rows =
            include_str!("../../docs/batches.md").lines().filter(|it| it.starts_with("| `{"));
        let manual: String = rows.filter_map(|row| row.split('|').nth(1)).collect();
        assert_eq!(manual.matches('{').count(), NAMES.len() + OF_EVENT.len());
        for name in NAMES.iter().chain(&OF_EVENT).map(|name| format!("{{{name}}}")) {
            assert!(help.contains(&name) && manual.contains(&name), "{name}");
        }
    }
}
