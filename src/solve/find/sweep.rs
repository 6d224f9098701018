//! Tiling a large region in one pass. Where the next cell has no room for a tile, the tiles near
//! it are lifted, and a search covers again every cell that was passed.

use super::cover::Cover;
use crate::base::error::Result;
use crate::solve::region::{Region, Tile};
use crate::solve::steps::{Outcome, Steps};
use crate::solve::stock::Stock;

/// The values of a cell that has no tile. Any other is a stencil, times 256, plus which of its
/// cells this is.
const FREE: u32 = u32::MAX;
const WALL: u32 = u32::MAX - 1;

/// How far from the stuck cell the tiles are lifted, try after try.
const RADII: [u32; 10] = [1, 2, 3, 4, 5, 7, 9, 12, 16, 24];

/// When the counted pieces are laid, compared with the uncounted ones.
#[derive(Debug, Clone, Copy)]
pub(super) enum Counted {
    Early,
    First,
    Last,
}

/// The choices that differ from one attempt to the next.
#[derive(Debug, Clone, Copy)]
pub(super) struct Strategy {
    /// Whether to start with the cells that are farthest from the last one. What is left then
    /// stays connected, so no arm of the region is cut off with an area that tiles cannot make.
    pub is_inward: bool,
    pub counted: Counted,
    /// Whether to use all uncounted pieces alike, rather than whichever fits most snugly.
    pub is_varied: bool,
    /// Each round doubles the steps for a patch, and allows a wider one.
    pub round: u32,
}

struct Sweep<'a> {
    region: &'a Region,
    strategy: Strategy,
    cells: Vec<u32>,
    /// When each cell has its turn, unless that is by its number.
    turns: Option<Vec<u32>>,
    stock: Stock,
    /// The area that each piece covers.
    used: Vec<u64>,
    cover: Cover,
}

/// A tiling; or a proof that there is none, if a cell's surroundings alone cannot be covered.
pub(super) fn sweep(
    region: &Region,
    strategy: Strategy,
    allowance: u64,
    steps: &mut Steps<'_>,
) -> Result<Outcome<Vec<Tile>>> {
    let until = steps.after(allowance);
    let state = |at: u32| if region.is_open(at) { FREE } else { WALL };
    let order: Option<Vec<u32>> = strategy
        .is_inward
        .then(|| region.parts().flat_map(|part| part.into_iter().rev()).collect());
    let turns = order.as_ref().map(|order| {
        let mut turns = vec![0; region.end()];
        (0..).zip(order).for_each(|(turn, &at)| turns[at as usize] = turn);
        turns
    });
    let mut sweep = Sweep {
        region,
        strategy,
        cells: (0..region.end() as u32).map(state).collect(),
        turns,
        stock: region.stock.clone(),
        used: vec![0; region.stock.copies.len()],
        cover: Cover::default(),
    };
    let count = order.as_ref().map_or(region.end(), Vec::len);
    steps.take(4 * count)?;
    for turn in 0..count {
        let at = order.as_ref().map_or(turn as u32, |order| order[turn]);
        if sweep.cells[at as usize] != FREE {
            continue;
        }
        steps.take(if strategy.is_inward {
            region.tiles_per_cell()
        } else {
            region.stencils.len()
        })?;
        match sweep.best_tile(at) {
            Some(tile) => sweep.lay(tile),
            None if steps.is_past(until) => return Ok(Outcome::Unknown),
            None if sweep.repair(at, steps)? => {}
            None => return sweep.refute_near(at, steps),
        }
        if count > 1 << 20 {
            steps.reach(0.9 * turn as f64 / count as f64);
        }
    }
    let firsts = (0..).zip(&sweep.cells).filter(|&(_, &cell)| cell < WALL && cell % 256 == 0);
    Ok(Outcome::Found(firsts.map(|(first, cell)| Tile { first, stencil: cell / 256 }).collect()))
}

