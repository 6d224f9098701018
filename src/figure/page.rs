//! A whole picture: its scale, its caption and its margin.

use std::cell::Cell;

use super::block::Block;
use super::board::LABEL_FILL;
use super::sketch::{LEGIBLE_SIZE, REFERENCE_CELL, Sketch};
use super::{Panel, Place, Studio, describe, sheet, tree};
use crate::board::Region;
use crate::error::{Error, Result};
use crate::geometry::{POINTS_PER_PIXEL, Point};
use crate::scene::Scene;
use crate::spec::{Figure, Labels};
use crate::units::Unit;

/// The board of eight default cells, to which type and margins are fitted.
const REFERENCE_SIDE: f64 = 8.0 * REFERENCE_CELL;

/// Captions beside that board: on a screen, and 10 pt in print. They never go under 9 pt unless
/// a given width forces them.
const SCREEN_EM: f64 = 18.0;
const PRINT_EM: f64 = 10.0 / POINTS_PER_PIXEL;
const LEAST_EM: f64 = 9.0 / POINTS_PER_PIXEL;

/// The thinnest line that a press holds, in points.
const LEAST_LINE: f64 = 0.25;

/// Renderers hold coordinates in 32-bit floats.
const MAX_SIDE: f64 = 1_000_000.0;

/// The boards that are seen together, on one sheet or in one animation.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Family {
    longest_side: u32,
    /// Whether they are 2^k boards of several sizes, which look best blown up to one size.
    is_series: bool,
}

impl Family {
    pub fn of(regions: impl Iterator<Item = Region> + Clone) -> Self {
        let sides = || regions.clone().map(|region| region.rows.max(region.cols));
        let squares = regions
            .clone()
            .all(|region| region.rows == region.cols && region.rows.is_power_of_two());
        Self {
            longest_side: sides().max().unwrap_or(1),
            is_series: squares && sides().min() != sides().max(),
        }
    }
}

/// What goes into one picture.
pub(crate) struct Page<'a> {
    pub studio: &'a Studio,
    pub panels: &'a [Panel],
    pub family: Family,
    /// The end of the series that a lone panel is in; all its pictures get the same canvas.
    pub last: Option<Place>,
}

struct Layout<'a> {
    sketch: Sketch<'a>,
    block: Block,
}

impl<'a> Page<'a> {
    /// The scene, on a canvas of at least `least_size`, and what the user should be warned of.
    pub fn scene(&self, least_size: Point) -> Result<(Scene, Vec<String>)> {
        let (studio, spec) = (self.studio, &self.studio.spec);
        let mut layout = self.fit(3)?;
        if spec.figure == Figure::Tree
            && spec.depth.is_none()
            && layout.sketch.smallest_type.get() < LEGIBLE_SIZE
        {
            layout = self.fit(2)?;
        }
        let Layout { sketch, block } = layout;
        // Whole pixels, unless the user's own lengths add up to something else.
        let whole = |length: f64| match sketch.pixel_for(sketch.cell) {
            Some(pixel) if block.bounds != block.focus || spec.margin.is_none() => {
                (length / pixel - 1e-6).ceil() * pixel
            }
            _ => length,
        };
        let natural = |length: f64| whole(length + 2.0 * sketch.margin);
        let width = spec
            .width
            .map_or(natural(block.bounds.width()), |width| width.pixels())
            .max(least_size.x);
        let height = natural(block.bounds.height()).max(least_size.y);
        if width.max(height) > MAX_SIDE {
            let cell = (sketch.cell * MAX_SIDE / width.max(height)).floor();
            return Err(Error::limit(format!("the figure would be {width:.0} × {height:.0} px, and a side may be {MAX_SIDE} at most"))
                .with_hint(match cell >= 1.0 {
                    true => format!("use --cell {cell} or less, or draw a part with --window"),
                    false => "give a --width, or draw a part with --window".to_owned(),
                }));
        }
        let offset = Point::new((width - block.bounds.width()) / 2.0, sketch.margin)
            - block.bounds.top_left();
        let ends = [&self.panels[0], &self.panels[self.panels.len() - 1]];
        let scene = Scene {
            width,
            height,
            unit: self.unit(),
            background: studio.look.background,
            title: describe::title(studio, ends[0])?,
            description: describe::description(studio, ends, self.panels.len())?,
            items: vec![block.into_group("", sketch.snap(offset))],
        };
        Ok((scene, self.warnings(&sketch)))
    }

    fn unit(&self) -> Unit {
        let spec = &self.studio.spec;
        spec.width.or(spec.cell).map_or(Unit::Pixel, |length| length.unit)
    }

