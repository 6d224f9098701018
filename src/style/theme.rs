//! A theme: every choice of colour and line.

use std::path::Path;
use std::sync::Arc;

use super::{Palette, theme_file};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::keyword::keywords;
use crate::base::user_file;
use crate::graphics::color::Color;
use crate::style::ColorBy;

/// The default comes first. Each sets every key.
const BUILT_IN: [(&str, &str); 6] = [
    ("textbook", include_str!("../../templates/themes/textbook.toml")),
    ("print", include_str!("../../templates/themes/print.toml")),
    ("hatch", include_str!("../../templates/themes/hatch.toml")),
    ("outline", include_str!("../../templates/themes/outline.toml")),
    ("slides", include_str!("../../templates/themes/slides.toml")),
    ("dark", include_str!("../../templates/themes/dark.toml")),
];

/// The look of a figure: palette, lines, labels and the mark of the hole.
///
/// ```
/// use tromino::{Format, Spec, Theme};
///
/// let theme = Theme::from_toml("extends = 'print'\nhole.mark = 'cross'")?;
/// let svg = Spec::new().theme(theme).render(Format::Svg)?;
/// # assert!(svg.starts_with(b"<"));
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Theme(Arc<Look>);

impl Theme {
    /// A built-in theme: `textbook`, `print`, `hatch`, `outline`, `slides` or `dark`.
    pub fn named(name: &str) -> Result<Self> {
        Ok(Self(Arc::new(Look::built_in(name)?)))
    }

    /// A theme in the format that `tromino themes NAME` prints.
    pub fn from_toml(text: &str) -> Result<Self> {
        let look = theme_file::parse(text.trim_start_matches('\u{feff}'), None)
            .map_err(|error| error.with_kind(ErrorKind::InvalidTheme))?;
        Ok(Self(Arc::new(look)))
    }

    pub(crate) fn from_file(path: &Path) -> Result<Self> {
        Self::from_toml(&user_file::read(path)?).map_err(|error| error.in_file(path.display()))
    }

    pub(crate) fn look(&self) -> &Look {
        &self.0
    }

    /// The names and one-line descriptions of the built-in themes.
    pub(crate) fn built_in() -> Vec<(&'static str, String)> {
        let describe = |name| Look::built_in(name).map(|look| look.description).unwrap_or_default();
        BUILT_IN.iter().map(|&(name, _)| (name, describe(name))).collect()
    }

    /// A built-in theme as complete TOML, to start from.
    pub(crate) fn source(name: &str) -> Result<String> {
        let found = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        found.map(|(_, source)| (*source).to_owned()).ok_or_else(|| {
            let error = Error::unknown(msg!("theme"), name, &BUILT_IN.map(|(name, _)| name));
            let error = error.with_kind(ErrorKind::InvalidTheme);
            match Palette::built_in().iter().any(|(palette, _)| *palette == name) {
                true => {
                    error.with_hint(msg!("that is a palette: draw with {--palette={name}}", name))
                }
                false => error,
            }
        })
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::named(BUILT_IN[0].0).expect("the built-in themes are tested")
    }
}

keywords! {
    #[derive(Default)]
    pub(crate) enum HoleMark(msg!("hole mark")) {
        #[default]
        Fill = "fill",
        Dot = "dot",
        Cross = "cross",
        Symbol = "symbol",
    }
}

keywords! {
    pub(crate) enum Hatch(msg!("hatch")) {
        None = "none",
        Up = "up",
        Down = "down",
        Cross = "cross",
        Horizontal = "horizontal",
        Vertical = "vertical",
        Grid = "grid",
        DenseUp = "dense-up",
        DenseCross = "dense-cross",
        DenseHorizontal = "dense-horizontal",
        DenseDown = "dense-down",
        DenseVertical = "dense-vertical",
        DenseGrid = "dense-grid",
    }
}

