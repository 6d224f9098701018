//! Tells holes and bare cells from tiles, on boards that may have several holes or any pieces.

use super::general::Regions;
use crate::board::{Cell, Shape};
use crate::import::draft::Draft;
use crate::import::label::Label;
use crate::piece::{Form, Pieces};

/// Those of the `demanded` holes that no tile covers, and the holes that a saved grid names.
pub(super) fn known(draft: &Draft, shape: &Shape, demanded: &[Cell], pieces: &Pieces) -> Vec<Cell> {
    let Draft { grid, words, .. } = draft;
    if draft.pieces.is_some() || !draft.holes.is_empty() {
        return draft.holes.iter().copied().filter(|&hole| shape.contains(hole)).collect();
    }
    let is_open = |cell: Cell| shape.contains(cell) && demanded.binary_search(&cell).is_err();
    let open_labels =
        || shape.window().cells().filter(|&at| is_open(at)).map(|at| grid.at(grid.index(at)));
    let last_number = open_labels().filter_map(Label::number).max();
    // With `--hole-mark 99`, two holes side by side are no domino.
    let may_be_tile = |label: Label| match (label.number(), last_number) {
        (Some(number), Some(last)) => (1..=last.saturating_add(1)).contains(&number),
        (number, last) => number.is_none() && last.is_none() && !words.is_sign(label),
    };
    let (mut seen, mut region, mut holes) =
        (vec![false; grid.labels.len()], Vec::new(), Vec::new());
    for &hole in demanded.iter().filter(|&&hole| shape.contains(hole)) {
        let index = grid.index(hole);
        if words.is_hole_mark(grid.at(index)) {
            holes.push(hole);
        } else if !seen[index as usize] {
            grid.flood(index, &mut seen, &mut region);
            let cells = region.iter().map(|&at| grid.cell(at));
            let is_piece = || pieces.piece_like(&Form::of(cells.clone()).0).is_some();
            let is_covered =
                cells.clone().any(is_open) || may_be_tile(grid.at(index)) && is_piece();
            holes.extend(cells.filter(|&cell| !is_covered && shape.contains(cell)));
        }
    }
    holes
}

/// What a region of equal labels stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Tile,
    Hole,
    /// Cells that have no tile.
    Bare,
}

/// What the labels of one grid mean.
pub(super) struct Marks<'a> {
    draft: &'a Draft,
    /// Whether tiles are labelled with punctuation, so that `.` and `*` may be tiles too.
    has_sign_tiles: bool,
    /// Whether 0 names one tile, or is one of a few colours.
    is_zero_a_tile: bool,
    /// Whether 0 on one cell is a monomino.
    is_zero_a_monomino: bool,
    /// The one cell that is no part of a tile, if nothing else marks a hole.
    spare: Option<u32>,
    /// Whether any number of holes is accepted, wherever they are.
    is_lenient: bool,
}

impl<'a> Marks<'a> {
    /// `is_open` tells that the demands leave the holes open.
    pub fn new(draft: &'a Draft, regions: &Regions, pieces: &Pieces, is_open: bool) -> Self {
        let Draft { grid, words, .. } = draft;
        let label = |region: &[u32]| grid.at(region[0]);
        let large = regions.iter().filter(|region| region.len() > 1).map(label);
        let zero = Label::of_number(0);
        let zeros = large.clone().filter(|&label| label == zero).count();
        let is_colouring = || regions.reused_labels(grid).len() > 1;
        let monomino = pieces.list().iter().find(|piece| pieces.size_of(piece) == 1);
        let starts_at_zero = regions.iter().next().is_some_and(|first| label(first) == zero);
        let mut singles = regions.iter().filter(|region| region.len() == 1).map(|it| it[0]);
        let only_single = singles.next().filter(|_| singles.next().is_none());
        let is_unique =
            |&cell: &u32| regions.iter().filter(|it| label(it) == grid.at(cell)).count() == 1;
        Self {
            draft,
            has_sign_tiles: large.clone().any(|it| words.is_sign(it) && !words.is_hole_mark(it)),
            is_zero_a_tile: zeros <= 1 || is_colouring(),
            is_zero_a_monomino: monomino.is_some_and(|it| starts_at_zero || it.copies.is_some())
                || pieces.is_any() && !is_open,
            spare: only_single
                .filter(|_| is_open && monomino.is_none() && !pieces.is_any())
                .filter(is_unique),
            is_lenient: pieces.is_any() && is_open,
        }
    }

    /// `is_piece` tells whether the region has the shape of a piece.
    pub fn role(&self, region: &[u32], is_piece: bool) -> Role {
        let Draft { grid, words, pieces, .. } = self.draft;
        let label = grid.at(region[0]);
        let is_bare = match label.number() {
            _ if label == Label::ABSENT => true,
            _ if pieces.is_some() => false,
            _ if label == Label::BLANK => true,
            Some(0) if region.len() == 1 => !self.is_zero_a_monomino,
            Some(0) => !(self.is_zero_a_tile && is_piece),
            Some(number) => number == -1,
            // The X pentomino is called `X`, and a mask is drawn with `#`.
            None if region.len() > 1 && !words.is_unset(label) => {
                words.text(label) == "*" && !self.has_sign_tiles
            }
            None => {
                words.is_hole_mark(label) && !(self.has_sign_tiles && is_piece && region.len() > 1)
            }
        };
        match region.len() {
            1 if is_bare || self.spare == Some(region[0]) => Role::Hole,
            _ if is_bare && self.is_lenient => Role::Hole,
            _ if is_bare => Role::Bare,
            _ => Role::Tile,
        }
    }
}
