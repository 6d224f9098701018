use palette::color_difference::Ciede2000;
use palette::{FromColor, Lab, LinSrgb, Oklch};

use super::theme_file::KEYS;
use super::{Age, Coloring, HoleMark, Look, Palette, Shades, Theme};
use crate::base::keyword::Keyword;
use crate::board::Rectangle;
use crate::graphics::color::Color;
use crate::piece::{PieceKind, Pieces, Turns};
use crate::style::ColorBy;
use crate::tiling::{Covering, TileGrid};
use crate::{Cell, ErrorKind};

/// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
const PROTANOPIA: [[f64; 3]; 3] = [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
];
const DEUTERANOPIA: [[f64; 3]; 3] = [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.011820, 0.042940, 0.968881],
];
const NORMAL: [[f64; 3]; 3] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];

fn seen(color: Color, eye: [[f64; 3]; 3]) -> Lab<palette::white_point::D65, f64> {
    let (red, green, blue) = color.srgb().into_linear::<f64>().into_components();
    let [red, green, blue] =
        eye.map(|row| (row[0] * red + row[1] * green + row[2] * blue).clamp(0.0, 1.0));
    Lab::from_color(LinSrgb::new(red, green, blue))
}

fn pairs(colors: &[Color]) -> Vec<(Color, Color)> {
    (0..colors.len()).flat_map(|a| (0..a).map(move |b| (colors[a], colors[b]))).collect()
}

fn look(name: &str) -> Look {
    Theme::named(name).unwrap().look().clone()
}

#[test]
fn default_fills_stay_apart_in_greyscale() {
    for theme in ["textbook", "print"] {
        for (a, b) in pairs(&look(theme).palette.distinct(3)) {
            assert!((seen(a, NORMAL).l - seen(b, NORMAL).l).abs() >= 12.0, "{theme}: {a:?} {b:?}");
        }
    }
}

#[test]
fn default_fills_stay_apart_for_colour_blind_readers() {
    for eye in [PROTANOPIA, DEUTERANOPIA] {
        let (red, green) = (Color::rgb(200, 80, 60), Color::rgb(110, 130, 50));
        assert!(seen(red, eye).difference(seen(green, eye)) < 15.0, "the simulation confuses them");
        for (a, b) in pairs(&look("textbook").palette.distinct(3)) {
            assert!(seen(a, eye).difference(seen(b, eye)) >= 15.0, "{a:?} {b:?}");
        }
    }
}

#[test]
fn labels_reach_wcag_contrast_in_every_theme_palette_and_mode() {
    let tiling = Covering::of_order(5, Cell::new(3, 9)).unwrap();
    for (name, _) in Theme::built_in() {
        let mut look = look(name);
        assert!(look.ink.contrast(look.paper()) >= 4.5, "{name}");
        let palettes = Palette::built_in().into_iter().map(|(_, palette)| palette);
        for palette in palettes.chain([look.palette.clone()]) {
            look.palette = palette;
            for &mode in ColorBy::VARIANTS {
                let shades = Shades::new(&look, Coloring::By(mode), &tiling).unwrap();
                for shade in (0..shades.count()).map(|index| shades.get(index)) {
                    assert!(shade.label.contrast(shade.fill) >= 4.5, "{name} {mode:?} {shade:?}");
                }
            }
        }
    }
}

#[test]
fn earlier_tiles_keep_their_hue() {
    let tiling = Covering::of_order(3, Cell::new(0, 0)).unwrap();
    let shades = Shades::new(&look("textbook"), Coloring::By(ColorBy::Neighbors), &tiling).unwrap();
    for (earlier, new) in shades.of_age(Age::Earlier).iter().zip(shades.of_age(Age::New)) {
        let [earlier, new] = [earlier, new].map(|shade| Oklch::from_color(shade.fill.oklab()));
        assert!((earlier.hue - new.hue).into_degrees().abs() < 4.0);
        assert!(earlier.chroma < new.chroma / 2.0);
    }
}

