//! A figure inside a document, where the caption is the document's own text.

use std::collections::HashSet;

use super::console::Console;
use super::declaration::Declaration;
use crate::api::Drawing;
use crate::base::error::{Error, Result};
use crate::graphics::Format;
use crate::text::html::escape;

/// What a document puts around the picture.
pub(super) struct Words {
    /// Plain text, on one line.
    pub alt: String,
    /// HTML on one line, with MathML for the mathematics; empty without a caption.
    pub caption: String,
}

impl Words {
    /// The caption is empty if it changes from step to step, since it then stays in the pictures.
    pub fn around(drawing: &Drawing) -> Result<Self> {
        let parts = drawing.caption()?;
        let html = parts.iter().map(|part| match part.mathml() {
            Some(formula) => formula.to_owned(),
            None => part.text().split('\n').map(escape).collect::<Vec<_>>().join("<br>"),
        });
        Ok(Self { alt: drawing.alt()?, caption: html.collect() })
    }

    /// For `--describe`, whose callers draw the picture with no caption. So that they lose none,
    /// one that changes is given as it is in the first panel.
    pub fn of_first_panel(figure: &Declaration, console: &Console) -> Result<Self> {
        let job = figure.job()?;
        let describe = || {
            let output = job.single_output(Format::Svg)?;
            let alt = job.description(&output)?.replace(char::is_control, " ");
            let caption = job.caption()?.unwrap_or_default();
            warn(figure, &caption.warnings, console);
            Ok(Self { alt, caption: caption.html() })
        };
        describe().map_err(|error| figure.blame(error))
    }
}

/// The warnings for those of `keys` that a block gives, although its document decides them.
pub(super) fn unused(figure: &Declaration, keys: &[&str]) -> Vec<String> {
    let given = keys.iter().filter(|key| figure.settings.get(key).is_some());
    given
        .map(|key| format!("`{key}` is not used in a block, since the document decides it"))
        .collect()
}

/// Prints each different remark once, with the place of the block.
pub(super) fn warn(figure: &Declaration, remarks: &[String], console: &Console) {
    let mut seen = HashSet::new();
    for remark in remarks.iter().filter(|&remark| seen.insert(remark)) {
        console.warn(&figure.about(remark));
    }
}

/// Refuses a drawing of more than `most` pictures.
pub(super) fn require_at_most(most: usize, drawing: &Drawing, figure: &Declaration) -> Result<()> {
    let count = drawing.pictures().len();
    if count <= most {
        return Ok(());
    }
    let error = Error::option(format!("the block has {count} pictures, and can show {most}"));
    let hint = match most {
        1 => "add --sheet or --animate, or keep one picture, as with --step",
        _ => "show fewer steps, as with --each level, or add --sheet",
    };
    Err(figure.blame(error.with_hint(hint).about(&["each", "tilings", "hole", "order", "size"])))
}
