//! The plain pipeline: a grid of tile numbers, an `svg` DOM, and `resvg`.
//!
//! Usage: plain K CELL numbered|bare OUTPUT.svg|OUTPUT.png. The hole is at row 0, column 1.

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};

use resvg::{tiny_skia, usvg};
use svg::node::element::{Group, Polygon, Rectangle, Text};
use svg::{Document, Node};

const FILLS: [&str; 3] = ["#fbeec1", "#a3c9e2", "#e58467"];
const INK: &str = "#222222";
/// The cells round a grid point, clockwise, as the directions of their far corners.
const AROUND: [(i32, i32); 4] = [(-1, -1), (1, -1), (1, 1), (-1, 1)];

struct Grid {
    side: i32,
    cells: Vec<u32>,
    tiles: u32,
}

impl Grid {
    fn solve(&mut self, top: i32, left: i32, size: i32, hole: (i32, i32)) {
        if size == 1 {
            return;
        }
        self.tiles += 1;
        let (tile, half) = (self.tiles, size / 2);
        for (down, across) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let mut own_hole = hole;
            if ((hole.0 - top) / half, (hole.1 - left) / half) != (down, across) {
                own_hole = (top + half - 1 + down, left + half - 1 + across);
                self.cells[(own_hole.0 * self.side + own_hole.1) as usize] = tile;
            }
            self.solve(top + down * half, left + across * half, half, own_hole);
        }
    }

    /// The tile whose centre is a grid point, and the place in `AROUND` of the cell that it lacks.
    fn tile_at(&self, x: i32, y: i32) -> Option<(u32, usize)> {
        let cell = |(dx, dy): (i32, i32)| (y + dy.min(0)) * self.side + x + dx.min(0);
        let around = AROUND.map(|direction| self.cells[cell(direction) as usize]);
        (0..4).find_map(|lacking| {
            let [a, b, c] = [1, 2, 3].map(|turn| around[(lacking + turn) % 4]);
            (a == b && b == c).then_some((a, lacking))
        })
    }
}

fn document(grid: &Grid, cell: i32, numbered: bool) -> Document {
    let mut tiles = Group::new().set("stroke", INK).set("stroke-width", 1);
    let mut labels = Group::new()
        .set("fill", INK)
        .set("font-family", "DejaVu Serif")
        .set("font-size", cell * 5 / 16)
        .set("text-anchor", "middle");
    for (x, y) in (1..grid.side).flat_map(|y| (1..grid.side).map(move |x| (x, y))) {
        let Some((number, lacking)) = grid.tile_at(x, y) else { continue };
        let [notch, first, corner, last] = [0, 1, 2, 3].map(|turn| AROUND[(lacking + turn) % 4]);
        let beside = |(dx, dy): (i32, i32)| ((notch.0 + dx) / 2, (notch.1 + dy) / 2);
        let points = [beside(last), (0, 0), beside(first), first, corner, last]
            .map(|(dx, dy)| format!("{},{}", (x + dx) * cell, (y + dy) * cell));
        let fill = FILLS[if y % 2 == 0 { 2 } else { (y / 2 + x / 2) as usize % 2 }];
        tiles.append(Polygon::new().set("points", points.join(" ")).set("fill", fill));
        if numbered {
            let [x, y] = [2 * x + corner.0, 2 * y + corner.1].map(|halves| halves * cell / 2);
            labels.append(Text::new(number.to_string()).set("x", x).set("y", y + cell / 8));
        }
    }
    let hole = Rectangle::new().set("x", cell).set("width", cell).set("height", cell);
    let side = grid.side * cell;
    let root = Document::new().set("width", side).set("height", side);
    root.add(hole.set("fill", INK)).add(tiles).add(labels)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [order, cell, labels, output] = &arguments[..] else {
        return Err("usage: plain K CELL numbered|bare OUTPUT".into());
    };
    let (side, cell, numbered) = (1 << order.parse::<u32>()?, cell.parse()?, labels == "numbered");
    let mut grid = Grid { side, cells: vec![0; (side * side) as usize], tiles: 0 };
    grid.solve(0, 0, side, (0, 1));
    if output.ends_with(".svg") {
        let mut file = BufWriter::new(File::create(output)?);
        svg::write(&mut file, &document(&grid, cell, numbered))?;
        return Ok(file.flush()?);
    }

    let source = document(&grid, cell, numbered).to_string();
    let fonts = numbered.then(usvg::FontdbResolver::system);
    let mut resolvers = usvg::Resolvers::default();
    if let Some(fonts) = &fonts {
        resolvers.font = fonts;
    }
    let tree = usvg::Tree::from_str(&source, &usvg::Options::default(), &resolvers)?;
    let pixels = (side * cell) as u32;
    let mut pixmap = tiny_skia::Pixmap::new(pixels, pixels).ok_or("the picture is too large")?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap.save_png(output)?)
}
