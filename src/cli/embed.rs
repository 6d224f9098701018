//! A figure inside a document, where the caption is the document's own text.

use super::declaration::Declaration;
use crate::base::error::Result;
use crate::graphics::Format;
use crate::text::Caption;

/// What a document puts around the picture.
pub(super) struct Words {
    /// Plain text, on one line.
    pub alt: String,
    /// HTML on one line, with MathML for the mathematics; empty without a caption.
    pub caption: String,
}

impl Words {
    pub fn of(figure: &Declaration) -> Result<Self> {
        let job = figure.job()?;
        let describe = || {
            let output = job.single_output(Format::Svg)?;
            let alt = job.description(&output)?.replace(char::is_control, " ");
            Ok(Self {
                alt,
                caption: job.caption()?.as_ref().map(Caption::html).unwrap_or_default(),
            })
        };
        describe().map_err(|error| figure.blame(error))
    }
}
