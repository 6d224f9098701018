//! From strings to positioned glyphs.

mod caption;
mod compound;
mod digits;
mod face;
mod formula;
pub(crate) mod html;
mod line;
mod math;
mod mathml;
pub(crate) mod placeholder;
mod plain;
mod symbols;
mod system;
#[cfg(test)]
mod tests;
pub(crate) mod tex;
mod words;
mod wrap;

use std::path::Path;
use std::sync::{Arc, OnceLock};

pub(crate) use self::caption::Caption;
use self::digits::Digits;
use self::face::Face;
pub(crate) use self::line::{Compound, Glyph, Line, MathSize, Script, Span, Stack, Typeface};
use self::math::{atoms, script_of};
use self::words::Setter;
use crate::base::error::Result;

/// The height of a digit of the embedded font, in ems. [`Fonts::number`] keeps to it in any font.
pub(crate) const DIGIT_HEIGHT: f64 = 0.61;

/// Book fonts are larger for their size than the embedded one. At this scale the digits of
/// Computer Modern and Times are as high and as wide as its digits, so TikZ sets them at it.
pub(crate) const TEX_FONT_SCALE: f64 = 0.93;

/// The monospaced font is set at this share of the size, so that its small letters are as high as
/// those beside it, and two of its letters about as wide as a Chinese character.
const MONOSPACED_SCALE: f64 = 0.84;

/// The width of a monospaced letter, in ems.
pub(crate) const MONOSPACED_ADVANCE: f64 = MONOSPACED_SCALE * 1233.0 / 2048.0;

/// The fonts of one job. Shared between threads.
pub(crate) struct Fonts {
    user: Option<Arc<Face>>,
    digits: OnceLock<Digits>,
}

impl Fonts {
    /// The user's font first, if any; then the embedded one; then the system's.
    pub fn new(user_font: Option<&Path>) -> Result<Self> {
        let user = user_font.map(Face::open).transpose()?.map(Arc::new);
        Ok(Self { user, digits: OnceLock::new() })
    }

    /// Like [`Self::new`], with the user's font in memory.
    pub fn of_bytes(font: &Arc<[u8]>) -> Result<Self> {
        Ok(Self { user: Some(Arc::new(Face::of_bytes(font)?)), ..Self::new(None)? })
    }

    /// A number in lining, tabular digits. Fast: no shaping.
    pub fn number(&self, number: u64) -> Line {
        let load = || self.user.as_deref().and_then(Digits::of).unwrap_or_else(Digits::embedded);
        self.digits.get_or_init(load).set(number)
    }

    /// One line in which nothing is markup.
    pub fn literal(&self, text: &str) -> Result<Line> {
        self.literal_in(Typeface::Roman, text)
    }

    pub fn literal_in(&self, typeface: Typeface, text: &str) -> Result<Line> {
        let text = caption::printing_characters(text).replace('\n', " ");
        let setter = Setter::new(self.user.as_ref(), &text);
        wrap::set_line(&setter, vec![Span { typeface, ..Span::words(text) }])
    }

    /// A caption, wrapped to `width` ems, which may be infinite.
    pub fn caption(&self, caption: &Caption, width: f64) -> Result<Vec<Line>> {
        let setter = Setter::new(self.user.as_ref(), &caption.plain());
        let mut lines = Vec::new();
        for paragraph in &caption.paragraphs {
            lines.extend(wrap::wrap(&setter, paragraph, width)?);
        }
        Ok(lines)
    }
}
