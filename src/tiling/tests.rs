//! The closed forms against the recursion as textbooks print it.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::base::keyword::Keyword;
use crate::board::Corner;

/// What one call of the listing did.
struct Laid {
    /// The calls from the root down to this one.
    stack: Vec<Call>,
    hole: Cell,
    cells: Vec<Cell>,
    /// The number of calls that returned before this one.
    returned: usize,
}

/// The four quadrants in visiting order, each with its real or stand-in hole.
fn quadrants(call: Call, hole: Cell, visit: Visit) -> [(Call, Cell); 4] {
    let (Cell { row, col }, half) = (call.origin, 1 << (call.order - 1));
    let (mid_row, mid_col) = (row + half, col + half);
    let corners = if let Visit::Fixed(corners) = visit { corners } else { Corner::ALL };
    let mut parts = corners.map(|corner| {
        let (origin, centre) = match corner {
            Corner::TopLeft => ((row, col), (mid_row - 1, mid_col - 1)),
            Corner::TopRight => ((row, mid_col), (mid_row - 1, mid_col)),
            Corner::BottomLeft => ((mid_row, col), (mid_row, mid_col - 1)),
            Corner::BottomRight => ((mid_row, mid_col), (mid_row, mid_col)),
        };
        let part = Call { origin: Cell::new(origin.0, origin.1), order: call.order - 1 };
        (part, if part.window().contains(hole) { hole } else { Cell::new(centre.0, centre.1) })
    });
    parts.sort_by_key(|&(_, own)| visit == Visit::HoleFirst && own != hole);
    parts
}

/// Every call that lays a tile, in the order in which they are made.
fn recurse(stack: Vec<Call>, hole: Cell, visit: Visit, laid: &mut Vec<Laid>) {
    let call = *stack.last().unwrap();
    if call.order == 0 {
        return;
    }
    let parts = quadrants(call, hole, visit);
    let mut cells: Vec<Cell> = parts.iter().map(|part| part.1).filter(|&at| at != hole).collect();
    cells.sort();
    let index = laid.len();
    laid.push(Laid { stack: stack.clone(), hole, cells, returned: 0 });
    for (part, hole) in parts {
        recurse([&stack[..], &[part]].concat(), hole, visit, laid);
    }
    laid[index].returned = laid.len() - stack.len();
}

/// The pre-order number and the level of the tile over `cell`, by walking down to it.
fn descend(order: u32, mut hole: Cell, visit: Visit, cell: Cell) -> Option<(u64, u32)> {
    let (mut call, mut number) = (Call { origin: Cell::new(0, 0), order }, 1);
    while cell != hole {
        let parts = quadrants(call, hole, visit);
        let turn = parts.iter().position(|part| part.0.window().contains(cell)).unwrap();
        if parts[turn].1 == cell {
            return Some((number, order - call.order + 1));
        }
        (call, hole) = parts[turn];
        number += 1 + turn as u64 * ((4_u64.pow(call.order) - 1) / 3);
    }
    None
}

fn solve(order: u32, hole: Cell, numbering: Numbering) -> Covering {
    Covering::of_order(order, hole).unwrap().with_numbering(numbering)
}

fn assert_matches_listing(order: u32, hole: Cell, numbering: Numbering) {
    let tiling = solve(order, hole, numbering);
    let recursion = tiling.recursion().unwrap();
    let mut laid = Vec::new();
    recurse(vec![recursion.root()], hole, numbering.visit, &mut laid);
    for (rank, Laid { stack, hole, .. }) in laid.iter().enumerate() {
        let call = numbering.call_at(Scheme::Preorder, recursion, rank as u64);
        assert_eq!(&recursion.stack(call), stack);
        let own_rank = numbering.rank(numbering.scheme, recursion, call);
        assert_eq!(numbering.call_at(numbering.scheme, recursion, own_rank), call);
        assert_eq!(recursion.hole_of(*stack.last().unwrap()), *hole);
    }
    match numbering.scheme {
        Scheme::Preorder => {}
        Scheme::Postorder => laid.sort_by_key(|tile| tile.returned),
        Scheme::Level => laid.sort_by_key(|tile| tile.stack.len()),
        Scheme::RowMajor => laid.sort_by_key(|tile| tile.cells[0]),
    }
    let mut colors = HashMap::new();
    for (number, Laid { stack, cells, .. }) in (numbering.first..).zip(&laid) {
        for &cell in cells {
            let tile = tiling.tile_at(cell).unwrap();
            assert_eq!(
                (tile.number, &tiling.cells(&tile).collect::<Vec<_>>()[..]),
                (number, &cells[..])
            );
            assert_eq!(tile.level, Some(stack.len() as u32));
            assert!(colors.insert(cell, (number, tiling.neighbor_color(&tile))).is_none());
        }
    }
    assert_eq!(tiling.tile_at(hole), None);
    assert_eq!((colors.len() + 1, tiling.tile_count()), (1 << (2 * order), laid.len() as u64));
    for (cell, (number, color)) in &colors {
        for next in [Cell::new(cell.row + 1, cell.col), Cell::new(cell.row, cell.col + 1)] {
            assert!(colors.get(&next).is_none_or(|next| next.0 == *number || next.1 != *color));
        }
    }
    laid.sort_by_key(|tile| tile.cells[0]);
    assert!(
        tiling
            .tiles()
            .map(|tile| tiling.cells(&tile).collect::<Vec<_>>())
            .eq(laid.into_iter().map(|t| t.cells))
    );
}

