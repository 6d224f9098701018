//! Why a board has no tiling, after Chu and Johnsonbaugh, and Ash and Golomb.

use crate::base::error::Error;
use crate::base::message::{Message, list};
use crate::board::{Cell, Naming, Rectangle, Window};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Obstacle {
    /// A side of 1.
    Thin,
    /// The cells to cover are no multiple of three.
    Area,
    /// 3 × odd, with no hole.
    OddStrip,
    /// The hole parts a strip of width 2 into wrong sizes; `before` cells lie on one side of it.
    PartedStrip { before: u64 },
    /// 5 × 5, with the hole on none of the nine cells that each need a tile.
    NineCells,
    /// A side of 5, where the tile on the cell `between` the hole and the edge cuts off a corner.
    CutCorner { between: Cell },
}

impl Obstacle {
    pub fn of(board: Rectangle) -> Option<Self> {
        let (short, long) = (board.rows().min(board.cols()), board.rows().max(board.cols()));
        let to_cover = board.window().area() - u64::from(board.hole().is_some());
        if short == 1 && to_cover > 0 && long > 1 {
            return Some(Self::Thin);
        }
        if !to_cover.is_multiple_of(3) {
            return Some(Self::Area);
        }
        let Some(hole) = board.hole() else {
            return (short == 3 && long % 2 == 1).then_some(Self::OddStrip);
        };
        let lying = board.rows() == short;
        let (across, along) = if lying { (hole.row, hole.col) } else { (hole.col, hole.row) };
        match (short, long) {
            (2, _) if along % 3 == 2 => Some(Self::PartedStrip { before: 2 * u64::from(along) }),
            (5, 5) if across % 2 == 1 || along % 2 == 1 => Some(Self::NineCells),
            (5, _) if across == 2 && (along == 1 || along == long - 2) => {
                let end = if along == 1 { 0 } else { long - 1 };
                let between = if lying { Cell::new(2, end) } else { Cell::new(end, 2) };
                Some(Self::CutCorner { between })
            }
            _ => None,
        }
    }

    pub fn explain(self, board: Rectangle, naming: Naming) -> Error {
        let (rows, cols) = (board.rows(), board.cols());
        let (reason, way_out) = (self.reason(board, naming), way_out(board, naming));
        let (hole, board) = (board.hole(), msg!("the {rows} × {cols} board", rows, cols));
        let board = match hole.map(|hole| naming.name(hole, rows)) {
            None => msg!("{board} with no hole", board),
            _ if matches!(self, Self::Thin | Self::Area) => msg!("{board} with one hole", board),
            Some(cell) => msg!("{board} with the hole at {cell}", board, cell),
        };
        error!(NoTiling, "{board} has no tiling: {reason}", board, reason;
            hint: "{way_out}; to see the reason, draw the board with {--figure=why}", way_out)
    }

    fn reason(self, board: Rectangle, naming: Naming) -> Message {
        let area = board.window().area();
        match self {
            Self::Thin => msg!("an L needs two rows and two columns"),
            Self::Area => {
                let less_hole = board.hole().map(|_| format!("{area} − 1 = {}", area - 1));
                let area = less_hole.unwrap_or(area.to_string());
                msg!("each tile covers 3 cells, and {area} is not a multiple of 3", area)
            }
            Self::OddStrip => msg!(
                "the end of a strip of width 3 can only be covered by two tiles that make a \
                 3 × 2 block, so the strip is used up 2 at a time, and its length {length} is odd",
                length = area / 3
            ),
            Self::PartedStrip { before } => msg!(
                "the hole leaves {before} cells on one side and {after} on the other, and \
                 whichever side takes the cell beside the hole, neither is a multiple of 3",
                before,
                after = area - 2 - before
            ),
            Self::NineCells => msg!(
                "no L covers two of the nine cells whose coordinates are both {first} or {last}, \
                 and there are only eight tiles, so the hole must be one of the nine",
                first = list([naming.col(0), naming.col(2)]),
                last = naming.col(4)
            ),
            Self::CutCorner { between } => msg!(
                "either L that can cover {cell}, between the hole and the edge, cuts off a corner \
                 of the board, which no tile can then cover",
                cell = naming.name(between, board.rows())
            ),
        }
    }
}

fn way_out(board: Rectangle, naming: Naming) -> Message {
    let (rows, cols) = (board.rows(), board.cols());
    let wanted = board.hole().unwrap_or(naming.nearest_cell(board.window()));
    if let Some(cell) = nearest_hole(rows, cols, wanted).map(|hole| naming.name(hole, rows)) {
        return match board.hole() {
            Some(_) => msg!("the nearest hole that works is {cell}: use {--hole={cell}}", cell),
            None => msg!("this board needs a hole: use {--hole={cell}}", cell),
        };
    }
    let never = msg!("this size has no tiling with one hole or with none");
    match nearest_size(rows, cols) {
        _ if works(rows, cols, None) => msg!("this board is tiled whole: use {--hole=none}"),
        Some((rows, cols)) => {
            msg!("{never}; {--size={rows}x{cols}} with no hole has one", never, rows, cols)
        }
        None => never,
    }
}

pub(super) fn works(rows: u32, cols: u32, hole: Option<Cell>) -> bool {
    Rectangle::new(rows, cols, hole).is_ok_and(|board| Obstacle::of(board).is_none())
}

/// If any hole works, one that touches `wanted` does.
fn nearest_hole(rows: u32, cols: u32, wanted: Cell) -> Option<Cell> {
    let (row, col) = (wanted.row.saturating_sub(1), wanted.col.saturating_sub(1));
    (Window { row, col, rows: 3, cols: 3 })
        .cells()
        .filter(|&cell| works(rows, cols, Some(cell)))
        .min_by_key(|cell| cell.row.abs_diff(wanted.row) + cell.col.abs_diff(wanted.col))
}

fn nearest_size(rows: u32, cols: u32) -> Option<(u32, u32)> {
    (rows - 1..=rows + 2)
        .flat_map(|rows| (cols - 1..=cols + 2).map(move |cols| (rows, cols)))
        .filter(|&(rows, cols)| works(rows, cols, None))
        .min_by_key(|size| size.0.abs_diff(rows) + size.1.abs_diff(cols))
}
