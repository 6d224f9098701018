//! The public [`BoardArea`].

use super::Solution;
use crate::board::Cell;
use crate::graphics::geometry::Point;
use crate::scene::Scene;

/// Where a board lies in a picture, for programs that let users point at its cells.
/// Lengths are in CSS pixels, from the top left of the picture.
///
/// ```
/// let spec = tromino::Spec::from_toml("cell = 10\nmargin = 4\nwindow = '2,3,4x5'")?;
/// let [area] = &spec.draw()?.boards(tromino::Format::Svg)?[..] else { panic!() };
/// assert_eq!((area.corner(), area.cell_side()), ((4.0, 4.0), 10.0));
/// assert_eq!((area.first_cell(), area.size()), (tromino::Cell::new(2, 3), (4, 5)));
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct BoardArea {
    solution: Solution,
    corner: Point,
    cell: f64,
}

impl BoardArea {
    pub(super) fn all_in(scene: &Scene) -> Vec<Self> {
        let mut areas = Vec::new();
        scene.for_each_board(&mut |covering, window, corner, cell| {
            areas.push(Self {
                solution: Solution { covering: covering.clone(), window },
                corner,
                cell,
            });
        });
        areas
    }

    /// The x and y of the top-left corner of [`Self::first_cell`].
    pub fn corner(&self) -> (f64, f64) {
        (self.corner.x, self.corner.y)
    }

    /// The side of a cell.
    pub fn cell_side(&self) -> f64 {
        self.cell
    }

    /// The top-left cell of the part of the board that is drawn.
    pub fn first_cell(&self) -> Cell {
        Cell::new(self.solution.window.row, self.solution.window.col)
    }

    /// The rows and columns of the part that is drawn.
    pub fn size(&self) -> (u32, u32) {
        (self.solution.window.rows, self.solution.window.cols)
    }

    /// The whole board and its pieces, including any that the picture does not show yet.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }
}
