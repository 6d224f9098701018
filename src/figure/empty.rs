//! The board before any tile is laid.

use super::board::{BoardPlan, Progress};
use super::descriptor::{Descriptor, HOLE_KEYS, Needs, SIZE_KEYS};
use super::layout::Layout;
use super::{Panel, Part};
use crate::base::error::Result;

pub(super) static FIGURE: Descriptor = Descriptor {
    needs: Needs::Board,
    max_cells: Descriptor::WINDOW_LIMIT,
    ..Descriptor::drawn_by(
        draw,
        |resources, _, board| resources.words.phrase("about.empty", &[&board]),
        |_, _| [SIZE_KEYS, HOLE_KEYS, &["from", "window", "axes"]].concat(),
    )
};

fn draw(layout: &Layout<'_>, panel: &Panel, _: u64) -> Result<Part> {
    let mut plan = BoardPlan::new(layout, &panel.tiling, panel.window);
    plan.progress = Progress::EMPTY;
    Ok(plan.draw(layout)?.into())
}
