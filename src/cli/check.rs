//! `tromino check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};

use super::console::{self, Console};
use super::{Status, flags};
use crate::base::error::{Result, printable};
use crate::base::wording::Wording;
use crate::board::Cell;
use crate::import::{self, Demands, Report};
use crate::listing::json_string;
use crate::spec::{Group, Key, Spec};

const EXAMPLES: &str = "\
Examples:
  tromino check submissions/*.txt
  tromino check -k 3 --hole 0,1 --json submissions/*.txt
  java MyTiler | tromino check -";

fn takes(key: Key) -> bool {
    key.is_in(&[Group::Checked])
}

pub(super) fn command() -> Command {
    let command = Command::new("check").about("Say whether printed tilings are right");
    command.after_help(EXAMPLES).defer(|command| {
        let files = Arg::new("files")
            .value_name("FILE")
            .required(true)
            .num_args(1..)
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath)
            .help("A program's output; - is standard input");
        command
            .arg(files)
            .arg(flags::switch("json", "Print one line of JSON for each file"))
            .arg(flags::switch("strict", "Demand one label for each tile"))
            .args(flags::args(takes))
            .mut_arg("order", |arg| arg.help("Demand a side of 2^K"))
            .mut_arg("size", |arg| arg.help("Demand this side, or this rectangle"))
            .mut_arg("hole", |arg| arg.help("Demand this hole, or none; may repeat"))
            .mut_arg("board", |arg| arg.help("Demand this region: a picture, FAMILY:N or FILE.txt"))
            .mut_arg("pieces", |arg| arg.help("Demand these pieces, or any [default: L]"))
    })
}

fn demands(matches: &ArgMatches) -> Result<Demands> {
    let mut spec = Spec::new();
    flags::settings(matches, takes).apply(&mut spec, Path::new(""))?;
    if spec.sizes.len() > 1 {
        bail!(InvalidOption, "a check can demand only one size";
            hint: "give one order or size, or leave it out to accept any");
    }
    if spec.holes.iter().flatten().any(|hole| hole.sweeps()) {
        bail!(InvalidOption, "a check can demand only holes that are named";
            hint: "give ROW,COL or none, or leave {--hole} out to accept any");
    }
    spec.validate()?;
    Ok(Demands { strict: matches.get_flag("strict"), ..crate::job::demands(&spec)? })
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status> {
    let demands = demands(matches)?;
    let paths: Vec<&PathBuf> = matches.get_many("files").into_iter().flatten().collect();
    if paths.iter().filter(|path| is_stdin(path)).count() > 1 {
        bail!(InvalidOption, "standard input can be read only once"; hint: "give - once");
    }
    let mut statuses = Vec::new();
    for path in paths {
        let outcome = read(path, &demands).map_err(|error| console.worded(error));
        let outcome = outcome.map(|report| report.worded(Wording::Flags, console.language));
        let place = path.to_string_lossy();
        let notes: Vec<_> = outcome.iter().flat_map(Report::note_messages).cloned().collect();
        statuses.push(match &outcome {
            Ok(report) if report.is_valid() => Status::Done,
            Ok(_) => Status::No,
            Err(_) => Status::Trouble,
        });
        let printed = match (outcome, matches.get_flag("json")) {
            (outcome, true) => console::print(|out| write_json(&place, &outcome, out)),
            (Ok(report), false) => {
                console::print(|out| Ok(writeln!(out, "{}: {report}", printable(&place))?))
            }
            (Err(error), false) => Ok(console.fail(error)),
        };
        notes.iter().for_each(|remark| console.note(msg!("{place}: {remark}", place, remark)));
        // The exit status speaks for every file, even if nobody reads the verdicts.
        if let Some(error) = printed.err().filter(|error| !console::is_closed_pipe(error)) {
            return Err(error);
        }
    }
    let count = |status| statuses.iter().filter(|&&other| other == status).count();
    let [valid, wrong, unreadable] = [Status::Done, Status::No, Status::Trouble].map(count);
    console.say(msg!(
        "{files} {files:file|files}: {valid} valid, {wrong} wrong, {unreadable} unreadable",
        files = statuses.len(),
        valid,
        wrong,
        unreadable
    ));
    Ok(statuses.into_iter().max().unwrap_or(Status::Done))
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn read(path: &Path, demands: &Demands) -> Result<Report> {
    if !is_stdin(path) {
        return import::read_file(path, demands);
    }
    import::read_from(std::io::stdin().lock(), 0, demands).map_err(|error| error.in_file("-"))
}

fn write_json(name: &str, outcome: &Result<Report>, out: &mut dyn Write) -> Result<()> {
    let valid = outcome.as_ref().is_ok_and(Report::is_valid);
    write!(out, r#"{{"file":{},"valid":{valid},"#, json_string(name))?;
    let report = match outcome {
        Ok(report) => report,
        Err(error) => return Ok(writeln!(out, r#""error":{}}}"#, json_string(error.message()))?),
    };
    let tiling = report.good_tiles();
    let (rows, cols, tiles) = (tiling.shape().rows(), tiling.shape().cols(), tiling.tile_count());
    write!(out, r#""rows":{rows},"cols":{cols},"tiles":{tiles},"holes":"#)?;
    write_cells(report.holes(), out)?;
    write!(out, r#","recursive":{},"faults":["#, tiling.is_recursive())?;
    for (index, fault) in report.faults().iter().enumerate() {
        let comma = if index > 0 { "," } else { "" };
        write!(out, r#"{comma}{{"kind":"{}","cells":"#, fault.kind().name())?;
        write_cells(fault.cells(), out)?;
        write!(out, r#","message":{}}}"#, json_string(fault.message()))?;
    }
    Ok(writeln!(out, "]}}")?)
}

fn write_cells(cells: &[Cell], out: &mut dyn Write) -> Result<()> {
    out.write_all(b"[")?;
    for (index, Cell { row, col }) in cells.iter().enumerate() {
        write!(out, "{}[{row},{col}]", if index > 0 { "," } else { "" })?;
    }
    Ok(out.write_all(b"]")?)
}
