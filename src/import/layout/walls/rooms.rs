//! Turns the rooms of a drawing into tiles, holes and what lies outside the board.

use super::drawing::Drawing;
use super::strokes::{DOT, Ink, LABEL, MARK, TEXT};
use crate::import::grid::Grid;
use crate::import::label::Label;

/// Cells that no wall parts.
#[derive(Default)]
struct Room {
    size: u32,
    is_outside: bool,
    /// The ink that all its cells have, and that any has.
    in_all: Ink,
    in_any: Ink,
}

pub(super) struct Rooms {
    /// Rooms are numbered from 1. Holes are blank, and cells off the board absent.
    pub grid: Grid,
    /// The row of a wall that has the outside on both sides, so that the outer wall has a gap.
    pub loose_wall: Option<usize>,
    /// Whether most cells have a label, so that this is a table with rules rather than a drawing.
    pub is_labelled: bool,
}

pub(super) fn of(drawing: &Drawing) -> Rooms {
    let (rows, cols) = (drawing.rows(), drawing.cols());
    let (mut owners, mut rooms) = (vec![u32::MAX; rows * cols], Vec::new());
    let (mut stack, mut labelled) = (Vec::new(), 0);
    for start in 0..owners.len() {
        if owners[start] != u32::MAX {
            continue;
        }
        let mut room = Room { in_all: Ink::MAX, ..Room::default() };
        owners[start] = rooms.len() as u32;
        stack.push((start / cols, start % cols));
        while let Some((row, col)) = stack.pop() {
            let ink = drawing.content(row, col);
            (room.size, room.in_all, room.in_any) =
                (room.size + 1, room.in_all & ink, room.in_any | ink);
            labelled += usize::from(ink & LABEL != 0);
            let ways = [
                (drawing.has_wall_above(row, col), row.wrapping_sub(1), col),
                (drawing.has_wall_above(row + 1, col), row + 1, col),
                (drawing.has_wall_left(row, col), row, col.wrapping_sub(1)),
                (drawing.has_wall_left(row, col + 1), row, col + 1),
            ];
            for (_, row, col) in ways.into_iter().filter(|way| !way.0) {
                if row >= rows || col >= cols {
                    room.is_outside = true;
                } else if owners[row * cols + col] == u32::MAX {
                    owners[row * cols + col] = rooms.len() as u32;
                    stack.push((row, col));
                }
            }
        }
        rooms.push(room);
    }
    let is_bare = |row: usize, col: usize| {
        row >= rows || col >= cols || {
            rooms[owners[row * cols + col] as usize].is_outside
                && drawing.content(row, col) & MARK == 0
        }
    };
    let has_loose_wall = |&row: &usize| {
        (0..=cols).filter(|&col| is_bare(row, col)).any(|col| {
            col < cols && is_bare(row.wrapping_sub(1), col) && drawing.has_wall_above(row, col)
                || row < rows
                    && is_bare(row, col.wrapping_sub(1))
                    && drawing.has_wall_left(row, col)
        })
    };
    let loose_wall = (0..=rows).find(has_loose_wall).or(drawing.overhang().map(|_| rows));
    let labels = labels(&rooms);
    let grid = Grid { cols, labels: owners.iter().map(|&room| labels[room as usize]).collect() };
    Rooms { grid, loose_wall, is_labelled: labelled * 2 > rows * cols }
}

fn labels(rooms: &[Room]) -> Vec<Label> {
    let closed = || rooms.iter().filter(|room| !room.is_outside);
    // Some drawings put a dot in every empty cell. Otherwise dots stand for no cell.
    let has_plain_rooms = closed().any(|room| room.in_any & (DOT | TEXT) == 0);
    let has_named_tiles = closed().any(|room| room.size > 1 && room.in_any & LABEL != 0);
    let mut count = 0;
    let label = |room: &Room| match room.size {
        1 if room.in_any & MARK != 0 => Label::BLANK,
        _ if room.is_outside || room.in_all & DOT != 0 && has_plain_rooms => Label::ABSENT,
        1 if room.in_any & LABEL != 0 && !has_named_tiles => Label::BLANK,
        // Holes side by side may share a wall, but three shaded cells are more likely a tile.
        2 | 4.. if room.in_all & MARK != 0 => Label::BLANK,
        _ => {
            count += 1;
            Label::of_number(count)
        }
    };
    rooms.iter().map(label).collect()
}
