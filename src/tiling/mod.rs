//! Tiles on a board: in the closed form of the recursion, or stored; their numbers and colours.

mod call_text;
mod coloring;
mod grid;
mod labels;
pub(crate) mod matrix;
mod numbering;
mod recursion;
mod trace;

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(crate) use self::call_text::{CallFacts, CallText};
pub(crate) use self::grid::TileGrid;
pub(crate) use self::labels::LabelList;
pub(crate) use self::numbering::{MAX_FIRST_TILE, Numbering, Scheme, Visit};
pub(crate) use self::recursion::{Call, Recursion, tiles_of_order};
pub(crate) use self::trace::{Action, Base, Event, Trace};
use crate::base::error::Result;
use crate::board::{Cell, Rectangle, Shape, Window};
use crate::piece::{Ell, Forms, Pieces, Placement};

/// A placed form, and what its covering knows of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PlacedTile {
    pub placement: Placement,
    /// Unique in its covering.
    pub number: u64,
    /// The depth of the call that laid the tile, from 1; `None` unless the tiling is recursive.
    pub level: Option<u32>,
}

/// A board with tiles on it: a whole tiling, a part of one, or none. Cloning is cheap.
#[derive(Debug, Clone)]
pub(crate) struct Covering {
    shape: Shape,
    pieces: Pieces,
    numbering: Numbering,
    tiles: Tiles,
    /// Replaces the usual colouring of neighbours, on a sheet whose panels repeat tiles.
    inherited_colors: Option<Arc<FxHashMap<Placement, u8>>>,
}

#[derive(Debug, Clone)]
enum Tiles {
    /// No tile is laid. For a board that is yet to be solved, an estimate of how many it will have.
    Blank(u64),
    Recursive(Recursion),
    Stored(Arc<Stored>),
}

#[derive(Debug)]
struct Stored {
    grid: TileGrid,
    /// A label for each tile, in the order of the grid, unless tiles go by their numbers.
    labels: Option<LabelList>,
    /// The recursion, if the tiles are the ones that it lays.
    recursion: Option<Recursion>,
    /// If some tiles were typed in the picture of the board, the order that puts them first.
    typed: Option<TypedOrder>,
}

#[derive(Debug)]
struct TypedOrder {
    /// The letter of each typed tile.
    letters: Vec<char>,
    /// Whether cells are left bare.
    is_partial: bool,
    /// For each tile of the grid, its position; and for each position, its tile.
    positions: Vec<u32>,
    indices: Vec<u32>,
}

impl Stored {
    /// The index in the grid of the tile that has `position` tiles before it.
    #[inline]
    fn index_at(&self, position: u64) -> u32 {
        self.typed.as_ref().map_or(position as u32, |typed| typed.indices[position as usize])
    }
}

impl Covering {
    /// No tiles at all, for figures of a board that need have no tiling.
    pub fn blank(shape: Shape) -> Self {
        let (pieces, numbering) = Default::default();
        Self { shape, pieces, numbering, tiles: Tiles::Blank(0), inherited_colors: None }
    }

    /// No tiles, but the count of the fewest `pieces` that could cover the board, for estimates.
    pub fn unsolved(shape: Shape, pieces: Pieces) -> Self {
        let largest = pieces.list().iter().map(|piece| pieces.size_of(piece)).max();
        let tiles = Tiles::Blank(shape.open_count() / largest.unwrap_or(1) as u64);
        Self { tiles, pieces, ..Self::blank(shape) }
    }

    pub fn recursive(shape: Shape, recursion: Recursion) -> Self {
        Self { tiles: Tiles::Recursive(recursion), ..Self::blank(shape) }
    }

    /// The recursive tiling of the board of side 2^`order`.
    pub fn of_order(order: u32, hole: Cell) -> Result<Self> {
        let recursion = Recursion { order, hole, is_notched: false };
        Ok(Self::recursive(Rectangle::of_order(order, hole)?.into(), recursion))
    }

    /// Tiles that are numbered in the order of `grid`.
    pub fn stored(shape: Shape, grid: TileGrid) -> Self {
        Self::with_typed_first(shape, grid, &[])
    }

    /// Like [`Self::stored`], but the tiles over the lettered cells `typed` come first, in order.
    pub fn with_typed_first(shape: Shape, grid: TileGrid, typed: &[(char, Cell)]) -> Self {
        let typed = (!typed.is_empty()).then(|| {
            let mut indices: Vec<u32> =
                typed.iter().filter_map(|&(_, cell)| grid.owner(cell)).collect();
            let mut positions = vec![u32::MAX; grid.tile_count() as usize];
            (0..).zip(&indices).for_each(|(position, &index)| positions[index as usize] = position);
            for (index, position) in (0..).zip(&mut positions).filter(|(_, it)| **it == u32::MAX) {
                *position = indices.len() as u32;
                indices.push(index);
            }
            let covered = grid.window().cells().filter(|&cell| grid.owner(cell).is_some()).count();
            TypedOrder {
                letters: typed.iter().map(|&(letter, _)| letter).collect(),
                is_partial: (covered as u64) < shape.open_count(),
                positions,
                indices,
            }
        });
        let stored = Stored { grid, labels: None, recursion: None, typed };
        Self { tiles: Tiles::Stored(Arc::new(stored)), ..Self::blank(shape) }
    }

