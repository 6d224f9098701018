//! Seeded round trips, damage and noise.

use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tromino::{Board, Cell, Report, Tiling};

use crate::styles::{numbers, shapes, styles, tilings};

pub fn config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(3);
    ProptestConfig { rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn read(text: &str) -> Result<Tiling, TestCaseError> {
    let tiling = Report::from_text(text).and_then(Report::into_tiling);
    tiling.map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))
}

fn passes(text: &str) -> bool {
    Report::from_text(text).is_ok_and(|report| report.is_valid())
}

pub fn fixtures() -> Vec<Vec<u8>> {
    let files = fs::read_dir(crate::fixtures::folder().join("printed")).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

/// Whatever is accepted must cover its board.
fn survives(bytes: &[u8]) {
    if let Ok(tiling) = Report::from_text(bytes).and_then(Report::into_tiling) {
        let board = tiling.board();
        let cells = u64::from(board.rows() * board.cols()) - u64::from(board.hole().is_some());
        assert_eq!(3 * tiling.tile_count(), cells);
    }
}

const SCRAPS: &[&str] = &[
    "0",
    "1",
    "1",
    "2",
    "-1",
    "999999999",
    " ",
    " ",
    "\n",
    "\n",
    "\r",
    "\t",
    ",",
    ";",
    "|",
    "&",
    "[",
    "]",
    "(",
    ")",
    "{",
    "}",
    "\"",
    "'",
    ":",
    "=",
    "#",
    "//",
    "\\\\",
    "\\begin{",
    "\x1b[41m",
    "\x1b",
    "é",
    "🟥",
    "│",
    "AA",
    "...",
    "<br>",
    "Columns ",
    "<table>",
    "<tr>",
    "<td>",
    "</td>",
    "&#",
    " / ",
    "rgb(",
];

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_style_reads_back(tiling in tilings(), style in styles()) {
        let text = style.print(&numbers(&tiling));
        let found = read(&text)?;
        prop_assert_eq!(found.board(), tiling.board(), "{}", text);
        prop_assert_eq!(shapes(&found), shapes(&tiling));
        prop_assert_eq!(found.is_recursive(), tiling.is_recursive());
    }

    #[test]
    fn touching_columns_read_back(tiling in tilings(), padding in 0..3) {
        let width = tiling.tile_count().to_string().len();
        let cell = |number: &u64| match padding {
            0 => format!("{number:>width$}"),
            1 => format!("{number:<width$}"),
            _ => format!("{number:0width$}"),
        };
        let line = |row: &Vec<u64>| row.iter().map(cell).collect::<String>() + "\n";
        let text: String = numbers(&tiling).iter().map(line).collect();
        prop_assert_eq!(shapes(&read(&text)?), shapes(&tiling), "{}", text);
    }

    #[test]
    fn a_wrong_board_keeps_its_size(
        (row, col) in (0..4_u32, 0..4_u32),
        labels in Just(vec![1, 2, 3, 4, 5]).prop_shuffle(),
    ) {
        let tiling = Tiling::solve(Board::new(2, Cell::new(row, col)).unwrap()).unwrap();
        let label = |number: u64| number.checked_sub(1).map_or(0, |at| labels[at as usize]);
        let right: Vec<u64> = numbers(&tiling).concat().into_iter().map(label).collect();
        // A slip in an outer row can make it count up like a heading.
        for (at, slip) in [0, 1, 2, 3, 12, 13, 14, 15].into_iter().zip((0..7).cycle().skip(labels[0] as usize)) {
            let mut cells = right.clone();
            cells[at] = slip;
            let rows: Vec<&[u64]> = cells.chunks(4).collect();
            let faults = |report: Report| format!("{:?}", report.faults());
            let read = Report::from_text(format!("{rows:?}")).map(faults).ok();
            prop_assert_eq!(read, Report::from_rows(rows.clone()).map(faults).ok(), "{:?}", rows);
        }
    }

    #[test]
    fn a_tile_list_reads_back(
        tiling in tilings().prop_filter("too short", |tiling| tiling.tile_count() > 4),
        codes in Just(vec![1, 2, 3, 4]).prop_shuffle(),
        base in 0..2_u32,
    ) {
        let line = |tile: tromino::Tile| {
            let missing = tile.orientation() as usize;
            let corner = tile.cells()[[2, 1, 1, 0][missing]];
            format!("{} {} {}\n", corner.row + base, corner.col + base, codes[missing])
        };
        let text: String = tiling.tiles().map(line).collect();
        prop_assert_eq!(shapes(&read(&text)?), shapes(&tiling), "{}", text);
    }

    #[test]
    fn a_changed_cell_never_passes(
        tiling in tilings(), style in styles(), (tile, cell, label) in any::<(Index, Index, Index)>(),
    ) {
        let (mut rows, tiles) = (numbers(&tiling), shapes(&tiling));
        let cell = tiles[tile.index(tiles.len())][cell.index(3)];
        let number = &mut rows[cell.row as usize][cell.col as usize];
        let labels = tiling.tile_count() + 2;
        *number = (*number + 1 + label.index(labels as usize - 1) as u64) % labels;
        let text = style.print(&rows);
        // The top of a 3 × 2 board can be the echoed input of a 2 × 2 one.
        prop_assert!(!passes(&text) || (rows.len(), rows[0].len()) == (3, 2), "{}", text);
        prop_assert!(!Report::from_rows(&rows).is_ok_and(|report| report.is_valid()));
    }

    #[test]
    fn a_row_that_lost_cells_never_passes(
        tiling in tilings(), style in styles(), (row, kept) in any::<(Index, Index)>(),
    ) {
        let mut rows = numbers(&tiling);
        let row = row.get_mut(&mut rows);
        let lost = row.split_off(1 + kept.index(row.len() - 1));
        // A hole may be printed as nothing, and two cells with one above them are a board and its order.
        if lost == [0] || tiling.board().cols() == 2 {
            return Ok(());
        }
        let text = style.print(&rows);
        prop_assert!(!passes(&text), "{}", text);
    }

    #[test]
    fn noise_is_survived(bytes in vec(any::<u8>(), 0..200), scraps in vec(select(SCRAPS), 0..60)) {
        survives(&bytes);
        survives(scraps.concat().as_bytes());
    }

    #[test]
    fn mutated_printouts_are_survived(
        mut bytes in select(fixtures()),
        edits in vec((any::<Index>(), 0..6_usize, select(SCRAPS)), 1..8),
    ) {
        for (at, removed, scrap) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + removed), scrap.bytes());
            survives(&bytes);
        }
    }
}

#[test]
fn overflowing_columns_read_back() {
    for (order, width, hole) in [(5, 2, (0, 0)), (5, 2, (19, 30)), (6, 3, (63, 7))] {
        let tiling = Tiling::solve(Board::new(order, Cell::new(hole.0, hole.1)).unwrap()).unwrap();
        let line = |row: &Vec<u64>| {
            row.iter().map(|number| format!("{number:width$}")).collect::<String>() + "\n"
        };
        let text: String = numbers(&tiling).iter().map(line).collect();
        assert_eq!(shapes(&read(&text).unwrap()), shapes(&tiling));
        assert!(!passes(&text.replacen("300", "301", 1)));
    }
}

#[test]
fn a_broken_row_of_words_is_not_taken_for_prose() {
    let top = "# red red\n# red blue\n# blue blue\n";
    assert!(passes(top) && passes(&format!("The tiles are:\n{top}All done\n")));
    for rest in ["# 0 green\n# pink green\n", "# 0 green\n# 0 green\n"] {
        assert!(!passes(&format!("{top}{rest}")), "{rest}");
    }
    assert!(!passes("# red red tan\n# red\n# blue pink pink\n# blue blue pink\n"));
}
