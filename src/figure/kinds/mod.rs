//! The kinds of figure. Each has a file, which declares its [`Descriptor`].

mod blocks;
mod empty;
mod holes;
mod pieces;
mod proof;
mod rep_tile;
mod tiling;
mod tree;
mod why;
mod worksheet;

use super::descriptor::Descriptor;
use super::layout::Layout;
use super::{Panel, Part, panes};
use crate::base::error::Result;
use crate::spec::{FigureKind, Spec};

impl FigureKind {
    pub(crate) fn descriptor(self) -> &'static Descriptor {
        match self {
            Self::Tiling => &tiling::FIGURE,
            Self::Board => &empty::FIGURE,
            Self::Pieces => &pieces::FIGURE,
            Self::Split => &proof::SPLIT,
            Self::Induction => &proof::INDUCTION,
            Self::RepTile => &rep_tile::FIGURE,
            Self::Tree => &tree::FIGURE,
            Self::Worksheet => &worksheet::FIGURE,
            Self::Holes => &holes::FIGURE,
            Self::Blocks => &blocks::FIGURE,
            Self::Why => &why::FIGURE,
        }
    }
}

/// How many pictures stand side by side in the figure of `spec`; `--step` keeps one of them.
pub(crate) fn part_count(spec: &Spec) -> u64 {
    (spec.figure.descriptor().parts)(spec)
}

pub(super) fn parts(layout: &Layout<'_>, panel: &Panel) -> Result<Vec<Part>> {
    let spec = &layout.resources.spec;
    let draw = |part: u64| {
        let mut part = (spec.figure.descriptor().draw)(layout, panel, part)?;
        panel.place.moment.iter().try_for_each(|it| panes::add(&mut part.fragment, layout, it))?;
        Ok(part)
    };
    match panel.place.step {
        Some(step) => Ok(vec![draw(step)?]),
        None => (0..part_count(spec)).map(draw).collect(),
    }
}
