//! Each way in which each piece may lie.

use crate::base::error::Result;
use crate::board::{Cell, Shape};
use crate::figure::board::BoardPlan;
use crate::figure::descriptor::{Descriptor, Needs};
use crate::figure::fragment::Fragment;
use crate::figure::layout::{Layout, REFERENCE_CELL};
use crate::figure::page::sizing::Sizing;
use crate::figure::{Panel, Part, Resources};
use crate::graphics::geometry::{Path, Point};
use crate::piece::{Form, FormId, Forms, Pieces, Placement};
use crate::scene::{Item, Paint, Stroke};
use crate::spec::Group::Colors;
use crate::spec::{Key, LabelBy, Labels};
use crate::style::{Age, ColorBy, Coloring, Shades};
use crate::tiling::{Covering, TileGrid};

pub(super) static FIGURE: Descriptor = Descriptor {
    takes_marks: false,
    parts: |spec| spec.pieces.form_count().max(1) as u64,
    needs: Needs::Nothing,
    sizing: Sizing {
        cell: Some(|_| REFERENCE_CELL),
        cells_across: Some(16.0),
        side: |_| 2,
        measure: Some(|cell, _| 8.0 * cell),
        ..Sizing::BOARD
    },
    ..Descriptor::drawn_by(draw, describe, |_, _, key| {
        key.is_in(&[Colors]) || matches!(key, Key::Pieces | Key::Turns | Key::LabelBy | Key::Names)
    })
};

/// More pieces than this are coloured by their size.
const MAX_COLORED_PIECES: usize = 4;

fn nth_form(pieces: &Pieces, index: u64) -> Option<FormId> {
    pieces.orientations().get(index as usize).copied()
}

fn describe(resources: &Resources, panel: &Panel, _: &str) -> String {
    let (words, pieces) = (resources.words, &resources.spec.pieces);
    let name =
        |index: u64| nth_form(pieces, index).map(|id| words.piece(&pieces.forms()[id], false));
    match (panel.place.step, pieces.list().len()) {
        (Some(step), _) => words.phrase("about.piece", &[&name(step).unwrap_or_default()]),
        _ if pieces.is_plain_l() => words.get("about.ells").to_owned(),
        (_, kinds) if kinds == pieces.form_count() => {
            words.phrase("about.unturned", &[&words.pieces(pieces)])
        }
        _ => words.phrase("about.pieces", &[&words.pieces(pieces), &pieces.form_count()]),
    }
}

fn draw(layout: &Layout<'_>, _: &Panel, index: u64) -> Result<Part> {
    let (look, spec) = (&layout.resources.look, &layout.resources.spec);
    let (pieces, count) = (&spec.pieces, spec.pieces.form_count());
    let Some(id) = nth_form(pieces, index) else {
        bail!(InvalidOption, "`any` is no piece that can be drawn";
            hint: "name the pieces, as in {--pieces=tetrominoes}"; about: [Key::Pieces]);
    };
    let (form, tiling) = (&pieces.forms()[id], lone_tile(pieces, id)?);
    let mut plan = BoardPlan::new(layout, &tiling, tiling.shape().window());
    let (kinds, kind) = (pieces.list().len(), pieces.piece_of(id).unwrap_or(0));
    // With a rule that tells kinds of tile apart, the figure is the key to any tiling by that rule.
    plan.coloring = match spec.color_by.or(Some(look.color_by).filter(|rule| rule.has_key())) {
        // So many colours would shout, and tell nothing.
        None if kinds > MAX_COLORED_PIECES => {
            let sizes = pieces.sizes();
            Coloring::Nth(sizes.partition_point(|&size| size < form.cells().len()), sizes.len())
        }
        None if kinds > 1 => Coloring::Nth(kind, kinds),
        None if count > MAX_COLORED_PIECES => Coloring::Nth(0, 1),
        None => Coloring::By(ColorBy::Orientation),
        Some(ColorBy::Neighbors | ColorBy::Level | ColorBy::Quadrant) => Coloring::Same,
        Some(rule) => Coloring::By(rule),
    };
    if !matches!(spec.label_by, LabelBy::Piece | LabelBy::Orientation) {
        plan.labels = Labels::None;
    }
    let fragment = draw_lone_tile(layout, plan, form)?;
    Ok(Part { fragment, caption: caption(pieces, form).filter(|_| kinds > 1) })
}

