//! A region's cells in a line. Tilings are then paths through states of the frontier, each of which
//! says which of the cells just ahead are covered; so they can be counted, numbered and walked.

mod frontier;
mod key;
mod lookahead;
mod moves;
mod table;
mod walk;

use std::ops::ControlFlow;

use self::key::{Key, MAX_BITS, Wide};
use self::lookahead::Lookahead;
pub(super) use self::lookahead::Search;
use self::moves::{Move, Moves};
pub(super) use self::table::Numbered;
use super::Count;
use super::region::{Region, Tile};
use super::steps::{Limited, Steps};
use super::symmetry::Symmetry;
use crate::base::error::Result;

/// The most cells times forms of a region that is put in a line.
const MAX_TILES: u64 = 1 << 22;

/// Is shown each tiling, and breaks to see no more.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&[Tile]) -> ControlFlow<()>;

#[derive(Clone)]
pub(super) struct Line(AnyMoves);

#[derive(Clone)]
enum AnyMoves {
    Narrow(Moves<u64>),
    Double(Moves<u128>),
    Wide(Moves<Wide>),
}

macro_rules! with_moves {
    ($line:expr, $moves:ident => $body:expr) => {
        match $line {
            AnyMoves::Narrow($moves) => $body,
            AnyMoves::Double($moves) => $body,
            AnyMoves::Wide($moves) => $body,
        }
    };
}

impl Line {
    /// The line on which tilings come in the order of `--tilings all`, unless it is too wide.
    pub fn in_order(region: &Region) -> Option<Self> {
        Ordering::new(region, None, &region.cells().collect::<Vec<_>>())?.line(false)
    }

    /// Like [`Self::in_order`], with the tiles of a cell grouped by piece, which is quicker to
    /// walk.
    pub fn by_piece(region: &Region) -> Option<Self> {
        Ordering::new(region, None, &region.cells().collect::<Vec<_>>())?.line(true)
    }

    /// The line, by rows, columns or diagonals, whose frontier is narrowest. With a symmetry, its
    /// paths are the tilings that the symmetry leaves as they are.
    pub fn narrowest(region: &Region, symmetry: Option<&Symmetry<'_>>) -> Option<Self> {
        is_small(region).then_some(())?;
        let (mut order, stride): (Vec<u32>, u32) = (Vec::new(), region.stride);
        let parts: Vec<Vec<u32>> = region.parts().collect();
        let orderings =
            [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().filter_map(|(down, across)| {
                order.clear();
                for part in parts.iter().rev() {
                    let start = order.len();
                    order.extend(part);
                    order[start..].sort_unstable_by_key(|&at| {
                        (down * i64::from(at / stride) + across * i64::from(at % stride), at)
                    });
                }
                Ordering::new(region, symmetry, &order)
            });
        orderings.min_by_key(Ordering::cost)?.line(true)
    }

    /// The number of tilings, unless that takes more steps or memory than there are.
    pub fn count(&self, steps: &mut Steps<'_>) -> Result<Limited<Count>> {
        with_moves!(&self.0, moves => frontier::count(moves, steps))
    }

    /// The tilings by number, unless that takes more steps or memory than there are.
    pub fn numbered(self, steps: &mut Steps<'_>) -> Result<Limited<Box<dyn Numbered>>> {
        with_moves!(self.0, moves => table::build(moves, steps))
    }

    /// For each number of the region that is a cell, its place in the line.
    pub fn places(&self) -> &[u32] {
        with_moves!(&self.0, moves => &moves.places)
    }

    /// A search for one tiling of `region`, whose line this is, with no symmetry.
    pub fn lookahead(self, region: &Region) -> Box<dyn Search> {
        with_moves!(self.0, moves => Box::new(Lookahead::new(moves, region)))
    }

    /// About how many choices a whole walk meets, if it does not remember dead ends.
    pub fn walk_length(&self) -> f64 {
        with_moves!(&self.0, moves => walk::estimate(moves))
    }

    /// Shows the tilings in turn. Returns false if the `allowance` of steps ran out.
    ///
    /// It pays to remember dead ends, unless the states are too many to meet twice.
    pub fn walk(
        &self,
        remembers: bool,
        allowance: u64,
        steps: &mut Steps<'_>,
        visit: Visit<'_>,
    ) -> Result<bool> {
        with_moves!(&self.0, moves => walk::walk(moves, remembers, allowance, steps, visit))
    }
}

fn is_small(region: &Region) -> bool {
    u64::from(region.area) * region.stencils.len() as u64 <= MAX_TILES
}

/// The order in which the cells are covered. Cells that the symmetry maps to each other share one
/// place in it.
struct Ordering<'a> {
    region: &'a Region,
    symmetry: Option<&'a Symmetry<'a>>,
    places: Vec<u32>,
    /// How many cells have each place.
    sizes: Vec<u32>,
    /// For each place, how many later cells may be covered already when its turn comes.
    widths: Vec<u32>,
    /// The most places from the first of a tile to its last.
    span: u32,
    /// For each piece, its copies and the lowest bit of its counter, if it needs one.
    counters: Vec<Option<(u64, u32)>>,
    counter_bits: u32,
}

