//! SVG that other people's tools can open: outlines for text, literal colours, presentation
//! attributes, and ids that differ from one figure to the next.

mod canvas;
mod fingerprint;
mod markup;
mod path_data;

use std::io::Write;

use svg::node::element::{Description, Rectangle, SVG, Title};

pub(super) use self::canvas::SvgCanvas;
pub(super) use self::fingerprint::Fingerprint;
pub(super) use self::markup::{one_line, start_tag};
use super::Document;
use super::number::{number, rounded};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::excess::{Excess, Relief};
use crate::base::keyword::Keyword;
use crate::base::message::Message;
use crate::graphics::units::Unit;
use crate::scene::{Cost, Detail, Paint, Scene};

/// usvg stops here. A placement counts twice, so librsvg's 500,000 references are kept to as well.
const MAX_COMPACT_NODES: u64 = 1_000_000;
/// About 200 MB of separate elements.
const MAX_SEPARATE_ELEMENTS: u64 = 3_000_000;
/// About 200 MB of path data.
const MAX_SEGMENTS: u64 = 50_000_000;
/// Past this, the hash for the ids is taken of the compact form: the same picture, sooner.
const MAX_HASHED_SHAPES: u64 = 10_000;

pub(super) fn check(document: &Document<'_>) -> Result<()> {
    let scene = (document.scene)(0)?;
    let cost = scene.cost(document.detail);
    let Some(excess) = excess(cost, document.detail) else { return Ok(()) };
    let without_text = Cost { texts: 0, glyphs: 0, ..cost };
    let relief = if self::excess(scene.cost(Detail::Compact), Detail::Compact).is_none() {
        Relief::MergedShapes
    } else if self::excess(without_text, document.detail).is_none() {
        Relief::NoText
    } else {
        Relief::LessDrawing
    };
    Err(Error::new(ErrorKind::Limit, excess).with_excess(Excess::Elements(relief)))
}

/// Says what a drawing has too much of, if anything.
fn excess(cost: Cost, detail: Detail) -> Option<Message> {
    let is_compact = detail == Detail::Compact;
    let most = if is_compact { MAX_COMPACT_NODES } else { MAX_SEPARATE_ELEMENTS };
    let count = cost.drawn().saturating_mul(1 + u64::from(is_compact)).saturating_add(cost.texts);
    let (count, limit) = match count > most {
        true if is_compact => {
            (msg!("{count} elements", count), msg!("viewers stop at {most}", most))
        }
        true => (msg!("{count} elements", count), msg!("the limit is {most}", most)),
        false if cost.segments <= MAX_SEGMENTS => return None,
        false => (
            msg!("{count} path segments", count = cost.segments),
            msg!("the limit is {most}", most = MAX_SEGMENTS),
        ),
    };
    Some(msg!("the SVG would have up to {count}, and {limit}", count, limit))
}

pub(super) fn write(document: &Document<'_>, out: &mut dyn Write) -> Result<()> {
    write_scene(&(document.scene)(0)?, document.detail, out)
}

pub(super) fn write_scene(scene: &Scene, detail: Detail, out: &mut dyn Write) -> Result<()> {
    out.write_all(header(scene).as_bytes())?;
    let prefix = || {
        let many = scene.cost(detail).shapes > MAX_HASHED_SHAPES;
        let mut fingerprint = Fingerprint::default();
        fingerprint.word(detail as u64);
        fingerprint.with_scene(scene, if many { Detail::Compact } else { detail }).prefix()
    };
    let mut canvas = SvgCanvas::streaming(&prefix, out);
    scene.draw(&mut canvas, detail);
    let definitions = canvas.finish()?;
    Ok(writeln!(out, "{definitions}</svg>")?)
}

/// The start tag, title, description and background, each on its own line.
pub(super) fn header(scene: &Scene) -> String {
    let length = |pixels: f64| match scene.unit {
        Unit::Pixel => number(pixels),
        unit => rounded(pixels / unit.pixels(), 4) + unit.word(),
    };
    let (width, height) = (number(scene.width), number(scene.height));
    let root = SVG::new()
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .set("role", "img")
        .set("viewBox", format!("0 0 {width} {height}"))
        .set("width", length(scene.width))
        .set("height", length(scene.height));
    let title = Title::new(one_line(&scene.title));
    let description = Description::new().add(svg::node::Text::new(one_line(&scene.description)));
    let mut text = format!("{}\n{title}\n{description}\n", start_tag(&root));
    if let Some(color) = scene.background {
        let paper = Rectangle::new().set("width", width).set("height", height);
        let paint = markup::paint_attributes(&Paint::fill("background", color), None);
        text += &format!("{}\n", markup::with(paper, paint));
    }
    text
}
