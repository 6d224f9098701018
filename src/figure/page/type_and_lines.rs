//! The sizes of type and lines. On a screen they follow the board. On paper they are the same in
//! every figure, as a book needs them, and the author can set them outright.

use crate::figure::layout::SizeRule;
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

/// The sizes that a figure has where the author gives none.
pub struct UsualSizes {
    /// The size of captions in the default theme.
    pub em: f64,
    /// The size of axes, as a share of that of captions.
    pub axis_share: f64,
    pub numbers: SizeRule,
    pub weight: SizeRule,
}

impl UsualSizes {
    /// `ratio` is the figure's size, where the default board's is 1.
    pub fn on_screen(ratio: f64) -> Self {
        Self {
            em: (SCREEN_EM * ratio.sqrt().max(ratio / 3.0)).max(BOOK_EM),
            axis_share: 0.8,
            numbers: SizeRule::FollowsCell,
            weight: SizeRule::FollowsCell,
        }
    }

    pub fn on_paper(width: f64, look: &Look) -> Self {
        let growth = (width / PAGE_WIDTH).max(1.0);
        let em = BOOK_EM * growth;
        Self {
            em,
            axis_share: 8.0 / 9.0,
            // On a poster, numbers soon follow their cells again.
            numbers: SizeRule::AtMost(em * growth * look.label_size / USUAL_LABEL_SHARE),
            weight: SizeRule::AtMost(BOOK_WEIGHT * growth),
        }
    }
}

/// The pixels in a unit of the theme's line widths, if `--line-width` sets them.
pub fn given_weight(spec: &Spec, look: &Look) -> Option<f64> {
    let outline = if look.outline.width > 0.0 { look.outline.width } else { USUAL_OUTLINE };
    spec.line_width.map(|width| width.pixels() / outline)
}
