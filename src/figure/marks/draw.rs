//! Placing all the marks of one board, from the shades under it to the legend below it.

use std::sync::Arc;

use super::fills::{self, FillLayer};
use super::ground::{Ground, Numbers};
use super::inner_grid::InnerGrid;
use super::routes::{self, Texts};
use super::stack::Stack;
use super::veil::Veiled;
use super::{
    CellSet, Marks, Note, Outline, Weight, boxes, cuts, legend, notes, share_out, sides, signs,
    ticks,
};
use crate::base::error::Result;
use crate::board::Window;
use crate::figure::board::{BoardLayer, LineStyles, Progress};
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::graphics::color::Color;
use crate::graphics::geometry::Rect;
use crate::scene::{Item, Layer, Stroke};
use crate::spec::marks::{Gridlines, Style};

/// Shades are held run by run, and only a raster can repeat the tiles over them.
const MAX_SHADED_CELLS: u64 = 1024 * 1024;

/// A larger raster gets a translucent veil even if it has no background, since that is far quicker.
const MAX_MIXED_CELLS: u64 = 512 * 512;

/// How far tiles are drawn in from a grid that lies under them, as a share of a cell.
const INSET_OVER_GRID: f64 = 0.13;

/// Marks that have their places on the board.
pub(in crate::figure) struct Placed {
    pub marks: Marks,
    pub ground: Arc<Ground>,
    /// The board on its shades.
    board: Item,
    /// What is drawn over the board and what a figure adds to it, from the bottom.
    over: Vec<Item>,
    /// The room of each text on the board, but for the tiles' numbers.
    rooms: Vec<Rect>,
    /// The room of the lines that run on past the edge of the board.
    overhangs: Vec<Rect>,
    /// The texts that get room wherever a note may go, so that all steps have one size.
    roving: Vec<String>,
}

impl Marks {
    /// Changes the lines of a board to suit the marks. Returns the stroke of a grid that is to be
    /// drawn over the tiles.
    pub fn restyle(
        &self,
        layout: &Layout<'_>,
        styles: &mut LineStyles,
        progress: Progress,
        is_complete: bool,
    ) -> Option<Stroke> {
        let (look, wants_all) = (&layout.resources.look, self.gridlines == Gridlines::All);
        let inner_grid = styles.grid.filter(|_| wants_all);
        // In line art, only the grid parts a pattern's blank cells from each other.
        let keeps_grid = self.is_shaded() && wants_all || self.is_patterned() && look.is_line_art();
        if self.gridlines == Gridlines::Under {
            styles.lift_tiles_off_grid(INSET_OVER_GRID);
            styles.grid.iter_mut().for_each(|grid| grid.color = look.firm_grid(grid.color));
        } else if self.gridlines == Gridlines::None || is_complete && !keeps_grid {
            styles.grid = None;
        }
        if !self.is_shaded() {
            return inner_grid;
        }
        let (cell, plain) = (styles.scale.cell, styles.scale.line(look.outline.width.max(1.0)));
        let color = look.outline.color.unwrap_or(look.ink);
        let mut outline =
            styles.outline.unwrap_or(Stroke::solid(color, styles.whole(plain.min(cell / 4.0))));
        let is_series = layout.resources.spec.each.is_some();
        if self.is_patterned() && cell >= 10.0 * plain && (is_series || progress.laid > 0) {
            // A pattern has edges of its own, among which the usual outline would be lost.
            if is_series || !is_complete {
                (styles.inset, styles.radius) = (styles.whole(0.18 * cell) / 2.0, 0.16 * cell);
            }
            let bolder = if styles.leaves_gaps() { 1.25 } else { 1.7 };
            let is_given = layout.resources.spec.line_width.is_some();
            outline.width = styles.whole(if is_given { plain } else { plain * bolder });
        }
        styles.outline = Some(outline);
        // The figures of a book have one grey for all their grids.
        let may_darken = !look.is_line_art() && !layout.resources.spec.is_physical();
        if let Some(grid) = styles.grid.as_mut().filter(|_| may_darken) {
            grid.color = look.ink.mix(look.paper(), if self.is_patterned() { 0.5 } else { 0.62 });
        }
        None
    }

    fn require_drawable(&self, window: Window) -> Result<()> {
        let option = match self.gridlines {
            _ if window.area() <= MAX_SHADED_CELLS => return Ok(()),
            _ if self.is_shaded() => msg!("{--shade}"),
            Gridlines::All => msg!("{--gridlines=all}"),
            _ => return Ok(()),
        };
        bail!(Limit, "{rows} × {cols} cells are too many for {option}",
            rows = window.rows, cols = window.cols, option;
            hint: "draw up to 1024 × 1024, as with {--window=0,0,64x64}; {--focus} and {--box} \
                suit any size")
    }

