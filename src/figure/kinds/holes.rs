//! Which cells of a board can be the hole.

use crate::spec::Group::{Region, Size};
use crate::spec::Key;
use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Cell, Rectangle};
use crate::figure::board::{BoardPlan, Progress};
use crate::figure::descriptor::{Descriptor, Needs};
use crate::figure::layout::Layout;
use crate::figure::marks::{CellSet, Sign, Tint};
use crate::figure::{Panel, Part, Resources};
use crate::solve::{Puzzle, rectangle};
use crate::tiling::Covering;

/// The most cells of a board on which each hole takes a search of its own.
const MAX_SEARCHED_CELLS: u64 = 16 * 16;

pub(super) static FIGURE: Descriptor = Descriptor {
    needs: Needs::Cells,
    // Each cell may get a sign of its own.
    max_cells: Some((128 * 128, || {
        msg!("use a board of up to 128 × 128; the pattern is the same on longer ones")
    })),
    has_legend: |_| true,
    ..Descriptor::drawn_by(draw, describe, |_, _, key| {
        key.is_in(&[Size, Region]) || matches!(key, Key::From | Key::Axes | Key::Palette)
    })
};

/// The cells that can be the hole, and those that cannot.
type Verdicts = [CellSet; 2];

/// The latest answers, since a sheet is laid out many times.
static KNOWN: Mutex<VecDeque<(Puzzle, Verdicts)>> = Mutex::new(VecDeque::new());
const MAX_KNOWN: usize = 1024;

fn describe(resources: &Resources, panel: &Panel, board: &str) -> String {
    let words = resources.words;
    // A board that cannot be judged is refused when it is drawn.
    let [good, bad] = verdicts(resources, &puzzle(resources, panel)).unwrap_or_default();
    let (pieces, all) = (words.pieces(&panel.puzzle.pieces), good.count() + bad.count());
    words.phrase("about.holes", &[&board, &pieces, &good.count(), &all])
}

/// The question that `panel` asks. The hole of a tiling that was read is no part of it.
fn puzzle(resources: &Resources, panel: &Panel) -> Puzzle {
    let mut puzzle = panel.puzzle.clone();
    if resources.spec.from.is_some() {
        puzzle.shape = puzzle.shape.without_holes();
    }
    puzzle
}

fn draw(layout: &Layout<'_>, panel: &Panel, _: u64) -> Result<Part> {
    let (resources, words) = (layout.resources, layout.resources.words);
    let puzzle = puzzle(resources, panel);
    let [good, bad] = verdicts(resources, &puzzle)?;
    let tiling =
        if puzzle.laid.is_empty() { &Covering::blank(puzzle.shape) } else { &panel.tiling };
    let mut plan = BoardPlan::new(layout, tiling, panel.window).without_auto_labels();
    plan.progress = Progress::typed(tiling);
    let caption = match (good.is_empty(), bad.is_empty()) {
        (true, _) => Some(words.get("caption.no-holes").to_owned()),
        (_, true) => Some(words.get("caption.all-holes").to_owned()),
        _ => None,
    };
    // The exceptions stand out, and the ordinary cells stay blank.
    let mut kinds =
        [(good, Sign::Dot, "legend.good-holes"), (bad, Sign::Cross, "legend.bad-holes")];
    kinds.sort_by_key(|(cells, ..)| (cells.is_empty(), cells.count()));
    let [(few, sign, name), (many, _, others)] = kinds;
    let [name, others] =
        [(name, &few), (others, &many)].map(|(key, cells)| words.phrase(key, &[&cells.count()]));
    plan.marks.legend = caption.is_none();
    plan.marks.sign(few.clone(), sign).explained(name);
    if !resources.spec.marks.iter().any(|given| given.key == Key::Shade) {
        plan.marks.shade(few);
        if !many.is_empty() {
            plan.marks.shade(many).explained(others).tint = Tint::Bare;
        }
    }
    Ok(Part { fragment: plan.draw(layout)?, caption })
}

fn verdicts(resources: &Resources, puzzle: &Puzzle) -> Result<Verdicts> {
    let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, verdicts)) = known().iter().find(|(known, _)| known == puzzle) {
        return Ok(verdicts.clone());
    }
    let verdicts = judge(puzzle, &resources.spec.monitor)?;
    known().push_front((puzzle.clone(), verdicts.clone()));
    known().truncate(MAX_KNOWN);
    Ok(verdicts)
}

fn judge(puzzle: &Puzzle, monitor: &Monitor) -> Result<Verdicts> {
    let (shape, laid) = (&puzzle.shape, &puzzle.laid);
    let is_free =
        |cell: &Cell| shape.is_open(*cell) && !laid.iter().any(|tile| tile.cells.contains(cell));
    let is_classic = shape.is_rectangle()
        && shape.holes().is_empty()
        && laid.is_empty()
        && puzzle.pieces.is_plain_l();
    if !is_classic && shape.open_count() > MAX_SEARCHED_CELLS {
        bail!(Limit, "each of {cells} cells would take a search of its own",
            cells = shape.open_count();
            hint: "keep to {MAX_SEARCHED_CELLS} cells, or to a rectangle and L-trominoes",
            MAX_SEARCHED_CELLS; about: Key::OF_BOARD);
    }
    let cells: Vec<Cell> = shape.window().cells().filter(is_free).collect();
    let mut kinds = [Vec::new(), Vec::new()];
    for (index, &hole) in cells.iter().enumerate() {
        let is_good = if is_classic {
            rectangle::has_tiling(Rectangle::new(shape.rows(), shape.cols(), Some(hole))?)
        } else {
            let holed = Puzzle { shape: shape.with_holes([hole]), ..puzzle.clone() };
            holed
                .has_tiling(&monitor.part(index, cells.len()))
                .map_err(|error| error.about(Key::OF_BOARD).about([Key::Pieces]))?
        };
        kinds[usize::from(!is_good)].push(hole);
    }
    Ok(kinds.map(CellSet::of_cells))
}
