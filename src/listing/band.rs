//! Prints a listing in parts that do not depend on one another.

use unicode_width::UnicodeWidthStr;

use super::{BAND_BYTES, IsLaid, ListingFormat, NO_CELL, field};
use crate::board::Window;
use crate::tiling::{Covering, PlacedTile};

/// Fields up to this long are copied as one block, which needs no call.
const BLOCK: usize = 16;

pub(super) struct Printer<'a> {
    tiling: &'a Covering,
    window: Window,
    format: ListingFormat,
    hole_mark: String,
    is_laid: Option<IsLaid<'a>>,
    /// The columns of a terminal that the widest field takes.
    width: usize,
}

impl<'a> Printer<'a> {
    pub fn new(
        tiling: &'a Covering,
        window: Window,
        format: ListingFormat,
        hole_mark: &str,
        is_laid: Option<IsLaid<'a>>,
    ) -> Self {
        let hole_mark = field::encode(hole_mark, format).into_owned();
        let mut width = widest_label(tiling, window, format);
        if tiling.shape().holes_in(window).next().is_some() {
            width = width.max(hole_mark.width());
        }
        Self { tiling, window, format, hole_mark, is_laid, width }
    }

    /// The parts in the order of the text: several rows each, or a piece of one long row.
    pub fn bands(&self) -> impl Iterator<Item = Window> + use<> {
        let window = self.window;
        let cells = (BAND_BYTES / (self.width + 1)).max(1) as u32;
        let (rows, cols) = ((cells / window.cols).max(1), cells.min(window.cols));
        (window.row..window.end_row()).step_by(rows as usize).flat_map(move |row| {
            (window.col..window.end_col())
                .step_by(cols as usize)
                .filter_map(move |col| window.intersect(Window { row, col, rows, cols }))
        })
    }

    /// Replaces `out` with the text of `band`.
    pub fn print(&self, band: Window, out: &mut Vec<u8>) {
        // Each label is formatted once, for all of its cells.
        let mut fields = Vec::with_capacity(BAND_BYTES / 2);
        let hole = self.push_field(&self.hole_mark, self.hole_mark.width(), &mut fields);
        let mut spans = vec![hole; band.area() as usize];
        let shape = self.tiling.shape();
        if !shape.is_rectangle() {
            let text = if self.format == ListingFormat::Json { "null" } else { NO_CELL };
            let absent = self.push_field(text, text.len(), &mut fields);
            let outside = spans.iter_mut().zip(band.cells()).filter(|it| !shape.contains(it.1));
            outside.for_each(|(span, _)| *span = absent);
        }
        let text = match self.format {
            ListingFormat::Json => "null",
            ListingFormat::Csv | ListingFormat::Tex => "",
            _ => NO_CELL,
        };
        let uncovered = self.push_field(text, text.len(), &mut fields);
        self.tiling.for_each_in(band, |tile| {
            let span = match self.is_laid {
                Some(is_laid) if !is_laid(&tile) => uncovered,
                _ => self.push_label(&tile, &mut fields),
            };
            for cell in self.tiling.cells(&tile) {
                let (row, col) = (cell.row.wrapping_sub(band.row), cell.col.wrapping_sub(band.col));
                if row < band.rows && col < band.cols {
                    spans[(row * band.cols + col) as usize] = span;
                }
            }
        });
        fields.extend([0; BLOCK]);

        out.clear();
        for (row, spans) in (band.row..).zip(spans.chunks(band.cols as usize)) {
            if self.format == ListingFormat::Json && band.col == self.window.col {
                out.push(b'[');
            }
            copy_fields(&fields, spans, out);
            if band.end_col() == self.window.end_col() {
                out.pop();
                out.extend_from_slice(match self.format {
                    ListingFormat::Json if row + 1 == self.window.end_row() => b"]\n",
                    ListingFormat::Json => b"],\n",
                    ListingFormat::Tex => b"\\\\ \\hline\n",
                    _ => b"\n",
                });
            }
        }
    }

    #[inline]
    fn push_label(&self, tile: &PlacedTile, fields: &mut Vec<u8>) -> Span {
        if self.tiling.own_labels().is_some() {
            let label = self.tiling.label(tile);
            let field = field::encode(&label, self.format);
            return self.push_field(&field, field.width(), fields);
        }
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(tile.number);
        self.push_field(digits, digits.len(), fields)
    }

    /// Appends `field` with its padding and the separator after it.
    #[inline]
    fn push_field(&self, field: &str, width: usize, fields: &mut Vec<u8>) -> Span {
        let start = fields.len();
        let aligned = matches!(self.format, ListingFormat::Text | ListingFormat::Tex);
        if self.format == ListingFormat::Tex {
            fields.push(b' ');
        }
        let padding = if aligned { self.width.saturating_sub(width) } else { 0 };
        fields.resize(fields.len() + padding, b' ');
        fields.extend_from_slice(field.as_bytes());
        match self.format {
            ListingFormat::Tex => fields.extend_from_slice(b" &"),
            _ => fields.push(if aligned { b' ' } else { b',' }),
        }
        Span { start: start as u32, length: (fields.len() - start) as u32 }
    }
}

/// Where a field lies among those of its band.
#[derive(Clone, Copy)]
struct Span {
    start: u32,
    length: u32,
}

/// `fields` must go on for a block past its last span.
fn copy_fields(fields: &[u8], spans: &[Span], out: &mut Vec<u8>) {
    let mut at = out.len();
    let total: usize = spans.iter().map(|span| span.length as usize).sum();
    out.resize(at + total + BLOCK, 0);
    for span in spans {
        let (start, length) = (span.start as usize, span.length as usize);
        out[at..at + BLOCK].copy_from_slice(&fields[start..start + BLOCK]);
        if length > BLOCK {
            out[at..at + length].copy_from_slice(&fields[start..start + length]);
        }
        at += length;
    }
    out.truncate(at);
}

fn widest_label(tiling: &Covering, window: Window, format: ListingFormat) -> usize {
    if let Some(labels) = tiling.own_labels() {
        return labels.iter().map(|label| field::encode(label, format).width()).max().unwrap_or(0);
    }
    let mut highest = 0;
    if window == tiling.shape().window() {
        highest = (tiling.numbering().first + tiling.tile_count()).saturating_sub(1);
    } else {
        tiling.for_each_in(window, |tile| {
            if tile.number > highest && tiling.cells(&tile).any(|cell| window.contains(cell)) {
                highest = tile.number;
            }
        });
    }
    itoa::Buffer::new().format(highest).len()
}
