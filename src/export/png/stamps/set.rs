//! The distinct stamps of one lattice, and rows of pixels made from them.

use std::rc::Rc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::draw::{Painter, SAMPLES};
use super::strip::{Run, Strip};
use super::survey::distinct_keys;
use crate::base::error::Result;
use crate::export::png::axis::Fit;
use crate::export::png::partition::Grid;
use crate::export::png::pixels::{Area, Pixel};

/// The longest run that is copied at a constant length, with whatever follows it.
const WIDEST_COPY: usize = 16;

/// The pixels that blended stamps may take for the sake of fine steps.
const BLENDED_PIXELS: usize = 1 << 19;

/// The rows of a band. Equal rows share their pixels until something is drawn over them.
pub(super) type SharedRows<T> = [Rc<[T]>];

pub(super) struct StampSet<'a> {
    pub grid: Grid<'a>,
    /// Across and down.
    strips: [Strip; 2],
    /// One for each shown column of points.
    runs: Vec<Run>,
    numbers: FxHashMap<u128, u32>,
    /// Stamp after stamp, each row by row, and a few pixels more for a copy to run into.
    pub pixels: Vec<Pixel>,
    /// For each row of each stamp, whether it differs from the one above.
    changes: Vec<bool>,
}

impl<'a> StampSet<'a> {
    /// `None` if the grid has over `most` distinct stamps, or they need over `room` pixels.
    pub fn new(grid: Grid<'a>, paper: Pixel, most: usize, room: usize) -> Result<Option<Self>> {
        let strips = |steps: i64| {
            let Grid { across, down, shown, .. } = grid;
            [Strip::new(across, steps, shown.cols()), Strip::new(down, steps, shown.rows())]
        };
        let least: usize = strips(1).iter().map(Strip::side).product();
        let Some(keys) = distinct_keys(&grid, most.min(room / least)) else { return Ok(None) };
        let strips = strips(steps(&grid, keys.len()));
        let [width, height] = strips.each_ref().map(Strip::side);
        let painter = Painter::new(&grid, &strips, paper);
        let mut pixels = vec![paper; keys.len() * width * height + WIDEST_COPY];
        let stamps = pixels.par_chunks_mut(width * height).zip(&keys);
        stamps.try_for_each(|(stamp, &(_, sighting))| {
            painter.stamp(sighting).map(|drawn| stamp.copy_from_slice(&drawn))
        })?;
        let row = |index: usize| &pixels[index * width..][..width];
        let changes = (0..keys.len() * height)
            .map(|index| index % height == 0 || row(index) != row(index - 1))
            .collect();
        // The spare pixels must add no colour.
        let first = pixels[0];
        pixels[keys.len() * width * height..].fill(first);
        let numbers = keys.iter().map(|&(key, _)| key).zip(0..).collect();
        let copied = grid.shown_cols().filter(|_| grid.fit() != Fit::Averaged);
        let runs = copied.map(|col| strips[0].run(col)).collect();
        Ok(Some(Self { grid, strips, runs, numbers, pixels, changes }))
    }

    /// Fills `numbers` with the stamp of each of `keys`.
    pub fn number(&self, keys: &[u128], numbers: &mut Vec<u32>) {
        numbers.clear();
        numbers.extend(keys.iter().map(|key| self.numbers[key]));
    }

    /// Stamps the `rows` of `band`. `stamps` is [`Self::pixels`], as the rows hold colours.
    pub fn stamp<T: Copy + Default>(&self, stamps: &[T], band: Area, rows: &mut SharedRows<T>) {
        let (shown, [across, down]) = (self.grid.shown.intersection(band), &self.strips);
        if shown.pixels() == 0 {
            return;
        }
        let longest = self.runs.iter().map(|run| run.length as usize).max().unwrap_or(0);
        let mut line = vec![T::default(); shown.width() + WIDEST_COPY];
        let mut numbers = Vec::new();
        let points = down.axis.points_in(shown.rows());
        self.grid.lattice.keys(points, self.grid.shown_cols(), &mut |row, keys| {
            self.number(keys, &mut numbers);
            let changes = self.changing_rows(&numbers);
            let mut beneath_above = None;
            let pixel_rows = down.pixels(row).zip(down.run(row).source as usize..);
            for (y, within) in pixel_rows.filter(|(y, _)| shown.rows().contains(y)) {
                let index = (y - band.top) as usize;
                let beneath = Rc::clone(&rows[index]);
                let same_beneath = beneath_above.is_some_and(|above| Rc::ptr_eq(&above, &beneath));
                if same_beneath && !changes[within] {
                    rows[index] = Rc::clone(&rows[index - 1]);
                } else {
                    let stamps = &stamps[within * across.side()..];
                    // With a constant length, each copy is one instruction instead of a call. The
                    // next run writes over what was copied too much.
                    match longest {
                        ..=4 => self.copy(stamps, &numbers, &mut line, |_| 4),
                        5..=8 => self.copy(stamps, &numbers, &mut line, |_| 8),
                        9..=WIDEST_COPY => self.copy(stamps, &numbers, &mut line, |_| WIDEST_COPY),
                        _ => self.copy(stamps, &numbers, &mut line, |length| length),
                    }
                    Rc::make_mut(&mut rows[index])[shown.left as usize..shown.right as usize]
                        .copy_from_slice(&line[..shown.width()]);
                }
                beneath_above = Some(beneath);
            }
        });
    }

    /// Fills `line` with a run of each of the stamps `numbers`. `stamps` starts at the wanted row
    /// of the first stamp, and `copied` gives how much to copy for a run of some length.
    fn copy<T: Copy>(
        &self,
        stamps: &[T],
        numbers: &[u32],
        line: &mut [T],
        copied: impl Fn(usize) -> usize,
    ) {
        let (size, mut at) = (self.strips[0].side() * self.strips[1].side(), 0);
        for (&number, run) in numbers.iter().zip(&self.runs) {
            let source = number as usize * size + run.source as usize;
            let copied = copied(run.length as usize);
            line[at..at + copied].copy_from_slice(&stamps[source..source + copied]);
            at += run.length as usize;
        }
    }

    /// For each row of a stamp, whether any of the stamps `numbers` changes there.
    fn changing_rows(&self, numbers: &[u32]) -> Vec<bool> {
        let mut used = vec![false; self.numbers.len()];
        numbers.iter().for_each(|&number| used[number as usize] = true);
        let mut changes = vec![false; self.strips[1].side()];
        for (own, _) in self.changes.chunks(changes.len()).zip(used).filter(|&(_, used)| used) {
            changes.iter_mut().zip(own).for_each(|(any, own)| *any |= own);
        }
        changes
    }
}

/// The parts of a pixel on which the points of `grid` are put. Coarse steps show as moiré, so they
/// are as fine as the samples of a stamp, unless the `stamps` are very many.
fn steps(grid: &Grid<'_>, stamps: usize) -> i64 {
    let side = (BLENDED_PIXELS / stamps).isqrt().min(SAMPLES);
    if grid.fit() == Fit::Blended {
        (side as f64 / grid.across.pitch).ceil().max(1.0) as i64
    } else {
        1
    }
}
