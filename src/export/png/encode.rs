//! The PNG file. Each band is filtered and compressed on its own, so the bytes follow from the
//! bands, whichever threads made them.

use std::io::{self, Write};

use flate2::{Compress, Compression, FlushCompress};
use png::{BitDepth, ColorType, PixelDimensions};
use rayon::prelude::*;
use zlib_rs::adler32::{adler32, adler32_combine};

use super::colors::Palette;
use super::pixels::{Area, Pixel, straight};
use crate::base::error::Result;

const LEVEL: u32 = 3;
/// On a grainy picture, the next level takes up to twice as long and saves a sixth.
const GRAINY_LEVEL: u32 = 2;
const INCHES_PER_METRE: f64 = 1000.0 / 25.4;
/// Deflate with a 32 KiB window.
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5e];
const LAST_EMPTY_BLOCK: [u8; 2] = [0x03, 0x00];
const FILTER_NONE: u8 = 0;
const FILTER_UP: u8 = 2;
/// The filtered rows that are gathered before they are compressed.
const BUFFER_BYTES: usize = 1 << 16;

/// All that must be known before the first row.
#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    pub area: Area,
    pub dpi: f64,
    pub paper: Pixel,
    /// Whether the colour changes from one pixel to the next nearly everywhere.
    pub is_grainy: bool,
    /// Every colour of the picture, unless they are too many.
    pub palette: Option<&'a Palette>,
}

impl Header<'_> {
    fn layout(self) -> (ColorType, BitDepth) {
        match self.palette.map(|palette| palette.colors().len()) {
            Some(..=4) => (ColorType::Indexed, BitDepth::Two),
            Some(..=16) => (ColorType::Indexed, BitDepth::Four),
            Some(_) => (ColorType::Indexed, BitDepth::Eight),
            None if self.paper[3] == 255 => (ColorType::Rgb, BitDepth::Eight),
            None => (ColorType::Rgba, BitDepth::Eight),
        }
    }

    fn start(self, out: &mut dyn Write) -> io::Result<png::Writer<&mut dyn Write>> {
        let mut encoder =
            png::Encoder::new(out, self.area.width() as u32, self.area.height() as u32);
        let (color, depth) = self.layout();
        encoder.set_color(color);
        encoder.set_depth(depth);
        encoder.set_pixel_dims(Some(density(self.dpi)));
        if let Some(palette) = self.palette {
            let colors = palette.colors().iter().copied().map(straight);
            let rgb: Vec<u8> = colors.clone().flat_map(|[r, g, b, _]| [r, g, b]).collect();
            let alphas: Vec<u8> = colors.map(|color| color[3]).collect();
            encoder.set_palette(rgb);
            if alphas.iter().any(|&alpha| alpha < 255) {
                encoder.set_trns(alphas);
            }
        }
        encoder.write_header().map_err(io_error)
    }
}

pub(in crate::export) fn density(dpi: f64) -> PixelDimensions {
    let per_metre = (dpi * INCHES_PER_METRE).round() as u32;
    PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }
}

/// Keeps the kind of an I/O error, by which a closed pipe is known.
pub(in crate::export) fn io_error(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(cause) => cause,
        other => io::Error::other(other),
    }
}

/// Writes a picture whose rows `fill` gives, band by band.
pub(super) fn write(
    header: Header<'_>,
    bands: &[Area],
    fill: impl Fn(Area, &mut Rows) -> Result<()> + Sync,
    out: &mut dyn Write,
) -> Result<()> {
    let mut writer = header.start(out)?;
    let mut data = ZLIB_HEADER.to_vec();
    let mut checksum = 1;
    let compress = |&band: &Area| {
        let mut rows = Rows::new(header);
        fill(band, &mut rows)?;
        rows.finish()
    };
    for wave in bands.chunks(16 * rayon::current_num_threads()) {
        let wave: Result<Vec<Compressed>> = wave.par_iter().with_max_len(1).map(compress).collect();
        for band in wave? {
            if data.len() >= BUFFER_BYTES {
                writer.write_chunk(png::chunk::IDAT, &data).map_err(io_error)?;
                data.clear();
            }
            data.extend(band.bytes);
            checksum = adler32_combine(checksum, band.checksum, band.length);
        }
    }
    data.extend(LAST_EMPTY_BLOCK.into_iter().chain(checksum.to_be_bytes()));
    writer.write_chunk(png::chunk::IDAT, &data).map_err(io_error)?;
    Ok(writer.finish().map_err(io_error)?)
}

