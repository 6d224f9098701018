//! From bytes in any usual encoding to text.

#[cfg(not(target_family = "wasm"))]
mod legacy;

use std::borrow::Cow;

use crate::base::error::Result;

/// The bytes that the guesses look at.
const SAMPLE: usize = 1 << 16;

pub(in crate::import) fn decode(bytes: Cow<'_, [u8]>) -> Result<Cow<'_, str>> {
    if let Some(text) = utf16(&bytes) {
        return require_text(text.into());
    }
    require_text(match bytes {
        Cow::Borrowed(bytes) => {
            str::from_utf8(bytes).map(Cow::from).or_else(|_| not_unicode(bytes))?
        }
        Cow::Owned(bytes) => String::from_utf8(bytes)
            .map(Cow::from)
            .or_else(|error| not_unicode(error.as_bytes()))?,
    })
}

/// UTF-16 starts with a mark, or else shows by the zero in every other byte of digits and spaces.
fn utf16(bytes: &[u8]) -> Option<String> {
    let sample = bytes[..bytes.len().min(SAMPLE)].chunks_exact(2);
    let mostly_zero = |&high: &usize| {
        sample.clone().filter(|unit| unit[high] == 0 && unit[1 - high] != 0).count() * 3
            > sample.len()
    };
    let (high, bytes) = match bytes {
        [0xff, 0xfe, rest @ ..] => (1, rest),
        [0xfe, 0xff, rest @ ..] => (0, rest),
        [0xef, 0xbb, 0xbf, ..] => return None,
        _ => ([1, 0].into_iter().find(mostly_zero)?, bytes),
    };
    let units = bytes.chunks(2).map(|unit| match unit {
        [_, _] => u16::from_be_bytes([unit[high], unit[1 - high]]),
        _ => char::REPLACEMENT_CHARACTER as u16,
    });
    Some(char::decode_utf16(units).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

#[cfg(not(target_family = "wasm"))]
fn not_unicode(bytes: &[u8]) -> Result<Cow<'static, str>> {
    Ok(legacy::decode(bytes))
}

/// The tables of the older encodings would make a WebAssembly module a tenth larger.
#[cfg(target_family = "wasm")]
fn not_unicode(_: &[u8]) -> Result<Cow<'static, str>> {
    bail!(Unreadable, "the text is neither UTF-8 nor UTF-16"; hint: "save the file as UTF-8")
}

fn require_text(text: Cow<'_, str>) -> Result<Cow<'_, str>> {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE)];
    let odd = sample.iter().filter(|byte| matches!(byte, 1..=6 | 14..=25)).count();
    if odd > 4 && odd * 50 > sample.len() {
        bail!(Unreadable, "the input is not text";
            hint: "give what the program prints; save a spreadsheet as CSV");
    }
    Ok(text)
}
