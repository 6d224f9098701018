//! The board as it was given: with no tiles but those that were typed in its picture.

use super::board::{BoardPlan, Progress};
use super::descriptor::{Descriptor, HOLE_KEYS, Needs, PUZZLE_KEYS, SIZE_KEYS, TILE_KEYS};
use super::layout::Layout;
use super::{Panel, Part, Resources};
use crate::base::error::Result;
use crate::spec::Spec;

pub(super) static FIGURE: Descriptor = Descriptor {
    needs: Needs::Board,
    max_cells: Descriptor::WINDOW_LIMIT,
    ..Descriptor::drawn_by(draw, describe, reads)
};

fn reads(spec: &Spec, _: u64) -> Vec<&'static str> {
    let mut keys = [SIZE_KEYS, HOLE_KEYS, PUZZLE_KEYS, &["from", "window", "axes"]].concat();
    if spec.may_have_typed_tiles() {
        keys.extend([TILE_KEYS, &["labels", "first-tile"]].concat());
    }
    keys
}

pub(super) fn describe(resources: &Resources, panel: &Panel, board: &str) -> String {
    let (words, typed) = (resources.words, panel.tiling.typed_count());
    match typed {
        0 => words.phrase("about.empty", &[&board]),
        _ if typed == panel.tiling.tile_count() && !panel.tiling.is_partial() => {
            super::tiling::describe_whole(resources, panel, board)
        }
        1 => words.phrase("about.one-typed", &[&board]),
        _ => words.phrase("about.typed", &[&board, &typed]),
    }
}

fn draw(layout: &Layout<'_>, panel: &Panel, _: u64) -> Result<Part> {
    let mut plan = BoardPlan::new(layout, &panel.tiling, panel.window).without_auto_labels();
    plan.progress = Progress::typed(&panel.tiling);
    Ok(plan.draw(layout)?.into())
}
