//! `tromino init`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};

use super::Status;
use super::console::{self, Console};
use crate::base::error::{Error, Result};
use crate::base::user_file;

struct Starter {
    kind: &'static str,
    about: &'static str,
    file: &'static str,
    text: &'static str,
    /// The command to try next; `{}` is the file.
    next: &'static str,
}

const STARTERS: [Starter; 4] = [
    Starter {
        kind: "manifest",
        about: "A list of figures for `tromino build`",
        file: super::build::MANIFEST,
        text: include_str!("../../templates/starters/tromino.toml"),
        next: "tromino build {}",
    },
    Starter {
        kind: "latex",
        about: "A package for LaTeX and Beamer",
        file: "tromino.sty",
        text: include_str!("../../templates/starters/tromino.sty"),
        next: r"\usepackage{tromino}, and \tromino{order=3, hole={0,1}}",
    },
    Starter {
        kind: "pandoc",
        about: "A filter for Pandoc and Quarto",
        file: "tromino.lua",
        text: include_str!("../../templates/starters/tromino.lua"),
        next: "pandoc notes.md --lua-filter {} -o notes.pdf",
    },
    Starter {
        kind: "theme",
        about: "A theme of your own",
        file: "theme.toml",
        text: include_str!("../../templates/starters/theme.toml"),
        next: "tromino draw --theme {} -o board.svg",
    },
];

pub(super) fn command() -> Command {
    let kinds = STARTERS.map(|starter| {
        PossibleValue::new(starter.kind).help(format!("{} ({})", starter.about, starter.file))
    });
    let kind = Arg::new("kind").value_name("KIND").required(true).help("What to start");
    let output = Arg::new("output")
        .short('o')
        .long("output")
        .value_name("PATH")
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
        .help("Write here instead; - is standard output");
    Command::new("init")
        .about("Write a starter file; never overwrites")
        .args([kind.value_parser(PossibleValuesParser::new(kinds)), output])
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status> {
    let kind = matches.get_one::<String>("kind").map(String::as_str);
    let starter =
        STARTERS.iter().find(|starter| Some(starter.kind) == kind).unwrap_or(&STARTERS[0]);
    let path = matches.get_one::<PathBuf>("output").map_or(Path::new(starter.file), |path| path);
    if path == Path::new("-") {
        return console::print(|out| Ok(out.write_all(starter.text.as_bytes())?));
    }
    user_file::require_expanded(path, Path::new(""))?;
    let name = path.display().to_string();
    let failed = |cause| Error::io(msg!("cannot write {path}", path = name), cause);
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(failed)?;
    let mut file = File::create_new(path).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => error!(InvalidOption, "{name} exists already", name;
            hint: "move it away, or name another file with {-o}"),
        _ => failed(cause),
    })?;
    if let Err(cause) = file.write_all(starter.text.as_bytes()) {
        // The half-written file is our own, and would block the next attempt.
        let _ = fs::remove_file(path);
        return Err(failed(cause));
    }
    console.say(msg!("Wrote {name}. Try: {next}", name, next = starter.next.replace("{}", &name)));
    Ok(Status::Done)
}
