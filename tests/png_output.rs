//! PNG files: their size, their colours, their bytes, and windows that join up.

mod common;

use std::collections::HashSet;

use common::{Image, failure, stdout, tromino};
use png::{BitDepth, ColorType};

const BARE: &str = "--margin 0 --labels none";
/// How far anti-aliasing may differ with the place of a slanting line in the picture.
const SHADING: u8 = 32;

fn png(args: &str) -> Vec<u8> {
    stdout(&format!("draw {args} --format png -o -"))
}

fn info(args: &str) -> png::Info<'static> {
    png::Decoder::new(std::io::Cursor::new(png(args))).read_info().unwrap().info().clone()
}

#[test]
fn the_size_follows_length_and_dpi_and_is_stated() {
    let cases = [
        ("--cell 16 --margin 0", 128, 3780),
        ("--cell 16 --margin 0 --dpi 192", 256, 7559),
        ("--width 80mm --dpi 300", 945, 11811),
    ];
    for (args, side, per_metre) in cases {
        let info = info(&format!("-k 3 {args}"));
        assert_eq!((info.width, info.height), (side, side), "{args}");
        let density = info.pixel_dims.unwrap();
        assert_eq!((density.xppu, density.yppu), (per_metre, per_metre));
        assert_eq!(density.unit, png::Unit::Meter);
    }
}

#[test]
fn whole_pixel_cells_are_crisp_and_indexed() {
    for order in [2, 6] {
        let args = format!("-k {order} --hole 0,1 --cell 8 {BARE}");
        assert_eq!(Image::draw(&args).pixels.iter().collect::<HashSet<_>>().len(), 4);
        let info = info(&args);
        assert_eq!((info.color_type, info.bit_depth), (ColorType::Indexed, BitDepth::Two));
    }
}

#[test]
fn at_any_size_lines_are_equally_wide_and_within_half_a_pixel_of_their_place() {
    // The smallest board is drawn shape by shape, and the others from stamps.
    for (order, width, dpi) in
        [(3, 60.0, 300.0), (5, 50.0, 150.0), (6, 33.3, 600.0), (6, 80.0, 96.0)]
    {
        let args = format!("-k {order} --hole 0,0 --width {width}mm --dpi {dpi} {BARE}");
        let (image, exact, cells) = (Image::draw(&args), width / 25.4 * dpi, 1 << order);
        assert_eq!([image.width, image.height], [f64::round(exact) as usize; 2], "{args}");
        assert_eq!(image.pixels.iter().collect::<HashSet<_>>().len(), 4, "{args}");
        let pitch = exact / f64::from(cells);
        for transposed in [false, true] {
            let middle = (6.5 * pitch) as usize;
            let at =
                |along| if transposed { image.at(middle, along) } else { image.at(along, middle) };
            let dark: Vec<usize> = (0..image.width).filter(|&along| at(along)[0] < 64).collect();
            let lines: Vec<&[usize]> = dark.chunk_by(|a, b| a + 1 == *b).collect();
            let (frames, inner) = ([lines[0], lines[lines.len() - 1]], &lines[1..lines.len() - 1]);
            assert_eq!(frames[0].len(), frames[1].len(), "{args}");
            assert!(inner.len() >= cells as usize / 2, "{args}");
            for line in inner {
                let centre = line[0] as f64 + line.len() as f64 / 2.0;
                let off = (centre - (centre / pitch).round() * pitch).abs();
                assert!(off <= 0.501 && line.len() == inner[0].len(), "{args}: {line:?}");
            }
        }
    }
}

#[test]
fn the_background_is_opaque_unless_it_is_turned_off() {
    for args in ["-k 2", "-k 5 --cell 8", "-k 4 --color-by number --cell 20.5"] {
        assert!(Image::draw(args).pixels.iter().all(|pixel| pixel[3] == 255), "{args}");
        let clear = Image::draw(&format!("{args} --background none"));
        assert_eq!(clear.at(0, 0)[3], 0, "{args}");
        assert_eq!(clear.at(clear.width / 2, clear.height / 2)[3], 255, "{args}");
    }
}

#[test]
fn translucent_fills_keep_their_colour() {
    let args =
        format!("-k 5 --cell 8 {BARE} --background none --palette #ff000080,#00ff0080,#0000ff80");
    let image = Image::draw(&args);
    for fill in [[255, 0, 0, 128], [0, 255, 0, 128], [0, 0, 255, 128]] {
        assert!(image.pixels.iter().filter(|&&pixel| pixel == fill).count() > 10_000, "{fill:?}");
    }
}

#[test]
fn bytes_do_not_depend_on_the_threads() {
    for args in [
        "-k 8 --cell 8 --axes",
        "-k 5 --cell 13.3",
        "-k 8 --cell 2.7",
        "-k 8 --cell 0.4",
        "-k 5 --cell 48 --color-by number",
    ] {
        assert!(png(&format!("{args} --jobs 1")) == png(&format!("{args} --jobs 5")), "{args}");
    }
}

#[test]
fn windows_side_by_side_join_up() {
    let boards = [
        ("-k 5 --hole 20,9 --cell 8 --labels none", 8, (0, 0), false),
        ("-k 5 --hole 20,9 --cell 9 --labels none --theme hatch", 9, (0, 0), false),
        ("-k 5 --hole 20,9 --cell 7 --labels none --level 3", 7, (0, 0), false),
        ("-k 5 --hole 20,9 --cell 24 --labels tile --theme slides", 24, (0, 0), false),
        ("-k 31 --cell 6 --labels none", 6, (1_073_741_811, 2_147_483_616_u32), true),
    ];
    for (board, cell, (top, left), part) in boards {
        let draw = |window: &str| Image::draw(&format!("{board} --margin 0 {window}"));
        let whole =
            draw(&if part { format!("--window {top},{left},32x32") } else { String::new() });
        for (row, col, rows, cols) in [(0, 0, 13, 21), (0, 21, 13, 11), (13, 0, 19, 32)] {
            let window = draw(&format!("--window {},{},{rows}x{cols}", top + row, left + col));
            assert_eq!((window.width, window.height), (cols * cell, rows * cell));
            for (at, pixel) in window.pixels.iter().enumerate() {
                let (x, y) = (at % window.width, at / window.width);
                let wanted = whole.at(col as usize * cell + x, row as usize * cell + y);
                let close =
                    (0..4).all(|channel| pixel[channel].abs_diff(wanted[channel]) <= SHADING);
                assert!(close, "{board}, window {row},{col}: {pixel:?}, not {wanted:?} at {x},{y}");
            }
        }
    }
}

#[test]
fn too_much_is_refused_with_a_way_out() {
    let folder = tempfile::tempdir().unwrap();
    for (args, remedy) in [
        ("-k 14 --cell 8", "65536 pixels across"),
        ("-k 12 --cell 8 --labels cell", "--labels none"),
        ("-k 31 --cell 1", "--window"),
    ] {
        let mut command = tromino(folder.path(), &format!("draw {args} --margin 0 -o a.png"));
        let message = failure(&mut command, 2);
        assert!(message.contains(remedy), "{message}");
    }
    assert!(!folder.path().join("a.png").exists());
}
