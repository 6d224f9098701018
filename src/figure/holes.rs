//! Which cells of a board can be the hole.

use super::board::{BoardPlan, Progress, marks};
use super::sketch::Sketch;
use super::words::phrase;
use super::{Panel, Part};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::geometry::{Path, Point};
use crate::scene::{Item, Paint};
use crate::tiling::{Tiling, rectangle};

/// Each cell gets a mark of its own.
pub(crate) const MAX_CELLS: u64 = 128 * 128;

pub(super) fn draw(sketch: &Sketch<'_>, panel: &Panel) -> Result<Part> {
    let (studio, region) = (sketch.studio, panel.region);
    let look = &studio.look;
    let blank = Tiling::blank(Board::rectangle(region.rows, region.cols, None)?);
    let mut plan = BoardPlan::new(sketch, &blank, region);
    plan.progress = Progress::EMPTY;
    let (pens, rect) = (plan.pens, marks::cell_rect(&plan.pens));
    let fill =
        if look.palette.colors.is_empty() { look.paper() } else { look.palette.distinct(2)[1] };
    let faint = if look.is_line_art() { look.ink } else { look.ink.mix(look.paper(), 0.5) };
    let cross = sketch.stroke(faint, pens.scale.line(1.1).min(rect.width() / 12.0));
    let marks = [
        (
            true,
            marks::cell_shape(&pens),
            Paint { role: "good cell", fill: Some(fill), stroke: pens.outline },
        ),
        (
            true,
            Path::circle(rect.centre(), 0.17 * pens.scale.cell),
            Paint::fill("dot", look.label_on(fill)),
        ),
        (false, marks::cross(rect.grown(-0.37 * rect.width())), Paint::stroke("bad cell", cross)),
    ];
    let mut good_count = 0;
    for row in 0..region.rows {
        let mut paths: [Path; 3] = Default::default();
        for col in 0..region.cols {
            let board = Board::rectangle(region.rows, region.cols, Some(Cell::new(row, col)))?;
            let good = rectangle::has_tiling(board);
            good_count += u64::from(good);
            for (path, (_, mark, _)) in
                paths.iter_mut().zip(&marks).filter(|(_, mark)| mark.0 == good)
            {
                path.append(mark, Point::new(col.into(), row.into()) * pens.scale.cell);
            }
        }
        let shapes = paths.into_iter().zip(&marks).filter(|(path, _)| !path.is_empty());
        plan.overlay.extend(shapes.map(|(path, (.., paint))| Item::Shape(path, *paint)));
    }
    let caption = match good_count {
        0 => studio.words.caption.no_holes.clone(),
        _ if good_count == region.area() => studio.words.caption.all_holes.clone(),
        _ => phrase(&studio.words.caption.holes, &[&good_count, &region.area()]),
    };
    Ok(Part { block: plan.draw(sketch)?, caption: Some(caption) })
}
