//! A board for the reader to cover: on paper with its pieces to cut out, and on a page as a game.

mod cutting;
mod game;

use crate::base::error::Result;
use crate::board::{Cell, Shape};
use crate::figure::board::{BoardPlan, Progress};
use crate::figure::descriptor::{Descriptor, Needs};
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::figure::page::sizing::{Sizing, Stretch};
use crate::figure::{Panel, Part, Resources};
use crate::graphics::geometry::{Point, Rect};
use crate::piece::{Form, Pieces, Placement, Turns};
use crate::spec::Group::{Choice, Holes, Region, Size};
use crate::spec::{Key, Labels, Spec};
use crate::style::{ColorBy, Coloring};
use crate::tiling::{Covering, TileGrid};

pub(super) static FIGURE: Descriptor = Descriptor {
    needs: Needs::Verdict,
    takes_marks: false,
    max_cells: Some((32 * 32, || msg!("a puzzle has up to 32 × 32 cells; use a smaller board"))),
    // The pieces fit the board only if both have cells of one size.
    sizing: Sizing { stretch: Stretch::Never, ..Sizing::BOARD },
    explains_in_subcaption: true,
    game: Some(game::of),
    ..Descriptor::drawn_by(draw, describe, reads)
};

/// The room between blocks of pieces, in cells.
const BLOCK_GAP: f64 = 0.4;

fn reads(_: &Spec, _: u64, key: Key) -> bool {
    key.is_in(&[Size, Holes, Region, Choice])
        || matches!(key, Key::Axes | Key::Palette | Key::SvgLayout)
}

/// The words do not tell whether there is a tiling, since that is for the reader to find out.
fn describe(resources: &Resources, panel: &Panel, board: &str) -> String {
    resources.words.phrase("about.puzzle", &[&board, &resources.words.pieces(&panel.puzzle.pieces)])
}

fn draw(layout: &Layout<'_>, panel: &Panel, _: u64) -> Result<Part> {
    let mut plan = BoardPlan::new(layout, &panel.tiling, panel.window);
    plan.progress = Progress::typed(&panel.tiling);
    (plan.coloring, plan.labels) = (Coloring::Neutral, Labels::None);
    let mut fragment = plan.draw(layout)?;
    if layout.is_game {
        return Ok(fragment.into());
    } else if let Some(argument) = &panel.argument {
        let error = panel.puzzle.no_tiling(argument, layout.resources.spec.naming);
        return Err(error.about([Key::Hole]).about(Key::OF_BOARD).about([Key::Pieces]));
    }
    let Some(pieces) = draw_pieces(layout, panel)? else { return Ok(fragment.into()) };
    let (board, gap) = (fragment.focus, layout.cell.max(layout.em));
    let offset = match panel.window.rows > panel.window.cols {
        true => Point::new(fragment.bounds.right + gap, 0.0),
        false => {
            Point::new(board.centre().x - pieces.focus.centre().x, fragment.bounds.bottom + gap)
        }
    };
    fragment.focus = board.union(pieces.focus.moved(offset));
    fragment.place("pieces", pieces, layout.snap(offset));
    let task = task(layout.resources, "caption.cut-out", &panel.puzzle.pieces);
    Ok(Part { fragment, caption: Some(task) })
}

/// The phrase `key` about `pieces`, and what may not be done with them.
fn task(Resources { spec, words, .. }: &Resources, key: &str, pieces: &Pieces) -> String {
    let mut forms = pieces.orientations().iter().map(|&form| &pieces.forms()[form]);
    let is_one_sided = |form: &Form| pieces.piece_like(&form.mirrored()) != pieces.piece_like(form);
    let task = words.phrase(key, &[&words.pieces(pieces)]);
    match spec.turns {
        Some(Turns::None) => words.phrase("caption.unturned", &[&task]),
        _ if forms.any(is_one_sided) => words.phrase("caption.unflipped", &[&task]),
        _ => task,
    }
}