/// Whole deflate blocks, and the checksum and length of what they hold.
struct Compressed {
    bytes: Vec<u8>,
    checksum: u32,
    length: u64,
}

/// Takes the rows of one band, from the top.
pub(super) struct Rows {
    layout: (ColorType, BitDepth),
    row: Vec<u8>,
    above: Vec<u8>,
    filtered: Vec<u8>,
    deflate: Compress,
    done: Compressed,
}

impl Rows {
    fn new(header: Header<'_>) -> Self {
        let level = if header.is_grainy { GRAINY_LEVEL } else { LEVEL };
        Self {
            layout: header.layout(),
            row: Vec::new(),
            above: Vec::new(),
            filtered: Vec::new(),
            deflate: Compress::new(Compression::new(level), false),
            done: Compressed { bytes: Vec::new(), checksum: 1, length: 0 },
        }
    }

    /// A row of a picture that has a palette.
    pub fn push_indices(&mut self, indices: &[u8]) -> Result<()> {
        self.row.clear();
        match self.layout.1 {
            BitDepth::Two => pack(indices, &mut self.row, four_to_a_byte),
            BitDepth::Four => pack(indices, &mut self.row, two_to_a_byte),
            _ => self.row.extend_from_slice(indices),
        }
        self.filter()
    }

    /// A row of a picture that has none.
    pub fn push_pixels(&mut self, pixels: &[Pixel]) -> Result<()> {
        self.row.clear();
        match self.layout.0 {
            ColorType::Rgb => {
                self.row.resize(3 * pixels.len(), 0);
                let pairs = self.row.as_chunks_mut().0.iter_mut().zip(pixels);
                pairs.for_each(|(bytes, &[red, green, blue, _])| *bytes = [red, green, blue]);
            }
            _ => self.row.extend(pixels.iter().copied().flat_map(straight)),
        }
        self.filter()
    }

    /// The last row, `times` more.
    pub fn repeat(&mut self, times: usize) -> Result<()> {
        for _ in 0..times {
            self.filtered.push(FILTER_UP);
            self.filtered.resize(self.filtered.len() + self.above.len(), 0);
            self.drain()?;
        }
        Ok(())
    }

    fn filter(&mut self) -> Result<()> {
        if self.above.is_empty() {
            self.filtered.push(FILTER_NONE);
            self.filtered.extend_from_slice(&self.row);
        } else {
            self.filtered.push(FILTER_UP);
            let pairs = self.row.iter().zip(&self.above);
            self.filtered.extend(pairs.map(|(byte, above)| byte.wrapping_sub(*above)));
        }
        std::mem::swap(&mut self.row, &mut self.above);
        self.drain()
    }

    fn drain(&mut self) -> Result<()> {
        if self.filtered.len() < BUFFER_BYTES { Ok(()) } else { self.compress(FlushCompress::None) }
    }

    fn compress(&mut self, flush: FlushCompress) -> Result<()> {
        let Compressed { bytes, checksum, length } = &mut self.done;
        *checksum = adler32(*checksum, &self.filtered);
        let mut rest = &self.filtered[..];
        loop {
            bytes.reserve(1 << 12);
            self.deflate.compress_vec(rest, bytes, flush).map_err(io::Error::other)?;
            rest = &rest[(self.deflate.total_in() - *length) as usize..];
            *length = self.deflate.total_in();
            if rest.is_empty() && bytes.len() < bytes.capacity() {
                break;
            }
        }
        self.filtered.clear();
        Ok(())
    }

    fn finish(mut self) -> Result<Compressed> {
        self.compress(FlushCompress::Sync)?;
        Ok(self.done)
    }
}

/// Puts the first index in the highest bits. One product makes all four shifts.
fn four_to_a_byte(indices: &[u8; 4]) -> u8 {
    (u32::from_le_bytes(*indices).wrapping_mul(1 << 30 | 1 << 20 | 1 << 10 | 1) >> 24) as u8
}

fn two_to_a_byte(indices: &[u8; 2]) -> u8 {
    let both = u16::from_le_bytes(*indices);
    (both << 4 | both >> 8) as u8
}

/// Appends `indices`, `N` to a byte.
fn pack<const N: usize>(indices: &[u8], bytes: &mut Vec<u8>, byte: impl Fn(&[u8; N]) -> u8) {
    let (groups, rest) = indices.as_chunks::<N>();
    bytes.extend(groups.iter().map(&byte));
    if !rest.is_empty() {
        bytes.push(byte(&std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0))));
    }
}
