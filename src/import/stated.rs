//! The layout of a printout, as a teacher states it with `--layout`.

use crate::base::error::{Error, Result};
use crate::base::keyword::{Keyword, keywords};

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) enum Layout {
    /// Every layout is tried.
    #[default]
    Auto,
    Grid,
    Cells,
    Walls,
    /// A point and a code for each tile. The codes are in the order of the corner that an L lacks.
    Shapes(Point, [String; 4]),
}

keywords! {
    /// The point by which a list of shapes places a tile.
    pub(crate) enum Point(msg!("point of a tile")) {
        /// The cell that the L bends at.
        Corner = "corner",
        Centre = "centre",
        /// The top left of the 2 × 2 box.
        Box = "box",
        /// The cell that the L bends round.
        Gap = "gap",
    }
}

impl Layout {
    /// The values that are a single word.
    pub const WORDS: &[&str] = &["auto", "grid", "cells", "walls"];

    pub fn parse(text: &str) -> Result<Self> {
        let parts: Vec<&str> = text.splitn(3, ':').map(str::trim).collect();
        let (point, codes) = match (&*parts[0].to_lowercase(), &parts[1..]) {
            ("auto", []) => return Ok(Self::Auto),
            ("grid", []) => return Ok(Self::Grid),
            ("cells", []) => return Ok(Self::Cells),
            ("walls", []) => return Ok(Self::Walls),
            ("shapes", [point, codes]) => {
                (Point::parse(&point.replace("center", "centre"))?, *codes)
            }
            ("shapes", _) => {
                bail!(InvalidOption, "a layout of shapes needs a point and four codes";
                hint: "write it like {--layout=shapes:corner:1,2,3,4}")
            }
            _ => {
                let known = [Self::WORDS, &["shapes:POINT:CODES"]].concat();
                return Err(Error::unknown(msg!("layout"), text, &known));
            }
        };
        let codes: Vec<String> = codes.split(',').map(|code| code.trim().to_owned()).collect();
        let is_new = |at: usize| !codes[at].is_empty() && !codes[..at].contains(&codes[at]);
        match <[String; 4]>::try_from(codes.clone()) {
            Ok(codes) if (0..4).all(is_new) => Ok(Self::Shapes(point, codes)),
            _ => bail!(InvalidOption, "a layout of shapes needs four codes that differ";
                hint: "name the Ls that lack the top left, top right, bottom left and bottom right \
                    of their box, as in {--layout=shapes:corner:1,2,3,4}"),
        }
    }

    /// Whether a printout may be in `layout`.
    pub(super) fn admits(&self, layout: &Self) -> bool {
        *self == Self::Auto || self == layout
    }

    /// Whether the printout is said to be a list of tiles.
    pub(super) fn is_list(&self) -> bool {
        matches!(self, Self::Cells | Self::Shapes(..))
    }
}
