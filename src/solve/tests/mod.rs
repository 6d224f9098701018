//! The solvers, held against published numbers and against a search too plain to be wrong.

mod arguments;
mod hard;
mod known;
mod oracle;
mod random;
mod student;

use std::collections::BTreeSet;

use super::{Puzzle, TypedTile};
use crate::base::monitor::Monitor;
use crate::board::{Cell, Naming, Rectangle, Shape};
use crate::piece::{Pieces, Turns};
use crate::tiling::TileGrid;

/// Tiles as sets of cells, so that tilings compare however they were made.
type Tiling = BTreeSet<BTreeSet<Cell>>;

fn with_pieces(shape: Shape, pieces: &str) -> Puzzle {
    Puzzle::new(shape, Pieces::parse(pieces, Turns::All).unwrap())
}

fn rectangle(rows: u32, cols: u32, holes: &[(u32, u32)], pieces: &str) -> Puzzle {
    let shape = Shape::from(Rectangle::new(rows, cols, None).unwrap());
    with_pieces(shape.with_holes(holes.iter().map(|&(row, col)| Cell::new(row, col))), pieces)
}

/// Rows of equal length between `/`, in which each letter is one tile.
fn picture(text: &str, pieces: &str) -> Puzzle {
    let rows: Vec<&[u8]> = text.split('/').map(str::as_bytes).collect();
    let sign = |cell: Cell| rows[cell.row as usize][cell.col as usize];
    let shape =
        Shape::mask(rows.len() as u32, rows[0].len() as u32, |at| sign(at) != b'.').unwrap();
    let cells = |wanted: u8| shape.window().cells().filter(|&at| sign(at) == wanted).collect();
    let tiles =
        (b'A'..=b'Z').map(|letter| TypedTile { letter: letter.into(), cells: cells(letter) });
    let laid = tiles.filter(|tile| !tile.cells.is_empty()).collect();
    Puzzle { laid, ..with_pieces(shape.with_holes(cells(b'*')), pieces) }
}

fn aztec(order: u32) -> Shape {
    let off = |index: u32| (2 * index + 1).abs_diff(2 * order);
    Shape::mask(2 * order, 2 * order, |cell| off(cell.row) + off(cell.col) <= 2 * order).unwrap()
}

fn nobody() -> Monitor {
    Monitor::default()
}

fn tiling_of(grid: &TileGrid) -> Tiling {
    (0..grid.tile_count())
        .map(|index| grid.forms().cells(grid.placement(index)).collect())
        .collect()
}

/// Finds a tiling, and checks it cell by cell.
#[track_caller]
fn assert_tiled(puzzle: &Puzzle) {
    let grid = puzzle.first(Naming::default(), &nobody()).unwrap();
    let (mut area, mut used) = (0, vec![0; puzzle.pieces.list().len()]);
    for tile in (0..grid.tile_count()).map(|index| grid.placement(index)) {
        let cells: Vec<Cell> = grid.forms().cells(tile).collect();
        match puzzle.pieces.piece_of(tile.form) {
            Some(piece) => used[piece] += 1,
            None => assert!(puzzle.laid.iter().any(|typed| typed.cells == cells)),
        }
        area += cells.len() as u64;
    }
    assert_eq!(area, puzzle.shape.open_count());
    for cell in puzzle.shape.window().cells() {
        assert_eq!(grid.owner(cell).is_some(), puzzle.shape.is_open(cell));
    }
    for (piece, used) in puzzle.pieces.list().iter().zip(used) {
        assert_eq!(piece.copies.unwrap_or(used), used, "{}", piece.name);
    }
}
