//! The sizes that a figure has unless told otherwise: its cell, its type and its margin.

use std::rc::Rc;

use super::type_and_lines::{UsualSizes, given_weight};
use crate::base::error::Result;
use crate::board::Window;
use crate::figure::Page;
use crate::figure::board::LABEL_FILL;
use crate::figure::layout::{Findings, LEGIBLE_SIZE, Layout, REFERENCE_CELL, SizeRule};
use crate::graphics::units::Unit;
use crate::spec::{Key, Labels, Spec};
use crate::style::ColorBy;

/// The board of eight default cells, to which type and margins are fitted.
pub const REFERENCE_SIDE: f64 = 8.0 * REFERENCE_CELL;

/// How a kind of figure is sized, where it differs from a plain board.
#[derive(Clone, Copy)]
pub struct Sizing {
    /// The default cell, by the side of the board.
    pub cell: Option<fn(u32) -> f64>,
    /// About how many cells make up the width.
    pub cells_across: Option<f64>,
    /// The side at which a board of a given side is drawn.
    pub side: fn(u32) -> u32,
    /// The length to which type is fitted, by the cell and that side.
    pub measure: Option<fn(f64, u32) -> f64>,
    pub stretch: Stretch,
    /// Whether the figure can show less when its type would be too small.
    pub can_abridge: bool,
}

/// When smaller boards are blown up to the size of the largest.
#[derive(Clone, Copy)]
pub enum Stretch {
    Never,
    InSeries,
    /// For a sketch, which has the same size for any board. Among mixed panels its cells are as
    /// large as the others', and this tells how many it has along a given side.
    Always(fn(&Spec, u32) -> u32),
}

impl Sizing {
    pub const BOARD: Self = Self {
        cell: None,
        cells_across: None,
        side: |side| side,
        measure: None,
        stretch: Stretch::InSeries,
        can_abridge: false,
    };
}

/// The default cell of a board of `side` that stands alone.
pub fn usual_cell(side: u32) -> f64 {
    match side {
        0..=8 => REFERENCE_CELL,
        9..=16 => 32.0,
        17..=32 => 24.0,
        33..=64 => 12.0,
        65..=128 => 8.0,
        129..=512 => 6.0,
        513..=2048 => 4.0,
        2049..=8192 => 2.0,
        _ => 1.0,
    }
}

/// The boards that are seen together, on one sheet or in one animation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct BoardSizes {
    longest_side: u32,
    /// The side to which type and margins are fitted: for a thin strip, far less than its length.
    apparent_side: u32,
    /// Whether they are 2^k boards of several sizes, which look best blown up to one size.
    is_series: bool,
}

impl BoardSizes {
    /// The same boards, all with cells of one size.
    pub fn at_one_scale(self) -> Self {
        Self { is_series: false, ..self }
    }

    pub fn of(windows: impl Iterator<Item = Window> + Clone) -> Self {
        let sides = || windows.clone().map(|window| window.rows.max(window.cols));
        let apparent =
            |Window { rows, cols, .. }| rows.max(cols).min(rows.min(cols).saturating_mul(4));
        let squares = windows
            .clone()
            .all(|window| window.rows == window.cols && window.rows.is_power_of_two());
        Self {
            longest_side: sides().max().unwrap_or(1),
            apparent_side: windows.clone().map(apparent).max().unwrap_or(1),
            is_series: squares && sides().min() != sides().max(),
        }
    }
}

impl<'a> Page<'a> {
    /// The unit of the size that the user gave.
    pub(super) fn unit(&self) -> Unit {
        let spec = &self.resources.spec;
        spec.width.or(spec.cell).map_or(Unit::Pixel, |length| length.unit)
    }

    /// Whether any size was given in a physical unit.
    pub(super) fn is_for_paper(&self) -> bool {
        let spec = &self.resources.spec;
        let sizes = [spec.width, spec.cell, spec.font_size, spec.line_width];
        sizes.into_iter().flatten().any(|length| length.unit != Unit::Pixel)
    }

    /// A first guess at how many cells make up the width.
    pub(super) fn cells_across(&self) -> f64 {
        let least = if self.sizes.is_series { self.sizes.longest_side } else { 0 };
        let sizing = self.resources.spec.figure.descriptor().sizing;
        sizing.cells_across.unwrap_or(self.panels[0].window.cols.max(least).into())
    }

