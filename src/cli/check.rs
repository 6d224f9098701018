//! `tromino check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};

use super::console::{self, Console};
use super::{Status, flags};
use crate::base::error::{Error, Result, printable};
use crate::base::wording::Wording;
use crate::board::Cell;
use crate::import::{self, Demands, Report};
use crate::listing::json_string;
use crate::spec::{Group, Key, Spec};

const EXAMPLES: &str = "\
Examples:
  tromino check submissions
  tromino check -k 3 --hole 0,1 --json submissions
  tromino check --layout shapes:corner:1,2,3,4 --index-from 1 --boards all answers.txt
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
            .value_hint(ValueHint::AnyPath)
            .help("A program's output, or a folder of them; - is standard input");
        let boards = Arg::new("boards")
            .long("boards")
            .value_name("WHICH")
            .value_parser(["last", "all"])
            .help("Which boards of a file get a verdict [default: last]");
        command
            .arg(files)
            .arg(boards)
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
    let paths = super::wildcards::paths(matches, "files");
    if paths.iter().filter(|path| is_stdin(path)).count() > 1 {
        bail!(InvalidOption, "standard input can be read only once"; hint: "give - once");
    }
    let every = matches.get_one::<String>("boards").is_some_and(|which| which == "all");
    let (mut statuses, mut files) = (Vec::new(), 0_usize);
    for (path, listed) in paths.iter().flat_map(|path| files_at(path)) {
        let outcomes = listed.and_then(|()| read(&path, &demands, every));
        let is_numbered = every && outcomes.is_ok();
        for (outcome, number) in
            outcomes.unwrap_or_else(|error| vec![Err(error)]).into_iter().zip(1..)
        {
            statuses.push(match &outcome {
                Ok(report) if report.is_valid() => Status::Done,
                Ok(_) => Status::No,
                Err(_) => Status::Trouble,
            });
            let board = is_numbered.then_some(number);
            // The exit status speaks for every file, even if nobody reads the verdicts.
            match print(&path, board, outcome, matches.get_flag("json"), console) {
                Err(error) if !console::is_closed_pipe(&error) => return Err(error),
                _ => {}
            }
        }
        files += 1;
    }
    let count = |status| statuses.iter().filter(|&&other| other == status).count();
    let [valid, wrong, unreadable] = [Status::Done, Status::No, Status::Trouble].map(count);
    let mut checked = msg!("{files} {files:file|files}", files);
    if every {
        checked =
            msg!("{boards} {boards:board|boards} in {checked}", boards = statuses.len(), checked);
    }
    console.say(msg!(
        "{checked}: {valid} valid, {wrong} wrong, {unreadable} unreadable",
        checked,
        valid,
        wrong,
        unreadable
    ));
    Ok(statuses.into_iter().max().unwrap_or(Status::Done))
}

/// The file at `path`, or those in that folder in order of name, without hidden ones such as
/// `.DS_Store`. A folder that gives no files stands for itself, with the reason.
fn files_at(path: &Path) -> Vec<(PathBuf, Result<()>)> {
    if is_stdin(path) || !path.is_dir() {
        return vec![(path.to_owned(), Ok(()))];
    }
    let entries = path.read_dir().and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
    let error = match entries {
        Ok(mut entries) => {
            entries.retain(|it| {
                !it.file_name().as_encoded_bytes().starts_with(b".") && !it.path().is_dir()
            });
            entries.sort_by_key(std::fs::DirEntry::file_name);
            if !entries.is_empty() {
                return entries.iter().map(|entry| (entry.path(), Ok(()))).collect();
            }
            error!(Unreadable, "the folder has no files";
                hint: "folders within it are not searched, so name their files")
            .in_file(path.display())
        }
        Err(cause) => Error::io(msg!("cannot read {path}", path = path.display()), cause),
    };
    vec![(path.to_owned(), Err(error))]
}

fn print(
    path: &Path,
    board: Option<usize>,
    outcome: Result<Report>,
    as_json: bool,
    console: &Console,
) -> Result<()> {
    let name = path.to_string_lossy();
    let place = match board {
        Some(board) => msg!("{name}, board {board}", name, board),
        None => msg!("{name}", name),
    };
    let shown = place.clone().worded(Wording::Flags, console.language);
    let outcome = outcome.map(|report| report.worded(Wording::Flags, console.language));
    let outcome = outcome.map_err(|error| match board {
        Some(_) => console.worded(error.in_file(&place)),
        None => console.worded(error),
    });
    let notes: Vec<_> = outcome.iter().flat_map(Report::note_messages).cloned().collect();
    let printed = match (outcome, as_json) {
        (outcome, true) => console::print(|out| write_json(&name, board, &outcome, out)),
        (Ok(report), false) => {
            console::print(|out| Ok(writeln!(out, "{}: {report}", printable(shown.as_str()))?))
        }
        (Err(error), false) => Ok(console.fail(error)),
    };
    notes.iter().for_each(|remark| console.note(msg!("{place}: {remark}", place, remark)));
    printed.map(drop)
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The verdict on `every` board of the file, or else on its last.
fn read(path: &Path, demands: &Demands, every: bool) -> Result<Vec<Result<Report>>> {
    let in_file = |error: Error| error.in_file(path.display());
    let bytes = match is_stdin(path) {
        true => import::load(std::io::stdin().lock(), 0).map_err(in_file)?,
        false => import::load_file(path)?,
    };
    if !every {
        return Ok(vec![import::read(bytes, demands).map_err(in_file)]);
    }
    let boards = import::read_boards(bytes, demands).map_err(in_file)?;
    Ok(boards.into_iter().map(|board| board?.into_report(demands)).collect())
}

fn write_json(
    name: &str,
    board: Option<usize>,
    outcome: &Result<Report>,
    out: &mut dyn Write,
) -> Result<()> {
    let valid = outcome.as_ref().is_ok_and(Report::is_valid);
    let board = board.map_or(String::new(), |board| format!(r#""board":{board},"#));
    write!(out, r#"{{"file":{},{board}"valid":{valid},"#, json_string(name))?;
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
