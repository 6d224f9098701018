//! Text, dots, crosses and circles in cells.

use super::ground::{Backdrop, Ground};
use super::paragraph::inked;
use super::{Sign, SignedCells, pen};
use crate::base::error::Result;
use crate::board::Cell;
use crate::figure::board::{LineStyles, cell_signs};
use crate::figure::layout::Layout;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::piece::outline;
use crate::scene::{Anchor, Item, Paint, Text};
use crate::spec::marks::Style;
use crate::text::{DIGIT_HEIGHT, Line};

/// Each sign is a shape of its own.
const MAX_SIGNS: u64 = 128 * 128;

/// A sign, ready to be drawn in squares of one size.
pub(super) struct Stencil {
    sign: Sign,
    style: Style,
    line: Line,
    side: f64,
}

impl Stencil {
    pub fn new(layout: &Layout<'_>, (sign, style): (&Sign, Style), side: f64) -> Result<Self> {
        let line =
            if let Sign::Text(text) = sign { layout.formula(text)? } else { Line::default() };
        Ok(Self { sign: sign.clone(), style, line, side })
    }

    /// The text, if the sign is one, round `centre`.
    pub fn text(&self, layout: &Layout<'_>, centre: Point) -> Option<Text> {
        let ink = self.line.ink;
        let fitting = (0.8 / ink.width().max(0.01)).min(0.72 / ink.height().max(0.01)).min(0.66);
        let size = (fitting * self.side).min(layout.em);
        // Letters share the baseline of the numbers; a sign that stands clear of it is centred.
        let is_letter = ink.bottom > -0.03 && ink.height() < 1.0;
        let middle = if is_letter { -DIGIT_HEIGHT / 2.0 } else { ink.centre().y };
        let baseline = centre - Point::new(0.0, middle * size);
        (!self.line.glyphs.is_empty())
            .then(|| layout.text("mark", self.line.clone(), size, baseline, Anchor::Middle))
    }

    pub fn draw(
        &self,
        layout: &Layout<'_>,
        centre: Point,
        backdrop: Backdrop,
        items: &mut Vec<Item>,
    ) {
        let (side, look) = (self.side, &layout.resources.look);
        let ink = self.style.color.unwrap_or(look.label_on(backdrop.color));
        let text = self.text(layout, centre);
        if backdrop.is_busy {
            let round = Rect::around(centre, 0.7 * side, 0.7 * side);
            let room =
                text.iter().fold(round, |room, text| room.union(text.bounds().grown(0.05 * side)));
            let patch =
                outline::rounded(&room.corners(), if room == round { 0.35 } else { 0.15 } * side);
            items.push(Item::Shape(patch, Paint::fill("clearing", backdrop.color)));
        }
        let stroke = || {
            // Dashes as long as those of a box would leave little of a sign.
            let styles = LineStyles::new(layout, layout.scale_of_cell(side / 4.0));
            Paint::stroke("mark", pen::stroke(layout, &styles, self.style, (ink, 0.06 * side)))
        };
        items.extend(match self.sign {
            Sign::Dot => {
                Some(Item::Shape(Path::circle(centre, 0.17 * side), Paint::fill("mark", ink)))
            }
            Sign::Circle => Some(Item::Shape(Path::circle(centre, 0.25 * side), stroke())),
            Sign::Cross => {
                let cross = cell_signs::cross(Rect::around(centre, 0.42 * side, 0.42 * side));
                Some(Item::Shape(cross, stroke()))
            }
            Sign::Text(_) => text.map(|text| inked(text, ink)),
        });
    }
}

/// Draws `signs`, and returns the room of each text, whether it waits or not.
pub(super) fn draw(
    layout: &Layout<'_>,
    ground: &Ground,
    signs: &[SignedCells],
    items: &mut Vec<Item>,
) -> Result<Vec<Rect>> {
    let count: u64 = signs.iter().map(|signed| signed.cells.all.count()).sum();
    if count > MAX_SIGNS {
        bail!(Limit, "{count} cells are marked, and {MAX_SIGNS} is the most", count, MAX_SIGNS;
            hint: "use {--shade} or {--box} for so many, or draw a part with {--window}");
    }
    let mut rooms = Vec::new();
    for SignedCells { cells, sign, style, .. } in signs {
        let stencil = Stencil::new(layout, (sign, *style), ground.board.styles.scale.cell)?;
        if let Some(text) = stencil.text(layout, Point::ZERO) {
            rooms.extend(cells.all.cells().map(|cell| text.bounds().moved(ground.centre(cell))));
        }
        for cell in cells.shown.cells() {
            stencil.draw(layout, ground.centre(cell), ground.backdrop(cell), items);
        }
    }
    Ok(rooms)
}

/// The sign of a cell that a call treats as its hole: a diamond, which no theme has for the real
/// hole, and which cannot be taken for a digit. Beside a number, which stays where it is through
/// a series, it is smaller and goes in the corner that points away from the rest of the tile.
pub(super) fn stand_in(ground: &Ground, cell: Cell, items: &mut Vec<Item>) {
    let (styles, backdrop) = (&ground.board.styles, ground.backdrop(cell));
    let (side, mut centre) = (styles.scale.cell, ground.centre(cell));
    let mut radius = (0.24 * side).max((0.4 * side).min(3.2));
    let tile = ground.tile_at(cell).filter(|tile| ground.board.shade_of(tile).is_some());
    if let Some((tile, number)) = tile.zip(ground.number_room(cell)) {
        let way = |own: u32, first: u32| if own == first { -1.0 } else { 1.0 };
        let (origin, reach) =
            (tile.placement.origin, side / 2.0 - styles.inset - 1.6 * styles.outline_width());
        let clear = |radius: f64| {
            let beyond = |length: f64| (reach - radius - length / 2.0).max(0.0);
            beyond(number.width()) + beyond(number.height()) >= radius + 0.04 * side
        };
        let radii = [0.17, 0.15, 0.13, 0.11, 0.09].map(|share| share * side);
        radius = radii.into_iter().find(|&radius| clear(radius)).unwrap_or(0.07 * side);
        let away = Point::new(way(cell.col, origin.col), way(cell.row, origin.row));
        centre = centre + away * (reach - radius);
    }
    let diamond = |radius: f64| {
        let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
        Path::polygon(&corners.map(|(x, y)| centre + Point::new(x, y) * radius))
    };
    if backdrop.is_busy {
        items.push(Item::Shape(diamond(1.6 * radius), Paint::fill("clearing", backdrop.color)));
    }
    let ink = ground.look.label_on(backdrop.color);
    items.push(Item::Shape(diamond(radius), Paint::fill("stand-in", ink)));
}