impl Hatch {
    pub fn is_dense(self) -> bool {
        self as u8 > Self::Grid as u8
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) struct LineStyle {
    pub color: Option<Color>,
    /// Pixels at a 40 px cell.
    pub width: f64,
}

/// The values of a theme; `templates/themes/textbook.toml` explains each.
#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct Look {
    pub description: String,
    pub palette: Palette,
    pub color_by: ColorBy,
    pub background: Option<Color>,
    pub ink: Color,
    pub text_size: f64,
    pub accent: Color,
    pub fault: Color,
    pub outline: LineStyle,
    pub inset: f64,
    pub radius: f64,
    pub recede: f64,
    pub least_contrast: f64,
    pub emphasis: f64,
    pub hatch: Vec<Hatch>,
    pub label_color: Color,
    pub label_size: f64,
    pub hole_mark: HoleMark,
    pub hole_symbol: String,
    pub hole_color: Color,
    pub frame: LineStyle,
    pub grid: LineStyle,
    pub grid_dotted: bool,
    /// Whether the author chose the colour of the grid.
    pub has_own_grid: bool,
    pub cut: LineStyle,
}

/// The WCAG contrast that text must reach.
const TEXT_CONTRAST: f64 = 4.5;

/// On light paper, a tile that must have more contrast than this no longer recedes.
const LIGHT_PAPER_CONTRAST: f64 = 1.25;

/// The contrast at which an outline still shows between two tiles of one colour.
const OUTLINE_CONTRAST: f64 = 2.9;

/// A colour with less chroma than this, in Oklab, is meant as a grey; and one that is also darker
/// than that, as black.
const GREY_CHROMA: f64 = 0.025;
const BLACK_LIGHTNESS: f64 = 0.35;

/// The contrast of a grid that must show on other colours than the paper's too.
const FIRM_GRID_CONTRAST: f64 = 2.5;

impl Look {
    pub(super) fn built_in(name: &str) -> Result<Self> {
        theme_file::parse(&Theme::source(name)?, Some(Self::default()))
    }

    /// Whether a built-in theme has a grid of that colour, as a copy of it then has too.
    pub(super) fn is_built_in_grid(grid: LineStyle) -> bool {
        BUILT_IN
            .iter()
            .any(|(name, _)| Self::built_in(name).is_ok_and(|it| it.grid.color == grid.color))
    }

    /// The opaque colour that the figure is seen on: the background, or one that suits the ink.
    pub fn paper(&self) -> Color {
        let light_ink = self.ink.contrast(Color::BLACK) > self.ink.contrast(Color::WHITE);
        let page = if light_ink { Color::rgb(24, 26, 32) } else { Color::WHITE };
        self.background.map_or(page, |background| background.over(page))
    }

    /// The label colour, or black or white where it would not be legible on `fill`.
    pub fn label_on(&self, fill: Color) -> Color {
        legible(self.label_color, fill.over(self.paper()))
    }

    /// Puts the figure on another background, keeping visible what is drawn straight on it.
    pub fn set_background(&mut self, background: Option<Color>) {
        let before = self.paper();
        self.background = background;
        self.keep_grid(before);
        if background.is_none() {
            self.grid.color = self.grid.color.map(|grid| self.firm_grid(grid));
        }
        self.suit_least_contrast(before);
        let (paper, ink) = (self.paper(), self.ink);
        let visible = |color: Color| {
            if color.contrast(paper) < 2.0 { legible(ink, paper) } else { color }
        };
        self.ink = legible(ink, paper);
        (self.accent, self.hole_color) = (visible(self.accent), visible(self.hole_color));
        self.fault = visible(self.fault);
        self.cut.color = self.cut.color.map(visible);
        self.frame.color = self.frame.color.map(visible);
        if self.palette.colors.is_empty() {
            self.outline.color = self.outline.color.map(visible);
        }
    }

