//! `tromino themes`.

use std::io::Write;

use clap::{Arg, ArgMatches, Command};

use super::preview::Colors;
use super::{Status, console};
use crate::base::error::Result;
use crate::style::{Palette, Theme};

const EXAMPLES: &str = "\
Examples:
  tromino themes
  tromino themes print > mine.toml";

pub(super) fn command() -> Command {
    Command::new("themes")
        .about("List themes and palettes, or print one theme as TOML to start from")
        .after_help(EXAMPLES)
        .arg(Arg::new("name").value_name("NAME").help("The theme to print"))
}

pub(super) fn run(matches: &ArgMatches) -> Result<Status> {
    match matches.get_one::<String>("name") {
        Some(name) => {
            let source = Theme::source(name)?;
            console::print(|out| Ok(out.write_all(source.as_bytes())?))
        }
        None => console::print(list),
    }
}

fn list(out: &mut dyn Write) -> Result<()> {
    let (themes, palettes) = (Theme::built_in(), Palette::built_in());
    let names = themes.iter().map(|theme| theme.0).chain(palettes.iter().map(|palette| palette.0));
    let width = names.map(str::len).max().unwrap_or(0);
    writeln!(out, "Themes (--theme NAME):")?;
    for (name, description) in &themes {
        writeln!(out, "  {name:width$}  {description}")?;
    }
    writeln!(out, "\nPalettes (--palette NAME):")?;
    let colors = Colors::of_stdout();
    for (name, palette) in &palettes {
        write!(out, "  {name:width$} ")?;
        for &color in &palette.colors {
            match colors.map(|colors| colors.style(color, color)) {
                Some(swatch) => write!(out, " {swatch}    {swatch:#}")?,
                None => write!(out, " {}", color.hex())?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
