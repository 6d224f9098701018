//! Primitives as the operators of a content stream, in pixels with y down.

use std::io::Write;
use std::mem;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Content, Name, Ref};

use super::objects::{Objects, Stream, Uses, channel, name_of};
use crate::graphics::color::Color;
use crate::graphics::geometry::{POINTS_PER_PIXEL, Path, Point, Rect, Segment};
use crate::scene::{Canvas, Data, Group, Paint, Stroke, Text};
use crate::text::Glyph;

/// The em in a glyph's form.
const GLYPH_EM: f64 = 1000.0;
/// SVG's default, which the other formats follow.
const MITER_LIMIT: f32 = 4.0;
const BUFFER_BYTES: usize = 1 << 16;
const IN_MEMORY: &str = "writing to memory cannot fail";

pub(super) struct PdfCanvas<'a> {
    objects: &'a mut Objects,
    content: Content,
    encoder: ZlibEncoder<Vec<u8>>,
    uses: Uses,
    state: State,
    saved: Vec<State>,
}

/// What the graphics state is known to be. Dashes and opacity never outlast the shape that
/// needs them, so a form inherits neither.
#[derive(Clone, Copy, Default)]
struct State {
    fill: Option<Color>,
    stroke: Option<Color>,
    width: Option<f64>,
}

impl<'a> PdfCanvas<'a> {
    fn new(objects: &'a mut Objects) -> Self {
        Self {
            objects,
            content: Content::new(),
            encoder: ZlibEncoder::new(Vec::new(), Compression::default()),
            uses: Uses::default(),
            state: State::default(),
            saved: Vec::new(),
        }
    }

    /// `height` is in points.
    pub fn for_page(objects: &'a mut Objects, height: f32) -> Self {
        let (mut canvas, scale) = (Self::new(objects), POINTS_PER_PIXEL as f32);
        canvas.content.transform([scale, 0.0, 0.0, -scale, 0.0, height]);
        canvas.content.set_miter_limit(MITER_LIMIT);
        canvas
    }

    pub fn finish(mut self) -> Stream {
        self.compress();
        Stream { compressed: self.encoder.finish().expect(IN_MEMORY), uses: self.uses }
    }

    fn compress(&mut self) {
        let bytes = mem::replace(&mut self.content, Content::new()).finish();
        self.encoder.write_all(&bytes).expect(IN_MEMORY);
        self.encoder.write_all(b"\n").expect(IN_MEMORY);
    }

    fn compress_if_full(&mut self) {
        if self.content.len() >= BUFFER_BYTES {
            self.compress();
        }
    }

    fn save(&mut self) {
        self.content.save_state();
        self.saved.push(self.state);
    }

    fn restore(&mut self) {
        self.content.restore_state();
        self.state = self.saved.pop().unwrap_or_default();
    }

    fn transform(&mut self, scale: f64, offset: Point) {
        let scale = ((scale * 1e7).round() / 1e7) as f32;
        self.content.transform([scale, 0.0, 0.0, scale, length(offset.x), length(offset.y)]);
    }

    fn set_fill(&mut self, color: Color) {
        if self.state.fill.replace(color) != Some(color) {
            match [color.red, color.green, color.blue].map(channel) {
                [gray, ..] if color.is_gray() => self.content.set_fill_gray(gray),
                [red, green, blue] => self.content.set_fill_rgb(red, green, blue),
            };
        }
    }

    fn set_stroke(&mut self, Stroke { color, width, .. }: Stroke) {
        if self.state.stroke.replace(color) != Some(color) {
            match [color.red, color.green, color.blue].map(channel) {
                [gray, ..] if color.is_gray() => self.content.set_stroke_gray(gray),
                [red, green, blue] => self.content.set_stroke_rgb(red, green, blue),
            };
        }
        if self.state.width.replace(width) != Some(width) {
            // A width of 0 would mean one device pixel.
            self.content.set_line_width(length(width).max(0.001));
        }
    }

    /// Call between `save` and `restore`.
    fn set_opacity(&mut self, color: Color) {
        if !color.is_opaque() {
            let state = self.objects.opacity(color.alpha);
            self.uses.states.insert(state);
            self.content.set_parameters(Name(name_of(state).as_bytes()));
        }
    }

