//! What lies under and round the tiles: the underlay, the grid, the cuts and the frame.

use std::ops::Range;

use super::layer::BoardLayer;
use super::line_styles::DEEPEST_CUT;
use super::progress::Cuts;
use crate::board::{Cell, Window, boundary};
use crate::graphics::geometry::{Path, Point};
use crate::piece::outline;
use crate::scene::{Canvas, Dash, Paint, Stroke};

/// Renderers fail on very long paths.
const LINES_PER_PATH: usize = 1024;

/// On larger boards, lines do not stop at tiles and cuts.
const MAX_TRIMMED_CELLS: u64 = 64 * 64;

#[derive(Clone, Copy)]
pub(super) enum Axis {
    Across,
    Down,
}

impl Axis {
    /// Of something for rows and something for columns, first the one that counts the lines of
    /// this direction, and then the one that runs along them.
    fn order<T>(self, of_rows: T, of_cols: T) -> (T, T) {
        match self {
            Self::Across => (of_rows, of_cols),
            Self::Down => (of_cols, of_rows),
        }
    }

    /// The grid point that is `along` the `line`-th line of this direction.
    fn cell(self, line: u32, along: u32) -> Cell {
        let (row, col) = self.order(line, along);
        Cell::new(row, col)
    }
}

impl BoardLayer {
    pub fn draw_underlay(&self, canvas: &mut dyn Canvas, cells: Window) {
        let Some(color) = self.underlay else { return };
        let shift = self.styles.tile_shift();
        let mut path = match self.tiling.shape().is_rectangle() {
            true => Path::rect(self.rect(cells).moved(shift)),
            false => self.outline_within(cells, 0.0, shift),
        };
        for hole in self.tiling.shape().holes_in(cells) {
            let mut backwards = self.rect(Window::of_cell(hole)).corners();
            backwards.reverse();
            path.append(&Path::polygon(&backwards), shift);
        }
        canvas.shape(&path, &Paint::fill("underlay", color), &[]);
    }

    pub fn draw_grid(&self, canvas: &mut dyn Canvas, cells: Window) {
        let Some(grid) = self.styles.grid else { return };
        for axis in [Axis::Across, Axis::Down] {
            self.draw_lines(canvas, "grid", grid, axis, self.inner_lines(axis, cells, 1), cells);
        }
    }

    pub fn draw_cuts(&self, canvas: &mut dyn Canvas, cells: Window) {
        let mut draw = |axis: Axis, lines: Vec<u32>, span: Window| {
            for depth in (0..=DEEPEST_CUT).rev() {
                let lines = lines.iter().copied().filter(|&line| self.cut_depth(line) == depth);
                if let Some(cut) = self.styles.cut_at(depth) {
                    self.draw_lines(canvas, "cut", cut, axis, lines, span);
                }
            }
        };
        for axis in [Axis::Across, Axis::Down] {
            match &self.cuts {
                Cuts::None => {}
                &Cuts::Every(spacing) => {
                    draw(axis, self.inner_lines(axis, cells, spacing).collect(), cells);
                }
                Cuts::Calls(calls) => {
                    for call in calls {
                        let Some(part) = call.window().intersect(cells) else { continue };
                        let (first, _) = axis.order(call.origin.row, call.origin.col);
                        let middle = first + call.side() / 2;
                        let lines = self.inner_lines(axis, part, call.side() / 2);
                        draw(axis, lines.filter(|&line| line == middle).collect(), part);
                    }
                }
            }
        }
    }

    /// How many calls deep the cut along the `line`-th grid line is made, up to [`DEEPEST_CUT`].
    pub fn cut_depth(&self, line: u32) -> u32 {
        let order = self.tiling.shape().rows().ilog2();
        order.saturating_sub(1 + line.trailing_zeros()).min(DEEPEST_CUT)
    }

