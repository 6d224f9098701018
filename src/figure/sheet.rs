//! Pictures in rows and columns, each over its sub-caption.

use super::block::Block;
use super::sketch::Sketch;
use super::words::phrase;
use super::{Panel, Place, part_count, parts};
use crate::error::{Error, Result};
use crate::geometry::{Point, Rect};
use crate::scene::{Anchor, Item};
use crate::spec::{Each, Figure, Subcaptions};
use crate::text::{Caption, Line};

/// From baseline to baseline, in ems.
const LEADING: f64 = 1.3;

/// The room between pictures, in ems.
const GAP: f64 = 2.0;

/// The room that a line takes above and below its baseline, in ems.
const ASCENT: f64 = 0.9;
const DESCENT: f64 = 0.28;

/// Lays out `panels`. `last` ends their series; room is left for its sub-caption too.
pub(super) fn arrange(sketch: &Sketch<'_>, panels: &[Panel], last: Option<Place>) -> Result<Block> {
    let (studio, spec) = (sketch.studio, &sketch.studio.spec);
    let mut pictures = Vec::new();
    for panel in panels {
        pictures.extend(parts(sketch, panel)?.into_iter().map(|part| (panel, part)));
    }
    let count = pictures.len();
    let per_panel = count / panels.len();
    let columns = spec
        .columns
        .map_or_else(|| default_columns(count, per_panel), |columns| columns as usize)
        .min(count);
    // Sub-captions of one row share a baseline, whatever hangs below each board.
    let hang = pictures
        .iter()
        .map(|(_, part)| part.block.bounds.bottom - part.block.focus.bottom)
        .fold(0.0, f64::max);
    let mut blocks = Vec::new();
    for (index, (panel, part)) in pictures.into_iter().enumerate() {
        // Separate files carry on the lettering, as the panels of one sheet would.
        let ordinal = if spec.is_sheet() { index } else { panel.place.index * per_panel + index };
        let letters = || format!("({})", letter(spec.first_letter.unwrap_or('a'), ordinal));
        let source = match &spec.subcaptions {
            Subcaptions::None => None,
            Subcaptions::Letters => Some(letters()),
            Subcaptions::Texts(texts) if texts.len() == 1 => Some(texts[0].clone()),
            Subcaptions::Texts(texts) if !spec.is_sheet() || texts.len() == count => {
                Some(texts[if texts.len() == per_panel { index } else { ordinal }].clone())
            }
            Subcaptions::Texts(texts) => {
                return Err(subcaption_mismatch(texts.len(), count as u64));
            }
            Subcaptions::Auto if spec.first_letter.is_some() => Some(
                part.caption.map_or_else(letters, |caption| format!("{} {caption}", letters())),
            ),
            Subcaptions::Auto => {
                let told =
                    if per_panel == 1 && part_count(spec.figure) == 1 || part.caption.is_some() {
                        tell_apart(sketch, panel, panels)
                    } else {
                        Vec::new()
                    };
                match part.caption {
                    Some(own) if told.is_empty() => Some(own),
                    Some(own) if spec.figure == Figure::Worksheet => {
                        Some(format!("{own}\n{}", told.join(&studio.words.separator)))
                    }
                    _ if told.is_empty() => (count > 1).then(letters),
                    _ => Some(told.join(&studio.words.separator)),
                }
            }
        };
        let mut block = part.block;
        if let Some(source) = source {
            let alone = count == 1 && spec.width.is_none();
            let room = block.focus.width() + if columns > 1 { 0.6 * GAP * sketch.em } else { 0.0 };
            let room = if alone {
                room.max(16.0 * sketch.em)
            } else if spec.width.is_none() {
                room.max(7.0 * sketch.em)
            } else {
                room
            };
            let top =
                Point::new(block.focus.centre().x, block.focus.bottom + hang + 0.55 * sketch.em);
            caption(&mut block, sketch, ("subcaption", &source), (panel.place, last), top, room)?;
        }
        blocks.push(block);
    }
    Ok(grid(sketch, blocks, columns))
}

pub(crate) fn subcaption_mismatch(given: usize, pictures: u64) -> Error {
    Error::option(format!("there are {given} sub-captions for {pictures} pictures"))
        .with_hint("give one --subcaption for each picture, or one for all")
}

