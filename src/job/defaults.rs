//! Layers of settings, and which of a manifest's defaults a figure takes up.

use super::rules::NEEDED_KEYS;
use crate::graphics::Format;
use crate::spec::{Each, FigureKind, Holes, Settings, Spec};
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
    let is_recursive =
        reads || spec.sizes.iter().all(|&(rows, cols)| rows == cols && rows.is_power_of_two());
    // With a hole, these boards would have no tiling.
    let needs_no_hole = spec.sizes.iter().all(|&(rows, cols)| rows % 3 == 0 || cols % 3 == 0);
    let takes_hole = !(reads || (has("size") && needs_no_hole));

    let level_fits_series = matches!(spec.each, None | Some(Each::Level));
    let in_force = |key: &str| has(key) || applies(key, own, spec);
    match key {
        _ if NEEDED_KEYS.contains(&key) && !figure_reads(key) => false,
        "order" | "size" => !reads,
        "hole" => takes_hole,
        "seed" | "count" => in_force("hole") && spec.holes == Some(Holes::Random),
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
