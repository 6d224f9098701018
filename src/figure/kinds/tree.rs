//! The recursion tree: a small board for each call, over the number of the tile that it lays.

use crate::base::error::Result;
use crate::board::Cell;
use crate::figure::board::{BoardPlan, Cuts, LineStyles, Progress, Rank};
use crate::figure::descriptor::{Descriptor, Needs};
use crate::figure::fragment::Fragment;
use crate::figure::layout::{Layout, SizeRule};
use crate::figure::page::sizing::{Sizing, Stretch};
use crate::figure::{Panel, Part};
use crate::graphics::geometry::{Path, Point, Rect};
use crate::scene::{Anchor, Paint};
use crate::spec::Group::{Colors, Holes, Numbers, Size};
use crate::spec::Key;
use crate::spec::Labels;
use crate::style::{ColorBy, Coloring};
use crate::text::{DIGIT_HEIGHT, Line};
use crate::tiling::{Call, Covering, Recursion};

/// Larger boards are drawn at this order, so that their tiles can be seen.
const MAX_DRAWN_ORDER: u32 = 5;

pub(super) static FIGURE: Descriptor = Descriptor {
    takes_marks: false,
    shows_calls: true,
    needs: Needs::Division,
    max_cells: None,
    // One more level would put 256 boards in a row.
    max_depth: 4,
    sizing: Sizing {
        cell: Some(default_cell),
        cells_across: Some(16.0),
        side: |side| side.min(1 << MAX_DRAWN_ORDER),
        measure: Some(|cell, side| 2.0 * (cell * f64::from(side)).max(4.0 * cell)),
        stretch: Stretch::Never,
        can_abridge: true,
    },
    ..Descriptor::drawn_by(
        draw,
        |resources, _, board| resources.words.phrase("about.tree", &[&board]),
        |_, _, key| {
            key.is_in(&[Size, Holes, Colors, Numbers]) || matches!(key, Key::From | Key::Depth)
        },
    )
};

/// The cell that suits the tree of a board of `side`.
fn default_cell(side: u32) -> f64 {
    [32.0, 32.0, 28.0, 20.0, 12.0, 7.0][side.ilog2().min(MAX_DRAWN_ORDER) as usize]
}

struct Tree<'a> {
    layout: &'a Layout<'a>,
    tiling: &'a Covering,
    recursion: Recursion,
    /// By how many orders the boards are drawn smaller than they are.
    shrink: u32,
    /// The size of type, which is also the unit of the gaps.
    size: f64,
}

fn draw(layout: &Layout<'_>, panel: &Panel, _: u64) -> Result<Part> {
    let recursion = panel.recursion();
    let usual = if recursion.order <= 4 && !layout.abridged { 3 } else { 2 };
    let depth = layout.resources.spec.depth.unwrap_or(usual).min(recursion.order);
    let mut rows = vec![vec![recursion.root()]];
    for level in 1..depth as usize {
        let visit = panel.tiling.numbering().visit;
        rows.push(
            rows[level - 1]
                .iter()
                .flat_map(|call| visit.map(|corner| call.quadrant(corner)))
                .collect(),
        );
    }
    let shrink = recursion.order.saturating_sub(MAX_DRAWN_ORDER);
    let mut tree = Tree { layout, tiling: &panel.tiling, recursion, shrink, size: 0.0 };
    let leaves = &rows[rows.len() - 1];
    let leaf_side = tree.side(leaves[0]);
    let widest = tree.widest(leaves, Tree::number)?;
    let (size, heading_size) = match layout.number_size {
        SizeRule::FollowsCell => [layout.em.min(0.45 * leaf_side); 2].into(),
        _ => (layout.em.min(1.1 * leaf_side / widest.max(0.9)), layout.em),
    };
    tree.size = size;
    let slot = leaf_side.max(widest * size);

    // Brothers stand closer than cousins.
    let gap = 0.42 * leaf_side;
    let mut centres = vec![
        (0..leaves.len())
            .map(|index| index as f64 * (slot + gap) + (index / 4) as f64 * gap)
            .collect::<Vec<f64>>(),
    ];
    while centres[0].len() > 1 {
        centres.insert(0, centres[0].chunks(4).map(|four| (four[0] + four[3]) / 2.0).collect());
    }
    let mut fragment = Fragment::new(Rect::new(Point::new(centres[0][0], 0.0), 0.0, 0.0));
    let (mut top, mut edges) = (0.0, Path::default());
    for (level, row) in rows.iter().enumerate() {
        let side = tree.side(row[0]);
        let foot = top + side + (0.5 + DIGIT_HEIGHT) * size;
        let drop =
            centres.get(level + 1).map_or(0.0, |below| 1.2 * size + 0.09 * (below[3] - below[0]));
        // Where "tile 7" would crowd its neighbours, the word heads the row instead.
        let pitch = centres[level].get(1).map_or(f64::MAX, |next| next - centres[level][0]);
        let is_roomy = (tree.widest(row, Tree::name)? + 0.8) * size < pitch;
        let name = if is_roomy { Tree::name } else { Tree::number };
        for (index, &call) in row.iter().enumerate() {
            let x = centres[level][index];
            fragment.place("node", tree.node(call)?, layout.snap(Point::new(x - side / 2.0, top)));
            fragment.text(layout.text(
                "label",
                name(&tree, call)?,
                size,
                Point::new(x, foot),
                Anchor::Middle,
            ));
            let from = Point::new(x, foot + 0.45 * size);
            match centres.get(level + 1) {
                Some(below) => (0..4).for_each(|turn| {
                    edges.push_line(from, Point::new(below[4 * index + turn], from.y + drop));
                }),
                None if call.order > 1 => tree.ellipsis(&mut fragment, from),
                None => {}
            }
        }
        let label = layout.formula(&format!("${0} \\times {0}$", row[0].side()))?;
        let at = Point::new(-slot / 2.0 - size, top + side / 2.0);
        let at = if rows.len() > 1 { at } else { Point::new(-side / 2.0 - size, at.y) };
        fragment.text(layout.level_text("size", label, heading_size, at, Anchor::End));
        if !is_roomy {
            let word = layout.resources.words.phrase("caption.tile", &[&""]);
            let (word, at) = (layout.formula(&word)?, Point::new(at.x, foot));
            fragment.text(layout.text("heading", word, heading_size, at, Anchor::End));
        }
        top = foot + 0.45 * size + drop;
    }
    let stroke = layout.stroke(layout.resources.look.ink, layout.hairline(size));
    fragment.shape(edges, Paint::stroke("edge", stroke));
    fragment.focus = fragment.bounds;
    Ok(fragment.into())
}

