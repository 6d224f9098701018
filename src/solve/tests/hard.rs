//! The methods for hard boards, each on its own, and the shortcuts that symmetry allows.

use std::collections::BTreeMap;

use super::*;
use crate::base::random::Random;
use crate::board::Family;
use crate::solve::find::{self, Portfolio};
use crate::solve::steps::{Outcome, Steps};
use crate::solve::{Choice, Count, aztec, representatives};

#[test]
fn each_method_of_the_portfolio_agrees_with_brute_force() {
    let lists =
        ["L", "T4,L4", "I,monomino:1", "L:2,I:2,domino:2", "L4:1,J4:1,O4,I", "L:3,domino", "L:4"];
    let mut answers: BTreeMap<(&str, bool), u32> = BTreeMap::new();
    for seed in 0..500 {
        let puzzle = oracle::random_puzzle(seed, 5, &lists);
        let Ok(region) = puzzle.region().unwrap() else { continue };
        let all = oracle::all(&puzzle);
        for (name, mut portfolio) in Portfolio::new(&region).split() {
            match portfolio.run(u64::MAX, &mut Steps::new(u64::MAX, &nobody())).unwrap() {
                Outcome::Found(tiles) => {
                    let cells = |&tile| region.cells_of(tile).map(|at| region.cell(at)).collect();
                    let typed = puzzle.laid.iter().map(|it| it.cells.iter().copied().collect());
                    assert!(
                        all.contains(&tiles.iter().map(cells).chain(typed).collect()),
                        "{name} {seed}"
                    );
                }
                Outcome::Impossible => assert!(all.is_empty(), "{name} {seed}"),
                Outcome::Unknown => assert_eq!(name, "symmetric", "{seed}"),
            }
            *answers.entry((name, all.is_empty())).or_default() += 1;
        }
    }
    assert!(answers.len() == 10 && answers.values().all(|&count| count >= 5), "{answers:?}");
}

#[test]
fn the_portfolio_decides_classic_boards() {
    let staircase = Family::Staircase.shape(20).unwrap();
    // Walkup showed that Ts tile a rectangle only if both sides are multiples of 4.
    for (puzzle, has_tiling) in [
        (rectangle(24, 26, &[], "T4"), false),
        (rectangle(15, 15, &[], "Y5"), true),
        (with_pieces(staircase, "hexominoes:1"), true),
    ] {
        let (region, monitor) = (puzzle.region().unwrap().unwrap(), nobody());
        let outcome = Portfolio::new(&region).run(u64::MAX, &mut Steps::new(1 << 29, &monitor));
        match outcome.unwrap() {
            Outcome::Found(tiles) if has_tiling => {
                let mut cells: Vec<u32> =
                    tiles.iter().flat_map(|&it| region.cells_of(it)).collect();
                cells.sort_unstable();
                assert!(cells.into_iter().eq(region.cells()));
            }
            outcome => assert!(outcome == Outcome::Impossible && !has_tiling, "{outcome:?}"),
        }
    }
}

#[test]
fn a_larger_budget_never_changes_an_answer() {
    let mut undecided = 0;
    for puzzle in [
        rectangle(10, 10, &[], "Y5"),
        rectangle(6, 10, &[], "pentominoes:1"),
        rectangle(12, 12, &[], "T4"),
    ] {
        let region = puzzle.region().unwrap().unwrap();
        let outcome = |budget| find::find(&region, budget, &nobody()).unwrap();
        let last = outcome(1 << 40);
        assert!(matches!(last, Outcome::Found(_)));
        for outcome in (10..23).map(|power| outcome(1 << power)) {
            undecided += u32::from(outcome == Outcome::Unknown);
            assert!(outcome == Outcome::Unknown || outcome == last);
        }
    }
    assert!((3..36).contains(&undecided), "{undecided}");
}

#[test]
fn boards_that_stand_for_each_other_have_the_same_count() {
    let sweep = |puzzle: &Puzzle| -> Vec<Puzzle> {
        let with = |hole| Puzzle { shape: puzzle.shape.with_holes([hole]), ..puzzle.clone() };
        oracle::open_cells(puzzle).into_iter().map(with).collect()
    };
    let firsts = |boards: &[Puzzle]| representatives(&boards.iter().collect::<Vec<_>>());
    let kinds = |puzzle| BTreeSet::from_iter(firsts(&sweep(&puzzle))).len();
    assert_eq!(kinds(rectangle(16, 16, &[], "L")), 36);
    assert_eq!(kinds(rectangle(4, 4, &[(0, 0)], "domino")), 9);
    let mut shared = 0;
    for seed in 0..200 {
        let boards = sweep(&oracle::random_puzzle(
            seed,
            5,
            &["L,domino", "L4,monomino:1,I", "L4:1,S4,domino"],
        ));
        for (index, first) in firsts(&boards).into_iter().enumerate().filter(|it| it.0 != it.1) {
            let counts =
                |at: usize| [false, true].map(|it| boards[at].count(it, &nobody()).unwrap());
            assert_eq!(counts(index), counts(first), "{seed}");
            shared += u32::from(counts(index)[0] != Count::ZERO);
        }
    }
    assert!(shared > 100, "{shared}");
}

#[test]
fn shuffling_draws_each_tiling_of_a_small_diamond_equally_often() {
    let (mut random, monitor) = (Random::new(1), nobody());
    for order in 1..=4 {
        let puzzle = with_pieces(aztec(order), "domino");
        let region = puzzle.region().unwrap().unwrap();
        let mut tally: BTreeMap<Tiling, f64> =
            oracle::all(&puzzle).into_iter().map(|it| (it, 0.0)).collect();
        let (kinds, each) = (tally.len() as f64, 30.0);
        for _ in 0..(kinds * each) as u32 {
            let tiles =
                aztec::shuffle(&region, order, &mut random, &mut Steps::new(u64::MAX, &monitor));
            let cells = |&tile| region.cells_of(tile).map(|at| region.cell(at)).collect();
            *tally.get_mut(&tiles.unwrap().iter().map(cells).collect()).unwrap() += 1.0;
        }
        // Chi-squared, within four standard deviations of its mean.
        let statistic: f64 = tally.values().map(|times| (times - each).powi(2) / each).sum();
        assert!(
            (statistic - (kinds - 1.0)).abs() < 4.0 * (2.0 * (kinds - 1.0)).sqrt(),
            "{order}: {statistic}"
        );
    }
}

#[test]
fn a_large_diamond_is_covered_and_frozen_outside_the_arctic_circle() {
    // The order is past two words of blocks.
    let (order, choice) = (130, Choice::Random { count: 1, seed: 0 });
    let puzzle = with_pieces(aztec(order), "domino");
    let grid = &puzzle.list(&choice, false, Naming::default(), &nobody()).flatten().unwrap()[0];
    assert_eq!(u64::from(grid.tile_count()) * 2, puzzle.shape.open_count());
    for cell in puzzle.shape.window().cells() {
        assert_eq!(grid.owner(cell).is_some(), puzzle.shape.contains(cell));
        let [down, across] =
            [cell.row, cell.col].map(|it| (f64::from(it) + 0.5) / f64::from(order) - 1.0);
        if let Some(tile) = grid.owner(cell).filter(|_| down.hypot(across) > 0.8) {
            let is_lying = grid.forms().window(grid.placement(tile)).rows == 1;
            assert_eq!(is_lying, down.abs() > across.abs(), "{cell:?}");
        }
    }
    assert_eq!(puzzle.count(false, &nobody()).unwrap().bits(), 130 * 131 / 2 + 1);
}
