//! The rules of placing, held on seeded random figures by looking only at what they draw.

use crate::graphics::Format;
use crate::graphics::color::Color;
use crate::graphics::geometry::{Path, Point, Rect, Segment};
use crate::job::Job;
use crate::scene::{Canvas, Data, Detail, Group, Paint, Scene, Text};
use crate::spec::Spec;

struct Lettered {
    role: &'static str,
    words: String,
    room: Rect,
    contrast: f64,
}

/// All that a scene draws, in the coordinates of its canvas. Curves count as their chords.
#[derive(Default)]
struct Drawn {
    offsets: Vec<Point>,
    /// The clip of each open group, and the innermost one of each shape.
    clips: Vec<Option<Rect>>,
    shape_clips: Vec<Option<Rect>>,
    paper: Color,
    shapes: Vec<(Paint, Vec<[Point; 2]>)>,
    texts: Vec<Lettered>,
}

impl Drawn {
    fn of(scene: &Scene) -> Self {
        let mut drawn = Self { paper: scene.background.unwrap(), ..Self::default() };
        scene.draw(&mut drawn, Detail::Separate);
        drawn
    }

    fn offset(&self) -> Point {
        self.offsets.iter().fold(Point::ZERO, |sum, &offset| sum + offset)
    }

    fn color_at(&self, point: Point) -> Color {
        let winding = |edges: &[[Point; 2]]| -> i32 {
            let crosses = |&[a, b]: &[Point; 2]| match (a.y <= point.y, b.y <= point.y) {
                (true, false) => i32::from(turn(a, b, point) > 0.0),
                (false, true) => -i32::from(turn(a, b, point) < 0.0),
                _ => 0,
            };
            edges.iter().map(crosses).sum()
        };
        let shows =
            |clip: &Option<Rect>| clip.is_none_or(|it| it.meets(Rect::new(point, 0.0, 0.0)));
        let shapes = self.shapes.iter().zip(&self.shape_clips).filter(|(_, clip)| shows(clip));
        let fills =
            shapes.filter_map(|((paint, edges), _)| paint.fill.filter(|_| winding(edges) != 0));
        fills.fold(self.paper, |under, fill| fill.over(under))
    }

    fn lines(&self, roles: &'static [&str]) -> impl Iterator<Item = &(Paint, Vec<[Point; 2]>)> {
        self.shapes
            .iter()
            .filter(|(paint, _)| paint.stroke.is_some() && roles.contains(&paint.role))
    }
}

impl Canvas for Drawn {
    fn shape(&mut self, path: &Path, paint: &Paint, _: Data<'_>) {
        let (mut edges, mut start, mut last, offset) =
            (Vec::new(), Point::ZERO, Point::ZERO, self.offset());
        for segment in &path.segments {
            match segment.map(|point| point + offset) {
                Segment::Move(point) => (start, last) = (point, point),
                Segment::Line(point) | Segment::Cubic(_, _, point) => {
                    edges.push([std::mem::replace(&mut last, point), point])
                }
                Segment::Close => edges.push([last, start]),
            }
        }
        self.shapes.push((*paint, edges));
        self.shape_clips.push(self.clips.iter().flatten().last().copied());
    }

    fn text(&mut self, text: &Text) {
        let room = text.bounds().moved(self.offset());
        let contrast = text.color.contrast(self.color_at(room.centre()));
        self.texts.push(Lettered { role: text.role, words: text.line.plain(), room, contrast });
    }

    fn begin_group(&mut self, group: &Group) {
        self.offsets.push(group.offset);
        self.clips.push(group.clip.map(|clip| clip.moved(self.offset())));
    }

    fn end_group(&mut self) {
        self.offsets.pop();
        self.clips.pop();
    }

    fn symbol(&mut self, _: u64, _: Rect, at: Point, draw: &dyn Fn(&mut dyn Canvas)) {
        self.begin_group(&Group { offset: at, ..Group::default() });
        draw(self);
        self.end_group();
    }
}

fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

fn cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    turn(a, b, c) * turn(a, b, d) < -1e-9 && turn(c, d, a) * turn(c, d, b) < -1e-9
}

fn enters(edge: [Point; 2], room: Rect) -> bool {
    let corners = room.corners();
    edge.iter().any(|&end| room.meets(Rect::new(end, 0.0, 0.0)))
        || (0..4).any(|index| cross(edge, [corners[index], corners[(index + 1) % 4]]))
}

struct Dice(u64);

impl Dice {
    fn below(&mut self, count: u32) -> u32 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as u32 % count
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.below(choices.len() as u32) as usize]
    }

    fn cell(&mut self, (rows, cols): (u32, u32)) -> String {
        format!("{},{}", self.below(rows), self.below(cols))
    }

    fn cells(&mut self, size: (u32, u32)) -> String {
        match self.below(7) {
            0 | 1 => self.cell(size),
            2 => format!("{},{}x{}", self.cell(size), 1 + self.below(4), 1 + self.below(4)),
            3 => format!("{} {}", self.cell(size), self.cell(size)),
            4 => format!("tile:{}", 1 + self.below(4)),
            _ => {
                self.pick(&["quadrant:tl", "quadrant:br", "row:1", "col:0-1", "dots:2"]).to_owned()
            }
        }
    }
}

/// The options of a figure that is crowded with marks.
fn random_figure(seed: u64) -> Vec<(&'static str, String)> {
    const TEXTS: &[&str] =
        &["A", "$2^{k-1}$", "laid first", "a longer text, which has to wrap", r"$\frac{4^k-1}{3}$"];
    let dice = &mut Dice(seed);
    let size = [(4, 4), (8, 8), (2, 9), (7, 7), (9, 4)][dice.below(5) as usize];
    let mut options = vec![("size", format!("{}x{}", size.0, size.1))];
    for (key, values) in [
        ("theme", &["textbook", "print", "hatch", "outline", "slides", "dark"][..]),
        ("labels", &["auto", "auto", "cell"]),
        ("axes", &["true", "false"]),
        ("caption", &["", "A caption"]),
        ("shade", &["none", "none", "checker", "diagonal:3", "row:1=navy"]),
        ("cell", &["40", "27.5", "6mm"]),
        ("legend", &["true"]),
    ] {
        options.push((key, dice.pick(values).to_owned()));
    }
    for _ in 0..4 + dice.below(9) {
        let key = dice.pick(&[
            "note", "note", "note", "side", "side", "mark", "box", "focus", "line", "arrow",
        ]);
        let value = match key {
            "note" | "box" => format!("{}={}", dice.cells(size), dice.pick(TEXTS)),
            "mark" => {
                format!("{}={}", dice.cells(size), dice.pick(&["X", "$a_1$", "dot", "cross"]))
            }
            "focus" => dice.cells(size),
            "side" => {
                let (side, span) = (
                    dice.pick(&["top", "bottom", "left", "right"]),
                    dice.pick(&["", ":0", ":1", ":1-3"]),
                );
                format!("{side}{span}={}", dice.pick(TEXTS))
            }
            _ => format!("{} 0,0 1,1 {}", dice.cell(size), dice.cell(size)),
        };
        options.push((key, value));
    }
    options
}

fn scene(options: &[(&str, String)]) -> Scene {
    let spec = options.iter().fold(Spec::new(), |spec, (key, value)| spec.set(key, value).unwrap());
    Job::new(&spec).unwrap().first_scene(Format::Svg).unwrap()
}

