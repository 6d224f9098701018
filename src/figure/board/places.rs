//! Where the boards of a finished picture lie, and their cells, points and tiles.

use std::any::Any;

use super::layer::BoardLayer;
use crate::board::{Cell, Origin, Window};
use crate::figure::marks::Breaks;
use crate::graphics::geometry::Point;
use crate::scene::{Item, Scene};
use crate::tiling::Covering;

/// The most cells of a picture that get names, since TeX keeps each name for good: a board of
/// order 5, and as much again.
const MAX_NAMED_CELLS: u64 = 2 * MAX_NAMED_BOARD;
const MAX_NAMED_BOARD: u64 = 32 * 32;

/// Takes a board, the window on it, the top-left corner of that window, and the side of a cell.
type Visitor<'a> = dyn FnMut(&Covering, Window, Point, f64) + 'a;

impl Scene {
    pub(crate) fn for_each_board(&self, visit: &mut Visitor<'_>) {
        for (board, corner) in boards(&self.items, Point::ZERO) {
            visit(&board.tiling, board.window, corner, board.styles.scale.cell);
        }
    }

    /// Names what is on each small board. After the first, names start with `b-`, `c-` and so on.
    pub(crate) fn with_landmarks(mut self) -> Self {
        let mut named = 0;
        for ((board, corner), letter) in boards(&self.items, Point::ZERO).into_iter().zip('a'..='z')
        {
            let cells = board.window.area();
            if cells > MAX_NAMED_BOARD || named + cells > MAX_NAMED_CELLS {
                continue;
            }
            named += cells;
            let prefix = if letter == 'a' { String::new() } else { format!("{letter}-") };
            let shift = corner + board.styles.tile_shift();
            let placed = |(name, at): (String, Point)| (format!("{prefix}{name}"), at + shift);
            let rows = landmarks(board).into_iter().filter(|row| !row.is_empty());
            self.landmarks.extend(rows.map(|row| row.into_iter().map(placed).collect()));
        }
        self
    }
}

/// Each board among `items`, with the top-left corner of its window.
fn boards(items: &[Item], corner: Point) -> Vec<(&BoardLayer, Point)> {
    let mut found = Vec::new();
    for item in items {
        if let Item::Group(group, inner) = item {
            found.extend(boards(inner, corner + group.offset));
            if group.name == Breaks::PART {
                // Each of the other parts shows the same board.
                break;
            }
        } else if let Item::Layer(layer) = item {
            let core = layer.core().unwrap_or(&**layer) as &dyn Any;
            found.extend(core.downcast_ref::<BoardLayer>().map(|board| (board, corner)));
        }
    }
    found
}

/// The middle of each cell, the points of the grid, the tiles that are laid, and the first hole.
fn landmarks(board: &BoardLayer) -> Vec<Vec<(String, Point)>> {
    let (window, shape, naming) = (board.window, board.tiling.shape(), board.naming);
    let middle = |cell: Cell| board.rect(Window::of_cell(cell)).centre();
    let pair = |cell: Cell, rows: u32| naming.name(cell, rows).replace(',', "-");
    let cell = |cell: Cell| (format!("cell-{}", pair(cell, shape.rows())), middle(cell));
    // From the bottom left, the lines of the grid are counted like the rows of a taller board.
    let lines = shape.rows() + u32::from(naming.origin == Origin::BottomLeft);
    let point = |cell: Cell| (format!("point-{}", pair(cell, lines)), board.corner(cell));
    let in_rows = |window: Window, landmark: &dyn Fn(Cell) -> (String, Point)| {
        let row = |row| Window { row, rows: 1, ..window }.cells().map(landmark).collect();
        (window.row..window.end_row()).map(row).collect::<Vec<Vec<_>>>()
    };
    let mut tiles = Vec::new();
    board.for_each_laid(window, |tile, _| {
        let (label, own) = (board.tiling.label(&tile), board.tiling.label_cell(&tile));
        let mut cells = [own].into_iter().chain(board.tiling.cells(&tile));
        if let Some(cell) = cells.find(|&cell| window.contains(cell))
            && label.bytes().all(|byte| byte.is_ascii_alphanumeric())
        {
            tiles.push((format!("tile-{label}"), middle(cell)));
        }
    });
    let hole = shape.holes_in(window).take(1).map(|hole| ("hole".to_owned(), middle(hole)));
    let points = Window { rows: window.rows + 1, cols: window.cols + 1, ..window };
    [in_rows(window, &cell), in_rows(points, &point), vec![tiles, hole.collect()]].concat()
}
