use std::ops::Range;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::export::tests::printout;
use crate::graphics::Format;
use crate::graphics::color::Color;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::graphics::units::Unit;
use crate::scene::{
    Anchor, Canvas, Cost, Detail, Group, Item, Lattice, Layer, Paint, Stroke, Text, View,
};
use crate::spec::Spec;
use crate::text::Fonts;

const ALWAYS: Threshold = Threshold { points: 0, uses: 1 };
/// Blending a finished glyph rounds twice where resvg rounds once.
const ROUNDING: u8 = 3;
/// resvg flattens a stroked curve in single precision, so where it lies in a block can move a few
/// of its pixels by a quarter.
const CURVE_ROUNDING: u8 = 68;

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig {
        cases,
        max_shrink_iters: 0,
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The pixels of a file, premultiplied, by the `png` crate's decoder.
fn decoded(file: &[u8]) -> Vec<pixels::Pixel> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.ignore_checksums(false);
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    reader.finish().unwrap();
    let color = |&[red, green, blue, alpha]: &[u8; 4]| Some(Color { red, green, blue, alpha });
    bytes.as_chunks().0.iter().map(color).map(pixels::premultiplied).collect()
}

/// Holds the file of the tuned path to the pixels of the general one.
fn assert_paths_agree(scene: &Scene, dpi: f64) {
    assert_paths_agree_but_for(400, scene, dpi);
}

/// The same, where up to one pixel in `rarity` may be shaded otherwise.
fn assert_paths_agree_but_for(rarity: usize, scene: &Scene, dpi: f64) {
    let stamped = Stamped::new(scene, dpi, ALWAYS).unwrap().expect("stamps should serve");
    let mut file = Vec::new();
    stamped.write(&mut file).unwrap();
    let (tuned, general) = (decoded(&file), Bands::new(scene, dpi).all_pixels().unwrap());
    assert!(tuned == stamped.all_pixels().unwrap(), "the file differs from the pixels");
    file.clear();
    Bands::new(scene, dpi).write(&mut file).unwrap();
    assert!(general == decoded(&file), "the general path's file differs from its pixels");
    assert_eq!(tuned.len(), general.len());
    let width = size(scene, dpi).0 as usize;
    let mut shaded = 0;
    for (at, (a, b)) in tuned.iter().zip(&general).enumerate().filter(|(_, (a, b))| a != b) {
        let apart = (0..4).map(|channel| a[channel].abs_diff(b[channel])).max().unwrap();
        assert!(apart <= CURVE_ROUNDING, "{a:?} is not {b:?} at {}, {}", at % width, at / width);
        shaded += usize::from(apart > ROUNDING);
    }
    assert!(shaded * rarity <= tuned.len(), "{shaded} of {} pixels differ", tuned.len());
}

/// A square of one of several colours on each point.
struct Squares {
    pitch: f64,
    side: u32,
    colors: u32,
}

impl Squares {
    fn shade(&self, row: u32, col: u32) -> u32 {
        (row * self.side + col) % self.colors
    }
}

impl Layer for Squares {
    fn draw(&self, canvas: &mut dyn Canvas, view: View) {
        for (row, col) in (0..self.side.pow(2)).map(|at| (at / self.side, at % self.side)) {
            let centre = Point::new(col.into(), row.into()) * self.pitch;
            let square = Rect::around(centre, self.pitch - 2.0, self.pitch - 2.0);
            let [red, green, ..] = (self.shade(row, col) * 37).to_le_bytes();
            if square.meets(view.area) {
                canvas.shape(&Path::rect(square), &Paint::fill("", Color::rgb(red, green, 9)), &[]);
            }
        }
    }

    fn bounds(&self) -> Rect {
        let length = f64::from(self.side - 1) * self.pitch;
        Rect::new(Point::ZERO, length, length).grown(self.pitch / 2.0)
    }

    fn cost(&self, _detail: Detail) -> Cost {
        Cost { shapes: self.side.pow(2).into(), ..Cost::default() }
    }

    fn lattice(&self) -> Option<&dyn Lattice> {
        Some(self)
    }
}

impl Lattice for Squares {
    fn origin(&self) -> Point {
        Point::ZERO
    }

    fn pitch(&self) -> f64 {
        self.pitch
    }

    fn points(&self) -> (u32, u32) {
        (self.side, self.side)
    }

    fn keys(&self, rows: Range<u32>, cols: Range<u32>, visit: &mut dyn FnMut(u32, &[u128])) {
        for row in rows {
            visit(row, &cols.clone().map(|col| self.shade(row, col).into()).collect::<Vec<_>>());
        }
    }
}

fn squares(pitch: f64, colors: u32, group: Group) -> Item {
    Item::Group(group, vec![Item::Layer(Arc::new(Squares { pitch, side: 18, colors }))])
}

