//! Which panels go into which file.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::panels::Panels;
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::base::message::{and_list, list};
use crate::figure::{Picture, part_count};
use crate::graphics::Format;
use crate::graphics::geometry::Point;
use crate::spec::Key;
use crate::spec::Spec;
use crate::text::placeholder::{fill_path, has_placeholder};

/// Every hole of a board of order 5.
pub(crate) const MAX_SHEET_PICTURES: u64 = 1024;

/// One file to write.
#[derive(Clone)]
pub(crate) struct Output {
    /// With placeholders filled, relative as it was written; `None` is standard output.
    pub path: Option<PathBuf>,
    pub format: Format,
    pub(super) packing: Packing,
    pub(super) panels: Vec<usize>,
    pub(super) survey: Arc<Mutex<Survey>>,
}

/// How a file holds its panels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Packing {
    /// One picture: a lone panel, or a sheet.
    Picture,
    Pages,
    Frames,
}

/// What laying out the first pictures of an output has shown.
#[derive(Default)]
pub(super) struct Survey {
    pub count: usize,
    /// The size that holds each of them.
    pub canvas: Point,
    pub warnings: Vec<crate::Warning>,
    /// The first of them, as many as the job has room for.
    pub kept: Vec<Arc<Picture>>,
}

impl Output {
    fn new(path: Option<PathBuf>, format: Format, packing: Packing, panels: Vec<usize>) -> Self {
        Self { path, format, packing, panels, survey: Arc::default() }
    }

    pub(super) fn picture_count(&self) -> usize {
        if self.packing == Packing::Picture { 1 } else { self.panels.len() }
    }
}

pub(super) fn single(spec: &Spec, panels: &Panels, format: Format) -> Result<Output> {
    of_panels(spec, every(panels), format)
}

pub(super) fn every(panels: &Panels) -> Vec<usize> {
    (0..panels.count()).collect()
}

pub(super) fn of_panels(spec: &Spec, panels: Vec<usize>, format: Format) -> Result<Output> {
    let packing = packing(spec, format)?;
    if spec.is_game(format) && panels.len() > 1 {
        bail!(InvalidOption, "a game has one board, and there are {count}", count = panels.len();
            hint: "give one size and one hole, or write files, as with {-o=puzzle-{{n}}.html}");
    } else if packing == Packing::Picture && !spec.is_sheet() && panels.len() > 1 {
        bail!(InvalidOption, "{count} panels do not go into one {format} picture",
            count = panels.len(), format = format.word();
            hint: "write files, as with {-o=frame-{{n}}.svg}, or use {--sheet=true}, \
                {--animate=true} or {--step}");
    }
    check_sheet(spec, Output::new(None, format, packing, panels))
}

/// The files that the `chosen` panels go into.
pub(super) fn files(
    spec: &Spec,
    panels: &Panels,
    chosen: &[usize],
    template: &str,
) -> Result<Vec<Output>> {
    let format = format_of(spec, template)?;
    let (packing, filled) = (packing(spec, format)?, has_placeholder(template));
    // A sheet or an animation takes all the panels whose paths agree.
    let shared =
        spec.is_sheet() || packing == Packing::Frames || packing == Packing::Pages && !filled;
    let mut outputs: Vec<Output> = Vec::new();
    let mut known: HashMap<PathBuf, usize> = HashMap::new();
    for &index in chosen {
        let place = panels.place(index);
        if place.order.is_none() && ["{k}", "{k:"].iter().any(|name| template.contains(name)) {
            bail!(InvalidOption, "a {rows} × {cols} board has no order for {{k}}",
                rows = place.board.rows(), cols = place.board.cols();
                    hint: "use {{rows}} and {{cols}} in the path");
        }
        let mut path = PathBuf::from(fill_path(template, &|name| place.placeholder(spec, name))?);
        if !filled && !shared && chosen.len() > 1 {
            path = numbered(&path, index, panels.count());
        }
        match known.entry(tidy(&path)) {
            Entry::Occupied(entry) if shared => outputs[*entry.get()].panels.push(index),
            Entry::Occupied(_) => {
                bail!(InvalidOption, "two panels would be written to {path}", path = path.display();
                hint: "add {{n}} to the path, or whichever of {{k}}, {{row}}, {{col}}, \
                    {{variant}}, {{tiling}} and {{step}} tells them apart")
            }
            Entry::Vacant(entry) => {
                entry.insert(outputs.len());
                outputs.push(Output::new(Some(path), format, packing, vec![index]));
            }
        }
    }
    outputs.into_iter().map(|output| check_sheet(spec, output)).collect()
}

