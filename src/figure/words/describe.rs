//! Titles and descriptions, for readers who cannot see the figure.

use super::Words;
use crate::base::error::Result;
use crate::board::Family;
use crate::figure::page::mixed;
use crate::figure::{Cited, Needs, Panel, Resources};
use crate::solve::why::{Audience, Narrator};
use crate::spec::Key;
use crate::text::Caption;

/// More holes than this are only counted.
const MAX_NAMED_HOLES: usize = 4;

/// The caption, or else the name of the board.
pub(in crate::figure) fn title(resources: &Resources, panel: &Panel) -> Result<String> {
    let (spec, words) = (&resources.spec, resources.words);
    match &spec.caption {
        Some(caption) if !caption.trim().is_empty() => plain(resources, panel, caption),
        _ if spec.figure.descriptor().needs == Needs::Nothing => Ok(of_panel(resources, panel)),
        _ if spec.figure.descriptor().needs == Needs::NoTiling => {
            let narrator = Narrator::new(spec.language, &panel.puzzle, Audience::Viewer);
            Ok(narrator.words.phrase("figure.title", &[&narrator.with_laid(&region(words, panel))]))
        }
        _ if spec.figure.descriptor().needs == Needs::Verdict => {
            Ok(words.phrase("about.title-of-puzzle", &[&region(words, panel)]))
        }
        _ if panel.tiling.pieces().is_plain_l() => {
            Ok(words.phrase("about.title", &[&region(words, panel)]))
        }
        _ => {
            let pieces = words.pieces(panel.tiling.pieces());
            Ok(words.phrase("about.title-of-pieces", &[&region(words, panel), &pieces]))
        }
    }
}

/// `--alt`, or else a description of `count` panels, of which `shown` has the first and the last,
/// and all of them if they are unlike.
pub(crate) fn description(resources: &Resources, shown: &[Panel], count: usize) -> Result<String> {
    let (spec, first, last) = (&resources.spec, &shown[0], &shown[shown.len() - 1]);
    let mut text = match &spec.alt {
        Some(alt) => return plain(resources, first, alt),
        None if first.own.is_some() => return of_mixed(resources, shown),
        None if count == 1 => of_panel(resources, first),
        None => resources.words.phrase(
            "about.sheet",
            &[&count, &of_panel(resources, first), &of_panel(resources, last)],
        ),
    };
    if spec.figure.descriptor().reads(spec, Key::Mark) {
        text += &crate::figure::marks::describe(
            resources.words,
            &spec.marks,
            first.argument.as_deref().map(Cited::by).unwrap_or_default(),
        );
    }
    Ok(text)
}

/// The panels of each table in turn, between their signs.
fn of_mixed(sheet: &Resources, panels: &[Panel]) -> Result<String> {
    let count = (panels.len() > 1).then(|| sheet.words.phrase("about.panels", &[&panels.len()]));
    let mut sentences: Vec<String> = count.into_iter().collect();
    for (own, group) in mixed::groups(panels) {
        let sign =
            |sign: &Option<String>| sign.as_ref().map(|it| plain(sheet, &group[0], it)).transpose();
        sentences.extend(sign(&own.table.before)?);
        let ends =
            [&group[0], &group[group.len() - 1]].map(|end| Panel { own: None, ..end.clone() });
        sentences.push(description(&own.resources, &ends, group.len())?);
        sentences.extend(sign(&own.table.after)?);
    }
    Ok(sentences.join(" "))
}

fn plain(resources: &Resources, panel: &Panel, source: &str) -> Result<String> {
    Ok(Caption::parse(source, &|name| panel.place.placeholder(&resources.spec, name))?.plain())
}

fn of_panel(resources: &Resources, panel: &Panel) -> String {
    let (spec, words, board) = (&resources.spec, resources.words, panel.tiling.shape());
    let figure = spec.figure.descriptor();
    let name = |cell| spec.naming.name(cell, board.rows()).replace(',', ", ");
    let holes = if figure.reads(spec, Key::Hole) { board.holes() } else { &[] };
    let subject = match (region(words, panel), holes) {
        (region, []) => region,
        (region, &[hole]) => words.phrase("about.with-hole", &[&region, &name(hole)]),
        (region, _) if holes.len() <= MAX_NAMED_HOLES => {
            let names: Vec<String> =
                holes.iter().map(|&hole| format!("({})", name(hole))).collect();
            words.phrase("about.with-holes", &[&region, &words.list(&names)])
        }
        (region, _) => words.phrase("about.with-many-holes", &[&region, &holes.len()]),
    };
    let mut text = (figure.describe)(resources, panel, &subject);
    if panel.window != board.window() {
        let (window, first) = (panel.window, spec.naming.nearest_cell(panel.window));
        text += &words.phrase("about.window", &[&window.rows, &window.cols, &name(first)]);
    }
    text
}

/// "8 × 8 board", or "Aztec diamond of order 3".
fn region(words: &Words, panel: &Panel) -> String {
    let shape = panel.tiling.shape();
    let key = match panel.place.member {
        _ if shape.is_rectangle() => "about.board",
        Some((Family::Staircase, _)) => "about.staircase",
        Some((Family::Aztec, _)) => "about.aztec",
        _ if shape.is_big_l() => "about.big-l",
        _ => "about.region",
    };
    words.phrase(key, &[&shape.rows(), &shape.cols(), &shape.cell_count(), &(shape.rows() / 2)])
}
