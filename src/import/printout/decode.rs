//! From bytes in any usual encoding to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The bytes that are enough to name the encoding. The detector is slow on all but ASCII.
const SAMPLE: usize = 1 << 16;

/// What a program printed, as the text that `tromino check` reads.
///
/// The encoding is guessed. A wrong guess only garbles the prompts, or renames every cell of a
/// label alike.
///
/// ```
/// assert_eq!(tromino::decode_printout(b"\xff\xfe0\x00 \x001\x00"), "0 1");
/// ```
pub fn decode_printout(bytes: &[u8]) -> Cow<'_, str> {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // A short text fits several encodings, and most consoles that use an old one are Chinese.
    detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes).0
}
