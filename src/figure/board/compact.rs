//! Tiles as merged paths, with sub-boards that repeat drawn once.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::art::Art;
use super::progress::Laid;
use crate::board::{Corner, Region};
use crate::geometry::{Path, Point, Rect};
use crate::scene::{Canvas, Paint};
use crate::tiling::{Call, Recursion};

/// Symbols down to single tiles are slow to open; leaves of 32 × 32 cells are not.
const LEAF_ORDER: u32 = 5;

/// A chunk of this side has under 1,024 tiles, which every renderer takes in one path.
const CHUNK_SIDE: u32 = 48;

pub(super) fn draw(art: &Art, canvas: &mut dyn Canvas, cells: Region) {
    match repeating(art) {
        Some(recursion) => {
            Walk { art, recursion }.place(canvas, recursion.root(), cells, Point::ZERO)
        }
        None => draw_chunks(art, canvas, cells),
    }
}

/// At least as many shapes as are shown, and as many tiles as are written out.
pub(super) fn cost(art: &Art) -> (u64, u64) {
    let (reach, tiles) = (art.reach(), art.tile_bound());
    let whole = reach == art.tiling.board().region();
    let pieces = |side: u32| -> u64 {
        let count = |length: u32| u64::from(length.div_ceil(side)) + u64::from(!whole);
        count(reach.rows) * count(reach.cols)
    };
    let ages = if art.progress.new_from.is_some() { 2 } else { 1 };
    let colors = art.shades.count() as u64 / 3;
    if repeating(art).is_none() {
        let chunks = pieces(CHUNK_SIDE);
        // Along a ramp of numbers, a chunk meets few of the colours.
        return (tiles.min(chunks * colors.min(6) * ages + 16 * colors), tiles);
    }
    let shapes = pieces(1 << LEAF_ORDER) * (colors.min(LEAF_ORDER.into()) + ages + 1);
    (shapes.min(tiles.saturating_mul(2)), tiles.min(64 << (2 * LEAF_ORDER)))
}

fn repeating(art: &Art) -> Option<Recursion> {
    art.tiling
        .recursion()
        .filter(|_| art.shades.repeats() && art.progress.follows_calls(&art.tiling))
}

fn draw_chunks(art: &Art, canvas: &mut dyn Canvas, cells: Region) {
    for row in (cells.row..cells.end_row()).step_by(CHUNK_SIDE as usize) {
        for col in (cells.col..cells.end_col()).step_by(CHUNK_SIDE as usize) {
            let chunk = Region { row, col, rows: CHUNK_SIDE, cols: CHUNK_SIDE };
            let chunk = chunk.intersect(cells).unwrap_or(chunk);
            draw_merged(art, canvas, chunk, Point::ZERO, |box_| {
                box_.intersect(cells).is_some_and(|part| part.row >= row && part.col >= col)
            });
        }
    }
}

/// One path for each shade, of the tiles that meet `region` and whose box is `owned`.
fn draw_merged(
    art: &Art,
    canvas: &mut dyn Canvas,
    region: Region,
    origin: Point,
    owned: impl Fn(Region) -> bool,
) {
    let mut paths: BTreeMap<usize, Path> = BTreeMap::new();
    let mut hatching = Path::default();
    art.for_each_laid(region, |tile, shade| {
        let corner = tile.placement.origin;
        if owned(Region { rows: 2, cols: 2, ..Region::of_cell(corner) }) {
            let at = art.corner(corner) - origin;
            paths
                .entry(shade)
                .or_default()
                .append(&art.polygons[tile.placement.missing as usize], at);
            if let Some(lines) = art.hatch_lines(shade, &tile) {
                hatching.append(lines, at);
            }
        }
    });
    for (&shade, path) in &paths {
        canvas.shape(path, &art.tile_paint(shade), &[]);
    }
    if !hatching.is_empty() {
        canvas.shape(&hatching, &Paint::stroke("hatch", art.hatch_stroke), &[]);
    }
}

#[derive(Clone, Copy)]
struct Walk<'a> {
    art: &'a Art,
    recursion: Recursion,
}

impl Walk<'_> {
    /// Draws the tiles of `call` that may meet `cells`, measuring from `origin`.
    fn place(self, canvas: &mut dyn Canvas, call: Call, cells: Region, origin: Point) {
        let (art, region) = (self.art, call.region());
        let Some(shown) = region.intersect(cells).filter(|_| call.order > 0) else { return };
        match art.progress.within(&art.tiling, self.recursion, call) {
            Laid::Nothing => {}
            Laid::Alike if shown == region && !region.contains(self.recursion.hole) => {
                let rect = art.rect(region);
                let bounds =
                    Rect::new(Point::ZERO, rect.width(), rect.height()).grown(art.pens.scale.cell);
                let draw =
                    |canvas: &mut dyn Canvas| self.unfold(canvas, call, region, rect.top_left());
                canvas.symbol(self.id(call), bounds, rect.top_left() - origin, &draw);
            }
            _ => self.unfold(canvas, call, shown, origin),
        }
    }

    fn unfold(self, canvas: &mut dyn Canvas, call: Call, cells: Region, origin: Point) {
        if call.order <= LEAF_ORDER {
            let inside = |box_: Region| box_.intersect(call.region()) == Some(box_);
            return draw_merged(self.art, canvas, cells, origin, inside);
        }
        let centre =
            Region { rows: 2, cols: 2, ..Region::of_cell(self.recursion.laid_by(call).origin) };
        if centre.intersect(cells).is_some() {
            draw_merged(self.art, canvas, centre, origin, |box_| box_ == centre);
        }
        for corner in Corner::ALL {
            self.place(canvas, call.quadrant(corner), cells, origin);
        }
    }

    /// Covers all that may differ between the boards of one sheet.
    fn id(self, call: Call) -> u64 {
        let (art, centre) = (self.art, self.recursion.laid_by(call));
        let shade = art.tiling.tile_at(centre.elbow()).and_then(|tile| art.shade_of(&tile));
        let hatch: Vec<usize> =
            art.hatching.iter().map(|(_, lines)| lines[0].segments.len()).collect();
        let board = (self.recursion.order, art.progress, art.pens.scale.cell.to_bits(), hatch);
        FxBuildHasher.hash_one((board, call.order, centre.missing, shade))
    }
}
