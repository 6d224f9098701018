//! What a check found.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::draft::Draft;
use super::fault::{Fault, FaultList};
use super::grid::Grid;
use super::label::Vocabulary;
use super::{Demands, Matrix};
use crate::base::error::{Error, Result, printable};
use crate::base::message::Message;
use crate::base::wording::{Language, Wording};
use crate::board::{Cell, Shape};
use crate::piece::{Pieces, Placement};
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
    tiling: Covering,
    holes: Vec<Cell>,
    faults: FaultList,
    notes: Vec<Message>,
    /// The text of each note, since [`Self::notes`] lends out strings.
    note_texts: Vec<String>,
    wording: (Wording, Language),
    /// Kept only if there are faults, to label their cells.
    source: Option<Arc<(Grid, Arc<Vocabulary>)>>,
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
    pub(super) fn new(
        draft: Draft,
        shape: Shape,
        tiles: TileGrid,
        holes: Vec<Cell>,
        pieces: Pieces,
    ) -> Self {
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
        let source = (!faults.listed.is_empty()).then(|| Arc::new((grid, words)));
        let (tiling, note_texts) =
            (Covering::imported(shape, tiles, labels).with_pieces(pieces), Message::texts(&notes));
        Self { tiling, holes, faults, notes, note_texts, wording: Default::default(), source }
    }

    /// The same report, whose verdict, faults and notes are in `language` and spell options as
    /// `wording` does.
    #[must_use]
    pub fn worded(mut self, wording: Wording, language: Language) -> Self {
        let faults = self.faults.listed.iter_mut().map(|fault| &mut fault.message);
        for message in faults.chain(&mut self.notes) {
            *message = message.clone().worded(wording, language);
        }
        Self { note_texts: Message::texts(&self.notes), wording: (wording, language), ..self }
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
        &self.note_texts
    }

    pub(crate) fn note_messages(&self) -> &[Message] {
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
    #[cfg(feature = "cli")]
    pub(crate) fn holes(&self) -> &[Cell] {
        &self.holes
    }

    /// The cells of all faults, once each, with the label that each had.
    pub(crate) fn bad_cells(&self) -> Vec<(Cell, String)> {
        let Some((grid, words)) = self.source.as_deref() else { return Vec::new() };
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
    pub(crate) fn fault_count(&self) -> Message {
        msg!(
            "{count} {count:fault|faults}",
            count = self.faults.listed.len() + self.faults.unlisted
        )
    }

    /// The messages of the first faults, and a count of the rest.
    fn fault_lines(&self) -> Vec<Message> {
        let shown = self.faults().iter().take(SHOWN_FAULTS);
        let rest = self.faults.listed.len() + self.faults.unlisted - shown.len();
        let messages = shown.map(|fault| fault.message.clone());
        messages.chain((rest > 0).then(|| msg!("and {rest} more", rest))).collect()
    }

    /// The faults as an error of kind `WrongTiling`.
    pub(crate) fn to_error(&self) -> Error {
        error!(WrongTiling, "the tiling has {faults}", faults = self.fault_count())
            .with_details(self.fault_lines())
            .worded(self.wording.0, self.wording.1)
    }

    fn verdict(&self) -> Message {
        let shape = self.tiling.shape();
        let mut board = msg!("{rows} × {cols}", rows = shape.rows(), cols = shape.cols());
        if !shape.is_rectangle() {
            let count = shape.cell_count();
            board = msg!("{count} {count:cell|cells} of {board}", count, board);
        }
        if !self.is_valid() {
            return msg!("wrong: {board}, {faults}", board, faults = self.fault_count());
        }
        let (count, at) = (self.tiling.tile_count(), self.faults.name(&self.holes));
        let holes = match self.holes.len() {
            0 => msg!("no hole"),
            1 => msg!("hole at {at}", at),
            _ => msg!("holes at {at}", at),
        };
        let verdict =
            msg!("valid: {board}, {count} {count:tile|tiles}, {holes}", board, count, holes);
        if self.tiling.is_recursive() { msg!("{verdict}, recursive", verdict) } else { verdict }
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |line: Message| printable(line.worded(self.wording.0, self.wording.1).as_str());
        out.write_str(&text(self.verdict()))?;
        self.fault_lines().into_iter().try_for_each(|line| write!(out, "\n  {}", text(line)))
    }
}
