//! The marks that go in single cells. Each is made for a cell at the origin.

use super::label_set::{on_baseline, typeset};
use super::line_styles::LineStyles;
use super::{LABEL_FILL, hatch};
use crate::base::error::Result;
use crate::figure::layout::Layout;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::piece::outline;
use crate::scene::{Anchor, Item, Paint, Stroke, Text};
use crate::style::{Hatch, HoleMark, Look, Shade};

/// On a smaller cell, hatching is too faint to be found.
const LEAST_HATCHED_CELL: f64 = 10.0;

/// The cell as a tile would fill it.
pub(in crate::figure) fn cell_rect(styles: &LineStyles) -> Rect {
    Rect::new(styles.tile_shift(), styles.scale.cell, styles.scale.cell).grown(-styles.inset)
}

pub(in crate::figure) fn cell_shape(styles: &LineStyles) -> Path {
    outline::rounded(&cell_rect(styles).corners(), styles.radius)
}

pub(in crate::figure) fn cross(rect: Rect) -> Path {
    let [top_left, top_right, bottom_right, bottom_left] = rect.corners();
    let mut path = Path::line(top_left, bottom_right);
    path.push_line(top_right, bottom_left);
    path
}

/// A symbol of letters or digits is set like the labels of tiles, whose size is `label_size`.
pub(super) fn hole(layout: &Layout<'_>, styles: &LineStyles, label_size: f64) -> Result<Vec<Item>> {
    let (look, cell) = (&layout.resources.look, styles.scale.cell);
    let (rect, color) = (cell_rect(styles), look.hole_color);
    // On a small cell only a full square can be found.
    let mark = if cell < 5.0 { HoleMark::Fill } else { look.hole_mark };
    let square = |fill| {
        Item::Shape(cell_shape(styles), Paint { role: "hole", fill, stroke: styles.outline })
    };
    let mark = match mark {
        HoleMark::Fill => return Ok(vec![square(Some(color))]),
        HoleMark::Dot => {
            let radius = (0.3 * cell).min(0.45 * rect.width());
            Item::Shape(Path::circle(rect.centre(), radius), Paint::fill("hole", color))
        }
        HoleMark::Cross => {
            let stroke = layout.stroke(color, styles.scale.line(2.2).min(cell / 6.0));
            Item::Shape(cross(rect.grown(-0.22 * rect.width())), Paint::stroke("hole", stroke))
        }
        HoleMark::Symbol => {
            let (line, digit_middle) =
                on_baseline(layout.resources.fonts.literal(&typeset(&look.hole_symbol))?);
            let fitting = rect.width() / line.ink.width().max(line.ink.height()).max(0.1);
            let (size, middle) = match look.hole_symbol.contains(char::is_alphanumeric) {
                true => (label_size.min(LABEL_FILL * fitting), digit_middle),
                false => (0.6 * fitting, line.ink.centre()),
            };
            let origin = rect.centre() - middle * size;
            Item::Text(Text { role: "hole", line, origin, anchor: Anchor::Middle, size, color })
        }
    };
    let edge = (styles.outline.is_some() && styles.inset == 0.0).then(|| square(None));
    Ok(edge.into_iter().chain([mark]).collect())
}

/// How a bad cell is painted. Filled with the ink, it would pass for a hole and merge with its
/// neighbours, so a theme with one ink hatches it.
pub(in crate::figure) fn fault_shade(look: &Look, styles: &LineStyles) -> Shade {
    let is_ink = look.fault.is_gray() && look.fault.contrast(look.ink) < 2.0;
    let (fill, hatch) = match is_ink {
        true if styles.scale.cell >= LEAST_HATCHED_CELL => (look.paper(), Hatch::DenseCross),
        _ if look.is_line_art() => (look.fault, Hatch::None),
        _ => (look.fault.mix(look.paper(), if is_ink { 0.5 } else { 0.12 }), Hatch::None),
    };
    Shade { fill, label: look.label_on(fill), hatch }
}

/// A bad cell, for a `label` of that width and height. With no label or hatching, it is crossed out.
pub(super) fn fault(look: &Look, styles: &LineStyles, label: Option<Point>) -> Vec<Item> {
    let (rect, shade) = (cell_rect(styles), fault_shade(look, styles));
    let paint = Paint { role: "fault", fill: Some(shade.fill), stroke: styles.outline };
    let mut items = vec![Item::Shape(cell_shape(styles), paint)];
    if shade.hatch != Hatch::None {
        let paint = Paint::stroke("fault", styles.hatch_stroke(look.fault));
        items.push(Item::Shape(hatch::of_cell(shade.hatch, styles), paint));
        items.extend(label.map(|Point { x, y }| {
            let most = rect.width() - 2.0 * styles.outline_width();
            let [width, height] = [x.max(0.8 * y), y].map(|it| (it + 0.55 * y).min(most));
            let plate = Rect::around(rect.centre(), width, height).corners();
            Item::Shape(outline::rounded(&plate, 0.3 * height), Paint::fill("clearing", shade.fill))
        }));
    } else if label.is_none() {
        let stroke = Stroke::solid(shade.label, styles.scale.line(2.0).min(rect.width() / 8.0));
        let cross = cross(rect.grown(-0.28 * rect.width()));
        items.push(Item::Shape(cross, Paint::stroke("fault", stroke)));
    }
    items
}
