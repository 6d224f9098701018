//! The proof for rectangles: the cut into blocks, and of those into bricks.

use crate::base::error::Result;
use crate::board::Window;
use crate::figure::board::{BoardPlan, Progress};
use crate::figure::descriptor::Descriptor;
use crate::figure::layout::Layout;
use crate::figure::marks::{CellSet, Side, Tint, Weight};
use crate::figure::{Panel, Part};
use crate::scene::Stroke;
use crate::solve::rectangle::{self, Brickwork};
use crate::spec::Group::{Colors, Holes, Numbers, Size};
use crate::spec::Key;
use crate::spec::{Labels, Spec};
use crate::tiling::{Covering, TileGrid};

/// On a larger board the bricks are too small to see, and only the blocks are drawn.
const MAX_BRICK_CELLS: u64 = 64 * 64;

pub(super) static FIGURE: Descriptor = Descriptor {
    has_legend: |spec| spec.labels == Labels::None,
    ..Descriptor::drawn_by(
        draw,
        |resources, _, board| resources.words.phrase("about.blocks", &[&board]),
        |spec, _, key| {
            key.is_in(&[Size, Holes, Colors])
                || matches!(key, Key::FirstTile | Key::Axes | Key::Labels | Key::Highlight)
                || key.is_in(&[Numbers]) && asks_for_colors(spec)
        },
    )
};

/// Whether the blocks are wanted over the usual tiling, in its own colours.
fn asks_for_colors(spec: &Spec) -> bool {
    spec.emphasis() == Some(false) || spec.color_by.is_some()
}

fn draw(layout: &Layout<'_>, panel: &Panel, _: u64) -> Result<Part> {
    let (spec, look, shape) =
        (&layout.resources.spec, &layout.resources.look, panel.tiling.shape());
    let board = shape.classic().ok_or_else(|| {
        error!(InvalidOption, "{--figure=blocks} needs a rectangle with one hole at most";
            hint: "cut any other board yourself, with {--box}")
    })?;
    let shows_bricks = !asks_for_colors(spec) && panel.window.area() <= MAX_BRICK_CELLS;
    let work = shows_bricks.then(|| Brickwork::of(board));
    let tiling = work.as_ref().map_or(panel.tiling.clone(), |work| {
        let grid = TileGrid::of_ells(board.rows(), board.cols(), work.tiles());
        Covering::stored(shape.clone(), grid).with_numbering(panel.tiling.numbering())
    });
    let mut plan = BoardPlan::new(layout, &tiling, panel.window).without_auto_labels();
    if spec.emphasis() != Some(false) {
        plan.progress = Progress::FADED;
    }
    if let Some(outline) = plan.styles.outline.as_mut().filter(|_| !look.is_line_art()) {
        outline.color = outline.color.mix(look.paper(), 0.45);
    }
    if let Some(work) = &work {
        show_bricks(layout, &mut plan, work);
    }
    let blocks = work.map_or_else(|| rectangle::blocks(board), |work| work.blocks);
    if blocks.len() == 1 && spec.labels != Labels::None {
        plan.marks.side(Side::Left, None, board.rows().to_string());
        plan.marks.side(Side::Top, None, board.cols().to_string());
    }
    for &block in blocks.iter().filter(|_| blocks.len() > 1) {
        let label = format!("${} \\times {}$", block.rows, block.cols);
        plan.marks
            .outline(CellSet::of_window(block), (spec.labels != Labels::None).then_some(label));
    }
    Ok(plan.draw(layout)?.into())
}

/// Three weights of line tell tiles, bricks and blocks apart, and a shade the single tiles.
fn show_bricks(layout: &Layout<'_>, plan: &mut BoardPlan<'_>, work: &Brickwork) {
    let (look, styles) = (&layout.resources.look, &mut plan.styles);
    let color = if look.is_line_art() { look.ink } else { look.ink.mix(look.paper(), 0.45) };
    (styles.inset, styles.radius) = (0.0, 0.0);
    styles.outline = Some(Stroke::solid(color, styles.whole(styles.scale.line(0.8))));
    let (words, marks) = (layout.resources.words, &mut plan.marks);
    if !work.bricks.is_empty() {
        let cells = CellSet::of_cells(work.bricks.iter().copied().flat_map(Window::cells));
        marks.shade(cells).explained(words.phrase("legend.bricks", &[&work.bricks.len()])).tint =
            Tint::Light;
    }
    if !work.singles.is_empty() {
        let cells = CellSet::of_cells(work.singles.iter().flat_map(|ell| ell.cells()));
        marks.shade(cells).explained(words.phrase("legend.single-tiles", &[&work.singles.len()]));
    }
    for &brick in &work.bricks {
        marks.outline(CellSet::of_window(brick), None).weight = Weight::Medium;
    }
    marks.legend = layout.resources.spec.labels != Labels::None;
}
