//! `tromino man`.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::{Status, console};
use crate::base::error::Result;

pub(super) fn command() -> Command {
    Command::new("man")
        .about("Print the manual page")
        .after_help("Examples:\n  tromino man | man -l -\n  tromino man > tromino.1")
}

/// One page, with a section for each command.
pub(super) fn run() -> Result<Status> {
    let mut command = super::documented_command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let top = Man::new(command.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    page.extend(b".SH OPTIONS\n");
    subsections(&mut page, |out| top.render_options_section(out))?;
    examples(&mut page, &command, "SH")?;
    for subcommand in command.get_subcommands() {
        let heading = format!("TROMINO {}", subcommand.get_name().to_uppercase());
        let about = subcommand.get_about().map(ToString::to_string).unwrap_or_default();
        Roff::new().control("SH", [heading.as_str()]).text([roman(about)]).to_writer(&mut page)?;
        // The options that all commands share are listed once, above.
        let own = subcommand.clone().mut_args(|arg| {
            let shared = arg.is_global_set() || arg.get_id() == "help";
            arg.hide(shared)
        });
        let section = Man::new(own);
        let usage = subcommand.clone().render_usage().to_string();
        Roff::new().control("PP", []).text([roman(usage)]).to_writer(&mut page)?;
        subsections(&mut page, |out| section.render_options_section(out))?;
        examples(&mut page, subcommand, "SS")?;
    }
    console::print(|out| Ok(out.write_all(&page)?))
}

/// Adds what `render` writes, one level down.
fn subsections(
    page: &mut Vec<u8>,
    render: impl Fn(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let mut text = Vec::new();
    render(&mut text)?;
    let text = String::from_utf8_lossy(&text).replace(".SH OPTIONS\n", "");
    page.extend(text.replace("\n.SH ", "\n.SS ").bytes());
    Ok(())
}

/// Adds the text that ends a command's help, with its layout kept.
fn examples(page: &mut Vec<u8>, command: &Command, heading: &str) -> Result<()> {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    for paragraph in text.split("\n\n").filter(|paragraph| !paragraph.is_empty()) {
        match paragraph.split_once(":\n") {
            Some((title, body)) => {
                roff.control(heading, [title.to_uppercase().as_str()]).control("nf", []);
                for line in body.lines() {
                    roff.text([roman(line.strip_prefix("  ").unwrap_or(line))]);
                }
                roff.control("fi", [])
            }
            None => roff.control("PP", []).text([roman(paragraph)]),
        };
    }
    Ok(roff.to_writer(page)?)
}