fn assert_visits_the_boxes_that_meet(tiling: &Covering, window: Window) {
    let (row, col) = (window.row.saturating_sub(1), window.col.saturating_sub(1));
    let around = Window { row, col, rows: window.rows + 2, cols: window.cols + 2 };
    let expected: BTreeSet<(Cell, u64)> = around
        .cells()
        .filter_map(|cell| tiling.tile_at(cell))
        .filter(|tile| tiling.forms().window(tile.placement).intersect(window).is_some())
        .map(|tile| (tile.placement.origin, tile.number))
        .collect();
    let mut visited = Vec::new();
    tiling.for_each_in(window, |tile| visited.push((tile.placement.origin, tile.number)));
    assert_eq!(visited, Vec::from_iter(expected), "{window:?}");
}

fn visits() -> Vec<Visit> {
    let all = (0..256).map(|code| [0, 2, 4, 6].map(|shift| Corner::ALL[code >> shift & 3]));
    let fixed = all.filter(|visit| Corner::ALL.iter().all(|corner| visit.contains(corner)));
    fixed.map(Visit::Fixed).chain([Visit::HoleFirst]).collect()
}

#[test]
fn every_hole_to_order_four() {
    for order in 0..=4 {
        for hole in Rectangle::of_order(order, Cell::new(0, 0)).unwrap().window().cells() {
            assert_matches_listing(order, hole, Numbering::default());
        }
    }
}

#[test]
fn every_visit_under_every_numbering() {
    assert_eq!(visits().len(), 25);
    for (first, visit) in (0..).zip(visits()) {
        for &scheme in Scheme::VARIANTS {
            let hole = Cell::new(first as u32 * 5 % 16, first as u32 * 2 / 3 % 16);
            assert_matches_listing(4, hole, Numbering { first, visit, scheme });
        }
    }
}

#[test]
fn every_region_of_a_solved_and_of_a_stored_board() {
    let solved = solve(3, Cell::new(5, 2), Numbering::default());
    let grid = TileGrid::of_ells(8, 8, solved.tiles().map(|tile| tile.placement.ell().unwrap()));
    let stored = Covering::imported(solved.shape().clone(), grid, LabelList::default());
    assert!(stored.is_recursive());
    for Cell { row, col } in solved.shape().window().cells() {
        for last in (Window { row, col, rows: 8 - row, cols: 8 - col }).cells() {
            let window = Window { row, col, rows: last.row + 1 - row, cols: last.col + 1 - col };
            assert_visits_the_boxes_that_meet(&solved, window);
            assert_visits_the_boxes_that_meet(&stored, window);
        }
    }
}

#[test]
fn the_last_number_of_the_largest_board_fits() {
    let last = MAX_FIRST_TILE + tiles_of_order(31) - 1;
    for &scheme in Scheme::VARIANTS {
        let numbering = Numbering { first: MAX_FIRST_TILE, scheme, ..Numbering::default() };
        let at = if scheme == Scheme::Postorder { 1 << 30 } else { (1 << 31) - 1 };
        let tile = solve(31, Cell::new(0, 0), numbering).tile_at(Cell::new(at, at)).unwrap();
        assert_eq!(tile.number, last);
    }
    assert!(i64::try_from(last).is_ok());
}

/// A row or column of the largest board; often a round one, where the large calls meet.
fn line() -> impl Strategy<Value = u32> {
    (0..=1_u32 << 31, 0..32_u32).prop_map(|(line, zeros)| line >> zeros << zeros)
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn larger_boards(order in 5..=7_u32, row: u32, col: u32, visit in 0..25_usize, scheme in 0..4_usize) {
        let numbering = Numbering { first: 1, visit: visits()[visit], scheme: Scheme::VARIANTS[scheme] };
        assert_matches_listing(order, Cell::new(row % (1 << order), col % (1 << order)), numbering);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn windows_of_the_largest_board(
        row in line(), col in line(), away in (line(), line()), near in 0..32_u32, visit in 0..25_usize,
    ) {
        let start = |line: u32| line.saturating_sub(3).min((1 << 31) - 6);
        let window = Window { row: start(row), col: start(col), rows: 6, cols: 6 };
        let moved = |line: u32, by: u32| (line ^ (by >> near)) % (1 << 31);
        let hole = Cell::new(moved(row, away.0), moved(col, away.1));
        let visit = visits()[visit];
        let tiling = solve(31, hole, Numbering { visit, ..Numbering::default() });
        for cell in window.cells() {
            let found = tiling.tile_at(cell).map(|tile| (tile.number, tile.level.unwrap()));
            assert_eq!(found, descend(31, hole, visit, cell));
        }
        assert_visits_the_boxes_that_meet(&tiling, window);
    }
}
