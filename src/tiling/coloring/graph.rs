//! Which tiles share an edge.

use crate::board::Cell;
use crate::piece::Ell;
use crate::tiling::grid::TileGrid;

pub(super) struct Graph<'a> {
    pub grid: &'a TileGrid,
    /// Where the neighbours of each tile start in `listed`. Both are empty if all tiles are Ls,
    /// whose neighbours are found as quickly in the grid.
    starts: Vec<usize>,
    listed: Vec<u32>,
}

impl<'a> Graph<'a> {
    pub fn of(grid: &'a TileGrid) -> Self {
        let mut graph = Self { grid, starts: Vec::new(), listed: Vec::new() };
        if grid.has_only_ells() {
            return graph;
        }
        let mut around = Vec::new();
        for tile in 0..grid.tile_count() {
            let cells = grid.forms().cells(grid.placement(tile)).flat_map(Cell::neighbors);
            around.extend(cells.filter_map(|cell| graph.owner(cell)).filter(|&it| it != tile));
            around.sort_unstable();
            around.dedup();
            graph.starts.push(graph.listed.len());
            graph.listed.append(&mut around);
        }
        graph.starts.push(graph.listed.len());
        graph
    }

    pub fn tiles(&self) -> std::ops::Range<u32> {
        0..self.grid.tile_count()
    }

    /// The tiles across the edges of `tile`. Among Ls, one may come several times.
    #[inline]
    pub fn neighbors(&self, tile: u32) -> impl Iterator<Item = u32> {
        let (ell, listed) = match self.starts.get(tile as usize..tile as usize + 2) {
            Some(span) => (None, &self.listed[span[0]..span[1]]),
            None => (self.grid.placement(tile).ell(), &[][..]),
        };
        let found = ell.into_iter().flat_map(around_ell).filter_map(|cell| self.owner(cell));
        found.chain(listed.iter().copied())
    }

    /// An order in which each tile has at most five neighbours before it. There is one, since
    /// any map has a country with at most five neighbours, which can be left till last.
    pub fn sparse_order(&self) -> Vec<u32> {
        let mut degrees: Vec<usize> = self.tiles().map(|it| self.neighbors(it).count()).collect();
        // Tiles wait by their degree. One whose degree falls is added again.
        let mut waiting = vec![Vec::new(); degrees.iter().max().map_or(0, |most| most + 1)];
        self.tiles().for_each(|tile| waiting[degrees[tile as usize]].push(tile));
        let (mut order, mut is_taken) = (Vec::new(), vec![false; degrees.len()]);
        while order.len() < degrees.len()
            && let Some(tile) = waiting.iter_mut().find_map(Vec::pop)
        {
            if std::mem::replace(&mut is_taken[tile as usize], true) {
                continue;
            }
            order.push(tile);
            for next in self.neighbors(tile).filter(|&next| !is_taken[next as usize]) {
                degrees[next as usize] -= 1;
                waiting[degrees[next as usize]].push(next);
            }
        }
        order.reverse();
        order
    }

    #[inline]
    fn owner(&self, cell: Cell) -> Option<u32> {
        self.grid.window().contains(cell).then(|| self.grid.owner(cell))?
    }
}

#[inline]
fn around_ell(Ell { origin, missing }: Ell) -> [Cell; 7] {
    // Steps from the elbow, towards the missing corner.
    const AROUND: [(i32, i32); 7] = [(-1, 0), (-1, 1), (0, -1), (1, -1), (0, 2), (2, 0), (1, 1)];
    let step = |start: u32, flipped: u32, by: i32| -> u32 {
        start.wrapping_add_signed(if flipped == 1 { by } else { 1 - by })
    };
    AROUND.map(|(down, right)| {
        Cell::new(step(origin.row, missing.down(), down), step(origin.col, missing.right(), right))
    })
}
