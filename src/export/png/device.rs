//! Drawing a small area with resvg.

use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::pixels::{Area, Pixel};
use crate::base::error::{Error, Result};
use crate::base::excess::Excess;
use crate::base::message::ToArgument;
use crate::export::number::{PLACES, fixed};
use crate::export::svg::SvgCanvas;
use crate::graphics::geometry::{PIXELS_PER_INCH, Path, Point, Rect, Segment};
use crate::scene::{Canvas, Dash, Data, Detail, Group, Paint, Stroke, Text, View};
use crate::text::Glyph;

/// resvg shades a curve or slant a little differently when it must cut it off. So this many
/// pixels round an area are drawn and thrown away, as far as such shapes reach.
const MAX_BLEED: f64 = 256.0;
/// Thin straight lines need this much.
const LEAST_BLEED: f64 = 2.0;
/// Glyphs start on multiples of this part of a pixel, so that their pictures repeat.
const GLYPH_STEP: f64 = 0.25;
/// resvg draws lines of up to one pixel without joins, which leaves their corners pale.
const THINNEST_JOINED_LINE: f64 = 1.0001;

/// From the coordinates of some drawing to those of the picture's pixels.
#[derive(Debug, Clone, Copy)]
pub(super) struct ToDevice {
    pub scale: f64,
    /// The pixel position of the drawing's origin.
    pub origin: Point,
}

/// A shape in the picture's pixels.
pub(super) struct Placed<S> {
    pub segments: S,
    pub paint: Paint,
    /// A box round the pixels that it may shade.
    pub bounds: Rect,
}

impl ToDevice {
    pub fn at_dpi(dpi: f64) -> Self {
        Self { scale: dpi / PIXELS_PER_INCH, origin: Point::ZERO }
    }

    #[inline]
    pub fn point(self, point: Point) -> Point {
        point * self.scale + self.origin
    }

    pub fn rect(self, rect: Rect) -> Rect {
        rect.scaled(self.scale, self.origin)
    }

    /// The same for a group at `offset`.
    pub fn inside(self, offset: Point) -> Self {
        Self { origin: self.point(offset), ..self }
    }

    /// From the picture's pixels to the drawing.
    pub fn back(self) -> Self {
        Self { scale: 1.0 / self.scale, origin: self.origin * (-1.0 / self.scale) }
    }

    /// `rect` of the drawing, with each side moved to the nearest place between pixels.
    pub fn on_pixels(self, rect: Rect) -> Rect {
        self.back().rect(Area::nearest(self.rect(rect)).rect())
    }

    /// What must be drawn to cover `area`, with the pixel around it that thin lines can shade.
    pub fn view(self, area: Area) -> View {
        View { area: self.back().rect(area.rect().grown(1.0)), detail: Detail::Separate }
    }

    /// A shape in pixels, if it may shade any of those `within`.
    #[inline]
    pub fn shape(
        self,
        path: &Path,
        paint: &Paint,
        within: Rect,
    ) -> Option<Placed<impl Iterator<Item = Segment>>> {
        let stroke = paint.stroke.map(|stroke| scaled(stroke, self.scale));
        let bounds = reach(self.rect(path.bounds()?), stroke);
        let segments = path.segments.iter().map(move |step| step.map(|point| self.point(point)));
        let paint = Paint { stroke, ..*paint };
        bounds.meets(within).then_some(Placed { segments, paint, bounds })
    }

    /// Each glyph of `text`, and where it goes.
    pub fn glyphs(self, text: &Text) -> impl Iterator<Item = (&Glyph, Self)> {
        // The bias settles ties one way, whatever rounding errors came before.
        let step = |pixels: f64| (pixels / GLYPH_STEP + 0.500_1).floor() * GLYPH_STEP;
        text.line.glyphs.iter().map(move |placed| {
            let Point { x, y } = self.point(text.origin + placed.offset * text.size);
            let scale = self.scale * text.size * placed.scale;
            (&*placed.glyph, Self { scale, origin: Point::new(step(x), step(y)) })
        })
    }
}

/// The pixels of `area`, row by row, after `draw` has drawn on `paper`.
pub(super) fn render(
    area: Area,
    paper: Pixel,
    to_device: ToDevice,
    draw: impl FnOnce(&mut dyn Canvas),
) -> Result<Vec<Pixel>> {
    let corner = area.rect().top_left();
    let wanted = area.rect().moved(corner * -1.0);
    let mut device = Device {
        svg: SvgCanvas::new(&|| "clip".into()),
        wanted,
        uncut: wanted.grown(LEAST_BLEED),
        to_device: ToDevice { origin: to_device.origin - corner, ..to_device },
        outer: Vec::new(),
        path: Path::default(),
    };
    draw(&mut device);
    let markup = device.svg.take_markup();
    if markup.is_empty() {
        return Ok(vec![paper; area.pixels()]);
    }
    let drawn = Area::covering(device.uncut.overlap(wanted.grown(MAX_BLEED)));
    let (width, height) = (drawn.width(), drawn.height());
    let root = svg::Document::new().set("width", width).set("height", height);
    let start = crate::export::svg::start_tag(&root);
    let source = format!("{start}{markup}{}</svg>", device.svg.finish()?);
    let tree = Tree::from_str(&source, &Options::default(), &Resolvers::default());
    let tree = tree.map_err(|cause| too_much(cause.to_string()))?;

    let mut pixels = vec![paper; width * height];
    let mut pixmap = PixmapMut::from_bytes(pixels.as_flattened_mut(), width as u32, height as u32)
        .ok_or_else(|| too_much(msg!("it is too wide")))?;
    let (left, top) = (-drawn.left as usize, -drawn.top as usize);
    resvg::render(&tree, Transform::from_translate(left as f32, top as f32), &mut pixmap);
    for row in 0..area.height() {
        let start = (top + row) * width + left;
        pixels.copy_within(start..start + area.width(), row * area.width());
    }
    pixels.truncate(area.pixels());
    Ok(pixels)
}

