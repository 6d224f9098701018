//! The names of single rows and columns. Those of one side stand on one line.

use super::paragraph::{self, Paragraph};
use super::{Marks, Side, Tick};
use crate::base::error::Result;
use crate::board::Cell;
use crate::figure::board::BoardLayer;
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::graphics::geometry::{Path, Point};
use crate::scene::{Anchor, Paint};

/// The least room between two names that stand side by side, in ems.
const GAP: f64 = 0.7;

/// Names shrink to this share of their size at most, before they move apart instead.
const LEAST_SHARE: f64 = 0.8;

struct Name<'a> {
    tick: &'a Tick,
    /// The middle of its row or column.
    middle: f64,
    text: Paragraph,
}

/// Adds the ticks of `marks` round what `fragment` has so far.
pub(super) fn add(
    fragment: &mut Fragment,
    layout: &Layout<'_>,
    board: &BoardLayer,
    marks: &Marks,
) -> Result<()> {
    let (window, with_axes, origin) =
        (board.window, fragment.bounds, layout.resources.spec.naming.origin);
    let (counted_rows, counted_cols) = marks.breaks.counted(board.tiling.shape().window(), origin);
    for side in [Side::Left, Side::Right, Side::Top, Side::Bottom] {
        let shown = if side.is_level() {
            window.col..window.end_col()
        } else {
            window.row..window.end_row()
        };
        let mut names = Vec::new();
        for tick in
            marks.ticks.iter().filter(|tick| tick.side == side && shown.contains(&tick.index))
        {
            let corner =
                board.corner(Cell::new(tick.index, tick.index)) + board.styles.tile_shift();
            let middle = side.swap(corner).y + board.styles.scale.cell / 2.0;
            names.push(Name {
                tick,
                middle,
                text: Paragraph::new(layout, &tick.text, f64::INFINITY)?,
            });
        }
        names.sort_by_key(|name| name.tick.index);
        // Past a break the axes have no numbers, and names can go on in their line.
        let counted = if side.is_level() { &counted_cols } else { &counted_rows };
        let meets_axis = names.iter().any(|name| counted.contains(&name.tick.index));
        let clear = if meets_axis { with_axes } else { fragment.focus };
        add_line(fragment, layout, board.styles.scale.cell, (side, side.of(clear)), names);
    }
    Ok(())
}

fn add_line(
    fragment: &mut Fragment,
    layout: &Layout<'_>,
    cell: f64,
    (side, edge): (Side, f64),
    mut names: Vec<Name<'_>>,
) {
    let length = |name: &Name<'_>| match side.is_level() {
        true => name.text.width() + GAP * name.text.size,
        false => 0.9 * name.text.height(),
    };
    if layout.resources.spec.font_size.is_none() {
        let fitting = |pair: &[Name<'_>]| {
            2.0 * (pair[1].middle - pair[0].middle) / (length(&pair[0]) + length(&pair[1]))
        };
        let share = names.windows(2).map(fitting).fold(1.0, f64::min).max(LEAST_SHARE);
        let size = (share * layout.em).max(layout.legible.min(layout.em));
        names.iter_mut().for_each(|name| name.text.size = size);
    }
    let places = paragraph::spread(names.iter().map(|name| (name.middle, length(name))));
    // A short line shows which row or column is meant, if its name does not stand right at it.
    let is_unclear = |(name, place): (&Name<'_>, &f64)| (name.middle - place).abs() > 0.25 * cell;
    let has_pointers = cell < 0.9 * layout.em || names.iter().zip(&places).any(is_unclear);
    let em = layout.em;
    let pointer = if has_pointers { 0.55 * em } else { 0.0 };
    let at = |along: f64, out: f64| side.swap(Point::new(edge + side.way() * out, along));
    // From the side that faces the board to the baseline, for the name that needs most.
    let to_baseline = |text: &Paragraph| match side {
        Side::Top => text.height() - text.last_baseline(),
        _ => text.first_baseline(),
    };
    let deepest = names.iter().map(|name| to_baseline(&name.text)).fold(0.0, f64::max);
    for (Name { tick, middle, text }, place) in names.iter().zip(places) {
        let (out, anchor) = match side {
            Side::Top | Side::Bottom => {
                (0.2 * em + deepest - to_baseline(text) + text.height() / 2.0, Anchor::Middle)
            }
            Side::Left => (0.45 * em + text.width() / 2.0, Anchor::End),
            Side::Right => (0.45 * em + text.width() / 2.0, Anchor::Start),
        };
        let room = text.around(at(place, pointer + out));
        let texts = text.set(layout, "tick name", room, anchor);
        paragraph::add(fragment, paragraph::colored(texts, tick.style), room, true);
        if has_pointers {
            let stroke = layout
                .stroke(tick.style.color.unwrap_or(layout.resources.look.ink), layout.hairline(em));
            let line = Path::line(at(*middle, 0.0), at(place, pointer + 0.15 * em));
            fragment.shape(line, Paint::stroke("tick", stroke));
        }
    }
}
