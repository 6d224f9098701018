//! Arguments that a board has no tiling, as plain data from which a sentence or a figure is made.

mod area;
mod coloring;
mod forced;
mod sentence;

pub(crate) use self::area::Misfit;
pub(super) use self::area::of_whole as wrong_area;
pub(crate) use self::coloring::{Claim, Coloring};
pub(crate) use self::forced::{Case, DeadEnd};
pub(crate) use self::sentence::{Audience, Narrator};
use super::find::Matching;
use super::region::Region;
use super::steps::Steps;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::Cell;

/// The steps for seeking forced tiles: in the middle of a search, and for an explanation.
const QUICK_ALLOWANCE: u64 = 1 << 20;
const FULL_ALLOWANCE: u64 = 1 << 26;

/// The kinds come from the simplest to the hardest. Each speaks only of the cells that typed tiles
/// leave, and of the copies that they leave.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Argument {
    /// More tiles of the shape of a piece are typed than it has copies.
    Surplus {
        piece: usize,
        typed: u64,
    },
    /// The pieces cannot add up to the `area`. The counted ones take `counted` of it, and the
    /// uncounted ones have these `sizes`.
    Area {
        area: u64,
        counted: u64,
        sizes: Vec<u32>,
    },
    /// No tile fits over this cell.
    Unreachable(Cell),
    /// A part is cut off from the rest, and its area does not suit the tiles.
    Part(Misfit),
    Coloring(Coloring),
    /// Cells, of which no two touch, that have fewer neighbours than they need for their dominoes.
    Crowd {
        cells: Vec<Cell>,
        neighbors: Vec<Cell>,
    },
    /// From one to four cases, which leave out no way to go on.
    Forced(Vec<Case>),
    /// A complete search found no tiling.
    Exhaustive,
}

/// Whether the area or a colouring rules out a tiling, which one pass over the cells tells.
pub(super) fn is_plainly_impossible(region: &Region) -> bool {
    wrong_area(region.area.into(), &region.stock).is_some() || coloring::find(region).is_some()
}

/// Whether a part that is cut off, or a few forced tiles, rule out a tiling.
pub(super) fn is_locally_impossible(region: &Region, steps: &mut Steps<'_>) -> Result<bool> {
    Ok(area::of_part(region).is_some() || forced::find(region, QUICK_ALLOWANCE, steps)?.is_some())
}

/// The simplest argument, short of a search, against a region whose area suits its pieces.
pub(super) fn argue(region: &Region, monitor: &Monitor) -> Result<Option<Argument>> {
    let steps = &mut Steps::new(u64::MAX, monitor);
    let is_reached = |at: u32| region.tiles_over(at).any(|tile| region.fits(tile));
    if let Some(at) = region.cells().find(|&at| !is_reached(at)) {
        return Ok(Some(Argument::Unreachable(region.cell(at))));
    }
    let part = area::of_part(region).map(Argument::Part);
    if let Some(argument) = part.or_else(|| coloring::find(region).map(Argument::Coloring)) {
        return Ok(Some(argument));
    }
    if region.stock.pieces().count() == 1
        && let Some((cells, neighbors)) = Matching::of(region, steps)?.and_then(|it| it.crowd())
    {
        let (cells, neighbors) = (sorted_cells(region, &cells), sorted_cells(region, &neighbors));
        return Ok(Some(Argument::Crowd { cells, neighbors }));
    }
    Ok(forced::find(region, FULL_ALLOWANCE, steps)?.map(Argument::Forced))
}

fn sorted_cells(region: &Region, numbers: &[u32]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = numbers.iter().map(|&at| region.cell(at)).collect();
    cells.sort_unstable();
    cells
}