    pub fn draw_frame(&self, canvas: &mut dyn Canvas, cells: Window) {
        let Some(frame) = self.styles.frame else { return };
        let (shift, growth) = if self.tight {
            (Point::ZERO, -frame.width / 2.0)
        } else if self.styles.inset == 0.0 {
            // Flush with the inner edge of the tiles' outlines, so that all cells look alike.
            (self.styles.tile_shift(), (frame.width - self.styles.outline_width()) / 2.0)
        } else {
            (Point::ZERO, frame.width / 2.0)
        };
        // Sides that a window does not reach are pulled in to just outside it.
        let shape = self.tiling.shape();
        let path = if shape.is_rectangle() {
            Path::rect(self.rect(self.window.grown(2, shape.window())).moved(shift).grown(growth))
        } else {
            self.outline_within(cells.grown(2, shape.window()), -growth, shift)
        };
        if !path.is_empty() {
            canvas.shape(&path, &Paint::stroke("frame", frame), &[]);
        }
    }

    /// The edge of the part of the board in `cells`, drawn in by `inset` and moved by `shift`.
    fn outline_within(&self, cells: Window, inset: f64, shift: Point) -> Path {
        let runs = |row: u32| self.tiling.shape().runs(row, cells.col..cells.end_col());
        let rings = boundary::rings(cells.row..cells.end_row(), runs);
        let first = Cell::new(self.window.row, self.window.col);
        outline::path(&outline::scaled(&rings, first, self.styles.scale.cell, inset), shift, 0.0)
    }

    /// At least as many segments as the frame and the underlay have round a mask.
    pub fn outline_bound(&self) -> u64 {
        let shape = self.tiling.shape();
        let near = self.window.grown(3, shape.window());
        let runs = |row: u32| shape.runs(row, near.col..near.end_col()).len() as u64;
        if shape.is_rectangle() {
            0
        } else {
            10 * (near.row..near.end_row()).map(runs).sum::<u64>()
        }
    }

    /// At least as many lines as the grid and the cuts have, and as many shapes.
    pub fn line_bound(&self) -> (u64, u64) {
        let all = u64::from(self.window.rows) + u64::from(self.window.cols) + 6;
        let cuts = match &self.cuts {
            Cuts::None => 0,
            &Cuts::Every(spacing) => all / u64::from(spacing),
            Cuts::Calls(calls) => 2 * calls.len() as u64,
        };
        let lines = cuts + if self.styles.grid.is_some() { all } else { 0 };
        if lines == 0 || !self.trims_lines() {
            // Each direction has a path of its own for the grid and for each kind of cut.
            let kinds = 2 + cuts.min(2 * u64::from(DEEPEST_CUT + 1));
            let calls = if matches!(self.cuts, Cuts::Calls(_)) { cuts } else { 0 };
            return (lines, lines / LINES_PER_PATH as u64 + kinds + calls);
        }
        // A line breaks only at a tile, a hole, a cut or the edge of a mask.
        let marks = self.tile_bound() + self.tiling.shape().holes().len() as u64;
        let pieces = lines + self.window.area().min(4 * marks + cuts + self.outline_bound());
        (pieces, pieces)
    }

    /// The grid lines at multiples of `spacing` that touch `cells`, other than the board's edges.
    fn inner_lines(&self, axis: Axis, cells: Window, spacing: u32) -> impl Iterator<Item = u32> {
        let board = self.tiling.shape();
        let (count, _) = axis.order(board.rows(), board.cols());
        let (lines, _) = axis.order(cells.row..cells.end_row(), cells.col..cells.end_col());
        (lines.start.max(1).div_ceil(spacing)..=lines.end.min(count - 1) / spacing)
            .map(move |line| line * spacing)
    }

