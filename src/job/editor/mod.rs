//! Editing the options of a figure as a person means it: by pointing at cells, or by changing one
//! option so that the others follow. Nothing here searches for a tiling, so every answer is quick.

mod fitting;
mod grid;
mod pictures;
#[cfg(test)]
mod tests;
mod tools;

use std::path::Path;

use self::grid::Grid;
pub use self::tools::Tool;
use super::{Boards, regions};
use crate::base::error::Result;
use crate::board::{Cell, MAX_ORDER, Rectangle, Relocation, Shape};
use crate::figure::Needs;
use crate::solve::Puzzle;
use crate::spec::marks::GivenMark;
use crate::spec::{Group, Hole, Key, Settings, Spec};

/// Each key with its values, as they would follow its flag. A key with no values is left out.
pub type Options = Vec<(String, Vec<String>)>;

/// The options of one figure, while they are edited.
#[derive(Debug, Clone)]
pub struct Editor {
    options: Options,
    /// Holds what is no option: the printout, and the tables of a sheet of mixed panels.
    inputs: Spec,
    /// The holes in the picture that the user sees, which stand for a random or a swept hole.
    shown_holes: Vec<Cell>,
}

/// The one board of a figure, and what can be done with it.
#[derive(Debug, Clone, serde::Serialize)]
pub struct EditedBoard {
    rows: u32,
    cols: u32,
    holes: Vec<(u32, u32)>,
    /// Its rows as `--board` takes them; `None` if it is too large to reshape.
    picture: Option<Vec<String>>,
    /// The number of tiles that are laid already.
    laid: usize,
    tools: Vec<Tool>,
    /// Whether the figure shows several holes or tilings of it.
    swept: bool,
    /// The options with which `count` counts its tilings, if the figure is about those.
    counted: Option<Options>,
}

impl Editor {
    /// An editor of `options`, which are added to `inputs`. They need not be valid.
    pub fn new(options: Options, inputs: Spec, shown_holes: Vec<Cell>) -> Self {
        Self { options, inputs, shown_holes }
    }

    /// The options as they now stand, in the order in which they were first given.
    pub fn into_options(self) -> Options {
        self.options
    }

    /// `None` if the figure has several boards, or none that can be pointed at.
    pub fn board(&self) -> Result<Option<EditedBoard>> {
        let spec = self.spec()?;
        let figure = spec.figure.descriptor();
        let Some(puzzle) = self.puzzle(&spec)? else { return Ok(None) };
        let (shape, swept) = (&puzzle.shape, spec.has_several_boards());
        // A board with a break stands for boards of any length, and a count would spoil a puzzle.
        // A bare board with marks may be the picture of an argument about other pieces than Ls.
        let has_pieces = figure.needs > Needs::Board
            || figure.reads(&spec, Key::Pieces)
                && (spec.piece_list.is_some() || spec.marks.iter().next().is_none());
        let is_counted = !swept
            && has_pieces
            && spec.from.is_none()
            && figure.needs >= Needs::Board
            && figure.needs != Needs::Verdict
            && !spec.is_given(Key::Ellipsis);
        let counted = is_counted.then(|| {
            let mut counted = self.clone();
            counted.retain(|key| key.is_in(&[Group::Counted]) && !key.is_in(&[Group::Holes]));
            counted.put_holes(&spec, shape);
            counted.options
        });
        Ok(Some(EditedBoard {
            rows: shape.rows(),
            cols: shape.cols(),
            holes: shape.holes().iter().map(|hole| (hole.row, hole.col)).collect(),
            picture: Grid::of(&puzzle).map(|grid| grid.lines()),
            laid: puzzle.laid.len(),
            tools: Tool::ALL.into_iter().filter(|tool| tool.suits(&spec, shape)).collect(),
            swept,
            counted,
        }))
    }

    /// The pair by which the options name `cell` of a board with so many `rows`.
    pub fn name(&self, cell: Cell, rows: u32) -> Result<String> {
        Ok(self.spec()?.naming.name(cell, rows))
    }

    /// Sets keys, or removes those with no values. Holes and marks stay on their cells, and options
    /// that no longer apply are dropped. A bad value is only set, for drawing to report.
    pub fn set(&mut self, changes: Options) {
        let before = self.clone();
        let mut keys = Vec::new();
        for (name, items) in changes {
            let Ok(key) = Key::find(&name) else { continue };
            for &rival in key.rivals().iter().filter(|&&rival| rival != key && !items.is_empty()) {
                self.put(rival, Vec::new());
            }
            self.put(key, items);
            keys.push(key);
        }
        let mut followed = self.clone();
        if self.inputs.panels.is_empty() && followed.follow(&before, &keys).is_ok() {
            *self = followed;
        }
    }

    fn follow(&mut self, before: &Self, keys: &[Key]) -> Result<()> {
        let changes = |among: &[Key]| keys.iter().any(|key| among.contains(key));
        let resizes = changes(Key::Size.rivals());
        if resizes || changes(&[Key::IndexFrom, Key::Origin]) {
            // Options that were bad before name no cells that could be followed.
            if let Ok(old) = before.spec() {
                self.carry_over(before, &old, resizes)?;
            }
        }
        self.fit(before, keys)
    }

