//! A board, its pieces, and the questions that can be asked of them.

use std::sync::Arc;

use super::count::{self, BUDGET};
use super::find;
use super::list::{Choice, Lister, Listing};
use super::rectangle;
use super::refusal::Task;
use super::region::Region;
use super::steps::{Outcome, Shortage, Steps};
use super::stock::Stock;
use super::symmetry::Symmetry;
use super::why::{self, Argument};
use super::{Count, TypedTile};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::board::{Cell, MAX_STORED_CELLS, Naming, Rectangle, Shape};
use crate::piece::{Forms, Pieces, Placement};
use crate::tiling::TileGrid;

/// A quick search gets the steps of a full one, divided by this.
const QUICK_SHARE: u64 = 16;

/// The most cells of a board that is searched before a count or a list is refused, or whose
/// symmetries are sought to save a search. Larger ones would only be delayed by it.
pub(super) const MAX_EXAMINED_CELLS: u64 = 1 << 16;

/// A board to be tiled. Cloning is cheap.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Puzzle {
    pub shape: Shape,
    pub pieces: Pieces,
    /// Every tiling has these tiles. They use up counted copies of pieces of their shapes.
    pub laid: Arc<[TypedTile]>,
    /// How many times the usual steps a search, a count or a list may take; at least 1.
    pub effort: u32,
}

impl Puzzle {
    pub fn new(shape: Shape, pieces: Pieces) -> Self {
        Self { shape, pieces, laid: Arc::new([]), effort: 1 }
    }

    /// Whether there is a tiling; an error of kind `Undecided` if the search runs out of steps.
    pub fn has_tiling(&self, monitor: &Monitor) -> Result<bool> {
        if let Some(board) = self.classic() {
            return Ok(rectangle::has_tiling(board));
        }
        Ok(self.search(monitor)?.is_some())
    }

    /// The tiles that a search adds to the typed ones, or `None` if there is no tiling. They take
    /// less memory than the grid that [`Self::with_tiles`] makes of them.
    pub fn search(&self, monitor: &Monitor) -> Result<Option<Vec<Placement>>> {
        self.region()?.map_or(Ok(None), |region| self.find(&region, monitor))
    }

    /// The typed tiles together with `tiles`, over a table that grew from that of the pieces.
    pub fn with_tiles(&self, tiles: &[Placement]) -> TileGrid {
        self.grid(&self.typed(), tiles)
    }

    /// Like [`Self::has_tiling`], with a small share of the steps, and `None` if they run out.
    pub fn has_tiling_quickly(&self, monitor: &Monitor) -> Result<Option<bool>> {
        let Ok(region) = self.region()? else { return Ok(Some(false)) };
        Ok(match find::find(&region, self.steps(find::budget(&region)) / QUICK_SHARE, monitor)? {
            Outcome::Unknown => None,
            outcome => Some(outcome != Outcome::Impossible),
        })
    }

    /// The tiling that is quickest to find, or an error of kind `NoTiling` or `Undecided`.
    pub fn first(&self, naming: Naming, monitor: &Monitor) -> Result<TileGrid> {
        if let Some(board) = self.classic() {
            rectangle::require_tiling(board, naming)?;
            return rectangle::tile(board);
        }
        let region = self.region()?.map_err(|argument| self.no_tiling(&argument, naming))?;
        let Some(tiles) = self.find(&region, monitor)? else {
            return Err(self.explained(&region, naming, monitor));
        };
        Ok(self.with_tiles(&tiles))
    }

    /// The simplest argument that there is no tiling; `None` if there is one.
    pub fn why(&self, monitor: &Monitor) -> Result<Option<Argument>> {
        if self.classic().is_some_and(rectangle::has_tiling) {
            return Ok(None);
        }
        match self.region()? {
            Err(argument) => Ok(Some(argument)),
            Ok(region) if self.find(&region, monitor)?.is_some() => Ok(None),
            Ok(region) => Ok(Some(why::argue(&region, monitor)?.unwrap_or(Argument::Exhaustive))),
        }
    }

