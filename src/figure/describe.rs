//! Titles and descriptions, for readers who cannot see the figure.

use super::{Needs, Panel, Resources};
use crate::base::error::Result;
use crate::text::Caption;

/// The caption, or else the name of the board.
pub(super) fn title(resources: &Resources, panel: &Panel) -> Result<String> {
    let (spec, words, board) = (&resources.spec, resources.words, panel.place.board);
    match &spec.caption {
        Some(caption) if !caption.trim().is_empty() => plain(resources, panel, caption),
        _ if spec.figure.descriptor().needs == Needs::Nothing => Ok(of_panel(resources, panel)),
        _ => {
            let board = words.phrase("about.board", &[&board.rows(), &board.cols()]);
            Ok(words.phrase("about.title", &[&board]))
        }
    }
}

/// `--alt`, or else a description of the `count` panels from `first` to `last`.
pub(crate) fn description(
    resources: &Resources,
    [first, last]: [&Panel; 2],
    count: usize,
) -> Result<String> {
    let spec = &resources.spec;
    let mut text = match &spec.alt {
        Some(alt) => return plain(resources, first, alt),
        None if count == 1 => of_panel(resources, first),
        None => resources.words.phrase(
            "about.sheet",
            &[&count, &of_panel(resources, first), &of_panel(resources, last)],
        ),
    };
    if spec.figure.descriptor().reads(spec, "mark") {
        text += &super::marks::describe(resources.words, &spec.marks);
    }
    Ok(text)
}

fn plain(resources: &Resources, panel: &Panel, source: &str) -> Result<String> {
    Ok(Caption::parse(source, &|name| panel.place.placeholder(&resources.spec, name))?.plain())
}

fn of_panel(resources: &Resources, panel: &Panel) -> String {
    let (spec, words, board) = (&resources.spec, resources.words, panel.place.board);
    let figure = spec.figure.descriptor();
    let name = |cell| spec.naming.name(cell, board.rows()).replace(',', ", ");
    let mut subject = words.phrase("about.board", &[&board.rows(), &board.cols()]);
    if let Some(hole) = board.hole().filter(|_| figure.reads(spec, "hole")) {
        subject = words.phrase("about.with-hole", &[&subject, &name(hole)]);
    }
    let mut text = (figure.describe)(resources, panel, &subject);
    if panel.window != board.window() {
        let (window, first) = (panel.window, spec.naming.nearest_cell(panel.window));
        text += &words.phrase("about.window", &[&window.rows, &window.cols, &name(first)]);
    }
    text
}
