//! Primitives as SVG elements, one after another.

use std::cell::LazyCell;
use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::mem;

use rustc_hash::FxHashMap;
use svg::Node;
use svg::node::element::{self, ClipPath, Rectangle, Use};

use super::markup::{self, one_line, start_tag, with};
use super::path_data;
use crate::export::number::{number, rounded};
use crate::graphics::geometry::{Path, Point, Rect};
use crate::scene::{Canvas, Data, Group, Paint, Stroke, Text};
use crate::text::Glyph;

/// Glyphs are defined at this size, at which their points are near whole numbers.
const GLYPH_EM: f64 = 1000.0;
const SCALE_PLACES: u32 = 7;
/// The markup that is gathered before it is written.
const BUFFER_BYTES: usize = 1 << 16;
const REMEMBERED_PAINTS: usize = 8;

/// Turns drawing into markup. Glyphs, symbols and clips are defined apart from it, once each.
pub(in crate::export) struct SvgCanvas<'a> {
    markup: String,
    out: Option<&'a mut dyn Write>,
    error: Option<io::Error>,
    /// The stroke that each open group hands down.
    strokes: Vec<Option<Stroke>>,
    /// The attributes of the latest paints, under the innermost group.
    paints: Vec<(Paint, String)>,
    prefix: LazyCell<String, &'a dyn Fn() -> String>,
    definitions: String,
    defined: usize,
    glyphs: FxHashMap<u64, usize>,
    symbols: FxHashMap<u64, usize>,
}

impl<'a> SvgCanvas<'a> {
    /// A canvas that keeps its markup. `make_prefix` is called when the first id is needed.
    pub fn new(make_prefix: &'a dyn Fn() -> String) -> Self {
        Self {
            markup: String::new(),
            out: None,
            error: None,
            strokes: Vec::new(),
            paints: Vec::new(),
            prefix: LazyCell::new(make_prefix),
            definitions: String::new(),
            defined: 0,
            glyphs: FxHashMap::default(),
            symbols: FxHashMap::default(),
        }
    }

    /// A canvas that writes its markup as it goes.
    pub fn streaming(make_prefix: &'a dyn Fn() -> String, out: &'a mut dyn Write) -> Self {
        Self { out: Some(out), ..Self::new(make_prefix) }
    }

    /// The markup since the last call, in whole lines.
    pub fn take_markup(&mut self) -> String {
        mem::take(&mut self.markup)
    }

    /// Writes what is left, and returns the `<defs>` element: empty if nothing needs it.
    pub fn finish(mut self) -> io::Result<String> {
        self.flush();
        match self.error {
            Some(error) => Err(error),
            None if self.definitions.is_empty() => Ok(String::new()),
            None => Ok(format!("<defs>\n{}</defs>\n", self.definitions)),
        }
    }

    /// Like [`Canvas::shape`], but builds no element, since there may be millions.
    /// A `crisp` shape asks not to be anti-aliased.
    pub fn frequent_shape(&mut self, path: &Path, paint: &Paint, data: Data<'_>, crisp: bool) {
        let polygon = !data.is_empty() && path_data::is_polygon(path);
        self.markup.push_str(if polygon { "<polygon" } else { "<path" });
        for (name, value) in data {
            self.markup.push_str(" data-");
            self.markup.push_str(name);
            self.markup.push_str("=\"");
            markup::push_escaped(&mut self.markup, value);
            self.markup.push('"');
        }
        self.push_paint(paint);
        if crisp {
            self.markup.push_str(" shape-rendering=\"crispEdges\"");
        }
        if polygon {
            self.markup.push_str(" points=\"");
            path_data::push_points(&mut self.markup, path);
        } else {
            self.markup.push_str(" d=\"");
            path_data::push_path(&mut self.markup, path);
        }
        self.markup.push_str("\"/>");
        self.end_line();
    }

    fn push_paint(&mut self, paint: &Paint) {
        let same =
            |(known, _): &&(Paint, _)| (known.fill, known.stroke) == (paint.fill, paint.stroke);
        if let Some((_, text)) = self.paints.iter().find(same) {
            return self.markup.push_str(text);
        }
        let attributes = markup::paint_attributes(paint, self.inherited());
        let text: String =
            attributes.iter().flat_map(|(name, value)| [" ", name, "=\"", value, "\""]).collect();
        self.markup.push_str(&text);
        self.paints.truncate(REMEMBERED_PAINTS - 1);
        self.paints.insert(0, (*paint, text));
    }

    fn inherited(&self) -> Option<Stroke> {
        self.strokes.last().copied().flatten()
    }

    fn enter(&mut self, stroke: Option<Stroke>) {
        self.strokes.push(stroke);
        self.paints.clear();
    }

    fn line(&mut self, element: impl Display) {
        // Writing to a string cannot fail.
        let _ = write!(self.markup, "{element}");
        self.end_line();
    }

    fn end_line(&mut self) {
        self.markup.push('\n');
        if self.markup.len() >= BUFFER_BYTES {
            self.flush();
        }
    }

    fn flush(&mut self) {
        let Some(out) = &mut self.out else { return };
        if self.error.is_none() {
            self.error = out.write_all(self.markup.as_bytes()).err();
        }
        self.markup.clear();
    }

