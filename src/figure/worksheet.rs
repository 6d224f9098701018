//! An exercise beside its answer.

use super::board::{BoardPlan, Progress};
use super::descriptor::{
    CHOICE_KEYS, Descriptor, HOLE_KEYS, NUMBER_KEYS, PUZZLE_KEYS, SIZE_KEYS, TILE_KEYS,
};
use super::layout::Layout;
use super::{Panel, Part, Resources, empty, tiling};
use crate::base::error::Result;
use crate::spec::Spec;

pub(super) static FIGURE: Descriptor = Descriptor {
    parts: |_| 2,
    max_cells: Descriptor::WINDOW_LIMIT,
    ..Descriptor::drawn_by(draw, describe, reads)
};

/// The part that shows the tiling.
const ANSWER: u64 = 1;

fn reads(spec: &Spec, part: u64) -> Vec<&'static str> {
    let mut keys = [SIZE_KEYS, HOLE_KEYS, PUZZLE_KEYS, CHOICE_KEYS, &["from", "window"]].concat();
    if part == ANSWER || spec.may_have_typed_tiles() {
        keys.extend([TILE_KEYS, NUMBER_KEYS, &["labels"]].concat());
    }
    keys
}

fn describe(resources: &Resources, panel: &Panel, board: &str) -> String {
    match panel.place.step {
        None => resources
            .words
            .phrase("about.worksheet", &[&board, &resources.words.pieces(panel.tiling.pieces())]),
        Some(ANSWER) => tiling::describe_whole(resources, panel, board),
        Some(_) => empty::describe(resources, panel, board),
    }
}

fn draw(layout: &Layout<'_>, panel: &Panel, part: u64) -> Result<Part> {
    let mut plan = BoardPlan::new(layout, &panel.tiling, panel.window);
    plan.axes = true;
    plan.progress =
        if part == ANSWER { Progress::COMPLETE } else { Progress::typed(&panel.tiling) };
    let words = layout.resources.words;
    let key = if part == ANSWER { "caption.answer" } else { "caption.exercise" };
    let caption = words.phrase(key, &[&words.pieces(panel.tiling.pieces())]);
    Ok(Part { block: plan.draw(layout)?, caption: Some(caption) })
}
