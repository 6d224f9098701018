//! The two pictures of the proof by induction.

use std::ops::Range;

use crate::base::error::Result;
use crate::board::{Cell, Corner, Rectangle, Shape, Window};
use crate::figure::Panel;
use crate::figure::board::{BoardPlan, LineStyles, Progress, Rank};
use crate::figure::descriptor::{Descriptor, Needs};
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::figure::marks::{CellSet, Side, Weight};
use crate::figure::page::sizing::{REFERENCE_SIDE, Sizing, Stretch};
use crate::graphics::geometry::{Path, Point};
use crate::scene::{Item, Paint, Stroke};
use crate::spec::Group::{Colors, Holes, Size};
use crate::spec::Key;
use crate::spec::marks::Gridlines;
use crate::spec::{Labels, SideForm, Spec};
use crate::tiling::{Call, Covering};

/// A larger board is sketched as one of this order, on which a cell can still be seen.
const SKETCH_ORDER: u32 = 3;

/// With its sides given as numbers, a board up to this order shows its cells.
const MAX_COUNTED_ORDER: u32 = 5;

/// The largest board on which the centre tile is drawn to scale.
const MAX_EXACT_ORDER: u32 = 15;

pub(super) static SPLIT: Descriptor = Descriptor {
    needs: Needs::Board,
    max_cells: None,
    sizing: SIZING,
    ..Descriptor::drawn_by(
        |layout, panel, _| Ok(split(layout, panel)?.into()),
        |resources, _, board| resources.words.phrase("about.split", &[&board]),
        |spec, _, key| {
            is_shared(key)
                || key == Key::QuadrantNames
                || key.is_in(&[Holes]) && (spec.marks.name_the_hole() || spec.is_given(Key::Hole))
        },
    )
};

pub(super) static INDUCTION: Descriptor = Descriptor {
    parts: |_| 2,
    needs: Needs::Division,
    max_cells: None,
    sizing: SIZING,
    ..Descriptor::drawn_by(
        |layout, panel, part| {
            Ok(if part == 0 { split(layout, panel)? } else { centre_tile(layout, panel)? }.into())
        },
        |resources, panel, board| {
            let key = if panel.place.step == Some(0) { "about.split" } else { "about.induction" };
            resources.words.phrase(key, &[&board])
        },
        |_, part, key| match key {
            Key::QuadrantNames => part == 0,
            Key::Labels | Key::FirstTile | Key::Numbering => part > 0,
            _ => is_shared(key) || key.is_in(&[Holes]) || key.is_in(&[Colors]) && part > 0,
        },
    )
};

/// Whether both figures read `key`.
fn is_shared(key: Key) -> bool {
    key.is_in(&[Size]) || matches!(key, Key::From | Key::Axes | Key::Braces | Key::Form)
}

/// A board of any order is as large as the default board.
const SIZING: Sizing = Sizing {
    cell: Some(|side| REFERENCE_SIDE / f64::from(side)),
    measure: Some(|cell, side| cell * f64::from(side)),
    stretch: Stretch::Always(drawn_side),
    ..Sizing::BOARD
};

/// The board cut in four, each part labelled with its size.
fn split(layout: &Layout<'_>, panel: &Panel) -> Result<Fragment> {
    let (spec, tiling) = (&layout.resources.spec, drawn_board(layout, panel)?);
    let mut plan = quartered(layout, panel, &tiling);
    plan.progress = Progress::EMPTY;
    plan.hole = spec.figure.descriptor().reads(spec, Key::Hole);
    let sides = sides(spec, panel.window.rows);
    let root = Call { origin: Cell::new(0, 0), order: plan.window.rows.ilog2() };
    let holes = if plan.hole { tiling.shape().holes() } else { &[] };
    let rows = rows_for_labels(root.side() / 2, holes);
    for corner in Corner::ALL {
        let name = spec.quadrant_names.as_ref().map_or("", |names| &names[corner as usize]);
        let size = sides.as_ref().map(|[_, half]| format!("\n${half} \\times {half}$"));
        let label = name.to_owned() + &size.unwrap_or_default();
        let quadrant = root.quadrant(corner).window();
        let band = Window { row: quadrant.row + rows.start, rows: rows.len() as u32, ..quadrant };
        if !label.is_empty() {
            plan.marks.outline(CellSet::of_window(band), Some(label)).weight = Weight::None;
        }
    }
    if let Some([whole, _]) = sides.filter(|_| spec.braces) {
        for side in [Side::Top, Side::Left] {
            plan.marks.side(side, None, format!("${whole}$"));
        }
    }
    plan.draw(layout)
}

