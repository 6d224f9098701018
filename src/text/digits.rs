//! The ten digits, ready to be placed millions of times.

use super::face::{Face, REGULAR};
use super::{DIGIT_HEIGHT, Line, Span};
use crate::graphics::geometry::Point;

pub(super) struct Digits {
    /// From 0 to 9.
    digits: Vec<Line>,
    /// The widest advance, which every digit is given.
    pitch: f64,
    /// Makes the digits [`DIGIT_HEIGHT`] high.
    scale: f64,
}

impl Digits {
    pub fn embedded() -> Self {
        Self::new(('0'..='9').filter_map(|digit| REGULAR.character(digit)).collect(), 1.0)
    }

    /// `None` if `face` lacks a digit.
    pub fn of(face: &Face) -> Option<Self> {
        let shape = |digit: char| {
            face.has(digit).then(|| face.shape(&digit.to_string(), false, None)).flatten()
        };
        let digits: Vec<Line> = ('0'..='9').map(shape).collect::<Option<_>>()?;
        let height = -digits[8].ink.top;
        (height > 0.0).then(|| Self::new(digits, DIGIT_HEIGHT / height))
    }

    fn new(digits: Vec<Line>, scale: f64) -> Self {
        let pitch = digits.iter().map(|digit| digit.advance).fold(0.0, f64::max);
        Self { digits, pitch, scale }
    }

    pub fn set(&self, number: u64) -> Line {
        let text = itoa::Buffer::new().format(number).to_owned();
        let mut line = Line { glyphs: Vec::with_capacity(text.len()), ..Line::default() };
        for byte in text.bytes() {
            let digit = &self.digits[usize::from(byte - b'0')];
            let left = line.advance + (self.pitch - digit.advance) / 2.0 * self.scale;
            line.place_all(digit, Point::new(left, 0.0), self.scale);
            line.advance += self.pitch * self.scale;
        }
        line.spans = vec![Span::words(text)];
        line
    }
}