    /// Finds the places of all that goes on `board`.
    pub fn place(
        mut self,
        layout: &Layout<'_>,
        board: &Arc<BoardLayer>,
        numbers: Option<Numbers>,
        inner_grid: Option<Stroke>,
    ) -> Result<Placed> {
        self.require_drawable(board.window)?;
        let (look, window, focus) = (&layout.resources.look, board.window, self.focused());
        let holes = CellSet::of_cells(board.tiling.shape().holes_in(board.reach()));
        share_out(self.shades.iter_mut().map(|shade| &mut shade.cells), &holes);
        share_out(self.signs.iter_mut().map(|signed| &mut signed.cells), &holes);
        let unseen = self.breaks.cells(window);
        for signed in &mut self.signs {
            signed.cells = signed.cells.map(|cells| cells.within(window).without(&unseen));
        }
        self.shades
            .iter_mut()
            .for_each(|it| it.cells = it.cells.map(|cells| cells.without(&unseen)));
        let fills = fills::choose(look, &self.shades)?;
        let signed: Vec<CellSet> = self.signs.iter().map(|it| it.cells.all.clone()).collect();
        let veil = Color { alpha: 184, ..look.paper() };
        let mut ground = Ground {
            board: board.clone(),
            look: look.clone(),
            fills: self.shades.iter().map(|it| it.cells.shown.clone()).zip(fills).collect(),
            veil: focus.clone().filter(|_| !look.is_line_art()).map(|focus| (focus, veil)),
            taken: CellSet::union_of(&signed).with(&unseen),
            crossed: Default::default(),
            numbers,
            is_series: layout.resources.spec.each.is_some(),
        };
        ground.crossed = self.routes.iter().flat_map(|it| routes::crossed(&ground, it)).collect();
        // An author's sign says more than the usual one.
        self.stand_ins.retain(|&cell| window.contains(cell) && !ground.taken.contains(cell));

        let (mut over, mut lettering) = (Vec::new(), Vec::new());
        let mut rooms = signs::draw(layout, &ground, &self.signs, &mut lettering)?;
        self.stand_ins.iter().for_each(|&cell| signs::stand_in(&ground, cell, &mut lettering));
        if let Some(focus) = &focus {
            if let Some((_, veil)) = ground.veil.as_ref().filter(|_| !mixes_veil(layout, window)) {
                over.extend(boxes::veil(&ground, focus, *veil)?);
            }
            over.extend(boxes::line_round_focus(layout, &ground, focus)?);
        }
        let roving = self.roving_notes();
        over.extend(self.note_outlines(layout, &ground)?);
        for (index, outline) in self.outlines.iter().enumerate() {
            over.extend(boxes::draw(layout, &ground, outline)?);
            match (boxes::place_label(layout, &ground, &self, index)?, &outline.label) {
                (Some(label), _) => {
                    if outline.cells.shown.covers(label.cells) {
                        label.draw(layout, &ground, outline.style, &mut lettering);
                    }
                    ground.taken = ground.taken.with(&CellSet::of_window(label.cells));
                    rooms.push(label.room.grown(0.2 * layout.em));
                }
                (None, Some(text)) => {
                    let Outline { cells, style, .. } = outline.clone();
                    let style = Style { color: style.color, ..Style::default() };
                    self.notes.push(Note { cells, text: text.clone(), style });
                }
                (None, None) => {}
            }
        }
        let mut overhangs = Vec::new();
        for (path, paint) in self.cuts.iter().map(|cut| cuts::shape(layout, &ground, cut)) {
            overhangs.extend(path.bounds().filter(|_| window == board.tiling.shape().window()));
            over.push(Item::Shape(path, paint));
        }
        let texts = Texts { ground: &ground, rooms };
        self.routes.iter().for_each(|route| routes::draw(layout, &texts, route, &mut over));
        let (rooms, board) = (texts.rooms, self.stack(layout, &ground, inner_grid));
        over.append(&mut lettering);
        Ok(Placed { marks: self, ground: Arc::new(ground), board, over, rooms, overhangs, roving })
    }

