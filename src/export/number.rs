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
#[inline(always)]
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

/// Appends a coordinate that [`fixed`] gave to [`PLACES`], whose divisions are by constants.
pub(super) fn push_coordinate(text: &mut String, units: i64) {
    push_fixed(text, units, PLACES);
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
