//! The other proof: nested big Ls round the hole, each made of four Ls of half the size.

use crate::base::error::Result;
use crate::board::{Cell, Corner};
use crate::figure::board::BoardPlan;
use crate::figure::descriptor::{Descriptor, Needs};
use crate::figure::layout::Layout;
use crate::figure::{Panel, Part};
use crate::graphics::geometry::Path;
use crate::piece::outline;
use crate::scene::{Item, Paint, Stroke};
use crate::spec::Group::{Colors, Holes, Numbers, Size};
use crate::spec::Key;
use crate::style::Coloring;
use crate::tiling::Call;

/// The big Ls and their four parts.
const DEFAULT_DEPTH: u32 = 2;

/// The line of each generation, in the units of a theme.
const WIDTHS: [f64; 4] = [4.0, 2.2, 1.4, 1.0];

pub(super) static FIGURE: Descriptor = Descriptor {
    needs: Needs::Recursion,
    max_depth: WIDTHS.len() as u32,
    ..Descriptor::drawn_by(
        draw,
        |resources, _, board| resources.words.phrase("about.rep-tile", &[&board]),
        |_, _, key| {
            key.is_in(&[Size, Holes, Colors, Numbers])
                || matches!(key, Key::From | Key::Board | Key::Axes | Key::Labels | Key::Depth)
        },
    )
};

/// An L of any size: a square, of side 2^order, without one quadrant.
type BigL = (Call, Corner);

fn draw(layout: &Layout<'_>, panel: &Panel, _: u64) -> Result<Part> {
    let (resources, recursion) = (layout.resources, panel.recursion());
    let look = &resources.look;
    let mut plan = BoardPlan::new(layout, &panel.tiling, panel.window).without_auto_labels();
    // A big L is one nest, so there the smallest Ls are told apart.
    let usual = if recursion.is_notched { plan.coloring } else { Coloring::Nest };
    plan.coloring = resources.spec.color_by.map_or(usual, Coloring::By);
    // Gaps round every tile would hide which Ls make up which, so lines alone divide them here.
    (plan.styles.inset, plan.styles.radius) = (0.0, 0.0);
    let fill = look.palette.colors.first().copied().unwrap_or(look.paper());
    let ink = look.outline.color.unwrap_or(look.label_on(fill));
    plan.styles.outline = plan.styles.outline.or(plan.styles.grid).map(|_| {
        let color = if look.is_line_art() { ink } else { ink.mix(fill, 0.45) };
        Stroke::solid(color, plan.styles.whole(plan.styles.scale.line(0.8)))
    });

    let around_hole = recursion.stack(Call { origin: recursion.hole, order: 0 });
    let mut generation: Vec<BigL> = around_hole
        .iter()
        .filter(|&&call| recursion.tiles_in(call) > 0)
        .map(|&call| (call, recursion.missing(call)))
        .collect();
    let mut lines = Vec::new();
    for &width in WIDTHS.iter().take(resources.spec.depth.unwrap_or(DEFAULT_DEPTH) as usize) {
        let (stroke, shift) = plan.bold(layout, ink, width);
        let mut path = Path::default();
        for &(Call { origin, order }, missing) in &generation {
            let cell = plan.styles.scale.cell;
            let corners = outline::corners(missing, cell * f64::from(1_u32 << (order - 1)), 0.0);
            let at = plan.styles.scale.corner(origin, panel.window) + shift;
            path.append(&Path::polygon(&corners), at);
        }
        lines.extend((!path.is_empty()).then(|| Item::Shape(path, Paint::stroke("big l", stroke))));
        generation = generation
            .into_iter()
            .filter(|(call, _)| call.order > 1)
            .flat_map(four_parts)
            .collect();
    }
    plan.overlay.extend(lines.into_iter().rev());
    Ok(plan.draw(layout)?.into())
}

/// One L in the middle, and one in each of the three quadrants, open towards it.
fn four_parts((call, missing): BigL) -> [BigL; 4] {
    let quarter = call.side() / 4;
    let origin = Cell::new(call.origin.row + quarter, call.origin.col + quarter);
    Corner::ALL.map(|corner| match corner == missing {
        true => (Call { origin, order: call.order - 1 }, missing),
        false => (call.quadrant(corner), corner.opposite()),
    })
}
