//! Which options go together, and with which boards.

use super::Boards;
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::board::{Rectangle, Window};
use crate::figure::{MAX_HOLES_CELLS, MAX_REP_TILE_DEPTH, MAX_TREE_DEPTH, part_count};
use crate::spec::{Each, FigureKind, Form, Source, Spec};
use crate::tiling::Numbering;

/// No format holds more cells than a board of this order has; most hold fewer.
const MAX_DRAWN_ORDER: u32 = 15;

pub(super) fn check_options(spec: &Spec) -> Result<()> {
    let (figure, name) = (spec.figure, spec.figure.word());
    let refuse = |message: &str, hint: &str| Err(Error::option(message).with_hint(hint));
    if figure != FigureKind::Tiling {
        let given = [
            ("--each", spec.each.is_some()),
            ("--level", spec.level.is_some()),
            ("--show-faults", spec.show_faults),
        ];
        if let Some((option, _)) = given.iter().find(|(_, given)| *given) {
            return refuse(
                &format!("{option} does not go with --figure {name}"),
                "leave out one of them",
            );
        }
    }
    if spec.window.is_some()
        && !matches!(figure, FigureKind::Tiling | FigureKind::Board | FigureKind::Worksheet)
    {
        return refuse(
            &format!("--window does not go with --figure {name}"),
            "it goes with tiling, board and worksheet",
        );
    }
    if spec.from.is_some() && matches!(figure, FigureKind::Pieces | FigureKind::Blocks) {
        return refuse(
            &format!("--figure {name} cannot show a tiling that was read"),
            "leave out --from",
        );
    }
    if spec.level.is_some() && matches!(spec.each, Some(Each::Quadrant | Each::Tile)) {
        return refuse("--level goes only with --each level", "use --step to keep one panel");
    }
    if spec.step.is_some() && spec.each.is_none() && part_count(figure) == 1 {
        return refuse(
            "--step keeps one panel of a series, and there is no series",
            "add --each level, quadrant or tile",
        );
    }
    if spec.show_faults && spec.from.is_none() {
        return refuse(
            "--show-faults marks the faults of a tiling that was read",
            "add --from FILE",
        );
    }
    if spec.is_sheet() && spec.animate {
        return refuse("a sheet cannot be animated", "choose --sheet or --animate");
    }
    let most = match figure {
        FigureKind::Tree => MAX_TREE_DEPTH,
        FigureKind::RepTile => MAX_REP_TILE_DEPTH,
        _ => return Ok(()),
    };
    match spec.depth {
        Some(depth) if !(1..=most).contains(&depth) => {
            Err(Error::limit(format!("--figure {name} cannot show {depth} levels legibly"))
                .with_hint(format!("use a --depth from 1 to {most}")))
        }
        _ => Ok(()),
    }
}

/// A warning for each option that was given and changes nothing.
pub(super) fn idle_options(spec: &Spec) -> Vec<String> {
    let is_proof = matches!(spec.figure, FigureKind::Split | FigureKind::Induction);
    let is_printout = matches!(spec.from, Some(Source::File(_) | Source::Bytes(..)));
    let (usual, numbering) = (Numbering::default(), spec.numbering);
    let proof = "is for --figure split and induction";
    let read = "does not change the labels of a tiling that was read";
    let idle = [
        ("--braces", spec.braces && !is_proof, proof),
        ("--form", spec.form != Form::default() && !is_proof, proof),
        ("--quadrant-names", spec.quadrant_names.is_some() && !is_proof, proof),
        (
            "--depth",
            spec.depth.is_some() && !matches!(spec.figure, FigureKind::Tree | FigureKind::RepTile),
            "is for --figure tree and rep-tile",
        ),
        ("--first-tile", numbering.first != usual.first && is_printout, read),
        ("--numbering", numbering.scheme != usual.scheme && is_printout, read),
    ];
    let idle = idle.into_iter().filter(|(_, idle, _)| *idle);
    idle.map(|(option, _, why)| format!("{option} has no effect here: it {why}")).collect()
}

pub(super) fn check_boards(spec: &Spec, boards: &Boards) -> Result<()> {
    if boards.faults.count() > 0 && (spec.each.is_some() || spec.level.is_some()) {
        return Err(Error::option("a wrong tiling has no levels or steps")
            .with_hint("leave out --each and --level to see its faults"));
    }
    for &(board, window) in &boards.list {
        if let Some(option) = needs_recursion(spec) {
            require_recursion(&option, board, boards)?;
        }
        let order = board.order().unwrap_or(0);
        if let Some(level) = spec.level.filter(|&level| level > order) {
            return Err(Error::option(format!("a board of order {order} has no level {level}"))
                .with_hint(format!("its levels run from 0 to {order}")));
        }
        if order == 0
            && matches!(spec.figure, FigureKind::Split | FigureKind::Induction | FigureKind::Tree)
        {
            return Err(
                Error::option("a 1 × 1 board cannot be divided").with_hint("use -k 1 or more")
            );
        }
        check_size(spec.figure, window)?;
    }
    Ok(())
}

/// The option, if any, that speaks of calls or levels.
fn needs_recursion(spec: &Spec) -> Option<String> {
    match (spec.figure, spec.each) {
        (FigureKind::Split | FigureKind::Induction | FigureKind::RepTile | FigureKind::Tree, _) => {
            Some(format!("--figure {}", spec.figure.word()))
        }
        (_, Some(each @ (Each::Level | Each::Quadrant))) => Some(format!("--each {}", each.word())),
        _ => spec.level.map(|_| "--level".to_owned()),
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
    let (most, hint) = match figure {
        FigureKind::Split | FigureKind::Tree => return Ok(()),
        FigureKind::Holes => (
            MAX_HOLES_CELLS,
            "use a board of up to 128 × 128; the pattern is the same on longer ones",
        ),
        FigureKind::Tiling | FigureKind::Board | FigureKind::Worksheet => (
            1 << (2 * MAX_DRAWN_ORDER),
            "use -k 13 or less, or draw a part, as with --window 0,0,64x64",
        ),
        _ => (1 << (2 * MAX_DRAWN_ORDER), "use a smaller board: the argument is the same at -k 3"),
    };
    if window.area() > most {
        let message =
            format!("{} × {} cells are too many for this figure", window.rows, window.cols);
        return Err(Error::limit(message).with_hint(hint));
    }
    Ok(())
}
