//! The stack pane: a line for each open call, under its caller's, with the current one lit.

use super::{LINE_PITCH, faint_ink, light, row};
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::figure::Moment;
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::figure::moment::label_by;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::scene::{Anchor, Paint, Text};
use crate::text::Line;
use crate::tiling::{Action, Call, CallFacts};

/// The room of the heading, before the first icon, of an icon, and round an event's word, in ems.
const HEADING: f64 = 1.55;
const BEFORE_ICON: f64 = 0.6;
const ICON: f64 = 0.8;
const PADDING: f64 = 0.5;

/// How far a call stands to the right of its caller, in ems; and the most for all of them.
const INDENT: f64 = 0.7;
const MOST_INDENT: f64 = 5.0;

fn indent(moment: &Moment, depth: u32) -> f64 {
    f64::from(depth) * INDENT.min(MOST_INDENT / f64::from(moment.trace.most_open()))
}

fn call_line(layout: &Layout<'_>, facts: &CallFacts<'_>) -> Result<Line> {
    let caption = layout.resources.spec.call_text().caption(facts);
    Ok(layout.lines(&caption, f64::INFINITY)?.pop().unwrap_or_default())
}

fn event_line(layout: &Layout<'_>, action: Action, facts: &CallFacts<'_>) -> Result<Line> {
    let key = format!("stack.{}", action.word());
    // Where labels tell kinds of tile, the tile's number would be taken for one of those.
    let tile = if label_by(&layout.resources.spec).kinds().is_some() { "" } else { &facts.tile };
    layout.resources.fonts.literal(layout.resources.words.phrase(&key, &[&tile]).trim_end())
}

/// In ems.
pub(super) fn width(layout: &Layout<'_>, moment: &Moment) -> Result<f64> {
    let facts = moment.longest_facts(&layout.resources.spec);
    let mut events = Action::VARIANTS.iter().map(|&action| event_line(layout, action, &facts));
    let event = events.try_fold(0.0, |widest, line| line.map(|it| it.advance.max(widest)))?;
    let start = BEFORE_ICON + indent(moment, moment.trace.most_open().saturating_sub(1)) + ICON;
    Ok(start + call_line(layout, &facts)?.advance + event + 4.0 * PADDING)
}

/// In ems.
pub(super) fn height(moment: &Moment) -> f64 {
    HEADING + f64::from(moment.trace.most_open()) * LINE_PITCH
}

pub(super) fn draw(
    pane: &mut Fragment,
    layout: &Layout<'_>,
    moment: &Moment,
    size: f64,
) -> Result<()> {
    let (resources, width, faint) = (layout.resources, pane.focus.width(), faint_ink(layout));
    let heading = resources.fonts.literal(resources.words.get("stack.heading"))?;
    let at = Point::new(0.0, (HEADING - 0.65) * size);
    pane.text(Text { color: faint, ..layout.text("heading", heading, size, at, Anchor::Start) });
    let rule = [0.0, width].map(|x| Point::new(x, (HEADING - 0.25) * size));
    let stroke = layout.stroke(faint, 0.7 * layout.hairline(size));
    pane.shape(Path::line(rule[0], rule[1]), Paint::stroke("rule", stroke));

    let Some(event) = moment.event else { return Ok(()) };
    for (depth, call) in (0..).zip(moment.stack()) {
        let (row, facts) =
            (row(pane, HEADING * size, depth as usize, size), moment.facts(&resources.spec, call));
        let (middle, left) = (row.centre().y, (BEFORE_ICON + indent(moment, depth)) * size);
        let baseline = |x: f64| Point::new(x, middle + 0.3 * size);
        if call == event.call {
            light(pane, layout, row, size);
            let (word, at) =
                (event_line(layout, event.action, &facts)?, baseline(width - PADDING * size));
            pane.text(layout.text("event", word, size, at, Anchor::End));
        }
        let square =
            Rect::around(Point::new(left + ICON * size / 2.0, middle), ICON * size, ICON * size);
        icon(pane, layout, square, (depth > 0).then_some(call), size);
        let at = baseline(square.right + PADDING * size);
        pane.text(layout.text("call", call_line(layout, &facts)?, size, at, Anchor::Start));
    }
    Ok(())
}

/// The caller's sub-board as `square`, with the quadrant of `call` filled, so that the eye finds
/// the call's frame on the board. The first call has no caller, and fills all of it.
fn icon(pane: &mut Fragment, layout: &Layout<'_>, square: Rect, call: Option<Call>, size: f64) {
    let (accent, half) = (layout.resources.look.accent, square.width() / 2.0);
    let filled = call.map_or(square, |call| {
        let (down, right) = (call.corner().down().into(), call.corner().right().into());
        Rect::new(square.top_left() + Point::new(right, down) * half, half, half)
    });
    pane.shape(Path::rect(filled), Paint::fill("icon", accent));
    let stroke = layout.stroke(accent, layout.hairline(size));
    pane.shape(Path::rect(square), Paint::stroke("icon edge", stroke));
}
