//! From bytes in any usual encoding to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::base::error::Result;

/// The bytes that are enough to name the encoding, and to tell text from other data.
const SAMPLE: usize = 1 << 16;

/// What a program printed, as the text that `tromino check` reads.
///
/// The encoding is guessed. A wrong guess only garbles the prompts, or renames every cell of a
/// label alike. Bytes that are no text at all are an error.
///
/// ```
/// assert_eq!(tromino::decode_printout(b"\xff\xfe0\x00 \x001\x00")?, "0 1");
/// # Ok::<(), tromino::Error>(())
/// ```
pub fn decode_printout(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // A short text fits several encodings, and most consoles that use an old one are Chinese.
    let text = detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes).0;

    let sample = &text.as_bytes()[..text.len().min(SAMPLE)];
    let controls = sample.iter().filter(|byte| matches!(byte, 1..=6 | 14..=25)).count();
    if controls > 4 && controls * 50 > sample.len() {
        bail!(Unreadable, "the input is not text";
            hint: "give what the program prints; save a spreadsheet as CSV");
    }
    // Wide characters have a NUL after each sign. A few NULs are cells that C prints as nothing.
    let is_padded = sample.iter().filter(|&&byte| byte == 0).count() * 3 > sample.len();
    Ok(if is_padded { text.replace('\0', "").into() } else { text })
}
