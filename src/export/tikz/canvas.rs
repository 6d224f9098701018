//! Primitives as TikZ commands, in pixels with y down.

use super::styles::{Styles, length_in_node};
use crate::export::number::number;
use crate::graphics::geometry::{Path, Point, Rect, Segment};
use crate::scene::{Anchor, Canvas, Data, Group, Paint, Text};
use crate::text::tex::{self, Repertoire};

/// The words of TeX's main memory that each thing fills until its page is shipped out, measured
/// with pdflatex and rounded up.
const WORDS_PER_PATH: u64 = 50;
const WORDS_PER_POINT: u64 = 16;
const WORDS_PER_NODE: u64 = 320;
const WORDS_PER_NAME: u64 = 150;

/// TikZ takes quadratic time over a long path, so separate lines are drawn in groups.
const SEGMENTS_PER_STROKE: usize = 200;
/// How much wider than the embedded font the document's font may set a line.
const SLACK: f64 = 1.06;
/// The widest line, in ems, that TeX can measure in any font.
const MAX_LIVE_EMS: f64 = 500.0;
const LINE_LENGTH: usize = 100;

#[derive(Default)]
pub(super) struct TikzCanvas {
    pub body: String,
    pub styles: Styles,
    /// Whether the body uses `\trominofit`.
    pub fits_text: bool,
    /// The memory that TeX needs for the body.
    words: u64,
    /// The width of the picture.
    width: f64,
    /// The shift of each open scope.
    offsets: Vec<Point>,
}

impl TikzCanvas {
    pub fn new(width: f64) -> Self {
        Self { width, ..Self::default() }
    }

    fn line(&mut self, text: &str) {
        self.body.extend(std::iter::repeat_n("  ", self.offsets.len() + 1));
        self.body.push_str(text);
        self.body.push('\n');
    }

    /// An upper estimate of the words of memory that TeX needs.
    pub fn words(&self) -> u64 {
        self.words + self.styles.count() as u64 * WORDS_PER_NAME
    }

    fn path(&mut self, style: &str, segments: &[Segment], note: &str) {
        let mut line = format!(r"\path[{style}]");
        self.words += WORDS_PER_PATH;
        for segment in segments {
            let (points, step) = match *segment {
                Segment::Move(to) => (1, point(to)),
                Segment::Line(to) => (1, format!("-- {}", point(to))),
                Segment::Cubic(first, second, to) => {
                    let [first, second, to] = [first, second, to].map(point);
                    (3, format!(".. controls {first} and {second} .. {to}"))
                }
                Segment::Close => (0, "-- cycle".to_owned()),
            };
            self.words += points * WORDS_PER_POINT;
            if line.len() > LINE_LENGTH && *segment != Segment::Close {
                self.line(&line);
                line = " ".to_owned();
            }
            line.extend([" ", &step]);
        }
        self.line(&format!("{line};{note}"));
    }

    fn node(&mut self, text: &Text, mut source: String) {
        let (anchor, share) = match text.anchor {
            Anchor::Start => (", anchor=base west", 0.0),
            Anchor::Middle => ("", 0.5),
            Anchor::End => (", anchor=base east", 1.0),
        };
        let width = text.line.advance * text.size;
        let at = text.origin + Point::new(width * share, 0.0);
        self.words += WORDS_PER_NODE + source.len() as u64 * 4;
        // Digits have much the same width in every font, and a short word has room around it.
        if text.line.glyphs.len() > 3 && !source.bytes().all(|byte| byte.is_ascii_digit()) {
            let x = at.x + self.offsets.iter().map(|offset| offset.x).sum::<f64>();
            let to_edges = f64::min(x / share, (self.width - x) / (1.0 - share));
            let room = (width * SLACK).max(text.line.room * text.size).min(to_edges).max(width);
            source = format!(r"\trominofit{{{}}}{{{source}}}", length_in_node(room / text.size));
            self.fits_text = true;
            self.words += WORDS_PER_NODE;
        }
        let style = self.styles.text(text);
        self.line(&format!(r"\node[{style}{anchor}] at {} {{{source}}};", point(at)));
    }

    /// For text that pdflatex cannot set in a bare document.
    fn outlines(&mut self, text: &Text) {
        let words: String = text.line.spans.iter().map(|span| span.text.as_str()).collect();
        self.line(&format!("% As outlines: {}", tex::comment(&words)));
        let style = self.styles.paint(&Paint::fill("letters", text.color));
        for placed in &text.line.glyphs {
            let place = |at: Point| text.origin + (placed.offset + at * placed.scale) * text.size;
            self.path(&style, &placed.glyph.outline.map(place).segments, "");
        }
    }
}

impl Canvas for TikzCanvas {
    fn shape(&mut self, path: &Path, paint: &Paint, data: Data<'_>) {
        let style = self.styles.paint(paint);
        let facts: Vec<String> =
            data.iter().map(|(name, value)| format!("{name} {}", tex::comment(value))).collect();
        let note =
            if facts.is_empty() { String::new() } else { format!(" % {}", facts.join(", ")) };
        let divisible = paint.fill.is_none() && paint.stroke.is_some_and(|it| it.color.is_opaque());
        let mut rest = &path.segments[..];
        while !rest.is_empty() {
            let starts_group =
                |&index: &usize| divisible && matches!(rest[index], Segment::Move(_));
            let end = (SEGMENTS_PER_STROKE..rest.len()).find(starts_group).unwrap_or(rest.len());
            self.path(&style, &rest[..end], &note);
            rest = &rest[end..];
        }
    }

    fn text(&mut self, text: &Text) {
        let line = &text.line;
        if line.glyphs.is_empty() {
            return;
        }
        let source = |repertoire| {
            tex::line(&line.spans, repertoire).filter(|_| line.advance <= MAX_LIVE_EMS)
        };
        if let Some(source) = source(Repertoire::Latin) {
            self.node(text, source);
        } else if let Some(source) = source(Repertoire::Cjk) {
            self.line(r"\ifdefined\setCJKmainfont % xeCJK or ctex");
            self.node(text, source);
            self.line(r"\else");
            self.outlines(text);
            self.line(r"\fi");
        } else {
            self.outlines(text);
        }
    }

    fn begin_group(&mut self, group: &Group) {
        let mut start = r"\begin{scope}".to_owned();
        if group.offset != Point::ZERO {
            start += &format!("[shift={{{}}}]", point(group.offset));
        }
        if !group.name.is_empty() {
            start += &format!(" % {}", group.name);
        }
        self.line(&start);
        self.offsets.push(group.offset);
        self.words += WORDS_PER_PATH;
        if let Some(Rect { left, top, right, bottom }) = group.clip {
            let [from, to] = [Point::new(left, top), Point::new(right, bottom)].map(point);
            self.line(&format!(r"\clip {from} rectangle {to};"));
            self.words += WORDS_PER_PATH;
        }
    }

    fn end_group(&mut self) {
        self.offsets.pop();
        self.line(r"\end{scope}");
    }
}

pub(super) fn point(Point { x, y }: Point) -> String {
    format!("({},{})", number(x), number(y))
}
