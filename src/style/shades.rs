//! Which tile gets which colour.

use super::fills::{self, Fill};
use super::{Hatch, Kinds, Look};
use crate::base::error::Result;
use crate::base::keyword::{Keyword, keywords};
use crate::board::{Cell, Corner, Pattern};
use crate::graphics::color::Color;
use crate::tiling::{Covering, PlacedTile};

/// Finer steps along a ramp cannot be seen, and these still fit an indexed PNG.
const MAX_RAMP_STEPS: u64 = 240;

/// Past so many kinds of tile, which no reader tells apart, colours come round again.
const MAX_KINDS: usize = 64;

/// Enough colours that nested Ls of one colour are far apart in size.
const NEST_COLORS: usize = 4;

/// How far down the scale of Oklab lightness greys make way for a tinted white.
const TINT_REACH: f64 = 0.35;

keywords! {
    #[derive(Default)]
    pub(crate) enum ColorBy(msg!("colouring")) {
        #[default]
        Neighbors = "neighbors",
        Level = "level",
        Orientation = "orientation",
        Number = "number",
        Quadrant = "quadrant",
        Piece = "piece",
        Parity = "parity",
    }
}

impl ColorBy {
    /// Whether each colour stands for something that a legend can name.
    pub fn has_key(self) -> bool {
        !matches!(self, Self::Neighbors | Self::Number)
    }
}

/// What a tile's colour tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Coloring {
    By(ColorBy),
    /// Which of the nested big Ls round the hole the tile is in.
    Nest,
    /// Nothing: all tiles have the colour that the centre tile has among its neighbours.
    Same,
    /// Nothing, in a grey that no other colour can be taken for.
    Neutral,
    /// The colour of this index among so many, for a tile that is one of a row of pictures.
    Nth(usize, usize),
}

/// How a tile is shown in a series.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Age {
    Plain,
    Earlier,
    New,
}

/// How one tile is painted.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Shade {
    pub fill: Color,
    pub label: Color,
    pub hatch: Hatch,
}

/// The shades of one tiling, by a small index.
#[derive(Debug)]
pub(crate) struct Shades {
    pub coloring: Coloring,
    /// Empty unless the colours go by the forms.
    kinds: Kinds,
    /// The plain shades, then the earlier ones, then the new ones.
    shades: Vec<Shade>,
}

impl Shades {
    pub fn new(look: &Look, coloring: Coloring, tiling: &Covering) -> Result<Self> {
        Self::among(0, look, coloring, tiling)
    }

    /// For a board beside others that have up to so many `levels`, and give each the same colour.
    pub fn among(levels: u32, look: &Look, coloring: Coloring, tiling: &Covering) -> Result<Self> {
        let order = tiling.recursion().map(|recursion| recursion.order.max(levels) as usize);
        let kinds = match coloring {
            Coloring::By(ColorBy::Orientation | ColorBy::Parity) => Kinds::of_orientations(tiling),
            Coloring::By(ColorBy::Piece) => Kinds::of_pieces(tiling),
            _ => Kinds::default(),
        };
        let count = match (coloring, order) {
            (Coloring::By(mode @ (ColorBy::Level | ColorBy::Quadrant)), None) => {
                bail!(InvalidOption,
                    "{--color-by={mode}} needs the recursive tiling of a 2^k × 2^k board",
                    mode = mode.word();
                    hint: "colour by neighbors, piece, orientation or number");
            }
            (Coloring::By(ColorBy::Neighbors), _) => tiling.neighbor_color_count(),
            (Coloring::By(ColorBy::Level), Some(order)) => order.max(1),
            (Coloring::By(ColorBy::Orientation | ColorBy::Piece), _) => {
                kinds.count().min(MAX_KINDS)
            }
            (Coloring::By(ColorBy::Parity), _) => 2 * kinds.count().min(MAX_KINDS),
            (Coloring::By(ColorBy::Quadrant), _) => 5,
            (Coloring::By(ColorBy::Number), _) => {
                tiling.tile_count().clamp(1, MAX_RAMP_STEPS) as usize
            }
            (Coloring::Nest, _) => NEST_COLORS,
            (Coloring::Same, _) => 3,
            (Coloring::Neutral, _) => 1,
            (Coloring::Nth(_, count), _) => count.min(MAX_KINDS),
        };
        let mut fills = match coloring {
            Coloring::By(ColorBy::Orientation | ColorBy::Piece | ColorBy::Parity)
            | Coloring::Nth(..) => fills::categorical(look, count),
            Coloring::By(ColorBy::Quadrant) => fills::of_quadrants(look),
            Coloring::By(ColorBy::Level) if look.is_line_art() => {
                // The first pattern is the plainest, and suits the many tiles of the last level.
                fills::hatched(look, vec![look.paper(); count]).into_iter().rev().collect()
            }
            _ if look.palette.colors.is_empty() => fills::hatched(look, vec![look.paper(); count]),
            Coloring::Neutral => vec![Fill { color: look.neutral_tile(), hatch: Hatch::None }],
            Coloring::By(ColorBy::Level | ColorBy::Number) => {
                fills::hatched(look, look.palette.ramp(count))
            }
            _ => fills::hatched(look, look.palette.distinct(count)),
        };
        if look.palette.is_built_in()
            && !matches!(coloring, Coloring::By(ColorBy::Neighbors) | Coloring::Same)
        {
            // Only the outline parts two tiles of one colour.
            fills.iter_mut().for_each(|fill| fill.color = look.showing_outline(fill.color));
        }
        // Greys cannot tell both neighbours and ages apart, and outlines already do the first.
        let tells_age_alone = coloring == Coloring::By(ColorBy::Neighbors)
            && look.palette.is_built_in()
            && look.palette.is_grey()
            && look.outline.color.is_some();
        let mut shades = Vec::new();
        for age in [Age::Plain, Age::Earlier, Age::New] {
            shades.extend(fills.iter().map(|&fill| {
                let is_one_tone = tells_age_alone && age != Age::Plain;
                let color = if is_one_tone { look.palette.colors[1] } else { fill.color };
                Shade::new(look, Fill { color, ..fill }.at_age(look, age))
            }));
        }
        Ok(Self { coloring, kinds, shades })
    }

