//! The four orientations of the L.

use super::board::{BoardPlan, Progress};
use super::descriptor::{Descriptor, Needs, TILE_KEYS};
use super::layout::{Layout, REFERENCE_CELL};
use super::sizing::Sizing;
use super::{Panel, Part};
use crate::base::error::Result;
use crate::board::{Cell, Corner};
use crate::graphics::geometry::{Path, Point};
use crate::scene::{Item, Paint, Stroke};
use crate::spec::Labels;
use crate::style::{Age, ColorBy, Coloring, Shades};
use crate::tiling::Covering;

pub(super) static FIGURE: Descriptor = Descriptor {
    takes_marks: false,
    parts: |_| 4,
    needs: Needs::Nothing,
    sizing: Sizing {
        cell: Some(|_| REFERENCE_CELL),
        cells_across: Some(16.0),
        side: |_| 2,
        measure: Some(|cell, _| 8.0 * cell),
        ..Sizing::BOARD
    },
    ..Descriptor::drawn_by(
        draw,
        |resources, panel, _| {
            let key = if panel.place.step.is_some() { "about.piece" } else { "about.pieces" };
            resources.words.get(key).to_owned()
        },
        |_, _| TILE_KEYS.to_vec(),
    )
};

/// The L whose box lacks the `index`-th corner, in reading order.
fn draw(layout: &Layout<'_>, _: &Panel, index: u64) -> Result<Part> {
    let (look, missing) = (&layout.resources.look, Corner::ALL[index as usize]);
    let tiling = Covering::of_order(1, Cell::new(missing.down(), missing.right()))?;
    let mut plan = BoardPlan::new(layout, &tiling, tiling.shape().window());
    plan.coloring = Coloring::By(layout.resources.spec.color_by.unwrap_or(ColorBy::Orientation));
    (plan.progress, plan.labels, plan.axes) = (Progress::COMPLETE, Labels::None, false);
    (plan.hole, plan.styles.frame) = (false, None);

    // Faint lines show that the piece is three cells.
    let shades = Shades::new(look, plan.coloring, &tiling)?;
    let shade =
        tiling.tiles().next().map(|tile| shades.get(shades.index(&tiling, &tile, Age::Plain)));
    if let (Some(shade), Some(grid), false) = (shade, plan.styles.grid, look.is_line_art()) {
        let (styles, elbow) = (plan.styles, missing.opposite());
        let edge = styles.inset + styles.outline_width() / 2.0;
        let centre = Point::new(styles.scale.cell, styles.scale.cell) + styles.shift(grid.width);
        let mut lines = Path::default();
        for (across, towards) in
            [(Point::new(1.0, 0.0), elbow.right()), (Point::new(0.0, 1.0), elbow.down())]
        {
            let direction = across * (2.0 * f64::from(towards) - 1.0);
            lines.push_line(
                centre + direction * edge,
                centre + direction * (styles.scale.cell - edge),
            );
        }
        let stroke = Stroke { color: shade.fill.mix(shade.label, 0.22), ..grid };
        plan.overlay.push(Item::Shape(lines, Paint::stroke("grid", stroke)));
    }
    let reach = (plan.styles.outline_width() / 2.0 + plan.styles.tile_shift().x
        - plan.styles.inset)
        .max(0.0);
    let mut block = plan.draw(layout)?;
    block.make_room(block.focus.grown(reach));
    Ok(block.into())
}
