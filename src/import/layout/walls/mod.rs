//! Drawings of the walls between tiles, in `+--+`, in `|_ _|` or in box-drawing signs.

mod drawing;
mod rooms;
mod strokes;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::ops::Range;

use self::drawing::Drawing;
use self::strokes::{ACROSS, DOT, FLOOR, Ink, JOINT, LABEL, STROKE, UPRIGHT};
use super::{MAX_BOARDS, Proposals, numbered_lines};
use crate::board::Shape;
use crate::import::Demands;
use crate::import::draft::Draft;
use crate::import::evidence::Tally;
use crate::import::grid::is_untouched;
use crate::import::label::Label;
use crate::import::reading::{Evidence, Method, Rank, Reading, Refusal};

/// Lines that follow one another and have strokes.
struct Paragraph<'a> {
    first: u32,
    lines: Vec<&'a str>,
}

pub(super) fn propose(text: &str, demands: &Demands, proposals: &mut Proposals) {
    let (mut paragraphs, mut is_open) = (Vec::<Paragraph>::new(), false);
    for (number, line) in numbered_lines(text) {
        // A demanded board may be in parts, with rows of no cells between them.
        let is_gap = demands.board.is_some()
            && line.chars().all(|sign| matches!(sign, ' ' | '.'))
            && (line.contains('.') || paragraphs.last().is_some_and(Paragraph::ends_in_dots));
        match paragraphs.last_mut().filter(|_| is_open) {
            Some(paragraph)
                if is_gap || strokes::has_stroke(line) && !paragraph.is_closed_before(line) =>
            {
                paragraph.lines.push(line)
            }
            _ => {
                paragraphs.pop_if(|paragraph| paragraph.lines.len() < 2);
                is_open = strokes::has_stroke(line);
                paragraphs.extend(is_open.then(|| Paragraph { first: number, lines: vec![line] }));
            }
        }
    }
    for paragraph in &paragraphs[paragraphs.len().saturating_sub(MAX_BOARDS + 1)..] {
        let has_box_signs = paragraph.lines.iter().take(4).any(|line| line.contains('─'));
        let widths: &[bool] = if has_box_signs { &[false, true] } else { &[false] };
        let readings = widths.iter().filter_map(|&is_wide| paragraph.read(is_wide, demands));
        let merit =
            |all: &Vec<Reading>| Reverse(all.last().map(|it| (it.strays.is_empty(), it.rank)));
        proposals.readings.extend(readings.min_by_key(merit).into_iter().flatten());
    }
}

fn has(line: &[Ink], mask: Ink) -> bool {
    line.iter().any(|ink| ink & mask != 0)
}

impl Paragraph<'_> {
    /// Whether the paragraph ends in a bottom wall and `next` is the top wall of another drawing.
    fn is_closed_before(&self, next: &str) -> bool {
        let is_wall = |line: &str| line.contains("+-") && !line.contains('|');
        let starts = |line: &str, corner: char| line.trim_start().starts_with(corner);
        self.lines.last().is_some_and(|last| {
            is_wall(last) && is_wall(next) || starts(last, '└') && starts(next, '┌')
        })
    }

    fn ends_in_dots(&self) -> bool {
        self.lines.last().is_some_and(|line| line.contains('.') && !strokes::has_stroke(line))
    }

    /// The readings of the drawings that stand side by side here.
    fn read(&self, is_wide: bool, demands: &Demands) -> Option<Vec<Reading>> {
        // The lines of a large table are not worth turning into ink.
        let sample = self.lines.iter().take(8).flat_map(|line| line.chars().take(512));
        let (texts, signs) =
            sample.fold((0, 0), |it, sign| (it.0 + usize::from(sign.is_alphanumeric()), it.1 + 1));
        if self.lines.len() > 64 && texts * 8 > signs {
            return None;
        }
        let mut lines: Vec<Vec<Ink>> =
            self.lines.iter().map(|it| strokes::of_line(it, is_wide)).collect();
        let first = self.first + without_titles(&mut lines)?;
        let is_one_board = |(board, drawing): (&Shape, Drawing)| {
            drawing.rows() <= board.rows() as usize && drawing.cols() <= board.cols() as usize
        };
        let mut spans = drawing_columns(&lines);
        if spans.is_empty()
            || demands.board.as_ref().zip(Drawing::of(&lines, None)).is_some_and(is_one_board)
        {
            spans = Vec::from_iter(Some(0..usize::MAX));
        }
        let mut readings = Vec::new();
        for (place, span) in spans.into_iter().enumerate() {
            let part =
                |line: &Vec<Ink>| line.iter().take(span.end).skip(span.start).copied().collect();
            let lines: Vec<Vec<Ink>> = lines.iter().map(part).collect();
            let plain = read(&lines, first, None, demands);
            // The walls of long pieces need not show every row and column of the demanded size.
            let size = demands
                .box_size()
                .filter(|&size| plain.as_ref().is_none_or(|it| it.draft.grid.size() != size));
            let finer = size.and_then(|size| read(&lines, first, Some(size), demands));
            let finer = finer.map(|it| Reading { evidence: Evidence::Guess, ..it });
            readings.extend(
                finer.into_iter().chain(plain).map(|it| Reading { place: Some(place), ..it }),
            );
        }
        Some(readings)
    }
}