    /// For tiles among uncovered cells: tints a grey that is too like the paper, and moves the
    /// greys near it along, so that they stay apart.
    pub fn set_off_from_paper(&mut self, look: &Look) {
        let count = self.shades.len() / 3;
        let plain = &mut self.shades[..count];
        let lightness = |shade: &Shade| shade.fill.oklab().l;
        let palest = plain.iter().map(lightness).fold(0.0, f64::max);
        let wanted = look.visible_tile(look.paper()).oklab().l;
        if !look.palette.is_grey() || wanted >= palest || look.paper().oklab().l < palest {
            return;
        }
        for shade in plain {
            let nearness = (1.0 - (palest - lightness(shade)) / TINT_REACH).max(0.0);
            let color = shade.fill.mix(Color::BLACK, nearness * (1.0 - wanted / palest));
            *shade = Shade::new(look, Fill { color, hatch: shade.hatch });
        }
    }

    #[inline(always)]
    pub fn index(&self, tiling: &Covering, tile: &PlacedTile, age: Age) -> usize {
        let count = self.shades.len() / 3;
        let level = tile.level.unwrap_or(1);

        let plain = match self.coloring {
            Coloring::By(ColorBy::Neighbors) => tiling.neighbor_color(tile).into(),
            Coloring::By(ColorBy::Level) => level as usize - 1,
            Coloring::By(ColorBy::Orientation | ColorBy::Piece) => {
                self.kinds.of(tile.placement.form) % MAX_KINDS
            }
            Coloring::By(ColorBy::Parity) => {
                let first = tiling.cells(tile).next().map_or(0, |at| Pattern::CHECKER.class_of(at));
                2 * (self.kinds.of(tile.placement.form) % MAX_KINDS) + first as usize
            }
            Coloring::By(ColorBy::Quadrant) if level == 1 => 4,
            Coloring::By(ColorBy::Quadrant) => {
                let (Cell { row, col }, half) =
                    (tiling.label_cell(tile), tiling.shape().rows() / 2);
                Corner::from_bits(row / half, col / half) as usize
            }
            Coloring::By(ColorBy::Number) => {
                let scaled = u128::from(tiling.position(tile)) * count as u128;
                (scaled / u128::from(tiling.tile_count())) as usize
            }
            Coloring::Same => 2,
            Coloring::Neutral => 0,
            Coloring::Nth(index, _) => index % count,
            Coloring::Nest => {
                let Cell { row, col } = tiling.label_cell(tile);
                let hole = tiling.shape().hole().unwrap_or(Cell::new(0, 0));
                let size = ((row ^ hole.row) | (col ^ hole.col) | 1).ilog2();
                (tiling.shape().rows().ilog2() - 1 - size) as usize % count
            }
        };
        age as usize * count + plain
    }

    #[inline]
    pub fn get(&self, index: usize) -> &Shade {
        &self.shades[index]
    }

    pub fn count(&self) -> usize {
        self.shades.len()
    }

    pub fn of_age(&self, age: Age) -> &[Shade] {
        let count = self.shades.len() / 3;
        &self.shades[age as usize * count..][..count]
    }

    /// Whether sub-boards of one shape, whose centre tiles match, match throughout.
    pub fn repeats(&self) -> bool {
        self.coloring != Coloring::By(ColorBy::Number)
    }
}

impl Shade {
    fn new(look: &Look, Fill { color, hatch }: Fill) -> Self {
        Self { fill: color, label: look.label_on(color), hatch }
    }
}