impl Tree<'_> {
    fn side(&self, call: Call) -> f64 {
        f64::from(call.side() >> self.shrink) * self.layout.cell
    }

    fn label(&self, call: Call) -> String {
        let tile = self.tiling.tile_at(self.recursion.laid_by(call).elbow());
        tile.map(|tile| self.tiling.label(&tile).into_owned()).unwrap_or_default()
    }

    fn number(&self, call: Call) -> Result<Line> {
        self.layout.resources.fonts.literal(&self.label(call))
    }

    /// The number, with the word that says what it counts.
    fn name(&self, call: Call) -> Result<Line> {
        let resources = self.layout.resources;
        resources.fonts.literal(&resources.words.phrase("caption.tile", &[&self.label(call)]))
    }

    /// The widest `text` of any of `calls`, in ems.
    fn widest(&self, calls: &[Call], text: fn(&Self, Call) -> Result<Line>) -> Result<f64> {
        calls.iter().try_fold(0.0, |widest, &call| Ok(text(self, call)?.advance.max(widest)))
    }

    /// The sub-board of `call`, with its real or stand-in hole and the tile that it lays.
    fn node(&self, call: Call) -> Result<Fragment> {
        let (layout, hole) = (self.layout, self.recursion.hole_of(call));
        let within = |index: u32, first: u32| (index - first) >> self.shrink;
        let drawn_hole =
            Cell::new(within(hole.row, call.origin.row), within(hole.col, call.origin.col));
        let tiling = Covering::of_order(call.order - self.shrink, drawn_hole)?;
        let mut plan = BoardPlan::new(layout, &tiling, tiling.shape().window());
        plan.styles = LineStyles::new(layout, layout.scale_of_cell(layout.cell));
        plan.styles.frame = plan.styles.frame.or(plan.styles.plain_edge());
        plan.progress = Progress { rank: Rank::Level, laid: 1, new_from: None };
        plan.cuts = Cuts::Every(tiling.shape().rows() / 2);
        (plan.labels, plan.axes) = (Labels::None, false);
        let real = self.tiling.tile_at(self.recursion.laid_by(call).elbow());
        plan.stands_for = real.map(|tile| (self.tiling.clone(), tile));
        if plan.coloring == Coloring::By(ColorBy::Neighbors) {
            plan.coloring = Coloring::Same;
        }
        if self.shrink > 0 {
            // A grid would show the wrong number of cells.
            plan.styles.grid = None;
        }
        if hole != self.recursion.hole {
            (plan.hole, plan.stand_ins) = (false, vec![drawn_hole]);
        }
        plan.draw(layout)
    }

    fn ellipsis(&self, fragment: &mut Fragment, top: Point) {
        let (radius, mut dots) = (0.07 * self.size, Path::default());
        for index in 0..3 {
            dots.append(
                &Path::circle(top, radius),
                Point::new(0.0, (0.15 + 0.36 * f64::from(index)) * self.size),
            );
        }
        fragment.make_room(dots.bounds().unwrap_or(fragment.bounds));
        fragment.shape(dots, Paint::fill("ellipsis", self.layout.resources.look.ink));
    }
}
