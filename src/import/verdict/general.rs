//! Judges any board, holes and pieces. Cells with equal labels that touch are one tile.

use rustc_hash::{FxHashMap, FxHashSet};

use super::cut::Doubt;
use super::holes::{self, Marks, Role};
use super::split::{Split, Splitter};
use super::{board_faults, doubt_error, extent, quoted, split_note, tile_faults, tile_name};
use crate::base::error::Result;
use crate::base::message::{Message, list};
use crate::board::{Cell, Shape};
use crate::import::draft::Draft;
use crate::import::fault::{FaultKind, FaultList};
use crate::import::grid::Grid;
use crate::import::label::Label;
use crate::import::{Demands, Report};
use crate::piece::{Form, FormId, Forms, Pieces, Placement, Turns, name_of};
use crate::tiling::TileGrid;

/// The cells to cover, in regions of equal labels that touch. Each is in reading order.
pub(super) struct Regions {
    cells: Vec<u32>,
    ends: Vec<u32>,
}

impl Regions {
    fn of(grid: &Grid, shape: &Shape) -> Self {
        let mut seen: Vec<bool> = shape.window().cells().map(|at| !shape.contains(at)).collect();
        shape.holes().iter().for_each(|&hole| seen[grid.index(hole) as usize] = true);
        let (mut cells, mut ends, mut region) = (Vec::new(), Vec::new(), Vec::new());
        for start in 0..grid.labels.len() as u32 {
            if !seen[start as usize] {
                grid.flood(start, &mut seen, &mut region);
                region.sort_unstable();
                cells.extend_from_slice(&region);
                ends.push(cells.len() as u32);
            }
        }
        Self { cells, ends }
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u32]> + Clone {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.cells[start as usize..end as usize])
    }

    /// The labels that several regions have.
    pub fn reused_labels(&self, grid: &Grid) -> FxHashSet<Label> {
        let mut labels: Vec<Label> = self.iter().map(|region| grid.at(region[0])).collect();
        labels.sort_unstable();
        labels.windows(2).filter(|two| two[0] == two[1]).map(|two| two[0]).collect()
    }
}

/// What the regions of a grid turn out to be.
struct Sorting<'a> {
    grid: &'a Grid,
    pieces: &'a Pieces,
    /// Whether Ls that touch may have one label. A room of a drawing is one tile.
    may_split: bool,
    forms: Forms,
    /// The forms that were met, by their cells as counted from the first.
    known: FxHashMap<Vec<(u32, u32)>, FormId>,
    tiles: Vec<Placement>,
    holes: Vec<Cell>,
    bare: Vec<Cell>,
    /// Regions that are no pieces.
    odd: Vec<&'a [u32]>,
    /// Regions of several Ls, with the doubt if they may split in more ways than one.
    joined: Vec<(&'a [u32], Option<Doubt>)>,
}

