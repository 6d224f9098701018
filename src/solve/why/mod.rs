//! Arguments that a board has no tiling, as plain data from which a sentence or a figure is made.

mod area;
mod balance;
mod coloring;
mod forced;
mod sentence;
mod vocabulary;

pub(crate) use self::area::Misfit;
pub(super) use self::area::of_whole as wrong_area;
pub(crate) use self::balance::Imbalance;
pub(crate) use self::coloring::{Claim, Coloring};
pub(crate) use self::forced::{Case, DeadEnd};
pub(crate) use self::sentence::{Audience, Narrator};
pub(crate) use self::vocabulary::letter;
use super::find::Matching;
use super::region::{Region, Tile};
use super::steps::Steps;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::Cell;
use crate::piece::Forms;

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
    /// These pieces fit nowhere. Either each is counted, or they are all the uncounted ones, and
    /// the counted ones leave cells for them.
    NoRoom(Vec<usize>),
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
    Imbalance(Imbalance),
    /// A complete search found no tiling.
    Exhaustive,
}

impl Argument {
    /// The single cells and tiles that a figure of the argument points to. `forms` has the pieces.
    pub fn cited_cells(&self, forms: &Forms) -> Vec<Cell> {
        let of_case = |case: &Case| {
            let end = match &case.end {
                DeadEnd::Cell(cell) => std::slice::from_ref(cell),
                DeadEnd::Part(part) => &part.cells,
            };
            let tiles = case.steps.iter().flat_map(|step| forms.cells(step.tile));
            tiles.chain(end.iter().copied()).collect::<Vec<_>>()
        };
        match self {
            &Self::Unreachable(cell) => vec![cell],
            Self::Part(part) => part.cells.clone(),
            Self::Crowd { cells, neighbors } => [&cells[..], neighbors].concat(),
            Self::Forced(cases) => cases.iter().flat_map(of_case).collect(),
            _ => Vec::new(),
        }
    }
}

/// Whether the area or a colouring rules out a tiling, which one pass over the cells tells.
pub(super) fn is_plainly_impossible(region: &Region) -> bool {
    wrong_area(region.area.into(), &region.stock).is_some() || coloring::find(region).is_some()
}

/// Whether a colouring with a long period, or a pair of colourings, rules out a tiling.
pub(super) fn is_unbalanced(region: &Region) -> bool {
    balance::find(region).is_some()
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
    if let Some(pieces) = without_room(region) {
        return Ok(Some(Argument::NoRoom(pieces)));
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
    let forced = forced::find(region, FULL_ALLOWANCE, steps)?.map(Argument::Forced);
    Ok(forced.or_else(|| balance::find(region)))
}

/// The pieces of [`Argument::NoRoom`].
fn without_room(region: &Region) -> Option<Vec<usize>> {
    let stock = &region.stock;
    let fits = |piece: usize| {
        let stencils = (0..).zip(&region.stencils).filter(|(_, it)| it.piece == piece);
        let mut tiles = stencils
            .flat_map(|(stencil, _)| region.cells().map(move |first| Tile { first, stencil }));
        tiles.any(|tile| region.fits(tile))
    };
    let (mut counted, uncounted): (Vec<usize>, _) =
        stock.pieces().partition(|&piece| stock.copies[piece].is_some());
    counted.retain(|&piece| !fits(piece));
    if !counted.is_empty() {
        return Some(counted);
    }
    (stock.spare > 0 && !uncounted.iter().any(|&piece| fits(piece))).then_some(uncounted)
}

fn sorted_cells(region: &Region, numbers: &[u32]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = numbers.iter().map(|&at| region.cell(at)).collect();
    cells.sort_unstable();
    cells
}
