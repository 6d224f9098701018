//! The four orientations of the L.

use super::block::Block;
use super::board::{BoardPlan, Progress};
use super::sketch::Sketch;
use crate::board::{Board, Cell, Corner};
use crate::error::Result;
use crate::geometry::{Path, Point};
use crate::scene::{Item, Paint, Stroke};
use crate::spec::{ColorBy, Labels};
use crate::style::{Age, Coloring, Shades};
use crate::tiling::Tiling;

/// The L whose box lacks the `index`-th corner, in reading order.
pub(super) fn draw(sketch: &Sketch<'_>, index: u64) -> Result<Block> {
    let (look, missing) = (&sketch.studio.look, Corner::ALL[index as usize]);
    let tiling = Tiling::solve(Board::new(1, Cell::new(missing.down(), missing.right()))?)?;
    let mut plan = BoardPlan::new(sketch, &tiling, tiling.board().region());
    plan.coloring = Coloring::By(sketch.studio.spec.color_by.unwrap_or(ColorBy::Orientation));
    (plan.progress, plan.labels, plan.axes) = (Progress::COMPLETE, Labels::None, false);
    (plan.hole, plan.pens.frame) = (false, None);

    // Faint lines show that the piece is three cells.
    let shades = Shades::new(look, plan.coloring, &tiling)?;
    let shade =
        tiling.tiles().next().map(|tile| shades.get(shades.index(&tiling, &tile, Age::Plain)));
    if let (Some(shade), Some(grid), false) = (shade, plan.pens.grid, look.is_line_art()) {
        let (pens, elbow) = (plan.pens, missing.opposite());
        let edge = pens.inset + pens.outline_width() / 2.0;
        let centre = Point::new(pens.scale.cell, pens.scale.cell) + pens.shift(grid.width);
        let mut lines = Path::default();
        for (across, towards) in
            [(Point::new(1.0, 0.0), elbow.right()), (Point::new(0.0, 1.0), elbow.down())]
        {
            let direction = across * (2.0 * f64::from(towards) - 1.0);
            lines.push_line(
                centre + direction * edge,
                centre + direction * (pens.scale.cell - edge),
            );
        }
        let stroke = Stroke { color: shade.fill.mix(shade.label, 0.22), ..grid };
        plan.overlay.push(Item::Shape(lines, Paint::stroke("grid", stroke)));
    }
    let reach =
        (plan.pens.outline_width() / 2.0 + plan.pens.tile_shift().x - plan.pens.inset).max(0.0);
    let mut block = plan.draw(sketch)?;
    block.make_room(block.focus.grown(reach));
    Ok(block)
}
