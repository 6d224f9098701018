//! Which cells of a board can be the hole.

use super::board::{BoardPlan, Progress, cell_signs};
use super::descriptor::{Descriptor, Needs, SIZE_KEYS};
use super::layout::Layout;
use super::{Panel, Part};
use crate::base::error::Result;
use crate::board::{Cell, Rectangle};
use crate::graphics::geometry::{Path, Point};
use crate::scene::{Item, Paint};
use crate::solve::rectangle;
use crate::tiling::Covering;

pub(super) static FIGURE: Descriptor = Descriptor {
    needs: Needs::Cells,
    // Each cell gets a mark of its own.
    max_cells: (
        128 * 128,
        "use a board of up to 128 × 128; the pattern is the same on longer ones",
    ),
    ..Descriptor::drawn_by(
        draw,
        |resources, _, board| resources.words.phrase("about.holes", &[&board]),
        |_, _| [SIZE_KEYS, &["from", "axes", "palette"]].concat(),
    )
};

fn draw(layout: &Layout<'_>, panel: &Panel, _: u64) -> Result<Part> {
    let (resources, window) = (layout.resources, panel.window);
    let look = &resources.look;
    let blank = Covering::blank(Rectangle::new(window.rows, window.cols, None)?.into());
    let mut plan = BoardPlan::new(layout, &blank, window);
    plan.progress = Progress::EMPTY;
    let (styles, rect) = (plan.styles, cell_signs::cell_rect(&plan.styles));
    let fill =
        if look.palette.colors.is_empty() { look.paper() } else { look.palette.distinct(2)[1] };
    let faint = if look.is_line_art() { look.ink } else { look.ink.mix(look.paper(), 0.5) };
    let cross = layout.stroke(faint, styles.scale.line(1.1).min(rect.width() / 12.0));
    let marks = [
        (
            true,
            cell_signs::cell_shape(&styles),
            Paint { role: "good cell", fill: Some(fill), stroke: styles.outline },
        ),
        (
            true,
            Path::circle(rect.centre(), 0.17 * styles.scale.cell),
            Paint::fill("dot", look.label_on(fill)),
        ),
        (
            false,
            cell_signs::cross(rect.grown(-0.37 * rect.width())),
            Paint::stroke("bad cell", cross),
        ),
    ];
    let mut good_count = 0;
    for row in 0..window.rows {
        let mut paths: [Path; 3] = Default::default();
        for col in 0..window.cols {
            let board = Rectangle::new(window.rows, window.cols, Some(Cell::new(row, col)))?;
            let good = rectangle::has_tiling(board);
            good_count += u64::from(good);
            for (path, (_, mark, _)) in
                paths.iter_mut().zip(&marks).filter(|(_, mark)| mark.0 == good)
            {
                path.append(mark, Point::new(col.into(), row.into()) * styles.scale.cell);
            }
        }
        let shapes = paths.into_iter().zip(&marks).filter(|(path, _)| !path.is_empty());
        plan.overlay.extend(shapes.map(|(path, (.., paint))| Item::Shape(path, *paint)));
    }
    let caption = match good_count {
        0 => resources.words.get("caption.no-holes").to_owned(),
        _ if good_count == window.area() => resources.words.get("caption.all-holes").to_owned(),
        _ => resources.words.phrase("caption.holes", &[&good_count, &window.area()]),
    };
    Ok(Part { block: plan.draw(layout)?, caption: Some(caption) })
}
