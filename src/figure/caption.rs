//! Centred, wrapped text under a picture.

use super::PanelPlace;
use super::block::Block;
use super::layout::Layout;
use crate::base::error::Result;
use crate::graphics::geometry::{Point, Rect};
use crate::scene::{Anchor, Item};
use crate::text::{Caption, Line};

/// From baseline to baseline, in ems.
const LEADING: f64 = 1.3;

/// The room that a line takes above and below its baseline, in ems.
const ASCENT: f64 = 0.9;
const DESCENT: f64 = 0.28;

/// Under a lone, narrow picture, text may be this many ems wide before it wraps.
pub(super) const LEAST_MEASURE: f64 = 16.0;

pub(super) struct CaptionText<'a> {
    pub role: &'static str,
    /// As the user wrote it, with placeholders and mathematics.
    pub source: &'a str,
    pub place: PanelPlace,
    /// The end of the series, where numbers are longest. Its text gets room too.
    pub last: Option<PanelPlace>,
}

impl CaptionText<'_> {
    /// Adds the text, centred under `top` and wrapped to `measure`.
    pub fn add(
        &self,
        block: &mut Block,
        layout: &Layout<'_>,
        top: Point,
        measure: f64,
    ) -> Result<()> {
        let (resources, em) = (layout.resources, layout.em);
        let mut set = |place: PanelPlace| -> Result<Vec<Line>> {
            let caption =
                Caption::parse(self.source, &|name| place.placeholder(&resources.spec, name))?;
            let lines = resources.fonts.caption(&caption, measure / em)?;
            if let Some(breaks) = lines.len().checked_sub(1) {
                let width = lines.iter().map(|line| line.advance).fold(0.0, f64::max) * em;
                let height = (ASCENT + DESCENT + breaks as f64 * LEADING) * em;
                block.make_room(Rect::new(top - Point::new(width / 2.0, 0.0), width, height));
            }
            Ok(lines)
        };
        self.last.map(&mut set).transpose()?;
        for (index, line) in set(self.place)?.into_iter().enumerate() {
            let baseline = top + Point::new(0.0, (ASCENT + index as f64 * LEADING) * em);
            let mut text = layout.text(self.role, line, em, baseline, Anchor::Middle);
            // Centred by its advance, a line keeps to the room made for it.
            text.origin.x = top.x - text.line.advance * em / 2.0;
            block.items.extend((!text.line.glyphs.is_empty()).then_some(Item::Text(text)));
        }
        Ok(())
    }
}
