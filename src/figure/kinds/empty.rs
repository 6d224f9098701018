//! The board as it was given: with no tiles but those that were typed in its picture.

use crate::base::error::Result;
use crate::figure::board::{BoardPlan, Progress};
use crate::figure::descriptor::{Descriptor, Needs};
use crate::figure::layout::Layout;
use crate::figure::{Panel, Part, Resources};
use crate::spec::Group::{Colors, Holes, Region, Size};
use crate::spec::Key;
use crate::spec::Spec;

pub(super) static FIGURE: Descriptor = Descriptor {
    needs: Needs::Board,
    max_cells: Descriptor::WINDOW_LIMIT,
    ..Descriptor::drawn_by(draw, describe, reads)
};

fn reads(spec: &Spec, _: u64, key: Key) -> bool {
    let is_of_tiles = key.is_in(&[Colors]) || matches!(key, Key::Labels | Key::FirstTile);
    key.is_in(&[Size, Holes, Region])
        || matches!(key, Key::From | Key::Window | Key::Axes)
        || is_of_tiles && spec.may_have_typed_tiles()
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