/// The rows of a quadrant of `side` in which its label goes: the same in all four, so that the
/// labels line up, and clear of the `holes`.
fn rows_for_labels(side: u32, holes: &[Cell]) -> Range<u32> {
    let bands = [0..side, side / 4..side - side / 4, side / 2..side, 0..side / 2];
    let is_clear = |rows: &Range<u32>| {
        !rows.is_empty() && holes.iter().all(|hole| !rows.contains(&(hole.row % side)))
    };
    bands.into_iter().find(is_clear).unwrap_or(0..side)
}

/// The real hole, the tile where the other quadrants meet, and their three stand-in holes.
fn centre_tile(layout: &Layout<'_>, panel: &Panel) -> Result<Fragment> {
    let (spec, tiling) = (&layout.resources.spec, drawn_board(layout, panel)?);
    let (side, recursion) =
        (tiling.shape().rows(), Panel { tiling: tiling.clone(), ..panel.clone() }.recursion());
    if recursion.order > MAX_EXACT_ORDER {
        bail!(Limit, "the centre tile cannot be seen on a board of side {side}", side;
            hint: "use a smaller board, or leave out {--axes}, {--labels} and marks on single \
                cells");
    }
    let mut plan = quartered(layout, panel, &tiling).without_auto_labels();
    plan.progress = Progress { rank: Rank::Level, laid: 1, new_from: None };
    let tile = recursion.laid_by(recursion.root());
    plan.marks.stand_ins = tile.cells().to_vec();
    // Over the tile, the cuts take the colour that the theme has for what is drawn on tiles.
    let color = layout.resources.look.label_color;
    if let Some(Item::Shape(_, Paint { stroke: Some(cut), .. })) = plan.overlay.last()
        && !layout.resources.look.palette.colors.is_empty()
        && cut.color.contrast(color) > 3.0
    {
        let (styles, cut) = (plan.styles, Stroke { color, ..*cut });
        let middle = styles.scale.corner(Cell::new(side / 2, side / 2), plan.window)
            + styles.shift(cut.width);
        let away = |bit: u32| (1.0 - 2.0 * f64::from(bit)) * (styles.scale.cell - styles.inset);
        let mut path = Path::line(middle, middle + Point::new(away(tile.missing.right()), 0.0));
        path.push_line(middle, middle + Point::new(0.0, away(tile.missing.down())));
        plan.overlay.push(Item::Shape(path, Paint::stroke("cut", cut)));
    }
    if let Some([_, half]) = sides(spec, panel.window.rows).filter(|_| spec.braces) {
        for span in [0..side / 2, side / 2..side] {
            plan.marks.side(Side::Top, Some(span.clone()), format!("${half}$"));
            plan.marks.side(Side::Left, Some(span), format!("${half}$"));
        }
    }
    plan.draw(layout)
}

fn asks_for_cells(spec: &Spec) -> bool {
    !spec.marks.suit_a_sketch() || spec.gridlines.is_some_and(|lines| lines != Gridlines::None)
}

/// The side at which a board of `side` is drawn: that of a sketch, if it is large and nothing names
/// its cells.
fn drawn_side(spec: &Spec, side: u32) -> u32 {
    let has_numbers = spec.figure.descriptor().reads(spec, Key::Labels)
        && matches!(spec.labels, Labels::Tile | Labels::Cell);
    let most = if spec.form == Some(SideForm::Numbers) { MAX_COUNTED_ORDER } else { SKETCH_ORDER };
    let is_exact = side <= 1 << most || spec.axes || has_numbers || asks_for_cells(spec);
    if is_exact { side } else { 1 << SKETCH_ORDER }
}

