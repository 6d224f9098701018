//! The tiling itself, whole or at one step of a series.

use super::empty;
use crate::base::error::Result;
use crate::figure::board::{BoardPlan, Cuts, Progress, Rank};
use crate::figure::descriptor::Descriptor;
use crate::figure::layout::Layout;
use crate::figure::{Panel, Part, Resources, last_step};
use crate::spec::Group::{Choice, Colors, Holes, Numbers, Region, Size};
use crate::spec::Key;

use crate::graphics::geometry::{Path, Point, Rect, Segment};
use crate::piece::{Placement, outline};
use crate::scene::{Item, Paint, Stroke};
use crate::spec::{Each, Highlight, Spec};
use crate::tiling::{Call, tiles_of_order};

pub(super) static FIGURE: Descriptor = Descriptor {
    max_cells: Descriptor::WINDOW_LIMIT,
    previewed: progress,
    ..Descriptor::drawn_by(draw, describe, reads)
};

fn reads(spec: &Spec, _: u64, key: Key) -> bool {
    let has_tiles =
        spec.step.or(spec.level.map(u64::from)) != Some(0) || spec.may_have_typed_tiles();
    match key {
        Key::From | Key::ShowFaults | Key::Window | Key::Axes | Key::Each | Key::Level => true,
        Key::Labels | Key::Highlight => has_tiles,
        _ => {
            key.is_in(&[Size, Holes, Region, Choice]) || has_tiles && key.is_in(&[Colors, Numbers])
        }
    }
}

fn describe(resources: &Resources, panel: &Panel, board: &str) -> String {
    let (spec, words) = (&resources.spec, resources.words);
    match panel.place.step.or(spec.level.map(u64::from)) {
        _ if panel.faults.count() > 0 => words.phrase("about.faults", &[&board]),
        Some(0) => empty::describe(resources, panel, board),
        Some(step) => {
            let each = spec.each.unwrap_or(Each::Level);
            let key = if each == Each::Level { "about.level" } else { "about.step" };
            words.phrase(
                key,
                &[
                    &board,
                    &step,
                    &last_step(each, &panel.tiling),
                    &words.pieces(panel.tiling.pieces()),
                ],
            )
        }
        None => describe_whole(resources, panel, board),
    }
}

/// The sentence for the finished tiling of `board`.
pub(super) fn describe_whole(resources: &Resources, panel: &Panel, board: &str) -> String {
    resources.words.phrase("about.tiling", &[&board, &resources.words.tally(&panel.tiling)])
}

/// Which tiles `panel` shows, and which of them stand out.
fn progress(spec: &Spec, panel: &Panel) -> Progress {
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
        (Some(Each::Tile), ..) => panel.tiling.typed_count() + step,
        _ => step,
    };
    let rank = match spec.each {
        None | Some(Each::Level) => Rank::Level,
        Some(Each::Quadrant) => Rank::Call,
        Some(Each::Tile) => Rank::Position,
    };
    let highlighted = spec.highlight.map_or(spec.each.is_some(), |mode| mode == Highlight::New);
    let new_from = (highlighted && (step > 0 || panel.tiling.typed_count() == 0))
        .then(|| laid_after(step.saturating_sub(1)));
    Progress { rank, laid: laid_after(step), new_from }
}

fn draw(layout: &Layout<'_>, panel: &Panel, _: u64) -> Result<Part> {
    let spec = &layout.resources.spec;
    let mut plan = BoardPlan::new(layout, &panel.tiling, panel.window);
    plan.progress = progress(spec, panel);
    plan.faults = panel.faults.clone();
    let laid = plan.progress.laid;
    match (spec.each, panel.tiling.recursion()) {
        _ if laid == 0 || panel.place.step == Some(0) || panel.faults.count() > 0 => {}
        (Some(Each::Tile), _) => {
            if let Some(placement) = panel.tiling.placement_at(laid - 1) {
                point_out(layout, &mut plan, placement);
            }
        }
        (Some(Each::Quadrant), Some(recursion)) => plan.cuts = Cuts::Calls(vec![recursion.root()]),
        (_, Some(recursion)) => plan.cuts = Cuts::Every(recursion.root().side() >> laid),
        (_, None) => {}
    }
    Ok(plan.draw(layout)?.into())
}

