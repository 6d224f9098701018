//! The sign of a call: a frame round its sub-board, in the theme's accent. It runs along the grid,
//! so it crosses no number, and an edge in the colour of the paper tells it from a tile's outline.

use super::BoardPlan;
use crate::figure::layout::Layout;
use crate::figure::marks::Numbers;
use crate::graphics::geometry::Path;
use crate::scene::{Item, Paint, Stroke};

/// The widths of the frames of the current call and of its callers, and of the edge on each side,
/// in the units of a theme's lines.
const CURRENT: f64 = 5.2;
const CALLER: f64 = 2.9;
const CASING: f64 = 1.2;

/// The pixels in a unit of those widths.
fn unit(layout: &Layout<'_>, plan: &BoardPlan<'_>, numbers: Option<Numbers>) -> f64 {
    let (scale, all) = (plan.styles.scale, CURRENT + 2.0 * CASING);
    let unit = scale.line(1.0).min(0.2 * scale.cell / all);
    match numbers {
        Some(Numbers { extent, .. }) => unit.min(0.9 * (scale.cell - extent.x.max(extent.y)) / all),
        // On tiny cells the frames stay visible.
        None => unit.max(layout.em / 40.0),
    }
}

/// If the call on the whole board is waiting, makes the board's own frame the sign of that.
pub(super) fn restyle(layout: &Layout<'_>, plan: &mut BoardPlan<'_>) {
    if plan.callers.first() == Some(&plan.tiling.shape().window()) {
        plan.callers.remove(0);
        let width =
            plan.styles.whole(CALLER * unit(layout, plan, None).min(plan.styles.scale.cell / 12.0));
        let width = plan.styles.frame.map_or(width, |frame| frame.width.max(width));
        plan.styles.frame = Some(Stroke::solid(layout.resources.look.accent, width));
    }
}

/// The frames of the other open calls of `plan`, the innermost on top.
pub(super) fn of_plan(
    layout: &Layout<'_>,
    plan: &BoardPlan<'_>,
    numbers: Option<Numbers>,
) -> Vec<Item> {
    let (look, styles, unit) = (&layout.resources.look, &plan.styles, unit(layout, plan, numbers));
    let callers = plan.callers.iter().map(|&window| (window, "caller", CALLER));
    let frames = callers.chain(plan.current_call.map(|window| (window, "call", CURRENT)));
    let (mut casings, mut lines) = (Vec::new(), Vec::new());
    for (window, role, width) in frames {
        let Some(rect) = plan.rect(window) else { continue };
        let width = styles.whole(width * unit);
        let path = Path::rect(rect.moved(styles.shift(width)));
        let casing = Stroke::solid(look.paper(), width + 2.0 * styles.whole(CASING * unit));
        // A colour, or gaps between tiles, do the work of a casing.
        if !styles.leaves_gaps() && (role == "call" || look.accent.is_gray()) {
            casings.push(Item::Shape(path.clone(), Paint::stroke("casing", casing)));
        }
        lines.push(Item::Shape(path, Paint::stroke(role, layout.stroke(look.accent, width))));
    }
    casings.extend(lines);
    casings
}
