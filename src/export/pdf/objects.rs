//! The objects of a file, and those among them that content streams share.

use pdf_writer::writers::Resources;
use pdf_writer::{Filter, Name, Pdf, Ref};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::graphics::geometry::Rect;

pub(super) struct Objects {
    pub pdf: Pdf,
    next: Ref,
    /// The forms of glyphs, which serve every page.
    pub glyphs: FxHashMap<u64, Ref>,
    /// The forms of the current page's symbols.
    pub symbols: FxHashMap<u64, Ref>,
    opacities: FxHashMap<u8, Ref>,
}

/// A finished content stream.
pub(super) struct Stream {
    pub compressed: Vec<u8>,
    pub uses: Uses,
}

/// The objects that a content stream names.
#[derive(Default)]
pub(super) struct Uses {
    pub forms: FxHashSet<Ref>,
    pub states: FxHashSet<Ref>,
}

impl Objects {
    pub fn new() -> Self {
        let mut pdf = Pdf::new();
        pdf.set_version(1, 4);
        let (glyphs, symbols, opacities) = Default::default();
        Self { pdf, next: Ref::new(1), glyphs, symbols, opacities }
    }

    pub fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    /// Adds a form XObject, which is clipped to `bounds`.
    pub fn form(&mut self, stream: &Stream, bounds: Rect) -> Ref {
        let id = self.reserve();
        let [left, top] = [bounds.left, bounds.top].map(|edge| edge.floor() as f32);
        let [right, bottom] = [bounds.right, bounds.bottom].map(|edge| edge.ceil() as f32);
        let mut form = self.pdf.form_xobject(id, &stream.compressed);
        form.filter(Filter::FlateDecode);
        form.bbox(pdf_writer::Rect::new(left, top, right, bottom));
        stream.uses.write(form.resources());
        id
    }

    /// The graphics state in which all paint has this `alpha`.
    pub fn opacity(&mut self, alpha: u8) -> Ref {
        *self.opacities.entry(alpha).or_insert_with(|| {
            let (id, opacity) = (self.next.bump(), channel(alpha));
            self.pdf.ext_graphics(id).stroking_alpha(opacity).non_stroking_alpha(opacity);
            id
        })
    }
}

impl Uses {
    pub fn write(&self, mut resources: Resources<'_>) {
        if !self.forms.is_empty() {
            list(&self.forms, resources.x_objects());
        }
        if !self.states.is_empty() {
            list(&self.states, resources.ext_g_states());
        }
    }
}

fn list(ids: &FxHashSet<Ref>, mut dictionary: pdf_writer::Dict<'_>) {
    let mut numbers: Vec<u32> = ids.iter().map(|id| id.get().cast_unsigned()).collect();
    numbers.sort_unstable();
    for id in numbers.into_iter().map(|number| Ref::new(number.cast_signed())) {
        dictionary.pair(Name(name_of(id).as_bytes()), id);
    }
}

/// What a content stream calls an object.
pub(super) fn name_of(id: Ref) -> String {
    format!("R{}", id.get())
}

/// From 0 to 1, with enough places to give the same byte back.
pub(super) fn channel(byte: u8) -> f32 {
    (f32::from(byte) / 255.0 * 1e4).round() / 1e4
}
