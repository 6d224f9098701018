//! The labels of a tiling, set in type, and how large the largest is.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::BadCells;
use crate::base::error::Result;
use crate::graphics::geometry::Point;
use crate::text::{DIGIT_HEIGHT, Fonts, Line};
use crate::tiling::Covering;

pub(crate) struct LabelSet {
    fonts: Arc<Fonts>,
    /// Every label that is not a plain number.
    words: FxHashMap<String, Arc<Line>>,
    /// The most room that a label takes, in ems.
    pub extent: Point,
    pub most_glyphs: u64,
}

impl LabelSet {
    /// Fails if an imported label has a character that no font has.
    pub fn new(fonts: &Arc<Fonts>, tiling: &Covering, faults: &BadCells) -> Result<Self> {
        let mut words: FxHashMap<String, Arc<Line>> = FxHashMap::default();
        let mut largest = 0;
        match tiling.own_labels() {
            None => largest = (tiling.numbering().first + tiling.tile_count()).saturating_sub(1),
            Some(labels) => {
                let bad = faults.within(tiling.shape().window()).map(|(_, label)| label.as_str());
                for label in labels.iter().chain(bad) {
                    match plain_number(label) {
                        Some(number) => largest = largest.max(number),
                        None if words.contains_key(label) => {}
                        None => {
                            let line = fonts.literal(&typeset(label))?;
                            words.insert(label.to_owned(), Arc::new(line));
                        }
                    }
                }
            }
        }
        let number = fonts.number(largest);
        let mut extent = Point::new(number.advance, DIGIT_HEIGHT);
        let mut most_glyphs = number.glyphs.len();
        for line in words.values() {
            extent = Point::new(extent.x.max(line.ink.width()), extent.y.max(line.ink.height()));
            most_glyphs = most_glyphs.max(line.glyphs.len());
        }
        Ok(Self { fonts: fonts.clone(), words, extent, most_glyphs: most_glyphs as u64 })
    }

    /// The line, and the point of it that goes in the middle of a cell.
    pub fn number(&self, number: u64) -> (Arc<Line>, Point) {
        let line = self.fonts.number(number);
        let middle = Point::new(line.ink.centre().x, -DIGIT_HEIGHT / 2.0);
        (Arc::new(line), middle)
    }

    pub fn label(&self, label: &str) -> (Arc<Line>, Point) {
        match self.words.get(label) {
            Some(line) => (line.clone(), line.ink.centre()),
            None => self.number(plain_number(label).unwrap_or(0)),
        }
    }
}

fn plain_number(label: &str) -> Option<u64> {
    let plain = label == "0" || label.starts_with(|first| matches!(first, '1'..='9'));
    label.parse().ok().filter(|_| plain)
}

/// A negative number gets a true minus.
fn typeset(label: &str) -> String {
    match label.strip_prefix('-').and_then(plain_number) {
        Some(number) => format!("−{number}"),
        None => label.to_owned(),
    }
}
