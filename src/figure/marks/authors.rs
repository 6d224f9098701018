//! From the author's words to the cells of one board.

use std::ops::{Range, RangeInclusive};

use super::{CellSet, Cut, Marks, Note, Route, Side, SideLabel, Target, Tick, Tint};
use crate::base::error::{Error, Result};
use crate::board::{Cell, Corner, Naming, Origin, PatternClass, Window};
use crate::figure::board::Progress;
use crate::spec::marks::{GivenMark, Mark, Term};
use crate::spec::{NamedWindow, Spec};
use crate::tiling::{Covering, PlacedTile};

/// The most cells that are looked at one by one, for a pattern or for tiles.
const MAX_LISTED_CELLS: u64 = 512 * 512;

impl Marks {
    /// Adds the marks of `spec`, as far as they show in `window` of `tiling`.
    pub fn add_authors(
        &mut self,
        spec: &Spec,
        tiling: &Covering,
        window: Window,
        progress: Progress,
        step_cells: Option<[Option<Window>; 3]>,
    ) -> Result<()> {
        let near = window.grown(2, tiling.shape().window());
        let board = Board { tiling, naming: spec.naming, window, near, progress, step_cells };
        let (cited, own_signs) = (self.cited.unwrap_or_default(), self.signs.len());
        for given in spec.marks.iter() {
            // A mark that is left out is checked all the same.
            let marks =
                if cited.is_obscured_by(&given.mark) { &mut Self::default() } else { &mut *self };
            marks.add(given, &board).map_err(|error| given.blame(error))?;
        }
        if self.cited.is_some() {
            self.signs.rotate_left(own_signs);
        }
        self.legend |= spec.legend == Some(true) && !cited.colors;
        self.gridlines = spec.gridlines.unwrap_or(self.gridlines);
        Ok(())
    }

    fn add(&mut self, given: &GivenMark, board: &Board<'_>) -> Result<()> {
        let (mark, style) = (&given.mark, given.style);
        match mark {
            Mark::Shade(terms, color) => {
                self.shade(board.target(terms)?).tint = color.map_or(Tint::Next, Tint::Given);
            }
            &Mark::Pattern(pattern, block) => {
                board.require_listable()?;
                super::fills::require_few(pattern.class_count() as usize)?;
                self.pattern_in((pattern, block), board.tiling.shape(), board.near);
            }
            Mark::Sign(terms, sign) => self.sign(board.target(terms)?, sign.clone()).style = style,
            Mark::Focus(terms) => self.focus(board.target(terms)?),
            Mark::Box(terms, label) => {
                self.outline(board.target(terms)?, label.clone()).style = style
            }
            Mark::Note(terms, text) => {
                self.notes.push(Note { cells: board.target(terms)?, text: text.clone(), style });
            }
            Mark::Line(pairs) | Mark::Arrow(pairs) => {
                let cells = pairs.iter().map(|&pair| board.cell(pair)).collect::<Result<_>>()?;
                self.routes.push(Route { cells, is_arrow: matches!(mark, Mark::Arrow(_)), style });
            }
            Mark::Cut(pairs) => {
                let points = pairs.iter().map(|&pair| board.point(pair)).collect::<Result<_>>()?;
                self.cuts.push(Cut { points, style });
            }
            Mark::Ellipsis(terms) => {
                board.require_listable()?;
                for term in terms {
                    let (side, names) = match term {
                        Term::Rows(names) => (Side::Left, names),
                        Term::Cols(names) => (Side::Top, names),
                        _ => continue,
                    };
                    self.breaks.add(side, board.along(side, names)?, board.tiling.shape())?;
                }
            }
            &Mark::Side(side, ref names, ref text) => {
                let span = names.as_ref().map(|names| board.along(side, names)).transpose()?;
                self.sides.push(SideLabel { side, span, text: text.clone(), style });
            }
            &Mark::Tick(side, name, ref text) => {
                let index = board.along(side, &(name..=name))?.start;
                // A later name for the same row or column replaces an earlier one.
                self.ticks.retain(|tick| (tick.side, tick.index) != (side, index));
                self.ticks.push(Tick { side, index, text: text.clone(), style });
            }
        }
        Ok(())
    }
}

