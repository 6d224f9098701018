//! `tromino pandoc`: the other half of the filter that `tromino init pandoc` writes.
//!
//! Users keep their copies of the filter, so the arguments and the fields of the answer only grow.

use std::fs::DirEntry;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::console::{self, Console};
use super::declaration::Declaration;
use super::embed::{Series, Words};
use super::markdown::{self, MarkdownBlock};
use super::root::{Root, resolve};
use super::target::Target;
use super::{Status, embed, flags};
use crate::api::Drawing;
use crate::api::source::SourceFile;
use crate::api::web::{require_at_most, unused};
use crate::base::error::{Result, printable};
use crate::base::keyword::Keyword;
use crate::base::user_file;
use crate::graphics::Format;
use crate::spec::{Inputs, Key, Settings, ValueKind};
use crate::style::Theme;

/// The most overlays that one figure adds to a slide: every tile of a board of order 4.
const MAX_OVERLAYS: usize = 128;

pub(super) fn command() -> Command {
    let option = |name| Arg::new(name).long(name);
    Command::new("pandoc").hide(true).about("Draw one block for the Pandoc filter").args([
        option("format").required(true).value_parser(["svg", "png", "pdf"]),
        option("steps").required(true),
        // The path of the pictures, less a number and the extension.
        option("stem").required(true),
        // The document, and the line on which the block's TOML starts.
        option("file").default_value("the block"),
        option("line").default_value("1").value_parser(value_parser!(u32).range(1..)),
        // Or the documents in which to look for the block; a folder stands for all that it holds.
        option("source").action(ArgAction::Append).value_parser(value_parser!(PathBuf)),
        // The pictures follow the answer and a blank line, and no file is written.
        option("inline").action(ArgAction::SetTrue),
        // Where to look for an input that is not in the working directory.
        option("search").action(ArgAction::Append).value_parser(value_parser!(PathBuf)),
        flags::root_arg().default_value("."),
    ])
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status> {
    let text = |name| flags::text(matches, name);
    let format = Format::parse(text("format"))?;
    let (figure, place) = declaration(matches)?;
    let series = Series::parse(text("steps"))?;
    let drawing = embed::drawing(&figure, format, series)?;
    let most = if series == Series::Apart { MAX_OVERLAYS } else { 1 };
    require_at_most(most, &drawing, &figure)?;
    let Words { alt, caption } = Words::around(&drawing)?;
    let pictures: Vec<Drawing> = drawing.without_caption()?.pictures().collect();

    let mut warnings = unused(&figure, &[Key::Output, Key::Format]);
    for picture in &pictures {
        warnings.extend(picture.warning_messages(format)?);
    }
    console.tell(&figure, drawing.note_messages(), &warnings);

    let (width, height) = pictures[pictures.len() - 1].size(format)?;
    let mut answer = format!(
        "place {place}\nalt {alt}\ncaption {caption}\nwidth {width:.0}\nheight {height:.0}\n"
    );
    let mut held = Vec::new();
    for (index, picture) in pictures.iter().enumerate() {
        let path = PathBuf::from(format!("{}-{index}.{}", text("stem"), format.word()));
        answer += &format!("file {}\n", path.file_name().unwrap_or_default().display());
        if matches.get_flag("inline") {
            let bytes = picture.render(format)?;
            answer += &format!("length {}\n", bytes.len());
            held.extend(bytes);
        } else {
            Target::at(path.clone(), resolve(&path)?)?.write(&|out| picture.write(format, out))?;
        }
    }
    console::print(|out| Ok(out.write_all(&[answer.as_bytes(), b"\n", &held].concat())?))
}

/// The block on standard input, and its file and line.
fn declaration(matches: &ArgMatches) -> Result<(Declaration, String)> {
    let mut file = flags::text(matches, "file").to_owned();
    let mut line = matches.get_one::<u32>("line").map_or(1, |&line| line as usize);
    let toml =
        user_file::read_from(std::io::stdin().lock()).map_err(|error| error.in_file(&file))?;
    let paths = |name| matches.get_many::<PathBuf>(name).into_iter().flatten();
    let root = paths("root").next().map_or(Path::new("."), PathBuf::as_path);
    let mut folders: Vec<PathBuf> = paths("search").cloned().collect();
    let mut documents = paths("source").flat_map(|source| documents(source));
    let find = |path: PathBuf| SourceFile::read(&path).line_of(&toml, 1).map(|line| (path, line));
    if let Some((path, found)) = documents.find_map(find) {
        file = path.strip_prefix(resolve(root)?).unwrap_or(&path).display().to_string();
        line = found;
        // In a project, paths may be relative to the chapter too.
        folders.extend(path.parent().filter(|_| !folders.is_empty()).map(Path::to_owned));
    }
    let mut blank = Declaration { root: Some(Root::new(root)?), ..Declaration::default() };
    blank.spec.inputs = Inputs::shared();
    let mut figure = MarkdownBlock::fenced(toml, line - 1).figure(&file, &blank)?;
    locate_inputs(&mut figure.settings, &folders);
    figure.fill(&Settings::default(), Path::new(""))?;
    Ok((figure, printable(&format!("{file}:{}", line - 1))))
}

/// The file `source`, or the Markdown under that folder, in order of name.
fn documents(source: &Path) -> Vec<PathBuf> {
    let Ok(entries) = source.read_dir() else { return vec![source.to_owned()] };
    let mut entries: Vec<_> = entries.flatten().collect();
    entries.sort_by_key(DirEntry::file_name);
    let within = |entry: DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_made = name.contains('.') || name == "node_modules" || name.ends_with("_files");
        match entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            true if is_made => Vec::new(),
            true => documents(&entry.path()),
            false => Vec::from_iter(Some(entry.path()).filter(|path| markdown::is_named(path))),
        }
    };
    entries.into_iter().flat_map(within).collect()
}

/// Points each input that is not in the working directory to the first of `folders` that has it.
fn locate_inputs(settings: &mut Settings, folders: &[PathBuf]) {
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
