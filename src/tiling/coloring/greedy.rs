//! Colours tiles in reading order, in linear time.
//!
//! At most five neighbours of an L start before it does, so six colours always suffice.
//! Swapping two colours along a short chain nearly always saves the fifth and sixth.

use super::neighbors;
use crate::tiling::grid::TileGrid;

const UNCOLORED: u8 = 7;

/// The most tiles that one swap recolours.
const MAX_CHAIN: usize = 256;

pub(super) fn color(grid: &TileGrid) -> Vec<u8> {
    let mut colors = vec![UNCOLORED; grid.tile_count() as usize];
    for tile in 0..grid.tile_count() {
        let taken =
            neighbors(grid, tile).fold(0_u8, |taken, other| taken | 1 << colors[other as usize]);
        let lowest = taken.trailing_ones() as u8;
        let freed = if lowest > 3 { free_a_color(grid, &mut colors, tile) } else { None };
        colors[tile as usize] = freed.unwrap_or(lowest);
    }
    colors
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
