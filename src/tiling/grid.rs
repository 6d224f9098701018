//! A tiling held cell by cell: read from a printout, or found by a solver.

use std::sync::OnceLock;

use crate::board::{Cell, Window};
use crate::piece::{Ell, FormId, Forms, Placement};

const NO_TILE: u32 = u32::MAX;

/// Tiles that do not overlap. They need not cover the board, so a wrong answer can be drawn.
#[derive(Debug)]
pub(crate) struct TileGrid {
    rows: u32,
    cols: u32,
    forms: Forms,
    /// For each tile, the index of its box's top-left cell, and its form.
    tiles: Vec<(u32, FormId)>,
    /// For each cell, the index of its tile.
    owners: Vec<u32>,
    /// The most rows and columns that a tile spans; `None` if all tiles are Ls.
    span: Option<(u32, u32)>,
    /// What [`Self::colors`] has found.
    pub(super) colors: OnceLock<Vec<u8>>,
}

impl TileGrid {
    /// `placements`, in any order, must lie apart on a board that can be stored.
    pub fn new(
        rows: u32,
        cols: u32,
        forms: Forms,
        placements: impl IntoIterator<Item = Placement>,
    ) -> Self {
        let mut owners = vec![NO_TILE; rows as usize * cols as usize];
        let at = |cell: Cell| cell.row * cols + cell.col;
        // Parking each tile's form on its first cell sorts the tiles in linear time.
        let mut count = 0;
        for Placement { origin, form } in placements {
            owners[at(forms[form].cells()[0].moved(origin)) as usize] = form.0;
            count += 1;
        }
        let mut tiles = Vec::with_capacity(count);
        let parked = (0..).zip(&owners).filter(|&(_, &form)| form != NO_TILE);
        tiles.extend(parked.map(|(first, &form): (u32, _)| {
            (first - forms[FormId(form)].cells()[0].col, FormId(form))
        }));
        let (mut span, mut only_ells) = ((1, 1), true);
        for (index, &(origin, form)) in tiles.iter().enumerate() {
            for &cell in forms[form].cells() {
                owners[(origin + at(cell)) as usize] = index as u32;
            }
            span = (span.0.max(forms[form].rows()), span.1.max(forms[form].cols()));
            only_ells &= form.missing().is_some();
        }
        let span = (!only_ells).then_some(span);
        Self { rows, cols, forms, tiles, owners, span, colors: OnceLock::new() }
    }

    pub fn of_ells(rows: u32, cols: u32, ells: impl IntoIterator<Item = Ell>) -> Self {
        Self::new(rows, cols, Forms::default(), ells.into_iter().map(Placement::from))
    }

    pub fn window(&self) -> Window {
        Window { row: 0, col: 0, rows: self.rows, cols: self.cols }
    }

    pub fn forms(&self) -> &Forms {
        &self.forms
    }

    pub fn has_only_ells(&self) -> bool {
        self.span.is_none()
    }

    pub fn tile_count(&self) -> u32 {
        self.tiles.len() as u32
    }

    /// Tiles are indexed in the reading order of their first cells.
    #[inline]
    pub fn placement(&self, index: u32) -> Placement {
        let (origin, form) = self.tiles[index as usize];
        Placement { origin: Cell::new(origin / self.cols, origin % self.cols), form }
    }

    /// The index of the tile over `cell`, which must be in the board's box.
    #[inline]
    pub fn owner(&self, cell: Cell) -> Option<u32> {
        let owner = self.owners[(cell.row * self.cols + cell.col) as usize];
        (owner != NO_TILE).then_some(owner)
    }

    /// Visits the index of each tile whose box meets `window`, row by row.
    #[inline]
    pub fn for_each_in(&self, window: Window, mut visit: impl FnMut(u32)) {
        let (rows, cols) = self.span.unwrap_or((2, 2));
        let left = window.col.saturating_sub(cols - 1);
        for row in window.row.saturating_sub(rows - 1)..window.end_row() {
            if self.has_only_ells() {
                for col in left..window.end_col().min(self.cols - 1) {
                    // Every L has one of the two top cells of its box.
                    let cells = [Cell::new(row, col), Cell::new(row, col + 1)].into_iter();
                    let is_here = |&at: &u32| self.tiles[at as usize].0 == row * self.cols + col;
                    cells.filter_map(|cell| self.owner(cell)).find(is_here).map(&mut visit);
                }
                continue;
            }
            for col in left..(window.end_col() + cols - 1).min(self.cols) {
                let Some(index) = self.owner(Cell::new(row, col)) else { continue };
                let (origin, form) = self.tiles[index as usize];
                if origin + self.forms[form].cells()[0].col == row * self.cols + col
                    && self.forms.window(self.placement(index)).intersect(window).is_some()
                {
                    visit(index);
                }
            }
        }
    }
}
