//! The fast way to a PNG of a large board. A stamp is the picture round one point of a lattice:
//! resvg draws each distinct one once, and rows of pixels are copied together from them.

mod average;
mod draw;
mod overlay;
mod set;
mod strip;
mod survey;

use std::io::Write;
use std::rc::Rc;

use rayon::prelude::*;

use self::overlay::GlyphCache;
use self::set::StampSet;
use super::axis::Fit;
use super::colors::Palette;
use super::encode::{self, Header, Rows};
use super::partition::Partition;
use super::pixels::{Area, Pixel, over, premultiplied};
use crate::base::error::Result;
use crate::export::reduce::Reduction;
use crate::scene::{Cost, Detail, Scene};

const BAND_PIXELS: usize = 1 << 22;
/// Grainy rows are never shared, and compress far less.
const GRAINY_BAND_PIXELS: usize = 1 << 18;
/// The points in a band, if they are closer than pixels.
const AVERAGED_BAND_POINTS: f64 = (1 << 20) as f64;
/// The colours that blended stamps are brought down to, which leaves room in a palette for text.
const BLENDED_COLORS: u8 = 128;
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

pub(super) struct Stamped<'a> {
    area: Area,
    dpi: f64,
    paper: Pixel,
    sets: Vec<StampSet<'a>>,
    overlay: Scene,
    glyphs: GlyphCache,
}

impl<'a> Stamped<'a> {
    /// `None` if stamps cannot express the scene, or would not pay.
    pub fn new(scene: &'a Scene, dpi: f64, threshold: Threshold) -> Result<Option<Self>> {
        let area = super::whole_area(scene, dpi);
        let Partition { grids, rest: overlay } = Partition::new(scene, dpi, Some(threshold.points));
        if grids.is_empty() {
            return Ok(None);
        }
        let paper = premultiplied(scene.background);
        let (mut sets, mut room) = (Vec::new(), MAX_STAMP_PIXELS);
        for grid in grids {
            let most = grid.points() / threshold.uses;
            let Some(set) = StampSet::new(grid, paper, most, room)? else { return Ok(None) };
            room = room.saturating_sub(set.pixels.len());
            sets.push(set);
        }
        reduce_blended(&mut sets, paper);
        Ok(Some(Self { area, dpi, paper, sets, overlay, glyphs: GlyphCache::default() }))
    }

    fn has(&self, fit: Fit) -> bool {
        self.sets.iter().any(|set| set.grid.fit() == fit)
    }

    fn is_grainy(&self) -> bool {
        self.has(Fit::Blended) || self.has(Fit::Averaged)
    }

    fn bands(&self) -> Vec<Area> {
        if !self.is_grainy() {
            return self.area.bands((BAND_PIXELS / self.area.width()).clamp(16, 512));
        }
        let pitch = self.sets.iter().map(|set| set.grid.across.pitch).fold(1.0, f64::min);
        let pixels = GRAINY_BAND_PIXELS.min((AVERAGED_BAND_POINTS * pitch * pitch) as usize);
        self.area.bands((pixels / self.area.width()).clamp((32.0 * pitch).ceil() as usize, 512))
    }

    /// The rows of `band`, in colours of any kind. `stamps` has those of each set.
    fn rows<'s, T: Copy + Default + 's>(
        &self,
        band: Area,
        paper: T,
        stamps: impl Iterator<Item = &'s Vec<T>>,
        mut blend: impl FnMut(Pixel, T) -> T,
    ) -> Result<Vec<Rc<[T]>>> {
        let mut rows = vec![Rc::from(vec![paper; band.width()]); band.height()];
        for (set, stamps) in self.sets.iter().zip(stamps) {
            match set.grid.fit() {
                Fit::Averaged => set.average(band, &mut rows, &mut blend),
                _ => set.stamp(stamps, band, &mut rows),
            }
        }
        overlay::draw(&self.overlay, self.dpi, &self.glyphs, band, &mut rows, blend)?;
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
        let palette = if !palette.fits() || self.has(Fit::Averaged) {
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
        let (area, dpi, is_grainy) = (self.area, self.dpi, self.is_grainy());
        let header = Header { area, dpi, paper: self.paper, is_grainy, palette: palette.as_ref() };
        encode::write(header, &bands, fill, out)
    }
}

/// Brings the blends of a few colours down to so few that the picture can be indexed.
fn reduce_blended(sets: &mut [StampSet<'_>], paper: Pixel) {
    let mut blended: Vec<_> =
        sets.iter_mut().filter(|set| set.grid.fit() == Fit::Blended).collect();
    let runs = blended.iter().flat_map(|set| set.pixels.chunk_by(|a, b| a == b));
    // Paper inside the stamps must match the paper round them.
    let runs = runs.map(|run| (run[0], run.len())).chain([(paper, MAX_STAMP_PIXELS)]);
    let Reduction { palette, indices } = Reduction::new(runs, BLENDED_COLORS);
    for pixel in blended.iter_mut().flat_map(|set| &mut set.pixels) {
        *pixel = palette[usize::from(indices[pixel])];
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