/// Each rule that `scene` breaks.
fn faults(scene: &Scene) -> Vec<String> {
    let (drawn, mut faults) = (Drawn::of(scene), Vec::new());
    let corners =
        drawn.shapes.iter().filter(|(paint, _)| paint.role == "tile").flat_map(|it| it.1.concat());
    let board = corners.map(|corner| Rect::new(corner, 0.0, 0.0)).reduce(Rect::union).unwrap();
    for (index, Lettered { role, words, room, contrast }) in drawn.texts.iter().enumerate() {
        let mut require = |holds: bool, fault: &str| {
            faults.extend((!holds).then(|| format!("{role} `{words}` {fault}")))
        };
        require(scene.bounds().union(*room) == scene.bounds(), "leaves the canvas");
        require(*contrast >= 4.5, "is hard to read");
        require(
            !["note", "length", "legend"].contains(role) || !room.meets(board),
            "is on the board",
        );
        require(
            drawn.texts[..index].iter().all(|other| !other.room.meets(*room)),
            "overlaps other text",
        );
        for (paint, edges) in drawn.lines(&["line", "arrow", "leader", "box", "focus", "noted"]) {
            let room = room.grown(paint.stroke.unwrap().width / 2.0 - 1e-6);
            require(
                !edges.iter().any(|&edge| enters(edge, room)),
                &format!("is under a {}", paint.role),
            );
        }
    }
    let leaders: Vec<_> = drawn.lines(&["leader"]).map(|(_, edges)| edges).collect();
    for (index, leader) in leaders.iter().enumerate() {
        let others = || leaders[..index].iter().copied().flatten();
        if leader.iter().any(|&edge| others().any(|&other| cross(edge, other))) {
            faults.push("leaders cross".to_owned());
        }
    }
    faults
}

#[test]
fn text_is_clear_of_text_and_lines_and_can_be_read() {
    for seed in 0..100 {
        let options = random_figure(seed);
        let (scene, notes) = (scene(&options), options.iter().filter(|it| it.0 == "note").count());
        assert_eq!(faults(&scene), [""; 0], "seed {seed}: {options:?}");
        assert!(Drawn::of(&scene).lines(&["leader"]).count() >= notes, "seed {seed}");
    }
}

#[test]
fn all_steps_keep_one_canvas_and_no_text_moves() {
    for seed in 0..16 {
        let step = |step: u32| {
            let series = [("each", "tile".to_owned()), ("step", step.to_string())];
            scene(&[&random_figure(seed)[..], &series].concat())
        };
        let (last, texts) = (step(5), Drawn::of(&step(5)).texts);
        for scene in [0, 2].map(step) {
            assert_eq!(scene.bounds(), last.bounds(), "seed {seed}");
            // Numbers and signs on the board give way to the signs of later steps.
            for text in
                Drawn::of(&scene).texts.iter().filter(|it| !["label", "mark"].contains(&it.role))
            {
                assert!(texts.iter().any(|it| it.room == text.room), "seed {seed}: {}", text.words);
            }
        }
    }
}

#[test]
fn shades_differ_in_grey_in_every_theme() {
    for (theme, count) in ["textbook", "print", "outline", "slides", "dark", "hatch"]
        .into_iter()
        .flat_map(|it| [2, 3, 8].map(|count| (it, count)))
    {
        let options =
            [("figure", "board"), ("theme", theme), ("shade", &format!("row-stripes:{count}"))];
        let drawn = Drawn::of(&scene(&options.map(|(key, value)| (key, value.to_owned()))));
        let fills = drawn.shapes.iter().filter(|(paint, _)| paint.role == "shade");
        let lightness: Vec<f64> = fills.map(|(paint, _)| paint.fill.unwrap().oklab().l).collect();
        if theme == "hatch" {
            assert!(lightness.is_empty() && drawn.lines(&["shade hatch"]).count() >= count - 1);
        } else {
            let least = 0.2 / (count - 1) as f64;
            assert_eq!(lightness.len(), count);
            assert!(
                lightness.windows(2).all(|pair| pair[0] - pair[1] > least),
                "{theme}: {lightness:?}"
            );
        }
    }
}
