//! The limits rest on estimates, so each estimate must bound what is then drawn.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::graphics::Format;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::job::Job;
use crate::scene::{Canvas, Cost, Data, Detail, Group, Paint, Scene, Text};
use crate::spec::{Source, Spec};

/// `spec` with `options`, which read like `order=3 hole=0,1_2,2`.
fn with_options(options: &str, spec: Spec) -> Spec {
    let set = |spec: Spec, option: &str| {
        let (key, value) = option.split_once('=').unwrap();
        spec.set(key, &value.replace('_', " ")).unwrap()
    };
    options.split_whitespace().fold(spec, set)
}

/// The first picture of `spec` with `options`.
pub(super) fn figure(options: &str, spec: Spec, format: Format) -> Scene {
    let scene = Job::new(&with_options(options, spec)).and_then(|job| job.first_scene(format));
    scene.unwrap_or_else(|error| panic!("{options}: {error}"))
}

pub(super) fn printout(grid: &str) -> Spec {
    let from = Some(Source::Bytes(msg!("grid"), Arc::new(grid.into())));
    Spec { from, show_faults: true, ..Spec::new() }
}

#[derive(Default)]
struct Tally {
    drawn: Cost,
    symbols: FxHashSet<u64>,
}

impl Canvas for Tally {
    fn shape(&mut self, path: &Path, _paint: &Paint, _data: Data<'_>) {
        self.drawn.shapes += 1;
        self.drawn.segments += path.segments.len() as u64;
    }

    fn text(&mut self, text: &Text) {
        self.drawn.texts += 1;
        self.drawn.glyphs += text.line.glyphs.len() as u64;
    }

    fn begin_group(&mut self, _group: &Group) {}

    fn end_group(&mut self) {}

    fn symbol(&mut self, id: u64, _bounds: Rect, _at: Point, draw: &dyn Fn(&mut dyn Canvas)) {
        let (segments, is_new) = (self.drawn.segments, self.symbols.insert(id));
        self.drawn.shapes += 1;
        draw(self);
        if !is_new {
            self.drawn.segments = segments;
        }
    }
}

fn assert_bounded(options: &str, spec: &Spec) {
    let scene = figure(options, spec.clone(), Format::Svg);
    for detail in [Detail::Separate, Detail::Compact] {
        let mut tally = Tally::default();
        scene.draw(&mut tally, detail);
        let counts = |cost: Cost| [cost.shapes, cost.segments, cost.texts, cost.glyphs];
        let (drawn, estimate) = (counts(tally.drawn), counts(scene.cost(detail)));
        assert!(drawn[0] > 0 || options.contains("window"), "{options}");
        let bounds = drawn.iter().zip(estimate).all(|(&drawn, estimate)| drawn <= estimate);
        assert!(bounds, "{options}, {detail:?}: {drawn:?} is more than {estimate:?}");
        // An estimate that is far too high would refuse what fits. Hatching varies by the tile.
        let is_loose = detail == Detail::Compact || options.contains("hatch");
        let is_near = is_loose || estimate[1] <= 8 * drawn[1] + 4000;
        assert!(is_near, "{options}: {drawn:?} is far less than {estimate:?}");
    }
}

const LOOKS: [&str; 6] = [
    "labels=tile",
    "theme=hatch labels=cell",
    "theme=slides color-by=orientation axes=true",
    "theme=print color-by=number",
    "theme=outline each=tile step=5",
    "theme=dark window=1,2,4x6 labels=cell",
];

#[test]
fn estimates_bound_every_kind_of_board() {
    let boards = [
        "order=6 hole=9,40",
        "size=50x51",
        "size=55 hole=7,7",
        "size=6x400",
        "size=20 hole=1,1_5,6_9,9_15,3",
        "board=L:16",
        "board=L:15",
        "board=staircase:30",
        "board=aztec:20 pieces=domino",
        "size=12x20 pieces=L4,T4",
        "size=9x11 pieces=I,monomino",
        "board=AAB#####/CCB##.##/########/#*####.#/######## pieces=L,monomino",
    ];
    for board in boards {
        LOOKS.iter().for_each(|look| assert_bounded(&format!("{board} {look}"), &Spec::new()));
    }
}

#[test]
fn estimates_bound_grids_that_were_read() {
    let bricks = |row: usize| {
        let label =
            |col: usize| row / 2 * 20 + col / 3 * 2 + usize::from(col % 3 + row % 2 > 1) + 1;
        (0..30).map(|col| format!("{} ", label(col))).collect::<String>() + "\n"
    };
    let right: String = (0..20).map(bricks).collect();
    LOOKS.iter().for_each(|look| assert_bounded(look, &printout(&right)));
    let wrong = printout(&right.replace(" 17 ", " 3 "));
    LOOKS[..4].iter().for_each(|look| assert_bounded(look, &wrong));
}

#[test]
fn estimates_bound_every_figure_and_stage() {
    let figures = [
        "order=7 hole=100,3",
        "order=7 color-by=level level=6",
        "order=7 color-by=quadrant each=quadrant step=3",
        "order=7 each=tile step=3000",
        "order=7 each=tile step=3000 numbering=level",
        "order=7 each=level step=7",
        "order=31 window=1073741800,77,70x90",
        "order=4 each=level sheet=true",
        "order=5 figure=board",
        "order=5 figure=split",
        "order=5 figure=induction",
        "order=5 figure=rep-tile",
        "order=4 figure=tree",
        "figure=pieces",
        "figure=pieces pieces=pentominoes",
        "order=7 shade=checker legend=true",
        "order=6 gridlines=all focus=quadrant:tl box=level:2",
        "figure=board board=aztec:30 shade=diagonal:3 mark=row:9=dot",
        "size=40x42 figure=worksheet",
        "size=31 hole=4,4 figure=blocks",
        "size=5x8 figure=holes",
        "size=40x42 each=tile step=300",
    ];
    for figure in figures {
        for theme in ["textbook", "hatch", "slides"] {
            assert_bounded(&format!("{figure} theme={theme}"), &Spec::new());
        }
    }
}

#[test]
fn too_much_is_refused_before_any_board_is_solved() {
    let cases = [
        ("size=8000 hole=7,7", Format::Svg),
        ("size=8000 hole=7,7 font-size=9pt", Format::Pdf),
        ("size=8000 hole=7,7 cell=40", Format::Png),
        ("size=8000 hole=7,7 labels=tile cell=8", Format::Png),
        ("size=3000", Format::Tex),
        ("size=100 hole=all", Format::Pdf),
        ("size=100 hole=all", Format::Gif),
        ("size=4000 pieces=domino", Format::Html),
    ];
    for (options, format) in cases {
        let job = Job::new(&with_options(options, Spec::new())).unwrap();
        let error = job.check(&job.single_output(format).unwrap()).unwrap_err();
        assert!(error.excess().is_some() && error.hint().is_some(), "{options}: {error}");
        assert!(!job.has_solved(), "{options}");
    }
}
