//! An exercise beside its answer.

use super::empty;
use super::tiling;
use crate::base::error::Result;
use crate::figure::board::{BoardPlan, Progress};
use crate::figure::descriptor::Descriptor;
use crate::figure::layout::Layout;
use crate::figure::{Panel, Part, Resources};
use crate::spec::Group::{Choice, Colors, Holes, Numbers, Region, Size};
use crate::spec::Key;
use crate::spec::Spec;

pub(super) static FIGURE: Descriptor = Descriptor {
    parts: |_| 2,
    has_axes: true,
    takes_default_step: true,
    max_cells: Descriptor::WINDOW_LIMIT,
    ..Descriptor::drawn_by(draw, describe, reads)
};

/// The part that shows the tiling.
const ANSWER: u64 = 1;

fn reads(spec: &Spec, part: u64, key: Key) -> bool {
    let has_tiles = part == ANSWER || spec.may_have_typed_tiles();
    key.is_in(&[Size, Holes, Region, Choice])
        || matches!(key, Key::From | Key::Window)
        || has_tiles && (key.is_in(&[Colors, Numbers]) || key == Key::Labels)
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
    plan.axes = FIGURE.has_axes;
    plan.progress =
        if part == ANSWER { Progress::COMPLETE } else { Progress::typed(&panel.tiling) };
    let words = layout.resources.words;
    let key = if part == ANSWER { "caption.answer" } else { "caption.exercise" };
    let caption = words.phrase(key, &[&words.pieces(panel.tiling.pieces())]);
    Ok(Part { fragment: plan.draw(layout)?, caption: Some(caption) })
}
