//! What lies under and in each cell of a marked board, so that text and lines can keep clear.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::CellSet;
use super::fills::Fill;
use crate::board::{Cell, Window};
use crate::figure::board::BoardLayer;
use crate::graphics::color::Color;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::scene::{Canvas, Paint};
use crate::style::{HoleMark, Look};
use crate::tiling::PlacedTile;

/// The WCAG contrast that receding numbers keep.
const TEXT_CONTRAST: f64 = 4.5;

/// The tile numbers of a board.
#[derive(Debug, Clone, Copy)]
pub(in crate::figure) struct Numbers {
    /// The width and height of the largest.
    pub extent: Point,
    pub every_cell: bool,
}

pub(in crate::figure) struct Ground {
    pub(super) board: Arc<BoardLayer>,
    pub look: Look,
    pub(super) fills: Vec<(CellSet, Fill)>,
    /// The cells in focus, and the colour that is laid over the others.
    pub(super) veil: Option<(CellSet, Color)>,
    /// Cells that hold a sign or a label, now or at a later step.
    pub taken: CellSet,
    /// Cells that a path runs through.
    pub(super) crossed: FxHashSet<Cell>,
    pub(super) numbers: Option<Numbers>,
    /// Whether the tiles that are not laid yet will be, in the same series.
    pub(super) is_series: bool,
}

/// What text in a cell is seen against.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::figure) struct Backdrop {
    /// Opaque.
    pub color: Color,
    /// Whether lines or a sign are drawn there, which a patch of `color` must first clear.
    pub is_busy: bool,
}

impl Ground {
    pub fn backdrop(&self, cell: Cell) -> Backdrop {
        let (board, look, paper) = (&self.board, &self.look, self.look.paper());
        let fill = self.fills.iter().find(|(cells, _)| cells.contains(cell)).map(|(_, fill)| fill);
        let mut color = fill.and_then(|fill| fill.color).map_or(paper, |color| color.over(paper));
        let mut is_busy = fill.is_some_and(|fill| !fill.hatch.is_empty());
        if board.shows_hole(cell) {
            match look.hole_mark {
                HoleMark::Fill => color = look.hole_color.over(paper),
                _ => is_busy = true,
            }
        } else if let Some(tile) = board.tiling.tile_at(cell).filter(|_| !board.hollow)
            && let Some(shade) = board.shade_of(&tile)
        {
            color = board.shades.get(shade).fill.over(paper);
            is_busy = board.hatch_lines(shade, &tile).is_some();
        }
        Backdrop { color: self.veil_over(cell).map_or(color, |veil| veil.over(color)), is_busy }
    }

    fn veil_over(&self, cell: Cell) -> Option<Color> {
        self.veil.as_ref().filter(|(focus, _)| !focus.contains(cell)).map(|&(_, veil)| veil)
    }

    /// Clears any hatching from the room of the number in `cell`, and returns the number's ink.
    /// Out of focus, that is as faint as it can be and stay legible.
    pub fn prepare_number(&self, canvas: &mut dyn Canvas, cell: Cell) -> Color {
        let backdrop = self.backdrop(cell);
        if let Some(Numbers { extent, .. }) = self.numbers.filter(|_| backdrop.is_busy) {
            let styles = &self.board.styles;
            let free = (styles.scale.cell - styles.outline_width()) / 2.0 - styles.inset;
            let radius = (extent.x * extent.x + extent.y * extent.y).sqrt() / 2.0;
            let disc = Path::circle(self.centre(cell), (1.06 * radius).min(free));
            canvas.shape(&disc, &Paint::fill("clearing", backdrop.color), &[]);
        }
        let ink = self.look.label_on(backdrop.color);
        let shares = [0.42, 0.34, 0.24].into_iter().filter(|_| self.veil_over(cell).is_some());
        // A black that is bound for the press fades to a grey, which needs no other ink either.
        let Color { green, .. } = backdrop.color;
        let towards = if ink.is_gray() { Color::rgb(green, green, green) } else { backdrop.color };
        let mut fainter = shares.map(|share| ink.mix(towards, share));
        fainter.find(|ink| ink.contrast(backdrop.color) >= TEXT_CONTRAST).unwrap_or(ink)
    }

    /// Whether `cell` of `tile` holds the tile's number, which gives way to marks where it can.
    pub fn holds_number(&self, tile: &PlacedTile, cell: Cell) -> bool {
        let (tiling, is_free) = (&self.board.tiling, |cell: &Cell| !self.taken.contains(*cell));
        let is_clear = |cell: &Cell| is_free(cell) && !self.crossed.contains(cell);
        let usual = tiling.label_cell(tile);
        match self.numbers {
            None => false,
            Some(Numbers { every_cell: true, .. }) => is_free(&cell),
            _ if is_clear(&usual) => cell == usual,
            _ => {
                let cells = tiling.forms()[tile.placement.form].label_cells().into_iter();
                let cells = cells.map(|cell| cell.moved(tile.placement.origin));
                cells.clone().find(is_clear).or(cells.into_iter().find(is_free)) == Some(cell)
            }
        }
    }

    /// The tile over `cell`, if it shows now or at a later step.
    pub(super) fn tile_at(&self, cell: Cell) -> Option<PlacedTile> {
        let tile = self.board.tiling.tile_at(cell);
        tile.filter(|tile| self.is_series || self.board.shade_of(tile).is_some())
    }

    /// The room of the number in `cell`, now or at a later step.
    pub(super) fn number_room(&self, cell: Cell) -> Option<Rect> {
        let Point { x, y } = self.numbers?.extent;
        let is_faulty = self.board.faults.within(Window::of_cell(cell)).next().is_some();
        (is_faulty || self.holds_number(&self.tile_at(cell)?, cell))
            .then(|| Rect::around(self.centre(cell), x, y))
    }

    pub(super) fn centre(&self, cell: Cell) -> Point {
        let (styles, half) = (&self.board.styles, self.board.styles.scale.cell / 2.0);
        self.board.corner(cell) + Point::new(half, half) + styles.tile_shift()
    }

    /// The cells of the window that come within `reach` of the line from `from` to `to`.
    pub(super) fn cells_along(&self, from: Point, to: Point, reach: f64) -> Vec<Cell> {
        let (board, step) = (&self.board, to - from);
        let between =
            |a: Point, b: Point| Rect::new(a, 0.0, 0.0).union(Rect::new(b, 0.0, 0.0)).grown(reach);
        let Some(all) = board.cells_in(between(from, to), board.window) else { return Vec::new() };
        let of_row = |row: u32| {
            let strip = Window { row, rows: 1, ..all };
            let span = board.rect(strip).grown(reach).span_of(from, step)?;
            let ends = [span.start, span.end].map(|share| from + step * share.clamp(0.0, 1.0));
            board.cells_in(between(ends[0], ends[1]), strip)
        };
        (all.row..all.end_row()).filter_map(of_row).flat_map(|part| part.cells()).collect()
    }
}