    /// Keeps the holes and the marks of `old` on their cells, as far as the new board has them.
    fn carry_over(&mut self, before: &Self, old: &Spec, resizes: bool) -> Result<()> {
        let mut spec = self.spec()?;
        let names_cells = old.holes.iter().flatten().all(|hole| matches!(hole, Hole::At(..)));
        if resizes && spec.board.is_some() && old.board.is_none() {
            self.put(Key::Hole, Vec::new());
            spec = self.spec()?;
        }
        let from = match before.puzzle(old) {
            Ok(Some(puzzle)) => puzzle.shape,
            // Where only the first number changes, the names change alike on every board.
            Ok(None) if !resizes && old.naming.origin == spec.naming.origin => {
                Rectangle::new(1 << MAX_ORDER, 1 << MAX_ORDER, None)?.into()
            }
            _ => return Ok(()),
        };
        let to = match &regions::of(&spec, &mut Vec::new())?[..] {
            _ if !resizes || spec.from.is_some() => from.clone(),
            [region] => region.puzzle.shape.clone(),
            _ => return Ok(()),
        };
        let change =
            Relocation { from: (&from, old.naming), to: (&to, spec.naming), shift: (0, 0) };
        self.relocate(&spec, &change);
        let has_own_holes = old.holes.is_some() || old.board.is_some();
        let shows_holes = spec.from.is_none() && spec.figure.descriptor().needs >= Needs::Board;
        if resizes && spec.board.is_none() && shows_holes && has_own_holes && names_cells {
            let nearest =
                |hole: &Cell| Cell::new(hole.row.min(to.rows() - 1), hole.col.min(to.cols() - 1));
            let holed = to.with_holes(from.holes().iter().map(nearest));
            // With Ls, holes that leave no multiple of three cells give way to the default.
            let needs_tiling = spec.figure.descriptor().needs >= Needs::Verdict;
            if needs_tiling && spec.pieces.is_plain_l() && !holed.open_count().is_multiple_of(3) {
                self.put(Key::Hole, Vec::new());
            } else {
                self.put_holes(&spec, &holed);
            }
        } else if let Some(holes) = spec.holes.as_ref().filter(|holes| !holes.is_empty()) {
            let name = |hole: &Hole| match *hole {
                Hole::At(first, second) => change.cell((first, second)),
                Hole::Center => Some("center".to_owned()),
                Hole::Random => Some("random".to_owned()),
                Hole::All => Some("all".to_owned()),
            };
            self.put(Key::Hole, holes.iter().filter_map(name).collect());
        }
        Ok(())
    }

    fn relocate(&mut self, spec: &Spec, change: &Relocation<'_>) {
        self.rewrite_marks(spec, |given| given.relocated(change));
        let window = spec.window.and_then(|it| change.block(it.corner, it.rows, it.cols));
        self.put(Key::Window, Vec::from_iter(window));
    }

    fn rewrite_marks(&mut self, spec: &Spec, value: impl Fn(&GivenMark) -> Option<String>) {
        for key in Key::all().filter(|&key| spec.marks.iter().any(|given| given.key == key)) {
            let of_key = spec.marks.iter().filter(|given| given.key == key);
            self.put(key, of_key.filter_map(&value).collect());
        }
    }

    fn spec(&self) -> Result<Spec> {
        let setting = |(name, items): &(String, Vec<String>)| Ok((Key::find(name)?, items.clone()));
        let settings: Vec<_> = self.options.iter().map(setting).collect::<Result<_>>()?;
        let mut spec = self.inputs.clone();
        Settings::of(settings).apply(&mut spec, Path::new(""))?;
        spec.validate()?;
        Ok(spec)
    }

    /// The figure's only board, with the holes that the user sees.
    fn puzzle(&self, spec: &Spec) -> Result<Option<Puzzle>> {
        let has_several = spec.has_several_regions() || !spec.panels.is_empty();
        if has_several || spec.figure.descriptor().needs == Needs::Nothing {
            return Ok(None);
        }
        let mut puzzle = Boards::unsearched(spec)?.list.swap_remove(0).puzzle;
        if spec.holes.iter().flatten().any(|hole| hole.sweeps()) {
            let region = puzzle.shape.without_holes();
            let shown = self.shown_holes.iter().copied().filter(|&hole| region.contains(hole));
            puzzle.shape = region.with_holes(shown);
        }
        Ok(Some(puzzle))
    }

    fn has(&self, key: Key) -> bool {
        self.options.iter().any(|(name, _)| name == key.name)
    }

    fn put(&mut self, key: Key, items: Vec<String>) {
        match self.options.iter_mut().find(|(name, _)| name == key.name) {
            _ if items.is_empty() => self.retain(|other| other != key),
            Some((_, values)) => *values = items,
            None => self.options.push((key.name.to_owned(), items)),
        }
    }

    fn put_holes(&mut self, spec: &Spec, shape: &Shape) {
        self.put(Key::Hole, hole_names(spec, shape));
    }

    fn retain(&mut self, keeps: impl Fn(Key) -> bool) {
        self.options.retain(|(name, _)| Key::find(name).map_or(true, &keeps));
    }
}

fn hole_names(spec: &Spec, shape: &Shape) -> Vec<String> {
    match shape.holes() {
        [] => vec!["none".to_owned()],
        holes => holes.iter().map(|&hole| spec.naming.name(hole, shape.rows())).collect(),
    }
}

fn size_name(shape: &Shape) -> String {
    let (rows, cols) = (shape.rows(), shape.cols());
    if rows == cols { rows.to_string() } else { format!("{rows}x{cols}") }
}
