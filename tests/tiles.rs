//! The tiles and labels of a figure, held against the printed grid and the pixels.

mod common;

use common::picture::Picture;
use common::{Image, stdout_text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Each cell lies in exactly the polygon that `grid` names, and neighbours differ in colour.
fn check_polygons(board: &str) {
    let listing = stdout_text(&format!("grid {board} --hole-mark X"));
    let grid: Vec<Vec<&str>> =
        listing.lines().map(|row| row.split_whitespace().collect()).collect();
    let picture = Picture::draw(&format!("{board} --cell 10 --margin 0 --labels none"));
    for tile in &picture.tiles {
        assert_eq!((tile.corners.len(), tile.area()), (6, 300.0), "{board}: {tile:?}");
    }
    assert_eq!(picture.tiles.len(), grid.len() * grid[0].len() / 3);
    for (row, labels) in grid.iter().enumerate() {
        for (col, &label) in labels.iter().enumerate() {
            let (x, y) = (col as f64 * 10.0 + 5.0, row as f64 * 10.0 + 5.0);
            let over = picture.tiles.iter().filter(|tile| tile.contains(x, y));
            let over: Vec<&str> = over.map(|tile| tile.label.as_str()).collect();
            assert_eq!(over, if label == "X" { vec![] } else { vec![label] }, "{board}");
            let before = [
                row.checked_sub(1).map(|up| grid[up][col]),
                col.checked_sub(1).map(|left| labels[left]),
            ];
            for other in before
                .into_iter()
                .flatten()
                .filter(|&other| other != label && other != "X" && label != "X")
            {
                assert_ne!(picture.tile(label).fill, picture.tile(other).fill, "{board}");
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn polygons_cover_a_recursive_board(order in 0..=4_u32, row: u32, col: u32, first in 0..3) {
        let side = 1 << order;
        check_polygons(&format!("-k {order} --hole {},{} --first-tile {first}", row % side, col % side));
    }

    #[test]
    fn polygons_cover_a_rectangle(rows in 4..14, cols in 4..14, seed in 0..99) {
        match rows * cols % 3 {
            0 => check_polygons(&format!("--size {rows}x{cols}")),
            1 => check_polygons(&format!("--size {rows}x{cols} --hole random --seed {seed}")),
            _ => check_polygons(&format!("--size {rows}x{}", cols * 3)),
        }
    }
}

#[test]
fn every_colouring_works_with_every_palette() {
    for palette in ["textbook", "greys", "okabe-ito", "tol-bright", "tomato", "red,blue"] {
        for (mode, count) in
            [("neighbors", 3), ("level", 3), ("orientation", 4), ("number", 21), ("quadrant", 5)]
        {
            let picture = Picture::draw(&format!("--palette {palette} --color-by {mode}"));
            let fills: std::collections::HashSet<_> =
                picture.tiles.iter().map(|tile| &tile.fill).collect();
            assert_eq!(fills.len(), count, "{palette} by {mode}");
        }
    }
}

#[test]
fn labels_are_centred_and_no_line_crosses_them() {
    for theme in ["textbook", "hatch", "slides"] {
        for first in ["1", "980", "123456789"] {
            let args = format!("-k 2 --theme {theme} --first-tile {first} --cell 120 --margin 10");
            let [bare, labelled] =
                ["none", "cell"].map(|labels| Image::draw(&format!("{args} --labels {labels}")));
            for cell in 1..16 {
                let (left, top) = (10 + cell % 4 * 120, 10 + cell / 4 * 120);
                let pixels = || (0..120).flat_map(|y| (0..120).map(move |x| (x, y)));
                let dark =
                    |image: &Image, (x, y): (usize, usize)| image.at(left + x, top + y)[1] < 70;
                let ink: Vec<_> =
                    pixels().filter(|&at| dark(&labelled, at) && !dark(&bare, at)).collect();
                let span = |part: fn(&(usize, usize)) -> usize| {
                    (ink.iter().map(part).min().unwrap(), ink.iter().map(part).max().unwrap())
                };
                let ((x0, x1), (y0, y1)) = (span(|at| at.0), span(|at| at.1));
                assert!(
                    (x0 + x1).abs_diff(120) <= 4 && (y0 + y1).abs_diff(120) <= 4,
                    "{args}: {cell}"
                );
                // A ring just outside the ink is plain fill.
                let fill = labelled.at(left + x0 - 4, top + 60);
                for y in y0..=y1 {
                    for x in [x0 - 4, x1 + 4] {
                        assert_eq!(labelled.at(left + x, top + y), fill, "{args}: {cell}");
                    }
                }
            }
        }
    }
}

#[test]
fn auto_labels_show_while_they_are_legible() {
    assert_eq!(Picture::draw("-k 3").texts.len(), 21);
    assert_eq!(Picture::draw("-k 3 --labels cell").texts.len(), 63);
    assert_eq!(Picture::draw("-k 3 --cell 12").texts.len(), 0);
    assert_eq!(Picture::draw("-k 3 --cell 12 --labels tile").texts.len(), 21);
}

#[test]
fn axes_follow_the_naming_and_the_window() {
    let axes = |args: &str| Picture::draw(&format!("--labels none --axes {args}")).texts.join(" ");
    assert_eq!(axes("-k 1"), "0 1 0 1");
    assert_eq!(axes("--size 2x3 --index-from 1"), "1 2 3 1 2");
    assert_eq!(axes("-k 5 --window 20,7,2x3"), "7 8 9 20 21");
    assert_eq!(axes("-k 5 --window 20,7,2x3 --origin bottom-left"), "20 21 22 7 8");
}

#[test]
fn outlines_thin_as_cells_shrink() {
    let width = |cell: &str| -> f64 {
        let svg = stdout_text(&format!("draw --cell {cell}"));
        let document = roxmltree::Document::parse(&svg).unwrap();
        let tile = document.descendants().find(|node| node.has_attribute("data-tile")).unwrap();
        tile.ancestors()
            .find_map(|node| node.attribute("stroke-width"))
            .unwrap_or("1")
            .parse()
            .unwrap()
    };
    assert!(["30mm", "10mm", "3mm", "1mm"].map(width).is_sorted_by(|a, b| a > b));
}

#[test]
fn a_version_1_theme_still_opens() {
    let picture = Picture::draw("--theme tests/fixtures/theme-v1.toml --cell 40 --labels none");
    assert_eq!(picture.tile("1").fill, "#778899");
    assert_eq!(picture.tile("1").area(), 72.0 * 72.0 - 40.0 * 40.0);
    assert_eq!(picture.texts, ["*"]);
}

#[test]
fn svg_snapshots() {
    insta::assert_snapshot!("order_1", stdout_text("draw -k 1 --hole 0,1"));
    insta::assert_snapshot!(
        "level_1_slides",
        stdout_text("draw -k 2 --level 1 --theme slides --labels none")
    );
    insta::assert_snapshot!(
        "transparent_window",
        stdout_text("draw --window 3,3,2x2 --background none --labels none")
    );
}
