//! Which options go together, and with which boards.

use super::Boards;
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::board::{Rectangle, Window};
use crate::figure::{Needs, part_count};
use crate::spec::{Each, FigureKind, Spec};

/// Keys that promise a picture of something. A figure that does not read one refuses it, where
/// it would only warn of another.
pub(super) const NEEDED_KEYS: [&str; 5] = ["each", "level", "show-faults", "window", "from"];

/// The keys that may have made a board what it is.
pub(super) const BOARD_KEYS: &[&str] = &["size", "order", "from"];

/// The figures that read `key`, as "tiling, board and worksheet".
pub(super) fn figures_reading(key: &str) -> String {
    let reads = |figure: &&FigureKind| figure.descriptor().reads(&Spec::default(), key);
    let names: Vec<&str> = FigureKind::VARIANTS.iter().filter(reads).map(|it| it.word()).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

pub(super) fn check_options(spec: &Spec) -> Result<()> {
    let (figure, name) = (spec.figure.descriptor(), spec.figure.word());
    let refuse = |key: &'static str, message: &str, hint: &str| {
        Err(Error::option(message).with_hint(hint).about(&[key]))
    };
    let are_set = [
        spec.each.is_some(),
        spec.level.is_some(),
        spec.show_faults,
        spec.window.is_some(),
        spec.from.is_some(),
    ];
    for (key, is_set) in NEEDED_KEYS.into_iter().zip(are_set) {
        if is_set && !figure.reads(spec, key) {
            return refuse(
                key,
                &format!("--{key} does not go with --figure {name}"),
                &format!("leave it out; it goes with {}", figures_reading(key)),
            );
        }
    }
    if spec.level.is_some() && matches!(spec.each, Some(Each::Quadrant | Each::Tile)) {
        return refuse(
            "level",
            "--level goes only with --each level",
            "use --step to keep one panel",
        );
    }
    if spec.step.is_some() && spec.each.is_none() && part_count(spec) == 1 {
        return refuse(
            "step",
            "--step keeps one panel of a series, and there is no series",
            "add --each level, quadrant or tile",
        );
    }
    if spec.show_faults && spec.from.is_none() {
        return refuse(
            "show-faults",
            "--show-faults marks the faults of a tiling that was read",
            "add --from FILE",
        );
    }
    if spec.is_sheet() && spec.animate {
        return refuse("animate", "a sheet cannot be animated", "choose --sheet or --animate");
    }
    let most = figure.max_depth;
    match spec.depth.filter(|_| figure.reads(spec, "depth")) {
        Some(depth) if !(1..=most).contains(&depth) => {
            Err(Error::limit(format!("--figure {name} cannot show {depth} levels legibly"))
                .with_hint(format!("use a --depth from 1 to {most}"))
                .about(&["depth"]))
        }
        _ => Ok(()),
    }
}

pub(super) fn check_boards(spec: &Spec, boards: &Boards) -> Result<()> {
    if boards.faults.count() > 0 && (spec.each.is_some() || spec.level.is_some()) {
        return Err(Error::option("a wrong tiling has no levels or steps")
            .with_hint("leave out --each and --level to see its faults")
            .about(&["each", "level"]));
    }
    for &(board, window) in &boards.list {
        if let Some((key, value)) = needs_recursion(spec) {
            let option = format!("--{key} {value}");
            require_recursion(option.trim_end(), board, boards)
                .map_err(|error| error.about(&[key]))?;
        }
        let order = board.order().unwrap_or(0);
        if let Some(level) = spec.level.filter(|&level| level > order) {
            return Err(Error::option(format!("a board of order {order} has no level {level}"))
                .with_hint(format!("its levels run from 0 to {order}"))
                .about(&["level"]));
        }
        if order == 0 && spec.figure.descriptor().needs == Needs::Division {
            return Err(Error::option("a 1 × 1 board cannot be divided")
                .with_hint("use -k 1 or more")
                .about(BOARD_KEYS));
        }
        check_size(spec.figure, window)?;
    }
    Ok(())
}

/// The key, if any, that speaks of calls or levels, and its word.
fn needs_recursion(spec: &Spec) -> Option<(&'static str, &'static str)> {
    match spec.each {
        _ if spec.figure.descriptor().needs >= Needs::Recursion => {
            Some(("figure", spec.figure.word()))
        }
        Some(each @ (Each::Level | Each::Quadrant)) => Some(("each", each.word())),
        _ => spec.level.map(|_| ("level", "")),
    }
}

fn require_recursion(option: &str, board: Rectangle, boards: &Boards) -> Result<()> {
    let reason = match (board.order(), &boards.imported) {
        (None, _) => format!("{} × {} is no 2^k × 2^k board", board.rows(), board.cols()),
        (_, Some(tiling)) if !tiling.is_recursive() => {
            "these tiles are not the ones that it lays".to_owned()
        }
        _ => return Ok(()),
    };
    Err(Error::option(format!("{option} needs the divide-and-conquer recursion, and {reason}"))
        .with_hint(
            "--each tile works on any tiling, and --figure blocks shows the proof for a rectangle",
        ))
}

fn check_size(figure: FigureKind, window: Window) -> Result<()> {
    let (most, hint) = figure.descriptor().max_cells;
    if window.area() > most {
        let message =
            format!("{} × {} cells are too many for this figure", window.rows, window.cols);
        return Err(Error::limit(message).with_hint(hint).about(&["window"]).about(BOARD_KEYS));
    }
    Ok(())
}