    fn trace(&mut self, path: &Path) {
        for &segment in &path.segments {
            match segment {
                Segment::Move(to) => self.content.move_to(length(to.x), length(to.y)),
                Segment::Line(to) => self.content.line_to(length(to.x), length(to.y)),
                Segment::Cubic(first, second, to) => {
                    let [x1, y1, x2, y2, x, y] =
                        [first.x, first.y, second.x, second.y, to.x, to.y].map(length);
                    self.content.cubic_to(x1, y1, x2, y2, x, y)
                }
                Segment::Close => self.content.close_path(),
            };
        }
    }

    /// Paints with the current opacity and dashes.
    fn paint(&mut self, path: &Path, fill: Option<Color>, stroke: Option<Stroke>) {
        fill.into_iter().for_each(|color| self.set_fill(color));
        stroke.into_iter().for_each(|stroke| self.set_stroke(stroke));
        self.trace(path);
        match (fill, stroke) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, Some(_)) => self.content.stroke(),
            (None, None) => self.content.end_path(),
        };
    }

    fn define(&mut self, bounds: Rect, draw: impl FnOnce(&mut PdfCanvas<'_>)) -> Ref {
        let mut inner = PdfCanvas::new(self.objects);
        draw(&mut inner);
        let stream = inner.finish();
        self.objects.form(&stream, bounds)
    }

    /// The form has no colour, so that it takes the text's.
    fn glyph_form(&mut self, glyph: &Glyph) -> Option<Ref> {
        if let Some(&form) = self.objects.glyphs.get(&glyph.id) {
            return Some(form);
        }
        let ink = glyph.outline_bounds?.grown(0.2).scaled(GLYPH_EM, Point::ZERO);
        let form = self.define(ink, |canvas| {
            canvas.trace(&glyph.outline.map(|point| point * GLYPH_EM));
            canvas.content.fill_nonzero();
        });
        self.objects.glyphs.insert(glyph.id, form);
        Some(form)
    }

    fn place(&mut self, form: Ref, scale: f64, at: Point) {
        self.uses.forms.insert(form);
        self.save();
        self.transform(scale, at);
        self.content.x_object(Name(name_of(form).as_bytes()));
        self.restore();
        self.compress_if_full();
    }
}

impl Canvas for PdfCanvas<'_> {
    fn shape(&mut self, path: &Path, &Paint { fill, stroke, .. }: &Paint, _data: Data<'_>) {
        if path.is_empty() {
            return;
        }
        let stroke = stroke.filter(|stroke| stroke.width > 0.0);
        let plain = |stroke: Stroke| stroke.color.is_opaque() && stroke.dash.is_none();
        if fill.is_none_or(Color::is_opaque) && stroke.is_none_or(plain) {
            self.paint(path, fill, stroke);
            return self.compress_if_full();
        }
        if let Some(color) = fill {
            self.save();
            self.set_opacity(color);
            self.paint(path, fill, None);
            self.restore();
        }
        if let Some(Stroke { color, dash, .. }) = stroke {
            self.save();
            self.set_opacity(color);
            if let Some(dash) = dash {
                let pattern = [dash.on, dash.off].map(|part| length(part).max(0.001));
                self.content.set_dash_pattern(pattern, length(dash.phase));
            }
            self.paint(path, None, stroke);
            self.restore();
        }
        self.compress_if_full();
    }

    fn text(&mut self, text: &Text) {
        self.set_fill(text.color);
        self.save();
        self.set_opacity(text.color);
        for placed in &text.line.glyphs {
            if let Some(form) = self.glyph_form(&placed.glyph) {
                let at = text.origin + placed.offset * text.size;
                self.place(form, text.size * placed.scale / GLYPH_EM, at);
            }
        }
        self.restore();
    }

    fn begin_group(&mut self, group: &Group) {
        self.save();
        if group.offset != Point::ZERO {
            self.transform(1.0, group.offset);
        }
        if let Some(clip) = group.clip {
            let [x, y, width, height] =
                [clip.left, clip.top, clip.width(), clip.height()].map(length);
            self.content.rect(x, y, width, height).clip_nonzero().end_path();
        }
    }

    fn end_group(&mut self) {
        self.restore();
    }

    fn symbol(&mut self, id: u64, bounds: Rect, at: Point, draw: &dyn Fn(&mut dyn Canvas)) {
        let known = self.objects.symbols.get(&id).copied();
        // The clip keeps clear of the pixels that smooth the edges.
        let form = known.unwrap_or_else(|| self.define(bounds.grown(2.0), |canvas| draw(canvas)));
        self.objects.symbols.insert(id, form);
        self.place(form, 1.0, at);
    }
}

/// Rounded, so that it prints short.
fn length(pixels: f64) -> f32 {
    ((pixels * 1e3).round() / 1e3) as f32
}
