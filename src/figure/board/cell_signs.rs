//! The marks that go in single cells. Each is made for a cell at the origin.

use super::LABEL_FILL;
use super::label_set::{on_baseline, typeset};
use super::line_styles::LineStyles;
use crate::base::error::Result;
use crate::figure::layout::Layout;
use crate::graphics::color::Color;
use crate::graphics::geometry::{Path, Rect};
use crate::piece::outline;
use crate::scene::{Anchor, Item, Paint, Stroke, Text};
use crate::style::{HoleMark, Look};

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

pub(in crate::figure) fn fault_ground(look: &Look) -> Color {
    if look.is_line_art() { look.fault } else { look.fault.mix(look.paper(), 0.12) }
}

/// A bad cell is crossed out unless it shows its label.
pub(super) fn fault(look: &Look, styles: &LineStyles, labelled: bool) -> Vec<Item> {
    let (rect, ground) = (cell_rect(styles), fault_ground(look));
    // In one colour, only a light edge tells bad cells from each other and from the hole.
    let color = |outline: Stroke| if look.is_line_art() { look.paper() } else { outline.color };
    let stroke = styles.outline.map(|outline| Stroke { color: color(outline), ..outline });
    let paint = Paint { role: "fault", fill: Some(ground), stroke };
    let mut items = vec![Item::Shape(cell_shape(styles), paint)];
    if !labelled {
        let stroke =
            Stroke::solid(look.label_on(ground), styles.scale.line(2.0).min(rect.width() / 8.0));
        let cross = cross(rect.grown(-0.28 * rect.width()));
        items.push(Item::Shape(cross, Paint::stroke("fault", stroke)));
    }
    items
}