/// The tiles of the tiling that the reader has to lay, in the order of their numbers.
fn tiles_to_lay(tiling: &Covering) -> impl Iterator<Item = Placement> + '_ {
    (tiling.typed_count()..tiling.tile_count()).filter_map(|position| tiling.placement_at(position))
}

/// The blocks of pieces, in lines that are about as wide as the board; `None` if there are none.
fn draw_pieces(layout: &Layout<'_>, panel: &Panel) -> Result<Option<Fragment>> {
    let (pieces, width) = (&panel.puzzle.pieces, panel.window.cols);
    let forms = tiles_to_lay(&panel.tiling).map(|tile| &panel.tiling.forms()[tile.form]);
    let blocks = cutting::blocks(pieces, forms, width);
    let blocks: Vec<Fragment> =
        blocks.iter().map(|block| draw_block(layout, pieces, block)).collect::<Result<_>>()?;
    let area: f64 = blocks.iter().map(|it| it.focus.width() * it.focus.height()).sum();
    let measure = (f64::from(width + 2) * layout.cell).max(1.2 * area.sqrt());
    let (mut sheet, mut at) = (Fragment::new(Rect::default()), Point::ZERO);
    let gap = BLOCK_GAP * layout.cell;
    for block in blocks {
        if at.x > 0.0 && at.x + block.focus.width() > measure {
            at = Point::new(0.0, sheet.focus.bottom + gap);
        }
        let placed = block.focus.moved(layout.snap(at));
        sheet.focus = sheet.focus.union(placed);
        sheet.place("block", block, placed.top_left());
        at.x = placed.right + gap;
    }
    Ok((!sheet.items.is_empty()).then_some(sheet))
}

fn draw_block(layout: &Layout<'_>, pieces: &Pieces, tiles: &[Placement]) -> Result<Fragment> {
    let boxes = tiles.iter().map(|&tile| pieces.forms().window(tile));
    let (rows, cols) =
        boxes.fold((0, 0), |(rows, cols), it| (it.end_row().max(rows), it.end_col().max(cols)));
    let grid = TileGrid::new(rows, cols, pieces.forms().clone(), tiles.iter().copied());
    let shape = Shape::mask(rows, cols, |cell: Cell| grid.owner(cell).is_some())?;
    let tiling = Covering::stored(shape, grid).with_pieces(pieces.clone());
    // Once they are laid, the pieces must not look like cells that are still bare.
    let layout = &Layout { has_bare_cells: true, ..layout.clone() };
    let mut plan = BoardPlan::new(layout, &tiling, tiling.shape().window());
    plan.coloring = match pieces.list().len() {
        1 => Coloring::By(ColorBy::Neighbors),
        kinds => Coloring::Nth(pieces.piece_of(tiles[0].form).unwrap_or(0), kinds),
    };
    (plan.labels, plan.axes, plan.hole) = (Labels::None, false, false);
    // Scissors need a line to follow, and a piece that was drawn in would be too small.
    (plan.styles.inset, plan.styles.radius) = (0.0, 0.0);
    (plan.styles.frame, plan.styles.grid) = (None, None);
    outline_tiles(layout, &mut plan);
    let reach = plan.styles.outline_width() / 2.0 + plan.styles.tile_shift().x;
    let mut fragment = plan.draw(layout)?;
    fragment.make_room(fragment.focus.grown(reach));
    Ok(fragment)
}

/// Gives the tiles an outline if nothing else would part two of one colour.
fn outline_tiles(layout: &Layout<'_>, plan: &mut BoardPlan<'_>) {
    if plan.styles.outline.is_none() && !plan.styles.leaves_gaps() {
        let look = &layout.resources.look;
        // Tiles are light in a dark theme too.
        let is_darker = look.ink.oklab().l < look.paper().oklab().l;
        let color = if is_darker { look.ink } else { look.paper() };
        plan.styles.outline = Some(plan.bold(layout, color, 1.5).0);
    }
}
