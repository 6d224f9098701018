//! The pieces that are still to be laid.

use crate::piece::Pieces;

/// The uncounted pieces may use only the area that the counted ones leave. So a search need only
/// keep within the stock: once all cells are covered, every counted copy has been laid.
#[derive(Debug, Clone)]
pub(super) struct Stock {
    /// For each piece, how many copies are left; `None` for any number.
    pub copies: Vec<Option<u32>>,
    pub sizes: Vec<u32>,
    /// The area that is left for uncounted pieces.
    pub spare: u64,
}

impl Stock {
    /// `copies` of `pieces`, for `area` cells.
    pub fn new(pieces: &Pieces, copies: Vec<Option<u32>>, area: u64) -> Self {
        let sizes = pieces.list().iter().map(|piece| pieces.size_of(piece) as u32).collect();
        let stock = Self { copies, sizes, spare: 0 };
        Self { spare: area.saturating_sub(stock.counted_area()), ..stock }
    }

    pub fn counted_area(&self) -> u64 {
        let area = |(copies, &size): (&Option<u32>, &u32)| {
            u64::from(copies.unwrap_or(0)) * u64::from(size)
        };
        self.copies.iter().zip(&self.sizes).map(area).sum()
    }

    /// The pieces of which a tiling may have a copy.
    pub fn pieces(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.copies.len()).filter(|&piece| self.copies[piece] != Some(0))
    }

    /// The sizes, ascending, of those [`Self::pieces`] whose numbers of copies `wanted` picks.
    pub fn sizes_where(&self, wanted: fn(&Option<u32>) -> bool) -> Vec<u32> {
        let pieces = self.pieces().filter(|&piece| wanted(&self.copies[piece]));
        let mut sizes: Vec<u32> = pieces.map(|piece| self.sizes[piece]).collect();
        sizes.sort_unstable();
        sizes.dedup();
        sizes
    }

    #[inline]
    pub fn has(&self, piece: usize) -> bool {
        self.copies[piece].map_or(self.spare >= self.sizes[piece].into(), |copies| copies > 0)
    }

    #[inline]
    pub fn take(&mut self, piece: usize) {
        match &mut self.copies[piece] {
            Some(copies) => *copies -= 1,
            None => self.spare -= u64::from(self.sizes[piece]),
        }
    }

    #[inline]
    pub fn put_back(&mut self, piece: usize) {
        match &mut self.copies[piece] {
            Some(copies) => *copies += 1,
            None => self.spare += u64::from(self.sizes[piece]),
        }
    }
}
