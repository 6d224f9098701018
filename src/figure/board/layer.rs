//! All that is known of the picture of one board, from which any rectangle of it is drawn.

use super::BadCells;
use super::line_styles::LineStyles;
use super::progress::{Cuts, Progress, Rank};
use crate::board::{Cell, Naming, Window};
use crate::figure::marks::CellSet;
use crate::graphics::color::Color;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::scene::{Item, Paint, Stroke};
use crate::style::{Age, Hatch, Shades};
use crate::tiling::{CallText, Covering, PlacedTile, tiles_of_order};

/// Everything on a board but its labels. The top left of `window` is the origin.
pub(in crate::figure) struct BoardLayer {
    pub tiling: Covering,
    pub window: Window,
    pub styles: LineStyles,
    pub progress: Progress,
    pub cuts: Cuts,
    pub shades: Shades,
    /// The polygon of each form.
    pub polygons: Vec<Path>,
    /// For each kind of hatching in use, its lines in each form.
    pub hatching: Vec<(Hatch, Vec<Path>)>,
    pub hatch_stroke: Stroke,
    /// Shows, instead of the background, through the seams between abutting tiles.
    pub underlay: Option<Color>,
    /// Whether tiles with no outline close their seams with a stroke of their own colour.
    pub sealed: bool,
    /// Whether tiles are outlines only, over a shaded board.
    pub hollow: bool,
    /// Tiles with none of these cells recede, in a theme that allows no veil.
    pub focus: Option<CellSet>,
    /// The marks of the hole and of a bad cell, for a cell at the origin.
    pub hole_mark: Vec<Item>,
    pub fault_mark: Vec<Item>,
    pub faults: BadCells,
    /// Whether the frame keeps within the board, for want of a margin.
    pub tight: bool,
    /// If the board is a model with one tile, the real tile that it shows, and its tiling.
    pub stands_for: Option<(Covering, PlacedTile)>,
    pub naming: Naming,
    /// How the player tells of a tile's call: as the author writes calls, or else in this phrase.
    pub call_text: Option<CallText>,
    pub call_phrase: &'static str,
}

impl BoardLayer {
    /// The top-left corner of `cell`.
    #[inline]
    pub fn corner(&self, cell: Cell) -> Point {
        self.styles.scale.corner(cell, self.window)
    }

    pub fn rect(&self, window: Window) -> Rect {
        self.styles.scale.rect(window, self.window)
    }

    /// The cells that are drawn: those just outside a window have lines that reach into it.
    pub fn reach(&self) -> Window {
        self.window.grown(1, self.tiling.shape().window())
    }

    /// The cells of `within` that `area` touches.
    pub fn cells_in(&self, area: Rect, within: Window) -> Option<Window> {
        let cell = self.styles.scale.cell;
        let index = |cells: f64, first: u32| (cells + f64::from(first)).max(0.0) as u32;
        let row = index((area.top / cell).floor(), self.window.row);
        let col = index((area.left / cell).floor(), self.window.col);
        let rows = index((area.bottom / cell).ceil(), self.window.row) - row;
        let cols = index((area.right / cell).ceil(), self.window.col) - col;
        Window { row, col, rows, cols }.intersect(within)
    }

    /// The index of the shade of `tile`; `None` if it is not laid yet.
    #[inline(always)]
    pub fn shade_of(&self, tile: &PlacedTile) -> Option<usize> {
        let mut age = self.progress.age(&self.tiling, tile)?;
        if let Some(focus) = &self.focus
            && !self.tiling.cells(tile).any(|cell| focus.contains(cell))
        {
            age = Age::Earlier;
        }
        Some(match &self.stands_for {
            Some((tiling, real)) => self.shades.index(tiling, real, age),
            None => self.shades.index(&self.tiling, tile, age),
        })
    }

    pub fn shows_hole(&self, cell: Cell) -> bool {
        !self.hole_mark.is_empty() && self.tiling.shape().is_hole(cell)
    }

    pub fn for_each_laid(&self, window: Window, mut visit: impl FnMut(PlacedTile, usize)) {
        if self.progress.laid > 0 {
            self.tiling.for_each_in(window, |tile| {
                if let Some(shade) = self.shade_of(&tile) {
                    visit(tile, shade);
                }
            });
        }
    }

    /// At least as many tiles as are drawn.
    pub fn tile_bound(&self) -> u64 {
        let board = self.tiling.shape().window();
        let laid = match self.progress.rank {
            Rank::Level if self.tiling.is_recursive() => {
                tiles_of_order(self.progress.laid.min(31) as u32)
            }
            // Tiles that have no level are laid all at once.
            Rank::Level if self.progress.laid > 0 => u64::MAX,
            _ => self.progress.laid,
        };
        let sizes = self.tiling.forms().iter().map(|(_, form)| form.cells().len() as u64);
        let spans = self.tiling.forms().iter().map(|(_, form)| form.rows().max(form.cols()));
        let near = self.window.grown(spans.max().unwrap_or(2), board);
        laid.min(self.tiling.tile_count()).min(near.area() / sizes.min().unwrap_or(3))
    }

    #[inline]
    pub fn tile_paint(&self, shade: usize) -> Paint {
        let fill = self.shades.get(shade).fill;
        let seal = self.sealed.then(|| Stroke::solid(fill, self.styles.scale.line(0.5)));
        Paint {
            role: "tile",
            fill: (!self.hollow).then_some(fill),
            stroke: self.styles.outline.or(seal),
        }
    }

    #[inline]
    pub fn hatch_lines(&self, shade: usize, tile: &PlacedTile) -> Option<&Path> {
        let hatch = self.shades.get(shade).hatch;
        let (_, lines) = self.hatching.iter().find(|(kind, _)| *kind == hatch)?;
        Some(&lines[tile.placement.form.index()])
    }
}
