//! Points, rectangles and paths, in CSS pixels (96 to the inch) with y pointing down.

use std::ops::{Add, Mul, Range, Sub};

pub(crate) const PIXELS_PER_INCH: f64 = 96.0;
pub(crate) const POINTS_PER_PIXEL: f64 = 72.0 / PIXELS_PER_INCH;

/// How far along its tangents the control points of a quarter circle lie.
pub(crate) const QUARTER_ARC: f64 = 0.552_284_75;

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn new(top_left: Point, width: f64, height: f64) -> Self {
        let Point { x, y } = top_left;
        Self { left: x, top: y, right: x + width, bottom: y + height }
    }

    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        Self::new(centre - Point::new(width, height) * 0.5, width, height)
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn top_left(self) -> Point {
        Point::new(self.left, self.top)
    }

    pub fn centre(self) -> Point {
        Point::new((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let Self { left, top, right, bottom } = self;
        [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| Point::new(x, y))
    }

    pub fn moved(self, by: Point) -> Self {
        Self::new(self.top_left() + by, self.width(), self.height())
    }

    /// Scaled about the origin, and then moved by `offset`.
    #[inline]
    pub fn scaled(self, scale: f64, offset: Point) -> Self {
        Self::new(self.top_left() * scale + offset, self.width() * scale, self.height() * scale)
    }

    /// Larger by `margin` on every side; smaller if it is negative.
    pub fn grown(self, margin: f64) -> Self {
        let Self { left, top, right, bottom } = self;
        Self {
            left: left - margin,
            top: top - margin,
            right: right + margin,
            bottom: bottom + margin,
        }
    }

    pub fn meets(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// For which multiples of `step` the line from `start` is inside.
    pub fn span_of(self, start: Point, step: Point) -> Option<Range<f64>> {
        let mut span = f64::MIN..f64::MAX;
        for (start, step, low, high) in
            [(start.x, step.x, self.left, self.right), (start.y, step.y, self.top, self.bottom)]
        {
            if step != 0.0 {
                let (a, b) = ((low - start) / step, (high - start) / step);
                span = span.start.max(a.min(b))..span.end.min(a.max(b));
            } else if !(low..high).contains(&start) {
                return None;
            }
        }
        (!span.is_empty()).then_some(span)
    }

    /// What both share; its width or height is negative if that is nothing.
    pub fn overlap(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points and the end.
    Cubic(Point, Point, Point),
    Close,
}

impl Segment {
    /// Its control points, if any, and its end.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> {
        let (points, count) = match self {
            Self::Move(point) | Self::Line(point) => ([point; 3], 1),
            Self::Cubic(first, second, end) => ([first, second, end], 3),
            Self::Close => ([Point::ZERO; 3], 0),
        };
        points.into_iter().take(count)
    }

    #[inline]
    pub fn map(self, to: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Move(point) => Self::Move(to(point)),
            Self::Line(point) => Self::Line(to(point)),
            Self::Cubic(first, second, end) => Self::Cubic(to(first), to(second), to(end)),
            Self::Close => Self::Close,
        }
    }
}

/// Any number of subpaths, filled by the non-zero rule.
#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct Path {
    pub segments: Vec<Segment>,
}

impl Path {
    pub fn rect(rect: Rect) -> Self {
        Self::polygon(&rect.corners())
    }

    pub fn polygon(corners: &[Point]) -> Self {
        let mut segments: Vec<Segment> = corners.iter().copied().map(Segment::Line).collect();
        if let Some(&first) = corners.first() {
            segments[0] = Segment::Move(first);
            segments.push(Segment::Close);
        }
        Self { segments }
    }

    pub fn circle(centre: Point, radius: f64) -> Self {
        let mut from = Point::new(radius, 0.0);
        let mut segments = vec![Segment::Move(centre + from)];
        for _ in 0..4 {
            let to = Point::new(-from.y, from.x);
            let (first, second) = (from + to * QUARTER_ARC, to + from * QUARTER_ARC);
            segments.push(Segment::Cubic(centre + first, centre + second, centre + to));
            from = to;
        }
        segments.push(Segment::Close);
        Self { segments }
    }

    pub fn line(from: Point, to: Point) -> Self {
        Self { segments: vec![Segment::Move(from), Segment::Line(to)] }
    }

    pub fn push_line(&mut self, from: Point, to: Point) {
        self.segments.extend([Segment::Move(from), Segment::Line(to)]);
    }

    pub fn map(&self, to: impl Fn(Point) -> Point) -> Self {
        Self { segments: self.segments.iter().map(|segment| segment.map(&to)).collect() }
    }

    /// Adds the subpaths of `other`, moved by `offset`.
    #[inline]
    pub fn append(&mut self, other: &Self, offset: Point) {
        self.segments.extend(other.segments.iter().map(|step| step.map(|point| point + offset)));
    }

    pub fn is_empty(&self) -> bool {
        self.segments.is_empty()
    }

    /// A box around every point, control points included.
    pub fn bounds(&self) -> Option<Rect> {
        let points = self.segments.iter().flat_map(|segment| segment.points());
        points.map(|point| Rect::new(point, 0.0, 0.0)).reduce(Rect::union)
    }
}
