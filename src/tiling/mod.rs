//! Tilings: solved by the recursion, built for a rectangle, or read from a printout.

mod coloring;
mod grid;
mod labels;
mod numbering;
pub(crate) mod rectangle;
mod recursion;
mod tile;

use std::borrow::Cow;
use std::sync::Arc;

pub(crate) use self::grid::{MAX_STORED_CELLS, TileGrid};
pub(crate) use self::labels::LabelList;
pub(crate) use self::numbering::{MAX_FIRST_TILE, Numbering, Scheme};
pub(crate) use self::recursion::{Call, Recursion, tiles_of_order};
pub(crate) use self::tile::Placement;
pub use self::tile::Tile;
use crate::board::{Board, Cell, Naming, Region};
use crate::error::Result;

/// A board covered with L-trominoes. Cloning is cheap.
///
/// ```
/// use tromino::{Board, Cell, Tiling};
///
/// let tiling = Tiling::solve(Board::new(3, Cell::new(0, 1))?)?;
/// assert_eq!(tiling.tiles().count(), 21);
/// assert_eq!(tiling.tile_at(Cell::new(4, 4)).map(|tile| tile.number()), Some(1));
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Tiling {
    board: Board,
    numbering: Numbering,
    /// Present whenever the shapes are those of the recursion, however they were got.
    recursion: Option<Recursion>,
    /// Absent only when the recursion gives the numbers too.
    grid: Option<Arc<TileGrid>>,
    labels: Option<Arc<LabelList>>,
}

impl Tiling {
    /// Tiles `board`: by the recursion if it is 2^k × 2^k, otherwise block by block.
    ///
    /// A board with no tiling gives [`ErrorKind::NoTiling`](crate::ErrorKind) and the reason.
    pub fn solve(board: Board) -> Result<Self> {
        Self::solve_with(board, Numbering::default(), Naming::default())
    }

    pub(crate) fn solve_with(board: Board, numbering: Numbering, naming: Naming) -> Result<Self> {
        let recursion = Recursion::of(board);
        let mut grid = None;
        if recursion.is_none() {
            rectangle::require_tiling(board, naming)?;
            grid = Some(Arc::new(rectangle::tile(board)?));
        }
        Ok(Self { board, numbering, recursion, grid, labels: None })
    }

    /// Tiles that were read, with a label for each in the order of `grid`.
    pub(crate) fn imported(board: Board, grid: TileGrid, labels: LabelList) -> Self {
        let recursion = Recursion::of(board).filter(|recursion| {
            u64::from(grid.tile_count()) == tiles_of_order(recursion.order)
                && (0..grid.tile_count())
                    .map(|index| grid.placement(index))
                    .all(|placement| recursion.covering(placement.elbow()) == Some(placement))
        });
        let (grid, labels) = (Some(Arc::new(grid)), Some(Arc::new(labels)));
        Self { board, numbering: Numbering::default(), recursion, grid, labels }
    }

    /// No tiles at all, for figures of a board that need have no tiling.
    pub(crate) fn blank(board: Board) -> Self {
        Self { board, numbering: Numbering::default(), recursion: None, grid: None, labels: None }
    }

    /// The board that is covered.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The number of tiles.
    pub fn tile_count(&self) -> u64 {
        match &self.grid {
            Some(grid) => grid.tile_count().into(),
            None => self.board.region().area() / 3,
        }
    }

    /// Whether the shapes are those of the divide-and-conquer tiling, whatever their labels.
    pub fn is_recursive(&self) -> bool {
        self.recursion.is_some()
    }

