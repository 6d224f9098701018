//! A tiling drawn in `+`, `-` and `|`, with no labels.

use std::io::Write;

use unicode_width::UnicodeWidthStr;

use super::{IsLaid, NO_CELL};
use crate::base::error::{Result, printable};
use crate::board::{Cell, Window};
use crate::tiling::Covering;

const HOLE: &str = "##";

/// What lies on a cell. A wall stands between two cells that differ.
#[derive(Clone, Copy, PartialEq)]
enum Room {
    Outside,
    Uncovered,
    Hole(Cell),
    Tile(u64),
}

/// A tile that runs out of `window` has no wall there.
pub(super) fn write(
    tiling: &Covering,
    window: Window,
    hole_mark: Option<&str>,
    is_laid: Option<IsLaid<'_>>,
    out: &mut dyn Write,
) -> Result<()> {
    let mark = printable(hole_mark.map_or(HOLE, str::trim));
    let is_stroke =
        |sign: char| "+-|_=".contains(sign) || ('\u{2500}'..='\u{257f}').contains(&sign);
    if mark.contains(is_stroke) && mark.parse::<i64>().is_err() {
        bail!(InvalidOption, "the hole mark `{mark}` would look like a wall", mark;
            hint: "choose another mark, as with --hole-mark X");
    }
    let width = mark.width().max(HOLE.len());
    let fill = |text: &str| format!("{text}{}", " ".repeat(width - text.width()));
    let (wall, gap, hole, dot) = ("-".repeat(width), fill(""), fill(&mark), fill(NO_CELL));
    // Rows and columns before the first wrap round, far off the board.
    let room = |row: u32, col: u32| {
        let cell = Cell::new(row, col);
        match tiling.tile_at(cell) {
            Some(tile) if is_laid.is_some_and(|is_laid| !is_laid(&tile)) => Room::Uncovered,
            Some(tile) => Room::Tile(tile.number),
            None if tiling.shape().contains(cell) => Room::Hole(cell),
            None => Room::Outside,
        }
    };
    let mut out = Line { out, spaces: 0 };
    for row in window.row..=window.end_row() {
        let column = |col: u32| [room(row.wrapping_sub(1), col), room(row, col)];
        let mut left = column(window.col.wrapping_sub(1));
        for col in window.col..=window.end_col() {
            let right = column(col);
            out.push(if [left, right] == [[Room::Outside; 2]; 2] { " " } else { "+" })?;
            if col < window.end_col() {
                out.push(if right[0] == right[1] { &gap } else { &wall })?;
            }
            left = right;
        }
        out.end()?;
        if row == window.end_row() {
            break;
        }
        let mut left = room(row, window.col.wrapping_sub(1));
        for col in window.col..=window.end_col() {
            let right = room(row, col);
            out.push(if left == right { " " } else { "|" })?;
            out.push(match right {
                _ if col == window.end_col() => "",
                Room::Tile(_) => &gap,
                Room::Hole(_) => &hole,
                Room::Outside | Room::Uncovered => &dot,
            })?;
            left = right;
        }
        out.end()?;
    }
    Ok(())
}

/// Holds spaces back, so that no line ends in one.
struct Line<'a> {
    out: &'a mut dyn Write,
    spaces: usize,
}

impl Line<'_> {
    fn push(&mut self, text: &str) -> Result<()> {
        let ink = text.trim_end();
        if !ink.is_empty() {
            (0..std::mem::take(&mut self.spaces)).try_for_each(|_| self.out.write_all(b" "))?;
            self.out.write_all(ink.as_bytes())?;
        }
        self.spaces += text.len() - ink.len();
        Ok(())
    }

    fn end(&mut self) -> Result<()> {
        self.spaces = 0;
        Ok(self.out.write_all(b"\n")?)
    }
}
