//! Which boards of a sweep of holes are turns or mirror images of each other.

use rustc_hash::FxHashMap;

use super::Puzzle;
use super::puzzle::MAX_EXAMINED_CELLS;
use super::symmetry::Symmetry;

/// For each puzzle, the index of the first one whose tilings a symmetry maps onto its own. The two
/// have the same count, so only one of them need be solved.
pub(crate) fn representatives(puzzles: &[&Puzzle]) -> Vec<usize> {
    let whole = |puzzle: &Puzzle| Puzzle { shape: puzzle.shape.without_holes(), ..puzzle.clone() };
    let mut firsts = Vec::new();
    for sweep in puzzles.chunk_by(|a, b| whole(a) == whole(b)) {
        let (whole, start) = (whole(sweep[0]), firsts.len());
        if sweep.len() == 1 || whole.shape.window().area() > MAX_EXAMINED_CELLS {
            firsts.extend(start..start + sweep.len());
            continue;
        }
        let region = whole.cells_to_cover();
        let mut symmetries = Symmetry::all(&region, &whole.laid);
        symmetries.retain(|symmetry| symmetry.keeps_pieces);
        let mut seen = FxHashMap::default();
        for (index, puzzle) in (start..).zip(sweep) {
            let image = |symmetry: Option<&Symmetry<'_>>| {
                let holes = puzzle.shape.holes().iter().map(|&hole| region.number(hole));
                let mut holes: Vec<u32> =
                    holes.map(|at| symmetry.map_or(at, |it| it.cell(at))).collect();
                holes.sort_unstable();
                holes
            };
            let least = symmetries.iter().map(Some).chain([None]).map(image).min();
            firsts.push(*seen.entry(least).or_insert(index));
        }
    }
    firsts
}
