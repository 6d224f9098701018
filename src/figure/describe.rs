//! Titles and descriptions, for readers who cannot see the figure.

use super::words::phrase;
use super::{Panel, Studio, last_step};
use crate::error::Result;
use crate::spec::{Each, Figure};
use crate::text::Caption;

/// The caption, or else the name of the board.
pub(super) fn title(studio: &Studio, panel: &Panel) -> Result<String> {
    let (about, board) = (&studio.words.about, panel.place.board);
    match &studio.spec.caption {
        Some(caption) if !caption.trim().is_empty() => plain(studio, panel, caption),
        _ if studio.spec.figure == Figure::Pieces => Ok(of_panel(studio, panel)),
        _ => Ok(phrase(&about.title, &[&phrase(&about.board, &[&board.rows(), &board.cols()])])),
    }
}

/// `--alt`, or else a description of the `count` panels from `first` to `last`.
pub(crate) fn description(
    studio: &Studio,
    [first, last]: [&Panel; 2],
    count: usize,
) -> Result<String> {
    match &studio.spec.alt {
        Some(alt) => plain(studio, first, alt),
        None if count == 1 => Ok(of_panel(studio, first)),
        None => Ok(phrase(
            &studio.words.about.sheet,
            &[&count, &of_panel(studio, first), &of_panel(studio, last)],
        )),
    }
}

fn plain(studio: &Studio, panel: &Panel, source: &str) -> Result<String> {
    Ok(Caption::parse(source, &|name| panel.place.placeholder(&studio.spec, name))?.plain())
}

fn of_panel(studio: &Studio, panel: &Panel) -> String {
    let (spec, about, board) = (&studio.spec, &studio.words.about, panel.place.board);
    let name = |cell| spec.naming.name(cell, board.rows()).replace(',', ", ");
    let mut subject = phrase(&about.board, &[&board.rows(), &board.cols()]);
    if let Some(hole) =
        board.hole().filter(|_| !matches!(spec.figure, Figure::Split | Figure::Holes))
    {
        subject = phrase(&about.with_hole, &[&subject, &name(hole)]);
    }
    let step = panel.place.step.or(spec.level.map(u64::from));
    let each = spec.each.unwrap_or(Each::Level);
    let mut numbers = [panel.tiling.tile_count(), 0];
    let template = match (spec.figure, step) {
        _ if panel.faults.count() > 0 => &about.faults,
        (Figure::Board, _) | (Figure::Tiling | Figure::Worksheet, Some(0)) => &about.empty,
        (Figure::Tiling, Some(step)) => {
            numbers = [step, last_step(each, board)];
            if each == Each::Level { &about.level } else { &about.step }
        }
        (Figure::Worksheet, None) => &about.worksheet,
        (Figure::Tiling | Figure::Worksheet, _) if numbers[0] == 1 => &about.one_tile,
        (Figure::Tiling | Figure::Worksheet, _) => &about.tiling,
        (Figure::Pieces, None) => &about.pieces,
        (Figure::Pieces, Some(_)) => &about.piece,
        (Figure::Split, _) | (Figure::Induction, Some(0)) => &about.split,
        (Figure::Induction, _) => &about.induction,
        (Figure::RepTile, _) => &about.rep_tile,
        (Figure::Tree, _) => &about.tree,
        (Figure::Holes, _) => &about.holes,
        (Figure::Blocks, _) => &about.blocks,
    };
    let mut text = phrase(template, &[&subject, &numbers[0], &numbers[1]]);
    if panel.region != board.region() {
        let (region, first) = (panel.region, spec.naming.nearest_cell(panel.region));
        text += &phrase(&about.window, &[&region.rows, &region.cols, &name(first)]);
    }
    text
}
