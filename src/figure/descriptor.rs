//! All that the rest of the program knows of a kind of figure.

use super::layout::Layout;
use super::sizing::Sizing;
use super::{Panel, Part, Resources};
use crate::base::error::Result;
use crate::spec::Spec;

/// The keys that every figure reads, though some only with a series or in some formats.
const COMMON_KEYS: &[&str] = &[
    "figure",
    "index-from",
    "origin",
    "step",
    "sheet",
    "columns",
    "subcaption",
    "first-letter",
    "animate",
    "delay",
    "variable",
    "caption",
    "alt",
    "lang",
    "font",
    "theme",
    "background",
    "output",
    "format",
    "cell",
    "width",
    "margin",
    "dpi",
    "font-size",
    "line-width",
];

/// The keys that say which cells a board has.
pub(super) const SIZE_KEYS: &[&str] = &["order", "size"];

/// The keys of other boards than rectangles, and other pieces than the L.
pub(super) const PUZZLE_KEYS: &[&str] = &["board", "pieces", "turns"];

/// The keys that choose among a board's tilings.
pub(super) const CHOICE_KEYS: &[&str] = &["tilings", "distinct"];

/// The keys that choose its holes.
pub(super) const HOLE_KEYS: &[&str] = &["hole", "seed", "count"];

/// The keys that say how tiles look.
pub(super) const TILE_KEYS: &[&str] = &["palette", "color-by", "svg-layout"];

/// The keys that say what tiles are called.
pub(super) const NUMBER_KEYS: &[&str] = &["first-tile", "numbering", "visit"];

/// The keys of the author's marks, which every figure of one board reads.
const MARK_KEYS: &[&str] =
    &["shade", "legend", "mark", "focus", "box", "note", "line", "arrow", "side", "gridlines"];

/// No format holds more cells than a board of order 15 has; most hold fewer.
const MAX_DRAWN_CELLS: u64 = 1 << 30;

/// A kind of figure. Its file declares one, starting from [`Descriptor::drawn_by`].
pub(crate) struct Descriptor {
    /// Draws one of the pictures of a panel.
    pub(super) draw: fn(&Layout<'_>, &Panel, u64) -> Result<Part>,
    /// A sentence for readers who cannot see the panel, given a phrase that names its board.
    pub(super) describe: fn(&Resources, &Panel, &str) -> String,
    /// The keys that one of its pictures reads, besides the common ones. Any other key gets a
    /// warning, and is not inherited from a manifest's defaults if it would be refused.
    pub(super) reads: fn(&Spec, u64) -> Vec<&'static str>,
    /// How many pictures stand side by side; `--step` keeps one of them.
    pub parts: fn(&Spec) -> u64,
    pub needs: Needs,
    /// Whether each of its pictures is one board, on which the author may put marks.
    pub(super) takes_marks: bool,
    /// The most cells that it shows, and the way out for a larger board.
    pub max_cells: (u64, &'static str),
    /// The largest `--depth`, if it reads that key.
    pub max_depth: u32,
    pub(super) sizing: Sizing,
}

/// What a figure needs of its board. Each asks for more than the one before.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Needs {
    Nothing,
    /// The cells, without the holes that options add.
    Cells,
    /// The cells and the holes, whether or not there is a tiling.
    Board,
    /// The same, and an argument that there is no tiling.
    NoTiling,
    Tiling,
    /// The tiling that the divide-and-conquer recursion lays.
    Recursion,
    /// The same, on a board that is large enough to be divided.
    Division,
}

impl Descriptor {
    /// A figure of one picture, which shows a tiled board.
    pub(super) const fn drawn_by(
        draw: fn(&Layout<'_>, &Panel, u64) -> Result<Part>,
        describe: fn(&Resources, &Panel, &str) -> String,
        reads: fn(&Spec, u64) -> Vec<&'static str>,
    ) -> Self {
        Self {
            draw,
            describe,
            reads,
            parts: |_| 1,
            needs: Needs::Tiling,
            takes_marks: true,
            max_cells: (MAX_DRAWN_CELLS, "use a smaller board: the argument is the same at -k 3"),
            max_depth: 0,
            sizing: Sizing::BOARD,
        }
    }

    /// The limit of the figures that can show a `--window`.
    pub(super) const WINDOW_LIMIT: (u64, &'static str) =
        (MAX_DRAWN_CELLS, "use -k 13 or less, or draw a part, as with --window 0,0,64x64");

    /// Whether any of its pictures reads `key`.
    pub fn reads(&self, spec: &Spec, key: &str) -> bool {
        (0..(self.parts)(spec)).any(|part| self.part_reads(spec, part, key))
    }

    /// Whether a picture that `spec` keeps reads `key`.
    pub fn shown_part_reads(&self, spec: &Spec, key: &str) -> bool {
        match spec.step {
            Some(part) if (self.parts)(spec) > 1 => {
                self.part_reads(spec, part.min((self.parts)(spec) - 1), key)
            }
            _ => self.reads(spec, key),
        }
    }

    fn part_reads(&self, spec: &Spec, part: u64, key: &str) -> bool {
        COMMON_KEYS.contains(&key)
            || self.takes_marks && MARK_KEYS.contains(&key)
            || (self.reads)(spec, part).contains(&key)
    }
}
