//! From strings to positioned glyphs.

mod line;

use std::path::Path;

pub(crate) use self::line::{Glyph, Line, PlacedGlyph, Script, Span};
use crate::error::Result;

/// The height of a digit of the embedded font, in ems.
pub(crate) const DIGIT_HEIGHT: f64 = 0.62;

/// The fonts of one job. Shared between threads.
#[derive(Debug)]
pub(crate) struct Fonts {}

impl Fonts {
    /// The user's font first, if any; then the embedded one; then the system's.
    pub fn new(_user_font: Option<&Path>) -> Result<Self> {
        todo!()
    }

    /// A number in lining, tabular digits. Fast: no shaping.
    pub fn number(&self, _number: u64) -> Line {
        todo!()
    }

    /// One line in which nothing is markup.
    pub fn literal(&self, _text: &str) -> Result<Line> {
        todo!()
    }

    /// A caption, wrapped to `width` ems, which may be infinite.
    pub fn caption(&self, _caption: &Caption, _width: f64) -> Result<Vec<Line>> {
        todo!()
    }
}

/// Text with a little mathematics, after its placeholders have been filled.
#[derive(Debug, Clone)]
pub(crate) struct Caption {}

impl Caption {
    /// `lookup` gives the value of a placeholder such as `{k}` or `{step:03}`, by its name.
    pub fn parse(_source: &str, _lookup: &dyn Fn(&str) -> Option<String>) -> Result<Self> {
        todo!()
    }

    /// The words for a title or alternative text.
    pub fn plain(&self) -> String {
        todo!()
    }
}