pub(super) fn judge(mut draft: Draft, demands: &Demands) -> Result<Report> {
    let pieces = demands.pieces.clone().or_else(|| draft.pieces.clone()).unwrap_or_default();
    let size = draft.grid.size();
    board_faults::check_size(size, demands, &mut draft.faults);
    let fits = demands.box_size().is_none_or(|demanded| demanded == size);
    let shape = extent::board(&mut draft, demands, &pieces)?;
    extent::describe_spill(&mut draft, &shape);
    let shape = shape.with_holes(holes::known(&draft, &shape, &demands.hole_cells(size), &pieces));
    let (mut faults, mut notes) = (std::mem::take(&mut draft.faults), Vec::new());

    let Draft { grid, words, .. } = &draft;
    let regions = Regions::of(grid, &shape);
    let is_open = demands.hole_pairs(size).is_none();
    let laid = if fits { &demands.laid[..] } else { &[] };
    let mut sorting = Sorting::new(&draft, &pieces);
    let missing = sorting.sort(&regions, &Marks::new(&draft, &regions, &pieces, is_open), laid);
    let shape = shape.with_holes(std::mem::take(&mut sorting.holes));

    let accepts_any_holes = is_open && (pieces.is_any() || draft.pieces.is_some());
    if fits && !accepts_any_holes {
        board_faults::check_holes(size, shape.holes().to_vec(), demands, &mut faults);
    }
    let is_dot = |&cell: &Cell| words.word_text(grid.at(grid.index(cell))) == Some(".");
    let cause = (demands.box_size().is_none() && sorting.bare.iter().all(is_dot))
        .then(|| msg!("if the board has no such cells, give {--board}"));
    board_faults::describe_uncovered(std::mem::take(&mut sorting.bare), cause, &mut faults);
    for cells in missing {
        faults.add(FaultKind::TileShape, cells, |at| {
            msg!("the board lays one tile at {at}, but the grid has no such tile", at)
        });
    }
    sorting.odd.iter().for_each(|region| describe(&draft, &shape, &pieces, region, &mut faults));
    if faults.listed.is_empty() {
        check_copies(&pieces, &sorting.tiles, &mut faults);
    }
    if demands.strict {
        let mut reused = regions.reused_labels(grid);
        reused.extend(sorting.joined.iter().map(|(region, _)| grid.at(region[0])));
        let cells = sorting.tiles.iter().flat_map(|&tile| sorting.forms.cells(tile));
        let unclear = sorting.joined.iter().filter(|(_, doubt)| doubt.is_some());
        let cells = cells.map(|cell| grid.index(cell)).chain(unclear.flat_map(|it| it.0).copied());
        let cells = cells.filter(|&cell| reused.contains(&grid.at(cell)));
        tile_faults::describe_shared_labels(grid, words, cells, 0, &mut faults);
    }
    if faults.listed.is_empty() {
        if let Some((region, doubt)) = sorting.joined.iter().find_map(|it| Some((it.0, it.1?))) {
            let cells: Vec<Cell> = region.iter().map(|&at| grid.cell(at)).collect();
            return Err(doubt_error(&quoted(words, grid.at(region[0])), &cells, doubt, &faults));
        }
        notes.extend(sorting.joined.first().map(|_| split_note()));
        notes.extend(zero_note(&draft, &shape, &regions));
        if demands.pieces.is_none() && !pieces.is_plain_l() {
            notes.push(msg!(
                "the saved grid names its own pieces: {pieces}",
                pieces = pieces.to_string()
            ));
        }
    }
    let tiles = TileGrid::new(size.0, size.1, sorting.forms, sorting.tiles);
    draft.faults = faults;
    draft.notes.extend(notes);
    let holes = shape.holes().to_vec();
    Ok(Report::new(draft, shape, tiles, holes))
}

impl<'a> Sorting<'a> {
    fn new(draft: &'a Draft, pieces: &'a Pieces) -> Self {
        let (known, tiles, holes, bare, odd, joined) = Default::default();
        let (grid, may_split) = (&draft.grid, pieces.is_plain_l() && !draft.is_numbered);
        Self {
            grid,
            pieces,
            may_split,
            forms: pieces.forms().clone(),
            known,
            tiles,
            holes,
            bare,
            odd,
            joined,
        }
    }

    /// Returns those of the `laid` tiles that the grid does not have.
    fn sort(&mut self, regions: &'a Regions, marks: &Marks, laid: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
        let grid = self.grid;
        let indices = |cells: &Vec<Cell>| {
            let mut indices: Vec<u32> = cells.iter().map(|&cell| grid.index(cell)).collect();
            indices.sort_unstable();
            indices
        };
        let mut missing: FxHashSet<Vec<u32>> = laid.iter().map(indices).collect();
        let (mut splitter, mut key) = (Splitter::new(grid), Vec::new());
        for region in regions.iter() {
            let tile = self.place(region, &mut key);
            let is_piece = self.pieces.is_any() || self.pieces.piece_of(tile.form).is_some();
            let cells = region.iter().map(|&at| grid.cell(at));
            let is_laid = !missing.is_empty() && missing.remove(region);
            let may_split = self.may_split
                && region.len().is_multiple_of(3)
                && region.len() > 3
                && region.len() < regions.cells.len();
            match marks.role(region, is_piece) {
                _ if is_laid => self.tiles.push(tile),
                Role::Hole => self.holes.extend(cells),
                Role::Bare => self.bare.extend(cells),
                Role::Tile if is_piece => self.tiles.push(tile),
                Role::Tile if may_split => self.split(region, &mut splitter),
                Role::Tile => self.odd.push(region),
            }
        }
        laid.iter().filter(|cells| missing.contains(&indices(cells))).cloned().collect()
    }

