//! From a printed tiling to tiles or faults.

use crate::board::{Cell, Naming};
use crate::error::{Error, Result};
use crate::tiling::Tiling;

/// What the user says the input must be.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Demands {
    pub size: Option<(u32, u32)>,
    /// A pair as the user names cells; the inner `None` demands that there is no hole.
    pub hole: Option<Option<(i64, i64)>>,
    pub naming: Naming,
    pub strict: bool,
}

/// What a check found.
#[derive(Debug, Clone)]
pub struct Report {}

impl Report {
    /// Whether there is no fault.
    pub fn is_valid(&self) -> bool {
        todo!()
    }

    /// How the input was read, where the user should know.
    pub fn notes(&self) -> &[String] {
        todo!()
    }

    /// The sound tiles, whether or not they cover the board.
    pub(crate) fn good_tiles(&self) -> &Tiling {
        todo!()
    }

    /// The cells of all faults, once each, with the label that each had.
    pub(crate) fn bad_cells(&self) -> Vec<(Cell, String)> {
        todo!()
    }

    /// The faults as an error of kind `WrongTiling`.
    pub(crate) fn to_error(&self) -> Error {
        todo!()
    }
}

pub(crate) fn read(_bytes: &[u8], _demands: &Demands) -> Result<Report> {
    todo!()
}

pub(crate) fn read_file(_path: &std::path::Path, _demands: &Demands) -> Result<Report> {
    todo!()
}