    /// The board, over its shades and under its `inner_grid`.
    fn stack(&self, layout: &Layout<'_>, ground: &Ground, inner_grid: Option<Stroke>) -> Item {
        let (board, mut layers) = (ground.board.clone(), Vec::<Arc<dyn Layer>>::new());
        if self.is_shaded() {
            let (styles, cell) = (&board.styles, board.styles.scale.cell);
            let hatch_stroke = styles.hatch_stroke(ground.look.ink);
            if ground.fills.iter().any(|(_, fill)| !fill.hatch.is_empty()) {
                layout.stroke(hatch_stroke.color, hatch_stroke.width);
            }
            layers.push(Arc::new(FillLayer {
                board: board.clone(),
                fills: ground.fills.clone(),
                hatch_stroke,
                hatch_pitch: cell / (cell / styles.scale.line(8.0)).round().clamp(1.0, 24.0),
                like_tiles: styles.leaves_gaps() && !self.is_patterned() && styles.grid.is_none(),
            }));
        }
        layers.push(board.clone());
        if let Some(grid) = inner_grid {
            layers.push(Arc::new(InnerGrid::new(&board, &ground.look, grid)));
        }
        let shades = ground.fills.iter().map(|(cells, _)| cells.clone()).collect();
        Item::Layer(Arc::new(Stack { board, layers, shades }))
    }

    /// A leader ends in one cell. Where nothing else shows which others it means, a line does.
    fn note_outlines(&self, layout: &Layout<'_>, ground: &Ground) -> Result<Vec<Item>> {
        if self.notes.is_empty() {
            return Ok(Vec::new());
        }
        let boxed = self.outlines.iter().filter(|it| it.weight != Weight::None).map(|it| &it.cells);
        let shaded = self.shades.iter().map(|shade| &shade.cells);
        let marked =
            boxed.chain(shaded).chain(self.signs.iter().map(|it| &it.cells)).chain(&self.focus);
        let holes = CellSet::of_cells(ground.board.tiling.shape().holes_in(ground.board.reach()));
        let marked: Vec<CellSet> = marked.map(|target| target.all.without(&holes)).collect();
        let mut items = Vec::new();
        for Note { cells, style, .. } in &self.notes {
            let (count, tile) =
                (cells.all.count(), cells.all.cells().next().and_then(|at| ground.tile_at(at)));
            let is_tile = tile.is_some_and(|tile| {
                CellSet::of_cells(ground.board.tiling.cells(&tile)) == cells.all
            });
            let open = cells.all.without(&holes);
            let is_plain = count <= 1 || is_tile || open.is_empty() || marked.contains(&open);
            if !is_plain && cells.all.window_count() <= boxes::MAX_OUTLINED_PARTS {
                let line = ("noted", ground.look.accent, 3.2);
                items.extend(boxes::line_round(layout, ground, &cells.shown, line, *style)?);
            }
        }
        Ok(items)
    }
}

/// Whether what is out of focus is drawn in mixed colours. On the opaque background of a raster, a
/// translucent veil gives the same pixels.
fn mixes_veil(layout: &Layout<'_>, window: Window) -> bool {
    let is_opaque = layout.resources.look.background.is_some_and(Color::is_opaque);
    !layout.is_raster || !is_opaque && window.area() <= MAX_MIXED_CELLS
}

impl Placed {
    /// The board with its marks, and between the two what a figure lays on it.
    pub fn items(&self, layout: &Layout<'_>, overlay: Vec<Item>) -> Vec<Item> {
        let board = self.ground.board.clone();
        let mut items = [vec![self.board.clone()], overlay].concat();
        if let Some((focus, veil)) =
            self.ground.veil.clone().filter(|_| mixes_veil(layout, board.window))
        {
            let has_background = self.ground.look.background.is_some();
            items =
                vec![Item::Layer(Arc::new(Veiled { items, board, focus, veil, has_background }))];
        }
        items.extend_from_slice(&self.over);
        items
    }

    /// Adds the names, the braces, the notes and the legend to the fragment of the board and its axes.
    pub fn surround(self, fragment: &mut Fragment, layout: &Layout<'_>) -> Result<()> {
        let Self { marks, ground, mut rooms, overhangs, roving, .. } = self;
        ticks::add(fragment, layout, &ground.board, &marks)?;
        overhangs.into_iter().for_each(|room| fragment.make_room(room));
        let braces = sides::add(fragment, layout, &ground.board, &marks.sides)?;
        rooms.extend(fragment.items.iter().filter_map(|item| match item {
            Item::Text(text) => Some(text.bounds().grown(0.12 * text.size)),
            _ => None,
        }));
        let texts = Texts { ground: &ground, rooms };
        notes::add(fragment, layout, &texts, &braces, &marks.notes, &roving)?;
        if marks.legend { legend::add(fragment, layout, &ground, &marks) } else { Ok(()) }
    }
}
