use super::ListingFormat::{Csv, Json, Text};
use super::*;
use crate::base::error::ErrorKind;
use crate::board::{Cell, Naming, Rectangle};
use crate::tiling::{LabelList, Numbering, TileGrid};

fn solved(order: u32, first: u64) -> Covering {
    let board = Rectangle::of_order(order, Cell::new(0, order.min(1))).unwrap();
    crate::solve::classic(board, Numbering { first, ..Numbering::default() }, Naming::default())
        .unwrap()
}

/// The 4 × 4 tiling, with its tiles labelled in reading order.
fn labelled(names: [&str; 5]) -> Covering {
    let tiling = solved(2, 1);
    let mut labels = LabelList::default();
    names.iter().for_each(|name| labels.push(name));
    let grid = TileGrid::of_ells(4, 4, tiling.tiles().map(|tile| tile.placement.ell().unwrap()));
    Covering::imported(tiling.shape().clone(), grid, labels)
}

fn part(tiling: &Covering, window: Window, format: ListingFormat, mark: Option<&str>) -> String {
    let mut out = Vec::new();
    write(tiling, window, format, mark, None, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn whole(tiling: &Covering, format: ListingFormat) -> String {
    part(tiling, tiling.shape().window(), format, None)
}

#[test]
fn prints_each_format() {
    let tiling = solved(2, 1);
    assert_eq!(whole(&tiling, Text), "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n");
    assert_eq!(whole(&tiling, Csv), "2,0,3,3\n2,2,1,3\n4,1,1,5\n4,4,5,5\n");
    assert_eq!(
        whole(&solved(1, 1), Json),
        "{\"version\":1,\"rows\":2,\"cols\":2,\"holes\":[[0,1]],\"grid\":[\n[1,0],\n[1,1]\n]}\n"
    );
    assert_eq!(whole(&solved(0, 1), Text), "0\n");
}

#[test]
fn the_default_hole_mark_is_no_label() {
    assert_eq!(whole(&solved(1, 0), Text), " 0 -1\n 0  0\n");
    assert!(whole(&labelled(["0", "-1", "c", "d", "e"]), Csv).starts_with("0,-2,-1,-1\n"));
    let tiling = solved(1, 0);
    assert_eq!(part(&tiling, tiling.shape().window(), Text, Some("0")), "0 0\n0 0\n");
}

#[test]
fn a_window_has_its_own_size_and_holes() {
    let window = Window { row: 0, col: 1, rows: 2, cols: 3 };
    let json: serde_json::Value = part(&solved(2, 1), window, Json, Some("X")).parse().unwrap();
    let expected = serde_json::json!({
        "version": 1, "rows": 2, "cols": 3, "window": [0, 1], "holes": [[0, 0]],
        "grid": [["X", 3, 3], [2, 1, 3]],
    });
    assert_eq!(json, expected);
    assert_eq!(part(&solved(31, 1), window, Text, None), " 0 32 32\n31 30 32\n");
}

#[test]
fn bands_join_up_in_tall_and_in_wide_listings() {
    let tiling = solved(31, 1);
    for (rows, cols) in [(401, 203), (2, 30_001)] {
        let window = Window { row: (1 << 31) - rows, col: (1 << 31) - cols, rows, cols };
        let numbers: Vec<u64> =
            window.cells().map(|cell| tiling.tile_at(cell).unwrap().number).collect();
        let expected: Vec<&[u64]> = numbers.chunks(cols as usize).collect();
        for (format, separator) in [(Text, ' '), (Csv, ',')] {
            let read = |line: &str| -> Vec<u64> {
                line.split(separator).map(|field| field.parse().unwrap()).collect()
            };
            let printed: Vec<_> = part(&tiling, window, format, None).lines().map(read).collect();
            assert!(printed == expected);
        }
        let json: serde_json::Value = part(&tiling, window, Json, None).parse().unwrap();
        assert!(json["grid"] == serde_json::json!(expected));
    }
}

#[test]
fn labels_are_never_commands() {
    let names = ["=A1+1", "a \"b\",c", "\u{1b}[2J\u{9b}", "-2.5", "007"];
    let tiling = labelled(names);
    let csv = whole(&tiling, Csv);
    assert!(csv.starts_with("'=A1+1,0,\"a \"\"b\"\",c\","), "{csv}");
    assert!(csv.ends_with("\n-2.5,-2.5,007,007\n"), "{csv}");
    let json: serde_json::Value = whole(&tiling, Json).parse().unwrap();
    assert_eq!(json["grid"][2], serde_json::json!([names[3], names[2], names[2], names[4]]));
    for format in [Text, Csv, Json] {
        assert!(!whole(&tiling, format).contains(['\u{1b}', '\u{9b}']));
    }
}

#[test]
fn wide_characters_keep_the_columns_straight() {
    let text = whole(&labelled(["红", "b", "c", "d", "e"]), Text);
    assert!(text.starts_with("红  0  b  b\n红 红  c  b\n"), "{text}");
}

#[test]
fn refuses_a_huge_listing_before_writing() {
    let (tiling, mut out) = (solved(15, 1), Vec::new());
    let error = write(&tiling, tiling.shape().window(), Text, None, None, &mut out).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert!(error.hint().unwrap().contains("--window") && out.is_empty());
}
