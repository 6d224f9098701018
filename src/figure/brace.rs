//! Curly braces that name a length.

use super::block::Block;
use super::layout::Layout;
use crate::graphics::geometry::{Path, Point, Rect, Segment};
use crate::scene::{Anchor, Paint};
use crate::text::Line;

#[derive(Clone, Copy)]
pub(super) enum Side {
    Top,
    Left,
}

/// Adds a brace along `side` of `span`, clear of `clear`, with `label` at its tip.
pub(super) fn add(
    block: &mut Block,
    layout: &Layout<'_>,
    side: Side,
    span: Rect,
    clear: Rect,
    label: Line,
) {
    let em = layout.em;
    let (middle, length) = match side {
        Side::Top => (span.centre().x, span.width()),
        Side::Left => (span.centre().y, span.height()),
    };
    let half = length / 2.0 - (0.12 * em).min(length / 20.0);
    let (gap, depth) = (0.4 * em, (0.55 * em).min(half / 3.0));
    let at = |along: f64, out: f64| match side {
        Side::Top => Point::new(middle + along, clear.top - gap - out),
        Side::Left => Point::new(clear.left - gap - out, middle + along),
    };
    // Each arm swells in the middle and thins to its ends, as in type.
    let (mid, thick, thin) = (depth / 2.0, 0.085 * depth, 0.035 * depth);
    let mut path = Path::default();
    for sign in [-1.0, 1.0] {
        let at = |along: f64, out: f64| at(sign * along, out);
        path.segments.extend([
            Segment::Move(at(half, 0.0)),
            Segment::Cubic(
                at(half - 0.15 * depth, mid),
                at(half - 0.5 * depth, mid + thick),
                at(half - depth, mid + thick),
            ),
            Segment::Line(at(depth, mid + thick)),
            Segment::Cubic(
                at(0.5 * depth, mid + thick),
                at(0.2 * depth, mid + 2.0 * thick),
                at(thin, depth),
            ),
            Segment::Line(at(-thin, depth)),
            Segment::Cubic(
                at(0.15 * depth, mid),
                at(0.5 * depth, mid - thick),
                at(depth, mid - thick),
            ),
            Segment::Line(at(half - depth, mid - thick)),
            Segment::Cubic(
                at(half - 0.5 * depth, mid - thick),
                at(half - 0.2 * depth, mid - 2.0 * thick),
                at(half - 2.0 * thin, 0.0),
            ),
            Segment::Close,
        ]);
        block.shape(std::mem::take(&mut path), Paint::fill("brace", layout.resources.look.ink));
    }
    let tip = at(0.0, depth + 0.3 * em);
    block.text(match side {
        Side::Top => {
            let size = em.min(0.9 * length / label.ink.width().max(0.01));
            layout.text("length", label, size, tip, Anchor::Middle)
        }
        Side::Left => layout.level_text("length", label, em, tip, Anchor::End),
    });
}