    fn id(&self, index: usize) -> String {
        format!("{}-{index}", *self.prefix)
    }

    /// Defines what `build` makes of a new id, and returns its index.
    fn define<T: Display>(&mut self, build: impl FnOnce(String) -> T) -> usize {
        let element = build(self.id(self.defined));
        self.definitions += &format!("{element}\n");
        self.defined += 1;
        self.defined - 1
    }

    fn define_glyph(&mut self, glyph: &Glyph) -> usize {
        if let Some(&index) = self.glyphs.get(&glyph.id) {
            return index;
        }
        let outline = path_element(&glyph.outline.map(in_glyph_units));
        let index = self.define(|id| outline.set("id", id));
        self.glyphs.insert(glyph.id, index);
        index
    }

    fn define_symbol(&mut self, symbol: u64, draw: &dyn Fn(&mut dyn Canvas)) -> usize {
        if let Some(&index) = self.symbols.get(&symbol) {
            return index;
        }
        let outer = (self.take_markup(), self.out.take());
        self.enter(None);
        draw(self);
        self.end_group();
        let content = self.take_markup();
        (self.markup, self.out) = outer;
        let index = self.define(|id| {
            let start = start_tag(&element::Group::new().set("id", id));
            format!("{start}\n{}", content.trim_end())
        });
        self.symbols.insert(symbol, index);
        index
    }

    fn placement(&self, index: usize, at: Point) -> Use {
        let offsets = [("x", number(at.x)), ("y", number(at.y))];
        let offsets = offsets.into_iter().filter(|(_, offset)| offset != "0").collect();
        with(Use::new().set("xlink:href", format!("#{}", self.id(index))), offsets)
    }
}

impl Canvas for SvgCanvas<'_> {
    fn shape(&mut self, path: &Path, paint: &Paint, data: Data<'_>) {
        if !data.is_empty() {
            self.frequent_shape(path, paint, data, false);
        } else if !path.is_empty() {
            self.line(with(path_element(path), markup::paint_attributes(paint, self.inherited())));
        }
    }

    fn text(&mut self, text: &Text) {
        if text.line.glyphs.is_empty() {
            return;
        }
        let paint = markup::paint_attributes(&Paint::fill(text.role, text.color), self.inherited());
        let mut group = with(element::Group::new(), paint)
            .set("aria-label", one_line(&text.line.plain()))
            .set("transform", scaled_at(text.origin, text.size / GLYPH_EM));
        for placed in &text.line.glyphs {
            let (index, at) = (self.define_glyph(&placed.glyph), in_glyph_units(placed.offset));
            group.append(if placed.scale == 1.0 {
                self.placement(index, at)
            } else {
                self.placement(index, Point::ZERO).set("transform", scaled_at(at, placed.scale))
            });
        }
        self.line(group);
    }

    fn begin_group(&mut self, group: &Group) {
        let outer = self.inherited();
        // Children would have to undo dashes and opacity, so those are never handed down.
        let plain = |stroke: &Stroke| stroke.dash.is_none() && stroke.color.is_opaque();
        let stroke = group.common_stroke.filter(plain).or(outer);
        let mut attributes = markup::stroke_attributes(stroke, outer);
        if !group.name.is_empty() {
            // Not a class, which the rules of a surrounding page could match.
            attributes.push(("data-name", group.name.into()));
        }
        if group.offset != Point::ZERO {
            attributes.push(("transform", translation(group.offset)));
        }
        if let Some(clip) = group.clip {
            let index = self.define(|id| ClipPath::new().set("id", id).add(rectangle(clip)));
            attributes.push(("clip-path", format!("url(#{})", self.id(index))));
        }
        self.line(start_tag(&with(element::Group::new(), attributes)));
        self.enter(stroke);
    }

    fn end_group(&mut self) {
        self.strokes.pop();
        self.paints.clear();
        self.line("</g>");
    }

    fn symbol(&mut self, id: u64, _bounds: Rect, at: Point, draw: &dyn Fn(&mut dyn Canvas)) {
        let index = self.define_symbol(id, draw);
        let no_stroke = markup::stroke_attributes(None, self.inherited());
        self.line(with(self.placement(index, at), no_stroke));
    }
}

fn path_element(path: &Path) -> element::Path {
    let mut data = String::new();
    path_data::push_path(&mut data, path);
    element::Path::new().set("d", data)
}

fn rectangle(rect: Rect) -> Rectangle {
    let sides =
        [("x", rect.left), ("y", rect.top), ("width", rect.width()), ("height", rect.height())];
    with(Rectangle::new(), sides.map(|(name, length)| (name, number(length))).into())
}

fn in_glyph_units(ems: Point) -> Point {
    let units = |ems: f64| (ems * GLYPH_EM * 10.0).round() / 10.0;
    Point::new(units(ems.x), units(ems.y))
}

fn translation(by: Point) -> String {
    format!("translate({} {})", number(by.x), number(by.y))
}

fn scaled_at(origin: Point, scale: f64) -> String {
    format!("{} scale({})", translation(origin), rounded(scale, SCALE_PLACES))
}
