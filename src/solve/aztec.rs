//! Aztec diamonds and dominoes, at orders too large for a table.
//!
//! Domino shuffling (Elkies, Kuperberg, Larsen and Propp) grows a uniformly random tiling of order
//! n into one of order n + 1. Each domino of order n lies in exactly one of n × n overlapping
//! blocks of 2 × 2 cells, which run along the diagonals. Block (i, j) has its top left cell in row
//! i + j and column n − 1 − i + j.

use super::Count;
use super::region::{Region, Tile};
use super::steps::Steps;
use crate::base::error::Result;
use crate::base::random::Random;
use crate::board::Cell;

/// Smaller diamonds are read from a table, which gives each seed another tiling than shuffling
/// does.
const MIN_ORDER: u32 = 18;

/// The order of the diamond, if `region` is a large one, and its only piece a domino that turns.
pub(super) fn order(region: &Region) -> Option<u32> {
    let is_domino = region.stock.pieces().count() == 1
        && region.stencils.len() == 2
        && region.stock.sizes_where(|_| true) == [2];
    let bounds = is_domino.then(|| region.bounds(region.window, true))??;
    let order = bounds.rows / 2;
    let is_inside = |Cell { row, col }: Cell| {
        let off = |index: u32| (2 * index + 1).abs_diff(2 * order);
        off(row - bounds.row) + off(col - bounds.col) <= 2 * order
    };
    (order >= MIN_ORDER
        && region.area == 2 * order * (order + 1)
        && region.cells().all(|at| is_inside(region.cell(at))))
    .then_some(order)
}

/// The number of tilings, if `region` is a large diamond. Each shuffle to order n multiplies it by
/// 2^n.
pub(super) fn count(region: &Region) -> Option<Count> {
    order(region).map(|order| Count::from(1_u32) << (order * (order + 1) / 2))
}

/// A uniformly random tiling, sorted, of `region`, which is the diamond of `order`.
pub(super) fn shuffle(
    region: &Region,
    order: u32,
    random: &mut Random,
    steps: &mut Steps<'_>,
) -> Result<Vec<Tile>> {
    let (side, words) = (order as usize, order.div_ceil(64) as usize);
    // For each block (i, j), bit j of row i says whether a domino lies on that side of it.
    let mut rows = vec![vec![Sides::default(); words]; side];
    for size in 1..=side {
        steps.take(8 * size * size.div_ceil(64))?;
        for i in (0..size).rev() {
            for word in (0..size.div_ceil(64)).rev() {
                let old = |i: Option<usize>, word: Option<usize>| {
                    i.zip(word).map_or(Sides::default(), |(i, word)| rows[i][word])
                };
                let [here, before] = [Some(word), word.checked_sub(1)];
                let [own, above] = [Some(i), i.checked_sub(1)];
                // A domino on the bottom of an old block is on the top of the new block below it,
                // and slides to that one's bottom. The other three sides do likewise.
                let slid = Sides {
                    top: old(own, here).top,
                    left: old(above, here).left,
                    bottom: old(above, here).bottom << 1 | old(above, before).bottom >> 63,
                    right: old(own, here).right << 1 | old(own, before).right >> 63,
                };
                let blocks = u64::MAX >> (64 - (size - 64 * word).min(64));
                rows[i][word] = slid.refilled(blocks, random);
            }
        }
    }
    let corner = region.bounds(region.window, true).map_or((0, 0), |it| (it.row, it.col));
    let mut tiles = Vec::with_capacity(region.area as usize / 2);
    for (i, j) in (0..order).flat_map(|i| (0..order).map(move |j| (i, j))) {
        let Sides { top, bottom, left, right } = rows[i as usize][j as usize / 64];
        let (row, col) = (corner.0 + i + j, corner.1 + order - 1 - i + j);
        let number = |(down, across)| region.number(Cell::new(row + down, col + across));
        for (bits, first, second) in [
            (top, (0, 0), (0, 1)),
            (bottom, (1, 0), (1, 1)),
            (left, (0, 0), (1, 0)),
            (right, (0, 1), (1, 1)),
        ] {
            // The first stencil is the domino whose cells have consecutive numbers.
            let stencil = u32::from(number(second) > number(first) + 1);
            tiles.extend(
                (bits >> (j % 64) & 1 == 1).then(|| Tile { first: number(first), stencil }),
            );
        }
    }
    tiles.sort_unstable();
    Ok(tiles)
}

/// The dominoes of 64 blocks.
#[derive(Clone, Copy, Default)]
struct Sides {
    top: u64,
    bottom: u64,
    left: u64,
    right: u64,
}

impl Sides {
    /// Removes the pairs that would slide through each other, and gives each of `blocks` that had
    /// no domino a pair, which lies or stands at random.
    fn refilled(self, blocks: u64, random: &mut Random) -> Self {
        let Self { top, bottom, left, right } = self;
        let (kept, empty) =
            (!(top & bottom | left & right), blocks & !(top | bottom | left | right));
        let coins = random.below(1 << 32) << 32 | random.below(1 << 32);
        let (lying, standing) = (empty & coins, empty & !coins);
        Self {
            top: top & kept | lying,
            bottom: bottom & kept | lying,
            left: left & kept | standing,
            right: right & kept | standing,
        }
    }
}