/// Marks the tile just laid, the sub-board of its call and that call's hole.
fn point_out(layout: &Layout<'_>, plan: &mut BoardPlan<'_>, placement: Placement) {
    let Some(recursion) = plan.tiling.recursion() else {
        return outline_tile(layout, plan, placement);
    };
    let call = Call::laying(placement.origin);
    plan.cuts = Cuts::Calls(recursion.stack(call));
    plan.stand_ins.extend(Some(recursion.hole_of(call)).filter(|&hole| hole != recursion.hole));
    outline_tile(layout, plan, placement);
    // The first call on a big L has no square to frame.
    let is_square = !recursion.is_notched || call != recursion.root();
    if let Some(rect) = plan.rect(call.window()).filter(|_| is_square) {
        mark_call(layout, plan, rect);
    }
}

fn mark_call(layout: &Layout<'_>, plan: &mut BoardPlan<'_>, rect: Rect) {
    let (look, styles) = (&layout.resources.look, plan.styles);
    let (scale, is_whole) = (styles.scale, plan.window == plan.tiling.shape().window());
    // A sub-board that leaves a window is cut short two cells outside, where no arm may show.
    let arm = if is_whole { 0.14 * rect.width() } else { (0.14 * rect.width()).min(scale.cell) };
    if styles.inset > 0.0 {
        // The gaps between tiles have room for it.
        let (stroke, shift) = plan.bold(layout, look.accent, 3.4);
        let path = corner_brackets(rect.moved(shift), arm.max(0.45 * scale.cell));
        return plan.overlay.push(Item::Shape(path, Paint::stroke("call", stroke)));
    }
    let is_smallest = rect.width() < 2.5 * scale.cell;
    let (stroke, shift) = plan.bold(layout, look.accent, if is_smallest { 1.8 } else { 2.8 });
    let inner = rect.moved(shift).grown(-styles.whole(0.11 * scale.pen + stroke.width / 2.0));
    // An edge in the colour of the paper shows the corners on a hole and through hatching.
    let edge = styles.whole(scale.line(0.7));
    let casing = Stroke::solid(look.paper(), stroke.width + 2.0 * edge);
    for (role, stroke, arm) in [("casing", casing, arm + edge), ("call", stroke, arm)] {
        plan.overlay.push(Item::Shape(corner_brackets(inner, arm), Paint::stroke(role, stroke)));
    }
}

/// The corners of `rect`, as in a viewfinder. A closed frame would pass for the edge of a tile,
/// and cut up the tiles that it crosses.
fn corner_brackets(rect: Rect, arm: f64) -> Path {
    let mut path = Path::default();
    for corner in rect.corners() {
        let Point { x, y } = rect.centre() - corner;
        path.segments.extend([
            Segment::Move(corner + Point::new(arm.copysign(x), 0.0)),
            Segment::Line(corner),
            Segment::Line(corner + Point::new(0.0, arm.copysign(y))),
        ]);
    }
    path
}

/// A pale new tile would not stand out by its colour alone.
fn outline_tile(layout: &Layout<'_>, plan: &mut BoardPlan<'_>, placement: Placement) {
    let (styles, origin) = (plan.styles, placement.origin);
    let near = plan.window.grown(1, plan.tiling.shape().window());
    if plan.progress.new_from.is_none()
        || styles.outline.is_none()
        || !plan.tiling.forms().cells(placement).any(|cell| near.contains(cell))
    {
        return;
    }
    let at = styles.scale.corner(origin, plan.window);
    let (stroke, _) = plan.bold(layout, layout.resources.look.ink, 2.8);
    let at = at + styles.shift(2.0 * styles.inset + stroke.width);
    let rings =
        outline::of_form(plan.tiling.forms(), placement.form, styles.scale.cell, styles.inset);
    plan.overlay.push(Item::Shape(
        outline::path(&rings, at, styles.radius),
        Paint::stroke("new tile", stroke),
    ));
}
