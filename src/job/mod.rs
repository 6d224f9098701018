//! A spec, resolved.

use std::io::Write;
use std::path::PathBuf;

use crate::board::Region;
use crate::color::Color;
use crate::error::Result;
use crate::export::Format;
use crate::spec::Spec;
use crate::tiling::{Tile, Tiling};

/// The boards that the board options of a spec name: all that `grid` needs.
pub(crate) struct Boards {}

impl Boards {
    pub fn new(_spec: &Spec) -> Result<Self> {
        todo!()
    }

    /// At least 1.
    pub fn count(&self) -> usize {
        todo!()
    }

    /// The tiling, and the part of it that `--window` keeps.
    pub fn tiling(&self, _index: usize) -> Result<(Tiling, Region)> {
        todo!()
    }

    /// What the user should be told: how the input was read, holes skipped.
    pub fn notes(&self) -> &[String] {
        todo!()
    }
}

/// A spec whose files have been read, and whose panels are known.
pub(crate) struct Job {}

/// One file to write.
#[derive(Debug, Clone)]
pub(crate) struct Output {
    /// With placeholders filled, relative as it was written; `None` is standard output.
    pub path: Option<PathBuf>,
    pub format: Format,
}

impl Job {
    pub fn new(_spec: &Spec) -> Result<Self> {
        todo!()
    }

    /// The files of `spec.outputs`; with no outputs, SVG (or `--format`) on standard output.
    pub fn outputs(&self) -> Result<Vec<Output>> {
        todo!()
    }

    /// All panels as one file, whatever `spec.outputs` says.
    pub fn single_output(&self, _format: Format) -> Result<Output> {
        todo!()
    }

    /// Finds every error that writing could meet, other than I/O. Returns warnings.
    pub fn check(&self, _output: &Output) -> Result<Vec<String>> {
        todo!()
    }

    pub fn write(&self, _output: &Output, _out: &mut dyn Write) -> Result<()> {
        todo!()
    }

    pub fn notes(&self) -> &[String] {
        todo!()
    }

    /// `--alt`, or the generated description.
    pub fn description(&self, _output: &Output) -> Result<String> {
        todo!()
    }

    /// The last panel's board, for a terminal.
    pub fn preview(&self) -> Result<Preview> {
        todo!()
    }
}

/// A board as coloured cells.
pub(crate) struct Preview {
    pub tiling: Tiling,
    pub region: Region,
}

impl Preview {
    /// The fill and the label ink of `tile`; `None` if it is not laid yet.
    pub fn colors(&self, _tile: &Tile) -> Option<(Color, Color)> {
        todo!()
    }
}
