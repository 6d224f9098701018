//! What a comment in a document may write over. A document is content, which may come from
//! anyone, so it must not be able to replace its reader's other files.

use std::fs::File;
use std::io::Read;

use super::target::Target;
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::message::list;
use crate::graphics::Format;

/// Our signature comes after the title, which this much holds at its longest.
const HEAD_BYTES: u64 = 64 << 10;

/// Refuses `target` unless both its name and the place that it leads to are a figure's.
pub(super) fn require_replaceable(target: &Target) -> Result<()> {
    let Some(file) = target.file() else {
        bail!(InvalidOption, "a document cannot write to a device or a pipe";
            hint: "name an ordinary file");
    };
    let path = file.path.display();
    let shown = match file.path.file_name() == file.real.file_name() {
        true => msg!("{path}", path),
        false => msg!("{path}, which leads to {real}", path, real = file.real.display()),
    };
    let [Some(named), Some(real)] = [&file.path, &file.real].map(Format::of_path) else {
        bail!(InvalidOption, "a document cannot write to {shown}", shown;
            hint: "use a figure's extension: {known}", known = list(Format::WORDS));
    };
    // People write these by hand, and keep them beside their figures.
    let is_text = |format| matches!(format, Format::Html | Format::Tex | Format::Tikz);
    if file.old.is_none() || !is_text(named) && !is_text(real) {
        return Ok(());
    }
    let mut head = Vec::new();
    File::open(&file.real)
        .and_then(|old| old.take(HEAD_BYTES).read_to_end(&mut head))
        .map_err(|cause| Error::io(msg!("cannot read {path}", path), cause))?;
    if is_ours(&String::from_utf8_lossy(&head)) {
        return Ok(());
    }
    bail!(InvalidOption, "a document cannot replace {shown}: tromino did not write it", shown;
        hint: "give the figure another name, or delete that file if it is not wanted")
}

/// Whether a file that starts with `head` is wholly one of our figures. A signature further down
/// is no proof, since a figure may have been pasted into the user's own file.
fn is_ours(head: &str) -> bool {
    let starts = |beginnings: &[&str]| {
        let mut lines = head.lines().map(str::trim_end);
        beginnings.iter().all(|start| lines.next().is_some_and(|line| line.starts_with(start)))
    };
    let mut page_head = head.lines().take_while(|line| !line.contains("<style>"));
    let is_signed = page_head.any(|line| line == r#"<meta name="generator" content="tromino">"#);
    starts(&["% Figure: ", "% Drawn by tromino. "])
        || starts(&UNSIGNED_PAGE) && head.contains("\n#figure > svg [data-tile] { pointer-events")
        || starts(&UNSIGNED_PAGE[..3]) && is_signed
        // `format` can put SVG in a file of any name.
        || starts(&["<svg height=", "<title>", "<desc>"]) && head.contains(" data-name=\"board\"")
}

/// How each line starts in a page from version 0.1.0, which did not sign its pages.
const UNSIGNED_PAGE: [&str; 9] = [
    "<!DOCTYPE html>",
    "<html lang=",
    "<head>",
    r#"<meta charset="utf-8">"#,
    r#"<meta name="viewport" "#,
    "<title>",
    r#"<link rel="icon" href="data:,">"#,
    "<style>",
    ":root { color-scheme: ",
];
