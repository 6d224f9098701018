//! Checks the grid of a tiler of your own, and draws it if it is right.

use std::error::Error;

use tromino::{Format, Report, Spec};

/// Covers a board with 2 × 3 blocks of two tiles each.
fn my_tiler(rows: usize, cols: usize) -> Vec<Vec<usize>> {
    let tile = |row: usize, col: usize| {
        let block = row / 2 * (cols / 3) + col / 3;
        2 * block + if row % 2 + col % 3 < 2 { 1 } else { 2 }
    };
    (0..rows).map(|row| (0..cols).map(|col| tile(row, col)).collect()).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    // A wrong answer is a report with faults. This one comes as text, title and all.
    let report = Report::from_text("My first try:\n[[1, 1, 2], [1, 2, 1]]")?;
    for fault in report.faults() {
        println!("{fault}");
    }

    let tiling = Report::from_rows(my_tiler(4, 6))?.into_tiling()?;
    println!("{} tiles; writing my-tiler.svg", tiling.tile_count());
    std::fs::write("my-tiler.svg", Spec::new().tiling(tiling).render(Format::Svg)?)?;
    Ok(())
}
