//! Tiles as merged paths, with sub-boards that repeat drawn once.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::layer::BoardLayer;
use super::progress::Laid;
use crate::board::{Corner, Window};
use crate::graphics::geometry::{Path, Point, Rect};
use crate::scene::{Canvas, Paint};
use crate::tiling::{Call, Recursion};

/// Symbols down to single tiles are slow to open; leaves of 32 × 32 cells are not.
const LEAF_ORDER: u32 = 5;

/// A chunk of this side has under 1,024 tiles, which every renderer takes in one path.
const CHUNK_SIDE: u32 = 48;

pub(super) fn draw(layer: &BoardLayer, canvas: &mut dyn Canvas, cells: Window) {
    match repeating(layer) {
        Some(recursion) => {
            Walk { layer, recursion }.place(canvas, recursion.root(), cells, Point::ZERO)
        }
        None => draw_chunks(layer, canvas, cells),
    }
}

/// At least as many shapes as are shown, and as many tiles as are written out.
pub(super) fn cost(layer: &BoardLayer) -> (u64, u64) {
    let (reach, tiles) = (layer.reach(), layer.tile_bound());
    let whole = reach == layer.tiling.shape().window();
    let pieces = |side: u32| -> u64 {
        let count = |length: u32| u64::from(length.div_ceil(side)) + u64::from(!whole);
        count(reach.rows) * count(reach.cols)
    };
    let ages = if layer.progress.new_from.is_some() || layer.focus.is_some() { 2 } else { 1 };
    let colors = layer.shades.count() as u64 / 3;
    if repeating(layer).is_none() {
        let chunks = pieces(CHUNK_SIDE);
        let shapes = match layer.tiling.recursion() {
            _ if layer.shades.repeats() => chunks * colors * ages,
            // Along a ramp of the recursion's numbers, a chunk meets few of the colours.
            Some(_) => chunks * colors.min(6) * ages + 16 * colors,
            // A ramp in reading order runs once down each column of chunks.
            None => {
                let columns = u64::from(reach.cols.div_ceil(CHUNK_SIDE)) + 1;
                2 * (columns * colors + chunks) * ages + layer.tiling.typed_count()
            }
        };
        return (shapes.min(tiles), tiles);
    }
    let shapes = pieces(1 << LEAF_ORDER) * (colors.min(LEAF_ORDER.into()) + ages + 1);
    (shapes.min(tiles.saturating_mul(2)), tiles.min(64 << (2 * LEAF_ORDER)))
}

fn repeating(layer: &BoardLayer) -> Option<Recursion> {
    layer
        .tiling
        .recursion()
        .filter(|_| layer.focus.is_none() && !layer.hollow && !layer.tiling.has_inherited_colors())
        .filter(|_| layer.shades.repeats() && layer.progress.follows_calls(&layer.tiling))
}

fn draw_chunks(layer: &BoardLayer, canvas: &mut dyn Canvas, cells: Window) {
    for row in (cells.row..cells.end_row()).step_by(CHUNK_SIDE as usize) {
        for col in (cells.col..cells.end_col()).step_by(CHUNK_SIDE as usize) {
            let chunk = Window { row, col, rows: CHUNK_SIDE, cols: CHUNK_SIDE };
            let chunk = chunk.intersect(cells).unwrap_or(chunk);
            draw_merged(layer, canvas, chunk, Point::ZERO, |box_| {
                box_.intersect(cells).is_some_and(|part| part.row >= row && part.col >= col)
            });
        }
    }
}

/// One path for each shade, of the tiles that meet `window` and whose box is `owned`.
fn draw_merged(
    layer: &BoardLayer,
    canvas: &mut dyn Canvas,
    window: Window,
    origin: Point,
    owned: impl Fn(Window) -> bool,
) {
    let mut paths: BTreeMap<usize, Path> = BTreeMap::new();
    let mut hatching = Path::default();
    layer.for_each_laid(window, |tile, shade| {
        if owned(layer.tiling.forms().window(tile.placement)) {
            let at = layer.corner(tile.placement.origin) - origin;
            let polygon = &layer.polygons[tile.placement.form.index()];
            paths.entry(shade).or_default().append(polygon, at);
            if let Some(lines) = layer.hatch_lines(shade, &tile) {
                hatching.append(lines, at);
            }
        }
    });
    for (&shade, path) in &paths {
        canvas.shape(path, &layer.tile_paint(shade), &[]);
    }
    if !hatching.is_empty() {
        canvas.shape(&hatching, &Paint::stroke("hatch", layer.hatch_stroke), &[]);
    }
}

#[derive(Clone, Copy)]
struct Walk<'a> {
    layer: &'a BoardLayer,
    recursion: Recursion,
}

impl Walk<'_> {
    /// Draws the tiles of `call` that may meet `cells`, measuring from `origin`.
    fn place(self, canvas: &mut dyn Canvas, call: Call, cells: Window, origin: Point) {
        let (layer, window) = (self.layer, call.window());
        let Some(shown) = window.intersect(cells).filter(|_| call.order > 0) else { return };
        match layer.progress.within(&layer.tiling, self.recursion, call) {
            Laid::Nothing => {}
            Laid::Alike if shown == window && !window.contains(self.recursion.hole) => {
                let rect = layer.rect(window);
                let bounds = Rect::new(Point::ZERO, rect.width(), rect.height())
                    .grown(layer.styles.scale.cell);
                let draw =
                    |canvas: &mut dyn Canvas| self.unfold(canvas, call, window, rect.top_left());
                canvas.symbol(self.id(call), bounds, rect.top_left() - origin, &draw);
            }
            _ => self.unfold(canvas, call, shown, origin),
        }
    }

    fn unfold(self, canvas: &mut dyn Canvas, call: Call, cells: Window, origin: Point) {
        if call.order <= LEAF_ORDER {
            let inside = |box_: Window| box_.intersect(call.window()) == Some(box_);
            return draw_merged(self.layer, canvas, cells, origin, inside);
        }
        let centre =
            Window { rows: 2, cols: 2, ..Window::of_cell(self.recursion.laid_by(call).origin) };
        if centre.intersect(cells).is_some() {
            draw_merged(self.layer, canvas, centre, origin, |box_| box_ == centre);
        }
        for corner in Corner::ALL {
            self.place(canvas, call.quadrant(corner), cells, origin);
        }
    }

    /// Covers all that may differ between the boards of one sheet.
    fn id(self, call: Call) -> u64 {
        let (layer, centre) = (self.layer, self.recursion.laid_by(call));
        let shade = layer.tiling.tile_at(centre.elbow()).and_then(|tile| layer.shade_of(&tile));
        let hatch: Vec<usize> =
            layer.hatching.iter().map(|(_, lines)| lines[0].segments.len()).collect();
        let board =
            (self.recursion.order, layer.progress, layer.styles.scale.cell.to_bits(), hatch);
        // This hasher has 64 bits on every platform, so ids do not collide.
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        hasher.hash_one((board, call.order, centre.missing, shade))
    }
}
