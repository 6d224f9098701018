//! The two pictures of the proof by induction.

use super::Panel;
use super::block::Block;
use super::board::{BoardPlan, Cuts, LineStyles, Progress, Rank};
use super::brace::{self, Side};
use super::descriptor::{Descriptor, HOLE_KEYS, Needs, SIZE_KEYS, TILE_KEYS};
use super::layout::Layout;
use super::sizing::{REFERENCE_SIDE, Sizing, Stretch, usual_cell};
use crate::base::error::Result;
use crate::board::{Cell, Corner, Rectangle};
use crate::graphics::geometry::{Point, Rect};
use crate::scene::Stroke;
use crate::spec::{FigureKind, SideForm, Spec};
use crate::tiling::Covering;

pub(super) static SPLIT: Descriptor = Descriptor {
    needs: Needs::Division,
    max_cells: (u64::MAX, ""),
    sizing: SIZING,
    ..Descriptor::drawn_by(
        |layout, panel, _| Ok(split(layout, panel)?.into()),
        |resources, _, board| resources.words.phrase("about.split", &[&board]),
        |_, _| [SIZE_KEYS, SHARED_KEYS, &["form", "quadrant-names"]].concat(),
    )
};

pub(super) static INDUCTION: Descriptor = Descriptor {
    parts: |_| 2,
    needs: Needs::Division,
    sizing: Sizing {
        cell: Some(|side| (REFERENCE_SIDE / f64::from(side)).max(usual_cell(side).min(5.0))),
        ..SIZING
    },
    ..Descriptor::drawn_by(
        |layout, panel, part| {
            Ok(if part == 0 { split(layout, panel)? } else { centre_tile(layout, panel)? }.into())
        },
        |resources, panel, board| {
            let key = if panel.place.step == Some(0) { "about.split" } else { "about.induction" };
            resources.words.phrase(key, &[&board])
        },
        |spec, part| {
            let own: &[&[&str]] = match (part, spec.braces) {
                (0, _) => &[&["form", "quadrant-names"]],
                (_, true) => &[TILE_KEYS, &["labels", "first-tile", "numbering", "form"]],
                (_, false) => &[TILE_KEYS, &["labels", "first-tile", "numbering"]],
            };
            [SIZE_KEYS, HOLE_KEYS, SHARED_KEYS, &own.concat()].concat()
        },
    )
};

const SHARED_KEYS: &[&str] = &["from", "axes", "braces"];

/// A board of any order is as large as the default board.
const SIZING: Sizing = Sizing {
    cell: Some(|side| REFERENCE_SIDE / f64::from(side)),
    measure: Some(|cell, side| cell * f64::from(side)),
    stretch: Stretch::Always,
    ..Sizing::BOARD
};

/// The board cut in four, each part labelled with its size.
fn split(layout: &Layout<'_>, panel: &Panel) -> Result<Block> {
    let (spec, root) = (&layout.resources.spec, panel.recursion().root());
    // Alone and without axes, the cells play no part, so it is drawn as a board of eight.
    let eight = Covering::blank(Rectangle::of_order(3, Cell::new(0, 0))?.into());
    let tiling =
        if spec.figure == FigureKind::Split && !spec.axes { &eight } else { &panel.tiling };
    let mut plan = BoardPlan::new(layout, tiling, tiling.shape().window());
    let (scale, drawn_side) = (layout.scale(panel.window), tiling.shape().rows());
    if drawn_side != root.side() {
        let cell = scale.cell * f64::from(root.side()) / f64::from(drawn_side);
        plan.styles = LineStyles::new(layout, layout.scale_of_cell(cell));
    }
    (plan.progress, plan.cuts) = (Progress::EMPTY, Cuts::Every(drawn_side / 2));
    let solid_cut = plan.styles.cut.map(|cut| Stroke { dash: None, ..cut });
    plan.styles.frame = plan.styles.frame.or(plan.styles.plain_edge()).or(solid_cut);
    (plan.styles.grid, plan.hole) = (None, false);
    let mut block = plan.draw(layout)?;

    let [whole, half] = sides(spec, root.side());
    let label = layout.formula(&format!("${half} \\times {half}$"))?;
    let (board, side) = (block.focus, block.focus.width() / 2.0);
    let mut names = Vec::new();
    for name in spec.quadrant_names.iter().flatten() {
        names.push(layout.formula(name)?);
    }
    let widest = names.iter().map(|name| name.ink.width()).fold(0.01, f64::max);
    let size = (1.1 * layout.em).min(side / 3.5);
    for corner in Corner::ALL {
        let at = Point::new(f64::from(corner.right()) + 0.5, f64::from(corner.down()) + 0.5) * side;
        let mut room = Rect::around(at, 0.78 * side, side);
        if let Some(name) = names.get(corner as usize) {
            let above = room.moved(Point::new(0.0, -0.8 * size));
            block.text(layout.fitted_text(
                "name",
                name.clone(),
                size.min(room.width() / widest),
                above,
            ));
            room = room.moved(Point::new(0.0, 0.8 * size));
        }
        block.text(layout.fitted_text("size", label.clone(), size, room));
    }
    if spec.braces {
        let (label, clear) = (layout.formula(&format!("${whole}$"))?, block.bounds);
        brace::add(&mut block, layout, Side::Top, board, clear, label.clone());
        brace::add(&mut block, layout, Side::Left, board, clear, label);
    }
    Ok(block)
}

/// The real hole, the tile where the other quadrants meet, and their three stand-in holes.
fn centre_tile(layout: &Layout<'_>, panel: &Panel) -> Result<Block> {
    let (spec, recursion) = (&layout.resources.spec, panel.recursion());
    let root = recursion.root();
    let mut plan = BoardPlan::new(layout, &panel.tiling, panel.window).without_auto_labels();
    plan.progress = Progress { rank: Rank::Level, laid: 1, new_from: None };
    plan.cuts = Cuts::Every(root.side() / 2);
    plan.stand_ins = recursion.laid_by(root).cells().to_vec();
    let mut block = plan.draw(layout)?;
    if spec.braces {
        let [_, half] = sides(spec, root.side());
        let (label, clear, side) =
            (layout.formula(&format!("${half}$"))?, block.bounds, block.focus.width() / 2.0);
        for start in [Point::ZERO, Point::new(side, side)] {
            for edge in [Side::Top, Side::Left] {
                brace::add(
                    &mut block,
                    layout,
                    edge,
                    Rect::new(start, side, side),
                    clear,
                    label.clone(),
                );
            }
        }
    }
    Ok(block)
}

/// The sides of the board and of a quadrant, as mathematics.
fn sides(spec: &Spec, side: u32) -> [String; 2] {
    let variable = spec.variable.unwrap_or('k');
    match spec.form {
        SideForm::Down => [format!("2^{{{variable}}}"), format!("2^{{{variable}-1}}")],
        SideForm::Up => [format!("2^{{{variable}+1}}"), format!("2^{{{variable}}}")],
        SideForm::Numbers => [side.to_string(), (side / 2).to_string()],
    }
}
