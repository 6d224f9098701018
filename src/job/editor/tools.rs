//! What each tool does with the cells of one stroke.

use super::grid::{Grid, Place, place};
use super::{Editor, size_name};
use crate::base::error::Result;
use crate::base::message::or_list;
use crate::board::{Cell, Relocation, Shape};
use crate::figure::Needs;
use crate::piece::Form;
use crate::solve::Puzzle;
use crate::spec::marks::Term;
use crate::spec::{BoardChoice, BoardPicture, Key, Spec};

/// What a stroke over the board does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    /// Moves the nearest hole.
    Move,
    /// Adds holes, or fills them.
    Holes,
    /// Carves cells out, or adds them.
    Region,
    /// Lays a tile, or lifts one.
    Lay,
    /// Shades cells, or clears them.
    Shade,
    /// Marks cells, or clears them.
    Mark,
}

impl Tool {
    pub(super) const ALL: [Self; 6] =
        [Self::Move, Self::Holes, Self::Region, Self::Lay, Self::Shade, Self::Mark];

    pub(super) fn suits(self, spec: &Spec, shape: &Shape) -> bool {
        let figure = spec.figure.descriptor();
        let has_own_board = spec.from.is_none() && figure.needs >= Needs::Board;
        // A figure that takes no marks shows its board only in miniature.
        figure.reads(spec, Key::Shade)
            && match self {
                Self::Move | Self::Holes => has_own_board,
                Self::Region | Self::Lay => has_own_board && Grid::fits(shape),
                Self::Shade | Self::Mark => true,
            }
    }
}

impl Editor {
    /// Uses `tool` on `places`, which count from 0 from the top left. `ink` is the colour of a shade
    /// or the text of a mark. Returns how many rows down and columns across the cells have moved.
    pub fn stroke(&mut self, tool: Tool, places: &[Place], ink: &str) -> Result<Place> {
        let (spec, before) = (self.spec()?, self.clone());
        let Some(puzzle) = self.puzzle(&spec)?.filter(|it| tool.suits(&spec, &it.shape)) else {
            return Ok((0, 0));
        };
        let cell =
            |&(row, col): &Place| Some(Cell::new(row.try_into().ok()?, col.try_into().ok()?));
        let cells: Vec<Cell> =
            places.iter().filter_map(cell).filter(|&cell| puzzle.shape.contains(cell)).collect();
        let mut shift = (0, 0);
        match tool {
            Tool::Region => shift = self.reshape(&spec, &puzzle, &cells, places)?,
            _ if cells.is_empty() => {}
            Tool::Move | Tool::Holes => self.change_holes(&spec, &puzzle, &cells, tool)?,
            Tool::Lay => self.lay(&spec, &puzzle, cells)?,
            Tool::Shade => self.paint(&spec, &puzzle.shape, &cells, Key::Shade, ink),
            Tool::Mark => self.paint(&spec, &puzzle.shape, &cells, Key::Mark, ink),
        }
        if self.options != before.options && !matches!(tool, Tool::Shade | Tool::Mark) {
            // The holes are now named one by one.
            self.retain(|key| !matches!(key, Key::Seed | Key::Count | Key::Tilings));
            self.fit(&before, &[if tool == Tool::Move { Key::Hole } else { Key::Board }])?;
        }
        Ok(shift)
    }

    fn change_holes(
        &mut self,
        spec: &Spec,
        old: &Puzzle,
        cells: &[Cell],
        tool: Tool,
    ) -> Result<()> {
        let (mut holes, target) = (old.shape.holes().to_vec(), cells[cells.len() - 1]);
        if tool == Tool::Move {
            let distance = |it: &Cell| {
                u64::from(it.row.abs_diff(target.row)) + u64::from(it.col.abs_diff(target.col))
            };
            let nearest = holes.iter().copied().min_by_key(distance);
            holes.retain(|&hole| Some(hole) != nearest);
            holes.push(target);
        } else if old.shape.is_hole(cells[0]) {
            holes.retain(|hole| !cells.contains(hole));
        } else {
            holes.extend(cells);
        }
        let shape = old.shape.without_holes().with_holes(holes);
        let new = Puzzle { shape: shape.clone(), ..lifted(old, shape.holes()) };
        match Grid::of(&new).filter(|_| matches!(spec.board, Some(BoardChoice::Picture(_)))) {
            Some(grid) => self.put_grid(spec, &grid).map(drop)?,
            // A picture that is too large to rewrite keeps its own holes, and can only gain others.
            None => self.put_holes(spec, &shape),
        }
        Ok(())
    }

