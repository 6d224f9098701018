//! Counts the tilings of a staircase by Ls and dominoes, and prints the pieces of one.

use tromino::Spec;

fn main() -> tromino::Result<()> {
    let spec = Spec::new().set("board", "staircase:5")?.set("pieces", "L,domino")?;
    println!("{} tilings", spec.count()?[0]);

    for solution in spec.set("tilings", "random")?.solve()? {
        for piece in solution?.pieces() {
            let cells: Vec<_> = piece.cells().iter().map(|cell| (cell.row, cell.col)).collect();
            println!("{} {}: {cells:?}", piece.name(), piece.number());
        }
    }
    Ok(())
}
