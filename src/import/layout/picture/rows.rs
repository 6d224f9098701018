//! Finds the cells of a line by their places, whatever characters they are.

/// What may stand between the cells.
const SEPARATORS: &str = " \t,;|[]{}'\"";

/// The characters of a line that are cells, without blanks at its end. Empty if it has none.
pub(super) type Row = Vec<char>;

/// The places of the cells in the text.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    /// The characters from one cell to the next, and those before the first.
    pub pitch: usize,
    pub offset: usize,
    /// The lines from one row to the next.
    pub step: usize,
}

impl Lattice {
    pub fn cells(self, line: &str) -> Row {
        let mut row = Row::new();
        for (at, sign) in line.chars().map(|it| if it == '\0' { ' ' } else { it }).enumerate() {
            if at % self.pitch == self.offset {
                row.push(if sign == '\t' { ' ' } else { sign });
            } else if !SEPARATORS.contains(sign) {
                return Row::new();
            }
        }
        while row.pop_if(|last| *last == ' ').is_some() {}
        row
    }
}

pub(super) fn filled(row: &[char]) -> impl Iterator<Item = (usize, char)> + Clone {
    row.iter().copied().enumerate().filter(|&(_, sign)| sign != ' ')
}

/// Whether `other` has `sign` in column `col` or next to it, as the next row of an L does.
pub(super) fn has_near(other: &[char], col: usize, sign: char) -> bool {
    other.iter().take(col + 2).skip(col.saturating_sub(1)).any(|&near| near == sign)
}

/// Whether at least half of the cells of `edge` go on in the `inner` row or column.
pub(super) fn goes_on(edge: &[char], inner: &[char]) -> bool {
    let linked = filled(edge).filter(|&(col, sign)| has_near(inner, col, sign)).count();
    linked > 0 && linked * 2 >= filled(edge).count()
}

/// Whether `edge` repeats one sign, as a rule or a column of `#` does, or counts up as an index does.
pub(super) fn is_margin(edge: &[char]) -> bool {
    let signs: Vec<char> = filled(edge).map(|(_, sign)| sign).collect();
    let is_rule = signs.iter().all(|&sign| sign == signs[0] && !sign.is_alphanumeric());
    let counts =
        |two: &[char]| two[0].is_alphanumeric() && u32::from(two[0]).abs_diff(two[1].into()) == 1;
    signs.len() > 1 && is_rule || signs.len() > 3 && signs[1..].windows(2).all(counts)
}