    /// The tiles, made as they are asked for, in the reading order of their first cells.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + '_ {
        let region = self.board.region();
        let stored = self.grid.iter().flat_map(move |grid| {
            (0..grid.tile_count()).map(move |index| self.stored_tile(grid, index))
        });
        let solved = self.recursion.filter(|_| self.grid.is_none()).into_iter();
        stored.chain(solved.flat_map(move |recursion| {
            (0..region.rows)
                .flat_map(move |row| recursion.in_row(row, region))
                .map(move |placement| self.solved_tile(recursion, placement))
        }))
    }

    /// The tile over `cell`, in constant time; `None` for the hole and off the board.
    #[inline]
    pub fn tile_at(&self, cell: Cell) -> Option<Tile> {
        if !self.board.region().contains(cell) {
            return None;
        }
        match (&self.grid, self.recursion) {
            (Some(grid), _) => Some(self.stored_tile(grid, grid.owner(cell)?)),
            (None, recursion) => Some(self.solved_tile(recursion?, recursion?.covering(cell)?)),
        }
    }

    /// What `tile` is called: its label in the grid that was read, or else its number.
    pub fn label(&self, tile: &Tile) -> Cow<'_, str> {
        match (&self.labels, self.index_of(tile)) {
            (Some(labels), Some(index)) => labels.get(index).into(),
            _ => tile.number.to_string().into(),
        }
    }

    pub(crate) fn recursion(&self) -> Option<Recursion> {
        self.recursion
    }

    pub(crate) fn numbering(&self) -> Numbering {
        self.numbering
    }

    /// The labels of an imported grid; `None` when tiles go by their numbers.
    pub(crate) fn own_labels(&self) -> Option<&LabelList> {
        self.labels.as_deref()
    }

    /// The same shapes under other conventions. Labels that were read stay as they are.
    pub(crate) fn with_numbering(self, numbering: Numbering) -> Self {
        let own = Numbering { visit: numbering.visit, ..Numbering::default() };
        Self { numbering: if self.labels.is_some() { own } else { numbering }, ..self }
    }

    /// Visits each tile whose box meets `region`, in the reading order of the boxes.
    pub(crate) fn for_each_in(&self, region: Region, mut visit: impl FnMut(Tile)) {
        for row in region.row.saturating_sub(1)..region.end_row() {
            match (&self.grid, self.recursion) {
                (Some(grid), _) => {
                    for col in region.col.saturating_sub(1)..region.end_col().min(grid.cols() - 1) {
                        // Every L has one of the two top cells of its box.
                        let origin = Cell::new(row, col);
                        let mut owners = [origin, Cell::new(row, col + 1)]
                            .into_iter()
                            .filter_map(|cell| grid.owner(cell));
                        if let Some(index) = owners.find(|&at| grid.placement(at).origin == origin)
                        {
                            visit(self.stored_tile(grid, index));
                        }
                    }
                }
                (None, Some(recursion)) => recursion
                    .in_row(row, region)
                    .for_each(|placement| visit(self.solved_tile(recursion, placement))),
                (None, None) => {}
            }
        }
    }

    /// An index that no tile across an edge of `tile` has.
    #[inline]
    pub(crate) fn neighbor_color(&self, tile: &Tile) -> u8 {
        match (&self.grid, self.recursion) {
            (Some(grid), None) => grid.colors()[(tile.number - self.numbering.first) as usize],
            _ => coloring::recursive_color(tile.placement),
        }
    }

    /// One more than the highest [`Self::neighbor_color`].
    pub(crate) fn neighbor_color_count(&self) -> usize {
        match (&self.grid, self.recursion) {
            (Some(grid), None) => grid.colors().iter().max().map_or(1, |&top| usize::from(top) + 1),
            _ => 3,
        }
    }

    /// How many tiles come before `tile`: by number, or by call if a recursion was read.
    #[inline]
    pub(crate) fn position(&self, tile: &Tile) -> u64 {
        match (&self.grid, self.recursion) {
            (Some(_), Some(recursion)) => {
                self.numbering.rank(Scheme::Preorder, recursion, Call::of(tile.placement))
            }
            _ => tile.number - self.numbering.first,
        }
    }

    /// The tile at `position`, if there are so many.
    pub(crate) fn placement_at(&self, position: u64) -> Option<Placement> {
        if position >= self.tile_count() {
            return None;
        }
        let Some(recursion) = self.recursion else {
            return Some(self.grid.as_ref()?.placement(position as u32));
        };
        Some(recursion.laid_by(self.numbering.call_at(self.numbering.scheme, recursion, position)))
    }

    fn index_of(&self, tile: &Tile) -> Option<u32> {
        let index = tile.number.checked_sub(self.numbering.first)?;
        (index < self.tile_count()).then_some(index as u32)
    }

    #[inline]
    fn solved_tile(&self, recursion: Recursion, placement: Placement) -> Tile {
        let call = Call::of(placement);
        let number = self.numbering.number(recursion, call);
        Tile { placement, number, level: Some(recursion.level(call)) }
    }

    #[inline]
    fn stored_tile(&self, grid: &TileGrid, index: u32) -> Tile {
        let placement = grid.placement(index);
        let level = self.recursion.map(|recursion| recursion.level(Call::of(placement)));
        Tile { placement, number: self.numbering.first + u64::from(index), level }
    }
}

#[cfg(test)]
mod tests;
