//! Text that has been set. All lengths are in ems, from the left end of the baseline, y down.

use std::sync::Arc;

use crate::graphics::geometry::{Path, Point, Rect};

/// One line, as its string for formats that set text themselves, and as its glyphs.
#[derive(Debug, Clone, Default)]
pub(crate) struct Line {
    pub spans: Vec<Span>,
    /// Only the glyphs that have ink.
    pub glyphs: Vec<PlacedGlyph>,
    pub advance: f64,
    /// The tight box around the ink.
    pub ink: Rect,
    /// The width that is known to be free, should a format set the line in a wider font.
    pub room: f64,
}

impl Line {
    /// The words, for those who cannot see them: `2^(k−1)`.
    pub fn plain(&self) -> String {
        super::plain::of(&self.spans)
    }

    /// Adds a glyph, if it has ink.
    pub(super) fn place(&mut self, glyph: &Arc<Glyph>, offset: Point, scale: f64) {
        let Some(ink) = glyph.outline_bounds else { return };
        let ink = ink.scaled(scale, offset);
        self.ink = if self.glyphs.is_empty() { ink } else { self.ink.union(ink) };
        self.glyphs.push(PlacedGlyph { glyph: Arc::clone(glyph), offset, scale });
    }

    /// Adds a filled shape that is in no font, such as the bar of a fraction.
    pub(super) fn draw(&mut self, shape: Path) {
        self.place(&Arc::new(Glyph::new(shape)), Point::ZERO, 1.0);
    }

    /// Adds the glyphs of `other`, without advancing.
    pub(super) fn place_all(&mut self, other: &Self, offset: Point, scale: f64) {
        for placed in &other.glyphs {
            self.place(&placed.glyph, offset + placed.offset * scale, placed.scale * scale);
        }
    }

    /// Adds the glyphs of `other` at the end, and advances past them.
    pub(super) fn append(&mut self, other: &Self) {
        self.place_all(other, Point::new(self.advance, 0.0), 1.0);
        self.advance += other.advance;
    }
}

/// A stretch of users' text in one style, unescaped. In mathematics it is one symbol, one word or
/// one compound.
#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct Span {
    pub text: String,
    pub math: bool,
    /// In mathematics: a word that is set as text, such as "log".
    pub upright: bool,
    pub typeface: Typeface,
    pub script: Script,
    /// The place within `script`, for a script of a script.
    pub inner_script: Script,
    /// If there is one, `text` is its plain reading.
    pub compound: Option<Arc<Compound>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Typeface {
    #[default]
    Roman,
    Bold,
    Monospaced,
}

/// Mathematics that is made of smaller formulas. Each of those counts its scripts afresh.
#[derive(Debug, PartialEq)]
pub(crate) enum Compound {
    Fraction(Stack),
    Binomial(Stack),
    /// A square root has an empty `index`.
    Root {
        index: Vec<Span>,
        radicand: Vec<Span>,
    },
    /// A formula between brackets that grow with it.
    Fenced {
        open: Option<char>,
        inside: Vec<Span>,
        close: Option<char>,
    },
}

/// One formula over another.
#[derive(Debug, PartialEq)]
pub(crate) struct Stack {
    pub over: Vec<Span>,
    pub under: Vec<Span>,
    /// Whether the two keep the full size, as in a displayed equation.
    pub display: bool,
}

/// The size of a part of a formula, as in TeX.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MathSize {
    Full,
    Script,
    Smallest,
}

impl MathSize {
    pub fn smaller(self) -> Self {
        if self == Self::Full { Self::Script } else { Self::Smallest }
    }

    /// The size of the two parts of `stack`.
    pub fn within(self, stack: &Stack) -> Self {
        if stack.display && self == Self::Full { self } else { self.smaller() }
    }

    /// As a share of the full size.
    pub fn share(self) -> f64 {
        [1.0, 0.7, 0.49][self as usize]
    }
}

impl Span {
    pub fn words(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Whether it is the name of a function, such as "log", which has space round it.
    pub fn is_function(&self) -> bool {
        self.typeface == Typeface::Roman && super::symbols::is_function(&self.text)
    }

    /// The place among the spans that lie `depth` scripts deep.
    pub fn script_at(&self, depth: usize) -> Script {
        [self.script, self.inner_script].get(depth).copied().unwrap_or_default()
    }

    /// The character of a span that is one mathematical symbol.
    pub fn symbol(&self) -> Option<char> {
        self.text.chars().next().filter(|_| self.math && !self.upright && self.compound.is_none())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Script {
    #[default]
    Base,
    Super,
    Sub,
}

#[derive(Debug, Clone)]
pub(crate) struct PlacedGlyph {
    pub glyph: Arc<Glyph>,
    pub offset: Point,
    /// Below 1 in scripts.
    pub scale: f64,
}

#[derive(Debug)]
pub(crate) struct Glyph {
    /// The same for the same outline, in every run.
    pub id: u64,
    pub outline: Path,
    /// `None` if there is no ink.
    pub outline_bounds: Option<Rect>,
}

impl Glyph {
    pub fn new(outline: Path) -> Self {
        // FNV-1a, which unlike the standard hashers is the same on every platform.
        let mix = |id: u64, byte: u8| (id ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        let numbers = outline.segments.iter().flat_map(|segment| {
            [0.0].into_iter().chain(segment.points().flat_map(|point| [point.x, point.y]))
        });
        let id = numbers.flat_map(f64::to_le_bytes).fold(0xcbf2_9ce4_8422_2325, mix);
        Self { id, outline_bounds: outline.bounds(), outline }
    }
}
