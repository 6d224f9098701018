//! The boards that `--hole` makes of one region.

use super::MAX_PANELS;
use super::entry::Entry;
use super::random::shuffled_cells;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::board::{Cell, Shape};
use crate::solve::Puzzle;
use crate::spec::Key;
use crate::spec::{Hole, Spec};

/// The most cells, summed over its boards, that a sweep of holes hands to the search.
const MAX_SEARCHED_CELLS: u64 = 1 << 30;

/// The most holes that are tried on a long rectangle, of which very few may leave no tiling.
const MAX_REFUTED_HOLES: u64 = 1 << 20;

pub(super) struct Sweep<'a> {
    pub spec: &'a Spec,
    /// Whether a rectangle that Ls cannot cover gets a hole by default.
    pub has_default: bool,
    /// Whether the boards that are of use are those with no tiling.
    pub refutes: bool,
    /// Whether a board is of use, which may take a search to tell. The entry keeps what is found.
    pub is_good: &'a mut dyn FnMut(&mut Entry) -> Result<bool>,
}

impl Sweep<'_> {
    /// The boards to try on `region`, after `listed` others; at least one.
    pub fn boards(
        &mut self,
        &Entry { puzzle: ref region, member, .. }: &Entry,
        listed: usize,
        notes: &mut Vec<Message>,
    ) -> Result<Vec<Entry>> {
        let spec = self.spec;
        let given = spec.holes.as_deref().unwrap_or_default();
        let fixed = self.with_fixed_holes(region, given, notes)?;
        let with = |hole: Cell| {
            let puzzle = Puzzle { shape: fixed.shape.with_holes([hole]), ..fixed.clone() };
            Entry { hole: Some(hole), ..Entry::new(puzzle, member) }
        };
        let Some(&sweep) = given.iter().find(|hole| hole.sweeps()) else {
            let needs_default = spec.holes.is_none()
                && spec.board.is_none()
                && spec.pieces.is_plain_l()
                && !region.shape.cell_count().is_multiple_of(3);
            return Ok(vec![match self.has_default && needs_default {
                true => with(Cell::new(0, 0)),
                false => Entry::new(fixed, member),
            }]);
        };
        let (window, is_free) = (fixed.shape.window(), free_cells(&fixed));
        let Some(first) = window.cells().find(|&cell| is_free(cell)) else {
            bail!(InvalidOption, "the board has no cell left that could be a hole";
                hint: "draw some cells as `#`");
        };
        let is_classic = with(first).puzzle.classic().is_some();
        // On a rectangle, the corner works if any hole does; if none does, the corner tells why.
        // With both sides over 5, every hole works if the corner does.
        let corner_decides =
            !self.refutes || sweep == Hole::Random && window.rows.min(window.cols) > 5;
        if is_classic && corner_decides && !(self.is_good)(&mut with(first))? {
            return Ok(vec![with(first)]);
        }
        let wanted = match sweep {
            Hole::All => fixed.shape.open_count(),
            _ => spec.count.unwrap_or(1),
        };
        within_limit(wanted.saturating_add(listed as u64))?;
        let most_tries = match is_classic {
            true if self.refutes => MAX_REFUTED_HOLES,
            true => u64::MAX,
            false => (MAX_SEARCHED_CELLS / window.area()).max(1),
        };
        if sweep == Hole::All {
            if wanted > most_tries {
                return Err(too_many_tries(most_tries));
            }
            return Ok(window.cells().filter(|&cell| is_free(cell)).map(with).collect());
        }
        let cells = shuffled_cells(window.rows, window.cols, spec.seed.unwrap_or(0));
        let mut boards = Vec::new();
        for (tries, mut board) in (1..).zip(cells.filter(|&cell| is_free(cell)).map(with)) {
            if tries > most_tries {
                return Err(too_many_tries(most_tries));
            }
            if (self.is_good)(&mut board)? {
                boards.push(board);
            }
            if boards.len() as u64 == wanted {
                return Ok(boards);
            }
        }
        match boards.len() {
            0 => Ok(vec![with(first)]),
            most if self.refutes => {
                notes.push(msg!("only {most} {most:hole leaves|holes leave} no tiling", most));
                Ok(boards)
            }
            most => {
                bail!(InvalidOption,
                    "a {rows} × {cols} board has only {most} possible {most:hole|holes}",
                rows = window.rows, cols = window.cols, most;
                hint: "use {--count={most}} or less, or a larger board", most; about: [Key::Count])
            }
        }
    }

    fn with_fixed_holes(
        &self,
        region: &Puzzle,
        given: &[Hole],
        notes: &mut Vec<Message>,
    ) -> Result<Puzzle> {
        let (naming, shape) = (self.spec.naming, &region.shape);
        let mut cells = Vec::new();
        for &hole in given {
            let cell = match hole {
                Hole::At(first, second) => {
                    naming.locate(msg!("the hole"), (first, second), shape.rows(), shape.cols())?
                }
                Hole::Center => Cell::new(shape.rows() / 2, shape.cols() / 2),
                Hole::Random | Hole::All => continue,
            };
            let name = naming.name(cell, shape.rows());
            if hole == Hole::Center
                && (shape.rows().is_multiple_of(2) || shape.cols().is_multiple_of(2))
            {
                notes.push(msg!(
                    "no cell is at the very centre, so the hole is {name}, beside it",
                    name
                ));
            }
            if !shape.contains(cell) {
                let error = error!(InvalidOption, "the board has no cell {name} to be a hole", name;
                    hint: "name one of the cells shown as `#`; {--axes=true} draws their \
                        coordinates");
                return Err(error.with_details(surroundings(shape, cell)));
            }
            if let Some(tile) = region.laid.iter().find(|tile| tile.cells.contains(&cell)) {
                bail!(InvalidOption, "the hole {name} lies under the tile `{letter}`",
                    name, letter = tile.letter;
                    hint: "name one of the cells drawn as `#`");
            }
            cells.push(cell);
        }
        Ok(Puzzle { shape: shape.with_holes(cells), ..region.clone() })
    }
}

/// Tells the cells that are neither holes nor under a typed tile.
fn free_cells(puzzle: &Puzzle) -> impl Fn(Cell) -> bool + '_ {
    let mut taken: Vec<Cell> = puzzle.laid.iter().flat_map(|tile| &tile.cells).copied().collect();
    taken.sort_unstable();
    move |cell| puzzle.shape.is_open(cell) && taken.binary_search(&cell).is_err()
}

/// The part of `shape` round `place`, as rows of a picture, with `?` at that place.
fn surroundings(shape: &Shape, place: Cell) -> Vec<Message> {
    let near = crate::board::Window::of_cell(place).grown(7, shape.window());
    let sign = |cell: Cell| match shape.contains(cell) {
        _ if cell == place => '?',
        true => '#',
        false => '.',
    };
    let line = |row: u32| (near.col..near.end_col()).map(|col| sign(Cell::new(row, col))).collect();
    (near.row..near.end_row()).map(line).map(|line: String| msg!("{line}", line)).collect()
}

fn within_limit(boards: u64) -> Result<()> {
    if boards <= MAX_PANELS {
        return Ok(());
    }
    bail!(Limit, "the sweep has {boards} boards, and {MAX_PANELS} is the most", boards, MAX_PANELS;
        hint: "use {--hole=all} up to {-k=8}, or {--hole=random} with a smaller {--count}")
}

fn too_many_tries(most: u64) -> Error {
    error!(Limit, "a sweep may try {most} holes on a board of this size, and needs more", most;
        hint: "name the hole, as in {--hole=0,0}, or use a smaller board")
}
