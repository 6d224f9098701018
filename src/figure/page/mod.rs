//! A whole picture: its scale, its caption and its margin.

pub(super) mod caption;
mod equation;
pub(super) mod mixed;
pub(super) mod sheet;
pub(super) mod sizing;
pub(super) mod subcaption;
mod type_and_lines;

use std::sync::Arc;

use self::caption::{CaptionText, LEAST_MEASURE};
use crate::base::error::Result;
use crate::base::warning::{Warning, WarningKind};
use crate::figure::fragment::Fragment;
use crate::figure::layout::{LEGIBLE_SIZE, Layout, SizeRule, snap};
use crate::figure::words::describe;
use crate::figure::{BoardSizes, Panel, PanelPlace, Resources};
use crate::graphics::geometry::{POINTS_PER_PIXEL, Point, Rect};
use crate::graphics::units::{Length, Unit};
use crate::scene::{Group, Item, Scene};
use crate::spec::Key;
use crate::text::Caption;

/// The thinnest line that a press holds, in points.
const LEAST_LINE: f64 = 0.25;

/// Renderers hold coordinates in 32-bit floats.
const MAX_SIDE: f64 = 1_000_000.0;

/// What goes into one picture.
pub(crate) struct Page<'a> {
    pub resources: &'a Resources,
    pub panels: &'a [Panel],
    pub sizes: BoardSizes,
    /// Whether the picture will be made of pixels.
    pub is_raster: bool,
    /// Whether it will be the board of a game, whose page sets the text.
    pub is_game: bool,
    /// The size at which the format sets type, as a share of the size that it is laid out at.
    pub font_scale: f64,
    /// The end of the series that a lone panel is in; all its pictures get the same canvas.
    pub last: Option<&'a PanelPlace>,
    /// How another step of that series was fitted to the width. It saves this one the search.
    pub fit: Option<Fit>,
}

/// The cell at which a page is laid out, and whether the page shows less to stay legible.
#[derive(Clone, Copy)]
pub(crate) struct Fit {
    cell: f64,
    abridged: bool,
}

/// A page that is laid out, and can go on a canvas of any larger size.
pub(crate) struct Picture {
    /// On the smallest canvas, and with its items not yet moved onto it.
    scene: Scene,
    bounds: Rect,
    margin: f64,
    /// The device pixel, if edges are to fall on it.
    pixel: Option<f64>,
    pub has_text: bool,
    pub warnings: Vec<Warning>,
}

impl Picture {
    /// The size of the smallest canvas.
    pub fn size(&self) -> Point {
        Point::new(self.scene.width, self.scene.height)
    }

    /// The picture at the top centre of a canvas of at least `least_size`.
    pub fn scene(&self, least_size: Point) -> Scene {
        let mut scene = self.scene.clone();
        (scene.width, scene.height) =
            (scene.width.max(least_size.x), scene.height.max(least_size.y));
        let corner = Point::new((scene.width - self.bounds.width()) / 2.0, self.margin);
        let offset = snap(corner - self.bounds.top_left(), self.pixel);
        scene.items = vec![Item::Group(Group { offset, ..Group::default() }, scene.items)];
        // Figures side by side in a document then have their boards level, whatever hangs below.
        let mut lowest = None::<f64>;
        scene.for_each_board(&mut |_, window, corner, cell| {
            lowest = Some(lowest.unwrap_or(0.0).max(corner.y + cell * f64::from(window.rows)));
        });
        scene.baseline = lowest.unwrap_or(scene.height);
        scene
    }
}

impl<'a> Page<'a> {
    pub fn find_fit(&self) -> Result<Fit> {
        self.fitted().map(|(Layout { cell, abridged, .. }, _)| Fit { cell, abridged })
    }

