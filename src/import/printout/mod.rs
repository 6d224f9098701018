//! From text to rows of cells. Titles and prompts are rows too, since nothing is judged here.

mod brackets;
mod cells;
mod columns;
mod decode;
mod html;
mod markup;
mod terminal;
mod tokens;

use std::ops::Range;
use std::sync::Arc;

use self::brackets::Segment;
pub(super) use self::cells::{is_rule, offset, split as split_cells};
pub use self::decode::decode_printout;
pub(super) use self::markup::{simplify, without_padding};
pub(super) use self::terminal::Screen;
pub(super) use self::tokens::ROW_BREAK;
use super::grid::require_room;
use super::label::{Label, Vocabulary, whole_number};
use crate::base::error::Result;

/// The most rows and other lines with text; a list of the tiles of order 12 fits.
const MAX_ROWS: usize = 1 << 23;

pub(super) struct Printout<'a> {
    text: &'a str,
    labels: Vec<Label>,
    pub rows: Vec<Row>,
    pub words: Arc<Vocabulary>,
    /// What follows the last row.
    pub end: Spacing,
    /// Where a list of lists opens and is never closed.
    unclosed: Option<usize>,
    /// An offset in the text, and the number of its line.
    counted: (usize, u32),
}

#[derive(Debug, Clone)]
pub(super) struct Row {
    source: Range<u32>,
    labels: Range<u32>,
    /// The line on which the row starts, from 1.
    pub line: u32,
    pub above: Spacing,
    /// Whether words were cut off it, so that it may be a sentence that ends in numbers.
    pub clipped: bool,
    /// Whether signs were cut off it, which may have been cells.
    pub lost_signs: bool,
    /// Whether only spaces part its cells.
    pub spaced: bool,
}

/// What lies between two rows.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Spacing {
    /// Empty lines, rules, outer brackets and rows of empty cells.
    pub gap: u16,
    pub empty_rows: u16,
}

impl Row {
    pub fn width(&self) -> usize {
        self.labels.len()
    }

    fn within<'a>(&self, labels: &'a [Label]) -> &'a [Label] {
        &labels[self.labels.start as usize..self.labels.end as usize]
    }

    /// Drops cells from both ends.
    pub fn trim(&mut self, front: usize, back: usize) {
        self.labels = self.labels.start + front as u32..self.labels.end - back as u32;
    }
}

impl<'a> Printout<'a> {
    pub fn read(text: &'a str) -> Result<Self> {
        let (labels, rows, words, end) = Default::default();
        let mut printout = Self { text, labels, rows, words, end, unclosed: None, counted: (0, 1) };
        printout.unclosed = brackets::for_each_segment(text, &mut |segment| printout.add(segment))?;
        columns::split_fixed_widths(&mut printout)?;
        Arc::make_mut(&mut printout.words)
            .learn_from(printout.rows.iter().map(|row| row.within(&printout.labels)));
        Ok(printout)
    }

    fn add(&mut self, segment: Segment) -> Result<()> {
        let (text, clipped, is_list) = match segment {
            Segment::List(range, clipped) => (&self.text[range], clipped, true),
            Segment::Line(range) if !cells::is_rule(&self.text[range.clone()]) => {
                let line = &self.text[range];
                let body = cells::body(line);
                (&line[body.range], body.clipped, false)
            }
            _ => {
                self.end.gap = self.end.gap.saturating_add(1);
                return Ok(());
            }
        };
        // MATLAB and Julia end each row of a matrix with a semicolon, and people with a slash.
        let is_row = |part: &str| {
            tokens::words(part).nth(1).is_some()
                && whole_number(part.trim()).is_none()
                && (is_list || tokens::words(part).any(|word| word.parse::<i32>().is_ok()))
        };
        let ends_rows = |&mark: &char| {
            text.contains(mark)
                && text.split(mark).take(2).all(is_row)
                && (mark == ';' || text.matches(" / ").nth(1).is_some())
        };
        if let Some(mark) = [';', '/'].into_iter().find(ends_rows) {
            let mut parts = text.split(mark).filter(|part| !part.trim().is_empty());
            return parts.try_for_each(|part| self.add_row(part, false, is_list));
        }
        self.add_row(text, clipped, is_list)
    }

    fn add_row(&mut self, text: &'a str, clipped: bool, is_list: bool) -> Result<()> {
        let text = if is_list { text.trim_end().trim_end_matches(',') } else { text };
        let start = self.labels.len();
        let words = Arc::make_mut(&mut self.words);
        let spaced = cells::split(text, &mut |cell| self.labels.push(words.label(cell)));
        let cells = &self.labels[start..];
        if cells.is_empty() || !is_list && cells.iter().all(|&label| label == Label::BLANK) {
            self.end.gap = self.end.gap.saturating_add(1);
            self.end.empty_rows = self.end.empty_rows.saturating_add((cells.len() > 1).into());
            self.labels.truncate(start);
            return Ok(());
        }

        require_room(self.labels.len())?;
        if self.rows.len() == MAX_ROWS {
            bail!(Limit, "the input has over {most} lines", most = MAX_ROWS;
                hint: "print only the finished board");
        }
        let offset = cells::offset(self.text, text);
        let (from, line) = self.counted;
        let to = cells::offset(self.text, text.trim_start()).max(from);
        let line =
            line + self.text.as_bytes()[from..to].iter().filter(|&&it| it == b'\n').count() as u32;
        self.counted = (to, line);
        self.rows.push(Row {
            line,
            lost_signs: false,
            source: offset as u32..(offset + text.len()) as u32,
            labels: start as u32..self.labels.len() as u32,
            above: std::mem::take(&mut self.end),
            clipped,
            spaced: spaced && !is_list,
        });
        Ok(())
    }

    pub fn cells(&self, row: usize) -> &[Label] {
        self.rows[row].within(&self.labels)
    }

    /// The text that the row's cells came from.
    pub fn source(&self, row: usize) -> &'a str {
        let Range { start, end } = self.rows[row].source;
        &self.text[start as usize..end as usize]
    }

    /// The lines from the first of `rows` to the last.
    pub fn lines(&self, rows: Range<usize>) -> Range<u32> {
        self.rows[rows.start].line..self.rows[rows.end - 1].line + 1
    }

    /// The whole line before the one that `row` starts, if the row does start one.
    pub fn line_above(&self, row: usize) -> Option<&'a str> {
        let before = &self.text[..self.rows[row].source.start as usize];
        let is_first = row == 0 || self.rows[row - 1].line < self.rows[row].line;
        is_first.then(|| before.rsplit('\n').nth(1))?
    }

    pub fn is_bracketed(&self, row: usize) -> bool {
        self.text[..self.rows[row].source.start as usize].ends_with(['[', '(', '{'])
    }

    /// Whether a second bracket closes after that of the row.
    pub fn ends_list(&self, row: usize) -> bool {
        let after = self.text[self.rows[row].source.end as usize..].bytes();
        let marks = after.filter(|byte| !byte.is_ascii_whitespace() && *byte != b',');
        marks.take(2).filter(|&byte| tokens::is_closing(byte)).count() == 2
    }

    /// Whether the row is inside brackets that never close.
    pub fn is_cut_short(&self, row: usize) -> bool {
        self.unclosed.is_some_and(|open| open < self.rows[row].source.start as usize)
    }
}
