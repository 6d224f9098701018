//! Layers of settings, and which of a manifest's defaults a figure takes up.

use super::settings::RIVALS;
use super::{Figure, Holes, Settings, Spec};

impl Settings {
    /// These, less those that `later` gives too, followed by `later`.
    pub fn overridden_by(mut self, later: &Self) -> Self {
        self.0.retain(|setting| !later.decides(setting.key.name));
        self.0.extend_from_slice(&later.0);
        self
    }

    /// Whether the key `name`, or its rival, is given.
    pub fn decides(&self, name: &str) -> bool {
        let rivals = RIVALS.iter().filter(|pair| pair.contains(&name)).flatten();
        rivals.chain([&name]).any(|name| self.get(name).is_some())
    }

    /// For text whose lines the user has never seen.
    pub fn unplaced(mut self) -> Self {
        self.0.iter_mut().for_each(|setting| setting.place = None);
        self
    }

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
    let solves = spec.from.is_none();
    let shows_steps = spec.figure == Figure::Tiling;
    let has_hole = solves && !matches!(spec.figure, Figure::Pieces | Figure::Holes);
    let is_proof = matches!(spec.figure, Figure::Split | Figure::Induction);
    let is_recursive =
        spec.sizes.iter().all(|&(rows, cols)| rows == cols && rows.is_power_of_two());
    // On these boards no hole can work, and leaving it out gives the one tiling that can exist.
    let needs_no_hole = |&(rows, cols): &(u32, u32)| rows % 3 == 0 || cols % 3 == 0;
    let fits_no_hole = has("size") && spec.sizes.iter().all(needs_no_hole);
    match key {
        "order" | "size" => solves && spec.figure != Figure::Pieces,
        "hole" => has_hole && !fits_no_hole,
        "seed" | "count" => has_hole && !fits_no_hole && spec.holes == Some(Holes::Random),
        "from" => !has("order") && !has("size") && spec.figure != Figure::Pieces,
        "first-tile" => solves,
        "numbering" => solves && is_recursive,
        "visit" => is_recursive,
        "show-faults" => !solves,
        "window" => matches!(spec.figure, Figure::Tiling | Figure::Board),
        "level" => shows_steps && is_recursive && !has("each"),
        "each" => shows_steps && !has("level"),
        "step" => (shows_steps && spec.each.is_some()) || spec.figure == Figure::Worksheet,
        "sheet" => !(has("animate") && spec.animate),
        "animate" => !(has("sheet") && spec.sheet),
        "variable" | "form" | "braces" | "quadrant-names" => is_proof,
        "depth" => matches!(spec.figure, Figure::Tree | Figure::RepTile),
        _ => true,
    }
}
