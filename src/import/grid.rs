//! A rectangle of labels, with nothing of the printout left on it.

use super::label::{Label, MAX_LABEL_BYTES};
use crate::base::error::Result;
use crate::board::{Cell, MAX_STORED_CELLS};
use crate::piece::Ell;

#[derive(Debug, Clone, Default)]
pub(super) struct Grid {
    pub cols: usize,
    /// Row by row.
    pub labels: Vec<Label>,
}

/// How much a grid looks like a tiling, in cells that are not blank.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Likeness {
    pub cells: usize,
    /// Cells with an equal one to the left or right.
    pub side_by_side: usize,
    /// Cells with an equal one on any side.
    pub paired: usize,
    /// Cells that make an L with two equal ones.
    pub bent: usize,
}

impl Grid {
    pub fn rows(&self) -> usize {
        self.labels.len().checked_div(self.cols).unwrap_or(0)
    }

    pub fn size(&self) -> (u32, u32) {
        (self.rows() as u32, self.cols as u32)
    }

    pub fn row(&self, row: usize) -> &[Label] {
        &self.labels[row * self.cols..][..self.cols]
    }

    #[inline]
    pub fn cell(&self, index: u32) -> Cell {
        Cell::new(index / self.cols as u32, index % self.cols as u32)
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> u32 {
        cell.row * self.cols as u32 + cell.col
    }

    #[inline]
    pub fn at(&self, index: u32) -> Label {
        self.labels[index as usize]
    }

    pub fn cells(&self, indices: &[u32]) -> Vec<Cell> {
        indices.iter().map(|&index| self.cell(index)).collect()
    }

    /// The L on the cells at `indices`, if they make one.
    #[inline]
    pub fn ell(&self, indices: &[u32]) -> Option<Ell> {
        Ell::from_cells(<[u32; 3]>::try_from(indices).ok()?.map(|index| self.cell(index)))
    }

    /// Adds a row whose cells are known exactly, as a program or JSON gives them.
    pub fn push_row(&mut self, row: impl IntoIterator<Item = Label>) -> Result<()> {
        let (start, number) = (self.labels.len(), self.rows() + 1);
        for label in row {
            self.labels.push(label);
            require_room(self.labels.len())?;
        }
        let width = self.labels.len() - start;
        if start == 0 {
            self.cols = width;
        }
        match width {
            0 => bail!(Unreadable, "row {number} has no cells", number),
            _ if width == self.cols => Ok(()),
            _ => bail!(
                Unreadable,
                "row {number} has {width} {width:cell|cells}, but the rows above it have {cols}",
                number,
                width,
                cols = self.cols
            ),
        }
    }

    pub fn require_short_labels(&self) -> Result<()> {
        if self.labels.contains(&Label::OVERLONG) {
            bail!(Limit, "a label is over {most} bytes long", most = MAX_LABEL_BYTES;
                hint: "print a number or a short name in each cell");
        }
        Ok(())
    }

    /// Fills `region` with the cells that equal labels join to `start`, leaving out those `seen`.
    pub fn flood(&self, start: u32, seen: &mut [bool], region: &mut Vec<u32>) {
        let label = self.at(start);
        region.clear();
        region.push(start);
        seen[start as usize] = true;
        let (rows, mut done) = (self.rows() as u32, 0);
        while let Some(&index) = region.get(done) {
            done += 1;
            for (exists, next) in self.steps_from(index, rows) {
                if exists && self.at(next) == label && !seen[next as usize] {
                    seen[next as usize] = true;
                    region.push(next);
                }
            }
        }
    }

    /// The cells across the edges of the cell at `index`, each with whether the grid has it.
    #[inline]
    fn steps_from(&self, index: u32, rows: u32) -> [(bool, u32); 4] {
        let (Cell { row, col }, cols) = (self.cell(index), self.cols as u32);
        [
            (col > 0, index.wrapping_sub(1)),
            (col + 1 < cols, index + 1),
            (row > 0, index.wrapping_sub(cols)),
            (row + 1 < rows, index + cols),
        ]
    }

    /// Whether cells side by side that have one label in `other`, of the same size, do so here.
    pub fn keeps_tiles_of(&self, other: &Self) -> bool {
        let keeps = |at: usize, next: usize| {
            other.labels.get(next) != Some(&other.labels[at])
                || self.labels[at] == self.labels[next]
        };
        (0..self.labels.len())
            .all(|at| keeps(at, at + self.cols) && ((at + 1) % self.cols == 0 || keeps(at, at + 1)))
    }

    pub fn likeness(&self) -> Likeness {
        let (rows, cols) = (self.rows() as isize, self.cols as isize);
        let at = |row: isize, col: isize| {
            ((0..rows).contains(&row) && (0..cols).contains(&col))
                .then(|| self.labels[(row * cols + col) as usize])
        };
        let mut likeness = Likeness::default();
        // The last rows of a large grid say as much as all of it.
        for row in (rows - (4096 / cols.max(1)).max(4)).max(0)..rows {
            for col in (0..cols).filter(|&col| at(row, col) != Some(Label::BLANK)) {
                let same = |down, right| at(row + down, col + right) == at(row, col);
                let beside = same(0, -1) || same(0, 1);
                let bent = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().any(|(down, right)| {
                    let others = [same(down, 0), same(0, right), same(down, right)];
                    others.into_iter().filter(|&equal| equal).count() >= 2
                });
                likeness.cells += 1;
                likeness.side_by_side += usize::from(beside);
                likeness.paired += usize::from(beside || same(-1, 0) || same(1, 0));
                likeness.bent += usize::from(bent);
            }
        }
        likeness
    }
}

impl Likeness {
    pub fn is_mostly_paired(self) -> bool {
        self.paired * 2 >= self.cells
    }

    pub fn is_mostly_bent(self) -> bool {
        self.bent * 2 >= self.cells
    }

    pub fn is_wholly_bent(self) -> bool {
        self.bent + 1 >= self.cells
    }
}

/// Whether `labels` are those of a board before tiling: all alike, but for the hole.
pub(super) fn is_untouched(labels: &[Label]) -> bool {
    let all_but_one = |usual| labels.iter().filter(|&label| label != usual).nth(1).is_none();
    labels.iter().take(2).any(all_but_one)
}

/// Whether there are two different `values` at most, as on a map of the covered cells.
pub(super) fn is_two_tone<T: PartialEq>(values: &[T]) -> bool {
    let mut others = values.iter().filter(|&value| *value != values[0]);
    let second = others.next();
    others.all(|value| Some(value) == second)
}

/// Whether `edge` could be the first or last row, whose tiles all reach into the `inner` one.
pub(super) fn reaches_into(edge: &[Label], inner: &[Label]) -> bool {
    let reaches = |&(col, label): &(usize, &Label)| {
        let mut near = inner.iter().take(col + 2).skip(col.saturating_sub(1));
        *label != Label::BLANK && near.any(|other| other == label)
    };
    edge.iter().enumerate().filter(reaches).count() * 2 >= edge.len()
}

pub(super) fn has_pair(row: &[Label]) -> bool {
    row.windows(2).any(|two| two[0] == two[1] && two[0] != Label::BLANK)
}

#[inline]
pub(super) fn require_room(cells: usize) -> Result<()> {
    if cells as u64 > MAX_STORED_CELLS {
        bail!(Limit, "the input has over {most} cells", most = MAX_STORED_CELLS;
            hint: "check one board at a time, of order 12 at most");
    }
    Ok(())
}