/// The reading of one drawing, which starts on the line `first` and may be of the given `size`.
fn read(
    lines: &[Vec<Ink>],
    first: u32,
    size: Option<(u32, u32)>,
    demands: &Demands,
) -> Option<Reading> {
    let drawing = Drawing::of(lines, size)?;
    let rooms = rooms::of(&drawing);
    let is_frame = rooms.grid.labels.len() == 1 && rooms.grid.labels[0] != Label::BLANK;
    let is_one_cell = demands.box_size() == Some((1, 1));
    let is_open = rooms.grid.labels.iter().all(|&label| label == Label::ABSENT);
    if (rooms.is_labelled || is_frame) && !is_one_cell || is_open {
        return None;
    }
    let mut draft = Draft::numbered(rooms.grid);
    draft.notes.push(msg!("the lines are read as a drawing of walls"));
    let tally = Tally::of(&draft.grid, &draft.words);
    let mut reading =
        Reading::of_grid(Method::Walls, first..first + lines.len() as u32, draft, demands);
    // A banner or an empty frame has rooms too, but no tiles.
    if !tally.is_mostly_tiles() {
        reading.rank = if demands.board.is_some() { Rank::Board } else { Rank::Aside };
        // A frame round strokes that are not understood has no room between its columns.
        let is_one_room = tally.cells > 3
            && lines[0].len() >= 2 * drawing.cols()
            && is_untouched(&reading.draft.grid.labels);
        let is_demanded = demands.box_size() == Some(reading.draft.grid.size());
        reading.evidence =
            if is_demanded || is_one_room { Evidence::Firm } else { Evidence::Faint };
    }
    if let Some(row) = rooms.loose_wall {
        let line = first + drawing.line(row) as u32;
        let problem = msg!("line {line} has a wall that encloses nothing", line);
        let hint = msg!("draw the outer wall all the way round");
        reading.strays.push(Refusal::new(line, problem, hint));
        reading.evidence = if tally.ells > 0 { Evidence::Firm } else { Evidence::Faint };
    } else if tally.is_mostly_tiles()
        || reading.evidence == Evidence::Faint
        || size.is_some()
        || demands.box_size() == Some(reading.draft.grid.size())
    {
        // Closed rooms account for every character.
        reading.explained.0 = lines.iter().map(Vec::len).sum();
    }
    Some(reading)
}

/// Takes off titles and rules at either end, and a prompt before the top wall.
/// Returns how many lines were taken off the top.
fn without_titles(lines: &mut Vec<Vec<Ink>>) -> Option<u32> {
    let is_border = |line: &[Ink]| has(line, ACROSS | FLOOR) && !line.contains(&UPRIGHT);
    let is_title = |line: &[Ink], inner: &[Ink]| {
        let has_walls = line.contains(&UPRIGHT) && !has(line, LABEL);
        !has(line, STROKE) || is_border(inner) && !has_walls && !is_joined(line, inner)
    };
    let mut dropped = 0;
    while is_title(lines.first()?, lines.get(1)?) {
        lines.remove(0);
        dropped += 1;
    }
    let has_floors = has(&lines[0], FLOOR) && !has(&lines[0], ACROSS);
    while let [.., inner, last] = &lines[..]
        && (is_title(last, inner) || has_floors && !last.contains(&UPRIGHT))
    {
        lines.pop();
    }
    let start = |line: &[Ink]| line.iter().position(|ink| ink & STROKE != 0);
    let indent = start(lines.get(1)?)?;
    if let Some(end) = lines[0].iter().rposition(|&ink| ink == LABEL).filter(|&end| end > indent) {
        let wall = end + start(&lines[0][end..])?;
        lines[0].splice(..wall, vec![0; indent + usize::from(has_floors)]);
    }
    Some(dropped)
}

/// Whether corners of box-drawing signs on two lines meet, with no line between them.
fn is_joined(one: &[Ink], other: &[Ink]) -> bool {
    let is_upright = |ink: &Ink| ink & UPRIGHT != 0;
    one.iter()
        .zip(other)
        .any(|(one, other)| is_upright(one) && (is_upright(other) || *other == JOINT))
}

/// The columns of text of each of the drawings that stand side by side.
fn drawing_columns(lines: &[Vec<Ink>]) -> Vec<Range<usize>> {
    let mut inks = vec![0; lines.iter().map(Vec::len).max().unwrap_or(0)];
    for line in lines {
        inks.iter_mut().zip(line).for_each(|(all, ink)| *all |= ink & STROKE);
    }
    // In ` _ _ _`, a column between two cells may have no stroke at all.
    let is_gap = |x: usize| inks[x] == 0 && (x == 0 || inks[x - 1] & !DOT != FLOOR);
    let starts = (0..inks.len()).filter(|&x| inks[x] != 0 && (x == 0 || is_gap(x - 1)));
    let span = |start: usize| start..(start..inks.len()).find(|&x| is_gap(x)).unwrap_or(inks.len());
    let is_drawing = |span: &Range<usize>| {
        has(&inks[span.clone()], UPRIGHT) && has(&inks[span.clone()], ACROSS | FLOOR)
    };
    starts.map(span).filter(is_drawing).collect()
}
