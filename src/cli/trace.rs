//! `tromino trace`.

use clap::{ArgMatches, Command};

use super::console::{self, Console};
use super::{Status, flags};
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::job::{Boards, unused};
use crate::listing::ListingFormat;
use crate::listing::trace::{FORMATS, Table};
use crate::spec::{Each, Key, Section};

const EXAMPLES: &str = "\
Examples:
  tromino trace -k 2 --hole 0,1
  tromino trace -k 2 --hole 0,1 --base 1 --format csv
  tromino trace -k 2 --call 'ChessBoard({tr},{tc},{dr},{dc},{size})' --format tex
  tromino trace -k 31 --step 1000000000000-1000000000009

Event N is step N of `draw --each call`. A window keeps the calls that have a cell in it.";

fn takes(key: Key) -> bool {
    key.section == Section::Board || matches!(key, Key::Call | Key::Base | Key::Step)
}

pub(super) fn command() -> Command {
    Command::new("trace")
        .about("Print the calls of the recursion: each entry, tile and return")
        .after_help(EXAMPLES)
        .args(flags::args(takes))
        .mut_arg(Key::Step.name, |arg| arg.help_heading("Output"))
        .arg(flags::format_arg(&FORMATS, "How to write the events; text is indented by depth"))
        .args([flags::spec_arg(), flags::root_arg()])
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status> {
    let format = ListingFormat::parse(flags::text(matches, "format"))?;
    let mut figure = flags::figure(matches, takes, console)?;
    figure.spec.show_faults = false;
    // The step of a spec file counts events only if its series is of calls.
    if figure.spec.each != Some(Each::Call) && !flags::is_given(matches, Key::Step.name) {
        figure.spec.steps = None;
    }
    figure.confine_inputs()?;
    let spec = &figure.spec;
    let boards = Boards::for_tracing(spec).map_err(|error| figure.blame(error))?;
    let is_unused = format == ListingFormat::Csv && flags::is_given(matches, Key::Call.name);
    let warning = is_unused.then(|| unused(Key::Call, msg!("CSV has a column for each argument")));
    console.tell(&figure, boards.notes(), warning.as_slice());
    console::print(|out| {
        for index in 0..boards.count() {
            let (tiling, trace, runs) = boards.trace(spec, index)?;
            if index > 0 && format != ListingFormat::Json {
                writeln!(out)?;
            }
            let (naming, call, writes_calls) = (spec.naming, spec.call_text(), spec.call.is_some());
            Table { tiling: &tiling, trace, naming, format, call, writes_calls }
                .write(runs, out)?;
        }
        Ok(())
    })
}
