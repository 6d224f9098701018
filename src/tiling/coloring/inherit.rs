//! Keeping the colours of the tiles that one panel repeats from the panel before it.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::board::{Cell, Corner};
use crate::piece::Placement;
use crate::tiling::{Covering, PlacedTile};

/// On a larger board, nobody follows single tiles from panel to panel.
const MAX_CELLS: u64 = 64 * 64;

/// Rows down and columns right.
type Shift = (i64, i64);

impl Covering {
    /// The same tiles. If they repeat all those of `earlier`, or are all among them, those keep the
    /// colours that they had there; and if they repeat half, too, unless that takes another colour.
    pub fn colored_like(self, earlier: &Self) -> Self {
        if [&self, earlier].iter().any(|it| it.shape().window().area() > MAX_CELLS) {
            return self;
        }
        let [tiles, others] = [&self, earlier].map(|it| Vec::from_iter(it.tiles()));
        let repeats = |shift: Shift| -> Vec<(PlacedTile, u8)> {
            let pair = |tile: &PlacedTile| {
                Some((self.twin(earlier, tile, shift)?, earlier.neighbor_color(tile)))
            };
            others.iter().filter_map(pair).collect()
        };
        let least = others.len().div_ceil(2).min(tiles.len()).max(1);
        let shifts = self.likely_shifts(earlier, &tiles, &others);
        // Of equals, `max_by_key` takes the last.
        let best = shifts.into_iter().rev().map(repeats).max_by_key(Vec::len);
        let is_news =
            |kept: &[(PlacedTile, u8)]| kept.iter().any(|it| self.neighbor_color(&it.0) != it.1);
        let Some(kept) = best.filter(|kept| kept.len() >= least && is_news(kept)) else {
            return self;
        };
        let recolored =
            Self { inherited_colors: Some(Arc::new(self.extended(&tiles, &kept))), ..self.clone() };
        let is_whole = kept.len() == tiles.len().min(others.len());
        let is_thrifty = recolored.neighbor_color_count() <= self.neighbor_color_count();
        if is_whole || is_thrifty { recolored } else { self }
    }

    pub fn has_inherited_colors(&self) -> bool {
        self.inherited_colors.is_some()
    }

    /// The tile that is `tile` of `earlier`, moved by `shift`.
    fn twin(&self, earlier: &Self, tile: &PlacedTile, (down, right): Shift) -> Option<PlacedTile> {
        let moved = |cell: Cell| {
            let index = |own: u32, by: i64| u32::try_from(i64::from(own) + by).ok();
            Some(Cell::new(index(cell.row, down)?, index(cell.col, right)?))
        };
        let twin = self.tile_at(moved(earlier.cells(tile).next()?)?)?;
        self.cells(&twin).map(Some).eq(earlier.cells(tile).map(moved)).then_some(twin)
    }

    /// Where `earlier` may lie in this board, the likeliest first: hole on hole, corner in corner,
    /// and wherever its first two tiles are found again.
    fn likely_shifts(
        &self,
        earlier: &Self,
        tiles: &[PlacedTile],
        others: &[PlacedTile],
    ) -> Vec<Shift> {
        let between = |from: Cell, to: Cell| {
            (i64::from(to.row) - i64::from(from.row), i64::from(to.col) - i64::from(from.col))
        };
        let (own, other) = (self.shape(), earlier.shape());
        let of_holes = other.hole().zip(own.hole()).map(|(from, to)| between(from, to));
        let (down, right) =
            between(Cell::new(other.rows(), other.cols()), Cell::new(own.rows(), own.cols()));
        let of_corners =
            Corner::ALL.map(|it| (down * i64::from(it.down()), right * i64::from(it.right())));
        let of_tiles = others.first().into_iter().filter(|_| others.len() > 1).flat_map(|first| {
            tiles.iter().map(move |tile| between(first.placement.origin, tile.placement.origin))
        });
        let is_whole =
            |&shift: &Shift| others.iter().all(|it| self.twin(earlier, it, shift).is_some());
        of_holes.into_iter().chain(of_corners).chain(of_tiles.filter(is_whole).take(1)).collect()
    }

    /// A colour for each of `tiles`, such that those of `kept` have theirs and neighbours differ.
    fn extended(
        &self,
        tiles: &[PlacedTile],
        kept: &[(PlacedTile, u8)],
    ) -> FxHashMap<Placement, u8> {
        // Renaming the tiles' own colours often suffices, and then adds no colour.
        let mut renamed: Vec<u8> = (0..u8::MAX).collect();
        let mut is_settled = vec![false; renamed.len()];
        for &(tile, color) in kept {
            let own = usize::from(self.neighbor_color(&tile));
            let holder = renamed.iter().position(|&it| it == color).unwrap_or(own);
            if !is_settled[own] && !is_settled[holder] {
                renamed.swap(own, holder);
                is_settled[own] = true;
            }
        }
        let mut colors: FxHashMap<Placement, u8> =
            kept.iter().map(|(tile, color)| (tile.placement, *color)).collect();
        let taken = |colors: &FxHashMap<Placement, u8>, tile: &PlacedTile| -> Vec<u8> {
            let around =
                self.cells(tile).flat_map(Cell::neighbors).filter_map(|it| self.tile_at(it));
            around.filter_map(|other| colors.get(&other.placement).copied()).collect()
        };
        let mut clashing = Vec::new();
        for tile in tiles {
            let color = renamed[usize::from(self.neighbor_color(tile))];
            if colors.contains_key(&tile.placement) {
                continue;
            } else if taken(&colors, tile).contains(&color) {
                clashing.push(tile);
            } else {
                colors.insert(tile.placement, color);
            }
        }
        for tile in clashing {
            let taken = taken(&colors, tile);
            colors.insert(tile.placement, (0..u8::MAX).find(|it| !taken.contains(it)).unwrap_or(0));
        }
        colors
    }
}
