//! Every argument is checked as a student would check it, without the code that found it.

use std::collections::BTreeMap;

use super::oracle::{copies_left, open_cells, tiles_over};
use super::*;
use crate::base::wording::{Language, Wording};
use crate::board::{PatternClass, Window};
use crate::piece::Placement;
use crate::solve::why::{self, Argument, Audience, Case, Claim, Coloring, DeadEnd, Narrator};

/// Pieces that may still be laid, with their sizes and copies.
fn stock(puzzle: &Puzzle) -> Vec<(usize, usize, Option<i64>)> {
    let pieces = puzzle.pieces.list().iter().zip(copies_left(puzzle)).enumerate();
    let all = pieces.map(|(index, (piece, left))| (index, puzzle.pieces.size_of(piece), left));
    all.filter(|&(.., left)| left != Some(0)).collect()
}

fn ways(puzzle: &Puzzle, open: &BTreeSet<Cell>, cell: Cell) -> BTreeSet<BTreeSet<Cell>> {
    assert!(open.contains(&cell));
    let tiles = tiles_over(puzzle, open, cell).into_iter();
    tiles.filter(|(piece, _)| copies_left(puzzle)[*piece] != Some(0)).map(|(_, it)| it).collect()
}

/// Every list of numbers of copies that adds up to `area`.
fn mixtures(stock: &[(usize, usize, Option<i64>)], area: i64) -> Vec<Vec<i64>> {
    let Some((&(_, size, left), others)) = stock.split_first() else {
        return if area == 0 { vec![vec![]] } else { vec![] };
    };
    let counts = (0..=area / size as i64).filter(|&count| left.is_none_or(|left| left == count));
    let with = |count: i64| {
        let rests = mixtures(others, area - count * size as i64).into_iter();
        rests.map(move |rest| [vec![count], rest].concat())
    };
    counts.flat_map(with).collect()
}

fn check_part(puzzle: &Puzzle, open: &BTreeSet<Cell>, part: &[Cell]) {
    assert!(part.iter().all(|cell| open.contains(cell)));
    let around = part.iter().flat_map(|cell| cell.neighbors());
    assert!(around.into_iter().all(|next| !open.contains(&next) || part.contains(&next)));
    let uncounted: Vec<_> =
        stock(puzzle).into_iter().map(|(at, size, _)| (at, size, None)).collect();
    assert!(mixtures(&uncounted, part.len() as i64).is_empty());
}

fn check_coloring(puzzle: &Puzzle, open: &BTreeSet<Cell>, coloring: &Coloring) {
    let (forms, corner) = (puzzle.pieces.forms(), Window { row: 0, col: 0, rows: 5, cols: 5 });
    // A piece in every form, at every place within the longest period.
    let places = |piece: usize| {
        puzzle.pieces.list()[piece].forms.iter().flat_map(move |&form| {
            corner.cells().map(move |origin| forms.cells(Placement { origin, form }).collect())
        })
    };
    let tally = |class: PatternClass, cells: &[Cell]| {
        cells.iter().filter(|&&cell| class.contains(cell)).count() as u64
    };
    let (open, stock): (Vec<Cell>, _) = (open.iter().copied().collect(), stock(puzzle));
    let mixtures = mixtures(&stock, open.len() as i64);
    assert!(!mixtures.is_empty());
    match *coloring {
        Coloring::Unequal { pattern, ref counts } => {
            let tallies = |cells: &[Cell]| pattern.classes().map(|it| tally(it, cells)).collect();
            let is_even = |cells: Vec<Cell>| BTreeSet::len(&tallies(&cells)) == 1;
            let used = (0..stock.len()).filter(|&at| mixtures.iter().any(|it| it[at] > 0));
            assert!(used.flat_map(|at| places(stock[at].0)).all(is_even));
            assert!(pattern.classes().map(|it| tally(it, &open)).eq(counts.iter().copied()));
            assert!(!is_even(open));
        }
        Coloring::Shaded { class, shaded, claim } => {
            assert_eq!(tally(class, &open), shaded);
            let covers = |piece| places(piece).map(|cells: Vec<Cell>| tally(class, &cells));
            let covers: Vec<BTreeSet<u64>> =
                stock.iter().map(|it| covers(it.0).collect()).collect();
            for mixture in mixtures {
                let tiles = covers.iter().zip(mixture).flat_map(|(it, n)| vec![it; n as usize]);
                check_claim(claim, shaded, &tiles.collect::<Vec<_>>());
            }
        }
    }
}

