//! `tromino build JOB.tromino`: the other half of the package that `tromino init latex` writes.
//!
//! Each figure has a record, `HASH.tex`. It starts with comments, which the package reads as plain
//! text: `%:error` and `%:warning` lines for LaTeX's log, an `%:input` line for each of the list's,
//! and `%:steps N` if its pictures are `HASH-1.tex` and so on. A lone picture is in the record itself.

mod list;
mod seal;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

pub(super) use self::list::is_list;
use self::list::{Entry, Form};
use self::seal::Seal;
use super::console::Console;
use super::content;
use super::declaration::Declaration;
use super::embed::{self, Series};
use super::root::resolve;
use super::target::{FileTarget, Target};
use crate::api::Drawing;
use crate::api::web::{require_at_most, require_showable, unused};
use crate::base::error::{Error, ErrorKind, Result, printable};
use crate::base::warning::Warning;
use crate::export::tikz;
use crate::graphics::Format;
use crate::job::{MAX_SHEET_PICTURES, distinct};
use crate::spec::{Key, Settings, SourceLine};

const FOLDER: &str = "tromino-figures";
const SIGNATURE: &str = "% Figure: of a document that uses tromino.sty\n\
    % Drawn by tromino. `tromino build` writes it anew, so edits are lost.\n";

/// A figure of a LaTeX document.
pub(super) struct Listed {
    hash: String,
    form: Form,
    place: SourceLine,
    /// The document's folder and root, with no options.
    blank: Declaration,
    figure: Result<Declaration>,
    input_sums: Vec<String>,
    /// Made before anything is drawn, so that an input which changes meanwhile breaks it.
    seal: Option<Seal>,
}

/// What became of the figures of some lists.
#[derive(Default)]
pub(super) struct Outcome {
    /// The files that were out of date.
    pub stale: Vec<FileTarget>,
    pub file_count: usize,
    pub errors: Vec<Error>,
}

/// A file's name and its bytes.
type File = (String, Vec<u8>);

/// The figures of the list `text`, which lies in the folder of `blank`.
pub(super) fn figures(text: &str, blank: &Declaration) -> Result<Vec<Listed>> {
    let listed = |Entry { hash, form, file, place, settings, input_sums, digest }| {
        // With `-output-directory`, LaTeX writes the list away from the document.
        let is_apart = !blank.folder.join(&file).exists() && Path::new(&file).exists();
        let folder = if is_apart { PathBuf::new() } else { blank.folder.clone() };
        let blank = Declaration { folder, ..blank.clone() };
        let figure = settings.and_then(|(defaults, settings)| {
            let mut figure = Declaration { settings, ..blank.clone() };
            figure.fill(&defaults, &blank.folder)?;
            in_form(figure, &defaults, form)
        });
        let seal = figure.as_ref().ok().and_then(|figure| Seal::new(digest, figure));
        Listed { hash, form, place, blank, figure, input_sums, seal }
    };
    Ok(list::entries(text)?.into_iter().map(listed).collect())
}

/// Brings the files of `figures` up to date, or with `check` only compares them. A bad figure stops
/// no other, since its error must reach LaTeX.
pub(super) fn build(mut figures: Vec<Listed>, check: bool, console: &Console) -> Outcome {
    let mut seen = HashSet::new();
    figures.retain(|it| seen.insert((it.blank.folder.clone(), it.hash.clone())));
    let outcomes: Vec<Outcome> =
        figures.into_par_iter().map(|it| it.build(check, console)).collect();
    outcomes.into_iter().fold(Outcome::default(), |mut all, one| {
        all.stale.extend(one.stale);
        all.errors.extend(one.errors);
        Outcome { file_count: all.file_count + one.file_count, ..all }
    })
}

impl Listed {
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.figure.iter().flat_map(Declaration::inputs)
    }

    fn build(self, check: bool, console: &Console) -> Outcome {
        let Self { hash, form, place, blank, figure, input_sums, seal } = self;
        let (folder, mut outcome) = (blank.folder.join(FOLDER), Outcome::default());
        let unbroken =
            seal.as_ref().filter(|_| !check).and_then(|it| it.vouches_for(&folder, &hash));
        if let Some(file_count) = unbroken {
            return Outcome { file_count, ..outcome };
        }
        let drawn = figure.and_then(|figure| {
            let (mut files, has_warnings) =
                draw(&figure, &hash, form, &input_sums, &place, console)?;
            let line = match check {
                // A new version of tromino that draws the same picture leaves nothing stale.
                true => seal::stored(&folder, &hash).map(|(_, line)| line),
                // Each build repeats the warnings, which may also depend on the fonts installed.
                false => seal.filter(|_| !has_warnings).map(|seal| seal.line(&files)),
            };
            if let (Some((_, record)), Some(line)) = (files.last_mut(), line) {
                record.extend(line.bytes());
            }
            Ok(files)
        });
        let files = drawn.unwrap_or_else(|error| {
            let error = console.worded(error);
            let lines = comments("error", error.to_string().lines());
            outcome.errors.push(place.blame(error));
            vec![(format!("{hash}.tex"), format!("{SIGNATURE}{lines}").into())]
        });
        outcome.file_count = files.len();
        let stored = files.iter().try_for_each(|file| {
            outcome.stale.extend(store(file, &blank, check)?);
            Ok(())
        });
        outcome.errors.extend(stored.err());
        outcome
    }
}

