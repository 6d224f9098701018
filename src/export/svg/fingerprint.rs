//! A hash of what is drawn, which keeps apart the ids of figures that share a page.

use rustc_hash::FxHashMap;

use crate::export::number::{PLACES, fixed};
use crate::graphics::color::Color;
use crate::graphics::geometry::{Path, Point, Rect, Segment};
use crate::scene::{Canvas, Data, Detail, Group, Paint, Scene, Text};

/// The same on every platform, which the hashers of `std` and `rustc-hash` are not.
#[derive(Default)]
pub(in crate::export) struct Fingerprint {
    state: u64,
    /// The order in which symbols were met. Their ids may differ from one platform to another.
    symbols: FxHashMap<u64, u64>,
}

impl Fingerprint {
    pub fn with_scene(mut self, scene: &Scene, detail: Detail) -> Self {
        self.point(Point::new(scene.width, scene.height));
        self.color(scene.background);
        self.string(&scene.title);
        self.string(&scene.description);
        self.symbols.clear();
        scene.draw(&mut self, detail);
        self
    }

    /// The start of every id: a letter and ten hexadecimal digits.
    pub fn prefix(&self) -> String {
        format!("t{:010x}", self.state >> 24)
    }

    pub fn word(&mut self, word: u64) {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        self.state = (self.state.rotate_left(29) ^ word).wrapping_add(1).wrapping_mul(GOLDEN_RATIO);
    }

    fn length(&mut self, pixels: f64) {
        self.word(fixed(pixels, PLACES) as u64);
    }

    fn point(&mut self, point: Point) {
        self.length(point.x);
        self.length(point.y);
    }

    fn color(&mut self, color: Option<Color>) {
        let bytes = color.map_or([0; 4], |color| [color.red, color.green, color.blue, color.alpha]);
        self.word(u32::from_le_bytes(bytes).into());
    }

    fn string(&mut self, text: &str) {
        text.bytes().chain([0]).for_each(|byte| self.word(byte.into()));
    }
}

impl Canvas for Fingerprint {
    fn shape(&mut self, path: &Path, paint: &Paint, data: Data<'_>) {
        for &segment in &path.segments {
            match segment {
                Segment::Close => self.word(0),
                _ => segment.points().for_each(|point| self.point(point)),
            }
        }
        self.color(paint.fill);
        if let Some(stroke) = paint.stroke {
            self.color(Some(stroke.color));
            self.length(stroke.width);
            if let Some(dash) = stroke.dash {
                [dash.on, dash.off, dash.phase].into_iter().for_each(|part| self.length(part));
            }
        }
        data.iter().for_each(|(_, value)| self.string(value));
    }

    fn text(&mut self, text: &Text) {
        self.point(text.origin);
        self.length(text.size);
        self.color(Some(text.color));
        for placed in &text.line.glyphs {
            self.word(placed.glyph.id);
            self.point(placed.offset);
        }
    }

    fn begin_group(&mut self, group: &Group) {
        self.point(group.offset);
        if let Some(clip) = group.clip {
            self.point(clip.top_left());
            self.point(Point::new(clip.right, clip.bottom));
        }
    }

    fn end_group(&mut self) {
        self.word(0);
    }

    fn symbol(&mut self, id: u64, _bounds: Rect, at: Point, draw: &dyn Fn(&mut dyn Canvas)) {
        let next = self.symbols.len() as u64;
        let number = *self.symbols.entry(id).or_insert(next);
        self.word(number);
        self.point(at);
        if number == next {
            draw(self);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sameness_of_symbols_counts_and_not_their_ids() {
        let prefix = |ids: [u64; 3]| {
            let mut fingerprint = Fingerprint::default();
            let bounds = Rect::new(Point::ZERO, 1.0, 1.0);
            ids.into_iter().for_each(|id| fingerprint.symbol(id, bounds, Point::ZERO, &|_| {}));
            fingerprint.prefix()
        };
        assert_eq!(prefix([7, 8, 7]), prefix([u64::MAX, 0, u64::MAX]));
        assert_ne!(prefix([7, 8, 7]), prefix([7, 8, 8]));
    }
}
