//! Cuts a grid into tiles, holes and the cells that are left over.
//!
//! Equal labels that touch and form an allowed piece are one tile. Otherwise, if the L is allowed,
//! they are split into Ls. Cells are given by their index in the grid.

use rustc_hash::{FxHashMap, FxHashSet};

use super::census::{Census, TWO_TILES};
use super::marks::{Marks, is_mark};
use super::split::{Split, Splitter};
use crate::board::{Cell, Shape};
use crate::import::Demands;
use crate::import::draft::Draft;
use crate::import::grid::Grid;
use crate::import::label::Label;
use crate::piece::{Form, FormId, Forms, Pieces, Placement, Turns};

pub(super) struct Cut<'a> {
    pub draft: &'a Draft,
    pub pieces: &'a Pieces,
    pub census: Census,
    pub forms: Forms,
    pub tiles: Vec<Placement>,
    /// In reading order.
    pub holes: Vec<u32>,
    /// Cells that have no tile.
    pub bare: Vec<u32>,
    /// Regions that are no tiles.
    pub odd: Regions,
    /// The one region of a board of several tiles, which the program has not shown how to split.
    pub flood: Vec<u32>,
    /// The tiles that the picture of the board lays, and that the grid does not have.
    pub unlaid: Vec<Vec<u32>>,
    /// A region that may be right, but in more ways than one, or in a way that was not found.
    pub unclear: Option<(Vec<u32>, Doubt)>,
    /// Whether touching tiles had one label.
    pub was_split: bool,
    marks: Marks,
    /// The forms that were met, by their cells as counted from the first.
    known: FxHashMap<Vec<(u32, u32)>, FormId>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Doubt {
    /// Any of several cells may be the hole.
    Hole,
    Ambiguous,
    Undecided,
    /// The region may be several tiles that are not all Ls.
    OtherPieces,
}

/// Lists of cells, each in reading order, in one allocation: there may be millions.
#[derive(Default)]
pub(super) struct Regions {
    cells: Vec<u32>,
    ends: Vec<u32>,
}

impl Regions {
    fn push(&mut self, region: &[u32]) {
        self.cells.extend_from_slice(region);
        self.ends.push(self.cells.len() as u32);
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u32]> + Clone {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.cells[start as usize..end as usize])
    }
}

impl<'a> Cut<'a> {
    pub fn of(draft: &'a Draft, shape: &Shape, pieces: &'a Pieces, demands: &Demands) -> Self {
        let grid = &draft.grid;
        let (tiles, holes, bare, odd, flood, unlaid, unclear, was_split, marks, known) =
            Default::default();
        let (census, forms) = (Census::of(grid), pieces.forms().clone());
        #[rustfmt::skip]
        let mut cut = Self {
            draft, pieces, census, forms, tiles, holes, bare, odd, flood, unlaid, unclear,
            was_split, marks, known,
        };
        let mut seen = vec![false; grid.labels.len()];
        if !shape.is_rectangle() {
            seen = shape.window().cells().map(|cell| !shape.contains(cell)).collect();
        }
        let tile_like = cut.take_named_holes(shape, demands, &mut seen);
        let rest = cut.take_plain_tiles(demands, seen);
        tile_like.iter().for_each(|region| cut.settle_named(region));

        let is_open = demands.hole_pairs(grid.size()).is_none();
        let mut singles = cut.take_marked_singles(&rest, is_open);
        // Ls cover a multiple of three cells, so a hole that nothing marks must be the one over.
        let may_lack_hole = !pieces.is_plain_l() || rest.cells.len() % 3 == 1;
        let (mut splitter, to_cover) = (Splitter::new(grid), shape.cell_count() as usize);
        for region in rest.iter().filter(|region| region.len() > 1) {
            let spared = (cut.holes.len() + singles.len()).max(1);
            let is_all = cut.tiles.is_empty() && region.len() + spared >= to_cover;
            cut.sort(region, shape, is_all, may_lack_hole, &mut splitter);
        }
        if may_lack_hole && cut.holes.is_empty() && draft.pieces.is_none() {
            cut.take_spare(&mut singles);
        }
        for cell in singles {
            match cut.marks.means_nothing(draft, grid.at(cell)) {
                true => cut.bare.push(cell),
                false => cut.odd.push(&[cell]),
            }
        }
        if pieces.is_any() && is_open {
            cut.holes.append(&mut cut.bare);
        }
        cut.holes.sort_unstable();
        cut
    }

    pub fn label(&self, tile: Placement) -> Label {
        let grid = &self.draft.grid;
        grid.at(grid.index(self.forms[tile.form].cells()[0].moved(tile.origin)))
    }

    pub fn into_tiles(self) -> (Forms, Vec<Placement>) {
        (self.forms, self.tiles)
    }

