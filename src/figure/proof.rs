//! The two pictures of the proof by induction.

use super::Panel;
use super::block::Block;
use super::board::{BoardPlan, Cuts, Pens, Progress, Rank};
use super::brace::{self, Side};
use super::sketch::{Scale, Sketch};
use crate::board::{Board, Cell, Corner};
use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::scene::Stroke;
use crate::spec::{Figure, Form, Spec};
use crate::tiling::Tiling;

/// The board cut in four, each part labelled with its size.
pub(super) fn split(sketch: &Sketch<'_>, panel: &Panel) -> Result<Block> {
    let (spec, root) = (&sketch.studio.spec, panel.recursion().root());
    // Alone and without axes, the cells play no part, so it is drawn as a board of eight.
    let eight = Tiling::blank(Board::new(3, Cell::new(0, 0))?);
    let tiling = if spec.figure == Figure::Split && !spec.axes { &eight } else { &panel.tiling };
    let mut plan = BoardPlan::new(sketch, tiling, tiling.board().region());
    let (scale, drawn_side) = (sketch.scale(panel.region), tiling.board().rows());
    if drawn_side != root.side() {
        let cell = scale.cell * f64::from(root.side()) / f64::from(drawn_side);
        plan.pens = Pens::new(sketch, Scale { cell, pen: cell });
    }
    (plan.progress, plan.cuts) = (Progress::EMPTY, Cuts::Every(drawn_side / 2));
    let solid_cut = plan.pens.cut.map(|cut| Stroke { dash: None, ..cut });
    plan.pens.frame = plan.pens.frame.or(plan.pens.plain_edge()).or(solid_cut);
    (plan.pens.grid, plan.hole) = (None, false);
    let mut block = plan.draw(sketch)?;

    let [whole, half] = sides(spec, root.side());
    let label = sketch.formula(&format!("${half} \\times {half}$"))?;
    let (board, side) = (block.focus, block.focus.width() / 2.0);
    let mut names = Vec::new();
    for name in spec.quadrant_names.iter().flatten() {
        names.push(sketch.formula(name)?);
    }
    let widest = names.iter().map(|name| name.ink.width()).fold(0.01, f64::max);
    let size = (1.1 * sketch.em).min(side / 3.5);
    for corner in Corner::ALL {
        let at = Point::new(f64::from(corner.right()) + 0.5, f64::from(corner.down()) + 0.5) * side;
        let mut room = Rect::around(at, 0.78 * side, side);
        if let Some(name) = names.get(corner as usize) {
            let above = room.moved(Point::new(0.0, -0.8 * size));
            block.text(sketch.fitted_text(
                "name",
                name.clone(),
                size.min(room.width() / widest),
                above,
            ));
            room = room.moved(Point::new(0.0, 0.8 * size));
        }
        block.text(sketch.fitted_text("size", label.clone(), size, room));
    }
    if spec.braces {
        let (label, clear) = (sketch.formula(&format!("${whole}$"))?, block.bounds);
        brace::add(&mut block, sketch, Side::Top, board, clear, label.clone());
        brace::add(&mut block, sketch, Side::Left, board, clear, label);
    }
    Ok(block)
}

/// The real hole, the tile where the other quadrants meet, and their three stand-in holes.
pub(super) fn centre_tile(sketch: &Sketch<'_>, panel: &Panel) -> Result<Block> {
    let (spec, recursion) = (&sketch.studio.spec, panel.recursion());
    let root = recursion.root();
    let mut plan = BoardPlan::new(sketch, &panel.tiling, panel.region).without_auto_labels();
    plan.progress = Progress { rank: Rank::Level, laid: 1, new_from: None };
    plan.cuts = Cuts::Every(root.side() / 2);
    plan.stand_ins = recursion.laid_by(root).cells().to_vec();
    let mut block = plan.draw(sketch)?;
    if spec.braces {
        let [_, half] = sides(spec, root.side());
        let (label, clear, side) =
            (sketch.formula(&format!("${half}$"))?, block.bounds, block.focus.width() / 2.0);
        for start in [Point::ZERO, Point::new(side, side)] {
            for edge in [Side::Top, Side::Left] {
                brace::add(
                    &mut block,
                    sketch,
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
        Form::Down => [format!("2^{{{variable}}}"), format!("2^{{{variable}-1}}")],
        Form::Up => [format!("2^{{{variable}+1}}"), format!("2^{{{variable}}}")],
        Form::Numbers => [side.to_string(), (side / 2).to_string()],
    }
}
