//! The pass over a lattice that finds its distinct stamps.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::export::png::partition::Grid;

/// The points whose keys one task looks at.
const TASK_POINTS: usize = 1 << 16;

/// Where a key is met.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    /// The first row and column.
    pub point: (u32, u32),
    /// A bit for each side of the shown points (left, top, right, bottom) that it never leaves.
    pub sides: u8,
}

type Sightings = FxHashMap<u128, Sighting>;

/// The keys in the order in which they are met, unless they are more than `most`.
pub(super) fn distinct_keys(grid: &Grid<'_>, most: usize) -> Option<Vec<(u128, Sighting)>> {
    let (rows, cols) = (grid.shown_rows(), grid.shown_cols());
    let ends =
        |at: u32, all: &Range<u32>| u8::from(at == all.start) | u8::from(at + 1 == all.end) << 2;
    let task_rows = TASK_POINTS.div_ceil(cols.len());
    let survey = |top: u32| {
        let mut found = Sightings::default();
        let own_rows = top..rows.end.min(top + task_rows as u32);
        grid.lattice.keys(own_rows, cols.clone(), &mut |row, keys| {
            let row_sides = ends(row, &rows) << 1;
            for (key, col) in keys.iter().zip(cols.clone()) {
                let sides = row_sides | ends(col, &cols);
                match found.get_mut(key) {
                    Some(sighting) => sighting.sides &= sides,
                    None => drop(found.insert(*key, Sighting { point: (row, col), sides })),
                }
            }
        });
        (found.len() <= most).then_some(found)
    };
    let merge = |mut upper: Sightings, lower: Sightings| {
        for (key, sighting) in lower {
            upper.entry(key).or_insert(sighting).sides &= sighting.sides;
        }
        (upper.len() <= most).then_some(upper)
    };
    let tops = rows.clone().into_par_iter().step_by(task_rows);
    let mut found = Vec::from_iter(tops.map(survey).try_reduce(Sightings::default, merge)?);
    found.sort_unstable_by_key(|(_, sighting)| sighting.point);
    Some(found)
}
