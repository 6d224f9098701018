//! The palette of an indexed picture.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::pixels::{Area, Pixel, over};
use crate::base::error::Result;

const CAPACITY: usize = 256;
const BLOCK: usize = 8;

/// Colours in the order in which they were met.
#[derive(Debug, Clone, Default)]
pub(super) struct Palette {
    colors: Vec<Pixel>,
    indices: FxHashMap<u32, u8>,
    overflowed: bool,
}

impl Palette {
    pub fn colors(&self) -> &[Pixel] {
        &self.colors
    }

    /// Whether every colour so far has its own index.
    pub fn fits(&self) -> bool {
        !self.overflowed
    }

    /// The index of `color`, which is added if it is new; meaningless unless the palette [fits].
    ///
    /// [fits]: Self::fits
    #[inline]
    pub fn index(&mut self, color: Pixel) -> u8 {
        let key = u32::from_le_bytes(color);
        if let Some(&index) = self.indices.get(&key) {
            return index;
        }
        if self.colors.len() == CAPACITY {
            self.overflowed = true;
            return 0;
        }
        let index = self.colors.len() as u8;
        self.colors.push(color);
        self.indices.insert(key, index);
        index
    }

    /// The index of `top` laid over the colour of index `bottom`.
    #[inline]
    pub fn blend(&mut self, top: Pixel, bottom: u8) -> u8 {
        self.index(over(top, self.colors[usize::from(bottom)]))
    }

    pub fn index_all(&mut self, pixels: &[Pixel]) -> Vec<u8> {
        let mut indices = vec![0; pixels.len()];
        let Some(&first) = pixels.first() else { return indices };
        let mut last = (first, self.index(first));
        // Most blocks go on with the colour before them, which one wide comparison shows.
        for (block, pixels) in indices.chunks_mut(BLOCK).zip(pixels.chunks(BLOCK)) {
            if <&[Pixel; BLOCK]>::try_from(pixels).is_ok_and(|pixels| *pixels == [last.0; BLOCK]) {
                block.copy_from_slice(&[last.1; BLOCK]);
                continue;
            }
            for (index, &pixel) in block.iter_mut().zip(pixels) {
                if pixel != last.0 {
                    last = (pixel, self.index(pixel));
                }
                *index = last.1;
            }
        }
        indices
    }

    /// The palette with the colours that `visit` adds for each band, unless they are too many.
    pub fn surveyed(
        mut self,
        bands: &[Area],
        visit: impl Fn(Area, &mut Self) -> Result<()> + Sync,
    ) -> Result<Option<Self>> {
        for wave in bands.chunks(2 * rayon::current_num_threads()) {
            let survey = |&band: &Area| {
                let mut palette = self.clone();
                visit(band, &mut palette).map(|()| palette)
            };
            for found in wave.par_iter().map(survey).collect::<Result<Vec<Self>>>()? {
                self.index_all(&found.colors);
                if !(found.fits() && self.fits()) {
                    return Ok(None);
                }
            }
        }
        Ok(Some(self))
    }
}