/// The board of `panel`, or a small one like it.
fn drawn_board(layout: &Layout<'_>, panel: &Panel) -> Result<Covering> {
    let (spec, shape) = (&layout.resources.spec, panel.tiling.shape());
    let order = match shape.order() {
        Some(0) => return Err(Needs::indivisible()),
        Some(order) => order,
        None => bail!(InvalidOption,
            "{--figure=split} needs a 2^k × 2^k board, and this {rows} × {cols} is none",
            rows = shape.rows(), cols = shape.cols();
            hint: "{--figure=blocks} shows the proof for a rectangle"; about: Key::OF_BOARD),
    };
    if drawn_side(spec, shape.rows()) == shape.rows() {
        return Ok(panel.tiling.clone());
    }
    let shrunk = |cell: &Cell| {
        Cell::new(cell.row >> (order - SKETCH_ORDER), cell.col >> (order - SKETCH_ORDER))
    };
    if let (true, Some(hole)) = (panel.tiling.is_recursive(), shape.hole()) {
        return Covering::of_order(SKETCH_ORDER, shrunk(&hole));
    }
    let blank = Shape::from(Rectangle::new(1 << SKETCH_ORDER, 1 << SKETCH_ORDER, None)?);
    Ok(Covering::blank(blank.with_holes(shape.holes().iter().map(shrunk))))
}

/// `tiling`, as large as the board of `panel`, with a firm edge and the two cuts on top.
fn quartered<'a>(layout: &Layout<'_>, panel: &Panel, tiling: &'a Covering) -> BoardPlan<'a> {
    let (look, window) = (&layout.resources.look, tiling.shape().window());
    let mut plan = BoardPlan::new(layout, tiling, window);
    let length = layout.scale(panel.window).cell * f64::from(panel.window.rows);
    // The edge and the cuts are those of a board of eight, whatever the cells.
    let bold = LineStyles::new(layout, layout.scale_of_cell(length / 8.0));
    let mut scale = layout.scale_of_cell(length / f64::from(window.rows.max(8)));
    scale.cell = length / f64::from(window.rows);
    plan.styles = LineStyles::new(layout, scale);
    let edge = || layout.stroke(look.ink, bold.whole(bold.scale.line(2.0)));
    plan.styles.frame = Some(bold.frame.unwrap_or_else(edge));
    // Beside a formula, a grid would invite the reader to count its cells.
    let spec = &layout.resources.spec;
    let is_counted = spec.form == Some(SideForm::Numbers) && window == panel.window;
    plan.styles.grid = plan.styles.grid.filter(|_| is_counted || spec.axes || asks_for_cells(spec));
    if let Some(cut) = bold.cut {
        let (middle, shift) = (length / 2.0, bold.shift(cut.width));
        let mut path =
            Path::line(Point::new(0.0, middle + shift.y), Point::new(length, middle + shift.y));
        path.push_line(Point::new(middle + shift.x, 0.0), Point::new(middle + shift.x, length));
        layout.stroke(cut.color, cut.width);
        plan.overlay.push(Item::Shape(path, Paint::stroke("cut", cut)));
    }
    plan
}

/// The sides of the board and of a quadrant, as mathematics.
fn sides(spec: &Spec, side: u32) -> Option<[String; 2]> {
    let variable = spec.variable.unwrap_or('k');
    Some(match spec.form.unwrap_or_default() {
        SideForm::Down => [format!("2^{{{variable}}}"), format!("2^{{{variable}-1}}")],
        SideForm::Up => [format!("2^{{{variable}+1}}"), format!("2^{{{variable}}}")],
        SideForm::Numbers => [side.to_string(), (side / 2).to_string()],
        SideForm::None => return None,
    })
}