struct Board<'a> {
    tiling: &'a Covering,
    naming: Naming,
    window: Window,
    /// The window and a little more, so that no outline closes along the window's edge.
    near: Window,
    progress: Progress,
    /// The cells of each of `StepCells::ALL`, in a series of calls or tiles.
    step_cells: Option<[Option<Window>; 3]>,
}

fn signed(names: &RangeInclusive<u64>) -> Range<i128> {
    i128::from(*names.start())..i128::from(*names.end()) + 1
}

impl Board<'_> {
    fn target(&self, terms: &[Term]) -> Result<Target> {
        let (mut sets, mut tiles, mut follows) = (Vec::new(), Vec::new(), None);
        let shape = self.tiling.shape();
        for term in terms {
            let (all_rows, all_cols) = (0..shape.rows(), 0..shape.cols());
            match term {
                &Term::Cell(pair) => sets.push(CellSet::of_cells([self.cell(pair)?])),
                &Term::Block(block) => sets.push(self.named_block(block)?),
                Term::Rows(names) => sets.push(self.block(self.rows(signed(names)), all_cols)?),
                Term::Cols(names) => sets.push(self.block(all_rows, self.cols(signed(names)))?),
                &Term::Quadrant(corner) => sets.push(self.quadrant(corner)?),
                Term::Hole if shape.holes().is_empty() => {
                    bail!(InvalidOption, "the board has no hole"; hint: "add {--hole}");
                }
                Term::Hole => sets.push(CellSet::of_cells(shape.holes_in(self.near))),
                &Term::Class(class, block) => sets.push(self.class(class, block)?),
                &Term::OfStep(which) => {
                    let Some(step_cells) = self.step_cells else {
                        bail!(InvalidOption, "it names no cell, since the figure shows no call";
                            hint: "add {--each=call} or {=tile}, on a 2^k × 2^k board");
                    };
                    let cells = step_cells[which as usize].and_then(|it| it.intersect(self.near));
                    sets.extend(cells.map(CellSet::of_window));
                    follows = follows.or(Some(which));
                }
                Term::Tiles(numbers) => tiles.extend(self.numbered(numbers)?),
                Term::Labelled(name) => tiles.extend(self.named(name)?),
                Term::Levels(levels) => tiles.extend(self.of_levels(levels)?),
            }
        }
        let fixed = CellSet::union_of(&sets);
        let with_tiles = |tiles: &[PlacedTile]| {
            let cells = CellSet::of_cells(tiles.iter().flat_map(|tile| self.tiling.cells(tile)));
            fixed.with(&cells).within(self.near)
        };
        let all = with_tiles(&tiles);
        tiles.retain(|tile| self.progress.age(self.tiling, tile).is_some());
        Ok(Target { all, shown: with_tiles(&tiles), follows })
    }

    fn no_cell(&self) -> Error {
        let shape = self.tiling.shape();
        let (rows, cols) = (shape.rows(), shape.cols());
        error!(InvalidOption, "it names no cell of the {rows} × {cols} board", rows, cols)
            .with_hint(self.naming.ranges(rows, cols))
    }

    fn cell(&self, pair: (i64, i64)) -> Result<Cell> {
        let shape = self.tiling.shape();
        let cell = self.naming.cell(pair, shape.rows(), shape.cols());
        cell.filter(|&cell| shape.contains(cell)).ok_or_else(|| {
            let error = error!(
                InvalidOption,
                "{first},{second} names no cell of the board",
                first = pair.0,
                second = pair.1
            );
            error.with_hint(match cell {
                Some(_) => msg!("the board leaves that cell out; {--axes=true} numbers the others"),
                None => self.naming.ranges(shape.rows(), shape.cols()),
            })
        })
    }

    /// The point of the grid that is the corner, nearest the origin, of the cell `pair`.
    fn point(&self, pair: (i64, i64)) -> Result<Cell> {
        let (rows, cols) = (self.tiling.shape().rows() + 1, self.tiling.shape().cols() + 1);
        self.naming.cell(pair, rows, cols).ok_or_else(|| {
            error!(
                InvalidOption,
                "{first},{second} names no point of the grid",
                first = pair.0,
                second = pair.1
            )
            .with_hint(self.naming.ranges(rows, cols))
        })
    }

    /// The columns or rows along `side` that have `names`: at least one.
    fn along(&self, side: Side, names: &RangeInclusive<u64>) -> Result<Range<u32>> {
        let span =
            if side.is_level() { self.cols(signed(names)) } else { self.rows(signed(names)) };
        if span.is_empty() { Err(self.no_cell()) } else { Ok(span) }
    }

    /// Which of `count` rows or columns have `names`, counted from the origin.
    fn indices(&self, names: Range<i128>, count: u32) -> Range<u32> {
        let first = i128::from(self.naming.index_from);
        let index = |name: i128| (name - first).clamp(0, count.into()) as u32;
        index(names.start)..index(names.end)
    }

    fn rows(&self, names: Range<i128>) -> Range<u32> {
        let count = self.tiling.shape().rows();
        let rows = self.indices(names, count);
        if self.naming.origin == Origin::TopLeft {
            rows
        } else {
            count - rows.end..count - rows.start
        }
    }

    fn cols(&self, names: Range<i128>) -> Range<u32> {
        self.indices(names, self.tiling.shape().cols())
    }

    fn named_block(&self, NamedWindow { corner, rows, cols }: NamedWindow) -> Result<CellSet> {
        let (row, col) =
            if self.naming.origin == Origin::TopLeft { corner } else { (corner.1, corner.0) };
        let from = |first: i64, count: u32| first.into()..i128::from(first) + i128::from(count);
        self.block(self.rows(from(row, rows)), self.cols(from(col, cols)))
    }

    /// The middle row or column of an odd board is in no quadrant.
    fn quadrant(&self, corner: Corner) -> Result<CellSet> {
        let half =
            |count: u32, far: u32| if far == 1 { count - count / 2..count } else { 0..count / 2 };
        let shape = self.tiling.shape();
        self.block(half(shape.rows(), corner.down()), half(shape.cols(), corner.right()))
    }

    fn block(&self, rows: Range<u32>, cols: Range<u32>) -> Result<CellSet> {
        let shape = self.tiling.shape();
        let (row, col) = (rows.start, cols.start);
        let block = Window { row, col, rows: rows.end - row, cols: cols.end - col };
        let has_cells = |row: u32| !shape.runs(row, cols.clone()).is_empty();
        // The big L has its longest rows last, and may have billions.
        let tried = if shape.is_big_l() { 1 } else { usize::MAX };
        if block.area() == 0 || !rows.rev().take(tried).any(has_cells) {
            return Err(self.no_cell());
        }
        Ok(block
            .intersect(self.near)
            .map(|part| CellSet::of_shape(shape, part))
            .unwrap_or_default())
    }

    fn require_listable(&self) -> Result<()> {
        if self.window.area() <= MAX_LISTED_CELLS { Ok(()) } else { Err(too_many()) }
    }

    fn class(&self, class: PatternClass, block: u32) -> Result<CellSet> {
        self.require_listable()?;
        let shape = self.tiling.shape();
        let cells = CellSet::of_blocks(class, block, self.near)
            .shared_with(&CellSet::of_shape(shape, self.near));
        let (rows, cols) = (shape.rows().div_ceil(block), shape.cols().div_ceil(block));
        let is_whole = self.near == shape.window();
        if cells.is_empty()
            && (is_whole || class.count_in(Window { row: 0, col: 0, rows, cols }) == 0)
        {
            return Err(self.no_cell());
        }
        Ok(cells)
    }

    fn no_tile(&self) -> Error {
        let (count, first) = (self.tiling.tile_count(), self.tiling.numbering().first);
        let error = error!(InvalidOption, "it names no cell of the board, which has no such tile");
        error.with_hint(match count {
            0 => msg!("this figure shows no tiles: name the cells instead"),
            _ if self.tiling.own_labels().is_some() => msg!("tiles go by their own labels"),
            _ => msg!("the tiles run from {first} to {last}", first, last = first + count - 1),
        })
    }

    /// The tiles near the window that `wanted` picks.
    fn picked(&self, wanted: impl Fn(&PlacedTile) -> bool) -> Result<Vec<PlacedTile>> {
        self.require_listable()?;
        let mut tiles = Vec::new();
        self.tiling.for_each_in(self.near, |tile| tiles.extend(wanted(&tile).then_some(tile)));
        Ok(tiles)
    }

    fn labelled(&self, wanted: impl Fn(&str) -> bool) -> Result<Vec<PlacedTile>> {
        if !self.tiling.own_labels().is_some_and(|labels| labels.iter().any(&wanted)) {
            return Err(self.no_tile());
        }
        self.picked(|tile| wanted(&self.tiling.label(tile)))
    }

    /// The tiles that were typed with the letter `name`, or read with that label.
    fn named(&self, name: &str) -> Result<Vec<PlacedTile>> {
        let letters = (0..).zip(self.tiling.typed_letters());
        let typed = letters.filter(|(_, letter)| name.chars().eq([**letter]));
        let tiles: Vec<PlacedTile> =
            typed.filter_map(|(position, _)| self.tile(position)).collect();
        if tiles.is_empty() { self.labelled(|label| label == name) } else { Ok(tiles) }
    }

    fn tile(&self, position: u64) -> Option<PlacedTile> {
        self.tiling.tile_at(self.tiling.forms().cells(self.tiling.placement_at(position)?).next()?)
    }

    fn numbered(&self, numbers: &RangeInclusive<u64>) -> Result<Vec<PlacedTile>> {
        let (tiling, first) = (self.tiling, self.tiling.numbering().first);
        if tiling.own_labels().is_some() {
            return self
                .labelled(|label| label.parse().is_ok_and(|number| numbers.contains(&number)));
        }
        let end = numbers.end().saturating_add(1).saturating_sub(first).min(tiling.tile_count());
        let positions = numbers.start().saturating_sub(first)..end;
        if positions.is_empty() {
            return Err(self.no_tile());
        } else if end - positions.start > self.window.area().min(MAX_LISTED_CELLS) / 3 {
            return self.picked(|tile| numbers.contains(&tile.number));
        }
        Ok(positions.filter_map(|position| self.tile(position)).collect())
    }

    fn of_levels(&self, levels: &RangeInclusive<u64>) -> Result<Vec<PlacedTile>> {
        let Some(recursion) = self.tiling.recursion() else {
            bail!(InvalidOption, "it names no cell, since only the recursion has levels";
                hint: "name tiles instead, such as tile:2-6");
        };
        let (order, last) = (u64::from(recursion.order), *levels.end());
        if *levels.start() > order || last.min(order) == 0 {
            bail!(InvalidOption, "it names no cell of the board, which has no such level";
                hint: "tiles are laid at levels 1 to {order}", order);
        }
        let wanted = |tile: &PlacedTile| tile.level.is_some_and(|at| levels.contains(&at.into()));
        if self.window.area() <= MAX_LISTED_CELLS {
            return self.picked(wanted);
        }
        // Tiles of the first levels lie round the points of a coarse grid, and have a cell
        // just above one of them or just below it.
        let spacing = 1_u32 << (order - last.min(order));
        let points = |first: u32, end: u32| {
            (first.div_ceil(spacing).max(1)..=end / spacing).map(move |index| index * spacing)
        };
        let near = self.near;
        if near.area() / u64::from(spacing).pow(2) > MAX_LISTED_CELLS {
            return Err(too_many());
        }
        let cells = points(near.row, near.end_row()).flat_map(|row| {
            let cols = points(near.col, near.end_col());
            cols.flat_map(move |col| [Cell::new(row - 1, col), Cell::new(row, col)])
        });
        Ok(cells.filter_map(|cell| self.tiling.tile_at(cell)).filter(wanted).collect())
    }
}

fn too_many() -> Error {
    error!(Limit, "it would go through more than {MAX_LISTED_CELLS} cells one by one",
        MAX_LISTED_CELLS;
        hint: "draw up to 512 × 512 cells, as with {--window=0,0,64x64}, or name blocks")
}
