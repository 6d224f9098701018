//! Titles and descriptions, for readers who cannot see the figure.

use super::words::phrase;
use super::{Panel, Resources, last_step};
use crate::base::error::Result;
use crate::spec::{Each, FigureKind};
use crate::text::Caption;

/// The caption, or else the name of the board.
pub(super) fn title(resources: &Resources, panel: &Panel) -> Result<String> {
    let (about, board) = (&resources.words.about, panel.place.board);
    match &resources.spec.caption {
        Some(caption) if !caption.trim().is_empty() => plain(resources, panel, caption),
        _ if resources.spec.figure == FigureKind::Pieces => Ok(of_panel(resources, panel)),
        _ => Ok(phrase(&about.title, &[&phrase(&about.board, &[&board.rows(), &board.cols()])])),
    }
}

/// `--alt`, or else a description of the `count` panels from `first` to `last`.
pub(crate) fn description(
    resources: &Resources,
    [first, last]: [&Panel; 2],
    count: usize,
) -> Result<String> {
    match &resources.spec.alt {
        Some(alt) => plain(resources, first, alt),
        None if count == 1 => Ok(of_panel(resources, first)),
        None => Ok(phrase(
            &resources.words.about.sheet,
            &[&count, &of_panel(resources, first), &of_panel(resources, last)],
        )),
    }
}

fn plain(resources: &Resources, panel: &Panel, source: &str) -> Result<String> {
    Ok(Caption::parse(source, &|name| panel.place.placeholder(&resources.spec, name))?.plain())
}

fn of_panel(resources: &Resources, panel: &Panel) -> String {
    let (spec, about, board) = (&resources.spec, &resources.words.about, panel.place.board);
    let name = |cell| spec.naming.name(cell, board.rows()).replace(',', ", ");
    let mut subject = phrase(&about.board, &[&board.rows(), &board.cols()]);
    if let Some(hole) =
        board.hole().filter(|_| !matches!(spec.figure, FigureKind::Split | FigureKind::Holes))
    {
        subject = phrase(&about.with_hole, &[&subject, &name(hole)]);
    }
    let step = panel.place.step.or(spec.level.map(u64::from));
    let each = spec.each.unwrap_or(Each::Level);
    let mut numbers = [panel.tiling.tile_count(), 0];
    let template = match (spec.figure, step) {
        _ if panel.faults.count() > 0 => &about.faults,
        (FigureKind::Board, _) | (FigureKind::Tiling | FigureKind::Worksheet, Some(0)) => {
            &about.empty
        }
        (FigureKind::Tiling, Some(step)) => {
            numbers = [step, last_step(each, &board.into())];
            if each == Each::Level { &about.level } else { &about.step }
        }
        (FigureKind::Worksheet, None) => &about.worksheet,
        (FigureKind::Tiling | FigureKind::Worksheet, _) if numbers[0] == 1 => &about.one_tile,
        (FigureKind::Tiling | FigureKind::Worksheet, _) => &about.tiling,
        (FigureKind::Pieces, None) => &about.pieces,
        (FigureKind::Pieces, Some(_)) => &about.piece,
        (FigureKind::Split, _) | (FigureKind::Induction, Some(0)) => &about.split,
        (FigureKind::Induction, _) => &about.induction,
        (FigureKind::RepTile, _) => &about.rep_tile,
        (FigureKind::Tree, _) => &about.tree,
        (FigureKind::Holes, _) => &about.holes,
        (FigureKind::Blocks, _) => &about.blocks,
    };
    let mut text = phrase(template, &[&subject, &numbers[0], &numbers[1]]);
    if panel.window != board.window() {
        let (window, first) = (panel.window, spec.naming.nearest_cell(panel.window));
        text += &phrase(&about.window, &[&window.rows, &window.cols, &name(first)]);
    }
    text
}
