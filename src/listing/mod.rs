//! A tiling printed as a grid of labels: text, CSV or JSON.

mod band;
mod field;

use std::io::Write;

use rayon::prelude::*;

use self::band::Printer;
#[cfg(feature = "cli")]
pub(crate) use self::field::json_string;
use crate::base::error::{Error, Result};
use crate::base::keyword::keywords;
use crate::board::Window;
use crate::tiling::Covering;

/// The most cells of one listing, which is then over 2 GB of text.
const MAX_CELLS: u64 = 1 << 28;

/// The most bands that are printed at once, so that memory does not follow the core count.
const MAX_BATCH: usize = 16;

keywords! {
    /// How a grid of labels is written.
    #[derive(Default)]
    pub(crate) enum ListingFormat as "format" {
        #[default]
        Text = "text",
        Csv = "csv",
        Json = "json",
    }
}

/// Prints the cells of `window`, which must be on the board. The caller flushes `out`.
pub(crate) fn write(
    tiling: &Covering,
    window: Window,
    format: ListingFormat,
    hole_mark: Option<&str>,
    out: &mut dyn Write,
) -> Result<()> {
    if window.area() > MAX_CELLS {
        let (Window { rows, cols, .. }, side) = (window, MAX_CELLS.isqrt());
        return Err(Error::limit(format!(
            "{rows} × {cols} cells are too many to print; the limit is {MAX_CELLS} ({side} × {side})"
        ))
        .with_hint("print a part of the board, as with --window 0,0,16x16"));
    }
    let hole_mark = hole_mark.map_or_else(|| default_hole_mark(tiling), str::to_owned);
    let printer = Printer::new(tiling, window, format, &hole_mark);
    if format == ListingFormat::Json {
        write_json_head(tiling, window, out)?;
    }
    write_bands(&printer, out)?;
    if format == ListingFormat::Json {
        out.write_all(b"]}\n")?;
    }
    Ok(())
}

/// The first of 0, -1, -2 and so on that is no tile's label.
fn default_hole_mark(tiling: &Covering) -> String {
    let taken: rustc_hash::FxHashSet<&str> = match tiling.own_labels() {
        Some(labels) => labels.iter().filter(|label| label.starts_with(['0', '-'])).collect(),
        None => (tiling.numbering().first == 0).then_some("0").into_iter().collect(),
    };
    let mut marks = (0_i64..).map(|count| (-count).to_string());
    marks.find(|mark| !taken.contains(mark.as_str())).unwrap_or_default()
}

fn write_json_head(tiling: &Covering, window: Window, out: &mut dyn Write) -> Result<()> {
    let Window { row, col, rows, cols } = window;
    write!(out, r#"{{"version":1,"rows":{rows},"cols":{cols},"#)?;
    if window != tiling.shape().window() {
        write!(out, r#""window":[{row},{col}],"#)?;
    }
    let hole = tiling.shape().hole().filter(|&hole| window.contains(hole));
    let hole = hole.map(|hole| format!("[{},{}]", hole.row - row, hole.col - col));
    Ok(writeln!(out, r#""holes":[{}],"grid":["#, hole.unwrap_or_default())?)
}

/// Writes each batch of bands while the next is being printed, in buffers that take turns.
fn write_bands(printer: &Printer<'_>, out: &mut dyn Write) -> Result<()> {
    let mut bands = printer.bands().peekable();
    let (mut ready, mut next) = (Vec::new(), Vec::new());
    // A small grid is done before a thread could start.
    let first = bands.next().into_iter();
    ready.extend(first.map(|band| {
        let mut text = Vec::new();
        printer.print(band, &mut text);
        text
    }));
    while bands.peek().is_some() {
        let count = (4 * rayon::current_num_threads()).min(MAX_BATCH);
        let batch: Vec<Window> = bands.by_ref().take(count).collect();
        next.resize_with(batch.len(), Vec::new);
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| {
                next.par_iter_mut().zip(batch).for_each(|(text, band)| printer.print(band, text));
            });
            ready.iter().try_for_each(|text| out.write_all(text))
        })?;
        std::mem::swap(&mut ready, &mut next);
    }
    Ok(ready.iter().try_for_each(|text| out.write_all(text))?)
}

#[cfg(test)]
mod tests;