    /// Takes the holes that a saved grid names, or else the demanded ones that no tile runs over.
    /// Returns the regions that lie wholly on demanded holes, but are labelled as a tile might be.
    fn take_named_holes(&mut self, shape: &Shape, demands: &Demands, seen: &mut [bool]) -> Regions {
        let Draft { grid, words, holes: saved, pieces, is_numbered, .. } = self.draft;
        let is_saved = pieces.is_some() || !saved.is_empty();
        let named = if is_saved { saved.clone() } else { demands.hole_cells(grid.size()) };
        let named = named.into_iter().filter(|&hole| shape.contains(hole));
        let named: FxHashSet<u32> = named.map(|hole| grid.index(hole)).collect();
        let (mut tile_like, mut flooded, mut region) = (Regions::default(), seen.to_vec(), vec![]);
        for &hole in &named {
            if flooded[hole as usize] {
                continue;
            }
            grid.flood(hole, &mut flooded, &mut region);
            region.sort_unstable();
            let is_all_named = region.iter().all(|cell| named.contains(cell));
            let is_marked = words.is_hole_mark(grid.at(hole))
                && (is_all_named || *is_numbered || grid.ell(&region).is_none());
            if is_saved || is_marked {
                self.holes.extend(region.iter().filter(|cell| named.contains(cell)));
            } else if is_all_named {
                tile_like.push(&region);
            }
        }
        self.holes.iter().chain(&tile_like.cells).for_each(|&cell| seen[cell as usize] = true);
        tile_like
    }

    /// A region on demanded holes is a tile if its label is in the series of the tiles' labels and
    /// another tile has its shape. With `--hole-mark 99`, two holes side by side are no domino.
    fn settle_named(&mut self, region: &[u32]) {
        let (tile, label) = (self.place(region), self.draft.grid.at(region[0]));
        let turned = Turns::All.forms_of(&self.forms[tile.form]);
        let is_in_series = |other: Label| match (label.number(), other.number()) {
            (Some(number), Some(other)) => (1..=other.saturating_add(1)).contains(&number),
            (number, other) => number == other && !self.draft.words.is_sign(label),
        };
        let has_twin = self.tiles.iter().any(|other| turned.contains(&self.forms[other.form]));
        match has_twin && self.tiles.iter().any(|&other| is_in_series(self.label(other))) {
            true => self.tiles.push(tile),
            false => self.holes.extend(region),
        }
    }

    /// Takes the regions that are tiles beyond doubt, and returns the others.
    fn take_plain_tiles(&mut self, demands: &Demands, mut seen: Vec<bool>) -> Regions {
        let Draft { grid, words, .. } = self.draft;
        let indices = |cells: &Vec<Cell>| {
            let mut indices: Vec<u32> = cells.iter().map(|&cell| grid.index(cell)).collect();
            indices.sort_unstable();
            indices
        };
        let laid = demands.laid.iter().filter(|_| demands.box_size() == Some(grid.size()));
        let mut unlaid: FxHashSet<Vec<u32>> = laid.map(indices).collect();
        let (mut rest, mut region) = (Regions::default(), Vec::new());
        for start in 0..grid.labels.len() as u32 {
            if seen[start as usize] {
                continue;
            }
            grid.flood(start, &mut seen, &mut region);
            region.sort_unstable();
            let label = grid.at(start);
            if region.len() > 1 {
                self.marks.add(words, label, region.len(), self.census.count(label));
            }
            let tile = match !unlaid.is_empty() && unlaid.remove(&region) {
                true => Some(self.place(&region)),
                false if is_mark(words, label) => None,
                false => self.piece(&region),
            };
            match tile {
                Some(tile) => self.tiles.push(tile),
                None => rest.push(&region),
            }
        }
        self.unlaid = unlaid.into_iter().collect();
        self.unlaid.sort_unstable();
        rest
    }

    /// Takes the single cells whose marks make them holes or monominoes, and returns the others.
    fn take_marked_singles(&mut self, rest: &Regions, is_open: bool) -> Vec<u32> {
        let Draft { grid, words, pieces: saved, .. } = self.draft;
        let pieces = self.pieces;
        let monomino = pieces.list().iter().find(|piece| pieces.size_of(piece) == 1);
        let counts_from_zero =
            self.tiles.first().is_none_or(|tile| {
                let first = self.forms[tile.form].cells()[0].moved(tile.origin);
                rest.cells.first().is_some_and(|&cell| cell < grid.index(first))
            }) && rest.cells.first().is_some_and(|&it| grid.at(it).number() == Some(0));
        let is_zero_a_tile = monomino.is_some_and(|it| counts_from_zero || it.copies.is_some())
            || pieces.is_any() && !is_open;
        let mut singles = Vec::new();
        for region in rest.iter().filter(|region| region.len() == 1) {
            let label = grid.at(region[0]);
            let may_be_tile = !words.is_hole_mark(label)
                || saved.is_some() && label != Label::ABSENT
                || is_zero_a_tile && label.number() == Some(0);
            match self.piece(region).filter(|_| may_be_tile) {
                Some(tile) => self.tiles.push(tile),
                None => singles.push(region[0]),
            }
        }
        // A mark on one cell is the surest, and one on three is more likely a scattered tile.
        for counts in [&[1][..], &[2, 4]] {
            let first = self.holes.first().map(|&hole| grid.at(hole));
            let is_hole = |&mut cell: &mut u32| {
                let label = grid.at(cell);
                let is_usual = counts.contains(&self.census.count(label))
                    && (counts == [1] || first.is_none_or(|first| first == label));
                words.is_hole_mark(label) && saved.is_none() && (is_usual || pieces.is_any())
            };
            self.holes.extend(singles.extract_if(.., is_hole));
        }
        singles
    }

