//! A tiling printed as a grid of labels (text, CSV, JSON or TeX) or as a drawing of its walls, and
//! the events of its recursion as a table.

mod band;
mod field;
mod json;
pub(crate) mod trace;
mod walls;

use std::io::Write;

use rayon::prelude::*;

use self::band::Printer;
pub(crate) use self::field::json_string;
use crate::base::error::Result;
use crate::base::keyword::keywords;
use crate::board::Window;
use crate::tiling::matrix::{default_hole_mark, require_size};
use crate::tiling::{Covering, PlacedTile};

/// The most cells of one listing, which is then over 2 GB of text.
const MAX_CELLS: u64 = 1 << 28;

/// The most bands that are printed at once, so that memory does not follow the core count.
const MAX_BATCH: usize = 16;

keywords! {
    /// How a grid of labels is written.
    #[derive(Default)]
    pub(crate) enum ListingFormat(msg!("format")) {
        #[default]
        Text = "text",
        Csv = "csv",
        Json = "json",
        Walls = "walls",
        Tex = "tex",
    }
}

/// What stands where the board has no cell, except in JSON.
const NO_CELL: &str = ".";

const END_TABULAR: &str = "\\end{tabular}\n";

/// About the most text of one band; it stays in a core's cache.
const BAND_BYTES: usize = 1 << 18;

/// Says whether a tile of a board that is part-way has been laid.
pub(crate) type IsLaid<'a> = &'a (dyn Fn(&PlacedTile) -> bool + Sync);

/// Prints the cells of `window`, which must be on the board. The caller flushes `out`.
pub(crate) fn write(
    tiling: &Covering,
    window: Window,
    format: ListingFormat,
    hole_mark: Option<&str>,
    is_laid: Option<IsLaid<'_>>,
    out: &mut dyn Write,
) -> Result<()> {
    require_size(window, MAX_CELLS)?;
    let has_gaps = !tiling.shape().is_rectangle() || is_laid.is_some();
    if has_gaps && hole_mark.is_some_and(|mark| mark.trim() == NO_CELL) {
        bail!(InvalidOption, "`.` stands where this board has no cell or no tile, so it cannot mark a hole";
            hint: "choose another mark, as with --hole-mark X");
    }
    if format == ListingFormat::Walls {
        return walls::write(tiling, window, hole_mark, is_laid, out);
    }
    let hole_mark = hole_mark.map_or_else(|| default_hole_mark(tiling), str::to_owned);
    let printer = Printer::new(tiling, window, format, &hole_mark, is_laid);
    let foot = match format {
        ListingFormat::Json => json::write_head(tiling, window, out).map(|()| "]}\n")?,
        ListingFormat::Tex => {
            writeln!(out, "\\begin{{tabular}}{{|*{{{}}}{{c|}}}}\n\\hline", window.cols)?;
            END_TABULAR
        }
        _ => "",
    };
    write_bands(printer.bands(), &|band, text| printer.print(band, text), out)?;
    Ok(out.write_all(foot.as_bytes())?)
}

/// Writes each batch of bands while the next is being printed, in buffers that take turns.
/// `print` replaces a buffer with the text of a band.
fn write_bands<Band: Send>(
    bands: impl Iterator<Item = Band>,
    print: &(dyn Fn(Band, &mut Vec<u8>) + Sync),
    out: &mut dyn Write,
) -> Result<()> {
    let mut bands = bands.peekable();
    let (mut ready, mut next) = (vec![Vec::new()], Vec::new());
    // A small grid is done before a thread could start.
    if let Some(first) = bands.next() {
        print(first, &mut ready[0]);
    }
    while bands.peek().is_some() {
        let count = (4 * rayon::current_num_threads()).min(MAX_BATCH);
        let batch: Vec<Band> = bands.by_ref().take(count).collect();
        next.resize_with(batch.len(), Vec::new);
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| {
                next.par_iter_mut().zip(batch).for_each(|(text, band)| print(band, text));
            });
            ready.iter().try_for_each(|text| out.write_all(text))
        })?;
        std::mem::swap(&mut ready, &mut next);
    }
    Ok(ready.iter().try_for_each(|text| out.write_all(text))?)
}

#[cfg(test)]
mod tests;