    fn draw_lines(
        &self,
        canvas: &mut dyn Canvas,
        role: &'static str,
        stroke: Stroke,
        axis: Axis,
        lines: impl Iterator<Item = u32>,
        span: Window,
    ) {
        let (_, along) = axis.order(span.row..span.end_row(), span.col..span.end_col());
        let (y, x) = axis.order(self.styles.shift(stroke.width).x, 0.0);
        let shift = Point::new(x, y);
        let mut draw = |lines: &[u32], along: Range<u32>| {
            // The dashes keep in step with the board, wherever this part of the line starts.
            let passed = f64::from(along.start % self.styles.dash_cells) * self.styles.scale.cell;
            let in_step =
                |dash: Dash| Dash { phase: (dash.phase + passed) % (dash.on + dash.off), ..dash };
            let mut path = Path::default();
            for &line in lines {
                let [from, to] =
                    [along.start, along.end].map(|at| self.corner(axis.cell(line, at)));
                path.push_line(from + shift, to + shift);
            }
            let stroke = Stroke { dash: stroke.dash.map(in_step), ..stroke };
            canvas.shape(&path, &Paint::stroke(role, stroke), &[]);
        };
        let lines: Vec<u32> = lines.collect();
        if !self.trims_lines() {
            return lines.chunks(LINES_PER_PATH).for_each(|chunk| draw(chunk, along.clone()));
        }
        for line in lines {
            let mut start = along.start;
            for at in along.start..=along.end {
                if at == along.end || self.hides(role == "grid", axis, line, at) {
                    if start < at {
                        draw(&[line], start..at);
                    }
                    start = at + 1;
                }
            }
        }
    }

    /// Whether lines are drawn edge by edge.
    fn trims_lines(&self) -> bool {
        self.trims_at_tiles() || !self.tiling.shape().is_rectangle()
    }

    /// Whether lines stop at tiles and cuts, which only a small board needs.
    fn trims_at_tiles(&self) -> bool {
        let dotted = self.styles.grid.is_some_and(|grid| grid.dash.is_some());
        (self.styles.leaves_gaps() || dotted) && self.window.area() <= MAX_TRIMMED_CELLS
    }

    /// Whether a line would leave the board or show in the gap between two tiles, or dots would
    /// fill a cut's gaps.
    fn hides(&self, is_grid: bool, axis: Axis, line: u32, at: u32) -> bool {
        let shape = self.tiling.shape();
        if !(shape.contains(axis.cell(line - 1, at)) && shape.contains(axis.cell(line, at))) {
            return true;
        } else if !self.trims_at_tiles() {
            return false;
        }
        let is_taken = |cell: Cell| {
            shape.is_hole(cell)
                || self.tiling.tile_at(cell).is_some_and(|tile| self.shade_of(&tile).is_some())
        };
        let is_cut = || self.styles.cut.is_some() && self.cut_edges(axis, line, at) >= 2;
        self.styles.leaves_gaps()
            && !(is_grid && self.styles.has_whole_grid)
            && is_taken(axis.cell(line - 1, at))
            && is_taken(axis.cell(line, at))
            || is_grid && is_cut()
    }

    /// Which edges at the point `at` of a grid line are cut: 1 for the one before it, plus 2 for
    /// the one after it.
    #[inline]
    pub(super) fn cut_edges(&self, axis: Axis, line: u32, at: u32) -> u32 {
        let board = self.tiling.shape();
        match &self.cuts {
            Cuts::None => 0,
            &Cuts::Every(spacing) => {
                let (count, _) = axis.order(board.rows(), board.cols());
                3 * u32::from(line.is_multiple_of(spacing) && !line.is_multiple_of(count))
            }
            Cuts::Calls(calls) => calls.iter().fold(0, |edges, call| {
                let (first, start) = axis.order(call.origin.row, call.origin.col);
                if line != first + call.side() / 2 {
                    return edges;
                }
                let along = at.wrapping_sub(start);
                let (before, after) = ((1..=call.side()).contains(&along), along < call.side());
                edges | u32::from(before) | u32::from(after) << 1
            }),
        }
    }
}
