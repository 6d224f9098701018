//! Lists of colours, stretched to any number.

use std::collections::BTreeMap;

use palette::color_difference::EuclideanDistance;
use palette::{FromColor, Oklab, Oklch};
use serde::Deserialize;

use crate::base::error::{Error, Result, nearest};
use crate::base::message::list;
use crate::graphics::color::Color;

const BUILT_IN: &str = include_str!("../../templates/palettes.toml");

/// The most colours in one palette.
const MAX_COLORS: usize = 256;

/// Tile colours. An empty palette leaves tiles the colour of the paper.
#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct Palette {
    pub colors: Vec<Color>,
    ramp: Vec<Color>,
    /// The colours for categories that a legend names. Empty for the user's own palette.
    key: Vec<Color>,
}

#[derive(Deserialize)]
struct Entry {
    colors: Vec<String>,
    ramp: Vec<String>,
    key: Option<Vec<String>>,
}

impl Palette {
    /// A name, `none`, or CSS colours between commas.
    pub fn parse(text: &str) -> Result<Self> {
        let name = text.trim().to_lowercase().replace("gray", "grey");
        if name == "none" {
            return Ok(Self::default());
        }
        let built_in = Self::built_in();
        if let Some((_, palette)) = built_in.iter().find(|(known, _)| *known == name) {
            return Ok(palette.clone());
        }
        let items = Color::split_list(text, |sign| sign == ',');
        Self::of(&items).map_err(|error| {
            if items.len() > 1 || name.contains(['#', '(']) {
                return error;
            }
            let names: Vec<&str> = built_in.iter().map(|(name, _)| *name).collect();
            let error = Error::unknown(msg!("palette"), text, &names);
            match nearest(text, &names) {
                Some(_) => error,
                None => error.with_hint(msg!(
                    "choose from {names}, or list CSS colours with commas between",
                    names = list(names)
                )),
            }
        })
    }

    /// The user's own colours, which are also the stops of its ramp.
    pub fn of(colors: &[impl AsRef<str>]) -> Result<Self> {
        if colors.len() > MAX_COLORS {
            bail!(Limit, "the palette has {count} colours", count = colors.len();
                hint: "give at most {most}; ramps fill in between them", most = MAX_COLORS);
        }
        let colors: Vec<Color> =
            colors.iter().map(|color| Color::parse(color.as_ref())).collect::<Result<_>>()?;
        Ok(Self { ramp: colors.clone(), key: Vec::new(), colors })
    }

    pub fn built_in() -> Vec<(&'static str, Self)> {
        let entries: BTreeMap<&'static str, Entry> =
            toml::from_str(BUILT_IN).expect("the built-in palettes are tested");
        let colors =
            |list: &[String]| Self::of(list).expect("the built-in palettes are tested").colors;
        entries
            .into_iter()
            .map(|(name, entry)| {
                let key = colors(entry.key.as_ref().unwrap_or(&entry.colors));
                (name, Self { colors: colors(&entry.colors), ramp: colors(&entry.ramp), key })
            })
            .collect()
    }

    pub(super) fn is_built_in(&self) -> bool {
        !self.key.is_empty()
    }

    pub(super) fn is_grey(&self) -> bool {
        !self.colors.is_empty() && self.colors.iter().all(|color| color.is_gray())
    }

    /// `count` colours for categories, which must be told apart even where they do not touch.
    pub(super) fn categorical(&self, count: usize) -> Vec<Color> {
        match self.is_built_in() {
            true => Self { colors: self.key.clone(), ..Self::default() }.distinct(count),
            false => self.distinct(count),
        }
    }

    /// `count` colours to tell things apart: the palette's own, then new ones in keeping.
    pub fn distinct(&self, count: usize) -> Vec<Color> {
        let mut colors: Vec<Color> = self.colors.iter().copied().take(count).collect();
        if colors.len() < count {
            // Each candidate, in Oklab too, with its distance from the nearest colour so far.
            let unmeasured = |color: Color| (color, color.oklab(), f64::MAX);
            let mut candidates = Vec::from_iter(self.similar_colors().into_iter().map(unmeasured));
            let mut measured = 0;
            while colors.len() < count {
                for taken in colors[measured..].iter().map(|color| color.oklab()) {
                    candidates.iter_mut().for_each(|it| it.2 = it.2.min(taken.distance(it.1)));
                }
                measured = colors.len();
                let farthest = candidates.iter().max_by(|a, b| a.2.total_cmp(&b.2));
                colors.push(farthest.map_or(Color::WHITE, |it| it.0));
            }
        }
        colors
    }

    /// `count` colours at even steps along the ramp, interpolated in Oklab.
    pub fn ramp(&self, count: usize) -> Vec<Color> {
        let stops = match self.ramp[..] {
            [] => vec![Color::WHITE; 2],
            [only] if only.oklab().l > 0.85 => vec![only.mix(Color::BLACK, 0.45), only],
            [only] => vec![only, only.mix(Color::WHITE, 0.85)],
            _ => self.ramp.clone(),
        };
        let spans = stops.len() - 1;
        (0..count)
            .map(|index| {
                let position = (index * spans) as f64 / (count.max(2) - 1) as f64;
                let span = (position as usize).min(spans - 1);
                stops[span].mix(stops[span + 1], position - span as f64)
            })
            .collect()
    }

    /// Colours about as light and as vivid as the palette's own.
    fn similar_colors(&self) -> Vec<Color> {
        let own: Vec<Oklch<f64>> =
            self.colors.iter().map(|color| Oklch::from_color(color.oklab())).collect();
        let chroma = own.iter().map(|color| color.chroma).sum::<f64>() / own.len().max(1) as f64;
        let mut candidates = Vec::new();
        if own.len() < 2 || chroma < 0.02 {
            // One colour, or greys: tints and shades keep the character.
            for &color in &self.colors {
                candidates
                    .extend((1..=8).map(|step| color.mix(Color::WHITE, f64::from(step) / 10.0)));
                candidates
                    .extend((1..=7).map(|step| color.mix(Color::BLACK, f64::from(step) / 20.0)));
            }
            return candidates;
        }
        let darkest = own.iter().map(|color| color.l).fold(1.0, f64::min);
        let lightest = own.iter().map(|color| color.l).fold(0.0, f64::max);
        for lightness in [darkest, (darkest + lightest) / 2.0, lightest] {
            for hue in (0..360).step_by(15) {
                let color = Oklch::new(lightness.clamp(0.35, 0.92), chroma, f64::from(hue));
                candidates.push(Color::from_oklab(Oklab::from_color(color)));
            }
        }
        candidates
    }
}
