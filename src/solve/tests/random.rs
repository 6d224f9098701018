//! Seeded random puzzles against the oracle.

use super::*;
use crate::base::error::ErrorKind;
use crate::solve::{Choice, Count};

const LISTS: [&str; 12] = [
    "L",
    "L",
    "domino",
    "I,L",
    "L,monomino:1",
    "domino,monomino:2",
    "L,domino:3",
    "L4,T4",
    "L4:1,J4:1,O4,I",
    "L:2,I:2,domino:2",
    "L:4",
    "P5,L",
];

fn listed(puzzle: &Puzzle, choice: Choice, distinct: bool) -> Vec<Tiling> {
    match puzzle.list(&choice, distinct, Naming::default(), &nobody()).flatten() {
        Ok(grids) => grids.iter().map(tiling_of).collect(),
        Err(error) if error.kind() == ErrorKind::NoTiling => Vec::new(),
        Err(error) => panic!("{error}"),
    }
}

#[test]
fn every_answer_agrees_with_brute_force() {
    let mut tiled = 0;
    for seed in 0..SEEDS {
        let puzzle = oracle::random_puzzle(seed, 5, &LISTS);
        let all = oracle::all(&puzzle);
        assert_eq!(puzzle.has_tiling(&nobody()).unwrap(), !all.is_empty(), "{seed}");
        for (distinct, expected) in [(true, oracle::distinct(&puzzle, &all)), (false, all)] {
            let count = expected.len() as u64;
            assert_eq!(puzzle.count(distinct, &nobody()).unwrap(), Count::from(count), "{seed}");
            assert_eq!(listed(&puzzle, Choice::All { most: count }, distinct), expected, "{seed}");
            let Some(last) = expected.last() else { continue };
            let ends = listed(&puzzle, Choice::Places(vec![count, 1]), distinct);
            assert_eq!(ends, [last.clone(), expected[0].clone()], "{seed}");
            let drawn = listed(&puzzle, Choice::Random { count: 1, seed }, distinct);
            assert!(expected.contains(&drawn[0]), "{seed}");
            assert_tiled(&puzzle);
            tiled += u64::from(distinct);
        }
    }
    assert!(tiled > SEEDS / 4, "{tiled}");
}

const SEEDS: u64 = 200;

#[test]
fn the_search_agrees_with_the_count_on_larger_boards() {
    for seed in 0..2 * SEEDS {
        let puzzle =
            oracle::random_puzzle(seed, 9, &["L", "I", "domino", "T4", "L4", "I,monomino:1"]);
        match puzzle.count(false, &nobody()).unwrap() == Count::ZERO {
            true => assert!(!puzzle.has_tiling(&nobody()).unwrap(), "{seed}"),
            false => assert_tiled(&puzzle),
        }
    }
}

#[test]
fn pinning_a_piece_loses_no_tiling() {
    let pieces = "monomino:1,domino:1,trominoes:1,O4:1,L4:1,T4:1,I4:1";
    let puzzle = picture("..#../#####/#####/#####/#####/.#.#./.#.#.", pieces);
    let table = crate::solve::line::Line::narrowest(&puzzle.region().unwrap().unwrap(), None);
    let count = table.unwrap().count(&mut crate::solve::steps::Steps::new(u64::MAX, &nobody()));
    let all = listed(&puzzle, Choice::All { most: 100_000 }, false);
    assert_eq!(count.unwrap(), Ok(all.iter().collect::<BTreeSet<_>>().len().into()));
    assert_eq!(puzzle.count(true, &nobody()).unwrap(), Count::from(all.len() / 2));
    assert!(!all.is_empty());
}

#[test]
fn a_far_place_is_read_from_the_table() {
    let puzzle = rectangle(2, 17, &[], "domino");
    let all = oracle::all(&puzzle);
    let chosen = listed(&puzzle, Choice::Places(vec![2584, 1234]), false);
    assert_eq!(chosen, [all[2583].clone(), all[1233].clone()]);
}

#[test]
fn random_tilings_are_uniform_and_all_differ() {
    // The 11 tilings of 2 × 4 fall into 6 kinds, of unequal sizes.
    let puzzle = rectangle(2, 4, &[], "L,domino");
    for distinct in [false, true] {
        let all = listed(&puzzle, Choice::All { most: 11 }, distinct);
        let mut tally = vec![0; all.len()];
        for seed in 0..60 * all.len() as u64 {
            let drawn = listed(&puzzle, Choice::Random { count: 1, seed }, distinct);
            tally[all.iter().position(|tiling| *tiling == drawn[0]).unwrap()] += 1;
        }
        assert!(tally.iter().all(|times| (38..=82).contains(times)), "{tally:?}");
    }
    let drawn = listed(&puzzle, Choice::Random { count: 11, seed: 0 }, false);
    assert_eq!(drawn.iter().collect::<BTreeSet<_>>().len(), 11);
}

#[test]
fn large_boards_with_scattered_holes_are_tiled() {
    let mut random = crate::base::random::Random::new(1);
    let mut spot = |index: u32| index * 6 + 2 + random.below(3) as u32;
    let holes: Vec<_> = (0..99).map(|index| (spot(index / 10), spot(index % 10))).collect();
    for pieces in ["L", "trominoes", "L,O4", "L:601,domino", "pentominoes,monomino:1"] {
        assert_tiled(&rectangle(60, 60, &holes, pieces));
    }
}
