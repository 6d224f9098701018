//! The divide-and-conquer tiling in closed form: any tile in constant time, with no grid.
//!
//! A tile is found by the grid point at the centre of its 2 × 2 box. The call on a sub-board of
//! side 2^(t+1) lays its tile at the centre, whose coordinates are both odd multiples of 2^t.

use crate::board::{Cell, Corner, Shape, Window};
use crate::piece::Ell;

/// The shapes of the recursive tiling of one board, apart from their numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Recursion {
    pub order: u32,
    pub hole: Cell,
    /// Whether the board lacks its top-right quadrant. The hole is then a corner of that quadrant,
    /// so that the first tile lies in the other three.
    pub is_notched: bool,
}

/// One call of the recursion.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Call {
    /// The top-left cell of the sub-board.
    pub origin: Cell,
    /// The sub-board's side is 2^order.
    pub order: u32,
}

/// The number of tiles on a board of side 2^`order`.
pub(crate) fn tiles_of_order(order: u32) -> u64 {
    ((1 << (2 * order)) - 1) / 3
}

impl Call {
    /// The call that lays the tile whose box starts at `origin`.
    #[inline]
    pub fn laying(origin: Cell) -> Self {
        let (row, col) = (origin.row + 1, origin.col + 1);
        let half = 1 << row.trailing_zeros();
        Self { origin: Cell::new(row - half, col - half), order: row.trailing_zeros() + 1 }
    }

    pub fn side(self) -> u32 {
        1 << self.order
    }

    pub fn window(self) -> Window {
        Window { row: self.origin.row, col: self.origin.col, rows: self.side(), cols: self.side() }
    }

    /// The call on one quadrant; the order must be at least 1.
    pub fn quadrant(self, corner: Corner) -> Self {
        let (Cell { row, col }, half) = (self.origin, self.side() / 2);
        let origin = Cell::new(row + corner.down() * half, col + corner.right() * half);
        Self { origin, order: self.order - 1 }
    }

    /// The call on the sub-board of side 2^`order` that holds this one.
    #[inline]
    pub fn ancestor(self, order: u32) -> Self {
        let Cell { row, col } = self.origin;
        Self { origin: Cell::new(row >> order << order, col >> order << order), order }
    }

    /// Which quadrant of its caller's sub-board this one is.
    #[inline]
    pub fn corner(self) -> Corner {
        Corner::from_bits(self.origin.row >> self.order, self.origin.col >> self.order)
    }
}

impl Recursion {
    /// The recursion on `board`, if it is a 2^k × 2^k board with a hole, or a big L of that side
    /// with none.
    pub fn of(board: &Shape) -> Option<Self> {
        let side = board.rows();
        if board.is_big_l() && side.is_power_of_two() && board.holes().is_empty() {
            let hole = Cell::new(0, side - 1);
            return Some(Self { order: side.ilog2(), hole, is_notched: true });
        }
        Some(Self { order: board.order()?, hole: board.hole()?, is_notched: false })
    }

    pub fn tile_count(self) -> u64 {
        self.tiles_in(self.root())
    }

    /// How many tiles `call` and the calls under it lay.
    pub fn tiles_in(self, call: Call) -> u64 {
        match self.notch() {
            Some(notch) if call == self.root() => {
                tiles_of_order(self.order) - tiles_of_order(notch.order)
            }
            Some(notch) if notch.window().contains(call.origin) => 0,
            _ => tiles_of_order(call.order),
        }
    }

    /// The quadrant that the board lacks.
    #[inline]
    pub fn notch(self) -> Option<Call> {
        self.is_notched.then(|| self.root().quadrant(Corner::TopRight))
    }

    pub fn root(self) -> Call {
        Call { origin: Cell::new(0, 0), order: self.order }
    }

    /// The calls from the root down to `call`.
    pub fn stack(self, call: Call) -> Vec<Call> {
        (call.order..=self.order).rev().map(|order| call.ancestor(order)).collect()
    }

    pub fn level(self, call: Call) -> u32 {
        self.order - call.order + 1
    }

    /// The quadrant of `call` that holds its real or stand-in hole; its order must be at least 1.
    #[inline]
    pub fn missing(self, call: Call) -> Corner {
        let Cell { row, col } = call.origin;
        let apart = ((row ^ self.hole.row) | (col ^ self.hole.col)) >> call.order;
        if apart == 0 {
            let shift = call.order - 1;
            return Corner::from_bits(self.hole.row >> shift, self.hole.col >> shift);
        }
        // A stand-in hole is handed down while the path keeps to one diagonal, so it points at
        // the centre of the highest ancestor that is reached along this diagonal.
        let (row, col) = (row >> call.order, col >> call.order);
        let diagonals = row ^ col;
        let changes = diagonals ^ (diagonals & 1).wrapping_neg();
        let height = (changes.trailing_zeros() - 1).min(apart.ilog2());
        Corner::from_bits(row >> height, col >> height).opposite()
    }

    /// The real or stand-in hole of `call`.
    pub fn hole_of(self, call: Call) -> Cell {
        if call.window().contains(self.hole) {
            return self.hole;
        }
        if call.order == 0 {
            return call.origin;
        }
        let (corner, last) = (self.missing(call), call.side() - 1);
        Cell::new(call.origin.row + corner.down() * last, call.origin.col + corner.right() * last)
    }

    /// The tile that `call` lays; its order must be at least 1.
    #[inline]
    pub fn laid_by(self, call: Call) -> Ell {
        let offset = call.side() / 2 - 1;
        let origin = Cell::new(call.origin.row + offset, call.origin.col + offset);
        Ell { origin, missing: self.missing(call) }
    }

    /// The tile over `cell`; `None` for the hole.
    #[inline]
    pub fn covering(self, cell: Cell) -> Option<Ell> {
        if cell == self.hole {
            return None;
        }
        let block = Call { origin: Cell::new(cell.row & !1, cell.col & !1), order: 1 };
        let smallest = self.laid_by(block);
        if smallest.missing != Corner::from_bits(cell.row, cell.col) {
            return Some(smallest);
        }
        // The cell is its block's stand-in hole, so its tile is centred on the block's corner.
        let origin = Cell::new(((cell.row + 1) & !1) - 1, ((cell.col + 1) & !1) - 1);
        Some(self.laid_by(Call::laying(origin)))
    }

    /// The tiles whose box has its top row at `row` and meets the columns of `window`.
    pub fn in_row(self, row: u32, window: Window) -> impl Iterator<Item = Ell> {
        let order = (row + 1).trailing_zeros() + 1;
        let (side, half) = (1_u64 << order, 1_u64 << (order - 1));
        let first = u64::from(window.col).saturating_sub(half).div_ceil(side);
        let end = if order > self.order { 0 } else { (u64::from(window.end_col()) + half) / side };
        let end = match self.notch() {
            Some(notch) if row + 1 < notch.side() => end.min(u64::from(notch.side()) / side),
            _ => end,
        };
        let top = row + 1 - half as u32;
        (first..end).map(move |index| {
            self.laid_by(Call { origin: Cell::new(top, (index * side) as u32), order })
        })
    }
}
