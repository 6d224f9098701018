//! Lists the tiles of a small board, and finds one on a huge board: `cargo run --example tiles`.

use tromino::{Board, Cell, Tiling};

fn main() -> tromino::Result<()> {
    for tile in Tiling::solve(Board::new(2, Cell::new(0, 1))?)?.tiles() {
        let cells = tile.cells().map(|cell| (cell.row, cell.col));
        println!("tile {} lacks its {:?} corner: {cells:?}", tile.number(), tile.orientation());
    }

    // No grid is stored, so the order costs nothing.
    let huge = Tiling::solve(Board::new(31, Cell::new(0, 0))?)?;
    if let Some(tile) = huge.tile_at(Cell::new(2_000_000_000, 7)) {
        println!("on the board of order 31, cell 2000000000,7 is under tile {}", tile.number());
    }
    Ok(())
}
