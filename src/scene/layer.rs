//! Drawing that is too large to store, and is replayed on demand.

use std::any::Any;
use std::ops::{Add, Range};

use super::Canvas;
use crate::graphics::geometry::{Point, Rect};

/// How a layer should break its drawing into shapes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    /// One shape for each object, with the data that identifies it.
    Separate,
    /// The same, with all the data that an interactive page shows.
    Annotated,
    /// Merged paths and shared symbols.
    Compact,
}

/// The part of a scene that is wanted. Drawing may spill over it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct View {
    pub area: Rect,
    pub detail: Detail,
}

/// An upper estimate of a whole drawing, known without making it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Cost {
    /// Shapes and symbol placements, counted each time that they are shown.
    pub shapes: u64,
    /// Path segments, counted once for each symbol.
    pub segments: u64,
    pub texts: u64,
    pub glyphs: u64,
}

impl Cost {
    /// Shapes and glyphs: all that is painted one by one.
    pub fn drawn(self) -> u64 {
        self.shapes.saturating_add(self.glyphs)
    }

    pub fn times(self, count: u64) -> Self {
        let [shapes, segments, texts, glyphs] =
            [self.shapes, self.segments, self.texts, self.glyphs]
                .map(|each| each.saturating_mul(count));
        Self { shapes, segments, texts, glyphs }
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            shapes: self.shapes.saturating_add(other.shapes),
            segments: self.segments.saturating_add(other.segments),
            texts: self.texts.saturating_add(other.texts),
            glyphs: self.glyphs.saturating_add(other.glyphs),
        }
    }
}

/// Drawing that can be asked for any rectangle of itself, in time that follows the rectangle.
pub(crate) trait Layer: Any + Send + Sync {
    fn draw(&self, canvas: &mut dyn Canvas, view: View);

    /// A box around everything drawn.
    fn bounds(&self) -> Rect;

    fn cost(&self, detail: Detail) -> Cost;

    /// The layer that this one only adds to, if any.
    fn core(&self) -> Option<&dyn Layer> {
        None
    }

    /// The layer as repeating stamps, if it can be seen so.
    fn lattice(&self) -> Option<&dyn Lattice> {
        None
    }
}

/// A layer seen as equal square stamps, one around each point of a square grid.
///
/// Drawn with [`Detail::Separate`], two points with the same key have the same picture up to
/// half a pitch away, and half a device pixel more. The outermost stamps reach past the
/// layer's bounds, where it draws nothing. The layer draws no text that is not in its keys.
pub(crate) trait Lattice: Sync {
    /// The first point, in the layer's coordinates.
    fn origin(&self) -> Point;

    /// The distance between points.
    fn pitch(&self) -> f64;

    /// If the lines are whole pixels wide, so that they are crisp once each point is put between
    /// pixels: how far right and down of the points the main lines are drawn.
    fn lean(&self) -> Option<f64> {
        None
    }

    /// The number of points down and across.
    fn points(&self) -> (u32, u32);

    /// Gives `visit` each of `rows` in turn, with the keys of its points `cols`.
    fn keys(&self, rows: Range<u32>, cols: Range<u32>, visit: &mut dyn FnMut(u32, &[u128]));
}