#[test]
fn short_palettes_are_extended_with_colours_that_differ() {
    for text in ["tomato", "white", "black", "red,blue", "#fff,#888", "#fbeec1,#a3c9e2,#e58467"] {
        let palette = Palette::parse(text).unwrap();
        let colors = palette.distinct(6);
        assert!(colors.starts_with(&palette.colors));
        for (a, b) in pairs(&colors) {
            assert!(seen(a, NORMAL).difference(seen(b, NORMAL)) > 2.0, "{text}: {a:?} {b:?}");
        }
    }
    assert!(Palette::parse("#fff,#888").unwrap().distinct(6).iter().all(|color| color.is_gray()));
}

#[test]
fn ramps_are_interpolated_in_oklab() {
    // Half-way in Oklab lightness is 0.125 in linear light; sRGB arithmetic would give 128.
    let ramp = Palette::parse("black, rgb(255, 255, 255)").unwrap().ramp(3);
    assert_eq!(ramp, [Color::BLACK, Color::rgb(99, 99, 99), Color::WHITE]);
}

#[test]
fn built_in_themes_set_every_key_and_read_back_the_same() {
    for (name, _) in Theme::built_in() {
        let source = Theme::source(name).unwrap();
        let table: toml::Table = source.parse().unwrap();
        for (key, _) in KEYS {
            let value = match key.split_once('.') {
                Some((section, key)) => table[section].get(key),
                None => table.get(key),
            };
            assert!(value.is_some(), "{name} lacks {key}");
            assert!(
                include_str!("../../docs/themes.md").contains(&format!("`{key}`")),
                "{key} is undocumented"
            );
        }
        assert_eq!(Theme::from_toml(&source).unwrap().look(), &look(name));
    }
}

#[test]
fn a_theme_changes_only_the_keys_that_it_names() {
    let theme = Theme::from_toml("extends = 'dark'\n[hole]\nsymbol = 'X'").unwrap();
    let expected = Look { hole_mark: HoleMark::Symbol, hole_symbol: "X".into(), ..look("dark") };
    assert_eq!(theme.look(), &expected);
    assert_eq!(Theme::from_toml("version = 1").unwrap().look(), &look("textbook"));
    assert_eq!(Theme::from_toml("\n").unwrap_err().message(), "the theme is empty");
}