    /// Tiles that were read, with a label for each in the order of `grid`.
    pub fn imported(shape: Shape, grid: TileGrid, labels: LabelList) -> Self {
        let recursion = Recursion::of(&shape).filter(|recursion| {
            u64::from(grid.tile_count()) == recursion.tile_count()
                && (0..grid.tile_count()).all(|index| {
                    let ell = grid.placement(index).ell();
                    ell.is_some_and(|ell| recursion.covering(ell.elbow()) == Some(ell))
                })
        });
        let stored = Stored { grid, labels: Some(labels), recursion, typed: None };
        Self { tiles: Tiles::Stored(Arc::new(stored)), ..Self::blank(shape) }
    }

    /// The same shapes under other conventions. Labels that were read stay as they are.
    pub fn with_numbering(self, numbering: Numbering) -> Self {
        let own = Numbering { visit: numbering.visit, ..Numbering::default() };
        Self { numbering: if self.own_labels().is_some() { own } else { numbering }, ..self }
    }

    /// The same tiles, as copies of `pieces`.
    pub fn with_pieces(self, pieces: Pieces) -> Self {
        Self { pieces, ..self }
    }

    /// The pieces that were asked for. Tiles that were typed or read may have other shapes too.
    pub fn pieces(&self) -> &Pieces {
        &self.pieces
    }

    /// How many tiles were typed in the picture of the board; they have the first positions.
    pub fn typed_count(&self) -> u64 {
        self.typed_letters().len() as u64
    }

    /// The letter of each of those tiles, by position.
    pub fn typed_letters(&self) -> &[char] {
        self.typed().map_or(&[], |typed| &typed.letters)
    }

    /// Whether there are only typed tiles, and they leave cells bare.
    pub fn is_partial(&self) -> bool {
        self.typed().is_some_and(|typed| typed.is_partial)
    }

    fn typed(&self) -> Option<&TypedOrder> {
        self.stored_tiles()?.typed.as_ref()
    }

    #[inline]
    fn stored_tiles(&self) -> Option<&Stored> {
        if let Tiles::Stored(stored) = &self.tiles { Some(stored) } else { None }
    }

    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The table of which the tiles' forms are.
    #[inline]
    pub fn forms(&self) -> &Forms {
        match &self.tiles {
            Tiles::Stored(stored) => stored.grid.forms(),
            Tiles::Blank(_) => self.pieces.forms(),
            Tiles::Recursive(_) => Forms::ells(),
        }
    }

