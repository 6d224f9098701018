//! Lines round sets of cells, the veil outside a focus, and the labels of boxes.

use super::ground::Ground;
use super::paragraph::{Paragraph, inked};
use super::{CellSet, Marks, Outline, Weight, pen};
use crate::base::error::Result;
use crate::board::{Cell, Window};
use crate::figure::layout::Layout;
use crate::graphics::color::Color;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::piece::outline;
use crate::scene::{Anchor, Item, Paint};
use crate::spec::marks::Style;

/// An outline is one path, and renderers fail on very long ones.
pub(super) const MAX_OUTLINED_PARTS: u64 = 128 * 128;

/// The most places, across and down, that are tried for a label.
const LABEL_PLACES: f64 = 32.0;

/// The sizes at which a label is tried inside its box, as shares of a caption's.
const LABEL_SIZES: [f64; 3] = [1.0, 0.85, 0.72];

/// The path round `cells`, drawn in by `inset` and moved by `shift`.
fn path_round(ground: &Ground, cells: &CellSet, inset: f64, shift: Point) -> Result<Path> {
    if cells.window_count() > MAX_OUTLINED_PARTS {
        bail!(Limit, "a box or a focus may have {MAX_OUTLINED_PARTS} separate parts at most",
            MAX_OUTLINED_PARTS; hint: "use {--shade}, or draw a part with {--window}");
    }
    let (window, cell) = (ground.board.window, ground.board.styles.scale.cell);
    let rings = outline::scaled(&cells.rings(), Cell::new(window.row, window.col), cell, inset);
    Ok(outline::path(&rings, shift, 0.0))
}

/// What a line of the theme's `width` comes to. It stays heavy on a board of tiny cells, but never
/// touches a number.
pub(super) fn width_between_numbers(layout: &Layout<'_>, ground: &Ground, width: f64) -> f64 {
    let scale = ground.board.styles.scale;
    let wanted = scale.line(width).max(width * layout.em / 36.0);
    let free = ground.numbers.map(|numbers| scale.cell - numbers.extent.x.max(numbers.extent.y));
    free.map_or(wanted, |free| wanted.min(0.8 * free))
}

