//! `tromino grid`.

use clap::{Arg, ArgMatches, Command};

use super::console::{self, Console};
use super::{Status, flags};
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::job::Boards;
use crate::listing::{self, ListingFormat};
use crate::spec::{Key, Section};

const EXAMPLES: &str = "\
Examples:
  tromino grid -k 3 --hole 0,1
  tromino grid -k 3 --first-tile 0 --hole-mark 0
  tromino grid --size 5x9 --format csv
  tromino grid --board L:2 --format walls
  tromino grid -k 31 --window 1000,1000,8x8
  java MyTiler | tromino grid --from - --format json

Several boards have an empty line between them; in JSON they follow one another.";

fn takes(key: Key) -> bool {
    key.section == Section::Board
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
    let boards = console.watching(|monitor| {
        figure.spec.monitor = monitor;
        // The first tiling is kept, so a long search for it is watched too.
        Boards::new(&figure.spec).and_then(|boards| boards.tiling(0).map(|_| boards))
    });
    let boards = boards.map_err(|error| figure.blame(error))?;
    console.tell(&figure, boards.notes(), &[]);
    console::print(|out| {
        for index in 0..boards.count() {
            let (tiling, window) = boards.tiling(index)?;
            if index > 0 && format != ListingFormat::Json {
                writeln!(out)?;
            }
            listing::write(&tiling, window, format, text("hole-mark"), out)?;
        }
        Ok(())
    })
}