    /// A stroke that starts on the board carves, and one that starts beside it adds cells.
    fn reshape(
        &mut self,
        spec: &Spec,
        old: &Puzzle,
        cells: &[Cell],
        places: &[Place],
    ) -> Result<Place> {
        let carves = cells.first().map(|&cell| place(cell)) == places.first().copied();
        let Some(mut grid) = Grid::of(&lifted(old, if carves { cells } else { &[] })) else {
            return Ok((0, 0));
        };
        let changes = |&place: &Place| carves || grid.sign(place) == '.';
        let changed: Vec<Place> = places.iter().copied().filter(changes).collect();
        grid.fill(changed, if carves { '.' } else { '#' });
        let Some(shift) = grid.crop() else {
            bail!(InvalidOption, "the board would have no cell left"; hint: "leave at least one");
        };
        let shape = self.put_grid(spec, &grid)?;
        let (from, to) = ((&old.shape, spec.naming), (&shape, spec.naming));
        self.relocate(spec, &Relocation { from, to, shift });
        Ok(shift)
    }

    /// A click on a tile that was laid lifts it. A new tile replaces those that it overlaps.
    fn lay(&mut self, spec: &Spec, old: &Puzzle, mut cells: Vec<Cell>) -> Result<()> {
        cells.retain(|&cell| old.shape.is_open(cell));
        cells.sort_unstable();
        cells.dedup();
        let rest = lifted(old, &cells);
        let Some(mut grid) = Grid::of(&rest).filter(|_| !cells.is_empty()) else { return Ok(()) };
        if cells.len() > 1 || rest.laid.len() == old.laid.len() {
            let form = Form::of(cells.iter().copied()).0;
            let is_piece = old.pieces.piece_like(&form).is_some()
                || old.pieces.is_any() && form.is_connected();
            let places: Vec<Place> = cells.into_iter().map(place).collect();
            let Some(letter) = grid.free_letter(&places).filter(|_| is_piece) else {
                bail!(InvalidOption, "no tile was laid, since that shape is no {pieces}",
                    pieces = or_list(old.pieces.list().iter().map(|piece| &piece.name));
                    hint: "drag over the cells of one piece, or choose other pieces");
            };
            grid.fill(places, letter);
        }
        self.put_grid(spec, &grid).map(drop)
    }

    /// Gives `cells` the shade or the mark `ink`, or takes it off them if the first has it already.
    fn paint(&mut self, spec: &Spec, shape: &Shape, cells: &[Cell], key: Key, ink: &str) {
        let names: Vec<String> =
            cells.iter().map(|&cell| spec.naming.name(cell, shape.rows())).collect();
        let marks = || spec.marks.iter().filter(|given| given.key == key);
        let erases = marks().filter_map(|it| it.cells_marked(ink)).any(|it| it.contains(&names[0]));
        let mut added = if erases { Vec::new() } else { names.clone() };
        let mut items = Vec::new();
        for given in marks() {
            items.extend(match given.cells_marked(ink) {
                Some(mut words) => {
                    words.retain(|word| !names.contains(word));
                    words.append(&mut added);
                    given.with_words(words)
                }
                None => given.with_terms(|term, word| {
                    (!matches!(term, Term::Cell(_)) || !names.contains(&word)).then_some(word)
                }),
            });
        }
        if !added.is_empty() {
            items.push(format!(
                "{}{}{ink}",
                added.join(" "),
                if ink.is_empty() { "" } else { "=" }
            ));
        }
        self.put(key, items);
    }

    /// Writes the board in the shortest options that say it, and returns its shape.
    fn put_grid(&mut self, spec: &Spec, grid: &Grid) -> Result<Shape> {
        let picture = grid.lines().join("/");
        let BoardPicture { shape, laid, .. } = BoardPicture::parse(&picture)?;
        self.retain(|key| key != Key::Hole && !Key::Size.rivals().contains(&key));
        if shape.is_rectangle() && laid.is_empty() {
            self.put(Key::Size, vec![size_name(&shape)]);
            self.put_holes(spec, &shape);
        } else {
            self.put(Key::Board, vec![picture]);
        }
        Ok(shape)
    }
}

/// `puzzle` without the laid tiles that cover any of `cells`.
fn lifted(puzzle: &Puzzle, cells: &[Cell]) -> Puzzle {
    let stays = puzzle.laid.iter().filter(|tile| !tile.cells.iter().any(|it| cells.contains(it)));
    Puzzle { laid: stays.cloned().collect(), ..puzzle.clone() }
}
