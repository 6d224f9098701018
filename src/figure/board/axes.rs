//! Row and column numbers along the edges of a board.

use crate::board::{Origin, Window};
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::figure::marks::Breaks;
use crate::graphics::geometry::{Path, Point};
use crate::scene::{Anchor, Paint};
use crate::text::DIGIT_HEIGHT;

/// Adds the axes of `window` on `whole` to the fragment that shows it. Past one of `breaks`, nobody
/// knows how many rows or columns there have been, so those get no number.
pub(super) fn add(
    fragment: &mut Fragment,
    layout: &Layout<'_>,
    window: Window,
    whole: Window,
    breaks: &Breaks,
) {
    let (naming, fonts) = (layout.resources.spec.naming, &layout.resources.fonts);
    let (board, scale) = (fragment.focus, layout.scale(window));
    let (rows, (counted_rows, counted_cols)) = (whole.rows, breaks.counted(whole, naming.origin));
    let row_names = [window.row, window.end_row() - 1].map(|row| naming.row(row, rows));
    let col_names = [window.col, window.end_col() - 1].map(|col| naming.col(col));
    let widest = fonts.number(col_names[1].into()).advance;
    // Smaller type is better than leaving numbers out, while it stays legible.
    let room = (1.2 * widest + 0.5).max(1.15);
    let most = scale.cell / room;
    let fitting = most.min(0.45 * scale.cell).max(layout.legible.min(most));
    let may_shrink = layout.resources.spec.font_size.is_none()
        && fitting >= layout.legible.max(0.35 * layout.em);
    let size = if may_shrink { layout.axis_em.min(fitting) } else { layout.axis_em };
    let step = round_step((room * size / scale.cell).min(1e9));
    let tick = if step > 1 { 0.3 * size } else { 0.0 };
    let gap = 0.45 * size + tick + scale.line(1.0);
    let tick_length = tick + scale.line(1.0);
    let mut ticks = Path::default();
    for (index, name) in
        named(col_names, step).into_iter().filter(|it| counted_cols.contains(&(window.col + it.0)))
    {
        let x = (f64::from(index) + 0.5) * scale.cell;
        let (edge, outwards, baseline) = match naming.origin {
            Origin::TopLeft => (board.top, -1.0, board.top - gap),
            Origin::BottomLeft => (board.bottom, 1.0, board.bottom + gap + DIGIT_HEIGHT * size),
        };
        ticks.push_line(Point::new(x, edge), Point::new(x, edge + outwards * tick_length));
        let (number, at) = (fonts.number(name.into()), Point::new(x, baseline));
        fragment.text(layout.text("axis", number, size, at, Anchor::Middle));
    }
    for (index, name) in
        named(row_names, step).into_iter().filter(|it| counted_rows.contains(&(window.row + it.0)))
    {
        let y = (f64::from(index) + 0.5) * scale.cell;
        ticks.push_line(Point::new(0.0, y), Point::new(-tick_length, y));
        let (number, at) = (fonts.number(name.into()), Point::new(-gap, y));
        fragment.text(layout.level_text("axis", number, size, at, Anchor::End));
    }
    if step > 1 {
        let stroke = layout.stroke(layout.resources.look.ink, layout.hairline(size));
        fragment.shape(ticks, Paint::stroke("tick", stroke));
    }
}

/// The first of 1, 2, 5, 10, 20 and so on that is at least `least`.
fn round_step(least: f64) -> u32 {
    let mut steps = (0..=9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    steps.find(|&step| step as f64 >= least - 1e-9).unwrap_or(1) as u32
}

/// The names from `first` to `last` that are multiples of `step`, or else the lowest, each with
/// its distance from `first`.
fn named([first, last]: [u32; 2], step: u32) -> Vec<(u32, u32)> {
    let (low, high) = (first.min(last), first.max(last));
    let mut names: Vec<u32> =
        (low.div_ceil(step)..=high / step).map(|count| count * step).collect();
    if names.is_empty() {
        names.push(low);
    }
    names.into_iter().map(|name| (name.abs_diff(first), name)).collect()
}
