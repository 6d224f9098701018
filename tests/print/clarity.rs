//! Figures must not fade or mislead: what differs in meaning differs on the page.

use std::collections::BTreeSet;

use crate::common::Image;
use crate::common::picture::Picture;
use crate::drawn::{Drawn, Line};

/// The relative luminance of WCAG 2.
fn luminance(color: &str) -> f64 {
    let linear = |at: usize| {
        let value = f64::from(u8::from_str_radix(&color[at..at + 2], 16).unwrap()) / 255.0;
        if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
    };
    0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5)
}

fn contrast(a: &str, b: &str) -> f64 {
    let [a, b] = [a, b].map(|color| luminance(color) + 0.05);
    a.max(b) / a.min(b)
}

/// CIE L*, from 0 to 100.
fn lightness(color: &str) -> f64 {
    116.0 * luminance(color).cbrt() - 16.0
}

/// The lightnesses of the tiles' fills, from dark to light.
fn tones(args: &str) -> Vec<f64> {
    let fills: BTreeSet<String> = Picture::draw(args).tiles.into_iter().map(|it| it.fill).collect();
    let mut tones: Vec<f64> = fills.iter().map(|fill| lightness(fill)).collect();
    tones.sort_by(f64::total_cmp);
    tones
}

fn least_step(tones: &[f64]) -> f64 {
    tones.windows(2).map(|pair| pair[1] - pair[0]).fold(f64::MAX, f64::min)
}

#[test]
fn a_laid_tile_is_never_taken_for_the_paper() {
    for (theme, paper, least) in [
        ("print", "#ffffff", 1.19),
        ("textbook", "#ffffff", 1.15),
        ("slides", "#ffffff", 1.15),
        ("dark", "#181a20", 3.0),
    ] {
        for series in ["--each tile --sheet", "--each tile --sheet --highlight none"] {
            for tile in Picture::draw(&format!("-k 2 --hole 0,1 {series} --theme {theme}")).tiles {
                assert!(contrast(&tile.fill, paper) >= least, "{theme} {series}: {tile:?}");
            }
        }
    }
    assert!(least_step(&tones("-k 2 --each tile --sheet --highlight none --theme print")) >= 9.0);
}

#[test]
fn in_grey_a_series_has_one_tone_for_new_tiles_and_one_for_earlier_ones() {
    let [new, earlier] = tones("--each level --sheet --theme print")[..] else { panic!() };
    assert!(new >= 70.0 && earlier - new >= 14.0 && earlier <= 93.5, "{new} {earlier}");
}

#[test]
fn a_number_stays_in_its_cell_through_a_series() {
    let drawn = Drawn::of("-k 2 --hole 0,1 --each tile --sheet --theme print");
    let ones = drawn.texts.iter().filter(|text| text.words == "1");
    assert_eq!(ones.map(|text| text.place).collect::<Vec<_>>(), [drawn.text("1").place; 5]);
}

#[test]
fn the_call_cuts_no_tile() {
    let image =
        Image::draw("-k 2 --hole 0,1 --each tile --step 5 --theme print --margin 0 --labels none");
    // The edges of the last call run through tile 1, along x = 80 and y = 80.
    let is_clear = |&along: &usize| {
        (76..84).all(|across| image.at(across, along)[0] > 200 && image.at(along, across)[0] > 200)
    };
    assert!((88..112).filter(is_clear).count() >= 15, "only dots may lie on it");
}

#[test]
fn the_cuts_of_each_level_have_a_line_of_their_own() {
    for size in ["", "--width 100mm"] {
        let drawn = Drawn::of(&format!("-k 5 --level 4 --theme print {size}"));
        let cuts = drawn.lines.iter().filter(|line| line.dashes.is_some());
        let style = |line: &Line| (line.width.to_bits(), line.dashes.clone(), line.color.clone());
        assert_eq!(cuts.map(style).collect::<BTreeSet<_>>().len(), 4, "{size}");
    }
}

#[test]
fn a_projector_shows_the_edge_of_the_board_and_the_formulas() {
    let usual = Drawn::of("--figure induction").type_sizes()[0];
    for (theme, paper) in [("slides", "#ffffff"), ("dark", "#181a20")] {
        let drawn = Drawn::of(&format!("--figure induction --theme {theme}"));
        assert!(drawn.type_sizes()[0] >= 1.3 * usual, "{theme}");
        let drawn = Drawn::of(&format!("--figure board --theme {theme}"));
        let edge = drawn.lines.iter().find(|line| line.path.ends_with('z')).unwrap();
        assert!(contrast(&edge.color, paper) >= 4.5 && edge.width >= 2.0 * drawn.line_widths()[0]);
    }
}

#[test]
fn colours_that_mean_something_stay_apart_in_grey() {
    for theme in ["textbook", "print", "outline"] {
        for (rule, count) in [("orientation", 4), ("quadrant", 5)] {
            let tones = tones(&format!("--color-by {rule} --theme {theme}"));
            assert!(tones.len() == count && least_step(&tones) >= 11.0, "{theme} {rule} {tones:?}");
        }
    }
}

#[test]
fn the_centre_tile_is_the_boldest_and_every_number_reads_well() {
    for (theme, paper) in [("print", "#ffffff"), ("textbook", "#ffffff"), ("dark", "#181a20")] {
        let args = format!("--color-by quadrant --theme {theme}");
        let (picture, drawn) = (Picture::draw(&args), Drawn::of(&args));
        for tile in &picture.tiles {
            assert!(contrast(&tile.fill, paper) <= contrast(&picture.tile("1").fill, paper));
            let least = if theme == "print" { 7.0 } else { 4.5 };
            assert!(contrast(&drawn.text(&tile.label).color, &tile.fill) >= least, "{tile:?}");
        }
    }
}

#[test]
fn a_tree_says_what_its_numbers_are() {
    let picture = Picture::draw("--figure tree");
    assert!(["tile 1", "tile 17", "tile", "21"].iter().all(|text| picture.has_text(text)));
    let left = |tile: &crate::common::picture::Polygon| {
        tile.corners.iter().map(|corner| corner.0).fold(f64::MAX, f64::min)
    };
    let leaves: Vec<f64> = picture.tiles[5..].iter().map(left).collect();
    assert!(leaves.len() == 16 && least_step(&leaves) >= 1.4 * 40.0, "{leaves:?}");
}

#[test]
fn the_grid_shows_on_any_background() {
    for (theme, least) in [("textbook", 1.4), ("print", 2.0), ("slides", 1.55), ("dark", 1.9)] {
        for paper in ["#d3d3d3", "#b4b4b4", "#454a57", "#ffffff", "#000000"] {
            let drawn = Drawn::of(&format!(
                "--figure worksheet --step 0 --theme {theme} --background {paper}"
            ));
            assert!(
                drawn.lines[..2].iter().all(|grid| contrast(&grid.color, paper) >= least),
                "{theme} {paper}"
            );
        }
    }
}
