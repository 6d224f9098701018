//! The named colours and styles of a picture, in the order in which they are first used.

use rustc_hash::FxHashMap;

use super::big_points;
use crate::export::number::{number, rounded};
use crate::graphics::color::Color;
use crate::graphics::geometry::POINTS_PER_PIXEL;
use crate::scene::{Paint, Text};
use crate::text::TEX_FONT_SCALE;

/// Text is set at this size, which every font has, and then scaled.
const DESIGN_POINTS: f64 = 10.0;
const TEX_POINTS_PER_BIG_POINT: f64 = 72.27 / 72.0;

/// What all text styles share.
const TEXT_STYLE: &str = "inner sep=0pt, outer sep=0pt, anchor=base, transform shape,
    font=\\normalfont\\fontsize{10}{12}\\selectfont\\frenchspacing";

#[derive(Default)]
pub(super) struct Styles {
    colors: Names,
    styles: Names,
}

/// Definitions, each with a name made from the role that first needed it.
#[derive(Default)]
struct Names {
    /// Names and definitions.
    entries: Vec<(String, String)>,
    by_key: FxHashMap<String, usize>,
    uses_of_stem: FxHashMap<String, usize>,
}

impl Names {
    /// Equal `key`s share a name. The prefix keeps it from hiding one of TikZ or of the document.
    fn name(&mut self, key: String, role: &str, joint: &str, definition: String) -> String {
        let index = *self.by_key.entry(key).or_insert_with(|| {
            let mut name = format!("tromino {role}").replace(' ', joint);
            let uses = self.uses_of_stem.entry(name.clone()).or_default();
            *uses += 1;
            if *uses > 1 {
                name += &format!("{joint}{uses}");
            }
            self.entries.push((name, definition));
            self.entries.len() - 1
        });
        self.entries[index].0.clone()
    }
}

impl Styles {
    /// The name of the style of a path.
    pub fn paint(&mut self, paint: &Paint) -> String {
        let mut options = Vec::new();
        if let Some(color) = paint.fill {
            options.extend(self.color_options("fill", paint.role, color));
        }
        if let Some(stroke) = paint.stroke.filter(|stroke| stroke.width > 0.0) {
            let suffix = if paint.fill.is_some() { " line" } else { "" };
            let role = format!("{}{suffix}", paint.role);
            options.extend(self.color_options("draw", &role, stroke.color));
            options.push(format!("line width={}", big_points(stroke.width)));
            if let Some(dash) = stroke.dash {
                let [on, off, phase] = [dash.on, dash.off, dash.phase].map(big_points);
                options.push(format!("dash pattern=on {on} off {off}, dash phase={phase}"));
            }
        }
        self.style(paint.role, options.join(", "))
    }

    /// The name of the style of a node.
    pub fn text(&mut self, text: &Text) -> String {
        let points = text.size * POINTS_PER_PIXEL * TEX_POINTS_PER_BIG_POINT * TEX_FONT_SCALE;
        let mut options = vec![self.style("node", TEXT_STYLE.to_owned())];
        options.extend(self.color_options("text", text.role, text.color));
        options.push(format!("scale={}", rounded((points / DESIGN_POINTS).max(0.01), 4)));
        self.style(text.role, options.join(", "))
    }

    pub fn count(&self) -> usize {
        self.colors.entries.len() + self.styles.entries.len()
    }

    /// The lines that define all the names.
    pub fn definitions(&self) -> Vec<String> {
        let color = |(name, value): &(String, String)| format!(r"\definecolor{{{name}}}{value}");
        let style = |(name, options): &(String, String)| {
            format!(r"\tikzset{{{name}/.style={{{options}}}}}")
        };
        self.colors.entries.iter().map(color).chain(self.styles.entries.iter().map(style)).collect()
    }

    fn style(&mut self, role: &str, options: String) -> String {
        self.styles.name(format!("{role}: {options}"), role, " ", options)
    }

    /// `key` is `fill`, `draw` or `text`.
    fn color_options(&mut self, key: &str, role: &str, color: Color) -> Vec<String> {
        let value = match color.is_gray() {
            // In this model it prints on the black plate alone.
            true => format!("{{gray}}{{{}}}", rounded(f64::from(color.red) / 255.0, 4)),
            false => format!("{{HTML}}{{{}}}", color.hex()[1..].to_uppercase()),
        };
        let name = self.colors.name(format!("{role}: {value}"), role, "-", value);
        let opacity = || format!("{key} opacity={}", number(color.opacity()));
        [format!("{key}={name}")].into_iter().chain((!color.is_opaque()).then(opacity)).collect()
    }
}

/// `ems` of a line, as a length inside its node, before the node is scaled.
pub(super) fn length_in_node(ems: f64) -> String {
    format!("{}pt", rounded(ems * DESIGN_POINTS / TEX_FONT_SCALE, 1))
}