/// Adds text, centred under `top` and wrapped to `room`. It takes the same room as at `last`.
pub(super) fn caption(
    block: &mut Block,
    sketch: &Sketch<'_>,
    (role, source): (&'static str, &str),
    (place, last): (Place, Option<Place>),
    top: Point,
    room: f64,
) -> Result<()> {
    let (studio, em) = (sketch.studio, sketch.em);
    let mut set = |place: Place| -> Result<Vec<Line>> {
        let caption = Caption::parse(source, &|name| place.placeholder(&studio.spec, name))?;
        let lines = studio.fonts.caption(&caption, room / em)?;
        if let Some(breaks) = lines.len().checked_sub(1) {
            let width = lines.iter().map(|line| line.advance).fold(0.0, f64::max) * em;
            let height = (ASCENT + DESCENT + breaks as f64 * LEADING) * em;
            block.make_room(Rect::new(top - Point::new(width / 2.0, 0.0), width, height));
        }
        Ok(lines)
    };
    last.map(&mut set).transpose()?;
    for (index, line) in set(place)?.into_iter().enumerate() {
        let mut text = sketch.text(
            role,
            line,
            em,
            top + Point::new(0.0, (ASCENT + index as f64 * LEADING) * em),
            Anchor::Middle,
        );
        // Centred by its advance, a line keeps to the room made for it.
        text.origin.x = top.x - text.line.advance * em / 2.0;
        block.items.extend((!text.line.glyphs.is_empty()).then_some(Item::Text(text)));
    }
    Ok(())
}

/// What sets `panel` apart from the others of its sheet.
fn tell_apart(sketch: &Sketch<'_>, panel: &Panel, panels: &[Panel]) -> Vec<String> {
    let (spec, captions) = (&sketch.studio.spec, &sketch.studio.words.caption);
    let (board, mut told) = (panel.place.board, Vec::new());
    let boards = || panels.iter().map(|other| other.place.board);
    if boards().any(|other| other.region() != board.region()) {
        told.push(match board.order().filter(|_| boards().all(|other| other.order().is_some())) {
            Some(order) => format!("${} = {order}$", spec.variable.unwrap_or('k')),
            None => format!("${} \\times {}$", board.rows(), board.cols()),
        });
    }
    if let Some(hole) = board.hole()
        && boards().any(|other| other.region() == board.region() && other != board)
    {
        told.push(phrase(
            &captions.hole,
            &[&spec.naming.name(hole, board.rows()).replace(',', ", ")],
        ));
    }
    if let (Some(each), Some(step), true) = (spec.each, panel.place.step, spec.is_sheet()) {
        told.push(match (each, step) {
            (Each::Level, _) => phrase(&captions.level, &[&step]),
            (Each::Tile, _) => phrase(&captions.step, &[&step]),
            (Each::Quadrant, 0) => captions.empty.clone(),
            (Each::Quadrant, 1) => captions.centre.clone(),
            (Each::Quadrant, _) => captions.quadrants
                [panel.tiling.numbering().visit[step as usize - 2] as usize]
                .clone(),
        });
    }
    told
}

/// The `index`-th letter from `first`; after z comes aa.
fn letter(first: char, index: usize) -> String {
    let base = if first.is_ascii_uppercase() { b'A' } else { b'a' };
    let (mut rest, mut letters) = (usize::from(first as u8 - base) + index + 1, String::new());
    while rest > 0 {
        letters.insert(0, char::from(base + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    letters
}

/// One row for a few pictures; otherwise about square, with full rows where that can be.
fn default_columns(count: usize, per_panel: usize) -> usize {
    if count == per_panel || count <= 5 && per_panel == 1 {
        return count;
    }
    let least = (count - 1).isqrt() + 1;
    let full = (least..=least * 3 / 2).find(|&columns| count.is_multiple_of(columns));
    full.unwrap_or(least).next_multiple_of(per_panel)
}

/// Boards of a column share a centre line, and those of a row stand on one line.
fn grid(sketch: &Sketch<'_>, mut blocks: Vec<Block>, columns: usize) -> Block {
    if blocks.len() == 1 {
        return blocks.remove(0);
    }
    let foot = |block: &Block| Point::new(block.focus.centre().x, block.focus.bottom);
    let reach = |block: &Block| block.bounds.moved(foot(block) * -1.0);
    let column_reach: Vec<Rect> = (0..columns)
        .filter_map(|column| {
            blocks.iter().skip(column).step_by(columns).map(reach).reduce(Rect::union)
        })
        .collect();
    let row_reach: Vec<Rect> = blocks
        .chunks(columns)
        .filter_map(|row| row.iter().map(reach).reduce(Rect::union))
        .collect();
    let mut sheet = Block::new(Rect::default());
    let (mut blocks, mut top) = (blocks.into_iter(), 0.0);
    for row in row_reach {
        let mut left = 0.0;
        for (column, block) in column_reach.iter().zip(blocks.by_ref()) {
            let offset = Point::new(left - column.left, top - row.top) - foot(&block);
            let room = block.bounds.moved(offset);
            sheet.make_room(room);
            sheet.items.push(block.into_group("panel", sketch.snap(offset)));
            left += column.width() + GAP * sketch.em;
        }
        top += row.height() + 0.6 * GAP * sketch.em;
    }
    sheet.focus = sheet.bounds;
    sheet
}
