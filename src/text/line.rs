//! Text that has been set. All lengths are in ems, from the left end of the baseline, y down.

use std::sync::Arc;

use crate::geometry::{Path, Point, Rect};

/// One line, as its string for formats that set text themselves, and as its glyphs.
#[derive(Debug, Clone, Default)]
pub(crate) struct Line {
    pub spans: Vec<Span>,
    /// Only the glyphs that have ink.
    pub glyphs: Vec<PlacedGlyph>,
    pub advance: f64,
    /// The tight box around the ink.
    pub ink: Rect,
}

/// A stretch of users' text in one style, unescaped.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Span {
    pub text: String,
    pub math: bool,
    pub script: Script,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Script {
    Base,
    Super,
    Sub,
}

#[derive(Debug, Clone)]
pub(crate) struct PlacedGlyph {
    pub glyph: Arc<Glyph>,
    pub offset: Point,
    /// Below 1 in scripts.
    pub scale: f64,
}

#[derive(Debug)]
pub(crate) struct Glyph {
    /// The same for the same outline, in every run.
    pub id: u64,
    pub outline: Path,
}
