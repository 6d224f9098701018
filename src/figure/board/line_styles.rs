//! The lines of one board, fitted to the pixel grid when its cells are whole pixels, and
//! in a raster whenever there is room.

use crate::figure::layout::{Layout, REFERENCE_CELL, Scale};
use crate::graphics::color::Color;
use crate::graphics::geometry::Point;
use crate::scene::{Dash, Stroke};
use crate::style::LineStyle;

/// Below this many pixels to a cell, a one-pixel line would hide the colours.
const LEAST_OUTLINED_CELL: f64 = 5.0;

/// Cuts that lie deeper in the recursion than this look like those at this depth.
pub(super) const DEEPEST_CUT: u32 = 3;

#[derive(Debug, Clone, Copy)]
pub(in crate::figure) struct LineStyles {
    pub scale: Scale,
    /// The device pixel, if edges are to be crisp.
    pub pixel: Option<f64>,
    pub outline: Option<Stroke>,
    pub frame: Option<Stroke>,
    pub grid: Option<Stroke>,
    /// The first cut of the recursion.
    pub cut: Option<Stroke>,
    /// The cuts of the next levels, each lighter than the last.
    deeper_cuts: Option<[Stroke; DEEPEST_CUT as usize]>,
    /// Whether the grid goes on in the gaps between tiles.
    pub has_whole_grid: bool,
    pub inset: f64,
    pub radius: f64,
    /// The dashes of cuts repeat after this many cells.
    pub dash_cells: u32,
}

impl LineStyles {
    pub fn new(layout: &Layout<'_>, scale: Scale) -> Self {
        let (look, cell) = (&layout.resources.look, scale.cell);
        // The rasteriser moves each grid line to its nearest pixel if the lines are whole pixels.
        let is_snapped =
            |pixel: &f64| layout.is_raster && (cell / pixel).round() >= LEAST_OUTLINED_CELL;
        let pixel = layout.pixel_for(cell).or(layout.pixel.filter(is_snapped));
        let pixels = pixel.map_or(f64::MAX, |pixel| (cell / pixel).round());
        let mut styles = Self {
            scale,
            pixel,
            outline: None,
            frame: None,
            grid: None,
            cut: None,
            deeper_cuts: None,
            has_whole_grid: false,
            inset: 0.0,
            radius: 0.0,
            dash_cells: 1,
        };
        let stroke = |style: LineStyle, most: f64| -> Option<Stroke> {
            let color = style.color.filter(|_| style.width > 0.0)?;
            Some(Stroke::solid(color, styles.whole(scale.line(style.width).min(most))))
        };
        let roomy = pixels >= LEAST_OUTLINED_CELL;
        let outline = match stroke(look.outline, cell * 0.2) {
            outline if roomy => outline,
            // With no colours, the outlines are the whole picture.
            Some(outline) if look.palette.colors.is_empty() => {
                Some(Stroke { width: outline.width.min(cell / 4.0), ..outline })
            }
            _ => None,
        };
        let widest = match pixel {
            Some(_) => cell * 0.25,
            // A wider line would reach out of the stamps from which a raster is made.
            None if layout.is_raster => cell * 0.5,
            None => f64::MAX,
        };
        let frame = stroke(look.frame, widest).filter(|_| pixels >= 2.0);
        let grid = stroke(look.grid, cell * 0.1).filter(|_| pixels >= 4.0);
        let grid = grid.map(|grid| if look.grid_dotted { styles.dotted(grid) } else { grid });
        let cut = stroke(look.cut, widest);
        (styles.outline, styles.frame, styles.grid) = (outline, frame, grid);
        if roomy {
            if look.inset > 0.0 {
                styles.inset = styles.whole(2.0 * look.inset * scale.pen) / 2.0;
            }
            styles.radius = (look.radius * scale.pen).min(cell / 2.0 - styles.inset);
        }
        styles.cut = cut.map(|cut| styles.dashed(cut));
        styles.deeper_cuts = styles.cut.map(|first| {
            let width = styles.whole(0.6 * scale.line(look.cut.width).min(widest));
            let [thin, fine] = [1.0, 0.5].map(|share| Stroke {
                width,
                dash: first.dash.map(|dash| styles.shortened(dash, share)),
                ..first
            });
            let pale =
                if look.is_line_art() { fine.color } else { fine.color.mix(look.paper(), 0.4) };
            [thin, fine, Stroke { color: pale, ..fine }]
        });
        styles
    }

