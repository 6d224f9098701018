//! The sign of a call: a frame round its sub-board, in the theme's accent.
//!
//! It runs along the grid, so it touches no number, and it is only dotted over a tile that
//! crosses it, so it cuts none. In a theme with one ink it is a double line, which no tile has for its edge.

use super::BoardPlan;
use crate::board::{Cell, Window};
use crate::figure::layout::Layout;
use crate::figure::marks::Numbers;
use crate::graphics::geometry::{Path, Point, Rect, Segment};
use crate::scene::{Dash, Item, Paint, Stroke};

/// The widths of the frames of the current call and of its callers, in the units of a theme's
/// lines.
const CURRENT: f64 = 5.4;
const CALLER: f64 = 3.0;

/// The pixels in a unit of those widths.
fn unit(layout: &Layout<'_>, plan: &BoardPlan<'_>, numbers: Option<Numbers>) -> f64 {
    let scale = plan.styles.scale;
    let unit = scale.line(1.0).min(0.17 * scale.cell / CURRENT);
    match numbers {
        Some(Numbers { extent, .. }) => {
            unit.min(0.7 * (scale.cell - extent.x.max(extent.y)) / CURRENT)
        }
        // On tiny cells the frames stay visible.
        None => unit.max(layout.em / 40.0),
    }
}

/// If the call on the whole board is waiting, makes the board's own frame the sign of that.
pub(super) fn restyle(layout: &Layout<'_>, plan: &mut BoardPlan<'_>) {
    if plan.callers.first() == Some(&plan.tiling.shape().window()) {
        plan.callers.remove(0);
        let width = (CALLER * unit(layout, plan, None)).min(plan.styles.scale.cell / 4.0);
        let width = plan.styles.frame.map_or(plan.styles.whole(width), |frame| frame.width);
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
    let mut items = Vec::new();
    for (window, role, width) in frames {
        let Some(rect) = plan.rect(window) else { continue };
        let (rule, core) = (styles.whole(0.33 * width * unit), styles.whole(0.27 * width * unit));
        let width = 2.0 * rule + core;
        let [path, hidden] = behind_tiles(plan, window, rect.moved(styles.shift(width)));
        items.push(Item::Shape(
            path.clone(),
            Paint::stroke(role, layout.stroke(look.accent, width)),
        ));
        if !hidden.is_empty() {
            let (dot, period) = (styles.whole(0.45 * width), styles.scale.cell / 5.0);
            let dash = Some(Dash { on: dot, off: (period - dot).max(dot), phase: dot / 2.0 });
            let dotted = Stroke { dash, ..layout.stroke(look.accent, dot) };
            items.push(Item::Shape(hidden, Paint::stroke("hidden frame", dotted)));
        }
        if look.accent.is_gray() {
            items.push(Item::Shape(path, Paint::stroke("core", Stroke::solid(look.paper(), core))));
        }
    }
    items
}

/// The edge of `window`, which is drawn at `rect`, in two parts: what is free, and what a laid tile crosses.
/// Only the tile over a call's stand-in hole does that, and the stand-in is in a corner.
fn behind_tiles(plan: &BoardPlan<'_>, window: Window, rect: Rect) -> [Path; 2] {
    let (last_row, last_col) = (window.end_row() - 1, window.end_col() - 1);
    // Clockwise from the top left, like the corners of a rectangle and the sides after them.
    let corners = [
        (window.row, window.col),
        (window.row, last_col),
        (last_row, last_col),
        (last_row, window.col),
    ];
    let is_crossed = |corner: usize, side: usize| {
        let cell = Cell::new(corners[corner % 4].0, corners[corner % 4].1);
        let [above, left, right, below] = cell.neighbors();
        let tile =
            plan.tiling.tile_at(cell).filter(|tile| plan.progress.age(plan.tiling, tile).is_some());
        tile.is_some() && plan.tiling.tile_at([above, right, below, left][side]) == tile
    };
    let (points, cell) = (rect.corners(), plan.styles.scale.cell);
    let (mut lines, mut hidden) = (Vec::<[Point; 2]>::new(), Path::default());
    for (side, (x, y)) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].into_iter().enumerate()
    {
        let trim = |corner| Point::new(x, y) * if is_crossed(corner, side) { cell } else { 0.0 };
        let (from, to) = (points[side] + trim(side), points[(side + 1) % 4] - trim(side + 1));
        for (corner, end) in [(points[side], from), (points[(side + 1) % 4], to)] {
            // The side of a single cell is crossed from both ends.
            if corner != end && (window.rows > 1 || corner == points[side]) {
                hidden.push_line(corner, end);
            }
        }
        lines.extend(((to.x - from.x) * x + (to.y - from.y) * y > 0.0).then_some([from, to]));
    }
    let starts = |at: usize| lines[at][0] != lines[(at + lines.len() - 1) % lines.len()][1];
    let Some(first) = (0..lines.len()).find(|&at| starts(at)) else {
        return [Path::rect(rect), hidden];
    };
    let mut path = Path::default();
    for at in (first..lines.len()).chain(0..first) {
        path.segments.extend(starts(at).then_some(Segment::Move(lines[at][0])));
        path.segments.push(Segment::Line(lines[at][1]));
    }
    [path, hidden]
}