    fn fit(&self, tree_depth: u32) -> Result<Layout<'a>> {
        let spec = &self.studio.spec;
        let Some(width) = spec.width.map(|width| width.pixels()) else {
            let cell = spec.cell.map_or_else(|| self.default_cell(), |cell| Ok(cell.pixels()))?;
            return self.layout(cell, tree_depth);
        };
        let room = width - 2.0 * self.margin(0.0);
        if room <= 0.0 {
            return Err(Error::option("the margins take up the whole width")
                .with_hint("give a larger --width or a smaller --margin"));
        }
        // The width grows with the cell, in a straight line for a bare board and nearly so otherwise.
        let (mut low, mut high) = (0.0, f64::INFINITY);
        let (mut cell, mut best) = (room / self.cells_across(), None);
        for round in 0..48 {
            let layout = self.layout(cell, tree_depth)?;
            let ratio = room / layout.block.bounds.width();
            if ratio >= 1.0 - 1e-9 {
                (low, best) = (cell, Some(layout));
            } else {
                high = cell;
            }
            if (1.0 - 1e-9..1.0 + 1e-5).contains(&ratio) || high - low < 1e-5 * low {
                break;
            }
            let guess = cell * ratio * if ratio < 1.0 { 1.0 - 5e-6 } else { 1.0 };
            cell = if high.is_infinite() || round < 12 && low < guess && guess < high {
                guess
            } else {
                (low + high) / 2.0
            };
        }
        let best = best.ok_or_else(|| {
            Error::option("the figure does not fit the width").with_hint("give a larger --width")
        })?;
        // On a screen, a slightly wider margin is a good price for crisp edges.
        let crisp = (best.sketch.cell / self.studio.pixel + 1e-6).floor() * self.studio.pixel;
        if self.unit() == Unit::Pixel && spec.margin.is_none() && crisp >= 0.96 * best.sketch.cell {
            let layout = self.layout(crisp, tree_depth)?;
            if layout.block.bounds.width() <= room + 1e-6 {
                return Ok(layout);
            }
        }
        Ok(best)
    }

    fn cells_across(&self) -> f64 {
        match self.studio.spec.figure {
            Figure::Tree | Figure::Pieces => 16.0,
            _ => self.panels[0]
                .region
                .cols
                .max(if self.family.is_series { self.family.longest_side } else { 0 })
                .into(),
        }
    }

    fn default_cell(&self) -> Result<f64> {
        let (studio, side, last) =
            (self.studio, self.family.longest_side, &self.panels[self.panels.len() - 1]);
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
        let cell = match studio.spec.figure {
            Figure::Pieces => return Ok(REFERENCE_CELL),
            Figure::Tree => return Ok(tree::default_cell(side.ilog2())),
            Figure::Split => return Ok(filling),
            Figure::Induction => filling.max(cell.min(5.0)),
            _ if self.panels.len() > 1 => cell.min(filling.floor().max(5.0)),
            _ => cell,
        };
        if matches!(studio.spec.labels, Labels::Tile | Labels::Cell)
            && let Some(set) = studio.label_set(&last.tiling, &last.faults)?
        {
            // Labels that were asked for get room to be read.
            let size = 1.25 * LEGIBLE_SIZE;
            let needed =
                (size / studio.look.label_size).max(size * set.extent.x / LABEL_FILL / 0.88);
            return Ok(cell.max(needed.ceil().min(8.0 * REFERENCE_CELL)));
        }
        Ok(cell)
    }

    fn margin(&self, em: f64) -> f64 {
        let spec = &self.studio.spec;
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

    fn layout(&self, cell: f64, tree_depth: u32) -> Result<Layout<'a>> {
        let (studio, spec) = (self.studio, &self.studio.spec);
        let side = match spec.figure {
            Figure::Pieces => 2,
            Figure::Tree => self.family.longest_side.min(32),
            _ => self.family.longest_side,
        };
        let length = cell * f64::from(side);
        let is_proof = matches!(spec.figure, Figure::Split | Figure::Induction);
        let measure = match spec.figure {
            Figure::Tree => 2.0 * length.max(4.0 * cell),
            _ if is_proof => length,
            _ => length.max(8.0 * cell),
        };
        let ratio = measure / REFERENCE_SIDE;
        let em = if self.unit() == Unit::Pixel { SCREEN_EM } else { PRINT_EM };
        let mut em = (em * ratio.sqrt()).max(em * ratio / 3.0).max(LEAST_EM);
        if spec.width.is_some() {
            em = em.min(measure / 6.0).min(length / 3.0);
        }
        let stretch = is_proof || self.family.is_series;
        let sketch = Sketch {
            studio,
            cell,
            common_side: (stretch && spec.cell.is_none() && spec.figure != Figure::Tree)
                .then_some(side),
            em,
            margin: self.margin(em),
            tree_depth,
            smallest_type: Cell::new(f64::MAX),
            thinnest_line: Cell::new(f64::MAX),
        };
        let mut block = sheet::arrange(&sketch, self.panels, self.last)?;
        if let Some(caption) = spec.caption.as_deref().filter(|caption| !caption.trim().is_empty())
        {
            let room = match spec.width {
                Some(_) => block.focus.width(),
                None => block.focus.width().max(16.0 * em),
            };
            let top = Point::new(block.focus.centre().x, block.bounds.bottom + 0.7 * em);
            sheet::caption(
                &mut block,
                &sketch,
                ("caption", caption),
                (self.panels[0].place, self.last),
                top,
                room,
            )?;
        }
        Ok(Layout { sketch, block })
    }

    fn warnings(&self, sketch: &Sketch<'_>) -> Vec<String> {
        let mut warnings: Vec<String> = self.studio.label_warning().into_iter().collect();
        if self.unit() == Unit::Pixel {
            return warnings;
        }
        let floor =
            |pixels: f64, steps: f64| (pixels * POINTS_PER_PIXEL * steps + 1e-6).floor() / steps;
        let (size, line) = (
            floor(sketch.smallest_type.get().min(1e6), 10.0),
            floor(sketch.thinnest_line.get().min(1e6), 100.0),
        );
        if size < LEGIBLE_SIZE * POINTS_PER_PIXEL {
            warnings.push(format!("the smallest type is {size} pt, under 6 pt; make the figure larger, or use fewer columns or labels"));
        }
        if line < LEAST_LINE {
            warnings.push(format!("the thinnest line is {line} pt, under {LEAST_LINE} pt; make the figure larger, or draw a part with --window"));
        }
        warnings
    }
}
