//! What a check found.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::draft::Draft;
use super::fault::{Fault, FaultList};
use super::grid::Grid;
use super::label::Vocabulary;
use super::{Demands, Matrix, counted};
use crate::base::error::{Error, ErrorKind, Result, printable};
use crate::board::{Cell, Shape};
use crate::piece::Placement;
use crate::tiling::{Covering, LabelList, TileGrid};

/// The most faults that are spelled out for a person to read.
const SHOWN_FAULTS: usize = 20;

/// What a check found: a tiling, or its faults.
///
/// Its `Display` form is the verdict that `tromino check` prints, made safe for a terminal.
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
        let labels = |row: Row| row.into_iter().map(|label| Some(label.to_string()));
        Matrix::of_labels(rows.into_iter().map(labels))?.into_report(&Demands::default())
    }

    /// `tiles` are the sound tiles of `draft`, and take their labels from it.
    pub(super) fn new(draft: Draft, shape: Shape, tiles: TileGrid, holes: Vec<Cell>) -> Self {
        let Draft { grid, words, faults, notes, .. } = draft;
        let (mut labels, mut digits) = (LabelList::default(), itoa::Buffer::new());
        for index in 0..tiles.tile_count() {
            let Placement { origin, form } = tiles.placement(index);
            let label = grid.at(grid.index(tiles.forms()[form].label_cell().moved(origin)));
            match label.number() {
                Some(number) => labels.push(digits.format(number)),
                None => labels.push(&words.text(label)),
            }
        }
        let source = (!faults.listed.is_empty()).then(|| Arc::new(Labelled { grid, words }));
        Self { tiling: Covering::imported(shape, tiles, labels), holes, faults, notes, source }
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

    /// Whether the sound tiles are Ls on a rectangle with one hole at most.
    pub(crate) fn is_classic(&self) -> bool {
        let only_ells = || self.tiling.tiles().all(|tile| tile.placement.ell().is_some());
        self.tiling.shape().classic().is_some() && only_ells()
    }

    /// The cells that are marked as holes, however many.
    pub(crate) fn holes(&self) -> &[Cell] {
        &self.holes
    }

    /// The cells of all faults, once each, with the label that each had.
    pub(crate) fn bad_cells(&self) -> Vec<(Cell, String)> {
        let Some(Labelled { grid, words }) = self.source.as_deref() else { return Vec::new() };
        let mut cells: Vec<Cell> = self.faults().iter().flat_map(Fault::cells).copied().collect();
        // These include the cells of faults that are not listed.
        let shape = self.tiling.shape();
        let bare = shape.window().cells().filter(|&cell| shape.contains(cell));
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

impl Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.tiling.shape();
        let mut board = format!("{} × {}", shape.rows(), shape.cols());
        if !shape.is_rectangle() {
            board = format!("{} of {board}", counted(shape.cell_count() as usize, "cell"));
        }
        if !self.is_valid() {
            write!(out, "wrong: {board}, {}", self.fault_count())?;
            return self
                .fault_lines()
                .iter()
                .try_for_each(|it| write!(out, "\n  {}", printable(it)));
        }
        let tiles = counted(self.tiling.tile_count() as usize, "tile");
        let holes = match self.holes.len() {
            0 => "no hole".to_owned(),
            1 => format!("hole at {}", self.faults.name(&self.holes)),
            _ => format!("holes at {}", self.faults.name(&self.holes)),
        };
        let recursive = if self.tiling.is_recursive() { ", recursive" } else { "" };
        write!(out, "valid: {board}, {tiles}, {holes}{recursive}")
    }
}
