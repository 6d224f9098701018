//! The sizes that a figure has unless told otherwise: its cell, its type and its margin.

use std::cell::Cell;

use super::board::LABEL_FILL;
use super::layout::{LEGIBLE_SIZE, Layout, REFERENCE_CELL};
use super::{Page, tree};
use crate::base::error::Result;
use crate::board::Window;
use crate::graphics::geometry::POINTS_PER_PIXEL;
use crate::graphics::units::Unit;
use crate::spec::{FigureKind, Labels};

/// The board of eight default cells, to which type and margins are fitted.
const REFERENCE_SIDE: f64 = 8.0 * REFERENCE_CELL;

/// Captions beside that board: on a screen, and 10 pt in print. They never go under 9 pt unless
/// a given width forces them.
const SCREEN_EM: f64 = 18.0;
const PRINT_EM: f64 = 10.0 / POINTS_PER_PIXEL;
const LEAST_EM: f64 = 9.0 / POINTS_PER_PIXEL;

/// The boards that are seen together, on one sheet or in one animation.
#[derive(Debug, Clone, Copy)]
pub(crate) struct BoardSizes {
    longest_side: u32,
    /// The side by which type and margins go: for a thin strip, far less than its length.
    felt_side: u32,
    /// Whether they are 2^k boards of several sizes, which look best blown up to one size.
    is_series: bool,
}

impl BoardSizes {
    pub fn of(windows: impl Iterator<Item = Window> + Clone) -> Self {
        let sides = || windows.clone().map(|window| window.rows.max(window.cols));
        let felt = |Window { rows, cols, .. }| rows.max(cols).min(rows.min(cols).saturating_mul(4));
        let squares = windows
            .clone()
            .all(|window| window.rows == window.cols && window.rows.is_power_of_two());
        Self {
            longest_side: sides().max().unwrap_or(1),
            felt_side: windows.clone().map(felt).max().unwrap_or(1),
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

    /// A first guess at how many cells make up the width.
    pub(super) fn cells_across(&self) -> f64 {
        match self.resources.spec.figure {
            FigureKind::Tree | FigureKind::Pieces => 16.0,
            _ => self.panels[0]
                .window
                .cols
                .max(if self.sizes.is_series { self.sizes.longest_side } else { 0 })
                .into(),
        }
    }

    pub(super) fn default_cell(&self) -> Result<f64> {
        let (resources, side, last) =
            (self.resources, self.sizes.longest_side, &self.panels[self.panels.len() - 1]);
        let cell: f64 = match side {
            0..=8 => REFERENCE_CELL,
            9..=16 => 32.0,
            17..=32 => 24.0,
            33..=64 => 12.0,
            65..=128 => 8.0,
            129..=512 => 6.0,
            513..=2048 => 4.0,
            2049..=8192 => 2.0,
            _ => 1.0,
        };
        let filling = REFERENCE_SIDE / f64::from(side);
        let cell = match resources.spec.figure {
            FigureKind::Pieces => return Ok(REFERENCE_CELL),
            FigureKind::Tree => return Ok(tree::default_cell(side.ilog2())),
            FigureKind::Split => return Ok(filling),
            FigureKind::Induction => filling.max(cell.min(5.0)),
            _ if self.panels.len() > 1 => cell.min(filling.floor().max(5.0)),
            _ => cell,
        };
        if matches!(resources.spec.labels, Labels::Tile | Labels::Cell)
            && let Some(set) = resources.label_set(&last.tiling, &last.faults)?
        {
            // Labels that were asked for get room to be read.
            let size = 1.25 * LEGIBLE_SIZE;
            let needed =
                (size / resources.look.label_size).max(size * set.extent.x / LABEL_FILL / 0.88);
            return Ok(cell.max(needed.ceil().min(8.0 * REFERENCE_CELL)));
        }
        Ok(cell)
    }

    /// With a given width, the margin does not depend on `em`.
    pub(super) fn margin(&self, em: f64) -> f64 {
        let spec = &self.resources.spec;
        match (spec.margin, spec.width) {
            (Some(margin), _) => margin.pixels(),
            (None, Some(width)) => {
                let (width, share) =
                    (width.pixels(), if width.unit == Unit::Pixel { 0.44 } else { 0.22 });
                (share * width.sqrt()).max(width / 150.0).round().min(width / 8.0)
            }
            (None, None) => (em / 2.25).round(),
        }
    }

    /// A fresh layout, with type and margin to suit `cell`.
    pub(super) fn layout(&self, cell: f64, tree_depth: u32) -> Layout<'a> {
        let (resources, spec) = (self.resources, &self.resources.spec);
        let side = match spec.figure {
            FigureKind::Pieces => 2,
            FigureKind::Tree => self.sizes.longest_side.min(32),
            _ => self.sizes.longest_side,
        };
        let length = cell * f64::from(side);
        let is_proof = matches!(spec.figure, FigureKind::Split | FigureKind::Induction);
        let measure = match spec.figure {
            FigureKind::Tree => 2.0 * length.max(4.0 * cell),
            _ if is_proof => length,
            FigureKind::Pieces => 8.0 * cell,
            _ => cell * f64::from(self.sizes.felt_side.max(8)),
        };
        let ratio = measure / REFERENCE_SIDE;
        let em = if self.unit() == Unit::Pixel { SCREEN_EM } else { PRINT_EM };
        let mut em = (em * ratio.sqrt()).max(em * ratio / 3.0).max(LEAST_EM);
        if spec.width.is_some() {
            em = em.min(measure / 6.0).min(length / 3.0);
        }
        let stretch = is_proof || self.sizes.is_series;
        Layout {
            resources,
            cell,
            common_side: (stretch && spec.cell.is_none() && spec.figure != FigureKind::Tree)
                .then_some(side),
            em,
            margin: self.margin(em),
            tree_depth,
            pixel: (self.is_raster || self.unit() == Unit::Pixel).then_some(resources.pixel),
            smallest_type: Cell::new(f64::MAX),
            thinnest_line: Cell::new(f64::MAX),
        }
    }
}