    /// Making a form is slow, and a large board has few. `key` is room to work in.
    fn place(&mut self, region: &[u32], key: &mut Vec<(u32, u32)>) -> Placement {
        let cells = region.iter().map(|&at| self.grid.cell(at));
        let first = self.grid.cell(region[0]);
        key.clear();
        key.extend(cells.clone().map(|at| (at.row - first.row, at.col.wrapping_sub(first.col))));
        let form = self.known.get(key).copied().unwrap_or_else(|| {
            let form = self.forms.place(cells).form;
            self.known.insert(key.clone(), form);
            form
        });
        Placement {
            origin: Cell::new(first.row, first.col - self.forms[form].cells()[0].col),
            form,
        }
    }

    fn split(&mut self, region: &'a [u32], splitter: &mut Splitter) {
        let doubt = match splitter.split(region, &[]) {
            Split::Impossible => return self.odd.push(region),
            Split::Ambiguous => Some(Doubt::Ambiguous),
            Split::Undecided => Some(Doubt::Undecided),
            Split::Unique(tiles, _) => {
                self.tiles.extend(tiles.into_iter().map(Placement::from));
                None
            }
        };
        self.joined.push((region, doubt));
    }
}

/// Says why `region` is none of the pieces.
fn describe(draft: &Draft, shape: &Shape, pieces: &Pieces, region: &[u32], faults: &mut FaultList) {
    let Draft { grid, words, .. } = draft;
    let mut sizes: Vec<usize> = pieces.list().iter().map(|piece| pieces.size_of(piece)).collect();
    sizes.sort_unstable();
    sizes.dedup();
    if region.len() as u64 == shape.open_count()
        && sizes.iter().all(|size| region.len() >= 2 * size)
    {
        return tile_faults::describe_flood(grid, words, region, faults);
    }
    let tile = tile_name(words, grid.at(region[0]));
    let cells: Vec<Cell> = region.iter().map(|&at| grid.cell(at)).collect();
    if !sizes.contains(&cells.len()) {
        let either = |size, other_size| msg!("{size} or {other_size}", size, other_size);
        let (count, sizes) =
            (cells.len(), sizes.iter().map(|size| msg!("{size}", size)).reduce(either));
        return faults.add(FaultKind::TileSize, cells, |at| {
            let sizes = list(sizes);
            msg!(
                "{tile} has {count} {count:cell|cells}, not {sizes}: it is at {at}",
                tile,
                count,
                sizes,
                at
            )
        });
    }
    faults.add(FaultKind::TileShape, cells.clone(), |at| {
        let form = Form::of(cells).0;
        let name = name_of(&form);
        match Turns::All.forms_of(&form).iter().any(|turned| pieces.piece_like(turned).is_some()) {
            true => {
                msg!("{tile} lies in a way that {--turns} does not allow: it is at {at}", tile, at)
            }
            false => msg!(
                "{tile} is the piece {name}, which is not allowed: it is at {at}",
                tile,
                name,
                at
            ),
        }
    });
}

fn check_copies(pieces: &Pieces, tiles: &[Placement], faults: &mut FaultList) {
    let mut counts = vec![0_usize; pieces.list().len()];
    tiles.iter().filter_map(|tile| pieces.piece_of(tile.form)).for_each(|at| counts[at] += 1);
    for (piece, count) in pieces.list().iter().zip(counts) {
        if let Some(copies) = piece.copies.filter(|&copies| copies as usize != count) {
            faults.add(FaultKind::PieceCount, Vec::new(), |_| {
                msg!(
                    "the piece {name} is used {count} {count:time|times}, not {copies}",
                    name = piece.name,
                    count,
                    copies
                )
            });
        }
    }
}

/// A tiler that numbers from 1 leaves 0 where it has laid nothing, so a tile 0 is worth a note.
fn zero_note(draft: &Draft, shape: &Shape, regions: &Regions) -> Option<Message> {
    let Draft { grid, pieces, .. } = draft;
    let is_tile = |cell: u32| grid.at(cell).number() == Some(0) && shape.is_open(grid.cell(cell));
    (pieces.is_none() && regions.iter().any(|region| is_tile(region[0]))).then(|| {
        msg!("0 is taken for the label of a tile; if it marks holes, name them with {--hole}")
    })
}
