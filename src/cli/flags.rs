//! From the table of options to flags, and from flags to a spec.

use std::ffi::OsStr;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::console::Console;
use super::declaration::Declaration;
use super::root::Root;
use crate::base::error::{Error, Result};
use crate::base::user_file;
use crate::spec::{Arity, Key, Settings, Snippet, Source, ValueKind};

/// The heading of the options that are not keys.
pub(super) const RUN: &str = "Run";

/// The most bytes that `--from -` holds in memory, which is the most that can then be read.
const MAX_PIPED_BYTES: u64 = crate::import::MAX_BYTES;

/// The flags of the options that `wanted` picks.
pub(super) fn args(wanted: impl Fn(Key) -> bool) -> impl Iterator<Item = Arg> {
    let keys = Key::all().filter(move |&key| wanted(key));
    keys.flat_map(|key| [arg(key)].into_iter().chain(undoing_arg(key)))
}

/// The `--no-` form of a switch. The last of the two forms wins.
fn undoing_arg(key: Key) -> Option<Arg> {
    (key.arity == Arity::Switch).then(|| {
        let arg = Arg::new(undoing(key)).long(undoing(key)).action(ArgAction::SetTrue);
        arg.overrides_with(key.name).hide(true).help(format!("Undo `{} = true`", key.name))
    })
}

fn undoing(key: Key) -> String {
    format!("no-{}", key.name)
}

/// Whether the command has the flag `name`, and the user typed it.
pub(super) fn is_given(matches: &ArgMatches, name: &str) -> bool {
    matches.try_contains_id(name).is_ok_and(|is_there| is_there)
        && matches.value_source(name) == Some(ValueSource::CommandLine)
}

pub(super) fn arg(key: Key) -> Arg {
    let heading = key.section.heading();
    let arg = Arg::new(key.name).long(key.name).help(key.help).help_heading(heading);
    let arg = match key.arity {
        Arity::Switch => return arg.action(ArgAction::SetTrue),
        Arity::Many => arg.action(ArgAction::Append),
        Arity::One | Arity::Parts => arg,
    };
    let arg = arg.value_name(key.value).value_parser(Suggested(key)).allow_negative_numbers(true);
    match (key, key.kind) {
        (Key::Order, _) => arg.short('k'),
        (Key::Output, _) => arg.short('o').value_hint(ValueHint::FilePath),
        (Key::From | Key::Font | Key::Code, _) => arg.value_hint(ValueHint::FilePath),
        (Key::Theme | Key::Palette, _) => arg.hide_possible_values(true),
        // So that -1,0 and -2mm are refused for their range, not as unknown flags.
        (Key::Hole | Key::Window, _) | (_, ValueKind::Length) => arg.allow_hyphen_values(true),
        _ => arg,
    }
}

/// Offers a key's words to the help and the shell, and leaves judging them to the key, so that a
/// flag and a manifest give one error.
#[derive(Clone)]
struct Suggested(Key);

impl TypedValueParser for Suggested {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let words = crate::api::Key(self.0).words();
        (!words.is_empty()).then(|| Box::new(words.into_iter().map(PossibleValue::new)) as _)
    }
}

/// The flags that were given, of those that `wanted` picks.
pub(super) fn settings(matches: &ArgMatches, wanted: impl Fn(Key) -> bool) -> Settings {
    let given = Key::all().filter(|&key| wanted(key)).filter_map(|key| {
        let items = match key.arity {
            Arity::Switch if matches.get_flag(&undoing(key)) => vec!["false".to_owned()],
            Arity::Switch => matches.get_flag(key.name).then(|| vec!["true".to_owned()])?,
            _ => matches.get_many::<String>(key.name)?.cloned().collect(),
        };
        Some((key, items))
    });
    Settings::of(given)
}

/// `--format`, for a command that prints text in one of the ways that `words` name.
pub(super) fn format_arg(words: &'static [&'static str], help: &'static str) -> Arg {
    let arg = Arg::new("format").long("format").value_name("FORMAT").help(help);
    let arg = arg.value_parser(PossibleValuesParser::new(words)).ignore_case(true);
    arg.default_value(words[0]).help_heading("Output")
}

