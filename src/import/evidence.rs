//! Measures how much a grid of labels looks like an attempt at a tiling, by whatever pieces.

use rustc_hash::FxHashMap;

use super::Demands;
use super::grid::{Grid, is_untouched};
use super::label::{Label, Vocabulary};

/// The last rows of a large grid say as much as all of it. About so many cells are looked at.
const SAMPLE: usize = 1 << 16;

/// The most cells of a region that looks like a tile, if it has its label to itself.
const MAX_TILE: usize = 6;

/// The most numbers on a line of a list or of a trace. A wider table of numbers is a board.
pub(super) const MAX_LISTED: usize = 10;

/// Counts of cells, scaled up from a sample if the grid is large.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Tally {
    pub cells: usize,
    /// Cells with a mark such as 0 or a blank, which a tiler leaves where it has laid nothing.
    pub unset: usize,
    /// Cells of regions that are Ls.
    pub ells: usize,
    /// Those, and the cells of other small regions that have their label to themselves.
    pub tiles: usize,
    /// Cells whose label is on exactly three, wherever these are.
    thrice: usize,
    /// How many regions `tiles` counts the cells of, in the sample.
    regions: usize,
}

impl Tally {
    pub fn of(grid: &Grid, words: &Vocabulary) -> Self {
        let rows = grid.rows().min((SAMPLE / grid.cols.max(1)).max(16));
        let labels = grid.labels[grid.labels.len() - rows * grid.cols..].to_vec();
        let sample = Grid { cols: grid.cols, labels };
        let mut counts: FxHashMap<Label, usize> = FxHashMap::default();
        sample.labels.iter().for_each(|&label| *counts.entry(label).or_default() += 1);

        let (mut unset, mut ells, mut tiles, mut thrice, mut regions) = (0, 0, 0, 0, 0);
        let (mut seen, mut region) = (vec![false; sample.labels.len()], Vec::new());
        for start in 0..sample.labels.len() as u32 {
            if seen[start as usize] {
                continue;
            }
            sample.flood(start, &mut seen, &mut region);
            let (label, size) = (sample.at(start), region.len());
            if words.is_unset(label) {
                unset += size;
                continue;
            }
            let is_ell = sample.ell(&region).is_some();
            // The same word on every line of a log is no tile.
            let is_whole =
                counts[&label] == size && !words.is_name(label) && (2..=MAX_TILE).contains(&size);
            ells += size * usize::from(is_ell);
            tiles += size * usize::from(is_ell || is_whole);
            regions += usize::from(is_ell || is_whole);
            thrice += size * usize::from(counts[&label] == 3);
        }
        let scaled =
            |count: usize| (count as u64 * grid.rows() as u64 / rows.max(1) as u64) as usize;
        let [unset, ells, tiles, thrice] = [unset, ells, tiles, thrice].map(scaled);
        Self { cells: grid.labels.len(), unset, ells, tiles, thrice, regions }
    }

    /// See [`Reading::explained`](super::reading::Reading::explained). Other shapes than the L
    /// count first only if they fill the grid, since an echoed `2 2` has such a shape too.
    pub fn explained(self) -> (usize, usize) {
        (if self.ells == 0 && self.is_clean() { self.tiles } else { self.ells }, self.tiles)
    }

    /// Whether half of the cells are in tiles, or most of those that a tiler has reached.
    pub fn is_mostly_tiles(self) -> bool {
        let filled = self.cells - self.unset;
        self.tiles > 0 && (self.tiles * 2 >= self.cells || self.tiles * 4 >= filled * 3)
    }

    /// Whether every cell but a hole is in a tile of some shape.
    pub fn is_clean(self) -> bool {
        (self.ells > 0 || self.regions > 1) && self.tiles + 1 >= self.cells
    }

    /// Whether the grid is enough like a board to be called wrong. A trace of calls such as
    /// `0 0 4 / 0 0 2 / 0 2 2` has equal numbers side by side too, but they make no tiles.
    pub fn is_attempt(self, grid: &Grid, words: &Vocabulary, demands: &Demands) -> bool {
        let sample = &grid.labels[..grid.labels.len().min(SAMPLE)];
        let count = |test: &dyn Fn(Label) -> bool| sample.iter().filter(|&&it| test(it)).count();
        // The strokes of a drawing that was not understood, `+ - |`, lie in no tiles either.
        let are_strokes =
            count(&|it| words.is_sign(it) && !words.is_hole_mark(it)) * 2 > sample.len();
        let is_square = grid.rows() == grid.cols;
        let has_expected_size = || {
            let likeness = grid.likeness();
            let are_values = count(&|it| it.number().is_some() || words.is_hole_mark(it));
            demands.box_size() == Some(grid.size())
                || grid.cols > MAX_LISTED && are_values == sample.len()
                || is_square && self.ells > 0 && likeness.is_mostly_bent()
                || is_square
                    && grid.cols.is_power_of_two()
                    && (likeness.is_mostly_paired() || are_values == sample.len())
        };
        let is_stroke =
            |label: Label| words.word_text(label).is_some_and(|it| it.contains(['+', '|', '_']));
        let is_drawing = count(&is_stroke) * 3 > sample.len();
        self.is_mostly_tiles() && !is_drawing
            || is_untouched(&grid.labels)
            || !are_strokes && (self.thrice * 4 >= self.cells * 3 || has_expected_size())
    }
}
