//! Refusing what a format cannot hold before any time goes into it.
//!
//! The format's own check is run on pictures in which boards have not been solved: only the number
//! of their tiles is foreseen. These pictures cost no more than the real ones will, so whatever is
//! refused here would have been refused later.

use super::Job;
use super::outputs::{Output, Packing};
use crate::base::error::Result;
use crate::export::{self, Document};
use crate::figure::{BoardSizes, Picture};
use crate::graphics::geometry::Point;

/// Boards of fewer cells in all are solved sooner than a user would notice.
const MANY_CELLS: u64 = 1 << 14;

/// The frames of an animation are all laid out to find its size, which for more takes a while.
const MANY_FRAMES: usize = 256;

impl Job {
    pub(super) fn is_worth_a_dry_run(&self, output: &Output) -> bool {
        let cells = output.panels.iter().map(|&index| self.panels.stored_cells(index));
        cells.fold(0, u64::saturating_add) >= MANY_CELLS
            || output.packing == Packing::Frames && output.picture_count() > MANY_FRAMES
    }

    pub(super) fn dry_run(&self, output: &Output) -> Result<()> {
        if !self.is_worth_a_dry_run(output) {
            return Ok(());
        }
        let sizes = self.sizes(output);
        let scene = |index| Ok(self.foreseen_picture(output, index, sizes)?.scene(Point::ZERO));
        let fits = self.with_document(output, |document| {
            export::check(output.format, &Document { scene: &scene, ..*document })
        });
        // Other errors may come of the missing tiles, as when a mark names one.
        fits.or_else(|error| if error.excess().is_some() { Err(error) } else { Ok(()) })
    }

    #[cfg(test)]
    pub fn has_solved(&self) -> bool {
        self.panels.boards().has_solved()
    }

    pub(super) fn foreseen_picture(
        &self,
        output: &Output,
        index: usize,
        sizes: Option<BoardSizes>,
    ) -> Result<Picture> {
        self.lay_out(output, index, sizes, true)
    }
}
