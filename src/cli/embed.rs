//! A figure inside a document, where the caption is the document's own text.

use super::console::Console;
use super::declaration::Declaration;
use crate::api::Drawing;
use crate::api::web::caption_html;
use crate::base::error::Result;
use crate::base::keyword::keywords;
use crate::graphics::Format;
use crate::spec::Key;

/// Word and its like show a PNG at its own resolution, and may print it.
const OFFICE_DPI: f64 = 300.0;

keywords! {
    /// How a document shows a series: playing, side by side, or as a picture for each step.
    pub(super) enum Series(msg!("way to show steps")) {
        Animation = "animation",
        Sheet = "sheet",
        Apart = "apart",
    }
}

/// `figure` for a document that decides the format and the form of a series.
pub(super) fn drawing(figure: &Declaration, format: Format, series: Series) -> Result<Drawing> {
    let mut figure = figure.clone();
    let spec = &mut figure.spec;
    let is_sheet = spec.is_sheet() || !spec.panels.is_empty();
    let is_series = spec.each.is_some()
        && spec.steps.as_ref().is_none_or(|it| it.only().is_none())
        && !is_sheet;
    spec.animate = (spec.animate || is_series) && series != Series::Apart;
    spec.format = None;
    // A block serves every output, so a key that only another output heeds is no mistake.
    spec.given.retain(|key| {
        ![Key::Animate, Key::Delay, Key::Dpi, Key::Format, Key::SvgLayout].contains(key)
    });
    if format == Format::Png {
        spec.dpi.get_or_insert(OFFICE_DPI);
    }
    let drawing = Drawing::new(figure)?;
    if series == Series::Sheet { drawing.still() } else { Ok(drawing) }
}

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
        Ok(Self { alt: drawing.alt()?, caption: caption_html(&drawing.caption()?) })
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
