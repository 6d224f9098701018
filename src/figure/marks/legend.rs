//! The key to shades and signs, under the board.

use super::fills::{self, Fill};
use super::ground::{Backdrop, Ground};
use super::paragraph::{self, Paragraph};
use super::signs::Stencil;
use super::{CellSet, Marks, Name, Sign};
use crate::base::error::Result;
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::scene::{Anchor, Paint};

/// The side of a sample cell, the room after it, and that between entries, in ems.
const SWATCH: f64 = 1.2;
const AFTER_SWATCH: f64 = 0.4;
const BETWEEN: f64 = 1.2;

struct Entry<'a> {
    cells: CellSet,
    is_shown: bool,
    fill: Fill,
    sign: Option<&'a Sign>,
    name: Option<&'a Name>,
}

/// One entry for each look that cells have. A shade and a sign on the same cells share one.
fn entries<'a>(marks: &'a Marks, ground: &Ground) -> Vec<Entry<'a>> {
    let shades = marks.shades.iter().zip(&ground.fills);
    let shades = shades.map(|(it, &(_, fill))| (&it.cells, fill, None, &it.name));
    let signs = marks.signs.iter().map(|it| (&it.cells, Fill::default(), Some(&it.sign), &it.name));
    let mut entries: Vec<Entry<'a>> = Vec::new();
    for (target, fill, sign, name) in shades.chain(signs) {
        let (cells, name) = (target.all.within(ground.board.window), name.as_ref());
        let is_shown = !target.shown.is_empty() || cells.is_empty();
        match entries.iter_mut().find(|it| (it.fill, it.sign, it.name) == (fill, sign, name)) {
            Some(alike) => {
                alike.cells = alike.cells.with(&cells);
                alike.is_shown |= is_shown;
            }
            None => entries.push(Entry { cells, is_shown, fill, sign, name }),
        }
    }
    let mut merged: Vec<Entry<'a>> = Vec::new();
    for entry in entries {
        let is_its_shade = |it: &&mut Entry<'a>| it.sign.is_none() && it.cells == entry.cells;
        match merged.iter_mut().find(is_its_shade).filter(|_| entry.sign.is_some()) {
            Some(shade) => (shade.sign, shade.name) = (entry.sign, shade.name.or(entry.name)),
            None => merged.push(entry),
        }
    }
    merged
}

pub(super) fn add(
    fragment: &mut Fragment,
    layout: &Layout<'_>,
    ground: &Ground,
    marks: &Marks,
) -> Result<()> {
    let (em, words) = (layout.em, layout.resources.words);
    let measure = fragment.focus.width().max(9.0 * em);
    let mut set = Vec::new();
    for entry in entries(marks, ground) {
        let count = entry.cells.count();
        let text = match entry.name {
            Some(Name::Whole(text)) => text.clone(),
            Some(Name::Counted(name)) => words.phrase("legend.named", &[&count, &name]),
            None if count == 1 => words.get("legend.one-cell").to_owned(),
            None => words.phrase("legend.cells", &[&count]),
        };
        set.push((Paragraph::new(layout, &text, measure.max(14.0 * em))?, entry));
    }
    // One line if that fits; otherwise as few lines as can be, in even columns.
    let widths: Vec<f64> =
        set.iter().map(|(text, _)| (SWATCH + AFTER_SWATCH) * em + text.width()).collect();
    let columns = |count: usize| -> Vec<f64> {
        let widest =
            |column| widths.iter().skip(column).step_by(count).copied().fold(0.0, f64::max);
        (0..count).map(|column| widest(column) + BETWEEN * em).collect()
    };
    let total = |columns: &[f64]| columns.iter().sum::<f64>() - BETWEEN * em;
    // With a given width, a legend that is wider than the board makes the board smaller.
    let slack = if layout.resources.spec.width.is_some() { em } else { 3.0 * em };
    let mut choices = (1..=set.len()).map(|lines| columns(set.len().div_ceil(lines)));
    let columns =
        choices.find(|columns| total(columns) <= measure + slack).unwrap_or_else(|| columns(1));
    let mut top = fragment.bounds.bottom + 0.7 * em;
    for line in set.chunks(columns.len()) {
        let height = line.iter().map(|(text, _)| text.height()).fold(SWATCH * em, f64::max);
        let mut left = fragment.focus.centre().x - total(&columns) / 2.0;
        for ((text, entry), width) in line.iter().zip(&columns) {
            let middle = Point::new(left + SWATCH * em / 2.0, top + height / 2.0);
            let swatch = Rect::around(middle, SWATCH * em, SWATCH * em);
            let corner =
                Point::new(swatch.right + AFTER_SWATCH * em, middle.y - text.height() / 2.0);
            let room = Rect::new(corner, text.width(), text.height());
            let texts = text.set(layout, "legend", room, Anchor::Start);
            paragraph::add(fragment, texts, room.union(swatch.grown(em / 32.0)), entry.is_shown);
            if entry.is_shown {
                draw_swatch(fragment, layout, entry, swatch)?;
            }
            left += width;
        }
        top += height + 0.35 * em;
    }
    Ok(())
}

fn draw_swatch(
    fragment: &mut Fragment,
    layout: &Layout<'_>,
    entry: &Entry<'_>,
    rect: Rect,
) -> Result<()> {
    let (look, fill) = (&layout.resources.look, entry.fill);
    let edge = layout.stroke(look.ink, layout.hairline(layout.em));
    fragment
        .shape(Path::rect(rect), Paint { role: "swatch", fill: fill.color, stroke: Some(edge) });
    let (mut lines, square) =
        (Path::default(), Rect::new(Point::ZERO, rect.width(), rect.height()));
    fill.hatch.iter().for_each(|&way| fills::hatch(&mut lines, square, way, rect.width() / 3.0));
    let lines = lines.map(|at| at + rect.top_left());
    if !lines.is_empty() {
        let stroke = layout.stroke(look.ink, 0.7 * edge.width);
        fragment.shape(lines, Paint::stroke("shade hatch", stroke));
    }
    if let Some(sign) = entry.sign {
        let color = fill.color.map_or(look.paper(), |color| color.over(look.paper()));
        let backdrop = Backdrop { color, is_busy: !fill.hatch.is_empty() };
        let stencil = Stencil::new(layout, sign, 1.15 * rect.width())?;
        stencil.draw(layout, rect.centre(), backdrop, &mut fragment.items);
    }
    Ok(())
}