    /// How many tilings there are; if `distinct`, up to the symmetries of the board.
    pub fn count(&self, distinct: bool, monitor: &Monitor) -> Result<Count> {
        if self.classic().is_some_and(|board| !rectangle::has_tiling(board)) {
            return Ok(Count::ZERO);
        }
        let region =
            self.region_within(self.too_hard(Task::Count { distinct }, Shortage::Memory))?;
        let Some(region) = region.ok().filter(|region| !why::is_plainly_impossible(region)) else {
            return Ok(Count::ZERO);
        };
        let symmetries = self.symmetries(&region, distinct);
        match count::count(&region, &symmetries, self.steps(BUDGET), monitor)? {
            Ok(count) => Ok(count),
            Err(_) if self.is_refuted(monitor)? => Ok(Count::ZERO),
            Err(shortage) => Err(self.too_hard(Task::Count { distinct }, shortage)),
        }
    }

    /// The chosen tilings. The outer error is about the board, and of kind `NoTiling` if there are
    /// none at all. The inner one is about `choice`, which asks for too many of them.
    pub fn list(
        &self,
        choice: &Choice,
        distinct: bool,
        naming: Naming,
        monitor: &Monitor,
    ) -> Result<Result<Vec<TileGrid>>> {
        self.classic().map_or(Ok(()), |board| rectangle::require_tiling(board, naming))?;
        let region = self.region_within(self.too_hard(Task::List, Shortage::Memory))?;
        let region = region.map_err(|argument| self.no_tiling(&argument, naming))?;
        if why::is_plainly_impossible(&region) {
            return Err(self.explained(&region, naming, monitor));
        }
        let choice = match choice.within(MAX_STORED_CELLS / self.shape.window().area()) {
            Ok(choice) => choice,
            Err(error) => return Ok(Err(error)),
        };
        let symmetries = &self.symmetries(&region, distinct);
        let list = |budget| {
            Lister { region: &region, symmetries, steps: Steps::new(budget, monitor) }.list(&choice)
        };
        // The steps decide which table a seed draws from, so the usual ones are tried first.
        let listing = match list(BUDGET)? {
            Listing::TooHard(_) | Listing::TooFar if self.effort > 1 => list(self.steps(BUDGET))?,
            listing => listing,
        };
        match listing {
            Listing::Tilings(tilings) => {
                let typed = self.typed();
                Ok(Ok(tilings.iter().map(|it| self.grid(&typed, &region.placements(it))).collect()))
            }
            Listing::TooFew(count) if count == Count::ZERO => {
                Err(self.explained(&region, naming, monitor))
            }
            Listing::TooFew(count) => Ok(Err(self.too_few(&count, &choice, distinct, naming))),
            Listing::TooMany { count, most } => Ok(Err(self.too_many(count, most, naming))),
            Listing::TooFar => Ok(Err(self.too_far(naming))),
            Listing::TooDense => Ok(Err(self.too_dense(naming))),
            Listing::TooHard(_) if self.is_refuted(monitor)? => {
                Err(self.explained(&region, naming, monitor))
            }
            Listing::TooHard(shortage) => Err(self.too_hard(Task::List, shortage)),
        }
    }

    /// The board, if it is a rectangle of Ls with one hole at most, which theorems settle at once.
    pub fn classic(&self) -> Option<Rectangle> {
        self.shape.classic().filter(|_| self.pieces.is_plain_l() && self.laid.is_empty())
    }

    fn typed(&self) -> (Forms, Vec<Placement>) {
        let mut forms = self.pieces.forms().clone();
        let typed = self.laid.iter().map(|tile| forms.place(tile.cells.iter().copied())).collect();
        (forms, typed)
    }

    fn grid(&self, (forms, typed): &(Forms, Vec<Placement>), tiles: &[Placement]) -> TileGrid {
        let tiles = tiles.iter().chain(typed).copied();
        TileGrid::new(self.shape.rows(), self.shape.cols(), forms.clone(), tiles)
    }

