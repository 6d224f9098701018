//! A PNG of any scene: resvg draws every pixel, in blocks that each hold a few thousand shapes.

use std::io::Write;

use rayon::prelude::*;

use super::colors::Palette;
use super::device::{ToDevice, render};
use super::encode::{self, Header, Rows};
use super::partition::Partition;
use super::pixels::{Area, Pixel, premultiplied};
use crate::base::error::Result;
use crate::scene::{Detail, Scene};

const BAND_PIXELS: usize = 1 << 20;
const BLOCK_SHAPES: f64 = 4096.0;
/// A picture up to this size is kept between counting its colours and writing it.
const KEPT_PIXELS: usize = 1 << 22;

pub(super) struct Bands {
    scene: Scene,
    dpi: f64,
    area: Area,
    bands: Vec<Area>,
    block_width: usize,
}

impl Bands {
    pub fn new(scene: &Scene, dpi: f64) -> Self {
        let area = super::whole_area(scene, dpi);
        let shapes = scene.cost(Detail::Separate).drawn().max(1) as f64;
        let block_pixels = BLOCK_SHAPES * area.pixels() as f64 / shapes;
        let height =
            (BAND_PIXELS / area.width()).clamp(16, 192).min(block_pixels.sqrt() as usize).max(1);
        // Even bands keep the cores equally busy on a small picture.
        let height = area.height().div_ceil(area.height().div_ceil(height));
        let block_width = (block_pixels as usize / height).clamp(1, 4096);
        let scene = Partition::new(scene, dpi, None).rest;
        Self { scene, dpi, area, bands: area.bands(height), block_width }
    }

    fn pixels(&self, band: Area) -> Result<Vec<Pixel>> {
        let to_device = ToDevice::at_dpi(self.dpi);
        let paper = premultiplied(self.scene.background);
        let draw = |block| {
            let view = to_device.view(block);
            render(block, paper, to_device, |canvas| self.scene.draw_view(canvas, view))
        };
        if band.width() <= self.block_width {
            return draw(band);
        }
        let mut pixels = vec![paper; band.pixels()];
        for left in (0..band.width()).step_by(self.block_width) {
            let right = band.width().min(left + self.block_width);
            let block = draw(Area { left: left as i64, right: right as i64, ..band })?;
            for (row, part) in pixels.chunks_mut(band.width()).zip(block.chunks(right - left)) {
                row[left..right].copy_from_slice(part);
            }
        }
        Ok(pixels)
    }

    pub fn all_pixels(&self) -> Result<Vec<Pixel>> {
        let bands = self.bands.par_iter().map(|&band| self.pixels(band));
        Ok(bands.collect::<Result<Vec<_>>>()?.concat())
    }

    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        let draw = |&band: &Area| self.pixels(band).map(Drawn::new);
        let small = if self.area.pixels() <= KEPT_PIXELS { &self.bands[..] } else { &[] };
        let kept: Vec<Drawn> = small.par_iter().map(draw).collect::<Result<_>>()?;
        let kept_at = |band: Area| kept.get(band.top as usize / self.bands[0].height());
        let palette = if kept.is_empty() {
            Palette::default().surveyed(&self.bands, |band, palette| {
                palette.index_all(&self.pixels(band)?);
                Ok(())
            })?
        } else {
            let mut palette = Palette::default();
            kept.iter().for_each(|band| drop(palette.index_all(band.colors())));
            palette.fits().then_some(palette)
        };
        let fill = |band: Area, rows: &mut Rows| match (palette.clone(), kept_at(band)) {
            (Some(mut palette), Some(Drawn::Indexed(own, indices))) => {
                let mut shared = [0; 256];
                shared[..own.len()].copy_from_slice(&palette.index_all(own));
                let indices: Vec<u8> = indices.iter().map(|&at| shared[usize::from(at)]).collect();
                indices.chunks(band.width()).try_for_each(|row| rows.push_indices(row))
            }
            (Some(mut palette), _) => (self.pixels(band)?.chunks(band.width()))
                .try_for_each(|row| rows.push_indices(&palette.index_all(row))),
            (None, kept) => {
                let pixels = kept.map_or_else(|| self.pixels(band), |kept| Ok(kept.pixels()))?;
                pixels.chunks(band.width()).try_for_each(|row| rows.push_pixels(row))
            }
        };
        let paper = premultiplied(self.scene.background);
        let Self { area, dpi, .. } = *self;
        let header = Header { area, dpi, paper, is_grainy: false, palette: palette.as_ref() };
        encode::write(header, &self.bands, fill, out)
    }
}

/// A band that is kept, in as little memory as its colours allow.
enum Drawn {
    /// Its own colours, and an index into them for each pixel.
    Indexed(Vec<Pixel>, Vec<u8>),
    Direct(Vec<Pixel>),
}

impl Drawn {
    fn new(pixels: Vec<Pixel>) -> Self {
        let mut palette = Palette::default();
        let indices = palette.index_all(&pixels);
        if palette.fits() {
            Self::Indexed(palette.colors().into(), indices)
        } else {
            Self::Direct(pixels)
        }
    }

    /// Every colour, at least once.
    fn colors(&self) -> &[Pixel] {
        let (Self::Indexed(colors, _) | Self::Direct(colors)) = self;
        colors
    }

    fn pixels(&self) -> Vec<Pixel> {
        match self {
            Self::Indexed(colors, indices) => {
                indices.iter().map(|&at| colors[usize::from(at)]).collect()
            }
            Self::Direct(pixels) => pixels.clone(),
        }
    }
}