#[test]
fn broken_themes_name_the_line_and_the_way_out() {
    for (source, line, words) in [
        ("\npallete = 'greys'", 2, "did you mean `palette`"),
        ("[tile]\n\noutline_width = 2", 3, "did you mean `tile.outline-width`"),
        ("[hole]\nbackground = 'red'", 2, "above the first"),
        ("inset = 0.1", 1, "under [tile]"),
        ("[tiles]\ninset = 0.1", 1, "did you mean `tile`"),
        ("tile = 3", 1, "is a table"),
        ("[tile]\ninset = 0.9", 2, "from 0 to 0.2"),
        ("[tile]\ninset = nan", 2, "from 0 to 0.2"),
        ("[tile]\ninset = '0.1'", 2, "no quotes"),
        ("ink = 'bleu'", 1, "unknown colour `bleu`"),
        ("ink = '#é1'", 1, "unknown colour"),
        ("ink = #000", 1, "quotes"),
        ("ink\u{a0}= 'red'", 1, "unusual space"),
        ("```toml\nink = 'red'\n```", 1, "fence"),
        ("extends = 'prnt'", 1, "did you mean `print`"),
        ("version = 2\nfuture = 1", 1, "upgrade"),
    ] {
        let error = Theme::from_toml(source).unwrap_err();
        assert_eq!((error.kind(), error.line()), (ErrorKind::InvalidTheme, Some(line)), "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn ink_stays_visible_on_another_background() {
    let mut look = look("textbook");
    look.set_background(Some(Color::BLACK));
    for color in [look.ink, look.hole_color, look.cut.color.unwrap()] {
        assert!(color.contrast(Color::BLACK) >= 4.5);
    }
}

#[test]
fn what_a_saved_theme_says_is_kept_to_the_letter() {
    let tiling = Covering::of_order(2, Cell::new(0, 0)).unwrap();
    let parsed = |source: &str| Theme::from_toml(source).unwrap().look().clone();
    let look = parsed("extends = 'dark'\ntile.recede = 1");
    let shades = Shades::new(&look, Coloring::By(ColorBy::Neighbors), &tiling).unwrap();
    assert!(shades.of_age(Age::Earlier).iter().all(|shade| shade.fill == look.paper()));

    let saved = parsed(include_str!("../../tests/fixtures/theme-v1.toml"));
    assert_eq!((saved.text_size, saved.least_contrast), (1.0, 1.0));
    let grid = |source: &str| parsed(source).grid.color.unwrap();
    let grey = Color::rgb(211, 211, 211);
    assert_eq!(grid("background = 'lightgray'\nboard.grid = 'lightgray'"), grey);
    assert!(grid("background = 'lightgray'").contrast(grey) >= 1.4);

    let own = parsed("palette = ['black', 'red', 'blue', 'green', 'white']");
    let shades = Shades::new(&own, Coloring::By(ColorBy::Quadrant), &tiling).unwrap();
    assert!(shades.of_age(Age::Plain).iter().map(|shade| shade.fill).eq(own.palette.colors));
}

/// A tiling with a tile of each of `pictures`, far apart, made for the pieces `list`.
fn scattered(pictures: &str, list: &str, turns: Turns) -> Covering {
    let (pieces, tiles) =
        (Pieces::parse(list, turns).unwrap(), Pieces::parse(pictures, Turns::None).unwrap());
    let mut forms = pieces.forms().clone();
    let place = |(piece, row): (&PieceKind, u32)| {
        forms.place(
            tiles.forms()[piece.forms[0]]
                .cells()
                .iter()
                .map(|cell| cell.moved(Cell::new(6 * row, 0))),
        )
    };
    let placements: Vec<_> = tiles.list().iter().zip(0..).map(place).collect();
    let shape = Rectangle::new(200, 6, None).unwrap().into();
    Covering::stored(shape, TileGrid::new(200, 6, forms, placements)).with_pieces(pieces)
}

/// The index of each tile's shade, and how many there are.
fn indices(rule: ColorBy, tiling: &Covering) -> (Vec<usize>, usize) {
    let shades = Shades::new(&look("textbook"), Coloring::By(rule), tiling).unwrap();
    let indices = tiling.tiles().map(|tile| shades.index(tiling, &tile, Age::Plain));
    (indices.collect(), shades.count() / 3)
}

#[test]
fn each_piece_has_one_colour_however_it_lies() {
    let of = |pictures, list, turns| indices(ColorBy::Piece, &scattered(pictures, list, turns));
    assert_eq!(of("##,#/#,##/#.,.#/##", "L,domino", Turns::All), (vec![1, 1, 0, 0], 2));
    assert_eq!(
        of("##", "L,domino", Turns::All),
        (vec![1], 2),
        "as in the other tilings of a sheet"
    );
    assert_eq!(of("L4,J4", "tetrominoes", Turns::All).0, [3, 3]);
    assert_eq!(of("L4,J4", "L4,J4", Turns::Rotations), (vec![0, 1], 2));
    assert_eq!(of("S4,##,Z4,#/#", "L", Turns::All), (vec![0, 1, 0, 1], 2), "typed tiles");
}

#[test]
fn an_orientation_has_one_number_in_every_tiling() {
    let of = |pictures, list| indices(ColorBy::Orientation, &scattered(pictures, list, Turns::All));
    assert_eq!(of("##,#/#", "domino").1, 2);
    assert_eq!(of("##,#/#", "L").1, 2);
    assert_eq!(of("pentominoes", "pentominoes").1, 63);
    assert_eq!(of("###,##/#.", "trominoes"), (vec![0, 5], 6));
    assert_eq!(of("##/#.", "L"), (vec![3], 4));
}

#[test]
fn twelve_pieces_differ_in_colour_in_grey_and_in_hatching() {
    let tiling = scattered("pentominoes", "pentominoes", Turns::All);
    for theme in ["textbook", "dark", "print", "hatch"] {
        let shades = Shades::new(&look(theme), Coloring::By(ColorBy::Piece), &tiling).unwrap();
        let shades = shades.of_age(Age::Plain);
        assert_eq!(shades.len(), 12);
        for (index, a) in shades.iter().enumerate() {
            for b in shades[..index].iter().filter(|b| b.hatch == a.hatch) {
                let (seen_a, seen_b) = (seen(a.fill, NORMAL), seen(b.fill, NORMAL));
                let apart = (seen_a.l - seen_b.l).abs().max(seen_a.difference(seen_b));
                assert!(apart >= 11.0, "{theme}: {a:?} {b:?}");
            }
        }
    }
}