impl Sweep<'_> {
    #[inline]
    fn turn(&self, at: u32) -> u32 {
        self.turns.as_ref().map_or(at, |turns| turns[at as usize])
    }

    fn best_tile(&self, at: u32) -> Option<Tile> {
        let region = self.region;
        let fits = |&tile: &Tile| {
            region.cells_of(tile).all(|at| self.cells.get(at as usize) == Some(&FREE))
                && self.stock.has(region.piece(tile))
        };
        let rank = |&tile: &Tile| {
            let cells = region.cells_of(tile);
            let size = cells.len() as u64;
            let lead: u64 = cells.map(|cell| u64::from(self.turn(cell) - self.turn(at))).sum();
            (self.priority(region.piece(tile)), lead * 256 / size)
        };
        match self.strategy.is_inward {
            true => region.tiles_over(at).filter(fits).min_by_key(rank),
            false => region.tiles_from(at).filter(fits).min_by_key(rank),
        }
    }

    /// Pieces with low values are laid first. All counted pieces run out at about the same time.
    fn priority(&self, piece: usize) -> (u64, u64) {
        let (whole, size) = (&self.region.stock, u64::from(self.stock.sizes[piece]));
        let share = |used: u64, of: u64| (used << 20) / of.max(1);
        if let Some(copies) = whole.copies[piece] {
            return (share(self.used[piece], u64::from(copies) * size) + 1, 0);
        }
        let pace = match self.strategy.counted {
            Counted::Last => 0,
            Counted::Early => 2 * share(whole.spare - self.stock.spare, whole.spare),
            Counted::First => u64::MAX,
        };
        // Monominoes always fit, so they would crowd out the other pieces.
        let used = u64::from(self.strategy.is_varied) * self.used[piece];
        (pace, if size == 1 { u64::MAX } else { used })
    }

    fn lay(&mut self, tile: Tile) {
        let piece = self.region.piece(tile);
        self.stock.take(piece);
        self.used[piece] += u64::from(self.stock.sizes[piece]);
        for (index, at) in (0..).zip(self.region.cells_of(tile)) {
            self.cells[at as usize] = tile.stencil * 256 + index;
        }
    }

    /// Lifts the tile over the cell `at`, if there is one.
    fn lift(&mut self, at: u32) -> Option<Tile> {
        let cell = Some(self.cells[at as usize]).filter(|&cell| cell < WALL)?;
        let stencil = &self.region.stencils[cell as usize / 256];
        let tile = Tile { first: at - stencil.offsets[cell as usize % 256], stencil: cell / 256 };
        self.stock.put_back(stencil.piece);
        self.used[stencil.piece] -= stencil.offsets.len() as u64;
        self.region.cells_of(tile).for_each(|at| self.cells[at as usize] = FREE);
        Some(tile)
    }

    /// Covers the cell `stuck`, and keeps all earlier cells covered.
    fn repair(&mut self, stuck: u32, steps: &mut Steps<'_>) -> Result<bool> {
        let region = self.region;
        let mut required = vec![stuck];
        for &radius in RADII.iter().take(7 + self.strategy.round as usize) {
            for at in region.around(stuck, radius) {
                let cells = self.lift(at).into_iter().flat_map(|tile| region.cells_of(tile));
                required.extend(cells.filter(|&at| self.turn(at) < self.turn(stuck)));
            }
            let is_free = |at: u32| self.cells.get(at as usize) == Some(&FREE);
            self.cover.load(region, &required, is_free, steps)?;
            let allowance = self.allowance(required.len());
            if let Outcome::Found(tiles) = self.cover.search(&self.stock, allowance, steps)? {
                tiles.into_iter().for_each(|tile| self.lay(tile));
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn allowance(&self, cells: usize) -> u64 {
        let per_cell = 16 * self.region.tiles_per_cell() + cells;
        (8 * cells as u64 * per_cell as u64) << self.strategy.round
    }

    /// Tries to cover only the cells near `stuck`, on the empty region.
    fn refute_near(&mut self, stuck: u32, steps: &mut Steps<'_>) -> Result<Outcome<Vec<Tile>>> {
        let region = self.region;
        for radius in [2, 4, 8] {
            let required: Vec<u32> = region.around(stuck, radius).collect();
            self.cover.load(region, &required, |at| region.is_open(at), steps)?;
            let allowance = self.allowance(required.len());
            match self.cover.search(&region.stock, allowance, steps)? {
                Outcome::Impossible => return Ok(Outcome::Impossible),
                Outcome::Found(tiles) if required.len() == region.area as usize => {
                    return Ok(Outcome::Found(tiles));
                }
                _ => {}
            }
        }
        Ok(Outcome::Unknown)
    }
}
