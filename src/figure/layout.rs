//! One attempt at laying a figure out, at one scale.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use super::Resources;
use super::marks::legend;
use crate::base::error::Result;
use crate::base::warning::Warning;
use crate::board::{self, Window};
use crate::graphics::color::Color;
use crate::graphics::geometry::{Point, Rect};
use crate::scene::{Anchor, Stroke, Text};
use crate::text::{Caption, DIGIT_HEIGHT, Line};

/// The cell for which themes state their line widths.
pub(super) const REFERENCE_CELL: f64 = 40.0;

/// The smallest type that reads well: 6 pt.
pub(super) const LEGIBLE_SIZE: f64 = 8.0;

#[derive(Clone)]
pub(super) struct Layout<'a> {
    pub resources: &'a Resources,
    /// The cell of the largest board.
    pub cell: f64,
    /// If set, smaller boards get larger cells, so that all are as large as one of this many.
    pub common_side: Option<u32>,
    /// The size of captions.
    pub em: f64,
    pub axis_em: f64,
    /// The size of tile numbers, before they shrink to fit their cells.
    pub number_size: SizeRule,
    /// The smallest em that reads well in the format of the picture.
    pub legible: f64,
    /// The pixels in a unit of the theme's line widths.
    pub weight: SizeRule,
    /// How far lines may reach past the edge of a board.
    pub margin: f64,
    /// Whether another panel of the sheet has uncovered cells, which no tile may look like.
    pub has_bare_cells: bool,
    /// On a sheet, the most levels that any of its boards has; otherwise 0.
    pub levels: u32,
    /// Whether the figure should show less, because its type was too small to read.
    pub abridged: bool,
    /// The device pixel; `None` for a drawing that is bound for print, which has no use for it.
    pub pixel: Option<f64>,
    /// Whether the picture will be made of pixels.
    pub is_raster: bool,
    /// Whether it will be the board of a game.
    pub is_game: bool,
    /// Shared with the layouts of mixed panels, which are clones of their sheet's.
    pub findings: Rc<Findings>,
}

/// What is noticed while a figure is laid out.
pub(super) struct Findings {
    pub smallest_type: Cell<f64>,
    pub thinnest_line: Cell<f64>,
    /// How many of the author's `--names` the current panel has a use for.
    pub names_used: Cell<usize>,
    /// What was not understood in the texts that were set.
    pub text_warnings: RefCell<Vec<Warning>>,
    /// If the panels of a sheet have one key to their tiles, its entries so far.
    pub shared_legend: RefCell<Option<Vec<legend::Entry>>>,
}

/// How a size of type or of lines depends on the size of the cells.
#[derive(Debug, Clone, Copy)]
pub(super) enum SizeRule {
    FollowsCell,
    AtMost(f64),
    Given(f64),
}

impl SizeRule {
    /// The size, where following the cell would make it `natural`.
    pub fn apply(self, natural: f64) -> f64 {
        match self {
            Self::FollowsCell => natural,
            Self::AtMost(most) => natural.min(most),
            Self::Given(size) => size,
        }
    }
}

/// The size of one board.
#[derive(Debug, Clone, Copy)]
pub(super) struct Scale {
    pub cell: f64,
    /// The cell size that gaps and corners follow; smaller than `cell` on a blown-up board.
    pub pen: f64,
    /// The pixels in a unit of the theme's line widths.
    weight: f64,
}

impl Scale {
    /// The top-left corner of `cell`, in a picture that starts at the top left of `shown`.
    #[inline]
    pub fn corner(self, cell: board::Cell, shown: Window) -> Point {
        let from = |index: u32, first: u32| (f64::from(index) - f64::from(first)) * self.cell;
        Point::new(from(cell.col, shown.col), from(cell.row, shown.row))
    }

    pub fn rect(self, part: Window, shown: Window) -> Rect {
        let top_left = self.corner(board::Cell::new(part.row, part.col), shown);
        Rect::new(top_left, f64::from(part.cols) * self.cell, f64::from(part.rows) * self.cell)
    }