    fn fitted(&self) -> Result<(Layout<'a>, Fragment)> {
        let spec = &self.resources.spec;
        if let Some((Fit { cell, abridged }, width)) = self.fit.zip(spec.width) {
            let (layout, fragment) = self.lay_out(cell, abridged)?;
            // A step may have a sub-caption of its own that sticks out.
            if fragment.bounds.width() + 2.0 * layout.margin <= width.pixels() * (1.0 + 1e-8) {
                return Ok((layout, fragment));
            }
        }
        let (layout, fragment) = self.search(false)?;
        let least = match layout.number_size {
            SizeRule::FollowsCell => layout.legible,
            SizeRule::AtMost(_) => layout.legible.max(0.8 * layout.em),
            SizeRule::Given(size) => size,
        };
        let is_too_small = layout.findings.smallest_type.get() < least;
        match is_too_small && spec.figure.descriptor().sizing.can_abridge {
            true => self.search(true),
            false => Ok((layout, fragment)),
        }
    }

    pub fn picture(&self) -> Result<Picture> {
        let (resources, spec) = (self.resources, &self.resources.spec);
        let (layout, fragment) = self.fitted()?;
        // Whole pixels, unless the user's own lengths add up to something else.
        let whole = |length: f64| match layout.pixel_for(layout.cell) {
            Some(pixel) if fragment.bounds != fragment.focus || spec.margin.is_none() => {
                (length / pixel - 1e-6).ceil() * pixel
            }
            _ => length,
        };
        let natural = |length: f64| whole(length + 2.0 * layout.margin);
        let width = spec.width.map_or(natural(fragment.bounds.width()), |width| width.pixels());
        let height = natural(fragment.bounds.height());
        if width.max(height) > MAX_SIDE {
            let cell = (layout.cell * MAX_SIDE / width.max(height)).floor();
            let error = error!(Limit, "a side may be {MAX_SIDE} px at most, not {side}",
                MAX_SIDE, side = width.max(height).round();
                    about: [Key::Cell, Key::Size, Key::Order]);
            return Err(error.with_hint(match cell >= 1.0 {
                true => msg!("use {--cell={cell}} or less, or draw a part with {--window}", cell),
                false => msg!("give a {--width}, or draw a part with {--window}"),
            }));
        }

        let game = spec.figure.descriptor().game.filter(|_| self.is_game);
        let scene = Scene {
            width,
            height,
            baseline: height,
            unit: self.unit(),
            background: resources.look.background,
            title: describe::title(resources, &self.panels[0])?,
            description: describe::description(resources, self.panels, self.panels.len())?,
            items: fragment.items,
            game: game.map(|game| game(self, &layout).map(Arc::new)).transpose()?,
            landmarks: Vec::new(),
        };
        Ok(Picture {
            scene,
            bounds: fragment.bounds,
            margin: layout.margin,
            pixel: layout.pixel_for(layout.cell),
            has_text: layout.findings.smallest_type.get() < f64::MAX,
            warnings: self.warnings(&layout),
        })
    }

    /// The layout at the given or default cell, or the largest that fits the given width.
    fn search(&self, abridged: bool) -> Result<(Layout<'a>, Fragment)> {
        let spec = &self.resources.spec;
        let Some(width) = spec.width.map(|width| width.pixels()) else {
            let cell = spec.cell.map_or_else(|| self.default_cell(), |cell| Ok(cell.pixels()))?;
            return self.lay_out(cell, abridged);
        };
        let room = width - 2.0 * self.margin(0.0);
        if room <= 0.0 {
            bail!(InvalidOption, "the margins take up the whole width";
                hint: "give a larger {--width} or a smaller {--margin}";
                about: [Key::Margin, Key::Width]);
        }
        // The width is in proportion to the cell for a bare board. Text bends that and makes it
        // jump, so bisection takes over where proportion does not home in.
        // A cell of `low` fits, and one of `high` does not.
        let (mut low, mut high) = (0.0, f64::INFINITY);
        let (mut cell, mut best) = (room / self.cells_across(), None);
        for round in 0..48 {
            let (layout, fragment) = self.lay_out(cell, abridged)?;
            let ratio = room / fragment.bounds.width();
            if ratio >= 1.0 - 1e-9 {
                (low, best) = (cell, Some((layout, fragment)));
            } else {
                high = cell;
            }
            if (1.0 - 1e-9..1.0 + 1e-5).contains(&ratio) || high - low < 1e-5 * low {
                break;
            }
            let guess = cell * ratio * if ratio < 1.0 { 1.0 - 5e-6 } else { 1.0 };
            cell = if high.is_infinite() || round < 12 && low < guess && guess < high {
                guess
            } else {
                (low + high) / 2.0
            };
        }
        let best = best.ok_or_else(|| {
            let error = error!(InvalidOption, "the figure does not fit the width";
                about: [Key::Width, Key::FontSize]);
            error.with_hint(match spec.font_size {
                Some(_) => msg!("give a larger {--width} or a smaller {--font-size}"),
                None => msg!("give a larger {--width}"),
            })
        })?;
        // On a screen, a slightly wider margin is a good price for crisp edges.
        let crisp = (low / self.resources.pixel + 1e-6).floor() * self.resources.pixel;
        if self.unit() == Unit::Pixel && spec.margin.is_none() && crisp >= 0.96 * low {
            let (layout, fragment) = self.lay_out(crisp, abridged)?;
            if fragment.bounds.width() <= room + 1e-6 {
                return Ok((layout, fragment));
            }
        }
        Ok(best)
    }