    /// Any other mark will do for the hole, if there is one cell that no tile misses.
    fn take_spare(&mut self, singles: &mut Vec<u32>) {
        let count = |at: usize| self.census.count(self.draft.grid.at(singles[at]));
        let only = |test: fn(u8) -> bool| {
            let mut places = (0..singles.len()).filter(|&at| test(count(at)));
            places.next().filter(|_| places.next().is_none())
        };
        let spare = only(|count| count == 1).or(only(|count| matches!(count, 1 | 4 | 6..)));
        self.holes.extend(spare.map(|at| singles.remove(at)));
    }

    /// Finds what a region of several cells is. `is_all` tells that the board has no other tile.
    fn sort(
        &mut self,
        region: &[u32],
        shape: &Shape,
        is_all: bool,
        may_lack_hole: bool,
        splitter: &mut Splitter,
    ) {
        let (draft, size) = (self.draft, region.len());
        let label = draft.grid.at(region[0]);
        let is_nothing = self.marks.means_nothing(draft, label);
        let is_ell = shape.is_rectangle() && draft.grid.ell(region).is_some();
        let may_be_tile = !is_nothing || self.marks.may_label_tile(draft, label, is_ell);
        if let Some(tile) = may_be_tile.then(|| self.piece(region)).flatten() {
            return self.tiles.push(tile);
        }
        let sizes = self.pieces.sizes();
        let smallest = sizes.first().copied().unwrap_or(usize::MAX);
        if is_all && !is_nothing && sizes.last().is_some_and(|largest| size >= 2 * largest) {
            return self.flood = region.to_vec();
        }
        // A room of a drawing is one tile.
        let may_split = may_be_tile && !draft.is_numbered;
        let has_ells = self.pieces.is_any() || (0..4).all(|it| self.is_allowed(FormId(it)));
        let has_hole = is_nothing && size % 3 == 1 && may_lack_hole && self.holes.is_empty();
        let split = match size {
            _ if !may_split || !has_ells || is_all && size >= TWO_TILES.into() => Split::Impossible,
            5.. if is_nothing && !self.marks.are_colors() => Split::Impossible,
            _ if has_hole => splitter.split(region, region),
            _ if size.is_multiple_of(3) => splitter.split(region, &[]),
            _ => Split::Impossible,
        };
        let may_be_others = may_split
            && !self.pieces.is_plain_l()
            && self.marks.are_reused()
            && (2..=size / 2).contains(&smallest)
            && (sizes.len() > 1 || size.is_multiple_of(smallest));
        let doubt = match split {
            Split::Unique(tiles, hole) => {
                self.was_split |= tiles.len() > 1;
                self.holes.extend(hole);
                return self.tiles.extend(tiles.into_iter().map(Placement::from));
            }
            Split::Impossible if is_nothing => return self.bare.extend(region),
            Split::Impossible if may_be_others => Doubt::OtherPieces,
            Split::Impossible => return self.odd.push(region),
            _ if has_hole => Doubt::Hole,
            Split::Ambiguous => Doubt::Ambiguous,
            Split::Undecided => Doubt::Undecided,
        };
        // Doubt about the hole comes first, since the user can settle it.
        if self.unclear.is_none() || has_hole {
            self.unclear = Some((region.to_vec(), doubt));
        }
    }

    fn is_allowed(&self, form: FormId) -> bool {
        self.pieces.is_any() || self.pieces.piece_of(form).is_some()
    }

    /// The tile on `region`, if that is an allowed piece.
    #[inline]
    fn piece(&mut self, region: &[u32]) -> Option<Placement> {
        let tile = match self.draft.grid.ell(region) {
            Some(ell) => ell.into(),
            None if self.pieces.is_plain_l() => return None,
            None => self.place(region),
        };
        self.is_allowed(tile.form).then_some(tile)
    }

    /// Making a form is slow, and a large board has few, so they are remembered.
    fn place(&mut self, region: &[u32]) -> Placement {
        let grid: &Grid = &self.draft.grid;
        let (cells, first) = (region.iter().map(|&at| grid.cell(at)), grid.cell(region[0]));
        let key = cells.clone().map(|at| (at.row - first.row, at.col.wrapping_sub(first.col)));
        let new = || self.forms.add(Form::of(cells.clone()).0);
        let form = *self.known.entry(key.collect()).or_insert_with(new);
        Placement {
            origin: Cell::new(first.row, first.col - self.forms[form].cells()[0].col),
            form,
        }
    }
}
