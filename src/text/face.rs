//! One font: which characters it has, how it shapes them, and their outlines.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use harfrust::font::Blob;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use harfrust::{
    Buffer, BufferFlags, Direction, Feature, Font, GlyphId, Language, ShapeOptions, ShaperFont, Tag,
};
use rustc_hash::FxHashMap;

use super::{Glyph, Line};
use crate::base::error::{Error, Result};
use crate::base::user_file;
use crate::graphics::geometry::{Path, Point, Segment};

/// The largest font file. The largest CJK collections are about half of it.
const MAX_BYTES: u64 = 256 << 20;

pub(super) static REGULAR: LazyLock<Arc<Face>> = LazyLock::new(|| {
    embedded(include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-Regular.otf")))
});

pub(super) static ITALIC: LazyLock<Arc<Face>> = LazyLock::new(|| {
    embedded(include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-Italic.otf")))
});

pub(super) static BOLD: LazyLock<Arc<Face>> = LazyLock::new(|| {
    embedded(include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-Bold.otf")))
});

pub(super) static MONOSPACED: LazyLock<Arc<Face>> =
    LazyLock::new(|| embedded(include_bytes!(concat!(env!("OUT_DIR"), "/DejaVuSansMono.ttf"))));

fn embedded(bytes: &'static [u8]) -> Arc<Face> {
    Arc::new(Face::new(bytes, 0).expect("the embedded fonts are sound"))
}

pub(super) struct Face {
    font: Font,
    glyphs: Mutex<FxHashMap<GlyphId, Arc<Glyph>>>,
}

impl Face {
    /// `None` unless font `index` of `bytes` has outlines.
    pub fn new(bytes: impl Into<Blob>, index: u32) -> Option<Self> {
        let mut font = Font::new(bytes, index)?;
        if !font.axes().is_empty() {
            // The default of a variable font is often its thinnest weight.
            font = font.instance_builder().variations([("wght", 400.0)]).build();
        }
        let usable = font.units_per_em() > 0
            && font.charmap().has_unicode()
            && !font.outline_glyphs().is_empty();
        usable.then(|| Self { font, glyphs: Mutex::default() })
    }

    pub fn of_bytes(font: &Arc<[u8]>) -> Result<Self> {
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(font.clone());
        Self::new(bytes, 0).ok_or_else(|| {
            error!(Font, "the bytes are not a font with outlines";
                hint: "give the contents of a .ttf, .otf or .ttc file")
        })
    }

    pub fn open(path: &std::path::Path) -> Result<Self> {
        let name = path.display();
        let failed = |cause| Error::io(msg!("cannot read the font {name}", name), cause);
        let open = || {
            let file = std::fs::File::open(path).map_err(failed)?;
            let Some(bytes) = user_file::read_at_most(file, MAX_BYTES).map_err(failed)? else {
                bail!(Limit, "the font {name} is over {most} MiB", name, most = MAX_BYTES >> 20);
            };
            Self::new(bytes, 0)
                .ok_or_else(|| error!(Font, "{name} is not a font with outlines", name))
        };
        open().map_err(|error| {
            error.with_hint(msg!("give {--font} the path of a .ttf, .otf or .ttc file"))
        })
    }

    /// Whether `character` can be drawn in one colour.
    pub fn has(&self, character: char) -> bool {
        self.id_of(character).is_some_and(|id| {
            self.font.color_glyphs().get(id).is_none()
                && (character.is_whitespace() || self.glyph(id).outline_bounds.is_some())
        })
    }

    /// The usual glyph of `character`, without shaping.
    pub fn character(&self, character: char) -> Option<Line> {
        let id = self.id_of(character)?;
        let advance = f64::from(self.font.glyph_metrics().h_advance(id)) * self.unit();
        let mut line = Line { advance, ..Line::default() };
        line.place(&self.glyph(id), Point::ZERO, 1.0);
        Some(line)
    }

    /// Shapes text of one script and direction. `None` if a glyph is lacking.
    pub fn shape(&self, text: &str, right_to_left: bool, language: Option<&str>) -> Option<Line> {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.set_language(language.and_then(Language::new));
        buffer.set_direction(match right_to_left {
            true => Direction::RightToLeft,
            false => Direction::LeftToRight,
        });
        buffer.guess_segment_properties();
        let lining_digits = [Feature::new(Tag::new(b"lnum"), 1, ..)];
        let options = ShapeOptions::new().features(&lining_digits);
        harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, options).ok()?;

        let mut line = Line::default();
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let id = Some(GlyphId::new(info.glyph_id)).filter(|&id| id != GlyphId::NOTDEF)?;
            let shift = Point::new(position.x_offset.into(), -f64::from(position.y_offset));
            line.place(&self.glyph(id), Point::new(line.advance, 0.0) + shift * self.unit(), 1.0);
            line.advance += f64::from(position.x_advance) * self.unit();
        }
        Some(line)
    }

    fn id_of(&self, character: char) -> Option<GlyphId> {
        self.font.charmap().map_unicode(character).filter(|&id| id != GlyphId::NOTDEF)
    }

    /// One font unit, in ems.
    fn unit(&self) -> f64 {
        1.0 / f64::from(self.font.units_per_em())
    }

    fn glyph(&self, id: GlyphId) -> Arc<Glyph> {
        let mut glyphs = self.glyphs.lock().unwrap_or_else(PoisonError::into_inner);
        let load = || Arc::new(Glyph::new(self.outline(id).unwrap_or_default()));
        Arc::clone(glyphs.entry(id).or_insert_with(load))
    }

    fn outline(&self, id: GlyphId) -> Option<Path> {
        let mut pen = Pen { unit: self.unit(), at: Point::ZERO, path: Path::default() };
        let glyph = self.font.outline_glyphs().get(id)?;
        glyph.draw(&DrawOptions::new(), DrawMemory::default(), &mut pen).ok()?;
        Some(pen.path)
    }
}

/// Turns an outline in font units, y up, into a path in ems, y down.
struct Pen {
    unit: f64,
    at: Point,
    path: Path,
}

impl Pen {
    fn visit(&mut self, x: f32, y: f32) -> Point {
        self.at = Point::new(x.into(), -f64::from(y)) * self.unit;
        self.at
    }
}

impl PathSink for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.visit(x, y);
        self.path.segments.push(Segment::Move(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.visit(x, y);
        self.path.segments.push(Segment::Line(to));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let (from, control, to) = (self.at, self.visit(control_x, control_y), self.visit(x, y));
        let [first, second] = [from, to].map(|end| end + (control - end) * (2.0 / 3.0));
        self.path.segments.push(Segment::Cubic(first, second, to));
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        let curve = Segment::Cubic(self.visit(x0, y0), self.visit(x1, y1), self.visit(x, y));
        self.path.segments.push(curve);
    }

    fn close(&mut self) {
        self.path.segments.push(Segment::Close);
    }
}