    /// The cells of `tile`, in reading order.
    #[inline]
    pub fn cells(&self, tile: &PlacedTile) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.forms().cells(tile.placement)
    }

    /// The cell in which the label of `tile` sits best.
    #[inline]
    pub fn label_cell(&self, tile: &PlacedTile) -> Cell {
        self.forms()[tile.placement.form].label_cell().moved(tile.placement.origin)
    }

    pub fn tile_count(&self) -> u64 {
        match &self.tiles {
            Tiles::Blank(foreseen) => *foreseen,
            Tiles::Recursive(recursion) => recursion.tile_count(),
            Tiles::Stored(stored) => stored.grid.tile_count().into(),
        }
    }

    /// The recursion, if the shapes are the ones that it lays, however they were got.
    #[inline]
    pub fn recursion(&self) -> Option<Recursion> {
        match &self.tiles {
            Tiles::Blank(_) => None,
            Tiles::Recursive(recursion) => Some(*recursion),
            Tiles::Stored(stored) => stored.recursion,
        }
    }

    pub fn is_recursive(&self) -> bool {
        self.recursion().is_some()
    }

    pub fn numbering(&self) -> Numbering {
        self.numbering
    }

    /// The tiles, made as they are asked for, in the reading order of their first cells.
    pub fn tiles(&self) -> impl Iterator<Item = PlacedTile> + '_ {
        let stored = self.stored_tiles();
        let solved = self.recursion().filter(|_| stored.is_none());
        let window = self.shape.window();
        let stored = stored.into_iter().flat_map(move |stored| {
            (0..stored.grid.tile_count()).map(move |index| self.stored_tile(stored, index))
        });
        stored.chain(solved.into_iter().flat_map(move |recursion| {
            (0..window.rows)
                .flat_map(move |row| recursion.in_row(row, window))
                .map(move |ell| self.solved_tile(recursion, ell))
        }))
    }

    /// The tile over `cell`, in constant time; `None` for a hole and off the board.
    #[inline]
    pub fn tile_at(&self, cell: Cell) -> Option<PlacedTile> {
        match &self.tiles {
            _ if !self.shape.contains(cell) => None,
            Tiles::Blank(_) => None,
            Tiles::Recursive(recursion) => {
                Some(self.solved_tile(*recursion, recursion.covering(cell)?))
            }
            Tiles::Stored(stored) => Some(self.stored_tile(stored, stored.grid.owner(cell)?)),
        }
    }

    /// The tile that `call` lays; `None` for a call on one cell, and without the recursion.
    #[inline]
    pub fn tile_of(&self, call: Call) -> Option<PlacedTile> {
        self.tile_at(self.recursion().filter(|_| call.order > 0)?.laid_by(call).elbow())
    }

    /// Visits each tile whose box meets `window`, row by row.
    pub fn for_each_in(&self, window: Window, mut visit: impl FnMut(PlacedTile)) {
        match &self.tiles {
            Tiles::Blank(_) => {}
            &Tiles::Recursive(recursion) => {
                for row in window.row.saturating_sub(1)..window.end_row() {
                    let ells = recursion.in_row(row, window);
                    ells.for_each(|ell| visit(self.solved_tile(recursion, ell)));
                }
            }
            Tiles::Stored(stored) => {
                stored.grid.for_each_in(window, |index| visit(self.stored_tile(stored, index)));
            }
        }
    }

    /// Equal for tilings that share the labels of one reading, and far quicker to hash than those.
    pub fn own_labels_key(&self) -> Option<impl std::hash::Hash + Eq + Send + use<>> {
        let Tiles::Stored(stored) = &self.tiles else { return None };
        stored.labels.as_ref().map(|_| by_address::ByAddress(stored.clone()))
    }

    /// The labels of a grid that was read; `None` when tiles go by their numbers.
    #[inline]
    pub fn own_labels(&self) -> Option<&LabelList> {
        self.stored_tiles()?.labels.as_ref()
    }

    /// What `tile` is called: its label in the grid that was read, or else its number.
    pub fn label(&self, tile: &PlacedTile) -> Cow<'_, str> {
        let index = tile.number.checked_sub(self.numbering.first);
        match (self.own_labels(), index.filter(|&index| index < self.tile_count())) {
            (Some(labels), Some(index)) => labels.get(index as u32).into(),
            _ => tile.number.to_string().into(),
        }
    }

    /// An index that no tile across an edge of `tile` has.
    #[inline(always)]
    pub fn neighbor_color(&self, tile: &PlacedTile) -> u8 {
        if let Some(colors) = &self.inherited_colors {
            return colors[&tile.placement];
        }
        match &self.tiles {
            Tiles::Stored(stored) if stored.recursion.is_none() => {
                stored.grid.colors()[stored.index_at(tile.number - self.numbering.first) as usize]
            }
            _ => coloring::recursive_color(tile.placement.origin),
        }
    }

    /// One more than the highest [`Self::neighbor_color`].
    pub fn neighbor_color_count(&self) -> usize {
        let top = match (&self.inherited_colors, self.stored_tiles()) {
            (Some(colors), _) => colors.values().max(),
            (_, Some(stored)) if stored.recursion.is_none() => stored.grid.colors().iter().max(),
            _ => Some(&2),
        };
        top.map_or(1, |&top| usize::from(top) + 1)
    }

    /// How many tiles come before `tile`: by number, or by call if a recursion was read.
    #[inline]
    pub fn position(&self, tile: &PlacedTile) -> u64 {
        match (&self.tiles, self.recursion()) {
            (Tiles::Stored(_), Some(recursion)) => {
                let call = Call::laying(tile.placement.origin);
                self.numbering.rank(Scheme::Preorder, recursion, call)
            }
            _ => tile.number - self.numbering.first,
        }
    }

    /// The tile at `position`, if there are so many.
    pub fn placement_at(&self, position: u64) -> Option<Placement> {
        match (self.stored_tiles(), self.recursion()) {
            _ if position >= self.tile_count() => None,
            (_, Some(recursion)) => {
                let call = self.numbering.call_at(self.numbering.scheme, recursion, position);
                Some(recursion.laid_by(call).into())
            }
            (stored, None) => stored.map(|it| it.grid.placement(it.index_at(position))),
        }
    }

    // Inlined, the number costs nothing in a loop that does not use it.
    #[inline(always)]
    fn solved_tile(&self, recursion: Recursion, ell: Ell) -> PlacedTile {
        let call = Call::laying(ell.origin);
        let number =
            self.numbering.first + self.numbering.rank(self.numbering.scheme, recursion, call);
        PlacedTile { placement: ell.into(), number, level: Some(recursion.level(call)) }
    }

    #[inline]
    fn stored_tile(&self, stored: &Stored, index: u32) -> PlacedTile {
        let placement = stored.grid.placement(index);
        let level = stored.recursion.map(|it| it.level(Call::laying(placement.origin)));
        let position = stored.typed.as_ref().map_or(index, |typed| typed.positions[index as usize]);
        PlacedTile { placement, number: self.numbering.first + u64::from(position), level }
    }
}

#[cfg(test)]
mod tests;
