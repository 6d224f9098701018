//! Prints tilings as other programs might.

use proptest::prelude::*;
use proptest::sample::select;
use tromino::{Board, Cell, Tiling};

pub fn shapes(tiling: &Tiling) -> Vec<[Cell; 3]> {
    tiling.tiles().map(|tile| tile.cells()).collect()
}

/// The tile numbers, with 0 for the hole.
pub fn numbers(tiling: &Tiling) -> Vec<Vec<u64>> {
    let board = tiling.board();
    let number = |row, col| tiling.tile_at(Cell::new(row, col)).map_or(0, |tile| tile.number());
    (0..board.rows()).map(|row| (0..board.cols()).map(|col| number(row, col)).collect()).collect()
}

/// Boards of side 2^k, and other rectangles with a hole or none.
pub fn tilings() -> impl Strategy<Value = Tiling> {
    let sizes = prop_oneof![
        (1..5).prop_map(|order| (1_u32 << order, 1_u32 << order)),
        (2..11_u32, 2..11_u32)
    ];
    (sizes, any::<(u32, u32)>()).prop_filter_map("no tiling", |((rows, cols), (row, col))| {
        let hole = (rows * cols % 3 == 1).then(|| Cell::new(row % rows, col % cols));
        Tiling::solve(Board::rectangle(rows, cols, hole).ok()?).ok()
    })
}

/// What comes before the rows, before a row, between cells, after a row, between rows, and last.
type Layout = [&'static str; 6];

const LAYOUTS: &[Layout] = &[
    ["", "", " ", "", "\n", "\n"],
    ["", "\t", "\t", "", "\r\n", "\r\n"],
    ["", "", ",", "", "\r", ""],
    ["", "", ";", ";", "\n", "\n"],
    ["", "// ", "  ", " ", "\n\n", "\n"],
    ["", "# ", " ", "", "\n", "\n"],
    ["", "| ", " | ", " |", "\n+---+---+\n", "\n"],
    ["[", "[", ", ", "]", ", ", "]\n"],
    ["[", "[", " ", "]", "\n ", "]\n"],
    ["{\n", "  {\n    ", ",\n    ", "\n  }", ",\n", "\n};\n"],
    ["\\begin{matrix}\n", "", " & ", " \\\\", "\n", "\n\\end{matrix}\n"],
];

#[derive(Debug, Clone)]
pub struct Style {
    layout: Layout,
    dress: usize,
    hole: &'static str,
    title: &'static str,
    trailer: &'static str,
}

pub fn styles() -> impl Strategy<Value = Style> {
    let holes = select(&["0", "-1", "X", "*", "None", "999"][..]);
    let titles = select(
        &["", "Result:\n", "Enter the size: 8\n\n", "棋盘覆盖\n", "Test 1 of 3 passed\n"][..],
    );
    let trailers =
        select(&["", "Done in 0.02 s\n", "\nPress any key to continue . . .", "=====\n"][..]);
    (select(LAYOUTS), 0..8_usize, holes, titles, trailers).prop_map(
        |(layout, dress, hole, title, trailer)| Style { layout, dress, hole, title, trailer },
    )
}

impl Style {
    pub fn print(&self, rows: &[Vec<u64>]) -> String {
        let [open, before, between, after, between_rows, close] = self.layout;
        let cell = |&number: &u64| match self.dress {
            _ if number == 0 => self.hole.to_owned(),
            0 => format!("{number:4}"),
            1 => format!("{number:03}"),
            2 => format!("{number}.0"),
            3 => format!("\"{number}\""),
            4 => format!("T{number}"),
            5 => format!("\x1b[3{}m{number}\x1b[0m", number % 8),
            6 => format!(
                "tile{}",
                char::from(b'a' + (number % 26) as u8).to_string().repeat(1 + number as usize / 26)
            ),
            _ => number.to_string(),
        };
        let row = |row: &Vec<u64>| {
            format!("{before}{}{after}", row.iter().map(cell).collect::<Vec<_>>().join(between))
        };
        let rows = rows.iter().map(row).collect::<Vec<_>>().join(between_rows);
        format!("{}{open}{rows}{close}\n{}", self.title, self.trailer)
    }
}
