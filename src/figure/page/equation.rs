//! Pictures with signs or words between them, on one centre line.

use super::sheet::{self, Captioned, Level};
use crate::base::error::Result;
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::graphics::geometry::{Point, Rect};
use crate::scene::Anchor;
use crate::text::{DIGIT_HEIGHT, Line};

/// The least room on each side of a sign, in ems.
const GAP: f64 = 0.7;

/// What stands before and after a picture.
pub type Signs<'a> = [Option<&'a str>; 2];

pub fn arrange(
    layout: &Layout<'_>,
    pictures: Vec<Captioned<'_>>,
    signs: &[Signs<'_>],
    row_lengths: &[usize],
) -> Result<Fragment> {
    let (em, gap) = (layout.em, GAP * layout.em);
    let bodies: Vec<(Rect, f64)> =
        pictures.iter().map(|it| (it.fragment.bounds, it.fragment.focus.centre().y)).collect();
    let mut fragments = sheet::add_subcaptions(layout, pictures, (2.0 * GAP, Level::Middle), None)?;
    let mut lines: Vec<[Option<Line>; 2]> = Vec::new();
    for ((fragment, &(body, middle)), signs) in fragments.iter_mut().zip(&bodies).zip(signs) {
        let [before, after] = signs.map(|sign| sign.map(|sign| set(layout, sign)).transpose());
        let pair = [before?, after?];
        let [left, right] =
            pair.each_ref().map(|line| line.as_ref().map_or(0.0, |it| it.advance * em + gap));
        fragment.make_room(Rect {
            left: body.left - left,
            right: body.right + right,
            top: middle,
            bottom: middle,
        });
        lines.push(pair);
    }
    let (mut sheet, offsets) =
        sheet::place_in_grid(layout, fragments, row_lengths, (GAP, Level::Middle));
    let mut first = 0;
    for &length in row_lengths {
        let middle = bodies[first].1 + offsets[first].y;
        let body = |at: usize| {
            (first..first + length).contains(&at).then(|| bodies[at].0.moved(offsets[at]))
        };
        // Each space of the row, from that before its first picture to that after its last.
        for next in first..=first + length {
            let [left, right] = [body(next.wrapping_sub(1)), body(next)];
            let after = left.and_then(|_| lines[next - 1][1].take());
            let signs: Vec<Line> =
                after.into_iter().chain(right.and_then(|_| lines[next][0].take())).collect();
            let (width, spaces) =
                (signs.iter().map(|line| line.advance * em).sum::<f64>(), signs.len() as f64);
            let (mut x, space) = match (left, right) {
                (Some(left), Some(right)) => {
                    (left.right, (right.left - left.right - width) / (spaces + 1.0))
                }
                (Some(left), None) => (left.right, gap),
                (None, right) => {
                    (right.map_or(0.0, |right| right.left) - width - gap * (spaces + 1.0), gap)
                }
            };
            for line in signs {
                // Words stand on one baseline, and a sign is centred on the line through the boards.
                let has_words = line.plain().contains(char::is_alphanumeric);
                let rise = if has_words { -DIGIT_HEIGHT / 2.0 } else { line.ink.centre().y };
                let advance = line.advance * em;
                let at = Point::new(x + space + advance / 2.0, middle - rise * em);
                sheet.text(layout.text("sign", line, em, at, Anchor::Middle));
                x += space + advance;
            }
        }
        first += length;
    }
    Ok(sheet)
}

/// Bare signs are set as they are in a formula. One that opens a formula joins it to the picture
/// before, and is no unary sign.
fn set(layout: &Layout<'_>, source: &str) -> Result<Line> {
    let (source, is_sign) = (source.trim(), |sign: char| "+-−=×→←⇒⋯<> ".contains(sign));
    let source = if source.chars().all(is_sign) && !source.is_empty() {
        format!("${source}$")
    } else {
        source.to_owned()
    };
    match ["$+", "$-", "$−"].into_iter().find_map(|sign| Some((sign, source.strip_prefix(sign)?)))
    {
        Some((sign, rest)) if rest != "$" => layout.formula(&format!(r"{sign}\;{rest}")),
        _ => layout.formula(&source),
    }
}