    /// Gives the grid as much contrast with the paper as it had with the paper `before`.
    pub(super) fn keep_grid(&mut self, before: Color) {
        let paper = self.paper();
        self.grid.color = self.grid.color.map(|grid| {
            with_contrast(grid, paper, grid.over(before).contrast(before).min(TEXT_CONTRAST))
        });
    }

    /// Lowers the least contrast of tiles if the paper has gone from light to dark, or back.
    pub(super) fn suit_least_contrast(&mut self, before: Color) {
        if opposite(before) != opposite(self.paper()) {
            self.least_contrast = self.least_contrast.min(LIGHT_PAPER_CONTRAST);
        }
    }

    /// `fill`, made darker or lighter if it has less contrast with the paper than a tile must.
    pub(super) fn visible_tile(&self, fill: Color) -> Color {
        match self.palette.colors.is_empty() {
            true => fill,
            false => with_contrast(fill, self.paper(), self.least_contrast),
        }
    }

    /// `fill`, made lighter if a dark outline would be lost on it.
    pub(super) fn showing_outline(&self, fill: Color) -> Color {
        match self.outline.color.filter(|&outline| opposite(outline) == Color::WHITE) {
            Some(outline) => with_contrast(fill, outline, OUTLINE_CONTRAST),
            None => fill,
        }
    }

    pub(super) fn neutral_tile(&self) -> Color {
        self.visible_tile(self.paper().mix(opposite(self.paper()), 0.08))
    }

    /// Puts text and rules on the black plate alone, if the paper is light. A tinted black would be
    /// printed with four inks, which blur small type.
    pub fn suit_press(&mut self) {
        let paper = self.paper();
        if opposite(paper) == Color::WHITE {
            return;
        }
        let untinted = |color: Color| match color.oklab() {
            it if color.is_gray() || it.a * it.a + it.b * it.b > GREY_CHROMA * GREY_CHROMA => color,
            it if it.l < BLACK_LIGHTNESS => Color { alpha: color.alpha, ..Color::BLACK },
            _ => Color { red: color.green, blue: color.green, ..color },
        };
        let lines = [&mut self.outline, &mut self.frame, &mut self.cut];
        let inks = [&mut self.ink, &mut self.accent, &mut self.label_color, &mut self.hole_color];
        for color in lines.into_iter().filter_map(|line| line.color.as_mut()).chain(inks) {
            *color = untinted(*color);
        }
        if !self.has_own_grid && !self.is_line_art() {
            self.grid.color = self.grid.color.map(|_| self.firm_grid(Color::WHITE));
        }
    }

    /// `grid`, made bold enough to show on a tint, unless the author chose it.
    pub fn firm_grid(&self, grid: Color) -> Color {
        if self.has_own_grid { grid } else { with_contrast(grid, self.paper(), FIRM_GRID_CONTRAST) }
    }

    /// Whether the theme draws with ink alone, so that no tint may be mixed.
    pub fn is_line_art(&self) -> bool {
        self.palette.colors.is_empty() && !self.hatch.is_empty()
    }
}

fn legible(ink: Color, ground: Color) -> Color {
    if ink.over(ground).contrast(ground) >= TEXT_CONTRAST { ink } else { opposite(ground) }
}

/// Black or white, whichever shows better on `ground`.
fn opposite(ground: Color) -> Color {
    let is_light = Color::BLACK.contrast(ground) >= Color::WHITE.contrast(ground);
    if is_light { Color::BLACK } else { Color::WHITE }
}

/// The nearest darker or lighter `color` that has the contrast `least` with `ground`.
fn with_contrast(color: Color, ground: Color, least: f64) -> Color {
    let shows = |color: &Color| color.over(ground).contrast(ground) >= least;
    if shows(&color) {
        return color;
    }
    let (end, mut faint, mut enough) = (opposite(ground), 0.0, 1.0);
    for _ in 0..9 {
        let middle = (faint + enough) / 2.0;
        if shows(&color.mix(end, middle)) { enough = middle } else { faint = middle }
    }
    color.mix(end, enough)
}
