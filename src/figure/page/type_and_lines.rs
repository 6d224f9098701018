//! The sizes of type and lines. On a screen they follow the board. On paper they are the same in
//! every figure, as a book needs them, and the author can set them outright.

use crate::figure::layout::REFERENCE_CELL;
use crate::graphics::geometry::{PIXELS_PER_INCH, POINTS_PER_PIXEL};
use crate::spec::Spec;
use crate::style::Look;

/// Captions beside the default board on a screen.
const SCREEN_EM: f64 = 18.0;
/// Captions beside 10 pt text, and the least on a screen unless a given width forces them.
const BOOK_EM: f64 = 9.0 / POINTS_PER_PIXEL;
/// Makes the usual outline 0.675 pt, a little heavier than the stems of 10 pt text.
const BOOK_WEIGHT: f64 = 0.6;
/// A figure wider than a page is a poster, whose type and lines grow with it.
const PAGE_WIDTH: f64 = 7.5 * PIXELS_PER_INCH;

/// The default theme's `label.size` and `tile.outline-width`.
const USUAL_LABEL_SHARE: f64 = 0.48;
const USUAL_OUTLINE: f64 = 1.5;

/// What a figure is made for.
#[derive(Debug, Clone, Copy)]
pub(in crate::figure) enum Medium {
    /// `ratio` is the figure's size, where the default board's is 1.
    Screen {
        ratio: f64,
    },
    Paper {
        width: f64,
    },
}

/// The size of tile numbers, before they shrink to fit their cells.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::figure) enum NumberSize {
    FollowsCell,
    AtMost(f64),
    Given(f64),
}

/// The pixels in a unit of a theme's line widths.
#[derive(Debug, Clone, Copy)]
pub(in crate::figure) enum Weight {
    FollowsCell,
    AtMost(f64),
    Given(f64),
}

impl Medium {
    /// The size of captions in the default theme.
    pub fn usual_em(self) -> f64 {
        match self {
            Self::Screen { ratio } => (SCREEN_EM * ratio.sqrt().max(ratio / 3.0)).max(BOOK_EM),
            Self::Paper { width } => BOOK_EM * growth(width),
        }
    }

    /// The size of axes, as a share of that.
    pub fn axis_share(self) -> f64 {
        match self {
            Self::Screen { .. } => 0.8,
            Self::Paper { .. } => 8.0 / 9.0,
        }
    }

    pub fn number_size(self, look: &Look) -> NumberSize {
        match self {
            Self::Screen { .. } => NumberSize::FollowsCell,
            // On a poster, numbers soon follow their cells again.
            Self::Paper { width } => NumberSize::AtMost(
                BOOK_EM * growth(width) * growth(width) * look.label_size / USUAL_LABEL_SHARE,
            ),
        }
    }

    pub fn weight(self) -> Weight {
        match self {
            Self::Screen { .. } => Weight::FollowsCell,
            Self::Paper { width } => Weight::AtMost(BOOK_WEIGHT * growth(width)),
        }
    }
}

fn growth(width: f64) -> f64 {
    (width / PAGE_WIDTH).max(1.0)
}

impl Weight {
    /// The weight that `--line-width` asks for.
    pub fn given(spec: &Spec, look: &Look) -> Option<f64> {
        let outline = if look.outline.width > 0.0 { look.outline.width } else { USUAL_OUTLINE };
        spec.line_width.map(|width| width.pixels() / outline)
    }

    /// Lines are thinner on small cells, but more slowly than the cells are smaller.
    pub fn at(self, cell: f64) -> f64 {
        let ratio = cell / REFERENCE_CELL;
        // Square roots give the same bits on every platform, which `powf` does not.
        let natural = ratio.sqrt() * ratio.max(1.0).sqrt().sqrt();
        match self {
            Self::FollowsCell => natural,
            Self::AtMost(most) => natural.min(most),
            Self::Given(weight) => weight,
        }
    }
}
