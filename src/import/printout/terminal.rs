//! Text with the escape sequences of a terminal, whose colours may be what tells tiles apart.

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};
use rustc_hash::{FxHashMap, FxHashSet};

const REVERSED: u16 = 1 << 7;

/// The colours in force, as the parameters that set them.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Pen {
    ink: Option<[u16; 5]>,
    background: Option<[u16; 5]>,
    /// A bit for each of the codes 1 to 9. Bold black is grey, so these make colours too.
    effects: u16,
}

#[derive(Default)]
pub(in crate::import) struct Screen {
    /// The text without its escapes.
    plain: String,
    /// Where each stretch of the text ends, and its pen.
    spans: Vec<(usize, Pen)>,
    pen: Pen,
}

impl Perform for Screen {
    fn print(&mut self, character: char) {
        self.plain.push(character);
    }

    fn execute(&mut self, byte: u8) {
        self.plain.push(byte.into());
    }

    fn csi_dispatch(&mut self, parameters: &Params, _: &[u8], _: bool, action: u8) {
        self.spans.push((self.plain.len(), self.pen));
        let mut codes = parameters.iter().flatten().copied().filter(|_| action == b'm');
        while let Some(code) = codes.next() {
            let mut color = [code, 0, 0, 0, 0];
            if matches!(code, 38 | 48) {
                color[1] = codes.next().unwrap_or(0);
                let end = if color[1] == 2 { 5 } else { 3 };
                color[2..end].fill_with(|| codes.next().unwrap_or(0));
            }
            match code {
                0 => self.pen = Pen::default(),
                1..=9 => self.pen.effects |= 1 << code,
                22 => self.pen.effects &= !0b110,
                23..=29 => self.pen.effects &= !(1 << (code - 20)),
                30..=39 | 90..=97 => self.pen.ink = (code != 39).then_some(color),
                40..=49 | 100..=107 => self.pen.background = (code != 49).then_some(color),
                _ => {}
            }
        }
    }
}

impl Pen {
    fn fills_spaces(self) -> bool {
        self.background.is_some() || self.effects & REVERSED != 0
    }
}

impl Screen {
    /// `None` if `text` has no escapes.
    pub fn of(text: &str) -> Option<Self> {
        let (mut parser, mut screen) = (Parser::<DefaultCharAccumulator>::new(), Self::default());
        text.find('\u{1b}')?;
        text.bytes().for_each(|byte| parser.advance(&mut screen, byte));
        screen.spans.push((screen.plain.len(), screen.pen));
        Some(screen)
    }

    /// The text in pieces, each with its pen if that shows: a word, or a stretch of background.
    fn pieces(&self) -> impl Iterator<Item = (&str, Option<Pen>)> {
        let starts = std::iter::once(0).chain(self.spans.iter().map(|span| span.0));
        starts
            .zip(&self.spans)
            .flat_map(|(start, &(end, pen))| {
                let is_gap = move |it: char| it.is_control() || it == ' ' && !pen.fills_spaces();
                self.plain[start..end].split_inclusive(is_gap).flat_map(move |piece| {
                    let (word, gap) = piece.split_at(piece.trim_end_matches(is_gap).len());
                    let is_inkless = word.trim().is_empty() && pen.effects & REVERSED == 0;
                    let shown = if is_inkless { Pen { ink: None, ..pen } } else { pen };
                    [(word, Some(shown).filter(|&it| it != Pen::default())), (gap, None)]
                })
            })
            .filter(|(piece, _)| !piece.is_empty())
    }

    /// The text. On a board of coloured patches such as `#`, each colour becomes a number.
    pub fn text(&self) -> String {
        let is_patch = |piece: &str| {
            piece.chars().all(|it| matches!(it, ' ' | '\u{3000}' | '#' | '*' | '@' | '▀'..='◿'))
        };
        let colored = self.pieces().filter(|(_, pen)| pen.is_some());
        let lead: i64 = colored.map(|(piece, _)| if is_patch(piece) { 1 } else { -1 }).sum();
        if lead > 0 { numbered(&self.cells(is_patch)) } else { self.plain.clone() }
    }

    /// The text with a number for each colour of every sign, if [`Self::text`] merges colours.
    pub fn text_by_color(&self) -> Option<String> {
        // The words of a coloured title are no cells.
        let cells = self.cells(|piece| {
            piece.trim().chars().nth(2).is_none() || !piece.contains(char::is_alphabetic)
        });
        let mut pens = FxHashMap::default();
        let mut colored = cells.iter().filter_map(|&(piece, pen)| Some((piece, pen?)));
        let merges = colored.any(|(piece, pen)| *pens.entry(piece).or_insert(pen) != pen);
        merges.then(|| numbered(&cells)).filter(|text| *text != self.text())
    }

    /// The pieces, with a pen for the chosen ones alone. The terminal's own colour is one too, on
    /// a sign that is coloured elsewhere.
    fn cells(&self, is_chosen: impl Fn(&str) -> bool) -> Vec<(&str, Option<Pen>)> {
        let colored = self.pieces().filter(|(piece, pen)| pen.is_some() && is_chosen(piece));
        let signs: FxHashSet<char> = colored.flat_map(|(piece, _)| piece.chars()).collect();
        let is_sign = |it: char| signs.contains(&it) && !it.is_whitespace() && !it.is_numeric();
        let own = |piece: &str| piece.chars().all(is_sign).then(Pen::default);
        let pen = |piece, pen: Option<Pen>| pen.or(own(piece)).filter(|_| is_chosen(piece));
        self.pieces().map(|(piece, given)| (piece, pen(piece, given))).collect()
    }
}

/// The text with a number in place of each cell of the pieces that have a pen.
fn numbered(pieces: &[(&str, Option<Pen>)]) -> String {
    let lengths = pieces.iter().filter(|it| it.1.is_some()).map(|it| it.0.chars().count());
    let width = lengths.min().unwrap_or(1);
    let (mut text, mut numbers) = (String::new(), FxHashMap::default());
    for &(piece, pen) in pieces {
        let signs: Vec<char> = piece.chars().collect();
        let width = if piece.contains(char::is_numeric) { signs.len() } else { width };
        text.extend(pen.is_none().then_some(piece));
        for cell in signs.chunks(width).filter(|_| pen.is_some()) {
            let next = numbers.len() + 1;
            text += &format!(" {:03} ", numbers.entry((pen, cell.to_vec())).or_insert(next));
        }
    }
    text
}
