//! `tromino check`.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::console::{self, Console};
use super::{Status, flags};
use crate::error::{Error, Result};
use crate::import::{self, Demands};
use crate::spec::{Holes, Key, Spec};

const EXAMPLES: &str = "\
Examples:
  tromino check submissions/*.txt
  tromino check -k 3 --hole 0,1 --json submissions/*.txt
  java MyTiler | tromino check -";

fn takes(key: &Key) -> bool {
    ["order", "size", "hole", "index-from", "origin"].contains(&key.name)
}

pub(super) fn command() -> Command {
    let command = Command::new("check").about("Say whether printed tilings are right");
    command.after_help(EXAMPLES).defer(|command| {
        let switch = |name| Arg::new(name).long(name).action(ArgAction::SetTrue);
        let files = Arg::new("files")
            .value_name("FILE")
            .required(true)
            .num_args(1..)
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath)
            .help("A program's output; - is standard input");
        command
            .arg(files)
            .arg(switch("json").help("Print one line of JSON for each file"))
            .arg(switch("strict").help("Demand one label for each tile"))
            .args(flags::args(takes))
            .mut_arg("order", |arg| arg.help("Demand a side of 2^K"))
            .mut_arg("size", |arg| arg.help("Demand this side, or this rectangle"))
            .mut_arg("hole", |arg| arg.help("Demand this hole, or none"))
    })
}

fn demands(matches: &ArgMatches) -> Result<Demands> {
    let mut spec = Spec::new();
    flags::settings(matches, takes).apply(&mut spec, Path::new(""))?;
    if spec.sizes.len() > 1 {
        return Err(Error::option("a check can demand only one size")
            .with_hint("give one order or size, or leave it out to accept any"));
    }
    let hole = match spec.holes {
        None => None,
        Some(Holes::None) => Some(None),
        Some(Holes::At(row, col)) => Some(Some((row, col))),
        Some(Holes::All | Holes::Random) => {
            return Err(Error::option("a check can demand only one hole")
                .with_hint("give ROW,COL or none, or leave --hole out to accept any"));
        }
    };
    let size = spec.sizes.first().copied();
    Ok(Demands { size, hole, naming: spec.naming, strict: matches.get_flag("strict") })
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status> {
    let demands = demands(matches)?;
    let mut worst = Status::Done;
    for path in matches.get_many::<PathBuf>("files").into_iter().flatten() {
        worst = worst.max(match import::read_file(path, &demands) {
            Ok(report) if report.is_valid() => {
                console::print(|out| Ok(writeln!(out, "{}: valid", path.display())?))?
            }
            Ok(report) => console.fail(&report.to_error().in_file(path.display())),
            Err(error) => console.fail(&error),
        });
    }
    Ok(worst)
}
