//! Whether a mark such as 0, `.` or `*` labels a tile, or says that no tile is there.
//!
//! The other labels of the grid decide that. The demanded pieces play no part, so that allowing
//! more of them cannot turn a tile into bare cells.

use rustc_hash::{FxHashMap, FxHashSet};

use super::census::TWO_TILES;
use crate::import::draft::Draft;
use crate::import::label::{Label, Vocabulary};

/// A survey of the regions of equal labels that have more than one cell.
#[derive(Default)]
pub(super) struct Marks {
    /// The regions whose label may not stand for "no tile".
    regions: usize,
    /// Those of them whose label is on another region too, and those with room for two Ls.
    reused: usize,
    large: usize,
    least_number: Option<i32>,
    greatest_number: Option<i32>,
    words: FxHashSet<Label>,
    /// How many regions each [mark](is_mark) has.
    marked: FxHashMap<Label, usize>,
    /// The marks that are on one region and on one more cell, as a hole's is if a tile is missing.
    shared: FxHashSet<Label>,
}

/// Whether `label` may stand for a hole or for a cell with no tile.
#[inline]
pub(super) fn is_mark(words: &Vocabulary, label: Label) -> bool {
    match label.number() {
        Some(number) => matches!(number, 0 | -1),
        None => words.is_hole_mark(label) || words.is_comment(label),
    }
}

impl Marks {
    /// Takes in a region of `size` cells, whose label is on `count` cells in all.
    #[inline]
    pub fn add(&mut self, words: &Vocabulary, label: Label, size: usize, count: u8) {
        if is_mark(words, label) {
            *self.marked.entry(label).or_default() += 1;
            self.shared.extend((usize::from(count) == size + 1).then_some(label));
            if words.is_unset(label) {
                return;
            }
        }
        let is_reused = usize::from(count) >= size + 2;
        self.regions += 1;
        self.reused += usize::from(is_reused);
        self.large += usize::from(!is_reused && count >= TWO_TILES);
        match label.number() {
            Some(it) => {
                self.least_number = Some(self.least_number.map_or(it, |low| low.min(it)));
                self.greatest_number = self.greatest_number.max(Some(it));
            }
            None => _ = self.words.insert(label),
        }
    }

    /// Whether tiles that lie apart share labels, more often than a slip would explain.
    pub fn are_reused(&self) -> bool {
        self.reused * 10 > self.regions
    }

    /// Whether the labels are colours, levels or shapes, rather than a name for each tile.
    pub fn are_colors(&self) -> bool {
        (self.reused + self.large) * 10 > self.regions
    }

    /// Whether `label` is what the program prints where it has laid nothing.
    pub fn means_nothing(&self, draft: &Draft, label: Label) -> bool {
        let is_among_numbers = self.least_number.is_some() && self.words.len() <= 1;
        let is_filler = || {
            let is_holes = self.shared.contains(&label) && !self.is_in_series(&draft.words, label);
            (is_holes || draft.words.word_text(label) == Some("*")) && !self.are_reused()
                || is_among_numbers && (is_holes || draft.words.is_comment(label))
        };
        label == Label::ABSENT
            || draft.pieces.is_none() && (draft.words.is_unset(label) || is_filler())
    }

    /// Whether `label` is one character, next to that of a tile: `X` after `W`, or `@` before `A`.
    fn is_in_series(&self, words: &Vocabulary, label: Label) -> bool {
        let code = |label: Label| words.word_text(label)?.parse::<char>().ok().map(u32::from);
        let mut others = self.words.iter().filter_map(|&other| code(other));
        code(label).is_some_and(|own| others.any(|other| other.abs_diff(own) == 1))
    }

    /// Whether a label that [means nothing](Self::means_nothing) may yet be that of a tile: it is
    /// on one tile or is one of the colours, and is of the same sort as the other labels.
    pub fn may_label_tile(&self, draft: &Draft, label: Label, is_ell_of_rectangle: bool) -> bool {
        let has_signs = self.words.iter().any(|&it| it != label && draft.words.is_sign(it));
        let is_only_tile = self.regions <= usize::from(self.words.contains(&label));
        // If one number is skipped, the 0s are where its tile should be.
        let skips_one = self.greatest_number == Some(self.regions as i32 + 1) && !self.are_colors();
        let is_like_others = match label.number() {
            Some(0) if skips_one && self.shared.contains(&label) => false,
            Some(number) => number == 0 || self.least_number.is_some_and(|least| least < 0),
            None => has_signs,
        };
        label != Label::ABSENT
            && !draft.is_numbered
            && (is_like_others || is_ell_of_rectangle && (is_only_tile || label == Label::BLANK))
            && (self.marked.get(&label) <= Some(&1) || self.are_colors())
    }
}
