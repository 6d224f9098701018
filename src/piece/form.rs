//! A piece lying one way round, and where it lies.

use std::cmp::Reverse;
use std::hash::{Hash, Hasher};
use std::ops::Index;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use super::Ell;
use crate::board::{Cell, Corner, Window};

/// Cells, counted from the top left of the box round them.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Form {
    /// In reading order; at least one.
    cells: Box<[Cell]>,
    rows: u32,
    cols: u32,
    label_cell: Cell,
}

impl Form {
    /// The form of `cells`, which are distinct and at least one, and the top left of their box.
    pub fn of(cells: impl IntoIterator<Item = Cell>) -> (Self, Cell) {
        let mut cells: Box<[Cell]> = cells.into_iter().collect();
        cells.sort_unstable();
        let left = cells.iter().map(|cell| cell.col).min().unwrap_or(0);
        let origin = Cell::new(cells[0].row, left);
        for cell in &mut cells {
            *cell = Cell::new(cell.row - origin.row, cell.col - origin.col);
        }
        let rows = cells[cells.len() - 1].row + 1;
        let cols = cells.iter().map(|cell| cell.col + 1).max().unwrap_or(0);
        let mut form = Self { label_cell: cells[0], cells, rows, cols };
        form.label_cell = form.label_cells()[0];
        (form, origin)
    }

    /// In reading order.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn rows(&self) -> u32 {
        self.rows
    }

    pub fn cols(&self) -> u32 {
        self.cols
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }

    /// Whether edges join all the cells.
    pub fn is_connected(&self) -> bool {
        let mut reached = vec![false; self.cells.len()];
        let mut waiting = vec![self.cells[0]];
        while let Some(cell) = waiting.pop() {
            if let Ok(index) = self.cells.binary_search(&cell)
                && !std::mem::replace(&mut reached[index], true)
            {
                waiting.extend(cell.neighbors());
            }
        }
        !reached.contains(&false)
    }

    /// Where a label sits best.
    #[inline]
    pub fn label_cell(&self) -> Cell {
        self.label_cell
    }

    /// The cells, from the best place for a label to the worst: those that join the most others,
    /// and of these the nearest to the middle.
    pub fn label_cells(&self) -> Vec<Cell> {
        let count = self.cells.len() as i128;
        let sum = |of: fn(&Cell) -> u32| self.cells.iter().map(|at| i128::from(of(at))).sum();
        let (rows, cols): (i128, i128) = (sum(|cell| cell.row), sum(|cell| cell.col));
        let mut cells = self.cells.to_vec();
        cells.sort_by_cached_key(|cell| {
            let joined = cell.neighbors().into_iter().filter(|&next| self.contains(next)).count();
            let down = i128::from(cell.row) * count - rows;
            let across = i128::from(cell.col) * count - cols;
            (Reverse(joined), down * down + across * across)
        });
        cells
    }

    /// The form after a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::of(self.cells.iter().map(|cell| Cell::new(cell.col, self.rows - 1 - cell.row))).0
    }

    /// The form with left and right exchanged.
    pub fn mirrored(&self) -> Self {
        Self::of(self.cells.iter().map(|cell| Cell::new(cell.row, self.cols - 1 - cell.col))).0
    }
}

/// The place of a form in a table of [`Forms`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct FormId(pub u32);

impl FormId {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The corner that the form leaves out, if it is an L-tromino.
    #[inline]
    pub fn missing(self) -> Option<Corner> {
        Corner::ALL.get(self.index()).copied()
    }
}

/// Distinct forms, by number. Every table starts with the four Ls, in the order of [`Corner`].
///
/// Cloning is cheap, since each of many tilings of one board has a table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Forms {
    list: Arc<Vec<Form>>,
    ids: Arc<FxHashMap<Form, FormId>>,
}

impl Hash for Forms {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.list.hash(state);
    }
}

impl Default for Forms {
    fn default() -> Self {
        let mut forms = Self { list: Arc::default(), ids: Arc::default() };
        for missing in Corner::ALL {
            forms.add(Form::of(Ell { origin: Cell::new(0, 0), missing }.cells()).0);
        }
        forms
    }
}

impl Forms {
    /// The table of the four Ls alone.
    pub fn ells() -> &'static Self {
        static ELLS: LazyLock<Forms> = LazyLock::new(Forms::default);
        &ELLS
    }

    /// The number of `form`, which is added if it is new.
    pub fn add(&mut self, form: Form) -> FormId {
        self.find(&form).unwrap_or_else(|| {
            let id = FormId(self.list.len() as u32);
            Arc::make_mut(&mut self.list).push(form.clone());
            Arc::make_mut(&mut self.ids).insert(form, id);
            id
        })
    }

    /// The tile that covers `cells`, which are distinct and at least one.
    pub fn place(&mut self, cells: impl IntoIterator<Item = Cell>) -> Placement {
        let (form, origin) = Form::of(cells);
        Placement { origin, form: self.add(form) }
    }

    pub fn find(&self, form: &Form) -> Option<FormId> {
        self.ids.get(form).copied()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (FormId, &Form)> {
        self.list.iter().enumerate().map(|(index, form)| (FormId(index as u32), form))
    }

    /// The cells of the board that `placement` covers, in reading order.
    #[inline]
    pub fn cells(&self, placement: Placement) -> impl Iterator<Item = Cell> + Clone + '_ {
        self[placement.form].cells.iter().map(move |cell| cell.moved(placement.origin))
    }

    /// The box round `placement`.
    #[inline]
    pub fn window(&self, Placement { origin, form }: Placement) -> Window {
        Window { row: origin.row, col: origin.col, rows: self[form].rows, cols: self[form].cols }
    }
}

impl Index<FormId> for Forms {
    type Output = Form;

    #[inline]
    fn index(&self, id: FormId) -> &Form {
        &self.list[id.index()]
    }
}

/// Where a tile lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Placement {
    /// The top-left cell of the box round the tile.
    pub origin: Cell,
    pub form: FormId,
}

impl Placement {
    pub fn ell(self) -> Option<Ell> {
        Some(Ell { origin: self.origin, missing: self.form.missing()? })
    }
}

impl From<Ell> for Placement {
    #[inline]
    fn from(Ell { origin, missing }: Ell) -> Self {
        Self { origin, form: FormId(missing as u32) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_forms_are_the_corners_and_are_labelled_at_the_elbow() {
        for missing in Corner::ALL {
            let ell = Ell { origin: Cell::new(4, 7), missing };
            let placement = Forms::default().place(ell.cells());
            assert_eq!((placement, placement.ell()), (ell.into(), Some(ell)));
            assert_eq!(Forms::ells()[placement.form].label_cell().moved(ell.origin), ell.elbow());
        }
    }

    #[test]
    fn a_straight_piece_is_labelled_in_the_middle() {
        let (lying, _) = Form::of((0..5).map(|col| Cell::new(0, col)));
        assert_eq!(lying.label_cell(), Cell::new(0, 2));
        assert_eq!(lying.turned().label_cell(), Cell::new(2, 0));
        assert_eq!(lying.mirrored(), lying);
    }
}