/// A board that is just the shape of the form `id`, covered by one tile.
pub(super) fn lone_tile(pieces: &Pieces, id: FormId) -> Result<Covering> {
    let (form, origin) = (&pieces.forms()[id], Cell::new(0, 0));
    let shape = Shape::mask(form.rows(), form.cols(), |cell| form.contains(cell))?;
    // A board holds an outline for each form of its table, so the table has only this one.
    let mut table = Forms::ells().clone();
    let tile = Placement { origin, form: table.add(form.clone()) };
    let grid = TileGrid::new(form.rows(), form.cols(), table, [tile]);
    Ok(Covering::stored(shape, grid).with_pieces(pieces.clone()))
}

/// Draws the `plan` of a [`lone_tile`] of this `form`, with no sign of a board.
pub(super) fn draw_lone_tile(
    layout: &Layout<'_>,
    mut plan: BoardPlan<'_>,
    form: &Form,
) -> Result<Fragment> {
    let (look, tiling) = (&layout.resources.look, plan.tiling);
    (plan.axes, plan.hole, plan.styles.frame) = (false, false, None);

    // Faint lines show the cells of the piece.
    let shades = Shades::new(look, plan.coloring, tiling)?;
    let shade =
        tiling.tiles().next().map(|tile| shades.get(shades.index(tiling, &tile, Age::Plain)));
    if let (Some(shade), Some(grid), false) = (shade, plan.styles.grid, look.is_line_art()) {
        let styles = plan.styles;
        let edge = styles.inset + styles.outline_width() / 2.0;
        let lines = inner_lines(form, styles.scale.cell, edge, styles.shift(grid.width));
        let stroke = Stroke { color: shade.fill.mix(shade.label, 0.22), ..grid };
        plan.overlay.push(Item::Shape(lines, Paint::stroke("grid", stroke)));
    }
    let reach = (plan.styles.outline_width() / 2.0 + plan.styles.tile_shift().x
        - plan.styles.inset)
        .max(0.0);
    let mut fragment = plan.draw(layout)?;
    fragment.make_room(fragment.focus.grown(reach));
    Ok(fragment)
}

/// The name of the piece that lies as `form`, or else that of its mirror image with a prime.
fn caption(pieces: &Pieces, form: &Form) -> Option<String> {
    let name = |form: &Form| {
        let name = &pieces.list()[pieces.piece_like(form)?].name;
        (!name.contains('#')).then(|| name.clone())
    };
    name(form).or_else(|| Some(name(&form.mirrored())? + "$'$"))
}

/// The edges between the cells of `form`, each `gap` short of the outline, and moved by `shift`.
fn inner_lines(form: &Form, cell: f64, gap: f64, shift: Point) -> Path {
    let is_inside = |Cell { row, col }: Cell| {
        let corners = [(0, 0), (0, 1), (1, 0), (1, 1)];
        let around =
            corners.map(|(up, left)| Some(Cell::new(row.checked_sub(up)?, col.checked_sub(left)?)));
        around.into_iter().all(|cell| cell.is_some_and(|cell| form.contains(cell)))
    };
    let mut lines = Path::default();
    for &Cell { row, col } in form.cells() {
        let end = Cell::new(row + 1, col + 1);
        // The neighbour below, and that on the right, each start at one end of the shared edge.
        for (start, along) in [
            (Cell::new(row + 1, col), Point::new(1.0, 0.0)),
            (Cell::new(row, col + 1), Point::new(0.0, 1.0)),
        ] {
            let at = |point: Cell, inwards: f64| {
                let trim = if is_inside(point) { 0.0 } else { inwards * gap };
                Point::new(point.col.into(), point.row.into()) * cell + shift + along * trim
            };
            if form.contains(start) {
                lines.push_line(at(start, 1.0), at(end, -1.0));
            }
        }
    }
    lines
}
