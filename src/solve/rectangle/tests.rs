//! The theorems and the construction against an exhaustive count of tilings.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::base::error::ErrorKind;
use crate::board::Origin;

/// The tilings with no hole, and with the hole on each cell in reading order.
///
/// A state is the set of covered cells from the current one on. Ways to reach each state meet
/// ways to finish from it, so one sweep in each direction serves all holes.
fn count_tilings(rows: usize, cols: usize) -> (u128, Vec<u128>) {
    let moves = |cell: usize, state: usize| -> Vec<usize> {
        if state & 1 == 1 {
            return vec![state >> 1];
        }
        let (row, col, below) = (cell / cols, cell % cols, 1 << cols);
        let shapes = [
            (col + 1 < cols, 2 | below),
            (col + 1 < cols, 2 | below << 1),
            (col + 1 < cols, below | below << 1),
            (col > 0, below | below >> 1),
        ];
        let fits =
            |&(inside, cells): &(bool, usize)| inside && row + 1 < rows && cells & state == 0;
        shapes.into_iter().filter(fits).map(|(_, cells)| (state | cells) >> 1).collect()
    };
    let (area, states) = (rows * cols, 2 << cols);
    let mut reach = vec![vec![0_u128; states]; area + 1];
    let mut finish = reach.clone();
    (reach[0][0], finish[area][0]) = (1, 1);
    for (cell, back) in (0..area).zip((0..area).rev()) {
        for state in 0..states {
            moves(cell, state).into_iter().for_each(|to| reach[cell + 1][to] += reach[cell][state]);
            finish[back][state] = moves(back, state).iter().map(|&to| finish[back + 1][to]).sum();
        }
    }
    let with_hole = |cell: usize| -> u128 {
        (0..states).step_by(2).map(|state| reach[cell][state] * finish[cell + 1][state >> 1]).sum()
    };
    (reach[area][0], (0..area).map(with_hole).collect())
}

fn board(rows: u32, cols: u32, hole: Option<(u32, u32)>) -> Rectangle {
    Rectangle::new(rows, cols, hole.map(|(row, col)| Cell::new(row, col))).unwrap()
}

/// The board with no hole, and then with each.
fn all_holes(rows: u32, cols: u32) -> impl Iterator<Item = Rectangle> {
    let holes = board(rows, cols, None).window().cells().map(|cell| Some((cell.row, cell.col)));
    [None].into_iter().chain(holes).map(move |hole| board(rows, cols, hole))
}

fn assert_few_simple_blocks(board: Rectangle, blocks: &[Window]) {
    assert!(blocks.len() <= 9, "{board:?}");
    assert_eq!(blocks.iter().map(|block| block.area()).sum::<u64>(), board.window().area());
    for (index, &block) in blocks.iter().enumerate() {
        assert_eq!(board.window().intersect(block), Some(block));
        assert!(blocks[..index].iter().all(|other| other.intersect(block).is_none()));
        assert!(cut::is_plain(block) || block.area() <= 121, "{board:?}");
    }
}

fn assert_tiles(board: Rectangle, grid: &TileGrid) {
    let blocks = cut::cut(board);
    assert_few_simple_blocks(board, &blocks);
    let mut layers = vec![0; board.window().area() as usize];
    for cells in (0..grid.tile_count()).map(|index| grid.placement(index).ell().unwrap().cells()) {
        assert!(blocks.iter().any(|block| cells.iter().all(|&cell| block.contains(cell))));
        cells.iter().for_each(|cell| layers[(cell.row * board.cols() + cell.col) as usize] += 1);
    }
    let expected = board.window().cells().map(|cell| i32::from(Some(cell) != board.hole()));
    assert!(expected.eq(layers), "{board:?}");
}

#[test]
fn the_count_agrees_with_published_ones() {
    assert_eq!(count_tilings(6, 6).0, 162);
    for (side, total) in [(5, 128), (7, 34_528), (8, 943_096)] {
        assert_eq!(count_tilings(side, side).1.iter().sum::<u128>(), total);
    }
}

#[test]
fn every_small_board_is_tiled_exactly_when_it_can_be() {
    for (rows, cols) in (1..=8).flat_map(|cols| (cols..=14).map(move |rows| (rows, cols))) {
        let (whole, holed) = count_tilings(rows as usize, cols as usize);
        for (upright, count) in all_holes(rows, cols).zip([whole].into_iter().chain(holed)) {
            let lying = board(cols, rows, upright.hole().map(|hole| (hole.col, hole.row)));
            for board in [upright, lying] {
                assert_eq!(has_tiling(board), count > 0, "{board:?}");
                assert_eq!(require_tiling(board, Naming::default()).is_ok(), count > 0);
                if count > 0 {
                    assert_tiles(board, &tile(board).unwrap());
                }
            }
        }
    }
}

/// Sides repeat modulo 6, so these stand for all the larger boards.
#[test]
fn every_middling_board_is_cut_into_small_bases() {
    for (rows, cols) in (2..=17).flat_map(|rows| (rows.max(9)..=17).map(move |cols| (rows, cols))) {
        for board in all_holes(rows, cols).filter(|&board| has_tiling(board)) {
            assert_tiles(board, &fill(board, &cut::cut(board), 0));
        }
    }
}

#[test]
fn gives_the_teachers_reason_and_a_way_out() {
    let cases = [
        (board(1, 6, None), "two rows and two columns", "--size 2x6"),
        (board(1, 1, None), "1 is not a multiple of 3", "--hole 0,0"),
        (board(7, 7, None), "49 is not a multiple of 3", "--hole 0,0"),
        (board(6, 6, Some((1, 1))), "36 − 1 = 35 is not", "--hole none"),
        (board(4, 5, Some((0, 0))), "20 − 1 = 19 is not", "with one hole or with none"),
        (board(7, 3, None), "its length 7 is odd", "--size 6x3"),
        (board(2, 8, Some((1, 2))), "4 cells on one side and 10 on the other", "--hole 1,1"),
        (board(5, 5, Some((1, 2))), "both 0, 2 or 4", "--hole 0,2"),
        (board(8, 5, Some((6, 2))), "cover 7,2, between the hole and the edge", "--hole 5,2"),
        (board(1 << 31, 1 << 31, None), "4611686018427387904 is not", "--hole 0,0"),
    ];
    for (board, reason, way_out) in cases {
        let error = require_tiling(board, Naming::default()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::NoTiling);
        assert!(
            error.message().contains(reason) && error.hint().unwrap().contains(way_out),
            "{error}"
        );
    }
}

#[test]
fn names_cells_as_the_user_does() {
    let naming = Naming { index_from: 1, origin: Origin::BottomLeft };
    let error = require_tiling(board(5, 5, Some((0, 1))), naming).unwrap_err().to_string();
    for words in ["hole at 2,5", "both 1, 3 or 5", "--hole 1,5"] {
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_huge_board_is_cut_but_not_built() {
    let board = board(1 << 31, (1 << 31) - 3, Some(((1 << 31) - 2, 123_456_789)));
    assert_few_simple_blocks(board, &blocks(board));
    assert_eq!(tile(board).unwrap_err().kind(), ErrorKind::Limit);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn larger_boards(rows in 2..150_u32, cols in 2..150_u32, row: u32, col: u32) {
        let board = board(rows, cols, (rows * cols % 3 == 1).then_some((row % rows, col % cols)));
        if has_tiling(board) {
            assert_tiles(board, &tile(board).unwrap());
        }
    }
}
