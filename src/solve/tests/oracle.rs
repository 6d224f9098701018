//! Brute force on sets of cells, which shares no code with the solvers, and puzzles to try it on.

use super::*;
use crate::base::random::Random;

/// The cells that typed tiles leave.
pub fn open_cells(puzzle: &Puzzle) -> BTreeSet<Cell> {
    let is_typed = |cell: &Cell| puzzle.laid.iter().any(|tile| tile.cells.contains(cell));
    puzzle.shape.window().cells().filter(|&at| puzzle.shape.is_open(at) && !is_typed(&at)).collect()
}

/// The copies of each piece that typed tiles leave, which may be fewer than none.
pub fn copies_left(puzzle: &Puzzle) -> Vec<Option<i64>> {
    let piece_of =
        |tile: &TypedTile| puzzle.pieces.piece_like(&crate::piece::Form::of(tile.cells.clone()).0);
    let used =
        |piece| puzzle.laid.iter().filter(|tile| piece_of(tile) == Some(piece)).count() as i64;
    let pieces = puzzle.pieces.list().iter().enumerate();
    pieces
        .map(|(index, piece)| piece.copies.map(|copies| i64::from(copies) - used(index)))
        .collect()
}

/// Each piece and set of `open` cells that it can cover together with `cell`.
pub fn tiles_over(
    puzzle: &Puzzle,
    open: &BTreeSet<Cell>,
    cell: Cell,
) -> Vec<(usize, BTreeSet<Cell>)> {
    let mut tiles = Vec::new();
    for (index, piece) in puzzle.pieces.list().iter().enumerate() {
        for form in piece.forms.iter().map(|&form| puzzle.pieces.forms()[form].cells()) {
            for held in form {
                let (row, col) = (cell.row.wrapping_sub(held.row), cell.col.wrapping_sub(held.col));
                let moved =
                    |at: &Cell| Cell::new(at.row.wrapping_add(row), at.col.wrapping_add(col));
                if form.iter().all(|at| open.contains(&moved(at))) {
                    tiles.push((index, form.iter().map(moved).collect()));
                }
            }
        }
    }
    tiles
}

/// Every tiling, in the order that the manual defines.
pub fn all(puzzle: &Puzzle) -> Vec<Tiling> {
    fn extend(puzzle: &Puzzle, open: &BTreeSet<Cell>, left: &[Option<i64>]) -> Vec<Tiling> {
        let Some(&cell) = open.first() else {
            let is_used_up = left.iter().flatten().all(|&left| left == 0);
            let typed =
                puzzle.laid.iter().map(|tile| tile.cells.iter().copied().collect()).collect();
            return if is_used_up { vec![typed] } else { Vec::new() };
        };
        let mut tilings = Vec::new();
        for (piece, tile) in tiles_over(puzzle, open, cell) {
            let mut left = left.to_vec();
            left[piece] = left[piece].map(|left| left - 1);
            if left[piece].is_none_or(|left| left >= 0) {
                for mut tiling in extend(puzzle, &(open - &tile), &left) {
                    tiling.insert(tile.clone());
                    tilings.push(tiling);
                }
            }
        }
        tilings
    }
    let mut tilings = extend(puzzle, &open_cells(puzzle), &copies_left(puzzle));
    let is_wide = puzzle.shape.cols() > puzzle.shape.rows();
    let read = |at: Cell| if is_wide { Cell::new(at.col, at.row) } else { at };
    tilings.sort_by_cached_key(|tiling| mapped(tiling, read));
    tilings
}

/// Quicker than [`all`] where there is none, since it tries no position twice.
pub fn has_tiling(puzzle: &Puzzle) -> bool {
    let mut waiting = vec![(open_cells(puzzle), copies_left(puzzle))];
    let mut seen = BTreeSet::new();
    while let Some((open, left)) = waiting.pop() {
        if open.is_empty() && left.iter().flatten().all(|&left| left == 0) {
            return true;
        }
        for (piece, tile) in open.first().map_or(vec![], |&cell| tiles_over(puzzle, &open, cell)) {
            let mut next = (&open - &tile, left.clone());
            next.1[piece] = left[piece].map(|left| left - 1);
            if next.1[piece].is_none_or(|left| left >= 0) && seen.insert(next.clone()) {
                waiting.push(next);
            }
        }
    }
    false
}

fn mapped(tiling: &Tiling, map: impl Fn(Cell) -> Cell) -> Tiling {
    tiling.iter().map(|tile| tile.iter().copied().map(&map).collect()).collect()
}

/// The first of each set of `tilings` that are congruent, with typed tiles on typed tiles.
pub fn distinct(puzzle: &Puzzle, tilings: &[Tiling]) -> Vec<Tiling> {
    let typed: Tiling = puzzle.laid.iter().map(|it| it.cells.iter().copied().collect()).collect();
    let kind = |tiling: &Tiling| {
        let images = (0..8).map(|code| {
            let flip = |index: u32, bit: u32| if code & bit == 0 { index } else { 1000 - index };
            let turn = |at: Cell| match code & 4 {
                0 => Cell::new(flip(at.row, 1), flip(at.col, 2)),
                _ => Cell::new(flip(at.col, 1), flip(at.row, 2)),
            };
            let cells = || tiling.iter().flatten().map(|&at| turn(at));
            let (top, left) = (cells().map(|at| at.row).min(), cells().map(|at| at.col).min());
            let place = |at| Cell::new(turn(at).row - top.unwrap(), turn(at).col - left.unwrap());
            (mapped(tiling, place), mapped(&typed, place))
        });
        images.min()
    };
    let mut seen = BTreeSet::new();
    tilings.iter().filter(|tiling| seen.insert(kind(tiling))).cloned().collect()
}

/// A puzzle on at most `side` × `side` cells with one of the `lists` of pieces. Many are symmetric,
/// and most have an area that suits their pieces.
pub fn random_puzzle(seed: u64, side: u64, lists: &[&str]) -> Puzzle {
    let mut random = Random::new(seed);
    let list = lists[random.below(lists.len() as u64) as usize];
    let turns = [Turns::Rotations, Turns::None].get(random.below(8) as usize).copied();
    let pieces = Pieces::parse(list, turns.unwrap_or(Turns::All)).unwrap();
    let size = pieces.size_of(&pieces.list()[0]);
    let mut draw = || {
        let [rows, cols] = [0; 2].map(|_| 2 + random.below(side - 1) as usize);
        let mut signs = vec![vec!['#'; cols]; rows];
        let is_symmetric = random.below(3) == 0;
        for _ in 0..random.below(2 + side / 2) {
            let [row, col] = [rows, cols].map(|count| random.below(count as u64) as usize);
            signs[row][col] = ['*', '.'][random.below(2) as usize];
            if is_symmetric {
                signs[rows - 1 - row][cols - 1 - col] = signs[row][col];
            }
        }
        let typed = random.below(12);
        if typed < 3 {
            (signs[0][0], signs[0][1]) = ('A', 'A');
        }
        if typed == 0 {
            signs[rows - 1][cols - 1] = 'B';
        }
        signs.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
    };
    let mut pictures = std::iter::repeat_with(&mut draw).enumerate();
    let suits =
        |(tries, text): &(usize, String)| *tries == 9 || text.matches('#').count() % size == 0;
    Puzzle { pieces, ..picture(&pictures.find(suits).unwrap().1, "L") }
}