/// A crisp line round `cells`, of `color` and the theme's `width` unless `style` says otherwise.
pub(super) fn line_round(
    layout: &Layout<'_>,
    ground: &Ground,
    cells: &CellSet,
    (role, color, width): (&'static str, Color, f64),
    style: Style,
) -> Result<Option<Item>> {
    let (styles, width) = (&ground.board.styles, width_between_numbers(layout, ground, width));
    let stroke = pen::crisp_stroke(layout, styles, style, (color, width));
    let path = path_round(ground, cells, 0.0, styles.shift(stroke.width))?;
    Ok((!path.is_empty()).then(|| Item::Shape(path, Paint::stroke(role, stroke))))
}

pub(super) fn draw(
    layout: &Layout<'_>,
    ground: &Ground,
    outline: &Outline,
) -> Result<Option<Item>> {
    let (role, width) = match outline.weight {
        Weight::Heavy => ("box", 5.0),
        Weight::Medium => ("inner box", 1.6),
        Weight::None => return Ok(None),
    };
    line_round(layout, ground, &outline.cells.shown, (role, ground.look.ink, width), outline.style)
}

/// A translucent `veil` over all but `focus`.
pub(super) fn veil(ground: &Ground, focus: &CellSet, veil: Color) -> Result<Option<Item>> {
    let (board, styles, shape) = (&ground.board, &ground.board.styles, ground.board.tiling.shape());
    let rest = CellSet::of_shape(shape, board.window.grown(2, shape.window())).without(focus);
    // The frame, and the edges of the tiles in focus, keep their ink.
    let path = path_round(ground, &rest, styles.outline_width() / 2.0, styles.tile_shift())?;
    Ok((!path.is_empty()).then_some(Item::Shape(path, Paint::fill("veil", veil))))
}

pub(super) fn line_round_focus(
    layout: &Layout<'_>,
    ground: &Ground,
    focus: &CellSet,
) -> Result<Option<Item>> {
    let width = if ground.veil.is_some() { 2.0 } else { 4.2 };
    line_round(layout, ground, focus, ("focus", ground.look.ink, width), Style::default())
}

/// A label that has found room inside its box.
pub(super) struct Label {
    text: Paragraph,
    pub room: Rect,
    /// The cells that it touches.
    pub cells: Window,
}

/// The place nearest the middle of the `index`-th box where its label hides no edge of a tile, no
/// hole and no other mark; `None` if there is none.
pub(super) fn place_label(
    layout: &Layout<'_>,
    ground: &Ground,
    marks: &Marks,
    index: usize,
) -> Result<Option<Label>> {
    let outlines = &marks.outlines;
    let (board, own) = (&ground.board, outlines[index].cells.all.within(ground.board.window));
    let (Some(source), Some(bounds)) = (&outlines[index].label, own.bounds()) else {
        return Ok(None);
    };
    let others = outlines.iter().filter(|other| other.weight == Weight::Heavy);
    let others: Vec<&CellSet> = others.map(|other| &other.cells.all).collect();
    // A box that is all hole has nowhere else for its label.
    let holes = board.tiling.shape().holes_in(bounds);
    let holes = holes.filter(|&hole| board.shows_hole(hole) && own.count() > 1);
    let crossed = ground.crossed.iter().copied();
    let mut free = own.without(&ground.taken).without(&CellSet::of_cells(holes.chain(crossed)));
    // Inside a smaller box, the label would be taken for that one's.
    for other in others.iter().filter(|other| other.count() < own.count()) {
        free = free.without(other);
    }
    let ringed = marks.focus.iter().chain(marks.notes.iter().map(|note| &note.cells));
    let ringed: Vec<&CellSet> = ringed.map(|target| &target.all).collect();
    let has_tiny_cells = board.styles.scale.cell < 0.45 * layout.em;
    let fits = |cells: Window| {
        let is_uncut = |other: &&CellSet| [0, cells.area()].contains(&other.within(cells).count());
        free.covers(cells)
            && ringed.iter().all(is_uncut)
            && others.iter().all(is_uncut)
            && (has_tiny_cells || is_one_surface(ground, cells))
    };
    let (area, cell) = (board.rect(bounds), board.styles.scale.cell);
    let mut text = Paragraph::new(layout, source, (0.9 * area.width()).max(6.0 * layout.em))?;
    let mut places = places(area, middle(ground, &own), cell);
    // Next to a hole, the label would be taken for the hole's.
    let is_by_hole = |&centre: &Point| {
        let near = text.around(centre).grown(0.6 * text.size);
        board.cells_in(near, bounds).is_some_and(|near| {
            board.tiling.shape().holes_in(near).any(|hole| board.shows_hole(hole))
        })
    };
    places.sort_by_cached_key(is_by_hole);
    for share in LABEL_SIZES {
        text.size = share * layout.em;
        if share < 1.0 && text.size < layout.legible {
            break;
        }
        let margin = board.styles.inset + board.styles.outline_width() + 0.1 * text.size;
        for &centre in &places {
            let room = text.around(centre + board.styles.tile_shift());
            let padded =
                Rect::around(centre, text.width() + 0.4 * text.size, text.height()).grown(margin);
            let cells = board.cells_in(padded, bounds).filter(|_| area.union(padded) == area);
            if let Some(cells) = cells.filter(|&cells| fits(cells)) {
                return Ok(Some(Label { text, room, cells }));
            }
        }
    }
    Ok(None)
}

/// Whether `cells` are all uncovered, or all in one tile. Among numbered tiles, a label would be
/// taken for the name of one.
fn is_one_surface(ground: &Ground, cells: Window) -> bool {
    let (board, first) = (&ground.board, Cell::new(cells.row, cells.col));
    let tile = ground.tile_at(first);
    let is_blank = board.tiling.tile_count() == 0 || board.progress.laid == 0 && !ground.is_series;
    // Text has one ink, which must suit all the cells under it.
    let ink = |cell: Cell| ground.look.label_on(ground.backdrop(cell).color);
    let is_small = cells.area() <= 1 << 12;
    (is_blank || is_small && cells.cells().all(|cell| ground.tile_at(cell) == tile))
        && (tile.is_none() || ground.numbers.is_none())
        && (ground.fills.is_empty()
            || !is_small
            || cells.cells().all(|cell| ink(cell) == ink(first)))
}

/// The centre of gravity of `cells`.
pub(super) fn middle(ground: &Ground, cells: &CellSet) -> Point {
    let weighted =
        cells.windows().map(|part| ground.board.rect(part).centre() * part.area() as f64);
    weighted.fold(Point::ZERO, |sum, point| sum + point) * (1.0 / cells.count().max(1) as f64)
}

/// Points of `area`, half a cell apart if that is not too many, the nearest to `middle` first.
fn places(area: Rect, middle: Point, cell: f64) -> Vec<Point> {
    let along = |start: f64, length: f64| {
        let count = (2.0 * length / cell).round().min(LABEL_PLACES) as u32;
        (1..count).map(move |index| start + length * f64::from(index) / f64::from(count))
    };
    let rows = along(area.top, area.height());
    let mut places: Vec<Point> =
        rows.flat_map(|y| along(area.left, area.width()).map(move |x| Point::new(x, y))).collect();
    // Rounding settles ties in one way at every scale.
    places.sort_by_cached_key(|&place| {
        let step = (place - middle) * (1.0 / area.width().max(area.height()));
        ((step.x * step.x + step.y * step.y) * 1e6).round() as u64
    });
    places
}

impl Label {
    pub fn draw(&self, layout: &Layout<'_>, ground: &Ground, style: Style, items: &mut Vec<Item>) {
        let (board, first) = (&ground.board, Cell::new(self.cells.row, self.cells.col));
        let backdrop = ground.backdrop(first);
        let is_on_tile =
            board.tiling.tile_at(first).is_some_and(|tile| board.shade_of(&tile).is_some());
        let has_lines = board.styles.grid.is_some();
        let is_mixed =
            self.cells.cells().take(1 << 12).any(|cell| ground.backdrop(cell) != backdrop);
        let is_cleared = backdrop.is_busy || has_lines && self.cells.area() > 1;
        // On tiles, a tag tells the name of the box from the name of a tile. With no background,
        // a bare patch of the paper's colour would look like a smudge.
        let is_tag = is_on_tile || is_mixed || is_cleared && ground.look.background.is_none();
        let line = style.color.unwrap_or(ground.look.ink);
        let color = if is_tag { ground.look.paper() } else { backdrop.color };
        if is_tag || is_cleared {
            let (size, room) = (self.text.size, self.room);
            let plate =
                Rect::around(room.centre(), room.width() + 0.5 * size, room.height() + 0.1 * size);
            let stroke = is_tag.then(|| layout.stroke(line, layout.hairline(size)));
            let paint =
                Paint { role: if is_tag { "tag" } else { "clearing" }, fill: Some(color), stroke };
            items.push(Item::Shape(outline::rounded(&plate.corners(), 0.22 * size), paint));
        }
        let texts = self.text.set(layout, "box label", self.room, Anchor::Middle);
        let ink = style.color.unwrap_or(ground.look.label_on(color));
        items.extend(texts.into_iter().map(|text| inked(text, ink)));
    }
}
