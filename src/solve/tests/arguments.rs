//! Every argument is checked as a student would check it, without the code that found it.

use std::collections::BTreeMap;

use super::oracle::{copies_left, open_cells, tiles_over};
use super::*;
use crate::base::wording::{Language, Wording};
use crate::solve::why::{self, Argument, Audience, Case, DeadEnd, Narrator};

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

/// Adds to `met` the wordings of the argument.
fn check(puzzle: &Puzzle, argument: &Argument, met: &mut BTreeSet<&'static str>) {
    let open = open_cells(puzzle);
    for language in [Language::English, Language::Chinese] {
        // A sentence for students has no slot, no option and no picture of a piece in it.
        let text = Narrator::new(language, puzzle, Audience::Viewer).in_full(argument);
        assert!(!text.contains(['{', '#', '+', '/']) && !text.contains("stripes"), "{text}");
    }
    let error = puzzle.no_tiling(argument, Naming::default());
    student::check(puzzle, error.message().split_once(" has no tiling: ").unwrap().1, met);
    let chinese = error.worded(Wording::Flags, Language::Chinese);
    assert!(!chinese.message().contains(['{', '。']) && !chinese.message().contains("cell"));
    // Only the figure shows these cells and tiles.
    match argument {
        Argument::Part(part) => check_part(puzzle, &open, &part.cells),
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
        _ => {}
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
        "O4,L4:3",
        "L,domino:1",
        "I,L:1,domino:1",
        "I4,O4:1,domino:2",
        "L4,T4:2,domino:1",
        "L:2,X5:1,domino",
        "###/###,domino:1,##./.##:1",
    ];
    let mut met = BTreeSet::new();
    for seed in 0..SEEDS {
        let puzzle = match seed % 8 {
            0 => riddled_chessboard(seed),
            _ => oracle::random_puzzle(seed, 7, &lists),
        };
        match puzzle.why(&nobody()).unwrap() {
            Some(argument) => check(&puzzle, &argument, &mut met),
            None => {
                assert_tiled(&puzzle);
                // A vain search for cases takes all its steps, unless the board is small.
                let region = puzzle.region().unwrap().unwrap();
                assert!(!why::is_unbalanced(&region));
                assert!(region.area > 24 || why::argue(&region, &nobody()).unwrap().is_none());
            }
        }
    }
    assert!(met.len() >= 30, "{met:#?}");
}

#[test]
#[should_panic = "each tile covers an odd number"]
fn the_student_rejects_a_claim_that_lacks_a_premise() {
    let reason = "make one row in two dark, starting with the first from the top; each tile \
                  covers an odd number of dark cells, so 3 tiles cover an odd number, but \
                  6 cells are dark";
    student::check(&rectangle(4, 3, &[], "O4,L4:3"), reason, &mut BTreeSet::new());
}

const SEEDS: u64 = 1200;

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
        (rectangle(5, 8, &[(2, 1)], "L"), "The cell marked A can be covered in only two ways"),
        (rectangle(4, 6, &[], "T4"), "no T-tetromino can cover the crossed cell"),
        (rectangle(2, 50, &[(0, 23)], "L"), "the framed part is cut off"),
        (rectangle(1 << 20, 5, &[], "L"), "is not a multiple of 3"),
        (picture("AA##/BB##", "domino:1,O4"), "laid copies of the domino is 2, but may be only 1"),
        (
            rectangle(4, 3, &[], "O4,L4:3"),
            "needed for the three L-tetrominoes, so no other piece is used. Each L-tetromino",
        ),
        (
            picture("#A#B#", "monomino:2,L"),
            "No monomino is left. No L-tromino can cover the crossed",
        ),
        (
            rectangle(2, 30, &[], "pentominoes:1"),
            "the W-pentomino, the X-pentomino or the Z-pentomino.",
        ),
        (
            rectangle(2, 9, &[], "X5,domino:4"),
            "8 of the 18 cells. There is no room for any other piece.",
        ),
        (rectangle(2, 5, &[], "###/#.#/#..:1,domino"), "one of the pieces, whose box is 3 × 3."),
        (picture("#AA##/#A###/#AA##", "I,U5"), "The framed part is cut off"),
        (
            rectangle(18, 18, &[], "I,L:1"),
            "In both colourings, every tile but the L-tromino covers",
        ),
        (
            rectangle(21, 21, &[], "#########"),
            "Each tile covers one cell of each colour, but the colours have",
        ),
    ] {
        let argument = puzzle.why(&nobody()).unwrap().unwrap();
        let sentence =
            Narrator::new(Language::English, &puzzle, Audience::Viewer).sentences(&argument);
        assert!(sentence.contains(expected), "{sentence}");
        if puzzle.shape.rows() < 100 {
            check(&puzzle, &argument, &mut BTreeSet::new());
        }
    }
}

#[test]
fn both_languages_have_the_same_phrases() {
    let keys = |language| Narrator::words(language).keys().collect::<Vec<_>>();
    assert_eq!(keys(Language::English), keys(Language::Chinese));
}
