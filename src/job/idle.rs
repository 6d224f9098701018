//! Warnings for the options that were given and change nothing.

use super::outputs::{Output, Packing};
use super::panels::Panels;
use super::rules::figures_reading;
use crate::base::keyword::Keyword;
use crate::figure::{Needs, part_count};
use crate::graphics::Format;
use crate::graphics::units::Unit;
use crate::piece::Turns;
use crate::spec::{
    BoardChoice, Each, FigureKind, Labels, SHEET_KEYS, SideForm, Source, Spec, Subcaptions, Tilings,
};
use crate::tiling::Scheme;

/// The keys that name cells, and so give `index-from` and `origin` something to do.
const CELL_KEYS: &[&str] = &["hole", "window", "axes", "from"];

/// What the effect of an option depends on.
pub(super) struct Situation<'a> {
    pub spec: &'a Spec,
    pub panels: &'a Panels,
    /// Every output of the job.
    pub outputs: &'a [Output],
    /// Whether the last picture, which is the fullest, has any text.
    pub has_text: &'a dyn Fn() -> bool,
}

impl Situation<'_> {
    pub fn warnings(&self) -> Vec<String> {
        let warn =
            |key: &&str| Some(format!("--{key} has no effect here: {}", self.why_idle(key)?));
        // Unlike panels each judge the keys that shape their pictures.
        let is_judged = |key: &&&str| !self.panels.are_unlike() || SHEET_KEYS.contains(key);
        let mut warnings: Vec<String> =
            self.spec.given.iter().filter(is_judged).filter_map(warn).collect();
        let lacks_hole =
            || (0..self.panels.count()).any(|at| self.panels.place(at).hole().is_none());
        if mention_hole(self.captions()) && lacks_hole() {
            warnings
                .push("{row} and {col} print `none`, since the board has no single hole".into());
        }
        warnings
    }

    pub fn why_idle(&self, key: &str) -> Option<String> {
        let (spec, figure) = (self.spec, self.spec.figure.descriptor());
        if figure.shown_part_reads(spec, key) || self.has_effect_beside_picture(key) {
            return self.why_idle_in_job(key).map(str::to_owned);
        }
        let usual = Spec { figure: spec.figure, ..Spec::default() };
        Some(match spec.step.or(spec.level.map(u64::from)) {
            Some(step) if figure.reads(&usual, key) => {
                format!(
                    "step {step} of --figure {} shows nothing that it changes",
                    spec.figure.word()
                )
            }
            _ => format!("it is for --figure {}", figures_reading(key)),
        })
    }

    /// Holes that a figure does not show still make panels, and fill placeholders.
    fn has_effect_beside_picture(&self, key: &str) -> bool {
        ["hole", "seed", "count"].contains(&key)
            && self.spec.figure.descriptor().needs >= Needs::Board
            && (self.spec.from.is_some()
                || self.panels.boards().count() > self.spec.sizes.len().max(1)
                || self.fills_in_hole())
    }

    /// Why `key` changes nothing, though the figure reads it.
    fn why_idle_in_job(&self, key: &str) -> Option<&'static str> {
        let spec = self.spec;
        let is_printout =
            matches!(spec.from, Some(Source::File(_) | Source::Bytes(..) | Source::Matrix(_)));
        let is_lone = self.panels.count() == 1 && spec.each.is_none();
        let is_recursive = || self.panels.boards().has_recursion();
        let follows_calls = spec.each == Some(Each::Quadrant) || spec.figure == FigureKind::Tree;
        let has_own_key = spec.figure == FigureKind::Holes
            || spec.figure == FigureKind::Blocks && spec.labels == Labels::None;
        let (is_idle, why) = match key {
            "first-tile" | "numbering" if is_printout => {
                (true, "it does not change the labels of a tiling that was read")
            }
            "numbering" | "visit" if !is_recursive() => {
                (true, "tiles that the recursion did not lay are numbered row by row")
            }
            "visit" if is_printout => (
                !follows_calls && spec.each != Some(Each::Tile),
                "it does not change the labels of a tiling that was read",
            ),
            "visit" => (
                spec.numbering.scheme == Scheme::RowMajor && !follows_calls,
                "the tiles are numbered row by row",
            ),
            "distinct" => (spec.tilings == Tilings::First, "it is for --tilings and for count"),
            "turns" => (
                spec.pieces.is_plain_l() && spec.turns == Some(Turns::Rotations),
                "the L is its own mirror image",
            ),
            "index-from" | "origin" => (!self.names_cells(), "nothing names a cell"),
            "legend" => (
                !spec.marks.have_a_key() && !has_own_key,
                "there is no --shade or --mark to explain",
            ),
            "variable" => (!self.shows_variable(), "no formula holds the order"),
            "sheet" => (is_lone && !self.outputs_mention("{step"), "there is only one panel"),
            "columns" => (
                is_lone && (spec.step.is_some() || part_count(spec) == 1),
                "there is only one picture",
            ),
            "first-letter" => (spec.subcaptions == Subcaptions::None, "there are no sub-captions"),
            "animate"
                if self.panels.count() == 1
                    && self.outputs.iter().all(|it| it.format == Format::Svg) =>
            {
                (true, "there is only one panel")
            }
            "animate" => (!self.is_animated(), "a PDF has a page for each panel"),
            "delay" => (
                !self.is_animated() || self.panels.count() == 1,
                "there is no animation; it needs several panels, and --animate or a .gif or .html file",
            ),
            "font" | "font-size" => (!(self.has_text)(), "the figure has no text"),
            "dpi" => (
                !self.writes(&[Format::Png, Format::Gif])
                    && spec.width.or(spec.cell).is_some_and(|length| length.unit != Unit::Pixel),
                "a figure of a physical size has pixels only as a PNG or GIF",
            ),
            "svg-layout" => (!self.writes(&[Format::Svg, Format::Pdf]), "it is for SVG and PDF"),
            _ => return None,
        };
        is_idle.then_some(why)
    }

    fn names_cells(&self) -> bool {
        let (spec, figure) = (self.spec, self.spec.figure.descriptor());
        let has_hole = || {
            !self.panels.boards().list[0].puzzle.shape.holes().is_empty()
                && figure.reads(spec, "hole")
        };
        let is_set = |key: &str| match key {
            "hole" => spec.holes.is_some(),
            "window" => spec.window.is_some(),
            "axes" => spec.axes,
            "from" => spec.from.is_some(),
            _ => spec.is_given(key),
        };
        CELL_KEYS.iter().any(|key| is_set(key) && figure.reads(spec, key))
            || spec.marks.name_cells() && figure.reads(spec, "mark")
            // A worksheet always has axes.
            || spec.figure == FigureKind::Worksheet
            || has_hole() && (spec.alt.is_none() || self.writes(&[Format::Html]))
            || self.fills_in_hole()
    }

    fn shows_variable(&self) -> bool {
        let spec = self.spec;
        let labels_orders = spec.is_sheet()
            && (spec.sizes.len() > 1
                || matches!(&spec.board, Some(BoardChoice::Members(members)) if members.len() > 1));
        // The centre tile of the induction has formulas only on its braces.
        let has_formulas = spec.figure.descriptor().shown_part_reads(spec, "quadrant-names")
            || spec.braces && spec.figure.descriptor().reads(spec, "braces");
        labels_orders && spec.subcaptions == Subcaptions::Auto
            || has_formulas && spec.form != SideForm::Numbers
    }

    fn captions(&self) -> impl Iterator<Item = &String> {
        let subcaptions = match &self.spec.subcaptions {
            Subcaptions::Texts(texts) => &texts[..],
            _ => &[],
        };
        self.spec.caption.iter().chain(&self.spec.alt).chain(subcaptions)
    }

    fn fills_in_hole(&self) -> bool {
        mention_hole(self.captions().chain(&self.spec.outputs))
    }

    fn outputs_mention(&self, text: &str) -> bool {
        self.spec.outputs.iter().any(|path| path.contains(text))
    }

    fn is_animated(&self) -> bool {
        self.outputs.iter().any(|output| output.packing == Packing::Frames)
    }

    fn writes(&self, formats: &[Format]) -> bool {
        self.outputs.iter().any(|output| formats.contains(&output.format))
    }
}

fn mention_hole<'a>(mut texts: impl Iterator<Item = &'a String>) -> bool {
    texts.any(|text| {
        let text = text.replace("\\{", "");
        ["{row}", "{row:", "{col}", "{col:"].iter().any(|name| text.contains(name))
    })
}
