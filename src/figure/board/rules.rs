//! What lies under and round the tiles: the underlay, the grid, the cuts and the frame.

use super::art::Art;
use super::progress::Cuts;
use crate::board::{Cell, Region};
use crate::geometry::{Path, Point};
use crate::scene::{Canvas, Dash, Paint, Stroke};

/// Renderers fail on very long paths.
const LINES_PER_PATH: usize = 1024;

#[derive(Clone, Copy)]
enum Axis {
    Across,
    Down,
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

    /// At least as many grid lines and cuts as are drawn.
    pub fn line_bound(&self) -> u64 {
        let all = u64::from(self.region.rows) + u64::from(self.region.cols) + 6;
        let cuts = match &self.cuts {
            Cuts::None => 0,
            &Cuts::Every(spacing) => all / u64::from(spacing),
            Cuts::Calls(calls) => 2 * calls.len() as u64,
        };
        cuts + if self.pens.grid.is_some() { all } else { 0 }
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
        mut stroke: Stroke,
        axis: Axis,
        lines: impl Iterator<Item = u32>,
        span: Region,
    ) {
        let shift = self.pens.shift(stroke.width).x;
        let (start, shift) = match axis {
            Axis::Across => (span.col, Point::new(0.0, shift)),
            Axis::Down => (span.row, Point::new(shift, 0.0)),
        };
        // The dashes keep in step with the board, wherever this part of the line starts.
        stroke.dash = stroke.dash.map(|dash| {
            let passed = f64::from(start % self.pens.dash_cells) * self.pens.scale.cell;
            Dash { phase: (dash.phase + passed) % (dash.on + dash.off), ..dash }
        });
        for chunk in lines.collect::<Vec<u32>>().chunks(LINES_PER_PATH) {
            let mut path = Path::default();
            for &line in chunk {
                let (from, to) = match axis {
                    Axis::Across => (Cell::new(line, span.col), Cell::new(line, span.end_col())),
                    Axis::Down => (Cell::new(span.row, line), Cell::new(span.end_row(), line)),
                };
                path.push_line(self.corner(from) + shift, self.corner(to) + shift);
            }
            canvas.shape(&path, &Paint::stroke(role, stroke), &[]);
        }
    }
}
