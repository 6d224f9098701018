//! Curly braces that name a length, in tiers outside the board.

use std::ops::Range;

use super::paragraph::{self, Paragraph};
use super::{CellSet, Side, SideLabel, pen};
use crate::base::error::Result;
use crate::board::Window;
use crate::figure::board::BoardLayer;
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::graphics::geometry::{Path, Point, Rect, Segment};
use crate::scene::{Anchor, Paint};
use crate::spec::marks::Style;

struct Brace {
    /// Along the side.
    span: Range<f64>,
    text: Paragraph,
    style: Style,
}

/// Adds `labels` round what `fragment` has so far, and returns the room of each brace.
pub(super) fn add(
    fragment: &mut Fragment,
    layout: &Layout<'_>,
    board: &BoardLayer,
    labels: &[SideLabel],
) -> Result<Vec<Rect>> {
    let mut rooms = Vec::new();
    // The top and bottom come last, to clear any tall label at the end of an upright side.
    for side in [Side::Left, Side::Right, Side::Top, Side::Bottom] {
        let mut braces = Vec::new();
        for label in labels.iter().filter(|label| label.side == side) {
            let Some(rect) = cells_of(label, board).map(|cells| board.rect(cells)) else {
                continue;
            };
            let span = if side.is_level() { rect.left..rect.right } else { rect.top..rect.bottom };
            let measure = (8.0 * layout.em).max(if side.is_level() { rect.width() } else { 0.0 });
            braces.push(Brace {
                span,
                text: Paragraph::new(layout, &label.text, measure)?,
                style: label.style,
            });
        }
        for tier in tiers(braces, side, layout.em) {
            let clear = fragment.bounds;
            rooms.extend(tier.iter().map(|it| it.add(fragment, layout, board, side, clear)));
        }
    }
    Ok(rooms)
}

/// The cells of the window along which `label` runs.
fn cells_of(label: &SideLabel, board: &BoardLayer) -> Option<Window> {
    let window = board.window;
    let edge = match label.side {
        Side::Top => Window { rows: 1, ..window },
        Side::Bottom => Window { row: window.end_row() - 1, rows: 1, ..window },
        Side::Left => Window { cols: 1, ..window },
        Side::Right => Window { col: window.end_col() - 1, cols: 1, ..window },
    };
    let Some(Range { start, end }) = label.span else {
        return CellSet::of_shape(board.tiling.shape(), edge).bounds().or(Some(edge));
    };
    edge.intersect(match label.side.is_level() {
        true => Window { col: start, cols: end - start, ..edge },
        false => Window { row: start, rows: end - start, ..edge },
    })
}

/// Puts each brace, the shortest first, in the innermost tier where it and its text have room.
fn tiers(mut braces: Vec<Brace>, side: Side, em: f64) -> Vec<Vec<Brace>> {
    let extent = |Brace { span, text, .. }: &Brace| {
        let half = if side.is_level() { text.width() + 0.4 * em } else { text.height() } / 2.0;
        let middle = (span.start + span.end) / 2.0;
        span.start.min(middle - half) + 1e-6..span.end.max(middle + half) - 1e-6
    };
    braces.sort_by(|a, b| (a.span.end - a.span.start).total_cmp(&(b.span.end - b.span.start)));
    let mut tiers: Vec<Vec<Brace>> = Vec::new();
    for brace in braces {
        let own = extent(&brace);
        let is_apart = |other: Range<f64>| other.end <= own.start || own.end <= other.start;
        match tiers.iter_mut().find(|tier| tier.iter().map(extent).all(is_apart)) {
            Some(tier) => tier.push(brace),
            None => tiers.push(vec![brace]),
        }
    }
    tiers
}

impl Brace {
    fn add(
        &self,
        fragment: &mut Fragment,
        layout: &Layout<'_>,
        board: &BoardLayer,
        side: Side,
        clear: Rect,
    ) -> Rect {
        let (em, length) = (layout.em, self.span.end - self.span.start);
        let (middle, gap) = (self.span.start + length / 2.0, 0.4 * em);
        let at = |along: f64, out: f64| {
            side.swap(Point::new(side.of(clear) + side.way() * (gap + out), middle + along))
        };
        let half = length / 2.0 - (0.12 * em).min(length / 20.0);
        let depth = (0.55 * em).min(half / 2.2);
        let ink = self.style.color.unwrap_or(layout.resources.look.ink);
        for sign in [-1.0, 1.0] {
            let at = |along: f64, out: f64| at(sign * along, out);
            if self.style.shapes_lines() {
                let stroke = pen::stroke(layout, &board.styles, self.style, (ink, 0.085 * em));
                fragment.shape(spine(half, depth, at), Paint::stroke("brace", stroke));
            } else {
                fragment.shape(arm(half, depth, at), Paint::fill("brace", ink));
            }
        }
        let (width, height) = (self.text.width(), self.text.height());
        let (out, anchor) = match side {
            Side::Top | Side::Bottom => (0.55 * em + height / 2.0 + 0.05 * em, Anchor::Middle),
            Side::Left => (0.85 * em + width / 2.0, Anchor::End),
            Side::Right => (0.85 * em + width / 2.0, Anchor::Start),
        };
        let room = self.text.around(at(0.0, out));
        let texts = paragraph::colored(self.text.set(layout, "length", room, anchor), self.style);
        paragraph::add(fragment, texts, room, true);
        Rect::new(at(-half, 0.0), 0.0, 0.0).union(Rect::new(at(half, depth), 0.0, 0.0))
    }
}

/// The middle line of half a brace, for a line of even width.
fn spine(half: f64, depth: f64, at: impl Fn(f64, f64) -> Point) -> Path {
    let mid = depth / 2.0;
    let segments = vec![
        Segment::Move(at(0.0, depth)),
        Segment::Cubic(at(0.15 * depth, 1.2 * mid), at(0.5 * depth, mid), at(depth, mid)),
        Segment::Line(at(half - depth, mid)),
        Segment::Cubic(
            at(half - 0.5 * depth, mid),
            at(half - 0.15 * depth, 0.8 * mid),
            at(half, 0.0),
        ),
    ];
    Path { segments }
}

/// Half a brace. It swells in the middle and thins to its ends, as in type.
fn arm(half: f64, depth: f64, at: impl Fn(f64, f64) -> Point) -> Path {
    let (mid, thick, thin) = (depth / 2.0, 0.085 * depth, 0.035 * depth);
    let (outer, inner) = (mid + thick, mid - thick);
    let curve = |points: [(f64, f64); 3]| {
        let [first, second, end] = points.map(|(along, out)| at(along, out));
        Segment::Cubic(first, second, end)
    };
    let segments = vec![
        Segment::Move(at(half, 0.0)),
        curve([(half - 0.15 * depth, mid), (half - 0.5 * depth, outer), (half - depth, outer)]),
        Segment::Line(at(depth, outer)),
        curve([(0.5 * depth, outer), (0.2 * depth, outer + thick), (thin, depth)]),
        Segment::Line(at(-thin, depth)),
        curve([(0.15 * depth, mid), (0.5 * depth, inner), (depth, inner)]),
        Segment::Line(at(half - depth, inner)),
        curve([
            (half - 0.5 * depth, inner),
            (half - 0.2 * depth, inner - thick),
            (half - 2.0 * thin, 0.0),
        ]),
        Segment::Close,
    ];
    Path { segments }
}
