//! `tromino pandoc`: the other half of the filter that `tromino init pandoc` writes.
//!
//! Users keep their copies of the filter, so the arguments and the fields of the answer only grow.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::console::{self, Console};
use super::declaration::Declaration;
use super::embed::Words;
use super::markdown::MarkdownBlock;
use super::root::{Root, resolve};
use super::target::Target;
use super::{Status, embed, flags};
use crate::api::Drawing;
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::base::user_file;
use crate::graphics::Format;
use crate::spec::{Inputs, Key, Settings, ValueKind};
use crate::style::Theme;

/// Word and its like show a PNG at its own resolution, and may print it.
const OFFICE_DPI: f64 = 300.0;
/// The most overlays that one figure adds to a slide: every tile of a board of order 4.
const MAX_OVERLAYS: usize = 128;

pub(super) fn command() -> Command {
    let option = |name| Arg::new(name).long(name);
    Command::new("pandoc").hide(true).about("Draw one block for the Pandoc filter").args([
        option("format").required(true).value_parser(["svg", "png", "pdf"]),
        // How the document shows a series: playing, side by side, or as a file for each step.
        option("steps").required(true).value_parser(["animation", "sheet", "apart"]),
        // The path of the pictures, less a number and the extension.
        option("stem").required(true),
        // The document, and the line on which the block's TOML starts.
        option("file").default_value("the block"),
        option("line").default_value("1").value_parser(value_parser!(u32).range(1..)),
        // Where to look for an input that is not in the working directory.
        option("search").action(ArgAction::Append).value_parser(value_parser!(PathBuf)),
        flags::root_arg().default_value("."),
    ])
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status> {
    let text = |name| flags::text(matches, name);
    let format = Format::parse(text("format"))?;
    let figure = declaration(matches)?;
    let drawing = drawing(&figure, format, text("steps"))?;
    let most = if text("steps") == "apart" { MAX_OVERLAYS } else { 1 };
    embed::require_at_most(most, &drawing, &figure)?;
    let Words { alt, caption } = Words::around(&drawing)?;
    let pictures: Vec<Drawing> = drawing.without_caption()?.pictures().collect();

    let mut warnings = embed::unused(&figure, &[Key::Output, Key::Format]);
    for picture in &pictures {
        warnings.extend(picture.warning_messages(format)?);
    }
    console.tell(&figure, drawing.note_messages(), &warnings);

    let (width, height) = pictures[pictures.len() - 1].size(format)?;
    let mut answer =
        format!("alt {alt}\ncaption {caption}\nwidth {width:.0}\nheight {height:.0}\n");
    for (index, picture) in pictures.iter().enumerate() {
        let path = PathBuf::from(format!("{}-{index}.{}", text("stem"), format.word()));
        Target::at(path.clone(), resolve(&path)?)?.write(&|out| picture.write(format, out))?;
        answer += &format!("file {}\n", path.file_name().unwrap_or_default().display());
    }
    console::print(|out| Ok(out.write_all(answer.as_bytes())?))
}

/// The block on standard input.
fn declaration(matches: &ArgMatches) -> Result<Declaration> {
    let file = flags::text(matches, "file");
    let line = matches.get_one::<u32>("line").map_or(1, |&line| line as usize);
    let toml =
        user_file::read_from(std::io::stdin().lock()).map_err(|error| error.in_file(file))?;
    let block = MarkdownBlock::fenced(toml, line - 1);
    let root = matches.get_one::<PathBuf>("root").map(|folder| Root::new(folder)).transpose()?;
    let mut blank = Declaration { root, ..Declaration::default() };
    blank.spec.inputs = Inputs::shared();
    let mut figure = block.figure(file, &blank)?;

    let folders: Vec<&PathBuf> = matches.get_many("search").into_iter().flatten().collect();
    locate_inputs(&mut figure.settings, &folders);
    figure.fill(&Settings::default(), Path::new("")).map(|()| figure)
}

/// Points each input that is not in the working directory to the first of `folders` that has it.
fn locate_inputs(settings: &mut Settings, folders: &[&PathBuf]) {
    settings.panels.iter_mut().for_each(|panel| locate_inputs(panel, folders));
    for setting in settings.list.iter_mut().filter(|setting| setting.key.kind == ValueKind::Input) {
        for name in &mut setting.items {
            let is_known = Path::new(name).exists() || Theme::named(name).is_ok();
            let mut places = folders.iter().map(|folder| folder.join(&*name));
            if let Some(found) = places.find(|path| !is_known && path.is_file()) {
                *name = found.display().to_string();
            }
        }
    }
}

/// `figure`, with its series in the form that `steps` names.
fn drawing(figure: &Declaration, format: Format, steps: &str) -> Result<Drawing> {
    let mut figure = figure.clone();
    let spec = &mut figure.spec;
    let is_sheet = spec.is_sheet() || !spec.panels.is_empty();
    let is_series = spec.each.is_some()
        && spec.steps.as_ref().is_none_or(|it| it.only().is_none())
        && !is_sheet;
    spec.animate = (spec.animate || is_series) && steps != "apart";
    spec.format = None;
    // A block serves every output, so a key that only another output heeds is no mistake.
    spec.given.retain(|key| {
        ![Key::Animate, Key::Delay, Key::Dpi, Key::Format, Key::SvgLayout].contains(key)
    });
    if format == Format::Png {
        spec.dpi.get_or_insert(OFFICE_DPI);
    }
    let drawing = Drawing::new(figure)?;
    if steps == "sheet" { drawing.still() } else { Ok(drawing) }
}