/// `covers` has, for each tile of a tiling, the numbers of shaded cells that it could cover.
fn check_claim(claim: Claim, shaded: u64, covers: &[&BTreeSet<u64>]) {
    let (bounds, tiles, each, total): (Vec<u64>, _, _, _) = match claim {
        Claim::AtMost { tiles, each, total } if total < shaded => {
            (covers.iter().map(|it| *it.last().unwrap()).collect(), tiles, each, total)
        }
        Claim::AtLeast { tiles, each, total } if total > shaded => {
            (covers.iter().map(|it| *it.first().unwrap()).collect(), tiles, each, total)
        }
        Claim::Parity { odd, others } if odd % 2 != shaded % 2 => {
            let with = |rest| covers.iter().filter(|it| it.iter().all(|n| n % 2 == rest)).count();
            assert_eq!((with(1) as u64, with(0) + with(1)), (odd, covers.len()));
            return assert!(others || with(0) == 0);
        }
        _ => panic!("{claim:?} is no contradiction"),
    };
    assert_eq!((bounds.len() as u64, bounds.iter().sum::<u64>()), (tiles, total));
    assert!(each.is_none_or(|each| bounds.iter().all(|&it| it == u64::from(each))));
}

/// `cases` agree on their steps before `depth`, which leave the `open` cells.
fn check_cases(puzzle: &Puzzle, open: &BTreeSet<Cell>, cases: &[&Case], depth: usize) {
    let Some(step) = cases[0].steps.get(depth) else {
        assert_eq!(cases.len(), 1);
        return match &cases[0].end {
            DeadEnd::Cell(cell) => assert!(ways(puzzle, open, *cell).is_empty()),
            DeadEnd::Part(part) => check_part(puzzle, open, &part.cells),
        };
    };
    let mut groups: BTreeMap<BTreeSet<Cell>, Vec<&Case>> = BTreeMap::new();
    for &case in cases {
        assert_eq!(case.steps[depth].cell, step.cell);
        groups
            .entry(puzzle.pieces.forms().cells(case.steps[depth].tile).collect())
            .or_default()
            .push(case);
    }
    assert_eq!(groups.keys().cloned().collect::<BTreeSet<_>>(), ways(puzzle, open, step.cell));
    assert_eq!(groups.len(), step.ways);
    groups.iter().for_each(|(tile, cases)| check_cases(puzzle, &(open - tile), cases, depth + 1));
}

/// Returns the kind of the argument.
fn check(puzzle: &Puzzle, argument: &Argument) -> &'static str {
    let open = open_cells(puzzle);
    let narrator = |words, audience| Narrator { words, pieces: &puzzle.pieces, audience };
    for words in [Narrator::words(Language::English), Narrator::words(Language::Chinese)] {
        assert!(!narrator(words, Audience::Viewer).in_full(argument).contains('{'));
    }
    let error = puzzle.no_tiling(argument, Naming::default());
    assert!(!error.message().contains(['{', '.']));
    let chinese = error.worded(Wording::Flags, Language::Chinese);
    assert!(!chinese.message().contains(['{', '。']) && !chinese.message().contains("cell"));
    match argument {
        Argument::Surplus { piece, .. } => assert!(copies_left(puzzle)[*piece].unwrap() < 0),
        Argument::Area { area, .. } => {
            assert!(
                *area == open.len() as u64 && mixtures(&stock(puzzle), *area as i64).is_empty()
            );
        }
        Argument::Unreachable(cell) => assert!(ways(puzzle, &open, *cell).is_empty()),
        Argument::Part(part) => check_part(puzzle, &open, &part.cells),
        Argument::Coloring(coloring) => check_coloring(puzzle, &open, coloring),
        Argument::Crowd { cells, neighbors } => {
            let around =
                cells.iter().flat_map(|cell| cell.neighbors()).filter(|at| open.contains(at));
            assert_eq!(around.collect::<BTreeSet<_>>(), neighbors.iter().copied().collect());
            assert!(cells.iter().all(|cell| open.contains(cell) && !neighbors.contains(cell)));
            assert!(neighbors.len() < cells.iter().collect::<BTreeSet<_>>().len());
            assert!(stock(puzzle).iter().all(|&(_, size, _)| size == 2));
        }
        Argument::Forced(cases) => {
            assert!((1..=4).contains(&cases.len()));
            check_cases(puzzle, &open, &cases.iter().collect::<Vec<_>>(), 0);
        }
        Argument::Exhaustive => assert!(!oracle::has_tiling(puzzle)),
    }
    match argument {
        Argument::Surplus { .. } | Argument::Area { .. } => "area",
        Argument::Unreachable(_) => "unreachable",
        Argument::Part(_) => "part",
        Argument::Coloring(Coloring::Unequal { .. }) => "unequal",
        Argument::Coloring(Coloring::Shaded { claim: Claim::Parity { .. }, .. }) => "parity",
        Argument::Coloring(_) => "bound",
        Argument::Crowd { .. } => "crowd",
        Argument::Forced(cases) if cases.len() == 1 => "forced",
        Argument::Forced(_) => "cases",
        Argument::Exhaustive => "exhaustive",
    }
}

