//! The tuned path: resvg draws each distinct stamp of a lattice once, and rows are copied
//! together from the stamps.

mod overlay;
mod plan;
mod set;

use std::io::Write;
use std::rc::Rc;

use rayon::prelude::*;

use self::overlay::{GlyphCache, Overlay};
use self::plan::Plan;
use self::set::StampSet;
use super::colors::Palette;
use super::device::ToDevice;
use super::encode::{self, Header, Rows};
use super::pixels::{Area, Pixel, over, premultiplied};
use crate::base::error::Result;
use crate::graphics::geometry::PIXELS_PER_INCH;
use crate::scene::{Cost, Detail, Scene};

const BAND_PIXELS: usize = 1 << 22;
/// The pixels of all the stamps of a picture.
const MAX_STAMP_PIXELS: usize = 1 << 23;

/// When stamps are worth their cost.
#[derive(Clone, Copy)]
pub(super) struct Threshold {
    pub points: usize,
    /// The mean number of times that a stamp is used.
    pub uses: usize,
}

impl Threshold {
    /// Drawing a stamp takes about as long as drawing six cells in a band.
    pub const FASTER: Self = Self { points: 256, uses: 6 };
}

/// The cost of what is drawn shape by shape, if the lattices of `scene` turn out to repeat.
pub(super) fn unstamped_cost(scene: &Scene, dpi: f64) -> Cost {
    let to_device = ToDevice::scaled(dpi / PIXELS_PER_INCH);
    let plan = Plan::new(scene, to_device, super::whole_area(scene, dpi), Threshold::FASTER.points);
    Scene { items: plan.rest, ..scene.clone() }.cost(Detail::Separate)
}

pub(super) struct Stamped<'a> {
    area: Area,
    dpi: f64,
    to_device: ToDevice,
    paper: Pixel,
    sets: Vec<StampSet<'a>>,
    overlay: Scene,
    glyphs: GlyphCache,
}

impl<'a> Stamped<'a> {
    /// `None` if stamps cannot express the scene, or would not pay.
    pub fn new(scene: &'a Scene, dpi: f64, threshold: Threshold) -> Result<Option<Self>> {
        let area = super::whole_area(scene, dpi);
        let to_device = ToDevice::scaled(dpi / PIXELS_PER_INCH);
        let Plan { grids, rest } = Plan::new(scene, to_device, area, threshold.points);
        if grids.is_empty() {
            return Ok(None);
        }
        let paper = premultiplied(scene.background);
        let (mut sets, mut room) = (Vec::new(), MAX_STAMP_PIXELS);
        for grid in grids {
            let most = (grid.points() / threshold.uses).min(room / grid.first.pixels());
            let Some(set) = StampSet::new(grid, paper, most)? else { return Ok(None) };
            room -= set.pixels.len();
            sets.push(set);
        }
        let overlay = Scene { items: rest, ..scene.clone() };
        Ok(Some(Self { area, dpi, to_device, paper, sets, overlay, glyphs: GlyphCache::default() }))
    }

    fn bands(&self) -> Vec<Area> {
        self.area.bands((BAND_PIXELS / self.area.width()).clamp(16, 512))
    }

    /// The rows of `band`, in colours of any kind. `stamps` has those of each set.
    fn rows<'s, T: Copy + Default + 's>(
        &self,
        band: Area,
        paper: T,
        stamps: impl Iterator<Item = &'s Vec<T>>,
        blend: impl FnMut(Pixel, T) -> T,
    ) -> Result<Vec<Rc<[T]>>> {
        let mut rows = vec![Rc::from(vec![paper; band.width()]); band.height()];
        self.sets.iter().zip(stamps).for_each(|(set, stamps)| set.stamp(stamps, band, &mut rows));
        let mut canvas = Overlay::new(band, &mut rows, blend, self.to_device, &self.glyphs);
        self.overlay.draw_view(&mut canvas, self.to_device.view(band));
        canvas.finish()?;
        Ok(rows)
    }

    fn pixel_rows(&self, band: Area) -> Result<Vec<Rc<[Pixel]>>> {
        self.rows(band, self.paper, self.sets.iter().map(|set| &set.pixels), over)
    }

    pub fn all_pixels(&self) -> Result<Vec<Pixel>> {
        let pixels = |band| Ok(self.pixel_rows(band)?.concat());
        Ok(self.bands().into_par_iter().map(pixels).collect::<Result<Vec<_>>>()?.concat())
    }

    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        let bands = self.bands();
        let mut palette = Palette::default();
        let stamps: Vec<_> = self.sets.iter().map(|set| palette.index_all(&set.pixels)).collect();
        // Paper that nowhere shows must not cost the palette an entry, and so perhaps a bit.
        let covered = self.sets.iter().any(|set| set.grid.shown == self.area);
        let paper = if covered { 0 } else { palette.index(self.paper) };
        let index_rows = |band, palette: &mut Palette| {
            self.rows(band, paper, stamps.iter(), |pixel, under| palette.blend(pixel, under))
        };
        let palette = if !palette.fits() {
            None
        } else if self.overlay.cost(Detail::Separate) == Cost::default() {
            Some(palette)
        } else {
            palette.surveyed(&bands, |band, palette| index_rows(band, palette).map(drop))?
        };
        let fill = |band, rows: &mut Rows| match palette.clone() {
            Some(mut palette) => push(&index_rows(band, &mut palette)?, rows, Rows::push_indices),
            None => push(&self.pixel_rows(band)?, rows, Rows::push_pixels),
        };
        let header =
            Header { area: self.area, dpi: self.dpi, paper: self.paper, palette: palette.as_ref() };
        encode::write(header, &bands, fill, out)
    }
}

fn push<T>(
    band: &[Rc<[T]>],
    rows: &mut Rows,
    push_row: fn(&mut Rows, &[T]) -> Result<()>,
) -> Result<()> {
    for equal in band.chunk_by(Rc::ptr_eq) {
        push_row(rows, &equal[0])?;
        rows.repeat(equal.len() - 1)?;
    }
    Ok(())
}