impl<'a> Ordering<'a> {
    fn new(region: &'a Region, symmetry: Option<&'a Symmetry<'a>>, order: &[u32]) -> Option<Self> {
        is_small(region).then_some(())?;
        let (mut places, mut sizes) = (vec![u32::MAX; region.end()], Vec::new());
        for &first in order {
            let (mut at, mut size) = (first, 0);
            while places[at as usize] == u32::MAX {
                places[at as usize] = sizes.len() as u32;
                (at, size) = (symmetry.map_or(at, |it| it.cell(at)), size + 1);
            }
            sizes.extend((size > 0).then_some(size));
        }
        let (mut earliest, mut span): (Vec<u32>, u32) = ((0..sizes.len() as u32).collect(), 1);
        for tile in region.tiles() {
            let covered = region.cells_of(tile).map(|at| places[at as usize]);
            let first = covered.clone().min()?;
            for place in covered {
                earliest[place as usize] = earliest[place as usize].min(first);
                span = span.max(place - first + 1);
            }
            (span < MAX_BITS).then_some(())?;
        }
        let mut entering = vec![0; sizes.len()];
        earliest.iter().for_each(|&first| entering[first as usize] += 1);
        let widths = entering
            .iter()
            .scan(0, |width, entering| Some(std::mem::replace(width, *width + entering - 1)));
        // The copies of a piece that is alone follow from the area.
        let (is_alone, mut counter_bits) = (region.stock.pieces().count() == 1, 0);
        let mut counter = |copies: u32| {
            let shift = counter_bits;
            counter_bits += copies.ilog2() + 1;
            (u64::from(copies), shift)
        };
        let copies = region.stock.copies.iter().map(|it| it.filter(|&it| it > 0 && !is_alone));
        let counters = copies.map(|copies| copies.map(&mut counter)).collect();
        let widths = widths.collect();
        (counter_bits < 64 && span + counter_bits < MAX_BITS).then_some(Self {
            region,
            symmetry,
            places,
            sizes,
            widths,
            span,
            counters,
            counter_bits,
        })
    }

    /// A score for comparing orderings: the one with the lowest tends to have the fewest states.
    fn cost(&self) -> u128 {
        self.widths.iter().map(|&width| 1 << (width.min(60) + width.saturating_sub(60) / 12)).sum()
    }

    fn line(self, by_piece: bool) -> Option<Line> {
        Some(Line(match self.span + self.counter_bits {
            ..64 => AnyMoves::Narrow(self.moves(by_piece)),
            64..128 => AnyMoves::Double(self.moves(by_piece)),
            _ => AnyMoves::Wide(self.moves(by_piece)),
        }))
    }

    /// How many tiles the symmetry makes of `tile`, if it is their first and they lie apart.
    fn orbit(&self, tile: Tile, places: &[u32]) -> Option<u64> {
        let Some(symmetry) = self.symmetry else { return Some(1) };
        let (mut count, mut image) = (1, symmetry.tile(tile)?);
        while image > tile {
            (count, image) = (count + 1, symmetry.tile(image)?);
        }
        let area: u32 = places.iter().map(|&place| self.sizes[place as usize]).sum();
        let is_apart = count * self.region.cells_of(tile).len() as u32 == area;
        (image == tile && is_apart).then_some(count.into())
    }

    fn moves<K: Key>(self, by_piece: bool) -> Moves<K> {
        let (region, counter_bits) = (self.region, self.counter_bits);
        let (mut list, mut places) = (Vec::new(), Vec::new());
        for tile in region.tiles().filter(|&it| region.stock.copies[region.piece(it)] != Some(0)) {
            places.clear();
            places.extend(region.cells_of(tile).map(|at| self.places[at as usize]));
            places.sort_unstable();
            places.dedup();
            let Some(uses) = self.orbit(tile, &places) else { continue };
            let (counter, most, added) = match self.counters[region.piece(tile)] {
                Some((copies, _)) if copies < uses => continue,
                Some((copies, shift)) => {
                    let bits = (2 << copies.ilog2()) - 1;
                    (bits << shift, (copies - uses) << shift, uses << shift)
                }
                None => (0, 0, 0),
            };
            let bits = places.iter().map(|place| K::bit(counter_bits + place - places[0]));
            let cells = bits.fold(K::ZERO, |cells, bit| cells | bit);
            list.push((places[0], Move { cells, counter, most, added, tile, next_piece: 0 }));
        }
        list.sort_by_key(|(first, step)| (*first, by_piece.then(|| region.piece(step.tile))));
        let mut end = 0;
        for group in
            list.chunk_by_mut(|a, b| (a.0, a.1.counter, a.1.most) == (b.0, b.1.counter, b.1.most))
        {
            end += group.len() as u32;
            group.iter_mut().for_each(|(_, step)| step.next_piece = end);
        }
        let start = |place: u32| list.partition_point(|&(first, _)| first < place) as u32;
        let starts = (0..=self.sizes.len() as u32).map(start).collect();
        let last: u64 = self.counters.iter().flatten().map(|(copies, shift)| copies << shift).sum();
        Moves {
            list: list.into_iter().map(|(_, step)| step).collect(),
            starts,
            counter_bits,
            counters: K::from((1 << counter_bits) - 1),
            present: K::bit(counter_bits),
            last: K::from(last),
            widths: self.widths,
            places: self.places,
        }
    }
}
