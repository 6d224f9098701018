//! The characters of a drawing, as the strokes that they make.

use unicode_width::UnicodeWidthChar;

/// What one column of one line shows: a set of the bits below, or none.
pub(super) type Ink = u16;

pub(super) const LEFT: Ink = 1;
pub(super) const RIGHT: Ink = 2;
pub(super) const UP: Ink = 4;
pub(super) const DOWN: Ink = 8;
/// A `+`, which shows where walls may meet, but not whether any does.
pub(super) const JOINT: Ink = 16;
/// A `_`, which lies along the bottom of its line.
pub(super) const FLOOR: Ink = 32;
pub(super) const DOT: Ink = 64;
/// A sign such as `#` or `X`, which may mark a hole.
pub(super) const MARK: Ink = 128;
/// Any other letter or digit.
pub(super) const LABEL: Ink = 256;

pub(super) const ACROSS: Ink = LEFT | RIGHT;
pub(super) const UPRIGHT: Ink = UP | DOWN;
pub(super) const STROKE: Ink = ACROSS | UPRIGHT | JOINT | FLOOR;
pub(super) const TEXT: Ink = MARK | LABEL;

fn ink(sign: char) -> Ink {
    match sign {
        ' ' => 0,
        '-' | '─' | '━' | '═' | '┄'..='┅' | '┈'..='┉' | '╌' | '╍' | '—' | '–' | '−' => {
            ACROSS
        }
        '|' | '│' | '┃' | '║' | '┆'..='┇' | '┊'..='┋' | '╎' | '╏' | '¦' | '｜' => {
            UPRIGHT
        }
        '+' => JOINT,
        '_' => FLOOR,
        '┌'..='┏' | '╒'..='╔' | '╭' => RIGHT | DOWN,
        '┐'..='┓' | '╕'..='╗' | '╮' => LEFT | DOWN,
        '└'..='┗' | '╘'..='╚' | '╰' => RIGHT | UP,
        '┘'..='┛' | '╛'..='╝' | '╯' => LEFT | UP,
        '├'..='┣' | '╞'..='╠' => UPRIGHT | RIGHT,
        '┤'..='┫' | '╡'..='╣' => UPRIGHT | LEFT,
        '┬'..='┳' | '╤'..='╦' => ACROSS | DOWN,
        '┴'..='┻' | '╧'..='╩' => ACROSS | UP,
        '┼'..='╋' | '╪'..='╬' => ACROSS | UPRIGHT,
        '╴' | '╸' => LEFT,
        '╶' | '╺' => RIGHT,
        '╵' | '╹' => UP,
        '╷' | '╻' => DOWN,
        '.' | '·' => DOT,
        'X' | 'x' | 'O' | 'o' | '0' => MARK,
        _ if sign.is_alphanumeric() => LABEL,
        _ if sign.is_whitespace() || sign.is_control() => 0,
        _ => MARK,
    }
}

/// Whether `line` has a stroke at all; quick, since it is asked of every line of any input.
pub(super) fn has_stroke(line: &str) -> bool {
    let start = line.trim_start().chars().take(256);
    start.map(ink).any(|ink| ink & (STROKE & !ACROSS) != 0)
        || line.contains("--")
        || line.contains('─')
}

/// The ink in each column. An East Asian console shows a box-drawing sign `is_wide`, in two.
pub(super) fn of_line(line: &str, is_wide: bool) -> Vec<Ink> {
    let (mut inks, mut signs) = (Vec::with_capacity(line.len()), line.chars().peekable());
    let has_joints = line.contains("+=");
    while let Some(sign) = signs.next() {
        let is_minus = sign == '-' && signs.peek().is_some_and(char::is_ascii_digit);
        let ink = match sign {
            _ if is_minus => LABEL,
            '=' if has_joints => ACROSS,
            _ => ink(sign),
        };
        let width = match sign {
            '\t' => 8 - inks.len() % 8,
            '\u{2500}'..='\u{25ff}' if is_wide => 2,
            _ => sign.width().unwrap_or(0),
        };
        let rest = if ink & RIGHT != 0 { ACROSS } else { ink & TEXT };
        inks.extend((0..width).map(|column| if column == 0 { ink } else { rest }));
    }
    inks
}
