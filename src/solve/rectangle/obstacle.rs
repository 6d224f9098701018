//! Why a board has no tiling, after Chu and Johnsonbaugh, and Ash and Golomb.

use crate::base::error::{Error, ErrorKind};
use crate::board::{Cell, Naming, Origin, Rectangle, Window};
use crate::solve::refusal::SEE_WHY;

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
        let hole = match board.hole() {
            Some(_) if matches!(self, Self::Thin | Self::Area) => "one hole".to_owned(),
            Some(hole) => format!("the hole at {}", naming.name(hole, rows)),
            None => "no hole".to_owned(),
        };
        let reason = self.reason(board, naming);
        let message = format!("the {rows} × {cols} board with {hole} has no tiling: {reason}");
        let hint = format!("{}; {SEE_WHY}", way_out(board, naming));
        Error::new(ErrorKind::NoTiling, message).with_hint(hint)
    }

    fn reason(self, board: Rectangle, naming: Naming) -> String {
        let area = board.window().area();
        match self {
            Self::Thin => "an L needs two rows and two columns".to_owned(),
            Self::Area if board.hole().is_some() => format!(
                "each tile covers 3 cells, and {area} − 1 = {} is not a multiple of 3",
                area - 1
            ),
            Self::Area => format!("each tile covers 3 cells, and {area} is not a multiple of 3"),
            Self::OddStrip => format!(
                "the end of a strip of width 3 can only be covered by two tiles that make a \
                 3 × 2 block, so the strip is used up 2 at a time, and its length {} is odd",
                area / 3
            ),
            Self::PartedStrip { before } => format!(
                "the hole leaves {before} cells on one side and {} on the other, and whichever \
                 side takes the cell beside the hole, neither is a multiple of 3",
                area - 2 - before
            ),
            Self::NineCells => {
                let [first, middle, last] = [0, 2, 4].map(|line| naming.col(line));
                format!(
                    "no L covers two of the nine cells whose coordinates are both {first}, \
                     {middle} or {last}, and there are only eight tiles, so the hole must be one \
                     of the nine"
                )
            }
            Self::CutCorner { between } => format!(
                "either L that can cover {}, between the hole and the edge, cuts off a corner \
                 of the board, which no tile can then cover",
                naming.name(between, board.rows())
            ),
        }
    }
}

fn way_out(board: Rectangle, naming: Naming) -> String {
    let (rows, cols) = (board.rows(), board.cols());
    let first_row = if naming.origin == Origin::TopLeft { 0 } else { rows - 1 };
    let wanted = board.hole().unwrap_or(Cell::new(first_row, 0));
    if let Some(hole) = nearest_hole(rows, cols, wanted) {
        let name = naming.name(hole, rows);
        return match board.hole() {
            Some(_) => format!("the nearest hole that works is {name}: use --hole {name}"),
            None => format!("this board needs a hole: use --hole {name}"),
        };
    }
    if works(rows, cols, None) {
        return "this board is tiled whole: use --hole none".to_owned();
    }
    let advice = match nearest_size(rows, cols) {
        Some((rows, cols)) => format!("; --size {rows}x{cols} with no hole has one"),
        None => String::new(),
    };
    format!("this size has no tiling with one hole or with none{advice}")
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
