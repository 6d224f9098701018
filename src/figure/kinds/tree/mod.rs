//! The recursion tree: a small board for each call, with its text or the number of its tile.

mod headings;
mod node;

use self::headings::Headings;
use self::node::Nodes;
use crate::base::error::Result;
use crate::figure::descriptor::{Descriptor, Needs};
use crate::figure::fragment::Fragment;
use crate::figure::layout::{Layout, SizeRule};
use crate::figure::page::sizing::{Sizing, Stretch};
use crate::figure::{Panel, Part, Resources};
use crate::graphics::geometry::{Path, Point, Rect, Segment};
use crate::scene::{Anchor, Paint};
use crate::spec::Group::{Calls, Colors, Holes, Numbers, Size};
use crate::spec::{Each, Key, Spec};
use crate::text::DIGIT_HEIGHT;
use crate::tiling::Call;

/// Larger boards are drawn at this order, so that their tiles can be seen.
const MAX_DRAWN_ORDER: u32 = 5;

/// Leaves whose texts are wider than this many ems go one below another.
const MAX_LEAF_TEXT: f64 = 3.5;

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
    ..Descriptor::drawn_by(draw, describe, reads)
};

fn reads(spec: &Spec, _: u64, key: Key) -> bool {
    match key {
        Key::From | Key::Depth | Key::Form => true,
        Key::Each => spec.each == Some(Each::Call),
        _ => key.is_in(&[Size, Holes, Colors, Numbers, Calls]),
    }
}

fn describe(resources: &Resources, panel: &Panel, board: &str) -> String {
    let event = panel.place.moment.as_ref().and_then(|it| it.told(&resources.spec, "about"));
    resources.words.phrase("about.tree", &[&board]) + &event.unwrap_or_default()
}

/// The cell that suits the tree of a board of `side`.
fn default_cell(side: u32) -> f64 {
    [32.0, 32.0, 28.0, 20.0, 12.0, 7.0][side.ilog2().min(MAX_DRAWN_ORDER) as usize]
}

/// A tree that is being laid out.
struct Tree<'a> {
    layout: &'a Layout<'a>,
    nodes: Nodes<'a>,
    /// The size of type, which is also the unit of the gaps.
    size: f64,
    fragment: Fragment,
    /// The edges, and those of them that lead to the current call.
    edges: [Path; 2],
}

fn draw(layout: &Layout<'_>, panel: &Panel, _: u64) -> Result<Part> {
    let (spec, nodes) = (&layout.resources.spec, Nodes::new(layout, panel));
    let (recursion, visit) = (panel.recursion(), panel.tiling.numbering().visit);
    let usual = if recursion.order <= 4 && !layout.abridged { 3 } else { 2 };
    let depth = spec.depth.unwrap_or(usual).min(recursion.order + 1 - spec.base.order());
    let mut rows = vec![vec![recursion.root()]];
    for level in 1..depth as usize {
        let quadrants = |&call: &Call| visit.of(recursion, call).map(|it| call.quadrant(it));
        rows.push(rows[level - 1].iter().flat_map(quadrants).collect());
    }
    let leaves = &rows[rows.len() - 1];
    let (leaf_side, widest) = (nodes.side(leaves[0]), nodes.widest(leaves, false)?);
    let (size, heading_size) = match layout.number_size {
        SizeRule::Given(size) if spec.call.is_some() => (size, size),
        _ if spec.call.is_some() => (0.85 * layout.em, layout.em),
        SizeRule::FollowsCell => [layout.em.min(0.45 * leaf_side.max(2.0 * layout.cell)); 2].into(),
        _ => (layout.em.min(1.1 * leaf_side.max(2.0 * layout.cell) / widest.max(0.9)), layout.em),
    };
    let hanging =
        rows.pop_if(|leaves| leaves.len() > 4 && spec.call.is_some() && widest > MAX_LEAF_TEXT);
    let lowest = &rows[rows.len() - 1];
    let slot = nodes.side(lowest[0]).max(nodes.widest(lowest, false)? * size);
    let slot = hanging.as_ref().map_or(slot, |_| slot.max(leaf_side + (widest + 1.5) * size));

    // Brothers stand closer than cousins.
    let gap = (0.42 * leaf_side).max(if spec.call.is_some() { 0.6 * size } else { 0.0 });
    let centre = |index: usize| index as f64 * (slot + gap) + (index / 4) as f64 * gap;
    let mut centres = vec![(0..lowest.len()).map(centre).collect::<Vec<f64>>()];
    while centres[0].len() > 1 {
        centres.insert(0, centres[0].chunks(4).map(|four| (four[0] + four[3]) / 2.0).collect());
    }
    let fragment = Fragment::new(Rect::new(Point::new(centres[0][0], 0.0), 0.0, 0.0));
    let mut tree = Tree { layout, nodes, size, fragment, edges: Default::default() };
    let mut headings = Headings::new(layout, heading_size);
    let mut top = 0.0;
    for (level, row) in rows.iter().enumerate() {
        let side = tree.nodes.side(row[0]);
        let foot = top + side + (0.5 + DIGIT_HEIGHT) * size;
        let below = centres.get(level + 1);
        let drop =
            below.map_or(0.0, |below| 1.2 * size + (0.09 * (below[3] - below[0])).min(4.0 * size));
        // Where "tile 7" would crowd its neighbours, the word heads the row instead.
        let pitch = centres[level].get(1).map_or(f64::MAX, |next| next - centres[level][0]);
        let is_roomy = spec.call.is_some() || (tree.nodes.widest(row, true)? + 0.8) * size < pitch;
        for (index, (&call, &x)) in row.iter().zip(&centres[level]).enumerate() {
            tree.add_node(call, Point::new(x - side / 2.0, top))?;
            tree.add_label(call, is_roomy, Point::new(x, foot), Anchor::Middle)?;
            let (from, own) = (Point::new(x, foot + 0.45 * size), 4 * index..4 * index + 4);
            match (below, &hanging) {
                (Some(below), _) => own.for_each(|at| {
                    let edge = [from, Point::new(below[at], from.y + drop)];
                    tree.add_edge(rows[level + 1][at], &edge);
                }),
                (None, Some(leaves)) => {
                    tree.hang(&leaves[own], from, x - slot / 2.0 + 0.5 * size)?
                }
                (None, None) => tree.add_ellipsis(call, from),
            }
        }
        headings.add_level(row[0], top + side / 2.0, (!is_roomy).then_some(foot));
        top = foot + 0.45 * size + drop;
    }
    if let Some(leaves) = &hanging {
        headings.add_level(leaves[0], top + 0.7 * size + 2.0 * tree.hanging_pitch(leaves[0]), None);
    }
    let Tree { mut fragment, edges: [edges, path], .. } = tree;
    headings.add_to(&mut fragment, size)?;
    let (look, hairline) = (&layout.resources.look, layout.hairline(size));
    fragment.shape(edges, Paint::stroke("edge", layout.stroke(look.ink, hairline)));
    fragment.shape(path, Paint::stroke("path", layout.stroke(look.accent, 3.0 * hairline)));
    fragment.focus = fragment.bounds;
    Ok(fragment.into())
}

