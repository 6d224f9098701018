//! The fills of tiles whose colours mean something, and how they change with a tile's age.

use super::{Age, Hatch, Look};
use crate::base::keyword::Keyword;
use crate::graphics::color::Color;

/// So many greys can be told apart in print. All but the last are light enough for hatching.
const PLAIN_GREYS: usize = 5;

/// The hatchings that are least alike come first.
const OVER_GREYS: [Hatch; 6] =
    [Hatch::Up, Hatch::Cross, Hatch::Horizontal, Hatch::Down, Hatch::Vertical, Hatch::Grid];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Fill {
    pub color: Color,
    pub hatch: Hatch,
}

/// `colors`, with the theme's hatchings in turn.
pub(super) fn hatched(look: &Look, colors: Vec<Color>) -> Vec<Fill> {
    let hatches = look.hatch.iter().copied().cycle().chain(std::iter::repeat(Hatch::None));
    colors.into_iter().zip(hatches).map(|(color, hatch)| Fill { color, hatch }).collect()
}

/// `count` fills that a reader must tell apart even where they do not touch.
pub(super) fn categorical(look: &Look, count: usize) -> Vec<Fill> {
    let palette = &look.palette;
    let mut colors = match palette.colors.is_empty() {
        true => vec![look.paper(); count],
        false => palette.categorical(count),
    };
    if palette.is_built_in() && look.outline.color.is_none() {
        // Only its colour shows a tile that has no outline.
        colors.iter_mut().filter(|it| !it.is_gray()).for_each(|it| *it = look.visible_tile(*it));
    }
    let mut fills = hatched(look, colors);
    if count <= PLAIN_GREYS {
        return fills;
    }
    if !look.hatch.is_empty() {
        let spare = Hatch::VARIANTS.iter().filter(|hatch| !look.hatch.contains(hatch));
        fills
            .iter_mut()
            .skip(look.hatch.len())
            .zip(spare)
            .for_each(|(fill, &hatch)| fill.hatch = hatch);
    } else if palette.is_built_in() && palette.is_grey() {
        for index in 0..count - PLAIN_GREYS {
            let (turn, round) = (index % OVER_GREYS.len(), index / OVER_GREYS.len());
            let color = fills[[0, 2, 1, 3][round % 4]].color;
            fills[PLAIN_GREYS + index] = Fill { color, hatch: OVER_GREYS[turn] };
        }
    }
    fills
}

/// A fill for each quadrant, and last the boldest, for the centre tile.
pub(super) fn of_quadrants(look: &Look) -> Vec<Fill> {
    let mut fills = categorical(look, 5);
    let boldness = |&index: &usize| {
        let Fill { color, hatch } = fills[index];
        (matches!(hatch, Hatch::Cross | Hatch::Grid), color.contrast(look.paper()).to_bits())
    };
    // Whoever lists five colours has chosen the one for the centre.
    if look.palette.is_built_in() || look.palette.colors.len() < 5 {
        let boldest = (0..5).max_by_key(boldness).unwrap_or(4);
        fills[boldest..].rotate_left(1);
    }
    fills
}

impl Fill {
    pub fn at_age(self, look: &Look, age: Age) -> Self {
        let Self { color, hatch } = self;
        match age {
            Age::Plain => self,
            Age::Earlier => {
                let color = look.visible_tile(color.mix(look.paper(), look.recede));
                // Hatching over a grey stands in for a colour, and colours stay.
                Self { color, hatch: if look.hatch.is_empty() { hatch } else { Hatch::None } }
            }
            // A new tile is never left blank, since that is how earlier ones recede.
            Age::New if hatch == Hatch::None && !look.hatch.is_empty() => {
                Self { color: color.mix(look.ink, look.emphasis), hatch: Hatch::Down }
            }
            Age::New => Self { color: color.mix(look.ink, look.emphasis), hatch },
        }
    }
}