    fn lay_out(&self, cell: f64, abridged: bool) -> Result<(Layout<'a>, Fragment)> {
        let (spec, layout) = (&self.resources.spec, self.layout(cell, abridged));
        let mut fragment = match self.panels[0].own {
            Some(_) => mixed::arrange(&layout, self.panels)?,
            None => sheet::arrange(&layout, self.panels, self.last)?,
        };
        let is_set = |source: &&str| !source.trim().is_empty() && !self.is_game;
        if let Some(source) = spec.caption.as_deref().filter(is_set) {
            let least = if spec.width.is_some() { 0.0 } else { LEAST_MEASURE * layout.em };
            let (focus, place) = (fragment.focus, &self.panels[0].place);
            let top = Point::new(focus.centre().x, fragment.bounds.bottom + 0.7 * layout.em);
            let text = CaptionText { role: "caption", source, place, last: self.last };
            text.add(&mut fragment, &layout, top, least.max(focus.width()))?;
        }
        Ok((layout, fragment))
    }

    fn warnings(&self, layout: &Layout<'_>) -> Vec<Warning> {
        let mut warnings: Vec<Warning> = self.resources.warnings();
        let alt = self.resources.spec.alt.iter().flat_map(|alt| Caption::parse(alt, &|_| None));
        warnings.extend(layout.findings.text_warnings.take());
        warnings.extend(alt.flat_map(|it| it.warnings));
        if !self.is_for_paper() {
            return warnings;
        }
        let floor =
            |pixels: f64, steps: f64| (pixels * POINTS_PER_PIXEL * steps + 1e-6).floor() / steps;
        let (size, line) = (
            floor(layout.findings.smallest_type.get().min(1e6) * self.font_scale, 10.0),
            floor(layout.findings.thinnest_line.get().min(1e6), 100.0),
        );
        let spec = &self.resources.spec;
        let is_under = |given: Option<Length>, points: f64| {
            given.is_some_and(|length| length.pixels() * POINTS_PER_PIXEL < points)
        };
        if size < LEGIBLE_SIZE * POINTS_PER_PIXEL {
            let cure = match is_under(spec.font_size, LEGIBLE_SIZE * POINTS_PER_PIXEL) {
                true => msg!("give a larger {--font-size}"),
                false => msg!("make the figure larger, or use fewer columns or labels"),
            };
            let message = msg!("the smallest type is {size} pt, under 6 pt; {cure}", size, cure);
            warnings.push(Warning::new(WarningKind::Legibility, message));
        }
        if line < LEAST_LINE {
            // The thinnest lines of a theme are about half as wide as its outlines.
            let cure = match is_under(spec.line_width, 2.5 * LEAST_LINE) {
                true => msg!("give a larger {--line-width}"),
                false => msg!("make the figure larger, or draw a part with {--window}"),
            };
            let message = msg!(
                "the thinnest line is {line} pt, under {LEAST_LINE} pt; {cure}",
                line,
                LEAST_LINE,
                cure
            );
            warnings.push(Warning::new(WarningKind::Legibility, message));
        }
        warnings
    }
}