impl Tree<'_> {
    fn add_node(&mut self, call: Call, corner: Point) -> Result<()> {
        self.fragment.place("node", self.nodes.board(call)?, self.layout.snap(corner));
        Ok(())
    }

    fn add_label(&mut self, call: Call, is_long: bool, at: Point, anchor: Anchor) -> Result<()> {
        let line = self.nodes.label(call, is_long)?;
        let text = self.layout.text("label", line, self.size, at, anchor);
        self.fragment.text(self.nodes.inked(call, text));
        Ok(())
    }

    /// Adds a line through `points`, which leads to `call`.
    fn add_edge(&mut self, call: Call, points: &[Point]) {
        let path = &mut self.edges[usize::from(self.nodes.is_open(call))];
        path.segments.push(Segment::Move(points[0]));
        path.segments.extend(points[1..].iter().map(|&point| Segment::Line(point)));
    }

    fn hanging_pitch(&self, leaf: Call) -> f64 {
        self.nodes.side(leaf).max(self.size) + 0.6 * self.size
    }

    /// Puts `leaves` one below another, on a line that runs from `start` to `left` and then down.
    fn hang(&mut self, leaves: &[Call], start: Point, left: f64) -> Result<()> {
        let turn = start + Point::new(0.0, 0.5 * self.size);
        let top = Point::new(left, turn.y);
        let (side, pitch) = (self.nodes.side(leaves[0]), self.hanging_pitch(leaves[0]));
        for (index, &leaf) in leaves.iter().enumerate() {
            let bend = top + Point::new(0.0, (index as f64 + 0.5) * pitch + 0.2 * self.size);
            let end = bend + Point::new(0.6 * self.size, 0.0);
            self.add_edge(leaf, &[start, turn, top, bend, end]);
            self.add_node(leaf, end - Point::new(0.0, side / 2.0))?;
            let at = end + Point::new(side + 0.4 * self.size, DIGIT_HEIGHT / 2.0 * self.size);
            self.add_label(leaf, true, at, Anchor::Start)?;
            if index == leaves.len() - 1 {
                self.add_ellipsis(leaf, end + Point::new(side / 2.0, side / 2.0 + 0.3 * self.size));
            }
        }
        Ok(())
    }

    /// Three dots below `top`, if `call` makes calls that are not shown.
    fn add_ellipsis(&mut self, call: Call, top: Point) {
        if call.order <= self.layout.resources.spec.base.order() {
            return;
        }
        let (look, mut dots) = (&self.layout.resources.look, Path::default());
        for index in 0..3 {
            let offset = Point::new(0.0, (0.15 + 0.36 * f64::from(index)) * self.size);
            dots.append(&Path::circle(top, 0.07 * self.size), offset);
        }
        self.fragment.make_room(dots.bounds().unwrap_or(self.fragment.bounds));
        self.fragment.shape(dots, Paint::fill("ellipsis", look.ink));
    }
}
