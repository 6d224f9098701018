//! The kinds of figure. Each has a file, which declares its [`Descriptor`].

mod blocks;
mod empty;
mod holes;
mod pieces;
mod proof;
mod puzzle;
mod rep_tile;
mod tiling;
mod tree;
mod why;
mod worksheet;

use super::descriptor::Descriptor;
use super::layout::Layout;
use super::{Panel, Part, panes};
use crate::base::error::Result;
use crate::base::warning::{Warning, WarningKind};
use crate::spec::{FigureKind, Key, Spec};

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
            Self::Puzzle => &puzzle::FIGURE,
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
    let parts = match panel.place.step {
        Some(step) => vec![draw(step)?],
        None => (0..part_count(spec)).map(draw).collect::<Result<_>>()?,
    };
    let used = layout.findings.names_used.take();
    // Another file of the job may have the part that uses the names.
    let is_whole =
        panel.place.step.is_none() || part_count(spec) == 1 || spec.only_step().is_some();
    if spec.names.len() > used
        && is_whole
        && spec.is_given(Key::Names)
        && spec.figure.descriptor().reads(spec, Key::Names)
    {
        layout.findings.text_warnings.borrow_mut().push(spare_names(spec.names.len(), used));
    }
    Ok(parts)
}

fn spare_names(given: usize, used: usize) -> Warning {
    let message = match used {
        0 => msg!(
            "{--names} has no effect here: there is no {--legend=true} or {--label-by} to use it"
        ),
        _ => msg!("{--names} has {given} names, and only {used} can be used", given, used),
    };
    Warning {
        key: (used == 0).then_some(Key::Names.name),
        ..Warning::new(WarningKind::NoEffect, message)
    }
}
