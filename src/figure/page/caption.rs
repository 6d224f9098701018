//! Centred, wrapped text under a picture.

use crate::base::error::Result;
use crate::figure::PanelPlace;
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::graphics::geometry::{Point, Rect};
use crate::scene::{Anchor, Item};
use crate::text::placeholder::{OF_EVENT, mentions};
use crate::text::{Caption, Line};

/// The room between lines, in ems, which puts ordinary baselines 1.3 apart.
const LEAD: f64 = 0.12;

/// How far a tall first line may reach into the gap above it, so that it keeps to the baseline of
/// the captions beside it.
const HEADROOM: f64 = 0.25;

/// The room that a line takes above and below its baseline, in ems.
const ASCENT: f64 = 0.9;
const DESCENT: f64 = 0.28;

/// Under a lone, narrow picture, text may be this many ems wide before it wraps.
pub const LEAST_MEASURE: f64 = 16.0;

pub struct CaptionText<'a> {
    pub role: &'static str,
    /// As the user wrote it, with placeholders and mathematics.
    pub source: &'a str,
    pub place: &'a PanelPlace,
    /// The end of the series, where numbers are longest. Its text gets room too.
    pub last: Option<&'a PanelPlace>,
}

impl CaptionText<'_> {
    /// Adds the text, centred under `top` and wrapped to `measure`.
    pub fn add(
        &self,
        fragment: &mut Fragment,
        layout: &Layout<'_>,
        top: Point,
        measure: f64,
    ) -> Result<()> {
        let (resources, em) = (layout.resources, layout.em);
        let mut set = |place: &PanelPlace| -> Result<Vec<Line>> {
            let caption =
                Caption::parse(self.source, &|name| place.placeholder(&resources.spec, name))?;
            let lines = layout.lines(&caption, measure / em)?;
            if !lines.is_empty() {
                let widest = lines.iter().map(|line| line.advance).fold(0.0, f64::max) * em;
                // A shorter text of the same series may break elsewhere, or not at all.
                let varies = self.last.is_some() && mentions(self.source, &OF_EVENT);
                let width = if varies && lines.len() > 1 { widest.max(measure) } else { widest };
                let height = baselines(&lines).1 * em;
                fragment.make_room(Rect::new(top - Point::new(width / 2.0, 0.0), width, height));
            }
            Ok(lines)
        };
        self.last.map(&mut set).transpose()?;
        let lines = set(self.place)?;
        for (depth, line) in baselines(&lines).0.into_iter().zip(lines) {
            let baseline = top + Point::new(0.0, depth * em);
            let line = Line { room: fragment.focus.width() / em, ..line };
            let mut text = layout.text(self.role, line, em, baseline, Anchor::Middle);
            // Centred by its advance, a line keeps to the room made for it.
            text.origin.x = top.x - text.line.advance * em / 2.0;
            fragment.items.extend((!text.line.glyphs.is_empty()).then_some(Item::Text(text)));
        }
        Ok(())
    }
}

/// How far below the top of a paragraph each baseline lies, and its whole height, in ems.
pub fn baselines(lines: &[Line]) -> (Vec<f64>, f64) {
    let (mut baselines, mut height) = (Vec::new(), 0.0);
    for line in lines {
        let (lead, headroom) = if baselines.is_empty() { (0.0, HEADROOM) } else { (LEAD, 0.0) };
        let baseline = height + lead + ASCENT.max(-line.ink.top - headroom);
        baselines.push(baseline);
        height = baseline + DESCENT.max(line.ink.bottom);
    }
    (baselines, height)
}
