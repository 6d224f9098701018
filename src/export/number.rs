//! The one place that turns lengths into text: no exponent, no trailing zeros, no `-0`.

/// The decimal places of a coordinate in pixels.
pub(super) const PLACES: u32 = 3;

/// `value` as a whole number of units of its last decimal place.
#[inline]
pub(super) fn fixed(value: f64, places: u32) -> i64 {
    // The cast truncates, and is much faster than `round`.
    (value * 10_i64.pow(places) as f64 + 0.5_f64.copysign(value)) as i64
}

/// Appends a number that [`fixed`] gave.
fn push_fixed(text: &mut String, units: i64, places: u32) {
    if units < 0 {
        text.push('-');
    }
    let unit = 10_u64.pow(places);
    let mut fraction = units.unsigned_abs() % unit;
    text.push_str(itoa::Buffer::new().format(units.unsigned_abs() / unit));
    if fraction != 0 {
        text.push('.');
    }
    while fraction != 0 {
        fraction *= 10;
        text.push(char::from(b'0' + (fraction / unit) as u8));
        fraction %= unit;
    }
}

/// The three digits of each number under 1000, and spare ones at the end.
const TRIPLES: &str = {
    const BYTES: [u8; 3003] = {
        let mut bytes = [b'0'; 3003];
        let mut at = 0;
        while at < 3000 {
            bytes[at] += (at / 3 / [100, 10, 1][at % 3] % 10) as u8;
            at += 1;
        }
        bytes
    };
    match str::from_utf8(&BYTES) {
        Ok(text) => text,
        Err(_) => unreachable!(),
    }
};

/// Appends `length` digits of `triple`, after the first `skipped`. To copy a constant length and
/// then cut it short needs no call.
#[inline(always)]
fn push_digits(text: &mut String, triple: usize, skipped: usize, length: usize) {
    let end = text.len() + length;
    text.push_str(&TRIPLES[3 * triple + skipped..][..4]);
    text.truncate(end);
}

/// Appends a coordinate that [`fixed`] gave to [`PLACES`]. Large files are little else.
#[inline]
pub(super) fn push_coordinate(text: &mut String, units: i64) {
    if !(0..1_000_000_000).contains(&units) {
        return push_fixed(text, units, PLACES);
    }
    let units = units as usize;
    let (thousands, ones, fraction) = (units / 1_000_000, units / 1000 % 1000, units % 1000);
    let leading = if thousands > 0 { thousands } else { ones };
    let zeros = usize::from(leading < 10) + usize::from(leading < 100);
    push_digits(text, leading, zeros, 3 - zeros);
    if thousands > 0 {
        push_digits(text, ones, 0, 3);
    }
    if fraction > 0 {
        text.push('.');
        let places = 1 + usize::from(fraction % 100 > 0) + usize::from(fraction % 10 > 0);
        push_digits(text, fraction, 0, places);
    }
}

/// `value` to at most `places` decimal places.
pub(super) fn rounded(value: f64, places: u32) -> String {
    let mut text = String::new();
    push_fixed(&mut text, fixed(value, places), places);
    text
}

/// A coordinate in pixels.
pub(super) fn number(value: f64) -> String {
    rounded(value, PLACES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_way_to_write_a_coordinate_agrees_with_the_standard_one() {
        let edges = [999_999, 1_000_000, 10_050_500, 999_999_999, 1_000_000_000];
        for units in (-1100..1100).chain((0..9999).map(|step| step * step * 13)).chain(edges) {
            let mut text = String::new();
            push_coordinate(&mut text, units);
            assert_eq!(text, (units as f64 / 1000.0).to_string());
        }
    }

    #[test]
    fn numbers_are_short_and_plain() {
        let cases = [
            (0.0, "0"),
            (-0.0004, "0"),
            (0.1 + 0.2, "0.3"),
            (-0.05, "-0.05"),
            (1.0006, "1.001"),
            (9.9996, "10"),
            (1e12, "1000000000000"),
        ];
        for (value, text) in cases {
            assert_eq!(number(value), text);
        }
        assert_eq!(rounded(0.000_012_34, 7), "0.0000123");
    }
}
