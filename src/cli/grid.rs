//! `tromino grid`.

use clap::{Arg, ArgMatches, Command};

use super::console::{self, Console};
use super::{Status, flags};
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::job::{Boards, Grids};
use crate::listing::{self, IsLaid, ListingFormat};
use crate::spec::{Key, Section};

const EXAMPLES: &str = "\
Examples:
  tromino grid -k 3 --hole 0,1
  tromino grid -k 3 --first-tile 0 --hole-mark 0
  tromino grid --size 5x9 --format csv
  tromino grid -k 3 --step 8 --format tex
  tromino grid --board L:2 --format walls
  tromino grid -k 31 --window 1000,1000,8x8
  java MyTiler | tromino grid --from - --format json

Several boards have an empty line between them; in JSON they follow one another.";

fn takes(key: Key) -> bool {
    key.section == Section::Board || matches!(key, Key::Level | Key::Step)
}

pub(super) fn command() -> Command {
    let help = "How to write the tiles; walls draws them, with no numbers";
    let format = flags::format_arg(ListingFormat::WORDS, help);
    let hole_mark = Arg::new("hole-mark")
        .long("hole-mark")
        .value_name("TEXT")
        .allow_hyphen_values(true)
        .help("What stands for the hole [default: 0, or -1 when a tile is numbered 0]");
    Command::new("grid")
        .about("Print the tile numbers")
        .after_help(EXAMPLES)
        .args(flags::args(takes))
        .mut_arg(Key::Level.name, |arg| arg.help_heading("Output").conflicts_with(Key::Step.name))
        .mut_arg(Key::Step.name, |arg| {
            arg.help_heading("Output").help("The board after this many tiles, or these: 0-2,6,last")
        })
        .args([format, hole_mark].map(|arg| arg.help_heading("Output")))
        .args([flags::spec_arg(), flags::root_arg()])
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status> {
    let text = |name| matches.get_one::<String>(name).map(String::as_str);
    let format = ListingFormat::parse(text("format").unwrap_or_default())?;
    let mut figure = flags::figure(matches, takes, console)?;
    // A spec file may ask for it, but the sound part of a wrong tiling is no grid to print.
    figure.spec.show_faults = false;
    figure.confine_inputs()?;
    // The level and the step of a spec file are for its figure, and its grid is the whole tiling.
    let level = figure.spec.level.filter(|_| flags::is_given(matches, Key::Level.name));
    let steps = figure.spec.steps.clone().filter(|_| flags::is_given(matches, Key::Step.name));
    let listed = console.watching(|monitor| {
        figure.spec.monitor = monitor;
        let boards = Boards::new(&figure.spec)?;
        let notes = boards.notes().to_vec();
        let grids = Grids::new(&figure.spec, boards, level, steps)?;
        // The first tiling is kept, so a long search for it is watched too.
        grids.get(0).map(|_| (grids, notes))
    });
    let (grids, notes) = listed.map_err(|error| figure.blame(error))?;
    console.tell(&figure, &notes, &[]);
    console::print(|out| {
        for index in 0..grids.count() {
            let (tiling, window, progress) = grids.get(index)?;
            if index > 0 && format != ListingFormat::Json {
                writeln!(out)?;
            }
            let is_laid = |tile: &_| progress.is_none_or(|it| it.age(&tiling, tile).is_some());
            let is_laid = progress.map(|_| &is_laid as IsLaid<'_>);
            listing::write(&tiling, window, format, text("hole-mark"), is_laid, out)?;
        }
        Ok(())
    })
}
