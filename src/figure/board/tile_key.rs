//! The kinds of tile that a colour or a label stands for, and what each is called.

use crate::base::keyword::Keyword;
use crate::board::Corner;
use crate::figure::Resources;
use crate::piece::{self, Form};
use crate::style::{ColorBy, Kinds};
use crate::tiling::{Covering, PlacedTile};

pub(in crate::figure) struct TileKey {
    pub rule: ColorBy,
    kinds: Kinds,
    /// How many kinds there are, listed or not. So many of the author's names are theirs.
    pub count: usize,
    /// In order.
    pub entries: Vec<KeyEntry>,
}

pub(in crate::figure) struct KeyEntry {
    /// Its place among the kinds, which is also that of its colour and of its name.
    pub index: usize,
    /// The shape of such a tile, if that is what sets it apart.
    pub form: Option<Form>,
    /// What `--label-by` puts on such a tile, if the author gives no name.
    pub label: String,
    /// What a legend says besides the shape; empty if that says all.
    pub meaning: String,
}

impl TileKey {
    pub fn new(resources: &Resources, tiling: &Covering, rule: ColorBy) -> Self {
        let words = resources.words;
        let kinds = match rule {
            ColorBy::Orientation | ColorBy::Parity => Kinds::of_orientations(tiling),
            ColorBy::Piece => Kinds::of_pieces(tiling),
            _ => Kinds::default(),
        };
        let entry = |index: usize, form: Option<&Form>, meaning: String| KeyEntry {
            index,
            form: form.cloned(),
            label: (index + 1).to_string(),
            meaning,
        };
        let samples = kinds.samples.iter();
        let mut entries: Vec<KeyEntry> = match rule {
            ColorBy::Orientation => {
                samples.map(|(kind, form)| entry(*kind, Some(form), String::new())).collect()
            }
            ColorBy::Parity => samples
                .flat_map(|(kind, form)| {
                    [(2 * kind, form, "legend.on-light"), (2 * kind + 1, form, "legend.on-dark")]
                })
                .map(|(index, form, key)| entry(index, Some(form), words.get(key).to_owned()))
                .collect(),
            ColorBy::Piece => {
                let labels = labels_of_pieces(&kinds.samples);
                let named = |((kind, form), label): (&(usize, Form), String)| KeyEntry {
                    label,
                    ..entry(*kind, Some(form), words.piece(form, false))
                };
                samples.zip(labels).map(named).collect()
            }
            ColorBy::Level => {
                (0..tiling.recursion().map_or(0, |recursion| recursion.order as usize))
                    .map(|index| entry(index, None, words.phrase("caption.level", &[&(index + 1)])))
                    .collect()
            }
            ColorBy::Quadrant => (0..)
                .zip(Corner::ALL.map(Corner::word).into_iter().chain(["centre"]))
                .map(|(index, key)| {
                    entry(index, None, words.get(&format!("caption.{key}")).to_owned())
                })
                .collect(),
            ColorBy::Neighbors | ColorBy::Number => Vec::new(),
        };
        let count = entries.len().max(kinds.count() * if rule == ColorBy::Parity { 2 } else { 1 });
        // A recursion that stops early lays no deeper tiles, and at level 1 only the centre tile.
        let order = tiling.recursion().map_or(0, |recursion| recursion.order);
        match (rule, resources.spec.level.map_or(order, |level| level.min(order))) {
            (ColorBy::Level, levels) => entries.truncate(levels as usize),
            (ColorBy::Quadrant, ..=1) => entries.retain(|it| it.index == Corner::ALL.len()),
            _ => {}
        }
        Self { rule, kinds, count, entries }
    }

    /// The place in `entries` of the kind of `tile`, under a rule that `--label-by` has.
    pub fn place_of(&self, tile: &PlacedTile) -> usize {
        let index = match self.rule {
            ColorBy::Level => tile.level.unwrap_or(1) as usize - 1,
            _ => self.kinds.of(tile.placement.form),
        };
        self.entries.partition_point(|entry| entry.index < index)
    }
}

/// The letter of each piece, with its size where two share a letter, and a prime for a mirror image.
/// A piece with no name goes by its place in the list.
fn labels_of_pieces(samples: &[(usize, Form)]) -> Vec<String> {
    let names: Vec<String> = samples.iter().map(|(_, form)| piece::name_of(form)).collect();
    let letter = |name: &str| match piece::letter_of(name) {
        Some("") => Some(name[..1].to_uppercase()),
        letter => letter.map(str::to_owned),
    };
    let label = |(place, name): (usize, &String)| {
        let Some(own) = letter(name) else { return (samples[place].0 + 1).to_string() };
        let is_shared =
            names.iter().any(|other| other != name && letter(other).as_ref() == Some(&own));
        let size =
            if is_shared { samples[place].1.cells().len().to_string() } else { String::new() };
        own + &size + if names[..place].contains(name) { "$'$" } else { "" }
    };
    names.iter().enumerate().map(label).collect()
}
