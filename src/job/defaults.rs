//! Layers of settings, and which of a manifest's defaults a figure takes up.

use crate::base::keyword::Keyword;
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
    let is_any = |figures: &[FigureKind]| figures.contains(&spec.figure);
    let writes = |formats: &[Format]| {
        let extensions = spec.outputs.iter().filter_map(|path| Some(path.rsplit_once('.')?.1));
        let mut written = extensions.filter_map(|extension| Format::parse(extension).ok());
        match spec.format {
            Some(format) => formats.contains(&format),
            None => written.any(|format| formats.contains(&format)),
        }
    };
    let can_read = !is_any(&[FigureKind::Pieces, FigureKind::Blocks]);
    let reads = has("from") || (spec.from.is_some() && can_read && !own.decides("size"));
    let is_recursive =
        reads || spec.sizes.iter().all(|&(rows, cols)| rows == cols && rows.is_power_of_two());
    // With a hole, these boards would have no tiling.
    let needs_no_hole = spec.sizes.iter().all(|&(rows, cols)| rows % 3 == 0 || cols % 3 == 0);
    let takes_hole = !(reads || (has("size") && needs_no_hole));
    let is_tiling = spec.figure == FigureKind::Tiling;
    let level_fits_series = matches!(spec.each, None | Some(Each::Level));
    let in_force = |key: &str| has(key) || applies(key, own, spec);
    match key {
        "order" | "size" => !reads,
        "hole" => takes_hole,
        "seed" | "count" => in_force("hole") && spec.holes == Some(Holes::Random),
        "from" | "show-faults" => reads && (key == "from" || is_tiling),
        "window" => is_any(&[FigureKind::Tiling, FigureKind::Board, FigureKind::Worksheet]),
        "visit" => is_recursive,
        "numbering" => is_recursive && !reads,
        "first-tile" => !reads,
        "braces" | "form" | "quadrant-names" => is_any(&[FigureKind::Split, FigureKind::Induction]),
        "color-by" => {
            is_recursive || !matches!(spec.color_by, Some(ColorBy::Level | ColorBy::Quadrant))
        }
        "level" => is_tiling && is_recursive && (level_fits_series || !has("each")),
        "each" => {
            let fits_board = is_recursive || spec.each == Some(Each::Tile);
            is_tiling && fits_board && (level_fits_series || !has("level"))
        }
        "step" => (spec.each.is_some() && in_force("each")) || spec.figure == FigureKind::Worksheet,
        "sheet" => !(writes(&[Format::Gif, Format::Html]) || (has("animate") && spec.animate)),
        // By itself, it would make a sheet of a series.
        "columns" => {
            (spec.sheet && in_force("sheet")) || crate::figure::part_count(spec.figure) > 1
        }
        "animate" => {
            let is_sheet = (has("sheet") && spec.sheet) || has("columns");
            !(is_sheet || writes(&[Format::Tikz, Format::Tex]))
        }
        "depth" => is_any(&[FigureKind::Tree, FigureKind::RepTile]),
        _ => true,
    }
}
