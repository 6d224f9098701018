//! Which options go together, and with which boards.

use super::Boards;
use super::boards::Entry;
use super::regions::{classic, is_all_ells};
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::board::Window;
use crate::figure::{Needs, part_count};
use crate::spec::{Each, FigureKind, Spec, Tilings};

/// Keys that promise a picture of something. A figure that does not read one refuses it, where
/// it would only warn of another.
pub(super) const NEEDED_KEYS: [&str; 9] =
    ["each", "level", "show-faults", "window", "from", "board", "pieces", "turns", "tilings"];

/// The keys that may have made a board what it is.
pub(super) const BOARD_KEYS: &[&str] = &["board", "size", "order", "from"];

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
        spec.board.is_some(),
        !spec.pieces.is_plain_l() && spec.piece_list.is_some(),
        !spec.pieces.is_plain_l(),
        spec.tilings != Tilings::First,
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
    let figure = spec.figure.descriptor();
    for entry in &boards.list {
        let shape = &entry.puzzle.shape;
        if let Some((key, value)) = needs_recursion(spec) {
            let option = format!("--{key} {value}");
            require_recursion(option.trim_end(), spec, entry)
                .map_err(|error| error.about(&[key]))?;
        }
        if figure.needs >= Needs::Tiling
            && !figure.reads(spec, "board")
            && classic(&entry.puzzle).is_none()
        {
            let name = spec.figure.word();
            return Err(Error::option(format!(
                "--figure {name} shows a rectangle with one hole at most"
            ))
            .with_hint("give one hole, or draw --figure tiling")
            .about(&["hole", "from"]));
        }
        let order = entry.order().or(shape.order()).unwrap_or(0);
        if let Some(level) = spec.level.filter(|&level| level > order) {
            return Err(Error::option(format!("a board of order {order} has no level {level}"))
                .with_hint(format!("its levels run from 0 to {order}"))
                .about(&["level"]));
        }
        if order == 0 && figure.needs == Needs::Division {
            return Err(Error::option("a 1 × 1 board cannot be divided")
                .with_hint("use -k 1 or more")
                .about(BOARD_KEYS));
        }
        check_size(spec.figure, entry.window)?;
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

fn require_recursion(option: &str, spec: &Spec, entry: &Entry) -> Result<()> {
    let (puzzle, shape) = (&entry.puzzle, &entry.puzzle.shape);
    let reason = match entry.order() {
        Some(_) => return Ok(()),
        None if shape.is_rectangle() && shape.order().is_none() => {
            format!("{} × {} is no 2^k × 2^k board", shape.rows(), shape.cols())
        }
        None if spec.from.is_some() => "these tiles are not the ones that it lays".to_owned(),
        None if !puzzle.laid.is_empty() => "it starts from a board with no tiles".to_owned(),
        None if !is_all_ells(puzzle) => "it lays only Ls".to_owned(),
        None if entry.tiling.is_some() => "it gives only --tilings first".to_owned(),
        None if shape.is_rectangle() => "it takes exactly one hole".to_owned(),
        None => "the only other board that it tiles is L:N, with N a power of two and no hole"
            .to_owned(),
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
