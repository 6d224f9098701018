//! Replacing the fenced blocks of one chapter with figures.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use rayon::prelude::*;

use super::Book;
use crate::api::Drawing;
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::user_file;
use crate::cli::console::Console;
use crate::cli::declaration::Declaration;
use crate::cli::embed::{self, Words};
use crate::cli::markdown::{self, Block};
use crate::graphics::Format;
use crate::spec::{Inputs, Settings};
use crate::text::html::escape;

/// The largest picture that is written into a page.
const MAX_PICTURE_BYTES: usize = 16 << 20;

const STYLE: &str = include_str!("../../../templates/mdbook.css");

/// `text` with a figure for each block. `path` is the chapter's, from the book's folder.
pub(super) fn with_figures(
    book: &Book,
    path: &Path,
    text: &str,
    console: &Console,
    errors: &mut Vec<Error>,
) -> String {
    let mut fences = markdown::fences(text);
    if fences.is_empty() {
        return text.to_owned();
    }
    let file = book.folder.join(path);
    use_lines_on_disk(fences.iter_mut().map(|(block, _)| block), &file);
    let mut blank = Declaration {
        folder: file.parent().unwrap_or(&file).to_owned(),
        root: Some(book.root.clone()),
        ..Declaration::default()
    };
    blank.spec.inputs = Inputs::shared();
    let name = path.display().to_string();
    let figures: Vec<Result<String>> = fences
        .par_iter()
        .map(|(block, _)| contents(book, &block.figure(&name, &blank)?, console))
        .collect();

    let mut style =
        format!("<style>{}</style>", STYLE.split_whitespace().collect::<Vec<_>>().join(" "));
    let (mut page, mut copied) = (String::new(), 0);
    for ((_, range), figure) in fences.iter().zip(figures) {
        let Ok(figure) = figure.map_err(|error| errors.push(error)) else { continue };
        page.push_str(&text[copied..range.start]);
        copied = range.start + text[range.clone()].trim_end_matches(['\r', '\n']).len();
        // HTML runs to the next blank line, which must stay inside any quotation around it.
        let marks = text[..range.start].rsplit('\n').next().unwrap_or_default();
        let marks = marks.replace(|mark: char| mark != '>' && mark != '\t', " ");
        let style = std::mem::take(&mut style);
        let _ = write!(page, "<figure class=\"tromino\">{style}{figure}</figure>\n{marks}");
    }
    page + &text[copied..]
}

/// An `{{#include}}` above a block has moved it by the time it gets here.
fn use_lines_on_disk<'a>(blocks: impl Iterator<Item = &'a mut Block>, file: &Path) {
    let Ok(source) = user_file::read(file) else { return };
    let on_disk = markdown::fences(&source);
    let mut rest = &on_disk[..];
    for block in blocks {
        if let Some(at) = rest.iter().position(|(other, _)| other.toml == block.toml) {
            block.line = rest[at].0.line;
            rest = &rest[at + 1..];
        }
    }
}

/// The pictures and the caption of a `<figure>`.
fn contents(book: &Book, declared: &Declaration, console: &Console) -> Result<String> {
    let own = |key: &str| declared.settings.get(key);
    let has_own_look =
        own("theme").is_some() || own("background").is_some_and(|given| given.items != ["none"]);
    let looks: Vec<(&str, &Settings)> = match &book.dark {
        _ if has_own_look => vec![("", &book.defaults)],
        None => vec![("", &book.light)],
        Some(dark) => vec![("tromino-light", &book.light), ("tromino-dark", dark)],
    };
    let (mut html, mut caption) = (String::new(), String::new());
    let mut remarks = embed::unused(declared, &["output"]);
    for (class, defaults) in looks {
        let mut figure = declared.clone();
        figure.fill(defaults, &book.folder)?;
        let drawing = Drawing::new(figure.clone())?;
        let words = Words::around(&drawing)?;
        let source = data_url(&drawing.without_caption()?, &figure, &mut remarks)?;
        let class = if class.is_empty() { String::new() } else { format!(" class=\"{class}\"") };
        let _ = write!(html, "<img{class} alt=\"{}\" src=\"{source}\">", escape(&words.alt));
        caption = words.caption;
    }
    embed::warn(declared, &remarks, console);
    if !caption.is_empty() {
        let _ = write!(html, "<figcaption>{caption}</figcaption>");
    }
    Ok(html)
}

/// An image shares no ids or styles with its page, and a URL that holds it needs no file.
fn data_url(drawing: &Drawing, figure: &Declaration, remarks: &mut Vec<String>) -> Result<String> {
    let format = figure.spec.format.unwrap_or(Format::Svg);
    let media_type = match format {
        Format::Svg => "svg+xml",
        Format::Png | Format::Gif => format.word(),
        _ => {
            let error = Error::option(format!("a book cannot show the format {}", format.word()));
            return Err(figure.blame_key("format", error.with_hint("choose svg, png or gif")));
        }
    };
    if format != Format::Gif {
        embed::require_at_most(1, drawing, figure)?;
    }
    remarks.extend(drawing.notes().iter().cloned().chain(drawing.warnings(format)?));
    let mut picture = Bounded { bytes: Vec::new(), overflowed: false };
    let drawn = drawing.write(format, &mut picture);
    if picture.overflowed {
        let error = Error::limit(format!("the picture is over {} MiB", MAX_PICTURE_BYTES >> 20));
        return Err(figure.blame(error.with_hint("draw it with `tromino build`, and link to it")));
    }
    drawn?;
    Ok(format!("data:image/{media_type};base64,{}", BASE64_STANDARD.encode(picture.bytes)))
}

struct Bounded {
    bytes: Vec<u8>,
    overflowed: bool,
}

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.overflowed |= self.bytes.len() + bytes.len() > MAX_PICTURE_BYTES;
        if self.overflowed {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
