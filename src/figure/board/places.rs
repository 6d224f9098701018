//! Where the boards of a finished picture lie.

use std::any::Any;

use super::layer::BoardLayer;
use crate::board::Window;
use crate::figure::marks::Breaks;
use crate::graphics::geometry::Point;
use crate::scene::{Item, Scene};
use crate::tiling::Covering;

/// Takes a board, the window on it, the top-left corner of that window, and the side of a cell.
type Visitor<'a> = dyn FnMut(&Covering, Window, Point, f64) + 'a;

impl Scene {
    pub(crate) fn for_each_board(&self, visit: &mut Visitor<'_>) {
        search(&self.items, Point::ZERO, visit);
    }
}

fn search(items: &[Item], corner: Point, visit: &mut Visitor<'_>) {
    for item in items {
        if let Item::Group(group, inner) = item {
            search(inner, corner + group.offset, visit);
            if group.name == Breaks::PART {
                // Each of the other parts shows the same board.
                return;
            }
        } else if let Item::Layer(layer) = item
            && let Some(board) =
                (layer.core().unwrap_or(&**layer) as &dyn Any).downcast_ref::<BoardLayer>()
        {
            visit(&board.tiling, board.window, corner, board.styles.scale.cell);
        }
    }
}
