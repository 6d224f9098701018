//! The proof for rectangles: the cut into blocks, over the tiling.

use super::board::{BoardPlan, Progress};
use super::descriptor::{Descriptor, HOLE_KEYS, NUMBER_KEYS, SIZE_KEYS, TILE_KEYS};
use super::layout::Layout;
use super::{Panel, Part};
use crate::base::error::Result;
use crate::board::{Cell, Window};
use crate::graphics::geometry::{Path, Rect};
use crate::piece::outline;
use crate::scene::{Item, Paint};
use crate::solve::rectangle;
use crate::spec::Highlight;

pub(super) static FIGURE: Descriptor = Descriptor::drawn_by(
    draw,
    |resources, _, board| resources.words.phrase("about.blocks", &[&board]),
    |_, _| {
        [SIZE_KEYS, HOLE_KEYS, TILE_KEYS, NUMBER_KEYS, &["axes", "labels", "highlight"]].concat()
    },
);

fn draw(layout: &Layout<'_>, panel: &Panel, _: u64) -> Result<Part> {
    let (look, board) = (&layout.resources.look, panel.place.board);
    let mut plan = BoardPlan::new(layout, &panel.tiling, panel.window).without_auto_labels();
    if layout.resources.spec.highlight != Some(Highlight::None) {
        plan.progress = Progress::FADED;
    }
    if let Some(outline) = plan.styles.outline.as_mut().filter(|_| !look.is_line_art()) {
        outline.color = outline.color.mix(look.paper(), 0.45);
    }
    let (stroke, shift) = plan.bold(layout, look.ink, 4.0);
    let hole = board.hole().and_then(|hole| plan.rect(Window::of_cell(hole)));
    let mut labels = Vec::new();
    for block in rectangle::blocks(board) {
        let Some(rect) = plan.rect(block).map(|rect| rect.moved(shift)) else { continue };
        plan.overlay.push(Item::Shape(Path::rect(rect), Paint::stroke("block", stroke)));
        let line = layout.formula(&format!("${} \\times {}$", block.rows, block.cols))?;
        let (width, height) = (line.ink.width() + 0.8, 1.4);
        let fit = |room: Rect| {
            layout.em.min(0.86 * room.width() / width).min(0.8 * room.height() / height)
        };
        let plate_in =
            |room: Rect| Rect::around(room.centre(), width * fit(room), height * fit(room));
        let room = match hole.filter(|hole| hole.grown(0.2 * fit(rect)).meets(plate_in(rect))) {
            None => rect,
            Some(hole) => {
                let rank = |room: &Rect| (fit(*room), room.width() * room.height());
                beside(rect, hole)
                    .into_iter()
                    .reduce(|a, b| if rank(&b) > rank(&a) { b } else { a })
                    .unwrap_or(rect)
            }
        };
        let (size, plate) = (fit(room), plate_in(room));
        if size > 0.0 {
            let cell = plan.styles.scale.cell;
            let cells =
                |from: f64, to: f64| (from / cell + 0.15) as u32..(to / cell - 0.15).ceil() as u32;
            // Far too many to have numbers are not worth listing.
            for row in cells(plate.top, plate.bottom).take(64) {
                plan.unlabelled
                    .extend(cells(plate.left, plate.right).take(64).map(|col| Cell::new(row, col)));
            }
            let edge = layout.stroke(look.ink, size / 18.0);
            let paint = Paint { role: "plate", fill: Some(look.paper()), stroke: Some(edge) };
            labels.push(Item::Shape(outline::rounded(&plate.corners(), 0.25 * size), paint));
            labels.push(Item::Text(layout.fitted_text("size", line, size, plate)));
        }
    }
    let mut block = plan.draw(layout)?;
    block.items.append(&mut labels);
    Ok(block.into())
}

/// The parts of `rect` above, below, left and right of `hole`.
fn beside(rect: Rect, hole: Rect) -> [Rect; 4] {
    [
        Rect { bottom: hole.top, ..rect },
        Rect { top: hole.bottom, ..rect },
        Rect { right: hole.left, ..rect },
        Rect { left: hole.right, ..rect },
    ]
}
