//! Which cells of a board can be the hole.

use crate::spec::Group::{Region, Size};
use crate::spec::Key;
use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use crate::base::error::{ErrorKind, Result};
use crate::base::monitor::Monitor;
use crate::board::Cell;
use crate::figure::board::{BoardPlan, Progress};
use crate::figure::descriptor::{Descriptor, Needs};
use crate::figure::layout::Layout;
use crate::figure::marks::{CellSet, Sign, Tint};
use crate::figure::{Panel, Part, Resources};
use crate::solve::{Puzzle, representatives};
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

/// The cells that can be the hole, those that cannot, and those on which the search gave up.
type Verdicts = [CellSet; 3];

/// The latest answers, since a sheet is laid out many times.
static KNOWN: Mutex<VecDeque<(Puzzle, Verdicts)>> = Mutex::new(VecDeque::new());
const MAX_KNOWN: usize = 1024;

fn describe(resources: &Resources, panel: &Panel, board: &str) -> String {
    let words = resources.words;
    // A board that cannot be judged is refused when it is drawn.
    let [good, bad, unknown] = verdicts(resources, &puzzle(resources, panel)).unwrap_or_default();
    let (pieces, all) =
        (words.pieces(&panel.puzzle.pieces), good.count() + bad.count() + unknown.count());
    let key = if unknown.is_empty() { "about.holes" } else { "about.unknown-holes" };
    words.phrase(key, &[&board, &pieces, &good.count(), &all, &unknown.count()])
}

/// The question that `panel` asks. The hole of a tiling that was read is no part of it.
fn puzzle(resources: &Resources, panel: &Panel) -> Puzzle {
    let mut puzzle = Puzzle { effort: resources.spec.effort.unwrap_or(1), ..panel.puzzle.clone() };
    if resources.spec.from.is_some() {
        puzzle.shape = puzzle.shape.without_holes();
    }
    puzzle
}

fn draw(layout: &Layout<'_>, panel: &Panel, _: u64) -> Result<Part> {
    let (resources, words) = (layout.resources, layout.resources.words);
    let puzzle = puzzle(resources, panel);
    let [good, bad, unknown] = verdicts(resources, &puzzle)?;
    let tiling =
        if puzzle.laid.is_empty() { &Covering::blank(puzzle.shape) } else { &panel.tiling };
    let mut plan = BoardPlan::new(layout, tiling, panel.window).without_auto_labels();
    plan.progress = Progress::typed(tiling);
    let caption = match (good.is_empty(), bad.is_empty()) {
        _ if !unknown.is_empty() => None,
        (true, _) => Some(words.get("caption.no-holes").to_owned()),
        (_, true) => Some(words.get("caption.all-holes").to_owned()),
        _ => None,
    };
    plan.marks.legend = caption.is_none();
    let name = |key: &str, cells: &CellSet| words.phrase(key, &[&cells.count()]);
    if !good.is_empty() {
        plan.marks.sign(good.clone(), Sign::Dot).explained(name("legend.good-holes", &good));
    }
    if !resources.spec.marks.iter().any(|given| given.key == Key::Shade) {
        if !good.is_empty() {
            plan.marks.shade(good);
        }
        if !bad.is_empty() {
            plan.marks.shade(bad.clone()).explained(name("legend.bad-holes", &bad)).tint =
                Tint::Bare;
        }
    }
    if !unknown.is_empty() {
        let name = name("legend.unknown-holes", &unknown);
        plan.marks.sign(unknown, Sign::Text("?".to_owned())).explained(name);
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
    let is_classic = puzzle.classic().is_some() && shape.holes().is_empty();
    if !is_classic && shape.open_count() > MAX_SEARCHED_CELLS {
        bail!(Limit, "each of {cells} cells would take a search of its own",
            cells = shape.open_count();
            hint: "keep to {MAX_SEARCHED_CELLS} cells, or to a rectangle and L-trominoes",
            MAX_SEARCHED_CELLS; about: Key::OF_BOARD);
    }
    let cells: Vec<Cell> = shape.window().cells().filter(is_free).collect();
    let holed = |&hole: &Cell| Puzzle { shape: shape.with_holes([hole]), ..puzzle.clone() };
    let boards: Vec<Puzzle> = cells.iter().map(holed).collect();
    let (mut answers, mut has_given_up) = (Vec::<Option<bool>>::new(), false);
    for (index, first) in representatives(&Vec::from_iter(&boards)).into_iter().enumerate() {
        let (board, monitor) = (&boards[index], &monitor.part(index, cells.len()));
        let answer = match answers.get(first) {
            Some(&answer) => Ok(answer),
            // If one hole is too hard, most are, and a full search for each would take an hour.
            None if has_given_up => board.has_tiling_quickly(monitor),
            None => board.has_tiling(monitor).map(Some),
        };
        answers.push(match answer {
            Err(error) if error.kind() == ErrorKind::Undecided => None,
            answer => answer.map_err(|error| error.about(Key::OF_BOARD).about([Key::Pieces]))?,
        });
        has_given_up |= answers[index].is_none();
    }
    Ok([Some(true), Some(false), None].map(|wanted| {
        CellSet::of_cells(cells.iter().zip(&answers).filter(|it| *it.1 == wanted).map(|it| *it.0))
    }))
}

#[cfg(test)]
mod tests {
    use crate::graphics::Format;
    use crate::spec::Spec;

    #[test]
    fn a_hole_that_is_not_decided_is_marked_as_unknown() {
        let spec =
            Spec::new().size(8, 8).set("figure", "holes").unwrap().set("pieces", "I").unwrap();
        let text = |effort| {
            let files =
                [Format::Svg, Format::Tikz].map(|it| Spec { effort, ..spec.clone() }.render(it));
            String::from_utf8(files.map(Result::unwrap).concat()).unwrap()
        };
        assert!(text(None).contains("4 can be the hole") && !text(None).contains("unknown"));
        // With no steps at all, the colourings still rule out all holes but the four that work.
        let text = text(Some(0));
        assert!(text.contains("cannot be the hole: 60") && text.contains("unknown: 4"), "{text}");
    }
}
