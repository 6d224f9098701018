//! Cells that a board leaves out and wholly encloses.

use super::BoardLayer;
use crate::board::{Cell, Shape, Window};
use crate::figure::layout::Layout;
use crate::scene::{Group, Item};
use crate::style::{Age, Shade};

/// A tile with less contrast than this looks like the paper.
const BLANK_CONTRAST: f64 = 1.05;

/// On a larger picture a gap is too small to be taken for anything.
const MAX_SEARCHED_CELLS: u64 = 256 * 256;

/// Among tiles as blank as the paper, a small gap in the board would pass for one of them. So its
/// cells get the sign of a hole, which no tile covers either.
pub(super) fn signs(layout: &Layout<'_>, layer: &BoardLayer) -> Vec<Item> {
    let (look, forms) = (&layout.resources.look, layer.tiling.forms());
    let is_blank =
        |shade: &Shade| shade.fill.over(look.paper()).contrast(look.paper()) < BLANK_CONTRAST;
    let has_blank_tiles = layer.hollow || layer.shades.of_age(Age::Plain).iter().any(is_blank);
    let has_tiles =
        layer.progress.laid > 0 || layout.is_game || layout.resources.spec.each.is_some();
    if !has_blank_tiles || !has_tiles || layer.hole_mark.is_empty() {
        return Vec::new();
    }
    let largest = forms.iter().map(|(_, form)| form.cells().len()).max().unwrap_or(0);
    let sign = |cell| {
        let group = Group { name: "gap", offset: layer.corner(cell), ..Group::default() };
        Item::Group(group, layer.hole_mark.clone())
    };
    small(layer.tiling.shape(), layer.window, largest).into_iter().map(sign).collect()
}

/// The cells in `window` of each gap in `shape` that has up to `most` cells.
fn small(shape: &Shape, window: Window, most: usize) -> Vec<Cell> {
    if shape.is_rectangle() || shape.is_big_l() || window.area() > MAX_SEARCHED_CELLS {
        return Vec::new();
    }
    let is_enclosed = |&start: &Cell| {
        let (mut gap, mut visited) = (vec![start], 0);
        while let Some(&cell) = gap.get(visited) {
            if gap.len() > most || !shape.window().contains(cell) {
                return false;
            }
            let is_new = |next: &Cell| !shape.contains(*next) && !gap.contains(next);
            gap.extend(Vec::from_iter(cell.neighbors().into_iter().filter(is_new)));
            visited += 1;
        }
        true
    };
    window.cells().filter(|&cell| !shape.contains(cell)).filter(is_enclosed).collect()
}
