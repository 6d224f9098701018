//! Replacing the fenced blocks of one chapter with figures.

use std::fmt::Write as _;
use std::path::Path;

use rayon::prelude::*;

use super::Book;
use crate::api::WebFigure;
use crate::api::source::SourceFile;
use crate::base::error::{Error, Result};
use crate::cli::console::Console;
use crate::cli::declaration::Declaration;
use crate::cli::markdown;
use crate::spec::Inputs;
use crate::text::html::escape;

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
    let source = SourceFile::read(&file);
    for (block, _) in &mut fences {
        // An `{{#include}}` above a block has moved it by the time it gets here.
        block.line = source.line_of(&block.toml, block.line + 1).map_or(block.line, |it| it - 1);
    }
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

/// The pictures and the caption of a `<figure>`.
fn contents(book: &Book, declared: &Declaration, console: &Console) -> Result<String> {
    let web = WebFigure::new(declared, &book.looks, &book.folder)?;
    console.tell(declared, &web.notes, &web.warnings);
    let classes = match web.pictures.len() {
        1 => &[""][..],
        _ => &[r#" class="tromino-light""#, r#" class="tromino-dark""#],
    };
    let mut html = String::new();
    for (picture, class) in web.pictures.iter().zip(classes) {
        let _ =
            write!(html, "<img{class} alt=\"{}\" src=\"{}\">", escape(&picture.alt), picture.url);
    }
    if !web.caption.is_empty() {
        let _ = write!(html, "<figcaption>{}</figcaption>", web.caption_html);
    }
    Ok(html)
}
