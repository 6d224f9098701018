//! An exercise beside its answer.

use super::board::{BoardPlan, Progress};
use super::layout::Layout;
use super::{Panel, Part};
use crate::base::error::Result;

pub(super) fn draw(layout: &Layout<'_>, panel: &Panel, answer: bool) -> Result<Part> {
    let captions = &layout.resources.words.caption;
    let mut plan = BoardPlan::new(layout, &panel.tiling, panel.window);
    plan.axes = true;
    plan.progress = if answer { Progress::COMPLETE } else { Progress::EMPTY };
    let caption = if answer { &captions.answer } else { &captions.exercise };
    Ok(Part { block: plan.draw(layout)?, caption: Some(caption.clone()) })
}
