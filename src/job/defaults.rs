//! Layers of settings, and which of a manifest's defaults a figure takes up.

use super::rules::NEEDED_KEYS;
use crate::board::Family;
use crate::graphics::Format;
use crate::spec::{BoardChoice, Each, FigureKind, Hole, Settings, Spec, Tilings};
use crate::style::ColorBy;

impl Settings {
    /// The defaults that mean something for a figure with the keys `own`. `spec` is that figure
    /// with every default applied.
    pub fn applicable(&self, own: &Self, spec: &Spec) -> Self {
        let mut kept = self.clone();
        kept.0.retain(|default| {
            !own.decides(default.key.name) && applies(default.key.name, own, spec)
        });
        kept
    }
}

fn applies(key: &str, own: &Settings, spec: &Spec) -> bool {
    let has = |key: &str| own.get(key).is_some();
    let figure_reads = |key: &str| spec.figure.descriptor().reads(spec, key);
    let writes = |formats: &[Format]| {
        let mut written = spec.outputs.iter().filter_map(Format::of_path);
        match spec.format {
            Some(format) => formats.contains(&format),
            None => written.any(|format| formats.contains(&format)),
        }
    };
    let reads =
        has("from") || (spec.from.is_some() && figure_reads("from") && !own.decides("size"));
    let is_halvable = match &spec.board {
        None => spec.sizes.iter().all(|&(rows, cols)| rows == cols && rows.is_power_of_two()),
        Some(BoardChoice::Members(members)) => {
            members.iter().all(|&(family, n)| family == Family::BigL && n.is_power_of_two())
        }
        Some(_) => false,
    };
    let is_recursive =
        reads || is_halvable && spec.pieces.is_plain_l() && spec.tilings == Tilings::First;
    // With a hole, these boards would have no tiling.
    let needs_no_hole = spec.sizes.iter().all(|&(rows, cols)| rows % 3 == 0 || cols % 3 == 0);
    // An inherited hole was meant for the inherited pieces.
    let has_other_pieces = has("pieces") && !spec.pieces.is_plain_l();
    let takes_hole =
        !(reads || has_other_pieces || has("size") && needs_no_hole && spec.pieces.is_plain_l());

    let level_fits_series = matches!(spec.each, None | Some(Each::Level));
    let in_force = |key: &str| has(key) || applies(key, own, spec);
    match key {
        _ if NEEDED_KEYS.contains(&key) && !figure_reads(key) => false,
        "order" | "size" | "board" | "tilings" => !reads,
        "hole" => takes_hole,
        "seed" if matches!(spec.tilings, Tilings::Random(_)) && in_force("tilings") => true,
        "seed" | "count" => {
            (has("hole") || !own.decides("hole") && in_force("hole"))
                && spec.holes.iter().flatten().any(|&hole| hole == Hole::Random)
        }
        "from" | "show-faults" => reads,
        "visit" => is_recursive,
        "numbering" => is_recursive && !reads,
        "first-tile" => !reads,
        "color-by" => {
            is_recursive || !matches!(spec.color_by, Some(ColorBy::Level | ColorBy::Quadrant))
        }
        "level" => is_recursive && (level_fits_series || !has("each")),
        "each" => {
            let fits_board = is_recursive || spec.each == Some(Each::Tile);
            fits_board && (level_fits_series || !has("level"))
        }
        "step" => (spec.each.is_some() && in_force("each")) || spec.figure == FigureKind::Worksheet,
        "sheet" => !(writes(&[Format::Gif, Format::Html]) || (has("animate") && spec.animate)),
        // By itself, it would make a sheet of a series.
        "columns" => (spec.sheet && in_force("sheet")) || crate::figure::part_count(spec) > 1,
        "animate" => {
            let is_sheet = (has("sheet") && spec.sheet) || has("columns");
            !(is_sheet || writes(&[Format::Tikz, Format::Tex]))
        }
        _ => true,
    }
}