fn scene(background: Option<Color>, items: Vec<Item>) -> Scene {
    let (title, description) = (String::new(), String::new());
    Scene {
        game: None,
        landmarks: Vec::new(),
        width: 91.0,
        height: 77.0,
        baseline: 77.0,
        unit: Unit::Pixel,
        background,
        title,
        description,
        items,
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn any_lattice_and_overlay_give_the_same_pixels(
        pitch in 3..10_u32,
        colors in prop::sample::select(vec![1, 3, 4, 15, 16, 200, 300]),
        (x, y) in (-12..40_i32, -12..40_i32),
        (clipped, opaque, overlaid) in any::<(bool, bool, bool)>(),
    ) {
        let offset = Point::new(x.into(), y.into());
        let clip = clipped.then(|| Rect::new(Point::new(3.0, 5.0), 41.0, 30.0));
        let mut items = vec![squares(pitch.into(), colors, Group { offset, clip, ..Group::default() })];
        let color = Color { alpha: 200, ..Color::rgb(10, 90, 160) };
        let line = Arc::new(Fonts::new(None).unwrap().number(2048));
        let origin = Point::new(9.3, 30.6);
        let text = Text { role: "", line, origin, anchor: Anchor::Start, size: 20.0, color };
        let frame = Path::rect(Rect::new(Point::new(12.5, 24.0), 50.0, 40.0));
        let overlay = vec![Item::Shape(frame, Paint::stroke("", Stroke::solid(color, 2.0))), Item::Text(text)];
        items.extend(overlaid.then(|| Item::Group(Group { clip, ..Group::default() }, overlay)));
        assert_paths_agree(&scene(opaque.then_some(Color::WHITE), items), 96.0);
    }
}

fn figure(options: &str, spec: Spec) -> Scene {
    crate::export::tests::figure(options, spec, Format::Png)
}

fn one_of(choices: &'static [&'static str]) -> impl Strategy<Value = &'static str> {
    prop::sample::select(choices)
}

/// Options that suit any board, and the dpi among them.
fn look() -> impl Strategy<Value = (String, f64)> {
    let theme = one_of(&["textbook", "print", "hatch", "outline", "slides", "dark"]);
    let paper = one_of(&["", "", "background=none", "background=#20406080"]);
    let fills =
        one_of(&["", "", "color-by=number", "color-by=orientation", "palette=#f008,#0f08,#00f8"]);
    let text = one_of(&["labels=none", "labels=tile", "labels=cell axes=true", "caption=$2^k$"]);
    let margin = one_of(&["", "margin=0", "margin=2.6"]);
    let size = (2..20_u32, prop::sample::select(&[96.0, 96.0, 144.0, 300.0][..]));
    (theme, paper, fills, text, margin, size).prop_map(
        |(theme, paper, fills, text, margin, (pixels, dpi))| {
            let cell = f64::from(pixels) * PIXELS_PER_INCH / dpi;
            (format!("theme={theme} {paper} {fills} {text} {margin} cell={cell} dpi={dpi}"), dpi)
        },
    )
}

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn recursive_boards_give_the_same_pixels(
        (look, dpi) in look(),
        (row, col) in (0..16_u32, 0..16_u32),
        stage in one_of(&[
            "", "color-by=level", "color-by=quadrant", "level=0", "level=2", "each=level step=3",
            "each=quadrant step=3", "each=tile step=2", "each=tile step=30", "figure=board",
        ]),
        window in one_of(&["", "", "window=0,0,9x7", "window=3,5,13x8"]),
    ) {
        let options = format!("order=4 hole={row},{col} {look} {stage} {window}");
        assert_paths_agree(&figure(&options, Spec::new()), dpi);
    }

    #[test]
    fn other_boards_and_figures_give_the_same_pixels(
        (look, dpi) in look(),
        board in one_of(&[
            "size=7x10 hole=3,4", "size=9x12", "size=11 hole=5,5 each=tile step=17",
            "size=10 figure=blocks", "order=3 figure=rep-tile", "order=3 each=level sheet=true",
            "order=31 window=1073741820,77,11x9", "board=L:4", "board=aztec:5 pieces=domino",
            "size=8x12 pieces=T4", "size=7x8 hole=1,1_5,6",
        ]),
    ) {
        assert_paths_agree(&figure(&format!("{board} {look}"), Spec::new()), dpi);
    }

    #[test]
    fn imported_grids_give_the_same_pixels(
        (look, dpi) in look(),
        grid in one_of(&["a a b b\na c c b\nd c . e\nd d e e", "1 1 2 2\n1 3 3 2\n4 3 5 5\n4 4 5 5"]),
    ) {
        assert_paths_agree(&figure(&look, printout(grid)), dpi);
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn shades_and_inner_grids_give_the_same_pixels(
        (look, dpi) in look(),
        marks in one_of(&[
            "shade=checker", "shade=diagonal:3 window=3,5,9x8", "shade=quadrant:tl", "gridlines=all",
            "shade=dots:2 figure=board", "focus=quadrant:br box=1,1,3x4",
        ]),
    ) {
        // Over a pattern, every tile is a stroked curve.
        let scene = figure(&format!("order=4 hole=5,9 {marks} {look}"), Spec::new());
        assert_paths_agree_but_for(20, &scene, dpi);
    }

    /// Slanting lines, dashes and dots are left out, since a stamp moves them in halves.
    #[test]
    fn snapped_stamps_give_the_pixels_of_the_general_path(
        pitch in 4.5..15.0_f64,
        dpi in prop::sample::select(&[96.0, 300.0][..]),
        look in one_of(&["", "theme=print", "theme=outline", "background=none", "color-by=number"]),
        margin in one_of(&["", "margin=0", "margin=2.6 axes=true"]),
        board in one_of(&[
            "order=4 hole=5,9", "size=7x10 hole=3,4", "order=31 window=1073741820,77,11x9",
        ]),
    ) {
        let cell = pitch * PIXELS_PER_INCH / dpi;
        let options = format!("{board} {look} {margin} cell={cell} dpi={dpi}");
        assert_paths_agree(&figure(&options, Spec::new()), dpi);
    }

    #[test]
    fn small_cells_are_the_mean_of_the_picture_at_a_high_resolution(
        pitch in prop_oneof![0.2..1.0_f64, 1.0..4.4_f64],
        look in one_of(&["", "theme=print", "theme=outline", "background=none", "theme=dark"]),
        board in one_of(&["order=4 hole=5,9", "size=15x17", "order=4 level=2", "order=4 shade=checker"]),
    ) {
        let options = format!("{board} {look} cell={pitch} margin=2 labels=none");
        let scene = figure(&options, Spec::new());
        let stamped = Stamped::new(&scene, 96.0, ALWAYS).unwrap().expect("stamps should serve");
        let mut file = Vec::new();
        stamped.write(&mut file).unwrap();
        let zoom = (7.9 / pitch) as usize * 2;
        // The mean of whole stamps blurs by half a cell, so only blocks of pixels keep their tone.
        let errors = errors(&decoded(&file), &scene, zoom, if pitch < 1.0 { 3 } else { 1 });
        let (mean, worst) = (errors.iter().sum::<f64>() / errors.len() as f64, errors.iter().copied().fold(0.0, f64::max));
        // A line may lie an eighth of a pixel off in each direction.
        assert!(mean < 8.0 && worst < 80.0, "{options}: {mean} on average, and up to {worst}");
    }
}

