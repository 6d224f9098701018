//! What a check found.

use std::fmt::Display;
use std::sync::Arc;

use super::fault::{Fault, FaultList};
use super::grid::Grid;
use super::label::Vocabulary;
use super::{Demands, counted, verdict};
use crate::base::error::{Error, ErrorKind, Result};
use crate::board::Cell;
use crate::tiling::Covering;

/// The most faults that are spelled out for a person to read.
const SHOWN_FAULTS: usize = 20;

/// What a check found: a tiling, or its faults.
///
/// ```
/// use tromino::{FaultKind, Report};
///
/// let right = Report::from_text("Result:\n[[0, 1], [1, 1]]")?;
/// assert_eq!(right.into_tiling()?.tile_count(), 1);
///
/// let wrong = Report::from_rows([[1, 1, 1], [2, 2, 2]])?;
/// assert_eq!(wrong.faults()[0].kind(), FaultKind::TileShape);
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Report {
    pub(super) tiling: Covering,
    pub(super) holes: Vec<Cell>,
    pub(super) faults: FaultList,
    pub(super) notes: Vec<String>,
    /// Kept only if there are faults, to label their cells.
    pub(super) source: Option<Arc<Labelled>>,
}

#[derive(Debug)]
pub(super) struct Labelled {
    pub grid: Grid,
    pub words: Arc<Vocabulary>,
}

impl Report {
    /// Checks what a program printed, in any layout and encoding that `tromino check` reads.
    ///
    /// A wrong tiling is a report with faults. An error means that no one grid could be made out.
    pub fn from_text(text: impl AsRef<[u8]>) -> Result<Self> {
        super::read(text.as_ref(), &Demands::default())
    }

    /// Checks a grid of labels, given row by row from the top. The rows must be equally long.
    pub fn from_rows<Row>(rows: impl IntoIterator<Item = Row>) -> Result<Self>
    where
        Row: IntoIterator<Item: Display>,
    {
        let (mut grid, mut words) = (Grid::default(), Vocabulary::new());
        for row in rows {
            grid.push_row(row.into_iter().map(|label| label.to_string()), &mut words)?;
        }
        verdict::judge(grid, &Arc::new(words), &Demands::default(), None)
    }

    /// Whether there is no fault.
    pub fn is_valid(&self) -> bool {
        self.faults.listed.is_empty()
    }

    /// What is wrong. Of faults in single tiles, only the first thousand are listed.
    pub fn faults(&self) -> &[Fault] {
        &self.faults.listed
    }

    /// How the input was read, where the user should know. Notes may quote labels, unescaped.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The sound tiles, whether or not they cover the board.
    pub(crate) fn good_tiles(&self) -> &Covering {
        &self.tiling
    }

    /// The cells that are marked as holes, however many.
    #[cfg(feature = "cli")]
    pub(crate) fn holes(&self) -> &[Cell] {
        &self.holes
    }

    /// The cells of all faults, once each, with the label that each had.
    pub(crate) fn bad_cells(&self) -> Vec<(Cell, String)> {
        let Some(Labelled { grid, words }) = self.source.as_deref() else { return Vec::new() };
        let mut cells: Vec<Cell> = self.faults().iter().flat_map(Fault::cells).copied().collect();
        // These include the cells of faults that are not listed.
        let bare = self.tiling.shape().window().cells();
        let is_hole = |cell: &Cell| self.holes.binary_search(cell).is_ok();
        cells.extend(bare.filter(|cell| self.tiling.tile_at(*cell).is_none() && !is_hole(cell)));
        cells.sort_unstable();
        cells.dedup();
        let label = |cell| words.text(grid.at(grid.index(cell))).into_owned();
        cells.into_iter().map(|cell| (cell, label(cell))).collect()
    }

    /// Such as "2 faults".
    pub(crate) fn fault_count(&self) -> String {
        counted(self.faults.listed.len() + self.faults.unlisted, "fault")
    }

    /// The messages of the first faults, and a count of the rest.
    pub(crate) fn fault_lines(&self) -> Vec<String> {
        let shown = self.faults().iter().take(SHOWN_FAULTS);
        let rest = self.faults.listed.len() + self.faults.unlisted - shown.len();
        let messages = shown.map(|fault| fault.message().to_owned());
        messages.chain((rest > 0).then(|| format!("and {rest} more"))).collect()
    }

    /// The faults as an error of kind `WrongTiling`.
    pub(crate) fn to_error(&self) -> Error {
        Error::new(ErrorKind::WrongTiling, format!("the tiling has {}", self.fault_count()))
            .with_details(self.fault_lines())
    }
}