fn too_much(cause: impl ToArgument) -> Error {
    error!(Limit, "cannot rasterise the figure: {cause}", cause; excess: Excess::Density)
}

/// Writes drawing as SVG in pixels from the corner of a small area. resvg culls nothing and works
/// in single precision, so both are seen to here.
struct Device<'a> {
    svg: SvgCanvas<'a>,
    wanted: Rect,
    /// A box round `wanted` and the shapes that should not be cut off.
    uncut: Rect,
    to_device: ToDevice,
    /// For each open group, the way to pixels outside it and whether it clips.
    outer: Vec<(ToDevice, bool)>,
    path: Path,
}

impl Device<'_> {
    fn draw(&mut self, path: &Path, paint: &Paint, to_device: ToDevice) {
        let placed = to_device.shape(path, paint, self.wanted);
        let Some(Placed { segments, paint, bounds }) = placed else { return };
        self.path.segments.clear();
        self.path.segments.extend(segments);
        let square = is_square(&self.path);
        if !square {
            self.uncut = self.uncut.union(bounds.grown(LEAST_BLEED));
        }
        let crisp = square && is_crisp(&self.path, paint.stroke);
        self.svg.frequent_shape(&self.path, &paint, &[], crisp);
    }
}

/// Whether every edge runs straight across or down.
fn is_square(path: &Path) -> bool {
    let (mut start, mut pen) = (Point::ZERO, Point::ZERO);
    path.segments.iter().all(|&segment| {
        let from = pen;
        match segment {
            Segment::Move(point) => (start, pen) = (point, point),
            Segment::Line(end) => pen = end,
            Segment::Close => pen = start,
            Segment::Cubic(..) => return false,
        }
        let same = |a: f64, b: f64| (a - b).abs() < Area::TOLERANCE;
        matches!(segment, Segment::Move(_)) || same(from.x, pen.x) || same(from.y, pen.y)
    })
}

/// Whether a path that [`is_square`] is a polygon whose visible edges all lie between pixels.
/// Anti-aliasing then changes nothing, and takes most of the time.
fn is_crisp(path: &Path, stroke: Option<Stroke>) -> bool {
    let [Segment::Move(start), edges @ .., Segment::Close] = &path.segments[..] else {
        return false;
    };
    let half = match stroke {
        None => 0.0,
        Some(Stroke { color, width, dash: None }) if color.is_opaque() && width >= 1.0 => {
            width / 2.0
        }
        Some(_) => return false,
    };
    let whole = |length: f64| fixed(length, PLACES) % 10_i64.pow(PLACES) == 0;
    let on_grid = |corner: &Point| whole(corner.x + half) && whole(corner.y + half);
    whole(2.0 * half)
        && on_grid(start)
        && edges.iter().all(|edge| matches!(edge, Segment::Line(end) if on_grid(end)))
}

/// The pixels that a path within `bounds` may shade; a mitre reaches two widths at most.
pub(super) fn reach(bounds: Rect, stroke: Option<Stroke>) -> Rect {
    bounds.grown(stroke.map_or(0.0, |stroke| (2.0 * stroke.width).max(1.0)))
}

fn scaled(stroke: Stroke, scale: f64) -> Stroke {
    let width = stroke.width * scale;
    let dash =
        |Dash { on, off, phase }| Dash { on: on * scale, off: off * scale, phase: phase * scale };
    Stroke {
        width: if width > 0.999 { width.max(THINNEST_JOINED_LINE) } else { width },
        dash: stroke.dash.map(dash),
        ..stroke
    }
}

impl Canvas for Device<'_> {
    fn shape(&mut self, path: &Path, paint: &Paint, _data: Data<'_>) {
        self.draw(path, paint, self.to_device);
    }

    fn text(&mut self, text: &Text) {
        for (glyph, to_device) in self.to_device.glyphs(text) {
            self.draw(&glyph.outline, &Paint::fill(text.role, text.color), to_device);
        }
    }

    fn begin_group(&mut self, group: &Group) {
        self.outer.push((self.to_device, group.clip.is_some()));
        self.to_device = self.to_device.inside(group.offset);
        if let Some(clip) = group.clip {
            let clip = Some(self.to_device.rect(clip));
            self.svg.begin_group(&Group { clip, ..Group::default() });
        }
    }

    fn end_group(&mut self) {
        let Some((to_device, clips)) = self.outer.pop() else { return };
        self.to_device = to_device;
        if clips {
            self.svg.end_group();
        }
    }
}
