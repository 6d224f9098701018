//! The labels of a tiling, set in type, and how large the largest is.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{BadCells, TileKey};
use crate::base::error::Result;
use crate::base::warning::Warning;
use crate::figure::Resources;
use crate::graphics::geometry::Point;
use crate::spec::LabelBy;
use crate::text::placeholder::letters;
use crate::text::{Caption, DIGIT_HEIGHT, Fonts, Line};
use crate::tiling::{Covering, PlacedTile};

/// A line, and the point of it that goes in the middle of a cell.
pub(super) type Label = (Arc<Line>, Point);

pub(crate) struct LabelSet {
    fonts: Arc<Fonts>,
    rule: Rule,
    /// Every label that was read and is not a plain number.
    words: FxHashMap<String, Arc<Line>>,
    /// The most room that a label takes, in ems.
    pub extent: Point,
    pub most_glyphs: u64,
    /// What was not understood in the author's names.
    pub warnings: Vec<Warning>,
}

enum Rule {
    /// The tile's number, or its label in the printout.
    Own,
    Letters,
    /// With a label for each entry of the key.
    Kinds(TileKey, Vec<Label>),
}

impl LabelSet {
    /// Fails if a label has a character that no font has.
    pub fn new(resources: &Resources, tiling: &Covering, faults: &BadCells) -> Result<Self> {
        let (fonts, spec) = (&resources.fonts, &resources.spec);
        let (mut largest, mut others, mut warnings) = (0, Vec::new(), Vec::new());
        let rule = match (spec.label_by.kinds(), spec.label_by) {
            (Some(rule), _) => {
                let key = TileKey::new(resources, tiling, rule);
                for entry in &key.entries {
                    let source = spec.name(entry.index).unwrap_or(&entry.label);
                    let mut caption = Caption::parse(&source.replace('\n', " "), &|_| None)?;
                    others.push(fonts.caption(&caption, f64::INFINITY)?.pop().unwrap_or_default());
                    warnings.append(&mut caption.warnings);
                }
                Rule::Kinds(key, others.iter().cloned().map(on_baseline).collect())
            }
            (_, LabelBy::Letter) => {
                let count = tiling.tile_count();
                let widest = "W".repeat(letters(b'A', count).len());
                let each = (0..count.min(26)).map(|position| letter(tiling, position));
                let typed = tiling.typed_letters().iter().map(char::to_string);
                for label in each.chain(typed).chain((count > 26).then_some(widest)) {
                    others.push(fonts.literal(&label)?);
                }
                Rule::Letters
            }
            _ if tiling.own_labels().is_some() => Rule::Own,
            _ => {
                largest = (tiling.numbering().first + tiling.tile_count()).saturating_sub(1);
                Rule::Own
            }
        };
        let mut words: FxHashMap<String, Arc<Line>> = FxHashMap::default();
        let own = tiling.own_labels().filter(|_| matches!(rule, Rule::Own));
        let bad = faults.within(tiling.shape().window()).map(|(_, label)| label.as_str());
        for label in own.iter().flat_map(|labels| labels.iter()).chain(bad) {
            match plain_number(label) {
                Some(number) => largest = largest.max(number),
                None if words.contains_key(label) => {}
                None => {
                    _ = words.insert(label.to_owned(), Arc::new(fonts.literal(&typeset(label))?))
                }
            }
        }
        let number = fonts.number(largest);
        let mut extent = Point::new(number.advance, DIGIT_HEIGHT);
        let mut most_glyphs = number.glyphs.len();
        for line in words.values().map(Arc::as_ref).chain(&others) {
            extent = Point::new(extent.x.max(line.ink.width()), extent.y.max(line.ink.height()));
            most_glyphs = most_glyphs.max(line.glyphs.len());
        }
        Ok(Self {
            fonts: fonts.clone(),
            rule,
            words,
            extent,
            most_glyphs: most_glyphs as u64,
            warnings,
        })
    }

    pub(super) fn of_tile(&self, tiling: &Covering, tile: &PlacedTile) -> Label {
        match &self.rule {
            Rule::Own if tiling.own_labels().is_some() => self.of_printed(&tiling.label(tile)),
            Rule::Own => on_baseline(self.fonts.number(tile.number)),
            Rule::Letters => on_baseline(
                self.fonts.literal(&letter(tiling, tiling.position(tile))).unwrap_or_default(),
            ),
            Rule::Kinds(key, labels) => labels.get(key.place_of(tile)).cloned().unwrap_or_default(),
        }
    }

    /// For a `label` of the printout that was read.
    pub(super) fn of_printed(&self, label: &str) -> Label {
        match self.words.get(label) {
            Some(line) => (line.clone(), line.ink.centre()),
            None => on_baseline(self.fonts.number(plain_number(label).unwrap_or(0))),
        }
    }

    /// How many of the author's names the labels can use.
    pub(super) fn kind_count(&self) -> usize {
        if let Rule::Kinds(key, _) = &self.rule { key.count } else { 0 }
    }
}

/// `line`, to stand on the baseline of digits.
pub(super) fn on_baseline(line: Line) -> Label {
    let middle = Point::new(line.ink.centre().x, -DIGIT_HEIGHT / 2.0);
    (Arc::new(line), middle)
}

/// A tile that was typed keeps its letter. The others take those that are left, with AA after Z.
pub(in crate::figure) fn letter(tiling: &Covering, position: u64) -> String {
    let typed = tiling.typed_letters();
    if let Some(letter) = typed.get(position as usize) {
        return letter.to_string();
    }
    let free: Vec<char> = ('A'..='Z').filter(|letter| !typed.contains(letter)).collect();
    let index = position - typed.len() as u64;
    match free.get(index as usize) {
        Some(letter) => letter.to_string(),
        None => letters(b'A', 27 + index - free.len() as u64),
    }
}

fn plain_number(label: &str) -> Option<u64> {
    let plain = label == "0" || label.starts_with(|first| matches!(first, '1'..='9'));
    label.parse().ok().filter(|_| plain)
}

/// A negative number gets a true minus.
pub(super) fn typeset(label: &str) -> String {
    match label.strip_prefix('-').and_then(plain_number) {
        Some(number) => format!("−{number}"),
        None => label.to_owned(),
    }
}
