//! Colours tiles one by one, in linear time.
//!
//! At most five neighbours of an L start before it does, so six colours suffice in reading order.
//! Other shapes may need another order for that.
//! Swapping two colours along a short chain nearly always saves the fifth and sixth.

use std::collections::VecDeque;

use super::graph::Graph;
use crate::board::{Cell, Window};

const UNCOLORED: u8 = 15;

/// The most tiles that one swap recolours.
const MAX_CHAIN: usize = 256;

/// The most neighbours that the search for one swap looks at, which a huge tile could exceed.
const MAX_LOOKS: usize = 8 * MAX_CHAIN;

pub(super) fn color(graph: &Graph<'_>) -> Vec<u8> {
    let has_only_ells = graph.grid.has_only_ells();
    if let Some(colors) = (!has_only_ells).then(|| two_colors(graph)).flatten() {
        return colors;
    }
    let checkered = complete(graph, checker(graph), graph.tiles());
    let top = |colors: &[u8]| colors.iter().max().copied();
    if top(&checkered) < Some(3) {
        return checkered;
    }
    let fewer = |best: Vec<u8>, other: Vec<u8>| if top(&other) < top(&best) { other } else { best };
    let blank = || vec![UNCOLORED; graph.tiles().len()];
    let other =
        if has_only_ells { complete(graph, blank(), graph.tiles()) } else { by_saturation(graph) };
    let best = fewer(checkered, other);
    if has_only_ells || top(&best) < Some(4) {
        return best;
    }
    fewer(best, complete(graph, blank(), graph.sparse_order()))
}

/// `None` unless two colours suffice.
fn two_colors(graph: &Graph<'_>) -> Option<Vec<u8>> {
    let (mut colors, mut queue) = (vec![UNCOLORED; graph.tiles().len()], VecDeque::new());
    for start in graph.tiles() {
        if colors[start as usize] == UNCOLORED {
            colors[start as usize] = 0;
            queue.push_back(start);
        }
        while let Some(tile) = queue.pop_front() {
            for next in graph.neighbors(tile) {
                if colors[next as usize] == colors[tile as usize] {
                    return None;
                } else if colors[next as usize] == UNCOLORED {
                    colors[next as usize] = 1 - colors[tile as usize];
                    queue.push_back(next);
                }
            }
        }
    }
    Some(colors)
}

/// Two colours in turn, away from the points where three tiles meet. This keeps the other
/// colours to the seams between plain blocks, from which they would run off in streaks.
fn checker(graph: &Graph<'_>) -> Vec<u8> {
    let grid = graph.grid;
    let mut colors = vec![UNCOLORED; grid.tile_count() as usize];
    let mut settled = vec![false; colors.len()];
    let mut at_seam = settled.clone();
    let points =
        Window { row: 0, col: 0, rows: grid.window().rows - 1, cols: grid.window().cols - 1 };
    for Cell { row, col } in points.cells() {
        let around = [(0, 0), (0, 1), (1, 1), (1, 0)]
            .map(|(down, right)| grid.owner(Cell::new(row + down, col + right)));
        if (0..4).filter(|&at| around[at] != around[(at + 1) % 4]).count() == 3 {
            // Their neighbours too, lest the two colours slip through a gap in the seam out of step.
            for tile in around.into_iter().flatten() {
                if !std::mem::replace(&mut at_seam[tile as usize], true) {
                    graph.neighbors(tile).for_each(|next| settled[next as usize] = true);
                }
            }
        }
    }
    let mut queue = VecDeque::new();
    for start in 0..grid.tile_count() {
        queue.push_back(start);
        while let Some(tile) = queue.pop_front() {
            if std::mem::replace(&mut settled[tile as usize], true) {
                continue;
            }
            if let color @ (0 | 1) = lowest_free(graph, &colors, tile) {
                colors[tile as usize] = color;
                queue.extend(graph.neighbors(tile).filter(|&next| !settled[next as usize]));
            }
        }
    }
    colors
}

fn complete(
    graph: &Graph<'_>,
    mut colors: Vec<u8>,
    order: impl IntoIterator<Item = u32>,
) -> Vec<u8> {
    for tile in order {
        if colors[tile as usize] == UNCOLORED {
            color_one(graph, &mut colors, tile);
        }
    }
    colors
}

/// The DSATUR order: always colours a tile whose neighbours have the most colours.
fn by_saturation(graph: &Graph<'_>) -> Vec<u8> {
    let mut colors = vec![UNCOLORED; graph.tiles().len()];
    let mut seen = vec![0_u16; colors.len()];
    // Tiles wait by the number of colours that they have seen, and again when that grows.
    let mut waiting = vec![VecDeque::new(); usize::from(UNCOLORED) + 1];
    waiting[0].extend(graph.tiles());
    while let Some(tile) = waiting.iter_mut().rev().find_map(VecDeque::pop_front) {
        if colors[tile as usize] != UNCOLORED {
            continue;
        }
        color_one(graph, &mut colors, tile);
        let bit = 1 << colors[tile as usize];
        for next in graph.neighbors(tile).filter(|&next| colors[next as usize] == UNCOLORED) {
            if seen[next as usize] & bit == 0 {
                seen[next as usize] |= bit;
                waiting[seen[next as usize].count_ones() as usize].push_back(next);
            }
        }
    }
    colors
}

fn color_one(graph: &Graph<'_>, colors: &mut [u8], tile: u32) {
    let lowest = lowest_free(graph, colors, tile);
    let freed = if lowest > 3 { free_a_color(graph, colors, tile) } else { None };
    colors[tile as usize] = freed.unwrap_or(lowest);
}

/// A tile that has run out of colours gets the last, so that this attempt loses to another.
fn lowest_free(graph: &Graph<'_>, colors: &[u8], tile: u32) -> u8 {
    let taken = graph.neighbors(tile).fold(0_u16, |taken, next| taken | 1 << colors[next as usize]);
    (taken.trailing_ones() as u8).min(UNCOLORED - 1)
}

/// Makes one of the first four colours free for `tile`, by the shortest swap that does so.
fn free_a_color(graph: &Graph<'_>, colors: &mut [u8], tile: u32) -> Option<u8> {
    let pairs = (0..4).flat_map(|freed| (0..4).map(move |other| (freed, other)));
    let (freed, other, chain) = [8, MAX_CHAIN].into_iter().find_map(|limit| {
        pairs.clone().filter(|(freed, other)| freed != other).find_map(|(freed, other)| {
            Some((freed, other, kempe_chain(graph, colors, tile, [freed, other], limit)?))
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
    graph: &Graph<'_>,
    colors: &[u8],
    tile: u32,
    [freed, other]: [u8; 2],
    limit: usize,
) -> Option<Vec<u32>> {
    // `tile` stands in as a link of the other colour.
    let (mut chain, mut done, mut looks) = (vec![tile], 0, 0);
    while let Some(&link) = chain.get(done) {
        let wanted = if colors[link as usize] == freed { other } else { freed };
        for next in graph.neighbors(link) {
            looks += 1;
            if chain.len() > limit || looks > MAX_LOOKS || (next == tile && wanted == freed) {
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
