//! The text of a mark, wrapped and measured before it is placed.

use crate::base::error::Result;
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::graphics::color::Color;
use crate::graphics::geometry::{Point, Rect};
use crate::scene::{Anchor, Item, Text};
use crate::spec::marks::Style;
use crate::text::{Caption, DIGIT_HEIGHT, Line};

/// The least room of a line above and below the middle of a digit, in ems.
const HALF_LINE: f64 = 0.6;

pub(super) struct Paragraph {
    lines: Vec<Line>,
    /// The em, in pixels.
    pub size: f64,
}

impl Paragraph {
    /// `source` at the size of captions, wrapped to `measure`.
    pub fn new(layout: &Layout<'_>, source: &str, measure: f64) -> Result<Self> {
        let caption = Caption::parse(source, &|_| None)?;
        Ok(Self { lines: layout.lines(&caption, measure / layout.em)?, size: layout.em })
    }

    /// The room of `line` above and below its baseline, in ems.
    fn reach(line: &Line) -> (f64, f64) {
        let middle = DIGIT_HEIGHT / 2.0;
        (
            (HALF_LINE + middle).max(0.05 - line.ink.top),
            (HALF_LINE - middle).max(line.ink.bottom + 0.05),
        )
    }

    pub fn width(&self) -> f64 {
        let width = |line: &Line| line.advance.max(line.ink.right);
        self.lines.iter().map(width).fold(0.0, f64::max) * self.size
    }

    pub fn height(&self) -> f64 {
        self.lines.iter().map(Self::reach).map(|(up, down)| up + down).sum::<f64>() * self.size
    }

    /// How far the first baseline lies below the top.
    pub fn first_baseline(&self) -> f64 {
        self.lines.first().map_or(0.0, |line| Self::reach(line).0) * self.size
    }

    pub fn last_baseline(&self) -> f64 {
        self.height() - self.lines.last().map_or(0.0, |line| Self::reach(line).1) * self.size
    }

    /// The room that it takes with its middle at `centre`.
    pub fn around(&self, centre: Point) -> Rect {
        Rect::around(centre, self.width(), self.height())
    }

    /// The lines, in `room`, which is as high as they are.
    pub fn set(
        &self,
        layout: &Layout<'_>,
        role: &'static str,
        room: Rect,
        anchor: Anchor,
    ) -> Vec<Text> {
        let x = match anchor {
            Anchor::Start => room.left,
            Anchor::Middle => room.centre().x,
            Anchor::End => room.right,
        };
        let (mut top, mut texts) = (room.top, Vec::new());
        for line in &self.lines {
            let (up, down) = Self::reach(line);
            if !line.glyphs.is_empty() {
                let baseline = Point::new(x, top + up * self.size);
                texts.push(layout.text(role, line.clone(), self.size, baseline, anchor));
            }
            top += (up + down) * self.size;
        }
        texts
    }
}

/// Adds `texts` to what is outside the board, and makes `room` for them even if they wait.
pub(super) fn add(fragment: &mut Fragment, texts: Vec<Text>, room: Rect, is_shown: bool) {
    fragment.make_room(texts.iter().map(Text::bounds).fold(room, Rect::union));
    fragment.items.extend(texts.into_iter().filter(|_| is_shown).map(Item::Text));
}

pub(super) fn inked(text: Text, color: Color) -> Item {
    Item::Text(Text { color, ..text })
}

/// `texts` in the colour of `style`, if it has one.
pub(super) fn colored(mut texts: Vec<Text>, style: Style) -> Vec<Text> {
    texts.iter_mut().for_each(|text| text.color = style.color.unwrap_or(text.color));
    texts
}

/// Takes the wanted middle and the length of each of some texts along a line. Returns middles that
/// keep their order, do not make them overlap, and are as near the wanted ones as can be.
pub(super) fn spread(texts: impl Iterator<Item = (f64, f64)>) -> Vec<f64> {
    // Less the room of the texts before it, no middle may be under the one before. Runs that break
    // this rule move to their mean.
    let (mut offsets, mut runs, mut taken) = (Vec::new(), Vec::<(f64, usize)>::new(), 0.0);
    for (wanted, length) in texts {
        let offset = taken + length / 2.0;
        taken += length;
        offsets.push(offset);
        let (mut sum, mut count) = (wanted - offset, 1);
        while let Some((more, others)) =
            runs.pop_if(|run| run.0 / run.1 as f64 > sum / count as f64)
        {
            (sum, count) = (sum + more, count + others);
        }
        runs.push((sum, count));
    }
    let means =
        runs.into_iter().flat_map(|(sum, count)| std::iter::repeat_n(sum / count as f64, count));
    means.zip(offsets).map(|(mean, offset)| mean + offset).collect()
}
