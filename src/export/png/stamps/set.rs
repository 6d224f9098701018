//! The distinct stamps of one lattice, and rows of pixels made from them.

use std::ops::Range;
use std::rc::Rc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::plan::Grid;
use crate::base::error::Result;
use crate::export::png::device::render;
use crate::export::png::pixels::{Area, Pixel};

/// The points whose keys one task looks at.
const TASK_POINTS: usize = 1 << 16;

/// The rows of a band. Equal rows share their pixels until something is drawn over them.
pub(super) type SharedRows<T> = [Rc<[T]>];

/// Where a key is met.
#[derive(Clone, Copy)]
struct Sighting {
    /// The first row and column.
    point: (u32, u32),
    /// A bit for each side of the shown points (left, top, right, bottom) that it never leaves.
    sides: u8,
}

type Sightings = FxHashMap<u128, Sighting>;

pub(super) struct StampSet<'a> {
    pub grid: Grid<'a>,
    numbers: FxHashMap<u128, u32>,
    /// Stamp after stamp, each row by row.
    pub pixels: Vec<Pixel>,
    /// For each row of each stamp, whether it differs from the one above.
    changes: Vec<bool>,
}

impl<'a> StampSet<'a> {
    /// `None` if the grid has more than `most` distinct stamps.
    pub fn new(grid: Grid<'a>, paper: Pixel, most: usize) -> Result<Option<Self>> {
        let Some(sightings) = distinct_keys(&grid, most) else { return Ok(None) };
        let mut sightings: Vec<_> = sightings.into_iter().collect();
        sightings.sort_unstable_by_key(|(_, sighting)| sighting.point);
        let stamps = sightings.par_iter().map(|&(_, sighting)| draw(&grid, paper, sighting));
        let pixels = stamps.collect::<Result<Vec<_>>>()?.concat();
        let row = |index: usize| &pixels[index * grid.pitch..][..grid.pitch];
        let changes = (0..sightings.len() * grid.pitch)
            .map(|index| index % grid.pitch == 0 || row(index) != row(index - 1))
            .collect();
        let numbers = sightings.iter().map(|&(key, _)| key).zip(0..).collect();
        Ok(Some(Self { grid, numbers, pixels, changes }))
    }

    /// Stamps the `rows` of `band`. `stamps` is [`Self::pixels`], as the rows hold colours.
    pub fn stamp<T: Copy + Default>(&self, stamps: &[T], band: Area, rows: &mut SharedRows<T>) {
        let Grid { lattice, pitch, first, .. } = self.grid;
        let (shown, cols) = (self.grid.shown.intersection(band), self.grid.shown_cols());
        if shown.pixels() == 0 {
            return;
        }
        let hidden = (shown.left - self.grid.stamp_at(0, cols.start).left) as usize;
        let mut line = vec![T::default(); cols.len() * pitch];
        let mut numbers = Vec::new();
        let points = self.grid.row_at(shown.top)..self.grid.row_at(shown.bottom - 1) + 1;
        lattice.keys(points, cols, &mut |row, keys| {
            numbers.clear();
            numbers.extend(keys.iter().map(|key| self.numbers[key]));
            let changes = self.changing_rows(&numbers);
            let top = first.top + i64::from(row) * pitch as i64;
            let mut beneath_above = None;
            for y in top.max(shown.top)..(top + pitch as i64).min(shown.bottom) {
                let (index, within) = ((y - band.top) as usize, (y - top) as usize);
                let beneath = Rc::clone(&rows[index]);
                let same_beneath = beneath_above.is_some_and(|above| Rc::ptr_eq(&above, &beneath));
                if same_beneath && !changes[within] {
                    rows[index] = Rc::clone(&rows[index - 1]);
                } else {
                    assemble(&stamps[within * pitch..], pitch, &numbers, &mut line);
                    Rc::make_mut(&mut rows[index])[shown.left as usize..shown.right as usize]
                        .copy_from_slice(&line[hidden..][..shown.width()]);
                }
                beneath_above = Some(beneath);
            }
        });
    }

