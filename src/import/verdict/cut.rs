//! Cuts a grid into Ls, and the cells that are left over.

use super::census::{Census, TWO_TILES};
use super::split::{Split, Splitter};
use crate::board::Corner;
use crate::import::grid::Grid;
use crate::import::label::{Label, Vocabulary};
use crate::piece::Ell;

/// Cells are given by their index in the grid.
#[derive(Default)]
pub(super) struct Cut {
    /// For each cell, the missing corner of the tile whose box starts there. No two share a box.
    boxes: Vec<Option<Corner>>,
    pub uncovered: Vec<u32>,
    /// The cells of regions that are no tiles, a region after another.
    odd_cells: Vec<u32>,
    odd_ends: Vec<u32>,
    /// A region that may be right, but in more ways than one, or in a way that was not found.
    pub unclear: Option<(Vec<u32>, Doubt)>,
    /// Whether touching tiles had one label.
    pub was_split: bool,
    /// The hole, if it was told from a tile with the same label that it touches.
    pub parted_hole: Option<u32>,
    /// Whether all covered cells have one label.
    pub is_flooded: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Doubt {
    Ambiguous,
    Undecided,
}

/// What is known of the labels before the grid is cut.
pub(super) struct Rules<'a> {
    pub words: &'a Vocabulary,
    pub census: &'a Census,
    pub uncovered: Vec<Label>,
    /// The cell that the user or the input calls the hole.
    pub hole: Option<u32>,
    /// Whether the input does. If not, a numbered tile with a fourth cell there has covered it.
    pub hole_is_saved: bool,
    /// Whether tiles that touch may have one label. A room of a drawing is one tile.
    pub may_split: bool,
}

impl Cut {
    pub fn of(grid: &Grid, rules: &Rules) -> Self {
        let mut cut = Self { boxes: vec![None; grid.labels.len()], ..Self::default() };
        let mut splitter = Splitter::new(grid);
        let (mut seen, mut region) = (vec![false; grid.labels.len()], Vec::new());
        for start in 0..grid.labels.len() as u32 {
            if seen[start as usize] {
                continue;
            }
            if rules.uncovered.contains(&grid.at(start)) {
                cut.uncovered.push(start);
                continue;
            }
            grid.flood(start, &mut seen, &mut region);
            let tile = <[u32; 3]>::try_from(&region[..])
                .ok()
                .and_then(|cells| Ell::from_cells(cells.map(|cell| grid.cell(cell))));
            match tile {
                Some(tile) => cut.add(grid, tile),
                None => cut.add_region(grid, rules, &mut splitter, &mut region),
            }
        }
        cut
    }

    fn add(&mut self, grid: &Grid, tile: Ell) {
        self.boxes[grid.index(tile.origin) as usize] = Some(tile.missing);
    }

    fn add_region(
        &mut self,
        grid: &Grid,
        rules: &Rules,
        splitter: &mut Splitter,
        region: &mut [u32],
    ) {
        region.sort_unstable();
        let is_unset = rules.words.is_unset(grid.at(region[0]));
        let has_hole = region.len() % 3 == 1 && region.len() > 1 && grid.labels.len() % 3 == 1;
        let named = rules.hole.filter(|hole| region.binary_search(hole).is_ok());
        let split = match named {
            _ if !rules.may_split => Split::Impossible,
            _ if is_flooded(grid, region) => {
                self.is_flooded = true;
                Split::Impossible
            }
            _ if region.len().is_multiple_of(3) && region.len() > 3 => splitter.split(region, &[]),
            _ if !has_hole || self.parted_hole.is_some() => Split::Impossible,
            Some(hole) if is_unset || rules.hole_is_saved => splitter.split(region, &[hole]),
            None if is_unset => splitter.split(region, region),
            _ => Split::Impossible,
        };
        let doubt = match split {
            Split::Unique(tiles, hole) => {
                self.was_split |= tiles.len() > 1;
                self.parted_hole = self.parted_hole.or(hole);
                return tiles.into_iter().for_each(|tile| self.add(grid, tile));
            }
            Split::Impossible => {
                self.odd_cells.extend_from_slice(region);
                return self.odd_ends.push(self.odd_cells.len() as u32);
            }
            Split::Ambiguous => Doubt::Ambiguous,
            Split::Undecided => Doubt::Undecided,
        };
        // Doubt about the hole comes first, since the user can settle it.
        if self.unclear.is_none() || has_hole {
            self.unclear = Some((region.to_vec(), doubt));
        }
    }

    pub fn tiles<'a>(&'a self, grid: &'a Grid) -> impl Iterator<Item = Ell> + 'a {
        (0..).zip(&self.boxes).filter_map(|(index, missing)| {
            Some(Ell { missing: (*missing)?, origin: grid.cell(index) })
        })
    }

    pub fn odd_regions(&self) -> impl Iterator<Item = &[u32]> + Clone {
        let starts = std::iter::once(&0).chain(&self.odd_ends);
        starts
            .zip(&self.odd_ends)
            .map(|(&start, &end)| &self.odd_cells[start as usize..end as usize])
    }

    /// Cells with no equal neighbour.
    pub fn singles(&self) -> impl Iterator<Item = u32> + Clone {
        self.odd_regions().filter(|region| region.len() == 1).map(|region| region[0])
    }
}

impl Rules<'_> {
    /// Whether all cells with `label` are meant to be one tile.
    pub fn names_one_tile(&self, label: Label) -> bool {
        self.census.count(label) < TWO_TILES || !self.may_split
    }
}

/// Whether `region` is the whole of a board of several tiles, but for a hole. The board may well
/// split into Ls, but the program that printed it has not shown how.
fn is_flooded(grid: &Grid, region: &[u32]) -> bool {
    region.len() >= usize::from(TWO_TILES) && region.len() + 1 >= grid.labels.len()
}
