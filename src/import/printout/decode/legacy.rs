//! Guessing the encoding of text that is not Unicode.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS};

use super::SAMPLE;

/// A wrong guess only garbles the prompts, or renames every cell of a label alike.
pub(super) fn decode(bytes: &[u8]) -> Cow<'static, str> {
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
