//! From a list of boards to their chosen tilings, or to the arguments that they have none.

use std::sync::Arc;

use super::MAX_PANELS;
use super::boards::{Boards, blame_puzzle};
use super::entry::Entry;
use crate::base::error::Result;
use crate::board::{MAX_STORED_CELLS, Window};
use crate::solve::Choice;
use crate::spec::{Key, Spec, Tilings};

/// How many cells are shown round those that an argument cites, so that a reader can check it.
const CONTEXT: u32 = 2;

impl Boards {
    /// Keeps the boards that have no tiling, each with its argument.
    pub(super) fn refuted(mut self, spec: &Spec) -> Result<Self> {
        let count = self.count();
        for (index, entry) in self.list.iter_mut().enumerate() {
            if entry.argument.is_none() {
                let argument = entry.puzzle.why(&spec.monitor.part(index, count));
                entry.argument = argument.map_err(blame_puzzle)?.map(Arc::new);
            }
            if let Some(window) = window_for_argument(entry, spec) {
                entry.window = window;
                self.notes
                    .push(msg!("{--window} is changed to show the cells that the argument cites"));
            }
        }
        self.notes.dedup();
        let first = self.list[0].puzzle.clone();
        self.list.retain(|entry| entry.argument.is_some());
        match count - self.count() {
            0 => {}
            skipped if skipped == count => {
                return Err(blame_puzzle(first.has_one(count, spec.naming)));
            }
            skipped => self
                .notes
                .push(msg!("skipped {skipped} {skipped:board|boards} with a tiling", skipped)),
        }
        Ok(self)
    }

    /// Replaces each board by its tilings of `--tilings`.
    pub(super) fn list_tilings(&mut self, spec: &Spec) -> Result<()> {
        let boards = std::mem::take(&mut self.list);
        let mut cells_left = MAX_STORED_CELLS;
        for (index, entry) in boards.iter().enumerate() {
            let area = entry.puzzle.shape.window().area();
            let most = (MAX_PANELS - self.count() as u64).min(cells_left / area);
            let (choice, wanted) = match &spec.tilings {
                Tilings::First | Tilings::All => (Choice::All { most }, 1),
                Tilings::Places(places) => (Choice::Places(places.clone()), places.len() as u64),
                &Tilings::Random(count) => {
                    (Choice::Random { count, seed: spec.seed.unwrap_or(0) }, count)
                }
            };
            if wanted > most {
                bail!(Limit, "the list has room for {most} more tilings of a board of {area} cells",
                    most, area;
                    hint: "ask for fewer {--tilings}, or use fewer or smaller boards";
                    about: [Key::Tilings]);
            }
            let monitor = spec.monitor.part(index, boards.len());
            let grids = entry.puzzle.list(&choice, spec.distinct, spec.naming, &monitor);
            let grids = grids.map_err(blame_puzzle)?.map_err(|error| error.about([Key::Tilings]));
            for (at, grid) in grids?.into_iter().enumerate() {
                let number =
                    if let Choice::Places(places) = &choice { places[at] } else { at as u64 + 1 };
                let known = Some(self.covering(&entry.puzzle, grid));
                self.list.push(Entry { tiling: Some(number), known, ..entry.clone() });
                cells_left -= area;
            }
        }
        Ok(())
    }
}

/// A window that shows all cells that the argument of `entry` cites, if its own hides any. It holds
/// its own too, unless the figure could not be so large.
fn window_for_argument(entry: &Entry, spec: &Spec) -> Option<Window> {
    let cells = entry.argument.as_ref()?.cited_cells(entry.puzzle.pieces.forms());
    let cited = cells.into_iter().map(Window::of_cell).reduce(Window::union)?;
    let needed = cited.grown(CONTEXT, entry.puzzle.shape.window());
    let both = needed.union(entry.window);
    let fits = spec.figure.descriptor().max_cells.is_none_or(|(most, _)| both.area() <= most);
    (entry.window.union(cited) != entry.window).then_some(if fits { both } else { needed })
}
