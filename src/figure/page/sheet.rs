//! Pictures in rows and columns, each over its sub-caption.

use super::caption::{CaptionText, LEAST_MEASURE};
use super::subcaption;
use crate::base::error::Result;
use crate::figure::fragment::Fragment;
use crate::figure::kinds::parts;
use crate::figure::layout::Layout;
use crate::figure::marks::legend;
use crate::figure::{Panel, PanelPlace, Part};
use crate::graphics::geometry::{Point, Rect};
use crate::spec::Spec;

/// The room between pictures, in ems.
pub const GAP: f64 = 2.0;

/// On a sheet of several boards' steps, each board gets a row if none has more steps than this.
const MAX_STRIP: usize = 7;

/// The parts of one panel stay in one row up to this many: the ways in which a piece can lie.
const MAX_PARTS_IN_A_ROW: usize = 8;

/// Lays out `panels`. `last` ends their series; room is left for its sub-caption too.
pub fn arrange(
    layout: &Layout<'_>,
    panels: &[Panel],
    last: Option<&PanelPlace>,
) -> Result<Fragment> {
    layout.findings.shared_legend.replace((panels.len() > 1).then(Vec::new));
    let mut pictures: Vec<Part> = Vec::new();
    for panel in panels {
        pictures.extend(parts(layout, panel)?);
    }
    let (count, per_panel) = (pictures.len(), pictures.len() / panels.len());
    let mut captioned = Vec::new();
    for (index, Part { fragment, caption }) in pictures.into_iter().enumerate() {
        let text = subcaption::choose(layout.resources, panels, index, count, caption)?;
        captioned.push(Captioned { fragment, text, place: &panels[index / per_panel].place });
    }
    let rows = row_lengths(&layout.resources.spec, panels, count);
    let overhang = if rows.iter().any(|&length| length > 1) { 0.6 * GAP } else { 0.0 };
    let mut sheet =
        grid(layout, add_subcaptions(layout, captioned, (overhang, Level::Foot), last)?, &rows);
    if let Some(entries) = layout.findings.shared_legend.take().filter(|it| !it.is_empty()) {
        legend::set(&mut sheet, layout, &entries)?;
    }
    Ok(sheet)
}

/// What the boards of a row have on one line.
#[derive(Clone, Copy)]
pub enum Level {
    Foot,
    Middle,
}

impl Level {
    /// That point of `fragment`, on the centre line of its board.
    fn of(self, Fragment { focus, .. }: &Fragment) -> Point {
        match self {
            Self::Foot => Point::new(focus.centre().x, focus.bottom),
            Self::Middle => focus.centre(),
        }
    }
}

/// A picture, and the text that goes under it.
pub struct Captioned<'a> {
    pub fragment: Fragment,
    pub text: Option<String>,
    pub place: &'a PanelPlace,
}

/// Sets the texts, each at most `overhang` ems wider than its board unless that is narrow.
pub fn add_subcaptions(
    layout: &Layout<'_>,
    pictures: Vec<Captioned<'_>>,
    (overhang, level): (f64, Level),
    last: Option<&PanelPlace>,
) -> Result<Vec<Fragment>> {
    let (spec, em, count) = (&layout.resources.spec, layout.em, pictures.len());
    // Sub-captions of one row share a baseline, whatever hangs below each board.
    let hangs =
        pictures.iter().map(|part| part.fragment.bounds.bottom - level.of(&part.fragment).y);
    let drop = hangs.fold(0.0, f64::max) + 0.55 * em;
    let least_measure = match (spec.width, count) {
        (Some(_), _) => 0.0,
        (None, 1) => LEAST_MEASURE * em,
        (None, _) => LEAST_MEASURE * em / 2.0,
    };
    let mut fragments = Vec::new();
    for Captioned { mut fragment, text, place } in pictures {
        if let Some(source) = &text {
            let focus = fragment.focus;
            let top = level.of(&fragment) + Point::new(0.0, drop);
            let text = CaptionText { role: "subcaption", source, place, last };
            text.add(&mut fragment, layout, top, least_measure.max(focus.width() + overhang * em))?;
        }
        fragments.push(fragment);
    }
    Ok(fragments)
}

/// How many of the `count` pictures go in each row.
fn row_lengths(spec: &Spec, panels: &[Panel], count: usize) -> Vec<usize> {
    let series: Vec<usize> =
        panels.chunk_by(|a, b| a.place.step < b.place.step).map(<[_]>::len).collect();
    let columns = match spec.columns {
        Some(columns) => columns as usize,
        None if series.len() > 1
            && series.iter().max().is_some_and(|steps| (2..=MAX_STRIP).contains(steps)) =>
        {
            return series;
        }
        None => default_columns(count, count / panels.len()),
    };
    rows_of(count, columns)
}

pub fn rows_of(count: usize, columns: usize) -> Vec<usize> {
    (0..count).step_by(columns).map(|first| columns.min(count - first)).collect()
}

/// One row for a few pictures; otherwise about square, with full rows where that can be.
pub fn default_columns(count: usize, per_panel: usize) -> usize {
    if count == per_panel && count <= MAX_PARTS_IN_A_ROW || count <= 5 && per_panel == 1 {
        return count;
    }
    let least = (count - 1).isqrt() + 1;
    let full = (least..=least * 3 / 2).find(|&columns| count.is_multiple_of(columns));
    full.unwrap_or(least).next_multiple_of(if count == per_panel { 1 } else { per_panel })
}

/// Boards of a column share a centre line, and those of a row stand on one line.
pub fn grid(layout: &Layout<'_>, fragments: Vec<Fragment>, row_lengths: &[usize]) -> Fragment {
    place_in_grid(layout, fragments, row_lengths, (GAP, Level::Foot)).0
}

/// Like [`grid`], with `gap` ems between the columns. Also returns how far each fragment has moved.
pub fn place_in_grid(
    layout: &Layout<'_>,
    mut fragments: Vec<Fragment>,
    row_lengths: &[usize],
    (gap, level): (f64, Level),
) -> (Fragment, Vec<Point>) {
    if fragments.len() == 1 {
        return (fragments.remove(0), vec![Point::ZERO]);
    }
    let mut fragments = fragments.into_iter();
    let rows: Vec<Vec<Fragment>> =
        row_lengths.iter().map(|&length| fragments.by_ref().take(length).collect()).collect();
    let reach = |fragment: &Fragment| fragment.bounds.moved(level.of(fragment) * -1.0);
    let columns: Vec<Rect> = (0..)
        .map_while(|column| {
            rows.iter().filter_map(|row| row.get(column)).map(reach).reduce(Rect::union)
        })
        .collect();
    let (mut sheet, mut offsets, mut top) = (Fragment::new(Rect::default()), Vec::new(), 0.0);
    for row in rows {
        let (room, mut left) = (row.iter().map(reach).reduce(Rect::union).unwrap_or_default(), 0.0);
        for (column, fragment) in columns.iter().zip(row) {
            let offset = Point::new(left - column.left, top - room.top) - level.of(&fragment);
            sheet.make_room(fragment.bounds.moved(offset));
            sheet.items.push(fragment.into_group("panel", layout.snap(offset)));
            offsets.push(layout.snap(offset));
            left += column.width() + gap * layout.em;
        }
        top += room.height() + 0.6 * GAP * layout.em;
    }
    sheet.focus = sheet.bounds;
    (sheet, offsets)
}