    /// What a line of the theme's `width` comes to.
    pub fn line(self, width: f64) -> f64 {
        width * self.weight
    }
}

/// The nearest corner of a `pixel`, if there are pixels to keep to.
pub(super) fn snap(point: Point, pixel: Option<f64>) -> Point {
    let round = |length: f64| pixel.map_or(length, |pixel| (length / pixel).round() * pixel);
    Point::new(round(point.x), round(point.y))
}

impl Layout<'_> {
    pub fn scale(&self, window: Window) -> Scale {
        let Some(side) = self.common_side else { return self.scale_of_cell(self.cell) };
        let length = self.cell * f64::from(side);
        let cell = length / f64::from(window.rows.max(window.cols));
        Scale { cell, ..self.scale_of_cell(cell.min(length / 8.0)) }
    }

    /// Lines are thinner on small cells, but more slowly than the cells are smaller.
    pub fn scale_of_cell(&self, cell: f64) -> Scale {
        let ratio = cell / REFERENCE_CELL;
        // Square roots give the same bits on every platform, which `powf` does not.
        let weight = self.weight.apply(ratio.sqrt() * ratio.max(1.0).sqrt().sqrt());
        Scale { cell, pen: cell, weight }
    }

    /// The width of a line that goes with text, such as a tick or an edge of a tree.
    pub fn hairline(&self, type_size: f64) -> f64 {
        match self.weight {
            SizeRule::FollowsCell => type_size / 15.0,
            SizeRule::AtMost(weight) | SizeRule::Given(weight) => weight,
        }
    }

    /// The device pixel, if `cell` is a whole number of them, so that edges can be crisp.
    pub fn pixel_for(&self, cell: f64) -> Option<f64> {
        self.pixel.filter(|pixel| {
            let pixels = cell / pixel;
            pixels > 0.5 && (pixels - pixels.round()).abs() < 1e-6
        })
    }

    /// The nearest point that keeps a board placed there crisp.
    pub fn snap(&self, point: Point) -> Point {
        snap(point, self.pixel_for(self.cell))
    }

    pub fn stroke(&self, color: Color, width: f64) -> Stroke {
        self.findings.thinnest_line.update(|thinnest| thinnest.min(width));
        Stroke::solid(color, width)
    }

    pub fn note_type(&self, size: f64) {
        self.findings.smallest_type.update(|smallest| smallest.min(size));
    }

    pub fn note_names(&self, used: usize) {
        self.findings.names_used.update(|most| most.max(used));
    }

    /// `caption`, wrapped to `width` ems. What it does not understand is warned of.
    pub fn lines(&self, caption: &Caption, width: f64) -> Result<Vec<Line>> {
        self.findings.text_warnings.borrow_mut().extend_from_slice(&caption.warnings);
        self.resources.fonts.caption(caption, width)
    }

    /// One line, which may hold mathematics.
    pub fn formula(&self, source: &str) -> Result<Line> {
        let caption = Caption::parse(&source.replace('\n', " "), &|_| None)?;
        Ok(self.lines(&caption, f64::INFINITY)?.pop().unwrap_or_default())
    }

    /// Text in the theme's ink, with the `anchor` of its baseline at `at`.
    pub fn text(
        &self,
        role: &'static str,
        line: Line,
        size: f64,
        at: Point,
        anchor: Anchor,
    ) -> Text {
        self.note_type(size);
        let before = match anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => line.ink.centre().x,
            Anchor::End => line.advance,
        };
        let origin = Point::new(at.x - before * size, at.y);
        Text { role, line: Arc::new(line), origin, anchor, size, color: self.resources.look.ink }
    }

    /// The same, with the middle of a digit's height at `at`.
    pub fn level_text(
        &self,
        role: &'static str,
        line: Line,
        size: f64,
        at: Point,
        anchor: Anchor,
    ) -> Text {
        self.text(role, line, size, at + Point::new(0.0, size * DIGIT_HEIGHT / 2.0), anchor)
    }
}
