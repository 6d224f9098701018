//! The lines between the cells of one tile, for `--gridlines all`.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::board::Cell;
use crate::figure::board::BoardLayer;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::piece::Form;
use crate::scene::{Canvas, Cost, Detail, Group, Layer, Paint, Stroke, View};
use crate::style::Look;

/// Renderers fail on very long paths.
const TILES_PER_PATH: usize = 512;

pub(super) struct InnerGrid {
    board: Arc<BoardLayer>,
    /// The lines of each form.
    lines: Vec<Path>,
    /// The stroke that shows on each of the tiles' shades.
    strokes: Vec<Stroke>,
}

impl InnerGrid {
    pub fn new(board: &Arc<BoardLayer>, look: &Look, grid: Stroke) -> Self {
        let stroke = |index: usize| match board.shades.get(index) {
            shade if shade.fill == look.paper() => grid,
            shade => Stroke { color: shade.fill.mix(shade.label, 0.28), ..grid },
        };
        let shift = board.styles.shift(grid.width);
        Self {
            board: board.clone(),
            lines: board.tiling.forms().iter().map(|(_, form)| lines(board, form, shift)).collect(),
            strokes: (0..board.shades.count()).map(stroke).collect(),
        }
    }
}

/// The edges between the cells of `form`, which stop short of its outline.
fn lines(board: &BoardLayer, form: &Form, shift: Point) -> Path {
    let (styles, mut path) = (&board.styles, Path::default());
    let (side, short) = (styles.scale.cell, styles.inset + styles.outline_width() / 2.0);
    let is_inside = |point: Cell| {
        let around = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
        let mut cells = around
            .map(|(up, left)| Cell::new(point.row.wrapping_sub(up), point.col.wrapping_sub(left)));
        cells.all(|cell| form.contains(cell))
    };
    for &cell in form.cells() {
        let [above, left, right, below] = cell.neighbors();
        for (other, end, way) in
            [(above, right, Point::new(1.0, 0.0)), (left, below, Point::new(0.0, 1.0))]
        {
            if form.contains(other) {
                let start = Point::new(cell.col.into(), cell.row.into()) * side + shift;
                let [before, after] =
                    [cell, end].map(|point| if is_inside(point) { 0.0 } else { short });
                path.push_line(start + way * before, start + way * (side - after));
            }
        }
    }
    path
}

impl Layer for InnerGrid {
    fn draw(&self, canvas: &mut dyn Canvas, view: View) {
        let board = &self.board;
        let area = view.area.grown(board.styles.scale.cell);
        let Some(cells) = board.cells_in(area, board.reach()) else { return };
        canvas.begin_group(&Group { name: "inner grid", ..Group::default() });
        let mut draw = |shade: usize, path: &Path| {
            canvas.shape(path, &Paint::stroke("grid", self.strokes[shade]), &[]);
        };
        let mut paths: BTreeMap<usize, Path> = BTreeMap::new();
        board.for_each_laid(cells, |tile, shade| {
            let path = paths.entry(shade).or_default();
            let at = board.corner(tile.placement.origin);
            path.append(&self.lines[tile.placement.form.index()], at);
            if path.segments.len() >= 4 * TILES_PER_PATH {
                draw(shade, &std::mem::take(path));
            }
        });
        paths.retain(|_, path| !path.is_empty());
        paths.iter().for_each(|(&shade, path)| draw(shade, path));
        canvas.end_group();
    }

    fn bounds(&self) -> Rect {
        self.board.bounds()
    }

    fn cost(&self, _: Detail) -> Cost {
        let longest = self.lines.iter().map(|path| path.segments.len() as u64).max().unwrap_or(0);
        let segments = self.board.tile_bound().saturating_mul(longest);
        let shapes = segments / (4 * TILES_PER_PATH as u64) + self.strokes.len() as u64;
        Cost { shapes, segments, ..Cost::default() }
    }
}
