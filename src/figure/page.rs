//! A whole picture: its scale, its caption and its margin.

use super::block::Block;
use super::caption::{LEAST_MEASURE, Legend};
use super::sketch::{LEGIBLE_SIZE, Sketch};
use super::{Family, Panel, Place, Studio, describe, sheet};
use crate::error::{Error, Result};
use crate::geometry::{POINTS_PER_PIXEL, Point};
use crate::scene::Scene;
use crate::spec::Figure;
use crate::units::Unit;

/// The thinnest line that a press holds, in points.
const LEAST_LINE: f64 = 0.25;

/// Renderers hold coordinates in 32-bit floats.
const MAX_SIDE: f64 = 1_000_000.0;

/// What goes into one picture.
pub(crate) struct Page<'a> {
    pub studio: &'a Studio,
    pub panels: &'a [Panel],
    pub family: Family,
    /// Whether the picture will be made of pixels.
    pub is_raster: bool,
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
            let message =
                format!("a side may be {MAX_SIDE} px at most, not {:.0}", width.max(height));
            return Err(Error::limit(message).with_hint(match cell >= 1.0 {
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

    /// The layout at the given or default cell, or the largest that fits the given width.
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
        // The width is in proportion to the cell for a bare board. Text bends that and makes it
        // jump, so bisection takes over where proportion does not home in.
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

    fn layout(&self, cell: f64, tree_depth: u32) -> Result<Layout<'a>> {
        let (spec, sketch) = (&self.studio.spec, self.sketch(cell, tree_depth));
        let mut block = sheet::arrange(&sketch, self.panels, self.last)?;
        if let Some(source) = spec.caption.as_deref().filter(|source| !source.trim().is_empty()) {
            let least = if spec.width.is_some() { 0.0 } else { LEAST_MEASURE * sketch.em };
            let (focus, place) = (block.focus, self.panels[0].place);
            let top = Point::new(focus.centre().x, block.bounds.bottom + 0.7 * sketch.em);
            let legend = Legend { role: "caption", source, place, last: self.last };
            legend.add(&mut block, &sketch, top, least.max(focus.width()))?;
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
            warnings.push(format!(
                "the smallest type is {size} pt, under 6 pt; make the figure larger, or use fewer \
                 columns or labels"
            ));
        }
        if line < LEAST_LINE {
            warnings.push(format!(
                "the thinnest line is {line} pt, under {LEAST_LINE} pt; make the figure \
                 larger, or draw a part with --window"
            ));
        }
        warnings
    }
}
