//! `tromino completions`.

use std::fmt::Write as _;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};
use clap_complete::Shell;

use super::{Status, console};
use crate::base::error::Result;
use crate::spec::{Key, ValueKind};
use crate::style::Theme;

/// The words that an option takes besides numbers or free text, which its help does not list.
const WORDS: &[(Key, &[&str])] = &[
    (Key::Hole, &["random", "all", "center", "none"]),
    (Key::Board, &["L:4", "staircase:8", "aztec:4"]),
    (Key::Tilings, &["first", "all", "random"]),
    (Key::Step, &["last"]),
    (
        Key::Shade,
        &["checker", "diagonal:3", "antidiagonal:3", "row-stripes:2", "col-stripes:2", "dots:2"],
    ),
    (Key::Focus, &["hole", "quadrant:tl", "quadrant:tr", "quadrant:bl", "quadrant:br"]),
    (Key::IndexFrom, &["0", "1"]),
    (Key::Visit, &["tl,tr,bl,br", "tl,bl,tr,br", "tl,tr,br,bl"]),
    (Key::Subcaption, &["auto", "none", "letters"]),
    (Key::Background, &["none", "white"]),
];

pub(super) fn command() -> Command {
    let shell = Arg::new("shell").value_name("SHELL").required(true).help("The shell to complete");
    Command::new("completions")
        .about("Print shell completions")
        .after_help(
            "Examples, for the shell's start-up file:\n  \
             eval \"$(tromino completions bash)\"\n  \
             tromino completions fish | source",
        )
        .arg(shell.value_parser(value_parser!(Shell)))
}

pub(super) fn run(matches: &ArgMatches) -> Result<Status> {
    let Some(&shell) = matches.get_one::<Shell>("shell") else { return Ok(Status::Done) };
    let mut command = super::documented_command();
    // A command may put off adding its arguments until it is built.
    command.build();
    let mut command = command.mut_subcommands(|command| {
        let name = command.get_name().to_owned();
        command.mut_args(|arg| with_offers(&name, arg))
    });
    // The generator panics if a write fails, so it gets memory rather than a pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "tromino", &mut script);
    let script = mended(shell, &command, String::from_utf8_lossy(&script).into_owned());
    console::print(|out| Ok(out.write_all(script.as_bytes())?))
}

/// `arg` of `command` as a shell should see it: with its words, and with files only if it takes one.
fn with_offers(command: &str, arg: Arg) -> Arg {
    // The generator for zsh leaves a colon in a value's name unescaped, where it ends the name.
    let names = arg.get_value_names().unwrap_or_default().iter();
    let names: Vec<String> = names.map(|name| name.replace(':', " ")).collect();
    let arg = if names.is_empty() { arg } else { arg.value_names(names) }.hide(false);
    let name = arg.get_id().as_str();
    let words: Vec<&str> = match (command, name) {
        ("themes", "name") => Theme::built_in().into_iter().map(|(name, _)| name).collect(),
        ("check", "hole") => vec!["center", "none"],
        (_, "pieces") => crate::piece::all_names().collect(),
        _ => WORDS.iter().filter(|row| row.0.name == name).flat_map(|row| row.1).copied().collect(),
    };
    if !words.is_empty() {
        return arg.value_parser(PossibleValuesParser::new(words));
    }
    let is_free = arg.get_action().takes_values() && arg.get_possible_values().is_empty();
    match is_free && arg.get_value_hint() == ValueHint::Unknown {
        true => arg.value_hint(ValueHint::Other),
        false => arg,
    }
}

fn words_of(arg: &Arg) -> String {
    let values = arg.get_possible_values();
    values.iter().map(|value| value.get_name()).collect::<Vec<_>>().join(" ")
}

/// Adds what the generator leaves out: files for an option that takes both words and files, and in
/// fish the words of an argument that is no option.
fn mended(shell: Shell, command: &Command, mut script: String) -> String {
    for subcommand in command.get_subcommands() {
        for arg in subcommand.get_arguments().filter(|arg| !words_of(arg).is_empty()) {
            let (name, words) = (arg.get_id().as_str(), words_of(arg));
            let takes_files = Key::find(name).is_ok_and(|key| key.kind == ValueKind::Input);
            match shell {
                Shell::Fish if arg.is_positional() => {
                    let when = format!("__fish_tromino_using_subcommand {}", subcommand.get_name());
                    let _ = writeln!(script, "complete -c tromino -n \"{when}\" -f -a \"{words}\"");
                }
                Shell::Fish if takes_files => {
                    let flag = format!(" -l {name} -d ");
                    script = replaced_in_lines(&script, &flag, " -r -f -a ", " -r -F -a ");
                }
                Shell::Zsh if takes_files => {
                    let words = words.replace(':', "\\:");
                    let both = format!(":{{compadd {words}; _files}}'");
                    let flag = format!("'--{name}=[");
                    script = replaced_in_lines(&script, &flag, &format!(":({words})'"), &both);
                }
                // Bash falls back on files when no word fits.
                _ => {}
            }
        }
    }
    script
}

fn replaced_in_lines(script: &str, sign: &str, old: &str, new: &str) -> String {
    let lines = script.split_inclusive('\n');
    lines
        .map(|line| if line.contains(sign) { line.replace(old, new) } else { line.into() })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_that_is_offered_is_taken() {
        for (key, words) in WORDS {
            for word in *words {
                assert!(crate::Spec::new().set(key.name, word).is_ok(), "{key:?} {word}");
            }
        }
    }
}