fn packing(spec: &Spec, format: Format) -> Result<Packing> {
    match format {
        _ if spec.is_game(format) && (spec.is_sheet() || spec.animate) => bail!(InvalidOption,
            "a game has one board, so it is no sheet or animation";
            hint: "leave out {--sheet=true}, {--columns} and {--animate=true}, or write an SVG";
            about: [Key::Sheet, Key::Columns, Key::Animate]),
        _ if spec.is_game(format) => Ok(Packing::Picture),
        Format::Gif | Format::Html if spec.is_sheet() => bail!(InvalidOption,
            "{format} output is an animation, and a sheet is one picture", format = format.word();
            hint: "leave out {--sheet=true}, or write SVG, PNG or PDF";
            about: [Key::Sheet, Key::Columns]),
        _ if spec.is_sheet() => Ok(Packing::Picture),
        Format::Gif | Format::Html => Ok(Packing::Frames),
        Format::Svg | Format::Png if spec.animate => Ok(Packing::Frames),
        Format::Pdf => Ok(Packing::Pages),
        Format::Tikz | Format::Tex if spec.animate => {
            bail!(InvalidOption, "TikZ cannot be animated";
            hint: "write SVG, PNG, GIF or HTML, or a PDF with a page for each panel";
            about: [Key::Animate])
        }
        _ => Ok(Packing::Picture),
    }
}

fn check_sheet(spec: &Spec, output: Output) -> Result<Output> {
    let pictures =
        output.panels.len() as u64 * if spec.steps.is_some() { 1 } else { part_count(spec) };
    if spec.is_sheet() {
        require_one_sheet(spec, pictures)?;
    }
    Ok(output)
}

/// Refuses more `pictures` than a sheet holds, with a way out that suits what made it a sheet.
pub(super) fn require_one_sheet(spec: &Spec, pictures: u64) -> Result<()> {
    if pictures <= MAX_SHEET_PICTURES {
        return Ok(());
    }
    let error = error!(Limit,
        "the sheet has {pictures} pictures, and {MAX_SHEET_PICTURES} is the most",
        pictures, MAX_SHEET_PICTURES; about: [Key::Sheet, Key::Columns]);
    let options =
        [spec.sheet.then(|| msg!("{--sheet=true}")), spec.columns.map(|_| msg!("{--columns}"))];
    Err(error.with_hint(match spec.panels.is_empty() {
        true => msg!(
            "leave out {options} and write a PDF, with a page for each, or separate files",
            options = and_list(options.iter().flatten())
        ),
        false => msg!("[[panel]] tables make one sheet; share them among several figures"),
    }))
}

pub(super) fn format_of(spec: &Spec, template: &str) -> Result<Format> {
    if let Some(format) = spec.format.or((template == "-").then_some(Format::Svg)) {
        return Ok(format);
    }
    if let Some(format) = Format::of_path(template) {
        return Ok(format);
    }
    let error = match Path::new(template).extension() {
        Some(extension) => error!(
            InvalidOption,
            "unknown extension `.{extension}` in {template}",
            extension = extension.to_string_lossy().to_lowercase(),
            template
        ),
        None => error!(InvalidOption, "`{template}` has no extension to tell its format", template),
    };
    let extensions = list(Format::WORDS.iter().map(|word| format!(".{word}")));
    Err(error.with_hint(match template.ends_with(['-', '_', '/', '\\']) {
        true => msg!(
            "end it in {extensions}; PowerShell cuts a path at a brace, unless it is in double \
             quotes: \"{template}{{step}}.svg\"",
            extensions,
            template
        ),
        false => msg!("end it in {extensions}, or give {--format}", extensions),
    }))
}

/// `board.svg` as `board-07.svg`, padded so that the files sort.
fn numbered(path: &Path, index: usize, count: usize) -> PathBuf {
    let width = (count - 1).to_string().len();
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{index:0width$}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

pub(super) fn tidy(path: &Path) -> PathBuf {
    path.components().filter(|part| *part != Component::CurDir).collect()
}