    /// What the typed tiles leave, or else an argument that needs no look at the cells.
    pub(super) fn region(&self) -> Result<Result<Region, Argument>> {
        if self.pieces.is_any() {
            bail!(InvalidOption, "{--pieces=any} only reads tilings, and cannot make them";
                hint: "name the pieces, as in {--pieces=L,domino}");
        }
        for (piece, typed) in self.typed_copies().into_iter().enumerate() {
            if self.pieces.list()[piece].copies.is_some_and(|copies| copies < typed) {
                return Ok(Err(Argument::Surplus { piece, typed: typed.into() }));
            }
        }
        if let Some(argument) = why::wrong_area(self.area_left(), &self.stock()) {
            return Ok(Err(argument));
        }
        self.shape.require_storable()?;
        Ok(Ok(self.cells_to_cover()))
    }

    /// What the holes and the typed tiles leave.
    pub(super) fn cells_to_cover(&self) -> Region {
        let is_present = |cell: Cell| self.shape.contains(cell);
        let mut region =
            Region::new(self.shape.window(), &self.pieces, self.copies_left(), is_present);
        let covered = self.laid.iter().flat_map(|tile| &tile.cells);
        region.close(self.shape.holes().iter().chain(covered).copied());
        region
    }

    /// For each piece, how many of the typed tiles have its shape.
    pub fn typed_copies(&self) -> Vec<u32> {
        let mut copies = vec![0; self.pieces.list().len()];
        let pieces = self.typed().1.into_iter().filter_map(|it| self.pieces.piece_of(it.form));
        pieces.for_each(|piece| copies[piece] += 1);
        copies
    }

    /// For each piece, the copies that the typed tiles leave; `None` for any number.
    fn copies_left(&self) -> Vec<Option<u32>> {
        let pieces = self.pieces.list().iter().zip(self.typed_copies());
        pieces.map(|(piece, typed)| Some(piece.copies?.saturating_sub(typed))).collect()
    }

    /// What the typed tiles leave of the pieces.
    pub(super) fn stock(&self) -> Stock {
        Stock::new(&self.pieces, self.copies_left(), self.area_left())
    }

    /// The pieces of which `argument` speaks when it says "each tile".
    pub fn pieces_in(&self, argument: &Argument) -> Vec<usize> {
        let stock = self.stock();
        let is_meant = |piece: &usize| match argument {
            Argument::Coloring(_) => stock.spare > 0 || stock.copies[*piece].is_some(),
            Argument::Imbalance(imbalance) => !imbalance.pieces.contains(piece),
            _ => true,
        };
        stock.pieces().filter(is_meant).collect()
    }

    /// How many cells the holes and the typed tiles leave.
    pub fn area_left(&self) -> u64 {
        self.shape.open_count() - self.laid.iter().map(|it| it.cells.len() as u64).sum::<u64>()
    }

    /// Like [`Self::region`], with another error for a board that is too large to hold.
    fn region_within(&self, too_large: Error) -> Result<Result<Region, Argument>> {
        self.region()
            .map_err(|error| if error.kind() == too_large.kind() { too_large } else { error })
    }

    fn find(&self, region: &Region, monitor: &Monitor) -> Result<Option<Vec<Placement>>> {
        let budget = self.steps(find::budget(region));
        match find::find(region, budget, monitor)? {
            Outcome::Found(tiles) => Ok(Some(tiles)),
            Outcome::Impossible => Ok(None),
            Outcome::Unknown => Err(self.undecided(budget)),
        }
    }

    fn steps(&self, usual: u64) -> u64 {
        usual.saturating_mul(self.effort.into())
    }

    /// Whether a quick search shows that there is no tiling, before a count or a list is refused.
    fn is_refuted(&self, monitor: &Monitor) -> Result<bool> {
        let is_small = self.shape.open_count() <= MAX_EXAMINED_CELLS;
        Ok(is_small && self.has_tiling_quickly(&monitor.between(1.0, 1.0))? == Some(false))
    }

    /// The error for a region that is known to have no tiling.
    fn explained(&self, region: &Region, naming: Naming, monitor: &Monitor) -> Error {
        match why::argue(region, monitor) {
            Ok(argument) => self.no_tiling(&argument.unwrap_or(Argument::Exhaustive), naming),
            Err(error) => error,
        }
    }

    fn symmetries<'a>(&self, region: &'a Region, distinct: bool) -> Vec<Symmetry<'a>> {
        if distinct { Symmetry::all(region, &self.laid) } else { Vec::new() }
    }
}