/// For each channel of each `block` × `block` of `pixels`, how far its mean is from that in
/// resvg's picture of the unfitted `scene` at `zoom` times the size.
fn errors(pixels: &[pixels::Pixel], scene: &Scene, zoom: usize, block: usize) -> Vec<f64> {
    let small = whole_area(scene, 96.0);
    let area =
        Area { right: small.right * zoom as i64, bottom: small.bottom * zoom as i64, ..small };
    let (paper, to_device) =
        (pixels::premultiplied(scene.background), device::ToDevice::at_dpi(96.0 * zoom as f64));
    let large =
        device::render(area, paper, to_device, |canvas| scene.draw(canvas, Detail::Separate));
    let across = small.width().div_ceil(block);
    let mut errors = vec![0.0; 4 * across * small.height().div_ceil(block)];
    let mut add = |pixels: &[pixels::Pixel], width: usize, side: usize, sign: f64| {
        for (at, pixel) in pixels.iter().enumerate() {
            let errors = &mut errors[4 * (at / width / side * across + at % width / side)..];
            for channel in 0..4 {
                errors[channel] += sign * f64::from(pixel[channel]) / (side * side) as f64;
            }
        }
    };
    add(pixels, small.width(), block, 1.0);
    add(&large.unwrap(), area.width(), block * zoom, -1.0);
    errors.into_iter().map(f64::abs).collect()
}

#[test]
fn what_stamps_cannot_express_is_left_to_the_general_path() {
    let stamped =
        |items, threshold| Stamped::new(&scene(None, items), 96.0, threshold).unwrap().is_some();
    let plain = Group::default();
    let cut = Group { clip: Some(Rect::new(Point::ZERO, 20.5, 20.0)), ..plain };
    let beneath = Item::Shape(Path::circle(Point::ZERO, 9.0), Paint::fill("", Color::BLACK));
    assert!(stamped(vec![squares(4.0, 3, plain)], Threshold::FASTER));
    assert!(!stamped(vec![squares(4.0, 300, plain)], Threshold::FASTER));
    assert!(!stamped(vec![squares(4.0, 3, cut)], ALWAYS));
    assert!(!stamped(vec![beneath, squares(4.0, 3, plain)], ALWAYS));
}
