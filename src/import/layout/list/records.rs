//! Cuts lines into numbers and words, and gathers those that are built alike.

use std::ops::Range;

use crate::import::Layout;
use crate::import::grid::is_two_tone;

/// The most numbers on a line: those of a hexomino, and two more.
pub(super) const MAX_NUMBERS: usize = 14;

/// The longest line of a list, in bytes.
const MAX_LINE: usize = 256;

/// The order of a line's numbers and runs of words, a bit for each after a leading 1.
/// `piece at (3,3) (4,3)` and `tile: [3, 3], [4, 3]` have the same pattern.
pub(super) type Pattern = u32;

/// One line.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Record {
    pub pattern: Pattern,
    values: [i32; MAX_NUMBERS],
    count: usize,
    /// A hash of the words; 0 if there are none.
    pub words: u32,
    /// Whether a number has a fraction, as the centre of a box has among the centres of cells.
    has_halves: bool,
}

/// Lines of one pattern.
#[derive(Debug, Clone, Default)]
pub(super) struct Records {
    pub pattern: Pattern,
    /// The numbers of one line.
    pub width: usize,
    numbers: Vec<i32>,
    pub words: Vec<u32>,
    pub lines: Vec<u32>,
    pub has_halves: bool,
    /// Whether it is only a guess that the cells of a record belong together.
    pub is_regrouped: bool,
}

/// The stated codes, if they are all numbers.
pub(super) fn numeric_codes(codes: &[String; 4]) -> Option<[i64; 4]> {
    let [a, b, c, d] = codes.each_ref().map(|code| code.parse().ok());
    Some([a?, b?, c?, d?])
}

impl Record {
    /// `None` if the line has too much in it to describe a tile. Of `1.5`, the whole part is kept.
    pub fn of(line: &str) -> Option<Self> {
        let mut record =
            Self { pattern: 1, values: [0; MAX_NUMBERS], count: 0, words: 0, has_halves: false };
        let (bytes, mut at, mut follows_word) = (line.as_bytes(), 0, false);
        let digits =
            |from: usize| bytes[from..].iter().take_while(|it| it.is_ascii_digit()).count();
        if line.len() > MAX_LINE {
            return None;
        }
        while let Some(&byte) = bytes.get(at) {
            let before = |back: usize| at.checked_sub(back).map_or(b' ', |at| bytes[at]);
            if !byte.is_ascii_digit() {
                if byte.is_ascii_alphabetic() || !byte.is_ascii() {
                    record.pattern <<= u32::from(!follows_word);
                    record.words = (record.words ^ u32::from(byte.to_ascii_lowercase()))
                        .wrapping_mul(0x0100_0193)
                        | 1 << 31;
                    follows_word = true;
                }
                at += 1;
                continue;
            }
            let mut end = at + digits(at);
            // The digits of `x1=` and `int64(` belong to a name.
            if before(1).is_ascii_alphabetic() && matches!(bytes.get(end), Some(b'=' | b'(')) {
                at = end;
                continue;
            }
            let mut value: i32 = line[at..end].parse().ok()?;
            let fraction = if bytes.get(end) == Some(&b'.') { digits(end + 1) } else { 0 };
            let is_whole = bytes[end..].iter().skip(1).take(fraction).all(|&it| it == b'0');
            record.has_halves |= !is_whole;
            if before(1) == b'-' && !before(2).is_ascii_alphanumeric() && before(2) != b'-' {
                value = -value - i32::from(!is_whole);
            }
            end += fraction + usize::from(fraction > 0);
            *record.values.get_mut(record.count)? = value;
            (record.count, record.pattern) = (record.count + 1, record.pattern << 1 | 1);
            (at, follows_word) = (end, false);
        }
        Some(record)
    }

