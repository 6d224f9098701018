//! Colours tiles one by one, in linear time.
//!
//! At most five neighbours of an L start before it does, so six colours suffice in reading order.
//! Swapping two colours along a short chain nearly always saves the fifth and sixth.

use std::collections::VecDeque;

use super::neighbors;
use crate::board::{Cell, Window};
use crate::tiling::grid::TileGrid;

const UNCOLORED: u8 = 15;

/// The most tiles that one swap recolours.
const MAX_CHAIN: usize = 256;

pub(super) fn color(grid: &TileGrid) -> Vec<u8> {
    let calm = complete(grid, checker(grid));
    let top = |colors: &[u8]| colors.iter().max().copied();
    if top(&calm) < Some(3) {
        return calm;
    }
    let plain = complete(grid, vec![UNCOLORED; calm.len()]);
    if top(&plain) < top(&calm) { plain } else { calm }
}

/// Two colours in turn, away from the points where three tiles meet. This keeps the other
/// colours to the seams between plain blocks, from which they would run off in streaks.
fn checker(grid: &TileGrid) -> Vec<u8> {
    let mut colors = vec![UNCOLORED; grid.tile_count() as usize];
    let mut settled = vec![false; colors.len()];
    let points =
        Window { row: 0, col: 0, rows: grid.window().rows - 1, cols: grid.window().cols - 1 };
    for Cell { row, col } in points.cells() {
        let around = [(0, 0), (0, 1), (1, 1), (1, 0)]
            .map(|(down, right)| grid.owner(Cell::new(row + down, col + right)));
        if (0..4).filter(|&at| around[at] != around[(at + 1) % 4]).count() == 3 {
            // Their neighbours too, lest the two colours slip through a gap in the seam out of step.
            let near = around.into_iter().flatten().flat_map(|tile| neighbors(grid, tile));
            near.for_each(|tile| settled[tile as usize] = true);
        }
    }
    let mut queue = VecDeque::new();
    for start in 0..grid.tile_count() {
        queue.push_back(start);
        while let Some(tile) = queue.pop_front() {
            if std::mem::replace(&mut settled[tile as usize], true) {
                continue;
            }
            if let color @ (0 | 1) = lowest_free(grid, &colors, tile) {
                colors[tile as usize] = color;
                queue.extend(neighbors(grid, tile).filter(|&next| !settled[next as usize]));
            }
        }
    }
    colors
}

fn complete(grid: &TileGrid, mut colors: Vec<u8>) -> Vec<u8> {
    for tile in 0..grid.tile_count() {
        if colors[tile as usize] == UNCOLORED {
            let lowest = lowest_free(grid, &colors, tile);
            let freed = if lowest > 3 { free_a_color(grid, &mut colors, tile) } else { None };
            colors[tile as usize] = freed.unwrap_or(lowest);
        }
    }
    colors
}

fn lowest_free(grid: &TileGrid, colors: &[u8], tile: u32) -> u8 {
    let taken = neighbors(grid, tile).fold(0_u16, |taken, next| taken | 1 << colors[next as usize]);
    taken.trailing_ones() as u8
}

/// Makes one of the first four colours free for `tile`, by the shortest swap that does so.
fn free_a_color(grid: &TileGrid, colors: &mut [u8], tile: u32) -> Option<u8> {
    let pairs = (0..4).flat_map(|freed| (0..4).map(move |other| (freed, other)));
    let (freed, other, chain) = [8, MAX_CHAIN].into_iter().find_map(|limit| {
        pairs.clone().filter(|(freed, other)| freed != other).find_map(|(freed, other)| {
            Some((freed, other, kempe_chain(grid, colors, tile, [freed, other], limit)?))
        })
    })?;
    for link in chain {
        colors[link as usize] ^= freed ^ other;
    }
    Some(freed)
}

/// The tiles of the two colours that are joined to the `freed` neighbours of `tile`, unless
/// they are over `limit`, or swapping them would give `freed` to another neighbour.
fn kempe_chain(
    grid: &TileGrid,
    colors: &[u8],
    tile: u32,
    [freed, other]: [u8; 2],
    limit: usize,
) -> Option<Vec<u32>> {
    // `tile` stands in as a link of the other colour.
    let (mut chain, mut done) = (vec![tile], 0);
    while let Some(&link) = chain.get(done) {
        let wanted = if colors[link as usize] == freed { other } else { freed };
        for next in neighbors(grid, link) {
            if chain.len() > limit || (next == tile && wanted == freed) {
                return None;
            }
            if colors[next as usize] == wanted && !chain.contains(&next) {
                chain.push(next);
            }
        }
        done += 1;
    }
    Some(chain.split_off(1))
}
