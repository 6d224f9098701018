//! The lists that online judges ask for: `row col shape` for each tile, giving its corner cell.

use rustc_hash::FxHashSet;

use super::Demands;
use super::fault::{FaultKind, FaultList};
use super::grid::{Grid, require_room};
use super::label::Label;
use super::unreadable;
use crate::base::error::Result;
use crate::board::{Cell, Corner};

/// The tiles that are enough to tell a list from a board, and one meaning of codes from another.
const SAMPLE: usize = 4096;

/// For each shape code, the corner that it leaves out.
type Meaning = [Corner; 4];

/// Whether a table is three wide because it lists tiles, and not because the board is.
pub(super) fn is_tile_list(table: &Grid) -> bool {
    if table.cols != 3 || table.labels.chunks(3).any(|line| corner(line).is_none()) {
        return false;
    }
    let lines = table.labels.chunks(3).take(SAMPLE);
    let corners: FxHashSet<_> = lines.clone().map(corner).collect();
    let likeness = table.likeness();
    let codes = codes(table);
    // A line or two may have a wrong code.
    let unknown = lines.clone().filter(|line| !codes.contains(&line[2])).count();
    if corners.len() * 4 < lines.len() * 3 || unknown * 5 > lines.len() {
        return false;
    }
    // A short list may look like a board by chance.
    let is_right_list = || {
        let mut faults = FaultList::default();
        let grid = lay(table, &Demands::default(), &mut faults);
        grid.is_ok_and(|grid| faults.listed.is_empty() && grid.labels.len() / 3 == table.rows())
    };
    table.rows() == 1
        || likeness.bent * 5 < likeness.cells * 2
        || likeness.bent < likeness.cells && table.rows() <= SAMPLE && is_right_list()
}

fn corner(line: &[Label]) -> Option<(i64, i64)> {
    let index = |label: Label| label.number().filter(|&number| number >= 0).map(i64::from);
    Some((index(line[0])?, index(line[1])?))
}

