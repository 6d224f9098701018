//! What stands beside the board in a series of calls: the code, and the stack.

mod code;
mod listing;
mod pseudocode;
mod stack;

pub(super) use self::code::CodeLine;
pub(super) use self::listing::Listing;
use super::Moment;
use super::fragment::Fragment;
use super::layout::Layout;
use crate::base::error::Result;
use crate::graphics::color::Color;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::scene::Paint;
use crate::spec::Pane;

/// From one line of a pane to the next, in ems.
const LINE_PITCH: f64 = 1.3;

/// The room between the board and a pane, and between two panes, in ems.
const GAP: f64 = 1.4;

/// The size of type in a pane, as a share of that of captions.
const TYPE_SIZE: f64 = 0.9;

/// In a figure of a given width, a pane is at most this many times as wide as the board, unless
/// the size of type is given too.
const MOST_WIDTH: f64 = 1.5;

/// Puts the panes of `--beside` next to `fragment`. They take the same room at every step.
pub(super) fn add(fragment: &mut Fragment, layout: &Layout<'_>, moment: &Moment) -> Result<()> {
    let spec = &layout.resources.spec;
    let width_of = |pane: &Pane| match pane {
        Pane::Code => code::width(layout, moment),
        Pane::Stack => stack::width(layout, moment),
    };
    let widths: Vec<f64> = spec.beside.iter().map(width_of).collect::<Result<_>>()?;
    let Some(widest) = widths.iter().copied().reduce(f64::max) else { return Ok(()) };
    let size = match (spec.font_size, spec.width) {
        (Some(_), _) => layout.em,
        (None, Some(_)) => {
            (TYPE_SIZE * layout.em).min(MOST_WIDTH * fragment.focus.width() / widest)
        }
        (None, None) => TYPE_SIZE * layout.em,
    };
    let (board, gap) = (fragment.bounds, GAP * size);
    let height_of = |pane: Pane| match pane {
        Pane::Code => code::height(layout, moment).map(|ems| ems * size),
        Pane::Stack => Ok(stack::height(moment) * size),
    };
    // Beside a long listing, the stack fills the room under the board. In a given width it must
    // not stick out there, or a smaller board would make a wider figure.
    let stack_width = stack::width(layout, moment)? * size;
    let is_stack_below = spec.beside.len() > 1
        && height_of(Pane::Code)? > board.height()
        && (spec.width.is_none() || stack_width <= fragment.focus.width());
    let mut top = fragment.focus.top;
    for (&pane, own_width) in spec.beside.iter().zip(widths) {
        let is_below = pane == Pane::Stack && is_stack_below;
        let (corner, width) = match (is_below, is_stack_below) {
            (true, _) => {
                let corner = Point::new(fragment.focus.left, board.bottom + 0.7 * gap);
                (corner, (own_width * size).max(fragment.focus.width()))
            }
            (false, true) => {
                let stack_end = fragment.focus.left + stack_width;
                (Point::new(board.right.max(stack_end) + gap, top), own_width * size)
            }
            (false, false) => (Point::new(board.right + gap, top), widest * size),
        };
        let mut inner = Fragment::new(Rect::new(Point::ZERO, width, height_of(pane)?));
        let name = match pane {
            Pane::Code => code::draw(&mut inner, layout, moment, size).map(|()| "code"),
            Pane::Stack => stack::draw(&mut inner, layout, moment, size).map(|()| "stack"),
        }?;
        // Its text may overhang by a hair, which must not change the canvas.
        inner.bounds = inner.focus;
        top += if is_below { 0.0 } else { inner.bounds.height() + 0.6 * gap };
        fragment.place(name, inner, layout.snap(corner));
    }
    fragment.focus = fragment.bounds;
    Ok(())
}

/// The room of line `index` of a pane whose lines start `top` below its own.
fn row(pane: &Fragment, top: f64, index: usize, size: f64) -> Rect {
    let pitch = LINE_PITCH * size;
    Rect::new(Point::new(0.0, top + index as f64 * pitch), pane.focus.width(), pitch)
}

/// Lights the line in `row`, with a tint where the theme has tints, and otherwise with a box.
fn light(pane: &mut Fragment, layout: &Layout<'_>, row: Rect, size: f64) {
    let look = &layout.resources.look;
    pane.shape(
        Path::rect(row),
        match look.palette.colors.is_empty() {
            true => Paint::stroke("lit line", layout.stroke(look.accent, layout.hairline(size))),
            false => Paint::fill("lit line", look.accent.mix(look.paper(), 0.84)),
        },
    );
    let bar = Rect::new(row.top_left(), 0.22 * size, row.height());
    pane.shape(Path::rect(bar), Paint::fill("lit bar", look.accent));
}

/// The ink of what is not part of the program, such as the numbers of lines.
fn faint_ink(layout: &Layout<'_>) -> Color {
    let look = &layout.resources.look;
    if look.palette.colors.is_empty() { look.ink } else { look.ink.mix(look.paper(), 0.33) }
}
