//! `tromino count`.

use std::io::Write;

use clap::{ArgMatches, Command};

use super::console::{self, Console};
use super::{Status, flags};
use crate::base::error::Result;
use crate::base::keyword::{Keyword, keywords};
use crate::board::Naming;
use crate::job::{Boards, Tally};
use crate::spec::{Group, Key};

const EXAMPLES: &str = "\
Examples:
  tromino count --size 12
  tromino count --size 2x1-8 --pieces L,domino
  tromino count -k 3 --hole all --format csv
  tromino count --size 6x10 --pieces pentominoes:1 --distinct

Unlike draw, count adds no hole by default: `count --size 8` prints 0, so add --hole 0,0.
A board with no tiling counts 0, and exits 0.
Several boards get a line each; in JSON too, where the count is a string.";

keywords! {
    enum CountFormat(msg!("format")) {
        Text = "text",
        Csv = "csv",
        Json = "json",
    }
}

fn takes(key: Key) -> bool {
    key.is_in(&[Group::Counted])
}

pub(super) fn command() -> Command {
    let format = flags::format_arg(CountFormat::WORDS, "How to write the counts");
    Command::new("count")
        .about("Count the tilings of a board")
        .after_help(EXAMPLES)
        .args(flags::args(takes))
        .args([format, flags::spec_arg(), flags::root_arg()])
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status> {
    let format = CountFormat::parse(flags::text(matches, "format"))?;
    let mut figure = flags::figure(matches, takes, console)?;
    figure.confine_inputs()?;
    let boards = Boards::for_counting(&figure.spec).map_err(|error| figure.blame(error))?;
    console.tell(&figure, boards.notes(), &[]);
    let tallies = console.watching(|monitor| {
        figure.spec.monitor = monitor;
        boards.tallies(&figure.spec)
    });
    let tallies = tallies.map_err(|error| figure.blame(error))?;
    console::print(|out| Ok(write(&tallies, format, figure.spec.naming, out)?))
}

fn write(
    tallies: &[Tally],
    format: CountFormat,
    naming: Naming,
    out: &mut dyn Write,
) -> std::io::Result<()> {
    if format == CountFormat::Csv {
        writeln!(out, "board,rows,cols,holes,count")?;
    }
    for Tally { name, shape, count } in tallies {
        let (rows, cols) = (shape.rows(), shape.cols());
        let holes: Vec<String> = shape.holes().iter().map(|&it| naming.name(it, rows)).collect();
        // A name holds only letters, digits and `:#./`, so no format needs it escaped.
        match format {
            CountFormat::Text if tallies.len() == 1 => writeln!(out, "{count}"),
            CountFormat::Text if holes.is_empty() => writeln!(out, "{name}\t{count}"),
            CountFormat::Text => writeln!(out, "{name}\t{}\t{count}", holes.join(" ")),
            CountFormat::Csv if holes.is_empty() => writeln!(out, "{name},{rows},{cols},,{count}"),
            CountFormat::Csv => {
                writeln!(out, "{name},{rows},{cols},\"{}\",{count}", holes.join(" "))
            }
            CountFormat::Json => {
                let holes: Vec<String> = holes.iter().map(|pair| format!("[{pair}]")).collect();
                let holes = holes.join(",");
                writeln!(
                    out,
                    r#"{{"board":"{name}","rows":{rows},"cols":{cols},"holes":[{holes}],"count":"{count}"}}"#
                )
            }
        }?;
    }
    Ok(())
}