#[test]
fn every_argument_holds_and_none_is_offered_for_a_board_with_a_tiling() {
    let lists = [
        "L",
        "L",
        "domino",
        "I",
        "T4",
        "L4",
        "I,monomino:1",
        "domino,I4",
        "T4:1,O4,I4",
        "L,domino:0",
    ];
    let mut kinds = BTreeSet::new();
    for seed in 0..SEEDS {
        let puzzle = match seed % 4 {
            0 => riddled_chessboard(seed),
            _ => oracle::random_puzzle(seed, 7, &lists),
        };
        match puzzle.why(&nobody()).unwrap() {
            Some(argument) => drop(kinds.insert(check(&puzzle, &argument))),
            None => {
                assert_tiled(&puzzle);
                // A vain search for cases takes all its steps, unless the board is small.
                let region = puzzle.region().unwrap().unwrap();
                assert!(region.area > 24 || why::argue(&region, &nobody()).unwrap().is_none());
            }
        }
    }
    assert_eq!(kinds.len(), 10, "{kinds:?}");
}

const SEEDS: u64 = 400;

/// As many holes on dark cells as on light ones, so that no count of colours helps.
fn riddled_chessboard(seed: u64) -> Puzzle {
    let mut random = crate::base::random::Random::new(seed);
    let holes = (0..12).map(|index| (index / 2, 2 * random.below(4) as u32 + index % 2));
    rectangle(6, 8, &holes.collect::<Vec<_>>(), "domino")
}

#[test]
fn classic_boards_get_their_classic_arguments() {
    for (puzzle, expected) in [
        (
            rectangle(8, 8, &[(0, 0), (7, 7)], "domino"),
            "Each domino covers one dark and one light cell, but there are 32 dark and 30 light.",
        ),
        (
            rectangle(8, 8, &[(0, 0)], "I"),
            "one cell of each colour, but the colours have 20, 22 and 21",
        ),
        (rectangle(5, 5, &[(1, 2)], "L"), "so 8 tiles cover at most 8, but 9 cells are dark."),
        (rectangle(3, 7, &[], "L"), "so 7 tiles cover at most 7, but 8 cells are dark."),
        (rectangle(10, 10, &[], "T4"), "so 25 tiles cover an odd number, but 50 cells are dark."),
        (rectangle(10, 10, &[], "L4"), "so 25 tiles cover an odd number, but 50 cells are dark."),
        (rectangle(10, 10, &[], "I4"), "an even number of dark cells, but 25 cells are dark."),
        (rectangle(4, 5, &[], "tetrominoes:1"), "one tile covers an odd number of dark cells, and"),
        (rectangle(2, 8, &[(0, 2)], "L"), "no L-tromino can cover the crossed cell"),
        (rectangle(5, 8, &[(2, 1)], "L"), "Cell 1 can be covered in only two ways"),
        (rectangle(4, 6, &[], "T4"), "no T-tetromino can cover the crossed cell"),
        (rectangle(2, 50, &[(0, 23)], "L"), "the framed part is cut off"),
        (rectangle(1 << 20, 5, &[], "L"), "is not a multiple of 3"),
        (picture("AA##/BB##", "domino:1,O4"), "has laid 2 of the piece domino"),
    ] {
        let argument = puzzle.why(&nobody()).unwrap().unwrap();
        let (words, pieces) = (Narrator::words(Language::English), &puzzle.pieces);
        let sentence = Narrator { words, pieces, audience: Audience::Viewer }.sentences(&argument);
        assert!(sentence.contains(expected), "{sentence}");
        if puzzle.shape.rows() < 100 {
            check(&puzzle, &argument);
        }
    }
}

#[test]
fn both_languages_have_the_same_phrases() {
    let keys = |language| Narrator::words(language).keys().collect::<Vec<_>>();
    assert_eq!(keys(Language::English), keys(Language::Chinese));
}
