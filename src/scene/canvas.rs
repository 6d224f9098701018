//! The few drawing primitives that every format understands.

use std::sync::Arc;

use crate::graphics::color::Color;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::text::Line;

/// A line with butt caps and mitred joins.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Stroke {
    pub color: Color,
    pub width: f64,
    pub dash: Option<Dash>,
}

impl Stroke {
    pub fn solid(color: Color, width: f64) -> Self {
        Self { color, width, dash: None }
    }
}

/// A dash pattern, which starts afresh on each subpath.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Dash {
    pub on: f64,
    pub off: f64,
    /// How far into the pattern a subpath starts; never negative.
    pub phase: f64,
}

/// How a path is painted: the fill first, then the stroke.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Paint {
    /// What the path is, in lower-case words, for formats that name their styles.
    pub role: &'static str,
    pub fill: Option<Color>,
    pub stroke: Option<Stroke>,
}

impl Paint {
    pub fn fill(role: &'static str, color: Color) -> Self {
        Self { role, fill: Some(color), stroke: None }
    }

    pub fn stroke(role: &'static str, stroke: Stroke) -> Self {
        Self { role, fill: None, stroke: Some(stroke) }
    }
}

/// Facts about a shape, such as `("tile", "7")`. The values may be users' text.
pub(crate) type Data<'a> = &'a [(&'static str, &'a str)];

/// Which point of a line of text stays put when a format sets it in another font.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

/// One line of text, in place.
#[derive(Debug, Clone)]
pub(crate) struct Text {
    /// What the text is, in lower-case words, for formats that name their styles.
    pub role: &'static str,
    pub line: Arc<Line>,
    /// The left end of the baseline, whatever the anchor.
    pub origin: Point,
    pub anchor: Anchor,
    /// The em, in pixels.
    pub size: f64,
    pub color: Color,
}

impl Text {
    /// The box around the ink.
    pub fn bounds(&self) -> Rect {
        self.line.ink.scaled(self.size, self.origin)
    }
}

/// Drawing that belongs together.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) struct Group {
    /// Lower-case words, or empty.
    pub name: &'static str,
    /// Where the group's own origin lies.
    pub offset: Point,
    /// In the group's own coordinates.
    pub clip: Option<Rect>,
    /// The stroke that most shapes inside have, so that a format can state it once.
    /// Each shape's paint is complete without it.
    pub common_stroke: Option<Stroke>,
}

/// What a figure draws on; each format is one. A canvas that writes keeps its first error.
pub(crate) trait Canvas {
    fn shape(&mut self, path: &Path, paint: &Paint, data: Data<'_>);

    fn text(&mut self, text: &Text);

    fn begin_group(&mut self, group: &Group);

    fn end_group(&mut self);

    /// Places a symbol. Within a scene, one `id` always has one drawing, which `draw` gives on
    /// demand, lies inside `bounds` before it is moved to `at`, and may place other symbols.
    /// The value of `id` must not reach the output. Only [`super::Detail::Compact`] has symbols,
    /// so a canvas that never asks for that detail leaves this out.
    fn symbol(&mut self, _id: u64, _bounds: Rect, _at: Point, _draw: &dyn Fn(&mut dyn Canvas)) {
        unreachable!("this canvas never asks for compact detail");
    }
}
