//! PDF that pdflatex includes and publishers accept: version 1.4, outlines for text, no fonts,
//! no transparency group, and greys on one plate.

mod canvas;
mod objects;

use std::io::Write;

use pdf_writer::{Filter, Finish, Rect, Ref, TextStr};

use self::canvas::PdfCanvas;
use self::objects::Objects;
use super::Document;
use crate::base::error::{Error, Result};
use crate::base::excess::{Excess, Relief};
use crate::graphics::geometry::{PIXELS_PER_INCH, POINTS_PER_PIXEL};
use crate::scene::{Cost, Detail, Scene};

/// The longest side of a page. A longer one needs PDF 1.6, on which pdflatex warns.
const MAX_INCHES: f64 = 200.0;
/// Shapes and glyphs shown on one page, beyond which a viewer takes minutes.
const MAX_SHOWN: u64 = 3_000_000;
/// Path segments and glyphs in a file, which is held in memory, compressed.
const MAX_STORED: u64 = 20_000_000;

pub(super) fn check(document: &Document<'_>) -> Result<()> {
    let mut stored = 0_u64;
    for index in 0..document.count {
        let scene = (document.scene)(index)?;
        check_size(&scene)?;
        let cost = scene.cost(document.detail);
        if !page_fits(cost) {
            return Err(page_too_full(&scene, cost));
        }
        stored += cost.segments + cost.glyphs;
        if stored > MAX_STORED {
            bail!(Limit, "the PDF would have over {most} path segments and glyphs",
                most = MAX_STORED; excess: Excess::Pages { fitting: index, count: document.count });
        }
    }
    Ok(())
}

fn check_size(scene: &Scene) -> Result<()> {
    let inches = scene.width.max(scene.height) / PIXELS_PER_INCH;
    if inches <= MAX_INCHES + 1e-9 {
        return Ok(());
    }
    let fitting_inches = (scene.width / PIXELS_PER_INCH * MAX_INCHES / inches).floor().max(1.0);
    bail!(Limit, "the page would be {inches} in long, and PDF stops at {most} in",
        inches = super::number::rounded(inches, 2), most = MAX_INCHES;
        excess: Excess::PageSize { fitting_inches })
}

fn page_fits(cost: Cost) -> bool {
    cost.drawn() <= MAX_SHOWN && cost.segments.saturating_add(cost.glyphs) <= MAX_STORED
}

fn page_too_full(scene: &Scene, cost: Cost) -> Error {
    let compact = scene.cost(Detail::Compact);
    let relief = if page_fits(compact) {
        Relief::MergedShapes
    } else if page_fits(Cost { glyphs: 0, ..compact }) {
        Relief::NoText
    } else {
        Relief::LessDrawing
    };
    error!(Limit, "a page of the PDF would have up to {shapes} shapes and {segments} path \
        segments, and the limits are {shown} and {stored}",
        shapes = cost.drawn(), segments = cost.segments, shown = MAX_SHOWN, stored = MAX_STORED;
        excess: Excess::PageContent(relief))
}

pub(super) fn write(document: &Document<'_>, out: &mut dyn Write) -> Result<()> {
    let mut objects = Objects::new();
    let [catalog, info, tree] = [(); 3].map(|()| objects.reserve());
    let mut pages = Vec::with_capacity(document.count);
    for index in 0..document.count {
        let scene = (document.scene)(index)?;
        if index == 0 {
            let mut info = objects.pdf.document_info(info);
            info.title(TextStr(&scene.title)).subject(TextStr(&scene.description));
            info.producer(TextStr("tromino"));
        }
        pages.push(write_page(&mut objects, tree, &scene, document.detail));
    }
    let mut pdf = objects.pdf;
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    let mut catalog = pdf.catalog(catalog);
    catalog.pages(tree).lang(TextStr(document.language));
    catalog.viewer_preferences().display_doc_title(true);
    catalog.finish();
    Ok(out.write_all(&pdf.finish())?)
}

fn write_page(objects: &mut Objects, tree: Ref, scene: &Scene, detail: Detail) -> Ref {
    let [width, height] = [scene.width, scene.height].map(|side| (side * POINTS_PER_PIXEL) as f32);
    objects.symbols.clear();
    let mut canvas = PdfCanvas::for_page(objects, height);
    scene.draw_on_background(&mut canvas, detail);
    let stream = canvas.finish();

    let [id, contents] = [(); 2].map(|()| objects.reserve());
    objects.pdf.stream(contents, &stream.compressed).filter(Filter::FlateDecode);
    let mut page = objects.pdf.page(id);
    page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
    stream.uses.write(page.resources());
    id
}
