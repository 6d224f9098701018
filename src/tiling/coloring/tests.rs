use super::*;
use crate::board::Window;
use crate::board::{Corner, Rectangle};
use crate::piece::{Ell, Forms};
use crate::solve::rectangle;
use crate::tiling::Covering;

/// Checks the colouring cell by cell, and returns the number of colours.
fn count_proper(grid: &TileGrid, colors: &[u8]) -> u8 {
    let board = grid.window();
    for cell in board.cells() {
        let next = [Cell::new(cell.row + 1, cell.col), Cell::new(cell.row, cell.col + 1)];
        for next in next.into_iter().filter(|&next| board.contains(next)) {
            if let (Some(one), Some(other)) = (grid.owner(cell), grid.owner(next)) {
                assert!(one == other || colors[one as usize] != colors[other as usize]);
            }
        }
    }
    let count = colors.iter().max().map_or(0, |top| top + 1);
    assert!((0..count).all(|color| colors.contains(&color)));
    count
}

fn colors_needed(rows: u32, cols: u32, hole: Option<Cell>) -> u8 {
    let grid = rectangle::tile(Rectangle::new(rows, cols, hole).unwrap()).unwrap();
    count_proper(&grid, grid.colors())
}

/// Tiles packed in reading order, each turned at random; a few cells stay uncovered.
fn jumble(side: u32, mut seed: u64) -> TileGrid {
    let mut covered = std::collections::HashSet::new();
    let mut placements = Vec::new();
    for origin in (Window { row: 0, col: 0, rows: side - 1, cols: side - 1 }).cells() {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        for turn in 0..4 {
            let placement =
                Ell { origin, missing: Corner::ALL[((seed >> 62) as usize + turn) % 4] };
            if placement.cells().iter().all(|cell| !covered.contains(cell)) {
                covered.extend(placement.cells());
                placements.push(placement);
            }
        }
    }
    TileGrid::of_ells(side, side, placements)
}

#[test]
fn jumbled_and_partial_grids_need_at_most_four() {
    for (seed, side) in (0..).zip([1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144]) {
        let grid = jumble(side, seed);
        assert!(count_proper(&grid, grid.colors()) <= 4, "side {side}");
    }
}

#[test]
fn the_search_finds_three_colors_for_the_recursive_shapes() {
    let tiling = Covering::of_order(5, Cell::new(19, 6)).unwrap();
    let grid = TileGrid::of_ells(32, 32, tiling.tiles().map(|tile| tile.placement.ell().unwrap()));
    assert_eq!(count_proper(&grid, grid.colors()), 3);
}

#[test]
fn plain_boards_need_two() {
    for (rows, cols) in [(2, 3), (6, 6), (9, 4), (120, 90), (99, 100)] {
        assert_eq!(colors_needed(rows, cols, None), 2);
    }
}

#[test]
fn large_boards_need_at_most_four() {
    for (rows, cols, hole) in
        [(200, 200, Some((77, 130))), (101, 99, None), (5, 2000, Some((2, 7)))]
    {
        assert!(colors_needed(rows, cols, hole.map(|(row, col)| Cell::new(row, col))) <= 4);
    }
}

#[test]
fn the_boards_of_exercises_need_three() {
    for (rows, cols) in [(5, 5), (7, 7), (5, 8), (5, 11), (10, 10), (11, 11), (5, 9), (15, 15)] {
        let cells = Window { row: 0, col: 0, rows, cols }.cells();
        for hole in cells.map(Some).chain([None]) {
            if rectangle::has_tiling(Rectangle::new(rows, cols, hole).unwrap()) {
                assert!(colors_needed(rows, cols, hole) <= 3, "{rows} × {cols}, {hole:?}");
            }
        }
    }
}

#[test]
fn further_colors_keep_to_the_seams_of_a_large_board() {
    let board = Rectangle::new(101, 101, Some(Cell::new(30, 61))).unwrap();
    let (grid, blocks) = (rectangle::tile(board).unwrap(), rectangle::blocks(board));
    for (index, _) in (0..).zip(grid.colors()).filter(|&(_, &color)| color > 1) {
        let Cell { row, col } = grid.placement(index).origin;
        let around =
            Window { row: row.saturating_sub(8), col: col.saturating_sub(8), rows: 18, cols: 18 };
        assert!(blocks.iter().filter_map(|block| block.intersect(around)).count() > 1);
    }
}

/// The tiles are the cells of equal `name`, which must be joined.
fn named_tiles(side: u32, name: impl Fn(Cell) -> u64) -> TileGrid {
    let mut tiles = std::collections::BTreeMap::<u64, Vec<Cell>>::new();
    for cell in (Window { row: 0, col: 0, rows: side, cols: side }).cells() {
        tiles.entry(name(cell)).or_default().push(cell);
    }
    let mut forms = Forms::default();
    let placements: Vec<_> = tiles.into_values().map(|cells| forms.place(cells)).collect();
    TileGrid::new(side, side, forms, placements)
}

#[test]
fn monominoes_need_two_and_bricks_three() {
    for side in [6, 70] {
        let squares = named_tiles(side, |cell| (cell.row * side + cell.col).into());
        assert_eq!(count_proper(&squares, squares.colors()), 2);
        let bricks =
            named_tiles(side, |cell| (cell.row * side + (cell.col + cell.row % 2) / 2).into());
        assert_eq!(count_proper(&bricks, bricks.colors()), 3);
    }
}

#[test]
fn a_huge_tile_differs_from_its_thousands_of_neighbours() {
    // A comb, with single cells between its teeth.
    let is_comb = |cell: Cell| cell.row == 0 || cell.col.is_multiple_of(3);
    let grid =
        named_tiles(90, |cell| if is_comb(cell) { 0 } else { (cell.row * 90 + cell.col).into() });
    assert_eq!(count_proper(&grid, grid.colors()), 3);
}

#[test]
fn random_shapes_need_at_most_five() {
    for (mut seed, side, joins) in
        [(1_u64, 9, 5), (2, 30, 6), (3, 100, 4), (4, 100, 6), (5, 130, 7)]
    {
        // Each cell joins the tile to its left or the one above, or else starts a new one.
        let mut names: Vec<u64> = Vec::new();
        for at in 0..side * side {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let back = if seed >> 60 & 1 == 0 { 1 } else { side };
            let joins = seed >> 61 < joins && at >= side && at % side > 0;
            names.push(if joins { names[at - back] } else { at as u64 });
        }
        let grid =
            named_tiles(side as u32, |cell| names[cell.row as usize * side + cell.col as usize]);
        assert!(count_proper(&grid, grid.colors()) <= 5, "side {side}");

        let graph = Graph::of(&grid);
        let mut is_earlier = vec![false; graph.tiles().len()];
        for tile in graph.sparse_order() {
            assert!(graph.neighbors(tile).filter(|&next| is_earlier[next as usize]).count() <= 5);
            is_earlier[tile as usize] = true;
        }
        assert!(is_earlier.iter().all(|&it| it));
    }
}
