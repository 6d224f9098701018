//! The command line: arguments, files, messages and progress.

mod batch;
mod build;
mod check;
mod completions;
mod console;
mod content;
mod count;
mod draw;
mod embed;
mod flags;
mod grid;
mod init;
mod latex;
mod manifest;
mod manual;
mod markdown;
mod mdbook;
mod pandoc;
mod preview;
pub(crate) mod save;
mod target;
mod temporary;
mod themes;
mod trace;
mod watch;
mod wildcards;

use std::ffi::OsString;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use self::console::Console;
use crate::api::{declaration, root};
use crate::base::error::{Error, ErrorKind, Result, printable};
use crate::base::wording::{Language, Wording};
use crate::spec::Key;

/// How a command ends, as with `diff`. The worse is the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done,
    /// The answer is no: a wrong tiling, a board with no tiling, a stale figure.
    No,
    /// The work could not be done.
    Trouble,
}

impl Status {
    fn of(error: &Error) -> Self {
        match error.kind() {
            ErrorKind::WrongTiling | ErrorKind::NoTiling | ErrorKind::HasTiling => Self::No,
            _ => Self::Trouble,
        }
    }
}

const EXAMPLES: &str = "\
Examples:
  tromino draw -k 3 --hole 0,1 -o board.svg -o board.png
  tromino draw -k 3 --hole 0,1 --each level -o \"level-{step}.svg\"
  tromino draw --figure induction --theme print --width 120mm -o proof.pdf
  tromino draw --figure puzzle --size 6x10 --pieces pentominoes:1 -o game.html
  tromino draw --figure why --hole 0,0 --hole 7,7 --pieces domino -o why.svg
  java MyTiler | tromino draw --from - -o mine.png
  tromino grid -k 3 --hole 0,1
  tromino trace -k 2 --hole 0,1
  tromino count --size 6x9
  tromino check submissions/*.txt
  tromino build

Exit status:
  0  done
  1  the answer is no: a wrong tiling, a board with no tiling, a stale figure
  2  could not do it: bad arguments, unreadable input, a limit, a failed write";

/// The commands that people type, as the completions and the manual show them.
fn documented_command() -> Command {
    let run_option = |name| Arg::new(name).long(name).global(true).help_heading(flags::RUN);
    Command::new("tromino")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXAMPLES)
        .max_term_width(100)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .arg(
            run_option("jobs")
                .short('j')
                .value_name("N")
                .value_parser(value_parser!(u16).range(1..=1024))
                .help("How many threads to use [default: one for each core]"),
        )
        .arg(
            run_option("quiet")
                .short('q')
                .action(ArgAction::SetTrue)
                .help("Print only results and errors"),
        )
        .arg(
            flags::arg(Key::Lang)
                .global(true)
                .help_heading(flags::RUN)
                .help("The language of messages [default: TROMINO_LANG, or else en]"),
        )
        .subcommands([
            draw::command(),
            grid::command(),
            trace::command(),
            count::command(),
            check::command(),
            build::command(),
            themes::command(),
            init::command(),
            mdbook::command(),
            completions::command(),
            manual::command(),
        ])
}

fn command() -> Command {
    documented_command().subcommand(pandoc::command())
}

/// Runs the `tromino` command on the arguments of this process.
pub fn run() -> std::process::ExitCode {
    run_with(std::env::args_os().collect()).into()
}

/// Runs the `tromino` command on `arguments`, which start with its name, and gives its exit status.
/// Help and bad arguments end the process.
pub fn run_with(arguments: Vec<OsString>) -> u8 {
    keep_freed_memory();
    temporary::take_over_interrupts();
    let matches = parse(&arguments).unwrap_or_else(|error| error.exit());
    let console = console(&matches);
    let status = dispatch(&matches, &console).unwrap_or_else(|error| console.fail(error));
    status as u8
}

fn parse(arguments: &[OsString]) -> Result<ArgMatches, clap::Error> {
    command().try_get_matches_from(arguments).map_err(|error| {
        // clap quotes a bad argument as it is, so it is made to refuse the escaped form instead.
        let escaped = arguments.iter().map(|argument| printable(&argument.to_string_lossy()));
        command().try_get_matches_from(escaped).err().unwrap_or(error)
    })
}

fn console(matches: &ArgMatches) -> Console {
    let flags_beside_file = match matches.subcommand() {
        Some(("build" | "mdbook" | "pandoc", _)) => Some(Vec::new()),
        Some((_, matches)) if flags::is_given(matches, "spec") => {
            Some(Key::all().filter(|key| flags::is_given(matches, key.name)).collect())
        }
        _ => None,
    };
    let language = language(matches).ok().flatten().unwrap_or_else(Language::from_environment);
    Console {
        quiet: matches.get_flag("quiet"),
        language,
        flags_beside_file,
        file_wording: Wording::Toml,
    }
}

fn language(matches: &ArgMatches) -> Result<Option<Language>> {
    matches.get_one::<String>(Key::Lang.name).map(|code| code.parse()).transpose()
}

/// glibc gives freed memory back to the system, and faults it in again for the next band or file,
/// until it has seen a large block freed. This one is never touched, so it costs nothing.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
}

fn dispatch(matches: &ArgMatches, console: &Console) -> Result<Status> {
    language(matches)?;
    // Otherwise the pool starts on first use, which a small figure never reaches.
    if let Some(&jobs) = matches.get_one::<u16>("jobs") {
        let started = rayon::ThreadPoolBuilder::new().num_threads(jobs.into()).build_global();
        started.map_err(|cause| {
            error!(Limit, "cannot start {jobs} threads: {cause}", jobs, cause = cause.to_string();
                hint: "lower --jobs")
        })?;
    }
    match matches.subcommand() {
        Some(("draw", matches)) => draw::run(matches, console),
        Some(("grid", matches)) => grid::run(matches, console),
        Some(("trace", matches)) => trace::run(matches, console),
        Some(("count", matches)) => count::run(matches, console),
        Some(("check", matches)) => check::run(matches, console),
        Some(("build", matches)) => build::run(matches, console),
        Some(("init", matches)) => init::run(matches, console),
        Some(("mdbook", matches)) => mdbook::run(matches, console),
        Some(("pandoc", matches)) => pandoc::run(matches, console),
        Some(("themes", matches)) => themes::run(matches),
        Some(("completions", matches)) => completions::run(matches),
        Some(("man", _)) => manual::run(),
        _ => unreachable!("clap requires one of the commands above"),
    }
}
