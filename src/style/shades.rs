//! Which tile gets which colour.

use super::{Hatch, Look};
use crate::base::error::{Error, Result};
use crate::base::keyword::{Keyword, keywords};
use crate::board::{Cell, Corner};
use crate::graphics::color::Color;
use crate::tiling::{Covering, PlacedTile};

/// Finer steps along a ramp cannot be seen, and these still fit an indexed PNG.
const MAX_RAMP_STEPS: u64 = 240;

/// Enough colours that nested Ls of one colour are far apart in size.
const NEST_COLORS: usize = 4;

keywords! {
    #[derive(Default)]
    pub(crate) enum ColorBy as "colouring" {
        #[default]
        Neighbors = "neighbors",
        Level = "level",
        Orientation = "orientation",
        Number = "number",
        Quadrant = "quadrant",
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
    coloring: Coloring,
    /// The plain shades, then the earlier ones, then the new ones.
    shades: Vec<Shade>,
}

impl Shades {
    pub fn new(look: &Look, coloring: Coloring, tiling: &Covering) -> Result<Self> {
        let order = tiling.recursion().map(|recursion| recursion.order as usize);
        let count = match (coloring, order) {
            (Coloring::By(mode @ (ColorBy::Level | ColorBy::Quadrant)), None) => {
                let message = format!(
                    "--color-by {} needs the recursive tiling of a 2^k × 2^k board",
                    mode.word()
                );
                return Err(
                    Error::option(message).with_hint("colour by neighbors, orientation or number")
                );
            }
            (Coloring::By(ColorBy::Neighbors), _) => tiling.neighbor_color_count(),
            (Coloring::By(ColorBy::Level), Some(order)) => order.max(1),
            (Coloring::By(ColorBy::Orientation), _) => tiling.forms().iter().len(),
            (Coloring::By(ColorBy::Quadrant), _) => 5,
            (Coloring::By(ColorBy::Number), _) => {
                tiling.tile_count().clamp(1, MAX_RAMP_STEPS) as usize
            }
            (Coloring::Nest, _) => NEST_COLORS,
            (Coloring::Same, _) => 3,
        };
        let fills = match coloring {
            _ if look.palette.colors.is_empty() => vec![look.paper(); count],
            Coloring::By(ColorBy::Level | ColorBy::Number) => look.palette.ramp(count),
            _ => look.palette.distinct(count),
        };
        let shades = [Age::Plain, Age::Earlier, Age::New].into_iter().flat_map(|age| {
            fills.iter().enumerate().map(move |(index, &fill)| shade(look, index, fill, age))
        });
        Ok(Self { coloring, shades: shades.collect() })
    }

    #[inline(always)]
    pub fn index(&self, tiling: &Covering, tile: &PlacedTile, age: Age) -> usize {
        let count = self.shades.len() / 3;
        let level = tile.level.unwrap_or(1);
        let Cell { row, col } = tiling.label_cell(tile);
        let plain = match self.coloring {
            Coloring::By(ColorBy::Neighbors) => tiling.neighbor_color(tile).into(),
            Coloring::By(ColorBy::Level) => level as usize - 1,
            Coloring::By(ColorBy::Orientation) => tile.placement.form.index(),
            Coloring::By(ColorBy::Quadrant) if level == 1 => 4,
            Coloring::By(ColorBy::Quadrant) => {
                let half = tiling.shape().rows() / 2;
                Corner::from_bits(row / half, col / half) as usize
            }
            Coloring::By(ColorBy::Number) => {
                let scaled = u128::from(tiling.position(tile)) * count as u128;
                (scaled / u128::from(tiling.tile_count())) as usize
            }
            Coloring::Same => 2,
            Coloring::Nest => {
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

fn shade(look: &Look, index: usize, fill: Color, age: Age) -> Shade {
    let own_hatch = look.hatch.get(index % look.hatch.len().max(1)).copied().unwrap_or(Hatch::None);
    let (fill, hatch) = match age {
        Age::Plain => (fill, own_hatch),
        Age::Earlier => (fill.mix(look.paper(), look.recede), Hatch::None),
        // A new tile is never left blank, since that is how earlier ones recede.
        Age::New if own_hatch == Hatch::None && !look.hatch.is_empty() => {
            (fill.mix(look.ink, look.emphasis), Hatch::Down)
        }
        Age::New => (fill.mix(look.ink, look.emphasis), own_hatch),
    };
    Shade { fill, label: look.label_on(fill), hatch }
}
