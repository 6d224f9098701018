//! A board, its pieces, and the questions that can be asked of them.

use std::sync::Arc;

use super::count::{self, BUDGET};
use super::find;
use super::list::{Choice, Lister, Listing};
use super::rectangle;
use super::region::Region;
use super::steps::{Outcome, Steps};
use super::stock::Stock;
use super::symmetry::Symmetry;
use super::why::{self, Argument};
use super::{Count, TypedTile};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::board::{Cell, MAX_STORED_CELLS, Naming, Rectangle, Shape};
use crate::piece::{Forms, Pieces, Placement};
use crate::tiling::TileGrid;

/// A board to be tiled. Cloning is cheap.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Puzzle {
    pub shape: Shape,
    pub pieces: Pieces,
    /// Every tiling has these tiles. They use up counted copies of pieces of their shapes.
    pub laid: Arc<[TypedTile]>,
}

impl Puzzle {
    pub fn new(shape: Shape, pieces: Pieces) -> Self {
        Self { shape, pieces, laid: Arc::new([]) }
    }

    /// The typed tiles alone, over a table that grew from that of the pieces.
    pub fn as_typed(&self) -> TileGrid {
        let (forms, typed) = self.typed();
        TileGrid::new(self.shape.rows(), self.shape.cols(), forms, typed)
    }

    /// Whether there is a tiling; an error of kind `Undecided` if the search runs out of steps.
    pub fn has_tiling(&self, monitor: &Monitor) -> Result<bool> {
        if let Some(board) = self.classic() {
            return Ok(rectangle::has_tiling(board));
        }
        self.region()?.map_or(Ok(false), |region| Ok(self.find(&region, monitor)?.is_some()))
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
        Ok(self.grid(&self.typed(), tiles))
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
        let region = self.region_within(self.too_hard(false))?;
        let Some(region) = region.ok().filter(|region| !why::is_plainly_impossible(region)) else {
            return Ok(Count::ZERO);
        };
        match count::count(&region, &self.symmetries(&region, distinct), monitor)? {
            Some(count) => Ok(count),
            None if last_resort(&region, monitor)?.is_some() => Ok(Count::ZERO),
            None => Err(self.too_hard(false)),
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
        let region = self.region_within(self.too_hard(true))?;
        let region = region.map_err(|argument| self.no_tiling(&argument, naming))?;
        if why::is_plainly_impossible(&region) {
            return Err(self.explained(&region, naming, monitor));
        }
        let choice = match choice.within(MAX_STORED_CELLS / self.shape.window().area()) {
            Ok(choice) => choice,
            Err(error) => return Ok(Err(error)),
        };
        let (symmetries, steps) = (self.symmetries(&region, distinct), Steps::new(BUDGET, monitor));
        match (Lister { region: &region, symmetries: &symmetries, steps }).list(&choice)? {
            Listing::Tilings(tilings) => {
                let typed = self.typed();
                Ok(Ok(tilings.iter().map(|it| self.grid(&typed, region.placements(it))).collect()))
            }
            Listing::TooFew(count) if count == Count::ZERO => {
                Err(self.explained(&region, naming, monitor))
            }
            Listing::TooFew(count) => Ok(Err(self.too_few(&count, &choice, distinct, naming))),
            Listing::TooMany { count, most } => Ok(Err(self.too_many(count, most, naming))),
            Listing::TooHard => Err(match last_resort(&region, monitor)? {
                Some(argument) => self.no_tiling(&argument, naming),
                None => self.too_hard(true),
            }),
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

    fn grid(&self, (forms, typed): &(Forms, Vec<Placement>), tiles: Vec<Placement>) -> TileGrid {
        let tiles = tiles.into_iter().chain(typed.iter().copied());
        TileGrid::new(self.shape.rows(), self.shape.cols(), forms.clone(), tiles)
    }

    /// What the typed tiles leave, or else an argument that needs no look at the cells.
    pub(super) fn region(&self) -> Result<Result<Region, Argument>> {
        if self.pieces.is_any() {
            bail!(InvalidOption, "{--pieces=any} only reads tilings, and cannot make them";
                hint: "name the pieces, as in {--pieces=L,domino}");
        }
        let (forms, typed) = self.typed();
        let mut copies: Vec<Option<u32>> = self.pieces.list().iter().map(|it| it.copies).collect();
        for (piece, copies) in copies.iter_mut().enumerate() {
            let Some(copies) = copies else { continue };
            let used =
                typed.iter().filter(|it| self.pieces.piece_of(it.form) == Some(piece)).count();
            match copies.checked_sub(used as u32) {
                Some(left) => *copies = left,
                None => return Ok(Err(Argument::Surplus { piece, typed: used as u64 })),
            }
        }
        let covered = typed.iter().flat_map(|&tile| forms.cells(tile));
        let area = self.shape.open_count() - covered.clone().count() as u64;
        if let Some(argument) =
            why::wrong_area(area, &Stock::new(&self.pieces, copies.clone(), area))
        {
            return Ok(Err(argument));
        }
        self.shape.require_storable()?;
        let is_present = |cell: Cell| self.shape.contains(cell);
        let mut region = Region::new(self.shape.window(), &self.pieces, copies, is_present);
        region.close(self.shape.holes().iter().copied().chain(covered));
        Ok(Ok(region))
    }

    /// Like [`Self::region`], with another error for a board that is too large to hold.
    fn region_within(&self, too_large: Error) -> Result<Result<Region, Argument>> {
        self.region()
            .map_err(|error| if error.kind() == too_large.kind() { too_large } else { error })
    }

    fn find(&self, region: &Region, monitor: &Monitor) -> Result<Option<Vec<Placement>>> {
        match find::find(region, monitor)? {
            Outcome::Found(tiles) => Ok(Some(tiles)),
            Outcome::Impossible => Ok(None),
            Outcome::Unknown => Err(self.undecided(find::budget(region))),
        }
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

/// Before a count or a list is refused, looks for a proof that the region has no tiling at all.
/// Large regions are skipped, so that the refusal stays quick.
fn last_resort(region: &Region, monitor: &Monitor) -> Result<Option<Argument>> {
    if region.area <= 1 << 16 { why::argue(region, monitor) } else { Ok(None) }
}
