//! A figure inside a document, where the caption is the document's own text.

use super::console::Console;
use super::declaration::Declaration;
use crate::api::Drawing;
use crate::base::error::Result;
use crate::base::warning::{Warning, WarningKind};
use crate::graphics::Format;
use crate::spec::Key;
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
            console.tell(figure, &[], &caption.warnings);
            Ok(Self { alt, caption: caption.html() })
        };
        describe().map_err(|error| figure.blame(error))
    }
}

/// The warnings for those of `keys` that a block gives, although its document decides them.
pub(super) fn unused(figure: &Declaration, keys: &[Key]) -> Vec<Warning> {
    let given = keys.iter().filter(|&&key| figure.settings.get(key).is_some());
    let message = |key| msg!("{key} is not used in a block, since the document decides it", key);
    given.map(|key| Warning::new(WarningKind::NoEffect, message(key))).collect()
}

/// Refuses a drawing of more than `most` pictures.
pub(super) fn require_at_most(most: usize, drawing: &Drawing, figure: &Declaration) -> Result<()> {
    let count = drawing.pictures().len();
    if count <= most {
        return Ok(());
    }
    let error = error!(InvalidOption, "the block has {count} pictures, and can show {most}",
        count, most;
        about: [Key::Each, Key::Tilings, Key::Hole, Key::Order, Key::Size]);
    Err(figure.blame(error.with_hint(match most {
        1 => msg!("add {--sheet=true} or {--animate=true}, or keep one picture, as with {--step}"),
        _ => msg!("show fewer steps, as with {--each=level}, or add {--sheet=true}"),
    })))
}
