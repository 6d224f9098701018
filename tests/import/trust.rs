//! A right program is never blamed, and a wrong one never passes in silence, however they print.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tromino::Report;

use crate::properties::config;
use crate::styles::{Style, numbers, styles, tilings};

type Rows = Vec<Vec<u64>>;

#[derive(Debug, Clone)]
enum Printer {
    Table(Style),
    /// The character before that of tile 1, and what parts the cells. The hole is blank.
    Signs(u8, &'static str),
    /// What stands before a tile's cells, and round each.
    Cells(&'static str, [&'static str; 2]),
    /// A word for each missing corner, and whether it comes before the centre.
    Centres([&'static str; 4], bool),
    /// The width of a cell, and whether walls across are `_`.
    Walls(usize, bool),
}

fn printers() -> impl Strategy<Value = Printer> {
    let codes = select(
        &[["UL", "UR", "LL", "LR"], ["3", "1", "4", "2"], ["up", "east", "west", "down"]][..],
    );
    let brackets = select(&[["(", ")"], ["", " "], ["[", "],"]][..]);
    prop_oneof![
        styles().prop_map(Printer::Table),
        (select(&b" /@x\xa0"[..]), select(&["", " ", "  ", "\t"][..]))
            .prop_map(|it| Printer::Signs(it.0, it.1)),
        (select(&["", "tile at ", "- "][..]), brackets).prop_map(|it| Printer::Cells(it.0, it.1)),
        (codes, any::<bool>()).prop_map(|it| Printer::Centres(it.0, it.1)),
        (1..4_usize, any::<bool>()).prop_map(|it| Printer::Walls(it.0, it.1)),
    ]
}

fn surroundings() -> impl Strategy<Value = (&'static str, &'static str)> {
    let before =
        ["", "Result:\n", "Tromino\n=======\n", "Size? \nHole? \n", "start\nleft\nright\n\n"];
    (select(before.to_vec()), select(&["", "Done.\n", "\nTime: 0.01 s\n"][..]))
}

/// The cells of each tile, by its number.
fn tiles(rows: &Rows) -> Vec<Vec<(usize, usize)>> {
    let mut tiles = vec![Vec::new(); *rows.iter().flatten().max().unwrap() as usize + 1];
    for (row, numbers) in rows.iter().enumerate() {
        numbers
            .iter()
            .enumerate()
            .for_each(|(col, &number)| tiles[number as usize].push((row, col)));
    }
    tiles.split_off(1)
}

fn walls(rows: &Rows, width: usize, has_floors: bool) -> String {
    let at = |row: usize, col: usize| rows.get(row).and_then(|numbers| numbers.get(col));
    let line =
        |part: &dyn Fn(usize) -> String| (0..=rows[0].len()).map(part).collect::<String>() + "\n";
    let across = |row: usize, col: usize, sign: &str| {
        if at(row.wrapping_sub(1), col) == at(row, col) { " " } else { sign }.repeat(width)
    };
    let upright = |row: usize, col: usize| {
        if at(row, col.wrapping_sub(1)) == at(row, col) { " " } else { "|" }
    };
    let mut text =
        if has_floors { line(&|col| format!(" {}", across(0, col, "_"))) } else { String::new() };
    for row in 0..rows.len() {
        if has_floors {
            text += &line(&|col| format!("{}{}", upright(row, col), across(row + 1, col, "_")));
        } else {
            text += &line(&|col| format!("+{}", across(row, col, "-")));
            text += &line(&|col| format!("{}{}", upright(row, col), " ".repeat(width)));
        }
    }
    if has_floors {
        text
    } else {
        text + &line(&|col| format!("+{}", across(rows.len(), col, "-")))
    }
}

impl Printer {
    fn print(&self, rows: &Rows) -> Vec<u8> {
        match self {
            Self::Table(style) => style.print(rows).into(),
            Self::Signs(base, between) => {
                let sign =
                    |&number: &u64| vec![if number == 0 { b' ' } else { base + number as u8 }];
                let line = |row: &Vec<u64>| {
                    row.iter().map(sign).collect::<Vec<_>>().join(between.as_bytes())
                };
                rows.iter().flat_map(|row| [line(row), b"\n".into()].concat()).collect()
            }
            Self::Cells(lead, [open, close]) => {
                let cell = |(row, col): &(usize, usize)| format!("{open}{row},{col}{close} ");
                let line = |tile: &Vec<_>| {
                    format!("{lead}{}\n", tile.iter().map(cell).collect::<String>())
                };
                tiles(rows).iter().map(line).collect::<String>().into()
            }
            Self::Centres(codes, is_first) => {
                let line = |tile: &Vec<(usize, usize)>| {
                    let (row, col) = (tile[0].0, tile.iter().map(|cell| cell.1).min().unwrap());
                    let missing = (0..4).find(|at| !tile.contains(&(row + at / 2, col + at % 2)));
                    let (code, centre) =
                        (codes[missing.unwrap()], format!("({}, {})", row + 1, col + 1));
                    if *is_first {
                        format!("{code} {centre}\n")
                    } else {
                        format!("{centre} {code}\n")
                    }
                };
                tiles(rows).iter().map(line).collect::<String>().into()
            }
            Self::Walls(width, has_floors) => walls(rows, *width, *has_floors).into(),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 64, ..config() })]

    #[test]
    fn a_right_tiling_is_never_wrong(
        tiling in tilings(), printer in printers(), (before, after) in surroundings(),
    ) {
        let text = [before.as_bytes(), &printer.print(&numbers(&tiling)), after.as_bytes()].concat();
        let (report, shown) = (Report::from_text(&text), String::from_utf8_lossy(&text));
        // Too few centres do not show what their codes mean.
        if matches!(printer, Printer::Centres(..)) && tiling.tile_count() < 4 {
            prop_assert!(report.is_err() || report.unwrap().is_valid(), "{}", shown);
            return Ok(());
        }
        let read = report.and_then(Report::into_tiling).map(|it| it.tile_count());
        prop_assert_eq!(read.map_err(|error| error.to_string()), Ok(tiling.tile_count()), "{}", shown);
    }

    #[test]
    fn a_broken_cell_is_never_valid_without_a_note(
        tiling in tilings().prop_filter("one tile", |tiling| tiling.tile_count() > 1),
        printer in printers().prop_filter("shows no cells", |it| !matches!(it, Printer::Centres(..))),
        (before, after) in surroundings(),
        (tile, cell, other) in any::<(Index, Index, Index)>(),
    ) {
        let (mut rows, count) = (numbers(&tiling), tiling.tile_count());
        let (row, col) = tiles(&rows)[tile.index(count as usize)][cell.index(3)];
        rows[row][col] = (rows[row][col] + other.index(count as usize - 1) as u64) % count + 1;
        let text = [before.as_bytes(), &printer.print(&rows), after.as_bytes()].concat();
        let (report, shown) = (Report::from_text(&text), String::from_utf8_lossy(&text));
        // One broken cell leaves most tiles of a larger board whole, so that board must be judged.
        // In a list, it changes the length of two lines.
        let is_wrong = report.as_ref().is_ok_and(|report| !report.is_valid());
        prop_assert!(is_wrong || count < 8 || matches!(printer, Printer::Cells(..)), "{}", shown);
        if let Ok(report) = report {
            prop_assert!(!report.is_valid() || !report.notes().is_empty(), "{}", shown);
            // Only on the smallest boards can what is left be a right board of its own.
            prop_assert!(!report.is_valid() || count < 5, "{}", shown);
        }
    }
}
