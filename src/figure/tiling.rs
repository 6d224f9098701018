//! The tiling itself, whole or at one step of a series.

use super::Panel;
use super::block::Block;
use super::board::{BoardPlan, Cuts, Progress, Rank};
use super::sketch::Sketch;
use crate::board::Board;
use crate::error::Result;
use crate::geometry::Path;
use crate::outline;
use crate::scene::{Item, Paint};
use crate::spec::{Each, Highlight, Spec};
use crate::tiling::{Call, Placement, tiles_of_order};

/// The number of the step that shows the finished tiling of `board`.
pub(crate) fn last_step(each: Each, board: Board) -> u64 {
    match (each, board.order().unwrap_or(0)) {
        (Each::Tile, _) => board.region().area() / 3,
        (Each::Level, order) | (Each::Quadrant, order @ 0..=1) => order.into(),
        (Each::Quadrant, _) => 5,
    }
}

/// Which tiles `panel` shows, and which of them stand out.
pub(crate) fn progress(spec: &Spec, panel: &Panel) -> Progress {
    if panel.faults.count() > 0 {
        // Sound tiles recede, so that no colour of theirs is taken for a fault.
        return if spec.highlight == Some(Highlight::None) {
            Progress::COMPLETE
        } else {
            Progress::FADED
        };
    }
    let order = panel.tiling.recursion().map(|recursion| recursion.order);
    let step = panel.place.step.or(spec.level.or(order).map(u64::from)).unwrap_or(1);
    let laid_after = |step: u64| match (spec.each, step, order) {
        (Some(Each::Quadrant), 2.., Some(order)) => 1 + (step - 1) * tiles_of_order(order - 1),
        _ => step,
    };
    let rank = match spec.each {
        None | Some(Each::Level) => Rank::Level,
        Some(Each::Quadrant) => Rank::Call,
        Some(Each::Tile) => Rank::Position,
    };
    let highlighted = spec.highlight.map_or(spec.each.is_some(), |mode| mode == Highlight::New);
    let new_from = highlighted.then(|| laid_after(step.saturating_sub(1)));
    Progress { rank, laid: laid_after(step), new_from }
}

pub(super) fn draw(sketch: &Sketch<'_>, panel: &Panel) -> Result<Block> {
    let spec = &sketch.studio.spec;
    let mut plan = BoardPlan::new(sketch, &panel.tiling, panel.region);
    plan.progress = progress(spec, panel);
    plan.faults = panel.faults.clone();
    let laid = plan.progress.laid;
    match (spec.each, panel.tiling.recursion()) {
        _ if laid == 0 || panel.faults.count() > 0 => {}
        (Some(Each::Tile), _) => {
            if let Some(placement) = panel.tiling.placement_at(laid - 1) {
                point_out(sketch, &mut plan, placement);
            }
        }
        (Some(Each::Quadrant), Some(recursion)) => plan.cuts = Cuts::Calls(vec![recursion.root()]),
        (_, Some(recursion)) => plan.cuts = Cuts::Every(recursion.root().side() >> laid),
        (_, None) => {}
    }
    plan.draw(sketch)
}

pub(super) fn draw_empty(sketch: &Sketch<'_>, panel: &Panel) -> Result<Block> {
    let mut plan = BoardPlan::new(sketch, &panel.tiling, panel.region);
    plan.progress = Progress::EMPTY;
    plan.draw(sketch)
}

/// Marks the tile just laid, the sub-board of its call and that call's hole.
fn point_out(sketch: &Sketch<'_>, plan: &mut BoardPlan<'_>, placement: Placement) {
    let look = &sketch.studio.look;
    let Some(recursion) = plan.tiling.recursion() else {
        return outline_tile(sketch, plan, placement);
    };
    let call = Call::of(placement);
    plan.cuts = Cuts::Calls(recursion.stack(call));
    plan.stand_ins.extend(Some(recursion.hole_of(call)).filter(|&hole| hole != recursion.hole));
    outline_tile(sketch, plan, placement);
    if let Some(rect) = plan.rect(call.region()) {
        let (stroke, shift) = plan.bold(sketch, look.accent, 4.2);
        plan.overlay
            .push(Item::Shape(Path::rect(rect.moved(shift)), Paint::stroke("call", stroke)));
    }
}

/// A pale new tile would not stand out by its colour alone.
fn outline_tile(sketch: &Sketch<'_>, plan: &mut BoardPlan<'_>, placement: Placement) {
    let (pens, origin) = (plan.pens, placement.origin);
    let near = plan.region.grown(1, plan.tiling.board().region());
    if plan.progress.new_from.is_none()
        || pens.outline.is_none()
        || !placement.cells().iter().any(|&cell| near.contains(cell))
    {
        return;
    }
    let at = pens.scale.corner(origin, plan.region);
    let (stroke, _) = plan.bold(sketch, sketch.studio.look.ink, 2.8);
    let at = at + pens.shift(2.0 * pens.inset + stroke.width);
    let corners =
        outline::corners(placement.missing, pens.scale.cell, pens.inset).map(|corner| corner + at);
    plan.overlay.push(Item::Shape(
        outline::rounded(&corners, pens.radius),
        Paint::stroke("new tile", stroke),
    ));
}