    pub(super) fn default_cell(&self) -> Result<f64> {
        let (resources, side, last) =
            (self.resources, self.sizes.longest_side, &self.panels[self.panels.len() - 1]);
        let (figure, cell) = (resources.spec.figure.descriptor(), usual_cell(side));
        let cell = match figure.sizing.cell {
            Some(own) if !figure.reads(&resources.spec, Key::Labels) => return Ok(own(side)),
            Some(own) => own(side),
            None if self.panels.len() > 1 => {
                cell.min((REFERENCE_SIDE / f64::from(side)).floor().max(5.0))
            }
            None => cell,
        };
        if matches!(resources.spec.labels, Labels::Tile | Labels::Cell)
            && let Some(set) = resources.label_set(&last.tiling, &last.faults)?
        {
            // Labels that were asked for get room to be read.
            let given = resources.spec.font_size.map(|size| size.pixels() / self.font_scale);
            let size = given.unwrap_or(1.25 * LEGIBLE_SIZE);
            let needed =
                (size / resources.look.label_size).max(size * set.extent.x / LABEL_FILL / 0.88);
            return Ok(cell.max(needed.ceil().min(8.0 * REFERENCE_CELL)));
        }
        Ok(cell)
    }

    /// With a given width, the margin does not depend on `em`.
    pub(super) fn margin(&self, em: f64) -> f64 {
        let (spec, look) = (&self.resources.spec, &self.resources.look);
        let frame =
            given_weight(spec, look).map_or(0.0, |weight| (weight * look.frame.width).ceil());
        match (spec.margin, spec.width) {
            (Some(margin), _) => margin.pixels(),
            (None, Some(width)) => {
                let (width, share) =
                    (width.pixels(), if width.unit == Unit::Pixel { 0.44 } else { 0.22 });
                (share * width.sqrt()).max(width / 150.0).round().max(frame).min(width / 8.0)
            }
            (None, None) => (em / 2.25).round().max(frame.min((4.0 * em).round())),
        }
    }

    /// A fresh layout, with type and margin to suit `cell`.
    pub(super) fn layout(&self, cell: f64, abridged: bool) -> Layout<'a> {
        let (resources, spec) = (self.resources, &self.resources.spec);
        let sizing = spec.figure.descriptor().sizing;
        let side = (sizing.side)(self.sizes.longest_side);
        let length = cell * f64::from(side);
        let apparent = cell * f64::from(self.sizes.apparent_side.max(8));
        let measure = sizing.measure.map_or(apparent, |measure| measure(cell, side));
        let (look, width) = (&resources.look, spec.width.map(|width| width.pixels()));
        let usual = match self.unit() {
            Unit::Pixel => UsualSizes::on_screen(measure / REFERENCE_SIDE),
            _ => UsualSizes::on_paper(width.unwrap_or(length), look),
        };
        let (em, axis_em, number_size) = match spec.font_size {
            Some(size) => {
                let em = size.pixels() / self.font_scale;
                (em, em, SizeRule::Given(em))
            }
            None => {
                // In a given width, type gives way to small boards, but on paper only at the last.
                let most = match (width, self.unit()) {
                    (None, _) => f64::MAX,
                    (_, Unit::Pixel) => (measure / 6.0).min(length / 3.0),
                    _ => (measure / 3.0).min(length / 1.5),
                };
                let em = (look.text_size * usual.em).min(most);
                (em, em * usual.axis_share, usual.numbers)
            }
        };
        // Rounding to pixels would change a width that was given.
        let is_for_screen = self.unit() == Unit::Pixel && spec.line_width.is_none();
        let stretch = match sizing.stretch {
            Stretch::Never => false,
            Stretch::InSeries => self.sizes.is_series,
            Stretch::Always(_) => true,
        };
        let by_level = self.panels.iter().filter(|panel| {
            panel.own.as_ref().map_or(look, |own| &own.resources.look).color_by == ColorBy::Level
        });
        let orders = by_level.filter_map(|panel| Some(panel.tiling.recursion()?.order));
        Layout {
            resources,
            cell,
            common_side: (stretch && spec.cell.is_none()).then_some(side),
            em,
            axis_em,
            number_size,
            legible: LEGIBLE_SIZE / if self.is_for_paper() { self.font_scale } else { 1.0 },
            weight: given_weight(spec, look).map_or(usual.weight, SizeRule::Given),
            margin: self.margin(usual.em),
            has_bare_cells: false,
            levels: orders.max().filter(|_| self.panels.len() > 1).unwrap_or(0),
            abridged,
            pixel: (self.is_raster || is_for_screen).then_some(resources.pixel),
            is_raster: self.is_raster,
            is_game: self.is_game,
            findings: Rc::new(Findings {
                smallest_type: f64::MAX.into(),
                thinnest_line: f64::MAX.into(),
                names_used: 0.into(),
                text_warnings: Default::default(),
                shared_legend: Default::default(),
            }),
        }
    }
}
