//! What only the command asks of a job: the files of `--output`, a preview for a terminal, and the
//! boards of `grid`.

use std::collections::HashSet;

use super::outputs::{every, files, format_of, single, tidy};
use super::panels::Panels;
use super::{Boards, Job, Output, Situation, last_board, rules};
use crate::base::error::Result;
use crate::board::Window;
use crate::figure::Progress;
use crate::graphics::Format;
use crate::graphics::color::Color;
use crate::spec::{Each, Key, Spec, Steps};
use crate::style::Shades;
use crate::tiling::{Covering, PlacedTile};

impl Job {
    /// The files of `spec.outputs`; with no outputs, SVG (or `--format`) on standard output.
    pub fn outputs(&self) -> Result<Vec<Output>> {
        let outputs = all(&self.resources.spec, &self.panels);
        let outputs =
            outputs.map_err(|error| self.blame(error.about([Key::Output, Key::Format])))?;
        if self.resources.spec.outputs.len() > 1 {
            // Checking the first output would solve the board, though a later one is refused.
            let fits = outputs.iter().try_for_each(|output| self.dry_run(output));
            fits.map_err(|error| self.blame_size(error))?;
        }
        self.find_unused_options(&outputs);
        Ok(outputs)
    }

    /// All panels as one file, whatever `spec.outputs` says.
    pub fn single_output(&self, format: Format) -> Result<Output> {
        let output = single(&self.resources.spec, &self.panels, format);
        let output = output.map_err(|error| self.blame(error))?;
        self.find_unused_options(std::slice::from_ref(&output));
        Ok(output)
    }

    /// `--caption`, with its placeholders filled as for the first panel.
    pub fn caption(&self) -> Result<Option<crate::text::Caption>> {
        let (spec, place) = (&self.resources.spec, self.panels.place(0));
        let parse = |text| crate::text::Caption::parse(text, &|name| place.placeholder(spec, name));
        spec.caption.as_deref().map(parse).transpose()
    }

    /// The last panel's board, for a terminal.
    pub fn preview(&self) -> Result<Preview> {
        let (panel, progress, shades) = last_board(&self.resources, &self.panels)?;
        Ok(Preview { tiling: panel.tiling, window: panel.window, progress, shades })
    }
}

fn all(spec: &Spec, panels: &Panels) -> Result<Vec<Output>> {
    let mut outputs = Vec::new();
    for template in &spec.outputs {
        match template.as_str() {
            "-" => outputs.push(single(spec, panels, format_of(spec, template)?)?),
            _ => outputs.extend(files(spec, panels, &every(panels), template)?),
        }
    }
    if outputs.is_empty() {
        outputs.push(single(spec, panels, spec.format.unwrap_or(Format::Svg))?);
    }
    let mut seen = HashSet::new();
    for output in &outputs {
        if !seen.insert(output.path.as_deref().map(tidy)) {
            let name = match &output.path {
                Some(path) => msg!("{path}", path = path.display()),
                None => msg!("standard output"),
            };
            bail!(InvalidOption, "two outputs go to {name}", name; hint: "give each its own path");
        }
    }
    Ok(outputs)
}

/// A board as coloured cells.
pub(crate) struct Preview {
    pub tiling: Covering,
    pub window: Window,
    progress: Progress,
    shades: Shades,
}

impl Preview {
    /// The fill and the label ink of `tile`; `None` if it is not laid yet.
    pub fn colors(&self, tile: &PlacedTile) -> Option<(Color, Color)> {
        let age = self.progress.age(&self.tiling, tile)?;
        let shade = self.shades.get(self.shades.index(&self.tiling, tile, age));
        Some((shade.fill, shade.label))
    }
}

/// The boards of `grid`, whole or part-way.
pub(crate) struct Grids {
    spec: Spec,
    panels: Panels,
}

impl Grids {
    /// `boards` after so many levels, or after each of those numbers of tiles.
    pub fn new(
        spec: &Spec,
        boards: Boards,
        level: Option<u32>,
        steps: Option<Steps>,
    ) -> Result<Self> {
        let each = steps.is_some().then_some(Each::Tile);
        let spec = Spec { level, steps, each, from: spec.from.clone(), ..Spec::default() };
        if level.is_some() {
            Situation::of(&spec).with_boards(&boards).refuse([Key::Level])?;
            rules::check_boards(&spec, &boards)?;
        }
        Ok(Self { panels: Panels::new(&spec, boards)?, spec })
    }

    pub fn count(&self) -> usize {
        self.panels.count()
    }

    /// A tiling, the part of it that `--window` keeps, and unless all are, which tiles are laid.
    pub fn get(&self, index: usize) -> Result<(Covering, Window, Option<Progress>)> {
        let (spec, panel) = (&self.spec, self.panels.get(index)?);
        let progress = (spec.figure.descriptor().previewed)(spec, &panel);
        let is_partial = spec.level.is_some() || spec.steps.is_some();
        Ok((panel.tiling, panel.window, is_partial.then_some(progress)))
    }
}