    /// Draws tiles in by at least `share` of a cell, if there is room, so that the grid shows.
    pub fn lift_tiles_off_grid(&mut self, share: f64) {
        self.has_whole_grid = true;
        if self.grid.is_some()
            && self.scale.cell > 2.0 * LEAST_OUTLINED_CELL * self.pixel.unwrap_or(0.0)
        {
            self.inset = self.inset.max(self.whole(2.0 * share * self.scale.cell) / 2.0);
            self.radius =
                self.radius.max(share * self.scale.cell).min(self.scale.cell / 2.0 - self.inset);
        }
    }

    /// The cut of a call that is `depth` calls deep.
    pub fn cut_at(&self, depth: u32) -> Option<Stroke> {
        let first = self.cut?;
        let deeper = self.deeper_cuts.zip(depth.min(DEEPEST_CUT).checked_sub(1));
        Some(deeper.map_or(first, |(cuts, index)| cuts[index as usize]))
    }

    /// Dashes that are shorter than their gaps, and repeat after `share` of the period of `dash`.
    fn shortened(&self, dash: Dash, share: f64) -> Dash {
        let period = (dash.on + dash.off) * share;
        let on = 2.0 * self.whole(period * 0.17);
        if on < period { Dash { on, off: period - on, phase: on / 2.0 } } else { dash }
    }

    /// The nearest width that is crisp.
    pub fn whole(&self, width: f64) -> f64 {
        self.pixel.map_or(width, |pixel| (width / pixel).round().max(1.0) * pixel)
    }

    /// How far a line of `width` moves right and down from the grid, to have crisp edges.
    pub fn shift(&self, width: f64) -> Point {
        let odd = |pixel: &f64| (width / pixel - 1e-6).ceil() % 2.0 == 1.0;
        let shift = self.pixel.filter(odd).map_or(0.0, |pixel| pixel / 2.0);
        Point::new(shift, shift)
    }

    pub fn leaves_gaps(&self) -> bool {
        self.inset > 0.0 || self.radius > 0.0
    }

    pub fn outline_width(&self) -> f64 {
        self.outline.map_or(0.0, |outline| outline.width)
    }

    pub fn tile_shift(&self) -> Point {
        self.shift(2.0 * self.inset + self.outline_width())
    }

    pub fn hatch_stroke(&self, color: Color) -> Stroke {
        Stroke::solid(color, self.scale.line(0.7).min(self.scale.cell / 10.0))
    }

    /// Square dots, one on each grid point.
    fn dotted(&self, line: Stroke) -> Stroke {
        let (cell, on) = (self.scale.cell, line.width);
        let most = (cell / (3.5 * on)).floor().clamp(1.0, 64.0) as u32;
        let crisp = |count: &u32| {
            (self.whole(cell / f64::from(*count)) * f64::from(*count) - cell).abs() < 1e-6
        };
        let count = (most.div_ceil(2)..=most).rev().find(crisp).unwrap_or(most);
        let phase = on / 2.0 - self.shift(on).x;
        Stroke {
            dash: Some(Dash { on, off: cell / f64::from(count) - on, phase: phase.max(0.0) }),
            ..line
        }
    }

    /// The edge of a board whose theme has no frame, which must not be taken for its grid.
    pub fn plain_edge(&self) -> Option<Stroke> {
        self.grid.map(|grid| Stroke { dash: None, ..self.cut.unwrap_or(grid) })
    }

    /// Dashes that are centred on the grid points, so that cuts cross neatly.
    fn dashed(&mut self, cut: Stroke) -> Stroke {
        let cell = self.scale.cell;
        let wanted = (self.scale.line(REFERENCE_CELL / 4.0)).max(4.0 * cut.width).max(cell / 64.0);
        let period = if cell * 1.5 > wanted {
            cell / (cell / wanted).round().max(1.0)
        } else {
            self.dash_cells = ((wanted / cell).round().min(16384.0) as u32).next_power_of_two();
            cell * f64::from(self.dash_cells)
        };
        let on = 2.0 * self.whole(period * 0.3);
        Stroke { dash: Some(Dash { on, off: period - on, phase: on / 2.0 }), ..cut }
    }
}
