//! All that the rest of the program knows of a kind of figure.

use super::board::Progress;
use super::layout::Layout;
use super::page::sizing::Sizing;
use super::{Page, Panel, Part, Resources};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::graphics::Format;
use crate::scene::Game;
use crate::spec::{Group, Key, Spec};

/// No format holds more cells than a board of order 15 has; most hold fewer.
const MAX_DRAWN_CELLS: u64 = 1 << 30;

/// A kind of figure. Its file declares one, starting from [`Descriptor::drawn_by`].
pub(crate) struct Descriptor {
    /// Draws one of the pictures of a panel.
    pub(super) draw: fn(&Layout<'_>, &Panel, u64) -> Result<Part>,
    /// A sentence for readers who cannot see the panel, given a phrase that names its board.
    pub(super) describe: fn(&Resources, &Panel, &str) -> String,
    /// Whether one of its pictures reads a key, apart from the common keys and the marks.
    pub(super) reads: fn(&Spec, u64, Key) -> bool,
    /// How many pictures stand side by side; `--step` keeps one of them.
    pub parts: fn(&Spec) -> u64,
    pub needs: Needs,
    /// Whether each of its pictures is one board, on which the author may put marks.
    pub(super) takes_marks: bool,
    /// The most cells that it shows, and the way out for a larger board.
    pub max_cells: Option<(u64, fn() -> Message)>,
    /// The largest `--depth`, if it reads that key.
    pub max_depth: u32,
    pub(super) sizing: Sizing,
    /// Which tiles a panel has, for a preview of its board on a terminal.
    pub previewed: fn(&Spec, &Panel) -> Progress,
    /// Whether it shows the recursive calls in the order in which they are made.
    pub shows_calls: bool,
    /// Whether it has axes even without `--axes`.
    pub has_axes: bool,
    /// Whether `--legend` has something to explain even without marks.
    pub has_legend: fn(&Spec) -> bool,
    /// Whether a default `step` keeps one of its pictures.
    pub takes_default_step: bool,
    /// Whether its own sub-caption is a sentence, which goes under the name of the panel.
    pub(super) explains_in_subcaption: bool,
    /// If its HTML is a game and not the player, what the page needs besides the picture.
    pub(super) game: Option<fn(&Page<'_>, &Layout<'_>) -> Result<Game>>,
}

impl Spec {
    /// Whether each of its panels is a game in `format`.
    pub(crate) fn is_game(&self, format: Format) -> bool {
        format == Format::Html && self.figure.descriptor().game.is_some() && self.panels.is_empty()
    }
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
    /// A tiling, or else an argument that there is none.
    Verdict,
    Tiling,
    /// The tiling that the divide-and-conquer recursion lays.
    Recursion,
    /// The same, on a board that is large enough to be divided.
    Division,
}

impl Needs {
    /// The refusal of a board that is too small for [`Self::Division`].
    pub fn indivisible() -> Error {
        error!(InvalidOption, "a 1 × 1 board cannot be divided";
            hint: "use {-k=1} or more"; about: Key::OF_BOARD)
    }
}

impl Descriptor {
    /// A figure of one picture, which shows a tiled board.
    pub(super) const fn drawn_by(
        draw: fn(&Layout<'_>, &Panel, u64) -> Result<Part>,
        describe: fn(&Resources, &Panel, &str) -> String,
        reads: fn(&Spec, u64, Key) -> bool,
    ) -> Self {
        Self {
            draw,
            describe,
            reads,
            parts: |_| 1,
            needs: Needs::Tiling,
            takes_marks: true,
            max_cells: Some((MAX_DRAWN_CELLS, || {
                msg!("use a smaller board: the argument is the same at {-k=3}")
            })),
            max_depth: 0,
            sizing: Sizing::BOARD,
            previewed: |spec, panel| match spec.figure.descriptor().needs < Needs::Tiling {
                true => Progress::typed(&panel.tiling),
                false => Progress::COMPLETE,
            },
            shows_calls: false,
            has_axes: false,
            has_legend: |_| false,
            takes_default_step: false,
            explains_in_subcaption: false,
            game: None,
        }
    }

    /// The limit of the figures that can show a `--window`.
    pub(super) const WINDOW_LIMIT: Option<(u64, fn() -> Message)> = Some((MAX_DRAWN_CELLS, || {
        msg!("use {-k=13} or less, or draw a part, as with {--window=0,0,64x64}")
    }));

    /// Whether any of its pictures reads `key`.
    pub fn reads(&self, spec: &Spec, key: Key) -> bool {
        (0..(self.parts)(spec)).any(|part| self.part_reads(spec, part, key))
    }

    /// Whether a picture that `spec` keeps reads `key`.
    pub fn shown_part_reads(&self, spec: &Spec, key: Key) -> bool {
        let last = (self.parts)(spec) - 1;
        let is_kept = |&part: &u64| spec.steps.as_ref().is_none_or(|kept| kept.keeps(part, last));
        (0..=last).filter(is_kept).any(|part| self.part_reads(spec, part, key))
    }

    fn part_reads(&self, spec: &Spec, part: u64, key: Key) -> bool {
        // These two keys only qualify others, and go wherever those do.
        let key = match key {
            Key::Layout => Key::From,
            Key::LabelBy if self.takes_marks => Key::Labels,
            _ => key,
        };
        key.is_in(&[Group::Common])
            || self.takes_marks && key.is_in(&[Group::Marks])
            || (self.reads)(spec, part, key)
    }
}
