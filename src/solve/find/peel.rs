//! Taking strips that can be tiled alone off the sides of a region, until a small core is left.
//!
//! This suits pieces such as straight ones, which fit together in so few ways that the sweep cannot
//! get out of a dead end by retiling a small patch.

use rustc_hash::FxHashMap;

use crate::base::error::Result;
use crate::board::{Cell, Window};
use crate::piece::Placement;
use crate::solve::region::Region;
use crate::solve::steps::{Outcome, Steps};

const THICKEST_STRIP: u32 = 16;

/// How many rounds of search a strip gets.
const STRIP_ROUNDS: u32 = 2;

/// Remembers which rectangles the uncounted pieces tile.
#[derive(Default)]
pub(super) struct Peeler {
    strips: FxHashMap<(u32, u32), Option<Vec<Placement>>>,
}

impl Peeler {
    /// A tiling in which no strip comes within `margin` cells of a hole, if `rounds` find one.
    pub fn tile(
        &mut self,
        region: &Region,
        margin: u32,
        rounds: u32,
        steps: &mut Steps<'_>,
    ) -> Result<Option<Vec<Placement>>> {
        let Some(whole) = region.bounds(region.window, true) else { return Ok(None) };
        let corner = Window::of_cell(Cell::new(whole.row, whole.col));
        let kept = match region.bounds(whole, false) {
            Some(holes) => holes.grown(margin, whole),
            None => corner.grown(2 * margin, whole),
        };
        let (mut core, mut strips, mut spare) = (whole, Vec::new(), region.stock.spare);
        let (mut side, mut failed_sides) = (0, 0);
        while failed_sides < 4 {
            let mut found = None;
            for (strip, rest) in (1..=THICKEST_STRIP).map_while(|by| split(core, kept, side, by)) {
                if strip.area() <= spare && self.is_tiled(region, strip, steps)? {
                    found = Some((strip, rest));
                    break;
                }
            }
            match found {
                Some((strip, rest)) => {
                    (core, spare, failed_sides) = (rest, spare - strip.area(), 0);
                    strips.push(strip);
                }
                None => (side, failed_sides) = ((side + 1) % 4, failed_sides + 1),
            }
        }
        if strips.is_empty() {
            return Ok(None);
        }
        let is_open = |cell: Cell| region.is_open(region.number(cell));
        let core = Region::new(core, &region.pieces, region.stock.copies.clone(), is_open);
        let Outcome::Found(mut tiles) = super::search(&core, rounds, None, steps)? else {
            return Ok(None);
        };
        for strip in strips {
            let start = Cell::new(strip.row, strip.col);
            let pattern = self.strips[&(strip.rows, strip.cols)].iter().flatten();
            tiles.extend(
                pattern.map(|tile| Placement { origin: tile.origin.moved(start), ..*tile }),
            );
        }
        Ok(Some(tiles))
    }

    fn is_tiled(&mut self, region: &Region, strip: Window, steps: &mut Steps<'_>) -> Result<bool> {
        if let Some(known) = self.strips.get(&(strip.rows, strip.cols)) {
            return Ok(known.is_some());
        }
        let uncounted = region.stock.copies.iter().map(|copies| copies.map(|_| 0)).collect();
        let window = Window { row: 0, col: 0, ..strip };
        let alone = Region::new(window, &region.pieces, uncounted, |_| true);
        let tiles = match super::search(&alone, STRIP_ROUNDS, None, steps)? {
            Outcome::Found(tiles) => Some(tiles),
            Outcome::Impossible | Outcome::Unknown => None,
        };
        Ok(self.strips.entry((strip.rows, strip.cols)).or_insert(tiles).is_some())
    }
}

/// The strip of thickness `by` along a side of `core`, and the rest, if that still holds `kept`.
fn split(core: Window, kept: Window, side: u32, by: u32) -> Option<(Window, Window)> {
    let (rows, cols) = (core.rows.saturating_sub(by), core.cols.saturating_sub(by));
    let (strip, rest) = match side {
        0 => (Window { row: core.row + rows, rows: by, ..core }, Window { rows, ..core }),
        1 => (Window { col: core.col + cols, cols: by, ..core }, Window { cols, ..core }),
        2 => (Window { rows: by, ..core }, Window { row: core.row + by, rows, ..core }),
        _ => (Window { cols: by, ..core }, Window { col: core.col + by, cols, ..core }),
    };
    (rest.intersect(kept) == Some(kept)).then_some((strip, rest))
}
