//! From bytes in any usual encoding to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

use crate::base::error::Result;
use crate::import::unreadable;

/// The bytes that the guesses look at.
const SAMPLE: usize = 1 << 16;

pub(in crate::import) fn decode(bytes: Cow<'_, [u8]>) -> Result<Cow<'_, str>> {
    let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
    if let Some(wide) = marked.or_else(|| unmarked_utf16(&bytes)).filter(|&found| found != UTF_8) {
        return require_text(wide.decode(&bytes).0.into_owned().into());
    }
    require_text(match bytes {
        Cow::Borrowed(bytes) => str::from_utf8(bytes).map_or_else(|_| legacy(bytes), Cow::from),
        Cow::Owned(bytes) => {
            String::from_utf8(bytes).map_or_else(|error| legacy(error.as_bytes()), Cow::from)
        }
    })
}

/// In UTF-16, every other byte of digits and spaces is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes[..bytes.len().min(SAMPLE)].chunks_exact(2);
    let mostly_zero = |high: usize| {
        units.clone().filter(|unit| unit[high] == 0 && unit[1 - high] != 0).count() * 3
            > units.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(high, _)| mostly_zero(high)).map(|it| it.1)
}

/// A wrong guess only garbles the prompts, or renames every cell of a label alike.
fn legacy(bytes: &[u8]) -> Cow<'static, str> {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(16);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE)];
    // DOS draws the lines of a table with 0xc4 or 0xcd, which no guess below would know.
    if sample.windows(3).any(|run| run == [0xc4; 3] || run == [0xcd; 3]) {
        let character = |&byte: &u8| match byte {
            0xb3 | 0xba => '|',
            0xb4..=0xda => '─',
            _ => char::from(byte),
        };
        return bytes.iter().map(character).collect();
    }
    // Nor would it know the lines of an East Asian console.
    let draws_lines = |encoding: &&'static Encoding| {
        let text = encoding.decode(sample).0;
        ["──", "━━", "─┬"].iter().any(|stroke| text.contains(stroke))
    };
    if let Some(encoding) = [GBK, EUC_KR, SHIFT_JIS, BIG5].into_iter().find(draws_lines) {
        return encoding.decode(bytes).0.into_owned().into();
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, start + sample.len() == bytes.len());
    detector.guess(None, Utf8Detection::Deny).decode(bytes).0.into_owned().into()
}

fn require_text(text: Cow<'_, str>) -> Result<Cow<'_, str>> {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE)];
    let odd = sample.iter().filter(|byte| matches!(byte, 1..=6 | 14..=25)).count();
    if odd > 4 && odd * 50 > sample.len() {
        return Err(unreadable("the input is not text")
            .with_hint("give what the program prints; save a spreadsheet as CSV"));
    }
    Ok(text)
}