/// `figure` as the document shows it.
fn in_form(mut figure: Declaration, defaults: &Settings, form: Form) -> Result<Declaration> {
    if form != Form::Still {
        figure.confine_inputs()?;
        if let Some(each) = figure.spec.each_for_steps() {
            // Some defaults, such as `beside`, apply only once there are steps.
            let each = Settings::of([(Key::Each, vec![each.to_owned()])]);
            figure.fill(&each.overridden_by(defaults), &figure.folder.clone())?;
        }
        figure.spec.animate |= !figure.spec.is_sheet();
    }
    figure.spec.is_typeset = true;
    Ok(figure)
}

/// The files of `figure`, with its record last, so that no record names a picture that is missing;
/// and whether it has warnings.
fn draw(
    figure: &Declaration,
    hash: &str,
    form: Form,
    input_sums: &[String],
    place: &SourceLine,
    console: &Console,
) -> Result<(Vec<File>, bool)> {
    let format = figure.spec.format.unwrap_or(Format::Tikz);
    require_showable(format, &[Format::Tikz, Format::Pdf])?;
    let (series, most) = match form {
        // As many as a sheet holds, so that the same figure suits both slides and notes.
        Form::Overlays => (Series::Apart, MAX_SHEET_PICTURES as usize),
        Form::Still | Form::Steps => (Series::Sheet, 1),
    };
    let drawing = embed::drawing(figure, format, series)?;
    let count = drawing.pictures().len();
    if most == 1 && count > 1 {
        let error = error!(InvalidOption, "the figure has {count} pictures", count;
            hint: "add {--sheet=true} to show them side by side, or keep one of them");
        return Err(figure.blame(error));
    }
    require_at_most(most, &drawing, figure)?;
    let pictures: Vec<Drawing> = drawing.pictures().collect();
    let warnings_in = |format| -> Result<Vec<Vec<Warning>>> {
        pictures.iter().map(|picture| picture.warning_messages(format)).collect()
    };
    let (format, warnings) = match warnings_in(format) {
        // All steps change together, so that the type does not jump from one to the next.
        Err(error) if error.kind() == ErrorKind::Limit => (Format::Pdf, warnings_in(Format::Pdf)?),
        other => (format, other?),
    };
    let warnings = distinct(&[unused(figure, &[Key::Output]), warnings.concat()].concat());
    let settings = Settings { place: Some(place.clone()), ..Settings::default() };
    console.tell(&Declaration { settings, ..figure.clone() }, drawing.note_messages(), &warnings);

    let has_warnings = !warnings.is_empty();
    let texts = warnings.into_iter().map(|it| console.text(it.message, it.key));
    let (mut record, mut files) = (SIGNATURE.to_owned() + &comments("warning", texts), Vec::new());
    record += &comments("input", input_sums.iter().map(|sum| printable(sum)));
    if let [only] = &pictures[..] {
        record += &source(only, format, hash, &mut files)?;
    } else {
        record += &comments("steps", [pictures.len()]);
        for (number, picture) in (1..).zip(&pictures) {
            let stem = format!("{hash}-{number}");
            let source = source(picture, format, &stem, &mut files)?;
            files.push((format!("{stem}.tex"), format!("{SIGNATURE}{source}").into()));
        }
    }
    files.push((format!("{hash}.tex"), record.into()));
    Ok((files, has_warnings))
}

/// The TikZ that shows `picture`. If that is a PDF, it is added to `files`.
fn source(picture: &Drawing, format: Format, stem: &str, files: &mut Vec<File>) -> Result<String> {
    let bytes = picture.render(format)?;
    if format == Format::Tikz {
        return Ok(String::from_utf8_lossy(&bytes).into_owned());
    }
    files.push((format!("{stem}.pdf"), bytes));
    Ok(tikz::picture_of_file(&picture.scene(Format::Tikz)?, &format!("{FOLDER}/{stem}.pdf")))
}

/// `lines` have no line breaks or other control characters.
fn comments(field: &str, lines: impl IntoIterator<Item: std::fmt::Display>) -> String {
    lines.into_iter().map(|line| format!("%:{field} {line}\n")).collect()
}

/// Writes `file`, unless this is only a `check`, and gives its place if it was out of date.
fn store((name, bytes): &File, blank: &Declaration, check: bool) -> Result<Option<FileTarget>> {
    let folder = blank.folder.join(FOLDER);
    let path = folder.join(name);
    let real = resolve(&path)?;
    // The folder comes first, so that all figures give one error.
    if let Some(root) = &blank.root {
        root.confine(&folder).and_then(|()| root.confine_resolved(&path, &real))?;
    }
    let target = Target::at(path, real)?;
    content::require_replaceable(&target)?;
    let write = |out: &mut dyn std::io::Write| Ok(out.write_all(bytes)?);
    let Target::File(file) = target else { return Ok(None) };
    if file.holds(&write)? {
        return Ok(None);
    }
    if !check {
        file.require_unprotected().and_then(|()| file.replace(&write))?;
    }
    Ok(Some(file))
}