    /// For each row of a stamp, whether any of the stamps `numbers` changes there.
    fn changing_rows(&self, numbers: &[u32]) -> Vec<bool> {
        let mut used = vec![false; self.numbers.len()];
        numbers.iter().for_each(|&number| used[number as usize] = true);
        let mut changes = vec![false; self.grid.pitch];
        for (own, _) in self.changes.chunks(self.grid.pitch).zip(used).filter(|&(_, used)| used) {
            changes.iter_mut().zip(own).for_each(|(any, own)| *any |= own);
        }
        changes
    }
}

fn distinct_keys(grid: &Grid<'_>, most: usize) -> Option<Sightings> {
    let (rows, cols) = (grid.shown_rows(), grid.shown_cols());
    let ends =
        |at: u32, all: &Range<u32>| u8::from(at == all.start) | u8::from(at + 1 == all.end) << 2;
    let task_rows = TASK_POINTS.div_ceil(cols.len());
    let survey = |top: u32| {
        let mut found = Sightings::default();
        grid.lattice.keys(
            top..rows.end.min(top + task_rows as u32),
            cols.clone(),
            &mut |row, keys| {
                let row_sides = ends(row, &rows) << 1;
                for (key, col) in keys.iter().zip(cols.clone()) {
                    let sides = row_sides | ends(col, &cols);
                    match found.get_mut(key) {
                        Some(sighting) => sighting.sides &= sides,
                        None => drop(found.insert(*key, Sighting { point: (row, col), sides })),
                    }
                }
            },
        );
        (found.len() <= most).then_some(found)
    };
    let merge = |mut upper: Sightings, lower: Sightings| {
        for (key, sighting) in lower {
            upper.entry(key).or_insert(sighting).sides &= sighting.sides;
        }
        (upper.len() <= most).then_some(upper)
    };
    let tops = rows.clone().into_par_iter().step_by(task_rows);
    tops.map(survey).try_reduce(Sightings::default, merge)
}

/// One stamp. Pixels that are cut off wherever it is used copy their nearest neighbour, so that
/// they add no colour to the palette.
fn draw(grid: &Grid<'_>, paper: Pixel, sighting: Sighting) -> Result<Vec<Pixel>> {
    let area = grid.stamp_at(sighting.point.0, sighting.point.1);
    let view = grid.to_device.view(area);
    let pixels = render(area, paper, grid.to_device, |canvas| grid.layer.draw(canvas, view))?;
    if sighting.sides == 0 {
        return Ok(pixels);
    }
    let shown = area.intersection(grid.shown);
    let on = |side: u8| if sighting.sides >> side & 1 == 1 { shown } else { area };
    let nearest = |x: i64, y: i64| {
        let (x, y) = (x.clamp(on(0).left, on(2).right - 1), y.clamp(on(1).top, on(3).bottom - 1));
        pixels[(y - area.top) as usize * grid.pitch + (x - area.left) as usize]
    };
    Ok(area.rows().flat_map(|y| (area.left..area.right).map(move |x| nearest(x, y))).collect())
}

/// Fills `line` with one row of each of the stamps `numbers`; `stamps` starts at that row.
fn assemble<T: Copy>(stamps: &[T], pitch: usize, numbers: &[u32], line: &mut [T]) {
    #[inline(always)]
    fn copy<T: Copy>(stamps: &[T], pitch: usize, numbers: &[u32], line: &mut [T]) {
        for (part, &number) in line.chunks_exact_mut(pitch).zip(numbers) {
            part.copy_from_slice(&stamps[number as usize * pitch * pitch..][..pitch]);
        }
    }
    // With a constant length, each copy is one instruction instead of a call.
    match pitch {
        1 => copy(stamps, 1, numbers, line),
        2 => copy(stamps, 2, numbers, line),
        4 => copy(stamps, 4, numbers, line),
        8 => copy(stamps, 8, numbers, line),
        16 => copy(stamps, 16, numbers, line),
        _ => copy(stamps, pitch, numbers, line),
    }
}