/// The four commonest shape codes.
fn codes(table: &Grid) -> Vec<Label> {
    let mut counts: Vec<(Label, usize)> = Vec::new();
    for line in table.labels.chunks(3).take(256) {
        match counts.iter_mut().find(|(code, _)| *code == line[2]) {
            Some((_, count)) => *count += 1,
            None => counts.push((line[2], 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts.into_iter().take(4).map(|(code, _)| code).collect()
}

struct List<'a> {
    table: &'a Grid,
    codes: Vec<Label>,
    /// The number of the first row and column.
    base: i64,
    rows: i64,
    cols: i64,
}

/// The board, with the tiles numbered as they are listed. Tiles that do not fit are left off.
pub(super) fn lay(table: &Grid, demands: &Demands, faults: &mut FaultList) -> Result<Grid> {
    let list = List::new(table, demands)?;
    let meaning = list.infer_meaning()?;
    let mut grid = Grid {
        cols: list.cols as usize,
        labels: vec![Label::BLANK; (list.rows * list.cols) as usize],
    };
    faults.rows = list.rows as u32;
    for (number, line) in (1..).zip(table.labels.chunks(3)) {
        let cells = list.cells(line, meaning);
        let taken = |cell: &&Cell| grid.at(grid.index(**cell)) != Label::BLANK;
        let overlap: Vec<Cell> = cells.iter().filter(taken).copied().collect();
        let tile = format_args!("tile {number} of the list");
        if !list.codes.contains(&line[2]) {
            faults.add(FaultKind::TileShape, vec![], |_| format!("{tile} has a fifth shape code"));
        } else if cells.len() < 3 {
            faults.add(FaultKind::OffBoard, cells, |_| format!("{tile} reaches off the board"));
        } else if !overlap.is_empty() {
            faults
                .add(FaultKind::Overlap, overlap, |at| format!("{tile} overlaps another at {at}"));
        } else {
            for cell in cells {
                let index = grid.index(cell) as usize;
                grid.labels[index] = Label::of_number(number);
            }
        }
    }
    Ok(grid)
}

impl<'a> List<'a> {
    fn new(table: &'a Grid, demands: &Demands) -> Result<Self> {
        let corners = || table.labels.chunks(3).filter_map(corner);
        let base = corners().map(|(row, col)| row.min(col)).min().unwrap_or(1).min(1);
        let reach = |(rows, cols): (i64, i64), (row, col): (i64, i64)| {
            (rows.max(row + 1 - base), cols.max(col + 1 - base))
        };
        let (mut rows, mut cols) = corners().fold((2, 2), reach);
        let covered = 3 * table.rows() as i64;
        let side = (covered + 1).isqrt();
        // On a strip two wide, the last cells may be the hole and the end of an arm.
        match (rows, cols) {
            (2, _) if 2 * cols + 1 == covered => cols += 1,
            (_, 2) if 2 * rows + 1 == covered => rows += 1,
            _ => {}
        }
        if !(covered..=covered + 1).contains(&(rows * cols)) {
            // The corners do not span a board that fits; the demand or the count may.
            let demanded = demands.size.map(|(rows, cols)| (rows.into(), cols.into()));
            let counted = (side * side == covered + 1).then_some((side, side));
            let fits = |&(rows, cols): &(i64, i64)| rows * cols <= 4 * covered;
            (rows, cols) = demanded.filter(fits).or(counted).unwrap_or((rows, cols));
        }
        if rows * cols > 4096.max(64 * covered) {
            return Err(unreadable(format!(
                "the lines look like a list of tiles, but lie far apart on {rows} × {cols} cells"
            ))
            .with_hint("list each tile as `row col shape`, or print the board as a grid"));
        }
        require_room((rows * cols) as usize)?;
        Ok(Self { table, codes: codes(table), base, rows, cols })
    }

    /// Those cells of a listed tile that are on the board.
    fn cells(&self, line: &[Label], meaning: Meaning) -> Vec<Cell> {
        let code = self.codes.iter().position(|&code| code == line[2]);
        let (Some(code), Some((row, col))) = (code, corner(line)) else { return Vec::new() };
        let (row, col, missing) = (row - self.base, col - self.base, meaning[code]);
        let toward = |bit: u32| 2 * i64::from(bit) - 1;
        [(row, col), (row + toward(missing.down()), col), (row, col + toward(missing.right()))]
            .into_iter()
            .filter(|(row, col)| (0..self.rows).contains(row) && (0..self.cols).contains(col))
            .map(|(row, col)| Cell::new(row as u32, col as u32))
            .collect()
    }

    /// The meaning of the codes under which the tiles cover the most cells.
    fn infer_meaning(&self) -> Result<Meaning> {
        let meanings = (0..256)
            .map(|bits: usize| [0, 2, 4, 6].map(|shift| Corner::ALL[bits >> shift & 3]))
            .filter(|meaning| Corner::ALL.iter().all(|corner| meaning.contains(corner)));
        let lines = self.table.labels.chunks(3).take(SAMPLE);
        let covered = |meaning| {
            let cells = lines.clone().flat_map(|line| self.cells(line, meaning));
            cells.collect::<FxHashSet<Cell>>().len()
        };
        let mut scored: Vec<(usize, Meaning)> = meanings.map(|it| (covered(it), it)).collect();
        scored.sort_by_key(|&(cells, _)| std::cmp::Reverse(cells));
        let (most, best) = scored[0];
        let used = ..self.codes.len();
        let is_rival =
            |(cells, other): &(usize, Meaning)| *cells == most && other[used] != best[used];
        if most as i64 + 1 >= self.rows * self.cols && scored.iter().any(is_rival) {
            return Err(unreadable("the shape codes of the tile list can be read in several ways")
                .with_hint("print the board as a grid instead"));
        }
        Ok(best)
    }
}
