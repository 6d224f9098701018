//! Laying labels, axes, captions and outlines over stamped rows.

use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::set::SharedRows;
use crate::base::error::Result;
use crate::export::png::device::{Placed, ToDevice, render};
use crate::export::png::pixels::{Area, CLEAR, Pixel};
use crate::graphics::color::Color;
use crate::graphics::geometry::{PIXELS_PER_INCH, Path, Point, Rect};
use crate::scene::{Canvas, Data, Group, Item, Paint, Scene, Text};
use crate::text::Glyph;

/// The largest glyph whose picture is kept.
const MAX_GLYPH_PIXELS: usize = 1 << 12;
/// The most shapes that go to resvg at once.
const BATCH_SHAPES: usize = 4096;

/// A glyph, its size, the part of a pixel at which it starts, and its colour.
type GlyphKey = (u64, [u64; 3], Color);

/// The glyphs that resvg has drawn for one picture.
pub(super) type GlyphCache = Mutex<FxHashMap<GlyphKey, Arc<[Pixel]>>>;

/// A canvas for one band.
struct Overlay<'a, T, B> {
    band: Area,
    rows: &'a mut SharedRows<T>,
    blend: B,
    shared_glyphs: &'a GlyphCache,
    /// Spares the lock of `shared_glyphs`.
    glyphs: FxHashMap<GlyphKey, Arc<[Pixel]>>,
    to_device: ToDevice,
    clip: Rect,
    outer: Vec<(ToDevice, Rect)>,
    /// Shapes that wait to be drawn together, in pixels, and a box around them.
    batch: Vec<Item>,
    batch_bounds: Option<Rect>,
    result: Result<()>,
}

/// Draws `scene` over the `rows` of `band`. `blend` lays a pixel over one of the rows' colours.
pub(super) fn draw<T: Copy>(
    scene: &Scene,
    dpi: f64,
    shared_glyphs: &GlyphCache,
    band: Area,
    rows: &mut SharedRows<T>,
    blend: impl FnMut(Pixel, T) -> T,
) -> Result<()> {
    let to_device = ToDevice::at_dpi(dpi);
    let mut canvas = Overlay {
        band,
        rows,
        blend,
        shared_glyphs,
        glyphs: FxHashMap::default(),
        to_device,
        clip: band.rect(),
        outer: Vec::new(),
        batch: Vec::new(),
        batch_bounds: None,
        result: Ok(()),
    };
    scene.draw_view(&mut canvas, to_device.view(band));
    canvas.draw_batch();
    canvas.result
}

impl<T: Copy, B: FnMut(Pixel, T) -> T> Overlay<'_, T, B> {
    /// Blends in the part `shown` of `pixels`, which cover `area`.
    fn lay(&mut self, pixels: &[Pixel], area: Area, shown: Area) {
        for y in shown.rows() {
            let start = (y - area.top) as usize * area.width() + (shown.left - area.left) as usize;
            let source = &pixels[start..][..shown.width()];
            let Some(first) = source.iter().position(|&pixel| pixel != CLEAR) else { continue };
            let row = Rc::make_mut(&mut self.rows[(y - self.band.top) as usize]);
            for (under, &over) in
                row[shown.left as usize + first..].iter_mut().zip(&source[first..])
            {
                if over != CLEAR {
                    *under = (self.blend)(over, *under);
                }
            }
        }
    }

    fn add_to_batch(&mut self, path: &Path, paint: &Paint, to_device: ToDevice) {
        let placed = to_device.shape(path, paint, self.clip);
        let Some(Placed { segments, paint, bounds }) = placed else { return };
        self.batch.push(Item::Shape(Path { segments: segments.collect() }, paint));
        self.batch_bounds = Some(self.batch_bounds.map_or(bounds, |others| others.union(bounds)));
        if self.batch.len() == BATCH_SHAPES {
            self.draw_batch();
        }
    }

    fn draw_batch(&mut self) {
        let Some(bounds) = self.batch_bounds.take() else { return };
        let area = Area::covering(bounds.overlap(self.clip));
        let clip = Area::exactly(self.clip).is_none().then_some(self.clip);
        let batch =
            Item::Group(Group { clip, ..Group::default() }, std::mem::take(&mut self.batch));
        let to_device = ToDevice::at_dpi(PIXELS_PER_INCH);
        match render(area, CLEAR, to_device, |canvas| batch.draw(canvas, to_device.view(area))) {
            Ok(pixels) => self.lay(&pixels, area, area),
            Err(error) => self.result = Err(error),
        }
    }

    fn glyph(&mut self, glyph: &Glyph, paint: &Paint, color: Color, at: ToDevice) -> Result<()> {
        let Some(bounds) = glyph.outline_bounds else { return Ok(()) };
        let (x, y) = (at.origin.x.floor(), at.origin.y.floor());
        let own = ToDevice { origin: at.origin - Point::new(x, y), ..at };
        let own_area = Area::covering(own.rect(bounds));
        let area = own_area.moved(x as i64, y as i64);
        if !area.rect().meets(self.clip) {
            return Ok(());
        }
        let shown = Area::exactly(area.rect().overlap(self.clip));
        let Some(shown) = shown.filter(|_| area.pixels() <= MAX_GLYPH_PIXELS) else {
            self.add_to_batch(&glyph.outline, paint, at);
            return Ok(());
        };
        let key = (glyph.id, [own.scale, own.origin.x, own.origin.y].map(f64::to_bits), color);
        let pixels = self.glyph_pixels(key, || {
            render(own_area, CLEAR, own, |canvas| canvas.shape(&glyph.outline, paint, &[]))
        })?;
        self.draw_batch();
        self.lay(&pixels, area, shown);
        Ok(())
    }

    /// The picture of a glyph: from this band, from another, or else as `draw` gives it.
    fn glyph_pixels(
        &mut self,
        key: GlyphKey,
        draw: impl FnOnce() -> Result<Vec<Pixel>>,
    ) -> Result<Arc<[Pixel]>> {
        if let Some(pixels) = self.glyphs.get(&key) {
            return Ok(Arc::clone(pixels));
        }
        let shared = || self.shared_glyphs.lock().unwrap_or_else(PoisonError::into_inner);
        let known = shared().get(&key).cloned();
        let pixels = known.map_or_else(|| draw().map(Arc::from), Ok)?;
        shared().insert(key, Arc::clone(&pixels));
        self.glyphs.insert(key, Arc::clone(&pixels));
        Ok(pixels)
    }
}

impl<T: Copy, B: FnMut(Pixel, T) -> T> Canvas for Overlay<'_, T, B> {
    fn shape(&mut self, path: &Path, paint: &Paint, _data: Data<'_>) {
        self.add_to_batch(path, paint, self.to_device);
    }

    fn text(&mut self, text: &Text) {
        let paint = Paint::fill(text.role, text.color);
        for (glyph, to_device) in self.to_device.glyphs(text) {
            if let Err(error) = self.glyph(glyph, &paint, text.color, to_device) {
                self.result = Err(error);
            }
        }
    }

    fn begin_group(&mut self, group: &Group) {
        self.outer.push((self.to_device, self.clip));
        self.to_device = self.to_device.inside(group.offset);
        if let Some(clip) = group.clip {
            self.draw_batch();
            self.clip = self.clip.overlap(self.to_device.rect(clip));
        }
    }

    fn end_group(&mut self) {
        let Some((to_device, clip)) = self.outer.pop() else { return };
        if clip != self.clip {
            self.draw_batch();
        }
        (self.to_device, self.clip) = (to_device, clip);
    }
}