/// The text of the argument `name`; empty if it has none.
pub(super) fn text<'a>(matches: &'a ArgMatches, name: &str) -> &'a str {
    matches.get_one::<String>(name).map_or("", String::as_str)
}

pub(super) fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

pub(super) fn spec_arg() -> Arg {
    path_arg("spec", "FILE", ValueHint::FilePath)
        .help("Read options from a TOML file, or - for standard input; flags override them")
}

pub(super) fn root_arg() -> Arg {
    path_arg("root", "DIR", ValueHint::DirPath).help("Let figures read and write only under DIR")
}

fn path_arg(name: &'static str, value: &'static str, hint: ValueHint) -> Arg {
    let arg = Arg::new(name).long(name).value_name(value).help_heading(RUN);
    arg.value_parser(value_parser!(PathBuf)).value_hint(hint)
}

pub(super) fn root(matches: &ArgMatches) -> Result<Option<Root>> {
    matches.get_one::<PathBuf>("root").map(|folder| Root::of_command(folder)).transpose()
}

/// The figure that `--spec` and the flags describe, with any piped tiling read.
pub(super) fn figure(
    matches: &ArgMatches,
    wanted: impl Fn(Key) -> bool,
    console: &Console,
) -> Result<Declaration> {
    let mut figure = Declaration { root: root(matches)?, ..Declaration::default() };
    let spec_file = matches.get_one::<PathBuf>("spec");
    let spec_is_piped = spec_file.is_some_and(|path| path == Path::new("-"));
    if let Some(path) = spec_file {
        let (name, text) = if spec_is_piped {
            let text = user_file::read_from(std::io::stdin().lock());
            let name = console.text(msg!("standard input"), None);
            (name.clone(), text.map_err(|error| error.in_file(name))?)
        } else {
            figure.folder = path.parent().unwrap_or(path).to_owned();
            (path.display().to_string(), user_file::read(path)?)
        };
        figure.settings = Snippet::new(Some(&name), &text, 1).settings()?;
        figure.settings.apply(&mut figure.spec, &figure.folder)?;
    }

    let flags = settings(matches, wanted);
    flags.apply_over(&mut figure.spec, Path::new(""))?;
    figure.settings.list.retain(|setting| !flags.decides(setting.key));
    // `columns` makes a sheet by itself, so it would bring back the one that the flag undoes.
    if is_given(matches, "no-sheet") && !is_given(matches, "columns") && figure.spec.is_sheet() {
        figure.spec.columns = None;
        figure.spec.given.retain(|&key| key != Key::Columns);
    }
    if flags.get(Key::Output).is_some() {
        figure.folder = PathBuf::new();
    }
    if figure.spec.reads_stdin() {
        if let Some(panel) = figure.spec.panels.iter().find(|panel| panel.own.reads_stdin()) {
            let error = error!(InvalidOption, "one panel cannot read standard input";
                hint: "save the tiling in a file, or give `from` above the first panel");
            return Err(panel.table.blame_key(Key::From, error));
        }
        if spec_is_piped {
            bail!(InvalidOption, "`--spec` and `from` cannot both read standard input";
                hint: "put one of them in a file");
        }
        figure.spec.from = Some(piped_tiling(console)?);
    }
    Ok(figure)
}

fn piped_tiling(console: &Console) -> Result<Source> {
    let (stdin, name) = (std::io::stdin(), msg!("standard input"));
    if stdin.is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        // Even under `--quiet`, since the command would otherwise seem to hang.
        eprintln!("{}", console.text(msg!("Paste the tiling, then press {end}.", end), None));
    }
    let read = user_file::read_at_most(stdin.lock(), MAX_PIPED_BYTES);
    let failed = |cause| Error::io(msg!("cannot read {path}", path = name), cause);
    let Some(bytes) = read.map_err(failed)? else {
        bail!(Limit, "standard input is over {most} MiB", most = MAX_PIPED_BYTES >> 20;
            hint: "check that the program stops printing");
    };
    Ok(Source::Bytes(name, Arc::new(bytes)))
}