    /// Like [`Self::of`], but if the stated `codes` are words, the place of the line's code among
    /// them becomes its last number.
    pub fn in_layout(line: &str, layout: &Layout) -> Option<Self> {
        let Layout::Shapes(_, codes) = layout else { return Self::of(line) };
        if numeric_codes(codes).is_some() {
            return Self::of(line);
        }
        let is_word = |at: usize, code: &str| {
            !line[..at].ends_with(|it: char| it.is_ascii_alphabetic())
                && !line[at + code.len()..].starts_with(|it: char| it.is_ascii_alphabetic())
        };
        let found = codes.iter().enumerate().filter_map(|(index, code)| {
            let (at, _) = line.rmatch_indices(code.as_str()).find(|it| is_word(it.0, code))?;
            Some((code.len(), at, index))
        });
        let (length, at, index) = found.max()?;
        Self::of(&format!("{} {} {index}", &line[..at], &line[at + length..]))
    }

    pub fn numbers(&self) -> &[i32] {
        &self.values[..self.count]
    }

    /// Whether the line is one of `pattern` that stops short, or goes on with more numbers.
    pub fn resembles(&self, pattern: Pattern) -> bool {
        let (short, long) = (self.pattern.min(pattern), self.pattern.max(pattern));
        let more = long.ilog2() - short.ilog2();
        more > 0 && long >> more == short && (self.pattern == short || long.trailing_ones() >= more)
    }
}

impl Records {
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn numbers(&self, index: usize) -> &[i32] {
        &self.numbers[index * self.width..][..self.width]
    }

    pub fn push(&mut self, line: u32, record: &Record) {
        (self.pattern, self.width) = (record.pattern, record.count);
        self.numbers.extend(record.numbers());
        self.has_halves |= record.has_halves;
        self.words.push(record.words);
        self.lines.push(line);
    }

    pub fn part(&self, range: Range<usize>) -> Self {
        let mut part = Self::default();
        part.extend(self, range);
        part
    }

    pub fn extend(&mut self, other: &Self, range: Range<usize>) {
        (self.pattern, self.width) = (other.pattern, other.width);
        self.numbers.extend(&other.numbers[range.start * other.width..range.end * other.width]);
        self.has_halves |= other.has_halves;
        self.words.extend(&other.words[range.clone()]);
        self.lines.extend(&other.lines[range]);
    }

    /// The runs of records that are left if a cut is made between any two lines that `are_apart`.
    pub fn cut(self, are_apart: impl Fn(u32, u32) -> bool) -> Vec<Self> {
        let runs = self.runs(are_apart);
        if runs.len() == 1 {
            vec![self]
        } else {
            runs.into_iter().map(|it| self.part(it)).collect()
        }
    }

    fn runs(&self, are_apart: impl Fn(u32, u32) -> bool) -> Vec<Range<usize>> {
        let runs = self.lines.chunk_by(|&upper, &lower| !are_apart(upper, lower));
        runs.scan(0, |end, run| Some(std::mem::replace(end, *end + run.len())..*end)).collect()
    }

    /// Without the rows of a map of the covered cells, which may be as long as the lines of the
    /// list. It has only two values, and no three tiles can be placed with so few.
    pub fn without_maps(self) -> Self {
        let is_map = |run: &Range<usize>| {
            let values = &self.numbers[run.start * self.width..run.end * self.width];
            self.width > 3 && run.len() > 2 && is_two_tone(values)
        };
        let (maps, lists): (Vec<_>, Vec<_>) =
            self.runs(|upper, lower| lower > upper + 1).into_iter().partition(is_map);
        if maps.is_empty() || lists.is_empty() {
            return self;
        }
        let mut rest = Self::default();
        lists.into_iter().for_each(|run| rest.extend(&self, run));
        rest
    }

    /// The first record of each stretch of lines that nothing but an empty line or a rule parts.
    pub fn stretches(&self, is_text: impl Fn(u32) -> bool) -> Vec<usize> {
        let runs = self.runs(|upper, lower| (upper + 1..lower).any(&is_text));
        runs.into_iter().map(|run| run.start).collect()
    }
}
