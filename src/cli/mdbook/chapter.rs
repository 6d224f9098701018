//! Replacing the fenced blocks of one chapter with figures.

use std::fmt::Write as _;
use std::io;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use rayon::prelude::*;

use super::Book;
use crate::api::Drawing;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::keyword::Keyword;
use crate::base::user_file;
use crate::cli::console::Console;
use crate::cli::declaration::Declaration;
use crate::cli::embed::{self, Words};
use crate::cli::markdown::{self, MarkdownBlock};
use crate::graphics::Format;
use crate::spec::{Inputs, Key, Settings};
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
fn use_lines_on_disk<'a>(blocks: impl Iterator<Item = &'a mut MarkdownBlock>, file: &Path) {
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
    let own = |key| declared.settings.get(key);
    let has_own_look = own(Key::Theme).is_some()
        || own(Key::Background).is_some_and(|given| given.items != ["none"]);
    let looks: Vec<(&str, &Settings)> = match &book.dark {
        _ if has_own_look => vec![("", &book.defaults)],
        None => vec![("", &book.light)],
        Some(dark) => vec![("tromino-light", &book.light), ("tromino-dark", dark)],
    };
    let (mut html, mut caption) = (String::new(), String::new());
    let (mut notes, mut warnings) = (Vec::new(), embed::unused(declared, &[Key::Output]));
    for (class, defaults) in looks {
        let mut figure = declared.clone();
        figure.fill(defaults, &book.folder)?;
        let drawing = Drawing::new(figure.clone())?;
        let words = Words::around(&drawing)?;
        let source = data_url(&drawing.without_caption()?, &figure, &mut warnings)?;
        notes.extend_from_slice(drawing.note_messages());
        let class = if class.is_empty() { String::new() } else { format!(" class=\"{class}\"") };
        let _ = write!(html, "<img{class} alt=\"{}\" src=\"{source}\">", escape(&words.alt));
        caption = words.caption;
    }
    console.tell(declared, &notes, &warnings);
    if !caption.is_empty() {
        let _ = write!(html, "<figcaption>{caption}</figcaption>");
    }
    Ok(html)
}

/// An image shares no ids or styles with its page, and a URL that holds it needs no file.
fn data_url(
    drawing: &Drawing,
    figure: &Declaration,
    warnings: &mut Vec<crate::Warning>,
) -> Result<String> {
    let format = figure.spec.format.unwrap_or(Format::Svg);
    let media_type = match format {
        Format::Svg => "svg+xml",
        Format::Png | Format::Gif => format.word(),
        _ => {
            let error = error!(InvalidOption, "a book cannot show the format {format}",
                format = format.word();
                hint: "choose svg, png or gif");
            return Err(figure.blame_key(Key::Format, error));
        }
    };
    if format != Format::Gif {
        embed::require_at_most(1, drawing, figure)?;
    }
    warnings.extend(drawing.warning_messages(format)?);
    // A slice takes no more than its length, and untouched zeroed memory costs nothing.
    let mut picture = io::Cursor::new(vec![0; MAX_PICTURE_BYTES].into_boxed_slice());
    drawing.write(format, &mut picture).map_err(|error| match error.kind() {
        ErrorKind::Io => figure
            .blame(error!(Limit, "the picture is over {most} MiB", most = MAX_PICTURE_BYTES >> 20;
            hint: "draw it with `tromino build`, and link to it")),
        _ => error,
    })?;
    let bytes = &picture.get_ref()[..picture.position() as usize];
    Ok(format!("data:image/{media_type};base64,{}", BASE64_STANDARD.encode(bytes)))
}
