//! Bounded backtracking for a colouring with a given number of colours.
//!
//! It always takes the tile with the fewest colours left, and of those the one that has been in
//! the most dead ends. It starts again now and then, so that the hard spots come first.

use std::cmp::Reverse;

use super::graph::Graph;

const STARTS: u32 = 12;
const DEAD_ENDS_PER_START: u32 = 16;

/// `None` if there is no such colouring, or it is hard to find.
pub(super) fn color(graph: &Graph<'_>, count: u8) -> Option<Vec<u8>> {
    let graph: Vec<Vec<usize>> = graph
        .tiles()
        .map(|tile| graph.neighbors(tile).map(|other| other as usize).collect())
        .collect();
    // Three tiles that all touch leave the least choice.
    let triangles = |around: &Vec<usize>| -> usize {
        around.iter().flat_map(|&next| &graph[next]).filter(|far| around.contains(far)).count()
    };
    let conflicts = graph.iter().map(|around| triangles(around).min(1)).collect();
    let mut search = Search { graph: &graph, conflicts, dead_ends_left: 0 };
    for _ in 0..STARTS {
        search.dead_ends_left = DEAD_ENDS_PER_START;
        if let Some(choices) = search.complete(vec![(1 << count) - 1; graph.len()], 0) {
            return Some(choices.iter().map(|choice| choice.trailing_zeros() as u8).collect());
        }
        if search.dead_ends_left > 0 {
            break;
        }
    }
    None
}

struct Search<'a> {
    graph: &'a [Vec<usize>],
    conflicts: Vec<usize>,
    /// The dead ends that this start may still meet.
    dead_ends_left: u32,
}

impl Search<'_> {
    /// Narrows `choices`, a set of colours for each tile, to one colour each.
    fn complete(&mut self, choices: Vec<u8>, depth: u32) -> Option<Vec<u8>> {
        let open = (0..choices.len()).filter(|&tile| !choices[tile].is_power_of_two());
        let urgency = |&tile: &usize| (choices[tile].count_ones(), Reverse(self.conflicts[tile]));
        let Some(tile) = open.min_by_key(urgency) else { return Some(choices) };
        // The first two choices only give names to colours.
        let tries = if depth < 2 { 1 } else { usize::MAX };
        for color in [1, 2, 4, 8].into_iter().filter(|bit| choices[tile] & bit != 0).take(tries) {
            let mut narrowed = choices.clone();
            narrowed[tile] = color;
            if self.propagate(&mut narrowed, tile)
                && let Some(done) = self.complete(narrowed, depth + 1)
            {
                return Some(done);
            }
            if self.dead_ends_left == 0 {
                break;
            }
        }
        None
    }

    /// Follows up all that the colour of `start` forces; false at a dead end.
    fn propagate(&mut self, choices: &mut [u8], start: usize) -> bool {
        let mut settled = vec![start];
        while let Some(tile) = settled.pop() {
            for &next in &self.graph[tile] {
                if choices[next] == choices[tile] {
                    self.conflicts[tile] += 1;
                    self.conflicts[next] += 1;
                    self.dead_ends_left -= 1;
                    return false;
                }
                if choices[next] & choices[tile] != 0 {
                    choices[next] ^= choices[tile];
                    settled.extend(choices[next].is_power_of_two().then_some(next));
                }
            }
        }
        true
    }
}
