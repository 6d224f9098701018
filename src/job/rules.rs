//! What a figure asks of its boards.

use super::Boards;
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::figure::Needs;
use crate::spec::{Key, Spec};

pub(super) fn check_depth(spec: &Spec) -> Result<()> {
    let (figure, most) = (spec.figure.descriptor(), spec.figure.descriptor().max_depth);
    match spec.depth.filter(|&depth| depth > most && figure.reads(spec, Key::Depth)) {
        Some(depth) => bail!(Limit, "{--figure={name}} cannot show {depth} levels legibly",
            name = spec.figure.word(), depth;
            hint: "use a {--depth} from 1 to {most}", most; about: [Key::Depth]),
        None => Ok(()),
    }
}

pub(super) fn check_boards(spec: &Spec, boards: &Boards) -> Result<()> {
    if boards.faults.count() > 0 && (spec.each.is_some() || spec.level.is_some()) {
        bail!(InvalidOption, "a wrong tiling has no levels or steps";
            hint: "leave out {--each} and {--level} to see its faults";
            about: [Key::Each, Key::Level]);
    }
    let figure = spec.figure.descriptor();
    let is_for_rectangles = figure.needs >= Needs::Tiling && !figure.reads(spec, Key::Board);
    for entry in &boards.list {
        if is_for_rectangles && entry.puzzle.classic().is_none() {
            bail!(InvalidOption, "{--figure={name}} shows a rectangle with one hole at most",
                name = spec.figure.word();
                hint: "give one hole, or draw {--figure=tiling}"; about: [Key::Hole, Key::From]);
        }
        let order = entry.order().or(entry.puzzle.shape.order()).unwrap_or(0);
        if let Some(level) = spec.level.filter(|&level| level > order) {
            bail!(InvalidOption, "a board of order {order} has no level {level}", order, level;
                hint: "its levels run from 0 to {order}", order; about: [Key::Level]);
        }
        if order == 0 && figure.needs == Needs::Division {
            return Err(Needs::indivisible());
        }
        if let Some((_, hint)) = figure.max_cells.filter(|&(most, _)| entry.window.area() > most) {
            let error = error!(Limit, "{rows} × {cols} cells are too many for this figure",
                rows = entry.window.rows, cols = entry.window.cols; about: [Key::Window]);
            return Err(error.with_hint(hint()).about(Key::OF_BOARD));
        }
    }
    Ok(())
}
