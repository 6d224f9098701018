//! What lies under and round the tiles: the underlay, the grid, the cuts and the frame.

use std::ops::Range;

use super::art::Art;
use super::progress::Cuts;
use crate::board::{Cell, Region};
use crate::geometry::{Path, Point};
use crate::scene::{Canvas, Dash, Paint, Stroke};

/// Renderers fail on very long paths.
const LINES_PER_PATH: usize = 1024;

const MAX_TRIMMED_CELLS: u64 = 64 * 64;

#[derive(Clone, Copy)]
enum Axis {
    Across,
    Down,
}

impl Axis {
    /// The grid point that is `along` the `line`-th line of this direction.
    fn cell(self, line: u32, along: u32) -> Cell {
        match self {
            Self::Across => Cell::new(line, along),
            Self::Down => Cell::new(along, line),
        }
    }
}

impl Art {
    pub fn draw_underlay(&self, canvas: &mut dyn Canvas, cells: Region) {
        let Some(color) = self.underlay else { return };
        let mut path = Path::rect(self.rect(cells).moved(self.pens.tile_shift()));
        if let Some(hole) = self.tiling.board().hole().filter(|&hole| cells.contains(hole)) {
            let mut backwards = self.rect(Region::of_cell(hole)).corners();
            backwards.reverse();
            path.append(&Path::polygon(&backwards), self.pens.tile_shift());
        }
        canvas.shape(&path, &Paint::fill("underlay", color), &[]);
    }

    pub fn draw_grid(&self, canvas: &mut dyn Canvas, cells: Region) {
        let Some(grid) = self.pens.grid else { return };
        for axis in [Axis::Across, Axis::Down] {
            self.draw_lines(canvas, "grid", grid, axis, self.inner_lines(axis, cells, 1), cells);
        }
    }

    pub fn draw_cuts(&self, canvas: &mut dyn Canvas, cells: Region) {
        let Some(cut) = self.pens.cut else { return };
        for axis in [Axis::Across, Axis::Down] {
            match &self.cuts {
                Cuts::None => {}
                &Cuts::Every(spacing) => {
                    let lines = self.inner_lines(axis, cells, spacing);
                    self.draw_lines(canvas, "cut", cut, axis, lines, cells);
                }
                Cuts::Calls(calls) => {
                    for call in calls {
                        let Some(part) = call.region().intersect(cells) else { continue };
                        let middle = call.side() / 2
                            + match axis {
                                Axis::Across => call.origin.row,
                                Axis::Down => call.origin.col,
                            };
                        let lines = self.inner_lines(axis, part, call.side() / 2);
                        self.draw_lines(
                            canvas,
                            "cut",
                            cut,
                            axis,
                            lines.filter(|&line| line == middle),
                            part,
                        );
                    }
                }
            }
        }
    }

    pub fn draw_frame(&self, canvas: &mut dyn Canvas) {
        let Some(frame) = self.pens.frame else { return };
        // Sides that a window does not reach are pulled in to just outside it.
        let board = self.rect(self.region.grown(2, self.tiling.board().region()));
        let rect = if self.tight {
            board.grown(-frame.width / 2.0)
        } else if self.pens.inset == 0.0 {
            // Flush with the inner edge of the tiles' outlines, so that all cells look alike.
            let outline = self.pens.outline_width();
            board.moved(self.pens.tile_shift()).grown((frame.width - outline) / 2.0)
        } else {
            board.grown(frame.width / 2.0)
        };
        canvas.shape(&Path::rect(rect), &Paint::stroke("frame", frame), &[]);
    }

    /// At least as many lines as the grid and the cuts have, and as many shapes.
    pub fn line_bound(&self) -> (u64, u64) {
        let all = u64::from(self.region.rows) + u64::from(self.region.cols) + 6;
        let cuts = match &self.cuts {
            Cuts::None => 0,
            &Cuts::Every(spacing) => all / u64::from(spacing),
            Cuts::Calls(calls) => 2 * calls.len() as u64,
        };
        let lines = cuts + if self.pens.grid.is_some() { all } else { 0 };
        if lines == 0 || !self.trims_lines() {
            return (lines, lines / LINES_PER_PATH as u64);
        }
        let pieces = lines + self.region.area().min(4 * self.tile_bound() + 4);
        (pieces, pieces)
    }

    /// The grid lines at multiples of `spacing` that touch `cells`, other than the board's edges.
    fn inner_lines(&self, axis: Axis, cells: Region, spacing: u32) -> impl Iterator<Item = u32> {
        let board = self.tiling.board();
        let (first, last, count) = match axis {
            Axis::Across => (cells.row, cells.end_row(), board.rows()),
            Axis::Down => (cells.col, cells.end_col(), board.cols()),
        };
        (first.max(1).div_ceil(spacing)..=last.min(count - 1) / spacing)
            .map(move |line| line * spacing)
    }

    fn draw_lines(
        &self,
        canvas: &mut dyn Canvas,
        role: &'static str,
        stroke: Stroke,
        axis: Axis,
        lines: impl Iterator<Item = u32>,
        span: Region,
    ) {
        let (along, shift) = match (axis, self.pens.shift(stroke.width).x) {
            (Axis::Across, shift) => (span.col..span.end_col(), Point::new(0.0, shift)),
            (Axis::Down, shift) => (span.row..span.end_row(), Point::new(shift, 0.0)),
        };
        let mut draw = |lines: &[u32], along: Range<u32>| {
            // The dashes keep in step with the board, wherever this part of the line starts.
            let passed = f64::from(along.start % self.pens.dash_cells) * self.pens.scale.cell;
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

    /// Whether lines are drawn edge by edge, which only a small board needs.
    fn trims_lines(&self) -> bool {
        let dotted = self.pens.grid.is_some_and(|grid| grid.dash.is_some());
        (self.pens.leaves_gaps() || dotted) && self.region.area() <= MAX_TRIMMED_CELLS
    }

    /// Whether a line would show in the gap between two tiles, or dots would fill a cut's gaps.
    fn hides(&self, is_grid: bool, axis: Axis, line: u32, at: u32) -> bool {
        let is_taken = |cell: Cell| {
            self.tiling.board().hole() == Some(cell)
                || self.tiling.tile_at(cell).is_some_and(|tile| self.shade_of(&tile).is_some())
        };
        let is_cut = || self.pens.cut.is_some() && self.is_cut(axis.cell(line, at), axis);
        self.pens.leaves_gaps()
            && is_taken(axis.cell(line - 1, at))
            && is_taken(axis.cell(line, at))
            || is_grid && is_cut()
    }

    /// Whether the edge that leaves `point` along `axis` lies on a cut.
    fn is_cut(&self, point: Cell, axis: Axis) -> bool {
        let line_of = |cell: Cell| axis.cell(cell.row, cell.col).row;
        match &self.cuts {
            Cuts::None => false,
            &Cuts::Every(spacing) => line_of(point).is_multiple_of(spacing),
            Cuts::Calls(calls) => calls.iter().any(|call| {
                call.region().contains(point)
                    && line_of(point) == line_of(call.origin) + call.side() / 2
            }),
        }
    }
}
