//! The tiling itself, whole or at one step of a series.

use super::empty;
use crate::base::error::Result;
use crate::figure::board::{BoardPlan, Cuts, Progress, Rank};
use crate::figure::descriptor::Descriptor;
use crate::figure::layout::Layout;
use crate::figure::{Moment, Panel, Part, Resources, last_step};
use crate::spec::Group::{Calls, Choice, Colors, Holes, Numbers, Region, Size};
use crate::spec::marks::StepCells;
use crate::spec::{Each, Highlight, Key, Pane, Spec};
use crate::style::Coloring;
use crate::tiling::{Action, Call, Event, tiles_of_order};

pub(super) static FIGURE: Descriptor = Descriptor {
    max_cells: Descriptor::WINDOW_LIMIT,
    previewed: progress,
    ..Descriptor::drawn_by(draw, describe, reads)
};

fn reads(spec: &Spec, _: u64, key: Key) -> bool {
    let has_tiles = spec.only_step() != Some(0) || spec.may_have_typed_tiles();
    match key {
        Key::From | Key::ShowFaults | Key::Window | Key::Axes | Key::Each | Key::Level => true,
        Key::Labels | Key::Highlight => has_tiles,
        _ => {
            key.is_in(&[Size, Holes, Region, Choice, Calls])
                || has_tiles && key.is_in(&[Colors, Numbers])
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
            let (last, pieces) =
                (last_step(each, spec.base, &panel.tiling), words.pieces(panel.tiling.pieces()));
            let moment = panel.place.moment.as_ref().filter(|_| shows_stack(spec));
            let event = moment.and_then(|moment| moment.told(spec, "about"));
            words.phrase(key, &[&board, &step, &last, &pieces]) + &event.unwrap_or_default()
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
        return if spec.emphasis() == Some(false) { Progress::COMPLETE } else { Progress::FADED };
    }
    let highlighted = spec.emphasis().unwrap_or(spec.each.is_some());
    if let (Some(Each::Call), Some(moment)) = (spec.each, &panel.place.moment) {
        return after_event(moment, highlighted);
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
        Some(Each::Quadrant | Each::Call) => Rank::Call,
        Some(Each::Tile) => Rank::Position,
    };
    let new_from = (highlighted && (step > 0 || panel.tiling.typed_count() == 0))
        .then(|| laid_after(step.saturating_sub(1)));
    Progress { rank, laid: laid_after(step), new_from }
}

/// What stands out is the tile that was just laid, or all that the returning call has laid.
fn after_event(moment: &Moment, highlighted: bool) -> Progress {
    let Some(Event { action, call, laid, .. }) = moment.event else { return Progress::EMPTY };
    let new = match action {
        Action::Enter => 0,
        Action::Lay => 1,
        Action::Return => tiles_of_order(call.order),
    };
    let rank = if moment.trace.lays_last { Rank::Position } else { Rank::Call };
    Progress { rank, laid, new_from: highlighted.then_some(laid - new) }
}

/// Whether the figure is about all the open calls, and not only about the current one.
fn shows_stack(spec: &Spec) -> bool {
    spec.each == Some(Each::Call) || spec.beside.contains(&Pane::Stack)
}

fn draw(layout: &Layout<'_>, panel: &Panel, _: u64) -> Result<Part> {
    let step_cells =
        panel.place.moment.as_ref().map(|it| StepCells::ALL.map(|which| it.cells(which)));
    Ok(BoardPlan { step_cells, ..plan(layout, panel) }.draw(layout)?.into())
}

fn plan<'a>(layout: &Layout<'_>, panel: &'a Panel) -> BoardPlan<'a> {
    let spec = &layout.resources.spec;
    let mut plan = BoardPlan::new(layout, &panel.tiling, panel.window);
    plan.progress = progress(spec, panel);
    plan.faults = panel.faults.clone();
    if panel.faults.count() > 0 {
        plan.marks.legend = spec.legend != Some(false);
        if plan.progress == Progress::FADED && spec.color_by.is_none() && spec.palette.is_none() {
            (plan.progress, plan.coloring) = (Progress::COMPLETE, Coloring::Neutral);
        }
        return plan;
    } else if spec.highlight == Some(Highlight::Plain) {
        return plan;
    }
    let laid = plan.progress.laid;
    // Every step has the same marks, so that numbers among hatching are cleared in the same way.
    plan.marks.has_stand_ins =
        panel.tiling.is_recursive() && matches!(spec.each, Some(Each::Tile | Each::Call));
    match (spec.each, panel.tiling.recursion()) {
        _ if panel.place.step == Some(0) => {}
        (Some(Each::Call), _) => {
            let event = panel.place.moment.as_ref().and_then(|moment| moment.event);
            event.into_iter().for_each(|it| point_out(layout, &mut plan, it.call, it.action));
        }
        _ if laid == 0 => {}
        (Some(Each::Tile), recursion) => match (panel.tiling.placement_at(laid - 1), recursion) {
            (Some(tile), Some(_)) => {
                point_out(layout, &mut plan, Call::laying(tile.origin), Action::Lay)
            }
            (tile, _) => plan.new_tile = tile,
        },
        (Some(Each::Quadrant), Some(recursion)) => plan.cuts = Cuts::Calls(vec![recursion.root()]),
        (_, Some(recursion)) => plan.cuts = Cuts::Every(recursion.root().side() >> laid),
        (_, None) => {}
    }
    plan
}

/// Marks the sub-board of `call`, its hole, the cuts that led to it, and a tile that it just laid.
fn point_out(layout: &Layout<'_>, plan: &mut BoardPlan<'_>, call: Call, action: Action) {
    let Some(recursion) = plan.tiling.recursion() else { return };
    let stack = recursion.stack(call);
    let is_cut = |open: &Call| open.order > 0 && (*open != call || action != Action::Enter);
    plan.cuts = Cuts::Calls(stack.iter().copied().filter(is_cut).collect());
    plan.marks.stand_ins.extend(Some(recursion.hole_of(call)).filter(|&it| it != recursion.hole));
    plan.new_tile = (action == Action::Lay).then(|| recursion.laid_by(call).into());
    // The first call on a big L has no square to frame.
    let is_square = !recursion.is_notched || call != recursion.root();
    let is_boxed = layout.resources.spec.marks.frame_the_call();
    plan.current_call = (is_square && !is_boxed).then(|| call.window());
    if shows_stack(&layout.resources.spec) {
        plan.callers = stack[..stack.len() - 1].iter().map(|call| call.window()).collect();
    }
}
