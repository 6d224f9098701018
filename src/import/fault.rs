//! What is wrong with a tiling, in words that a student can act on.

use std::fmt;

use crate::base::error::printable;
use crate::base::message::{Argument, Message, ToArgument, and_list};
use crate::board::{Cell, Naming};

/// The most faults that a report lists; the rest are counted.
const MAX_FAULTS: usize = 1000;

/// The most cells that a message names.
const MAX_NAMED_CELLS: usize = 6;

/// The sort of a [`Fault`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// A tile has too many or too few cells.
    TileSize,
    /// A tile is scattered or none of the pieces, or cells with one label do not split into Ls.
    TileShape,
    /// Cells have no tile.
    Uncovered,
    /// A listed tile lies on another.
    Overlap,
    /// A tile is not wholly on the board.
    OffBoard,
    /// Several tiles have one label, where each must have its own.
    ReusedLabel,
    /// The board is not of the size that was demanded.
    BoardSize,
    /// The hole is not where it was demanded.
    HolePlace,
    /// There are too many holes, or none where one was demanded.
    HoleCount,
    /// A piece is not used as many times as was demanded.
    PieceCount,
}

impl FaultKind {
    /// The kind as `check --json` writes it, such as `tile-size`.
    pub fn name(self) -> &'static str {
        match self {
            Self::TileSize => "tile-size",
            Self::TileShape => "tile-shape",
            Self::Uncovered => "uncovered",
            Self::Overlap => "overlap",
            Self::OffBoard => "off-board",
            Self::ReusedLabel => "reused-label",
            Self::BoardSize => "board-size",
            Self::HolePlace => "hole-place",
            Self::HoleCount => "hole-count",
            Self::PieceCount => "piece-count",
        }
    }
}

/// One thing that is wrong with a tiling.
///
/// Its `Display` form is the message, made safe for a terminal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    kind: FaultKind,
    cells: Vec<Cell>,
    pub(super) message: Message,
}

impl Fault {
    /// The sort of fault.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The cells at fault, in reading order; none if the fault is the whole board's.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What is wrong, and the likely cause if it is plain. It may quote labels, unescaped.
    pub fn message(&self) -> &str {
        self.message.as_str()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&printable(self.message()))
    }
}

/// The faults found so far.
#[derive(Debug, Clone, Default)]
pub(super) struct FaultList {
    pub listed: Vec<Fault>,
    pub unlisted: usize,
    pub naming: Naming,
    /// Of the board, for naming cells from the bottom.
    pub rows: u32,
}

impl FaultList {
    /// `message` is given the names of the cells.
    pub fn add(
        &mut self,
        kind: FaultKind,
        mut cells: Vec<Cell>,
        message: impl FnOnce(Argument) -> Message,
    ) {
        let is_tile = !matches!(
            kind,
            FaultKind::Uncovered
                | FaultKind::BoardSize
                | FaultKind::HolePlace
                | FaultKind::HoleCount
                | FaultKind::PieceCount
        );
        if is_tile && self.listed.len() >= MAX_FAULTS {
            self.unlisted += 1;
            return;
        }
        cells.sort_unstable();
        let message = message(self.name(&cells));
        self.listed.push(Fault { kind, cells, message });
    }

    /// Adds the likely `cause` to the first fault of a tile's size or shape.
    pub fn explain_tiles(&mut self, cause: Message) {
        let is_tile = |kind| matches!(kind, FaultKind::TileSize | FaultKind::TileShape);
        if let Some(fault) = self.listed.iter_mut().find(|fault| is_tile(fault.kind)) {
            fault.message = with_cause(fault.message.clone(), Some(cause));
        }
    }

    /// Such as "(0,1), (1,0) and (1,1)".
    pub fn name(&self, cells: &[Cell]) -> Argument {
        let name = |&cell| format!("({})", self.naming.name(cell, self.rows)).to_argument();
        let rest = cells.len().saturating_sub(MAX_NAMED_CELLS);
        let more = (rest > 0).then(|| msg!("{rest} more", rest).to_argument());
        and_list(cells.iter().take(MAX_NAMED_CELLS).map(name).chain(more))
    }
}

/// The message of a fault, followed by its likely cause if one is known.
pub(super) fn with_cause(fault: Message, cause: Option<Message>) -> Message {
    match cause {
        Some(cause) => msg!("{fault}; {cause}", fault, cause),
        None => fault,
    }
}
