//! An exercise beside its answer.

use super::board::{BoardPlan, Progress};
use super::sketch::Sketch;
use super::{Panel, Part};
use crate::error::Result;

pub(super) fn draw(sketch: &Sketch<'_>, panel: &Panel, answer: bool) -> Result<Part> {
    let captions = &sketch.studio.words.caption;
    let mut plan = BoardPlan::new(sketch, &panel.tiling, panel.region);
    plan.axes = true;
    plan.progress = if answer { Progress::COMPLETE } else { Progress::EMPTY };
    let caption = if answer { &captions.answer } else { &captions.exercise };
    Ok(Part { block: plan.draw(sketch)?, caption: Some(caption.clone()) })
}
